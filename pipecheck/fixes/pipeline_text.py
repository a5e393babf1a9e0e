"""Edits inside a pipeline string or a command line, whichever language holds it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pipecheck.fixes.patch import next_to
from pipecheck.model.base import Syntax
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Edit, Insert, Move, Replace, TextEdit, touched
from pipecheck.model.location import Source
from pipecheck.model.project import Project
from pipecheck.model.steps import Nest, Pass, Step, Use
from pipecheck.readers.pipeline_text import print_options, print_pipeline

_COMMA_AFTER = re.compile(r"\s*,\s*")
_COMMA_TO_LINE_END = re.compile(r"[ \t]*,[ \t]*")
_FLAG = re.compile(r"""["']?(--?)\w""")
_GAP = r"(?:[ \t]*\\\r?\n(?:\W*RUN:)?[ \t]*|\s+)"
_WORD_GAP = re.compile(_GAP + r"\Z")
_ITEM_GAP = re.compile(r",\s*\Z")
_ITEM_END = re.compile(r"\s*[,\])}]")
_NEEDS_QUOTES = re.compile(r"[^\w=,.:+/-]")
_LOOK_BACK = 400


def rewrite(edit: Edit, definition: Definition, project: Project) -> list[TextEdit] | None:
    """Write an edit. None if it would empty a string or a nest, or spans several strings."""
    source, syntax = project.sources[definition.location.file], definition.syntax
    if isinstance(edit, Insert) and edit.more:
        each = [
            rewrite(edit._replace(step=one, more=()), definition, project) for one in edit.steps
        ]
        parts = [part[0] for part in each if part]
        text = "".join(part.text for part in parts)
        return [parts[0]._replace(text=text)] if all(each) else None
    as_flags = [is_flag(source, step) for step in touched(edit)]
    if any(as_flags):
        return _rewrite_flags(edit, source, project) if all(as_flags) else None
    if isinstance(edit, Replace) and edit.by:
        return replace(source, edit.steps, spelt(edit.by, syntax, project))
    if isinstance(edit, Replace):
        return remove(source, edit.steps)
    if isinstance(edit, Insert):
        return [insert(source, edit.beside, edit.after, spelt(edit.step, syntax, project))]
    if isinstance(edit, Move):
        start, end = source.span(edit.step.location)
        removal = remove(source, (edit.step,))
        addition = insert(source, edit.beside, edit.after, source.text[start:end])
        return removal and [*removal, addition]
    return replace(source, (edit.step,), print_pipeline((edit.result,), syntax))


def spelt(step: Step, syntax: Syntax, project: Project) -> str:
    """The step as pipeline text, which names a definition by its bare name."""
    if step.kind == "use":
        step = step.model_copy(update={"name": project.definitions[step.name].bare_name})
    return print_pipeline((step,), syntax)


def span(source: Source, steps: Sequence[Step]) -> tuple[int, int]:
    return source.span(steps[0].location.through(steps[-1].location))


def _in_one_string(source: Source, steps: Sequence[Step]) -> bool:
    spans = [source.span(step.location) for step in steps]
    gaps = pairwise(spans)
    return all(_COMMA_AFTER.fullmatch(source.text, left[1], right[0]) for left, right in gaps)


def replace(source: Source, steps: Sequence[Step], text: str) -> list[TextEdit] | None:
    return [TextEdit(*span(source, steps), text)] if _in_one_string(source, steps) else None


def remove(source: Source, steps: Sequence[Step]) -> list[TextEdit] | None:
    """Remove the steps, and one of the commas beside them."""
    if not _in_one_string(source, steps):
        return None
    start, end = span(source, steps)
    if comma := _COMMA_AFTER.match(source.text, end):
        return [TextEdit(start, comma.end(), "")]
    before = source.text[max(start - 200, 0) : start]
    kept = before.rstrip()
    if kept.endswith(","):
        return [TextEdit(start - len(before) + len(kept) - 1, end, "")]
    return None


def insert(source: Source, beside: Step, after: bool, text: str) -> TextEdit:
    """Insert text, spaced as its neighbour is, and on a line of its own if that has one."""
    start, end = source.span(beside.location)
    indent = source.text[start - beside.location.column + 1 : start]
    comma = _COMMA_TO_LINE_END.match(source.text, end)
    following = comma.end() if comma else end
    ends_line = source.text[following : following + 1] in ("\r", "\n", "")
    if not indent.strip() and ends_line and (indent or comma):
        separator = "," + source.newline + indent
    else:
        spaced = indent.endswith(", ") or source.text.startswith(", ", end)
        separator = ", " if spaced else ","
    return next_to((start, end), after, text, separator)


def is_flag(source: Source, step: Step) -> bool:
    start, end = source.span(step.location)
    return step.spelling == "string" and _FLAG.match(source.text, start, end) is not None


def _rewrite_flags(edit: Edit, source: Source, project: Project) -> list[TextEdit] | None:
    """Edit a command's flags. None if they are apart, or a step cannot be written as a flag."""
    if isinstance(edit, Insert):
        beside = _Flag(source, edit.beside)
        text = beside.spelt(edit.step, project)
        return [beside.insertion(text, edit.after)] if text else None
    if isinstance(edit, Move):
        beside, moved = _Flag(source, edit.beside), _Flag(source, edit.step)
        same_form = beside.quote == moved.quote
        text = moved.written if same_form else beside.spelt(edit.step, project)
        return [moved.removal(moved), beside.insertion(text, edit.after)] if text else None
    steps, by = edit if isinstance(edit, Replace) else Replace((edit.step,), edit.result)
    flags = [_Flag(source, step) for step in steps]
    if any(left.end + len(right.gap) != right.start for left, right in pairwise(flags)):
        return None
    if by is None:
        return [flags[0].removal(flags[-1])]
    text = flags[0].spelt(by, project)
    return [TextEdit(flags[0].start, flags[-1].end, text)] if text else None


class _Flag:
    """A pass written as a command's flag, with the quotes that make it an item of a list."""

    def __init__(self, source: Source, step: Step) -> None:
        self._text = text = source.text
        start, end = source.span(step.location)
        quote = text[start - 1 : start]
        is_item = (
            quote in ("'", '"') and text.startswith(quote, end) and _ITEM_END.match(text, end + 1)
        )
        self.quote = quote if is_item else ""
        self.start, self.end = start - len(self.quote), end + len(self.quote)
        self.written = text[self.start : self.end]
        before = text[max(self.start - _LOOK_BACK, 0) : self.start]
        gap = (_ITEM_GAP if self.quote else _WORD_GAP).search(before)
        self.gap = gap[0] if gap else ""
        self._line = before.rpartition("\n")[2]

    def spelt(self, step: Step, project: Project) -> str | None:
        """The step as a flag like this one, without the nests that a flag opens by itself."""
        while isinstance(step, Nest) and len(step.steps) == 1:
            step = step.steps[0]
        if not isinstance(step, Pass | Use) or not (dashes := _FLAG.match(self.written)):
            return None
        name = step.name if isinstance(step, Pass) else project.definitions[step.name].bare_name
        given = step.options if isinstance(step, Pass) else step.bindings
        if not all(isinstance(value, str) for value in given.values()):
            return None
        options = print_options(given, "mlir")[1:-1]
        if not self.quote and _NEEDS_QUOTES.search(options):
            is_quoted = any(self._line.count(quote) % 2 for quote in "\"'")
            if is_quoted or re.search('["$`]', options):
                return None  # Quotes inside a variable's value would reach the tool.
            options = f'"{options}"'
        return f"{self.quote}{dashes[1]}{name}{'=' * bool(options)}{options}{self.quote}"

    def insertion(self, text: str, after: bool) -> TextEdit:
        """Insert a flag beside this one, on a line of its own if this has one."""
        rest = self._text[self.end : self.end + _LOOK_BACK].partition("\n")[0]
        alone = "\n" in self.gap and not rest.strip(" \t\r\\,)]\"'")
        gap = self.gap if alone else ", " if self.quote else " "
        return next_to((self.start, self.end), after, text, gap)

    def removal(self, last: "_Flag") -> TextEdit:
        """Remove the flags from this one to `last`, with the gap on one side."""
        following = re.compile(r"\s*,\s*" if self.quote else _GAP).match(self._text, last.end)
        same_line = following and "\n" not in following[0]
        if following and (same_line or not self.gap):
            return TextEdit(self.start, following.end(), "")
        return TextEdit(self.start - len(self.gap), last.end, "")
