"""Which ops there are after each pass of an MLIR pipeline, and whether the last IR is lowered.

One run shows them all, with `print-ir` put after each pass. A tool that lacks that pass runs each
prefix instead.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pipecheck.evidence.compiler import Compiler
from pipecheck.evidence.ir.structure import MODULE
from pipecheck.evidence.plan import Order, ToolPass, printed
from pipecheck.evidence.process import ToolRun
from pipecheck.model.ops import matches, placed, translatable
from pipecheck.readers.ir_ops import read_ops

Ops = frozenset[str]
"""Forms, as `model.ops` names them."""
PassKey = tuple[str, tuple[str, ...]]

_PRINT = ToolPass("print-ir", (), "print-ir{label=pipecheck}", ())
_DUMP = re.compile(r"^// -----// IR Dump pipecheck //.*\n((?s:.*?)^\}).*\n", re.MULTILINE)
_SHORT_CONSTANTS = ("--mlir-elide-elementsattrs-if-larger=16",)


def in_target(target: Sequence[str]) -> Callable[[str], bool]:
    """Tells the ops that may be left. With no globs, those that `mlir-translate` takes."""
    if not target:
        return translatable
    return lambda op: matches(placed(op)[1], (MODULE, *target))


def ops_in(text: str) -> Ops:
    """The ops in the module that a tool printed. A terminator goes with its parent."""
    ops = (op for op in read_ops(text) if op.form or op.results)
    return frozenset(
        f"{op.place}/{op.form or op.name}".lstrip("/")
        for op in ops
        if op.parent or op.name != MODULE
    )


def key_of(one: ToolPass) -> PassKey:
    """All that the tool sees of a pass."""
    return one.text, tuple(level.op for level in one.levels)


@dataclass(frozen=True, slots=True)
class Stages:
    """The ops at each point of one run."""

    order: Order
    ops: tuple[Ops, ...]
    """Of the input, and after each pass that ran to its end."""
    failure: ToolRun | None = None
    """The run in which the next pass failed, or was refused."""


class OpObserver:
    """Runs pipelines on one input, and remembers the ops after each prefix."""

    def __init__(self, compiler: Compiler, path: str) -> None:
        self.compiler, self.path = compiler, path
        self._known: dict[tuple[PassKey, ...], Ops] = {}
        start = compiler.run(printed([_PRINT]), path, _SHORT_CONSTANTS)
        self._can_print = start.ok and bool(_DUMP.search(start.whole_stderr()))
        start = start if self._can_print else compiler.require_readable(path)
        self._known[()] = self._ops(start)

    def _ops(self, outcome: ToolRun) -> Ops:
        return ops_in(self.compiler.printed_ir(outcome, f"for {self.path}")[0])

    def stages(self, order: Order) -> Stages:
        keys = tuple(map(key_of, order))
        ops: list[Ops] = []
        while len(ops) <= len(order) and keys[: len(ops)] in self._known:
            ops.append(self._known[keys[: len(ops)]])
        failure = None
        if len(ops) <= len(order):
            for found in (self._printed if self._can_print else self._prefixes)(order, len(ops)):
                if isinstance(found, ToolRun):
                    failure = found
                    break
                self._known[keys[: len(ops)]] = found
                ops.append(found)
        return Stages(order, tuple(ops), failure)

    def _prefixes(self, order: Order, first: int) -> Iterator[Ops | ToolRun]:
        for end in range(first, len(order) + 1):
            outcome = self.compiler.run(printed(order[:end]), self.path)
            yield self._ops(outcome) if outcome.ok else outcome

    def _printed(self, order: Order, first: int) -> Iterator[Ops | ToolRun]:
        watched = [*order[: first - 1], *(x for one in order[first - 1 :] for x in (one, _PRINT))]
        outcome = self.compiler.run(printed(watched), self.path, _SHORT_CONSTANTS)
        errors, end, last = outcome.whole_stderr(), 0, ("", Ops())
        count = 0
        for count, dump in enumerate(_DUMP.finditer(errors), 1):  # noqa: B007
            last = last if dump[1] == last[0] else (dump[1], ops_in(dump[1]))
            end = dump.end()
            yield last[1]
        if not outcome.ok and count and not outcome.stopped:
            yield ToolRun(outcome.command, outcome.status, outcome.output, errors[end:][:10_000])
        elif not outcome.ok:
            # The tool may have refused some later pass before it ran any, or printed too much.
            yield from self._prefixes(order, first + count)
