"""Source lines with marks under them, and patches, cut to fit a terminal."""

import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipecheck.model.base import Severity, common_prefix
from pipecheck.model.location import Location, Source
from pipecheck.model.words import shortened
from pipecheck.report.terminal import Style, plain, width

LINE_CHARACTERS = 110
CONTEXT_CHARACTERS = 16
SPAN_LINES = 8
BETWEEN_LINES = 3


class Underline(NamedTuple):
    """A span to underline. One without a severity is a related place."""

    location: Location
    label: str = ""
    severity: Severity | None = None


def excerpt(source: Source, marks: Sequence[Underline], gutter: int, style: Style) -> Iterator[str]:
    """The marked lines of one file, in order."""
    rows = [(number, mark) for mark in marks for number in _shown_lines(mark)]
    margin = style.accent(f"{'':{gutter}} │")
    last_number, last_text = None, None
    for number, mark in sorted(rows, key=lambda row: row[0]):
        line, at = source.line(number), mark.location
        start = at.column - 1 if number == at.line else 0
        end = at.end_column - 1 if number == at.end_line else len(line)
        before, inside, after = _window(line, start, end)
        text = before + inside + after
        if last_number is not None and number > last_number + 1:
            yield style.accent(f"{'':{gutter}} ┆")
        if (number, text) != (last_number, last_text):
            bar = "│" if not mark.severity or len(_shown_lines(mark)) == 1 else "┃"
            yield f"{style.accent(f'{number:{gutter}} {bar}')} {text}".rstrip()
        last_number, last_text = number, text
        if not mark.severity or len(_shown_lines(mark)) == 1:
            yield f"{margin} {' ' * width(before)}{_underline(mark, width(inside), style)}"


def _underline(mark: Underline, length: int, style: Style) -> str:
    text = f"{('^' if mark.severity else '-') * max(length, 1)} {mark.label}".rstrip()
    return style.severity(mark.severity, text) if mark.severity else style.accent(text)


def _shown_lines(mark: Underline) -> Sequence[int]:
    at = mark.location
    if not mark.severity:
        return [at.line]
    last = at.end_line - 1 if at.end_line > at.line and at.end_column == 1 else at.end_line
    lines = range(at.line, last + 1)
    return lines if len(lines) <= SPAN_LINES else [*lines[: SPAN_LINES - 3], *lines[-2:]]


def _window(line: str, start: int, end: int) -> tuple[str, str, str]:
    """The text before, in and after a span; a long line keeps only the span's surroundings."""
    before, inside, after = line[:start], line[start:end], line[end:]
    if len(line) > LINE_CHARACTERS:
        inside = _elided(inside, LINE_CHARACTERS - 2 * CONTEXT_CHARACTERS)
        room = (LINE_CHARACTERS - len(inside)) // 2
        before = before if len(before) <= room else "…" + before[-room:]
        after = after if len(after) <= room else after[:room] + "…"
    return _visible(before), _visible(inside), _visible(after)


def _visible(text: str) -> str:
    return plain(text.replace("\t", "    "))


def patch_lines(diff: str) -> list[str]:
    """A unified diff's changed lines and the few between them; `…` stands for more."""
    shown: list[str] = []
    between: list[str] = []
    in_hunk = False
    lines = diff.replace("\ufeff", "").replace("\r\n", "\n").split("\n")
    for line, following in itertools.pairwise([*lines, ""]):
        if line.startswith("--- ") and following.startswith("+++ "):
            in_hunk = False
        in_hunk = in_hunk or line.startswith("@@")
        if in_hunk and line.startswith(("+", "-")):
            if shown:
                shown += between if len(between) <= BETWEEN_LINES else [" …"]
            shown.append(line)
            between = []
        elif not line.startswith("\\"):
            between.append(line)
    return [fitted(line or " ", shown) for line in shown]


def fitted(line: str, lines: Sequence[str]) -> str:
    """Cut a long line down to where it differs from its counterpart, and in the same columns."""
    sign, text = line[0], line[1:]
    others = [other[1:] for other in lines if other[:1] + sign in ("+-", "-+")]
    start, other = max(((common_prefix(text, one), one) for one in others), default=(0, ""))
    if max(len(text), len(other) if start > LINE_CHARACTERS // 2 else 0) <= LINE_CHARACTERS:
        return sign + _visible(text)
    end = len(text) - common_prefix(text[start:][::-1], other[start:][::-1])
    before = _elided(text[:start], LINE_CHARACTERS // 2)
    inside = _elided(text[start:end], LINE_CHARACTERS - len(before))
    return sign + _visible(before + inside + shortened(text[end:], CONTEXT_CHARACTERS))


def _elided(text: str, most: int) -> str:
    half = (most - 1) // 2
    return text if len(text) <= most else f"{text[:half]}…{text[-half:]}"


def signed(line: str, style: Style) -> str:
    """A line of a diff, coloured by its sign."""
    return {"+": style.good, "-": style.bad}.get(line[:1], plain)(line)
