"""Choose among the matches of each definition, and say what they are."""

from bisect import bisect
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from pipecheck.checks.reuse.reach import can_use, is_foreign
from pipecheck.checks.reuse.search import Match, Search
from pipecheck.checks.reuse.tokens import Piece
from pipecheck.checks.survey import Survey
from pipecheck.checks.violation import Violation
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Proposal, Replace
from pipecheck.model.finding import Related
from pipecheck.model.location import NOWHERE, Location
from pipecheck.model.steps import Step, Use, blocks, walk


class Copy(NamedTuple):
    owner: Definition
    match: Match
    fixable: bool

    @property
    def helper(self) -> Definition:
        return self.match.target.definition

    @property
    def location(self) -> Location:
        return self.match.pieces[0].step.location.through(self.match.pieces[-1].step.location)

    @property
    def rank(self) -> tuple[int, bool, int, int, int]:
        """Lowest for the largest helper, then for the closest copy."""
        match, target = self.match, self.match.target
        edits = (match.work_edits, match.cleanup_edits)
        return (-len(target.work) + match.work_edits, not self.fixable, *edits, -len(target.tokens))


class Copies:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._tokenizer = survey.tokenizer
        self._search = Search(self._tokenizer.targets)

    def violations(self, owners: list[Definition]) -> Iterator[Violation]:
        copies = [copy for owner in owners for copy in self._best(owner)]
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
            if all(step.kind in ("use", "opaque") for step in block):
                continue
            for usable, pieces in groupby(self._tokenizer.pieces(block, owner), _is_usable):
                for match in self._search.matches(list(pieces)) if usable else ():
                    if copy := self._judged(owner, match):
                        yield copy

    def _judged(self, owner: Definition, match: Match) -> Copy | None:
        target, helper = match.target, match.target.definition
        if not is_foreign(owner, helper, self._survey):
            return None
        if match.work_edits:
            return Copy(owner, match, fixable=False)
        if not can_use(owner, match.pieces[0].step, helper):
            return Copy(owner, match, fixable=False) if len(target.work) >= 3 else None
        declared = helper.language == "yaml" and len(target.tokens) >= 2
        if len(target.work) >= 2 or (declared and not match.cleanup_edits):
            return Copy(owner, match, fixable=True)
        return None

    def _report(self, copy: Copy) -> Iterator[Violation]:
        owner, helper, match, usage = copy.owner, copy.helper, copy.match, self._survey.usage
        exact = not (match.work_edits or match.cleanup_edits)
        pipelines = usage.pipelines(owner.name) or [owner.name]
        others = len(set(usage.pipelines(helper.name)) - set(pipelines))
        users = f", which {others} other pipeline{'s use' if others > 1 else ' uses'}" * bool(
            others
        )
        called = helper.name if helper.bare_name == owner.bare_name else helper.bare_name
        notes = []
        if not exact:
            from pipecheck.analysis.change import Change

            before, after = (
                [*map(self._tokenizer.shape, t)] for t in (match.tokens, match.target.tokens)
            )
            notes.append(f"beside these steps, the helper {Change.between(before, after)}")
        if not copy.fixable and not match.work_edits:
            notes.append("the helper cannot be called from here as it stands: share it first")
        steps = tuple(piece.step for piece in match.pieces)
        proposal = Proposal(f"use {helper.bare_name}", ((owner.name, replacement(steps, helper)),))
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


def replacement(steps: tuple[Step, ...], helper: Definition) -> Replace:
    return Replace(steps, Use(name=helper.name, key=helper.key, location=NOWHERE))


def _is_usable(piece: Piece) -> bool:
    return bool(piece.tokens) and piece.step.spelling != "implied"


def _overlap(first: Location, second: Location) -> bool:
    first, second = sorted((first, second))
    return (second.line, second.column) < (first.end_line, first.end_column)
