"""What `list` answers."""

from typing import Literal

from pipecheck.model.base import Frozen
from pipecheck.model.definition import Kind, Language
from pipecheck.model.location import Location
from pipecheck.model.project import Unread


class ListedDefinition(Frozen):
    name: str
    kind: Kind
    location: Location
    language: Language
    description: str | None


class OpaqueStep(Frozen):
    """One place in the source, however many pipelines reach it."""

    label: str
    location: Location
    pipelines: tuple[str, ...]


class Listing(Frozen):
    version: Literal[1] = 1
    definitions: tuple[ListedDefinition, ...]
    opaque: tuple[OpaqueStep, ...]
    unread: tuple[Unread, ...]


class ListedPack(Frozen):
    name: str
    description: str | None
    checked_against: tuple[str, ...]
    rules: int


class PackListing(Frozen):
    version: Literal[1] = 1
    packs: tuple[ListedPack, ...]
