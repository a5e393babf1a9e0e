"""Drop and move the passes of a pipeline that works, and see on the tool which variants break.

Each pass is dropped, and moved towards either end. A move that breaks at the end is bisected for
the first pass that cannot be crossed, so n passes take at most about n (2 log n + 1) runs.
"""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from pipecheck.evidence.compiler import Compiler, without_place
from pipecheck.evidence.invariants import InvariantChecker
from pipecheck.evidence.ir import read_ir, syntax_of
from pipecheck.evidence.ir.structure import IrUnit, UnreadableIr, places
from pipecheck.evidence.plan import Order, Plan, moved, without
from pipecheck.evidence.prefixes import SHORT, can_cut, same_ir
from pipecheck.evidence.process import ToolRun
from pipecheck.model.base import common_prefix
from pipecheck.model.errors import refusal
from pipecheck.model.project import Project
from pipecheck.model.witness import Expectation

_STRETCHES = 4
"""A long pipeline's IR is kept at the start of each, so that a variant skips what it shares."""
_INTRINSIC = re.compile(r"@(llvm\.[a-z_]+(?:\.[a-z_]+(?![\w]))*)")


class Variant(NamedTuple):
    """The pass at `source`, dropped or moved to `place`."""

    source: int
    place: int | None = None

    def of(self, order: Order) -> Order:
        if self.place is None:
            return without(order, self.source)
        return moved(order, self.source, self.place)


class VariantFailure(NamedTuple):
    """What a variant did to one input, and the expectation that tells it from the original."""

    input: str
    what: str
    expect: Expectation | None = None
    """None if the tool fails."""


@dataclass
class Observations:
    """What the experiments on one pipeline showed."""

    results: dict[Variant, VariantFailure | None] = field(default_factory=dict)
    limits: list[Variant] = field(default_factory=list)
    """Moves that break, where one place nearer does not: the pass at `place` cannot be crossed."""
    inputs: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    stopped: str | None = None


@dataclass(frozen=True, slots=True)
class _OriginalRun:
    """What the original pipeline makes of one input."""

    path: str
    text: str
    broken: frozenset[str]
    """The invariants that do not hold even then."""
    checkpoints: dict[int, str]
    """By number of passes, the file that holds the IR after them."""


class _Stopped(Exception):
    """No further variant is to be run."""


class Experimenter:
    """Runs the variants of one pipeline, and notes which break."""

    def __init__(
        self, plan: Plan, compiler: Compiler, project: Project, is_target: Callable[[str], bool]
    ) -> None:
        self._plan, self._compiler, self._is_target = plan, compiler, is_target
        self._checker = InvariantChecker(project.invariants, project, compiler.runner)
        self._originals: list[_OriginalRun] = []
        self._usual_ops: set[str] = set()
        self._deadline = 0.0
        self._seen = Observations()

    def run(self, paths: Sequence[str], seconds: float) -> Observations:
        """Try the variants. If time runs out or the user interrupts, return what was seen."""
        self._deadline = time.monotonic() + seconds
        self._prepare(paths)
        last = len(self._plan.passes) - 1
        jobs = [Variant(at) for at in range(last + 1)]
        jobs += [Variant(at, end) for at in range(last + 1) for end in (last, 0) if at != end]
        try:
            for done, _ in enumerate(self._compiler.runner.each(self._explore, jobs), 1):
                self._compiler.runner.progress(done, len(jobs))
        except _Stopped:
            self._seen.stopped = f"the time limit of {seconds:g} s was reached"
        except KeyboardInterrupt:
            self._seen.stopped = "it was interrupted"
        self._deadline = 0.0
        # Copies, since a run that is under way may still report.
        seen = self._seen
        limits, results = sorted(seen.limits), seen.results.copy()
        ordered = sorted(results.items(), key=lambda item: (item[0].place is None, item[0]))
        return Observations(dict(ordered), limits, seen.inputs, seen.notes, seen.stopped)

    def _prepare(self, paths: Sequence[str]) -> None:
        compiler, whole = self._compiler, self._plan.printed(self._plan.passes)
        compiler.require_accepted(whole, self._plan.expansion.definition.location)
        outcomes = compiler.runner.each(lambda path: compiler.run(whole, path), paths)
        working = []
        for path, outcome in zip(paths, outcomes, strict=True):
            if outcome.ok:
                working.append((path, outcome))
            else:
                compiler.require_readable(path)
                self._seen.notes.append(f"{path} was left out: on it, {compiler.name} {outcome}")
        if not working:
            hint = "experiments start from a pipeline that works; `pipecheck lower` mends one"
            raise refusal("\n".join(["the pipeline fails as it is", *self._seen.notes]), hint=hint)
        self._originals = list(compiler.runner.each(lambda one: self._original(*one), working))
        self._seen.inputs = [path for path, _ in working]

    def _original(self, path: str, outcome: ToolRun) -> _OriginalRun:
        text, syntax = self._compiler.printed_ir(outcome, f"for {path}")
        try:
            units = list(read_ir(text, syntax))
        except UnreadableIr as error:
            message = f"line {error.line + 1} of the output for {path} cannot be followed"
            raise refusal(f"{message}: {error.cause}", hint=error.hint) from None
        self._usual_ops.update(_ops(units))
        broken = frozenset(self._checker.first_violations(text, units, outcome.output.path))
        self._seen.notes += [f"{name} is broken on {path} as it is" for name in sorted(broken)]
        return _OriginalRun(path, text, broken, {0: path, **self._checkpoints(path, outcome)})

    def _checkpoints(self, path: str, whole: ToolRun) -> dict[int, str]:
        """Save the IR at a few points, if the rest of the pipeline gives the same from there."""
        plan, run, length = self._plan, self._compiler.run, len(self._plan.passes)
        kept = {}
        for at in (length * part // _STRETCHES for part in range(1, _STRETCHES)):
            if length > SHORT and can_cut(plan.passes, at, plan.syntax):
                head = run(plan.printed(plan.passes[:at]), path)
                rest = run(plan.printed(plan.passes[at:]), head.output.path)
                if head.ok and same_ir(rest, whole, plan.syntax):
                    kept[at] = head.output.path
        return kept

    def _explore(self, farthest: Variant) -> None:
        """Try a variant and, if its move breaks, bisect for the pass that it cannot cross."""
        if not self._is_broken(farthest) or farthest.place is None:
            return
        source, works, breaks = farthest.source, farthest.source, farthest.place
        while abs(breaks - works) > 1:
            middle = (works + breaks) // 2
            if self._is_broken(Variant(source, middle)):
                breaks = middle
            else:
                works = middle
        self._seen.limits.append(Variant(source, breaks))

    def _is_broken(self, variant: Variant) -> bool:
        order = variant.of(self._plan.passes)
        failures = (self._failure(order, original) for original in self._originals)
        self._seen.results[variant] = failure = next(filter(None, failures), None)
        return failure is not None

    def _failure(self, order: Order, original: _OriginalRun) -> VariantFailure | None:
        if time.monotonic() > self._deadline:
            raise _Stopped
        shared = min(common_prefix(order, self._plan.passes), len(order) - 1)
        start = max((at for at in original.checkpoints if at <= shared), default=0)
        outcome = self._compiler.run(self._plan.printed(order[start:]), original.checkpoints[start])
        if not outcome.ok:
            said = without_place(outcome.complaint)
            failed = f"fails: {said}" if said and not outcome.crashed else outcome.ending
            return VariantFailure(original.path, f"{self._compiler.name} {failed}")
        text = outcome.output.read()
        if text == original.text:
            return None
        with suppress(UnreadableIr):
            units = list(read_ir(text, syntax_of(text) or self._plan.syntax))
            broken = self._checker.first_violations(text, units, outcome.output.path)
            for name, how in broken.items():
                if name not in original.broken:
                    what = f"the output breaks {name}: {how}"
                    return VariantFailure(original.path, what, Expectation(invariant=(name,)))
            return self._leftover(text, units, original)
        return VariantFailure(original.path, "the output cannot be read")

    def _leftover(
        self, text: str, units: list[IrUnit], original: _OriginalRun
    ) -> VariantFailure | None:
        """Find an op outside the target that only the variant leaves."""
        left = [op for op in set(_ops(units)) - self._usual_ops if not self._is_target(op)]
        # A cast is only the trace of some other op that was left.
        for op in sorted(left, key=lambda op: (op.startswith("builtin."), op)):
            for pattern in _spellings(op):
                if re.search(pattern, text, re.M) and not re.search(pattern, original.text, re.M):
                    return VariantFailure(
                        original.path, f"{op} is left", Expectation(absent=(pattern,))
                    )
        return None


def _ops(units: Sequence[IrUnit]) -> Iterator[str]:
    """The names of the ops; in LLVM IR, of the instructions and the intrinsics that are called."""
    for unit in units:
        ops = [op for place in places(unit.op) for op in place.block.ops]
        if unit.syntax == "mlir":
            yield from filter(None, (op.name for op in (unit.op, *ops)))
            continue
        for op in ops:
            intrinsic = _INTRINSIC.search(op.text) if op.name == "llvm.call" else None
            yield f"@{intrinsic[1]}" if intrinsic else op.name.removeprefix("llvm.")


def _spellings(op: str) -> Iterator[str]:
    """Regular expressions for an op in printed IR, where its dialect may be left out."""
    if op.startswith("@"):
        yield rf"call .*{re.escape(op)}\b"
    elif "." in op:
        yield rf"\b{re.escape(op)}\b"
    yield rf'(^ *|= )"?{re.escape(op.partition(".")[2] or op)}([ "(]|$)'
