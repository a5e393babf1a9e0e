"""Run every rule and built-in check over a project."""

from collections.abc import Container, Iterator
from typing import NamedTuple, cast

from pipecheck.analysis import Analyses
from pipecheck.checks import verbs
from pipecheck.checks.builtin import BUILTINS, contradiction, stale_nest
from pipecheck.checks.builtin.copied_helper import Copies
from pipecheck.checks.builtin.dead_rule import DeadRule
from pipecheck.checks.builtin.missing_property import MissingProperty
from pipecheck.checks.builtin.never_runs import NeverRuns, idle_steps
from pipecheck.checks.builtin.repeated_pass import RepeatedPass
from pipecheck.checks.builtin.stale_comment import StaleComment
from pipecheck.checks.builtin.unknown_option import UnknownOption
from pipecheck.checks.builtin.unknown_pass import UnknownPass
from pipecheck.checks.builtin.unlowered_op import UnloweredOp
from pipecheck.checks.builtin.wrong_anchor import WrongAnchor
from pipecheck.checks.checker import PipelineCheck
from pipecheck.checks.proposals import propose_remedies
from pipecheck.checks.verbs import check_rule
from pipecheck.checks.violation import (
    FindingBuilder,
    Violation,
    capped_for_older_llvm,
    group,
    noted_for_another_release,
)
from pipecheck.checks.waivers import UNUSED, Waivers
from pipecheck.model.base import Severity
from pipecheck.model.edit import Proposal
from pipecheck.model.errors import refusal
from pipecheck.model.finding import Report, RuleInfo, Summary
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule

PER_PIPELINE: tuple[type[PipelineCheck], ...] = (
    MissingProperty,
    WrongAnchor,
    UnknownOption,
    UnknownPass,
    RepeatedPass,
    NeverRuns,
    StaleComment,
    UnloweredOp,
)
"""The built-in checks that are shown each pipeline's expansion."""


class Checked(NamedTuple):
    """A report, and what fixes need besides."""

    report: Report
    proposals: dict[str, tuple[Proposal, ...]]
    """What might mend each finding, best first, by its fingerprint."""
    analyses: Analyses


def run_checks(
    project: Project, strict: bool = False, propose: bool = True, only: Container[str] | None = None
) -> Checked:
    """Judge a project, waive what its waivers accept, and merge the rest into findings.

    Without `propose`, no finding is searched for a remedy or for a helper that has one.
    With `only`, just those definitions are judged, and the rules and waivers themselves are not.
    """
    analyses, rules, waivers = Analyses(project), applied_rules(project), Waivers(project)
    checks = _Checks(analyses, rules.keys(), only, propose)
    verdicts: dict[bool, list[Violation]] = {False: [], True: []}
    for violation in checks.violations():
        verdicts[waivers.accept(violation)].append(violation)
    if only is None and UNUSED in rules:
        for violation in list(waivers.unused({*BUILTINS, *(rule.id for rule in project.rules)})):
            verdicts[waivers.accept(violation)].append(violation)

    standing, waived = group(verdicts[False]), group(verdicts[True])
    if propose and any(found[0].sites and found[0].rule not in BUILTINS for found in standing):
        propose_remedies(analyses, standing)
    builder = FindingBuilder(project, rules, strict)
    findings = tuple(map(builder.finding, standing))
    summary = Summary(
        files=len(project.files),
        pipelines=len(project.pipelines),
        helpers=len(project.helpers),
        rules=sum(rule.id in rules for rule in project.rules),
        waived=len(waived),
        opaque=len(checks.opaque),
    )
    report = Report(
        findings=findings,
        summary=summary,
        unread=project.unread,
        rules=tuple(rules.values()),
        waived=tuple(map(builder.finding, waived)),
    )
    pairs = zip(findings, standing, strict=True)
    proposals = {f.fingerprint: found[0].proposals for f, found in pairs if found[0].proposals}
    return Checked(report, proposals, analyses)


def applied_rules(project: Project) -> dict[str, RuleInfo]:
    """The rules and built-in checks that are not switched off, at the project's severities."""
    for rule in project.rules:
        if rule.id in BUILTINS:
            raise refusal(f"`{rule.id}` is a built-in check", rule.location, "choose another id")
    described = [(b.id, b.severity, b.summary, b.reason, ()) for b in BUILTINS.values()]
    written = [(r.id, r.severity, verbs.sentence(r), r.reason, r.links) for r in project.rules]
    return {
        name: RuleInfo(
            id=name,
            severity=cast(Severity, project.severity.get(name, default)),
            summary=summary,
            reason=reason,
            links=links,
        )
        for name, default, summary, reason, links in (*described, *written)
        if not project.is_off(name)
    }


class _Checks:
    """Walks the definitions once, holding each against all that judges it."""

    def __init__(
        self, analyses: Analyses, active: Container[str], only: Container[str] | None, propose: bool
    ) -> None:
        self._analyses = analyses
        self._active = active
        self._propose = propose
        self._whole = only is None
        everything = analyses.project.definitions.values()
        self._definitions = [one for one in everything if only is None or one.name in only]
        self._dead = DeadRule(analyses)
        self.opaque: set[tuple[Location, str]] = set()
        """The opaque steps met on the way."""

    def violations(self) -> Iterator[Violation]:
        for definition in self._definitions:
            self._analyses.expander.size(definition)
        found = (
            *capped_for_older_llvm(
                noted_for_another_release([*self._in_runs()]), self._analyses.project
            ),
            *self._in_source(),
            *self._in_rules(),
        )
        return (violation for violation in found if violation.rule in self._active)

    def _in_runs(self) -> Iterator[Violation]:
        analyses = self._analyses
        by_definition: dict[str, list[Rule]] = {}
        for rule in analyses.project.rules:
            for definition in analyses.matcher.scope(rule) if rule.id in self._active else ():
                by_definition.setdefault(definition.name, []).append(rule)
        builtins = [
            kind(analyses, self._propose) for kind in PER_PIPELINE if kind.id in self._active
        ]
        for definition in self._definitions:
            rules = by_definition.get(definition.name, ())
            if not rules and not analyses.usage.is_root(definition):
                continue
            expansion = analyses.expander.expand(definition)
            hidden = (one.step for one in expansion.opaque)
            self.opaque.update((s.location, s.label) for s in hidden if s.kind == "opaque")
            for rule in rules:
                violations = check_rule(rule, expansion, analyses)
                self._dead.observe(rule, expansion, broken=bool(violations))
                yield from violations
            for builtin in builtins if definition.kind == "pipeline" else ():
                yield from builtin.violations(expansion)

    def _in_source(self) -> Iterator[Violation]:
        wanted = "inlined-helper" in self._active or "near-helper" in self._active
        if wanted and self._analyses.tokenizer.targets:
            yield from Copies(self._analyses).violations(self._definitions)
        yield from stale_nest.check(self._analyses, self._definitions)
        yield from idle_steps(self._analyses, self._definitions)

    def _in_rules(self) -> Iterator[Violation]:
        if self._whole and contradiction.ID in self._active:
            yield from contradiction.check(self._analyses)
        if self._whole and DeadRule.id in self._active:
            yield from self._dead.report(self._active)
