"""What two sequences have in common."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from difflib import SequenceMatcher

DIFFLIB_PAIRS = 100_000
"""difflib's matches read best, but its time is quadratic or worse."""
BAND = 8

_Chain = tuple[int, int, "_Chain | None"]


def common(before: Sequence[Hashable], after: Sequence[Hashable]) -> list[tuple[int, int]]:
    """Pairs of indices of equal items, in order on both sides."""
    most = min(len(before), len(after))
    front = next((n for n in range(most) if before[n] != after[n]), most)
    back = next((n for n in range(most - front) if before[~n] != after[~n]), most - front)
    old, new = before[front : len(before) - back], after[front : len(after) - back]
    if not old or not new:
        middle = []
    elif len(old) * len(new) <= DIFFLIB_PAIRS:
        blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
        middle = [(i + n, j + n) for i, j, size in blocks for n in range(size)]
    else:
        middle = _longest_rising(old, new)
    return [
        *((n, n) for n in range(front)),
        *((front + i, front + j) for i, j in middle),
        *((len(before) - n, len(after) - n) for n in range(back, 0, -1)),
    ]


def _longest_rising(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int, int]]:
    """Hunt and Szymanski's method, where an item's nth occurrence meets only those near the nth."""
    places: dict[Hashable, list[int]] = defaultdict(list)
    for j, item in enumerate(new):
        places[item].append(j)
    seen: Counter[Hashable] = Counter()
    ends: list[int] = []
    chains: list[_Chain] = []
    for i, item in enumerate(old):
        nth = seen[item]
        seen[item] += 1
        for j in reversed(places[item][max(nth - BAND, 0) : nth + BAND + 1]):
            length = bisect_left(ends, j)
            if ends[length : length + 1] != [j]:
                ends[length : length + 1] = [j]
                chains[length : length + 1] = [(i, j, chains[length - 1] if length else None)]
    pairs = []
    chain = chains[-1] if chains else None
    while chain:
        pairs.append(chain[:2])
        chain = chain[2]
    return pairs[::-1]
