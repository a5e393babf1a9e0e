"""Changes to a definition that know no file format, and the text changes that they become.

Steps that are to be written have the location `NOWHERE`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pipecheck.model.location import NOWHERE
from pipecheck.model.steps import Nest, Pass, Step
from pipecheck.model.value import Value


class Replace(NamedTuple):
    """Put `by` in place of these consecutive steps of one block; remove them if it is None."""

    steps: tuple[Step, ...]
    by: Step | None


class Insert(NamedTuple):
    """Write a new step next to `beside`, in its block."""

    step: Step
    beside: Step
    after: bool
    more: tuple[Step, ...] = ()
    """Further new steps, to be written right after the first."""

    @property
    def steps(self) -> tuple[Step, ...]:
        return (self.step, *self.more)


class Move(NamedTuple):
    """Move a step next to another one of its block."""

    step: Step
    beside: Step
    after: bool


class SetOption(NamedTuple):
    step: Pass
    key: str
    value: str

    @property
    def result(self) -> Pass:
        options = {**self.step.options, self.key: self.value}
        return self.step.model_copy(update={"options": options})


Edit = Replace | Insert | Move | SetOption


def touched(edit: Edit) -> tuple[Step, ...]:
    """The existing steps that an edit changes or stands beside."""
    if isinstance(edit, Replace):
        return edit.steps
    if isinstance(edit, Insert):
        return (edit.beside,)
    return (edit.step, edit.beside) if isinstance(edit, Move) else (edit.step,)


def new_steps(edit: Edit) -> tuple[Step, ...]:
    """The steps that an edit writes."""
    if isinstance(edit, Replace):
        return (edit.by,) if edit.by else ()
    return edit.steps if isinstance(edit, Insert) else ()


def new_pass(name: str, options: Iterable[tuple[str, Value]] = ()) -> Pass:
    """Make a pass that is yet to be written."""
    return Pass(name=name, options=dict(options), location=NOWHERE)


def in_nests(step: Step, ops: Sequence[str]) -> Step:
    """Put a step inside new nests on these ops, outermost first."""
    for op in reversed(ops):
        step = Nest(ops=(op,), steps=(step,), location=NOWHERE)
    return step


class Proposal(NamedTuple):
    """Edits that a check believes in. They become a fix only once they are verified."""

    title: str
    edits: tuple[tuple[str, Edit], ...]
    """Each with the name of the definition that it changes."""


class TextEdit(NamedTuple):
    """Replace `Source.text[start:end]`."""

    start: int
    end: int
    text: str


class Unwritable(Exception):
    """An edit cannot be written in this source. The message tells the user why."""
