"""Invariants on where an op stands: `never-in`, `only-in`, `beside` and `gone-after`."""

from collections.abc import Iterator, Sequence

from pipecheck.evidence.invariants.names import OpNames
from pipecheck.evidence.invariants.violation import Violation, shown, violation
from pipecheck.evidence.ir import flow
from pipecheck.evidence.ir.dialects import is_function
from pipecheck.evidence.ir.mlir import VALUE
from pipecheck.evidence.ir.operands import bound_by, operands, second_operand
from pipecheck.evidence.ir.structure import Op, Place, Region, Unit

Found = Sequence[tuple[Op, Place]]

_CYCLE_BLOCKS_SHOWN = 12


def present(unit: Unit, found: Found, names: OpNames, after: str) -> Iterator[Violation]:
    itself = [(unit.op, None)] if names[unit.op.name] and unit.syntax == "mlir" else []
    for op, place in (*itself, *found):
        yield violation(f"{shown(op, unit)} is present, though {after} has run", op, place, unit)


def outside_entry(unit: Unit, found: Found) -> Iterator[Violation]:
    for op, place in found:
        in_function = is_function(place.owner.name) or place.outer is None
        if in_function and place.number == 0:
            continue
        where = f"in block {_label(place.region, place.number)}"
        where = where if in_function else f"inside {place.owner.name}"
        yield violation(f"{shown(op, unit)} is {where}, not in the entry block", op, place, unit)


def in_loops(unit: Unit, found: Found, loops: OpNames) -> Iterator[Violation]:
    cyclic: dict[tuple[int, bool], frozenset[int]] = {}
    described = False
    for op, place in found:
        for at in place.outwards():
            key = (id(at.region), at.number > 0)
            if key not in cyclic:
                # Nothing branches to an entry block in valid IR, and most such ops stand there.
                reached = at.number or any(0 in block.successors for block in at.region)
                cyclic[key] = (
                    flow.cyclic_blocks(flow.shape_of(at.region)) if reached else frozenset()
                )
            if at.number in cyclic[key]:
                # Only a unit's first violation is shown, and each search takes linear time.
                loop = f"through {_label(at.region, at.number)}" if described else _cycle(at)
                described = True
                yield violation(f"{shown(op, unit)} is on a CFG cycle", op, place, unit, loop)
                break
            if loops[at.owner.name]:
                loop = f"{at.owner.name}{at.owner.text.partition(' {')[0]}".strip()
                yield violation(f"{shown(op, unit)} is inside a loop", op, place, unit, loop)
                break
            if is_function(at.owner.name):
                break


def _cycle(place: Place) -> str:
    blocks = flow.cycle_through(flow.shape_of(place.region), place.number)
    labels = [_label(place.region, number) for number in blocks]
    if len(labels) > _CYCLE_BLOCKS_SHOWN:
        labels[_CYCLE_BLOCKS_SHOWN - 2 : -2] = ["…"]
    return " -> ".join(labels)


def _label(region: Region, number: int) -> str:
    return region[number].label or f"#{number}"


def apart_from_writes(unit: Unit, found: Found, writes: Found) -> Iterator[Violation]:
    """Ops with an operand that is written to somewhere, but not earlier in their own block."""
    definitions = _Definitions()
    first_write: dict[str, dict[int, dict[int, Op]]] = {}
    for write, place in writes:
        if target := second_operand(write, unit.syntax):
            by_block = first_write.setdefault(target, {}).setdefault(
                definitions.of(target, place), {}
            )
            by_block.setdefault(id(place.block), write)
    for op, place in found if first_write else ():
        for name in operands(op, unit.syntax):
            if name not in first_write:
                continue
            by_block = first_write[name].get(definitions.of(name, place), {})
            near = by_block.get(id(place.block))
            if by_block and (near is None or near.line >= op.line):
                writer = shown(next(iter(by_block.values())), unit)
                cause = f"uses {name}, but no {writer} to it comes earlier in its block"
                yield violation(f"{shown(op, unit)} {cause}", op, place, unit)
                break


class _Definitions:
    """Tells apart values of one name: sibling regions number theirs alike."""

    def __init__(self) -> None:
        self._names: dict[int, set[str]] = {}

    def of(self, value: str, place: Place) -> int:
        """An identity of the region that defines the value."""
        if place.outer is None:
            return id(place.region)
        name = value.partition("#")[0]
        around = list(place.outwards())
        for at in around:
            if name in self._defined_in(at):
                return id(at.region)
        # Custom forms bind names in ways of their own, such as `%outer as %inner`.
        naming = (at for at in reversed(around) if name in VALUE.findall(at.owner.text))
        return id(next(naming, around[-1]).region)

    def _defined_in(self, at: Place) -> set[str]:
        if id(at.region) not in self._names:
            names = set(bound_by(at.owner))
            for block in at.region:
                names.update(block.arguments, *[op.results for op in block.ops])
            self._names[id(at.region)] = names
        return self._names[id(at.region)]
