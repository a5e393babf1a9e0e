"""Set an option of a pass in C++, wherever its options are written."""

import re

from pipecheck.fixes.cpp_layout import Layout, Span
from pipecheck.fixes.cpp_spelling import initialiser, literal, member_of
from pipecheck.model.definition import Definition
from pipecheck.model.edit import SetOption, TextEdit
from pipecheck.model.registry import PassInfo


def set_option(
    edit: SetOption, entry: PassInfo | None, definition: Definition, layout: Layout
) -> list[TextEdit] | None:
    member, value = member_of(entry, edit.key), literal(entry, edit.key, edit.value)
    aliases = {alias.rpartition("::")[2] for alias in entry.aliases} if entry else set()
    if entry is None or member is None or value is None or edit.step.factory not in aliases:
        return None
    start, end = layout.source.span(edit.step.location)
    factory = re.compile(rf"[\w:]*\b{edit.step.factory}\b(\s*\()?").search(layout.bare, start, end)
    if factory is None:
        return None
    braces = initialiser(entry, {edit.key: edit.value})
    if not factory[1]:
        return [TextEdit(*factory.span(), f"[] {{ return {factory[0]}({braces}); }}")]
    arguments = layout.arguments(factory.end() - 1)
    if not arguments:
        return [TextEdit(factory.end(), factory.end(), str(braces))]
    if len(arguments) > 1:
        return None
    members = list(entry.fields)
    written = layout.bare[slice(*arguments[0])]
    if written.endswith("}"):
        return _in_braces(arguments[0][0] + written.index("{"), members, member, value, layout)
    if not written.isidentifier():
        return None
    earliest, use = layout.source.span(definition.location)[0], arguments[0][0]
    assignment = re.compile(rf"\b{written}\.{member}\s*=\s*([^;]*);")
    if assigned := list(assignment.finditer(layout.bare, earliest, use)):
        return [TextEdit(*assigned[-1].span(1), value)]
    declaration = re.compile(rf"[\w:]+\s+{written}\s*(?:=?\s*[\w:]*\s*(\{{)[^;]*)?;")
    declared = list(declaration.finditer(layout.bare, earliest, use))
    if not declared:
        return None
    if declared[-1][1] and layout.arguments(declared[-1].start(1)):
        return _in_braces(declared[-1].start(1), members, member, value, layout)
    return layout.insert(f"{written}.{member} = {value};", declared[-1].span(), after=True)


def _in_braces(
    opening: int, members: list[str], member: str, value: str, layout: Layout
) -> list[TextEdit] | None:
    items = layout.arguments(opening)
    named = [re.compile(r"\.(\w+)\s*=\s*").match(layout.bare, *item) for item in items]
    position = members.index(member)
    if items and not any(named):
        if position < len(items):
            return [TextEdit(*items[position], value)]
        return [_after(items[-1], f"/*{member}=*/{value}")] if position == len(items) else None
    for item, name in zip(items, named, strict=True):
        if name and name[1] == member:
            return [TextEdit(name.end(), item[1], value)]
        if name and name[1] in members[position:]:
            return [TextEdit(item[0], item[0], f".{member} = {value}, ")]
    designated = f".{member} = {value}"
    return [
        _after(items[-1], designated) if items else TextEdit(opening + 1, opening + 1, designated)
    ]


def _after(item: Span, text: str) -> TextEdit:
    return TextEdit(item[1], item[1], ", " + text)
