"""What a definition really runs: its steps that can run, as a list and as a tree."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby

from pipecheck.analysis.expansion import Expander, Expansion
from pipecheck.analysis.occurrence import Context, Occurrence
from pipecheck.analysis.space import Configs, Space, both, outside, union
from pipecheck.model import limits
from pipecheck.model.answers import Shown, ShownOpaque, ShownPass
from pipecheck.model.condition import TRUE, Condition, all_of, atoms, negate
from pipecheck.model.definition import Definition
from pipecheck.model.errors import refusal
from pipecheck.model.project import Project
from pipecheck.model.steps import Branch, Opaque, Pass, Step
from pipecheck.model.value import Ref
from pipecheck.queries.names import named_definition


class LiveSteps:
    """The steps of an expansion that some run holds, as `show` lists and numbers them."""

    def __init__(self, expansion: Expansion) -> None:
        self.expansion = expansion
        self.space = Space()
        with within_budget(expansion.definition):
            failing = union(map(self.space.guard, expansion.failures))
            self.always_fails = failing is True
            # With no run at all, what it would run says more than an empty list.
            self.succeeding: Configs = self.always_fails or outside(failing)
            self.passes = self.kept(expansion.passes)
            self.opaque = self.kept(expansion.opaque)

    def can_run(self, one: Occurrence, provided: Condition = TRUE) -> bool:
        with within_budget(self.expansion.definition):
            reached = both(self.space.guard(one.guard), self.space.where(provided))
            return both(reached, self.succeeding) is not False

    def kept(self, occurrences: Iterable[Occurrence]) -> list[Occurrence]:
        guard = self.space.guard
        return [
            one
            for one in occurrences
            if not one.repeated and both(guard(one.guard), self.succeeding) is not False
        ]


@contextmanager
def within_budget(definition: Definition) -> Iterator[None]:
    """Refuse the definition if its conditions exhaust the BDDs inside this block."""
    try:
        yield
    except MemoryError:
        raise refusal(
            f"the conditions of `{definition.name}` are past the limit of "
            f"{limits.BDD_NODES:,} BDD nodes or {limits.TESTS:,} tests",
            definition.location,
            "decide some flags with --set",
        ) from None


def when(one: Occurrence, provided: Condition = TRUE) -> str | None:
    condition = all_of((one.guard.condition, provided))
    return None if condition == TRUE else str(condition)


def via(one: Occurrence) -> tuple[str, ...]:
    return tuple(use.name for use in one.via)


def expand(project: Project, name: str, defaults: bool = False, deep: bool = False) -> LiveSteps:
    return LiveSteps(Expander(project).expand(named_definition(project, name), defaults, deep))


def show(project: Project, live: LiveSteps) -> Shown:
    definition = live.expansion.definition
    return Shown(
        name=definition.name,
        kind=definition.kind or "pipeline",
        location=definition.location,
        description=definition.description,
        passes=tuple(map(_shown_pass, live.passes)),
        opaque=tuple(map(_shown_opaque, live.opaque)),
        deep=live.expansion.depth == "deep",
        runs_only_if=tuple(dict.fromkeys(_preconditions(live))),
        always_fails=live.always_fails,
        flags=tuple(dict.fromkeys(_free_flags(live))),
        unread=project.unread,
    )


def _preconditions(live: LiveSteps) -> Iterator[str]:
    failures = () if live.always_fails else live.expansion.failures
    return (str(negate(one.condition)) for one in failures if len(one.tests) == 1)


def _shown_pass(one: Occurrence) -> ShownPass:
    assert isinstance(one.step, Pass)
    return ShownPass(
        name=one.name,
        factory=one.step.factory,
        options={key: str(value) for key, value in one.options.items()},
        options_complete=one.step.options_complete,
        anchor=one.anchor,
        when=when(one),
        via=via(one),
        location=one.location,
        run_by=one.context.runner.name if one.context.runner else None,
        runs_passes=one.step.runs_known_passes,
    )


def _shown_opaque(one: Occurrence) -> ShownOpaque:
    assert isinstance(one.step, Opaque)
    return ShownOpaque(label=one.step.label, location=one.location, when=when(one), via=via(one))


def _free_flags(live: LiveSteps) -> Iterator[str]:
    for guard in dict.fromkeys(one.guard for one in (*live.passes, *live.opaque)):
        yield from (atom.flag for atom in atoms(guard.condition))
    for one in live.passes:
        yield from (value.flag for value in one.options.values() if isinstance(value, Ref))


_Placed = tuple[tuple[Context, ...], Occurrence]
"""An occurrence, after the blocks around it, outermost first."""


def outline(live: LiveSteps) -> tuple[Step, ...]:
    """Build one tree with helpers opened and dead branches cut. Its passes are `live.passes`."""
    expansion = live.expansion
    with within_budget(expansion.definition):
        kept = live.kept(expansion.occurrences)
        return _block([(tuple(one.context.outwards())[-2::-1], one) for one in kept], 0, live)


def _block(placed: list[_Placed], depth: int, live: LiveSteps) -> tuple[Step, ...]:
    steps: list[Step] = []
    for inner, group in groupby(placed, lambda item: item[0][depth : depth + 1]):
        if not inner:
            steps += (_leaf(one) for _, one in group)
            continue
        context, body = inner[0], _block(list(group), depth + 1, live)
        holder = context.holder
        if holder is None:
            steps += body
        elif holder.kind == "branch":
            _add_arm(steps, holder, context, body, live)
        elif holder.kind in ("use", "pass"):  # It is an occurrence itself, and came just before.
            field = "body" if holder.kind == "use" else "inner"
            steps[-1] = steps[-1].model_copy(update={field: body})
        else:
            steps.append(holder.model_copy(update={"steps": body}))
    return tuple(steps)


def _leaf(one: Occurrence) -> Step:
    step = one.step
    if step.kind == "use":
        return step.model_copy(update={"bindings": one.options, "body": ()})
    if step.kind == "pass" and (step.inner or one.options != step.options):
        return step.model_copy(update={"options": one.options, "inner": ()})
    return step


def _add_arm(
    steps: list[Step], branch: Branch, arm: Context, body: tuple[Step, ...], live: LiveSteps
) -> None:
    """Add one side of a branch: bare if it is always taken, and as an `else` after the other."""
    assert arm.outer
    guard, test, last = live.space.guard, arm.guard.tests[-1], steps[-1] if steps else None
    if both(both(guard(arm.outer.guard), live.succeeding), outside(guard(arm.guard))) is False:
        steps += body
    elif (
        isinstance(last, Branch)
        and not last.otherwise
        and (last.location, negate(last.condition)) == (branch.location, test)
    ):
        steps[-1] = last.model_copy(update={"otherwise": body})
    else:
        steps.append(Branch(condition=test, then=body, location=branch.location))
