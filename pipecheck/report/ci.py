"""The formats that CI systems read: GitHub's workflow commands, SARIF 2.1.0 and JUnit XML."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pipecheck.model.base import SEVERITY_RANK, Severity
from pipecheck.model.finding import Finding, Report, RuleInfo
from pipecheck.model.location import Location
from pipecheck.model.review import Review
from pipecheck.model.words import shortened
from pipecheck.report import phrases, review_phrases
from pipecheck.report.data import dump
from pipecheck.report.markdown import escape
from pipecheck.report.phrases import details
from pipecheck.report.terminal import plain, prose

DIFF_LINES = 40


@dataclass(frozen=True, slots=True)
class _Notice:
    """Something to tell that is no finding. Its text has no control character but line feeds."""

    kind: str
    severity: Severity
    text: str
    location: Location | None = None


@dataclass(frozen=True, slots=True)
class _Digest:
    """What these formats print of a check or of a review."""

    command: str
    report: Report
    findings: list[Finding]
    """Those that count towards the exit status, worst first."""
    notices: list[_Notice]
    summary: str


def _digest(result: Report | Review) -> _Digest:
    listed = result.unread if isinstance(result, Report) else result.unread_in_change
    unread = [
        _Notice("unread", "warning", prose(phrases.unread_line(one)), one.location)
        for one in listed
    ]
    if isinstance(result, Report):
        findings = phrases.worst_first(result.findings)
        return _Digest("check", result, findings, unread, phrases.check_summary(result))
    notices = [
        _Notice(callout.kind, "warning", prose(callout.message), callout.location)
        for callout in review_phrases.callouts(result)
    ]
    notices += unread
    notices += [_Notice("base", "warning", prose(one)) for one in review_phrases.caveats(result)]
    notices += _about_edits(result)
    if remarks := review_phrases.remarks(result):
        notices.append(_Notice("also", "note", "\n".join(map(prose, remarks))))
    summary = plain(f"{review_phrases.verdict(result)} {review_phrases.scope(result)}")
    return _Digest("diff", result.report, phrases.worst_first(result.new), notices, summary)


def _about_edits(review: Review) -> Iterator[_Notice]:
    """Turn cautions and edits into notices. Only places in the head can be annotated."""
    for one in review.cautions:
        text = plain(review_phrases.caution(one))
        yield _Notice(one.kind, "warning", text, None if one.in_base else one.location)
    for text, edit in review_phrases.name_edits(review):
        yield _Notice("pipeline", "note", plain(text), edit.location)
    for excerpt in review.excerpts:
        lines = [f"{review_phrases.heading(excerpt)}: {excerpt.summary}"]
        lines += review_phrases.excerpt_lines(excerpt, DIFF_LINES)
        lines += review_phrases.excerpt_facts(excerpt, review)
        first = excerpt.places[0]
        place = None if first.in_base else first.location
        yield _Notice("pipeline", "note", "\n".join(map(plain, lines)), place)
    for text, change in review_phrases.whole_pipelines(review):
        place = None if change.status == "removed" else change.location
        yield _Notice("pipeline", "note", plain(text), place)


SHOWN_PER_LEVEL = 10

_COMMANDS: dict[Severity, str] = {"error": "error", "warning": "warning", "note": "notice"}
_DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY = {**_DATA, **str.maketrans({":": "%3A", ",": "%2C"})}


def render_github(result: Report | Review, folder: str = ".") -> str:
    """Write workflow commands. `folder` is the working directory's path in the repository."""
    digest = _digest(result)
    annotations = [
        _Notice(one.rule, one.severity, "\n".join(details(one)), one.location)
        for one in digest.findings
    ]
    # Within a level, what can hide findings comes before the findings themselves.
    annotations = sorted([*digest.notices, *annotations], key=lambda a: -SEVERITY_RANK[a.severity])
    lines = [_command(annotation, folder) for annotation in annotations]
    if max(Counter(one.severity for one in annotations).values(), default=0) > SHOWN_PER_LEVEL:
        lines.append(f"GitHub shows {SHOWN_PER_LEVEL} annotations of each level; this log has all.")
    return "\n".join([*lines, digest.summary]) + "\n"


def _command(notice: _Notice, folder: str) -> str:
    properties = {**_place(notice.location, folder), "title": f"pipecheck ({notice.kind})"}
    written = ",".join(
        f"{key}={plain(str(value)).translate(_PROPERTY)}" for key, value in properties.items()
    )
    # The log shows only the message, so it names the place too.
    place = plain(str(notice.location or ""))
    text = notice.text if not place or f"({place})" in notice.text else f"{place}: {notice.text}"
    return f"::{_COMMANDS[notice.severity]} {written}::{text.translate(_DATA)}"


def _place(at: Location | None, folder: str) -> dict[str, str | int]:
    if at is None:
        return {}
    file = posixpath.normpath(posixpath.join(folder, at.file))
    lines: dict[str, str | int] = {"file": file, "line": at.line, "endLine": at.end_line}
    # The runner takes columns only for a span on one line.
    columns = {"col": at.column, "endColumn": at.end_column} if at.line == at.end_line else {}
    return {**lines, **columns}


SCHEMA = (
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
)
DESCRIPTION_CHARACTERS = 1024

Object = dict[str, object]


def render_sarif(result: Report | Review, folder: str = ".") -> str:
    """Write a SARIF log. `folder` is the working directory's path in the repository."""
    digest = _digest(result)
    rules = {rule.id: rule for rule in digest.report.rules}
    for one in digest.findings:
        rules.setdefault(one.rule, RuleInfo(id=one.rule, severity=one.severity, summary=one.rule))
    index = {name: number for number, name in enumerate(rules)}
    notifications = [
        {
            "level": notice.severity,
            "message": _message(notice.text),
            "locations": [_location(notice.location, folder)] if notice.location else [],
        }
        for notice in digest.notices
    ]
    state = {"baselineState": "new"} if digest.command == "diff" else {}
    driver = {
        "name": "pipecheck",
        "version": metadata.version("pass-pipecheck"),
        "rules": list(map(_rule, rules.values())),
    }
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": [{**_result(one, index[one.rule], folder), **state} for one in digest.findings],
        "properties": {"summary": digest.report.summary.model_dump()},
    }
    return dump({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]})


def _rule(rule: RuleInfo) -> Object:
    summary = prose(rule.summary)
    paragraphs = [summary, *map(prose, filter(None, [rule.reason, *rule.links]))]
    paragraphs.append(f"To learn more, run: pipecheck explain {prose(rule.id)}")
    full = f"{summary.rstrip('.')}. {prose(rule.reason)}" if rule.reason else summary
    return {
        "id": rule.id,
        "shortDescription": {"text": shortened(summary, DESCRIPTION_CHARACTERS)},
        "fullDescription": {"text": shortened(full, DESCRIPTION_CHARACTERS)},
        "help": {"text": "\n\n".join(paragraphs), "markdown": "\n\n".join(map(escape, paragraphs))},
        "defaultConfiguration": {"level": rule.severity},
    }


def _result(finding: Finding, rule_index: int, folder: str) -> Object:
    related = [(one.label, one.location) for one in finding.related]
    related += [(f"reached through {use.label}", use.location) for use in finding.via]
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        "message": _message("\n".join(details(finding))),
        "locations": [_location(finding.location, folder)],
        "relatedLocations": [
            {"id": number, "message": _message(prose(label)), **_location(place, folder)}
            for number, (label, place) in enumerate(related, 1)
        ],
        # GitHub's upload step adds the key that it reads, and warns of any other value there.
        "partialFingerprints": {"pipecheck/v1": finding.fingerprint},
        "properties": {
            "pipelines": finding.pipelines,
            "certain": finding.certain,
            "configuration": finding.configuration,
            "fix": finding.fix and finding.fix.model_dump(),
        },
    }


def _message(text: str) -> Object:
    """Escape text for SARIF, in which `{0}` is a placeholder and `[a](b)` is a link."""
    if "](" in text:
        text = re.sub(r"[\\\[\]]", r"\\\g<0>", text)
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _location(at: Location, folder: str) -> Object:
    path = posixpath.normpath(posixpath.join(folder, at.file))
    uri = ("file://" if path.startswith("/") else "") + quote(path, errors="surrogateescape")
    region = {
        "startLine": at.line,
        "startColumn": at.column,
        "endLine": at.end_line,
        "endColumn": at.end_column,
    }
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}


def render_junit(result: Report | Review, fail_on: Severity) -> str:
    """Write a case for each finding: failed if it fails the run, and otherwise skipped."""
    digest = _digest(result)
    root = Element("testsuites", name="pipecheck")
    suite = SubElement(root, "testsuite", name=f"pipecheck {digest.command}")
    names: Counter[tuple[str, str]] = Counter()

    def case(kind: str, name: str, at: Location | None) -> Element:
        # GitLab shows only one of the cases that share a name.
        names[kind, name] += 1
        suffix = f" ({names[kind, name]})" if names[kind, name] > 1 else ""
        place = {"file": plain(at.file), "line": str(at.line)} if at else {}
        classname = plain(f"pipecheck.{kind}")
        return SubElement(suite, "testcase", place, classname=classname, name=plain(name + suffix))

    for finding in digest.findings:
        element = case(finding.rule, f"{finding.rule}: {finding.message}", finding.location)
        text = "\n".join([plain(str(finding.location)), *details(finding)])
        if SEVERITY_RANK[finding.severity] >= SEVERITY_RANK[fail_on]:
            message = prose(finding.message)
            SubElement(element, "failure", message=message, type=finding.severity).text = text
        else:
            SubElement(element, "skipped", message=prose(f"{finding.severity}: {finding.message}"))
            SubElement(element, "system-out").text = text
    broken = {finding.rule for finding in digest.findings}
    for rule in digest.report.rules:
        if rule.id not in broken:
            case(rule.id, rule.id, None)
    for notice in digest.notices:
        headline = notice.text.partition("\n")[0]
        element = case(notice.kind, headline, notice.location)
        if notice.severity != "note":
            SubElement(element, "skipped", message=headline)
        SubElement(element, "system-out").text = notice.text

    for total in (root, suite):
        total.set("tests", str(len(suite)))
        total.set("failures", str(len(suite.findall("testcase/failure"))))
        total.set("errors", "0")
    suite.set("skipped", str(len(suite.findall("testcase/skipped"))))
    SubElement(suite, "system-out").text = digest.summary
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
