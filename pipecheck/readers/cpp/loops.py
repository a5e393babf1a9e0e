"""Loops and switches: the statements that `break` leaves."""

import re

from pipecheck.model.condition import FALSE, TRUE, Condition, all_of, any_of, negate
from pipecheck.readers.cpp import operators
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Frame
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.schedule import Fork, Schedule
from pipecheck.readers.cpp.statements import FAILS, GOES_ON, Exits, Statements
from pipecheck.readers.cpp.values import Value

_MOST_UNROLLED = 256
_CHANGED = re.compile(
    r"\b(\w+)(?:(?:\.|->)\w+)*\s*(?:[-+*|&]?=(?!=)|\+\+|--|\.(?:push_back|emplace_back|append)\b)"
    r"|(?:\+\+|--)(\w+)"
)


class Loops(Statements):
    def __init__(self, index: Index) -> None:
        super().__init__(index)
        self.executors[ast.Loop] = self._loop
        self.executors[ast.RangeLoop] = self._range_loop
        self.executors[ast.Switch] = self._switch
        self.executors[ast.Trip] = self._trip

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
            found = self._case(case, entered, frame) if case.body.statements else GOES_ON
            falling = all_of((entered, negate(any_of(found.values()))))
            always_left &= entered == FALSE or "break" not in found
            for kind in sorted(found.keys() - {"break", "fail"}):
                exits[kind] = any_of((exits.get(kind, FALSE), all_of((entered, found[kind]))))
        if always_left and falling == FALSE and len(exits) < 2:
            return dict.fromkeys(exits, TRUE) or FAILS
        return {kind: condition for kind, condition in exits.items() if condition != FALSE}

    def _label(self, label: ast.Expression, frame: Frame) -> Value:
        value = self.known(self.evaluate(label, frame))
        return v.Literal(value.text, "enumerator") if isinstance(value, v.Global) else value

    def _case(self, case: ast.Case, entered: Condition, frame: Frame) -> Exits:
        """How the case is left, once it is entered."""
        found: list[Exits] = [GOES_ON]

        def run() -> Exits:
            found[0] = self.execute(case.body, frame)
            return found[0]

        self.branch(entered, case.body.span, frame, run)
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
        if len(loop.names) == 1 and (elements := _elements(items)) is not None:
            body = ast.Trip(loop.body.span, loop.body)
            trips: list[ast.Statement] = []
            for item, held in elements:
                trips.append(ast.Declare(loop.span, "auto", loop.names[0], ast.Known(item)))
                trips.append(ast.If(loop.span, ast.Known(v.boolean(held)), body))
            block = ast.Block(loop.span, tuple(trips))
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

        return self.branch(entered, loop.span, frame, trips)

    def forget_changed(self, code: ast.Span, frame: Frame) -> None:
        """Code that runs any number of times leaves unknown what it assigns."""
        for first, second in _CHANGED.findall(frame.scope.file.bare, *code):
            old = frame.variables.get(name := first or second)
            if old is not None and not isinstance(old, Schedule):
                frame.variables[name] = self.fresh(name, code, frame)


def _elements(value: Value) -> list[tuple[Value, Condition]] | None:
    """What a list may hold, in order, and when it does. None if that is not known."""
    if isinstance(value, v.Items):
        return [(one, TRUE) for one in value.items] if len(value.items) < _MOST_UNROLLED else None
    if not isinstance(value, v.Choice):
        return None
    then, otherwise = _elements(value.then), _elements(value.otherwise)
    if then is None or otherwise is None:
        return None
    found = []
    while then or otherwise:
        is_shared = bool(then) and any(then[0][0] is one for one, _ in otherwise)
        first = then.pop(0) if then and (not is_shared or then[0][0] is otherwise[0][0]) else None
        second = otherwise.pop(0) if is_shared or first is None else None
        held = v.either(
            value.condition, first[1] if first else FALSE, second[1] if second else FALSE
        )
        found += [(one[0], held) for one in (first, second) if one][:1]
    return found


def _past_loop(exits: Exits) -> Exits:
    return {kind: exits[kind] for kind in ("return", "fail") if kind in exits}
