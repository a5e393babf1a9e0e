"""Run a monitor over every run of a definition at once.

For each state of the monitor the engine carries the set of configurations that reach it. Flags
keep their value throughout a run, so a guarded pass just splits those sets.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Loop, Occurrence
from pipecheck.analysis.space import Configs, Space, both, either, outside
from pipecheck.model.condition import FALSE, TRUE, Condition, all_of, negate

State = TypeVar("State", bound=Hashable)
Roles = frozenset[str | int]
"""What a step is to one rule: its subject, its partner, both or neither."""


@dataclass(slots=True, eq=False, repr=False)
class Event:
    """An occurrence as one rule sees it. `roles` is None for an opaque step."""

    occurrence: Occurrence
    roles: Roles | None
    provided: Condition = TRUE
    """When it has these roles, where an option is a flag."""

    def runs(self, space: Space) -> Configs:
        guard = space.guard(self.occurrence.context.guard)
        return guard if self.provided is TRUE else both(guard, space.where(self.provided))


class Transition(NamedTuple, Generic[State]):
    """A monitor's next state, and whether the pass that it was shown breaks the rule."""

    state: State
    broken: bool = False


class Monitor(ABC, Generic[State]):
    """A state machine that is shown the roles of each pass of a run, in order or `backwards`."""

    start: State
    backwards = False
    best_case: Roles | None = None
    """The roles of a pass that, hidden in an opaque step, could keep the rule."""

    @abstractmethod
    def step(self, state: State, current: Roles, /) -> Transition[State]: ...


@dataclass(eq=False, repr=False)
class MonitorResult(Generic[State]):
    """The configurations in which each event is broken, and in which each state is the last."""

    broken: dict[Event, Configs] = field(default_factory=dict)
    final: dict[State, Configs] = field(default_factory=dict)


def run(
    monitor: Monitor[State], events: Sequence[Event], space: Space, lenient: bool = False
) -> MonitorResult[State]:
    """Find where the monitor calls each event broken, and the states in which it ends.

    Opaque steps are empty or, if `lenient`, hold the monitor's `best_case`.
    Then one that disturbs earlier steps also makes the monitor forget them.
    """
    outcome: MonitorResult[State] = MonitorResult()
    hidden = monitor.best_case if lenient else None
    step = cache(monitor.step)
    visits: dict[Loop, dict[State, Configs]] = {}

    def advance(event: Event, states: dict[State, Configs]) -> dict[State, Configs]:
        roles = hidden if event.roles is None else event.roles
        if lenient and not monitor.backwards and _disturbs(event):
            runs, before, states = event.runs(space), states, {}
            for state, configs in before.items():
                _add(states, state, both(configs, outside(runs)))
                _add(states, monitor.start, both(configs, runs))
        if roles is None:
            return states
        after: dict[State, Configs] = {}
        for state, configs in states.items():
            following, broken = step(state, roles)
            if (following != state or broken) and (runs := event.runs(space)) is not True:
                _add(after, state, both(configs, outside(runs)))
                configs = both(configs, runs)
            _add(after, following, configs)
            if broken and event.roles is not None:
                _add(outcome.broken, event, configs)
        return after

    def through(
        stretch: Sequence[Event], depth: int, states: dict[State, Configs]
    ) -> dict[State, Configs]:
        def loop_at_depth(event: Event) -> object:
            return event.occurrence.context.loops[depth : depth + 1]

        for loop, members in groupby(stretch, loop_at_depth):
            if loop:
                states = saturate(list(members), depth + 1, states)
            else:
                for event in members:
                    states = advance(event, states)
        return states

    def saturate(
        body: Sequence[Event], depth: int, states: dict[State, Configs]
    ) -> dict[State, Configs]:
        """The states after one or more trips, but for those that an earlier visit passed on."""
        entered = visits.setdefault(body[0].occurrence.context.loops[depth - 1], {})
        reached: dict[State, Configs] = {}
        while states:
            fresh: dict[State, Configs] = {}
            for state, configs in states.items():
                _add(fresh, state, both(configs, outside(entered.get(state, False))))
                _add(entered, state, configs)
            states = through(body, depth, fresh) if fresh else {}
            for state, configs in states.items():
                _add(reached, state, configs)
        return reached

    outcome.final = through(events[::-1] if monitor.backwards else events, 0, {monitor.start: True})
    return outcome


def _disturbs(event: Event) -> bool:
    step = event.occurrence.step
    return step.kind == "opaque" and step.disturbs


_Key = TypeVar("_Key")


def _add(sets: dict[_Key, Configs], key: _Key, configs: Configs) -> None:
    if configs is not False:
        sets[key] = either(sets[key], configs) if key in sets else configs


Picks = Mapping[str | int, Mapping[Occurrence, Condition]]
"""For each role, what has it and under which condition."""


def view(expansion: Expansion, picks: Picks, every_pass: bool = False) -> list[Event]:
    """An expansion as one rule sees it: the picked and the opaque steps, each with its roles.

    A picked use counts as one pass and hides its body. `every_pass` keeps bystanders too.
    """
    seen: dict[Occurrence, Roles | None] = dict.fromkeys(expansion.opaque)
    if every_pass:
        seen.update(dict.fromkeys(expansion.passes, frozenset()))
    conditional: set[Occurrence] = set()
    for role, picked in picks.items():
        for one, condition in picked.items():
            seen[one] = _with(seen.get(one), role)
            if condition is not TRUE:
                conditional.add(one)
    events: list[Event] = []
    hidden_until = 0
    for one in sorted(seen, key=attrgetter("index")):
        if one.index < hidden_until:
            continue
        hidden_until = one.end
        if one in conditional:
            events.extend(_cases(one, {r: of[one] for r, of in picks.items() if one in of}))
        else:
            events.append(Event(one, seen[one]))
    return events


@lru_cache(maxsize=1024)
def _with(roles: Roles | None, role: str | int) -> Roles:
    """Add a role. Cached, so that a million events share a handful of sets."""
    return (roles or frozenset()) | {role}


def _cases(one: Occurrence, roles: Mapping[str | int, Condition]) -> Iterator[Event]:
    """One event for each set of roles that it can have. No two hold in one configuration."""
    cases: list[tuple[Roles, Condition]] = [(frozenset(), TRUE)]
    for role, condition in roles.items():
        cases = [
            (held | extra, narrowed)
            for held, provided in cases
            for extra, test in (({role}, condition), (set(), negate(condition)))
            if (narrowed := all_of((provided, test))) != FALSE
        ]
    return (Event(one, held, provided) for held, provided in cases)


def in_order(
    earlier: Collection[Occurrence], later: Collection[Occurrence], space: Space, repeats: bool
) -> Configs:
    """Where one of `earlier` runs ahead of one of `later`, or holds it as a helper does.

    With `repeats`, all of a fixpoint's body counts as ahead of its next trip.
    """
    firsts: dict[Loop, int] = {}
    for one in later if repeats else ():
        for loop in one.context.loops:
            firsts.setdefault(loop, one.index - 1)
    # A helper ends just past its last pass, while a pass is never ahead of itself.
    moments = [(one.end - (0.5 if one.step.kind == "use" else 1), False, one) for one in later]
    for one in earlier:
        starts = (firsts[loop] for loop in one.context.loops if loop in firsts)
        moments.append((min([one.index, *starts]), True, one))
    started: Configs = False
    ordered: Configs = False
    for _, is_earlier, one in sorted(moments, key=lambda moment: moment[:2]):
        if is_earlier:
            started = either(started, space.guard(one.guard))
        else:
            ordered = either(ordered, both(started, space.guard(one.guard)))
    return ordered
