"""One parsed Python file, and where in it each node and each character of a string stands."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cached_property

from pipecheck.model.location import Location, Source

Function = ast.FunctionDef | ast.AsyncFunctionDef
Node = ast.expr | ast.stmt | ast.arg | ast.pattern | ast.excepthandler

_OPENING = re.compile(r"""(?:\s|\\|\#[^\r\n]*)*+([A-Za-z]{0,2})("{3}|'{3}|"|')""")
_ESCAPE = re.compile(
    r"""\\(?:(\r\n|\r|\n)|[\\'"abfnrtv]|[0-7]{1,3}|x\w\w|u\w{4}|U\w{8}|N\{[^}]*\})"""
)


_WRITE = re.compile(
    r"\.(\w+)(?:(?:\[.{0,200}\])?[ \t]*(?::[^=\n]{1,200})?[+|]?=(?!=)"
    r"|\.(?:append|extend|insert|remove|pop|update|clear)\()"
)


class PythonFile:
    def __init__(self, source: Source) -> None:
        """Raises what `ast.parse` raises."""
        self.source = source
        self.path = source.path
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(source.text)
        self._is_ascii = source.text.isascii()

    def span(self, node: Node) -> tuple[int, int]:
        return (
            self._offset(node.lineno, node.col_offset),
            self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0),
        )

    def locate(self, node: Node) -> Location:
        return self.source.locate(*self.span(node))

    def text(self, node: Node) -> str:
        return self.source.text[slice(*self.span(node))]

    def name_location(self, function: Function) -> Location:
        start = self.span(function)[0]
        name = re.compile(r"def[\s\\]+(\w+)").search(self.source.text, start)
        return self.source.locate(*(name.span(1) if name else (start, start)))

    def _offset(self, line: int, byte_column: int) -> int:
        start = self.source.line_starts[line - 1]
        if self._is_ascii:
            return start + byte_column
        ahead = self.source.text[start : start + byte_column].encode()
        return start + len(ahead[:byte_column].decode(errors="ignore"))

    @cached_property
    def writers(self) -> dict[str, list[Function]]:
        """For each attribute, the functions that seem to assign or change it."""
        found: dict[str, list[Function]] = {}
        for function in self.functions:
            for attribute in set(_WRITE.findall(self.text(function))):
                found.setdefault(attribute, []).append(function)
        return found

    @cached_property
    def functions(self) -> dict[Function, tuple[str, ast.ClassDef | None]]:
        """Every function with its dotted name, and its class if it is a method."""
        found: dict[Function, tuple[str, ast.ClassDef | None]] = {}

        def visit(parent: ast.AST, prefix: str, owner: ast.ClassDef | None) -> None:
            for node in _statements(parent):
                if isinstance(node, Function):
                    found[node] = (prefix + node.name, owner)
                    visit(node, f"{prefix}{node.name}.", None)
                elif isinstance(node, ast.ClassDef):
                    visit(node, f"{prefix}{node.name}.", node)
                else:
                    visit(node, prefix, owner)

        visit(self.tree, "", None)
        return found


def _statements(parent: ast.AST) -> Iterator[ast.AST]:
    for part in ("body", "orelse", "handlers", "finalbody", "cases"):
        yield from getattr(parent, part, ())


class Origin:
    """A string as written: perhaps several literals in a row, with escapes and `{holes}`."""

    __slots__ = ("_offsets", "file", "hint", "length", "node")

    def __init__(self, file: PythonFile, node: ast.expr, length: int) -> None:
        self.file = file
        self.node = node
        self.length = length
        self.hint = 0
        """How surely the names that held it say that it is a pass."""
        self._offsets: list[int] | None = None

    def span(self, index: int) -> tuple[int, int]:
        """Where that character of its value is written; the whole string if that is unclear."""
        if self._offsets is None:
            self._offsets = list(_characters(self.file.source.text, *self.file.span(self.node)))
        if len(self._offsets) != self.length:
            return self.file.span(self.node)
        return self._offsets[index], self._offsets[index] + 1


def _characters(text: str, at: int, end: int) -> Iterator[int]:
    while opening := _OPENING.match(text, at, end):
        prefix, quote, at = opening[1].lower(), opening[2], opening.end()
        depth = 0
        while at < end and (depth or not text.startswith(quote, at)):
            character, width = text[at], 1
            if "f" in prefix and (depth or character in "{}"):
                if not depth and text.startswith(character * 2, at):
                    yield at
                    width = 2
                else:
                    depth += (character == "{") - (character == "}")
            elif character == "\\" and "r" not in prefix and (escape := _ESCAPE.match(text, at)):
                width = len(escape[0])
                if not escape[1]:
                    yield at
            else:
                yield at
                width += text.startswith("\r\n", at)
            at += width
        at += len(quote)
