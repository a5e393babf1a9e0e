"""Review a change: load both revisions, and say what differs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from pipecheck.analysis.usage import opaque_steps
from pipecheck.checks.runner import run_checks
from pipecheck.fixes.mending import attach_fixes
from pipecheck.model.answers import OpaqueStep
from pipecheck.model.errors import refusal
from pipecheck.model.finding import Report
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.review import (
    Caution,
    CoverageChange,
    Excerpt,
    PipelineChange,
    Rename,
    Review,
    SourceEdit,
)
from pipecheck.project import git
from pipecheck.project.discovery import find_settings
from pipecheck.project.git_files import GitFiles
from pipecheck.project.loader import Loader, Request
from pipecheck.readers.languages import code_language
from pipecheck.review.baselines import Baseline, baseline_path, read_baseline
from pipecheck.review.cautions import CautionFinder, OrderHistory
from pipecheck.review.edits import EditFinder, StepEdit
from pipecheck.review.entries import Pairer, too_entangled, without_lines
from pipecheck.review.excerpts import Excerpts
from pipecheck.review.findings import FindingIndex, Narrower, PipelineFinding, regrouped, unmatched
from pipecheck.review.pipelines import Changed, PipelineChanges
from pipecheck.review.renames import EditedFiles, RenameFinder
from pipecheck.review.revisions import (
    LoadedBase,
    Revision,
    files_of,
    lend_untracked_rules,
    load_base,
    matched_definitions,
    renamed_files,
)
from pipecheck.review.rules import coverage_changes, renamed_rules, rule_changes
from pipecheck.review.suggestions import Suggestions


def review_change(
    request: Request,
    base: str,
    head: str | None = None,
    strict: bool = False,
    baseline: str | None = None,
) -> tuple[Project, Review]:
    """The head's project, and what changed since it left `base`."""
    if "-" in request.paths:
        raise refusal("standard input has no history to compare", hint="name files or folders")
    with git.GitObjects() as objects:
        head_commit = git.commit_of(head) if head is not None else None
        base_commit = git.merge_base(base, head)
        base_files = files_of(objects, base_commit, request)
        if head_commit:
            head_files = files_of(objects, head_commit, request)
            lend_untracked_rules(request, head_files, base_files)
            loader = Loader(request, head_files)
        else:
            base_files.leave_out(git.left_out_of_checkout())
            loader = Loader(request)
        checked = run_checks(loader.load(), strict)
        loaded = load_base(loader, checked.report, base_files, strict)
        # A baseline that the settings name belongs to the head, like them.
        file = baseline_path(loader.load(), baseline)
        accepted = file and read_baseline(file, loader.load(), None if baseline else loader.files)
        edited = EditedFiles([base_commit, *filter(None, [head_commit])], base_files, loader.files)
        history = OrderHistory(objects, base_commit, loaded.loader)
        comparison = _Comparison(loaded, base_files, loader, checked.report, edited, history)
        review = comparison.review(base_commit, head_commit, strict, accepted or None)
        wanted = {finding.fingerprint for finding in review.new}
        report = (
            attach_fixes(loader, checked, strict, lambda _: wanted) if wanted else checked.report
        )
        fixes = {finding.fingerprint: finding.fix for finding in report.findings}
        new = tuple(one.model_copy(update={"fix": fixes[one.fingerprint]}) for one in review.new)
        return loader.load(), review.model_copy(update={"new": new})


class _Comparison:
    """Compares two loaded revisions: their pipelines, findings, rules and coverage."""

    def __init__(
        self,
        base: LoadedBase,
        base_files: GitFiles,
        loader: Loader,
        report: Report,
        edited: EditedFiles,
        history: OrderHistory,
    ) -> None:
        self._loaded, self._report = base, report
        self._base_files, self._head_files = base_files, loader.files
        self._adopts = bool(find_settings(loader.files)) and not find_settings(base_files)
        old, new = base.project, loader.load()
        unseen = [file for file in old.files if file not in new.sources]
        self._dropped = [file for file in unseen if loader.files.kind(file)]
        self._files = renamed_files(
            {file: old.sources[file].text.encode() for file in unseen if file not in self._dropped},
            {
                file: new.sources[file].text.encode()
                for file in new.files
                if file not in old.sources
            },
        )
        self._base, self._head = Revision(old), Revision(new)
        self._base.names = matched_definitions(self._base, self._head, self._files)
        self._rule_names = renamed_rules(old, new)
        self._rules = tuple(rule_changes(self._base, self._head, self._rule_names))
        self._explanation = _explain(self._base, self._head, edited, history)
        changes = self._explanation.changes
        self._changes = tuple(one for one in changes if not self._is_left_out_at_adoption(one))
        self._changed = {change.pipeline for change in self._changes}

    def review(
        self, base_commit: str, head_commit: str | None, strict: bool, baseline: Baseline | None
    ) -> Review:
        base, head, report = self._base, self._head, self._report
        base_index = FindingIndex(base, self._rule_names)
        before = base_index.of(self._loaded.report.findings)
        after = self._head_index.of(report.findings)
        unchanged = {one.name for one in head.project.pipelines} - self._changed
        gone, come = unmatched((base_index, before), (self._head_index, after), unchanged)
        undecided = {one: None for one in after if self._rests_on_borrowed(one)}
        come = [one for one in come if one not in undecided]
        silenced = {one: None for one in gone if self._is_silenced(one)}
        fresh = {id(one.finding) for one in (*come, *undecided)}
        accepted = dict.fromkeys(_accepted(come, baseline, report) if baseline else ())
        earlier, later = Narrower(base.project, strict), Narrower(head.project, strict)
        coverage = coverage_changes(base, head, self._dropped, self._files)
        return Review(
            base=base_commit,
            head=head_commit,
            changed=self._changes,
            edits=self._explanation.edits,
            excerpts=self._explanation.excerpts,
            cautions=self._explanation.cautions,
            new=regrouped((one for one in come if one not in accepted), later),
            baselined=regrouped(accepted, later),
            fixed=regrouped((one for one in gone if one not in silenced), earlier),
            silenced=regrouped(silenced, earlier),
            undecided=regrouped(undecided, later),
            broken_base=tuple(map(str, self._loaded.problems)),
            new_opaque=tuple(self._new_opaque()),
            edited_opaque=sum(self._is_edited_code(one.location.file) for one in self._opaque),
            rule_changes=self._rules,
            coverage_changes=(*coverage, *self._out_of_scope()),
            renamed=tuple(self._renames()),
            unread=head.project.unread,
            unedited=frozenset(self._unedited_unread()),
            notes=tuple(self._notes()),
            old_findings=sum(id(finding) not in fresh for finding in report.findings),
            report=report,
        )

    def _is_left_out_at_adoption(self, change: PipelineChange) -> bool:
        """Is the pipeline gone only because the project's first settings leave its file out?"""
        return self._adopts and change.status == "removed" and change.location.file in self._dropped

    @cached_property
    def _head_index(self) -> FindingIndex:
        return FindingIndex(self._head, {})

    def _rests_on_borrowed(self, one: PipelineFinding) -> bool:
        """Could it have been another finding, had the base's broken files been read?"""
        if not self._loaded.borrowed:
            return False
        project, finding = self._head.project, one.finding
        places = [finding.location, *(r.location for r in project.rules if r.id == finding.rule)]
        if one.pipeline:
            places.append(project.definitions[one.pipeline].location)
        return any(place.file in self._loaded.borrowed for place in places)

    @cached_property
    def _waived(self) -> set[object]:
        return {one.identity for one in self._head_index.of(self._report.waived)}

    def _is_silenced(self, one: PipelineFinding) -> bool:
        """Did it go because it is no longer looked for?"""
        rule, pipeline, _ = one.identity
        if one.identity in self._waived or one.finding.location.file in self._dropped:
            return True
        if all(applied.id != rule for applied in self._report.rules):
            return True
        if one.pipeline is None:
            return False
        if one.pipeline not in self._base.names:
            return self._base.project.definitions[one.pipeline].location.file in self._dropped
        if pipeline in self._changed:
            return False
        if any(change.rule == rule and change.loosens for change in self._rules):
            return True
        judged = self._scopes[1].get(rule)
        return judged is not None and pipeline not in judged

    @cached_property
    def _scopes(self) -> list[dict[str, set[str]]]:
        """For each side, the definitions that each rule judges."""
        matchers = (side.analyses.matcher for side in (self._base, self._head))
        return [
            {rule.id: {one.name for one in matcher.scope(rule)} for rule in matcher.project.rules}
            for matcher in matchers
        ]

    def _out_of_scope(self) -> Iterator[CoverageChange]:
        """Find the pipelines that a new name takes out of an unchanged rule's `in`."""
        for old, new in self._base.names.items():
            for rule, judged in self._scopes[1].items() if old != new else ():
                if old in self._scopes[0].get(rule, ()) and new not in judged:
                    yield CoverageChange(
                        message=f"rule {rule} judged {old}, and does not judge {new}",
                        location=self._head.project.definitions[new].location,
                    )

    @cached_property
    def _opaque(self) -> list[OpaqueStep]:
        return list(opaque_steps(self._head.expander))

    def _is_edited_code(self, file: str) -> bool:
        old, new = self._base.project.sources, self._head.project.sources
        was = next((before for before, after in self._files.items() if after == file), file)
        if was not in old or not code_language(was, old[was].text):
            return False
        return old[was].text.split() != new[file].text.split()

    def _unedited_unread(self) -> Iterator[str]:
        """The files that are unread alike on both sides, and that no changed pipeline is in."""
        project = self._head.project
        known = {one.location.file for one in self._base.project.unread}
        changed = {
            one.location.file for one in project.definitions.values() if one.name in self._changed
        }
        for file in (known & {one.location.file for one in project.unread}) - changed:
            with suppress(OSError):
                if self._base_files.read(file) == self._head_files.read(file):
                    yield file

    def _new_opaque(self) -> Iterator[OpaqueStep]:
        """Find the opaque steps that are new, or that reach a pipeline for the first time."""
        known = Counter(
            (_label(step), self._base.head_name(pipeline))
            for step in opaque_steps(self._base.expander)
            for pipeline in step.pipelines
        )
        for step in self._opaque:
            keys = [(_label(step), pipeline) for pipeline in step.pipelines]
            fresh = tuple(key[1] for key in keys if known[key] < 1 and self._may_differ(key[1]))
            known.subtract(keys)
            if fresh:
                yield step.model_copy(update={"pipelines": fresh})

    def _may_differ(self, name: str) -> bool:
        return name in self._changed or self._head.project.definitions[name].kind == "helper"

    def _renames(self) -> Iterator[Rename]:
        for old, new in sorted(self._files.items()):
            yield Rename(kind="file", before=old, after=new)
        for before, after in self._base.paired_with(self._head):
            if before.bare_name != after.bare_name:
                kind = after.kind or "pipeline"
                yield Rename(kind=kind, before=before.bare_name, after=after.bare_name)

    def _notes(self) -> Iterator[str]:
        project = self._head.project
        if not project.pipelines:
            yield "the head has no pipeline at all: check the paths, `sources` and `exclude`"
        if self._adopts:
            yield "the base has no .pipecheck.yaml, so it was read without these settings"
        for folder in self._base_files.submodules:
            if any(file.startswith(f"{folder}/") for file in project.files):
                yield f"{folder} is a submodule: both sides read it as it is checked out"


def _accepted(
    new: list[PipelineFinding], baseline: Baseline, report: Report
) -> Iterator[PipelineFinding]:
    unaccepted = {finding.fingerprint: where for finding, where in baseline.open_findings(report)}
    for one in new:
        where = unaccepted.get(one.finding.fingerprint)
        if where is None or (one.pipeline and one.pipeline not in where):
            yield one


def _label(step: OpaqueStep) -> str:
    return without_lines(" ".join(step.label.split()))


class _ExplainedChange(NamedTuple):
    """How the pipelines changed, and the edits and cautions that explain it."""

    changes: tuple[PipelineChange, ...]
    edits: tuple[SourceEdit, ...]
    excerpts: tuple[Excerpt, ...]
    cautions: tuple[Caution, ...]


def _explain(
    base: Revision, head: Revision, files: EditedFiles, history: OrderHistory
) -> _ExplainedChange:
    pipelines = PipelineChanges(base, head)
    try:
        return _explained(base, head, pipelines, RenameFinder(base, head, files), history)
    except MemoryError:
        largest = max(pipelines.changed, key=lambda one: len(one.runs.after))
        raise too_entangled(largest.new) from None


def _explained(
    base: Revision,
    head: Revision,
    pipelines: PipelineChanges,
    renames: RenameFinder,
    history: OrderHistory,
) -> _ExplainedChange:
    renames.find_renames(pipelines.changed)
    # With the base in the head's words, what still differs is no rename.
    pairer = Pairer(base, head, renames.renamed)
    rest = [
        Changed(old, new, pairer.pair(old, new) if renames.renamed else runs)
        for old, new, runs in pipelines.changed
    ]
    finder = EditFinder(base, head, pairer)
    changes = []
    for changed, renamed in zip(pipelines.changed, rest, strict=True):
        edits = finder.trace(renamed)
        via, location = _blame(changed, edits, base)
        changes.append(pipelines.described(changed, via, location, frozenset(edits)))
    changes += [pipelines.whole(one, "added") for one in pipelines.added]
    changes += [pipelines.whole(one, "removed") for one in pipelines.removed]
    excerpts = Excerpts(base, head, finder, Suggestions(base, head, rest))
    return _ExplainedChange(
        tuple(changes),
        (*renames.edits, *excerpts.edits()),
        tuple(excerpts.excerpts()),
        tuple(CautionFinder(base, head, renames).of(rest, pipelines.added, history)),
    )


def _blame(
    changed: Changed, edits: Sequence[StepEdit], base: Revision
) -> tuple[tuple[str, ...], Location]:
    """The helpers that were edited, or whose use was, and the first edit's place in the head."""
    helpers = []
    for edit in edits:
        entry = edit.entry
        if edit.diff.new is not changed.new:
            helpers += [edit.diff.new.name] if edit.diff.old else []
        elif entry.via or entry.kind == "use":
            helpers.append(base.head_name((entry.via or [entry.source])[-1].name))
    if not edits:  # only names changed
        steps = [new for state, _, new in changed.runs.rows() if new and state != "same"]
        helpers = [step.via[-1].name for step in steps if step.via]
        return tuple(dict.fromkeys(helpers)), steps[0].location if steps else changed.new.location
    first = max(edits, key=lambda one: one.new is not None)
    return tuple(dict.fromkeys(helpers)), first.location if first.new else first.diff.new.location
