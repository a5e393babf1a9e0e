"""The part of a diff between two pieces of IR that is worth showing."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

LINES_SHOWN = 40
LINE_CHARACTERS = 200
_LINES_COMPARED = 1500
"""difflib takes quadratic time, so only this many lines around the point of interest are given."""
_BACKTRACE = re.compile(r"^(?:PLEASE submit a bug| *#?\d+ .*0x[0-9a-f]{8}).*\n?", re.MULTILINE)
_NUMBERED = re.compile(r"(?<=[%^])(?:[a-z_]*\d+)\b")


def clipped(line: str) -> str:
    return line if len(line) <= LINE_CHARACTERS else line[: LINE_CHARACTERS - 1] + "…"


def first_lines(text: str, most: int = 10) -> str:
    """The start of what a program said. A backtrace's addresses differ on every run, so they go."""
    lines = _BACKTRACE.sub("", text).strip("\n").split("\n")
    return "\n".join([*map(clipped, lines[:most]), *(["…"] if len(lines) > most else [])])


def difference(before: Sequence[str], after: Sequence[str], focus: int | None = None) -> str:
    """Hunks around line `focus` of `after`, or around the first change; empty if they are equal.

    Lines that differ only in the numbers of values count as equal, unless nothing else differs.
    """
    before, after = _without_blank_end(before), _without_blank_end(after)
    if focus is None:
        pairs = enumerate(zip(before, after, strict=False))
        focus = next((at for at, (old, new) in pairs if old != new), min(len(before), len(after)))
    start = max(focus - _LINES_COMPARED // 2, 0)
    old, new = (list(map(clipped, ls[start : start + _LINES_COMPARED])) for ls in (before, after))
    rows = _rows(old, new, [_NUMBERED.sub("", x) for x in old], [_NUMBERED.sub("", x) for x in new])
    rows = rows or _rows(old, new, old, new)
    centre = min(range(len(rows)), key=lambda row: abs(rows[row][0] - (focus - start)), default=0)
    first = max(min(centre - LINES_SHOWN // 2, len(rows) - LINES_SHOWN), 0)
    shown = [text for _, text in rows[first : first + LINES_SHOWN]]
    cut_above, cut_below = first > 0, first + LINES_SHOWN < len(rows)
    return "\n".join(["@@ … @@"] * cut_above + shown + ["@@ … @@"] * cut_below)


def _without_blank_end(lines: Sequence[str]) -> Sequence[str]:
    end = len(lines)
    while end and not lines[end - 1].strip():
        end -= 1
    return lines[:end]


def _rows(
    old: list[str], new: list[str], old_keys: list[str], new_keys: list[str]
) -> list[tuple[int, str]]:
    """Each row of the diff, with the line of `new` that it is at."""
    rows: list[tuple[int, str]] = []
    for hunk in SequenceMatcher(None, old_keys, new_keys).get_grouped_opcodes(2):
        if rows:
            rows.append((hunk[0][3], "@@ … @@"))
        for tag, old_start, old_end, start, end in hunk:
            if tag != "equal":
                rows += [(start, f"-{line}") for line in old[old_start:old_end]]
            rows += [(at, (" " if tag == "equal" else "+") + new[at]) for at in range(start, end)]
    return rows
