"""Words for an edit: what it does, what its author says of it, and what a caller makes of it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from pipecheck.analysis.options import UNKNOWN
from pipecheck.analysis.space import both
from pipecheck.model.condition import all_of, atoms, substitute
from pipecheck.model.project import Project
from pipecheck.model.review import EditKind
from pipecheck.model.words import some
from pipecheck.review.edits import BASE, HEAD, StepEdit
from pipecheck.review.entries import QUALIFIER, RunEntry

BRIEF = 40
"""Characters up to which a condition is repeated on each line, rather than said once."""
LONG = 120
"""Characters past which a changed condition is told by the tests that differ."""
NAMES = 4
MOVES = 12
"""Past this many moves in one definition, what each one crossed is not told."""
COMMENT_LINES = 6

_COMMENT = re.compile(
    r"\s*(?://+|/\*+|\*(?=\s|/|$)|#+(?!\s*(?:if|el|endif|def|undef|pragma)\w*\b))"
)
_TRAILING_COMMENT = re.compile(r"[\s;,)\]}]*(?://+|#+)\s*(.*)")
_NOUNS = {"edge": "a fixpoint", "opaque": "a step that could not be read"}


def summary(edits: Sequence[StepEdit]) -> str:
    names: dict[str, list[str]] = defaultdict(list)
    for edit in edits:
        for verb in _verbs(edit):
            names[verb].append(_NOUNS.get(edit.entry.kind, "{}").format(edit.entry.name))
    return "; ".join(verb.replace("{}", distinct(said), 1) for verb, said in names.items())


def kinds(edit: StepEdit) -> list[EditKind]:
    if edit.entry.kind == "edge":
        return ["nest"]
    if edit.kind == "moved" or edit.counterpart:
        return ["move", *alterations(edit)]
    return ["add"] if not edit.old else ["remove"] if not edit.new else [*alterations(edit)]


def _verbs(edit: StepEdit) -> Iterator[str]:
    """Say what an edit does, with `{}` in place of the steps' names."""
    if edit.counterpart:
        yield f"moves {{}} {'here from' if edit.new else 'to'} {edit.counterpart.diff.new.name}"
    elif edit.kind == "moved":
        yield f"moves {{}} {_crossing(edit)}".rstrip()
    elif edit.kind != "altered":
        yield "adds {}" if edit.new else "removes {}"
    for kind in alterations(edit):
        what = "arguments" if kind == "options" and edit.entry.kind == "use" else kind
        yield f"changes the {what} of {{}}"


def _crossing(edit: StepEdit) -> str:
    """Name the steps that a moved one crossed, as in `after a, b`."""
    rows = edit.diff.rows
    if len(edit.diff.runs.alignment.moved) > MOVES:
        return ""
    left, arrived = (
        next(n for n, row in enumerate(rows) if row[0] == state and row[2] is edit.new)
        for state in ("left", "arrived")
    )
    between = rows[min(left, arrived) : max(left, arrived)]
    stayed = [new for state, _, new in between if new and state in ("same", "altered")]
    written = (one for one in stayed if not one.source.is_run_by_a_pass)
    met = [one.title for one in written if both(one.when, edit.entry.when) is not False]
    if len(met) > NAMES:
        others = f"{len(met) - 1} more"
        return (
            f"after {met[-1]} and {others}" if left < arrived else f"before {met[0]} and {others}"
        )
    return f"{'after' if left < arrived else 'before'} {', '.join(met)}" if met else ""


def alterations(edit: StepEdit) -> dict[EditKind, str]:
    old, new = edit.old, edit.new
    said: dict[EditKind, str] = {}
    if not old or not new:
        return said
    if old.meanings != new.meanings and old.redeclared and old.redeclared == new.redeclared:
        said["options"] = "written as before; declared anew, so its options could not be compared"
    elif old.meanings != new.meanings:
        keys = [k for k in old.options | new.options if old.meanings.get(k) != new.meanings.get(k)]
        said["options"] = "; ".join(
            _signature(old, new)
            if k == UNKNOWN
            else _option(k, old.options.get(k), new.options.get(k))
            for k in keys
        )
    if old.nest != new.nest:
        was, now = (f"on {'/'.join(e.nest)}" if e.nest else "at the top level" for e in (old, new))
        said["nest"] = f"now {now} (was {was})"
    if old.when != new.when:
        said["condition"] = _condition(old, new)
    return said


def _signature(old: RunEntry, new: RunEntry) -> str:
    """Say how the arguments that are no options changed, or else the factory's namespace."""
    written = [one.options.get(UNKNOWN, "") for one in (old, new)]
    was, now = (QUALIFIER.sub("", text) for text in written)
    said = [f"written with {now or 'nothing more'} (was {was or 'nothing more'})"] * (was != now)
    homes = [
        text.removesuffix(rest).rstrip(".:") for text, rest in zip(written, (was, now), strict=True)
    ]
    if homes[0] != homes[1]:
        said.append(f"now taken from {homes[1] or 'this scope'} (was {homes[0] or 'this scope'})")
    return "; ".join(said)


def _option(key: str, old: str | None, new: str | None) -> str:
    if old is None or new is None:
        return f"now sets {key}={new}" if old is None else f"no longer sets {key}={old}"
    return f"now {key}={new} (was {old})"


def _condition(old: RunEntry, new: RunEntry) -> str:
    """Both whole conditions or, if they are long, the part that differs."""
    tested = [[*atoms(entry.guard.condition)] for entry in (old, new)]
    swaps = {was: now for was, now in zip(*tested, strict=False) if was != now}
    swapped = substitute(old.guard.condition, lambda test: swaps.get(test, test))
    if swapped == new.guard.condition and len(old.condition + new.condition) > LONG:
        told = (
            (was.flag, now.flag) if was.literal == now.literal else (was, now)
            for was, now in swaps.items()
        )
        return "; ".join(
            f"now tests {now} where it tested {was}" for was, now in dict.fromkeys(told)
        )
    shared = [test for test in old.guard.tests if test in new.guard.tests]
    if shared and len(old.condition + new.condition) > LONG:
        was, now = ([test for test in e.guard.tests if test not in shared] for e in (old, new))
        if was and now:
            return f"besides its other tests, now if {all_of(now)} (was if {all_of(was)})"
        if was or now:
            verb = "now also needs" if now else "no longer needs"
            return f"besides its other tests, {verb} {all_of(was or now)}"
    before, after = (f"if {e.condition}" if e.condition else "unconditional" for e in (old, new))
    return f"now {after} (was {before})"


def remark(edits: Sequence[StepEdit], pipeline: str) -> str:
    """Give the values and the condition that these steps have in a pipeline, if brief."""
    values: dict[str, set[str]] = defaultdict(set)
    conditions: set[str | None] = set()
    for edit in edits:
        own, footprint = edit.entry, edit.reach.get(pipeline, ([], []))
        for entry in footprint[HEAD if edit.new else BASE]:
            is_new = edit.kind == "added" and own.kind == "pass"
            for key, value in own.options.items() if is_new else ():
                if not isinstance(own.source.options.get(key, ""), str):
                    bound = entry.options.get(key, value)
                    values[key].add(bound if bound != value else "")
            comparable = edit.kind != "altered" and own.kind != "use"
            differs = comparable and entry.condition != own.condition
            conditions.add(entry.condition if differs else None)
    said = [f"{key}={one}" for key, (one, *more) in values.items() if one and not more]
    condition, *others = conditions or {None}
    if condition is not None and not others:
        said.append(f"if {condition}" if condition else "always")
    return ", ".join(one for one in said if len(one) <= 2 * BRIEF)


def distinct(names: Iterable[str]) -> str:
    """List the first few different names, and count the rest."""
    return some([*dict.fromkeys(names)], NAMES)


def comment(edit: StepEdit, base: Project, head: Project) -> str:
    """The comment above or behind a step, if the change wrote it."""
    if not edit.new or edit.new.kind == "edge":
        return ""
    step = edit.new.source.step
    at = step.statement or step.location
    source = head.sources[at.file]
    behind = _TRAILING_COMMENT.fullmatch(source.line(at.end_line)[at.end_column - 1 :])
    lines = [behind[1]] if behind else []
    number = at.line - 1
    if source.line(number).rstrip().endswith(("{", ":", ")")) and edit.new.guard.tests:
        number -= not _COMMENT.match(source.line(number))  # past the `if` that it is first in
    while not behind and number > 0 and (mark := _COMMENT.match(source.line(number))):
        lines.insert(0, source.line(number)[mark.end() :].strip().removesuffix("*/").strip("/ "))
        number -= 1
    old = edit.diff.old.location.file if edit.diff.old else at.file
    sources = base.sources
    known = [sources[file].text for file in {old, at.file} if file in sources]
    if all(any(line in text for text in known) for line in lines):
        return ""
    more = ["…"] * (len(lines) > COMMENT_LINES)
    return " ".join(" ".join(lines[:COMMENT_LINES] + more).split())
