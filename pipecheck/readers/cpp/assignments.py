"""Assignments to variables and to their members."""

import re
from abc import abstractmethod
from dataclasses import replace

from pipecheck.model.condition import (
    all_of,
    any_of,
)
from pipecheck.readers.cpp import operators
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.expressions import Expressions
from pipecheck.readers.cpp.frame import Frame
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.values import Value

_PLAIN_NAME = re.compile(r"[\w.:>-]+")


class Assignments(Expressions):
    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self.evaluators[ast.Assignment] = self._assignment

    @abstractmethod
    def overwrite(self, manager: Schedule, value: Value, span: ast.Span, frame: Frame) -> None: ...

    def _assignment(self, assignment: ast.Assignment, frame: Frame) -> Value:
        target, span = assignment.target, assignment.span
        value = self.evaluate(assignment.value, frame)
        is_plain = isinstance(target, ast.Member) and assignment.operator == "="
        old = v.DEFAULT if is_plain else self.evaluate(target, frame)
        if isinstance(old, Schedule) and not _is_pointer(target, frame):
            self.overwrite(old, value, span, frame)
            return old
        if assignment.operator in ("|=", "&=") and not isinstance(value, v.Global):
            combine = any_of if assignment.operator == "|=" else all_of
            value = v.boolean(combine((v.truth(old), v.truth(value))))
        elif assignment.operator != "=":
            value = operators.arithmetic(assignment.operator[:-1], old, self.known(value))
        if isinstance(value, Schedule):
            value.text = value.text or ast.root_name(target)
        elif isinstance(target, ast.Name):
            value = self._assigned(target.name, value, span, frame)
        self.store(target, value, frame)
        return value

    def _assigned(self, name: str, value: Value, span: ast.Span, frame: Frame) -> Value:
        """A call may give another answer each time, so what it gives here is a new flag."""
        if isinstance(value, v.Symbol | v.Applied) and not _PLAIN_NAME.fullmatch(value.text):
            return replace(value, text=self.fresh(name, span, frame).text)
        if name not in frame.declared:
            return value
        kind = self.type_of(frame.declared[name], frame)
        return self.structs.convert(value, kind, frame.scope, name)

    def fresh(self, name: str, span: ast.Span, frame: Frame) -> v.Symbol:
        """What a variable holds after a change that could not be followed."""
        return v.symbol(f"{name}@{frame.locate(span).line}")

    def store(self, target: ast.Expression, value: Value, frame: Frame) -> None:
        if isinstance(target, ast.Name):
            frame.variables[target.name] = value
        elif isinstance(target, ast.Unary) and target.operator in ("*", "&"):
            pointer = self.evaluate(target.operand, frame)
            if target.operator == "*" and isinstance(pointer, v.Present):
                value = v.Present(pointer.text, value)
            self.store(target.operand, value, frame)
        elif isinstance(target, ast.Binary) and frame.statement:
            whole = self.evaluate(target.left, frame)
            self.store(target.left, self.fresh(whole.text, frame.statement.span, frame), frame)
        elif isinstance(target, ast.Member):
            if isinstance(target.base, ast.Name) and target.base.name == "this":
                frame.variables[target.name] = value
            elif not isinstance(target.base, ast.Call):
                base = self.evaluate(target.base, frame)
                changed = v.each(base, lambda one: with_member(one, target.name, value))
                self.store(target.base, changed, frame)


def with_member(base: Value, name: str, value: Value) -> Value:
    if isinstance(base, Schedule):
        return base
    if isinstance(base, v.Present):
        return v.Present(base.text, with_member(base.value, name, value))
    owner = base if isinstance(base, v.Applied) else v.as_record(base)
    members = tuple({**dict(owner.members), name: value}.items())
    if isinstance(owner, v.Applied):
        return v.Applied(owner.text, owner.callee, owner.arguments, members)
    return v.Record(owner.text, owner.type, owner.scope, members, owner.leading, owner.open)


def _is_pointer(target: ast.Expression, frame: Frame) -> bool:
    declared = frame.declared.get(target.name, "") if isinstance(target, ast.Name) else ""
    return declared.endswith("*") or "_ptr<" in declared or "optional<" in declared
