"""The constraints that put one pass before another, from rules and properties, and their chains."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pipecheck.analysis.matching import glob
from pipecheck.checks.verbs import verb_of
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo
from pipecheck.model.rule import Claim, Rule
from pipecheck.model.selector import Term, Terms, selector
from pipecheck.model.value import meaning
from pipecheck.queries.names import Names


class Need(NamedTuple):
    """A property that `entry` requires, and that the other pass produces or invalidates."""

    property: str
    entry: PassInfo
    produced: bool


class Constraint(NamedTuple):
    """One pass must come before another, because of a rule or a property."""

    before: Term
    after: Term
    cause: Rule | Need
    binding: bool
    chains: bool = True
    """False if it holds only for some runs, so that no other order follows from it."""

    @property
    def stages(self) -> tuple[Terms, ...]:
        """All that its rule puts in one sequence; none if the rule orders just a pair."""
        return verb_of(self.cause).stages() if isinstance(self.cause, Rule) else ()


def constraints(names: Names) -> list[Constraint]:
    """Every constraint that the project's rules and properties give."""
    project = names.project
    found = [one for rule in project.active_rules for one in of_rule(rule, names)]
    found += _of_properties(list(project.registry))
    return [one for one in found if one.before != one.after]


def comments_on(project: Project, befores: Sequence[Term], afters: Sequence[Term]) -> list[Claim]:
    """The authors' sentences that put one of `befores` before one of `afters`."""
    return [
        claim
        for claim in project.claims
        if all(
            any(overlap(Term(name), term) for term in terms)
            for name, terms in zip(claim.order, (befores, afters), strict=True)
        )
    ]


def overlap(first: Term, second: Term) -> bool:
    """Can one pass be both? Two globs count only if they are the same."""
    options = {key: meaning(value) for key, value in first.options}
    if any(options.get(key, meaning(value)) != meaning(value) for key, value in second.options):
        return False
    if first.is_glob == second.is_glob:
        return first.pattern == second.pattern
    wide, name = (first, second) if first.is_glob else (second, first)
    return bool(glob(wide.pattern)(name.pattern))


def of_rule(rule: Rule, names: Names) -> Iterator[Constraint]:
    def term(text: str) -> Term:
        return names.canonical(selector(text).terms[0])

    pairs = (
        (term(one.before), term(one.after), one.binding, one.runs != "some")
        for one in verb_of(rule).precedences(names.matcher)
    )
    for before, after, binding, chains in dict.fromkeys(pairs):
        yield Constraint(before, after, rule, binding, chains)


def _of_properties(entries: list[PassInfo]) -> Iterator[Constraint]:
    producers: dict[tuple[str, str], list[str]] = {}
    invalidators: dict[tuple[str, str], list[str]] = {}
    for entry in entries:
        for name in entry.produces:
            producers.setdefault((entry.syntax, name), []).append(entry.name)
        for name in entry.invalidates:
            if name not in entry.produces:
                invalidators.setdefault((entry.syntax, name), []).append(entry.name)
    for entry in entries:
        for name in entry.requires:
            makers = [one for one in producers.get((entry.syntax, name), ()) if one != entry.name]
            for maker in makers:
                need = Need(name, entry, produced=True)
                yield Constraint(Term(maker), Term(entry.name), need, len(makers) == 1)
            for invalidator in invalidators.get((entry.syntax, name), ()):
                need = Need(name, entry, produced=False)
                yield Constraint(Term(entry.name), Term(invalidator), need, not makers)


_Vertex = tuple[str, Term | None]
_START: _Vertex = ("start", None)
_LOOSE_COST = 3
"""A constraint that can be met in another way explains less than two that cannot."""


class Chains:
    """Finds paths of constraints, each going on from a pass that fits both ends of a link."""

    def __init__(self, constraints: Iterable[Constraint]) -> None:
        import networkx as nx  # slow to import, and `explain` needs no chains

        self._graph: nx.DiGraph[_Vertex] = nx.DiGraph()
        self._starts: dict[str, list[Term]] = {}
        self._ends: list[Term] = []
        self._lone: list[Constraint] = []
        for one in sorted(constraints, key=lambda one: not one.binding):
            if not one.chains:
                self._lone.append(one)
                continue
            start, end = ("before", one.before), ("after", one.after)
            if start not in self._graph:
                key = "*" if one.before.is_glob else one.before.pattern
                self._starts.setdefault(key, []).append(one.before)
            if end not in self._graph:
                self._ends.append(one.after)
            if not self._graph.has_edge(start, end):
                cost = 1 if one.binding else _LOOSE_COST
                self._graph.add_edge(start, end, weight=cost, constraint=one)
        for term in self._ends:
            for other in self._starting(term):
                self._graph.add_edge(("after", term), ("before", other), weight=0)

    def shortest(self, befores: Sequence[Term], afters: Sequence[Term]) -> list[Constraint]:
        """Find the shortest chain from one of `befores` to one of `afters`; empty if none."""
        direct = (
            [one]
            for one in self._lone
            if any(overlap(one.before, term) for term in befores)
            and any(overlap(one.after, term) for term in afters)
        )
        return self._path(befores, afters) or next(direct, [])

    def _path(self, befores: Sequence[Term], afters: Sequence[Term]) -> list[Constraint]:
        import networkx as nx

        starts = [("before", start) for term in befores for start in self._starting(term)]
        if not starts:
            return []
        self._graph.add_edges_from(((_START, start) for start in starts), weight=0)
        earlier, costs = nx.dijkstra_predecessor_and_distance(self._graph, _START)
        self._graph.remove_node(_START)
        ends = [("after", end) for end in self._ends if any(overlap(end, one) for one in afters)]
        reached: list[_Vertex] = [end for end in ends if end in costs]
        if not reached:
            return []
        path = [min(reached, key=costs.__getitem__)]
        while earlier[path[-1]][0] != _START:
            path.append(earlier[path[-1]][0])
        edges = (self._graph.edges[pair] for pair in pairwise(reversed(path)))
        return [edge["constraint"] for edge in edges if "constraint" in edge]

    def _starting(self, term: Term) -> list[Term]:
        keys = self._starts if term.is_glob else (term.pattern, "*")
        return [one for key in keys for one in self._starts.get(key, ()) if overlap(term, one)]
