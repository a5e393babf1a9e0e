"""`only-via`: passes that nearly everyone reaches through one small helper."""

from collections.abc import Iterator

from pipecheck.model.location import Location
from pipecheck.model.steps import walk
from pipecheck.queries.inference.candidate import Candidate, draft, nearly_always
from pipecheck.queries.inference.corpus import Corpus

_MOST_PASSES = 4
"""A helper with more work passes is a stage, whose passes may well be of use elsewhere."""


def only_via(corpus: Corpus) -> Iterator[Candidate]:
    """Each place that chose to use the helper, and not to write the pass, is one of support."""
    uses: dict[str, dict[str, set[Location]]] = {}
    for sample in corpus.samples:
        for one in sample.work:
            if one.via:
                use = one.via[-1]
                uses.setdefault(use.name, {}).setdefault(one.name, set()).add(use.location)
    for helper, by_pass in uses.items():
        steps = walk(corpus.project.definitions[helper].steps)
        if len(by_pass) > _MOST_PASSES or sum(one.kind in ("pass", "use") for one in steps) < 2:
            continue
        names = [name for name, places in by_pass.items() if _holds([name], helper, places, corpus)]
        places = set.intersection(*(by_pass[name] for name in names)) if names else set()
        if candidate := _holds(names, helper, places, corpus):
            yield candidate


def _holds(
    names: list[str], helper: str, places: set[Location], corpus: Corpus
) -> Candidate | None:
    if len(places) < corpus.least:
        return None
    rule = draft(pass_=names, only_via=helper)
    violations = corpus.violations(rule)
    strays = len({one.owner for one in violations})
    if nearly_always(len(places), strays, corpus.least):
        return Candidate(rule, sorted(places), violations)
    return None
