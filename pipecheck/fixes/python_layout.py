"""The list elements and statements that steps are written as, and edits that keep their layout."""

import ast
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pipecheck.fixes.patch import next_to
from pipecheck.model.edit import TextEdit
from pipecheck.model.location import Location, Source
from pipecheck.model.steps import Step, walk

Node = ast.expr | ast.stmt

_REST_OF_LINE = re.compile(
    r"[ \t]*(?P<comma>,)?(?P<comment>[ \t]*#[^\r\n]*)?[ \t]*(?P<end>\r\n|\r|\n|\Z)"
)
_COMMA = re.compile(r"\s*,[ \t]*")


class ParsedModule:
    """A file's syntax tree, with its nodes' places in characters."""

    def __init__(self, source: Source) -> None:
        self.source = source
        with warnings.catch_warnings(action="ignore"):
            self.tree = ast.parse(source.text)

    def span(self, node: Node) -> tuple[int, int]:
        end = self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0)
        return self._offset(node.lineno, node.col_offset), end

    def _offset(self, line: int, byte_column: int) -> int:
        start = self.source.line_starts[line - 1]
        ahead = self.source.text[start : start + byte_column].encode()[:byte_column]
        return start + len(ahead.decode(errors="ignore"))

    def locate(self, node: Node) -> Location:
        return self.source.locate(*self.span(node))

    def text(self, node: Node) -> str:
        return self.source.text[slice(*self.span(node))]


parsed = lru_cache(maxsize=4)(ParsedModule)


@dataclass(frozen=True, slots=True)
class PythonSlot:
    """An element of a list, or a statement."""

    file: ParsedModule
    step: Step
    node: Node
    siblings: Sequence[Node]
    path: tuple[Node, ...]
    """Every node that holds the step, outermost first."""

    @property
    def is_statement(self) -> bool:
        return isinstance(self.node, ast.stmt)

    @property
    def span(self) -> tuple[int, int]:
        return self.file.span(self.node)

    @property
    def text(self) -> str:
        return self.file.text(self.node)

    @property
    def indent(self) -> str | None:
        """Its indentation; None unless it has its lines to itself."""
        start, end = self.span
        text = self.file.source.text
        before = text[self.file.source.line_starts[self.node.lineno - 1] : start]
        return before if not before.strip() and _REST_OF_LINE.match(text, end) else None

    @property
    def call(self) -> ast.Call | None:
        """The call, if it is a statement which is one call."""
        value = self.node.value if isinstance(self.node, ast.Expr) else None
        return value if isinstance(value, ast.Call) else None

    @property
    def receiver(self) -> str | None:
        """The list or manager that a statement adds to."""
        if isinstance(self.node, ast.If) and (inner := [*walk([self.step])][1:]):
            slot = slot_of(self.file, inner[0])
            return slot.receiver if slot and slot.node is not self.node else None
        if isinstance(self.node, ast.AugAssign):
            return self.file.text(self.node.target)
        if (call := self.call) is None:
            return None
        holder, _, function = self.file.text(call.func).rpartition(".")
        own_name = getattr(self.step, "factory", None) or getattr(self.step, "name", "")
        if holder and not own_name.endswith(function):
            return holder
        # The call is the step itself, as in `passes.add_cse(pm)`.
        given = [self.file.text(one) for one in call.args]
        return self.step.receiver if self.step.receiver in given else next(iter(given), None)

    @property
    def comment(self) -> str:
        rest = _REST_OF_LINE.match(self.file.source.text, self.span[1])
        return (rest["comment"] or "") if rest and self.indent is not None else ""


def slot_of(file: ParsedModule, step: Step) -> PythonSlot | None:
    """The innermost element or statement that holds the step."""
    if step.location.file != file.source.path:
        return None
    start, end = file.source.span(step.location)
    path: list[Node] = []
    found: tuple[Node, Sequence[Node]] | None = None
    parent: ast.AST = file.tree
    while not isinstance(parent, ast.JoinedStr):
        child = next((one for one in _children(parent) if _holds(file.span(one), start, end)), None)
        if child is None:
            break
        path.append(child)
        if isinstance(child, ast.stmt):
            owners = (parent, *getattr(parent, "cases", ()), *getattr(parent, "handlers", ()))
            fields = (value for owner in owners for _, value in ast.iter_fields(owner))
            blocks = (value for value in fields if isinstance(value, list))
            found = (child, next(block for block in blocks if child in block))
        elif (
            isinstance(child, ast.expr)
            and isinstance(parent, ast.List | ast.Tuple)
            and not _is_pair(parent)
        ):
            found = (child, parent.elts)
        parent = child
    return PythonSlot(file, step, *found, tuple(path)) if found else None


def _children(parent: ast.AST) -> list[Node]:
    children: list[Node] = []
    for child in ast.iter_child_nodes(parent):
        children += [child] if isinstance(child, Node) else _children(child)
    return children


def _holds(span: tuple[int, int], start: int, end: int) -> bool:
    return span[0] <= start and end <= span[1]


def _is_pair(node: ast.List | ast.Tuple) -> bool:
    """Is it a `("Name", factory)`, which is one step?"""
    kinds = [isinstance(one, ast.Constant | ast.JoinedStr) for one in node.elts]
    return isinstance(node, ast.Tuple) and kinds == [True, False]


def insert(
    beside: PythonSlot, after: bool, texts: list[str], comment: str = ""
) -> list[TextEdit] | None:
    source, indent, end = beside.file.source, beside.indent, beside.span[1]
    rest = _REST_OF_LINE.match(source.text, end)
    if indent is None or rest is None:
        if beside.is_statement or comment:
            return None
        return [next_to(beside.span, after, ", ".join(texts), ", ")]
    comma = "" if beside.is_statement else ","
    text = f"{comma}{source.newline}{indent}".join(texts)
    if not after:
        at = _above_comments(beside)
        return [TextEdit(at, at, f"{indent}{text}{comma}{comment}{source.newline}")]
    line = f"{source.newline}{indent}{text}{rest['comma'] or ''}{comment}"
    tail = source.text[end : rest.start("end")]
    return [TextEdit(end, rest.start("end"), ("" if rest["comma"] else comma) + tail + line)]


def _above_comments(slot: PythonSlot) -> int:
    """Where the comments right above a step start. They may waive it, so they stay with it."""
    source, line = slot.file.source, slot.node.lineno
    while line > 1 and source.line(line - 1).startswith(f"{slot.indent}#"):
        line -= 1
    return source.line_starts[line - 1]


def remove(slots: list[PythonSlot], keep_comments: bool = True) -> list[TextEdit] | None:
    """Remove slots of one list or block. A block that would be left empty gets `pass`."""
    first = slots[0]
    if first.is_statement and len(slots) == len(first.siblings):
        rest = remove(slots[1:], keep_comments) if slots[1:] else []
        return None if rest is None else [TextEdit(*first.span, "pass"), *rest]
    edits: list[TextEdit] = []
    for slot in slots:
        edit = _removal(slot, slots, keep_comments)
        if edit is None:
            return None
        if edits and edit.start <= edits[-1].end and not edit.text and not edits[-1].text:
            last = edits.pop()
            edit = TextEdit(min(last.start, edit.start), edit.end, "")
        edits.append(edit)
    return edits


def _removal(slot: PythonSlot, gone: list[PythonSlot], keep_comments: bool) -> TextEdit | None:
    text, (start, end) = slot.file.source.text, slot.span
    rest = _REST_OF_LINE.match(text, end)
    if slot.indent is not None and rest:
        if rest["comment"] and keep_comments:
            return TextEdit(start, rest.end("comment"), rest["comment"].lstrip())
        return TextEdit(start - len(slot.indent), rest.end(), "")
    if slot.is_statement:
        return None
    if comma := _COMMA.match(text, end):
        return TextEdit(start, comma.end(), "")
    nodes = {one.node for one in gone}
    kept = [slot.file.span(one)[1] for one in slot.siblings if one not in nodes]
    if not kept or "\n" in text[kept[-1] : end]:
        return TextEdit(start, end, "")
    return TextEdit(kept[-1], end, "," if _is_lone_in_tuple(slot, kept) else "")


def _is_lone_in_tuple(slot: PythonSlot, kept: list[int]) -> bool:
    """Would a tuple be left with one element, which needs its comma?"""
    return len(kept) == 1 and isinstance(slot.path[slot.path.index(slot.node) - 1], ast.Tuple)
