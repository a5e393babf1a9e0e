"""`missing-property`: a pass's `requires`, or a pipeline's `ensure`, does not hold."""

from collections.abc import Iterator
from functools import cached_property

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.matching import Picked
from pipecheck.analysis.monitor import Monitor, Roles, Transition, run
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import entry_of
from pipecheck.analysis.space import Presence
from pipecheck.checks.checker import PipelineCheck, RuleChecker
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.edit import Insert, Proposal, new_pass
from pipecheck.model.registry import PassInfo

ROLES = ("requires", "invalidates", "produces")


class Holds(Monitor[bool]):
    """State: does the property hold?"""

    best_case = frozenset({"produces"})

    def __init__(self, assumed: bool) -> None:
        self.start = assumed

    def step(self, holds: bool, current: Roles) -> Transition[bool]:
        return Transition(
            state="produces" in current or (holds and "invalidates" not in current),
            broken="requires" in current and not holds,
        )


class MissingProperty(PipelineCheck):
    id = "missing-property"

    def __init__(self, analyses: Analyses, propose: bool) -> None:
        super().__init__(analyses, propose)
        self._involved = {entry.name for entry in analyses.registry if entry.properties}

    @cached_property
    def _producers(self) -> dict[tuple[str, str], list[PassInfo]]:
        index: dict[tuple[str, str], list[PassInfo]] = {}
        for entry in self.registry:
            for name in set(entry.produces) - set(entry.requires):
                index.setdefault((entry.syntax, name), []).append(entry)
        return index

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        definition = expansion.definition
        if not self._involved and not definition.ensure:
            return
        picks: dict[str, dict[str, Picked]] = {p: {} for p in definition.ensure}
        for one in expansion.passes:
            if one.name in self._involved and (entry := entry_of(one, self.registry)):
                for role in ROLES:
                    for name in getattr(entry, role):
                        picks.setdefault(name, {}).setdefault(role, {})[one] = TRUE
        for name, roles in picks.items():
            if "requires" in roles or name in definition.ensure:
                yield from self._property(name, roles, self.checker(expansion))

    def _property(
        self, name: str, roles: dict[str, Picked], checker: RuleChecker
    ) -> Iterator[Violation]:
        definition = checker.expansion.definition
        events, monitor = checker.see(roles), Holds(name in definition.assume)
        for site in checker.breaking(events, monitor):
            yield self._violation(checker, site, name)
        if name in definition.ensure:
            lacking, certain = (
                run(monitor, events, checker.space, lenient).final.get(False, False)
                for lenient in (False, True)
            )
            if checker.breaks(None, Presence(lacking, certain)):
                yield self._violation(checker, None, name)

    def _violation(self, checker: RuleChecker, site: Occurrence | None, name: str) -> Violation:
        definition, invalidator = checker.expansion.definition, checker.nearest(site, "invalidates")
        demand = f"{site.name} requires" if site else f"{definition.name} must ensure"
        cause = f"{invalidator.name} invalidated" if invalidator else "nothing has produced"
        producers = self._producers.get((definition.syntax, name), [])
        names = ", ".join(entry.name for entry in producers)
        violation = checker.violation(
            site,
            f"{demand} {name}, which {cause}",
            [(invalidator, f"invalidates {name}")],
            [f"{name} is produced by {names}" if names else f"no known pass produces {name}"],
        )
        if len(producers) == 1 and site:
            edit = Insert(new_pass(names), site.step, after=False)
            title = f"run {names} before {site.name}"
            violation.proposals = (Proposal(title, ((violation.owner, edit),)),)
        return violation
