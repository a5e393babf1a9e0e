"""Which findings of the head the base had already.

A fingerprint holds names of files and helpers, and a change may rename both. So a finding is
known here by its rule, its pipeline and the pass that it points at; where several agree in
these, their neighbours tell them apart.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from pipecheck.model.base import SEVERITY_RANK
from pipecheck.model.finding import Finding
from pipecheck.model.steps import walk
from pipecheck.review.narrowing import Narrower
from pipecheck.review.revision import Revision

_REUSE = ("near-helper", "inlined-helper")
_LINE_NUMBER = re.compile(r"\S+:\d+\b")


@dataclass(frozen=True, slots=True)
class Site:
    """A step, by its name and its surroundings."""

    name: str
    owner: str = ""
    previous: str = ""
    next: str = ""


@dataclass(slots=True, eq=False)
class Fault:
    """One finding in one of its pipelines."""

    finding: Finding
    pipeline: str | None
    """As its own revision calls it."""
    identity: tuple[str, str | None, str]
    """Rule, pipeline and subject, by the head's names."""
    site: Site


class Faults:
    """Splits one revision's findings by pipeline."""

    def __init__(self, revision: Revision, rule_names: Mapping[str, str]) -> None:
        self._revision = revision
        self._rule_names = rule_names

    def of(self, findings: Iterable[Finding]) -> list[Fault]:
        faults = []
        for finding in findings:
            at = finding.location
            site = self._sites.get((at.file, at.line, at.column))
            site = site or Site(_LINE_NUMBER.sub("", finding.message))
            rule = self._rule_names.get(finding.rule, finding.rule)
            subject = self._copied(finding, site) if finding.rule in _REUSE else site.name
            for pipeline in finding.pipelines or (None,):
                name = pipeline and self._revision.head_name(pipeline)
                faults.append(Fault(finding, pipeline, (rule, name, subject), site))
        return faults

    def _copied(self, finding: Finding, site: Site) -> str:
        """Of two helpers that copy each other, either may be the one that is reported."""
        return " ".join(sorted([self._revision.head_name(finding.helper or ""), site.owner]))

    @cached_property
    def _sites(self) -> dict[tuple[str, int, int], Site]:
        sites = {}
        head_name = self._revision.head_name
        for definition in self._revision.project.definitions.values():
            owner, at = head_name(definition.name), definition.location
            sites[at.file, at.line, at.column] = Site("", owner)
            for block in walk(definition.steps):
                at = block.location
                sites[at.file, at.line, at.column] = Site(block.kind, owner)
            steps = [s for s in walk(definition.steps) if s.kind == "pass" or s.kind == "use"]
            names = ["", *(head_name(s.name) if s.kind == "use" else s.name for s in steps), ""]
            for place, step in enumerate(steps, 1):
                at = step.location
                site = Site(names[place], owner, names[place - 1], names[place + 1])
                sites[at.file, at.line, at.column] = site
        return sites


_CLOSEST_FIRST: tuple[Callable[[Site], Hashable], ...] = (
    lambda site: site,
    lambda site: (site.owner, site.previous),
    lambda site: (site.owner, site.next),
    lambda site: site.owner,
    lambda site: None,
)


def unmatched(
    before: list[Fault], after: list[Fault], unchanged: Container[str | None]
) -> tuple[list[Fault], list[Fault]]:
    """The faults that only the base has, and those that only the head has, or has worse."""
    # Extracting or inlining a helper changes how many source steps stand for the same faults.
    on_both = {fault.identity for fault in before} & {fault.identity for fault in after}
    steady = {identity for identity in on_both if identity[1] in unchanged}
    gone, come = dict.fromkeys(before), dict.fromkeys(after)
    worse = []
    for key in _CLOSEST_FIRST:
        waiting: dict[Hashable, list[Fault]] = defaultdict(list)
        for old in reversed(gone):
            waiting[old.identity, key(old.site)].append(old)
        for new in list(come):
            if candidates := waiting.get((new.identity, key(new.site))):
                old = candidates.pop()
                del gone[old], come[new]
                if SEVERITY_RANK[new.finding.severity] > SEVERITY_RANK[old.finding.severity]:
                    worse.append(new)
    return (
        [fault for fault in gone if fault.identity not in steady],
        [*(fault for fault in come if fault.identity not in steady), *worse],
    )


def regrouped(faults: Iterable[Fault], narrower: Narrower) -> tuple[Finding, ...]:
    """Each finding once, with only these of its pipelines."""
    found: dict[int, tuple[Finding, set[str | None]]] = {}
    for fault in faults:
        found.setdefault(id(fault.finding), (fault.finding, set()))[1].add(fault.pipeline)
    findings = [narrower.narrowed(finding, pipelines) for finding, pipelines in found.values()]
    return tuple(sorted(findings, key=lambda finding: (finding.location, finding.rule)))
