"""Line up two revisions of a pipeline, and tell real differences from other spellings."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pipecheck.analysis.space import Configs, both, outside
from pipecheck.review.entries import Label
from pipecheck.review.subsequence import common

Guarded = tuple[Label, Configs]
"""What an entry does, and the configurations in which it runs."""

RESPELLING_STEPS = 500_000
"""Past this much work, a respelt part of a changed pipeline is shown as changed too."""


@dataclass
class Alignment:
    """By index. What is in none of these was removed from the base, or added to the head."""

    same: list[tuple[int, int]]
    respelt_before: set[int] = field(default_factory=set)
    respelt_after: set[int] = field(default_factory=set)
    """Written elsewhere or under other tests, with no effect on any run."""
    altered: dict[int, int] = field(default_factory=dict)
    moved: dict[int, int] = field(default_factory=dict)
    """From an index in the head to one in the base."""


def same_runs(before: Iterable[Guarded], after: Iterable[Guarded]) -> bool:
    """Do the two run the same sequence in every configuration?

    Each entry of `before` cancels, in each of its configurations, the first one left in `after`.
    """
    left = list(after)[::-1]
    for label, unmatched in before:
        skipped = []
        while unmatched is not False:
            if not left:
                return False
            other, when = left.pop()
            if both(unmatched, when) is not False:
                if other != label:
                    return False
                unmatched, when = both(unmatched, outside(when)), both(when, outside(unmatched))
            if when is not False:
                skipped.append((other, when))
        left += reversed(skipped)
    return not left


def align(
    before: Sequence[Guarded],
    after: Sequence[Guarded],
    owners: tuple[Sequence[str], Sequence[str]],
) -> Alignment:
    """`owners` name where each entry is written, which tells one `cse` from its neighbour."""
    owned = common([*zip(before, owners[0], strict=True)], [*zip(after, owners[1], strict=True)])
    alignment = Alignment(max(owned, common(before, after), key=len))
    _find_respelt(before, after, alignment)
    gone = set(range(len(before))) - {i for i, _ in alignment.same} - alignment.respelt_before
    come = set(range(len(after))) - {j for _, j in alignment.same} - alignment.respelt_after

    def pair(into: dict[int, int], pairs: Iterable[tuple[int, int]]) -> None:
        for i, j in pairs:
            into[j] = i
            gone.remove(i)
            come.remove(j)

    def left_over(key: Callable[[Guarded], Hashable]) -> list[tuple[list[int], list[int]]]:
        return _by_key(key, before, after, gone, come)

    for olds, news in left_over(lambda entry: entry):
        pair(alignment.moved, zip(olds, news, strict=False))
    for key in (lambda entry: entry[0], _name):
        for old_gap, new_gap in gaps(alignment.same, len(before), len(after)):
            olds, news = [i for i in old_gap if i in gone], [j for j in new_gap if j in come]
            pairs = common([key(before[i]) for i in olds], [key(after[j]) for j in news])
            pair(alignment.altered, [(olds[i], news[j]) for i, j in pairs])
    _drop_crossings(alignment)
    times = Counter(map(_name, before))
    for olds, news in left_over(_name):
        # With several of one name, which went where is a guess.
        if times[_name(before[olds[0]])] == 1 == len(news):
            pair(alignment.moved, [(olds[0], news[0])])
    return alignment


def gaps(same: Sequence[tuple[int, int]], before: int, after: int) -> Iterator[tuple[range, range]]:
    """The indices of each side that come before each pair, and those after the last."""
    last_i = last_j = -1
    for i, j in [*same, (before, after)]:
        yield range(last_i + 1, i), range(last_j + 1, j)
        last_i, last_j = i, j


def _name(entry: Guarded) -> Hashable:
    return entry[0][:2]


def _drop_crossings(alignment: Alignment) -> None:
    """An altered entry that overtook another one has moved as well."""
    latest = -1
    for j, i in sorted(alignment.altered.items()):
        if i < latest:
            alignment.moved[j] = alignment.altered.pop(j)
        latest = max(latest, i)


def _by_key(
    key: Callable[[Guarded], Hashable],
    before: Sequence[Guarded],
    after: Sequence[Guarded],
    gone: Iterable[int],
    come: Iterable[int],
) -> list[tuple[list[int], list[int]]]:
    """For each key that both sides have, its indices."""
    groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
    for i in sorted(gone):
        groups[key(before[i])][0].append(i)
    for j in sorted(come):
        groups[key(after[j])][1].append(j)
    return [group for group in groups.values() if all(group)]


def _find_respelt(before: Sequence[Guarded], after: Sequence[Guarded], into: Alignment) -> None:
    """Find entries that can join those in common and leave the runs equal.

    Such are the arms of a branch whose test was negated, or a pass hoisted out of both arms.
    """
    if all(when is True for _, when in (*before, *after)):
        return
    kept_before, kept_after = {i for i, _ in into.same}, {j for _, j in into.same}
    gone, come = set(range(len(before))) - kept_before, set(range(len(after))) - kept_after
    budget = RESPELLING_STEPS

    def joins(olds: list[int], news: list[int]) -> bool:
        nonlocal budget
        budget -= len(before)
        if budget < 0 or not same_runs(
            (before[i] for i in sorted([*kept_before, *into.respelt_before, *olds])),
            (after[j] for j in sorted([*kept_after, *into.respelt_after, *news])),
        ):
            return False
        into.respelt_before.update(olds)
        into.respelt_after.update(news)
        return True

    alike = _by_key(lambda entry: entry[0], before, after, gone, come)
    if joins([i for olds, _ in alike for i in olds], [j for _, news in alike for j in news]):
        return
    for olds, news in alike:
        if not joins(olds, news):
            for old, new in _by_key(lambda entry: entry, before, after, olds, news):
                for i, j in zip(old, new, strict=False):
                    joins([i], [j])
