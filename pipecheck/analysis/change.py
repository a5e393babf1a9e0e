"""How one sequence of passes differs from another."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pipecheck.analysis.options import UNKNOWN
from pipecheck.analysis.shape import Shape
from pipecheck.model.condition import all_of


class Change(NamedTuple):
    adds: tuple[str, ...]
    removes: tuple[str, ...]
    clauses: tuple[str, ...]
    """Every difference in words, moves and options too. Empty if there is none."""

    def __str__(self) -> str:
        return "; ".join(self.clauses)

    @classmethod
    def between(cls, before: Sequence[Shape], after: Sequence[Shape]) -> "Change":
        gone, come = _unmatched(before, after)
        moved = Counter(before[at] for at in gone) & Counter(after[at] for at in come)
        left = Counter(before[at] for at in gone) - moved
        adds: list[str] = []
        clauses: list[str] = []
        for at in come:
            shape = after[at]
            place = f"after {after[at - 1].name}" if at else "at the start"
            if moved[shape]:
                moved[shape] -= 1
                clauses.append(f"moves {shape.name} to {place.removeprefix('at ')}")
            elif old := next((old for old in +left if _same_but_options(old, shape)), None):
                left[old] -= 1
                clauses.append(f"runs {_spelt(shape)} in place of {_spelt(old)}")
            else:
                adds.append(shape.name)
                clauses.append(f"adds {_placed(shape, left)} {place}")
        added = Counter(after[at] for at in come)
        clauses += [f"removes {_placed(shape, added)}" for shape in left.elements()]
        return cls(tuple(adds), tuple(shape.name for shape in left.elements()), tuple(clauses))


def _unmatched(before: Sequence[Shape], after: Sequence[Shape]) -> tuple[list[int], list[int]]:
    """The places in each that have no counterpart in the other."""
    from difflib import SequenceMatcher

    shortest = min(len(before), len(after))
    head = next((at for at in range(shortest) if before[at] != after[at]), shortest)
    rest = shortest - head
    tail = next((at for at in range(rest) if before[-1 - at] != after[-1 - at]), rest)
    old, new = before[head : len(before) - tail], after[head : len(after) - tail]
    gone: list[int] = []
    come: list[int] = []
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(
        None, old, new
    ).get_opcodes():
        if tag != "equal":
            gone += range(head + old_start, head + old_end)
            come += range(head + new_start, head + new_end)
    return gone, come


def _same_but_options(first: Shape, second: Shape) -> bool:
    return first.name == second.name and first[1:] == second[1:]


def _spelt(shape: Shape) -> str:
    options = " ".join(
        "…" if key == UNKNOWN else f"{key}={value}" for key, value in shape.identity[1]
    )
    return f"{shape.name}{{{options}}}" if options else shape.name


def _placed(shape: Shape, others: Counter[Shape]) -> str:
    """With its nest and condition, where its name alone would not tell it from the others."""
    if all(other.name != shape.name for other in others):
        return shape.name
    nest = f"on {shape.anchor[-1]}" if shape.anchor else "at the top level"
    return f"{_spelt(shape)} ({nest}{f', if {all_of(shape.tests)}' if shape.tests else ''})"
