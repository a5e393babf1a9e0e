"""The IR after one pass, wherever it came from."""

from dataclasses import dataclass

from pipecheck.evidence.texts import Span
from pipecheck.model.base import Syntax


@dataclass(slots=True)
class Snapshot:
    position: int
    name: str | None
    """The pass; None for the input."""
    span: Span
    text: str
    syntax: Syntax | None
    """None if it is no IR that can be read, so that only its text can be judged."""
    file: str | None = None
    first_line: int = 1
    """Where it starts in `file`, which is None for a tool's output."""
    class_name: str | None = None
    whole: bool = True
    """False if it may be only the op that the pass ran on."""
    ran_on: str | None = None
    """The symbol, or else the op, that the pass ran on, where more than that is printed."""
    loop_of: str | None = None
    """The function, if only a loop of it is printed."""
    failed: bool = False


@dataclass(frozen=True, slots=True)
class Failure:
    """A pass that failed or crashed."""

    position: int
    name: str | None
    detail: str
    said: str | None = None
