"""The functions of Python and of its standard library that builders use."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from pipecheck.model.condition import TRUE, Condition, all_of, any_of, constant, negate
from pipecheck.readers import idioms
from pipecheck.readers.builders import calls, conditions, effects, ir, lists, managers, recognition
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.calls import CallSite
from pipecheck.readers.builders.paths import Repetition, guard_of
from pipecheck.readers.builders.state import Unmodelled
from pipecheck.readers.builders.values import Item, Value
from pipecheck.readers.python import containers, llvm, texts
from pipecheck.readers.python.modules import Super

if TYPE_CHECKING:
    from pipecheck.readers.python.language import Python

_LONGEST_RANGE = 100
_DEEPEST_COPY = 8
_MOST_GUARDED = 200
"""`map` and `filter` are not followed over more items that may or may not be there."""
BUILT_IN_TYPES = frozenset(["str", "list", "tuple", "dict", "set", "int", "bool", "float"])
_STAGE_SETTINGS = ("stages", "name", "opt_level", "required", "traceable")
_KEYWORDS = {"enumerate": {"start"}, "sorted": {"key", "reverse"}, "zip": {"strict"}}
_ANY_KEYWORDS = ("dict", "OrderedDict", "partial", "SimpleNamespace")


class PythonLibrary:
    """A call whose arguments fit no case here is unknown."""

    def __init__(self, python: "Python") -> None:
        self._python, self._ev = python, python.ev
        groups: dict[Callable[[str, CallSite], Value | None], str] = {
            self._collection: """list tuple set frozenset dict sorted sum range copy.copy
                copy.deepcopy dict.fromkeys collections.OrderedDict collections.deque""",
            self._iterator: """enumerate zip map filter reversed itertools.chain
                itertools.chain.from_iterable""",
            self._scalar: """bool int len str all any isinstance type typing.cast textwrap.dedent
                shlex.join shlex.quote shlex.split""",
            self._object: """getattr hasattr setattr super eval exec locals functools.partial
                types.SimpleNamespace""",
        }
        self._functions = {path: group for group, paths in groups.items() for path in paths.split()}

    def function(self, callee: v.Reference, call: CallSite) -> Value | None:
        ev, name = self._ev, callee.name
        if (group := self._functions.get(callee.path)) is None:
            return self._idiom(callee, call)
        try:
            fits = name in _ANY_KEYWORDS or call.keywords.keys() <= _KEYWORDS.get(name, set())
            if fits and (known := group(name, call)):
                return known
        except Unmodelled:
            pass
        callbacks = [one for one in call.values if isinstance(one, v.Closure | v.Partial)]
        if name == "setattr" or effects.reach(ev, callbacks):
            return None
        return effects.unknown_operation(ev, name, call.values, call.site)

    def method(self, receiver: Value, name: str, call: CallSite) -> Value | None:
        ev = self._ev
        if isinstance(receiver, v.String):
            return texts.method(ev, receiver, name, call)
        if isinstance(receiver, v.Symbol):
            return self._method_of_unknown(receiver, name, call)
        if not isinstance(receiver, v.ListValue):
            return None
        if name == "copy":
            return self._copied(receiver, 1)
        if name in ("append", "insert", "setdefault") and call.arguments:
            self._python.calls.keep(call.arguments[-1])
        if receiver.kind != "dict":
            return containers.list_method(ev, receiver, name, call)
        if name in ("keys", "values", "items"):
            view = partial(containers.view, ev, receiver, name)
            return self._python.calls.iterator(view, (), call.site)
        return containers.dict_method(ev, receiver, name, call)

    def _method_of_unknown(self, receiver: v.Symbol, name: str, call: CallSite) -> Value | None:
        ev, row = self._ev, self._ev.idioms.functions.get(name)
        if row and row.does == "harmless":
            return effects.result_of(v.Partial(receiver, name), call)
        if name in idioms.PYTHON_DEFAULT_PIPELINES:
            return llvm.default_pipeline(self._python, receiver, name, call)
        if added := llvm.add_named_pass(self._python, receiver, name, call):
            return added
        if name in ("startswith", "endswith") and len(call.arguments) == 1:
            text = effects.result_of(v.Partial(receiver, name), call).text
            return conditions.derived(text, name, receiver, call.arguments[0])
        is_filled = name in ("append", "extend", "insert") and call.arguments
        for text, part in () if is_filled else [*ev.state.evaluation.objects.items()]:
            if type(part) is v.ListValue and text.startswith(f"{receiver.text}["):
                effects.havoc(ev, part, call.label, call.site)
        if is_filled and not any(type(one) is v.Manager for one in effects.reach(ev, call.values)):
            return containers.list_method(ev, lists.adopt(ev, receiver), name, call)
        return None

    # Pass managers

    def is_parser(self, callee: v.Reference) -> bool:
        if callee.name not in idioms.PYTHON_PARSERS:
            return False
        owner = self._ev.idioms.functions.get(callee.path.rpartition(".")[0].rpartition(".")[2])
        return owner is not None and owner.does == "makes"

    def _idiom(self, callee: v.Reference, call: CallSite) -> Value | None:
        ev, module = self._ev, callee.path.rpartition(".")[0]
        if self.is_parser(callee):
            text = call.values[idioms.PYTHON_PARSERS[callee.name] :][:1]
            return managers.parsed(ev, lists.concatenated(ev, text), call.site)
        row = ev.idioms.functions.get(callee.name)
        if callee.name in idioms.PYTHON_PASS_BUILDERS:  # They leave their options as they are.
            return effects.result_of(callee, call)
        if row is None:
            return llvm.new_manager(self._python, callee.name, call)
        if row.does in ("fails", "binds", "defers"):
            return None
        if row.does == "aborts" and module not in ("", "sys", "os"):
            return None
        if row.does == "makes":
            is_other = any(type(one) is v.Closure for one in call.arguments[1:])
            return None if is_other else self._manager(callee.name, call)
        if row.does == "groups" and not call.arguments:
            stages = [one for key, one in call.keywords.items() if key not in _STAGE_SETTINGS]
            call = call.handing(lists.of(ev, stages))
        return managers.function(ev, row, call)

    def _manager(self, name: str, call: CallSite) -> Value:
        """It may be told its op, or given its first passes."""
        manager = managers.new(self._ev, call.site, name=name)
        for key, one in (*(("", one) for one in call.arguments[:1]), *call.keywords.items()):
            if isinstance(one, v.String) and key in ("", "anchor_op"):
                is_op = key or "." in (one.content or "")  # It may be a title instead.
                manager.ops = self._python.ops((), [one]) if is_op else ()
            elif key in ("", "passes") and not self._is_context(one):
                managers.add_value(self._ev, manager, one, call.site)
        return manager

    def _is_context(self, value: Value) -> bool:
        if not isinstance(value, v.Symbol | v.Record) or self._python.is_factory(value):
            return False
        return not getattr(value, "holds", ()) and recognition.hint_of(value.text) <= 0

    # Collections

    def _collection(self, name: str, call: CallSite) -> Value | None:
        ev = self._ev
        kind = cast(lists.Kind, {"deque": "list", "frozenset": "set"}.get(name, name))
        match name, call.arguments:
            case "list" | "tuple" | "set" | "frozenset" | "deque", []:
                return lists.new(ev, (), kind)
            case "list" | "tuple" | "set" | "frozenset" | "deque", [whole]:
                return (
                    None if v.is_string(whole) else lists.new(ev, lists.elements(ev, whole), kind)
                )
            case "dict" | "OrderedDict", [v.Symbol(holds=()) as whole] if not call.keywords:
                return lists.new(ev, lists.items_of(ev, whole), "dict")
            case "dict" | "OrderedDict", _:
                return self._dict(containers.entries_of(ev, call))
            case "fromkeys", [keys, *given]:
                value, items = given[0] if given else v.NOTHING, lists.elements(ev, keys)
                return self._dict(
                    [
                        Item(s, key if type(key) is v.Spread else v.Pair(key, value))
                        for s, key in items
                    ]
                )
            case "sorted", [v.ListValue() as whole]:
                items = [Item(s, lists.key_of(one)) for s, one in lists.items_of(ev, whole)]
                return lists.new(ev, containers.in_order(ev, items, call))
            case "sum", [parts, v.ListValue() as start]:
                return lists.new(ev, lists.elements(ev, start) + self._flattened(parts))
            case "range", _:
                return ev.state.cases(partial(self._range, call.arguments), call.site)
            case "copy" | "deepcopy", [value]:
                return self._copied(value, 1 if name == "copy" else _DEEPEST_COPY)
        return None

    def _dict(self, entries: list[Item]) -> Value:
        return containers.update(self._ev, lists.new(self._ev, (), "dict"), entries)

    def _flattened(self, parts: Value) -> list[Item]:
        elements = partial(lists.elements, self._ev)
        return [one for s, part in elements(parts) for one in lists.within(s, elements(part))]

    def _range(self, arguments: list[Value]) -> Value:
        given = [lists.integer(self._ev, one) for one in arguments]
        if not 0 < len(given) < 4 or given[2:] == [0] or range(*given)[_LONGEST_RANGE:]:
            raise Unmodelled
        return lists.of(self._ev, map(v.number, range(*given)))

    def _copied(self, value: Value, depth: int) -> Value:
        state = self._ev.state
        if not depth or not isinstance(value, v.Mutable | v.Choice | v.Pair):
            return value
        if isinstance(value, v.Choice):
            return v.mapped(value, lambda one: self._copied(one, depth))
        if isinstance(value, v.Pair):
            return v.Pair(value.key, self._copied(value.value, depth))
        inner = partial(self._copied, depth=depth - 1)
        if isinstance(value, v.Record):
            fields = {key: state.cell(inner(one.value)) for key, one in value.fields.items()}
            return replace(value, base=state.path, owner=state.evaluation, fields=fields)
        if not isinstance(value, v.ListValue):
            raise Unmodelled
        items = [Item(scopes, inner(one)) for scopes, one in lists.items_of(self._ev, value)]
        return lists.new(self._ev, items, value.kind)

    # Iterators

    def _iterator(self, name: str, call: CallSite) -> Value:
        callback = call.arguments[:1] if name in ("map", "filter") else []
        return self._python.calls.iterator(partial(self._iterated, name, call), callback, call.site)

    def _iterated(self, name: str, call: CallSite) -> Value:
        ev = self._ev
        match name, call.arguments:
            case "chain", parts:
                return lists.new(ev, self._flattened(lists.of(ev, parts)))
            case "from_iterable", [whole]:
                return lists.new(ev, self._flattened(whole))
            case "reversed", [whole]:
                return lists.new(ev, containers.reverse(lists.elements(ev, whole)))
            case "map" | "filter", [function, whole]:
                return self._mapped(name, function, whole, call)
            case "zip" | "enumerate", [_, *_]:
                return ev.state.cases(partial(self._rows, name, call), call.site)
        raise Unmodelled

    def _rows(self, name: str, call: CallSite) -> Value:
        ev = self._ev
        if name == "zip":
            columns = [lists.plain(ev, one) for one in call.arguments]
        else:
            whole, start, *_ = *call.values, v.number(0)
            elements, first = lists.plain(ev, whole), lists.integer(ev, start)
            columns = [[v.number(first + at) for at in range(len(elements))], elements]
        return lists.of(ev, [lists.of(ev, row, "tuple") for row in zip(*columns, strict=False)])

    def _mapped(self, name: str, function: Value, whole: Value, call: CallSite) -> Value:
        ev, made = self._ev, lists.new(self._ev, ())

        def add(one: Value) -> Value:
            lists.append(ev, made, ev.current(one))
            return made

        def put(one: Value) -> Value:
            if type(one) is v.Spread:
                return add(one)
            answer = one if function is v.NOTHING else calls.apply(ev, function, call.handing(one))
            keeps = self._python.truth(answer, None) if name == "filter" else TRUE
            adding = partial(add, one if name == "filter" else answer)
            return ev.state.branch(keeps, call.site, adding, lambda: made, implied=True)

        elements = lists.elements(ev, whole)
        if sum(not v.is_certain(one.scopes) for one in elements) > _MOST_GUARDED:
            raise Unmodelled
        for scopes, one in elements:
            ev.state.region(scopes, partial(put, one))
        return made

    # Numbers, strings and truth values

    def _scalar(self, name: str, call: CallSite) -> Value | None:
        match name, call.arguments:
            case "bool", [value]:
                return v.boolean(self._python.truth(value, call.node_of(0)))
            case "int", [v.Scalar(value=int(number))]:
                return v.number(int(number))
            case "len", [value]:
                # A set's items may be equal.
                is_set = any(getattr(one, "kind", "") == "set" for one in v.alternatives(value))
                return None if is_set else lists.length(self._ev, value)
            case "str", [value]:
                return v.Symbol(call.label) if isinstance(value, v.Mutable) else texts.shown(value)
            case "all" | "any", [whole]:
                return self._quantified(name, whole) or v.Symbol(v.clipped(call.label))
            case "isinstance", [value, kinds]:
                return v.boolean(conditions.where(value, partial(_is_instance, kinds)))
            case "type", [v.String() | v.ListValue() as value]:
                return v.Scalar(getattr(value, "kind", "str"), None, is_enumerator=True)
            case "type", given:
                return v.symbol(call.label, *given)
            case "join", [words]:
                return lists.joined(self._ev, v.string(" "), words)
            case "cast" | "dedent" | "quote" | "split", [*_, value]:
                return value  # A command is read alike as one string and as words.
        return None

    def _quantified(self, name: str, whole: Value) -> Value | None:
        deciding = []
        for scopes, one in lists.elements(self._ev, whole):
            if type(one) is v.Spread or any(type(scope) is Repetition for scope in scopes):
                return None
            holds = conditions.truth(one)
            deciding.append(all_of((guard_of(scopes), holds if name == "any" else negate(holds))))
        return v.boolean(any_of(deciding) if name == "any" else negate(any_of(deciding)))

    # Objects

    def _object(self, name: str, call: CallSite) -> Value | None:
        ev, state, span = self._ev, self._ev.state, call.site.span
        match name, call.arguments:
            case "getattr" | "setattr", [base, attribute, *rest] if v.content_of(attribute):
                node = ir.Member(span, ir.Name(span, ""), v.content_of(attribute) or "")
                if name == "setattr":
                    store = partial(self._python.objects.set_attribute, target=node)
                    return ev.each(base, partial(store, value=rest[0])) if rest else None
                found = ev.each(base, lambda one: self._python.member(one, node))
                if rest and type(found) is v.Reference and self._python.is_factory(found):
                    test = v.Symbol(f"hasattr({base.text}, {attribute.text})")
                    fork = ev.state.fork(conditions.flag(test), call.site, implied=True)
                    return v.choose(fork.yes, found, rest[0])
                is_open = rest and type(found) is v.Symbol
                return effects.result_of(v.Symbol(name), call) if is_open else found
            case "hasattr", [base, attribute]:
                wanted = v.content_of(attribute)
                known = (
                    wanted and type(base) is v.Record and self._python.objects.holds(base, wanted)
                )
                return known or v.symbol(call.label, base, attribute)
            case "partial", [function, *given]:
                return v.Partial(function, "", tuple(given), call.keywords)
            case "SimpleNamespace", []:
                fields = {key: state.cell(one) for key, one in call.keywords.items()}
                return v.Record(state.path, state.evaluation, call.label, name, None, fields)
            case "super", _:
                return self._super()
            case "locals", []:
                reached = effects.reach(
                    ev, [one.value for one in ev.environment.variables.values()]
                )
                return v.Symbol("locals()", reaches=tuple(reached))
            case "eval" | "exec", _:
                held = [one.value for one in ev.environment.variables.values()]
                everything = v.Symbol(name, reaches=tuple(effects.reach(ev, held)))
                return effects.unknown_call(ev, everything, call)
        return None

    def _super(self) -> Value | None:
        environment = self._ev.environment
        owner = self._python.objects.owners.get(environment.routine)
        formals = environment.routine.code.formals
        this = environment.variables.get(formals[0].name) if formals else None
        return Super(self._ev.current(this.value), owner) if owner and this else None


def _is_instance(kinds: Value, value: Value) -> Condition:
    listed = [one for _, one in kinds.items] if isinstance(kinds, v.ListValue) else [kinds]
    names = {one.text for one in listed}
    if isinstance(value, v.String | v.ListValue) and names <= BUILT_IN_TYPES:
        return constant((value.kind if isinstance(value, v.ListValue) else "str") in names)
    return conditions.flag(v.symbol(f"isinstance({value.text}, {kinds.text})", value))
