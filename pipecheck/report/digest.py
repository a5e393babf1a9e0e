"""What a check and a review have in common, for the formats that programs read."""

from dataclasses import dataclass

from pipecheck.model.base import Severity
from pipecheck.model.finding import Finding, Report
from pipecheck.model.location import Location
from pipecheck.model.review import Review
from pipecheck.report import phrases, review_phrases
from pipecheck.report.terminal import plain, prose, some

DIFF_LINES = 40


@dataclass(frozen=True, slots=True)
class Notice:
    """Something to tell that is no finding. Its text has no control character but line feeds."""

    kind: str
    severity: Severity
    text: str
    location: Location | None = None


@dataclass(frozen=True, slots=True)
class Digest:
    command: str
    report: Report
    findings: list[Finding]
    """Those that count towards the exit status, worst first."""
    notices: list[Notice]
    summary: str


def digest(result: Report | Review) -> Digest:
    unread = [
        Notice("unread", "warning", prose(phrases.unread_line(one)), one.location)
        for one in result.unread
    ]
    if isinstance(result, Report):
        findings = phrases.worst_first(result.findings)
        return Digest("check", result, findings, unread, phrases.check_summary(result))
    notices = [
        Notice(callout.kind, "warning", prose(callout.message), callout.location)
        for callout in review_phrases.callouts(result)
    ]
    notices += unread
    notices += [Notice("base", "warning", prose(one)) for one in review_phrases.caveats(result)]
    for group in review_phrases.groups(result):
        first = group[0]
        lines = [f"{some(review_phrases.members(group), 8)}: {review_phrases.effect(first)}"]
        if first.status == "changed":
            lines += review_phrases.diff_lines(first, DIFF_LINES)
        place = None if first.status == "removed" else first.location
        notices.append(Notice("pipeline", "note", "\n".join(map(plain, lines)), place))
    if remarks := review_phrases.remarks(result):
        notices.append(Notice("also", "note", "\n".join(map(prose, remarks))))
    summary = f"{review_phrases.verdict(result)} {review_phrases.scope(result)}"
    return Digest("diff", result.report, phrases.worst_first(result.new), notices, summary)
