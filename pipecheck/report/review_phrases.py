"""Sentences about a change that every format says alike. They are not yet escaped."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pipecheck.model.location import Location
from pipecheck.model.review import PipelineChange, Review, RuleChange
from pipecheck.report.phrases import tally
from pipecheck.report.terminal import counted, some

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
    found += [
        Callout("opaque", f"new opaque step in {some(one.pipelines, 3)}: {one.label}", one.location)
        for one in review.new_opaque
    ]
    return found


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
    grouped: dict[int, list[PipelineChange]] = {}
    for change in review.changed:
        grouped.setdefault(change.group, []).append(change)
    return list(grouped.values())


def effect(change: PipelineChange) -> str:
    """`adds cse; moves inline`."""
    if change.status != "changed":
        return f"{change.status}, with {counted(len(change.adds + change.removes), 'pass')}"
    lists = {"adds": change.adds, "removes": change.removes, "moves": change.moves}
    for what, verb in _ALTERED.items():
        lists[verb] = tuple(one.name for one in change.alters if one.what == what)
    said = [f"{verb} {_names(names)}" for verb, names in lists.items() if names]
    return "; ".join(said) or _otherwise(change)


def _otherwise(change: PipelineChange) -> str:
    opaque = re.search(r"^[-+].*<opaque: ", change.diff, re.MULTILINE)
    return "changes steps that could not be read" if opaque else "changes what is repeated"


def _names(names: Iterable[str]) -> str:
    counts = Counter(names)
    return some([name if times == 1 else f"{name} (x{times})" for name, times in counts.items()], 4)


def diff_lines(change: PipelineChange, most: int) -> list[str]:
    """The hunks, each under `@@ PLACE`, cut short if there are too many lines."""
    lines = [re.sub(r"^@@ [^@]*", "", line) for line in change.diff.split("\n")[2:-1]]
    if len(lines) <= most + 1:
        return lines
    left = sum(line.startswith(("+", "-")) for line in lines[most:])
    if not left:
        return lines[:most]
    return [*lines[:most], f" … {counted(left, 'more changed line')}; --format json has them all"]
