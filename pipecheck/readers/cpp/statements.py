"""Follow statements: branches, loops, early returns and failures."""

import re
from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from pipecheck.model import limits
from pipecheck.model.condition import FALSE, TRUE, Condition, all_of, any_of, atoms, negate
from pipecheck.readers import idioms
from pipecheck.readers.cpp import operators
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.expressions import Expressions, merged
from pipecheck.readers.cpp.frame import Frame, Gathered, TooIntricate
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.schedule import Failure, Fork, Schedule, beyond, tests_of
from pipecheck.readers.cpp.structs import empty
from pipecheck.readers.cpp.values import Value

Exits = Mapping[str, Condition]
"""When a statement leaves by `return`, `break` or `continue`; `fail` if it always fails."""

_GOES_ON: Exits = {}
_FAILS: Exits = {"fail": TRUE}
_MOST_STATEMENTS = 300_000
_LONGEST_FLAG = 100
_MOST_UNROLLED = 256
_CHANGED = re.compile(
    r"\b(\w+)(?:(?:\.|->)\w+)*\s*(?:[-+*|&]?=(?!=)|\+\+|--|\.(?:push_back|emplace_back|append)\b)"
    r"|(?:\+\+|--)(\w+)"
)
_FAILURE = re.compile(rf"\b(?:{'|'.join(idioms.FAILURE_CALLS)})\b\s*[(<]")
_COMPLAINT = re.compile(rf"{_FAILURE.pattern}|\b(?:errs\(\)|cerr|stderr|WithColor::error)")
_FAILURE_VALUE = re.compile(r"EXIT_FAILURE|[\w:]*WalkResult::interrupt\(\)")
_CHECK_OF_SUCCESS = re.compile(r"failed\(.*|.*\.failed\(\)")


class Statements(Expressions):
    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self.work = 0
        self._executors: dict[type, Callable[[Any, Frame], Exits]] = {
            ast.Block: self._block,
            ast.Declare: self._declare,
            ast.DeclareType: self._declare_type,
            ast.Evaluate: self._evaluate,
            ast.If: self._if,
            ast.Jump: self._jump,
            ast.Loop: self._loop,
            ast.RangeLoop: self._range_loop,
            ast.Return: self._return,
            ast.Switch: self._switch,
            ast.Trip: self._trip,
        }

    def execute(self, statement: ast.Statement, frame: Frame) -> Exits:
        self.work += 1
        if self.work > _MOST_STATEMENTS or len(self.path) > limits.NESTING - 20:
            raise TooIntricate
        frame.statement = statement
        return self._executors[type(statement)](statement, frame)

    def outside(self, code: ast.Expression | ast.Statement, scope: v.Scope) -> Value:
        frame = Frame(scope, self.path, Gathered())
        if isinstance(code, ast.Expression):
            return self.known(self.evaluate(code, frame))
        self.execute(code, frame)
        return self.known(next(iter(frame.variables.values()), v.Symbol("")))

    def _evaluate(self, statement: ast.Evaluate, frame: Frame) -> Exits:
        self.evaluate(statement.expression, frame)
        return _GOES_ON

    def _declare_type(self, statement: ast.DeclareType, frame: Frame) -> Exits:
        if statement.meaning is None:
            frame.structs[statement.name] = statement.fields
        else:
            frame.types[statement.name] = (statement.meaning,)
        return _GOES_ON

    def _declare(self, statement: ast.Declare, frame: Frame) -> Exits:
        name, value = statement.name, self._initial(statement, frame)
        if name.startswith("["):
            for one, member in zip(re.findall(r"\w+", name), ("first", "second"), strict=False):
                is_pair = isinstance(value, v.Record) or ".split(" in value.text
                part = self.member(value, member, ".", frame) if is_pair else v.Symbol(one)
                frame.variables[one] = part
            return _GOES_ON
        if isinstance(value, Schedule):
            value.text = name if not value.text else value.text
        elif isinstance(value, v.Symbol | v.Applied) and len(value.text) > _LONGEST_FLAG:
            value = replace(value, text=self.fresh(name, statement.span, frame).text)
        elif isinstance(value, v.Record) and not value.open:
            value = replace(value, text=name)
        frame.variables[name] = value
        frame.declared[name] = statement.type
        return _GOES_ON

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
            goes_on = negate(any_of(found.values()))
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
        return bool(is_message) and not succeeds

    def _if(self, statement: ast.If, frame: Frame) -> Exits:
        condition = self.test(statement.test, frame)
        otherwise = statement.otherwise
        return self._branch(
            condition,
            statement.span,
            frame,
            lambda: self.execute(statement.then, frame),
            lambda: self.execute(otherwise, frame) if otherwise else _GOES_ON,
        )

    def _branch(
        self,
        condition: Condition,
        span: ast.Span,
        frame: Frame,
        then: Callable[[], Exits],
        otherwise: Callable[[], Exits] = lambda: _GOES_ON,
    ) -> Exits:
        if condition in (TRUE, FALSE):
            return then() if condition == TRUE else otherwise()
        fork, path = Fork(frame.scope.file, span, condition), self.path
        before = dict(frame.variables)
        self.path = (*path, (fork, True))
        first = then()
        after, frame.variables = frame.variables, before
        self.path = (*path, (fork, False))
        second = otherwise()
        self.path = path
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

    def _switch(self, switch: ast.Switch, frame: Frame) -> Exits:
        subject = self.known(self.evaluate(switch.subject, frame))
        labels = [
            operators.equal(subject, self._label(case.label, frame)) if case.label else None
            for case in switch.cases
        ]
        default = negate(any_of(filter(None, labels)))
        exits: dict[str, Condition] = {}
        falling: Condition = FALSE
        always_left = None in labels
        for case, label in zip(switch.cases, labels, strict=True):
            entered = any_of((falling, label or default))
            found = self._case(case, entered, frame) if case.body.statements else _GOES_ON
            falling = all_of((entered, negate(any_of(found.values()))))
            always_left &= entered == FALSE or "break" not in found
            for kind in sorted(found.keys() - {"break", "fail"}):
                exits[kind] = any_of((exits.get(kind, FALSE), all_of((entered, found[kind]))))
        if always_left and falling == FALSE and len(exits) < 2:
            return dict.fromkeys(exits, TRUE) or _FAILS
        return {kind: condition for kind, condition in exits.items() if condition != FALSE}

    def _label(self, label: ast.Expression, frame: Frame) -> Value:
        value = self.known(self.evaluate(label, frame))
        return v.Literal(value.text, "enumerator") if isinstance(value, v.Global) else value

    def _case(self, case: ast.Case, entered: Condition, frame: Frame) -> Exits:
        """How the case is left, once it is entered."""
        found: list[Exits] = [_GOES_ON]

        def run() -> Exits:
            found[0] = self.execute(case.body, frame)
            return found[0]

        self._branch(entered, case.body.span, frame, run)
        return found[0]

    def _loop(self, loop: ast.Loop, frame: Frame) -> Exits:
        entered = self.test(loop.test, frame) if loop.test else TRUE
        count = self._trips(loop, frame)
        return self._repeat(loop, loop.body, entered, count, frame)

    def _trips(self, loop: ast.Loop, frame: Frame) -> int | None:
        test = loop.test
        if not isinstance(test, ast.Binary) or getattr(test.left, "name", "") != loop.counter:
            return None
        first, last = (
            operators.integer_of(self.known(self.evaluate(one, frame)))
            for one in (test.left, test.right)
        )
        body = frame.scope.file.bare[slice(*loop.body.span)]
        if first is None or last is None or test.operator not in ("<", "<=", "!="):
            return None
        if re.search(rf"\b(?:break|return)\b|\bif\b.*\b{loop.counter}\b", body):
            return None
        count = last - first + (test.operator == "<=")
        return count if 0 < count <= _MOST_UNROLLED else None

    def _range_loop(self, loop: ast.RangeLoop, frame: Frame) -> Exits:
        items = self.known(self.evaluate(loop.items, frame))
        if (
            isinstance(items, v.Items)
            and len(loop.names) == 1
            and len(items.items) < _MOST_UNROLLED
        ):
            trips = [
                ast.Declare(loop.span, "auto", loop.names[0], ast.Known(item))
                for item in items.items
            ]
            body = ast.Trip(loop.body.span, loop.body)
            block = ast.Block(loop.span, tuple(one for trip in trips for one in (trip, body)))
            return _past_loop(self.execute(block, frame))
        frame.variables.update({name: v.Symbol(name) for name in loop.names})
        entered = negate(v.where(items, operators.is_empty))
        return self._repeat(loop, loop.body, entered, None, frame)

    def _trip(self, trip: ast.Trip, frame: Frame) -> Exits:
        found = self.execute(trip.body, frame)
        return {kind: condition for kind, condition in found.items() if kind != "continue"}

    def _repeat(
        self,
        loop: ast.Statement,
        body: ast.Statement,
        entered: Condition,
        count: int | None,
        frame: Frame,
    ) -> Exits:
        def trips() -> Exits:
            path = self.path
            self.forget_changed(loop.span, frame)
            self.path = (*path, (Fork(frame.scope.file, loop.span, None, count), True))
            found = self.execute(body, frame)
            self.path = path
            self.forget_changed(loop.span, frame)
            return _past_loop(found)

        return self._branch(entered, loop.span, frame, trips)

    def forget_changed(self, code: ast.Span, frame: Frame) -> None:
        """Code that runs any number of times leaves unknown what it assigns."""
        for first, second in _CHANGED.findall(frame.scope.file.bare, *code):
            old = frame.variables.get(name := first or second)
            if old is not None and not isinstance(old, Schedule):
                frame.variables[name] = self.fresh(name, code, frame)

    def _jump(self, jump: ast.Jump, frame: Frame) -> Exits:
        return self._fail(jump, frame) if jump.kind == "fail" else {jump.kind: TRUE}

    def _return(self, statement: ast.Return, frame: Frame) -> Exits:
        expression = statement.value
        if isinstance(expression, ast.Conditional):
            then, otherwise = (
                ast.Return(statement.span, one) for one in (expression.then, expression.otherwise)
            )
            return self._if(ast.If(statement.span, expression.test, then, otherwise), frame)
        if _is_failure(expression) or self._follows_failure(frame):
            return self._fail(statement, frame)
        value = self.evaluate(expression, frame) if expression else v.NULL
        if _FAILURE_VALUE.fullmatch(value.text):
            return self._fail(statement, frame)
        reached = all_of(tests_of(beyond(self.path, frame.base)))
        frame.results.append((reached, value, dict(frame.variables)))
        return {"return": TRUE}

    def _follows_failure(self, frame: Frame) -> bool:
        """Is this the arm of an `if (failed(...))`?"""
        if self.path == frame.base:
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
            return _FAILS
        for manager in frame.managers:
            is_inside = beyond(self.path, manager.base) and not beyond(manager.base, self.path)
            if is_inside and (manager.runs_on is None or matters):
                manager.entries.append((self.path, Failure(frame.locate(statement.span))))
        return _FAILS


def _has_left(exits: Exits) -> bool:
    return "fail" in exits or exits.get("return") == TRUE


def _past_loop(exits: Exits) -> Exits:
    return {kind: exits[kind] for kind in ("return", "fail") if kind in exits}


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
