"""All that invariants need to know of IR: ops, blocks, regions, operands and successors.

These are plain classes with slots, because a log holds tens of millions of ops.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pipecheck.model.base import Syntax


@dataclass(slots=True, eq=False)
class Op:
    name: str
    line: int
    """Counted from 0 in the text that was read."""
    results: Sequence[str]
    text: str
    """What follows its name, without regions and comments. Operands are read from it on demand."""
    regions: tuple["Region", ...] = ()


@dataclass(slots=True, eq=False)
class Block:
    label: str
    arguments: Sequence[str] = ()
    ops: list[Op] = field(default_factory=list)
    successors: tuple[int, ...] = ()
    """Indices in its region."""


Region = list[Block]


@dataclass(slots=True, eq=False)
class Scope:
    """Where a unit stands. It is complete only once the whole text was read."""

    kind: str
    parent: "Scope | None"
    first: int
    last: int
    symbol: str = ""


@dataclass(slots=True, eq=False)
class Unit:
    """What a pass can run on, such as a function or a module, without the units inside it."""

    op: Op
    scope: Scope
    syntax: Syntax
    partial: bool = False
    """True if it holds only some blocks of its function, as LLVM's dump of a loop does."""


class Place:
    """A block, with the op that holds it and that op's own place."""

    __slots__ = ("block", "number", "outer", "owner", "region")

    def __init__(self, owner: Op, region: Region, number: int, outer: "Place | None") -> None:
        self.owner = owner
        self.region = region
        self.number = number
        self.block = region[number]
        self.outer = outer

    def outwards(self) -> Iterator["Place"]:
        place: Place | None = self
        while place:
            yield place
            place = place.outer


def places(owner: Op, outer: Place | None = None) -> list[Place]:
    """Every block inside an op, at any depth."""
    found = []
    for region in owner.regions:
        for number, block in enumerate(region):
            place = Place(owner, region, number, outer)
            found.append(place)
            for op in block.ops:
                if op.regions:
                    found += places(op, place)
    return found


class Unreadable(Exception):
    """IR that cannot be followed. `line` counts from 0 in the text that was read."""

    def __init__(self, cause: str, line: int, hint: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.hint = hint


class Unfinished(Unreadable):
    """IR that stops too soon, so that not even its text can be judged."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause, line, "is the text cut short?")
