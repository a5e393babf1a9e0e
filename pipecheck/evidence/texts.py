"""IR as text: read it from disk, search it under a time limit, and show how two differ.

A text is read again when it is needed, so that memory does not grow with a log.
"""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import NamedTuple

import regex

from pipecheck.model.base import common_prefix
from pipecheck.model.errors import PipecheckError, refusal
from pipecheck.model.location import Location
from pipecheck.model.words import shortened

DUMP_BYTES = 256 * 1024 * 1024


def decoded(data: bytes) -> str:
    return data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def too_large(location: Location) -> PipecheckError:
    return refusal(f"this dump is past the limit of {DUMP_BYTES >> 20} MB", location)


def cannot_read(path: str, error: OSError) -> PipecheckError:
    return refusal(f"cannot read {path}: {error.strerror}")


def seekable(path: str, spare: Path) -> str:
    """A file that can be read more than once: `path`, or a copy of a pipe in `spare`."""
    if os.path.isfile(path):
        return path
    try:
        source = nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")  # noqa: SIM115
        with source as pipe, spare.open("wb") as copy:
            shutil.copyfileobj(pipe, copy)
    except OSError as error:
        raise cannot_read(path, error) from None
    return str(spare)


class FileSpan(NamedTuple):
    """Some bytes of a file; all of them by default."""

    path: str
    offset: int = 0
    size: int | None = None

    def read(self) -> str:
        try:
            with open(self.path, "rb") as file:
                size = self.size if self.size is not None else file.seek(0, 2)
                if size > DUMP_BYTES:
                    raise too_large(Location.at(self.path))
                file.seek(self.offset)
                return decoded(file.read(size))
        except OSError as error:
            raise cannot_read(self.path, error) from None


SECONDS = 2.0
SECONDS_PER_MB = 0.5
"""A search's time limit grows with its text, so that only backtracking runs into it."""


def matching_lines(pattern: str, text: str, written: Location) -> list[int]:
    """The lines, from 0, on which a match starts. `^` and `$` match at every line."""
    lines: list[int] = []
    line = counted = 0
    limit = SECONDS + SECONDS_PER_MB * len(text) / 1e6
    try:
        for found in _compiled(pattern, written).finditer(text, timeout=limit):
            line += text.count("\n", counted, found.start())
            counted = found.start()
            if line not in lines[-1:]:
                lines.append(line)
    except (TimeoutError, MemoryError):
        message = f"the regular expression `{pattern}` ran past its time limit of {limit:.0f} s"
        raise refusal(message, written, "avoid a repeat inside a repeat") from None
    return lines


@cache
def _compiled(pattern: str, written: Location) -> "regex.Pattern[str]":
    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError) as error:
        raise refusal(f"`{pattern}` is not a regular expression: {error}", written) from None


LINES_SHOWN = 40
LINE_CHARACTERS = 200
_LINES_COMPARED = 1500
"""difflib takes quadratic time, so only this many lines around the point of interest are given."""
_BACKTRACE = re.compile(r"^(?:PLEASE submit a bug| *#?\d+ .*0x[0-9a-f]{8}).*\n?", re.MULTILINE)
_NUMBERED = re.compile(r"(?<=[%^])(?:[a-z_]*\d+)\b")


def clipped(line: str) -> str:
    return shortened(line, LINE_CHARACTERS)


def first_lines(text: str, most: int = 10) -> str:
    """The start of what a program said. A backtrace's addresses differ on every run, so they go."""
    lines = _BACKTRACE.sub("", text).strip("\n").split("\n")
    return "\n".join([*map(clipped, lines[:most]), *(["…"] if len(lines) > most else [])])


def difference(before: Sequence[str], after: Sequence[str], focus: int | None = None) -> str:
    """Hunks around line `focus` of `after`, or around the first change; empty if they are equal.

    Lines that differ only in the numbers of values count as equal, unless nothing else differs.
    """
    before, after = _without_blank_end(before), _without_blank_end(after)
    focus = common_prefix(before, after) if focus is None else focus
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
