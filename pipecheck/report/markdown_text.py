"""Users' text in Markdown, where it must stay text."""

import re
from collections.abc import Iterable

from pipecheck.report.terminal import plain, prose

_MARKUP = {
    **{ord(character): f"\\{character}" for character in "\\`*_[]#|~$!"},
    **str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"}),
}
# GitHub makes links, mentions and emoji of these even when they are escaped, but not in code.
_LIVE_WORD = re.compile(r"@\w|#\d|://|\bwww\.|(?<![\w:]):\w+:(?!:)")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])")


def escape(text: str) -> str:
    """Prose on one line."""
    words = (
        code(word) if _LIVE_WORD.search(word) else word.translate(_MARKUP)
        for word in prose(text).split(" ")
    )
    return _LIST_MARKER.sub(r"\1\\\2", " ".join(words))


def code(text: str) -> str:
    text = plain(text)
    ticks = "`" * (_longest_ticks(text) + 1)
    pad = " " if "`" in text or not text else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def fence(lines: Iterable[str], language: str) -> str:
    text = "\n".join(map(plain, lines))
    ticks = "`" * max(3, _longest_ticks(text) + 1)
    return f"{ticks}{language}\n{text}\n{ticks}"


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
