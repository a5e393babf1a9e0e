"""What a Python expression may be, over all configurations at once.

Code is walked once, down both sides of each branch. Each item of a list, and each piece of a
string, carries the scopes (branches, loops and calls) under which it got there.
"""

from collections.abc import Iterable, Iterator, MutableMapping
from dataclasses import dataclass, field, replace

from pipecheck.model.condition import TRUE, Condition, all_of, negate
from pipecheck.model.location import Location
from pipecheck.readers.python.files import Function, Origin, PythonFile


@dataclass(frozen=True, slots=True)
class Target:
    """What may become a definition: a function, or a variable of a module or class."""

    file: PythonFile
    name: str
    function: Function | None = None

    @property
    def key(self) -> str:
        return f"{self.file.path}:{self.name}"


@dataclass(frozen=True, slots=True)
class When:
    condition: Condition
    location: Location

    @property
    def opposite(self) -> "When":
        return When(negate(self.condition), self.location)


@dataclass(frozen=True, slots=True, eq=False)
class Loop:
    count: int | None
    location: Location


@dataclass(frozen=True, slots=True, eq=False)
class Within:
    """One call of a function, or one mention of a variable."""

    target: Target
    location: Location


Scope = When | Loop | Within
Scopes = tuple[Scope, ...]


@dataclass(frozen=True, slots=True)
class Constant:
    value: object


@dataclass(frozen=True, slots=True)
class Symbol:
    """A value that is not known, named by its source text."""

    text: str
    location: Location
    path: str | None = None
    """The imported or defined name that it is, or whose call made it."""
    call: "Arguments | None" = None
    condition: Condition | None = None
    """What makes it true, if that is more than a flag of its own."""
    function: "Closure | None" = None
    cls: "Class | None" = None
    """The class that it is, or is an instance of."""
    name_of: str | None = None
    """The factory of the pass whose name it is."""
    label: str | None = None
    """The name that a pair such as `("Unroll", passes.unroll)` gives its pass."""
    is_manager: bool = False
    is_factory: bool = False
    """True if where it stands says so, whatever its name."""
    is_pass: bool = False
    """True if `path` is a pass's registered name."""
    is_many: bool = False
    """True where it stands in a list for any number of items."""


@dataclass(frozen=True, slots=True, eq=False)
class Arguments:
    positional: list["Value"]
    keywords: dict[str, "Value"]
    complete: bool = True
    """False if `*` or `**` hides some."""

    @property
    def values(self) -> list["Value"]:
        return [*self.positional, *self.keywords.values()]


@dataclass(frozen=True, slots=True)
class Literal:
    """A piece of a string: `text` starts at `start` in the value of `origin`."""

    text: str
    origin: Origin
    start: int = 0

    def part(self, start: int, end: int) -> "Literal":
        return Literal(self.text[start:end], self.origin, self.start + start)


@dataclass(frozen=True, slots=True)
class Item:
    value: "Value"
    scopes: Scopes = ()


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    """A string. Its items are literals and symbols."""

    items: tuple[Item, ...]


@dataclass(slots=True, eq=False)
class Sequence:
    """A list or tuple. Its items' scopes leave out those under which it was `born`."""

    items: list[Item]
    born: Scopes = ()
    is_set: bool = False


@dataclass(slots=True, eq=False)
class Table(Sequence):
    """A dict: each item is a key and a value."""

    name: str = "key"


@dataclass(slots=True, eq=False)
class Manager(Sequence):
    location: Location = field(kw_only=True)
    ops: tuple[str, ...] | None = None
    """The op that it runs on; none for any op, and None if that is not told."""
    is_root: bool = True


@dataclass(frozen=True, slots=True, eq=False)
class Choice:
    when: When
    then: "Value"
    otherwise: "Value"
    size: int


@dataclass(frozen=True, slots=True, eq=False)
class Closure:
    file: PythonFile
    node: Function
    variables: "Variables | None" = None
    """Those of the function that it is nested in."""
    receiver: "Value | None" = None


@dataclass(frozen=True, slots=True, eq=False)
class Class:
    file: PythonFile
    name: str
    members: dict[str, "Value"]
    bases: list["Value"]


Value = Constant | Symbol | Literal | Text | Sequence | Choice
Variables = MutableMapping[str, Value]

NONE = Constant(None)


def size(value: Value) -> int:
    """Roughly, what it costs to look through."""
    if isinstance(value, Choice):
        return value.size
    return len(value.items) + 1 if isinstance(value, Text | Sequence) else 1


def guard(scopes: Scopes) -> Condition:
    return all_of(scope.condition for scope in scopes if isinstance(scope, When))


def is_sure(item: Item, assuming: Scopes = ()) -> bool:
    """Is it exactly one item in every configuration?"""
    if isinstance(item.value, Symbol) and item.value.is_many:
        return False
    return all(isinstance(scope, Within) or scope in assuming for scope in item.scopes)


def shared_length(first: Iterable[object], second: Iterable[object]) -> int:
    length = 0
    for one, other in zip(first, second, strict=False):
        if one is not other and one != other:
            break
        length += 1
    return length


def beyond(scopes: Scopes, outer: Scopes) -> Scopes:
    return scopes[shared_length(scopes, outer) :]


def under(scopes: Scopes, items: Iterable[Item]) -> list[Item]:
    return [Item(item.value, scopes + item.scopes) for item in items] if scopes else [*items]


def when(condition: Condition, location: Location) -> Scopes:
    return () if condition == TRUE else (When(condition, location),)


def as_pair(value: Value) -> tuple[Value, Value] | None:
    """A label and what it labels, as in `("lowering", [...])`, or an entry of a dict."""
    if type(value) is Sequence and len(value.items) == 2 and all(map(is_sure, value.items)):
        return value.items[0].value, value.items[1].value
    return None


def pair(first: Value, second: Value) -> Sequence:
    return Sequence([Item(first), Item(second)])


def is_stage(value: Value) -> bool:
    both = as_pair(value)
    return both is not None and isinstance(both[0], Text) and isinstance(both[1], Sequence)


def alternatives(value: Value, scopes: Scopes = ()) -> Iterator[Item]:
    """What it is in each configuration."""
    if isinstance(value, Choice):
        yield from alternatives(value.then, (*scopes, value.when))
        yield from alternatives(value.otherwise, (*scopes, value.when.opposite))
    else:
        yield Item(value, scopes)


def mentioned(scope: Within, value: Value, born: Scopes) -> Value:
    """A copy of a function's result or a variable's value, which remembers where it is from."""
    if isinstance(value, Choice):
        then, otherwise = (mentioned(scope, one, born) for one in (value.then, value.otherwise))
        return Choice(value.when, then, otherwise, value.size)
    if isinstance(value, Manager) or not isinstance(value, Text | Sequence):
        return value
    if is_stage(value) and (stage := as_pair(value)):
        return pair(stage[0], mentioned(scope, stage[1], born))
    items = [
        Item(
            copied(item.value, born),
            (scope, *(one for one in item.scopes if not _same(one, scope))),
        )
        for item in value.items
    ]
    if isinstance(value, Text):
        return Text(tuple(items))
    if isinstance(value, Table):
        return Table(items, born, name=value.name)
    return Sequence(items, born, value.is_set)


def _same(scope: Scope, other: Within) -> bool:
    return isinstance(scope, Within) and scope.target == other.target


def copied(value: Value, born: Scopes) -> Value:
    if not isinstance(value, Sequence) or isinstance(value, Manager):
        return value
    items = [Item(copied(item.value, born), item.scopes) for item in value.items]
    return replace(value, items=items, born=born)
