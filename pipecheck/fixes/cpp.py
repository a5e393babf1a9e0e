"""Edits to C++ builders, in the style of the code around them."""

import re

from pipecheck.fixes import pipeline_text
from pipecheck.fixes.cpp_layout import Layout, Span, layout_of
from pipecheck.fixes.cpp_options import set_option
from pipecheck.fixes.cpp_spelling import Speller
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Edit, Insert, Move, Replace, SetOption, TextEdit
from pipecheck.model.project import Project
from pipecheck.model.steps import Step, Use

_ADDITION = re.compile(r"(.*?[.>]add\w+(?:<[^()]*>)?\()(.*)")
_CHECKED_CALL = re.compile(r"(if \(.*\)) (return .*)")


def rewrite(edit: Edit, definition: Definition, project: Project) -> list[TextEdit] | None:
    """None if the edit cannot be written well."""
    touched = _touched(edit)
    if any(step.location.file != definition.location.file for step in touched):
        return None
    if all(step.spelling == "string" for step in touched):
        return pipeline_text.rewrite(edit, definition, project)
    if any(step.spelling != "code" for step in touched):
        return None
    layout = layout_of(project.sources[definition.location.file])
    if isinstance(edit, SetOption):
        return set_option(edit, project.registry.get(edit.step.name), definition, layout)
    pieces = [span for step in touched for span in layout.pieces(step)]
    if not all(layout.is_link(span) or layout.is_statement(span) for span in pieces):
        return None
    if isinstance(edit, Move):
        return _move(edit, layout)
    speller = Speller(definition, project, layout)
    if isinstance(edit, Insert):
        edits = _insert(edit, speller, layout)
    else:
        edits = _replace(edit, speller, definition, layout)
    new = edit.step if isinstance(edit, Insert) else edit.by
    return [*speller.include(new), *edits] if edits and isinstance(new, Use) else edits


def _touched(edit: Edit) -> tuple[Step, ...]:
    if isinstance(edit, Replace):
        return edit.steps
    if isinstance(edit, Insert):
        return (edit.beside,)
    return (edit.step, edit.beside) if isinstance(edit, Move) else (edit.step,)


def _spelt(step: Step, like: Step, at: Span, speller: Speller, layout: Layout) -> str | None:
    receiver = speller.receiver(like)
    text = receiver and speller.step(step, receiver)
    if not text or layout.is_link(at) != text.startswith("."):
        return None
    indent = layout.indent(at[0])
    if (checked := _CHECKED_CALL.fullmatch(text)) and layout.starts_line(at[0]):
        deeper = indent + ("\t" if "\t" in indent else "  ")
        return checked[1] + layout.newline + deeper + checked[2]
    adding = _ADDITION.fullmatch(text)
    if adding and layout.starts_line(at[0]) and len(indent + text) > layout.width:
        return adding[1] + layout.newline + indent + "    " + adding[2]
    return text


def _insert(edit: Insert, speller: Speller, layout: Layout) -> list[TextEdit] | None:
    beside = layout.pieces(edit.beside)[-1 if edit.after else 0]
    text = _spelt(edit.step, edit.beside, beside, speller, layout)
    return layout.insert(text, beside, edit.after) if text else None


def _move(edit: Move, layout: Layout) -> list[TextEdit] | None:
    moved, beside = layout.pieces(edit.step), layout.pieces(edit.beside)[-1 if edit.after else 0]
    if len(moved) > 1 or layout.is_link(moved[0]) != layout.is_link(beside):
        return None
    is_link = layout.is_link(beside)
    if moved[0] == beside or (not is_link and layout.is_whole_body(moved[0])):
        return None
    keeps_comments = layout.starts_line(beside[0]) and not is_link
    start, end = layout.with_comments(moved[0]) if keeps_comments else moved[0]
    # What it mentions has to be declared at its new place too.
    between = layout.bare[min(beside[0], start) : start]
    if any(_declares(between, name) for name in re.findall(r"\w+", layout.bare[start:end])):
        return None
    text = layout.text[start:end].replace(
        "\n" + layout.indent(start), "\n" + layout.indent(beside[0])
    )
    return [*layout.remove((start, end)), *layout.insert(text, beside, edit.after)]


def _declares(code: str, name: str) -> bool:
    return bool(re.search(rf"(?:[\w>]\s+|[\w>]\s*[&*]\s*)(?<!return ){name}\s*[=;({{]", code))


def _replace(
    edit: Replace, speller: Speller, definition: Definition, layout: Layout
) -> list[TextEdit] | None:
    pieces = sorted({span for step in edit.steps for span in layout.pieces(step)})
    unused = _left_unused(pieces, definition, layout)
    if unused is None:
        return None
    first, *rest = pieces
    removals = [one for span in (*rest, *unused) for one in layout.remove(span)]
    if edit.by is None:
        is_needed = not layout.is_link(first) and layout.is_whole_body(first)
        return None if is_needed else [*layout.remove(first), *removals]
    text = _spelt(edit.by, edit.steps[0], first, speller, layout)
    return [TextEdit(*first, text), *removals] if text else None


def _left_unused(pieces: list[Span], definition: Definition, layout: Layout) -> list[Span] | None:
    """The statements that fill options which only these pieces use.

    None if the pieces declare something that other code still needs.
    """
    if definition.calling is None or definition.calling.span is None:
        start, end = pieces[0][0], layout.bare.find("}", pieces[-1][1])
    else:
        start, end = layout.source.span(definition.calling.span)
    gone = " ".join(layout.bare[a:b] for a, b in pieces)
    unused: list[Span] = []
    for name in dict.fromkeys(re.findall(r"(?<![\w:.>])[a-z]\w*", gone)):
        mentions = (
            one.start() for one in re.compile(rf"\b{name}\b").finditer(layout.bare, start, end)
        )
        others = [at for at in mentions if not any(a <= at < b for a, b in pieces)]
        if others and _declares(gone, name):
            return None
        fills = re.compile(rf"(?<=[;{{}}])\s*((?:[\w:]+Options\s+{name}\b|{name}\.\w+\s*=)[^;]*;)")
        filling = [one.span(1) for one in fills.finditer(layout.bare, start, end)]
        is_declared = any(not layout.bare.startswith(name + ".", a) for a, _ in filling)
        if is_declared and all(any(a <= at < b for a, b in filling) for at in others):
            unused += (span for span in filling if not any(a <= span[0] < b for a, b in pieces))
    return unused
