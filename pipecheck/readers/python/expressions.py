"""The values of expressions, calls aside."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace

from pipecheck.model.condition import FALSE, TRUE, negate
from pipecheck.readers.python import lists
from pipecheck.readers.python.choosing import choose, each
from pipecheck.readers.python.conditions import truth
from pipecheck.readers.python.files import Origin
from pipecheck.readers.python.iteration import Iteration
from pipecheck.readers.python.strings import described, formatted, known_text, pieces
from pipecheck.readers.python.values import (
    NONE,
    Arguments,
    Choice,
    Constant,
    Item,
    Literal,
    Sequence,
    Symbol,
    Table,
    Text,
    Value,
    When,
    alternatives,
    beyond,
    pair,
    size,
    under,
)

_SIGNS: dict[type[ast.operator], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.BitAnd: "&",
    ast.BitOr: "|",
}


class Expressions(Iteration, ABC):
    @abstractmethod
    def call(self, node: ast.Call) -> Value: ...

    def value(self, node: ast.expr | None, in_place: bool = False) -> Value:
        value = NONE if node is None else self._value(node, in_place)
        self.walk.spend(1 if isinstance(node, ast.Name | ast.Attribute) else 1 + size(value) // 4)
        return value

    def _value(self, node: ast.expr, in_place: bool) -> Value:
        match node:
            case ast.Name():
                return self.name(node, in_place)
            case ast.Constant(value=str(text)):
                return Text((Item(Literal(text, Origin(self.file, node, len(text)))),))
            case ast.Constant():
                return Constant(node.value)
            case ast.Attribute():
                return self.attribute(self.value(node.value), node.attr, self.file.locate(node))
            case ast.Call():
                return self.call(node)
            case ast.List() | ast.Tuple() | ast.Set():
                items = self._labelled(self.items(node.elts))
                return Sequence(items, self.walk.scopes, isinstance(node, ast.Set))
            case ast.JoinedStr():
                return self._f_string(node)
            case ast.BinOp():
                return self._chain(node)
            case ast.Subscript():
                return each(
                    self.value(node.value, in_place), lambda one: self._subscript(one, node)
                )
            case ast.Dict():
                return self._dict(node)
            case ast.IfExp():
                test = When(self.test(node.test), self.file.locate(node.test))
                return self._either(test, lambda: self.value(node.body), node.orelse)
            case ast.BoolOp():
                return self._shortcut(node.values, isinstance(node.op, ast.Or))
            case ast.Compare() | ast.UnaryOp(op=ast.Not()):
                return self.boolean(self.test(node), node)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int(number))):
                return Constant(-number)
            case ast.ListComp() | ast.GeneratorExp() | ast.SetComp() | ast.DictComp():
                return self.comprehension(node)
            case ast.Lambda(args=ast.arguments(args=[], posonlyargs=[], vararg=None)):
                return self.value(node.body)
            case ast.NamedExpr():
                self.assign(node.target, self.value(node.value))
                return self.value(node.target)
            case ast.Await() | ast.Starred():
                return self.value(node.value)
            case ast.Yield() | ast.YieldFrom():
                self.yielded(node)
        return self.computed(node)

    def items(self, elements: list[ast.expr]) -> list[Item]:
        items = []
        for element in elements:
            if isinstance(element, ast.Starred):
                items += lists.items_of(self.value(element), self.file.locate(element))
            else:
                items.append(Item(self.value(element)))
        return items

    def _labelled(self, items: list[Item]) -> list[Item]:
        vocabulary = self.walk.surroundings.vocabulary
        match items:
            case [Item(value=Text() as text), Item(value=Symbol() as factory)]:
                label = known_text(text)
                if (
                    label
                    and label.replace("-", "_").isidentifier()
                    and vocabulary.is_factory(factory)
                ):
                    return [items[0], Item(replace(factory, label=label))]
        return items

    def _either(self, test: When, then: Callable[[], Value], otherwise: ast.expr) -> Value:
        if test.condition in (TRUE, FALSE):
            return then() if test.condition == TRUE else self.value(otherwise)
        with self.scoped((test,)):
            first = then()
        with self.scoped((test.opposite,)):
            second = self.value(otherwise)
        chosen = choose((test,), first, second)
        if type(chosen) is Sequence and chosen is not second:
            chosen.born = self.walk.scopes
        return chosen

    def _shortcut(self, operands: list[ast.expr], is_or: bool) -> Value:
        first = self.value(operands[0])
        if len(operands) == 1:
            return first
        rest = ast.copy_location(
            ast.BoolOp(ast.Or() if is_or else ast.And(), operands[1:]), operands[1]
        )
        holds = self.bounded(truth(first), operands[0])
        stops = holds if is_or else negate(holds)
        return self._either(
            When(stops, self.file.locate(operands[0])),
            lambda: first if is_or else Constant(False),
            rest,
        )

    def _f_string(self, node: ast.JoinedStr) -> Text:
        texts = [str(part.value) for part in node.values if isinstance(part, ast.Constant)]
        origin, start = Origin(self.file, node, sum(map(len, texts))), 0
        items = []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                items += pieces(self.value(part.value), self.file.locate(node))
            elif isinstance(part, ast.Constant):
                items.append(Item(Literal(str(part.value), origin, start)))
                start += len(str(part.value))
        return Text(tuple(items))

    def _chain(self, node: ast.BinOp) -> Value:
        """A long sum is deep on its left, so it is walked without recursion."""
        links = [node]
        while isinstance(links[-1].left, ast.BinOp):
            links.append(links[-1].left)
        value = self.value(links[-1].left)
        for link in reversed(links):
            value = self.operation(value, link.op, self.value(link.right), link)
            self.walk.spend(size(value) // 4)
        return value

    def operation(self, left: Value, op: ast.operator, right: Value, node: ast.expr) -> Value:
        where = self.file.locate(node)
        kinds = {type(one.value) for side in (left, right) for one in alternatives(side)}
        match left, op, right:
            case Choice(), _, Constant() if kinds == {Constant}:
                return each(left, lambda one: self.operation(one, op, right, node))
            case _, ast.Add(), _ if Sequence in kinds:
                items = lists.items_of(left, where) + lists.items_of(right, where)
                return Sequence(items, self.walk.scopes)
            case _, ast.Add(), _ if Text in kinds:
                return Text((*pieces(left, where), *pieces(right, where)))
            case Constant(value=int(one)), ast.Add() | ast.Sub(), Constant(value=int(two)):
                return Constant(one + (two if isinstance(op, ast.Add) else -two))
            case Sequence(), ast.Mult(), _:
                return Sequence(under(self.repetition(right, where), left.items), self.walk.scopes)
            case Text(), ast.Mod(), Table():
                keys, values = lists.column(right, 0), lists.column(right, 1)
                named = {
                    known_text(k.value) or "": v.value for k, v in zip(keys, values, strict=True)
                }
                return formatted(left, Arguments([], named), where, percent=True)
            case Text(), ast.Mod(), _:
                given = [item.value for item in right.items] if type(right) is Sequence else [right]
                return formatted(left, Arguments(given, {}), where, percent=True)
            case Table(), ast.BitOr(), Table():
                merged = Table([*left.items], self.walk.scopes)
                lists.list_method(merged, "update", [right], self.walk.scopes, where)
                return merged
        sides = [f"({text})" if " " in (text := described(one)) else text for one in (left, right)]
        return self.computed(node, f" {_SIGNS.get(type(op), '…')} ".join(sides))

    def _subscript(self, base: Value, node: ast.Subscript) -> Value:
        where, scopes = self.file.locate(node), self.walk.scopes
        if isinstance(node.slice, ast.Slice):
            span = self.slice_of(base, node.slice) if type(base) is Sequence else None
            if span and isinstance(base, Sequence):
                return Sequence(base.items[slice(*span)], scopes)
            return self.computed(node)
        index = self.value(node.slice)
        found = None
        if isinstance(base, Table):
            found = lists.look_up(base, index, None, where)
        elif isinstance(base, Sequence):
            at = lists.position(base, index, beyond(scopes, base.born))
            found = base.items[at].value if at is not None and at < len(base.items) else None

        return found or self.computed(node, f"{described(base)}[{described(index)}]")

    def slice_of(self, base: Sequence, node: ast.Slice) -> tuple[int, int] | None:
        lower, upper = self.value(node.lower), self.value(node.upper)
        own = beyond(self.walk.scopes, base.born)
        return None if node.step else lists.bounds(base, lower, upper, own)

    def _dict(self, node: ast.Dict) -> Table:
        items = []
        for key, value in zip(node.keys, node.values, strict=True):
            held = self.value(value)
            if key is not None:
                items.append(Item(pair(self.value(key), held)))
            else:
                items += (
                    held.items
                    if isinstance(held, Table)
                    else lists.items_of(held, self.file.locate(value))
                )
        return Table(items, self.walk.scopes)
