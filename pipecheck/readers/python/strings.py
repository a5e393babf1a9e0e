"""String operations that keep track of where each character is written."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from pipecheck.model.location import Location
from pipecheck.readers.python.values import (
    Arguments,
    Choice,
    Constant,
    Item,
    Literal,
    Sequence,
    Symbol,
    Text,
    Value,
    alternatives,
    is_sure,
    shared_length,
    under,
)

_FIELD = re.compile(r"\{\{|\}\}|\{([^{}!:]*)[^{}]*\}")
_PERCENT = re.compile(r"%%|%(?:\((\w+)\))?[-+ #0-9.]*[a-z]")


def known_text(value: Value) -> str | None:
    """The string that it is in every configuration."""
    if not isinstance(value, Text):
        return None
    texts = [
        item.value.text for item in value.items if isinstance(item.value, Literal) and is_sure(item)
    ]
    return "".join(texts) if len(texts) == len(value.items) else None


def described(value: Value) -> str:
    """Source text for a value, to name a flag by."""
    if isinstance(value, Symbol):
        return value.text
    if isinstance(value, Constant):
        return repr(value.value)
    text = known_text(value)
    return "…" if text is None else repr(text)


def pieces(value: Value, location: Location) -> list[Item]:
    """What `str(value)` is made of."""
    if isinstance(value, Text):
        return [*value.items]
    if isinstance(value, Choice):
        return [
            piece
            for one in alternatives(value)
            for piece in under(one.scopes, pieces(one.value, location))
        ]
    if isinstance(value, Symbol | Constant):
        return [Item(value)]
    return [Item(Symbol("a computed value", location))]


def joined(separator: Text, items: Iterable[Item], location: Location) -> Text:
    result: list[Item] = []
    previous = None
    for item in items:
        if previous is not None:
            # Outside the calls that start here, so that a helper's text holds whole elements.
            shared = shared_length(previous.scopes, item.scopes)
            result += under(item.scopes[:shared] if is_sure(item) else item.scopes, separator.items)
        result += under(item.scopes, pieces(item.value, location))
        previous = item
    return Text(tuple(result))


def substituted(
    text: Text, pattern: re.Pattern[str], by: Callable[[re.Match[str], Literal], list[Item]]
) -> Text:
    result = []
    for item in text.items:
        literal, at = item.value, 0
        if not isinstance(literal, Literal):
            result.append(item)
            continue
        for match in pattern.finditer(literal.text):
            before = Item(literal.part(at, match.start()))
            result += under(item.scopes, [before, *by(match, literal)])
            at = match.end()
        result.append(Item(literal.part(at, len(literal.text)), item.scopes))
    return Text(tuple(result))


def formatted(text: Text, arguments: Arguments, location: Location, percent: bool = False) -> Text:
    """`text.format(...)`, or `text % ...`."""
    in_turn = iter(arguments.positional)
    named = {**{str(n): one for n, one in enumerate(arguments.positional)}, **arguments.keywords}

    def field(match: re.Match[str], literal: Literal) -> list[Item]:
        if match[0] in ("{{", "}}", "%%"):
            return [Item(literal.part(match.start(), match.start() + 1))]
        value = named.get(match[1]) if match[1] else next(in_turn, None)
        return pieces(value or Symbol(match[1] or match[0], location), location)

    return substituted(text, _PERCENT if percent else _FIELD, field)


def string_method(text: Text, name: str, arguments: Arguments, location: Location) -> Value | None:
    """None for a method that is not understood."""
    given = [known_text(argument) for argument in arguments.positional]
    if name == "format":
        return formatted(text, arguments, location)
    if name == "replace" and len(given) == 2 and given[0]:
        new = pieces(arguments.positional[1], location)
        return substituted(text, re.compile(re.escape(given[0])), lambda *_: new)
    if name in ("strip", "lstrip", "rstrip") and not "".join(map(str, given)).strip(", \n"):
        return text  # Commas and spaces at either end do not change a pipeline.
    if name == "lower" and all(_is_lower(item.value) for item in text.items):
        return Text(tuple(Item(_lowered(item.value), item.scopes) for item in text.items))
    if name in ("split", "splitlines") and len(given) < 2 and all(given):
        separator = re.escape(given[0] or "") if given else r"\s+" if name == "split" else "\n"
        return Sequence([Item(part) for part in _split(text, re.compile(separator))])
    return None


def _is_lower(piece: Value) -> bool:
    return not isinstance(piece, Literal) or piece.text.isascii()


def _lowered(piece: Value) -> Value:
    return replace(piece, text=piece.text.lower()) if isinstance(piece, Literal) else piece


def _split(text: Text, separator: re.Pattern[str]) -> Iterator[Text]:
    part: list[Item] = []
    for item in substituted(text, separator, lambda *_: [Item(Constant(...))]).items:
        if item.value == Constant(...):
            yield Text(tuple(part))
            part = []
        else:
            part.append(item)
    yield Text(tuple(part))
