"""A record of accepted findings, so that only later ones fail a check or a review."""

import json
import os
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal

from pydantic import ValidationError

from pipecheck.analysis.usage import Usage
from pipecheck.checks.violation import fingerprint
from pipecheck.model import limits
from pipecheck.model.base import SEVERITY_RANK, Frozen, Severity
from pipecheck.model.errors import refusal
from pipecheck.model.finding import Finding, Report
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.steps import walk
from pipecheck.project.files import Disk, Files
from pipecheck.review.findings import REUSE_RULES, FindingSite, Narrower, SiteIndex

VERSION = 1

_RECOGNISED_BYTES = 4096
_BASELINE_START = re.compile(rb'"(findings|fingerprint)"\s*:')


class Accepted(Frozen):
    """One entry of a baseline."""

    fingerprint: str
    rule: str
    file: str
    severity: Severity
    pipelines: tuple[str, ...]
    site: FindingSite | None = None
    """Finds it again when its file or definition has a new name. Early baselines lack it."""


class BaselineFile(Frozen):
    """A baseline as it is stored."""

    version: Literal[1]
    findings: tuple[Accepted, ...]


class Baseline:
    """Accepted findings, matched against those of one project."""

    def __init__(self, entries: Sequence[Accepted], project: Project) -> None:
        self._entries = entries
        self._project = project

    def open_fingerprints(self, report: Report) -> set[str]:
        return {finding.fingerprint for finding, _ in self.open_findings(report)}

    def subtracted_from(self, report: Report, project: Project, strict: bool) -> Report:
        narrower = Narrower(project, strict)
        kept = tuple(narrower.narrowed(*one) for one in self.open_findings(report))
        summary = report.summary.model_copy(update={"baselined": len(report.findings) - len(kept)})
        return report.model_copy(update={"findings": kept, "summary": summary})

    def open_findings(self, report: Report) -> Iterator[tuple[Finding, set[str]]]:
        """List the findings that are new, got worse or reach more pipelines, with those."""
        entries = self._matched(report)
        for finding in report.findings:
            known = entries.get(finding.fingerprint)
            if known is None or SEVERITY_RANK[finding.severity] > SEVERITY_RANK[known.severity]:
                yield finding, set(finding.pipelines)
                continue
            gone = {name for name in known.pipelines if name not in self._successors}
            covered = (one for name in known.pipelines for one in self._successors.get(name, ()))
            fresh = set(finding.pipelines).difference(covered)
            # Each accepted pipeline that no longer exists may be here under a new name.
            if len(fresh) > len(gone):
                yield finding, fresh

    def stale(self, report: Report) -> int:
        """How many of its entries the report no longer has."""
        return len(self._entries) - len(self._matched(report))

    def _matched(self, report: Report) -> dict[str, Accepted]:
        """The entry of each finding that has one, by the finding's fingerprint."""
        found = {finding.fingerprint for finding in report.findings}
        matched = {one.fingerprint: one for one in self._entries if one.fingerprint in found}
        left = defaultdict(list)
        for entry in self._entries:
            if entry.fingerprint not in found:
                left[entry.rule].append(entry)
        for finding in report.findings:
            if finding.fingerprint not in matched:
                renamed = (one for one in left[finding.rule] if self._is_renamed(one, finding))
                if known := next(renamed, None):
                    left[finding.rule].remove(known)
                    matched[finding.fingerprint] = known
        return matched

    def _is_renamed(self, entry: Accepted, finding: Finding) -> bool:
        """Is this the entry's finding, in a file or a definition of another name?"""
        if self._was_named_by_its_factory(entry, finding):
            return True
        if entry.site is None:
            same_reach = set(entry.pipelines) == set(finding.pipelines)
            is_gone = entry.file not in self._project.sources
            return (same_reach and is_gone) or self._was_read_in_a_caller(entry, finding)
        old, new = entry.site, self._sites.of(finding)
        # A reuse finding's fingerprint also holds the name of the helper that is spelt out.
        moved = (entry.file, old.owner) not in self._homes or entry.rule in REUSE_RULES
        if not moved or old.name != new.name:
            return False
        return old.owner == new.owner or (old.previous, old.next) == (new.previous, new.next)

    def _was_named_by_its_factory(self, entry: Accepted, finding: Finding) -> bool:
        """Was the entry written before the pass's command-line name could be read?"""
        owner, factory = self._factories.get(finding.location, ("", ""))
        file = _file(finding.location, self._project)
        if entry.site is None:
            return entry.fingerprint == fingerprint(entry.rule, file, owner, factory, 1)
        is_here = (entry.file, entry.site.owner) == (file, self._sites.of(finding).owner)
        return is_here and entry.site.name == factory != ""

    @cached_property
    def _factories(self) -> dict[Location, tuple[str, str]]:
        """Each pass's definition and factory."""
        return {
            step.location: (one.bare_name, step.factory)
            for one in self._project.definitions.values()
            for step in walk(one.steps)
            if step.kind == "pass" and step.factory
        }

    def _was_read_in_a_caller(self, entry: Accepted, finding: Finding) -> bool:
        """Did the release that wrote the entry take the step for one of a helper's users?"""
        names = (*finding.pipelines, *(use.label for use in finding.via))
        users = (self._project.definitions[name].bare_name for name in names)
        file, step = _file(finding.location, self._project), self._sites.of(finding).name
        return entry.fingerprint in (fingerprint(entry.rule, file, one, step, 1) for one in users)

    @cached_property
    def _successors(self) -> dict[str, list[str]]:
        """The pipelines that a name in an entry covers: a pass's own covers all that run it."""
        usage = Usage(self._project)
        return {
            name: [one.name, *(usage.pipelines(one.name) if one.run_by else ())]
            for one in self._project.definitions.values()
            for name in filter(None, (one.former_name, one.name))
        }

    @cached_property
    def _sites(self) -> SiteIndex:
        return _sites(self._project)

    @cached_property
    def _homes(self) -> set[tuple[str, str]]:
        project = self._project
        return {(_file(d.location, project), d.bare_name) for d in project.definitions.values()}


def record_baseline(report: Report, project: Project) -> BaselineFile:
    """Accept all findings, in an order that moved lines do not disturb."""
    sites = _sites(project)
    accepted = (
        Accepted(
            fingerprint=one.fingerprint,
            rule=one.rule,
            file=_file(one.location, project),
            severity=one.severity,
            pipelines=tuple(sorted(one.pipelines)),
            site=sites.of(one),
        )
        for one in report.findings
    )
    ordered = sorted(accepted, key=lambda one: (one.file, one.rule, one.fingerprint))
    return BaselineFile(version=1, findings=tuple(ordered))


def baseline_path(project: Project, named: str | None = None) -> str | None:
    """The file named on the command line, or else by `baseline:` in the settings."""
    paths = (
        posixpath.normpath(posixpath.join(posixpath.dirname(one.location.file), one.baseline))
        for one in reversed(project.settings)
        if one.baseline
    )
    return named or next(paths, None)


def _sites(project: Project) -> SiteIndex:
    return SiteIndex(project, lambda name: project.definitions[name].bare_name)


def _file(location: Location, project: Project) -> str:
    return posixpath.relpath(location.file or ".", project.home)


def read_baseline(file: str, project: Project, files: Files | None = None) -> Baseline:
    return Baseline(_parsed(file, files or Disk()).findings, project)


def require_replaceable(file: str) -> None:
    """Refuse to write a baseline over a file that holds something else. A damaged one may go."""
    if os.path.isfile(file):
        with open(file, "rb") as existing:
            start = existing.read(_RECOGNISED_BYTES)
        if start.strip() and not _BASELINE_START.search(start):
            hint = "name another file, or delete this one first"
            raise refusal(f"{file} is not a baseline, and will not be replaced", hint=hint)


def _parsed(file: str, files: Files) -> BaselineFile:
    remake = f"`pipecheck check --write-baseline {file}` writes one"
    try:
        data = files.read(file)
        if len(data) > limits.FILE_BYTES:
            raise refusal(f"the baseline {file} is past the limit of 16 MB a file")
        written = json.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise refusal(f"cannot read the baseline {file}: {error.strerror}", hint=remake) from None
    except json.JSONDecodeError as error:
        place = Location.at(file, error.lineno, error.colno)
        raise refusal(f"the baseline is not JSON: {error.msg}", place, remake) from None
    except (ValueError, RecursionError):
        raise refusal("the baseline is not JSON in UTF-8", Location.at(file), remake) from None
    if not isinstance(written, dict):
        raise refusal("this is not a baseline (it is no JSON object)", Location.at(file), remake)
    if written.get("version", VERSION) != VERSION:
        message = f"the baseline has format version {written['version']}, not {VERSION}"
        raise refusal(message, Location.at(file), f"upgrade pipecheck; or {remake}")
    try:
        return BaselineFile.model_validate(written)
    except ValidationError as error:
        first = error.errors()[0]
        cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise refusal(f"this is not a baseline ({cause})", Location.at(file), remake) from None
