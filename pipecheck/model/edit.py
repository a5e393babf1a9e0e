"""Changes to a definition that know no file format, and the text changes that they become.

Steps that are to be written have the location `NOWHERE`.
"""

from dataclasses import dataclass

from pipecheck.model.steps import Pass, Step


@dataclass(frozen=True, slots=True)
class Replace:
    """Put `by` in place of these consecutive steps of one block; remove them if it is None."""

    steps: tuple[Step, ...]
    by: Step | None


@dataclass(frozen=True, slots=True)
class Insert:
    """Write a new step next to `beside`, in its block."""

    step: Step
    beside: Step
    after: bool


@dataclass(frozen=True, slots=True)
class Move:
    """Move a step next to another one of its block."""

    step: Step
    beside: Step
    after: bool


@dataclass(frozen=True, slots=True)
class SetOption:
    step: Pass
    key: str
    value: str


Edit = Replace | Insert | Move | SetOption


@dataclass(frozen=True, slots=True)
class Proposal:
    """Edits that a check believes in. They become a fix only once they are verified."""

    title: str
    edits: tuple[tuple[str, Edit], ...]
    """Each with the name of the definition that it changes."""


@dataclass(frozen=True, slots=True, order=True)
class TextEdit:
    """Replace `Source.text[start:end]`."""

    start: int
    end: int
    text: str
