"""Where each character of a scalar's value is written, through quotes, escapes and folding."""

import re
from bisect import bisect_right

from yaml import Node, ScalarNode
from yaml.scanner import Scanner

from pipecheck.model.location import Location, Source
from pipecheck.readers.pipeline_text import Locate

_PROPERTIES = re.compile(r"(?:[&!]\S*(?:\s|#.*)*+)*+")
_HEADER = re.compile(r"[^\r\n]*")
_RUNS = {
    '"': re.compile(r"\\(?:x..|u....|U........|.)|[^\s\\]+", re.DOTALL),
    "'": re.compile(r"''|[^\s']+"),
}
_WORD = re.compile(r"\S+")


def content_start(text: str, node: Node) -> int:
    """Where it starts, its anchor aside."""
    properties = _PROPERTIES.match(text, node.start_mark.index, node.end_mark.index)
    return properties.end() if properties else node.start_mark.index


def value_span(text: str, node: ScalarNode) -> tuple[int, int]:
    """What is written between its quotes, or below its `|` or `>`."""
    start, end = content_start(text, node), node.end_mark.index
    if node.style in ("|", ">") and (header := _HEADER.match(text, start)):
        return header.end(), end
    return (start + 1, end - 1) if node.style else (start, end)


def scalar_locator(source: Source, node: ScalarNode) -> Locate:
    first, last = value_span(source.text, node)
    if last - first == len(node.value) and source.text.startswith(node.value, first):
        return lambda start, end: source.locate(first + start, first + end)
    in_value, written = _runs(source.text, node, first, last)

    def character(offset: int) -> tuple[int, int]:
        index = max(0, bisect_right(in_value, offset) - 1)
        start, end, escaped = written[index]
        at = min(start + max(0, offset - in_value[index]), end)
        return (start, end) if escaped else (at, min(at + 1, end))

    def locate(start: int, end: int) -> Location:
        return source.locate(character(start)[0], character(max(start, end - 1))[1])

    return locate


def _runs(
    text: str, node: ScalarNode, first: int, last: int
) -> tuple[list[int], list[tuple[int, int, bool]]]:
    """Only white space and escapes differ, so the runs between them pair up in order."""
    in_value, written = [0], [(first, first, False)]
    at = 0
    for run in _RUNS.get(node.style or "", _WORD).finditer(text, first, last):
        escaped = run[0][0] == {'"': "\\", "'": "'"}.get(node.style or "")
        meant = _unescaped(run[0]) if escaped else run[0]
        if meant.strip() and (found := node.value.find(meant, at)) >= 0:
            in_value.append(found)
            written.append((run.start(), run.end(), escaped))
            at = found + len(meant)
    return in_value, written


def _unescaped(escape: str) -> str:
    if escape == "''":
        return "'"
    if len(escape) > 2:
        return chr(min(int(escape[2:], 16), 0x10FFFF))
    return str(Scanner.ESCAPE_REPLACEMENTS.get(escape[1], ""))
