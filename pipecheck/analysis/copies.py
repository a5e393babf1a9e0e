"""Find the stretches of a block that are a helper but for a few edits.

Blocks and helpers become sequences of small integers, in which equal passes have equal tokens.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from pipecheck.analysis.change import Shape, shapes
from pipecheck.analysis.expansion import Expander
from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.usage import Usage
from pipecheck.model.base import common_prefix
from pipecheck.model.condition import TRUE
from pipecheck.model.definition import Definition
from pipecheck.model.steps import Step, Use

LARGEST = 2_000
"""Nobody copies a helper of more steps than this by hand."""

Tokens = tuple[int, ...]
"""Work is positive, and cleanup negative."""


def work(tokens: Tokens) -> Tokens:
    """The tokens of the passes that are no cleanup."""
    return tuple(token for token in tokens if token > 0)


class TokenizedStep(NamedTuple):
    """One whole step. It has no tokens if it cannot be part of a copy."""

    step: Step
    tokens: Tokens
    direct: int
    """How many work passes are written in it, and not reached through a helper."""


class TokenizedHelper(NamedTuple):
    """A helper that could be reused."""

    definition: Definition
    tokens: Tokens
    work: Tokens


class Tokenizer:
    """Turns blocks of steps and helpers into tokens."""

    def __init__(self, expander: Expander, matcher: Matcher, usage: Usage) -> None:
        self._project = expander.project
        self._expander = expander
        self._matcher = matcher
        self._usage = usage
        self._tokens: dict[Shape, int] = {}
        self._shapes: dict[int, Shape] = {}
        self._without_tests: dict[int, int] = {}
        self._pieces: dict[int, list[TokenizedStep]] = {}

    def shape(self, token: int) -> Shape:
        return self._shapes[token]

    def without_tests(self, tokens: Tokens) -> Tokens:
        """The same tokens, but blind to what their guards test."""
        return tuple(self._without_tests.get(token, token) for token in tokens)

    def of_use(self, use: Use, owner: Definition) -> Tokens:
        """What a use that is not written yet would run."""
        return self._piece(use, self._expander.expand_each((use,), owner)[0]).tokens

    def pieces(self, block: tuple[Step, ...], owner: Definition) -> list[TokenizedStep]:
        if id(block) not in self._pieces:
            parts = self._expander.expand_each(block, owner)
            self._pieces[id(block)] = list(map(self._piece, block, parts))
        return self._pieces[id(block)]

    def _piece(self, step: Step, occurrences: list[Occurrence]) -> TokenizedStep:
        steps = [one for one in occurrences if one.step.kind != "use"]
        tokens: list[int] = []
        direct = 0
        for one, shape in zip(steps, shapes(steps, self._project), strict=True):
            if one.step.kind != "pass":
                return TokenizedStep(step, (), 0)
            token = self._tokens.get(shape)
            if token is None:
                sign = -1 if self._matcher.is_cleanup(one.step) else 1
                token = self._token(shape, sign)
                if shape.tests:
                    blind = shape._replace(tests=(TRUE,) * len(shape.tests))
                    self._without_tests[token] = self._tokens.get(blind) or self._token(blind, sign)
            tokens.append(token)
            direct += token > 0 and not one.context.via
        return TokenizedStep(step, tuple(tokens), direct)

    def _token(self, shape: Shape, sign: int) -> int:
        token = self._tokens[shape] = sign * (len(self._tokens) + 1)
        self._shapes[token] = shape
        return token

    @cached_property
    def targets(self) -> list[TokenizedHelper]:
        """The user's helpers that do some work and hide none of it.

        What a pack says of upstream may be another version, and what a pass runs is no helper.
        """
        expander, found = self._expander, []
        for helper in self._project.definitions.values():
            if helper.kind != "helper" and (
                helper.language == "yaml" or not self._usage.direct_users(helper.name)
            ):
                continue
            if helper.run_by or helper.location.is_in_pack or expander.size(helper) > LARGEST:
                continue
            pieces = self.pieces(helper.steps, helper)
            blank = tuple(piece.step for piece in pieces if not piece.tokens)
            tokens = tuple(token for piece in pieces for token in piece.tokens)
            hides = any(
                one.step.kind == "opaque"
                for part in expander.expand_each(blank, helper)
                for one in part
            )
            if work(tokens) and not hides:
                found.append(TokenizedHelper(helper, tokens, work(tokens)))
        return found


CLEANUP_EDITS = 2
"""A copy may differ in this many cleanup passes: the usual `canonicalize` and `cse`."""
ENOUGH_TO_DIFFER = 4
"""With this many work passes, a stretch that differs in one is still recognisably the helper."""


class Match(NamedTuple):
    """The pieces from `start` to `stop` are close to a helper of these tokens."""

    helper: Tokens
    start: int
    stop: int
    work_edits: int
    cleanup_edits: int


def distance(first: Tokens, second: Tokens, limit: int) -> int:
    """Insertions, removals and replacements from one to the other; `limit + 1` if more."""
    if first == second:
        return 0
    if limit == 0 or abs(len(first) - len(second)) > limit:
        return limit + 1
    same = common_prefix(first, second)
    if same == min(len(first), len(second)):
        return abs(len(first) - len(second))
    return 1 + min(
        distance(first[same + left :], second[same + right :], limit - 1)
        for left, right in ((1, 1), (1, 0), (0, 1))
    )


class _Pattern(NamedTuple):
    tokens: Tokens
    work: Tokens


class _Halves:
    """Indexes helpers by one half of their work. A single edit leaves one half whole."""

    def __init__(self) -> None:
        self._targets: dict[Tokens, list[_Pattern]] = {}
        self._lengths: dict[int, set[int]] = {}

    def add(self, half: Tokens, target: _Pattern) -> None:
        self._targets.setdefault(half, []).append(target)
        self._lengths.setdefault(half[0], set()).add(len(half))

    def at(self, tokens: Tokens, start: int) -> Iterator[_Pattern]:
        for length in self._lengths.get(tokens[start], ()):
            if start + length <= len(tokens):
                yield from self._targets.get(tokens[start : start + length], ())


class Search:
    """Finds the stretches of a block whose tokens are within a few edits of a helper's."""

    def __init__(self, helpers: Iterable[Tokens]) -> None:
        self._heads, self._tails = _Halves(), _Halves()
        for target in (_Pattern(tokens, work(tokens)) for tokens in helpers):
            size = len(target.work)
            if size < ENOUGH_TO_DIFFER:
                self._heads.add(target.work, target)
            else:
                self._heads.add(target.work[: size // 2], target)
                self._tails.add(target.work[::-1][: size // 2], target)

    def matches(self, pieces: list[TokenizedStep]) -> Iterator[Match]:
        """Find the matches in consecutive steps, all of which have tokens."""
        works = [work(piece.tokens) for piece in pieces]
        tokens = tuple(token for part in works for token in part)
        offsets = [0, *accumulate(map(len, works))]
        firsts = {offsets[place]: place for place, part in enumerate(works) if part}
        lasts = {offsets[place + 1]: place for place, part in enumerate(works) if part}
        backwards = tokens[::-1]
        spans: dict[tuple[int, int, int], _Pattern] = {}
        for start in firsts:
            for target in self._heads.at(tokens, start):
                for size in _sizes(target):
                    spans[start, start + size, id(target)] = target
        for end in lasts:
            for target in self._tails.at(backwards, len(tokens) - end):
                for size in _sizes(target):
                    spans[end - size, end, id(target)] = target
        for (start, end, _), target in spans.items():
            if start not in firsts or end not in lasts:
                continue
            first, last, written = firsts[start], lasts[end], tokens[start:end]
            edits = distance(written, target.work, 1)
            # One pass more or fewer at an edge is just another stretch, not a copy that drifted.
            ends_agree = (written[0], written[-1]) == (target.work[0], target.work[-1])
            if (
                edits <= 1
                and (len(written) == len(target.work) or ends_agree)
                # The pass that differs cannot be the only one written here.
                and sum(piece.direct for piece in pieces[first : last + 1]) > edits
                and (match := _with_cleanup(pieces, first, last, target, edits))
            ):
                yield match


def _sizes(target: _Pattern) -> tuple[int, ...]:
    size = len(target.work)
    return (size,) if size < ENOUGH_TO_DIFFER else (size, size - 1, size + 1)


def _with_cleanup(
    pieces: list[TokenizedStep], first: int, last: int, target: _Pattern, work_edits: int
) -> Match | None:
    """Take in as much of the cleanup around the work as brings it closest to the helper."""
    spare = len(target.tokens) - len(target.work)

    def margin(places: range) -> int:
        nearby = places[:spare]
        return next((n for n, at in enumerate(nearby) if work(pieces[at].tokens)), len(nearby))

    def leading(tokens: Tokens) -> int:
        return next(at for at, token in enumerate(tokens) if token > 0)

    limit = work_edits + CLEANUP_EDITS
    best: Match | None = None
    before = min(margin(range(first - 1, -1, -1)), leading(target.tokens))
    after = min(margin(range(last + 1, len(pieces))), leading(target.tokens[::-1]))
    for left in range(before + 1):
        for right in range(after + 1):
            start, stop = first - left, last + right + 1
            tokens = tuple(token for piece in pieces[start:stop] for token in piece.tokens)
            if (edits := distance(tokens, target.tokens, limit)) <= limit:
                best = Match(target.tokens, start, stop, work_edits, edits - work_edits)
                limit = edits - 1
                if limit < work_edits:
                    return best
    return best
