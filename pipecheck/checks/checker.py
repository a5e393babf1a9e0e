"""What a check works with: the project's shared analyses, and one rule run on one definition."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from pipecheck.analysis import Analyses
from pipecheck.analysis.binding import bind_condition
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.monitor import Event, Monitor, run, view
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.space import Configs, Space, both, either, outside, union
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import FALSE, TRUE, Condition, atoms
from pipecheck.model.finding import Related
from pipecheck.model.location import Location
from pipecheck.model.selector import Terms

SUBJECT, PARTNER = "subject", "partner"


@dataclass(slots=True, eq=False, repr=False)
class Blame:
    """The configurations in which a step breaks a rule."""

    broken: Configs
    certain: Configs
    """Those in which it does so whatever the opaque steps hold."""
    sites: list[Occurrence] = field(default_factory=list)
    """The step's occurrences; none if the whole definition is to blame."""

    @property
    def site(self) -> Occurrence:
        return self.sites[0]


class RuleChecker:
    """One rule run on one definition: it runs monitors, and words what they blame."""

    def __init__(
        self, analyses: Analyses, expansion: Expansion, rule: str, when: Condition | None = None
    ) -> None:
        self.analyses = analyses
        self.expansion = expansion
        self.rule = rule
        self.space = Space()
        self._when = TRUE if when is None else bind_condition(when, expansion.bound)
        self._events: list[Event] = []
        self._by_role: dict[str | int, list[Event]] = {}

    def select(self, chosen: Terms | None) -> dict[Occurrence, Condition]:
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

    def blame(self, events: Sequence[Event], *monitors: Monitor[Any]) -> list[Blame]:
        """The steps that all the monitors call broken in one configuration."""
        return self.by_step(self.blame_each(events, *monitors))

    def blame_each(self, events: Sequence[Event], *monitors: Monitor[Any]) -> list[Blame]:
        """Like `blame`, but one for each occurrence, to be handed to `by_step`."""
        broken = self._meet(events, monitors, lenient=False)
        hidden = broken and self.expansion.opaque
        if hidden and self.expansion.disturbing:  # They matter even to a rule that ignores others.
            seen = {event.occurrence for event in events}
            unseen = (Event(one, None) for one in self.expansion.disturbing if one not in seen)
            events = sorted((*events, *unseen), key=lambda event: event.occurrence.index)
        certain = self._meet(events, monitors, lenient=True) if hidden else broken
        return [
            Blame(configs, both(configs, certain.get(event, False)), [event.occurrence])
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

    def where(self, tested: Iterable[tuple[Event, Condition]]) -> list[Blame]:
        """Blame each step whenever it runs and its condition holds."""
        found = (
            (event.occurrence, both(event.runs(self.space), self.space.where(condition)))
            for event, condition in tested
            if condition != FALSE
        )
        return self.by_step(Blame(configs, configs, [site]) for site, configs in found)

    def wherever(self, sites: Iterable[Occurrence]) -> list[Blame]:
        """Blame each step whenever it runs."""
        return self.where((Event(site, frozenset()), TRUE) for site in sites)

    def by_step(self, blames: Iterable[Blame]) -> list[Blame]:
        """Merge the occurrences of each source step, in run order, certain ones first."""
        merged: dict[tuple[Location, str], Blame] = {}
        for one in sorted(blames, key=lambda blame: blame.site.index):
            site, certain = one.site, one.certain
            for later in self._disturbing(site):
                certain = both(certain, outside(self.space.guard(later.guard)))
            if blame := self.in_scope(one.broken, certain):
                total = merged.setdefault((site.location, site.name), Blame(False, False))
                leads = total.certain is False and blame.certain is not False
                total.sites.insert(0 if leads else len(total.sites), site)
                total.broken = either(total.broken, blame.broken)
                total.certain = either(total.certain, blame.certain)
        return list(merged.values())

    def _disturbing(self, site: Occurrence) -> Iterator[Occurrence]:
        """The opaque steps that may remove or move the site. One in a pass reaches only that."""
        for one in self.expansion.disturbing:
            runner = one.context.runner
            if (runner.index if runner else -1) < site.index < one.index:
                yield one

    def in_scope(self, broken: Configs, certain: Configs) -> Blame | None:
        """Blame what the rule's `when` covers and does not end in failure, if anything."""
        if broken is False:
            return None
        if self._when != TRUE:
            when = self.space.where(self._when)
            broken, certain = both(broken, when), both(certain, when)
        if not isinstance(broken, bool) or not isinstance(certain, bool):
            real = outside(self._failing)
            broken, certain = both(broken, real), both(certain, real)
        return None if broken is False else Blame(broken, self.space.whatever_is_unknown(certain))

    @cached_property
    def _failing(self) -> Configs:
        failing = union(map(self.space.guard, self.expansion.failures))
        return failing is not True and failing  # never call a definition fine for having no run

    def nearest(self, blame: Blame, role: str | int, later: bool = False) -> Occurrence | None:
        """The closest step of that role that runs before the blamed one, or else `later`.

        Without a site, the end of the run is blamed.
        """
        if role not in self._by_role:
            self._by_role[role] = [e for e in self._events if e.roles and role in e.roles]
        events, site = self._by_role[role], blame.site if blame.sites else None
        index = site.index + later if site else len(self.expansion.occurrences)
        split = bisect_left(events, index, key=lambda event: event.occurrence.index)
        places = range(split, len(events)) if later else range(split - 1, -1, -1)
        for place in places:
            if both(events[place].runs(self.space), blame.broken) is not False:
                return events[place].occurrence
        # In a fixpoint, the next trip puts the rest of the body on the other side.
        loop = site.context.loops[:1] if site else ()
        again = (e.occurrence for e in events if e.occurrence.context.loops[:1] == loop)
        return next(again, None) if loop else None

    def violation(
        self,
        blame: Blame,
        message: str,
        related: Iterable[tuple[Occurrence | None, str]] = (),
        notes: Iterable[str] = (),
        at: Location | None = None,
    ) -> Violation:
        """Describe a blamed step, at its first site or, without one, at the definition."""
        definition = self.expansion.definition
        site = blame.site if blame.sites else None
        others = [(one, label) for one, label in related if one]
        certain = blame.certain is not False
        within = blame.broken is True or either(blame.broken, self._failing)
        return Violation(
            self.rule,
            message,
            at or (site.location if site else definition.location),
            pipeline=definition.name,
            owner=(site.context.owner if site else definition).name,
            subject=site.name if site else "",
            certain=certain,
            configuration=self.space.describe(blame.certain if certain else blame.broken, within),
            related=(
                *(Related(label=label, location=one.location) for one, label in others),
                *(() if certain else self._hidden(site)),
            ),
            notes=(*notes, *self._idle_flags),
            sites=tuple(blame.sites),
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
        """The opaque steps on either side of a step that is not certainly to blame."""
        opaque = self.expansion.opaque
        split = bisect_left(opaque, site.index if site else 0, key=lambda one: one.index)
        beside = opaque[max(split - 1, 0) : split + 1]
        for one in dict.fromkeys((*beside, *islice(self._disturbing(site), 1)) if site else beside):
            if one.step.kind == "opaque":
                yield Related(label=f"not read: {one.step.label}", location=one.location)
