"""The ordering constraints, or who uses which helper, as nodes and edges."""

from collections.abc import Iterable, Iterator
from itertools import product

import networkx as nx

from pipecheck.analysis.usage import Usage
from pipecheck.model.answers import Graph, GraphEdge, GraphNode
from pipecheck.model.base import grouped
from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Term, selector
from pipecheck.queries.names import Names, named_definition, own_definitions, require_definitions
from pipecheck.queries.ordering import Constraint, constraints, overlap


def helper_graph(project: Project, focus: list[str]) -> Graph:
    require_definitions(project)
    usage = Usage(project)
    own = dict.fromkeys(one.name for one in own_definitions(project))
    edges = [
        GraphEdge(source=user, target=used)
        for used in own
        for user in usage.direct_users(used)
        if user in own
    ]
    centres = [named_definition(project, name).name for name in focus]
    edges = _around(edges, centres)
    nodes = (
        GraphNode(name=name, kind=project.definitions[name].kind or "pipeline")
        for name in _ends(edges, centres)
    )
    return Graph(of="helpers", nodes=tuple(nodes), edges=tuple(edges), unread=project.unread)


def order_graph(project: Project, focus: list[str]) -> Graph:
    if not project.rules and not project.registry:
        require_definitions(project)
    names = Names(project)
    merged: dict[tuple[str, str], GraphEdge] = {}
    for one in _worth_drawing(constraints(names), names):
        pair = (str(one.before), str(one.after))
        label = one.cause.id if isinstance(one.cause, Rule) else one.cause.property
        known = merged.get(pair) or GraphEdge(source=pair[0], target=pair[1], binding=False)
        labels = tuple(dict.fromkeys((*known.labels, label)))
        update = {"labels": labels, "binding": known.binding or one.binding}
        merged[pair] = known.model_copy(update=update)
    edges = _reduced(list(merged.values()))
    centres = [node for name in focus for node in _nodes_named(name, _ends(edges), names)]
    edges = _around(edges, centres)
    nodes = (GraphNode(name=name, kind="pass") for name in _ends(edges))
    return Graph(of="order", nodes=tuple(nodes), edges=tuple(edges), unread=project.unread)


def _worth_drawing(found: list[Constraint], names: Names) -> Iterator[Constraint]:
    """Keep the constraints between passes that run. A user's rule is always drawn in part."""
    runs = {
        term: not names.in_use or bool(names.running(term))
        for term in {term for one in found for term in (one.before, one.after)}
    }
    # Cleanup runs everywhere: as one node it would tie unrelated rules together.
    kept = (c for c in found if c.chains or not any(map(names.is_cleanup, (c.before, c.after))))
    for group in grouped(kept, lambda one: id(one.cause)).values():
        cause = group[0].cause
        live = [one for one in group if runs[one.before] and runs[one.after]]
        own = isinstance(cause, Rule) and not cause.pack
        if group[0].stages:
            yield from group if own else _bridged(group[0], names, runs)
        else:
            yield from live or (group if own else ())


def _bridged(one: Constraint, names: Names, runs: dict[Term, bool]) -> Iterator[Constraint]:
    """Link the stages of a rule that run, across those that do not."""
    earlier: list[Term] = []
    for entry in one.stages:
        terms = dict.fromkeys(names.terms(entry))
        if later := [term for term in terms if runs.get(term)]:
            yield from (Constraint(*pair, one.cause, True) for pair in product(earlier, later))
            earlier = later


def _reduced(edges: list[GraphEdge]) -> list[GraphEdge]:
    """Drop each edge that a path of edges at least as binding implies. Cycles stay whole."""
    firm = _needed([edge for edge in edges if edge.binding])
    loose = _needed(edges)
    return [one for one in edges if (one.source, one.target) in (firm if one.binding else loose)]


def _digraph(edges: list[GraphEdge]) -> "nx.DiGraph[str]":
    return nx.DiGraph([(edge.source, edge.target) for edge in edges])


def _needed(edges: list[GraphEdge]) -> set[tuple[str, str]]:
    graph = _digraph(edges)
    condensed = nx.condensation(graph)
    kept = nx.transitive_reduction(condensed)
    part = condensed.graph["mapping"]
    return {(a, b) for a, b in graph.edges if part[a] == part[b] or kept.has_edge(part[a], part[b])}


def _around(edges: list[GraphEdge], centres: list[str]) -> list[GraphEdge]:
    """The edges on the ways to and from these nodes; all if there are none."""
    if not centres:
        return edges
    graph = _digraph(edges)
    graph.add_nodes_from(centres)
    above = set(centres).union(*(nx.ancestors(graph, centre) for centre in centres))
    below = set(centres).union(*(nx.descendants(graph, centre) for centre in centres))
    return [edge for edge in edges if edge.target in above or edge.source in below]


def _ends(edges: list[GraphEdge], more: Iterable[str] = ()) -> list[str]:
    ends = (name for edge in edges for name in (edge.source, edge.target))
    return list(dict.fromkeys((*ends, *more)))


def _nodes_named(text: str, nodes: list[str], names: Names) -> list[str]:
    wanted = names.terms(names.checked(text))
    found = [
        node for node in nodes if any(overlap(selector(node).terms[0], term) for term in wanted)
    ]
    if not found:
        raise refusal(f"no rule or property orders `{text}`", hint=did_you_mean(text, nodes))
    return found
