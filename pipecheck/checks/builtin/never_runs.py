"""`never-runs`: a pass is added to a manager that does not run it, or a nest matches nothing."""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.monitor import Monitor, Roles, Transition
from pipecheck.analysis.occurrence import Context, Occurrence, can_hold, ops_of
from pipecheck.analysis.options import entry_of
from pipecheck.analysis.space import Presence, both
from pipecheck.checks.checker import SUBJECT, PipelineCheck, RuleChecker
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.definition import Definition
from pipecheck.model.finding import Related
from pipecheck.model.registry import PassInfo
from pipecheck.model.steps import walk

_IDLE = {
    "copied": ("to a copy of a pass manager", "the copy is made here", "take a reference (`&`)"),
    "after-run": ("after its manager's last run", "it is last run here", "add it before the run"),
    "after-move": ("after its manager was moved", "it is moved here", "add it before the move"),
}
"""By cause: how the step was added, what happens at the origin, and what to do."""

_LOWERS, _EMITS = "lowers", "emits"


class _OpIsGone(Monitor[bool]):
    """The subject needs an op. State: have all such ops been lowered?"""

    start = False
    best_case = frozenset({_EMITS})

    def step(self, gone: bool, current: Roles) -> Transition[bool]:
        left = _EMITS not in current and (gone or _LOWERS in current)
        return Transition(left, broken=gone and SUBJECT in current)


class NeverRuns(PipelineCheck):
    id = "never-runs"

    def __init__(self, analyses: Analyses, propose: bool) -> None:
        super().__init__(analyses, propose)
        self._lowered = {op for entry in analyses.registry for op in entry.lowers}

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        """Report nests that can match nothing, each through the first step in it."""
        impossible: dict[Occurrence, Context] = {}
        late: dict[tuple[str, ...], dict[Occurrence, Context]] = {}
        for nest, first in expansion.written_nests.items():
            assert nest.outer
            if not can_hold(nest.outer.op, nest.op):
                impossible.setdefault(first, nest)
            elif nest.op in self._lowered:
                late.setdefault(nest.anchor, {})[first] = nest
        for one in expansion.passes if self._lowered else ():
            if one.context.op in self._lowered and one.is_nested_implicitly:
                late.setdefault(one.anchor, {})[one] = one.context
        checker = self.checker(expansion)
        for site in checker.wherever(impossible):
            nest = impossible[site]
            outer = " or ".join(ops_of(nest.outer.op if nest.outer else nest.op))
            yield _violation(checker, site, nest, f"can be directly inside {outer}")
        for anchor, nests in late.items():
            yield from self._after_lowering(checker, anchor, nests)

    def _after_lowering(
        self, checker: RuleChecker, anchor: tuple[str, ...], nests: dict[Occurrence, Context]
    ) -> Iterator[Violation]:
        op, registry = anchor[-1], self.registry
        # What runs in such a nest does not run once the op is gone, and so cannot bring it back.
        outside = [one for one in checker.expansion.passes if one.anchor[: len(anchor)] != anchor]
        entries = {one: entry_of(one, registry) for one in outside}
        lowering = [
            one
            for one, entry in entries.items()
            if entry and op in entry.lowers and one.anchor == anchor[:-1]
        ]
        if not lowering:
            return
        emitting = [
            one
            for one, entry in entries.items()
            if entry and any(fnmatchcase(op, made) for made in entry.emits)
        ]
        undescribed = [
            one
            for one, entry in entries.items()
            if not _names_ops(entry) and not self.analyses.matcher.is_cleanup(one.step)
        ]

        def gone(makers: list[Occurrence]) -> dict[Occurrence, Presence]:
            roles = {SUBJECT: nests, _LOWERS: lowering, _EMITS: makers}
            events = checker.see({role: dict.fromkeys(held, TRUE) for role, held in roles.items()})
            return dict(checker.run(events, _OpIsGone()))

        at_best, as_known = gone(emitting + undescribed), gone(emitting)
        for site in checker.by_step(
            (one, Presence(possible, both(possible, one in at_best and at_best[one].certain)))
            for one, (possible, _) in as_known.items()
        ):
            lowerer = checker.nearest(site, _LOWERS) or lowering[0]
            violation = _violation(checker, site, nests[site], f"is left after {lowerer.name}")
            violation.related += (Related(label=f"lowers every {op}", location=lowerer.location),)
            yield violation


def _names_ops(entry: PassInfo | None) -> bool:
    """Does the entry say which ops its pass lowers or makes?"""
    return bool(entry and (entry.lowers or entry.emits or entry.rewrites is not None))


def _violation(checker: RuleChecker, site: Occurrence, nest: Context, cause: str) -> Violation:
    assert nest.holder
    ops = " or ".join(ops_of(nest.op))
    message = f"{site.name} never runs: no {ops} {cause}"
    # A nest in a pack's helper is reported where the project uses that helper.
    uses = ((one.location, one.context.owner) for one in reversed(site.via))
    places = [(nest.holder.location, nest.owner), *uses]
    at, owner = next((one for one in places if not one[0].is_in_pack), places[0])
    violation = checker.violation(site, message, at=at)
    violation.owner = owner.name
    return violation


def idle_steps(analyses: Analyses, definitions: Iterable[Definition]) -> Iterator[Violation]:
    """Report steps that were added to a manager which then never runs them."""
    for definition in definitions:
        running = {step.location for step in walk(definition.steps)} if definition.idle else ()
        for idle in definition.idle:
            if idle.cause == "after-run" and idle.location in running:
                continue  # In a loop, only the last trip adds it in vain.
            how, origin, advice = _IDLE[idle.cause]
            for pipeline in analyses.usage.judged_in(definition.name):
                yield Violation(
                    NeverRuns.id,
                    f"{idle.name} never runs: it is added {how}",
                    idle.location,
                    pipeline=pipeline,
                    owner=definition.name,
                    subject=idle.name,
                    related=(Related(label=origin, location=idle.origin),),
                    notes=(advice,),
                )
