"""Sentences that every format says alike. They hold users' text, and are not yet escaped."""

from collections import Counter
from collections.abc import Iterable, Mapping

from pipecheck.model.base import SEVERITY_RANK
from pipecheck.model.finding import Finding, Fix, Report
from pipecheck.model.project import Unread
from pipecheck.model.words import counted, some
from pipecheck.report.excerpt import patch_lines
from pipecheck.report.terminal import prose


def flags_phrase(configuration: Mapping[str, bool]) -> str:
    """Write a configuration as a condition, such as `emulate and not (mode == fast)`."""
    return " and ".join(
        test if holds else f"not ({test})" if " " in test else f"not {test}"
        for test, holds in configuration.items()
    )


def unread_line(unread: Unread) -> str:
    return f"{unread.location} was not read: {unread.cause}"


def facts(finding: Finding) -> list[tuple[str, str]]:
    """What there is to say of a finding besides its message, places and fix: (label, text)."""
    said = []
    if finding.via:
        uses = " → ".join(f"{use.label} ({use.location})" for use in finding.via)
        said.append(("via", " → ".join([*finding.pipelines[:1], uses])))
    if len(finding.pipelines) > 1:
        said.append(("in", some(finding.pipelines, 8)))
    elif finding.pipelines and not finding.via and finding.pipelines[0] not in _words(finding):
        said.append(("in", finding.pipelines[0]))
    if finding.configuration:
        scope = f" (in {finding.pipelines[0]})" if len(finding.pipelines) > 1 else ""
        said.append(("when", flags_phrase(finding.configuration) + scope))
    if finding.reason:
        said.append(("why", " ".join(finding.reason.split())))
    said += [("note", note) for note in finding.notes]
    is_explained = any("opaque" in note or "not certain" in note for note in finding.notes)
    if not finding.certain and not is_explained:
        said.append(("note", "not certain: it depends on steps that could not be read"))
    if finding.witnessed:
        said.append(("witness", "`pipecheck prove` tests this rule on the real compiler"))
    return said + [("see", link) for link in finding.links]


def _words(finding: Finding) -> list[str]:
    return [word.strip("`,:;.()") for word in finding.message.split()]


def fix_facts(fix: Fix) -> list[tuple[str, str]]:
    return [("safe fix" if fix.safe else "fix", fix.title), ("effect", fix.effect)]


def details(finding: Finding) -> list[str]:
    """A finding as lines of text, for formats that show no source."""
    said = [*facts(finding), *((one.label, str(one.location)) for one in finding.related)]
    said += fix_facts(finding.fix) if finding.fix else []
    lines = [finding.message, *(f"{label}: {text}" for label, text in said)]
    return [*map(prose, lines), *(patch_lines(finding.fix.diff) if finding.fix else ())]


def worst_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda one: (-SEVERITY_RANK[one.severity], not one.certain))


def tally(findings: Iterable[Finding], adjective: str = "") -> str:
    """Count findings by severity, as in `2 errors, 1 note`; empty if there are none."""
    counts: Counter[str] = Counter(finding.severity for finding in findings)
    levels = ("error", "warning", "note")
    return ", ".join(
        counted(counts[level], f"{adjective} {level}".strip()) for level in levels if counts[level]
    )


def check_summary(report: Report) -> str:
    summary = report.summary
    verdict = tally(report.findings) or "No findings"
    read = [
        counted(summary.helpers, "helper"),
        counted(summary.rules, "rule"),
        counted(summary.files, "file"),
    ]
    caveats = [counted(summary.opaque, "opaque step")]
    if report.unread:
        files = {unread.location.file for unread in report.unread}
        caveats.append(f"{counted(len(files), 'file')} not fully read")
    if summary.waived:
        caveats.append(f"{summary.waived} waived")
    if summary.baselined:
        caveats.append(f"{summary.baselined} in the baseline")
    pipelines = counted(summary.pipelines, "pipeline")
    return f"{verdict} in {pipelines} ({', '.join(read)}); {', '.join(caveats)}."
