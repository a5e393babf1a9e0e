"""Sentences about a change that every format says alike. They are not yet escaped."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from pipecheck.model.answers import OpaqueStep
from pipecheck.model.base import grouped
from pipecheck.model.finding import Finding
from pipecheck.model.location import Location
from pipecheck.model.review import (
    Caution,
    Excerpt,
    PipelineChange,
    Reach,
    Review,
    RuleChange,
    SourceEdit,
)
from pipecheck.model.words import counted, some
from pipecheck.report.phrases import tally

WIDTH = 100
PIPELINES = 4
"""How many pipelines a line names before it counts the rest."""

_BREAK = re.compile(r'(?:\b(?:if|not|now|was|use) |"[^"]*"|\S)+(?: [!=<>]=? \S+)?\s*')


@dataclass(frozen=True, slots=True)
class Callout:
    """Something besides findings that a reader must not miss."""

    kind: str
    message: str
    location: Location | None


def verdict(review: Review) -> str:
    """Sum up a review in one sentence: findings first, then cautions, then changes."""
    parts = ["no change was expected"] if review.changes_unexpectedly else []
    parts += [tally(review.new, "new")] if review.new else []
    parts += [counted(len(review.cautions), "caution")] if review.cautions else []
    if not parts:
        parts.append("no new findings")
    if review.fixed:
        parts.append(f"{len(review.fixed)} fixed")
    if review.silenced:
        parts.append(f"{len(review.silenced)} no longer reported")
    if review.undecided:
        parts.append(f"{tally(review.undecided)} that may be old or new")
    statuses: Counter[str] = Counter(change.status for change in review.changed)
    moved = [f"{counted(number, 'pipeline')} {status}" for status, number in statuses.items()]
    parts.append(", ".join(moved) or "no pipeline changed")
    if moved and not any(change.by_default for change in review.changed):
        parts[-1] += ", but nothing changes under the default flags"
    if review.broken_base:
        parts[-1] += ", as far as the base could be read"
    elif review.edited_opaque:
        hidden = counted(review.edited_opaque, "opaque step")
        parts[-1] += f", as far as could be read ({hidden} in edited files)"
    elif review.unread_in_change:
        parts[-1] += ", as far as could be read"
    if options := sum(edit.kind == "parameter" for edit in review.edits):
        parts.append(f"{counted(options, 'change')} to command-line options")
    if hiding := callouts(review):
        parts.append(f"{counted(len(hiding), 'change')} that can hide findings")
    if files := {unread.location.file for unread in review.unread_in_change}:
        parts.append(f"{counted(len(files), 'file')} not fully read")
    sentence = "; ".join(parts)
    return f"{sentence[0].upper()}{sentence[1:]}."


def caveats(review: Review) -> list[str]:
    """What limits the comparison."""
    broken = [f"not compared, since the base is broken: {one}" for one in review.broken_base]
    return [*broken, *review.notes]


def scope(review: Review) -> str:
    summary = review.report.summary
    head = review.head[:10] if review.head else "the working tree"
    aside = f" Not edited, and not fully read: {some(sorted(review.unedited), 2)}."
    return (
        f"Compared {head} with {review.base[:10]}: {counted(summary.pipelines, 'pipeline')}, "
        f"{counted(summary.rules, 'rule')}, {counted(review.old_findings, 'old finding')}, "
        f"{counted(summary.opaque, 'opaque step')}.{aside if review.unedited else ''}"
    )


def callouts(review: Review) -> list[Callout]:
    """Every change that can turn CI green without mending anything."""
    found = _about_rules(one for one in review.rule_changes if one.loosens)
    found += [Callout("coverage", one.message, one.location) for one in review.coverage_changes]
    found += [Callout("opaque", _new_opaque(one), one.location) for one in review.new_opaque]
    if review.baselined:
        rules = some(list(dict.fromkeys(one.rule for one in review.baselined)))
        message = f"the baseline accepts {tally(review.baselined, 'new')}: {rules}"
        found.append(Callout("baseline", message, None))
    return found


def _new_opaque(step: OpaqueStep) -> str:
    return f"new opaque step in {pipelines(step.pipelines, 3)}: {step.label}"


def _about_rules(changes: Iterable[RuleChange]) -> list[Callout]:
    """One line for rules that changed alike, such as all those of a pack."""
    alike = grouped(changes, lambda one: (one.change, one.detail))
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
    said = [f"fixed {_finding(one)}" for one in review.fixed]
    standing = {(one.rule, one.message) for one in review.report.findings}
    for one in review.silenced:
        if (one.rule, one.message) in standing and one.pipelines:
            said.append(f"now reported only for other pipelines: {_finding(one)}")
        else:
            said.append(f"no longer reported, but not fixed: {_finding(one)}")
    said += [
        f"old or new: {one.severity}[{one.rule}] at {one.location}: {one.message}"
        for one in review.undecided
    ]
    harmless = (one for one in review.rule_changes if not one.loosens)
    said += [callout.message for callout in _about_rules(harmless)]
    return said + [f"{one.kind} {one.before} is now {one.after}" for one in review.renamed]


def _finding(one: Finding) -> str:
    where = f" (in {pipelines(one.pipelines, 3)})" if one.pipelines else ""
    return f"{one.severity}[{one.rule}]: {one.message}{where}"


def short(name: str) -> str:
    """Drop the folders from a `FILE:NAME`."""
    return re.sub(r"^[^:]*/(?=[^/]*:)", "", name)


def place(location: Location, in_base: bool) -> str:
    return f"{location}{' in the base' * in_base}"


def pipelines(names: Iterable[str], most: int = PIPELINES) -> str:
    return some([*map(short, names)], most)


def caution(one: Caution, most: int = PIPELINES) -> str:
    where = f"{pipelines(one.pipelines, most)} ({place(one.location, one.in_base)})"
    return f"{one.kind}: {one.message}; in {where}"


def name_edits(review: Review, most: int = PIPELINES) -> list[tuple[str, SourceEdit]]:
    """Renames, and changes to the command line: each is told in a sentence."""
    said = []
    for one in (one for one in review.edits if one.definition is None):
        verb = "in" if one.kind == "parameter" else "reaches"
        said.append((f"{one.message} ({verb} {pipelines(one.pipelines, most)})", one))
    return said


def heading(excerpt: Excerpt) -> str:
    first = excerpt.places[0]
    return f"{short(first.definition)} ({place(first.location, first.in_base)})"


def in_brief(excerpt: Excerpt) -> str:
    names = pipelines((one.definition for one in excerpt.places), 2)
    return f"{names}: {excerpt.summary} (reaches {counted(excerpt.pipelines, 'pipeline')})"


def excerpt_lines(excerpt: Excerpt, most: int) -> list[str]:
    """Wrap an excerpt's lines. Those past `most` are only counted."""
    parts = [wrapped(line[2:], f"{line[0]} ", _continued(line[0])) for line in excerpt.lines]
    totals = list(accumulate(map(len, parts)))
    shown = len(parts) if totals[-1] <= most + 2 else max(bisect_right(totals, most), 2)
    lines = [line for part in parts[:shown] for line in part]
    if hidden := sum(line[0] in "+-~" for line in excerpt.lines[shown:]):
        lines.append(f"⋮ {counted(hidden, 'more changed line')}; --verbose prints them as text")
    return lines


def _continued(mark: str) -> str:
    return "# " if mark == "#" else f"{mark}     "


def excerpt_facts(excerpt: Excerpt, review: Review, most: int = PIPELINES) -> list[str]:
    """Where else the edit was made, and whom it reaches."""
    others = [
        " ".join(filter(None, [short(one.definition), one.position])) for one in excerpt.places[1:]
    ]
    said = [f"the same in {some(others, most)}"] if others else []
    quiet = {one.pipeline for one in review.changed if not one.by_default}
    for steps, groups in excerpt.reach:
        names = [name for group in groups for name in group.pipelines]
        parts = [pipelines(names, most)]
        if len(names) <= most:
            parts = [pipelines(group.pipelines, most) + _remark(group) for group in groups]
        if quiet.issuperset(names) and len(quiet) < len(review.changed):
            parts.append("not under the default flags")
        elif (
            quiet.isdisjoint(names) and parts == [short(excerpt.places[0].definition)] and not steps
        ):
            continue  # the heading names it
        said.append(f"{steps}{': ' * bool(steps)}reaches {'; '.join(parts)}")
    return said


def _remark(group: Reach) -> str:
    each = "in each: " * (len(group.pipelines) > 1)
    return f" ({each}{group.remark})" if group.remark else ""


def whole_pipelines(review: Review) -> list[tuple[str, PipelineChange]]:
    """Describe the added and removed pipelines. Those with the same passes share a sentence."""
    whole = (one for one in review.changed if one.status != "changed")
    said = []
    for group in grouped(whole, lambda one: one.group).values():
        first = group[0]
        passes = first.adds + first.removes
        names = pipelines(one.pipeline for one in group)
        at = place(first.location, first.status == "removed")
        sentence = f"{names} ({at}): {first.status}, with {counted(len(passes), 'pass')}"
        said.append((sentence + f": {some(passes, 4)}" * bool(passes), first))
    return said


def wrapped(text: str, first: str = "", rest: str = "  ") -> list[str]:
    """Wrap text at about `WIDTH`, cutting no name or value and parting no `not` from its test."""
    lines = [first + text[: len(text) - len(text.lstrip())]]
    for n, piece in enumerate(_BREAK.findall(text)):
        if n and len(lines[-1] + piece.rstrip()) > WIDTH:
            lines.append(rest)
        lines[-1] += piece
    return [line.rstrip() for line in lines]
