"""What makes two stretches of a run the same, wherever they are written."""

from collections.abc import Iterable
from typing import NamedTuple

from pipecheck.analysis.occurrence import Loop, Occurrence
from pipecheck.analysis.options import Identity, identity
from pipecheck.model.condition import Condition
from pipecheck.model.project import Project


class Shape(NamedTuple):
    identity: Identity
    anchor: tuple[str, ...]
    tests: tuple[Condition, ...]
    loops: tuple[int, int]
    """How many fixpoints it is in, and how many of those the pass before it is in too."""

    @property
    def name(self) -> str:
        return self.identity[0]


def shapes(steps: Iterable[Occurrence], project: Project) -> list[Shape]:
    """One for each pass or opaque step."""
    found: list[Shape] = []
    before: tuple[Loop, ...] = ()
    for one in steps:
        step, context = one.step, one.context
        if step.kind == "use":
            continue
        loops = context.loops
        depth = (len(loops), sum(loop in before for loop in loops)) if loops else (0, 0)
        what = identity(one, project) if step.kind == "pass" else (step.label, ())
        found.append(Shape(what, context.anchor, context.guard.tests, depth))
        before = loops
    return found
