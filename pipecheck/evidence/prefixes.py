"""The IR after each pass of a pipeline, from running the tool once a pass.

A short pipeline runs each of its prefixes. A long one is cut into a few stretches, in which each
pass is fed the output of the one before. That is unsound where passes share state or analyses, so
a stretch is trusted only if it ends with the IR that the real prefix gives.
"""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from pipecheck.evidence.compiler import Compiler
from pipecheck.evidence.ir.values import symbols_in, without_numbering
from pipecheck.evidence.logs import Snapshot, failed_pass
from pipecheck.evidence.plan import Plan, ToolPass
from pipecheck.evidence.process import ToolRun
from pipecheck.evidence.texts import first_lines
from pipecheck.model.base import Syntax
from pipecheck.model.evidence import Breakage

SHORT = 12
"""Up to this many passes, running every prefix is cheap enough, though its cost is quadratic."""
_FEWEST_STRETCHES = 3


class Prefixes:
    """Runs the tool for each pass of one pipeline, on one input."""

    def __init__(self, plan: Plan, compiler: Compiler, path: str) -> None:
        self.plan, self.compiler, self.path = plan, compiler, path
        self._progress = compiler.runner.progress
        self._done = count(1)
        self._real: dict[int, ToolRun] = {}

    def snapshots(self) -> Iterator[Snapshot | Breakage]:
        self._real[0] = self.compiler.require_readable(self.path)
        whole = self.plan.printed(self.plan.passes)
        self.compiler.require_accepted(whole, self.plan.expansion.definition.location)
        for position, outcome in enumerate(self._outcomes()):
            name = self.plan.passes[position - 1].name if position else None
            if not outcome.ok:
                output = first_lines(outcome.stderr)
                yield failed_pass(position, name, f"{self.compiler.name} {outcome}", output)
                return
            when = f"after pass {position}, {name}" if name else "for the input"
            text, syntax = self.compiler.printed_ir(outcome, when)
            yield Snapshot(position, name, outcome.output, text, syntax)

    def command(self, position: int) -> tuple[str, ...]:
        return self.compiler.command(self.plan.printed(self.plan.passes[:position]), self.path)

    def _prefix(self, position: int) -> ToolRun:
        if position not in self._real:
            pipeline = self.plan.printed(self.plan.passes[:position])
            self._real[position] = self.compiler.run(pipeline, self.path)
        return self._real[position]

    def _outcomes(self) -> Iterator[ToolRun]:
        each, length = self.compiler.runner.each, len(self.plan.passes)
        yield self._prefix(0)
        if length <= SHORT:
            for outcome in each(self._prefix, range(1, length + 1)):
                self._progress(next(self._done), length)
                yield outcome
            return
        wanted = max(_FEWEST_STRETCHES, self.compiler.runner.jobs)
        cuts = [at for at in range(1, length) if can_cut(self.plan.passes, at, self.plan.syntax)]
        chosen = {cuts[len(cuts) * part // wanted] for part in range(1, wanted) if cuts}
        ends = sorted({0, *chosen, length})
        for end, outcome in zip(ends, each(self._prefix, ends), strict=True):
            if not outcome.ok:
                ends = ends[: ends.index(end) + 1]
                break
        stretches = list(pairwise(ends))
        for (start, end), chained in zip(stretches, each(self._chain, stretches), strict=True):
            if chained is None:
                yield from each(self._prefix, range(start + 1, end + 1))
            else:
                yield from chained

    def _chain(self, stretch: tuple[int, int]) -> list[ToolRun] | None:
        """The outcomes up to the stretch's end or first failure; None if they cannot be trusted."""
        start, end = stretch
        outcomes, cut = [self._prefix(start)], start
        for position in range(start + 1, end + 1):
            if position - 1 > start and can_cut(self.plan.passes, position - 1, self.plan.syntax):
                cut = position - 1
            pipeline = self.plan.printed(self.plan.passes[cut:position])
            outcome = self.compiler.run(pipeline, outcomes[cut - start].output.path)
            self._progress(next(self._done), len(self.plan.passes))
            if not outcome.ok:
                sound = self._agrees(outcomes[-1], position - 1) and not self._prefix(position).ok
                return [*outcomes[1:], self._prefix(position)] if sound else None
            outcomes.append(outcome)
        return outcomes[1:] if self._agrees(outcomes[-1], end) else None

    def _agrees(self, chained: ToolRun, position: int) -> bool:
        return same_ir(chained, self._prefix(position), self.plan.syntax)


def can_cut(order: Sequence[ToolPass], at: int, syntax: Syntax) -> bool:
    """Can the passes before `at` run apart from the rest? LLVM interleaves those of a loop nest."""
    shared = set(order[at - 1].levels) & set(order[at].levels)
    return syntax == "mlir" or all(level.op in ("module", "function") for level in shared)


def same_ir(chained: ToolRun, real: ToolRun, syntax: Syntax) -> bool:
    ours, theirs = chained.output.read(), real.output.read()
    if real.ok and ours != theirs and syntax == "llvm":
        # LLVM keeps names unique with a counter, which printing the IR loses.
        symbols = symbols_in(theirs)
        ours, theirs = (
            "".join(without_numbering(text.split("\ndefine "), text, "llvm", symbols))
            for text in (ours, theirs)
        )
    return real.ok and ours == theirs
