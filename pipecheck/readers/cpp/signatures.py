"""Parameters of functions, and which overload a call means."""

from collections.abc import Sequence

from pipecheck.model.definition import Argument, Calling
from pipecheck.readers.builders import ir, managers
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.values import Value
from pipecheck.readers.cpp.index import Index, closeness, nearness, reachable
from pipecheck.readers.cpp.lowering import lower_formals, template_parameters
from pipecheck.readers.cpp.masking import Arm, arms_around
from pipecheck.readers.cpp.outline import Function
from pipecheck.readers.cpp.type_names import Type, parse_type
from pipecheck.readers.idioms import ManagerType

MOVED = "auto &&"
"""The type of an argument in `std::move`."""


class Signatures:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._defaults: dict[Function, list[tuple[ir.Node, Function] | None]] = {}
        self._without_arguments: dict[object, list[Function]] = {}

    def defaults(self, function: Function) -> list[tuple[ir.Node, Function] | None]:
        """Each parameter's default argument, and the declaration that gives it."""
        if function not in self._defaults:
            given = [function, *self.declarations(function)] if lower_formals(function) else []
            self._defaults[function] = [
                next(
                    ((one.default, at) for one, at in zip(same, given, strict=True) if one.default),
                    None,
                )
                for same in zip(*map(lower_formals, given), strict=True)
            ]
        return self._defaults[function]

    def declarations(self, function: Function) -> list[Function]:
        """Those that are not of another overload."""
        own = _types(lower_formals(function))
        found = self._index.declarations(function)
        return [one for one in found if _types(lower_formals(one)) == own]

    def calling_of(self, function: Function) -> Calling:
        file, declarations = function.file, self.declarations(function)
        everywhere = (*declarations, function)
        owner = function.scope[-1] if function.scope else ""
        is_member = any(one.in_class for one in everywhere) or (
            not declarations and owner[:1].isupper() and self._index.class_named(owner, file)
        )
        header = next((one.file.path for one in everywhere if one.file.is_included), None)
        lines = (one.location.line for one in everywhere if one.file is file)
        # A qualified name can be defined only once it has been declared, here or in a header.
        is_qualified = file.bare.endswith("::", 0, function.name_start)
        is_declared = (header or file.path) != file.path or (is_qualified and not declarations)
        return Calling(
            qualified_name=max((one.qualified_name for one in everywhere), key=len),
            private=function.is_static and not file.is_included,
            first_line=1 if is_declared else min(lines),
            header=header,
            owner=owner if is_member else None,
            arguments=tuple(
                Argument(
                    name=one.name,
                    type=parse_type(one.type).name,
                    is_manager=bool(self.manager_type(one, function)),
                    optional=default is not None,
                )
                for one, default in zip(
                    lower_formals(function), self.defaults(function), strict=True
                )
            ),
            is_template=bool(template_parameters(function)),
            returns="".join(function.head.split()[-1:]).rpartition("::")[2],
        )

    def manager_type(self, formal: ir.Formal, function: Function) -> ManagerType | None:
        kind = parse_type(formal.type)
        meaning = self._index.alias(kind.name, function.file)
        return self._index.manager_type(parse_type(meaning) if meaning else kind)

    def choose(
        self,
        callee: v.Reference,
        functions: list[Function],
        arguments: Sequence[Value],
        declared: Sequence[str] = (),
    ) -> list[Function]:
        """The one overload that fits best, or its versions in the arms of an `#if`."""
        if arguments:
            return self._best(callee, functions, arguments, declared)
        # A getter may have hundreds of namesakes.
        key = (callee.path, callee.context, callee.types, *functions)
        if key not in self._without_arguments:
            self._without_arguments[key] = self._best(callee, functions, (), ())
        return self._without_arguments[key]

    def _best(
        self,
        callee: v.Reference,
        functions: list[Function],
        arguments: Sequence[Value],
        declared: Sequence[str],
    ) -> list[Function]:
        scope = callee.context
        fits = {
            function: fit
            for function in reachable(callee.path, scope, functions)
            if (fit := self._fit(function, callee.types, arguments, declared)) is not None
        }
        if len(fits) < 2:
            return [*fits]

        def rank(function: Function, fit: list[int]) -> tuple[int, ...]:
            near = nearness(function.file.path, scope.file.path)
            return (min(fit) >= 0, *closeness(function, scope), sum(fit), near)

        ranks = {function: rank(function, fit) for function, fit in fits.items()}
        top = max(ranks.values())
        tied = [one for one in ranks if ranks[one] == top]
        if len(tied) == 1:
            return tied
        arms = {(one.file, innermost_arm(one)) for one in tied}
        is_one_file = len({file for file, _ in arms}) == 1
        return tied if is_one_file and len(arms) == len(tied) and all(a for _, a in arms) else []

    def _fit(
        self,
        function: Function,
        types: tuple[str, ...],
        arguments: Sequence[Value],
        declared: Sequence[str],
    ) -> list[int] | None:
        """A score for each argument; None if the function cannot take them."""
        formals, templates = lower_formals(function), template_parameters(function)
        if len(arguments) > len(formals) and not any(one.kind for one in formals):
            return None
        missing = range(len(arguments), len(formals))
        is_short = any(not (formals[at].kind or self.defaults(function)[at]) for at in missing)
        # A header that is not loaded may give default arguments.
        if is_short and (function.is_static or self.declarations(function)):
            return None
        takes_pack = any(name.endswith("...") for name in templates)
        if function.specialised:
            written = [parse_type(one).name for one in function.specialised.split(",")]
            if types and written != [parse_type(one).name for one in types]:
                return None
        elif len(types) > len(templates) and not takes_pack:
            return None
        generic = {"auto", *(name.rstrip(".") for name in templates)}
        scores = [-100 if is_short else int(not takes_pack) + bool(function.specialised and types)]
        for at, (formal, value) in enumerate(zip(formals, arguments, strict=False)):
            kind = parse_type(formal.type)
            if kind.name in generic:
                continue
            wanted, held = self.manager_type(formal, function), managers.among(value)
            if wanted and isinstance(value, v.String | v.ListValue | v.Truth):
                return None
            if held and not wanted and not (held[0].type == "group" or "Pass" in formal.type):
                return None
            if held and wanted:
                same_unit = held[0].syntax == "llvm" and held[0].ops == (wanted.op,)
                scores.append(int(wanted.kind == held[0].kind) + same_unit)
            else:
                scores.append(_score(kind, value, declared[at] if declared else ""))
        return scores


def innermost_arm(function: Function) -> Arm | None:
    return [None, *arms_around(function.file.masked.arms, function.name_start)][-1]


def _types(formals: tuple[ir.Formal, ...]) -> list[str]:
    return [parse_type(one.type).name for one in formals]


def _score(wanted: Type, value: Value, declared: str) -> int:
    """2 for the same type, -1 for one that would hardly convert."""
    given = parse_type(declared)
    if wanted.name in (given.name, getattr(value, "type", None)):
        return 2
    if wanted.name == "unique_ptr":
        is_new = isinstance(value, v.Applied) and value.callee.name.startswith(("make", "create"))
        return 2 if is_new or declared == MOVED else -1
    wanted = wanted.pointee
    if v.is_string(value) or given.is_string:
        # A literal is a pointer, which becomes a `bool` sooner than a class.
        is_literal = not declared and v.content_of(value) is not None
        as_bool = 3 if is_literal and wanted.name == "bool" else -1
        return 4 if is_literal and wanted.name == "char" else 2 if wanted.is_string else as_bool
    if isinstance(value, v.Truth) or value in (v.YES, v.NO) or given.name == "bool":
        return 2 if wanted.name == "bool" else 0 if wanted.is_number else -1
    number = value.value if isinstance(value, v.Scalar) and not value.is_enumerator else None
    if given.is_number or number is not None:
        is_real = isinstance(number, float) or given.name in ("float", "double")
        return 1 + (is_real == (wanted.name in ("float", "double"))) if wanted.is_number else -1
    if isinstance(value, v.Scalar | v.Reference) and f"{wanted.name}::" in value.text:
        return 2
    if isinstance(value, v.Record) or given.name not in ("", "auto"):
        return -1 if wanted.is_scalar else 0
    return 0
