"""Ask the real tool whether a pipeline lowers an input; say why not, and find one that does."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import unified_diff

from pipecheck.evidence.compiler import Compiler, without_place
from pipecheck.evidence.forecast import Forecast, idle_nest
from pipecheck.evidence.plan import Order, Plan, printed
from pipecheck.evidence.process import ToolRun
from pipecheck.evidence.search import OrderSearch, edits_between
from pipecheck.evidence.source_diff import SourceEditor
from pipecheck.evidence.stages import OpObserver, Stages, in_target, ops_in
from pipecheck.model.edit import Unwritable
from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.evidence import LoweringResult, PassFailure, PassPosition, RemainingOp
from pipecheck.model.location import NOWHERE
from pipecheck.model.ops import CAST, DEVICE, LAUNCH, LAUNCH_CALL, name_of, placed, translatable
from pipecheck.model.project import Project
from pipecheck.project.data_files import PASSES, STDIN
from pipecheck.project.loader import Loader

_NO_PLACE = "<unknown>:0: error: "


@dataclass(frozen=True)
class Goal:
    """When IR counts as lowered."""

    target: tuple[str, ...]
    """The ops that may be left. If there are none, the IR must get through `translator`."""
    translator: tuple[str, ...]


class Lowerer:
    """Explains and mends the lowering of one input."""

    def __init__(
        self, path: str, plan: Plan | None, compiler: Compiler, goal: Goal, known: Project
    ) -> None:
        """`known` has what is known of passes: the op table, and upstream's pipelines."""
        self._path, self._plan, self._compiler, self._goal = path, plan, compiler, goal
        self._known = known
        self._given: Order = plan.passes if plan else ()
        self._is_target = in_target(goal.target)

    def run(self, loader: Loader, seconds: float) -> LoweringResult:
        deadline = time.monotonic() + seconds
        given = self._given
        if self._plan and self._works(given):
            return self._result(lowers=True, pipeline=printed(given))
        observer = OpObserver(self._compiler, self._path)
        stages = observer.stages(given)
        met = {name_of(op) for ops in stages.ops for op in ops}
        if not self._goal.target and met & {LAUNCH, LAUNCH_CALL}:
            # A launch translates only once the module of its kernel is serialized.
            self._is_target = lambda op: translatable(op) and name_of(op) != DEVICE
        cause = self._cause(stages) if self._plan else {}
        notes = list(self._idle_nests(stages))
        forecast = Forecast(self._known, self._is_target, given)
        search = OrderSearch(given, observer, forecast, self._works)
        found = search.run(deadline)
        if found is None:
            notes += _nothing_found(search, forecast, seconds)
            return self._result(lowers=False, notes=tuple(notes), **cause)
        if not self._plan:
            names = [one.name for one in found]
            return self._result(lowers=True, pipeline=printed(found), adds=names)
        diff, editor = None, SourceEditor(self._plan, loader)
        try:
            if self._plan.expansion.definition.location.file not in (PASSES, STDIN):
                diff = editor.diff(found)
        except Unwritable as why:
            notes.append(f"the source is left for you to edit: {why}")
        if diff and (others := editor.also_changed()):
            notes.append(f"the diff edits a helper, so it also changes {', '.join(others)}")
        edits = _described(given, found)
        return self._result(
            lowers=False, pipeline=printed(found), diff=diff, notes=notes, **cause, **edits
        )

    def _result(self, **fields: object) -> LoweringResult:
        fixed = {
            "runs": self._compiler.runner.runs,
            "input": self._path,
            "given": self._plan and self._plan.expansion.definition.name,
            "target": self._goal.target,
        }
        return LoweringResult.model_validate(fixed | fields)

    def _works(self, order: Order) -> bool:
        outcome = self._compiler.run(printed(order), self._path)
        if not outcome.ok:
            return False
        text, _ = self._compiler.printed_ir(outcome, f"for {self._path}")
        if self._goal.target:
            return all(map(self._is_target, ops_in(text)))
        return self._compiler.runner.run((*self._goal.translator, outcome.output.path)).ok

    def _position(self, number: int) -> PassPosition:
        assert self._plan
        one = self._plan.passes[number - 1]
        return PassPosition(pass_=one.name, position=number, location=one.occurrence.location)

    def _cause(self, stages: Stages) -> dict[str, object]:
        """Why the given order does not work, as fields of the result."""
        if stages.failure:
            at = self._position(len(stages.ops))
            said = stages.failure.complaint
            if "does not refer to a registered pass" in said or "no such option" in said:
                hint = did_you_mean(at.pass_, [entry.name for entry in self._known.registry])
                message = f"{self._compiler.name} refuses {at.pass_}: {without_place(said)}"
                raise refusal(message, at.location, hint if "option" not in said else None)
            return {"failure": PassFailure(**dict(at), message=_why(stages.failure))}
        if leftovers := self._leftovers(stages):
            return {"leftovers": leftovers}
        outcome = self._compiler.run(printed(self._given), self._path)
        if outcome.ok and not self._goal.target:
            outcome = self._compiler.runner.run((*self._goal.translator, outcome.output.path))
        failure = PassFailure(
            pass_=outcome.command[0].rpartition("/")[2],
            position=len(self._given) + 1,
            message=without_place(outcome.complaint) or outcome.ending,
            location=NOWHERE,
        )
        return {"failure": failure}

    def _leftovers(self, stages: Stages) -> list[RemainingOp]:
        """The ops that are left, each with the pass since which the IR has always held one."""
        names = [{name_of(placed(op)[1]) for op in ops} for ops in stages.ops]
        left = {name_of(placed(op)[1]) for op in stages.ops[-1] if not self._is_target(op)}
        makers = {
            op: max((at + 1 for at, there in enumerate(names) if op not in there), default=0)
            for op in left - {CAST} or left
        }
        return [
            RemainingOp(op=op, made_by=self._position(makers[op]) if makers[op] else None)
            for op in sorted(makers, key=lambda op: (makers[op], op))
        ]

    def _idle_nests(self, stages: Stages) -> Iterator[str]:
        for number, (one, ops) in enumerate(zip(stages.order, stages.ops[:-1], strict=False), 1):
            if op := idle_nest(one, ops):
                yield f"{one.name} (pass {number}) never runs: the module holds no {op} by then"


def _why(failure: ToolRun) -> str:
    if failure.crashed or failure.stopped or not failure.complaint:
        return str(failure)
    return failure.complaint.removeprefix(_NO_PLACE)


def _nothing_found(search: OrderSearch, forecast: Forecast, seconds: float) -> Iterator[str]:
    late = f", before the time limit of {seconds:g} s (--time-limit)" if search.is_late else ""
    yield f"no working order was found in {search.tries} tries{late}"
    if miss := search.nearest_miss:
        forms = forecast.left(miss.ops[-1])
        left = sorted({name_of(placed(op)[1]) for op in forms} - {CAST})
        if left and (failed := search.failures.get(tuple(forms))) and failed.failure:
            name, said = failed.order[len(failed.ops) - 1].name, _why(failed.failure)
            yield f"the best try still leaves {', '.join(left[:8])}, and {name} fails then: {said}"
        elif left:
            yield (
                f"the best try still leaves {', '.join(left[:8])}; if a pass of yours lowers "
                "that, say so in a `registry:` entry with `lowers:`, and load it with --rules"
            )


def _described(given: Order, found: Order) -> dict[str, Sequence[str]]:
    """The edits from one order to the other, as fields of the result."""
    edits = edits_between(given, found)

    def spelt(order: Order, at: int) -> str:
        return printed([order[at]]).removeprefix("builtin.module(")[:-1]

    def place(at: int) -> str:
        return f"after {found[at - 1].name}" if at else "at the start"

    words = {at: f"add {spelt(found, at)} {place(at)}" for at in edits.added}
    changed = [
        at
        for at, old in (edits.moved | edits.altered).items()
        if edits.before[old] != edits.after[at]
    ]
    for at, old in edits.moved.items():
        respelt = f", as {spelt(found, at)}" if at in changed else ""
        to = place(at).removeprefix("at ")
        words[at] = f"move {given[old].name} (pass {old + 1}) to {to}{respelt}"
    for at, old in edits.altered.items():
        words[at] = f"run {given[old].name} (pass {old + 1}) as {spelt(found, at)}"
    removals = [f"remove {given[old].name} (pass {old + 1})" for old in sorted(edits.removed)]
    old_lines, new_lines = ([spelt(one, at) for at in range(len(one))] for one in (given, found))
    return {
        "comparison": "\n".join([*unified_diff(old_lines, new_lines, n=2, lineterm="")][3:]),
        "adds": [found[at].name for at in sorted(edits.added)],
        "removes": [given[old].name for old in sorted(edits.removed)],
        "moves": [found[at].name for at in sorted(edits.moved)],
        "changes": [found[at].name for at in sorted(changed)],
        "edits": [*removals, *(words[at] for at in sorted(words))],
    }
