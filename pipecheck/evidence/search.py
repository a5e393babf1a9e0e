"""Find the nearest order of passes that lowers an input.

A best-first search. Every order that is one edit from one that was run is forecast, the most
promising is run on the tool, and what that shows corrects the forecasts.
"""

import heapq
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations, count
from typing import NamedTuple

from pipecheck.analysis.change import Alignment, common
from pipecheck.evidence.forecast import Forecast, idle_nest
from pipecheck.evidence.plan import Order, Planned, ToolPass, moved, without
from pipecheck.evidence.stages import OpObserver, Ops, PassKey, Stages, key_of
from pipecheck.model.ops import CAST, FAILS, dialect_of

MOST_TRIES = 30
"""Orders that are run near the given one; then as many, starting from nothing."""
_LONG_SHOTS = 8
"""Of those, how many may be ones that are forecast to leave an op which no known pass lowers."""
_RECIPES_AT = (4, 6)
"""From nothing, these tries go to upstream's own pipelines, which know more than the table."""
_SHORT = 30
"""Up to this many passes, every pair is tried as a move; their number grows with its square."""
_CLEANUP = "canonicalize"

# Costs, in edits. The user's passes are kept if possible, and one is moved before it is doubled.
_MOVE, _CHANGE, _ADD, _REMOVE = 1.0, 1.05, 1.1, 1.6
_UNUSUAL = 1.6
"""More for a pass that lowers an op only in passing, as the OpenMP conversion lowers `arith`."""
_HINT = 0.3
"""Less for a pass that the IR points to, where the forecast sees nothing wrong."""
_REBUILD = 5.0
"""Above this, the edits of a fresh start count for less, so that it is tried when others fail."""
_FAILURE, _STUCK = 2.0, 4.0
"""Per failing pass; and if an op is left that no pass lowers."""
_UNFINISHED, _NEEDED = 1.2, 0.3
"""If passes are still needed; and for each, but little, as one edit often saves several."""
_IDLED = 0.05
"""Per pass of the user's that would no longer have anything to do. It only decides ties."""
_MISS, _ALIKE = 0.2, 0.7
"""Per neighbour that was run in vain, and per run order whose passes were to do the same."""


@dataclass(eq=False)
class _TriedOrder:
    """An order that was run and does not work."""

    stages: Stages
    states: list[Ops]
    cost: float
    busy: frozenset[PassKey]
    misses: int = 0
    neighbours: list[tuple[float, int, float, Order]] = field(default_factory=list)
    """A heap by estimate, each with a tie-breaker and its cost."""


class _Prediction(NamedTuple):
    """The forecast for an order."""

    distance: float
    """How far it is from working."""
    is_stuck: bool
    busy: tuple[PassKey, ...]
    """The passes that would do something."""


def edits_between(given: Order, order: Order) -> Alignment[PassKey]:
    """Align two orders. Of two passes that swap, the one that now runs later has moved."""
    before, after = ([key_of(one) for one in passes] for passes in (given, order))
    edits = Alignment(before, after, [(old, new) for new, old in common(after, before)])
    edits.pair_up(lambda key: key[0].partition("{")[0])
    return edits


class OrderSearch:
    """Searches near the given order, and then from nothing."""

    def __init__(
        self,
        given: Order,
        observer: OpObserver,
        forecast: Forecast,
        confirm: Callable[[Order], bool],
    ) -> None:
        """`confirm` runs an order as the user would, and tells whether it works."""
        self._given, self._observer, self._forecast = given, observer, forecast
        self._confirm, self._progress = confirm, observer.compiler.runner.progress
        self._tried: dict[tuple[PassKey, ...], bool] = {}
        self._alike: Counter[tuple[PassKey, ...]] = Counter()
        self._start = given
        self._nodes: list[_TriedOrder] = []
        self._numbers = count()
        self._deadline = 0.0
        self.nearest_miss: Stages | None = None
        """The order that ran to its end and left the fewest kinds of op."""
        self.failures: dict[tuple[str, ...], Stages] = {}
        """The first order that failed with each set of ops left."""

    @property
    def tries(self) -> int:
        return len(self._tried)

    @property
    def is_late(self) -> bool:
        return time.monotonic() > self._deadline

    def run(self, deadline: float) -> Order | None:
        self._deadline = deadline
        for start in dict.fromkeys([self._given, ()]):
            if (order := self._near(start)) is not None:
                return self._trimmed(order)
        return None

    def _near(self, start: Order) -> Order | None:
        """Search outwards from one order, until one works or the tries are used up."""
        self._start, self._nodes = start, []
        order: Order | None = start
        last, long_shots = self.tries + MOST_TRIES, 0
        while order is not None and not self._works(order):
            stages = self._observer.stages(order)
            states = list(map(self._forecast.open_ops, stages.ops))
            # From nothing, each try costs a little, so that the search does not drift for ever.
            cost = self._cost(order) if start else _ALIKE * len(self._nodes)
            changes = zip(order, stages.ops, stages.ops[1:], strict=False)
            busy = frozenset(key_of(one) for one, before, after in changes if before != after)
            self._nodes.append(_TriedOrder(stages, states, cost, busy))
            self._alike[self._foresee(order).busy] += 1
            self._expand(self._nodes[-1])
            order = self._recipe() if not start and len(self._nodes) in _RECIPES_AT else None
            order = order or (self._most_promising() if self.tries < last else None)
            long_shots += order is not None and self._foresee(order).is_stuck
            if long_shots > _LONG_SHOTS:
                return None
        return order

    def _works(self, order: Order) -> bool:
        keys = tuple(map(key_of, order))
        if keys not in self._tried:
            stages = self._observer.stages(order)
            self._forecast.learn(stages)
            left = self._forecast.left(stages.ops[-1])
            self._tried[keys] = not stages.failure and not left and self._confirm(order)
            self._progress(self.tries, max(self.tries, 2 * MOST_TRIES))
            if stages.failure:
                self.failures.setdefault(tuple(left), stages)
            elif order:
                best = self.nearest_miss
                if not best or len(left) < len(self._forecast.left(best.ops[-1])):
                    self.nearest_miss = stages
        return self._tried[keys]

    def _cost(self, order: Order) -> float:
        edits = edits_between(self._given, order)
        return (
            _MOVE * len(edits.moved)
            + _CHANGE * len(edits.altered)
            + _ADD * len(edits.added)
            + _REMOVE * len(edits.removed)
        )

    def _foresee(self, order: Order) -> _Prediction:
        forecast = self._forecast
        state, distance, busy = self._nodes[0].states[0], 0.0, []
        for one in order:
            after = forecast.after(state, one)
            if after != state or not isinstance(one, Planned):
                busy.append(key_of(one))
            if FAILS in after:
                distance += _FAILURE
            else:
                state = after
        needed, rest = forecast.completion(state)
        is_stuck = bool(forecast.left(rest))
        distance += _UNFINISHED * bool(needed) + _NEEDED * len(needed) + _STUCK * is_stuck
        return _Prediction(distance, is_stuck, tuple(busy))

    def _estimate(self, order: Order, cost: float) -> float:
        distance, _, busy = self._foresee(order)
        idled = len(self._nodes[0].busy.difference(busy))
        return cost + distance + _ALIKE * self._alike[busy] + _IDLED * idled

    def _recipe(self) -> Order | None:
        """The untried upstream pipeline that fits best, and what it leaves to do."""
        recipes = self._forecast.recipes(self._nodes[0].states[0])
        fresh = (one for one in recipes if tuple(map(key_of, one)) not in self._tried)
        ranked = sorted(fresh, key=lambda one: (self._foresee(one).distance, len(one)))
        return None if self.is_late else next(iter(ranked), None)

    def _most_promising(self) -> Order | None:
        """Pop the untried order with the best estimate, made again since the forecast learns."""
        while not self.is_late and (nodes := [node for node in self._nodes if node.neighbours]):
            node = min(nodes, key=lambda node: node.neighbours[0][0] + _MISS * node.misses)
            estimate, number, cost, order = heapq.heappop(node.neighbours)
            if tuple(map(key_of, order)) in self._tried:
                continue
            if (fresh := self._estimate(order, cost)) > estimate:
                heapq.heappush(node.neighbours, (fresh, number, cost, order))
            else:
                node.misses += 1
                return order
        return None

    def _expand(self, node: _TriedOrder) -> None:
        for cost, order in self._neighbours(node):
            if self.is_late:
                return
            entry = (self._estimate(order, cost), next(self._numbers), cost, order)
            heapq.heappush(node.neighbours, entry)

    def _neighbours(self, node: _TriedOrder) -> Iterator[tuple[float, Order]]:
        """The orders one edit away, each with its cost. Of equals, the first is run first."""
        order, states, cost = node.stages.order, node.states, min(node.cost, _REBUILD)
        reached, active = len(states) - 1, self._active(node)
        # Only an edit that touches a failing pass, or what runs before it, can mend it.
        pairs = (pair for pair in combinations(active, 2) if pair[0] <= reached)
        for low, high in sorted(pairs, key=lambda pair: (pair[1] - pair[0], -pair[0])):
            yield cost + _MOVE, moved(order, low, high)
            if high > low + 1:
                yield cost + _MOVE, moved(order, high, low)
        wanted = self._wanted(node)
        for at, one in enumerate(order[: reached + 1]):
            failed = at == reached
            spellings = [*wanted, *(self._forecast.variants(one) if failed else ())]
            renest = failed or bool(idle_nest(one, states[at]))
            for other in self._respellings(one, spellings, renest):
                yield cost + _CHANGE, (*order[:at], other, *order[at + 1 :])
            if failed or states[at] != states[at + 1]:
                yield cost + _REMOVE, without(order, at)
        places = sorted({0, reached, *(at + 1 for at in active if at < reached)}, reverse=True)
        for new, extra in wanted.items():
            for at in places:
                yield cost + _ADD + extra, (*order[:at], new, *order[at:])
        for at in places:
            rebuilt = order[:at] + self._forecast.completion(states[at])[0]
            edits = self._cost(rebuilt)
            # A quarter keeps dearer rebuilds in order, yet within reach of a few failed tries.
            yield min(edits, _REBUILD + edits / 4) if self._start else cost + _ADD, rebuilt

    def _active(self, node: _TriedOrder) -> list[int]:
        """The passes to move, and to move past. In a long order, only those that change some op."""
        order, states = node.stages.order, set(node.states)
        return [
            at
            for at, one in enumerate(order)
            if len(order) <= _SHORT or any(self._forecast.after(ops, one) != ops for ops in states)
        ]

    def _wanted(self, node: _TriedOrder) -> dict[ToolPass, float]:
        """The passes that may be worth adding, each with what it costs beyond an edit."""
        forecast = self._forecast
        needed = forecast.completion(node.states[-1])[0]
        lowerers = list(map(forecast.lowerers, forecast.left(node.states[-1])))
        usual = [*needed, *(one for some in lowerers for one in some[:1])]
        usual.append(forecast.new_pass(_CLEANUP, {}))
        others = [one for some in lowerers for one in some]
        wanted = {one: 0.0 if one in usual else _UNUSUAL for one in usual + others}
        if all(op.endswith(CAST) for op in forecast.left(node.states[-1])):
            # An op of the target may still have types that are not, as OpenMP's loops do.
            suspects = (op for op in sorted(node.stages.ops[-1]) if dialect_of(op) != "llvm")
            wanted |= {one: -_HINT for op in suspects for one in forecast.named_for(op)[:2]}
        return wanted

    def _respellings(
        self, one: ToolPass, wanted: Iterable[ToolPass], renest: bool
    ) -> list[ToolPass]:
        """The same pass with the options that lower more, or in another nest."""
        found = [
            replace(one, options=other.options, text=other.text)
            for other in wanted
            if other.name == one.name and other.text != one.text
        ]
        if renest:
            found.append(replace(one, levels=self._forecast.nest_for(one.name)))
        return found

    def _trimmed(self, order: Order) -> Order:
        """Undo edits for as long as the order works without them."""
        while True:
            cost = self._cost(order)
            nearer = (one for one in self._undone(order) if not self.is_late)
            better = (one for one in nearer if self._cost(one) < cost)
            if (found := next(filter(self._works, better), None)) is None:
                return order
            order = found

    def _undone(self, order: Order) -> Iterator[Order]:
        """Orders that take back some of this one's edits."""
        given, ops = self._given, self._observer.stages(order).ops
        edits = edits_between(given, order)
        if idle := {at for at in edits.added if ops[at] == ops[at + 1]}:
            yield tuple(one for at, one in enumerate(order) if at not in idle)
        if not given:
            keys = list(map(key_of, order))
            early = [at for at, key in enumerate(keys) if key in keys[at + 1 :]]
            yield from [tuple(one for at, one in enumerate(order) if at not in early)] * bool(early)
        if not given or self._cost(order) <= _ADD:
            return

        def put_back(sources: Iterable[int], dropped: int | None = None) -> Order:
            parts = [[] if at == dropped else [one] for at, one in enumerate(order)] + [[]]
            for source in sorted(sources, reverse=True):
                place = max((new + 1 for old, new in edits.same if old < source), default=0)
                parts[place].insert(0, given[source])
            return tuple(one for part in parts for one in part)

        yield put_back(edits.removed)
        yield from (put_back([source]) for source in sorted(edits.removed))
        yield from (put_back([source], at) for at, source in (edits.moved | edits.altered).items())
        # Without an added pass; or without its twin, which makes it a move.
        added = {order[at].name for at in edits.added}
        twins = [at for _, at in edits.same if order[at].name in added]
        yield from (without(order, at) for at in [*sorted(edits.added), *twins])
