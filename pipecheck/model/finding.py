"""What a check reports."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from pipecheck.model.base import SEVERITY_RANK, Frozen, Severity
from pipecheck.model.location import Location
from pipecheck.model.project import Unread


class Related(Frozen):
    """A further place that explains a finding."""

    label: str
    location: Location


class Fix(Frozen):
    """A verified edit that mends a finding."""

    title: str
    safe: bool
    """True if no run changes."""
    adds: tuple[str, ...]
    removes: tuple[str, ...]
    effect: str
    """How the run changes, in words."""
    diff: str


class Finding(Frozen):
    """One rule broken at one source step."""

    rule: str
    severity: Severity
    certain: bool
    message: str
    pipelines: tuple[str, ...]
    location: Location
    related: tuple[Related, ...] = ()
    configuration: dict[str, bool] = Field(default_factory=dict)
    """Every configuration that agrees with this breaks the rule here, in `pipelines[0]`."""
    helper: str | None = None
    fix: Fix | None = None
    fingerprint: str = ""
    via: tuple[Related, ...] = ()
    """The uses that lead here from `pipelines[0]`, outermost first; each label is a helper."""
    reason: str | None = None
    notes: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    witnessed: bool = False
    """True if the rule carries a reproducer that `prove` can run."""


class Summary(Frozen):
    files: int
    pipelines: int
    helpers: int
    rules: int
    waived: int
    opaque: int
    baselined: int = 0


class RuleInfo(Frozen):
    """A rule or built-in check, as reports describe it."""

    id: str
    severity: Severity
    summary: str
    reason: str | None = None
    links: tuple[str, ...] = ()


class Report(Frozen):
    """The result of a check. Findings are in order of location."""

    version: Literal[1] = 1
    findings: tuple[Finding, ...]
    summary: Summary
    unread: tuple[Unread, ...] = ()
    rules: tuple[RuleInfo, ...] = Field(default=(), exclude=True)
    """Every rule and built-in check that was applied."""
    waived: tuple[Finding, ...] = Field(default=(), exclude=True)

    def fails(self, threshold: Severity = "error") -> bool:
        return any_reaches(self.findings, threshold)


def any_reaches(findings: Iterable[Finding], threshold: Severity) -> bool:
    """Is one of the findings at least that severe?"""
    if threshold not in SEVERITY_RANK:
        raise ValueError(f"a severity is one of {', '.join(SEVERITY_RANK)}, not {threshold!r}")
    return any(SEVERITY_RANK[one.severity] >= SEVERITY_RANK[threshold] for one in findings)
