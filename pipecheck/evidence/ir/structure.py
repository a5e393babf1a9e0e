"""The structure of IR that invariants need: ops, blocks, regions, and their cycles and dominators.

These are plain classes with slots, because a log holds tens of millions of ops.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING

from pipecheck.model.base import Syntax
from pipecheck.readers.dialects import FUNCTION_ENDINGS

if TYPE_CHECKING:
    from networkx import DiGraph

MODULE = "builtin.module"


LLVM_TERMINATORS = frozenset(
    (
        *("ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "unreachable"),
        *("catchswitch", "catchret", "cleanupret"),
    )
)
LLVM_INSTRUCTIONS = LLVM_TERMINATORS.union(
    ("fneg", "add", "fadd", "sub", "fsub", "mul", "fmul", "udiv", "sdiv", "fdiv"),
    ("urem", "srem", "frem", "shl", "lshr", "ashr", "and", "or", "xor"),
    ("extractelement", "insertelement", "shufflevector", "extractvalue", "insertvalue"),
    ("alloca", "load", "store", "fence", "cmpxchg", "atomicrmw", "getelementptr"),
    ("trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp"),
    ("ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast"),
    ("icmp", "fcmp", "phi", "select", "freeze", "call", "va_arg"),
    ("landingpad", "catchpad", "cleanuppad"),
)


def is_function(name: str) -> bool:
    return name.endswith(FUNCTION_ENDINGS)


@dataclass(slots=True, eq=False)
class IrOp:
    """An MLIR op, or an LLVM instruction or function."""

    name: str
    line: int
    """Counted from 0 in the text that was read."""
    results: Sequence[str]
    text: str
    """What follows its name, without regions and comments. Operands are read from it on demand."""
    regions: tuple["Region", ...] = ()


@dataclass(slots=True, eq=False)
class BasicBlock:
    """Ops that run one after another."""

    label: str
    arguments: Sequence[str] = ()
    ops: list[IrOp] = field(default_factory=list)
    successors: tuple[int, ...] = ()
    """Indices in its region."""


Region = list[BasicBlock]


@dataclass(slots=True, eq=False)
class UnitScope:
    """Where a unit stands. It is complete only once the whole text was read."""

    kind: str
    parent: "UnitScope | None"
    first: int
    last: int
    symbol: str = ""


@dataclass(slots=True, eq=False)
class IrUnit:
    """What a pass can run on, such as a function or a module, without the units inside it."""

    op: IrOp
    scope: UnitScope
    syntax: Syntax
    partial: bool = False
    """True if it holds only some blocks of its function, as LLVM's dump of a loop does."""


class Place:
    """A block, with the op that holds it and that op's own place."""

    __slots__ = ("block", "number", "outer", "owner", "region")

    def __init__(self, owner: IrOp, region: Region, number: int, outer: "Place | None") -> None:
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


def places(owner: IrOp, outer: Place | None = None) -> list[Place]:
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


class UnreadableIr(Exception):
    """IR that cannot be followed. `line` counts from 0 in the text that was read."""

    def __init__(self, cause: str, line: int, hint: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.line = line
        self.hint = hint


class TruncatedIr(UnreadableIr):
    """IR that stops too soon, so that not even its text can be judged."""

    def __init__(self, cause: str, line: int) -> None:
        super().__init__(cause, line, "is the text cut short?")


Cfg = tuple[tuple[int, ...], ...]
"""Each block's successors. Most passes leave these alone, so results are cached by them."""


def cfg_of(region: Region) -> Cfg:
    return tuple([block.successors for block in region])


@lru_cache(maxsize=4)
def _graph(cfg: Cfg) -> "DiGraph[int]":
    from networkx import DiGraph

    graph: DiGraph[int] = DiGraph()
    graph.add_node(0)
    edges = [(block, to) for block, targets in enumerate(cfg) for to in targets]
    # With its last predecessors first, a block that many others branch to takes linear time.
    graph.add_edges_from(reversed(edges))
    return graph


@lru_cache(maxsize=256)
def cyclic_blocks(cfg: Cfg) -> frozenset[int]:
    """The blocks that can reach themselves, whether or not their loop has a single header."""
    if all(to > block for block, targets in enumerate(cfg) for to in targets):
        return frozenset()
    from networkx import strongly_connected_components

    components = strongly_connected_components(_graph(cfg))
    return frozenset(
        block for blocks in components for block in blocks if len(blocks) > 1 or block in cfg[block]
    )


@lru_cache(maxsize=256)
def cycle_through(cfg: Cfg, block: int) -> list[int]:
    """A shortest way from a cyclic block back to itself."""
    from networkx import bidirectional_shortest_path

    graph, back = _graph(cfg).copy(), -1
    graph.add_edges_from([(source, back) for source in _graph(cfg).predecessors(block)])
    return [*bidirectional_shortest_path(graph, block, back)[:-1], block]


@lru_cache(maxsize=256)
def dominator_tree(cfg: Cfg) -> dict[int, list[int]]:
    """The blocks that each reachable block immediately dominates."""
    from networkx import immediate_dominators

    dominators = immediate_dominators(_graph(cfg), 0)
    tree: dict[int, list[int]] = {block: [] for block in (0, *dominators)}
    for block, dominator in dominators.items():
        if block:
            tree[dominator].append(block)
    return tree
