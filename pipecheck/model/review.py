"""What a change does: the result of comparing two revisions."""

from typing import Literal

from pydantic import Field

from pipecheck.model.answers import OpaqueStep
from pipecheck.model.base import Frozen, Severity
from pipecheck.model.finding import Finding, Report, Summary, any_reaches
from pipecheck.model.location import Location
from pipecheck.model.project import Unread


class Alteration(Frozen):
    """A pass that runs differently, or an option of the pipeline that has another default."""

    name: str
    what: Literal["options", "condition", "nest", "repeat", "default"]
    before: str
    after: str


EditKind = Literal["move", "add", "remove", "options", "condition", "nest", "rename", "parameter"]


class SourceEdit(Frozen):
    """One edit of the source, however many pipelines it reaches."""

    kind: EditKind
    passes: tuple[str, ...]
    pipelines: tuple[str, ...]
    location: Location
    in_base: bool = False
    """True if `location` is in the base, as that of a removal is."""
    definition: str | None = None
    """None for an edit of a name, or of a command-line option."""
    message: str
    comment: str | None = None
    """What its author wrote beside it."""
    rule: str | None = None
    """A rule, as one line of YAML, that the head keeps and the base breaks."""


class Reach(Frozen):
    """Pipelines that see an edit alike."""

    pipelines: tuple[str, ...]
    remark: str = ""
    """What their arguments make of it."""


class EditPlace(Frozen):
    definition: str
    location: Location
    in_base: bool
    position: str = ""
    """Such as `after cse`, where the lines of its excerpt do not show it."""


class Excerpt(Frozen):
    """Edits as they are printed: those of one definition, or one that several have."""

    places: tuple[EditPlace, ...]
    summary: str
    moves: str
    """The part of the summary that its lines do not make plain."""
    lines: tuple[str, ...]
    """Each starts with a mark: `+`, `-`, `~` (altered), `#` (a comment), `⋮` or a space."""
    reach: tuple[tuple[str, tuple[Reach, ...]], ...]
    """By the steps concerned; these are unnamed if all reach the same pipelines."""
    is_cleanup: bool
    """True if it edits only passes of the group `cleanup`."""
    rule: str | None

    @property
    def pipelines(self) -> int:
        """How many pipelines it reaches."""
        return len({name for _, groups in self.reach for one in groups for name in one.pipelines})


class Caution(Frozen):
    """A change that has often been a mistake. It needs no rule, and never fails a run."""

    kind: Literal["dropped-pass", "lost-order", "doubled-pass"]
    passes: tuple[str, ...]
    pipelines: tuple[str, ...]
    location: Location
    in_base: bool = False
    message: str
    commit: str | None = None
    """For a lost order, the earlier commit that made it."""


class PipelineChange(Frozen):
    """How a pipeline's runs differ, with its helpers expanded."""

    pipeline: str
    status: Literal["changed", "added", "removed"]
    adds: tuple[str, ...] = ()
    removes: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    alters: tuple[Alteration, ...] = ()
    via: tuple[str, ...] = ()
    """The helpers whose edits cause it."""
    diff: str
    """A unified diff of the expanded pipeline, one pass a line."""
    location: Location
    """The first step that differs, or else the definition; in the base if it was removed."""
    group: int
    """Pipelines with the same change have the same number."""
    by_default: bool = True
    """False if it runs as before when its flags have their defaults."""


class Rename(Frozen):
    kind: Literal["file", "pipeline", "helper"]
    before: str
    after: str


class RuleChange(Frozen):
    rule: str
    change: Literal["added", "removed", "edited", "waived"]
    detail: str
    loosens: bool
    """False only if it plainly can hide no finding."""
    location: Location | None
    """In the head."""


class CoverageChange(Frozen):
    """A change, other than to a rule, to what is read or how it is judged."""

    message: str
    location: Location | None = None
    """In the head."""


def _no_report() -> Report:
    nothing = Summary(files=0, pipelines=0, helpers=0, rules=0, waived=0, opaque=0)
    return Report(findings=(), summary=nothing)


class Review(Frozen):
    """What a change does to the pipelines, the findings and the rules."""

    version: Literal[1] = 1
    base: str
    """The commit compared against: the merge base."""
    head: str | None
    """A commit; None for the working tree."""
    changed: tuple[PipelineChange, ...]
    edits: tuple[SourceEdit, ...] = ()
    excerpts: tuple[Excerpt, ...] = Field(default=(), exclude=True)
    cautions: tuple[Caution, ...] = ()
    new: tuple[Finding, ...]
    fixed: tuple[Finding, ...]
    """Their locations are in the base."""
    silenced: tuple[Finding, ...]
    """Findings that went away because they are no longer looked for."""
    undecided: tuple[Finding, ...]
    """Findings of the head that may be old or new, since `broken_base` bears on them."""
    broken_base: tuple[str, ...]
    """Why the base could not be read in full. The files named were not compared."""
    new_opaque: tuple[OpaqueStep, ...]
    edited_opaque: int
    """Opaque steps in source code that was edited: what they add may have changed."""
    rule_changes: tuple[RuleChange, ...]
    coverage_changes: tuple[CoverageChange, ...]
    renamed: tuple[Rename, ...]
    unread: tuple[Unread, ...]
    unedited: frozenset[str] = Field(default=frozenset(), exclude=True)
    """The files of `unread` that the change leaves alone, and that hold no changed pipeline."""
    notes: tuple[str, ...]
    old_findings: int
    """Findings that both revisions have."""
    baselined: tuple[Finding, ...] = ()
    """New findings that the baseline accepts."""
    expects_no_change: bool = Field(default=False, exclude=True)
    report: Report = Field(default_factory=_no_report, exclude=True)
    """The head's whole report."""

    @property
    def unread_in_change(self) -> list[Unread]:
        """What could not be read, and may hide a part of the change."""
        return [one for one in self.unread if one.location.file not in self.unedited]

    @property
    def changes_unexpectedly(self) -> bool:
        """Was no change expected, while some pipeline changed, or could not be compared?"""
        return self.expects_no_change and bool(self.changed or self.broken_base)

    def fails(self, threshold: Severity = "error") -> bool:
        return self.changes_unexpectedly or any_reaches(self.new, threshold)
