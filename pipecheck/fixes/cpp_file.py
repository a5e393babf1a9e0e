"""A parsed C++ file: where its statements and names lie, and how to add and remove lines tidily."""

import re
import sys
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

from pipecheck.fixes.patch import next_to
from pipecheck.model.edit import TextEdit, Unwritable
from pipecheck.model.location import Location, Source
from pipecheck.model.steps import Step, walk

Span = tuple[int, int]

_HEADS = frozenset(
    {"if_statement", "else_clause", "for_statement", "for_range_loop"}
    | {"while_statement", "do_statement"}
)
_NAMES = frozenset({"identifier", "type_identifier"})
_REST_OF_LINE = re.compile(r"[ \t]*(?P<comment>//[^\r\n]*)?(?P<end>\r\n|\r|\n|\Z)?")
_NEXT_LINK = re.compile(r"\r?\n[ \t]*(?=\.)")
_USUAL_WIDTH = 80


class DeclaredVariable(NamedTuple):
    """How a local or a parameter is declared."""

    type: str = ""
    """Without namespace; empty if there is no such variable."""
    is_pointer: bool = False


def span_of(node: Node) -> Span:
    return node.start_byte, node.end_byte


def ancestors(node: Node | None) -> Iterator[Node]:
    """The node itself, then each one around it."""
    while node:
        yield node
        node = node.parent


def descendants(node: Node) -> Iterator[Node]:
    """The node itself, then all inside it, in source order."""
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.named_children)


def items(node: Node | None) -> list[Node]:
    """The arguments of an argument list, or the like, without comments."""
    return [one for one in node.named_children if one.type != "comment"] if node else []


def with_scope(name: Node) -> Node:
    """`a::b<T>`, given its `b`."""
    while name.parent and name.parent.child_by_field_name("name") == name:
        if name.parent.type not in ("qualified_identifier", "template_function"):
            break
        name = name.parent
    return name


def arguments_of(function: Node) -> Node | None:
    """The argument list that follows a name; None if it is not called."""
    call = function.parent
    is_called = call and call.child_by_field_name("function") == function
    return call.child_by_field_name("arguments") if call and is_called else None


def declaration_of(name: Node) -> Node | None:
    """The declaration or parameter that introduces this name, if it is the name being declared."""
    while (parent := name.parent) and parent.type.endswith("declarator"):
        if name in (parent.child_by_field_name("value"), parent.child_by_field_name("size")):
            return None
        name = parent
    is_declared = parent and name in parent.children_by_field_name("declarator")
    return parent if is_declared else None


def assignment_to(name: Node) -> Node | None:
    """`name.member = value`, given its `name`."""
    member = name.parent if name.parent and name.parent.type == "field_expression" else None
    whole = member.parent if member else None
    is_assigned = whole and whole.type == "assignment_expression" and whole.children[0] == member
    return whole if is_assigned else None


class CppFile:
    """One file's syntax tree, with edits that keep its layout."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self.newline = source.newline
        # One byte for each character, so that a node's offsets are offsets into the text.
        data = source.text.encode("ascii", "replace")
        self._root = Parser(Language(tree_sitter_cpp.language())).parse(data).root_node

    def written(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    def node(self, span: Span) -> Node:
        """The smallest node that covers the span."""
        return self._root.named_descendant_for_byte_range(*span) or self._root

    def node_at(self, location: Location) -> Node:
        return self.node(self.source.span(location))

    def function_around(self, node: Node) -> Node:
        """The outermost function or lambda, or else the file."""
        kinds = ("function_definition", "lambda_expression")
        return [self._root, *(one for one in ancestors(node) if one.type in kinds)][-1]

    def names(self, span: Span) -> list[Node]:
        """The names of variables, functions and types that are written in the span."""
        inside = (one for one in descendants(self.node(span)) if one.type in _NAMES)
        return [one for one in inside if span[0] <= one.start_byte < span[1]]

    def mentions(self, name: str, within: Node | None = None) -> Iterator[Node]:
        start, end = span_of(within or self._root)
        found = re.compile(rf"\b{re.escape(name)}\b").finditer(self.text, start, end)
        return (node for one in found if (node := self.node(one.span())).type in _NAMES)

    def variable(self, name: str, near: Node) -> DeclaredVariable:
        for mention in self.mentions(name, self.function_around(near)):
            if declared := declaration_of(mention):
                kind = self.written(declared.child_by_field_name("type")).partition("<")[0]
                is_pointer = bool(mention.parent and mention.parent.type == "pointer_declarator")
                return DeclaredVariable(kind.rpartition("::")[2], is_pointer)
        return DeclaredVariable()

    def scopes(self, at: Node) -> list[str]:
        """The namespaces around a node, outermost first."""
        around = (one for one in ancestors(at) if one.type == "namespace_definition")
        names = [self.written(one.child_by_field_name("name")) for one in around]
        return [part for name in reversed(names) for part in name.split("::") if part]

    def used_namespaces(self, at: Node) -> Iterator[str]:
        """The namespaces that a `using namespace` has opened by this point."""
        for scope in ancestors(at):
            for one in scope.named_children:
                is_using = one.type == "using_declaration" and one.end_byte <= at.start_byte
                if is_using and one.children[1].type == "namespace":
                    yield self.written(items(one)[-1]).removeprefix("::")

    @cached_property
    def width(self) -> int:
        """The column at which the file wraps its code, if it shows one."""
        lines = [line.partition("//")[0].rstrip() for line in self.text.splitlines()]
        wraps = any(line.endswith("(") for line in lines)
        return max(_USUAL_WIDTH, *map(len, lines)) if wraps else sys.maxsize

    # Steps ---------------------------------------------------------------------------------------

    def is_link(self, span: Span) -> bool:
        """Is it one `.addPass(…)` of a chain?"""
        return self.text.startswith((".", "->"), span[0])

    def piece(self, step: Step) -> Span:
        """The link or statement that adds a step and does nothing else."""
        span = self.source.span(step.location)
        node = self.node(span)
        if self.is_link(span) and node.type == "call_expression" and not node.has_error:
            return span
        if span_of(node) == span and node.type != "case_statement" and not node.has_error:
            if node.type.endswith(("statement", "declaration", "loop")):
                return span
            if statement := self._statement_of_call(node):
                return span_of(statement)
        raise Unwritable(f"the step at {step.location} is not a statement of its own")

    def _statement_of_call(self, call: Node) -> Node | None:
        """`(void)call;` or `if (failed(call)) return …;`."""
        around = [*ancestors(call)][1:5]
        kinds = [one.type for one in around]
        if kinds[:1] == ["expression_statement"]:
            return around[0]
        if kinds[:2] == ["cast_expression", "expression_statement"]:
            return around[1]
        if kinds != ["argument_list", "call_expression", "condition_clause", "if_statement"]:
            return None
        test = self.written(around[1].child_by_field_name("function")).rpartition("::")[2]
        has_else = around[3].child_by_field_name("alternative")
        return around[3] if test == "failed" and not has_else else None

    def pieces(self, step: Step) -> list[Span]:
        """All the text of a step. A nest that has a variable is several statements."""
        found: list[Span] = []
        for start, end in sorted(map(self.piece, walk([step])), key=lambda at: (at[0], -at[1])):
            if not found or start >= found[-1][1]:
                found.append((start, end))
        return found

    def head(self, span: Span) -> Node | None:
        """The `if`, `else` or loop of which this statement is the body, without braces."""
        parent = None if self.is_link(span) else self.node(span).parent
        return parent if parent and parent.type in _HEADS else None

    # Layout --------------------------------------------------------------------------------------

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def indent(self, at: int) -> str:
        line = self.text[self._line_start(at) : at]
        return line[: len(line) - len(line.lstrip())]

    def starts_line(self, at: int) -> bool:
        return not self.text[self._line_start(at) : at].strip()

    def _rest_of_line(self, at: int) -> re.Match[str]:
        rest = _REST_OF_LINE.match(self.text, at)
        assert rest
        return rest

    def with_comments(self, span: Span) -> Span:
        """The span with the comment lines above it and the comment after it."""
        start, end = span
        line = self.source.locate(start, start).line
        while self.starts_line(start) and (above := self.source.line(line - 1)).strip()[:2] == "//":
            line -= 1
            start = self.source.line_starts[line - 1] + above.index("//")
        return start, max(end, self._rest_of_line(end).end("comment"))

    def remove(self, span: Span) -> list[TextEdit]:
        """Remove a statement or link, and its lines unless they hold something else."""
        start, end = span
        is_link, rest = self.is_link(span), self._rest_of_line(end)
        ends_line = rest["end"] is not None and not rest["comment"]
        if self.starts_line(start):
            if ends_line:
                return [TextEdit(self._line_start(start), rest.end(), "")]
            if is_link and self.text.startswith(";", end):
                chain = self.node(span).child_by_field_name("function")
                before = items(chain)[0].end_byte
                if not self.text[before:start].strip():
                    return [TextEdit(before, end, "")]
                return [TextEdit(before, before, ";"), *self.remove((start, end + 1))]
        elif ends_line and not is_link:
            return [TextEdit(len(self.text[:start].rstrip(" \t")), end, "")]
        spaces = len(rest[0]) - len(rest[0].lstrip(" \t"))
        return [TextEdit(start, end if is_link else end + spaces, "")]

    def remove_lines(self, start: int, end: int) -> list[TextEdit]:
        """Remove the lines from that of `start` up to that of `end`."""
        first, last = self._line_start(start), self._line_start(end)
        return [TextEdit(first, last, "")] if first < last else []

    def insert(self, texts: list[str], beside: Span, after: bool) -> list[TextEdit]:
        """Insert statements or links beside another. A body without braces gets them."""
        own_line, is_link = self.starts_line(beside[0]), self.is_link(beside)
        gap = self.newline + self.indent(beside[0]) if own_line else " " * (not is_link)
        if is_link and not own_line and (wrapped := _NEXT_LINK.match(self.text, beside[1])):
            gap = wrapped[0]
        text = gap.join(texts)
        start, end = self.with_comments(beside) if own_line else beside
        head = self.head(beside)
        if head is None:
            return [next_to((start, end), after, text, gap)]
        code = (one for one in head.children if one.type != "comment")
        at = max(one.end_byte for one in code if one.end_byte <= beside[0])
        closing = (self.newline + self.indent(head.start_byte) if own_line else " ") + "}"
        if after:
            return [TextEdit(at, at, " {"), TextEdit(end, end, gap + text + closing)]
        added = TextEdit(start, start, text + gap)
        return [TextEdit(at, at, " {"), added, TextEdit(end, end, closing)]


parsed = lru_cache(maxsize=16)(CppFile)
