"""Operations on lists and dicts. `scopes` are those of the statement that does the operation."""

from dataclasses import replace

from pipecheck.model.condition import FALSE, TRUE, Condition, all_of, negate
from pipecheck.model.location import Location
from pipecheck.readers.python.choosing import choose
from pipecheck.readers.python.conditions import equal, literal_of
from pipecheck.readers.python.strings import described
from pipecheck.readers.python.values import (
    NONE,
    Choice,
    Constant,
    Item,
    Scopes,
    Sequence,
    Symbol,
    Table,
    Value,
    Within,
    alternatives,
    as_pair,
    beyond,
    guard,
    is_sure,
    pair,
    shared_length,
    under,
    when,
)

CHANGERS = frozenset(
    {"append", "extend", "insert", "remove", "pop", "clear", "reverse", "sort", "update", "add"}
)


class Position(int):
    """What `list.index` gives: an index into `Sequence.items`, whichever of them are there."""

    def __add__(self, other: int) -> "Position":
        return Position(int(self) + other)


def unknown_items(label: str, location: Location) -> Item:
    return Item(Symbol(label, location, is_many=True))


def items_of(value: Value, location: Location) -> list[Item]:
    """What iterating over it gives."""
    if isinstance(value, Choice):
        return [
            item
            for one in alternatives(value)
            for item in under(one.scopes, items_of(one.value, location))
        ]
    if isinstance(value, Table):
        return column(value, 0)
    if isinstance(value, Sequence):
        return [*value.items]
    if isinstance(value, Symbol):
        return [Item(replace(value, is_many=True))]
    return [] if value == NONE else [unknown_items(described(value), location)]


def column(table: Table, side: int) -> list[Item]:
    """Its keys (0) or its values (1)."""
    return [
        Item(entry[side], item.scopes) if (entry := as_pair(item.value)) else item
        for item in table.items
    ]


def kept_if(item: Item, condition: Condition, location: Location) -> list[Item]:
    if condition == FALSE:
        return []
    return [Item(item.value, item.scopes + when(condition, location))]


def position(target: Sequence, index: Value, scopes: Scopes) -> int | None:
    """Where in `target.items` that index falls, if that is the same in every configuration."""
    if not isinstance(index, Constant) or not isinstance(index.value, int):
        return None
    at, size = index.value, len(target.items)
    passed = target.items[:at] if at >= 0 else target.items[at:]
    if not isinstance(at, Position) and not all(is_sure(item, scopes) for item in passed):
        return None
    return min(at, size) if at >= 0 else max(0, size + at)


def bounds(target: Sequence, lower: Value, upper: Value, scopes: Scopes) -> tuple[int, int] | None:
    start = 0 if lower == NONE else position(target, lower, scopes)
    end = len(target.items) if upper == NONE else position(target, upper, scopes)
    return None if start is None or end is None else (start, max(start, end))


def find(target: Sequence, wanted: Value, where: Location) -> Value | None:
    """The first such item that is there, which may be another one in each configuration."""
    found: Value | None = None
    for index, item in reversed([*enumerate(target.items)]):
        same = equal(item.value, wanted)
        if same == TRUE:
            at = Constant(Position(index))
            found = choose(when(guard(item.scopes), where), at, found) if found else at
    return found


def splice(
    target: Sequence, span: tuple[int, int] | None, new: list[Item], scopes: Scopes, where: Location
) -> None:
    """Put `new` in place of these items. An unknown place is marked as such."""
    own = beyond(scopes, target.born)
    if span is None:
        target.items += under(own, [unknown_items("a change at a computed place", where)])
        return
    start, end = span
    kept = [
        rest
        for item in target.items[start:end]
        for rest in kept_if(item, negate(guard(own)), where)
    ]
    target.items[start:end] = under(_calls_around(target.items, start, end) + own, new) + kept


def _calls_around(items: list[Item], start: int, end: int) -> Scopes:
    """A pass put in the middle of a helper's list must not split that helper in two."""
    if start == 0 or end >= len(items):
        return ()
    scopes = items[start - 1].scopes
    shared = scopes[: shared_length(scopes, items[end].scopes)]
    return shared[
        : shared_length((isinstance(one, Within) for one in shared), [True] * len(shared))
    ]


def extend(target: Sequence, new: list[Item], scopes: Scopes) -> None:
    target.items += under(beyond(scopes, target.born), new)


def remove(target: Sequence, unwanted: Value, scopes: Scopes, where: Location) -> None:
    pending = guard(beyond(scopes, target.born))
    kept = []
    for item in target.items:
        same = equal(item.value, unwanted)
        if same is None and literal_of(unwanted) is None:
            splice(target, None, [], scopes, where)
            return
        hit = all_of([pending, same or FALSE])
        kept += kept_if(item, negate(hit), where)
        pending = all_of([pending, negate(all_of([guard(item.scopes), same or FALSE]))])
    target.items[:] = kept


def look_up(table: Table, key: Value, default: Value | None, where: Location) -> Value | None:
    """Without a default, a key that is none of the others is taken to be the last."""
    result = default
    for item in reversed(table.items):
        entry = as_pair(item.value)
        same = entry and equal(key, entry[0])
        if not entry or same is None:
            return None
        if same != FALSE:
            found = when(all_of([guard(item.scopes), same]), where)
            result = entry[1] if result is None else choose(found, entry[1], result)
    return result


def store(table: Table, key: Value, value: Value, scopes: Scopes) -> None:
    own = beyond(scopes, table.born)
    for index, item in enumerate(table.items):
        entry = as_pair(item.value)
        if entry and is_sure(item, own) and equal(key, entry[0]) == TRUE:
            table.items[index] = Item(pair(key, choose(own, value, entry[1])), item.scopes)
            return
        if entry and equal(key, entry[0]) == TRUE:
            gone = when(negate(guard(own)), _place(item))
            table.items[index] = Item(item.value, item.scopes + gone)
    table.items.append(Item(pair(key, value), own))


def _place(item: Item) -> Location:
    return item.scopes[-1].location


def list_method(
    target: Sequence, name: str, given: list[Value], scopes: Scopes, where: Location
) -> Value | None:
    """None for a method that is not understood."""
    match name, given:
        case "copy", []:
            return replace(target, items=[*target.items], born=scopes)
        case "clear", []:
            splice(target, (0, len(target.items)), [], scopes, where)
        case _ if isinstance(target, Table):
            return _dict_method(target, name, given, scopes, where)
        case "append" | "add", [value]:
            extend(target, [Item(value)], scopes)
        case "extend" | "update", [values]:
            extend(target, items_of(values, where), scopes)
        case "insert", [index, value]:
            cases = [
                (position(target, one.value, scopes), one.scopes) for one in alternatives(index)
            ]
            for at, own in sorted(cases, key=lambda case: -(case[0] or 0)):
                splice(target, None if at is None else (at, at), [Item(value)], scopes + own, where)
        case "remove" | "discard", [value]:
            remove(target, value, scopes, where)
        case "pop", [] | [_]:
            at = position(target, given[0] if given else Constant(-1), scopes)
            popped = target.items[at : at + 1] if at is not None else []
            splice(target, None if at is None else (at, at + 1), [], scopes, where)
            return popped[0].value if popped else None
        case "index", [value]:
            return find(target, value, where)
        case "reverse", [] if guard(beyond(scopes, target.born)) == TRUE:
            target.items.reverse()
        case "sort" | "reverse", _:
            unknown = [unknown_items(f"the list after {name}()", where)]
            splice(target, (0, len(target.items)), unknown, scopes, where)
        case _:
            return None
    return NONE


def _dict_method(
    table: Table, name: str, given: list[Value], scopes: Scopes, where: Location
) -> Value | None:
    match name, given:
        case "items", []:
            return Sequence([*table.items], scopes)
        case "keys" | "values", []:
            return Sequence(column(table, name == "values"), scopes)
        case "get", [key, *default]:
            return look_up(table, key, default[0] if default else NONE, where)
        case "update", [Table() as other]:
            for item in other.items:
                if entry := as_pair(item.value):
                    store(table, *entry, scopes + item.scopes)
            return NONE
        case "pop", [key, *_]:
            value = look_up(table, key, None, where)
            at = find(Sequence(column(table, 0)), key, where)
            index = position(table, at or NONE, scopes)
            if index is not None:
                splice(table, (index, index + 1), [], scopes, where)
            return value
    return None
