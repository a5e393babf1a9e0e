"""`inlined-helper` and `near-helper`: steps that spell out what a helper already does."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from heapq import merge
from itertools import groupby
from typing import NamedTuple

from pipecheck.analysis import Analyses
from pipecheck.analysis.change import Change
from pipecheck.analysis.copies import (
    CLEANUP_EDITS,
    ENOUGH_TO_DIFFER,
    Match,
    Search,
    TokenizedHelper,
    TokenizedStep,
    Tokens,
    distance,
    work,
)
from pipecheck.checks.reuse import bindings_for, can_use, is_foreign, use_of
from pipecheck.checks.violation import Violation
from pipecheck.model.definition import OUT_OF_REACH, Definition
from pipecheck.model.edit import Proposal, Replace
from pipecheck.model.finding import Related
from pipecheck.model.location import Location
from pipecheck.model.steps import Step, Use, blocks, walk

ENOUGH_OUT_OF_REACH = 3
"""A copy of fewer work passes is not worth sharing a helper for."""
DISTANT_HELPERS = 20
"""Of many equal helpers in other files, only this many are tried. It keeps the check linear."""


class Copy(NamedTuple):
    """Consecutive steps that are a helper but for a few edits."""

    owner: Definition
    steps: tuple[Step, ...]
    tokens: Tokens
    helper: Definition
    use: Use
    """What would take the place of the steps."""
    use_tokens: Tokens
    work_edits: int
    cleanup_edits: int
    in_reach: bool

    @property
    def fixable(self) -> bool:
        return self.in_reach and not self.work_edits

    @property
    def location(self) -> Location:
        return self.steps[0].location.through(self.steps[-1].location)

    @property
    def rank(self) -> tuple[int, bool, int, int, int]:
        """A sort key that puts the largest helper first, and then the closest copy."""
        shared = len(work(self.use_tokens)) - self.work_edits
        edits = (self.work_edits, self.cleanup_edits)
        return (-shared, not self.fixable, *edits, -len(self.use_tokens))


class _Alike:
    """The helpers whose tokens are equal but for what their guards test, in order of location."""

    def __init__(self) -> None:
        self._by_file: dict[str, list[TokenizedHelper]] = {}
        self._by_privacy: dict[bool, list[TokenizedHelper]] = {False: [], True: []}

    def add(self, target: TokenizedHelper) -> None:
        helper = target.definition
        self._by_file.setdefault(helper.location.file, []).append(target)
        self._by_privacy[bool(helper.calling and helper.calling.private)].append(target)

    def near(self, owner: Definition) -> Iterable[TokenizedHelper]:
        """The helpers in the owner's file, and the first few of the others."""
        distant = (targets[:DISTANT_HELPERS] for targets in self._by_privacy.values())
        own = self._by_file.get(owner.location.file, ())
        return merge(own, *distant, key=lambda target: target.definition.location)


class Copies:
    """Chooses among each definition's matches with helpers, and reports them."""

    def __init__(self, analyses: Analyses) -> None:
        self._analyses = analyses
        self._tokenizer = analyses.tokenizer
        self._alike: defaultdict[Tokens, _Alike] = defaultdict(_Alike)
        for target in sorted(self._tokenizer.targets, key=lambda one: one.definition.location):
            self._alike[self._tokenizer.without_tests(target.tokens)].add(target)
        self._search = Search(self._alike)

    def violations(self, owners: list[Definition]) -> Iterator[Violation]:
        own = (one for one in owners if not one.location.is_in_pack)
        copies = [copy for owner in own for copy in self._best(owner)]
        # Of two helpers that copy each other, the closer copy is reported, or else the later one.
        kept: dict[frozenset[str], str] = {}
        for copy in sorted(copies, key=lambda copy: copy.rank[1:4], reverse=True):
            kept[frozenset((copy.owner.name, copy.helper.name))] = copy.owner.name
        for copy in copies:
            if kept[frozenset((copy.owner.name, copy.helper.name))] == copy.owner.name:
                yield from self._report(copy)

    def _best(self, owner: Definition) -> list[Copy]:
        """The definition's copies, no two of which overlap."""
        chosen: list[Copy] = []
        for copy in sorted(self._copies(owner), key=lambda c: (c.rank, c.helper.location)):
            at = copy.location
            place = bisect(chosen, at, key=lambda other: other.location)
            if not any(_overlap(at, c.location) for c in chosen[max(place - 1, 0) : place + 1]):
                chosen.insert(place, copy)
        return chosen

    def _copies(self, owner: Definition) -> Iterator[Copy]:
        inner = (block for step in walk(owner.steps) for block in blocks(step))
        for block in (owner.steps, *inner):
            if all(step.kind != "pass" for step in walk(block)):
                continue
            for usable, group in groupby(self._tokenizer.pieces(block, owner), _is_usable):
                pieces = list(group) if usable else []
                blind = [
                    one._replace(tokens=self._tokenizer.without_tests(one.tokens)) for one in pieces
                ]
                for match in self._search.matches(blind):
                    yield from self._of_match(owner, pieces[match.start : match.stop], match)

    def _of_match(
        self, owner: Definition, pieces: list[TokenizedStep], match: Match
    ) -> Iterator[Copy]:
        """A copy for each helper that the match fits, up to one that no later helper can beat."""
        for target in self._alike[match.helper].near(owner):
            if not is_foreign(owner, target.definition, self._analyses):
                continue
            if copy := self._judged(owner, pieces, target):
                yield copy
                is_closest = (copy.work_edits, copy.cleanup_edits) == match[-2:]
                if is_closest and (copy.in_reach or copy.work_edits):
                    return

    def _judged(
        self, owner: Definition, pieces: list[TokenizedStep], target: TokenizedHelper
    ) -> Copy | None:
        tokenizer, helper = self._tokenizer, target.definition
        ours, theirs = tuple(token for piece in pieces for token in piece.tokens), target.tokens
        if any(one.location == pieces[0].step.location for one in walk(helper.steps)):
            return None  # They are the helper's own steps, which a list or a callback carried here.
        if helper.calling and helper.calling.starts_a_tool:
            return None
        use = use_of(helper)
        if tokenizer.without_tests(theirs) != theirs:
            shapes = [[*map(tokenizer.shape, tokens)] for tokens in (theirs, ours)]
            if bindings := bindings_for(helper, shapes[0], owner, shapes[1]):
                use = use.model_copy(update={"bindings": bindings})
                theirs = tokenizer.of_use(use, owner)
        size, direct = len(target.work), sum(piece.direct for piece in pieces)
        work_edits = distance(work(ours), work(theirs), 1)
        cleanup_edits = distance(ours, theirs, work_edits + CLEANUP_EDITS) - work_edits
        in_reach = can_use(owner, pieces[0].step, helper, use.bindings)
        if cleanup_edits > CLEANUP_EDITS or work_edits > 1:
            is_reported = False
        elif work_edits:
            is_reported = size >= ENOUGH_TO_DIFFER and direct > 1
        elif in_reach:
            is_declared = helper.language == "yaml" and len(theirs) >= 2
            is_reported = size >= 2 or (is_declared and not cleanup_edits)
        else:
            is_reported = size >= ENOUGH_OUT_OF_REACH
        steps = tuple(piece.step for piece in pieces)
        copy = Copy(owner, steps, ours, helper, use, theirs, work_edits, cleanup_edits, in_reach)
        return copy if is_reported else None

    def _report(self, copy: Copy) -> Iterator[Violation]:
        owner, helper, usage = copy.owner, copy.helper, self._analyses.usage
        exact = not (copy.work_edits or copy.cleanup_edits)
        pipelines = usage.judged_in(owner.name)
        others = len(set(usage.pipelines(helper.name)) - set(pipelines))
        verb = "pipelines use" if others > 1 else "pipeline uses"
        users = f", which {others} other {verb}" if others else ""
        called = helper.name if helper.bare_name == owner.bare_name else helper.bare_name
        notes = []
        if not exact:
            before, after = (
                [*map(self._tokenizer.shape, t)] for t in (copy.tokens, copy.use_tokens)
            )
            notes.append(f"beside these steps, the helper {Change.between(before, after)}")
        if not copy.in_reach:
            notes.append(OUT_OF_REACH)
        proposal = Proposal(
            f"use {helper.bare_name}", ((owner.name, Replace(copy.steps, copy.use)),)
        )
        for pipeline in pipelines:
            yield Violation(
                "inlined-helper" if exact else "near-helper",
                f"{owner.bare_name} spells out {'' if exact else 'most of '}helper {called}",
                copy.location,
                pipeline=pipeline,
                owner=owner.name,
                subject=helper.bare_name,
                ceiling="error" if copy.fixable else "note",
                related=(Related(label=f"the helper{users}", location=helper.location),),
                notes=tuple(notes),
                helper=helper.name,
                proposals=(proposal,) if copy.fixable else (),
            )


def _is_usable(piece: TokenizedStep) -> bool:
    return bool(piece.tokens) and piece.step.spelling != "implied"


def _overlap(first: Location, second: Location) -> bool:
    first, second = sorted((first, second))
    return (second.line, second.column) < (first.end_line, first.end_column)
