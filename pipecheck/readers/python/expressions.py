"""The values of expressions, calls aside."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from pipecheck.model.condition import FALSE, TRUE, Condition, Equals, all_of, any_of, atoms, negate
from pipecheck.model.location import Location
from pipecheck.readers.python import lists
from pipecheck.readers.python.conditions import contains, equal, truth
from pipecheck.readers.python.files import Origin
from pipecheck.readers.python.names import Names
from pipecheck.readers.python.strings import described, formatted, known_text, pieces
from pipecheck.readers.python.values import (
    NONE,
    Arguments,
    Choice,
    Constant,
    Item,
    Literal,
    Loop,
    Scopes,
    Sequence,
    Symbol,
    Table,
    Text,
    Value,
    When,
    alternatives,
    beyond,
    choose,
    each,
    pair,
    size,
    under,
    when,
)

_LONGEST_FLAG = 200
_MOST_ROUNDS = 200
_MOST_ATOMS = 100
_ORDERS: dict[type[ast.cmpop], tuple[str, str, Callable[[float, float], bool]]] = {
    ast.Lt: ("<", ">=", lambda left, right: left < right),
    ast.LtE: ("<=", ">", lambda left, right: left <= right),
    ast.Gt: (">", "<=", lambda left, right: left > right),
    ast.GtE: (">=", "<", lambda left, right: left >= right),
}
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
_Comprehension = ast.ListComp | ast.GeneratorExp | ast.SetComp | ast.DictComp


class Expressions(Names, ABC):
    @abstractmethod
    def call(self, node: ast.Call) -> Value: ...

    @abstractmethod
    def assign(self, target: ast.expr, value: Value) -> None: ...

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
                return self._comprehension(node)
            case ast.Lambda(args=ast.arguments(args=[], posonlyargs=[], vararg=None)):
                return self.value(node.body)
            case ast.NamedExpr():
                self.assign(node.target, self.value(node.value))
                return self.value(node.target)
            case ast.Await() | ast.Starred():
                return self.value(node.value)
            case ast.Yield() | ast.YieldFrom():
                self._yield(node)
        return self.computed(node)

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

    def test(self, node: ast.expr) -> Condition:
        return self._bounded(self._test(node), node)

    def _bounded(self, condition: Condition, node: ast.expr) -> Condition:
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
        holds = self._bounded(truth(first), operands[0])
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

    def repetition(self, count: Value, where: Location) -> Scopes:
        if isinstance(count, Constant) and isinstance(count.value, int):
            times = max(0, int(count.value))
            return when(TRUE if times else FALSE, where) if times < 2 else (Loop(times, where),)
        return (*when(truth(count), where), Loop(None, where))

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

    def rounds(self, iterable: ast.expr, target: ast.expr) -> Iterator[Scopes]:
        """Bind `target` to each item in turn, and give the scopes of that round."""
        where = self.file.locate(iterable)
        if isinstance(iterable, ast.Call) and getattr(iterable.func, "id", "") == "range":
            count = self.value(iterable.args[0]) if len(iterable.args) == 1 else None
            self.assign(target, self.computed(target))
            yield self.repetition(count or self.computed(iterable), where)
            return
        values = self.value(iterable)
        items = lists.items_of(values, where)
        if len(items) > 1 and not self.walk.surroundings.vocabulary.may_be_passes(values):
            self.walk.rounds += len(items)
            if self.walk.rounds > _MOST_ROUNDS:
                items = lists.items_of(self.computed(iterable), where)
        for item in items:
            value = item.value
            if isinstance(value, Symbol) and value.is_many:
                self.assign(target, replace(self.computed(target), location=value.location))
                yield (*item.scopes, When(Equals(value.text), where), Loop(None, where))
            else:
                self.assign(target, value)
                yield item.scopes

    def _comprehension(self, node: _Comprehension) -> Sequence:
        born = self.walk.scopes
        is_dict = isinstance(node, ast.DictComp)
        result = Table([], born) if is_dict else Sequence([], born, isinstance(node, ast.SetComp))

        def fill(loops: list[ast.comprehension]) -> None:
            if not loops:
                if isinstance(node, ast.DictComp):
                    element: Value = pair(self.value(node.key), self.value(node.value))
                else:
                    element = self.value(node.elt)
                lists.extend(result, [Item(element)], self.walk.scopes)
                return
            for scopes in self.rounds(loops[0].iter, loops[0].target):
                for case in self._cases(loops[0].target, bool(loops[0].ifs)):
                    test = all_of([self.test(one) for one in loops[0].ifs])
                    if test != FALSE:
                        where = self.file.locate(loops[0].ifs[0] if loops[0].ifs else node)
                        with self.scoped((*scopes, *case, *when(test, where))):
                            fill(loops[1:])

        with self.apart(()):
            fill(node.generators)
        return result

    def _cases(self, target: ast.expr, is_filtered: bool) -> Iterator[Scopes]:
        """Filter each side of `"a" if x else None` on its own, so that `x` guards it only once."""
        value = self.variables.get(target.id) if isinstance(target, ast.Name) else None
        if not is_filtered or not isinstance(value, Choice):
            yield ()
            return
        for case in alternatives(value):
            self.assign(target, case.value)
            yield case.scopes

    def _yield(self, node: ast.Yield | ast.YieldFrom) -> None:
        value, yielded = self.value(node.value), self.variables.get("yield")
        new = (
            [Item(value)]
            if isinstance(node, ast.Yield)
            else lists.items_of(value, self.file.locate(node))
        )
        if isinstance(yielded, Sequence):
            lists.extend(yielded, new, self.walk.scopes)
