"""A finding, told for only some of its pipelines."""

from collections.abc import Container

from pipecheck.checks.runner import run_checks
from pipecheck.model.finding import Finding
from pipecheck.model.project import Project


class Narrower:
    def __init__(self, project: Project, strict: bool) -> None:
        self._project = project
        self._strict = strict
        self._alone: dict[str, tuple[Finding, ...]] = {}

    def narrowed(self, finding: Finding, kept: Container[str | None]) -> Finding:
        pipelines = tuple(name for name in finding.pipelines if name in kept)
        if pipelines == finding.pipelines:
            return finding
        told = finding
        if pipelines[0] != finding.pipelines[0]:
            # The message, the chain of helpers and the flags are those of the first pipeline.
            alike = (one for one in self._findings_of(pipelines[0]) if one.rule == finding.rule)
            told = next((one for one in alike if one.location == finding.location), finding)
        return told.model_copy(
            update={"pipelines": pipelines, "fingerprint": finding.fingerprint, "fix": finding.fix}
        )

    def _findings_of(self, pipeline: str) -> tuple[Finding, ...]:
        if pipeline not in self._alone:
            report = run_checks(self._project, self._strict, only={pipeline}).report
            self._alone[pipeline] = report.findings
        return self._alone[pipeline]
