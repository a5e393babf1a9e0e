"""The pipelines as evidence, and the candidate rules that are tried on them."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.space import both
from pipecheck.checks.verbs import check_rule, verb_of
from pipecheck.checks.verbs.base import Runs, Verb
from pipecheck.checks.violation import Violation
from pipecheck.model.answers import Cause
from pipecheck.model.base import grouped
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.rule import OptionTest, Rule
from pipecheck.model.selector import Term, selector
from pipecheck.queries.show import LiveSteps, within_budget

Decision = tuple[int, int]
"""Two steps of one definition, each a pass or a use, whose order puts two passes in theirs.

They go by number, since hashing their locations would take most of the time.
"""


@dataclass(eq=False)
class SampledPipeline:
    """One pipeline, with its work passes in order and by name."""

    live: LiveSteps
    work: list[Occurrence]
    by_name: dict[str, list[Occurrence]]

    @property
    def expansion(self) -> Expansion:
        return self.live.expansion

    def together(self, first: Occurrence, second: Occurrence) -> bool:
        """Does some run hold both?"""
        one, other = first.context.guard, second.context.guard
        if one is other or one.within(other) or other.within(one):
            return True
        guard = self.live.space.guard
        with within_budget(self.expansion.definition):
            return both(guard(one), guard(other)) is not False

    def plainly_keeps(self, names: list[str], runs: Runs) -> bool:
        """Confirm quickly that these runs of the passes are in order. False leaves it open."""
        if runs == "all":
            present = filter(None, map(self.by_name.get, names))
            return all(
                own[-1].index < later[0].index and not later[0].context.loops
                for own, later in pairwise(present)
            )
        own, others = map(self.by_name.get, names)
        if not own or not others:
            return not own
        if runs == "last":
            return own[-1].index < others[-1].index and not others[-1].guard.tests
        return others[0].index < own[0].index and not others[0].guard.tests


class Corpus:
    """All pipelines of a project, indexed for trying candidate rules on them."""

    def __init__(self, project: Project, least: int) -> None:
        self.project = project
        self.analyses = Analyses(project)
        self.least = least
        """The support below which an agreement is taken for chance."""
        expand = self.analyses.expander.expand
        self.samples = {one.name: self._sample(expand(one)) for one in project.pipelines}
        self.holding: dict[str, list[SampledPipeline]] = {}
        """For each work pass, the pipelines that run it."""
        for sample in self.samples.values():
            for name in sample.by_name:
                self.holding.setdefault(name, []).append(sample)
        numbers: dict[Location, int] = {}
        self.number = {
            one: numbers.setdefault(one.location, len(numbers))
            for sample in self.samples.values()
            for one in sample.expansion.occurrences
        }
        """For each occurrence, which step of the source it is."""
        self._locations = list(numbers)

    def _is_work(self, one: Occurrence) -> bool:
        return not self.analyses.matcher.is_cleanup(one.step) and _selects_itself(one.name)

    def _sample(self, expansion: Expansion) -> SampledPipeline:
        live = LiveSteps(expansion)
        work = list(filter(self._is_work, live.passes))
        return SampledPipeline(live, work, grouped(work, lambda one: one.name))

    def decision(self, first: Occurrence, second: Occurrence) -> Decision:
        """Find the two steps that order these passes. A helper's own order counts only once."""
        if first.context.via is not second.context.via:
            ways = zip((*first.via, first), (*second.via, second), strict=False)
            first, second = next((pair for pair in ways if pair[0] is not pair[1]), (first, second))
        return self.number[first], self.number[second]

    def places(self, decisions: Iterable[Decision]) -> list[Location]:
        return [self._locations[own] for own, _ in decisions]

    def violations(self, rule: Rule) -> list[Violation]:
        """Check a rule as `check` would, but only in the pipelines that might break it."""
        names = [term.pattern for term in rule.terms]
        holding = dict.fromkeys(one for name in names for one in self.holding.get(name, ()))
        spared = set(rule.except_)
        samples = [one for one in holding if one.expansion.definition.name not in spared]
        if (runs := self.ordered_runs(rule)) and not any(map(self.analyses.matcher.named, names)):
            samples = [one for one in samples if not one.plainly_keeps(names, runs)]
        return [
            found for one in samples for found in check_rule(rule, one.expansion, self.analyses)
        ]

    def ordered_runs(self, rule: Rule) -> Runs | None:
        """Which runs of its passes a drafted rule puts in order; None if it is about no order."""
        return next((one.runs for one in verb_of(rule).precedences(self.analyses.matcher)), None)

    def sparing_stages(self, rule: Rule) -> tuple[Rule, list[Violation]]:
        """Check a rule, excepting registered stages that keep it within a longer pipeline."""
        violations = self.violations(rule)
        broken = dict.fromkeys(one.pipeline or "" for one in violations)
        spared = tuple(name for name in broken if self._wholes(name) - broken.keys())
        standing = [one for one in violations if one.pipeline not in spared]
        return rule.model_copy(update={"except_": spared}), standing

    def _wholes(self, name: str) -> set[str]:
        """The longer pipelines that run all the source steps of this one, if it is registered."""
        if not self.project.definitions[name].registered:
            return set()
        return {other for other, places in self._places.items() if places > self._places[name]}

    @cached_property
    def _places(self) -> dict[str, set[Location]]:
        return {name: {one.location for one in s.work} for name, s in self.samples.items()}


@cache
def _selects_itself(name: str) -> bool:
    try:
        return selector(name).terms == (Term(name),) and not Term(name).is_glob
    except ValueError:
        return False


def independent(decisions: Iterable[Decision]) -> list[Decision]:
    """Keep the decisions that share no step with an earlier one."""
    kept: dict[int, int] = {}
    seconds: set[int] = set()
    for first, second in decisions:
        if first not in kept and second not in seconds:
            kept[first] = second
            seconds.add(second)
    return list(kept.items())


FOR_EACH_EXCEPTION = 4
"""A rule nearly always holds if this many places keep it for each one that does not."""


@dataclass(eq=False)
class Candidate:
    """A rule that might be proposed, with the places that keep it and those that break it."""

    rule: Rule
    cause: Cause
    places: Sequence[Location]
    violations: list[Violation] = field(default_factory=list)
    distance: float = 0
    """How many work passes usually lie between its two passes."""
    decisions: Set[Decision] = frozenset()
    """Where the order of those two is decided."""
    commits: tuple[str, ...] = ()

    @property
    def verb(self) -> Verb:
        return verb_of(self.rule)

    @property
    def support(self) -> int:
        return len(self.places)

    @property
    def exceptions(self) -> int:
        return len({one.location for one in self.violations})

    @property
    def chain(self) -> tuple[str, ...]:
        """The passes that it puts in order, earliest first."""
        return tuple(map(str, self.verb.sequence()))


def draft(name: str, **keys: Any) -> Rule:
    """Make a rule to propose. Its id is `name`, without what would need quotes."""
    name = re.sub(r"[^\w.-]+", "-", name).strip("-")
    return Rule.model_validate({"id": name or "rule", "severity": "warning", **keys})


def draft_order(passes: Sequence[str], **keys: Any) -> Rule:
    return draft(_linked(passes[0], "before", passes[-1]), order=passes, **keys)


def draft_pairing(subject: str, partner: str, later: bool, **keys: Any) -> Rule:
    """Make a rule that the subject needs a partner, `later` or else earlier."""
    verb, word = ("followed_by", "then") if later else ("preceded_by", "needs")
    return draft(_linked(subject, word, partner), pass_=subject, **{verb: partner}, **keys)


def draft_options(subject: str, options: Mapping[str, str | OptionTest]) -> Rule:
    what = next(iter(options)) if len(options) == 1 else "options"
    return draft(f"{subject}-{what}", pass_=subject, options=options)


def _linked(first: str, word: str, last: str) -> str:
    """Join two names, and say their common first words once: `affine-tile-before-unroll`."""
    prefixes = (dash.end() for dash in re.finditer("-", last))
    shared = max((end for end in prefixes if first.startswith(last[:end])), default=0)
    return f"{first}-{word}-{last[shared:]}"


def nearly_always(support: int, exceptions: int, least: int) -> bool:
    """Do enough places keep a rule to outweigh its exceptions?"""
    return support >= max(least, FOR_EACH_EXCEPTION * exceptions)
