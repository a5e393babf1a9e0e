"""The pipelines as evidence: their work passes, and where in the source an order is decided."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.space import both
from pipecheck.checks.judging import judge
from pipecheck.checks.survey import Survey
from pipecheck.checks.violation import Violation
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Term, selector
from pipecheck.queries.running import Running, within_budget

Decision = tuple[Location, Location]
"""Two steps of one definition, each a pass or a use, whose order puts two passes in theirs."""


@dataclass(eq=False)
class Sample:
    """One pipeline."""

    running: Running
    work: list[Occurrence]
    by_name: dict[str, list[Occurrence]]

    @property
    def expansion(self) -> Expansion:
        return self.running.expansion

    def together(self, first: Occurrence, second: Occurrence) -> bool:
        """Does some run hold both?"""
        if first.guard.within(second.guard) or second.guard.within(first.guard):
            return True
        guard = self.running.space.guard
        with within_budget(self.expansion.definition):
            return both(guard(first.guard), guard(second.guard)) is not False


class Corpus:
    def __init__(self, project: Project, least: int) -> None:
        self.project = project
        self.survey = Survey(project)
        self.least = least
        """The support below which an agreement is taken for chance."""
        expand = self.survey.expander.expand
        self.samples = {one.name: self._sample(expand(one)) for one in project.pipelines}
        self.holding: dict[str, list[Sample]] = {}
        """For each work pass, the pipelines that run it."""
        for sample in self.samples.values():
            for name in sample.by_name:
                self.holding.setdefault(name, []).append(sample)

    def is_work(self, one: Occurrence) -> bool:
        return not self.survey.matcher.is_cleanup(one) and _selects_itself(one.name)

    def _sample(self, expansion: Expansion) -> Sample:
        running = Running(expansion)
        work = list(filter(self.is_work, running.passes))
        by_name: dict[str, list[Occurrence]] = {}
        for one in work:
            by_name.setdefault(one.name, []).append(one)
        return Sample(running, work, by_name)

    def violations(self, rule: Rule) -> list[Violation]:
        """Exactly what `check` would find."""
        names = (term.pattern for chosen in rule.selectors for term in chosen.terms)
        subjects = names if rule.pass_ is None else (term.pattern for term in rule.pass_.terms)
        samples = dict.fromkeys(one for name in subjects for one in self.holding.get(name, ()))
        return [found for one in samples for found in judge(rule, one.expansion, self.survey)]

    def sparing_stages(self, rule: Rule) -> tuple[Rule, list[Violation]]:
        """The rule, except in registered stages that keep it as part of a longer pipeline."""
        violations = self.violations(rule)
        faulty = dict.fromkeys(one.pipeline or "" for one in violations)
        spared = tuple(name for name in faulty if self._wholes(name) - faulty.keys())
        standing = [one for one in violations if one.pipeline not in spared]
        return rule.model_copy(update={"except_": spared}), standing

    def _wholes(self, name: str) -> set[str]:
        """If it is a registered pipeline, the longer ones that run all of its source steps."""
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


def decision(first: Occurrence, second: Occurrence) -> Decision:
    """Where their ways part. Two passes of one helper are ordered once, however it is used."""
    for one, other in zip((*first.via, first), (*second.via, second), strict=False):
        if one is not other:
            return one.location, other.location
    return first.location, second.location


def independent(decisions: Iterable[Decision]) -> list[Decision]:
    """Those that share no step with an earlier one."""
    kept: list[Decision] = []
    taken: set[tuple[int, Location]] = set()
    for pair in sorted(set(decisions)):
        if taken.isdisjoint(enumerate(pair)):
            taken.update(enumerate(pair))
            kept.append(pair)
    return kept
