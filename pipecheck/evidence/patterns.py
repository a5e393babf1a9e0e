"""Users' regular expressions, under a time limit."""

from functools import cache
from typing import TYPE_CHECKING

from pipecheck.model.errors import refusal
from pipecheck.model.location import Location

if TYPE_CHECKING:
    from regex import Pattern

SECONDS = 2.0
SECONDS_PER_MB = 0.5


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
def _compiled(pattern: str, written: Location) -> "Pattern[str]":
    import regex

    try:
        return regex.compile(pattern, regex.MULTILINE)
    except (regex.error, RecursionError) as error:
        raise refusal(f"`{pattern}` is not a regular expression: {error}", written) from None
