"""Name whatever may add passes outside all that was read."""

from collections.abc import Iterator

from pipecheck.model.project import Unread
from pipecheck.readers import idioms
from pipecheck.readers.cpp.outline import Outline
from pipecheck.readers.cpp.syntax import Span


def unread_parts(file: Outline, covered: list[Span]) -> Iterator[Unread]:
    def unread(at: int, cause: str) -> Unread:
        return Unread(location=file.locate(at, at), cause=cause)

    if file.broken_at is not None:
        yield unread(file.broken_at, "its braces do not pair up, or nest too deeply")
        return
    start = 0
    for end, following in (*sorted(covered), (len(file.bare), 0)):
        additions = idioms.ADDITION.finditer(file.bare, start, max(start, end))
        calls = (one.start() for one in additions if file.bare[one.start() - 1] in ".>")
        if (first := next(calls, None)) is not None:
            yield unread(first, "it adds a pass outside any function that could be found")
        start = following
    for arm in file.masked.dropped:
        if idioms.ADDITION.search(file.source.text, arm.start, arm.end):
            yield unread(arm.start, "this arm of an #if opens or closes a block outside it")
