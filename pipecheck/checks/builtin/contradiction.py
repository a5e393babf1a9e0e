"""`contradiction`: rules that no pipeline running their passes can keep together.

Each pass has two nodes, its first and its last run. Rules put one node strictly before another,
and a first run is never after the last, so any cycle is impossible.
"""

from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import islice, pairwise, product

from pipecheck.analysis import Analyses
from pipecheck.analysis.space import Space
from pipecheck.checks.verbs import verb_of
from pipecheck.checks.verbs.base import Precedence
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import all_of
from pipecheck.model.finding import Related

ID = "contradiction"
TRIES = 200
"""Cycles tried in one component of the graph, in search of one whose `when`s can all hold."""

_RunOfPass = tuple[str, str]
Edges = dict[tuple[_RunOfPass, _RunOfPass], list[Precedence]]


def check(analyses: Analyses) -> Iterator[Violation]:
    matcher, rules = analyses.matcher, analyses.project.active_rules
    links = [one for rule in rules for one in verb_of(rule).precedences(matcher) if one.binding]
    if not _has_cycle(_edges(links)):
        return
    # Rules clash only where they judge the same definition.
    judging: dict[str, list[str]] = {}
    for rule in rules:
        for definition in matcher.scope(rule):
            judging.setdefault(definition.name, []).append(rule.id)
    found: dict[tuple[str, ...], list[list[Precedence]]] = {}
    for name, ids in judging.items():
        if (key := tuple(ids)) not in found:
            found[key] = list(_cycles(_edges(link for link in links if link.rule.id in key)))
        for cycle in found[key]:
            yield _violation(cycle, name)


def _edges(links: Iterable[Precedence]) -> Edges:
    edges: Edges = {}
    for link in links:
        tail = (link.before, "first" if link.runs == "first" else "last")
        head = (link.after, "last" if link.runs == "last" else "first")
        edges.setdefault((tail, head), []).append(link)
        for name in (link.before, link.after):
            edges.setdefault(((name, "first"), (name, "last")), [])
    return edges


def _has_cycle(edges: Edges) -> bool:
    sorter: TopologicalSorter[_RunOfPass] = TopologicalSorter()
    for tail, head in edges:
        sorter.add(head, tail)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False


def _cycles(edges: Edges) -> Iterator[list[Precedence]]:
    """One short cycle from each strongly connected component."""
    import networkx as nx

    graph: nx.DiGraph[_RunOfPass] = nx.DiGraph(list(edges))
    for component in sorted(map(sorted, nx.strongly_connected_components(graph))):
        members = set(component)
        inside: nx.DiGraph[_RunOfPass] = nx.DiGraph(
            [edge for edge in graph.edges(component) if edge[1] in members]
        )
        closed = (
            [tail, *nx.shortest_path(inside, head, tail)]
            for tail, head in islice(inside.edges, TRIES)
        )
        for path in sorted(closed, key=len):
            choices = product(*filter(None, (edges[edge] for edge in pairwise(path))))
            if cycle := next(filter(_can_hold_together, islice(choices, TRIES)), None):
                yield list(cycle)
                break


def _can_hold_together(cycle: tuple[Precedence, ...]) -> bool:
    return Space().where(all_of(link.rule.when for link in cycle if link.rule.when)) is not False


def _violation(cycle: list[Precedence], pipeline: str) -> Violation:
    rules = list({link.rule.id: link.rule for link in cycle}.values())
    latest = max(rules, key=lambda rule: (not rule.pack, rule.location))
    ids = sorted(rule.id for rule in rules)
    who = (
        f"rules {', '.join(ids)} contradict each other"
        if ids[1:]
        else f"rule {ids[0]} cannot be kept"
    )
    return Violation(
        ID,
        f"{who}: {' before '.join([*(link.before for link in cycle), cycle[0].before])}",
        latest.location,
        pipeline=pipeline,
        subject=" ".join(ids),
        related=tuple(
            Related(label=f"{c.rule.id} puts {c.before} before {c.after}", location=c.rule.location)
            for c in cycle
        ),
    )
