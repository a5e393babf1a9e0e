"""A pass manager as it is being filled.

Each addition is recorded with the path of guards that led to it. A nest is recorded where it is
opened, so whatever is added to it later runs there.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from pipecheck.model.base import Syntax
from pipecheck.model.condition import TRUE, Condition, negate
from pipecheck.model.definition import LateAddition
from pipecheck.model.location import Location
from pipecheck.model.steps import Opaque, Step
from pipecheck.readers.cpp.outline import Function, Outline
from pipecheck.readers.cpp.syntax import Span
from pipecheck.readers.cpp.values import Value


@dataclass(slots=True, eq=False)
class Fork:
    """One execution of an `if`, or of a loop if `condition` is None."""

    file: Outline
    span: Span
    condition: Condition | None
    count: int | None = None
    has_steps: bool = False


Guard = tuple[Fork, bool]
Path = tuple[Guard, ...]


@dataclass(slots=True, eq=False)
class Failure:
    location: Location


@dataclass(slots=True, eq=False)
class Inserted:
    """Another manager's steps: those of a helper if `key` is set."""

    schedule: "Schedule"
    location: Location
    function: Function | None = None
    key: str | None = None
    iterated: bool = False


@dataclass(slots=True, eq=False)
class Schedule(Value):
    text: str
    base: Path
    """The path on which it was made."""
    location: Location
    ops: tuple[str, ...] = ()
    syntax: Syntax = "mlir"
    parent: "Schedule | None" = None
    kind: Literal["manager", "chain", "fork"] = "manager"
    """A chain is given factories in place of passes, and a fork holds only nests."""
    entries: "list[tuple[Path, Step | Schedule | Inserted | Failure]]" = field(default_factory=list)
    lent_to: "Schedule | None" = None
    """While a helper fills it: the helper's parameter."""
    inherited: Opaque | None = None
    """What it held already when the function got hold of it."""
    runs_on: str | None = None
    is_inserted: bool = False
    is_closed: bool = False
    is_anchor_assumed: bool = False
    has_steps: bool = False
    position: int = 0
    """Its place among its parent's entries."""
    checked: int = 0
    """How many of its parent's entries it is known not to have been overtaken by."""

    @property
    def root(self) -> "Schedule":
        return self.parent.root if self.parent else self

    def nest(self, ops: tuple[str, ...], path: Path, location: Location) -> "Schedule":
        if self.lent_to:
            return self.lent_to.nest(ops, path, location)
        nested = Schedule(self.text, path, location, ops, self.syntax, self)
        nested.position = len(self.entries)
        nested.checked = nested.position + 1
        self.entries.append((path, nested))
        return nested

    def prongs(self, ops: tuple[str, ...] | None, path: Path, site: Location) -> "list[Schedule]":
        """The nests of a fork that get a pass which is meant for these ops, or for all."""
        latest = {one.ops: one for _, one in self.entries if isinstance(one, Schedule)}
        nests = [one for one in latest.values() if not one.is_closed]
        if ops is None:
            return nests or [self.nest((), path, site)]
        if exact := [one for one in nests if one.ops == ops]:
            return exact
        # A nest on several ops is cut in two, with a nest on just these between the halves.
        between = self.nest(ops, path, site)
        between.is_closed = True
        for one in nests:
            if set(ops) <= set(one.ops):
                self.nest(one.ops, path, one.location).kind = one.kind
        return [between]

    def add(self, item: "Step | Inserted", path: Path) -> LateAddition | None:
        """Returns how this comes too late, if it does."""
        if self.lent_to:
            return self.lent_to.add(item, path)
        self.entries.append((path, item))
        for fork, _ in path:
            fork.has_steps = True
        late, nested = None, self
        while True:
            nested.has_steps = True
            if nested.parent is None:
                return late
            if nested.checked < len(nested.parent.entries) and nested.parent.kind != "fork":
                overtaken = nested._overtaken(nested.parent, path)
                if overtaken and not late:
                    late = LateAddition(
                        step=item.location, nest=nested.location, overtaken=overtaken
                    )
            nested = nested.parent

    def _overtaken(self, parent: "Schedule", path: Path) -> Location | None:
        """The first step that the parent got since this was last asked."""
        since, self.checked = self.checked, len(parent.entries)
        for other_path, other in parent.entries[since:]:
            if isinstance(other, Failure) or _exclude(path, other_path):
                continue
            # Nests on different ops touch different IR, so their order does not matter.
            if isinstance(other, Schedule) and (
                not other.has_steps or (self.ops and other.ops and not {*self.ops} & {*other.ops})
            ):
                continue
            return other.location
        return None


def _exclude(first: Path, second: Path) -> bool:
    tests = {_test(guard) for guard in first}
    return any(negate(test) in tests for guard in second if (test := _test(guard)) != TRUE)


def _test(guard: Guard) -> Condition:
    fork, taken = guard
    if fork.condition is None:
        return TRUE
    return fork.condition if taken else negate(fork.condition)


def tests_of(path: Path) -> Iterator[Condition]:
    return map(_test, path)


def beyond(path: Path, base: Path) -> Path:
    """The part of a path that it does not share with the base."""
    shared = len(base)
    while path[:shared] != base[:shared]:
        shared -= 1
    return path[shared:]
