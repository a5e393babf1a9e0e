"""One value from the two that the sides of a branch leave."""

from collections import deque
from collections.abc import Callable, Iterable

from pipecheck.model.condition import FALSE, negate
from pipecheck.readers.python.values import (
    Choice,
    Constant,
    Item,
    Literal,
    Scopes,
    Sequence,
    Symbol,
    Text,
    Value,
    When,
    guard,
    is_stage,
    size,
    under,
)


def each(value: Value, change: Callable[[Value], Value]) -> Value:
    if isinstance(value, Choice):
        return choose((value.when,), each(value.then, change), each(value.otherwise, change))
    return change(value)


def choose(scopes: Scopes, new: Value, old: Value) -> Value:
    """`new` under these scopes, and else `old`. What both hold stays unconditional."""
    test = next((scope for scope in scopes if isinstance(scope, When)), None)
    condition = guard(scopes)
    if condition == FALSE or new is old or (isinstance(new, Constant | Symbol) and new == old):
        return old
    if isinstance(new, Text | Sequence) and isinstance(old, Text | Sequence):
        shared = _shared_items(new.items, old.items)
        is_list = type(new) is Sequence and not (is_stage(new) or is_stage(old) or new.is_set)
        is_text = isinstance(new, Text) and _splits_no_bracket(
            new.items, [one for one, _ in shared]
        )
        is_text = is_text and _splits_no_bracket(old.items, [other for _, other in shared])
        if type(new) is type(old) and (is_list or (is_text and shared)):
            items: list[Item] = []
            starts = (0, 0)
            for ends in (*shared, (len(new.items), len(old.items))):
                items += under(scopes, new.items[starts[0] : ends[0]])
                if test and starts[1] < ends[1]:
                    otherwise = When(negate(condition), test.location)
                    items += under((otherwise,), old.items[starts[1] : ends[1]])
                items += new.items[ends[0] : ends[0] + 1]
                starts = (ends[0] + 1, ends[1] + 1)
            return Sequence(items, old.born) if isinstance(old, Sequence) else Text(tuple(items))
    if test is None:
        return new
    return Choice(When(condition, test.location), new, old, size(new) + size(old))


def _shared_items(new: Iterable[Item], old: Iterable[Item]) -> list[tuple[int, int]]:
    """The places in each of the items that one took over from the other."""
    places: dict[tuple[int, ...], deque[int]] = {}
    for place, item in enumerate(old):
        places.setdefault((id(item.value), *map(id, item.scopes)), deque()).append(place)
    shared: list[tuple[int, int]] = []
    for place, item in enumerate(new):
        waiting = places.get((id(item.value), *map(id, item.scopes)), deque())
        while waiting and shared and waiting[0] <= shared[-1][1]:
            waiting.popleft()
        if waiting:
            shared.append((place, waiting.popleft()))
    return shared


def _splits_no_bracket(pieces: Iterable[Item], shared: list[int]) -> bool:
    """Do the pieces between the shared ones close each bracket that they open?"""
    depth, kept = 0, set(shared)
    for place, piece in enumerate(pieces):
        if place in kept and depth:
            return False
        if place not in kept and isinstance(piece.value, Literal):
            count = piece.value.text.count
            depth += count("(") + count("{") - count(")") - count("}")
    return not depth
