"""What `prove`, `trace`, `lower` and `infer --tool` found."""

from typing import Literal

from pydantic import Field

from pipecheck.model.base import Frozen
from pipecheck.model.location import Location
from pipecheck.model.rule import ProposedRule

Verdict = Literal["proved", "refuted", "broken", "skipped", "unproved"]


class Reproducer(Frozen):
    """All that a reviewer needs to see a rule matter."""

    input: str
    input_text: str | None
    """None if it is too long to paste."""
    good: str
    bad: str
    """`good` and `bad` are command lines, quoted for a shell."""
    difference: str
    """A part of the diff from good's output to bad's, or what the tool said when bad failed."""
    is_diff: bool


class Proof(Frozen):
    rule: str
    verdict: Verdict
    detail: str
    location: Location
    reason: str | None = None
    reproducer: Reproducer | None = None


class Proofs(Frozen):
    version: Literal[1] = 1
    rules: tuple[Proof, ...]

    def fails(self, strict: bool = False) -> bool:
        failing = ("refuted", "broken", "skipped") if strict else ("refuted", "broken")
        return any(proof.verdict in failing for proof in self.rules)


class Breakage(Frozen):
    """The first pass after which an invariant does not hold."""

    invariant: str
    pass_: str | None = Field(serialization_alias="pass")
    position: int
    healed_by: str | None = None
    detail: str
    healed_at: int | None = None
    broken_again_at: int | None = None
    op: str | None = None
    """The offending line of the IR."""
    function: str | None = None
    loop: str | None = None
    count: int = 1
    """How many places break it after that pass."""
    dump: Location | None = None
    """The offending line, where the IR came from a file."""
    location: Location | None = None
    """The step in the pipeline's source."""
    via: tuple[str, ...] = ()
    diff: str | None = None
    output: str | None = None
    """What the tool or the verifier said."""
    command: str | None = None
    """A command line that shows it."""
    reason: str | None = None


class Trace(Frozen):
    version: Literal[1] = 1
    passes: int
    broken: tuple[Breakage, ...]
    invariants: tuple[str, ...]
    notes: tuple[str, ...] = ()
    """What was not judged, and why."""


class ProvedRule(ProposedRule):
    excludes: int
    """How many of the broken variants break it."""


class Experiments(Frozen):
    """The rules that experiments on one pipeline proved."""

    version: Literal[1] = 1
    rules: tuple[ProvedRule, ...]
    pipeline: str
    inputs: tuple[str, ...]
    variants: int
    broken: int
    runs: int
    unexplained: tuple[str, ...]
    """Broken variants that no rule excludes."""
    unneeded: tuple[str, ...]
    """Passes without which every input still works."""
    stopped: str | None
    """Why some experiments were not run."""
    notes: tuple[str, ...]


class PassPosition(Frozen):
    """A pass of the given pipeline, counted from 1."""

    pass_: str = Field(serialization_alias="pass")
    position: int
    location: Location = Field(exclude=True)


class RemainingOp(Frozen):
    op: str
    made_by: PassPosition | None
    """None for an op of the input."""


class PassFailure(Frozen):
    pass_: str = Field(serialization_alias="pass")
    position: int
    message: str
    location: Location = Field(exclude=True)


class LoweringResult(Frozen):
    """Whether a pipeline lowers an input, why not, and an order that does."""

    version: Literal[1] = 1
    lowers: bool
    leftovers: tuple[RemainingOp, ...] = ()
    failure: PassFailure | None = None
    pipeline: str | None = None
    adds: tuple[str, ...] = ()
    removes: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    runs: int
    changes: tuple[str, ...] = ()
    """Passes that get other options or another nest."""
    edits: tuple[str, ...] = ()
    """Each edit, in words."""
    diff: str | None = None
    """Of the source, for `git apply`; None if the pipeline is in no file that can be edited."""
    comparison: str = Field(default="", exclude=True)
    """The two orders as a diff, a pass to a line."""
    notes: tuple[str, ...] = ()
    input: str
    given: str | None
    """The name of the pipeline that was tried; None if there was none."""
    target: tuple[str, ...]
    """Empty for what `mlir-translate` takes."""
