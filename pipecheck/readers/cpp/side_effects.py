"""Forget what a call that is not followed may change, so that no branch is decided wrongly."""

from collections.abc import Sequence

from pipecheck.model.condition import FALSE
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame
from pipecheck.readers.cpp.helpers import Helpers
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.values import Value

_KNOWN = (v.Literal, v.String, v.Joined, v.Truth, v.Items, v.Record, v.Choice)


class SideEffects(Helpers):
    def is_tracked(self, written: ast.Expression, frame: Frame) -> bool:
        """Is this (part of) a variable whose value is known and may change?"""
        name = ast.root_name(written) if not isinstance(written, ast.Call) else ""
        is_known = isinstance(frame.variables.get(name), _KNOWN)
        return is_known and "const" not in frame.declared.get(name, "")

    def forget(self, written: ast.Expression, value: Value, span: ast.Span, frame: Frame) -> None:
        if isinstance(written, ast.Name | ast.Member) and not isinstance(value, Schedule):
            name = written.name if isinstance(written, ast.Name) else value.text
            if "const" not in frame.declared.get(ast.root_name(written), ""):
                self.store(written, self.fresh(name, span, frame), frame)

    def forget_outputs(
        self,
        call: ast.Call,
        arguments: tuple[Value, ...],
        frame: Frame,
        outputs: Sequence[bool] | None = None,
    ) -> None:
        """`outputs` tells which parameters are references; without it they have to be guessed."""
        is_statement = frame.is_statement(call)
        for position, (written, value) in enumerate(zip(call.arguments, arguments, strict=False)):
            if isinstance(value, Closure):
                self._forget_captured(value, frame)
            elif outputs is not None and not any(outputs[position : position + 1]):
                continue
            elif isinstance(value, v.Present) and isinstance(written, ast.Unary):
                self.forget(written.operand, value.value, call.span, frame)
            elif self.is_tracked(written, frame) and (
                outputs or _may_be_filled(written, value, is_statement, frame)
            ):
                self.forget(written, value, call.span, frame)

    def _forget_captured(self, closure: Closure, frame: Frame) -> None:
        if not closure.code.by_reference or closure.frame is not frame:
            return
        self.forget_changed(closure.code.span, frame)
        for name, value in list(frame.variables.items()):
            written = ast.Name(name)
            may_change = self.is_tracked(written, frame) and closure.mentions(name)
            if may_change and _may_be_filled(written, value, False, frame):
                self.forget(written, value, closure.code.span, frame)


def _may_be_filled(written: ast.Expression, value: Value, is_statement: bool, frame: Frame) -> bool:
    """A local that is still blank is there to be filled; a statement may also tune a struct."""
    if is_statement and isinstance(value, v.Record | v.Items):
        return True
    if ast.root_name(written) in frame.parameters:
        return False
    if isinstance(value, v.Record):
        return not value.members and not value.leading
    if isinstance(value, v.Literal):
        return is_statement or v.truth(value) == FALSE
    return value == v.items(()) or v.content_of(value) == ""
