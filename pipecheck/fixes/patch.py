"""Apply text edits, and write the result as a diff that `git apply` takes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

from pipecheck.model.edit import TextEdit

CONTEXT = 3
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_ESCAPES = {'"': '\\"', "\\": "\\\\"}


def in_order(edits: Iterable[TextEdit]) -> list[TextEdit]:
    """Sort edits by place. Two insertions at one place stay in the order given."""
    return sorted(dict.fromkeys(edits), key=lambda edit: (edit.start, edit.end))


def next_to(span: tuple[int, int], after: bool, text: str, separator: str) -> TextEdit:
    """Insert an item before or after the one at `span`, with the separator between the two."""
    at = span[after]
    return TextEdit(at, at, separator + text if after else text + separator)


def overlap(edits: Iterable[TextEdit]) -> bool:
    return any(second.start < first.end for first, second in pairwise(in_order(edits)))


def applied(text: str, edits: Iterable[TextEdit]) -> str:
    parts, at = [], 0
    for edit in in_order(edits):
        parts += [text[at : edit.start], edit.text]
        at = edit.end
    return "".join([*parts, text[at:]])


def shifted(start: int, end: int, edits: Sequence[TextEdit]) -> tuple[int, int]:
    """Where a span lies once the edits are made. It takes in the edits that it meets."""
    ordered = in_order(edits)
    start = min([start, *(one.start for one in ordered if one.end > start)])
    growth = [(one.start, len(one.text) - (one.end - one.start)) for one in ordered]
    end = max([end, *(one.end for one in ordered if one.start < end)])
    return (
        start + sum(more for at, more in growth if at < start),
        end + sum(more for at, more in growth if at < end),
    )


def unified_diff(path: str, text: str, edits: Sequence[TextEdit], git_header: bool = False) -> str:
    """Diff the lines near the edits. `text` is the file as git sees it, BOM and all."""
    hunks: list[str] = []
    line = counted = shift = 0
    for start, end, near in _windows(text, edits):
        line, counted = line + text.count("\n", counted, start), start
        inner = (TextEdit(edit.start - start, edit.end - start, edit.text) for edit in near)
        old, new = _LINE.findall(text[start:end]), _LINE.findall(applied(text[start:end], inner))
        hunks += _hunks(old, new, line, line + shift)
        shift += len(new) - len(old)
    before, after = _named("a", path), _named("b", path)
    header = f"diff --git {before.rstrip()} {after.rstrip()}\n" * git_header
    return f"{header}--- {before}\n+++ {after}\n{''.join(hunks)}" if hunks else ""


def _windows(text: str, edits: Sequence[TextEdit]) -> list[tuple[int, int, list[TextEdit]]]:
    """Whole lines around the edits, with room for a hunk to slide over equal lines."""
    windows: list[tuple[int, int, list[TextEdit]]] = []
    for edit in in_order(edits):
        start, end = edit.start + 1, edit.end
        for _ in range(8 * CONTEXT):
            start = text.rfind("\n", 0, max(start - 1, 0)) + 1
            end = text.find("\n", end) + 1 or len(text)
        if windows and start <= windows[-1][1]:
            windows[-1][2].append(edit)
            windows[-1] = (windows[-1][0], end, windows[-1][2])
        else:
            windows.append((start, end, [edit]))
    return windows


def _hunks(old: list[str], new: list[str], old_line: int, new_line: int) -> Iterator[str]:
    for group in SequenceMatcher(None, old, new).get_grouped_opcodes(CONTEXT):
        before = _range(old_line + group[0][1], old_line + group[-1][2])
        after = _range(new_line + group[0][3], new_line + group[-1][4])
        yield f"@@ -{before} +{after} @@\n"
        for tag, old_start, old_end, new_start, new_end in group:
            lines = [(" " if tag == "equal" else "-") + line for line in old[old_start:old_end]]
            lines += ["+" + line for line in new[new_start:new_end] if tag != "equal"]
            for line in lines:
                yield line if line.endswith("\n") else line + "\n\\ No newline at end of file\n"


def _range(start: int, end: int) -> str:
    return f"{start + (end > start)},{end - start}"


def _named(side: str, path: str) -> str:
    """Write a path as git does: quoted if it must be, and ended by a tab if it has a space."""
    quoted = re.sub(r'["\\\x00-\x1f]', lambda m: _ESCAPES.get(m[0], f"\\{ord(m[0]):03o}"), path)
    if quoted != path:
        return f'"{side}/{quoted}"'
    return f"{side}/{path}" + "\t" * (" " in path)
