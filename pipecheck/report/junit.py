"""JUnit XML: a test case for each finding, and a passing one for each rule that has none."""

from collections import Counter
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from pipecheck.model.base import SEVERITY_RANK, Severity
from pipecheck.model.finding import Report
from pipecheck.model.location import Location
from pipecheck.model.review import Review
from pipecheck.report.digest import digest
from pipecheck.report.phrases import details
from pipecheck.report.terminal import plain, prose


def render_junit(result: Report | Review, fail_on: Severity) -> str:
    """A case fails only if its finding fails the run; the other findings are skipped cases."""
    told = digest(result)
    root = Element("testsuites", name="pipecheck")
    suite = SubElement(root, "testsuite", name=f"pipecheck {told.command}")
    names: Counter[tuple[str, str]] = Counter()

    def case(kind: str, name: str, at: Location | None) -> Element:
        # GitLab shows only one of the cases that share a name.
        names[kind, name] += 1
        suffix = f" ({names[kind, name]})" if names[kind, name] > 1 else ""
        place = {"file": plain(at.file), "line": str(at.line)} if at else {}
        classname = plain(f"pipecheck.{kind}")
        return SubElement(suite, "testcase", place, classname=classname, name=plain(name + suffix))

    for finding in told.findings:
        element = case(finding.rule, f"{finding.rule}: {finding.message}", finding.location)
        text = "\n".join([plain(str(finding.location)), *details(finding)])
        if SEVERITY_RANK[finding.severity] >= SEVERITY_RANK[fail_on]:
            message = prose(finding.message)
            SubElement(element, "failure", message=message, type=finding.severity).text = text
        else:
            SubElement(element, "skipped", message=prose(f"{finding.severity}: {finding.message}"))
            SubElement(element, "system-out").text = text
    broken = {finding.rule for finding in told.findings}
    for rule in told.report.rules:
        if rule.id not in broken:
            case(rule.id, rule.id, None)
    for notice in told.notices:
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
    SubElement(suite, "system-out").text = told.summary
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
