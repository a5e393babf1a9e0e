"""Cycles and dominators of a region's blocks. Most passes keep a CFG's shape, so it is cached."""

from functools import lru_cache
from typing import TYPE_CHECKING

from pipecheck.evidence.ir.structure import Region

if TYPE_CHECKING:
    from networkx import DiGraph

Shape = tuple[tuple[int, ...], ...]


def shape_of(region: Region) -> Shape:
    return tuple([block.successors for block in region])


@lru_cache(maxsize=4)
def _graph(shape: Shape) -> "DiGraph[int]":
    from networkx import DiGraph

    graph: DiGraph[int] = DiGraph()
    graph.add_node(0)
    edges = [(block, to) for block, targets in enumerate(shape) for to in targets]
    # With its last predecessors first, a block that many others branch to takes linear time.
    graph.add_edges_from(reversed(edges))
    return graph


@lru_cache(maxsize=256)
def cyclic_blocks(shape: Shape) -> frozenset[int]:
    """The blocks that can reach themselves, whether or not their loop has a single header."""
    if all(to > block for block, targets in enumerate(shape) for to in targets):
        return frozenset()
    from networkx import strongly_connected_components

    components = strongly_connected_components(_graph(shape))
    return frozenset(
        block
        for blocks in components
        for block in blocks
        if len(blocks) > 1 or block in shape[block]
    )


@lru_cache(maxsize=256)
def cycle_through(shape: Shape, block: int) -> list[int]:
    """A shortest way from a cyclic block back to itself."""
    from networkx import bidirectional_shortest_path

    graph, back = _graph(shape).copy(), -1
    graph.add_edges_from([(source, back) for source in _graph(shape).predecessors(block)])
    return [*bidirectional_shortest_path(graph, block, back)[:-1], block]


@lru_cache(maxsize=256)
def dominator_tree(shape: Shape) -> dict[int, list[int]]:
    """The blocks that each reachable block immediately dominates."""
    from networkx import immediate_dominators

    dominators = immediate_dominators(_graph(shape), 0)
    tree: dict[int, list[int]] = {block: [] for block in (0, *dominators)}
    for block, dominator in dominators.items():
        if block:
            tree[dominator].append(block)
    return tree
