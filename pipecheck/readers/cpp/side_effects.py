"""Forget what a call that is not followed may change, so that no branch is decided wrongly."""

from collections.abc import Sequence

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
        is_statement = getattr(frame.statement, "expression", None) is call
        for position, (written, value) in enumerate(zip(call.arguments, arguments, strict=False)):
            if isinstance(value, Closure):
                self._forget_captured(value, frame)
            elif outputs is not None and not any(outputs[position : position + 1]):
                continue
            elif isinstance(value, v.Present) and isinstance(written, ast.Unary):
                self.forget(written.operand, value.value, call.span, frame)
            elif (outputs or is_statement or _is_blank(value)) and self.is_tracked(written, frame):
                self.forget(written, value, call.span, frame)

    def _forget_captured(self, closure: Closure, frame: Frame) -> None:
        if not closure.code.by_reference or closure.frame is not frame:
            return
        self.forget_changed(closure.code.span, frame)
        for name, value in list(frame.variables.items()):
            if _is_blank(value) and closure.mentions(name):
                self.forget(ast.Name(name), value, closure.code.span, frame)


def _is_blank(value: Value) -> bool:
    """An empty list or string that is handed to a function is there to be filled."""
    if isinstance(value, v.Items):
        return not value.items
    return isinstance(value, v.String) and not value.content
