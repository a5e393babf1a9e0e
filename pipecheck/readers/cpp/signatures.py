"""Parameters of functions, and which overload a call means."""

from dataclasses import replace
from functools import lru_cache

from pipecheck.model import calling
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.index import Index, best, closeness, nearness, reachable
from pipecheck.readers.cpp.outline import Function
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.statement_lowering import lower_parameters, template_parameters
from pipecheck.readers.cpp.type_names import Type, parse_type
from pipecheck.readers.cpp.values import Value

_written_parameters = lru_cache(maxsize=16384)(lower_parameters)

Argument = tuple[Value, str]
"""A value, and its declared type if that is known."""
MOVED = "auto &&"
"""The type of an argument in `std::move`."""


def holds_manager(value: Value) -> bool:
    return any(isinstance(one, Schedule) for one in v.alternatives(value))


class Signatures:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._parameters: dict[Function, tuple[ast.Parameter, ...]] = {}

    def parameters(self, function: Function) -> tuple[ast.Parameter, ...]:
        """With the default arguments that its declarations give."""
        if function not in self._parameters:
            own = _written_parameters(function)
            for declaration in self._index.declarations(function) if own else ():
                if "=" not in declaration.file.bare[slice(*declaration.parameters)]:
                    continue
                declared = _written_parameters(declaration)
                if _types(declared) == _types(own):
                    pairs = zip(own, declared, strict=True)
                    own = tuple(replace(a, default=a.default or b.default) for a, b in pairs)
            self._parameters[function] = own
        return self._parameters[function]

    def declarations(self, function: Function) -> list[Function]:
        """Those that are not of another overload."""
        own = _types(_written_parameters(function))
        found = self._index.declarations(function)
        return [one for one in found if _types(_written_parameters(one)) == own]

    def calling_of(self, function: Function) -> calling.Calling:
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
        return calling.Calling(
            qualified_name=max((one.qualified_name for one in everywhere), key=len),
            private=function.is_static and not file.is_included,
            span=file.locate(function.name_start, function.end),
            first_line=1 if is_declared else min(lines),
            header=header,
            owner=owner if is_member else None,
            arguments=tuple(
                calling.Argument(
                    name=one.name,
                    type=parse_type(one.type).name,
                    is_manager=self.is_manager(one, function),
                    optional=one.default is not None,
                )
                for one in self.parameters(function)
            ),
            is_template=bool(template_parameters(function)),
            returns="".join(function.head.split()[-1:]).rpartition("::")[2],
        )

    def is_manager(self, parameter: ast.Parameter, function: Function) -> bool:
        kind = parse_type(parameter.type)
        if meaning := self._index.alias(kind.name, function.file):
            kind = parse_type(meaning)
        return kind.is_manager or kind.is_nest

    def choose(
        self, callee: v.Global, functions: list[Function], arguments: list[Argument]
    ) -> Function | None:
        """None if no overload fits, or if nothing tells the best two apart."""
        fits = {
            function: fit
            for function in reachable(callee.text, callee.scope, functions)
            if (fit := self._fit(function, callee.types, arguments)) is not None
        }

        def rank(function: Function) -> tuple[int, ...]:
            fit = fits[function]
            near = nearness(function.file.path, callee.scope.file.path)
            return (min(fit, default=0) >= 0, *closeness(function, callee.scope), sum(fit), near)

        return best(list(fits), rank)

    def _fit(
        self, function: Function, types: tuple[str, ...], arguments: list[Argument]
    ) -> list[int] | None:
        """A score for each argument; None if the function cannot take them."""
        parameters, templates = self.parameters(function), template_parameters(function)
        needed = sum(one.default is None and not one.is_pack for one in parameters)
        has_pack = any(one.is_pack for one in parameters)
        if len(arguments) > len(parameters) and not has_pack:
            return None
        # A header that is not loaded may give default arguments.
        is_short = len(arguments) < needed
        if is_short and (function.is_static or not arguments or self.declarations(function)):
            return None
        takes_pack = any(one.is_pack for one in templates)
        if len(types) > len(templates) and not takes_pack:
            return None
        generic = {"auto", *(one.name for one in templates)}
        scores = [-100 if is_short else int(not takes_pack)]
        for parameter, (value, declared) in zip(parameters, arguments, strict=False):
            kind = parse_type(parameter.type)
            if kind.name in generic:
                continue
            is_manager = self.is_manager(parameter, function)
            if is_manager and isinstance(value, v.String | v.Items | v.Truth):
                return None
            if holds_manager(value) and not is_manager:
                return None
            scores.append(_score(kind, value, declared))
        return scores


def _types(parameters: tuple[ast.Parameter, ...]) -> list[str]:
    return [parse_type(one.type).name for one in parameters]


def _score(wanted: Type, value: Value, declared: str) -> int:
    """2 for the same type, -1 for one that would hardly convert."""
    given = parse_type(declared)
    if wanted.name in (given.name, getattr(value, "type", None)):
        return 2
    if wanted.name == "unique_ptr" and not isinstance(value, Schedule):
        is_new = isinstance(value, v.Applied) and value.callee.name.startswith(("make", "create"))
        return 2 if is_new or declared == MOVED else -1
    if isinstance(value, Schedule):
        return int(wanted.is_nest == (value.kind == "chain"))
    wanted = wanted.pointee
    if isinstance(value, v.String | v.Joined) or given.is_string:
        return 2 if wanted.is_string else -1
    if isinstance(value, v.Truth) or value in (v.YES, v.NO) or given.name == "bool":
        return 2 if wanted.name == "bool" else -1
    if given.is_number or (isinstance(value, v.Literal) and value.kind == "number"):
        is_real = "." in value.text if isinstance(value, v.Literal) else False
        return 1 + (is_real == (wanted.name in ("float", "double"))) if wanted.is_number else -1
    if isinstance(value, v.Literal | v.Global) and f"{wanted.name}::" in value.text:
        return 2
    if isinstance(value, v.Record) or given.name not in ("", "auto"):
        return -1 if wanted.is_scalar else 0
    return 0
