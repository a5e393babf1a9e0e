"""`count`: a pass that one place runs twice in a row, and nearly every other place once."""

from collections.abc import Iterator
from itertools import pairwise

from pipecheck.queries.inference.candidate import Candidate, draft, nearly_always
from pipecheck.queries.inference.corpus import Corpus


def repeats(corpus: Corpus) -> Iterator[Candidate]:
    """Most passes run once, and a second run after other work is mostly meant."""
    doubled = dict.fromkeys(
        one.name
        for sample in corpus.samples.values()
        for one, other in pairwise(sample.work)
        if one.name == other.name and sample.together(one, other)
    )
    for name in doubled:
        rule = draft(pass_=name, count={"max": 1})
        violations = corpus.violations(rule)
        written = {one.location for sample in corpus.holding[name] for one in sample.by_name[name]}
        again = {one.location for one in violations}
        firsts = {place.location for one in violations for place in one.related}
        places = sorted(written - again - firsts)
        if again and nearly_always(len(places), len(again), corpus.least):
            yield Candidate(rule, places, violations)
