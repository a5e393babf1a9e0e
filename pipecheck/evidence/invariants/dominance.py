"""`holds: defined-before-use`: every value's definition dominates its uses."""

import re

from pipecheck.evidence.invariants.names import OpNames
from pipecheck.evidence.invariants.violation import Violation, shown, violation
from pipecheck.evidence.ir import flow, llvm, mlir
from pipecheck.evidence.ir.dialects import is_function
from pipecheck.evidence.ir.operands import bound_by, llvm_values
from pipecheck.evidence.ir.structure import Block, Op, Place, Region, Unit

_LOST = re.compile(r"<<(?:UNKNOWN SSA|NULL) VALUE>>|<badref>|<null operand!>")
_GENERIC = re.compile(r"\([^()]*\)(?:\[.*\])? (?:<\{.*\}> )?\(\{")
_INCOMING = re.compile(rf"\[\s*({llvm.VALUE.pattern})\s*,\s*({llvm.VALUE.pattern})\s*\]")


def undominated(unit: Unit, graph_regions: OpNames) -> list[Violation]:
    walk = _Walk(unit, graph_regions)
    walk.regions_of(unit.op, None)
    return walk.violations


def _may_name_arguments(op: Op, place: Place) -> bool:
    """A custom form names its regions' arguments, and a declaration those of its function."""
    if op.regions:
        return not _GENERIC.match(op.text)
    in_function = any(is_function(at.owner.name) for at in place.outwards())
    return not in_function and not op.results and "@" in op.text


class _Walk:
    """Goes down each dominator tree, holding the set of values that may be used."""

    def __init__(self, unit: Unit, graph_regions: OpNames) -> None:
        self.unit = unit
        self.graph_regions = graph_regions
        self.is_llvm = unit.syntax == "llvm"
        self.names_in = (llvm if self.is_llvm else mlir).VALUE.findall
        self.usable: set[str] = set()
        self.violations: list[Violation] = []
        self.definers: dict[int, dict[str, Block]] = {}
        self.incoming: dict[int, list[tuple[str, Op, int]]] = {}
        """By the block that they come from: each phi's value, the phi, and its block."""

    def regions_of(self, owner: Op, outer: Place | None) -> None:
        bound = set() if self.is_llvm else set(self.names_in(owner.text)) - self.usable
        self.usable |= bound
        for region in owner.regions:
            self.region(owner, region, outer)
        self.usable -= bound

    def region(self, owner: Op, region: Region, outer: Place | None) -> None:
        usable = self.usable
        if self.is_llvm:
            usable.update([block.label for block in region])
            self.collect_incoming(region)
        unordered = not owner.name or self.graph_regions[owner.name]
        tree = flow.dominator_tree(flow.shape_of(region)) if len(region) > 1 else {0: []}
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
        """A phi uses each value at the end of the block that it comes from."""
        numbers = {block.label: number for number, block in enumerate(region)}
        for number, block in enumerate(region):
            for op in block.ops:
                if op.name != "llvm.phi":
                    break
                for name, label in _INCOMING.findall(op.text):
                    source = numbers.get(label, -1 if region[0].label else 0)
                    self.incoming.setdefault(source, []).append((name, op, number))

    def explain(self, op: Op, place: Place) -> None:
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

    def definer(self, name: str, place: Place) -> Block | None:
        blocks = (self.defined_in(at.region).get(name) for at in place.outwards())
        return next(filter(None, blocks), None)

    def defined_in(self, region: Region) -> dict[str, Block]:
        if id(region) not in self.definers:
            self.definers[id(region)] = {
                name: block
                for block in region
                for names in (block.arguments, *[op.results for op in block.ops])
                for name in names
            }
        return self.definers[id(region)]

    def report(self, cause: str, op: Op, place: Place) -> None:
        self.violations.append(violation(f"{shown(op, self.unit)} {cause}", op, place, self.unit))
