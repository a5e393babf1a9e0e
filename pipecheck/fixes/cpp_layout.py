"""Where C++ statements and the links of a chain lie, and how to add and remove them tidily."""

import re
import sys
from functools import cached_property, lru_cache

from pipecheck.model.edit import TextEdit
from pipecheck.model.location import Location, Source
from pipecheck.model.steps import Step, blocks
from pipecheck.readers.cpp.masking import Masked

Span = tuple[int, int]

_CHECKED_BEFORE = re.compile(r"\bif\s*\(\s*(?:\w+::)*failed\(\s*$")
_CHECKED_AFTER = re.compile(r"\s*\)\s*\)\s*(?:return[^;]*;|\{[^{}]*\})(?!\s*else\b)")
_DISCARDED = re.compile(r"\(void\)\s*$")
_HEADS_A_BODY = re.compile(r"(?:\)|\belse|\bdo)$")
_COMMENT_LINES = re.compile(r"(?:^[ \t]*//[^\n]*\n)+\Z", re.MULTILINE)
_REST_OF_LINE = re.compile(r"[ \t]*(?://[^\r\n]*)?(?=\r|\n|\Z)")
_LOOK_BACK = 4000
_USUAL_WIDTH = 80


class Layout:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.newline = source.newline
        self.bare = Masked(source.text).bare.decode()
        """The text without comments and the contents of strings."""

    @cached_property
    def width(self) -> int:
        """The column at which the file wraps its code, if it shows one."""
        longest = max((len(line.rstrip()) for line in self.bare.splitlines()), default=0)
        wraps = re.search(r"\([ \t\r]*\n", self.bare)
        return max(longest, _USUAL_WIDTH) if wraps else sys.maxsize

    def span(self, location: Location) -> Span:
        """Widened to the statement, for a call whose result is only checked or discarded."""
        start, end = self.source.span(location)
        earliest = max(start - _LOOK_BACK, 0)
        before = _CHECKED_BEFORE.search(self.bare, earliest, start)
        if before and (after := _CHECKED_AFTER.match(self.bare, end)):
            return before.start(), after.end()
        before = _DISCARDED.search(self.bare, earliest, start)
        if before and self.bare[end : end + 1] == ";":
            return before.start(), end + 1
        return start, end

    def pieces(self, step: Step) -> list[Span]:
        """All the text of a step. A nest that has a variable is several statements."""
        start, end = own = self.span(step.location)
        inner = (span for block in blocks(step) for one in block for span in self.pieces(one))
        return sorted({own, *(span for span in inner if not start <= span[0] < end)})

    def is_link(self, span: Span) -> bool:
        return self.bare.startswith((".", "->"), span[0])

    def is_statement(self, span: Span) -> bool:
        code = self.bare[span[0] : span[1]]
        is_balanced = code.count("{") == code.count("}")
        return (
            code.endswith((";", "}")) and is_balanced and not code.startswith(("case", "default"))
        )

    def code_before(self, at: int) -> int:
        """Where the code before this offset ends."""
        earliest = max(at - _LOOK_BACK, 0)
        return earliest + len(self.bare[earliest:at].rstrip())

    def is_whole_body(self, span: Span) -> bool:
        """Is it the body of an `if` or a loop that has no braces?"""
        end = self.code_before(span[0])
        return bool(_HEADS_A_BODY.search(self.bare, max(end - 5, 0), end))

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def indent(self, at: int) -> str:
        line = self.text[self.line_start(at) : at]
        return line[: len(line) - len(line.lstrip())]

    def starts_line(self, at: int) -> bool:
        return not self.text[self.line_start(at) : at].strip()

    def with_comments(self, span: Span) -> Span:
        """With the comment lines above it and the comment after it."""
        start, end = span
        if self.starts_line(start):
            line = self.line_start(start)
            if above := _COMMENT_LINES.search(self.text, max(line - _LOOK_BACK, 0), line):
                start = above.end() - len(above[0].lstrip())
        rest = _REST_OF_LINE.match(self.text, end)
        return start, rest.end() if rest else end

    def remove(self, span: Span) -> list[TextEdit]:
        """Its lines go too, unless they hold something else."""
        start, end = span
        rest = re.compile(r"[ \t]*(\r?\n)?").match(self.text, end)
        assert rest
        if self.starts_line(start):
            if rest[1]:
                return [TextEdit(self.line_start(start), rest.end(), "")]
            if self.is_link(span) and self.bare.startswith(";", end):
                before = self.code_before(start)
                if not self.text[before:start].strip():
                    return [TextEdit(before, end, "")]
                return [TextEdit(before, before, ";"), *self.remove((start, end + 1))]
        elif rest[1] and not self.is_link(span):
            return [TextEdit(len(self.text[:start].rstrip(" \t")), end, "")]
        return [TextEdit(start, end if self.is_link(span) or rest[1] else rest.end(), "")]

    def insert(self, text: str, beside: Span, after: bool) -> list[TextEdit]:
        if self.is_link(beside):
            return self._insert_link(text, beside, after)
        own_line = self.starts_line(beside[0])
        gap = self.newline + self.indent(beside[0]) if own_line else " "
        start, end = self.with_comments(beside) if own_line else beside
        if not self.is_whole_body(beside):
            return [TextEdit(end, end, gap + text) if after else TextEdit(start, start, text + gap)]
        head = self.code_before(beside[0])
        closing = (self.newline + self.indent(self._head_start(head)) if own_line else " ") + "}"
        opening = TextEdit(head, head, " {")
        if after:
            return [opening, TextEdit(end, end, gap + text + closing)]
        return [opening, TextEdit(start, start, text + gap), TextEdit(end, end, closing)]

    def _head_start(self, end: int) -> int:
        """The start of the `if (...)` that ends here, which may take several lines."""
        depth = 0
        for at in range(end - 1, -1, -1):
            depth += (self.bare[at] == ")") - (self.bare[at] == "(")
            if not depth:
                return at
        return 0

    def _insert_link(self, text: str, beside: Span, after: bool) -> list[TextEdit]:
        start, end = beside
        if not self.starts_line(start):
            at = end if after else start
            return [TextEdit(at, at, text)]
        gap = self.newline + self.indent(start)
        start, end = self.with_comments(beside)
        return [TextEdit(end, end, gap + text) if after else TextEdit(start, start, text + gap)]

    def arguments(self, opening: int) -> list[Span]:
        """The items between this bracket and its partner, without the space around them."""
        found, depth, start = [], 0, opening + 1
        for mark in re.compile(r"[(\[{,}\])]").finditer(self.bare, opening):
            depth += (mark[0] in "([{") - (mark[0] in ")]}")
            if not depth or (depth == 1 and mark[0] == ","):
                item = self.bare[start : mark.start()]
                if item.strip():
                    found.append((mark.start() - len(item.lstrip()), start + len(item.rstrip())))
                start = mark.end()
            if not depth:
                break
        return found


layout_of = lru_cache(maxsize=16)(Layout)
