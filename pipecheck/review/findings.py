"""Match the findings of two revisions, free of line numbers.

A fingerprint holds names of files and helpers, and a change may rename both. So a finding is
known here by its rule, its pipeline and the pass that it points at; where several agree in
these, their neighbours tell them apart.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Mapping
from dataclasses import dataclass

from pipecheck.checks.runner import run_checks
from pipecheck.model.base import SEVERITY_RANK, grouped
from pipecheck.model.finding import Finding
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.steps import walk
from pipecheck.review.revisions import Revision

REUSE_RULES = ("near-helper", "inlined-helper")

_LINE_NUMBER = re.compile(r"\S+:\d+\b")


@dataclass(frozen=True, slots=True)
class FindingSite:
    """A step, by its name, its definition and its neighbours."""

    name: str
    owner: str = ""
    previous: str = ""
    next: str = ""


class SiteIndex:
    """Finds the site of each finding. `rename` gives the name to call a definition by."""

    def __init__(self, project: Project, rename: Callable[[str], str]) -> None:
        self._sites: dict[tuple[str, int, int], FindingSite] = {}
        for definition in project.definitions.values():
            owner = rename(definition.name)
            steps = [s for s in walk(definition.steps) if s.kind == "pass" or s.kind == "use"]
            names = ["", *(rename(s.name) if s.kind == "use" else s.name for s in steps), ""]
            located = [(definition.location, FindingSite("", owner))]
            located += [
                (step.location, FindingSite(step.kind, owner)) for step in walk(definition.steps)
            ]
            located += [
                (step.location, FindingSite(names[n], owner, names[n - 1], names[n + 1]))
                for n, step in enumerate(steps, 1)
            ]
            self._sites.update(((at.file, at.line, at.column), site) for at, site in located)

    def of(self, finding: Finding) -> FindingSite:
        at = finding.location
        site = self._sites.get((at.file, at.line, at.column))
        return site or FindingSite(_LINE_NUMBER.sub("", finding.message))


class Narrower:
    """Restates a finding for some of its pipelines."""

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


@dataclass(slots=True, eq=False)
class PipelineFinding:
    """One finding in one of its pipelines."""

    finding: Finding
    pipeline: str | None
    """As its own revision calls it."""
    identity: tuple[str, str | None, str]
    """Rule, pipeline and subject, by the head's names."""
    site: FindingSite


class FindingIndex:
    """Splits one revision's findings by pipeline."""

    def __init__(self, revision: Revision, rule_names: Mapping[str, str]) -> None:
        self._revision = revision
        self._rule_names = rule_names
        self._sites = SiteIndex(revision.project, revision.head_name)
        self._counted: dict[str, Counter[Location]] = {}

    def of(self, findings: Iterable[Finding]) -> list[PipelineFinding]:
        split = []
        for finding in findings:
            site = self._sites.of(finding)
            rule = self._rule_names.get(finding.rule, finding.rule)
            subject = site.name
            if finding.rule in REUSE_RULES:
                subject = self._revision.head_name(finding.helper or "")
            for pipeline in finding.pipelines or (None,):
                name = pipeline and self._revision.head_name(pipeline)
                split.append(PipelineFinding(finding, pipeline, (rule, name, subject), site))
        return split

    def runs(self, split: Iterable[PipelineFinding]) -> int:
        """How many places of their pipelines' runs these stand for."""
        return sum(self._places(str(one.pipeline))[one.finding.location] or 1 for one in split)

    def _places(self, pipeline: str) -> Counter[Location]:
        if pipeline not in self._counted:
            expansion = self._revision.expander.expand(self._revision.project.definitions[pipeline])
            self._counted[pipeline] = Counter(one.location for one in expansion.occurrences)
        return self._counted[pipeline]


def _mutual(one: PipelineFinding) -> Hashable:
    """Key two helpers that copy each other alike, since either may be the one reported."""
    rule, pipeline, subject = one.identity
    return (rule, pipeline, frozenset((subject, one.site.owner))) if rule in REUSE_RULES else one


_CLOSEST_FIRST: tuple[Callable[[PipelineFinding], Hashable], ...] = (
    lambda one: (one.identity, one.site),
    lambda one: (one.identity, one.site.owner, one.site.previous),
    lambda one: (one.identity, one.site.owner, one.site.next),
    lambda one: (one.identity, one.site.owner),
    lambda one: one.identity,
    _mutual,
)

_Findings = tuple[FindingIndex, list[PipelineFinding]]


def unmatched(
    before: _Findings, after: _Findings, unchanged: Container[str | None]
) -> tuple[list[PipelineFinding], list[PipelineFinding]]:
    """The findings that only the base has, and those that only the head has, or has worse."""
    gone, come = dict.fromkeys(before[1]), dict.fromkeys(after[1])
    worse = []
    for key in _CLOSEST_FIRST:
        waiting = grouped(reversed(gone), key)
        for new in list(come):
            if candidates := waiting.get(key(new)):
                old = candidates.pop()
                del gone[old], come[new]
                if SEVERITY_RANK[new.finding.severity] > SEVERITY_RANK[old.finding.severity]:
                    worse.append(new)
    fixed = _surplus(gone, before, after, unchanged)
    return fixed, _surplus(come, after, before, unchanged) + worse


def _surplus(
    left: Collection[PipelineFinding],
    own: _Findings,
    other: _Findings,
    unchanged: Container[str | None],
) -> list[PipelineFinding]:
    """Drop the findings that only look new, as when a helper that ran twice is inlined."""
    mine, theirs = (grouped(side[1], lambda one: one.identity) for side in (own, other))
    explained = {
        identity
        for identity in {one.identity for one in left}
        if identity[1] in unchanged
        and own[0].runs(mine[identity]) <= other[0].runs(theirs.get(identity, ()))
    }
    return [one for one in left if one.identity not in explained]


def regrouped(split: Iterable[PipelineFinding], narrower: Narrower) -> tuple[Finding, ...]:
    """Put split findings together again, each with only these of its pipelines."""
    found: dict[int, tuple[Finding, set[str | None]]] = {}
    for one in split:
        found.setdefault(id(one.finding), (one.finding, set()))[1].add(one.pipeline)
    findings = [narrower.narrowed(finding, pipelines) for finding, pipelines in found.values()]
    return tuple(sorted(findings, key=lambda finding: (finding.location, finding.rule)))
