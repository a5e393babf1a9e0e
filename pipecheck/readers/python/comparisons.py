"""Tests and comparisons, and the flags that they are named by."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

from pipecheck.model.condition import FALSE, TRUE, Condition, Equals, all_of, any_of, atoms, negate
from pipecheck.readers.python.conditions import contains, equal, truth
from pipecheck.readers.python.names import Names
from pipecheck.readers.python.strings import described
from pipecheck.readers.python.values import (
    Constant,
    Symbol,
    Value,
)

_LONGEST_FLAG = 200
_MOST_ATOMS = 100
_ORDERS: dict[type[ast.cmpop], tuple[str, str, Callable[[float, float], bool]]] = {
    ast.Lt: ("<", ">=", lambda left, right: left < right),
    ast.LtE: ("<=", ">", lambda left, right: left <= right),
    ast.Gt: (">", "<=", lambda left, right: left > right),
    ast.GtE: (">=", "<", lambda left, right: left >= right),
}


class Comparisons(Names, ABC):
    @abstractmethod
    def value(self, node: ast.expr | None, in_place: bool = False) -> Value: ...

    def computed(self, node: ast.expr, text: str = "…") -> Symbol:
        """Named by `text`, which has arguments and locals substituted, or else as written."""
        if "…" in text or len(text) > _LONGEST_FLAG:
            start, end = self.file.span(node)
            text = " ".join(
                self.file.source.text[start : min(end, start + 5 * _LONGEST_FLAG)].split()
            )
        return Symbol(text, self.file.locate(node))

    def boolean(self, condition: Condition, node: ast.expr) -> Value:
        if condition in (TRUE, FALSE):
            return Constant(condition == TRUE)
        return replace(self.computed(node), condition=condition)

    def test(self, node: ast.expr) -> Condition:
        return self.bounded(self._test(node), node)

    def bounded(self, condition: Condition, node: ast.expr) -> Condition:
        """A condition that has grown through many assignments becomes one flag again."""
        count = sum(1 for _ in islice(atoms(condition), _MOST_ATOMS))
        self.walk.spend(count)
        if count < _MOST_ATOMS:
            return condition
        return Equals(f"{self.computed(node).text}@{node.lineno}")

    def _test(self, node: ast.expr) -> Condition:
        if isinstance(node, ast.BoolOp):
            join = any_of if isinstance(node.op, ast.Or) else all_of
            return join([self.test(operand) for operand in node.values])
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return negate(self.test(node.operand))
        if not isinstance(node, ast.Compare):
            return truth(self.value(node))
        values = [self.value(operand) for operand in (node.left, *node.comparators)]
        sides = zip(values, node.ops, values[1:], strict=False)
        return all_of([self._compared(left, op, right, node) for left, op, right in sides])

    def _compared(self, left: Value, op: ast.cmpop, right: Value, node: ast.Compare) -> Condition:
        if type(op) in _ORDERS:
            return self._ordered(left, op, right, node)
        is_member = isinstance(op, ast.In | ast.NotIn)
        is_negated = isinstance(op, ast.NotEq | ast.IsNot | ast.NotIn)
        condition = contains(right, left) if is_member else equal(left, right)
        if condition is None:
            text = f"{described(left)} {'in' if is_member else 'is'} {described(right)}"
            if "…" in text:
                return Equals(self.computed(node).text)
            condition = Equals(text)
        return negate(condition) if is_negated else condition

    def _ordered(self, left: Value, op: ast.cmpop, right: Value, node: ast.Compare) -> Condition:
        sign, opposite, holds = _ORDERS[type(op)]
        match left, right:
            case Constant(value=int(one) | float(one)), Constant(value=int(two) | float(two)):
                return TRUE if holds(one, two) else FALSE
        complement = f"{described(left)} {opposite} {described(right)}"
        if complement in self.walk.flags:
            return negate(Equals(complement))
        flag = self.computed(node, f"{described(left)} {sign} {described(right)}").text
        return Equals(self.walk.flags.setdefault(flag, flag))
