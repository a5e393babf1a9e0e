"""Findings for a person at a terminal."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pipecheck.model.base import SEVERITY_RANK
from pipecheck.model.definition import OUT_OF_REACH
from pipecheck.model.finding import Finding, Report
from pipecheck.model.location import Location, Source
from pipecheck.model.project import Unread
from pipecheck.model.words import counted
from pipecheck.report import phrases
from pipecheck.report.excerpt import Underline, excerpt, patch_lines, signed
from pipecheck.report.terminal import Style, plain, prose

Sources = Mapping[str, Source]

RELATED_EXCERPTS = 4
FULL_NOTES = 3


def render_check(report: Report, sources: Sources, style: Style, verbose: bool = False) -> str:
    notes = sum(finding.severity == "note" for finding in report.findings)
    is_small = max(notes, report.summary.files) <= FULL_NOTES
    minor = [] if verbose or is_small else list(filter(_is_minor, report.findings))
    shown = [one for one in report.findings if not (minor and _is_minor(one))]
    blocks = finding_blocks(shown, sources, style, verbose)
    blocks.append([style.dim(_minor_line(minor))] if minor else [])
    blocks.append(unread_lines(report.unread, style))
    blocks.append([style.bold(phrases.check_summary(report)) + _fixable(report.findings)])
    return joined(blocks)


def _is_minor(finding: Finding) -> bool:
    """Is it a note of a kind that a real compiler has many of, and that few act on?"""
    is_kind = finding.rule == "repeated-pass" or OUT_OF_REACH in finding.notes
    return is_kind and finding.severity == "note"


def _minor_line(notes: Sequence[Finding]) -> str:
    repeats = sum(finding.rule == "repeated-pass" for finding in notes)
    kinds = {"repeated-pass": repeats, "on a copy of a helper out of reach": len(notes) - repeats}
    said = ", ".join(f"{number} {kind}" for kind, number in kinds.items() if number)
    return f"{counted(len(notes), 'note')} not shown ({said}); --verbose prints them."


def joined(blocks: Iterable[list[str]]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def finding_blocks(
    findings: Sequence[Finding], sources: Sources, style: Style, verbose: bool
) -> list[list[str]]:
    """Print findings with the worst last, next to the prompt. Many notes get one line each."""
    ordered = sorted(findings, key=lambda finding: SEVERITY_RANK[finding.severity])
    notes = [finding for finding in ordered if finding.severity == "note"]
    brief = [] if verbose or len(notes) <= FULL_NOTES else notes
    lines = [f"{_place(note.location)}: {headline(note, style)}" for note in brief]
    lines += [style.dim("--verbose prints these notes in full.")] if brief else []
    return [lines, *(list(finding_lines(one, sources, style)) for one in ordered[len(brief) :])]


def _fixable(findings: Sequence[Finding]) -> str:
    safe = [finding.fix.safe for finding in findings if finding.fix]
    ways = {"--fix": safe.count(True), "--fix --unsafe-fixes": len(safe) * (not all(safe))}
    said = "; ".join(f"{option} mends {number}" for option, number in ways.items() if number)
    return f" {said}." if said else ""


def unread_lines(unread: Iterable[Unread], style: Style) -> list[str]:
    label = style.severity("warning", "unread")
    return [f"{label}: {plain(str(one.location))}: {prose(one.cause)}" for one in unread]


def headline(finding: Finding, style: Style) -> str:
    label = style.severity(finding.severity, f"{finding.severity}[{finding.rule}]")
    return f"{label}{style.bold(f': {finding.message}')}"


def finding_lines(finding: Finding, sources: Sources, style: Style) -> Iterator[str]:
    marks = {finding.location.file: [Underline(finding.location, severity=finding.severity)]}
    listed = []
    for index, related in enumerate(finding.related):
        if index < RELATED_EXCERPTS and related.location.file in sources:
            marks.setdefault(related.location.file, []).append(
                Underline(related.location, related.label)
            )
        else:
            listed.append(("also", f"{related.label} ({related.location})"))
    gutter = max(len(str(mark.location.end_line)) for file in marks.values() for mark in file)
    margin = " " * gutter

    yield headline(finding, style)
    for file, marked in marks.items():
        corner = "┌─" if file == finding.location.file else "├─"
        yield f"{margin} {style.accent(corner)} {_place(marked[0].location)}"
        if file in sources:
            yield style.accent(f"{margin} │")
            yield from excerpt(sources[file], marked, gutter, style)
            yield style.accent(f"{margin} │")
    fix = finding.fix
    for label, text in [*listed, *phrases.facts(finding), *(phrases.fix_facts(fix) if fix else ())]:
        yield f"{margin} {style.accent('=')} {style.bold(label)}: {prose(text)}"
    if fix:
        yield from (f"{margin} {signed(line, style)}" for line in patch_lines(fix.diff))


def _place(at: Location) -> str:
    return plain(f"{at.file}:{at.line}:{at.column}")
