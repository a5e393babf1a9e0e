"""Edits inside a pipeline string, whichever language holds it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from pipecheck.model.base import Syntax
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Edit, Insert, Move, Replace, SetOption, TextEdit
from pipecheck.model.location import Source
from pipecheck.model.project import Project
from pipecheck.model.steps import Step
from pipecheck.readers.pipeline_printer import print_pipeline

_COMMA_AFTER = re.compile(r"\s*,\s*")
_COMMA_TO_LINE_END = re.compile(r"[ \t]*,[ \t]*")


def rewrite(edit: Edit, definition: Definition, project: Project) -> list[TextEdit] | None:
    """None if it would leave a string or a nest empty, or if the steps are in several strings."""
    source, syntax = project.sources[definition.location.file], definition.syntax
    if isinstance(edit, Replace) and edit.by:
        return replace(source, edit.steps, spelt(edit.by, syntax, project))
    if isinstance(edit, Replace):
        return remove(source, edit.steps)
    if isinstance(edit, Insert):
        return [insert(source, edit.beside, edit.after, spelt(edit.step, syntax, project))]
    if isinstance(edit, Move):
        start, end = source.span(edit.step.location)
        removal = remove(source, (edit.step,))
        return removal and [
            *removal,
            insert(source, edit.beside, edit.after, source.text[start:end]),
        ]
    return replace(source, (edit.step,), with_option(edit, syntax))


def spelt(step: Step, syntax: Syntax, project: Project) -> str:
    """A string names a definition by its bare name."""
    if step.kind == "use":
        step = step.model_copy(update={"name": project.definitions[step.name].bare_name})
    return print_pipeline((step,), syntax)


def with_option(edit: SetOption, syntax: Syntax) -> str:
    options = {**edit.step.options, edit.key: edit.value}
    return print_pipeline((edit.step.model_copy(update={"options": options}),), syntax)


def span(source: Source, steps: Sequence[Step]) -> tuple[int, int]:
    return source.span(steps[0].location.through(steps[-1].location))


def _in_one_string(source: Source, steps: Sequence[Step]) -> bool:
    spans = [source.span(step.location) for step in steps]
    gaps = pairwise(spans)
    return all(_COMMA_AFTER.fullmatch(source.text, left[1], right[0]) for left, right in gaps)


def replace(source: Source, steps: Sequence[Step], text: str) -> list[TextEdit] | None:
    return [TextEdit(*span(source, steps), text)] if _in_one_string(source, steps) else None


def remove(source: Source, steps: Sequence[Step]) -> list[TextEdit] | None:
    """With one of the commas beside them."""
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
    """On a line of its own if its neighbour has one, and spaced as its neighbour is."""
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
    return (
        TextEdit(end, end, separator + text) if after else TextEdit(start, start, text + separator)
    )
