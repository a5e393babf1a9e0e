"""Propose rules: gather candidates, from comments first, choose among them and name them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.usage import opaque_steps
from pipecheck.checks.builtin import BUILTINS
from pipecheck.checks.builtin.stale_comment import contradicted
from pipecheck.checks.verbs import check_rule
from pipecheck.checks.violation import Violation, group
from pipecheck.model.answers import Inference, InferredRule, Outlier
from pipecheck.model.base import unused_name
from pipecheck.model.project import Project
from pipecheck.model.rule import Claim, Rule
from pipecheck.project.git import GitObjects
from pipecheck.queries.inference.corpus import Candidate, Corpus, draft_order, draft_pairing
from pipecheck.queries.inference.history import RevisionReader, commits, mined
from pipecheck.queries.inference.selection import Selection, ranked
from pipecheck.queries.inference.siblings import only_via, options, orderings, pairings
from pipecheck.queries.names import require_definitions

_MOST_SIBLINGS = 5
"""On real compilers about a third of these are worth keeping, so more would bury the rest."""

_Item = TypeVar("_Item")


class Track(Protocol):
    """Reports the progress of a loop."""

    def __call__(self, items: Sequence[_Item], doing: str, /) -> Iterable[_Item]:
        """Yields the items, and may show how far it has got."""


def infer(
    project: Project, limit: int, least: int, history: int | None, everything: bool, track: Track
) -> Inference:
    """Propose the rules with a cause, and then the sibling rules that one place breaks.

    `history` is how many commits to read. `everything` adds all else that siblings agree on.
    """
    require_definitions(project)
    corpus = Corpus(project, least)
    past, read, unreadable = _from_history(corpus, history, track) if history else ([], None, 0)
    miners = track((pairings, orderings, options), "Comparing pipelines")
    agreed = ranked(one for miner in miners for one in miner(corpus))
    selection = Selection(corpus)
    stated, from_commits = selection.among(_from_comments(corpus)), selection.among(past)
    others = selection.among(ranked(only_via(corpus)))
    broken_once = selection.among(one for one in agreed if one.exceptions == 1)
    others += broken_once if everything else broken_once[:_MOST_SIBLINGS]
    if everything:
        others += ranked(selection.among(one for one in agreed if one.exceptions != 1))
    # Commits can suggest hundreds, so they leave half of the room to what follows them.
    room = max((limit + 1) // 2, limit - len(stated) - len(others))
    chosen = [*stated, *from_commits[:room], *others][:limit]
    taken = {*BUILTINS, *(rule.id for rule in project.rules)}
    return Inference(
        rules=tuple(_inferred(one, taken) for one in chosen),
        omitted=len(stated) + len(from_commits) + len(others) - len(chosen),
        pipelines=len(project.pipelines),
        opaque=len(opaque_steps(corpus.analyses.expander)),
        commits=read,
        unreadable_commits=unreadable,
        unread=project.unread,
    )


def _from_history(corpus: Corpus, most: int, track: Track) -> tuple[list[Candidate], int, int]:
    log = commits(corpus.project, most)
    with GitObjects() as objects:
        past = RevisionReader(corpus.project, objects, set(corpus.holding))
        history = [(commit, past.changes(commit)) for commit in track(log, "Reading commits")]
    read = [(commit, changes) for commit, changes in history if changes is not None]
    return mined(corpus, read), len(read), len(history) - len(read)


def _inferred(one: Candidate, taken: set[str]) -> InferredRule:
    name = unused_name(one.rule.id, taken)
    taken.add(name)
    exceptions = tuple(
        Outlier(
            message=alike[0].message,
            location=alike[0].location,
            pipelines=tuple(dict.fromkeys(each.pipeline for each in alike if each.pipeline)),
            configuration=alike[0].configuration,
            certain=alike[0].certain,
        )
        for alike in group(one.violations)
    )
    reason = one.rule.reason or f"Inferred from {one.support} places that agree."
    return InferredRule(
        rule=one.rule.model_copy(update={"id": name, "reason": reason}),
        cause=one.cause,
        support=one.support,
        places=tuple(one.places),
        commits=one.commits,
        exceptions=exceptions,
    )


def _from_comments(corpus: Corpus) -> Iterator[Candidate]:
    expansions = [sample.expansion for sample in corpus.samples.values()]
    for claim in corpus.project.claims:
        running = [one for one in expansions if claim.subject in one.by_name]
        # A rule on a pass that no pipeline runs would be dead.
        if running and any(claim.other in one.by_name for one in expansions):
            yield from _stated(claim, running, corpus)


def _stated(claim: Claim, running: list[Expansion], corpus: Corpus) -> Iterator[Candidate]:
    """Word a claim as a rule that is broken only where the claim itself is, if one can be."""
    stale = {one.definition.name for one in running if contradicted(claim, one, corpus.analyses)}

    def violations(rule: Rule) -> list[Violation]:
        return [found for one in running for found in check_rule(rule, one, corpus.analyses)]

    # An order is best, since it asks nothing of a pipeline that lacks one of the passes.
    order = draft_order(claim.order, reason=claim.sentence)
    later = claim.side == "before"
    pairing = draft_pairing(claim.subject, claim.other, later, reason=claim.sentence)
    for rule in (order, pairing):
        found = violations(rule)
        if all(one.pipeline in stale for one in found):
            yield Candidate(rule, "comment", [claim.location], found)
            return
    # Some pipelines run a pass again. What is said of one step may not be true of those runs.
    found = violations(order)
    spared = tuple(dict.fromkeys(one.pipeline for one in found if one.pipeline not in stale))
    if not claim.steps and len(spared) < sum(claim.other in one.by_name for one in running):
        standing = [one for one in found if one.pipeline in stale]
        rule = order.model_copy(update={"except_": spared})
        yield Candidate(rule, "comment", [claim.location], standing)
