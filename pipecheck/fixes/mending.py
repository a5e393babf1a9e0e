"""Give findings their verified fixes, and apply fixes in memory until none is left."""

import os
from collections import Counter
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field, replace

from pipecheck.checks.builtin import BUILTINS
from pipecheck.checks.runner import Checked, run_checks
from pipecheck.fixes.draft import FileEdits, PatchedProject, Saver, merged
from pipecheck.fixes.patch import applied, overlap, shifted
from pipecheck.fixes.verification import UNTRIED, Draft, DraftGroup, Verified, Verifier, apart
from pipecheck.model.definition import OUT_OF_REACH
from pipecheck.model.edit import TextEdit
from pipecheck.model.errors import PipecheckError, did_you_mean, refusal
from pipecheck.model.finding import Finding, Report
from pipecheck.model.project import Project
from pipecheck.project.data_files import PASSES, STDIN
from pipecheck.project.loader import Loader

Only = Callable[[Report], Container[str]]
"""Picks, by fingerprint, the findings that are to have fixes."""


def check_with_fixes(
    loader: Loader, strict: bool = False, only: Only | None = None
) -> tuple[Project, Report]:
    project = loader.load()
    return project, attach_fixes(loader, run_checks(project, strict), strict, only)


def attach_fixes(
    loader: Loader, checked: Checked, strict: bool = False, only: Only | None = None
) -> Report:
    """The report with verified fixes. `checked` must be of the loader's project."""
    if not checked.proposals:
        return checked.report
    chosen = only(checked.report) if only else checked.proposals
    wanted = [one for one in checked.report.findings if one.fingerprint in chosen]
    return Round(PatchedProject(loader), checked, wanted).verify(strict).report


@dataclass(frozen=True)
class Limit:
    """Limits fixes to findings of these rules and at these places, where any are given."""

    rules: tuple[str, ...] = ()
    places: tuple[tuple[str, int, int], ...] = ()
    """Each is a file and a span of its text."""

    @classmethod
    def read(cls, rules: Sequence[str], places: Sequence[str], project: Project) -> "Limit":
        """From rule ids, and from places written as `PATH`, `FILE:LINE` or `FILE:LINE:COLUMN`."""
        known = {*BUILTINS, *(rule.id for rule in project.rules)}
        for rule in rules:
            if rule not in known:
                raise refusal(f"there is no rule `{rule}`", hint=did_you_mean(rule, known))
        return cls(tuple(rules), tuple(one for place in places for one in _spans(place, project)))

    def __bool__(self) -> bool:
        return bool(self.rules or self.places)

    def admits(self, finding: Finding, project: Project) -> bool:
        if self.rules and finding.rule not in self.rules:
            return False
        for file, start, end in self.places:
            if file == finding.location.file:
                first, last = project.sources[file].span(finding.location)
                if start <= last and first < end:
                    return True
        return not self.places

    def after(self, edits: dict[str, list[TextEdit]]) -> "Limit":
        """The same places, in the edited text."""
        moved = ((file, *shifted(a, b, edits.get(file, ()))) for file, a, b in self.places)
        return replace(self, places=tuple(moved))


def _spans(place: str, project: Project) -> list[tuple[str, int, int]]:
    path, line = place, None
    while (
        not os.path.exists(path) and (number := path.rpartition(":")[2]).isdecimal() and ":" in path
    ):
        path, line = path.rpartition(":")[0], int(number)
    inside = os.path.join(os.path.abspath(path), "")
    files = [one for one in project.files if (os.path.abspath(one) + os.sep).startswith(inside)]
    if not files or (line is not None and os.path.isdir(path)):
        raise refusal(f"`{place}` is no place that was read", hint="give PATH or FILE:LINE")
    if line is None:
        return [(file, 0, len(project.sources[file].text) + 1) for file in files]
    source = project.sources[files[0]]
    if not 1 <= line <= len(source.line_starts):
        raise refusal(f"{files[0]} has no line {line}")
    start = source.line_starts[line - 1]
    return [(files[0], start, start + len(source.line(line)))]


LONGEST_ADVICE = 1000
ROUNDS = 100
SINGLE_ROUNDS = 4
"""One fix may mend further findings, so a pipeline first gets one a round. After these rounds it
gets many at once, which keeps the time linear."""


@dataclass
class Round:
    """One check of the project, and the fixes verified for its findings."""

    patched: PatchedProject
    checked: Checked
    wanted: list[Finding]
    verified: list[Verified] = field(default_factory=list)
    refused: dict[str, str] = field(default_factory=dict)

    def verify(
        self,
        strict: bool,
        joins: Callable[[Draft], bool] = lambda draft: draft.is_exact,
        settles: Callable[[Verified], bool] = lambda _: False,
    ) -> "Round":
        if proposed := [one for one in self.wanted if one.fingerprint in self.checked.proposals]:
            verifier = Verifier(self.patched, self.checked, strict)
            self.verified, self.refused = (
                verifier.verify(proposed, joins, settles),
                verifier.refused,
            )
        return self

    @property
    def report(self) -> Report:
        fixes = {
            draft.finding.fingerprint: fix
            for one in self.verified
            for draft, fix in zip(one.group.drafts, one.fixes, strict=True)
        }

        pasted = {d.finding.fingerprint: d for d in self._drafts() if _is_pasted(d)}

        def completed(finding: Finding) -> Finding:
            if draft := pasted.get(finding.fingerprint):
                return finding.model_copy(update={"notes": (*finding.notes, self._advice(draft))})
            if fix := fixes.get(finding.fingerprint):
                # The fix says how the run changes, so a reuse finding need not say it too.
                notes = () if finding.rule == "near-helper" else finding.notes
                return finding.model_copy(update={"fix": fix, "notes": notes})
            if self.refused.get(finding.fingerprint) == UNTRIED:
                return finding.model_copy(update={"notes": (*finding.notes, UNTRIED)})
            return finding

        report = self.checked.report
        return report.model_copy(update={"findings": tuple(map(completed, report.findings))})

    def _drafts(self) -> Iterator[Draft]:
        return (draft for one in self.verified for draft in one.group.drafts)

    def _advice(self, draft: Draft) -> str:
        """The fix in words, for a pipeline that no file holds."""
        path, edits = next(iter(draft.edits.items()))
        text = applied(self.patched.project.sources[path].text, edits).strip()
        is_short = len(text) <= LONGEST_ADVICE and "\n" not in text
        return f"to fix it, {draft.proposal.title}" + f": {text}" * is_short

    def unfixable(self) -> Iterator[tuple[Finding, str]]:
        """The wanted findings that have no fix, each with the reason."""
        drafts = {draft.finding.fingerprint: draft for draft in self._drafts()}
        for finding in self.wanted:
            if (draft := drafts.get(finding.fingerprint)) is None:
                yield finding, self.refused.get(finding.fingerprint) or _why_no_proposal(finding)
            elif _is_pasted(draft):
                yield finding, f"the pipeline is not in a file; {self._advice(draft)}"


def _is_pasted(draft: Draft) -> bool:
    return PASSES in draft.edits or STDIN in draft.edits


def _why_no_proposal(finding: Finding) -> str:
    if not finding.certain:
        return "the finding is not certain"
    if OUT_OF_REACH in finding.notes:
        return "the helper cannot be called from there"
    if finding.rule == "near-helper":
        return "a work pass differs from the helper's"
    if finding.rule in BUILTINS:
        return "this check proposes no edit"
    return "no single edit is clearly right"


@dataclass
class Mending:
    """Applies fixes in rounds. Each round checks what the one before has left."""

    loader: Loader
    strict: bool
    unsafe: bool
    only: Only | None
    limit: Limit
    mended: list[Draft] = field(default_factory=list)

    def as_diff(self) -> tuple[Round, Round, str]:
        """Apply all fixes in memory. Returns the first round, the last, and one patch."""
        first = self._checked(PatchedProject(self.loader)).verify(self.strict)
        last = self._finish(first, lambda one: not any(map(_is_pasted, one.group.drafts)))
        old = first.patched.project.sources
        edits = {p: [TextEdit(0, len(old[p].text), new)] for p, new in last.patched.texts.items()}
        return first, last, first.patched.diff(edits)

    def in_files(self, saver: Saver) -> Round:
        """Apply the fixes to files that the saver may write, in memory. Returns the last round."""

        def applies(one: Verified) -> bool:
            files = (path for draft in one.group.drafts for path in draft.edits)
            is_spared = any(map(_is_pasted, one.group.drafts)) or any(map(saver.objection, files))
            return (self.unsafe or one.safe) and not is_spared

        first = self._checked(PatchedProject(self.loader)).verify(self.strict, settles=applies)
        return self._finish(first, applies)

    def _checked(self, patched: PatchedProject) -> Round:
        checked = run_checks(patched.project, self.strict)
        report, project = checked.report, patched.project
        wanted = [one for one in report.findings if self.limit.admits(one, project)]
        if self.only:
            open_ones = self.only(report)
            wanted = [one for one in wanted if one.fingerprint in open_ones]
        return Round(patched, checked, wanted)

    def _finish(self, current: Round, applies: Callable[[Verified], bool]) -> Round:
        for done in range(1, ROUNDS + 1):
            groups, _ = apart([one.group for one in current.verified if applies(one)])
            if not groups:
                break
            patched, edits = self._apply(current.patched, groups)
            self.limit = self.limit.after(edits)
            current = self._checked(patched)
            if done == ROUNDS:
                current.verify(self.strict)
            elif self.unsafe and done >= SINGLE_ROUNDS:
                current.verify(self.strict, self._joining(), applies)
            else:
                current.verify(self.strict, settles=applies)
        return current

    def _apply(
        self, patched: PatchedProject, groups: list[DraftGroup]
    ) -> tuple[PatchedProject, FileEdits]:
        drafts = [draft for group in groups for draft in group.drafts]
        edits = merged(draft.edits for draft in drafts)
        try:
            after = None if any(map(overlap, edits.values())) else patched.after(edits)
        except PipecheckError:  # each loads alone, but together two helpers may use each other
            if len(groups) == 1:
                raise
            after = None
        if after is None:
            return self._apply(patched, groups[:1])
        self.mended += drafts
        return after, edits

    def _joining(self) -> Callable[[Draft], bool]:
        """Pick one fix of each kind, and all of a kind that has had to be applied twice already."""
        earlier = Counter(map(_kind, self.mended))
        taken: set[tuple[str, ...]] = set()

        def joins(draft: Draft) -> bool:
            is_first = _kind(draft) not in taken
            taken.add(_kind(draft))
            return is_first or draft.is_exact or earlier[_kind(draft)] >= 2

        return joins


def _kind(draft: Draft) -> tuple[str, ...]:
    return (draft.finding.pipelines[0], draft.proposal.title)
