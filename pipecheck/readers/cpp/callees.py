"""Find the function, lambda or overload that a call means, and follow it."""

import re

from pipecheck.model.location import Location
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame
from pipecheck.readers.cpp.helpers import Site
from pipecheck.readers.cpp.outline import Function
from pipecheck.readers.cpp.side_effects import SideEffects
from pipecheck.readers.cpp.signatures import MOVED
from pipecheck.readers.cpp.structs import held_type
from pipecheck.readers.cpp.values import Value

_LONGEST_RECEIVER = 50


class Callees(SideEffects):
    def arguments_of(self, call: ast.Call, frame: Frame) -> tuple[Value, ...]:
        found: list[Value] = []
        for argument in call.arguments:
            value = self.evaluate(argument, frame)
            if isinstance(value, v.Global | v.Symbol | v.Applied) and _is_filled(argument, frame):
                value = self.adopt(value, frame.locate(call.span), frame)
            is_pack = isinstance(argument, ast.Unary) and argument.operator == "..."
            found += value.items if is_pack and isinstance(value, v.Items) else (value,)
        return tuple(found)

    def site_of(self, call: ast.Call, arguments: tuple[Value, ...], frame: Frame) -> Site:
        written = call.arguments if len(call.arguments) == len(arguments) else ()
        callee, (start, end) = call.callee, call.span
        if isinstance(callee, ast.Member) and callee.operator_at - start > _LONGEST_RECEIVER:
            start = callee.operator_at
        return Site(self.call_site(call, frame), arguments, written, frame.source((start, end)))

    def overload(self, function: v.Global, site: Site, frame: Frame) -> Function | None:
        candidates = self.index.functions.get(function.name, [])
        written = site.written if sum(one.body is not None for one in candidates) > 1 else ()
        types = [self._declared_type(one, frame) for one in written] or [""] * len(site.arguments)
        arguments = list(zip(site.arguments, types, strict=True))
        found = self.signatures.choose(function, candidates, arguments)
        if found and "::" not in function.text and self.index.is_virtual(found):
            return None
        return found

    def _declared_type(self, argument: ast.Expression, frame: Frame) -> str:
        if isinstance(argument, ast.Call):
            return MOVED if ast.called_name(argument) == "move" else ""
        if isinstance(argument, ast.Member):
            owner = self.type_of(self._declared_type(argument.base, frame), frame).pointee.name
            fields = self.structs.fields(owner, frame.scope, frame) if owner else None
            declared = (one.type for one, _ in fields or () if one.name == argument.name)
            return held_type(next(declared, ""))
        return frame.declared.get(argument.name, "") if isinstance(argument, ast.Name) else ""

    def build(
        self, builder: Value, arguments: tuple[Value, ...], site: Location, frame: Frame
    ) -> None:
        self.call_value(builder, Site(site, arguments, (), builder.text), frame)

    def call_value(self, function: Value, site: Site, frame: Frame) -> Value | None:
        if isinstance(function, v.Choice):
            span = frame.statement.span if frame.statement else (0, 0)
            then, otherwise = function.then, function.otherwise
            return self.guarded(
                function.condition,
                span,
                frame,
                lambda: self.call_value(then, site, frame) or v.Symbol(site.label),
                lambda: self.call_value(otherwise, site, frame) or v.Symbol(site.label),
            )
        if isinstance(function, v.Present):
            return self.call_value(function.value, site, frame)
        if isinstance(function, v.Applied) and (returned := self.result_of(function)):
            if isinstance(returned, Closure) and (maker := self.function_for(function)):
                return self.use_returned(maker, returned, site, frame)
            return self.call_value(returned, site, frame) if returned != function else None
        if isinstance(function, Closure) and (
            called := self.call_lambda(function, site.arguments, frame)
        ):
            return called[0]
        if isinstance(function, v.Global):
            if not site.arguments:
                return v.Applied(function.text + "()", function, ())
            if found := self.overload(function, site, frame):
                return self.use(found, function.types, site, frame)
        if function is not v.NULL:
            name = re.split(r"::|\.|->", function.text)[-1]
            self.unreadable(site, name if name.isidentifier() else None, frame)
        return None


def _is_filled(argument: ast.Expression, frame: Frame) -> bool:
    """Is it a member, a global or an `auto`, that only its passes show to be a manager?"""
    named = argument.operand if isinstance(argument, ast.Unary) else argument
    if not isinstance(named, ast.Name | ast.Member) or named.name not in frame.scope.file.receivers:
        return False
    if isinstance(named, ast.Member):
        return True
    return named.name not in frame.parameters and "auto" in frame.declared.get(named.name, "auto")
