"""Waivers written as comments, in any language."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from pipecheck.model.errors import Problem
from pipecheck.model.location import Source
from pipecheck.model.rule import Waiver

Span = tuple[int, int]

MARK = "pipecheck:"
"""A text without it holds no waiver, and need not be searched for comments."""

_WAIVER = re.compile(
    r"(?:\A[#/*!]+|(?<=\s)(?:#|//)|^[ \t]*\*?)[ \t]*(pipecheck:[ \t]*allow\b([^\r\n]*))", re.M
)
_RULES_AND_REASON = re.compile(r"\s+([^\s,]+(?:\s*,\s*[^\s,]+)*?)\s*:\s*(\S.*)")
_C_TOKEN = re.compile(
    r"""(//[^\r\n]*|/\*.*?(?:\*/|\Z))
      | R"([^\s()\\]{0,16})\(.*?(?:\)\2"|\Z)
      | "(?:[^"\\\n]|\\.)*+"? | (?<!\w)(?:u8|[uUL])?'(?:[^'\\\n]|\\.){1,10}' """,
    re.VERBOSE | re.DOTALL,
)
_PIPELINE_TOKEN = re.compile(r"((?:#|//)[^\r\n]*)|\{[^{}]*\}")
_CODE = re.compile(r"\S")


def c_comments(source: Source) -> Iterator[Span]:
    """C++ and TableGen."""
    return (token.span() for token in _C_TOKEN.finditer(source.text) if token[1])


def pipeline_comments(source: Source) -> Iterator[Span]:
    return (token.span() for token in _PIPELINE_TOKEN.finditer(source.text) if token[1])


def python_comments(source: Source) -> Iterator[Span]:
    import tokenize

    with suppress(tokenize.TokenError, SyntaxError):  # The reader reports such a file as unread.
        for token in tokenize.generate_tokens(io.StringIO(source.text, newline=None).readline):
            if token.type == tokenize.COMMENT:
                start = source.line_starts[token.start[0] - 1] + token.start[1]
                yield start, start + len(token.string)


def read_waivers(source: Source, comments: Iterable[Span]) -> tuple[list[Waiver], list[Problem]]:
    """A waiver starts its comment, or a line of it; prose that mentions the syntax is none."""
    waivers, problems = [], []
    for (start, end), line in _covered_lines(source, list(comments)):
        for found in _WAIVER.finditer(source.text[start:end].removesuffix("*/")):
            where = source.locate(start + found.start(1), start + found.end(1))
            parts = _RULES_AND_REASON.fullmatch(found[2].rstrip()[:2000])
            if not parts:
                hint = "write `pipecheck: allow RULE-ID: why this is fine`"
                problems.append(Problem("a waiver needs a rule's id and a reason", where, hint))
                continue
            for rule in parts[1].split(","):
                waivers.append(
                    Waiver(rule=rule.strip(), reason=parts[2], location=where, line=line)
                )
    return waivers, problems


def _covered_lines(source: Source, comments: list[Span]) -> list[tuple[Span, int]]:
    """Each comment's own line if code precedes it there, else the next line with code."""
    pieces, at = [], 0
    for start, end in comments:
        pieces += [source.text[at:start], " " * (end - start)]
        at = end
    code = "".join(pieces) + source.text[at:]
    covered = []
    following = -1
    for start, end in comments:
        if MARK not in source.text[start:end]:
            continue
        line = source.locate(start, start).line
        if not _CODE.search(code, source.line_starts[line - 1], start):
            if following < end:
                found = _CODE.search(code, end)
                following = found.start() if found else len(code)
            line = source.locate(following, following).line
        covered.append(((start, end), line))
    return covered
