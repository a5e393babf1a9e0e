"""Which files have to be read again after an edit."""

import re
from collections.abc import Iterable, Mapping
from hashlib import sha256

from pipecheck.readers import idioms
from pipecheck.readers.cpp.files import File
from pipecheck.readers.cpp.outline import Outline, is_included

Mark = tuple[str, str, str]
"""Digests of a file: its bytes, what a search finds in it, and, if outlined, its declarations."""


def digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:32]


def mark(file: File, earlier: Mark | None = None) -> Mark:
    """What was once outlined stays so, since a reading that is kept may rest on it."""
    content = file.digest
    if earlier and earlier[0] == content and (earlier[2] or not file.is_outlined):
        return earlier
    found = (
        file.cause,
        file.matters,
        file.factories,
        idioms.IMPLICIT_NESTING.encode() in file.data,
    )
    outline = file.outline if file.is_outlined or (earlier and earlier[2]) else None
    return content, digest(found), digest(outline.declarations) if outline else ""


def edited(
    files: Mapping[str, File], before: Mapping[str, Mark], after: Mapping[str, Mark]
) -> list[Outline] | None:
    """The files with other function bodies. None if more has changed, which may alter anything."""
    changed = [path for path in after if path in before and after[path][0] != before[path][0]]
    if before.keys() != after.keys() or any(
        before[path][1:] != after[path][1:] or is_included(path) for path in changed
    ):
        return None
    return [one for path in changed if after[path][2] and (one := files[path].outline)]


def affected(changed: list[Outline], others: Iterable[Outline]) -> set[str]:
    """The changed files, and those that name one of their functions, or a caller of one."""
    paths = {file.path for file in changed}
    known = names = {one.name for file in changed for one in file.functions if not one.is_static}
    rest = [file for file in others if file.path not in paths]
    while names:
        callers = set()
        for file in rest:
            for name in (name for name in names if name in file.bare):
                for found in re.finditer(rf"{re.escape(name)}\b", file.bare):
                    at = found.start()
                    around = [one for one in file.functions if one.start <= at < one.end]
                    if all(one.name_start != at for one in around):
                        paths.add(file.path)
                        callers |= {one.name for one in around}
        names = callers - known
        known = known | names
    return paths
