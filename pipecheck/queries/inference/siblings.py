"""Find rules that nearly all places keep: `only-via`, pairings, `order` and `options`."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from operator import attrgetter
from statistics import fmean

from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import defaults_of
from pipecheck.checks.violation import Violation
from pipecheck.model.definition import Definition
from pipecheck.model.location import Location
from pipecheck.model.steps import walk
from pipecheck.model.value import meaning
from pipecheck.queries.inference.corpus import (
    Candidate,
    Corpus,
    Decision,
    draft,
    draft_options,
    draft_order,
    draft_pairing,
    independent,
    nearly_always,
)

_MOST_PASSES = 4
"""A helper with more work passes is a stage, whose passes may well be of use elsewhere."""


def only_via(corpus: Corpus) -> Iterator[Candidate]:
    """Find passes that are nearly always reached through one small helper."""
    ways: dict[str, dict[str, set[Location]]] = {}
    for helper, by_pass in _uses(corpus).items():
        steps = walk(corpus.project.definitions[helper].steps)
        if len(by_pass) <= _MOST_PASSES and sum(one.kind in ("pass", "use") for one in steps) > 1:
            for name, places in by_pass.items():
                if len(places) >= corpus.least:
                    ways.setdefault(name, {})[helper] = places
    alike: dict[tuple[tuple[str, ...], frozenset[Location]], list[str]] = {}
    for name, helpers in ways.items():
        way = tuple(helpers), frozenset().union(*helpers.values())
        if _holds([name], *way, corpus):
            alike.setdefault(way, []).append(name)
    return filter(None, (_holds(names, *way, corpus) for way, names in alike.items()))


def _uses(corpus: Corpus) -> dict[str, dict[str, set[Location]]]:
    """For each helper and each work pass written in it, the uses that run that pass."""
    uses: dict[str, dict[str, set[Location]]] = {}
    wrappers = {name for name, one in corpus.project.definitions.items() if _is_wrapper(one)}
    for sample in corpus.samples.values():
        for one in sample.work:
            if (
                one.via
                and not one.via[-1].is_run_by_a_pass
                and one.via[-1].context.owner.name not in wrappers
            ):
                use = one.via[-1]
                uses.setdefault(use.name, {}).setdefault(one.name, set()).add(use.location)
    return uses


def _is_wrapper(definition: Definition) -> bool:
    """Does it only register or forward to a helper? Its use of that is then no evidence."""
    return sum(step.kind in ("pass", "use") for step in walk(definition.steps)) == 1


def _holds(
    names: list[str], helpers: tuple[str, ...], places: frozenset[Location], corpus: Corpus
) -> Candidate | None:
    reason = "The helper runs it with what belongs to it, and a copy would miss later fixes."
    name = f"use-{helpers[0].rpartition(':')[2]}"
    rule = draft(name, pass_=names, only_via=helpers, reason=reason)
    violations = corpus.violations(rule)
    strays = len({one.owner for one in violations})
    # A pass that is written in several helpers and elsewhere too has no one way to run it.
    if not (strays and helpers[1:]) and nearly_always(len(places), strays, corpus.least):
        return Candidate(rule, "helper", sorted(places), violations)
    return None


_PARTNER_GAP = 3
"""Most passes come somewhere before the last one; only a close partner suggests a cause."""
_PARTNER_SEARCH = 12
"""How far to look for those, past the passes of other branches."""

ClosePair = tuple[Occurrence, Occurrence, int]
"""A subject, its partner, and how many work passes lie between them."""


def pairings(corpus: Corpus) -> Iterator[Candidate]:
    """Find passes that nearly always have a certain partner close behind or ahead."""
    written = {
        name: len({corpus.number[one] for sample in samples for one in sample.by_name[name]})
        for name, samples in corpus.holding.items()
    }
    for later in (True, False):
        for (subject, partner), pairs in _partners(corpus, later).items():
            # The partner must be close to most of the steps that run the subject.
            usual = 2 * len({corpus.number[a] for a, _, _ in pairs}) > written[subject]
            if not usual or len(decisions := _decisions(corpus, pairs)) < corpus.least:
                continue
            rule, violations = corpus.sparing_stages(draft_pairing(subject, partner, later))
            broken = {site for violation in violations for site in violation.sites}
            kept = [pair for pair in pairs if pair[0] not in broken]
            if broken:
                decisions = _decisions(corpus, kept)
            places = corpus.places(decisions)
            if nearly_always(len(places), _count(corpus, violations, kept), corpus.least):
                distance = fmean(gap for _, _, gap in kept)
                in_order = {(a, b) if later else (b, a) for a, b in decisions}
                yield Candidate(rule, "siblings", places, violations, distance, in_order)


def _decisions(corpus: Corpus, pairs: list[ClosePair]) -> list[Decision]:
    return independent(corpus.decision(one, other) for one, other, _ in pairs)


def _partners(corpus: Corpus, later: bool) -> dict[tuple[str, str], list[ClosePair]]:
    found: dict[tuple[str, str], list[ClosePair]] = {}
    for sample in corpus.samples.values():
        work = sample.work if later else sample.work[::-1]
        for number, one in enumerate(work, 1):
            met: set[str] = set()
            for other in work[number : number + _PARTNER_SEARCH]:
                if len(met) == _PARTNER_GAP or other.name == one.name:
                    break
                if other.name not in met and sample.together(one, other):
                    found.setdefault((one.name, other.name), []).append((one, other, len(met)))
                    met.add(other.name)
    return found


def _count(corpus: Corpus, violations: list[Violation], kept: list[ClosePair]) -> int:
    """Count the exceptions: each is the innermost step that no correct run goes through."""
    if not violations:
        return 0
    number = corpus.number
    sound = {number[step] for one, _, _ in kept for step in (one, *one.via)}
    ways = ((site, *reversed(site.via)) for one in violations for site in one.sites)
    return len({number[next((s for s in way if number[s] not in sound), way[-1])] for way in ways})


_ORDER_GAP = 4
"""Passes further apart are ordered by their stages, or through the passes in between."""
_ORDER_SEARCH = 8
"""How many later runs of a pass to try, past those of other branches."""
_INDEX = attrgetter("index")


def orderings(corpus: Corpus) -> Iterator[Candidate]:
    """Find two passes that are mostly close together, and nearly always in one order."""
    for (before, after), gaps in _close_pairs(corpus).items():
        close = len(independent(gaps))
        if close < corpus.least or 2 * close <= len(kept := agreements(corpus, before, after, [])):
            continue
        rule = draft_order((before, after))
        violations = corpus.violations(rule)
        if any(_is_rerun(corpus, violation, before, after) for violation in violations):
            continue
        if violations:
            kept = agreements(corpus, before, after, violations)
        kept = [one for one in kept if one in gaps]
        exceptions = independent(
            corpus.decision(one.sites[0], one.other or one.sites[0]) for one in violations
        )
        if nearly_always(len(kept), len(exceptions), corpus.least):
            yield Candidate(
                rule, "siblings", corpus.places(kept), violations, fmean(gaps.values()), set(kept)
            )


def _is_rerun(corpus: Corpus, violation: Violation, before: str, after: str) -> bool:
    """Does the run also have the usual order? Then it repeats a pass, and swaps nothing."""
    sample, late, early = (
        corpus.samples[violation.pipeline or ""],
        violation.sites[0],
        violation.other,
    )
    if early is None or early.index > late.index:
        return True  # in the next trip of a fixpoint
    again = [one for one in sample.by_name[before] if one.index < early.index]
    again += [one for one in sample.by_name[after] if one.index > late.index]
    return any(sample.together(one, late) and sample.together(one, early) for one in again)


def _close_pairs(corpus: Corpus) -> dict[tuple[str, str], dict[Decision, int]]:
    gaps: dict[tuple[str, str], dict[Decision, int]] = {}
    runs = Counter(one.name for sample in corpus.samples.values() for one in sample.work)
    for sample in corpus.samples.values():
        # A pass too rare for a rule cannot order its neighbours, so it does not part them.
        work = [one for one in sample.work if runs[one.name] >= corpus.least]
        for number, one in enumerate(work, 1):
            for gap, other in enumerate(work[number : number + _ORDER_GAP]):
                if other.name != one.name and sample.together(one, other):
                    pair = gaps.setdefault((one.name, other.name), {})
                    pair.setdefault(corpus.decision(one, other), gap)
    return gaps


def agreements(
    corpus: Corpus, before: str, after: str, violations: list[Violation]
) -> list[Decision]:
    """List the independent places that put one pass before the other and break nothing."""
    broken = {site for one in violations for site in (*one.sites, one.other)}
    found: list[Decision] = []
    for sample in corpus.holding.get(before, ()):
        later = sample.by_name.get(after, [])
        for one in sample.by_name[before] if later else ():
            start = bisect_right(later, one.index, key=_INDEX)
            for other in later[start : start + _ORDER_SEARCH]:
                if sample.together(one, other):
                    if one not in broken and other not in broken:
                        found.append(corpus.decision(one, other))
                    break
    return independent(found)


def options(corpus: Corpus) -> Iterator[Candidate]:
    """Find options that a pass is nearly always given with one value."""
    given: dict[tuple[str, str, str], dict[Location, str]] = {}
    for sample in corpus.samples.values():
        for one in sample.work:
            for key, value in one.options.items():
                default = defaults_of(one, corpus.project.registry).get(key)
                if isinstance(value, str) and (not default or meaning(default) != meaning(value)):
                    given.setdefault((one.name, key, meaning(value)), {})[one.location] = value
    for (name, key, _), values in given.items():
        if len(values) >= corpus.least:
            rule = draft_options(name, {key: next(iter(values.values()))})
            violations = corpus.violations(rule)
            broken = {one.location for one in violations}
            places = sorted(values.keys() - broken)
            if nearly_always(len(places), len(broken), corpus.least):
                yield Candidate(rule, "siblings", places, violations)
