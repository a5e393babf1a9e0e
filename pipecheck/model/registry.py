"""What is known of each pass."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from pipecheck.model.base import Keyed, OneOrMore, Syntax
from pipecheck.model.location import NOWHERE, Location


class PassInfo(Keyed):
    """One registry entry."""

    anchor: OneOrMore[str] = ()
    """The ops that it can run on; empty if any, or unknown."""
    interface: str | None = None
    """The interface that its op must implement, without namespace."""
    options: dict[str, str | None] | None = None
    """Every option, with its default if known. None if its options are unknown."""
    types: dict[str, str] = Field(default_factory=dict)
    """What an option takes, where that is known: `bool`, `int`, `unsigned`, `float`, `string` or
    an enum's cases as `a|b`. A list has `[]` after that, and a list of anything is `[]`."""
    runs: dict[str, Literal["once", "fixpoint", "nested"]] = Field(default_factory=dict)
    """Options that hold a pipeline, and how it runs that: `nested` is a fixpoint on each op."""
    fields: dict[str, str] = Field(default_factory=dict)
    """Members of its C++ options struct, in order, with the option that each one sets."""
    aliases: OneOrMore[str] = ()
    """Other names and factories. A factory may have its namespace."""
    factory: str | None = None
    """The one of its aliases that exists today and can be called with no arguments."""
    takes_options: bool = False
    """True if `factory` can also be handed its options struct."""
    header: str | None = None
    """The header that declares its factory."""
    removed: str | None = None
    """For a pass that no longer exists: what took its place."""
    requires: OneOrMore[str] = ()
    invalidates: OneOrMore[str] = ()
    produces: OneOrMore[str] = ()
    opaque: bool = False
    lowers: OneOrMore[str] = ()
    """The ops that it replaces, as names or globs."""
    emits: OneOrMore[str] = ()
    """The ops that it makes when one that it lowers is present; always, if it lowers none."""
    populates: OneOrMore[str] = ()
    """The `populate…Patterns` functions that its source calls, without namespace."""
    rewrites: str | None = None
    """What it makes of each op, as `registry --tool` measures it: a row a line."""
    dialect_filter: str | None = None
    """Its option that lists the only dialects to lower."""
    skips: OneOrMore[str] = ()
    """The ops that it does not look into."""

    enumerators: SkipJsonSchema[dict[str, dict[str, str]]] = Field(
        default_factory=dict, exclude=True
    )
    """For each option of an enum: its enumerators, and how users write them."""
    name: SkipJsonSchema[str] = Field(default="", exclude=True)
    syntax: SkipJsonSchema[Syntax] = Field(default="mlir", exclude=True)
    location: SkipJsonSchema[Location] = Field(default=NOWHERE, exclude=True)
    op_type: SkipJsonSchema[str | None] = Field(default=None, exclude=True)
    """The C++ type of its anchor, as TableGen spells it."""
    implied: SkipJsonSchema[bool] = Field(default=False, exclude=True)
    """True for upstream entries that nobody asked for: the user's MLIR may be another version."""
    contested: SkipJsonSchema[bool] = Field(default=False, exclude=True)
    """True if two tools have different passes of this name, so that either may be meant."""

    @property
    def properties(self) -> set[str]:
        """All that it requires, invalidates or produces."""
        return {*self.requires, *self.invalidates, *self.produces}


FORMER_NAMESPACE = "mlir::"
"""It starts the signature of a pass whose factory is written where older releases had it."""
_FROM_TABLEGEN = ("interface", "types", "factory", "takes_options", "header", "removed")


def unqualified(name: str) -> str:
    return name.rpartition("::")[2]


class Registry:
    """Entries by name and alias. Of two with one name, the later one's keys win."""

    def __init__(
        self, entries: Iterable[PassInfo] = (), tool_options: Mapping[str, bool] | None = None
    ) -> None:
        self.tool_options = tool_options or {}
        """The flags that plug-ins give `opt` and that are no passes; True if one takes a value."""
        self._entries: dict[tuple[Syntax, str], PassInfo] = {}
        for entry in entries:
            key = (entry.syntax, entry.name)
            earlier = self._entries.get(key)
            self._entries[key] = _merged(earlier, entry) if earlier else entry
        self._by_alias: dict[tuple[Syntax, str], list[PassInfo]] = {}
        for entry in self._entries.values():
            for alias in dict.fromkeys(map(unqualified, entry.aliases)):
                self._by_alias.setdefault((entry.syntax, alias), []).append(entry)

    def __iter__(self) -> Iterator[PassInfo]:
        return iter(self._entries.values())

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, name: str, syntax: Syntax = "mlir") -> PassInfo | None:
        """The entry of that name, or else the only one with that alias."""
        entry = self._entries.get((syntax, name))
        if entry is None and len(aliased := self.aliased(name, syntax)) == 1:
            return aliased[0]
        return entry

    def aliased(self, alias: str, syntax: Syntax = "mlir") -> list[PassInfo]:
        """Every entry with that alias, whatever its namespace."""
        return self._by_alias.get((syntax, unqualified(alias)), [])


def _merged(earlier: PassInfo, later: PassInfo) -> PassInfo:
    given = {key: getattr(later, key) for key in later.model_fields_set}
    aliases = tuple(dict.fromkeys((*earlier.aliases, *later.aliases)))
    implied = earlier.implied and later.options is None and not later.anchor
    contested = earlier.contested
    # What a pass's source adds is located at its record too.
    if later.location.file.endswith(".td") and later.location != earlier.location:
        contested |= _is_another_pass(earlier, later)
        # A record says all that holds of its own pass.
        given = {key: getattr(later, key) for key in _FROM_TABLEGEN} | given
    facts = {"aliases": aliases, "implied": implied, "contested": contested}
    return earlier.model_copy(update=given | facts)


def _is_another_pass(earlier: PassInfo, later: PassInfo) -> bool:
    """Is the later record that of a different pass with the same name?"""
    own = (later.anchor, set(later.options or ()))
    return earlier.options is not None and (earlier.anchor, set(earlier.options)) != own
