"""Check drafts by loading the patched text and judging it again.

Drafts that reach no definition in common cannot affect each other, so one reload serves them all.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pipecheck.analysis.change import Change
from pipecheck.analysis.shape import Shape, shapes
from pipecheck.checks.runner import Checked, run_checks
from pipecheck.checks.survey import Survey
from pipecheck.fixes.draft import Desk, Draft, by_file
from pipecheck.fixes.patch import overlap
from pipecheck.model.base import SEVERITY_RANK
from pipecheck.model.errors import PipecheckError
from pipecheck.model.finding import Finding, Fix, Report
from pipecheck.model.steps import walk

RELOADED_STEPS = 40_000
"""Fixes that meet in one pipeline need a reload each. This bounds the steps reloaded in all."""
LEAST_ROUNDS = 3


@dataclass(frozen=True, slots=True)
class Verified:
    draft: Draft
    fix: Fix
    reach: frozenset[str]


class _Tally:
    """A report's faults by pipeline. A waived one still counts: hiding it is no fix."""

    def __init__(self, report: Report) -> None:
        self.faults: Counter[tuple[str, str]] = Counter()
        self.messages: Counter[tuple[str, str, str]] = Counter()
        self.errors: dict[str, Counter[tuple[str, str]]] = {}
        for finding in (*report.findings, *report.waived):
            self.messages.update((p, finding.rule, finding.message) for p in finding.pipelines)
            self.faults.update((pipeline, finding.rule) for pipeline in finding.pipelines)
        for finding in report.findings:
            if finding.severity == "error" or not finding.certain:
                for pipeline in finding.pipelines:
                    self.errors.setdefault(pipeline, Counter())[finding.rule, finding.message] += 1

    def mends(self, before: "_Tally", finding: Finding, reach: frozenset[str]) -> bool:
        said = (finding.pipelines[0], finding.rule, finding.message)
        none = Counter[tuple[str, str]]()
        return (
            self.messages[said] < before.messages[said]
            and all(
                self.faults[p, finding.rule] < before.faults[p, finding.rule]
                for p in finding.pipelines
            )
            and all(self.errors.get(p, none) <= before.errors.get(p, none) for p in reach)
        )


class Verifier:
    def __init__(self, desk: Desk, checked: Checked, strict: bool) -> None:
        self._desk = desk
        self._checked = checked
        self._strict = strict
        self._survey = checked.survey
        self._before = _Tally(checked.report)
        self.untried: set[str] = set()
        """The fingerprints of findings that had a draft left when the budget ran out."""

    def verify(self, findings: Sequence[Finding]) -> list[Verified]:
        """At most one fix a finding; the weightiest findings first."""
        ranked = sorted(findings, key=lambda finding: -SEVERITY_RANK[finding.severity])
        queues = [self._desk.drafts(f, self._checked.proposals[f.fingerprint]) for f in ranked]
        pending = [(draft, queue) for queue in queues if (draft := next(queue, None))]
        definitions = self._desk.project.definitions.values()
        steps = sum(1 for one in definitions for _ in walk(one.steps)) if pending else 0
        verified: dict[str, Verified] = {}
        for _ in range(max(LEAST_ROUNDS, RELOADED_STEPS // (steps + 100))):
            if not pending:
                break
            batch = self._apart([draft for draft, _ in pending])
            verified.update((one.draft.finding.fingerprint, one) for one in self._try(batch))
            tried = set(map(id, batch))
            pending = [
                (following, queue)
                for draft, queue in pending
                if draft.finding.fingerprint not in verified
                and (following := next(queue, None) if id(draft) in tried else draft)
            ]
        self.untried = {draft.finding.fingerprint for draft, _ in pending}
        return [verified[f.fingerprint] for f in ranked if f.fingerprint in verified]

    def _reach(self, draft: Draft) -> frozenset[str]:
        """The definitions whose findings the draft can change."""
        survey = self._survey
        reach = {user for name in draft.edited for user in (name, *survey.usage.users(name))}
        for rule in survey.project.rules:
            if rule.same_in and reach & (alike := {one.name for one in survey.matcher.scope(rule)}):
                reach |= alike
        return frozenset(reach)

    def _apart(self, drafts: list[Draft]) -> list[Draft]:
        taken: set[str] = set()
        batch = []
        for draft in drafts:
            if taken.isdisjoint(draft.edited) and taken.isdisjoint(reach := self._reach(draft)):
                taken |= reach
                batch.append(draft)
        return batch

    def _try(self, batch: list[Draft]) -> Iterator[Verified]:
        reaches = list(map(self._reach, batch))
        after = self._judged(batch, frozenset().union(*reaches))
        if after is None:
            if len(batch) > 1:
                yield from self._try(batch[::2])
                yield from self._try(batch[1::2])
            return
        tally = _Tally(after.report)
        for draft, reach in zip(batch, reaches, strict=True):
            if tally.mends(self._before, draft.finding, reach) and (fix := self._fix(draft, after)):
                yield Verified(draft, fix, reach)

    def _judged(self, batch: list[Draft], reach: frozenset[str]) -> Checked | None:
        """None if the drafts collide, or the text that they leave does not read as well."""
        if any(map(overlap, by_file(batch).values())):
            return None
        try:
            project = self._desk.after(batch).project
            before = self._desk.project
            if len(project.unread) > len(before.unread) or not reach <= project.definitions.keys():
                return None
            return run_checks(project, self._strict, propose=False, only=reach)
        except PipecheckError:
            return None

    def _fix(self, draft: Draft, after: Checked) -> Fix | None:
        changes = []
        for name in draft.edited:
            (old, old_opaque), (new, new_opaque) = (
                _run(self._survey, name),
                _run(after.survey, name),
            )
            if new_opaque != old_opaque:
                return None
            changes.append(Change.between(old, new))
        clauses = dict.fromkeys(clause for change in changes for clause in change.clauses)
        return Fix(
            title=draft.title,
            safe=not clauses,
            adds=_most(change.adds for change in changes),
            removes=_most(change.removes for change in changes),
            effect="; ".join([*clauses, "nothing else changes"]) if clauses else "no run changes",
            diff=self._desk.diff(draft.edits),
        )


def _run(survey: Survey, name: str) -> tuple[list[Shape], int]:
    """What a definition runs in every configuration, pinned or not, and its opaque steps."""
    definition = survey.project.definitions[name]
    steps = [
        one for part in survey.expander.expand_each(definition.steps, definition) for one in part
    ]
    return shapes(steps, survey.project), sum(one.step.kind == "opaque" for one in steps)


def _most(lists: Iterator[tuple[str, ...]]) -> tuple[str, ...]:
    """The same change to several definitions is said once."""
    most: Counter[str] = Counter()
    for names in lists:
        most |= Counter(names)
    return tuple(most.elements())
