"""Edits to C++ builders, in the style of the code around them."""

from collections.abc import Sequence

from tree_sitter import Node

from pipecheck.fixes import pipeline_text
from pipecheck.fixes.cpp_file import (
    CppFile,
    Span,
    assignment_to,
    declaration_of,
    descendants,
    parsed,
    span_of,
)
from pipecheck.fixes.cpp_spelling import Speller, set_option
from pipecheck.model.definition import Definition
from pipecheck.model.edit import (
    Edit,
    Insert,
    Move,
    Replace,
    SetOption,
    TextEdit,
    Unwritable,
    touched,
)
from pipecheck.model.project import Project
from pipecheck.model.steps import Step, walk

_ACTIONS = frozenset(
    f"{kind}_statement" for kind in ("expression", "return", "break", "continue", "goto", "throw")
)


def rewrite(edit: Edit, definition: Definition, project: Project) -> list[TextEdit] | None:
    steps = touched(edit)
    if all(step.spelling == "string" for step in steps):
        return pipeline_text.rewrite(edit, definition, project)
    if any(step.spelling != "code" for step in steps):
        raise Unwritable("only some of the steps are in a pipeline string")
    file = parsed(project.sources[definition.location.file])
    if isinstance(edit, SetOption):
        return set_option(edit, project.registry.get(edit.step.name, definition.syntax), project)
    if isinstance(edit, Move):
        return _move(edit, file)
    if isinstance(edit, Insert):
        beside = file.pieces(edit.beside)[-1 if edit.after else 0]
        speller = Speller(definition, project, beside)
        texts = [speller.spell(step, steps) for step in edit.steps]
        return [*speller.names.includes.edits, *file.insert(texts, beside, edit.after)]
    return _replace(edit, definition, project, file)


def _move(edit: Move, file: CppFile) -> list[TextEdit]:
    moved, *more = file.pieces(edit.step)
    beside = file.pieces(edit.beside)[-1 if edit.after else 0]
    if more or moved == beside or file.is_link(moved) != file.is_link(beside) or file.head(moved):
        raise Unwritable("the two steps are not statements, or links, of one kind")
    crossed = (beside[0], moved[0]) if beside < moved else (moved[1], beside[1])
    earlier, later = sorted((moved, crossed))
    declared = {file.written(name) for name in file.names(earlier) if declaration_of(name)}
    if shared := declared.intersection(map(file.written, file.names(later))):
        raise Unwritable(f"`{min(shared)}` would be used before it is declared")
    start, end = file.with_comments(moved) if file.starts_line(beside[0]) else moved
    if file.is_link(moved):  # A comment after a link might swallow the chain's `;`.
        end, above = moved[1], file.remove_lines(start, moved[0])
        removal = [*above, *file.remove(moved)]
    else:
        removal = file.remove((start, end))
    text = file.text[start:end].replace("\n" + file.indent(start), "\n" + file.indent(beside[0]))
    return [*removal, *file.insert([text], beside, edit.after)]


def _replace(
    edit: Replace, definition: Definition, project: Project, file: CppFile
) -> list[TextEdit]:
    first, *rest = pieces = sorted({span for step in edit.steps for span in file.pieces(step)})
    if any(map(file.head, rest if edit.by else pieces)):
        raise Unwritable("it would leave an `if` or a loop without a body")
    if other := _other_statement(edit.steps, file):
        raise Unwritable(f"it would also remove `{file.written(other).splitlines()[0]}`")
    if edit.by is None:
        edits, kept = file.remove(first), ""
    else:
        speller = Speller(definition, project, first)
        kept = speller.spell(edit.by, edit.steps)
        edits = [*speller.names.includes.edits, TextEdit(*first, kept)]
    gone = (*rest, *_left_unused(pieces, kept, file))
    return [*edits, *(one for span in gone for one in file.remove(span))]


def _other_statement(steps: Sequence[Step], file: CppFile) -> Node | None:
    """Find a statement in these branches and loops that is no step and fills no local."""
    holders = [file.piece(one) for one in walk(steps) if one.kind in ("branch", "repeat")]
    own = [file.piece(one) for one in walk(steps) if one.kind not in ("branch", "repeat")]
    names = [name for span in holders for name in file.names(span)]
    local = {file.written(name) for name in names if declaration_of(name)}
    own += (span_of(one) for n in names if file.written(n) in local and (one := _filling(n)))
    for span in holders:
        for node in () if file.is_link(span) else descendants(file.node(span)):
            if node.type in _ACTIONS and not any(a <= node.start_byte < b for a, b in own):
                return node
    return None


def _left_unused(pieces: list[Span], kept: str, file: CppFile) -> list[Span]:
    """The statements that fill options which only these pieces use."""
    function = file.function_around(file.node(pieces[0]))
    names = [name for span in pieces for name in file.names(span) if name.type == "identifier"]
    declared = {file.written(name) for name in names if declaration_of(name)}
    unused: list[Span] = []
    for name in dict.fromkeys(map(file.written, names)):
        kind = file.variable(name, function).type
        if name not in declared and (not kind.endswith("Options") or name in kept):
            continue
        others = [
            one
            for one in file.mentions(name, function)
            if not any(start <= one.start_byte < end for start, end in pieces)
        ]
        if others and name in declared:
            raise Unwritable(f"other code uses `{name}`, which these steps declare")
        filling = [span_of(statement) for one in others if (statement := _filling(one))]
        if len(filling) == len(others) and not any(map(file.head, filling)):
            unused += filling
    return unused


def _filling(name: Node) -> Node | None:
    """The statement `Type name…;` or `name.member = …;` of which this is the name."""
    if declared := declaration_of(name):
        return declared if declared.type == "declaration" else None
    assignment = assignment_to(name)
    statement = assignment.parent if assignment else None
    return statement if statement and statement.type == "expression_statement" else None
