"""Sentences about a change that every format says alike. They are not yet escaped."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pipecheck.model.listing import OpaqueStep
from pipecheck.model.location import Location
from pipecheck.model.review import Hunk, PipelineChange, Review, RuleChange
from pipecheck.report.excerpt import LINE_CHARACTERS, fitted
from pipecheck.report.phrases import tally
from pipecheck.report.terminal import counted, shortened, some

AS_ABOVE = " (by edits shown above)"
NEARBY = 50
"""Lines on either side among which a long line's counterpart is looked for."""

_ALTERED = {
    "options": "changes the options of",
    "condition": "changes the condition of",
    "nest": "changes the nest of",
    "repeat": "changes the repetition of",
    "default": "changes the default of",
}


@dataclass(frozen=True, slots=True)
class Callout:
    """Something besides findings that a reader must not miss."""

    kind: str
    message: str
    location: Location | None


def verdict(review: Review) -> str:
    parts = [tally(review.new, "new") or "No new findings"]
    if review.fixed:
        parts.append(f"{len(review.fixed)} fixed")
    if review.silenced:
        parts.append(f"{len(review.silenced)} no longer reported")
    if review.undecided:
        parts.append(f"{tally(review.undecided)} that may be old or new")
    statuses: Counter[str] = Counter(change.status for change in review.changed)
    moved = [f"{counted(number, 'pipeline')} {status}" for status, number in statuses.items()]
    parts.append(", ".join(moved) or "no pipeline changed")
    if review.broken_base:
        parts[-1] += ", as far as the base could be read"
    elif review.edited_opaque:
        hidden = counted(review.edited_opaque, "opaque step")
        parts[-1] += f", as far as could be read ({hidden} in edited files)"
    if hiding := callouts(review):
        parts.append(f"{counted(len(hiding), 'change')} that can hide findings")
    if review.unread:
        files = {unread.location.file for unread in review.unread}
        parts.append(f"{counted(len(files), 'file')} not fully read")
    return "; ".join(parts) + "."


def caveats(review: Review) -> list[str]:
    """What limits the comparison."""
    broken = [f"not compared, since the base is broken: {one}" for one in review.broken_base]
    return [*broken, *review.notes]


def scope(review: Review) -> str:
    summary = review.report.summary
    head = review.head[:10] if review.head else "the working tree"
    return (
        f"Compared {head} with {review.base[:10]}: {counted(summary.pipelines, 'pipeline')}, "
        f"{counted(summary.rules, 'rule')}, {counted(review.old_findings, 'old finding')}, "
        f"{counted(summary.opaque, 'opaque step')}."
    )


def callouts(review: Review) -> list[Callout]:
    """Every change that can turn CI green without mending anything."""
    found = _about_rules(one for one in review.rule_changes if one.loosens)
    found += [Callout("coverage", one.message, one.location) for one in review.coverage_changes]
    found += [Callout("opaque", _new_opaque(one), one.location) for one in review.new_opaque]
    return found


def _new_opaque(step: OpaqueStep) -> str:
    return f"new opaque step in {some([*map(short, step.pipelines)], 3)}: {step.label}"


def _about_rules(changes: Iterable[RuleChange]) -> list[Callout]:
    """One line for rules that changed alike, such as all those of a pack."""
    alike: dict[tuple[str, str], list[RuleChange]] = {}
    for one in changes:
        alike.setdefault((one.change, one.detail), []).append(one)
    return [
        Callout(
            "rule",
            f"rule{'s' * (len(group) > 1)} {some([one.rule for one in group])} {change}: {detail}",
            group[0].location,
        )
        for (change, detail), group in alike.items()
    ]


def remarks(review: Review) -> list[str]:
    """Harmless changes, and what became of old findings."""
    said = [f"fixed {one.severity}[{one.rule}]: {one.message}" for one in review.fixed]
    said += [
        f"no longer reported, but not fixed: {one.severity}[{one.rule}]: {one.message}"
        for one in review.silenced
    ]
    said += [
        f"old or new: {one.severity}[{one.rule}] at {one.location}: {one.message}"
        for one in review.undecided
    ]
    harmless = (one for one in review.rule_changes if not one.loosens)
    said += [callout.message for callout in _about_rules(harmless)]
    return said + [f"{one.kind} {one.before} is now {one.after}" for one in review.renamed]


def groups(review: Review) -> list[list[PipelineChange]]:
    """The first of each group stands for the rest, so it is the one with the least around it."""
    grouped: dict[int, list[PipelineChange]] = {}
    for change in review.changed:
        grouped.setdefault(change.group, []).append(change)
    return [sorted(group, key=_clutter) for group in grouped.values()]


def _clutter(change: PipelineChange) -> tuple[int, int]:
    return len(change.hunks), sum(len(hunk.scope) for hunk in change.hunks)


def effect(change: PipelineChange) -> str:
    """`adds cse; moves inline`."""
    if change.status != "changed":
        return f"{change.status}, with {counted(len(change.adds + change.removes), 'pass')}"
    lists = {"adds": change.adds, "removes": change.removes, "moves": change.moves}
    for what, verb in _ALTERED.items():
        lists[verb] = tuple(one.name for one in change.alters if one.what == what)
    said = [f"{verb} {_names(names)}" for verb, names in lists.items() if names]
    lines = (line for hunk in change.hunks for line in hunk.lines)
    if any(not line.startswith(" ") and "<opaque: " in line for line in lines):
        said.append("changes steps that could not be read")
    return "; ".join(said) or "changes what is repeated"


def _names(names: Iterable[str]) -> str:
    return some(list(dict.fromkeys(names)), 4)


def short(name: str) -> str:
    """`FILE:NAME` without the file's folders."""
    return re.sub(r"^[^:]*/(?=[^/]*:)", "", name)


def members(group: Iterable[PipelineChange]) -> list[str]:
    return [short(change.pipeline) for change in group]


def diff_lines(change: PipelineChange, most: int, shown: set[str] | None = None) -> list[str]:
    """Hunks under lines that start with `@@`, cut short past `most` lines.

    An edit is shown once, however often it runs: `shown` collects those that were, and a change
    that has no other edit has no lines.
    """
    shown = set() if shown is None else shown
    lines: list[str] = []
    repeats = hidden = 0
    alike: dict[str, list[Hunk]] = {}
    for hunk in change.hunks:
        alike.setdefault(hunk.edit, []).append(hunk)
    for hunk, *more in alike.values():
        place = f"{hunk.location}{' in the base' if hunk.in_base else ''}"
        place += f", via {some([*map(short, hunk.via)], 3)}" if hunk.via else ""
        place += f"; the first of {len(more) + 1} places where it runs" if more else ""
        if hunk.edit in shown:
            repeats += 1
            continue
        room = max(most - len(lines), 0)
        room = len(hunk.lines) if room and room + 2 >= len(hunk.lines) else room
        hidden += sum(not line.startswith(" ") for line in hunk.lines[room:])
        if room:
            shown.add(hunk.edit)
            lines.append(f"@@ {place}")
            lines += [f" ({shortened(hunk.scope, LINE_CHARACTERS)})"] if hunk.scope else []
            for place_in_hunk, line in enumerate(hunk.lines[:room]):
                nearby = hunk.lines[max(place_in_hunk - NEARBY, 0) : place_in_hunk + NEARBY]
                lines.append(fitted(line, nearby))
    if hidden:
        lines.append(f" … {counted(hidden, 'more changed line')}; --verbose prints them as text")
    if repeats and lines:
        lines.append(f" … and {counted(repeats, 'edit')} shown above")
    return lines
