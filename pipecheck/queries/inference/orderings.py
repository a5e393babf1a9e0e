"""`order`: two passes that nearly always come in one order where both run."""

from collections.abc import Iterator
from statistics import mean

from pipecheck.queries.inference.candidate import Candidate, draft, nearly_always
from pipecheck.queries.inference.corpus import Corpus, Decision, decision, independent

_NEAR = 8
"""Passes further apart are ordered through those in between."""


def orderings(corpus: Corpus) -> Iterator[Candidate]:
    for (before, after), gaps in _close_pairs(corpus).items():
        if len(gaps) < corpus.least:
            continue
        kept = independent(agreements(corpus, before, after))
        if len(kept) < corpus.least:
            continue
        rule = draft(order=(before, after))
        violations = corpus.violations(rule)
        faults = independent(
            decision(one.sites[0], one.other or one.sites[0]) for one in violations if one.sites
        )
        if nearly_always(len(kept), len(faults), corpus.least):
            yield Candidate(rule, [own for own, _ in kept], violations, mean(gaps.values()))


def _close_pairs(corpus: Corpus) -> dict[tuple[str, str], dict[Decision, int]]:
    gaps: dict[tuple[str, str], dict[Decision, int]] = {}
    for sample in corpus.samples:
        for number, one in enumerate(sample.work, 1):
            for gap, other in enumerate(sample.work[number : number + _NEAR]):
                if other.name != one.name:
                    gaps.setdefault((one.name, other.name), {}).setdefault(
                        decision(one, other), gap
                    )
    return gaps


def agreements(corpus: Corpus, before: str, after: str) -> Iterator[Decision]:
    """One for each pipeline that runs both, and is done with one before it starts the other."""
    for sample in corpus.holding.get(before, ()):
        if after in sample.by_name:
            last, first = sample.by_name[before][-1], sample.by_name[after][0]
            if last.index < first.index and sample.together(last, first):
                yield decision(last, first)
