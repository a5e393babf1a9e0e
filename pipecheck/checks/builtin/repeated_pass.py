"""`repeated-pass`: the same pass runs twice in a row."""

from collections.abc import Iterator

from pipecheck.analysis.change import nest_detail
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import EnteredNest, Guard, Occurrence
from pipecheck.analysis.options import identity
from pipecheck.analysis.space import Presence, both, outside, union
from pipecheck.checks.checker import PipelineCheck
from pipecheck.checks.violation import Violation
from pipecheck.model.project import Project

REACH = 16
"""How many conditional passes may lie between the two. It keeps the check linear."""


class RepeatedPass(PipelineCheck):
    id = "repeated-pass"

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        checker = self.checker(expansion)
        steps = expansion.passes
        if expansion.opaque:
            steps = [one for one in expansion.occurrences if one.step.kind != "use"]
        broken: list[tuple[Occurrence, Presence]] = []
        twins: dict[Occurrence, Occurrence] = {}
        last: dict[str, int] = {}
        for place, one in enumerate(steps):
            near = place - last.get(one.name, -REACH - 1) <= REACH
            last[one.name] = place
            if near and one.step.kind == "pass":
                for twin, skipped in self._twins(one, steps[max(place - REACH, 0) : place]):
                    guard = checker.space.guard
                    runs = both(guard(one.guard), guard(twin.guard))
                    configs = both(runs, outside(union(map(guard, skipped))))
                    broken.append((one, Presence.sure(configs)))
                    if configs is not False:
                        twins.setdefault(one, twin)
        for site in checker.by_step(broken):
            related = [(twins[site], "it has just run here")]
            yield checker.violation(site, f"{site.name} runs twice in a row", related)

    def _twins(
        self, one: Occurrence, earlier: list[Occurrence]
    ) -> Iterator[tuple[Occurrence, list[Guard]]]:
        """Equal passes that can run just before it, each with the guards that must then fail."""
        project = self.analyses.project
        skipped: list[Guard] = []
        for other in reversed(earlier):
            if (
                other.name == one.name
                and other.step.kind == "pass"
                and not _counted(one, other)
                and not (one.location.is_in_pack and other.location.is_in_pack)
                and not any(other.guard.within(guard) for guard in skipped)
                and _same(one, other, project)
            ):
                yield other, skipped[:]
            if one.guard.within(other.guard):
                return
            skipped.append(other.guard)


def _same(one: Occurrence, other: Occurrence, project: Project) -> bool:
    ours, theirs = ([*filter(None, map(nest_detail, each.nests))] for each in (one, other))
    same_place = one.anchor == other.anchor and ours == theirs and _chosen(one) == _chosen(other)
    return same_place and identity(one, project) == identity(other, project)


def _chosen(one: Occurrence) -> list[EnteredNest]:
    """The nests around it whose ops a pass picks itself, so that two may be on different ones."""
    return [nest for nest in one.nests if nest.step.spelling == "implied" and nest.step.steps]


def _counted(one: Occurrence, other: Occurrence) -> bool:
    """Are they in two trips of a counted repeat? Those meet on purpose."""
    return one.repeated and (not other.repeated or other.location >= one.location)
