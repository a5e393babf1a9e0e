"""Text for a terminal: colour, widths, and users' text made harmless."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TextIO

from pipecheck.model.base import Severity

# Control characters, Unicode's line separators and direction overrides, and non-characters.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]",
)
_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_SEVERITY_COLOURS: dict[Severity, str] = {"error": "1;31", "warning": "1;33", "note": "1;36"}


def plain(text: str) -> str:
    """Text on one line, with control characters written as escapes."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def prose(text: str) -> str:
    """Like `plain`, for sentences: line breaks and tabs become spaces."""
    return plain(" ".join(text.split()))


def width(text: str) -> int:
    """Columns on screen, colour aside."""
    text = _COLOUR.sub("", text)
    return len(text) if text.isascii() else sum(map(_character_width, text))


def _character_width(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def table(rows: Iterable[Sequence[str]], widest: int = sys.maxsize) -> list[str]:
    """Lines with aligned columns. Cells are printed as they are: style or `plain` them first.

    A cell wider than `widest` pushes only its own line aside.
    """
    rows = list(rows)
    widths = [min(widest, max(map(width, column))) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            cell + " " * (room - width(cell)) for cell, room in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    ]


class Style(NamedTuple):
    """Colours, or none. Every method also makes its text `plain`, so calls do not nest."""

    colour: bool = False

    @classmethod
    def of(cls, stream: TextIO | None) -> "Style":
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return cls(wanted and stream is not None and stream.isatty())

    def _paint(self, code: str, text: str) -> str:
        return f"\x1b[{code}m{plain(text)}\x1b[0m" if self.colour and text else plain(text)

    def bold(self, text: str) -> str:
        return self._paint("1", text)

    def dim(self, text: str) -> str:
        return self._paint("2", text)

    def accent(self, text: str) -> str:
        return self._paint("1;34", text)

    def good(self, text: str) -> str:
        return self._paint("32", text)

    def bad(self, text: str) -> str:
        return self._paint("31", text)

    def severity(self, severity: Severity, text: str) -> str:
        return self._paint(_SEVERITY_COLOURS[severity], text)
