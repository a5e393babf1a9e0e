"""`followed-by` and `preceded-by`: a partner that one place has under a flag, and others always."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from pipecheck.analysis.occurrence import Occurrence
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule
from pipecheck.queries.inference.candidate import Candidate, draft, nearly_always
from pipecheck.queries.inference.corpus import Corpus, Sample
from pipecheck.queries.inference.orderings import agreements

_LOOKED_AT = 12
"""How many work passes away the subject may be."""

Judged = tuple[Rule, list[Violation]]


def dropped(corpus: Corpus) -> Iterator[Candidate]:
    """The subject may be far off, and whole pipelines may lack the partner."""
    judged = cache(partial(_judged, corpus))
    for name, samples in corpus.holding.items():
        runs = [(sample, one) for sample in samples for one in sample.by_name[name]]
        optional = {one.location: (sample, one) for sample, one in runs if _is_optional(one)}
        fixed = {one.location for _, one in runs} - optional.keys()
        if nearly_always(len(fixed), len(optional), corpus.least):
            for sample, partner in optional.values():
                if found := list(_pairings(corpus, sample, partner, judged)):
                    yield max(found, key=lambda one: (one.support, -one.distance))


def _is_optional(one: Occurrence) -> bool:
    """Is it under a condition of the definition in which it is written?"""
    return len(one.guard.tests) > (len(one.via[-1].guard.tests) if one.via else 0)


def _judged(corpus: Corpus, subject: str, verb: str, partner: str) -> Judged:
    without = (one for one in corpus.holding[subject] if partner not in one.by_name)
    spared = tuple(one.expansion.definition.name for one in without)
    rule = draft(pass_=subject, except_=spared, **{verb: partner})
    return rule, corpus.violations(rule)


def _pairings(
    corpus: Corpus, sample: Sample, partner: Occurrence, judged: Callable[[str, str, str], Judged]
) -> Iterator[Candidate]:
    """Those that nearly always hold, and that this partner breaks by being optional."""
    at = sample.work.index(partner)
    for number in range(max(at - _LOOKED_AT, 0), min(at + _LOOKED_AT + 1, len(sample.work))):
        one = sample.work[number]
        outside = one.name != partner.name and not one.guard.within(partner.guard)
        if not outside or not sample.together(one, partner):
            continue
        verb = "followed_by" if number < at else "preceded_by"
        rule, violations = judged(one.name, verb, partner.name)
        if {site.location for fault in violations for site in fault.sites} == {one.location}:
            chain = (one.name, partner.name) if number < at else (partner.name, one.name)
            kept = agreements(corpus, *chain, violations)
            if nearly_always(len(kept), 1, corpus.least):
                yield Candidate(rule, corpus.places(kept), violations, abs(number - at), set(kept))
