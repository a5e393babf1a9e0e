"""Write a new order of passes into a pipeline's source, one edit at a time.

The patched text is read again after each edit, and must give exactly the order that was meant.
"""

from collections.abc import Iterator, Sequence

from pipecheck.analysis.occurrence import Context
from pipecheck.analysis.usage import Usage
from pipecheck.evidence.plan import Order, Plan, Planned, ToolPass, moved, plan_of, without
from pipecheck.evidence.search import edits_between
from pipecheck.evidence.stages import key_of
from pipecheck.fixes.draft import PatchedProject
from pipecheck.model.edit import (
    Edit,
    Insert,
    Move,
    Proposal,
    Replace,
    TextEdit,
    Unwritable,
    in_nests,
    new_pass,
)
from pipecheck.model.errors import PipecheckError
from pipecheck.model.steps import Nest, Step
from pipecheck.project.loader import Loader

_Way = tuple[str, Edit]
"""An edit, with the definition that it changes."""


class SourceEditor:
    """Edits a copy of the project until the pipeline has the order that is wanted."""

    def __init__(self, plan: Plan, loader: Loader) -> None:
        self._name, self._passes = plan.expansion.definition.name, plan.passes
        self._start = self._now = PatchedProject(loader)
        self._edited: set[str] = set()

    def diff(self, goal: Order) -> str:
        """The patch that gives that order. Raises Unwritable."""
        while list(map(key_of, self._passes)) != list(map(key_of, goal)):
            self._approach(goal)
        old = self._start.project.sources
        whole = {p: [TextEdit(0, len(old[p].text), text)] for p, text in self._now.texts.items()}
        return self._start.diff(whole)

    def also_changed(self) -> list[str]:
        """The other pipelines that use an edited helper."""
        project = self._start.project
        users = {user for name in self._edited for user in Usage(project).users(name)}
        return [one.name for one in project.pipelines if one.name in users - {self._name}]

    def _approach(self, goal: Order) -> None:
        """Make one edit that brings the order nearer to the goal."""
        edits = edits_between(self._passes, goal)

        def place(at: int) -> int:
            return max((old + 1 for old, new in edits.same if new < at), default=0)

        for at, source in edits.moved.items():
            target = place(at) - (place(at) > source)
            if edits.before[source] == edits.after[at] and self._move(source, target):
                return
        # New passes go in first, since a list or a string cannot be left empty.
        if wanted := [*edits.added, *edits.moved, *edits.altered]:
            self._insert(goal[min(wanted)], place(min(wanted)))
        else:
            self._remove(max(edits.removed))

    def _move(self, source: int, target: int) -> bool:
        step, context = _alone(self._passes[source])
        ways = [
            (context.owner.name, Move(step, beside, target > source))
            for beside, around in _outwards(self._passes[target])
            if around is context
        ]
        try:
            self._apply(ways, moved(self._passes, source, target))
        except Unwritable:
            return False
        return True

    def _remove(self, at: int) -> None:
        step, context = _alone(self._passes[at])
        self._apply([(context.owner.name, Replace((step,), None))], without(self._passes, at))

    def _insert(self, new: ToolPass, at: int) -> None:
        passes, ops = self._passes, [level.op for level in new.levels]
        step, ranked = new_pass(new.name, new.options), []
        for neighbour in (one for one in (at - 1, at) if 0 <= one < len(passes)):
            for beside, context in _outwards(passes[neighbour]):
                levels = passes[neighbour].levels
                inner = len(passes[neighbour].occurrence.nests) - len(context.nests)
                inner += sum(nest.step.spelling == "implied" for nest in context.nests)
                around = [level.op for level in levels[: len(levels) - inner]]
                if around == ops[: len(around)]:
                    edit = Insert(in_nests(step, ops[len(around) :]), beside, neighbour < at)
                    # In the pipeline before a helper; in a nest that is there; outside a branch.
                    rank = (len(context.via), -len(around), len([*context.outwards()]))
                    ranked.append((rank, (context.owner.name, edit)))
        ways = [way for _, way in sorted(ranked, key=lambda one: one[0])]
        try:
            self._apply(ways, (*passes[:at], new, *passes[at:]))
        except Unwritable:
            # To split a nest, the passes of its second half come out, and go back in afterwards.
            inside = 0 < at < len(passes) and passes[at].levels
            if not inside or passes[at].levels[0] != next(iter(passes[at - 1].levels), None):
                raise
            self._remove(at)

    def _apply(self, ways: Sequence[_Way], meant: Order) -> None:
        """Make the first of these edits that gives the order `meant`. Raises Unwritable."""
        why = Unwritable("there is no place in the source between those passes")
        for way in ways:
            try:
                after = self._now.after(self._now.write(Proposal("", (way,))))
                definition = after.project.definition(self._name)
                passes = plan_of(definition, after.project, as_written=True).passes
            except Unwritable as error:
                why = error
            except PipecheckError:
                continue
            else:
                if list(map(key_of, passes)) == list(map(key_of, meant)):
                    self._now, self._passes = after, passes
                    self._edited.add(way[0])
                    return
        raise why


def _outwards(one: Planned) -> Iterator[tuple[Step, Context]]:
    """A pass and each written step around it, with the block that it stands in."""
    step: Step | None = one.occurrence.step
    for context in one.occurrence.context.outwards():
        if step and step.spelling != "implied":
            yield step, context
        step = context.holder


def _alone(one: Planned) -> tuple[Step, Context]:
    """A pass, with the nests that hold nothing else."""
    found, *outer = _outwards(one)
    for step, context in outer:
        if not isinstance(step, Nest) or len(step.steps) > 1:
            break
        found = step, context
    return found
