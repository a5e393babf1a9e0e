"""What the queries answer."""

from typing import Literal

from pydantic import Field

from pipecheck.model.base import Frozen
from pipecheck.model.definition import Kind
from pipecheck.model.location import Location
from pipecheck.model.project import Unread


class Answer(Frozen):
    version: Literal[1] = 1
    unread: tuple[Unread, ...] = ()
    """Files that could not be read, and so may hold more of the answer."""


class ShownPass(Frozen):
    name: str
    factory: str | None
    options: dict[str, str]
    """`$flag` is a free flag's value, and `?text` one that the source computes."""
    options_complete: bool
    anchor: tuple[str, ...]
    when: str | None
    via: tuple[str, ...]
    location: Location


class ShownOpaque(Frozen):
    label: str
    location: Location
    when: str | None
    via: tuple[str, ...]


class Shown(Answer):
    name: str
    kind: Kind
    location: Location
    description: str | None
    passes: tuple[ShownPass, ...]
    opaque: tuple[ShownOpaque, ...]
    flags: tuple[str, ...] = Field(default=())
    """The free flags that decide what runs, or with which options."""
