"""Edits to our own YAML and JSON files, and to the pipeline strings in a compiler's.

List items are added, dropped and moved without losing a comment.
"""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from pipecheck.fixes import pipeline_text
from pipecheck.fixes.patch import applied, in_order, next_to
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Edit, Insert, Move, Replace, SetOption, TextEdit, Unwritable
from pipecheck.model.location import Source
from pipecheck.model.project import Project
from pipecheck.model.steps import Step
from pipecheck.readers.yaml.tree import COMMENT, children, compose, descendants

Edits = list[TextEdit] | None

_PLAIN_IN_FLOW = re.compile(r"[\w$][\w./()=<>;+-]*")
_PLAIN_IN_BLOCK = re.compile(r"\w(?:(?!: | #)[^\r\n])*(?<![:\s])")
_REST_OF_LINE = re.compile(r"[^\r\n]*(\r\n|\r|\n|\Z)")


def _end_of(node: Node) -> int:
    """Where a node's text ends. A block's end mark lies past comments that are not its own."""
    while isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
        node = children(node)[-1]
    return int(node.end_mark.index)


@dataclass(frozen=True, slots=True)
class YamlItem:
    """The node that holds a step and, if it is an item of a list, that list."""

    source: Source
    node: Node
    parent: SequenceNode | None
    in_flow: bool

    @property
    def start(self) -> int:
        return int(self.node.start_mark.index)

    @property
    def end(self) -> int:
        return self.start + len(self.source.text[self.start : _end_of(self.node)].rstrip())

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def _lines(self) -> tuple[int, int, int] | None:
        """In a block list: where its first line starts, its dash, and where its last line ends."""
        text = self.source.text
        dash = text.rfind("-", 0, self.start)
        first = dash - self.source.locate(dash, dash).column + 1
        rest = _REST_OF_LINE.match(text, self.end)
        assert rest
        return None if self.in_flow or text[first:dash].strip() else (first, dash, rest.end())

    def _comments(self, end: int) -> list[str]:
        """The comments between its start and `end`."""
        scalars = sorted(
            (node.start_mark.index, node.end_mark.index)
            for node in descendants(self.node)
            if isinstance(node, ScalarNode)
        )
        starts = [self.start, *(stop for _, stop in scalars)]
        gaps = zip(starts, [*(start for start, _ in scalars), end], strict=True)
        return [found for gap in gaps for found in COMMENT.findall(self.source.text, *gap)]

    def _comment_lines(self, indent: str, end: int) -> str:
        return "".join(indent + comment + self.source.newline for comment in self._comments(end))

    def replaced(self, text: str) -> list[TextEdit] | None:
        edits = [TextEdit(self.start, self.end, text)]
        if not self._comments(self.end):
            return edits
        if not (lines := self._lines()):
            return None
        first, dash, _ = lines
        kept = self._comment_lines(self.source.text[first:dash], self.end)
        return [TextEdit(first, first, kept), *edits]

    def removed(self) -> list[TextEdit] | None:
        text = self.source.text
        if lines := self._lines():
            first, dash, last = lines
            return [TextEdit(first, last, self._comment_lines(text[first:dash], last))]
        if not self.in_flow or self._comments(self.end):
            return None
        before = text[max(self.start - 200, 0) : self.start]
        comma = re.search(r",\s*\Z", before)
        if comma and "#" not in before[: comma.start()].rpartition("\n")[2]:
            return [TextEdit(self.start - len(comma[0]), self.end, "")]
        after = re.compile(r"\s*,[ \t]*|").match(text, self.end)
        assert after
        return [TextEdit(self.start, after.end(), "")]

    def beside(self, after: bool, texts: list[str]) -> list[TextEdit] | None:
        """New items next to this one."""
        source = self.source
        if lines := self._lines():
            first, dash, _ = lines
            block = "".join(f"{source.text[first:dash]}- {text}{source.newline}" for text in texts)
            return self._with_lines(after, block)
        if not self.in_flow:
            return None
        indent = source.text[self.start - self.node.start_mark.column : self.start]
        separator = ", " if indent.strip() else "," + source.newline + indent
        return [next_to((self.start, self.end), after, separator.join(texts), separator)]

    def moved(self, target: "YamlItem", after: bool) -> list[TextEdit] | None:
        """Move it next to the target; in a block list, with the comments above and beside it."""
        lines = self._lines()
        if not (lines and target._lines()):
            removal, addition = self.removed(), target.beside(after, [self.text])
            return removal and addition and removal + addition
        first, last = self._above(lines[0]), lines[2]
        block = self.source.text[first:last].rstrip("\r\n") + self.source.newline
        return [TextEdit(first, last, ""), *target._with_lines(after, block)]

    def _above(self, first: int) -> int:
        """The start of the comment lines just above the line that starts at `first`."""
        line = self.source.locate(first, first).line
        while line > 2 and self.source.line(line - 1).lstrip().startswith("#"):
            line -= 1
        return self.source.line_starts[line - 1]

    def _with_lines(self, after: bool, block: str) -> list[TextEdit]:
        lines, newline = self._lines(), self.source.newline
        assert lines
        at = lines[2] if after else self._above(lines[0])
        if after and self.source.text[at - 1] not in "\r\n":
            block = newline + block.removesuffix(newline)
        return [TextEdit(at, at, block)]


class YamlLayout:
    """Finds the nodes that hold steps."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._root = compose(source)
        self._children: dict[int, list[Node]] = {}
        self._aliased: list[tuple[int, int]] = []
        if self._root and "&" in source.text:
            self._aliased = [
                (node.start_mark.index, node.end_mark.index)
                for node in descendants(self._root)
                if source.text.startswith("&", node.start_mark.index)
            ]

    def item(self, start: int, end: int) -> YamlItem | None:
        """The innermost list item or string that holds this span. None where an alias shares it."""
        if any(start < last and first < end for first, last in self._aliased):
            return None
        node, parent, in_flow = self._root, None, self._source.path.endswith(".json")
        while node is not None:
            is_step = isinstance(parent, SequenceNode) and node.start_mark.index >= start
            if isinstance(node, ScalarNode) or is_step:
                listed = parent if isinstance(parent, SequenceNode) else None
                return YamlItem(self._source, node, listed, in_flow)
            inside = self._in_order(node)
            place = bisect_right(inside, start, key=lambda child: child.start_mark.index) - 1
            in_flow = in_flow or bool(getattr(node, "flow_style", False))
            parent, node = node, inside[place] if place >= 0 else None
        return None

    def _in_order(self, node: Node) -> list[Node]:
        if id(node) not in self._children:
            self._children[id(node)] = sorted(children(node), key=lambda n: n.start_mark.index)
        return self._children[id(node)]


_layout = lru_cache(maxsize=8)(YamlLayout)


def rewrite(edit: Edit, definition: Definition, project: Project) -> Edits:
    edits = _Rewriter(definition, project).rewrite(edit)
    return edits and _ending_as_before(project.sources[definition.location.file], edits)


def _ending_as_before(source: Source, edits: list[TextEdit]) -> list[TextEdit]:
    """Keep a file that has no last line end so, when the edits remove its last lines."""
    end = len(source.text)
    if source.text.endswith("\n"):
        return edits
    for edit in reversed(in_order(edits)):
        if edit.end == end and not edit.text:
            end = edit.start
    if source.text.endswith(source.newline, 0, end) and all(e.end != end for e in edits):
        return [*edits, TextEdit(end - len(source.newline), end, "")]
    return edits


class _Rewriter:
    """Writes edits to one definition."""

    def __init__(self, definition: Definition, project: Project) -> None:
        self._definition = definition
        self._project = project
        self._source = project.sources[definition.location.file]
        self._is_json = self._source.path.endswith(".json")

    def rewrite(self, edit: Edit) -> Edits:
        if isinstance(edit, Replace):
            return self._replace(edit)
        if isinstance(edit, Insert):
            return self._insert(edit)
        if isinstance(edit, Move):
            return self._move(edit)
        return self._set_option(edit)

    def _item(self, step: Step) -> YamlItem:
        item = _layout(self._source).item(*self._source.span(step.location))
        if item is None:
            raise Unwritable("a YAML alias shares these steps")
        return item

    def _edges(self, item: YamlItem, steps: Sequence[Step]) -> tuple[bool, bool]:
        """Do these steps start, and end, an item of a list?"""
        if item.parent is None or not isinstance(item.node, ScalarNode):
            return (item.parent is not None,) * 2
        start, end = pipeline_text.span(self._source, steps)
        before, after = self._source.text[item.start : start], self._source.text[end : item.end]
        return not before.strip("\"' "), not after.strip("\"' ")

    def _scalar(self, text: str, in_flow: bool) -> str:
        plain = (_PLAIN_IN_FLOW if in_flow else _PLAIN_IN_BLOCK).fullmatch(text)
        return text if plain and not self._is_json else json.dumps(text, ensure_ascii=False)

    def _in_string(self, step: Step) -> str:
        return pipeline_text.spelt(step, self._definition.syntax, self._project)

    def _as_item(self, step: Step, beside: YamlItem) -> str:
        if step.kind != "use":
            return self._scalar(self._in_string(step), beside.in_flow)
        if not step.bindings and not beside.in_flow:
            return f"use: {self._scalar(step.name, False)}"
        pairs = [self._pair("use", step.name)]
        if step.bindings:
            bound = ", ".join(self._pair(key, str(value)) for key, value in step.bindings.items())
            pairs.append(f"{self._scalar('with', True)}: {{{bound}}}")
        return f"{{{', '.join(pairs)}}}"

    def _pair(self, key: str, value: str) -> str:
        return f"{self._scalar(key, True)}: {self._scalar(value, True)}"

    def _requoted(self, item: YamlItem, edits: Edits) -> Edits:
        """Adapt edits inside a scalar: a plain one that no longer reads as plain gets quotes."""
        if not edits or not isinstance(item.node, ScalarNode) or item.node.style:
            return edits
        inner = [TextEdit(e.start - item.start, e.end - item.start, e.text) for e in edits]
        text = applied(item.text, inner)
        if "\n" in text or self._scalar(text, item.in_flow) == text:
            return edits
        return [TextEdit(item.start, item.end, self._scalar(text, item.in_flow))]

    def _replace(self, edit: Replace) -> Edits:
        edits: list[TextEdit] = []
        by = edit.by
        for item, members in groupby(edit.steps, self._item):
            steps = list(members)
            if all(self._edges(item, steps)):
                part = item.replaced(self._as_item(by, item)) if by else item.removed()
            elif by:
                part = pipeline_text.replace(self._source, steps, self._in_string(by))
                part = self._requoted(item, part)
            else:
                part = pipeline_text.remove(self._source, steps)
            if part is None:
                return None
            edits += part
            by = None
        return edits

    def _insert(self, edit: Insert) -> Edits:
        item = self._item(edit.beside)
        if self._edges(item, [edit.beside])[edit.after]:
            return item.beside(edit.after, [self._as_item(step, item) for step in edit.steps])
        return self._requoted(item, pipeline_text.rewrite(edit, self._definition, self._project))

    def _move(self, edit: Move) -> Edits:
        item, target = self._item(edit.step), self._item(edit.beside)
        if item == target:
            return pipeline_text.rewrite(edit, self._definition, self._project)
        if all(self._edges(item, [edit.step])) and self._edges(target, [edit.beside])[edit.after]:
            return item.moved(target, edit.after)
        if edit.step.spelling != "string":
            return None
        removal = self._replace(Replace((edit.step,), None))
        addition = self._insert(Insert(edit.step, edit.beside, edit.after))
        return removal and addition and removal + addition

    def _set_option(self, edit: SetOption) -> Edits:
        item = self._item(edit.step)
        if not isinstance(item.node, MappingNode):
            return self._requoted(
                item, pipeline_text.rewrite(edit, self._definition, self._project)
            )
        pair = self._pair(edit.key, edit.value)
        options = next((value for key, value in item.node.value if key.value == "options"), None)
        if options is None:
            return [self._with_pair(item.node, f"{self._scalar('options', True)}: {{{pair}}}")]
        if not isinstance(options, MappingNode):
            return None
        for key, value in options.value:
            if key.value == edit.key:
                text = self._scalar(edit.value, True)
                return [TextEdit(value.start_mark.index, _end_of(value), text)]
        return [self._with_pair(options, pair)]

    def _with_pair(self, mapping: MappingNode, pair: str) -> TextEdit:
        if not mapping.value:
            return TextEdit(mapping.start_mark.index, mapping.end_mark.index, f"{{{pair}}}")
        key, value = mapping.value[-1]
        end = _end_of(value)
        if mapping.flow_style:
            return TextEdit(end, end, f", {pair}")
        line = self._source.locate(end, end).line
        end = self._source.line_starts[line - 1] + len(self._source.line(line))
        return TextEdit(end, end, self._source.newline + " " * key.start_mark.column + pair)
