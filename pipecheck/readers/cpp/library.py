"""The functions of the standard library, LLVM and MLIR that builders use."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pipecheck.model.condition import TRUE, Condition, constant, negate
from pipecheck.readers.builders import calls, conditions, effects, ir, lists, managers
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.calls import CallSite
from pipecheck.readers.builders.paths import Site
from pipecheck.readers.builders.state import Unmodelled
from pipecheck.readers.builders.values import Item, Value
from pipecheck.readers.cpp import pass_builder
from pipecheck.readers.cpp.objects import NULL
from pipecheck.readers.cpp.type_names import parse_type
from pipecheck.readers.idioms import CONSTRUCTORS, Row

if TYPE_CHECKING:
    from pipecheck.readers.cpp.language import Cpp

_TRANSPARENT = frozenset(
    [
        "const_cast",
        "static_cast",
        "forward",
        "to_string",
        "to_vector",
        "wrap",
        "unwrap",
        "as_const",
        "ArrayRef",
    ]
)
_LOG = re.compile(r"\b(?:errs|outs|dbgs|nulls)\(\)")
SWITCH = "StringSwitch"
_BRACES = re.compile(r"\{(\d{0,3})\}|\{\{")
_PERCENT = re.compile(r"%(?:(\d{1,3})\$)?[-+ #\d.]*[hlzjt]*[a-zA-Z]|%%")


class CppLibrary:
    def __init__(self, cpp: "Cpp") -> None:
        self._cpp, self._ev = cpp, cpp.ev

    def function(self, callee: v.Reference, row: Row | None, call: CallSite) -> Value | None:
        cpp, ev, name, given = self._cpp, self._ev, callee.name, call.arguments
        if row and row.does != "makes" and (known := self.idiom(row, call, callee.types)):
            return known
        if name in _FUNCTIONS and (known := _FUNCTIONS[name](self, call)):
            return known
        if name in CONSTRUCTORS and callee.types:
            kind = cpp.type_of(callee.types[0])
            if made := cpp.objects.idiomatic(kind, call):
                return v.Pointer(ev.state.cell(made))
            if self._is_plain_class(kind.name, call):
                if cpp.objects.has_destructor(cpp.index.loaded_class(kind.name, cpp.scope.file)):
                    return cpp.objects.unknown(kind, call, "")
                return v.Pointer(
                    ev.state.cell(cpp.objects.construct(kind, call, kind.name, cpp.scope))
                )
            return None
        if (
            name == "on"
            and callee.types
            and (held := cpp.index.manager_type(parse_type(callee.path[:-4])))
        ):
            manager = managers.new(ev, call.site, held)
            manager.ops, manager.nesting = cpp.ops(callee.types, []), managers.nesting_of(given)
            return manager
        if name == "defined" and call.node and given:
            macro = ir.root_name(call.node.arguments[0][1])
            is_set = cpp.index.is_always_defined(macro, cpp.scope.file, call.site.span[0])
            return v.YES if is_set else v.Symbol(f"defined({macro})")
        if name == SWITCH and len(given) == 1:
            return v.Record((), None, call.label, SWITCH, leading=(given[0],))
        if name.startswith("create"):
            return None
        kind = cpp.type_of(callee.path + (f"<{', '.join(callee.types)}>" if callee.types else ""))
        if len(given) == 1 and kind.pointee is not kind and cpp.callees.is_made(given[0]):
            return given[0]
        if len(given) == 1 and (name in _TRANSPARENT or kind.is_scalar):
            is_bool = name == "bool" or callee.types == ("bool",)
            if name == "to_string" or kind.is_string:
                return v.mapped(
                    given[0],
                    lambda one: v.string(one.text) if v.integer_of(one) is not None else one,
                )
            return v.boolean(cpp.truth(given[0], None)) if is_bool else given[0]
        if kind.name.endswith("Options") and kind.name[0].isupper() and not given:
            return cpp.objects.construct(kind, call, kind.name + "()", cpp.scope)
        if kind.is_sequence and not given:
            return lists.new(ev, ())
        if kind.is_sequence and (whole := self.spanned(given)):
            return cpp.objects.copied(whole)
        if self._is_plain_class(kind.name, call):
            return cpp.objects.construct(
                kind, call, effects.result_of(callee, call).text, cpp.scope
            )
        return cpp.objects.idiomatic(kind, call)

    def _is_plain_class(self, name: str, call: CallSite) -> bool:
        """One of the source that is no pass."""
        owner = self._cpp.index.loaded_class(name, self._cpp.scope.file)
        is_pass = owner and (
            "Pass" in owner.bases or "Base<" in owner.bases or name.endswith("Pass")
        )
        return bool(
            owner
            and not is_pass
            and not call.is_added
            and not self._cpp.index.manager_type(parse_type(name))
        )

    def idiom(self, row: Row, call: CallSite, types: tuple[str, ...]) -> Value | None:
        cpp, ev, given = self._cpp, self._ev, call.arguments
        if row.does == "registers" and len(given) > 2:
            cpp.catalog.registrations.register(call, types)
            return v.Symbol("registration")
        if row.does == "defers" and len(given) == 1:
            ev.cleanups.append(partial(calls.apply, ev, given[0], call.handing()))
            return v.Symbol(call.label)
        if row.does == "optimizes" and given:
            return pass_builder.optimizer(ev, call)
        if row.does == "parses" and given:
            return self.parse(call, is_method=False)
        if (
            row.does == "fails"
            and len(given) == 1
            and call.label.partition("(")[0].endswith("failure")
        ):
            return self._result(negate(cpp.truth(given[0], None)), call.site)
        if row.does == "runs" and given:
            call.arguments[0] = managers.adopt(ev, given[0], call.site)
        return None if row.does == "adapts" else managers.function(ev, row, call)

    def parse(self, call: CallSite, is_method: bool) -> Value:
        """MLIR's takes the text first, and LLVM's the manager."""
        given = call.arguments
        held = [one for one in given if managers.among(one)]
        text = (
            next((one for one in given if one not in held), v.Symbol("text"))
            if held
            else given[is_method and len(given) > 1]
        )
        if not held and (len(given) == 1 or _LOG.search(given[1].text)):
            return managers.parsed(self._ev, lists.concatenated(self._ev, [text]), call.site)
        managers.parse_into(self._ev, held[0] if held else given[not is_method], text, call.site)
        return NULL if is_method else v.SUCCESS

    def _result(self, succeeds: Condition, site: Site) -> Value:
        return self._ev.state.branch(succeeds, site, lambda: v.SUCCESS, lambda: v.FAILURE, True)

    def _failed(self, call: CallSite) -> Value | None:
        def has_failed(one: Value) -> Condition:
            if isinstance(one, v.Symbol):
                return conditions.flag(v.symbol(f"failed({one.text})", one))
            return constant(one is v.FAILURE)

        return (
            v.boolean(conditions.where(call.arguments[0], has_failed)) if call.arguments else None
        )

    def _succeeded(self, call: CallSite) -> Value | None:
        failed = self._failed(call)
        return failed and v.boolean(negate(conditions.truth(failed)))

    def _success(self, call: CallSite) -> Value:
        given = call.arguments
        return self._result(self._cpp.truth(given[0], None), call.site) if given else v.SUCCESS

    def _move(self, call: CallSite) -> Value | None:
        if len(call.arguments) != 1:
            return None

        def moved(one: Value) -> Value:
            if isinstance(one, v.Manager) and one.kind == "manager" and one.type != "group":
                return managers.copy(self._ev, one, call.site, moves=True)
            return one

        return self._ev.each(call.arguments[0], moved)

    def _exchange(self, call: CallSite) -> Value | None:
        target = call.node_of(0)
        if target is None or len(call.arguments) != 2 or managers.among(call.arguments[0]):
            return None
        self._ev.assign(target, call.arguments[1])
        return call.arguments[0]

    def _swap(self, call: CallSite) -> Value | None:
        first, second = call.node_of(0), call.node_of(1)
        if first is None or second is None or v.Manager in map(type, call.arguments):
            return None
        self._ev.assign(first, call.arguments[1])
        return self._ev.assign(second, call.arguments[0])

    def _refer(self, call: CallSite) -> Value | None:
        node = call.node_of(0)
        cell = node and self._cpp.variables.place(node)
        return (
            v.Pointer(cell)
            if cell and not managers.among(call.arguments[0])
            else next(iter(call.arguments), None)
        )

    def _optional(self, call: CallSite) -> Value | None:
        given = call.arguments
        return (
            v.Pointer(self._ev.state.cell(given[0]), is_optional=True) if len(given) == 1 else None
        )

    def _pair(self, call: CallSite) -> Value:
        return lists.of(self._ev, call.arguments, "tuple")

    def spanned(self, given: list[Value]) -> Value | None:
        """The list that `x` or `x.begin(), x.end()` is."""
        match given:
            case [v.Position(whole, _, 0, False), v.Position(other, _, 0, True)] if (
                whole.text == other.text
            ):
                return whole
            case [one] if isinstance(found := self._cpp.resolve(one), v.ListValue | v.Choice):
                return found
        return None

    def _range(self, call: CallSite, more: int) -> tuple[Value, list[Value]]:
        """The list that an algorithm is given, and its further arguments."""
        at = len(call.arguments) - more
        whole = self.spanned(call.arguments[:at])
        if whole is None:
            raise Unmodelled
        return whole, call.arguments[at:]

    def _join(self, call: CallSite) -> Value | None:
        if len(call.arguments) < 2:
            return None
        whole = self.spanned(call.arguments[:-1]) or call.arguments[0]
        return lists.joined(self._ev, call.arguments[-1], whole)

    def _each(self, whole: Value, act: Callable[[Value], Value], site: Site) -> Value:
        for scopes, one in lists.items_of(self._ev, whole):
            if isinstance(one, v.Spread):
                raise Unmodelled
            self._ev.state.region(scopes, partial(act, one))
        return v.NOTHING

    def _for_each(self, call: CallSite) -> Value:
        whole, (function,) = self._range(call, 1)
        return self._each(
            whole, lambda one: calls.apply(self._ev, function, call.handing(one)), call.site
        )

    def _copy(self, call: CallSite, keeps: bool) -> Value:
        """`copy_if` and `transform`, into a `back_inserter`."""
        ev = self._ev
        whole, (target, function) = self._range(call, 2)
        if not isinstance(target, v.Partial):
            raise Unmodelled

        def copy(one: Value) -> Value:
            answer = calls.apply(ev, function, call.handing(one))
            add = partial(calls.apply, ev, target, call.handing(one if keeps else answer))
            return ev.state.branch(
                self._cpp.truth(answer, None) if keeps else TRUE,
                call.site,
                add,
                lambda: v.NOTHING,
                True,
            )

        return self._each(whole, copy, call.site)

    def _reverse(self, call: CallSite) -> Value:
        whole, _ = self._range(call, 0)
        items = lists.items_of(self._ev, whole)[::-1]
        if len(call.arguments) == 1:
            return lists.new(self._ev, items)
        if not isinstance(whole, v.ListValue):
            raise Unmodelled
        lists.rewrite(self._ev, whole, items)
        return v.NOTHING

    def _is_contained(self, call: CallSite) -> Value | None:
        given = call.arguments
        if len(given) != 2 or not isinstance(whole := self._cpp.known(given[0]), v.ListValue):
            return effects.result_of(v.Symbol(call.label.partition("(")[0]), call)
        items = [
            Item(scopes, self._cpp.known(one)) for scopes, one in lists.items_of(self._ev, whole)
        ]
        return v.boolean(
            lists.contains(self._ev, lists.new(self._ev, items), self._cpp.known(given[1]))
        )

    def _append_range(self, call: CallSite) -> Value | None:
        given = call.arguments
        return (
            calls.method(self._ev, given[0], "append", call.handing(given[1]))
            if len(given) == 2
            else None
        )

    def _format(self, call: CallSite, fields: re.Pattern[str], first: int) -> Value | None:
        """Fill in `{0}` and `{}`, or `%1$s` and `%s`. Numbered fields count from `first`."""
        ev, pattern = self._ev, self._cpp.known(call.arguments[0]) if call.arguments else NULL
        text = v.content_of(pattern)
        if text is None:
            return None
        parts: list[Value] = []
        at = turn = 0
        for field in fields.finditer(text):
            is_escape = field[0] in ("{{", "%%")
            parts.append(lists.substring(ev, pattern, at, field.start() + is_escape))
            if not is_escape:
                position, turn = (int(field[1]) - first if field[1] else turn) + 1, turn + 1
                parts += call.arguments[position : position + 1] or [v.Symbol(field[0])]
            at = field.end()
        return lists.concatenated(ev, [*parts, lists.substring(ev, pattern, at, None)])

    def _concatenate(self, call: CallSite) -> Value:
        return lists.concatenated(self._ev, [*map(self._cpp.known, call.arguments)])


_FUNCTIONS: dict[str, Callable[[CppLibrary, CallSite], Value | None]] = {
    "append_range": CppLibrary._append_range,
    "back_inserter": lambda _, call: (
        v.Partial(call.arguments[0], "push_back") if call.arguments else None
    ),
    "copy_if": partial(CppLibrary._copy, keeps=True),
    "cref": CppLibrary._refer,
    "exchange": CppLibrary._exchange,
    "failed": CppLibrary._failed,
    "for_each": CppLibrary._for_each,
    "format": partial(CppLibrary._format, fields=_BRACES, first=0),
    "formatv": partial(CppLibrary._format, fields=_BRACES, first=0),
    "is_contained": CppLibrary._is_contained,
    "join": CppLibrary._join,
    "make_optional": CppLibrary._optional,
    "make_pair": CppLibrary._pair,
    "make_tuple": CppLibrary._pair,
    "move": CppLibrary._move,
    "ref": CppLibrary._refer,
    "reverse": CppLibrary._reverse,
    "StrCat": CppLibrary._concatenate,
    "StrFormat": partial(CppLibrary._format, fields=_PERCENT, first=1),
    "StrJoin": CppLibrary._join,
    "succeeded": CppLibrary._succeeded,
    "success": CppLibrary._success,
    "swap": CppLibrary._swap,
    "transform": partial(CppLibrary._copy, keeps=False),
}
