"""Sets of configurations, as BDDs.

`True` is every configuration and `False` none, so a run without branches never loads OxiDD.
"""

import os
import re
from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from math import inf
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from pipecheck.analysis.occurrence import Guard
from pipecheck.analysis.options import UNKNOWN
from pipecheck.model import limits
from pipecheck.model.condition import And, Condition, Equals, Not
from pipecheck.model.expression import ORDERINGS, is_havocked, is_understood, spelt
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


class Presence(NamedTuple):
    """The configurations in which something holds: an op is there, or a step breaks a rule."""

    possible: Configs
    certain: Configs
    """Those in which it holds whatever the steps that are not known do."""

    @classmethod
    def sure(cls, configs: Configs) -> "Presence":
        return cls(configs, configs)

    def within(self, configs: Configs) -> "Presence":
        return Presence(both(self.possible, configs), both(self.certain, configs))

    def join(self, other: "Presence") -> "Presence":
        return Presence(either(self.possible, other.possible), either(self.certain, other.certain))


ABSENT = Presence.sure(False)


class _Domain:
    """The values of one flag, split by the tests that have been met.

    Each test brings one fresh variable, which splits only the values that earlier tests left
    undivided. So every assignment of the variables is a value that the flag can have.
    """

    def __init__(self) -> None:
        self._equal: dict[str, Configs] = {}
        self._taken: Configs = False
        """Where it equals one of the literals."""
        self._points: dict[int, Configs] = {}
        """The literals that are integers."""
        self._at_least: dict[float, Configs] = {-inf: True, inf: False}
        self._bounds = [-inf, inf]

    def equals(self, literal: str, fresh: Configs) -> Configs:
        meant = meaning(literal)
        if meant not in self._equal:
            holds = outside(self._taken)
            # Source code says `level` for any level but 0, so `true` has no place in the order.
            number = 0 if meant == "false" else _integer(literal)
            if number is None:
                holds = both(holds, fresh)
            else:
                low, high = self._stretch(number)
                holds = both(holds, both(self._at_least[low], outside(self._at_least[high])))
                holds = both(holds, self._untested(low, high) == 1 or fresh)
                self._points[number] = holds
            self._equal[meant] = holds
            self._taken = either(self._taken, holds)
        return self._equal[meant]

    def at_least(self, bound: int, fresh: Configs) -> Configs:
        if bound not in self._at_least:
            low, high = self._stretch(bound)
            below = union(c for number, c in self._points.items() if low <= number < bound)
            above = union(c for number, c in self._points.items() if bound <= number < high)
            side = self._untested(bound, high) > 0 and (self._untested(low, bound) == 0 or fresh)
            rest = both(both(self._at_least[low], outside(below)), side)
            self._at_least[bound] = union((self._at_least[high], above, rest))
            insort(self._bounds, bound)
        return self._at_least[bound]

    def _stretch(self, number: int) -> tuple[float, float]:
        """The nearest bounds around a number: the first is at most that, the second above it."""
        place = bisect_right(self._bounds, number)
        return self._bounds[place - 1], self._bounds[place]

    def _untested(self, low: float, high: float) -> float:
        """How many integers from `low` to before `high` no test of equality names."""
        if high - low == inf:
            return inf
        return high - low - sum(low <= number < high for number in self._points)


def _integer(operand: object) -> int | None:
    is_integer = isinstance(operand, str) and re.fullmatch(r"[-+]?[0-9]{1,20}", operand)
    return int(str(operand)) if is_integer else None


def _comparison(test: Equals) -> tuple[str, str, int] | None:
    """The flag, sign and number of a test such as `level > 2` or `2 < level`."""
    expression = test.expression
    if not expression or expression.operator not in (*ORDERINGS, "=="):
        return None
    if len(expression.operands) != 2 or meaning(test.literal) not in ("true", "false"):
        return None
    sign, (left, right) = expression.operator, expression.operands
    if isinstance(left, str):
        sign, left, right = sign.translate(str.maketrans("<>", "><")), right, left
    number = _integer(right)
    if number is None or isinstance(left, str) or not is_understood(left):
        return None
    return spelt(left), sign, number


class Space:
    """The configurations of the flags that one check meets. Raises MemoryError past the budget.

    Each test gets a variable when it is first met, above all earlier ones, so that a step's guard
    is added at the root of a BDD in constant time. A flag equals at most one literal, and its
    comparisons with integers agree with one another.
    """

    _survivors = 0
    """How many nodes the last sweep left, up to a share that keeps most of the budget free."""

    def __init__(self) -> None:
        self._tests: list[tuple[Equals, _Domain]] = []
        self._holds: dict[tuple[str, str], Configs] = {}
        self._domains: dict[str, _Domain] = defaultdict(_Domain)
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

    def _test(self, test: Equals) -> Configs:
        key = (test.flag, meaning(test.literal))
        if key not in self._holds:
            manager = _manager()
            # A new check starts by collecting, but only once enough is new to be worth a sweep.
            grown = 0 if self._tests else manager.approx_num_inner_nodes() - Space._survivors
            if grown > limits.BDD_NODES // 8:
                manager.gc()
                Space._survivors = min(manager.approx_num_inner_nodes(), limits.BDD_NODES // 4)
            if len(self._tests) == limits.TESTS:
                raise MemoryError
            fresh = manager.var(self._number(len(self._tests)))
            if comparison := _comparison(test):
                flag, sign, number = comparison
                domain = self._domains[flag]
                if sign == "==":
                    holds = domain.equals(str(number), fresh)
                else:
                    holds = domain.at_least(number + (sign in (">", "<=")), fresh)
                if sign.startswith("<") != (key[1] == "false"):
                    holds = outside(holds)
            else:
                domain = self._domains[test.flag]
                holds = domain.equals(test.literal, fresh)
            self._tests.append((test, domain))
            self._holds[key] = holds
        return self._holds[key]

    @staticmethod
    def _number(place: int) -> int:
        """A test's variable from its place in `_tests`, and the other way round."""
        return limits.TESTS - 1 - place

    def whatever_is_unknown(self, configs: Configs) -> Configs:
        """The part that does not depend on a value that could not be read."""
        for place, (test, _) in enumerate(self._tests):
            if isinstance(configs, bool):
                break
            if test.flag.startswith(UNKNOWN) or is_havocked(test.expression):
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
        chosen: dict[int, bool] = {}
        while not isinstance(example, bool):
            place, high, low = self._root(example)
            chosen[place] = low is False or (high is True and not chosen)
            example = high if chosen[place] else low
        domains = {self._tests[place][1] for place in self._follow(within, chosen)[0]}
        tests: list[tuple[Equals, bool, Configs]] = []
        for test, domain in self._tests:
            if domain in domains:
                holds = self._test(test)
                value = self._follow(holds, chosen)[1]
                tests.append((test, value, holds if value else outside(holds)))
        return sorted(tests, key=lambda entry: entry[1])

    def _follow(self, configs: Configs, chosen: dict[int, bool]) -> tuple[list[int], bool]:
        """The tests on the way to a leaf, and that leaf. What is not chosen is false."""
        places = []
        while not isinstance(configs, bool):
            place, high, low = self._root(configs)
            places.append(place)
            configs = high if chosen.get(place) else low
        return places, configs

    def _root(self, function: "BDDFunction") -> tuple[int, Configs, Configs]:
        """The place of the topmost test, and what is left if it passes and if it fails."""
        number, children = function.node_var(), function.cofactors()
        assert number is not None and children is not None
        return self._number(number), _folded(children[0]), _folded(children[1])
