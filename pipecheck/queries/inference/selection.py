"""Choose the rules to propose: the best supported ones, with nothing said twice."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import networkx as nx

from pipecheck.checks.verbs import verb_of
from pipecheck.checks.violation import Violation
from pipecheck.model.location import Location
from pipecheck.model.rule import VERBS, Rule
from pipecheck.model.selector import Term, Terms
from pipecheck.queries.inference.corpus import (
    Candidate,
    Corpus,
    Decision,
    draft_options,
    draft_order,
)
from pipecheck.queries.names import Names
from pipecheck.queries.ordering import Chains, Need, constraints, overlap

_LONGEST_ORDER = 6
"""An `order` of more passes than this is too long to read as one claim."""
_WEAKEST_LINK = 0.75
"""A pair joins an `order` only if it has this share of that order's support."""

Symptom = tuple[str, Location | str]


def ranked(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Sort candidates: the best supported first, then those whose passes are closest."""
    return sorted(
        candidates,
        key=lambda one: (-one.support, one.distance, [*VERBS].index(one.rule.verb), one.chain),
    )


class Selection:
    """Chooses candidates that neither repeat nor contradict the project's rules or each other."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._names = Names(corpus.project)
        written = constraints(self._names)
        self._written = Chains(written)
        self._needs: set[tuple[str, ...]] = {
            (one.before.pattern, one.after.pattern)
            for one in written
            if isinstance(one.cause, Need)
        }
        self._order: nx.DiGraph[str] = nx.DiGraph()
        self._cycles: dict[str, set[str]] = {}
        self._decided: set[Decision] = set()
        self._paired: set[tuple[str, str]] = set()
        self._reported: set[Symptom] = set()

    def among(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        """Choose from candidates in their order, leaving out what an earlier call has covered."""
        chosen: list[Candidate] = []
        joinable: dict[str, list[Candidate]] = {}
        candidates = list(candidates)
        self._cycles = _cycles(
            [*self._order.edges, *(one.chain for one in candidates if one.chain)]
        )
        for one in candidates:
            if self._is_written(one) or self._contradicts(one):
                continue
            is_new = any(
                self._reported.isdisjoint(_symptoms(one, violation)) for violation in one.violations
            )
            if not is_new and (one.violations or self._is_implied(one)):
                continue
            self._order.add_edges_from(pairwise(one.chain))
            self._decided |= one.decisions
            self._paired.add((one.rule.verb, str(one.rule.pass_)))
            self._reported.update(
                each for violation in one.violations for each in _symptoms(one, violation)
            )
            names = one.chain or (str(one.rule.pass_),)
            alike = (earlier for name in names for earlier in joinable.get(name, ()))
            kept = next((earlier for earlier in alike if self._joined(earlier, one)), one)
            if kept is one:
                chosen.append(one)
            for name in names:
                joinable.setdefault(name, []).append(kept)
        return chosen

    def _is_written(self, one: Candidate) -> bool:
        """Do the project's rules and properties say it already?"""
        rule = one.rule
        if one.verb.stages():
            return self._chained(*one.chain)
        # A property that is required asks for the producer ahead of the pass's first run.
        if one.chain in self._needs and self._corpus.ordered_runs(rule) == "first":
            return True
        return any(self._covers(other, rule) for other in self._corpus.project.rules)

    def _covers(self, written: Rule, rule: Rule) -> bool:
        if written.verb != rule.verb:
            return False
        theirs, ours = verb_of(written), verb_of(rule)
        if not ours.options().keys() <= theirs.options().keys():
            return False
        pairs = zip(theirs.selectors, ours.selectors, strict=True)
        return all(self._overlaps(*pair) for pair in pairs)

    def _overlaps(self, written: Terms, proposed: Terms) -> bool:
        terms = self._names.terms(written)
        return any(overlap(term, other) for term in terms for other in proposed.terms)

    def _chained(self, before: str, after: str) -> bool:
        return bool(self._written.shortest([Term(before)], [Term(after)]))

    def _contradicts(self, one: Candidate) -> bool:
        if not one.chain:
            return False
        before, after = one.chain
        cycle = self._cycles[before]
        may_close = after in cycle and before in self._order and after in self._order
        closes = may_close and nx.has_path(self._order.subgraph(cycle), after, before)
        return closes or self._chained(after, before)

    def _is_implied(self, one: Candidate) -> bool:
        rule = one.rule
        # One helper used after another orders all their passes, and the closest two say it all.
        if 2 * len(self._decided & one.decisions) > len(one.decisions):
            return True
        if rule.partner and (rule.verb, str(rule.pass_)) in self._paired:
            return True
        return bool(one.chain) and (self._leads(*one.chain) or self._chained(*one.chain))

    def _leads(self, before: str, after: str) -> bool:
        """Do a few of the chosen rules put them in this order?"""
        near = {before} if before in self._order else set()
        for _ in range(_LONGEST_ORDER):
            near = {later for name in near for later in self._order.successors(name)}
            if after in near:
                return True
        return False

    def _joined(self, earlier: Candidate, one: Candidate) -> bool:
        """Extend the earlier rule to say this too, if the result has no exception."""
        if earlier.violations or one.violations or not earlier.cause == one.cause == "siblings":
            return False
        same_passes = (earlier.rule.pass_, earlier.places) == (one.rule.pass_, one.places)
        if same_passes and (known := earlier.verb.options()) and (more := one.verb.options()):
            earlier.rule = draft_options(str(one.rule.pass_), {**known, **more})
            return True
        if not (earlier.verb.stages() and one.verb.stages()):
            return False
        if one.support < _WEAKEST_LINK * earlier.support:
            return False
        chain, (before, after) = earlier.chain, one.chain
        if len(chain) == _LONGEST_ORDER or (before != chain[-1] and after != chain[0]):
            return False
        longer = draft_order((*chain, after) if before == chain[-1] else (before, *chain))
        if self._corpus.violations(longer):
            return False
        earlier.rule, earlier.places = longer, one.places
        return True


def _cycles(edges: list[tuple[str, ...]]) -> dict[str, set[str]]:
    """For each pass, those on a cycle with it. Only there can orders contradict each other."""
    graph: nx.DiGraph[str] = nx.DiGraph(edges)
    return {name: cycle for cycle in nx.strongly_connected_components(graph) for name in cycle}


def _symptoms(one: Candidate, violation: Violation) -> Iterator[Symptom]:
    """Identify the cause of a violation, since one misplaced pass breaks many rules alike."""
    if options := one.verb.options():
        yield " ".join(options), violation.location
        return
    yield violation.subject, violation.location
    swapped = one.verb.stages() or violation.other
    for name in one.chain if swapped else [str(one.rule.partner or violation.subject)]:
        yield name, violation.owner
