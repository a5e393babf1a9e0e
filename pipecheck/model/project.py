"""What readers return, and what linking makes of it."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, SkipValidation

from pipecheck.model.base import Frozen, Severity, stored_as_list
from pipecheck.model.definition import Definition
from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.location import Location, Source
from pipecheck.model.registry import PassInfo, Registry
from pipecheck.model.rule import Claim, Rule, Waiver
from pipecheck.model.selector import Selector
from pipecheck.model.settings import Settings
from pipecheck.model.witness import Invariant


class Unread(Frozen):
    """A file, or a part of one, that may build pipelines and could not be read."""

    location: Location
    cause: str


class Document(Frozen):
    """What one file holds."""

    file: str
    definitions: tuple[Definition, ...] = ()
    rules: tuple[Rule, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    invariants: tuple[Invariant, ...] = ()
    registry: tuple[PassInfo, ...] = ()
    groups: dict[str, Selector] = Field(default_factory=dict)
    settings: Settings | None = None
    unread: tuple[Unread, ...] = ()


class Project(Frozen):
    """Everything loaded, with names resolved: each `Use.name` is a key of `definitions`."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    definitions: dict[str, Definition]
    rules: tuple[Rule, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    invariants: tuple[Invariant, ...] = ()
    registry: Annotated[Registry, stored_as_list(PassInfo, Registry)] = Field(
        default_factory=Registry, exclude=True
    )
    closed_registry: bool = False
    groups: dict[str, Selector] = Field(default_factory=dict)
    """The users' and packs' groups. `cleanup` has a default if it is not among them."""
    severity: dict[str, Severity | Literal["off"]] = Field(default_factory=dict)
    pinned: dict[str, str] = Field(default_factory=dict)
    """Free flags that were given a value, as by `--set`."""
    settings: tuple[Settings, ...] = ()
    home: str = "."
    """The folder of the settings file, if there is one."""
    files: tuple[str, ...] = ()
    """The files loaded, packs aside."""
    unread: tuple[Unread, ...] = ()
    sources: SkipValidation[Mapping[str, Source]] = Field(default_factory=dict, exclude=True)
    """The text behind every location, by `Location.file`; packs too."""
    claims: Annotated[Iterable[Claim], stored_as_list(Claim, tuple)] = Field(
        default=(), exclude=True
    )
    """What comments say of the order of passes. They are read when first asked for."""

    def __eq__(self, other: object) -> bool:
        """Compare what was read, and not the text that it was read from."""
        return isinstance(other, Project) and self._contents() == other._contents()

    def _contents(self) -> dict[str, object]:
        listed = {"registry": [*self.registry], "claims": [*self.claims], "sources": None}
        return dict(self) | listed

    def __repr__(self) -> str:
        return f"<Project of {len(self.definitions)} definitions and {len(self.rules)} rules>"

    __str__ = __repr__

    @property
    def pipelines(self) -> list[Definition]:
        return [one for one in self.definitions.values() if one.kind == "pipeline"]

    @property
    def helpers(self) -> list[Definition]:
        """The project's own: a pack's helpers only stand in for upstream's code."""
        own = (one for one in self.definitions.values() if not one.location.is_in_pack)
        return [one for one in own if one.kind == "helper"]

    def is_off(self, rule: str) -> bool:
        """Is the rule or built-in check of that id switched off?"""
        return self.severity.get(rule) == "off"

    @property
    def active_rules(self) -> list[Rule]:
        return [rule for rule in self.rules if not self.is_off(rule.id)]

    def definition(self, name: str) -> Definition:
        """The definition that a user means by `NAME` or `FILE:NAME`."""
        if name in self.definitions:
            return self.definitions[name]
        named = [one for one in self.definitions.values() if name in one.spellings]
        if len(named) == 1:
            return named[0]
        if named:
            choices = ", ".join(one.name for one in named)
            raise refusal(f"`{name}` names {len(named)} definitions", hint=f"say which: {choices}")
        hint = did_you_mean(name, self.definitions) or "`pipecheck list` shows what there is"
        raise refusal(f"no pipeline or helper is called `{name}`", hint=hint)
