"""One place where the IR breaks an invariant."""

from dataclasses import dataclass

from pipecheck.evidence.ir.dialects import is_function
from pipecheck.evidence.ir.mlir import symbol_of
from pipecheck.evidence.ir.structure import Op, Place, Unit


@dataclass(slots=True)
class Violation:
    cause: str
    line: int | None = None
    """Counted from 0 in the text that was judged."""
    function: str | None = None
    loop: str | None = None
    said: str | None = None
    """What a verifier printed."""

    def __str__(self) -> str:
        loop = f" ({self.loop})" if self.loop else ""
        function = f"in @{self.function}, " if self.function else ""
        return function + self.cause + loop


def violation(
    cause: str, op: Op, place: Place | None, unit: Unit, loop: str | None = None
) -> Violation:
    while place and not is_function(place.owner.name):
        place = place.outer
    function = place.owner if place else unit.op
    symbol = unit.scope.symbol if function is unit.op else symbol_of(function)
    return Violation(cause, op.line, symbol or None, loop)


def shown(op: Op, unit: Unit) -> str:
    """An op's name as its IR spells it."""
    return op.name.removeprefix("llvm.") if unit.syntax == "llvm" else op.name
