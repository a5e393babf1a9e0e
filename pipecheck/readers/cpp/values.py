"""What an expression may stand for, as far as the source tells. `text` spells a value in a flag."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal as OneOf
from typing import NamedTuple
from zlib import crc32

from pipecheck.model.condition import (
    FALSE,
    TRUE,
    Condition,
    Equals,
    all_of,
    any_of,
    constant,
    negate,
)
from pipecheck.model.value import meaning
from pipecheck.readers.cpp.outline import Outline

_LONGEST_TEXT = 400
_MOST_ALTERNATIVES = 64


class Scope(NamedTuple):
    """Where a name is written, which decides what it means."""

    file: Outline
    names: tuple[str, ...]


class Value:
    __slots__ = ()
    text: str


@dataclass(slots=True, unsafe_hash=True)
class Symbol(Value):
    """Not known until the compiler runs."""

    text: str
    is_number: bool = False
    spellings: tuple[tuple[str, str], ...] = ()
    """For a command-line option of an enum: each enumerator, and how users write it."""


@dataclass(slots=True, unsafe_hash=True)
class Literal(Value):
    text: str
    kind: OneOf["bool", "number", "enumerator", "null", "success"]


@dataclass(slots=True, unsafe_hash=True)
class String(Value):
    text: str
    content: str
    origins: tuple[tuple[int, Outline, int], ...] = ()
    """For each stretch of `content`: where it begins there, and in which file at which offset."""


@dataclass(slots=True, unsafe_hash=True)
class Joined(Value):
    """A string of which only some parts are known."""

    text: str
    parts: tuple[Value, ...]


@dataclass(slots=True, unsafe_hash=True)
class Truth(Value):
    text: str
    condition: Condition


@dataclass(slots=True, unsafe_hash=True)
class Present(Value):
    """An optional that holds this, or a pointer to it."""

    text: str
    value: Value


@dataclass(slots=True, unsafe_hash=True)
class Global(Value):
    """A name from outside the function: a factory, a builder or a variable."""

    text: str
    types: tuple[str, ...]
    scope: Scope
    name: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        self.name = self.text.rpartition("::")[2]


@dataclass(slots=True, unsafe_hash=True)
class Applied(Value):
    """A call that is followed only if its result turns out to matter, as that of a factory does."""

    text: str
    callee: Global
    arguments: tuple[Value, ...]
    members: tuple[tuple[str, Value], ...] = ()
    """Those that were assigned afterwards."""


@dataclass(slots=True, unsafe_hash=True)
class Items(Value):
    """A list, or the members of a struct in their order."""

    text: str
    items: tuple[Value, ...]


@dataclass(slots=True, unsafe_hash=True)
class Record(Value):
    """A struct. Members that are not given have their defaults or, if it is `open`, any value."""

    text: str
    type: str = ""
    scope: Scope | None = None
    members: tuple[tuple[str, Value], ...] = ()
    leading: tuple[Value, ...] = ()
    """Members given by position."""
    open: bool = False


@dataclass(slots=True, unsafe_hash=True)
class Choice(Value):
    text: str
    condition: Condition
    then: Value
    otherwise: Value
    alternatives: int = field(compare=False)


NULL = Literal("nullptr", "null")
SUCCESS = Literal("success()", "success")
YES, NO = Literal("true", "bool"), Literal("false", "bool")
DEFAULT = Symbol("default")
"""A member that one path sets and this one leaves alone."""


def clipped(text: str) -> str:
    """Texts that are built from texts could double with each statement."""
    if len(text) <= _LONGEST_TEXT:
        return text
    return f"{text[: _LONGEST_TEXT // 2]}...{crc32(text.encode()):08x}"


def symbol(text: str) -> Symbol:
    return Symbol(clipped(text))


def spelt(values: Iterable[Value]) -> str:
    return ", ".join([value.text for value in values])


def string(content: str, origins: tuple[tuple[int, Outline, int], ...] = ()) -> String:
    return String(clipped(f'"{content}"'), content, origins)


def items(values: tuple[Value, ...]) -> Value:
    text = clipped(f"{{{spelt(values)}}}")
    nested = sum(len(one.text) for one in values if isinstance(one, Items | Record | Choice))
    return Items(text, values) if nested < 20 * _LONGEST_TEXT else Symbol(text)


def boolean(condition: Condition) -> Value:
    if condition in (TRUE, FALSE):
        return YES if condition == TRUE else NO
    text = str(condition)
    return Truth(text, condition) if len(text) <= 10 * _LONGEST_TEXT else symbol(text)


def truth(value: Value) -> Condition:
    """When the value converts to `true`."""
    if isinstance(value, Truth):
        return value.condition
    if isinstance(value, Literal) and value.kind != "enumerator":
        return constant(value.kind != "null" and meaning(value.text) != "false")
    if isinstance(value, Choice):
        return where(value, truth)
    if isinstance(value, Symbol) and value.is_number:
        return negate(Equals(value.text, "0"))
    if isinstance(value, Symbol | Global | Applied | Record | Literal | Joined):
        return Equals(value.text)
    return TRUE


def where(value: Value, test: Callable[[Value], Condition]) -> Condition:
    """When the test holds of whichever alternative the value is."""
    if not isinstance(value, Choice):
        return test(value)
    return either(value.condition, where(value.then, test), where(value.otherwise, test))


def either(condition: Condition, then: Condition, otherwise: Condition) -> Condition:
    if then == otherwise:
        return then
    if then == TRUE:
        return any_of((condition, otherwise))
    if otherwise == TRUE:
        return any_of((negate(condition), then))
    return any_of((all_of((condition, then)), all_of((negate(condition), otherwise))))


def each(value: Value, change: Callable[[Value], Value]) -> Value:
    if not isinstance(value, Choice):
        return change(value)
    return choose(value.condition, each(value.then, change), each(value.otherwise, change))


def alternatives(value: Value) -> list[Value]:
    if isinstance(value, Choice):
        return alternatives(value.then) + alternatives(value.otherwise)
    return [value]


def choose(condition: Condition, then: Value, otherwise: Value) -> Value:
    """`condition ? then : otherwise`, with what the two have in common taken out."""
    if then is otherwise or condition == TRUE or then == otherwise:
        return then
    if condition == FALSE:
        return otherwise
    if isinstance(then, Choice) and then.condition == condition:
        return choose(condition, then.then, otherwise)
    if isinstance(otherwise, Choice) and otherwise.condition in (condition, negate(condition)):
        same = otherwise.condition == condition
        return choose(condition, then, otherwise.otherwise if same else otherwise.then)
    if _is_boolean(then) and _is_boolean(otherwise):
        return boolean(either(condition, truth(then), truth(otherwise)))
    if merged := _merged(condition, then, otherwise):
        return merged
    count = sum(one.alternatives if isinstance(one, Choice) else 1 for one in (then, otherwise))
    text = clipped(f"({condition} ? {then.text} : {otherwise.text})")
    if count > _MOST_ALTERNATIVES:
        return Symbol(text)
    return Choice(text, condition, then, otherwise, count)


def _is_boolean(value: Value) -> bool:
    return isinstance(value, Truth) or value is YES or value is NO


def _merged(condition: Condition, then: Value, otherwise: Value) -> Value | None:
    if isinstance(then, Record) and then.open and then.text == otherwise.text:
        otherwise = as_record(otherwise)
    elif isinstance(otherwise, Record) and otherwise.open and then.text == otherwise.text:
        then = as_record(then)
    if isinstance(then, Record) and isinstance(otherwise, Record):
        return _merged_records(condition, then, otherwise)
    if isinstance(then, Joined) or isinstance(otherwise, Joined):
        first, second = parts_of(then), parts_of(otherwise)
        head = _shared(first, second)
        tail = _shared(first[head:][::-1], second[head:][::-1])
        if head or tail:
            one, other = (join(parts[head : len(parts) - tail]) for parts in (first, second))
            return join((*first[:head], choose(condition, one, other), *first[len(first) - tail :]))
    return None


def _shared(first: tuple[Value, ...], second: tuple[Value, ...]) -> int:
    pairs = zip(first, second, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] is pair[1], pairs))


def _merged_records(condition: Condition, then: Record, otherwise: Record) -> Record | None:
    kept = (then.text, then.type, then.leading, then.open)
    if kept != (otherwise.text, otherwise.type, otherwise.leading, otherwise.open):
        return None
    first, second = dict(then.members), dict(otherwise.members)
    members = tuple(
        (name, choose(condition, first.get(name, DEFAULT), second.get(name, DEFAULT)))
        for name in {**second, **first}
    )
    return Record(then.text, then.type, then.scope, members, then.leading, then.open)


def as_record(value: Value) -> Record:
    return value if isinstance(value, Record) else Record(value.text, open=True)


def parts_of(value: Value) -> tuple[Value, ...]:
    return value.parts if isinstance(value, Joined) else (value,)


def join(pieces: Iterable[Value]) -> Value:
    """Strings, one after the other. They stay apart, so that each keeps its origin."""
    parts = tuple(
        part
        for piece in pieces
        for part in parts_of(piece)
        if not isinstance(part, String) or part.content
    )
    if len(parts) < 2:
        return parts[0] if parts else string("")
    text = clipped(" + ".join([part.text for part in parts]))
    return Joined(text, parts) if len(parts) <= 4096 else Symbol(text)


def content_of(value: Value) -> str | None:
    """The characters of a string, if all are known."""
    known = [part.content for part in parts_of(value) if isinstance(part, String)]
    return "".join(known) if len(known) == len(parts_of(value)) else None
