"""Python's lists, tuples, sets and dicts: displays, subscripts and methods."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

from pipecheck.model.condition import FALSE, TRUE, all_of, any_of, negate
from pipecheck.readers.builders import calls, conditions, effects, ir, lists, recognition
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.calls import CallSite
from pipecheck.readers.builders.evaluate import Evaluator
from pipecheck.readers.builders.paths import Site, guard_of
from pipecheck.readers.builders.state import Unmodelled
from pipecheck.readers.builders.values import Item, Value


def note_holder(value: Value, name: str) -> None:
    """Record the name of the variable or attribute that a value is assigned to."""
    recognition.mark(value, name)
    if isinstance(value, v.ListValue):
        value.name = value.name or name


def concrete(value: Value, depth: int = 4) -> Any:
    """As Python itself has it, for comparing and computing."""
    if isinstance(value, v.Scalar) and not value.is_enumerator:
        return value.value
    if isinstance(value, v.ListValue) and depth and all(v.is_certain(s) for s, _ in value.items):
        return tuple(concrete(one, depth - 1) for _, one in value.items)
    if (text := v.content_of(value)) is None:
        raise Unmodelled
    return text


def display(ev: Evaluator, node: ir.Aggregate) -> v.ListValue:
    made = lists.new(ev, (), cast(lists.Kind, node.type))
    keys: set[str | None] = set()
    for spreads, written in node.items:
        value = _located(ev, ev.value(written), written)
        if spreads and made.kind == "dict":
            update(ev, made, lists.items_of(ev, value))
            keys.add(None)
        elif spreads:
            made.items += lists.elements(ev, value)
        elif isinstance(value, v.Pair):
            # Searching for each key would make a long table slow.
            key = conditions.literal_of(value.key) or value.key.text
            if key in keys or None in keys:
                update(ev, made, [Item((), value)])
            else:
                made.items.append(Item((), value))
            keys.add(key)
        else:
            made.items.append(Item((), value))
    ev.state.spend(len(made.items))
    return made


def _located(ev: Evaluator, value: Value, node: ir.Node | None) -> Value:
    """A factory in a list is located where the list names it."""
    if isinstance(value, v.Reference) and node:
        return replace(value, written=ev.site(node.span))
    return value


# Subscripts


def element(ev: Evaluator, whole: Value, index: Value, site: Site) -> Value:
    if isinstance(whole, v.ListValue) and whole.kind == "dict":
        return _get(ev, whole, index, None)
    if not isinstance(whole, v.ListValue | v.String):
        return effects.unknown_operation(ev, "[]", [whole, index], site)

    def pick() -> Value:
        if isinstance(whole, v.String):
            at = lists.integer(ev, index)
            return lists.substring(ev, whole, at, at + 1 or None)
        items = lists.items_of(ev, whole)
        return _part_of(whole, items[lists.element(ev, items, index)].value)

    return ev.state.cases(pick, site)


def _part_of(whole: v.ListValue, part: Value) -> Value:
    """A list inside a named one is a use of that."""
    if isinstance(part, v.ListValue) and whole.mention:
        part.mention = whole.mention
    return part


def _numbers(ev: Evaluator, bounds: list[Value]) -> list[int | None]:
    return [None if one is v.NOTHING else lists.integer(ev, one) for one in bounds]


def _stretch(ev: Evaluator, items: list[Item], start: int | None, end: int | None) -> slice:
    first = lists.gap(ev, items, start or 0)
    return slice(first, max(first, len(items) if end is None else lists.gap(ev, items, end)))


def sliced(ev: Evaluator, whole: Value, bounds: list[Value]) -> Value:
    whole, (start, end, step) = ev.state.one(whole), _numbers(ev, bounds)
    if isinstance(whole, v.String) and step is None:
        return lists.substring(ev, whole, start, end)
    if not isinstance(whole, v.ListValue) or step == 0:
        raise Unmodelled
    items = lists.items_of(ev, whole)
    if step is None:
        return lists.new(ev, items[_stretch(ev, items, start, end)], whole.kind)
    if (start, end, step) == (None, None, -1):
        return lists.new(ev, reverse(items), whole.kind)
    present = [one for one in items if lists.is_there(ev, one)]
    return lists.new(ev, present[start:end:step], whole.kind)


def reverse(items: list[Item]) -> list[Item]:
    """What may have changed the items before it has to stay behind them."""
    disturbing = [one for one in items if type(one.value) is v.Spread and one.value.disturbs]
    return items[::-1] + disturbing[-1:]


def set_part(ev: Evaluator, target: ir.Operation, value: Value | None) -> Value:
    """Assign to an element or a slice. No value deletes it."""
    whole, *index = map(ev.value, target.operands)

    def change(is_dict: bool, items: list[Item]) -> None:
        if target.operator == "slice":
            start, end, step = _numbers(ev, index)
            if step is not None:
                raise Unmodelled
            items[_stretch(ev, items, start, end)] = lists.elements(ev, value) if value else []
        elif (at := (lists.find if is_dict else lists.element)(ev, items, index[0])) is not None:
            items[at : at + 1] = [Item(items[at].scopes, value)] if value else []

    def store(one: Value) -> Value:
        if not isinstance(one, v.ListValue):
            raise Unmodelled
        if one.kind == "dict" and value:
            update(ev, one, [Item((), v.Pair(index[0], value))])
        else:
            lists.edit(ev, one, partial(change, one.kind == "dict"))
        return value or v.NOTHING

    try:
        return ev.each(whole, store)
    except Unmodelled:
        effects.havoc(ev, whole, ev.site().text, ev.site())
        raise


# Lists


def list_method(ev: Evaluator, held: v.ListValue, name: str, call: CallSite) -> Value | None:
    for one in call.arguments:
        recognition.mark(one, held.name)
    match name, call.arguments:
        case "append" | "add", [one]:
            lists.append(ev, held, _located(ev, one, call.node_of(0)))
        case "extend" | "update", [more]:
            added = lists.elements(ev, more)
            lists.settle(ev, held)
            lists.extend(ev, held, added)
        case "index" | "count", [wanted]:
            try:
                return ev.state.cases(partial(_search, ev, held, name, wanted), call.site)
            except Unmodelled:
                return v.Symbol(v.clipped(call.label), "havoc")
        case _:
            return lists.edit(ev, held, partial(_change, ev, name, call))
    return v.NOTHING


def _search(ev: Evaluator, held: v.ListValue, name: str, wanted: Value) -> Value:
    items = lists.items_of(ev, held)
    if name == "count":
        return v.number(sum(lists.find(ev, [one], wanted) == 0 for one in items))
    if (at := lists.find(ev, items, wanted)) is None:
        return ev.state.throw("ValueError", ev.site())
    return v.number(sum(lists.is_there(ev, one) for one in items[:at]))


def _change(ev: Evaluator, name: str, call: CallSite, items: list[Item]) -> Value | None:
    match name, call.arguments:
        case "insert", [index, one]:
            items.insert(lists.gap(ev, items, lists.integer(ev, index)), Item((), one))
        case "appendleft", [one]:
            items.insert(0, Item((), one))
        case "remove" | "discard", [one]:
            if (at := lists.find(ev, items, one)) is not None:
                del items[at]
            elif name == "remove":
                ev.state.throw("ValueError", call.site)
        case "pop" | "popleft", given:
            index = given[0] if given else v.number(-1 if name == "pop" else 0)
            return items.pop(lists.element(ev, items, index)).value
        case "clear", []:
            items.clear()
        case "reverse", []:
            items[:] = reverse(items)
        case "sort", []:
            items[:] = in_order(ev, items, call)
        case _:
            raise Unmodelled
    return None


def in_order(ev: Evaluator, items: list[Item], call: CallSite) -> list[Item]:
    function = call.keywords.get("key")

    def key(item: Item) -> Any:
        value = calls.apply(ev, function, call.handing(item.value)) if function else item.value
        return concrete(value)

    try:
        return sorted(items, key=key, reverse=bool(concrete(call.keywords.get("reverse", v.NO))))
    except TypeError:
        raise Unmodelled from None


# Dicts


def _get(ev: Evaluator, table: v.ListValue, key: Value, default: Value | None) -> Value:
    """A missing key is a failure, so without a default the last entry needs no test."""
    state, site, found = ev.state, ev.site(), []
    for scopes, entry in lists.items_of(ev, table):
        if type(entry) is not v.Pair:
            raise Unmodelled
        test = state.decide(all_of((guard_of(scopes), conditions.equal(key, entry.key, "is"))))
        if test != FALSE:
            found.append((test, _part_of(table, entry.value)))
    if default is None and state.handlers:
        missing = negate(any_of(test for test, _ in found))
        state.branch(missing, site, partial(state.throw, "KeyError", site), lambda: key, True)
    if not (default or found):
        raise Unmodelled
    result = default or found.pop()[1]
    for test, one in reversed(found):
        result = one if test == TRUE else v.choose(state.fork(test, site, True).yes, one, result)
    return state.narrow(result)


def update(ev: Evaluator, table: v.ListValue, entries: list[Item]) -> Value:
    def put(pair: v.Pair, items: list[Item]) -> None:
        if (at := lists.find(ev, items, pair.key)) is None:
            items.append(Item((), pair))
        else:
            items[at] = Item(items[at].scopes, pair)

    for scopes, one in entries:
        try:
            if not isinstance(one, v.Pair) or isinstance(one.key, v.Symbol):
                raise Unmodelled
            ev.state.region(scopes, partial(lists.edit, ev, table, partial(put, one)))
        except Unmodelled:
            known = [Item(scopes, one)] if isinstance(one, v.Pair) else []
            unknown = v.Spread(v.Symbol(lists.key_of(one).text), ev.site(), disturbs=True)
            lists.extend(ev, table, [*known, Item(scopes, unknown)])
    return table


def entries_of(ev: Evaluator, call: CallSite) -> list[Item]:
    """What `dict` and `update` make of their arguments."""

    def entry(value: Value) -> Value:
        match value:
            case v.ListValue(items=[Item((), key), Item((), one)]):
                return v.Pair(key, one)
        return value

    given = [
        Item(s, entry(one)) for whole in call.arguments for s, one in lists.items_of(ev, whole)
    ]
    for key, one in call.keywords.items():
        given.append(Item((), one if key == "**" else v.Pair(v.string(key), one)))
    return given


def view(ev: Evaluator, table: v.ListValue, name: str) -> Value:
    """Its `keys`, `values` or `items`."""

    def part(one: Value) -> Value:
        if not isinstance(one, v.Pair):
            return one
        if name == "items":
            return lists.of(ev, [one.key, one.value], "tuple")
        return one.key if name == "keys" else one.value

    return lists.new(ev, [Item(scopes, part(one)) for scopes, one in lists.items_of(ev, table)])


def dict_method(ev: Evaluator, table: v.ListValue, name: str, call: CallSite) -> Value | None:
    def drop(key: Value, items: list[Item]) -> None:
        if (at := lists.find(ev, items, key)) is not None:
            del items[at]

    match name, call.arguments:
        case "update", _:
            update(ev, table, entries_of(ev, call))
            return v.NOTHING
        case "clear", []:
            return lists.edit(ev, table, list.clear)
        case "get", [key, *default]:
            try:
                return _get(ev, table, key, default[0] if default else v.NOTHING)
            except Unmodelled:
                return effects.unknown_operation(ev, "[]", [table, key], call.site)
        case "pop", [key, *default]:
            found = _get(ev, table, key, default[0] if default else None)
            lists.edit(ev, table, partial(drop, key))
            return found
        case "setdefault", [key, default]:
            found = _get(ev, table, key, default)
            update(ev, table, [Item((), v.Pair(key, found))])
            return found
    return None
