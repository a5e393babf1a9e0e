"""Verify fixes by loading the patched text and checking it again.

Fixes that reach no definition in common cannot affect each other, so one reload serves them all.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from pipecheck.analysis import Analyses
from pipecheck.analysis.change import Change, Shape, shapes
from pipecheck.checks.reuse import effects
from pipecheck.checks.runner import Checked, run_checks
from pipecheck.fixes.draft import FileEdits, PatchedProject, merged
from pipecheck.fixes.patch import overlap
from pipecheck.model.base import SEVERITY_RANK
from pipecheck.model.edit import Proposal, Replace, Unwritable, new_steps, touched
from pipecheck.model.errors import PipecheckError
from pipecheck.model.finding import Finding, Fix, Report
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.steps import walk

RELOADED_STEPS = 40_000
"""Fixes that meet in one pipeline need a reload each. This bounds the steps reloaded in all."""
LEAST_RELOADS = 3
UNTRIED = "there may be a fix: mend the other findings in this pipeline, and check again"

_GRAVE = ("never-runs", "wrong-anchor")
"""No fix may bring one of these, even where it is only a warning."""
_ADVISORY = ("inlined-helper", "near-helper", "repeated-pass", "stale-comment")
"""Unless one is an error or is being mended, it cannot speak against a fix, and is not run."""


class Draft(NamedTuple):
    """A proposal as changes to text."""

    finding: Finding
    proposal: Proposal
    edits: FileEdits
    effects: tuple[str, ...]
    """What it changes besides the passes, in words."""

    @property
    def is_exact(self) -> bool:
        """Does it only put a helper in the place of an exact copy?"""
        return self.finding.rule == "inlined-helper" and not self.effects


class DraftGroup(NamedTuple):
    """Drafts that are verified, and applied, together."""

    drafts: list[Draft]
    reach: set[str]
    """The definitions whose findings they can change."""


class Verified(NamedTuple):
    group: DraftGroup
    fixes: list[Fix]
    """One for each draft."""

    @property
    def safe(self) -> bool:
        return self.fixes[0].safe


class _Tally:
    """A report's findings by pipeline. A waived one still counts: hiding it is no fix."""

    def __init__(self, report: Report) -> None:
        self.counts: Counter[tuple[str, ...]] = Counter()
        self.errors: dict[str, Counter[tuple[str, str]]] = {}
        for finding in (*report.findings, *report.waived):
            self.counts.update((p, finding.rule) for p in finding.pipelines)
            self.counts.update((p, finding.rule, finding.message) for p in finding.pipelines)
        for finding in report.findings:
            if finding.severity == "error" or not finding.certain or finding.rule in _GRAVE:
                for pipeline in finding.pipelines:
                    self.errors.setdefault(pipeline, Counter())[finding.rule, finding.message] += 1

    def objection(self, before: "_Tally", group: DraftGroup) -> str | None:
        """Why the group is no fix, if this is the tally after it."""
        mended: Counter[tuple[str, ...]] = Counter()
        for finding, *_ in group.drafts:
            mended.update((p, finding.rule) for p in finding.pipelines)
            mended[finding.pipelines[0], finding.rule, finding.message] += 1
        if any(self.counts[key] > before.counts[key] - mended[key] for key in mended):
            return "the finding would remain"
        for name in sorted(group.reach & self.errors.keys()):
            for rule, _ in self.errors[name] - before.errors.get(name, Counter()):
                return f"it would break {rule} in {name}"
        return None


class Verifier:
    def __init__(self, patched: PatchedProject, checked: Checked, strict: bool) -> None:
        self._patched = patched
        self._checked = checked
        self._strict = strict
        self._before = _Tally(checked.report)
        self._run_before = cache(lambda name: _run(checked.analyses, name))
        self._reloads = 0
        self._queues: dict[str, Iterator[Proposal]] = {}
        self.refused: dict[str, str] = {}
        """By fingerprint, why a finding's best proposal is no fix."""

    def verify(
        self,
        findings: Iterable[Finding],
        joins: Callable[[Draft], bool],
        settles: Callable[[Verified], bool],
    ) -> list[Verified]:
        """Find at most one verified fix for each finding.

        Drafts that meet in a pipeline are tried one by one, but for those that `joins` picks.
        Once a fix `settles` its pipelines, nothing else is tried in them.
        """
        ranked = sorted(findings, key=lambda finding: -SEVERITY_RANK[finding.severity])
        self._queues = {f.fingerprint: iter(self._checked.proposals[f.fingerprint]) for f in ranked}
        pending = self._grouped([d for f in ranked if (d := self._next_draft(f))], joins)
        verified: list[Verified] = []
        settled: set[str] = set()
        self._reloads = _reloads(self._patched.project) if pending else 0
        while self._reloads:
            batch, pending = apart([one for one in pending if settled.isdisjoint(one.reach)])
            again: list[DraftGroup] = []
            for group, outcome in self._try(batch):
                if isinstance(outcome, str):
                    again += self._retried(group, outcome)
                else:
                    verified.append(outcome)
                    settled |= group.reach if settles(outcome) else set()
            if not (pending := again + pending):
                break
        for draft in (draft for group in pending for draft in group.drafts):
            self.refused[draft.finding.fingerprint] = UNTRIED
        return verified

    def _next_draft(self, finding: Finding) -> Draft | None:
        for proposal in self._queues[finding.fingerprint]:
            try:
                edits = self._patched.write(proposal)
                return Draft(finding, proposal, edits, self._effects(proposal))
            except Unwritable as why:
                self.refused.setdefault(finding.fingerprint, f"cannot {proposal.title}: {why}")
        return None

    def _effects(self, proposal: Proposal) -> tuple[str, ...]:
        project, edits = self._patched.project, [edit for _, edit in proposal.edits]
        gained = effects((step for edit in edits for step in new_steps(edit)), project)
        gone = (step for edit in edits if isinstance(edit, Replace) for step in edit.steps)
        lost = (one for one in effects(gone, project) if one not in gained)
        return (*(f"adds {one}" for one in gained), *(f"removes {one}" for one in lost))

    def _retried(self, group: DraftGroup, objection: str) -> list[DraftGroup]:
        """The halves of a group that failed; for a single draft, its finding's next one."""
        if half := len(group.drafts) // 2:
            return [self._group(group.drafts[:half]), self._group(group.drafts[half:])]
        finding, proposal, *_ = group.drafts[0]
        self.refused.setdefault(finding.fingerprint, f"cannot {proposal.title}: {objection}")
        return [self._group([draft])] if (draft := self._next_draft(finding)) else []

    @cached_property
    def _owners(self) -> dict[Location, list[str]]:
        """The definitions that have a step at a place. Several may, through a shared lambda."""
        owners: dict[Location, list[str]] = {}
        for name, definition in self._patched.project.definitions.items():
            for step in walk(definition.steps):
                owners.setdefault(step.location, []).append(name)
        return owners

    def _edited(self, drafts: list[Draft]) -> Iterable[str]:
        """The definitions whose text changes."""
        edits = [pair for draft in drafts for pair in draft.proposal.edits]
        steps = walk(step for _, edit in edits for step in touched(edit))
        sharing = (name for step in steps for name in self._owners.get(step.location, ()))
        return dict.fromkeys([*(name for name, _ in edits), *sharing])

    def _group(self, drafts: list[Draft]) -> DraftGroup:
        analyses = self._checked.analyses
        reach = {
            user for name in self._edited(drafts) for user in (name, *analyses.usage.users(name))
        }
        # A pipeline that the edits miss keeps the finding, which only checking it again shows.
        reach.update(name for draft in drafts for name in draft.finding.pipelines)
        for rule in analyses.project.rules:
            if rule.compared and reach & (
                alike := {one.name for one in analyses.matcher.scope(rule)}
            ):
                reach |= alike
        return DraftGroup(drafts, reach)

    def _grouped(self, drafts: list[Draft], joins: Callable[[Draft], bool]) -> list[DraftGroup]:
        """Group the drafts: one that `joins` goes with others of its kind whose reach it meets."""
        groups: list[DraftGroup] = []
        homes: dict[str, DraftGroup] = {}
        for draft in drafts:
            home = own = self._group([draft])
            if joins(draft):
                home = next((homes[name] for name in sorted(own.reach & homes.keys())), own)
                homes |= dict.fromkeys(own.reach, home)
            if home is own:
                groups.append(own)
            else:
                home.drafts.append(draft)
                home.reach.update(own.reach)
        return groups

    def _try(self, batch: list[DraftGroup]) -> Iterator[tuple[DraftGroup, Verified | str]]:
        """Each group with its fixes, or with what speaks against it."""
        if not self._reloads:
            drafts = (draft for group in batch for draft in group.drafts)
            self.refused |= {draft.finding.fingerprint: UNTRIED for draft in drafts}
            return
        self._reloads -= 1
        after = self._checked_again(batch) if batch else None
        if after:
            tally = _Tally(after.report)
            for group in batch:
                yield group, tally.objection(self._before, group) or self._verified(group, after)
        elif len(batch) > 1:
            yield from self._try(batch[::2])
            yield from self._try(batch[1::2])
        elif batch:
            yield batch[0], "the edited text could not be read"

    def _checked_again(self, batch: list[DraftGroup]) -> Checked | None:
        """Check the patched project. None if the drafts collide, or less of it can be read."""
        edits = merged(draft.edits for group in batch for draft in group.drafts)
        reach = {name for group in batch for name in group.reach}
        if any(map(overlap, edits.values())):
            return None
        try:
            before, project = self._patched.project, self._patched.after(edits).project
            if len(project.unread) > len(before.unread) or not reach <= project.definitions.keys():
                return None
            mended = {draft.finding.rule for group in batch for draft in group.drafts}
            idle = (r for r in _ADVISORY if r not in mended and project.severity.get(r) != "error")
            levels = {**project.severity, **dict.fromkeys(idle, "off")}
            project = project.model_copy(update={"severity": levels})
            return run_checks(project, self._strict, propose=False, only=reach)
        except PipecheckError:
            return None

    def _verified(self, group: DraftGroup, after: Checked) -> Verified | str:
        changes = []
        for name in self._edited(group.drafts):
            (old, old_opaque), (new, new_opaque) = (
                self._run_before(name),
                _run(after.analyses, name),
            )
            if new_opaque != old_opaque:
                return "it would add or remove an opaque step"
            changes.append(Change.between(old, new))
        clauses = dict.fromkeys(clause for change in changes for clause in change.clauses)
        clauses |= dict.fromkeys(effect for draft in group.drafts for effect in draft.effects)
        if clauses and len(group.drafts) > 1 and all(draft.is_exact for draft in group.drafts):
            return "one of these copies is not exact"
        said = Fix(
            title="",
            safe=not clauses,
            adds=_most(change.adds for change in changes),
            removes=_most(change.removes for change in changes),
            effect="; ".join([*clauses, "nothing else changes"]) if clauses else "no run changes",
            diff="",
        )
        own = (
            {"title": d.proposal.title, "diff": self._patched.diff(d.edits)} for d in group.drafts
        )
        return Verified(group, [said.model_copy(update=one) for one in own])


def _reloads(project: Project) -> int:
    """How many reloads fit the budget. One costs about 100 steps, and a rule as much as three.

    Evaluating 50 characters of Python again takes about as long as a step.
    """
    python = {one.location.file for one in project.definitions.values() if one.language == "python"}
    steps = sum(1 for one in project.definitions.values() for _ in walk(one.steps))
    steps += sum(len(project.sources[file].text) for file in python) // 50
    return max(LEAST_RELOADS, RELOADED_STEPS // (100 + steps + 3 * len(project.rules)))


def apart(groups: list[DraftGroup]) -> tuple[list[DraftGroup], list[DraftGroup]]:
    """Split groups into those whose reach meets no earlier one's, and the rest."""
    taken: set[str] = set()
    chosen, rest = [], []
    for group in groups:
        if taken.isdisjoint(group.reach):
            taken |= group.reach
            chosen.append(group)
        else:
            rest.append(group)
    return chosen, rest


def _run(analyses: Analyses, name: str) -> tuple[list[Shape], int]:
    """What a definition runs in every configuration, pinned or not, and its opaque steps."""
    definition = analyses.project.definitions[name]
    steps = [
        one for part in analyses.expander.expand_each(definition.steps, definition) for one in part
    ]
    return shapes(steps, analyses.project), sum(one.step.kind == "opaque" for one in steps)


def _most(lists: Iterator[tuple[str, ...]]) -> tuple[str, ...]:
    """Each name as often as any one list has it, so that a shared change is said once."""
    most: Counter[str] = Counter()
    for names in lists:
        most |= Counter(names)
    return tuple(most.elements())
