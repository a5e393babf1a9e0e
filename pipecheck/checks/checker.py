"""Check one rule on one definition: find the steps that break it, and describe them."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from pipecheck.analysis import Analyses
from pipecheck.analysis.binding import bind_condition
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.matching import Picked
from pipecheck.analysis.monitor import Event, Monitor, run, view
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.space import ABSENT, Configs, Presence, Space, both, either, outside, union
from pipecheck.checks.violation import Violation
from pipecheck.model import limits
from pipecheck.model.condition import FALSE, TRUE, Condition, atoms
from pipecheck.model.errors import refusal
from pipecheck.model.finding import Related
from pipecheck.model.location import Location
from pipecheck.model.selector import Terms

SUBJECT, PARTNER = "subject", "partner"


class RuleChecker:
    """Checks one rule on one definition.

    `breaking`, `where`, `wherever` and `by_step` return *sites*: one occurrence for each source
    step that breaks the rule. The checker keeps the configurations in which each site does so,
    for `nearest` and `violation`. The site None stands for the definition as a whole.
    """

    def __init__(
        self,
        analyses: Analyses,
        expansion: Expansion,
        rule: str,
        when: Condition | None = None,
        space: Space | None = None,
    ) -> None:
        self.analyses = analyses
        self.expansion = expansion
        self.rule = rule
        self.space = space or Space()
        self._when = TRUE if when is None else bind_condition(when, expansion.bound)
        self._events: list[Event] = []
        self._by_role: dict[str | int, list[Event]] = {}
        self._broken: dict[Occurrence | None, Presence] = {}
        self._occurrences: dict[Occurrence | None, list[Occurrence]] = {}

    def select(self, chosen: Terms | None) -> Picked:
        return self.analyses.matcher.select(chosen, self.expansion) if chosen else {}

    def see(
        self, picks: Mapping[Any, Mapping[Occurrence, Condition]], every_pass: bool = False
    ) -> list[Event]:
        """The steps that have a role, in run order. `nearest` searches the latest of these."""
        self._events, self._by_role = view(self.expansion, picks, every_pass), {}
        return self._events

    def subjects(self, chosen: Terms | None) -> list[Event]:
        """The events of the chosen passes, for a rule that judges each pass on its own."""
        return [event for event in self.see({SUBJECT: self.select(chosen)}) if event.roles]

    def breaking(self, events: Sequence[Event], *monitors: Monitor[Any]) -> list[Occurrence]:
        """The sites that all the monitors call broken in one configuration."""
        return self.by_step(self.run(events, *monitors))

    def where(self, tested: Iterable[tuple[Event, Condition]]) -> list[Occurrence]:
        """The sites of events that break the rule whenever they run and their condition holds."""
        space = self.space
        return self.by_step(
            (event.occurrence, Presence.sure(both(event.runs(space), space.where(condition))))
            for event, condition in tested
            if condition != FALSE
        )

    def wherever(self, steps: Iterable[Occurrence]) -> list[Occurrence]:
        """The sites of steps that break the rule whenever they run."""
        return self.by_step((one, Presence.sure(self.space.guard(one.guard))) for one in steps)

    def run(
        self, events: Sequence[Event], *monitors: Monitor[Any]
    ) -> list[tuple[Occurrence, Presence]]:
        """Where all the monitors call each occurrence broken. `by_step` makes sites of these."""
        broken = self._meet(events, monitors, lenient=False)
        hidden = broken and self.expansion.opaque
        if hidden and self.expansion.disturbing:  # They matter even to a rule that ignores others.
            seen = {event.occurrence for event in events}
            unseen = (Event(one, None) for one in self.expansion.disturbing if one not in seen)
            events = sorted((*events, *unseen), key=lambda event: event.occurrence.index)
        certain = self._meet(events, monitors, lenient=True) if hidden else broken
        return [
            (event.occurrence, Presence(configs, both(configs, certain.get(event, False))))
            for event, configs in broken.items()
        ]

    def _meet(
        self, events: Sequence[Event], monitors: Sequence[Monitor[Any]], lenient: bool
    ) -> dict[Event, Configs]:
        met = run(monitors[0], events, self.space, lenient).broken
        for monitor in monitors[1:]:
            other = run(monitor, events, self.space, lenient).broken if met else {}
            met = {event: both(met[event], other[event]) for event in met if event in other}
        return met

    def by_step(self, broken: Iterable[tuple[Occurrence, Presence]]) -> list[Occurrence]:
        """Merge the occurrences of each source step. Its site is the first certain one, if any."""
        merged: dict[tuple[Location, str], tuple[list[Occurrence], Presence]] = {}
        for one, (possible, certain) in sorted(broken, key=lambda pair: pair[0].index):
            for later in self._disturbing(one):
                certain = both(certain, outside(self.space.guard(later.guard)))
            if here := self.in_scope(Presence(possible, certain)):
                occurrences, total = merged.get((one.location, one.name), ([], ABSENT))
                leads = total.certain is False and here.certain is not False
                occurrences.insert(0 if leads else len(occurrences), one)
                merged[one.location, one.name] = occurrences, total.join(here)
        for occurrences, total in merged.values():
            self._broken[occurrences[0]], self._occurrences[occurrences[0]] = total, occurrences
        return [occurrences[0] for occurrences, _ in merged.values()]

    def breaks(self, site: Occurrence | None, broken: Presence) -> bool:
        """Record that a site breaks the rule in these configurations. False if none is in scope."""
        if here := self.in_scope(broken):
            self._broken[site], self._occurrences[site] = here, [site] if site else []
        return here is not None

    def is_certain(self, site: Occurrence | None) -> bool:
        return self._broken[site].certain is not False

    def _disturbing(self, site: Occurrence) -> Iterator[Occurrence]:
        """The opaque steps that may remove or move the site. One in a pass reaches only that."""
        for one in self.expansion.disturbing:
            runner = one.context.runner
            if (runner.index if runner else -1) < site.index < one.index:
                yield one

    def in_scope(self, broken: Presence) -> Presence | None:
        """The part that the rule's `when` covers and that does not end in failure, if any."""
        if broken.possible is False:
            return None
        if self._when != TRUE:
            broken = broken.within(self.space.where(self._when))
        if not isinstance(broken.possible, bool) or not isinstance(broken.certain, bool):
            broken = broken.within(outside(self._failing))
        if broken.possible is False:
            return None
        return Presence(broken.possible, self.space.whatever_is_unknown(broken.certain))

    @cached_property
    def _failing(self) -> Configs:
        failing = union(map(self.space.guard, self.expansion.failures))
        return failing is not True and failing  # never call a definition fine for having no run

    def nearest(
        self, site: Occurrence | None, role: str | int, later: bool = False
    ) -> Occurrence | None:
        """The closest step of that role that runs before a site, or else `later`.

        For the definition as a whole, it is the last one of the run.
        """
        if role not in self._by_role:
            self._by_role[role] = [e for e in self._events if e.roles and role in e.roles]
        events, broken = self._by_role[role], self._broken[site].possible
        index = site.index + later if site else len(self.expansion.occurrences)
        split = bisect_left(events, index, key=lambda event: event.occurrence.index)
        places = range(split, len(events)) if later else range(split - 1, -1, -1)
        for place in places:
            if both(events[place].runs(self.space), broken) is not False:
                return events[place].occurrence
        # In a fixpoint, the next trip puts the rest of the body on the other side.
        loop = site.context.loops[:1] if site else ()
        again = (e.occurrence for e in events if e.occurrence.context.loops[:1] == loop)
        return next(again, None) if loop else None

    def violation(
        self,
        site: Occurrence | None,
        message: str,
        related: Iterable[tuple[Occurrence | None, str]] = (),
        notes: Iterable[str] = (),
        at: Location | None = None,
    ) -> Violation:
        """Describe a site, with flags under which it breaks the rule."""
        definition, broken = self.expansion.definition, self._broken[site]
        others = [(one, label) for one, label in related if one]
        certain = self.is_certain(site)
        example = broken.certain if certain else broken.possible
        within = broken.possible is True or either(broken.possible, self._failing)
        return Violation(
            self.rule,
            message,
            at or (site.location if site else definition.location),
            pipeline=definition.name,
            owner=(site.context.owner if site else definition).name,
            subject=site.name if site else "",
            certain=certain,
            configuration=self.space.describe(example, within),
            related=(
                *(Related(label=label, location=one.location) for one, label in others),
                *(() if certain else self._hidden(site)),
            ),
            notes=(*notes, *self._idle_flags),
            sites=tuple(self._occurrences[site]),
            other=others[0][0] if others else None,
        )

    @cached_property
    def _idle_flags(self) -> list[str]:
        """Notes on the flags of the rule's `when` that decide nothing in this definition."""
        idle = dict.fromkeys(atom.flag for atom in atoms(self._when))
        for guard in {one.guard for one in self.expansion.occurrences} if idle else ():
            for test in guard.tests:
                for atom in atoms(test):
                    idle.pop(atom.flag, None)
        name = self.expansion.definition.name
        return [f"`when` names {flag}, but no step of {name} depends on it" for flag in idle]

    def _hidden(self, site: Occurrence | None) -> Iterator[Related]:
        """The opaque steps on either side of a site that is not certain."""
        opaque = self.expansion.opaque
        split = bisect_left(opaque, site.index if site else 0, key=lambda one: one.index)
        beside = opaque[max(split - 1, 0) : split + 1]
        for one in dict.fromkeys((*beside, *islice(self._disturbing(site), 1)) if site else beside):
            if one.step.kind == "opaque":
                yield Related(label=f"not read: {one.step.label}", location=one.location)


class PipelineCheck(ABC):
    """A built-in check that is shown each pipeline."""

    id: str

    def __init__(self, analyses: Analyses, propose: bool) -> None:
        self.analyses = analyses
        self.registry = analyses.registry
        self.propose = propose
        """False if no fix is wanted, so that none need be searched for."""

    @abstractmethod
    def check(self, expansion: Expansion) -> Iterable[Violation]:
        """How one pipeline fails the check."""

    def violations(self, expansion: Expansion) -> list[Violation]:
        return within_budget(self.check(expansion), self.id, expansion)

    def checker(self, expansion: Expansion, space: Space | None = None) -> RuleChecker:
        return RuleChecker(self.analyses, expansion, self.id, space=space)


def within_budget(found: Iterable[Violation], rule: str, expansion: Expansion) -> list[Violation]:
    """Run a check to its end, and refuse the definition if its conditions exhaust the BDDs."""
    try:
        return list(found)
    except MemoryError:
        raise refusal(
            f"{rule} on `{expansion.definition.name}` is past the limit of "
            f"{limits.BDD_NODES:,} BDD nodes or {limits.TESTS:,} flags",
            expansion.definition.location,
            "its conditions are too entangled: pin some flags with --set",
        ) from None
