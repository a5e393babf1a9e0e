"""Going over a list: in loops, comprehensions and generators."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace

from pipecheck.model.condition import FALSE, TRUE, Equals, all_of
from pipecheck.model.location import Location
from pipecheck.readers.python import lists
from pipecheck.readers.python.comparisons import Comparisons
from pipecheck.readers.python.conditions import truth
from pipecheck.readers.python.values import (
    Choice,
    Constant,
    Item,
    Loop,
    Scopes,
    Sequence,
    Symbol,
    Table,
    Value,
    When,
    alternatives,
    pair,
    when,
)

_MOST_ROUNDS = 200
_Comprehension = ast.ListComp | ast.GeneratorExp | ast.SetComp | ast.DictComp


class Iteration(Comparisons, ABC):
    @abstractmethod
    def assign(self, target: ast.expr, value: Value) -> None: ...

    def repetition(self, count: Value, where: Location) -> Scopes:
        if isinstance(count, Constant) and isinstance(count.value, int):
            times = max(0, int(count.value))
            return when(TRUE if times else FALSE, where) if times < 2 else (Loop(times, where),)
        return (*when(truth(count), where), Loop(None, where))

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

    def comprehension(self, node: _Comprehension) -> Sequence:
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

    def yielded(self, node: ast.Yield | ast.YieldFrom) -> None:
        value, yielded = self.value(node.value), self.variables.get("yield")
        new = (
            [Item(value)]
            if isinstance(node, ast.Yield)
            else lists.items_of(value, self.file.locate(node))
        )
        if isinstance(yielded, Sequence):
            lists.extend(yielded, new, self.walk.scopes)
