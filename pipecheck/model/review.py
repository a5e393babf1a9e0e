"""What a change does: the result of comparing two revisions."""

from typing import Literal

from pydantic import Field

from pipecheck.model.base import SEVERITY_RANK, Frozen, Severity
from pipecheck.model.finding import Finding, Report
from pipecheck.model.listing import OpaqueStep
from pipecheck.model.location import Location
from pipecheck.model.project import Unread


class Alteration(Frozen):
    """A pass that runs differently, or an option of the pipeline that has another default."""

    name: str
    what: Literal["options", "condition", "nest", "repeat", "default"]
    before: str
    after: str


class Hunk(Frozen):
    """A stretch of a pipeline's diff, abridged for people."""

    location: Location
    in_base: bool
    via: tuple[str, ...]
    scope: str
    """The nest and the condition that all of its lines share."""
    lines: tuple[str, ...]
    edit: str
    """Equal for hunks that one edit of the source brings about."""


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
    hunks: tuple[Hunk, ...] = Field(exclude=True)
    group: int
    """Pipelines with the same change have the same number."""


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


class Review(Frozen):
    version: Literal[1] = 1
    base: str
    """The commit compared against: the merge base."""
    head: str | None
    """A commit; None for the working tree."""
    changed: tuple[PipelineChange, ...]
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
    notes: tuple[str, ...]
    old_findings: int
    """Findings that both revisions have."""
    report: Report = Field(exclude=True)
    """The head's whole report."""

    def fails(self, threshold: Severity = "error") -> bool:
        return any(SEVERITY_RANK[one.severity] >= SEVERITY_RANK[threshold] for one in self.new)
