"""Follow statements: declarations, branches, early returns and failures."""

import re
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pipecheck.model import limits
from pipecheck.model.condition import (
    FALSE,
    TRUE,
    And,
    Condition,
    Not,
    all_of,
    any_of,
    atoms,
    negate,
)
from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.assignments import Assignments
from pipecheck.readers.cpp.expressions import merged
from pipecheck.readers.cpp.frame import Frame, Gathered, TooIntricate
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.schedule import Failure, Fork, Schedule, beyond, tests_of
from pipecheck.readers.cpp.structs import empty
from pipecheck.readers.cpp.values import Value

Exits = Mapping[str, Condition]
"""When a statement leaves by `return`, `break` or `continue`; `fail` if it always fails."""

GOES_ON: Exits = {}
FAILS: Exits = {"fail": TRUE}
_MOST_STATEMENTS = 300_000
_VARIABLES_PER_STATEMENT = 50
"""Copying and merging this many at a branch takes as long as a statement does."""
_LONGEST_FLAG = 60
_FAILURE = re.compile(rf"\b(?:{'|'.join(idioms.FAILURE_CALLS)})\b\s*[(<]")
_COMPLAINT = re.compile(rf"{_FAILURE.pattern}|\b(?:errs\(\)|cerr|stderr|WithColor::error)")
_FAILURE_VALUE = re.compile(r"EXIT_FAILURE|[\w:]*WalkResult::interrupt\(\)")
_RUN = re.compile(rf"\b(?:{'|'.join(idioms.RUN_METHODS | idioms.RUN_FUNCTIONS)})\(")
_CHECK_OF_SUCCESS = re.compile(r"failed\(.*|.*\.failed\(\)")


class Statements(Assignments):
    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self.work = 0
        self.executors: dict[type, Callable[[Any, Frame], Exits]] = {
            ast.Block: self._block,
            ast.Declare: self._declare,
            ast.DeclareType: self._declare_type,
            ast.Evaluate: self._evaluate,
            ast.If: self._if,
            ast.Jump: self._jump,
            ast.Return: self._return,
        }

    def execute(self, statement: ast.Statement, frame: Frame) -> Exits:
        self.work += 1
        if self.work > _MOST_STATEMENTS or len(self.path) > limits.NESTING - 20:
            raise TooIntricate
        frame.statement = statement
        return self.executors[type(statement)](statement, frame)

    def outside(self, code: ast.Expression | ast.Statement, scope: v.Scope) -> Value:
        frame = Frame(scope, self.path, Gathered())
        if isinstance(code, ast.Expression):
            return self.known(self.evaluate(code, frame))
        self.execute(code, frame)
        return self.known(next(iter(frame.variables.values()), v.Symbol("")))

    def _evaluate(self, statement: ast.Evaluate, frame: Frame) -> Exits:
        self.evaluate(statement.expression, frame)
        return GOES_ON

    def _declare_type(self, statement: ast.DeclareType, frame: Frame) -> Exits:
        if statement.meaning is None:
            frame.structs[statement.name] = statement.fields
        else:
            frame.types[statement.name] = (statement.meaning,)
        return GOES_ON

    def _declare(self, statement: ast.Declare, frame: Frame) -> Exits:
        name, value = statement.name, self._initial(statement, frame)
        if name.startswith("["):
            for one, member in zip(re.findall(r"\w+", name), ("first", "second"), strict=False):
                is_pair = isinstance(value, v.Record) or ".split(" in value.text
                part = self.member(value, member, ".", frame) if is_pair else v.Symbol(one)
                frame.variables[one] = part
            return GOES_ON
        if isinstance(value, Schedule):
            value.text = name if not value.text else value.text
        elif isinstance(value, v.Symbol | v.Applied) and len(value.text) > _LONGEST_FLAG:
            value = replace(value, text=self.fresh(name, statement.span, frame).text)
        elif isinstance(value, v.Record) and not value.open:
            value = replace(value, text=name)
        frame.variables[name] = value
        frame.declared[name] = statement.type
        return GOES_ON

    def _initial(self, statement: ast.Declare, frame: Frame) -> Value:
        name, span = statement.name, statement.span
        kind = self.type_of(statement.type, frame)
        is_pointer = statement.type.endswith("*") or kind.pointee is not kind
        if statement.value is not None:
            value = self.evaluate(statement.value, frame)
            if isinstance(value, v.Items) and not is_pointer:
                if made := self.construct(kind, value.items, span, frame):
                    return made
            elif kind.is_manager:
                return v.each(value, lambda one: self.obtained(one, kind.pointee.name, span, frame))
            return self.structs.convert(value, kind, frame.scope, name)
        arguments = tuple(self.evaluate(one, frame) for one in statement.arguments or ())
        if not is_pointer and (made := self.construct(kind, arguments, span, frame)):
            return made
        if arguments:
            return self.constructed(statement, arguments, frame)
        if kind.name == "bool" or kind.is_number or statement.type.endswith("*"):
            return v.NULL if kind.is_manager else v.Symbol(name)
        return empty(kind) or v.Record(name, kind.name, frame.scope)

    @abstractmethod
    def obtained(self, value: Value, kind: str, span: ast.Span, frame: Frame) -> Value:
        """A manager that comes from somewhere else."""

    @abstractmethod
    def constructed(
        self, declare: ast.Declare, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        """An object of a type that is none of the idioms."""

    def _block(self, block: ast.Block, frame: Frame) -> Exits:
        path, exits = self.path, dict[str, Condition]()
        hidden: dict[str, Value | None] = {}
        for position, statement in enumerate(block.statements):
            if block.scoped and type(statement) is ast.Declare:
                hidden.setdefault(statement.name, frame.variables.get(statement.name))
            if type(statement) is ast.Return and self._complains(block, position, frame):
                found = self._fail(statement, frame)
            else:
                found = self.execute(statement, frame)
            if not found:
                continue
            if "fail" in found:
                # Whatever has not left by now fails, so it may as well have left too.
                exits = {next(iter(exits)): TRUE} if len(exits) == 1 else exits or {"fail": TRUE}
                break
            for kind, condition in found.items():
                others = [negate(one) for other, one in exits.items() if other != kind]
                exits[kind] = any_of((exits.get(kind, FALSE), all_of((*others, condition))))
            goes_on = _unless(any_of(found.values()))
            if goes_on == FALSE:
                break
            rest = (statement.span[0], block.span[1])
            self.path = (*self.path, (Fork(frame.scope.file, rest, goes_on), True))
        self.path = path
        for name, value in hidden.items():
            if value is None:
                frame.variables.pop(name, None)
            else:
                frame.variables[name] = value
        return exits

    def _complains(self, block: ast.Block, position: int, frame: Frame) -> bool:
        """Does this `return` come straight after an error message, in a branch?"""
        if not position or self.path == frame.base:
            return False
        before, bare = block.statements[position - 1], frame.scope.file.bare
        succeeds = "success" in bare[slice(*block.statements[position].span)]
        is_message = type(before) is ast.Evaluate and _COMPLAINT.search(bare, *before.span)
        return (
            bool(is_message) and not succeeds and "warning" not in frame.source(before.span).lower()
        )

    def _if(self, statement: ast.If, frame: Frame) -> Exits:
        condition = self.test(statement.test, frame)
        otherwise = statement.otherwise
        return self.branch(
            condition,
            statement.span,
            frame,
            lambda: self.execute(statement.then, frame),
            lambda: self.execute(otherwise, frame) if otherwise else GOES_ON,
        )

    def branch(
        self,
        condition: Condition,
        span: ast.Span,
        frame: Frame,
        then: Callable[[], Exits],
        otherwise: Callable[[], Exits] = lambda: GOES_ON,
    ) -> Exits:
        if condition in (TRUE, FALSE):
            return then() if condition == TRUE else otherwise()
        self.work += len(frame.variables) // _VARIABLES_PER_STATEMENT
        first, after, second = self.both_ways(condition, span, frame, then, otherwise)
        if _has_left(second):
            frame.variables = after
        elif not _has_left(first):
            frame.variables = merged(condition, after, frame.variables)
        if "fail" in first or "fail" in second:
            return second if "fail" in first else first
        return {
            kind: v.either(condition, first.get(kind, FALSE), second.get(kind, FALSE))
            for kind in {**first, **second}
        }

    def _jump(self, jump: ast.Jump, frame: Frame) -> Exits:
        return self._fail(jump, frame) if jump.kind == "fail" else {jump.kind: TRUE}

    def _return(self, statement: ast.Return, frame: Frame) -> Exits:
        expression = statement.value
        if isinstance(expression, ast.Conditional):
            then, otherwise = (
                ast.Return(statement.span, one) for one in (expression.then, expression.otherwise)
            )
            return self._if(ast.If(statement.span, expression.test, then, otherwise), frame)
        if _is_failure(expression):
            return self._fail(statement, frame)
        value = self.evaluate(expression, frame) if expression else v.NULL
        recovers = isinstance(expression, ast.Call) and ast.called_name(expression) == "success"
        if _FAILURE_VALUE.fullmatch(value.text) or (self._follows_failure(frame) and not recovers):
            return self._fail(statement, frame)
        if self._abandons_managers(statement, frame):
            return self._fail(statement, frame)
        reached = all_of(tests_of(beyond(self.path, frame.base)))
        frame.results.append((reached, value, dict(frame.variables)))
        return {"return": TRUE}

    def _abandons_managers(self, statement: ast.Return, frame: Frame) -> bool:
        """Does it leave before the function's own managers are run, so that they never are?"""
        own = frame.gathered.managers
        if not own or frame.managers != own or frame.gathered.run_order or frame.gathered.adopted:
            return False
        if self.path == frame.base or self.path[-1][0].has_steps or frame.end is None:
            return False
        return bool(_RUN.search(frame.scope.file.bare, statement.span[1], frame.end))

    def _follows_failure(self, frame: Frame) -> bool:
        """Is this the arm of an `if (failed(...))`, and one that adds no passes instead?"""
        if self.path == frame.base or (self.path[-1][1] and self.path[-1][0].has_steps):
            return False
        test = next(tests_of(self.path[-1:]))
        parts = getattr(test, "operands", (test,))
        return any(_CHECK_OF_SUCCESS.fullmatch(getattr(one, "flag", "")) for one in parts)

    def _fail(self, statement: ast.Statement, frame: Frame) -> Exits:
        """Mark the path as no run, unless that would tell nothing about the passes."""
        fork = self.path[-1][0] if self.path else None
        matters = fork is not None and fork.has_steps
        flags = [atom.flag for atom in atoms(fork.condition)] if fork and fork.condition else []
        if not matters and any(map(_CHECK_OF_SUCCESS.fullmatch, flags)):
            return FAILS
        for manager in frame.managers:
            is_inside = beyond(self.path, manager.base) and not beyond(manager.base, self.path)
            if is_inside and (manager.runs_on is None or matters):
                manager.entries.append((self.path, Failure(frame.locate(statement.span))))
        return FAILS


def _unless(condition: Condition) -> Condition:
    """`a or b` reads better than `not (not a and not b)`."""
    if isinstance(condition, And) and all(isinstance(one, Not) for one in condition.operands):
        return any_of(map(negate, condition.operands))
    return negate(condition)


def _has_left(exits: Exits) -> bool:
    return "fail" in exits or exits.get("return") == TRUE


def _is_failure(expression: ast.Expression | None) -> bool:
    """`failure()`, `op.emitError() << "why"` and the like; `failure(test)` may succeed."""
    while isinstance(expression, ast.Binary):
        expression = expression.right if expression.operator == "," else expression.left
    if not isinstance(expression, ast.Call):
        return False
    name = ast.called_name(expression)
    if name == "failure":
        return not expression.arguments
    if isinstance(expression.callee, ast.Member) and name not in idioms.FAILURE_CALLS:
        return _is_failure(expression.callee.base)
    return name in idioms.FAILURE_CALLS
