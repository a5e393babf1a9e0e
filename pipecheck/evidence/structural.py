"""The invariants that speak of ops: where an op stands, and whether its operands dominate it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from pipecheck.evidence.ir import llvm, mlir
from pipecheck.evidence.ir.mlir import VALUE, symbol_of
from pipecheck.evidence.ir.structure import (
    BasicBlock,
    IrOp,
    IrUnit,
    Place,
    Region,
    cfg_of,
    cycle_through,
    cyclic_blocks,
    dominator_tree,
    is_function,
    places,
)
from pipecheck.evidence.ir.values import bound_by, llvm_values, operands, second_operand
from pipecheck.model.base import Syntax
from pipecheck.model.witness import Invariant
from pipecheck.readers.dialects import GRAPH_REGIONS

Found = Sequence[tuple[IrOp, Place]]

_CYCLE_BLOCKS_SHOWN = 12


class OpNames(dict[str, bool]):
    """Maps an op's name to whether a pattern matches it. LLVM's `alloca` is also `llvm.alloca`."""

    def __init__(self, patterns: Iterable[str], syntax: Syntax) -> None:
        self.patterns = tuple(patterns)
        self.syntax = syntax

    def __missing__(self, name: str) -> bool:
        spellings = (name, name.removeprefix("llvm.")) if self.syntax == "llvm" else (name,)
        matches = any(fnmatchcase(one, pattern) for one in spellings for pattern in self.patterns)
        self[name] = matches = matches and bool(name)
        return matches


@dataclass(slots=True)
class InvariantViolation:
    """One place where the IR breaks an invariant."""

    cause: str
    line: int | None = None
    """Counted from 0 in the text that was judged."""
    function: str | None = None
    loop: str | None = None
    output: str | None = None
    """What the tool or a verifier printed."""

    def __str__(self) -> str:
        loop = f" ({self.loop})" if self.loop else ""
        function = f"in @{self.function}, " if self.function else ""
        return function + self.cause + loop


def violation_at(
    cause: str, op: IrOp, place: Place | None, unit: IrUnit, loop: str | None = None
) -> InvariantViolation:
    while place and not is_function(place.owner.name):
        place = place.outer
    function = place.owner if place else unit.op
    symbol = unit.scope.symbol if function is unit.op else symbol_of(function)
    return InvariantViolation(cause, op.line, symbol or None, loop)


def _spelt(op: IrOp, unit: IrUnit) -> str:
    """An op's name as its IR spells it."""
    return op.name.removeprefix("llvm.") if unit.syntax == "llvm" else op.name


class StructureChecker:
    """Checks a unit against these invariants, with one pass over its ops for them all."""

    def __init__(
        self, invariants: Sequence[Invariant], loops: Sequence[str], syntax: Syntax
    ) -> None:
        self._loops = OpNames(loops, syntax)
        self._dominance = [
            (one.id, OpNames((*GRAPH_REGIONS, *one.graph_regions), syntax))
            for one in invariants
            if one.holds
        ]
        self._placements = [
            (one, OpNames(one.op, syntax), OpNames(one.beside or (), syntax))
            for one in invariants
            if one.op
        ]
        named = [name for one in invariants for name in (*one.op, *(one.beside or ()))]
        self._named = OpNames(named, syntax)
        self._inside = {one.id: OpNames(one.inside, syntax) for one in invariants if one.inside}

    @property
    def seen(self) -> Collection[str]:
        """The name of every op so far."""
        return self._named.keys()

    def violations(self, unit: IrUnit) -> dict[str, list[InvariantViolation]]:
        """The unit's violations, by invariant and in the order of the text."""
        named, blocks = self._named, places(unit.op)
        ops = [(op, at) for at in blocks for op in at.block.ops if named[op.name]]
        found: dict[str, Iterable[InvariantViolation]] = {}
        if any(at.block.ops for at in blocks):
            found = {name: undominated(unit, graphs) for name, graphs in self._dominance}
        if ops or named[unit.op.name]:
            ops.sort(key=lambda one: one[0].line)
            for invariant, subjects, writers in self._placements:
                found[invariant.id] = self._misplaced(invariant, subjects, writers, unit, ops)
        return {
            name: in_order
            for name, violations in found.items()
            if violations and (in_order := sorted(violations, key=lambda one: one.line or 0))
        }

    def _misplaced(
        self,
        invariant: Invariant,
        subjects: OpNames,
        writers: OpNames,
        unit: IrUnit,
        ops: Found,
    ) -> Iterable[InvariantViolation]:
        found = [one for one in ops if subjects[one[0].name]]
        if (around := self._inside.get(invariant.id)) is not None:
            found = [one for one in found if any(around[name] for name in _around(one[1], unit))]
            if not found:
                return ()
        if invariant.gone_after and (found or subjects[unit.op.name]):
            return _present(unit, found, subjects, str(invariant.gone_after))
        if not found:
            return ()
        if invariant.beside:
            writes = [one for one in ops if writers[one[0].name]]
            return _apart_from_writes(unit, found, writes)
        if invariant.only_in:
            return _outside_entry(unit, found)
        return _in_loops(unit, found, self._loops)


def _around(place: Place, unit: IrUnit) -> Iterator[str]:
    yield from (at.owner.name for at in place.outwards())
    scope = unit.scope.parent
    while scope:
        yield scope.kind
        scope = scope.parent


def _present(
    unit: IrUnit, found: Found, names: OpNames, after: str
) -> Iterator[InvariantViolation]:
    itself = [(unit.op, None)] if names[unit.op.name] and unit.syntax == "mlir" else []
    for op, place in (*itself, *found):
        yield violation_at(
            f"{_spelt(op, unit)} is present, though {after} has run", op, place, unit
        )


def _outside_entry(unit: IrUnit, found: Found) -> Iterator[InvariantViolation]:
    for op, place in found:
        in_function = is_function(place.owner.name) or place.outer is None
        if in_function and place.number == 0:
            continue
        where = f"in block {_label(place.region, place.number)}"
        where = where if in_function else f"inside {place.owner.name}"
        yield violation_at(
            f"{_spelt(op, unit)} is {where}, not in the entry block", op, place, unit
        )


def _in_loops(unit: IrUnit, found: Found, loops: OpNames) -> Iterator[InvariantViolation]:
    cyclic: dict[tuple[int, bool], frozenset[int]] = {}
    described = False
    for op, place in found:
        for at in place.outwards():
            key = (id(at.region), at.number > 0)
            if key not in cyclic:
                # Nothing branches to an entry block in valid IR, and most such ops stand there.
                reached = at.number or any(0 in block.successors for block in at.region)
                cyclic[key] = cyclic_blocks(cfg_of(at.region)) if reached else frozenset()
            if at.number in cyclic[key]:
                # Only a unit's first violation is shown, and each search takes linear time.
                loop = f"through {_label(at.region, at.number)}" if described else _cycle(at)
                described = True
                yield violation_at(f"{_spelt(op, unit)} is on a CFG cycle", op, place, unit, loop)
                break
            if loops[at.owner.name]:
                loop = f"{at.owner.name}{at.owner.text.partition(' {')[0]}".strip()
                yield violation_at(f"{_spelt(op, unit)} is inside a loop", op, place, unit, loop)
                break
            if is_function(at.owner.name):
                break


def _cycle(place: Place) -> str:
    blocks = cycle_through(cfg_of(place.region), place.number)
    labels = [_label(place.region, number) for number in blocks]
    if len(labels) > _CYCLE_BLOCKS_SHOWN:
        labels[_CYCLE_BLOCKS_SHOWN - 2 : -2] = ["…"]
    return " -> ".join(labels)


def _label(region: Region, number: int) -> str:
    return region[number].label or f"#{number}"


def _apart_from_writes(unit: IrUnit, found: Found, writes: Found) -> Iterator[InvariantViolation]:
    """Ops with an operand that is written to somewhere, but not earlier in their own block."""
    definitions = _DefiningRegions()
    first_write: dict[str, dict[int, dict[int, IrOp]]] = {}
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
                writer = _spelt(next(iter(by_block.values())), unit)
                cause = f"uses {name}, but no {writer} to it comes earlier in its block"
                yield violation_at(f"{_spelt(op, unit)} {cause}", op, place, unit)
                break


class _DefiningRegions:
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


_LOST = re.compile(r"<<(?:UNKNOWN SSA|NULL) VALUE>>|<badref>|<null operand!>")
_GENERIC = re.compile(r"\([^()]*\)(?:\[.*\])? (?:<\{.*\}> )?\(\{")
_INCOMING = re.compile(rf"\[\s*({llvm.VALUE.pattern})\s*,\s*({llvm.VALUE.pattern})\s*\]")


def undominated(unit: IrUnit, graph_regions: OpNames) -> list[InvariantViolation]:
    """Find the uses that their definitions do not dominate, for `holds: defined-before-use`."""
    walk = _DominanceWalk(unit, graph_regions)
    walk.regions_of(unit.op, None)
    return walk.violations


def _may_name_arguments(op: IrOp, place: Place) -> bool:
    """May its text introduce values? Custom forms and declarations name their arguments."""
    if op.regions:
        return not _GENERIC.match(op.text)
    in_function = any(is_function(at.owner.name) for at in place.outwards())
    return not in_function and not op.results and "@" in op.text


class _DominanceWalk:
    """Goes down each dominator tree, holding the set of values that may be used."""

    def __init__(self, unit: IrUnit, graph_regions: OpNames) -> None:
        self.unit = unit
        self.graph_regions = graph_regions
        self.is_llvm = unit.syntax == "llvm"
        self.names_in = (llvm if self.is_llvm else mlir).VALUE.findall
        self.usable: set[str] = set()
        self.violations: list[InvariantViolation] = []
        self.definers: dict[int, dict[str, BasicBlock]] = {}
        self.incoming: dict[int, list[tuple[str, IrOp, int]]] = {}
        """By the block that they come from: each phi's value, the phi, and its block."""

    def regions_of(self, owner: IrOp, outer: Place | None) -> None:
        bound = set() if self.is_llvm else set(self.names_in(owner.text)) - self.usable
        self.usable |= bound
        for region in owner.regions:
            self.region(owner, region, outer)
        self.usable -= bound

    def region(self, owner: IrOp, region: Region, outer: Place | None) -> None:
        usable = self.usable
        if self.is_llvm:
            usable.update([block.label for block in region])
            self.collect_incoming(region)
        unordered = not owner.name or self.graph_regions[owner.name]
        tree = dominator_tree(cfg_of(region)) if len(region) > 1 else {0: []}
        pending: list[int | list[str]] = [0]
        if unordered:
            self.admit_all(region, pending)
        while pending:
            item = pending.pop()
            if isinstance(item, list):
                usable.difference_update(item)
            else:
                pending.append(self.block(Place(owner, region, item, outer)))
                pending += tree[item]
        if len(tree) < len(region) and not self.unit.partial:
            # Verifiers ask of unreachable blocks only that their values exist.
            self.admit_all(region, pending)
            for number in sorted(set(range(len(region))) - tree.keys()):
                self.block(Place(owner, region, number, outer))
            usable.difference_update(*[item for item in pending if isinstance(item, list)])

    def admit_all(self, region: Region, pending: list[int | list[str]]) -> None:
        names = [name for name in self.defined_in(region) if name not in self.usable]
        self.usable.update(names)
        pending.insert(0, names)

    def block(self, place: Place) -> list[str]:
        """Check a block's uses, and return the names that it made usable."""
        usable, names_in, block = self.usable, self.names_in, place.block
        added = [name for name in block.arguments if name not in usable] if block.arguments else []
        usable.update(added)
        for op in block.ops:
            text = op.text
            if not usable.issuperset(names_in(text)):
                self.explain(op, place)
            if "<" in text and (lost := _LOST.search(text)):
                self.report(f"uses a value that no longer exists ({lost[0]})", op, place)
            if op.regions:
                self.regions_of(op, place)
            for name in op.results:
                if name not in usable:
                    usable.add(name)
                    added.append(name)
        for name, phi, number in self.incoming.get(place.number, ()):
            if name not in usable and not self.unit.partial:
                cause = f"takes {name} from {block.label or 'the entry'}, where it is not defined"
                self.report(cause, phi, Place(place.owner, place.region, number, None))
        return added

    def collect_incoming(self, region: Region) -> None:
        """Note each phi's values as uses at the end of the blocks that they come from."""
        numbers = {block.label: number for number, block in enumerate(region)}
        for number, block in enumerate(region):
            for op in block.ops:
                if op.name != "llvm.phi":
                    break
                for name, label in _INCOMING.findall(op.text):
                    source = numbers.get(label, -1 if region[0].label else 0)
                    self.incoming.setdefault(source, []).append((name, op, number))

    def explain(self, op: IrOp, place: Place) -> None:
        """Report the first operand of this op that is really out of reach."""
        if self.is_llvm and op.name == "llvm.phi":
            return
        bound = set(bound_by(op)) if op.regions else ()
        names = (name for name in self.names_in(op.text) if name not in self.usable)
        suspects = dict.fromkeys(name for name in names if name not in bound)
        for name in llvm_values(op, suspects) if self.is_llvm else suspects:
            definer = self.definer(name, place)
            if self.unit.partial and definer is not place.block:
                continue
            if definer is None:
                if not self.is_llvm and _may_name_arguments(op, place):
                    continue
                cause = f"uses {name}, which is not defined here"
            elif any(definer is at.block for at in place.outwards()):
                cause = f"uses {name} before its definition"
            else:
                cause = f"uses {name}, but some path here avoids its definition in {definer.label}"
            self.report(cause, op, place)
            return

    def definer(self, name: str, place: Place) -> BasicBlock | None:
        blocks = (self.defined_in(at.region).get(name) for at in place.outwards())
        return next(filter(None, blocks), None)

    def defined_in(self, region: Region) -> dict[str, BasicBlock]:
        if id(region) not in self.definers:
            self.definers[id(region)] = {
                name: block
                for block in region
                for names in (block.arguments, *[op.results for op in block.ops])
                for name in names
            }
        return self.definers[id(region)]

    def report(self, cause: str, op: IrOp, place: Place) -> None:
        self.violations.append(
            violation_at(f"{_spelt(op, self.unit)} {cause}", op, place, self.unit)
        )
