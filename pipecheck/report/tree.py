"""What `show` prints: a definition as a tree, with positions and places."""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from os.path import basename

from pipecheck.model.answers import Shown
from pipecheck.model.location import Location
from pipecheck.model.steps import Pass, Step, Use
from pipecheck.model.value import Value
from pipecheck.model.words import counted, some
from pipecheck.report.terminal import Style, plain, prose, width
from pipecheck.report.text import unread_lines

_PLACE_COLUMN = 52
"""A longer step pushes its own place to the right, and not everyone's."""
_LONGEST_SOURCE = 32
"""Past this, the source text of a computed value is left to JSON."""

_Row = tuple[str, int, str, Location | None]
"""Position, depth, text and place."""
_CONDITIONS, _LONGEST_CONDITION = 3, 80
"""So many of those that a whole pipeline depends on are printed, if they are this short."""


def render_tree(shown: Shown, steps: tuple[Step, ...], anchor: str | None, style: Style) -> str:
    rows = list(_RowWriter(style).block(steps, 0))
    digits = len(str(len(shown.passes)))
    widths = (2 * depth + width(text) for _, depth, text, _ in rows)
    room = max((one for one in widths if one <= _PLACE_COLUMN), default=0)
    on = f" on {plain(anchor)}" if anchor else ""
    lines = [f"{shown.kind} {style.bold(shown.name)}{on}  {style.dim(str(shown.location))}"]
    if shown.description:
        lines.append(prose(shown.description))
    file, rail = shown.location.file, style.dim("│ ")
    for position, depth, text, location in rows:
        place = ""
        if location:  # The folder is given only where the file changes.
            place = style.dim(basename(str(location)) if location.file == file else str(location))
            file = location.file
        padding = " " * (room - 2 * depth - width(text))
        lines.append(f"{position:>{digits}} {rail * depth}{text}{padding}  {place}".rstrip())
    return "\n".join([*lines, *unread_lines(shown.unread, style), *_summary(shown, style)])


def with_options(name: str, options: Mapping[str, Value], complete: bool = True) -> str:
    written = [f"{key}={_value(str(value))}" for key, value in options.items()]
    written += [] if complete else ["?"]
    return f"{name}{{{' '.join(written)}}}" if written else name


def _value(text: str) -> str:
    return "?" if text.startswith("?") and len(text) > _LONGEST_SOURCE else text


def bare(name: str) -> str:
    """Drop the file from a `FILE:NAME`, where a place nearby tells which one it is."""
    return re.sub(r"^.*\.\w+:(?!:)", "", name)


class _RowWriter:
    """Turns steps into rows, and numbers the passes."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._positions = count(1)

    def block(self, steps: tuple[Step, ...], depth: int) -> Iterator[_Row]:
        style = self._style
        for step in steps:
            if isinstance(step, Pass):
                text = plain(with_options(step.name, step.options, step.options_complete))
                # A class's name is often unlike its pass's, as `PromotePass` is unlike `mem2reg`.
                if step.factory and step.factory[0].isupper() and step.factory != step.name:
                    text += style.dim(f" ({step.factory})")
                yield str(next(self._positions)), depth, text, step.location
                for run in step.inner:  # The pass's own line stands for the use of its pipeline.
                    is_own = run.kind == "use" and run.spelling == "implied"
                    body = run.body if isinstance(run, Use) and is_own else (run,)
                    yield from self.block(body or (), depth + 1)
                continue
            inner: tuple[Step, ...] = ()
            if step.kind == "opaque":
                heading = style.severity("warning", f"opaque: {' '.join(step.label.split())}")
            elif step.kind == "use":
                heading = style.bold(f"use {with_options(bare(step.name), step.bindings)}")
                inner = step.body or ()
            elif step.kind == "nest":
                ops = " or ".join(step.ops) or "any op"
                heading, inner = style.accent(f"nest {with_options(ops, step.options)}"), step.steps
            elif step.kind == "repeat":
                trips = "to a fixpoint" if step.count is None else counted(step.count, "time")
                heading, inner = style.accent(f"repeat {trips}"), step.steps
            else:
                heading, inner = style.good(f"if {step.condition}"), step.then
            yield "", depth, heading, step.location
            yield from self.block(inner, depth + 1)
            if step.kind == "branch" and step.otherwise:
                yield "", depth, style.good("else"), None
                yield from self.block(step.otherwise, depth + 1)


def _summary(shown: Shown, style: Style) -> Iterator[str]:
    passes, opaque = counted(len(shown.passes), "pass"), counted(len(shown.opaque), "opaque step")
    yield style.bold(f"{passes}; {opaque}.")
    if not shown.deep and (
        runners := [*dict.fromkeys(p.name for p in shown.passes if p.runs_passes)]
    ):
        yield plain(f"--deep also lists the passes that are run by {some(runners, 3)}.")
    if shown.always_fails:
        yield style.bad(
            "None of them runs: with these flags, the code passes them by, or ends in failure."
        )
    if shown.runs_only_if:
        yield plain(_only_if(shown.runs_only_if))
    if shown.flags:
        yield plain(f"Flags to decide with --set: {some(shown.flags, 8)}.")
    values = (value for one in shown.passes for value in one.options.values())
    if any(v.startswith("?") for v in values) or not all(p.options_complete for p in shown.passes):
        yield "`?` marks options that the source computes: their values are not known."


def _only_if(conditions: tuple[str, ...]) -> str:
    told = [one for one in conditions if len(one) <= _LONGEST_CONDITION][:_CONDITIONS]
    if rest := len(conditions) - len(told):
        holds = "conditions hold" if rest > 1 else "condition holds"
        told.append(f"{rest} {'further ' * bool(told)}{holds} (see --format json)")
    return f"It runs only if {', and if '.join(told)}."
