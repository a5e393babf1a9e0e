"""Comments in any language, the `pipecheck:` directives in them, and of those the waivers."""

import io
import re
import tokenize
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from pipecheck.model.base import has_suffix
from pipecheck.model.errors import PipecheckError, Problem
from pipecheck.model.limits import FILE_BYTES
from pipecheck.model.location import Location, Source
from pipecheck.model.rule import Waiver
from pipecheck.readers.languages import code_language
from pipecheck.readers.yaml.tree import YamlTree

Span = tuple[int, int]

MARK = "pipecheck:"
"""A text without it holds no waiver, and need not be searched for comments."""

_DIRECTIVE = re.compile(
    r"(?:\A[#/*!]+|(?<=\s)(?:#|//)|^[ \t]*\*?)[ \t]*(pipecheck:[ \t]*([\w-]+)([^\r\n]*))", re.M
)
_MARKS = re.compile(r"\A(?:/\*+|//+|#+)[!<]?|\*+/\Z|^[ \t]*\*(?!/)", re.M)
_RULES_AND_REASON = re.compile(r"\s+([^\s,]+(?:\s*,\s*[^\s,]+)*?)\s*:\s*(\S.*)")
_C_TOKEN = re.compile(
    r"""(//[^\r\n]*|/\*.*?(?:\*/|\Z))
      | R"([^\s()\\]{0,16})\(.*?(?:\)\2"|\Z)
      | "(?:[^"\\\n]|\\.)*+"? | (?<!\w)(?:u8|[uUL])?'(?:[^'\\\n]|\\.){1,10}' """,
    re.VERBOSE | re.DOTALL,
)
_PIPELINE_TOKEN = re.compile(r"((?:#|//)[^\r\n]*)|\{[^{}]*\}")
_CODE = re.compile(r"\S")


class Comment(NamedTuple):
    """A comment, or several on consecutive lines."""

    start: int
    text: str
    """As in the source, with blanks in place of the comment marks."""
    line: int
    """Its own line if code precedes it there, else the next line with code."""


def spans(source: Source) -> list[Span]:
    """Where the comments of a file are. One that its reader refuses has none."""
    path = source.path
    if len(source.text) > FILE_BYTES:
        return []
    if language := code_language(path, source.text):
        return list(python_comments(source) if language == "python" else c_comments(source))
    if not has_suffix(path, (".yaml", ".yml", ".json")):
        return list(pipeline_comments(source))
    try:
        return list(YamlTree(source).comments())
    except PipecheckError:
        return []


def c_comments(source: Source) -> Iterator[Span]:
    """Where the comments of a C++ or TableGen file are."""
    return (token.span() for token in _C_TOKEN.finditer(source.text) if token[1])


def c_strings(source: Source) -> Iterator[Span]:
    return (token.span() for token in _C_TOKEN.finditer(source.text) if token[0][0] == '"')


def pipeline_comments(source: Source) -> Iterator[Span]:
    return (token.span() for token in _PIPELINE_TOKEN.finditer(source.text) if token[1])


def python_comments(source: Source) -> Iterator[Span]:
    with suppress(tokenize.TokenError, SyntaxError):  # The reader reports such a file as unread.
        for token in tokenize.generate_tokens(io.StringIO(source.text, newline=None).readline):
            if token.type == tokenize.COMMENT:
                start = source.line_starts[token.start[0] - 1] + token.start[1]
                yield start, start + len(token.string)


def read_waivers(source: Source, comments: Iterable[Span]) -> tuple[list[Waiver], list[Problem]]:
    waivers, problems = [], []
    for word, rest, where, line in directives(source, comments):
        if word != "allow":
            continue
        if parts := _RULES_AND_REASON.fullmatch(rest):
            waivers += [
                Waiver(rule=rule.strip(), reason=parts[2], location=where, line=line)
                for rule in parts[1].split(",")
            ]
        else:
            hint = "write `pipecheck: allow RULE-ID: why this is fine`"
            problems.append(Problem("a waiver needs a rule's id and a reason", where, hint))
    return waivers, problems


def directives(
    source: Source, comments: Iterable[Span]
) -> Iterator[tuple[str, str, Location, int]]:
    """Each `pipecheck:` that starts a comment or its line: verb, rest, place and covered line."""
    for (start, end), line in _covered_lines(source, list(comments)):
        if MARK in source.text[start:end]:
            for found in _DIRECTIVE.finditer(source.text[start:end].removesuffix("*/")):
                where = source.locate(start + found.start(1), start + found.end(1))
                yield found[2], found[3].rstrip()[:2000], where, line


def blocks(source: Source, comments: Iterable[Span]) -> Iterator[Comment]:
    """Join the comments on consecutive lines."""
    text = source.text
    pieces: list[str] = []
    first = last = covered = 0
    for (start, end), line in _covered_lines(source, list(comments)):
        if pieces and (line != covered or text.count("\n", last, start) > 1):
            yield Comment(first, "".join(pieces), covered)
            pieces = []
        if not pieces:
            first = last = start
        pieces += [text[last:start], _MARKS.sub(lambda mark: " " * len(mark[0]), text[start:end])]
        last, covered = end, line
    if pieces:
        yield Comment(first, "".join(pieces), covered)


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
        line = bisect_right(source.line_starts, start)
        if not _CODE.search(code, source.line_starts[line - 1], start):
            if following < end:
                found = _CODE.search(code, end)
                following = found.start() if found else len(code)
            line = bisect_right(source.line_starts, following)
        covered.append(((start, end), line))
    return covered
