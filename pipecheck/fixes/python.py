"""Edits to Python: to a list's elements, to statements, or inside a pipeline string."""

import ast
import re

from pipecheck.fixes import pipeline_text
from pipecheck.fixes.python_layout import PythonSlot, insert, parsed, remove, slot_of
from pipecheck.fixes.python_spelling import (
    fills_its_string,
    in_string,
    literal,
    spelt,
    string_around,
)
from pipecheck.model.definition import Definition
from pipecheck.model.edit import (
    Edit,
    Insert,
    Move,
    Replace,
    SetOption,
    TextEdit,
    Unwritable,
    new_steps,
    touched,
)
from pipecheck.model.project import Project
from pipecheck.model.steps import Nest, Step, walk
from pipecheck.model.value import Unknown


def rewrite(edit: Edit, definition: Definition, project: Project) -> list[TextEdit] | None:
    file = parsed(project.sources[definition.location.file])
    steps = touched(edit)
    if all(pipeline_text.is_flag(file.source, step) for step in steps):
        has_flags = all(in_string(step, definition, project) for step in new_steps(edit))
        return pipeline_text.rewrite(edit, definition, project) if has_flags else None
    slots = [slot for step in steps if (slot := slot_of(file, step))]
    if len(slots) < len(steps):
        return None
    if isinstance(edit, SetOption) and edit.step.spelling == "code":
        return _set_keyword(edit, slots[0])
    is_alone = [_is_alone(slot, step, definition) for slot, step in zip(slots, steps, strict=True)]
    if all(is_alone) and not isinstance(edit, SetOption):
        return _rewrite_slots(edit, slots, definition, project)
    if all(step.spelling == "string" for step in steps):
        return _rewrite_string(edit, slots, definition, project)
    return None


def _is_alone(slot: PythonSlot, step: Step, definition: Definition) -> bool:
    """Does its element or statement add this step and do nothing else?"""
    if step.spelling == "string":
        return fills_its_string(slot, step)
    if slot.is_statement and not isinstance(slot.node, ast.Expr | ast.AugAssign | ast.If):
        return False
    where = slot.file.locate(slot.node)
    inside = {id(inner) for inner in walk([step])}
    others = (one for one in walk(definition.steps) if one.kind in ("pass", "use", "opaque"))
    return not any(
        where.holds(one.location) and id(one) not in inside and one != step for one in others
    )


def _rewrite_slots(
    edit: Replace | Insert | Move, slots: list[PythonSlot], definition: Definition, project: Project
) -> list[TextEdit] | None:
    first = slots[0]
    if isinstance(edit, Insert):
        texts = [text for step in edit.steps if (text := spelt(step, slots, definition, project))]
        return insert(first, edit.after, texts) if len(texts) == len(edit.steps) else None
    if isinstance(edit, Move):
        if first.is_statement != slots[1].is_statement or first.indent != slots[1].indent:
            text = spelt(edit.step, slots[1:], definition, project)
        else:
            text = first.text
        added = insert(slots[1], edit.after, [text], first.comment) if text else None
        removed = remove([first], keep_comments=False)
        return [*removed, *added] if added and removed else None
    if any(slot.siblings is not first.siblings for slot in slots):
        return None
    if other := next(filter(None, map(_other_statement, slots)), None):
        raise Unwritable(f"it would also remove `{first.file.text(other).splitlines()[0]}`")
    if edit.by is None:
        return remove(slots)
    text = spelt(edit.by, slots, definition, project)
    rest = remove(slots[1:]) if slots[1:] else []
    return [TextEdit(*first.span, text), *rest] if text and rest is not None else None


def _other_statement(slot: PythonSlot) -> ast.stmt | None:
    """Find a statement in the body of this `if` that adds none of its steps."""
    steps = [one.location for one in walk([slot.step]) if one.kind != "branch"]
    inside = (node for node in ast.walk(slot.node) if isinstance(node, ast.stmt))
    actions = (node for node in inside if not isinstance(node, ast.If | ast.Pass))
    return next((one for one in actions if not any(map(slot.file.locate(one).holds, steps))), None)


def _rewrite_string(
    edit: Edit, slots: list[PythonSlot], definition: Definition, project: Project
) -> list[TextEdit] | None:
    string = string_around(slots[0])
    if string is None or any(string_around(slot) is not string for slot in slots):
        return None
    if any(in_string(step, definition, project) is None for step in new_steps(edit)):
        return None
    if isinstance(edit, SetOption) and not _is_written_out(edit):
        return None
    edits = pipeline_text.rewrite(edit, definition, project)
    if edits is None:
        return _remove_nest(edit, slots[0], definition)
    if isinstance(edit, Move):
        return edits
    written = slots[0].file.text(string)
    if any(mark in one.text for one in edits for mark in (written[-1], "\\")):
        return None
    if not _has_doubled_braces(string, slots[0], edits[0].start):
        return edits
    return [TextEdit(one.start, one.end, re.sub(r"[{}]", r"\g<0>\g<0>", one.text)) for one in edits]


def _is_written_out(edit: SetOption) -> bool:
    others = [value for key, value in edit.step.options.items() if key != edit.key]
    return edit.step.options_complete and not any(isinstance(one, Unknown) for one in others)


def _has_doubled_braces(string: ast.expr, slot: PythonSlot, offset: int) -> bool:
    """Must braces be doubled here, as in an f-string or a string that is formatted?"""
    line = slot.file.source.text[slot.file.span(string)[0] : offset].rpartition("\n")[2]
    if isinstance(string, ast.JoinedStr):
        return re.match(r"""\s*[rR]?[fF][rR]?["']""", line) is not None
    return getattr(slot.path[-2], "attr", None) == "format" or "{{" in slot.file.text(string)


def _remove_nest(edit: Edit, slot: PythonSlot, definition: Definition) -> list[TextEdit] | None:
    """Remove an element whose nest is left empty, as `"func.func(cse)"` is without `cse`."""
    if not isinstance(edit, Replace) or edit.by:
        return None
    nests = (step for step in walk(definition.steps) if isinstance(step, Nest))
    is_emptied = any(nest.steps == edit.steps and fills_its_string(slot, nest) for nest in nests)
    return remove([slot]) if is_emptied else None


def _set_keyword(edit: SetOption, slot: PythonSlot) -> list[TextEdit] | None:
    calls = [node for node in slot.path if isinstance(node, ast.Call)]
    if not calls or slot.file.locate(calls[-1]) != edit.step.location:
        return None
    call, name = calls[-1], edit.key.replace("-", "_")
    value = literal(edit.value)
    for keyword in call.keywords:
        if keyword.arg == name:
            return [TextEdit(*slot.file.span(keyword.value), value)]
    if not edit.step.options_complete or not name.isidentifier():
        return None  # A positional argument may already set it.
    given = [*call.args, *(keyword.value for keyword in call.keywords)]
    at = max(slot.file.span(one)[1] for one in given) if given else slot.file.span(call)[1] - 1
    return [TextEdit(at, at, f"{', ' if given else ''}{name}={value}")]
