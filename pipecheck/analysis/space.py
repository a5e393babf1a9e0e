"""Sets of configurations, as BDDs.

`True` is every configuration and `False` none, so a run without branches never loads OxiDD.
"""

import os
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from pipecheck.analysis.occurrence import Guard
from pipecheck.analysis.options import UNKNOWN
from pipecheck.model import limits
from pipecheck.model.condition import And, Condition, Equals, Not
from pipecheck.model.value import meaning

if TYPE_CHECKING:
    from oxidd.bdd import BDDFunction, BDDManager

Configs: TypeAlias = "bool | BDDFunction"


@cache
def _manager() -> "BDDManager":
    from oxidd.bdd import BDDManager

    # OxiDD's idle worker would otherwise reserve 1 GiB of stack, and die under a memory cap.
    os.environ.setdefault("OXIDD_STACK_SIZE", str(16 * 1024 * 1024))
    manager = BDDManager(limits.BDD_NODES, 1 << 16, 1)
    manager.add_vars(limits.TESTS)
    return manager


def _folded(function: "BDDFunction") -> Configs:
    return function if function.node_level() is not None else function.valid()


def both(first: Configs, second: Configs) -> Configs:
    if isinstance(first, bool):
        return first and second
    if isinstance(second, bool):
        return second and first
    return _folded(first & second)


def either(first: Configs, second: Configs) -> Configs:
    if isinstance(first, bool):
        return first or second
    if isinstance(second, bool):
        return second or first
    return _folded(first | second)


def outside(configs: Configs) -> Configs:
    return not configs if isinstance(configs, bool) else ~configs


def union(parts: Iterable[Configs]) -> Configs:
    total: Configs = False
    for part in parts:
        total = either(total, part)
    return total


class Space:
    """The configurations of the flags that one check meets. Raises MemoryError past the budget.

    Each test `flag == literal` gets a variable when it is first met, above all earlier ones, so
    that a step's guard is added at the root of a BDD in constant time. A test holds if its
    variable does and no earlier one of the same flag does: a flag equals at most one literal.
    """

    def __init__(self) -> None:
        self._tests: list[Equals] = []
        self._holds: dict[tuple[str, str], BDDFunction] = {}
        self._taken: dict[str, BDDFunction] = {}
        self._guards: dict[Guard, Configs] = {}

    def guard(self, guard: Guard) -> Configs:
        if guard.parent is None:
            return True
        if guard not in self._guards:
            self._guards[guard] = both(self.guard(guard.parent), self.where(guard.tests[-1]))
        return self._guards[guard]

    def where(self, condition: Condition) -> Configs:
        if isinstance(condition, Equals):
            return self._test(condition)
        if isinstance(condition, Not):
            return outside(self.where(condition.operand))
        parts = map(self.where, condition.operands)
        return outside(union(map(outside, parts))) if isinstance(condition, And) else union(parts)

    def _test(self, test: Equals) -> "BDDFunction":
        key = (test.flag, meaning(test.literal))
        if key not in self._holds:
            manager = _manager()
            if not self._tests and manager.approx_num_inner_nodes() > limits.BDD_NODES // 8:
                manager.gc()
            if len(self._tests) == limits.TESTS:
                raise MemoryError
            variable = manager.var(self._number(len(self._tests)))
            self._tests.append(test)
            taken = self._taken.get(test.flag, manager.false())
            self._holds[key] = variable & ~taken
            self._taken[test.flag] = variable | taken
        return self._holds[key]

    @staticmethod
    def _number(place: int) -> int:
        """A test's variable from its place in `_tests`, and the other way round."""
        return limits.TESTS - 1 - place

    def whatever_is_unknown(self, configs: Configs) -> Configs:
        """The part that does not depend on a value that could not be read."""
        for place, test in enumerate(self._tests):
            if test.flag.startswith(UNKNOWN) and not isinstance(configs, bool):
                configs = _folded(configs.forall(_manager().var(self._number(place))))
        return configs

    def describe(self, example: Configs, within: Configs) -> dict[str, bool]:
        """Tests that some configuration of `example` passes, and that imply `within`.

        None of them can be left out.
        """
        if within is True:
            return {}
        tests = self._tests_passed(example, within)
        suffixes: list[Configs] = [True]
        for _, _, configs in reversed(tests):
            suffixes.append(both(suffixes[-1], configs))
        kept: Configs = True
        needed: dict[str, bool] = {}
        for test, value, configs in tests:
            suffixes.pop()
            if both(both(kept, suffixes[-1]), outside(within)) is not False:
                kept = both(kept, configs)
                needed[str(test)] = value
        return dict(sorted(needed.items()))

    def _tests_passed(
        self, example: Configs, within: Configs
    ) -> list[tuple[Equals, bool, Configs]]:
        """One configuration of `example`, as far as `within` looks at it. Negative tests first."""
        chosen = dict(self._path(example, {}))
        flags = {self._tests[place].flag for place, _ in self._path(within, chosen)}
        settled: set[str] = set()
        tests: list[tuple[Equals, bool, Configs]] = []
        for place, test in enumerate(self._tests):
            if test.flag in flags:
                value = chosen.get(place, False) and test.flag not in settled
                if value:
                    settled.add(test.flag)
                tests.append((test, value, self._test(test) if value else ~self._test(test)))
        return sorted(tests, key=lambda entry: entry[1])

    def _path(self, configs: Configs, chosen: dict[int, bool]) -> Iterable[tuple[int, bool]]:
        """The decisions from the root to a true leaf: as `chosen`, else false where possible."""
        while not isinstance(configs, bool):
            number, children = configs.node_var(), configs.cofactors()
            assert number is not None and children is not None
            high, low = map(_folded, children)
            place = self._number(number)
            value = chosen.get(place, low is False or (high is True and not chosen))
            yield place, value
            configs = high if value else low
