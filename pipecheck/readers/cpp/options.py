"""A pass's options under their command-line names, from what its factory is handed."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from pipecheck.model import value as model
from pipecheck.model.registry import PassInfo
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.values import Value

UNREAD = "?"
"""As a member: the pass was changed in a way that could not be read."""

_NOT_A_LETTER = re.compile(r"[-_]")


@dataclass(slots=True)
class Options:
    """Collects them for one pass. `known` gives the value behind a constant's name."""

    entry: PassInfo | None
    known: Callable[[Value], Value]
    values: dict[str, model.Value] = field(default_factory=dict)
    complete: bool = True

    def read_struct(self, struct: Value, order: list[str] | None) -> None:
        """`order` names the members, if the struct is not the one that TableGen makes."""
        if isinstance(struct, v.Items):
            struct = v.Record(struct.text, leading=struct.items)
        if not isinstance(struct, v.Record):
            self.complete = False
            return
        names = order if order is not None else list(self.entry.fields if self.entry else ())
        if struct.open or len(struct.leading) > len(names):
            self.complete = False
        if len(struct.leading) <= len(names):
            self.read_members(zip(names, struct.leading, strict=False))
        self.read_members(struct.members)

    def read_members(self, members: Iterable[tuple[str, Value]]) -> None:
        for member, value in members:
            if member == UNREAD or (key := self._key(member)) is None:
                self.complete = False
                continue
            default = (self.entry.options or {}).get(key) if self.entry else None
            value = self.known(v.each(value, _filling(default, self.known)))
            spellings = self.entry.enumerators.get(key, {}) if self.entry else {}
            case = value.text.rpartition("::")[2] if isinstance(value, v.Literal) else ""
            self.values[key] = spellings.get(case) or option_value(value, self.known)

    def _key(self, member: str) -> str | None:
        if self.entry is None or self.entry.options is None:
            self.complete = False  # Its name on the command line may be another one.
            return member
        if member in self.entry.fields:
            return self.entry.fields[member]
        plain = _NOT_A_LETTER.sub("", member).lower()
        alike = (key for key in self.entry.options if _NOT_A_LETTER.sub("", key).lower() == plain)
        return next(alike, None)


def _filling(default: str | None, known: Callable[[Value], Value]) -> Callable[[Value], Value]:
    def fill(value: Value) -> Value:
        if value is v.DEFAULT and default is not None:
            return {"true": v.YES, "false": v.NO}.get(default) or v.string(default)
        return known(value)

    return fill


def option_value(value: Value, known: Callable[[Value], Value]) -> model.Value:
    value = known(value)
    if isinstance(value, v.Present) and not value.text.startswith("&"):
        return option_value(value.value, known)
    if isinstance(value, v.Truth):
        return model.Unknown(value.text, value.condition)
    if isinstance(value, v.Literal) and value.kind in ("bool", "number"):
        return value.text
    if isinstance(value, v.Items):
        items = [option_value(item, known) for item in value.items]
        if all(isinstance(item, str) for item in items):
            return ",".join(map(str, items))
        if len(items) == 1:
            return items[0]
    content = v.content_of(value)
    return model.Unknown(value.text) if content is None else content
