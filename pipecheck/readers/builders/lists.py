"""Lists, dicts and strings whose parts may be there only under a condition.

Operations by position are written for one configuration, and run under `State.cases`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from pipecheck.model.condition import FALSE, TRUE, Condition, all_of, any_of
from pipecheck.readers.builders import conditions, effects, ir
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.paths import (
    CallScope,
    Fork,
    Path,
    Repetition,
    Side,
    Site,
    beyond,
    guard_of,
    inside,
)
from pipecheck.readers.builders.state import Unmodelled
from pipecheck.readers.builders.values import Item, Value

if TYPE_CHECKING:
    from pipecheck.readers.builders.evaluate import Evaluator

_LONGEST = 20_000
Kind = Literal["list", "tuple", "set", "dict", "braces"]


def new(ev: "Evaluator", items: Iterable[Item], kind: Kind = "list") -> v.ListValue:
    made = v.ListValue(ev.state.path, ev.state.evaluation, list(items), kind)
    ev.state.spend(len(made.items))
    if len(made.items) > _LONGEST:
        raise v.TooIntricate
    return made


def of(ev: "Evaluator", values: Iterable[Value], kind: Kind = "list") -> v.ListValue:
    return new(ev, (Item((), one) for one in values), kind)


def within(scopes: Path, items: Iterable[Item]) -> list[Item]:
    return [Item(inside(scopes, own), one) for own, one in items] if scopes else list(items)


def settle(ev: "Evaluator", held: v.Collection) -> None:
    """What a call made and handed out is, from here on, a use of that function."""
    if (
        held.base
        and held.owner is ev.state.evaluation
        and (left := beyond(held.base, ev.state.path))
    ):
        calls = tuple(scope for scope in left if type(scope) is CallScope)
        held.base = held.base[: -len(left)]
        held.items = within(calls, held.items)


def items_of(ev: "Evaluator", value: Value) -> list[Item]:
    """Of a list, or of whichever list a choice is. Anything else is an unknown stretch."""
    if isinstance(value, v.ListValue):
        settle(ev, value)
        if ev.state.loop:
            ev.state.loop.inspected.add(id(value))
        return within(value.mention, value.items)
    if isinstance(value, v.Choice):
        return v.merged(value.fork.yes, items_of(ev, value.then), items_of(ev, value.otherwise))
    if isinstance(value, v.Pointer):
        return items_of(ev, ev.current(value.cell.value))
    if isinstance(value, v.Symbol) and value.holds:
        return [
            one
            for scopes, held in value.holds
            for one in within(scopes, items_of(ev, held) if _is_list(held) else [Item((), held)])
        ]
    if isinstance(value, v.Scalar) and value.is_null:
        return []
    return [Item((), v.Spread(value, value.site if isinstance(value, v.Applied) else ev.site()))]


def _is_list(value: Value) -> bool:
    return v.ListValue in v.kinds_of(value)


def elements(ev: "Evaluator", value: Value) -> list[Item]:
    """What a loop over it goes through."""
    items = items_of(ev, value)
    kinds = {one.kind for one in v.alternatives(value) if isinstance(one, v.ListValue)}
    if "set" in kinds and len(items) > 1:
        return [*items, Item((), v.Spread(v.Symbol("a set, which has no order"), ev.site(), True))]
    if "dict" in kinds:
        return [Item(scopes, one.key if type(one) is v.Pair else one) for scopes, one in items]
    return items


def adopt(ev: "Evaluator", unknown: Value) -> v.ListValue:
    """An unknown value that turns out to be a list, as it is appended to."""
    made = new(ev, items_of(ev, unknown))
    for held in effects.reach(ev, unknown.reaches) if isinstance(unknown, v.Symbol) else ():
        if type(held) is v.ListValue:
            effects.havoc(ev, held, f"a change through {unknown.text}", ev.site())
    made.base, made.name = (), unknown.text
    ev.state.evaluation.objects[unknown.text] = made
    return made


def extend(ev: "Evaluator", held: v.Collection, items: Iterable[Item]) -> None:
    state = ev.state
    added = within(beyond(state.path, held.base), items)
    if state.loop and id(held) in state.loop.inspected and state.loop not in held.base:
        state.loop.is_steady = False
    state.spend(len(added))
    state.touch(held)
    held.items += added


def append(ev: "Evaluator", held: v.ListValue, value: Value) -> None:
    settle(ev, held)
    extend(ev, held, [Item((), value)])


def rewrite(ev: "Evaluator", held: v.Collection, items: list[Item]) -> None:
    """Replace all that it holds, in the configurations of this path."""
    scopes = beyond(ev.state.path, held.base)
    if any(type(scope) is Repetition for scope in scopes):
        raise Unmodelled
    for scope in reversed(scopes):
        if type(scope) is Side:
            items = v.merged(scope, items, held.items)
    ev.state.spend(len(items))
    ev.state.touch(held)
    held.items = items


def edit(ev: "Evaluator", held: v.ListValue, change: Callable[[list[Item]], Value | None]) -> Value:
    """Let `change` alter a copy of the items, asking about guards as it needs to."""

    def act() -> Value:
        settle(ev, held)
        items = list(held.items)
        result = change(items)
        rewrite(ev, held, items)
        return result or ev.language.null

    return ev.state.cases(act, ev.site())


def is_there(ev: "Evaluator", item: Item) -> bool:
    """Of one element. No position is known past a stretch of unknown length."""
    if not ev.state.sure(guard_of(item.scopes)):
        return False
    if type(item.value) is v.Spread or any(type(one) is Repetition for one in item.scopes):
        raise Unmodelled
    return True


def integer(ev: "Evaluator", value: Value) -> int:
    found = v.integer_of(ev.state.one(ev.language.resolve(value)))
    if found is None:
        raise Unmodelled
    return found


def _require_undisturbed(items: Sequence[Item]) -> None:
    if any(type(one) is v.Spread and one.disturbs for _, one in items):
        raise Unmodelled


def slot(ev: "Evaluator", items: Sequence[Item], index: int) -> int | None:
    """Where the element of that index is among the items; None if there is none."""
    _require_undisturbed(items)
    skip = index if index >= 0 else -index - 1
    for at in range(len(items)) if index >= 0 else reversed(range(len(items))):
        if is_there(ev, items[at]):
            if not skip:
                return at
            skip -= 1
    return None


def gap(ev: "Evaluator", items: Sequence[Item], index: int) -> int:
    """Where the boundary before that index is, as a slice or an insertion counts it."""
    if index > 0:
        before = slot(ev, items, index - 1)
        return len(items) if before is None else before + 1
    return index and (slot(ev, items, index) or 0)


def element(ev: "Evaluator", items: Sequence[Item], index: Value) -> int:
    at = slot(ev, items, integer(ev, index))
    if at is None:
        if not ev.state.handlers:
            raise Unmodelled
        ev.state.throw("IndexError", ev.site())
    return at or 0


def key_of(value: Value) -> Value:
    return value.key if type(value) is v.Pair else value


def find(ev: "Evaluator", items: Sequence[Item], wanted: Value) -> int | None:
    """The first element, or key, that is equal."""
    _require_undisturbed(items)
    ev.state.spend(len(items) // 4)
    word = v.content_of(wanted)
    for at, item in enumerate(items):
        if word is not None and v.content_of(key_of(item.value)) not in (None, word):
            continue
        same: Condition = TRUE
        if type(item.value) is not v.Spread:
            same = conditions.equal(wanted, key_of(item.value), ev.language.equality)
        if ev.state.decide(same) != FALSE and is_there(ev, item) and ev.state.sure(same):
            return at
    return None


def contains(ev: "Evaluator", whole: Value, wanted: Value) -> Condition:
    cases = []
    for scopes, one in items_of(ev, whole):
        if type(one) is v.Spread:
            same: Condition = conditions.flag(
                v.symbol(f"{wanted.text} in {one.text}", wanted, one.value)
            )
        else:
            same = conditions.equal(wanted, key_of(one), ev.language.equality)
        loop = next((scope for scope in scopes if type(scope) is Repetition), None)
        if loop and same != FALSE:
            # One element stands for those of all trips, so each question has an answer of its own.
            line, scopes = loop.site.location.line, scopes[: scopes.index(loop)]
            same = conditions.flag(v.Symbol(f"{wanted.text} in list@{line}", "havoc"))
        cases.append(all_of((guard_of(scopes), same)))
    return any_of(cases)


def length(ev: "Evaluator", value: Value) -> Value:
    def count() -> Value:
        one = ev.state.one(value)
        if isinstance(one, v.String):
            return v.number(len(characters(ev, one)))
        return v.number(sum(is_there(ev, item) for item in items_of(ev, one)))

    return ev.state.cases(count, ev.site())


def plain(ev: "Evaluator", value: Value) -> list[Value]:
    """Its elements in this configuration."""
    return [item.value for item in elements(ev, ev.state.one(value)) if is_there(ev, item)]


def unpack(ev: "Evaluator", target: ir.Aggregate, value: Value) -> Value:
    """Assign to several names, of which a starred one takes the rest."""
    if isinstance(value, v.Record) and not value.is_open and len(value.fields) == len(target.items):
        value = of(ev, [cell.value for cell in value.fields.values()])
    if isinstance(value, v.Symbol) and not value.holds:
        for _, name in target.items:
            written = ir.root_name(name) or getattr(name, "name", "") or "_"
            ev.assign(
                name, v.symbol(ev.fresh(written) if value.mark == "havoc" else written, value)
            )
        return value

    def act() -> Value:
        given = plain(ev, value)
        star = next((at for at, (key, _) in enumerate(target.items) if key), None)
        if star is not None and len(given) >= len(target.items) - 1:
            end = len(given) - (len(target.items) - star - 1)
            given[star:end] = [of(ev, given[star:end])]
        if len(given) != len(target.items):
            raise Unmodelled
        for (_, name), one in zip(target.items, given, strict=True):
            ev.assign(name, one)
        return value

    return ev.state.cases(act, ev.site())


# Strings


def concatenated(ev: "Evaluator", values: Iterable[Value]) -> v.String:
    parts = tuple(part for one in values for part in v.parts_of(ev.language.resolve(one)))
    ev.state.spend(len(parts))
    return v.String(parts)


def joined(ev: "Evaluator", separator: Value, whole: Value) -> v.String:
    parts: list[Item] = []
    earlier: Condition = FALSE
    for scopes, one in elements(ev, whole):
        if earlier != FALSE or any(type(scope) is Repetition for scope in scopes):
            needed = scopes
            if earlier != TRUE:
                fork = Fork(earlier, ev.site(), implied=True)
                fork.is_separator = True
                needed = (*scopes, fork.yes)
            parts += within(needed, v.parts_of(separator))
        parts += within(scopes, v.parts_of(ev.language.resolve(one)))
        earlier = any_of((earlier, guard_of(scopes)))
    ev.state.spend(len(parts))
    return v.String(tuple(parts))


def _present(ev: "Evaluator", text: Value) -> list[Item]:
    parts = [part for part in v.parts_of(ev.language.resolve(text)) if is_there(ev, part)]
    if not all(type(part.value) is v.Chars for part in parts):
        raise Unmodelled
    return parts


def characters(ev: "Evaluator", text: Value) -> str:
    """All of them, in this configuration."""
    if v.String not in v.kinds_of(ev.language.resolve(text)):
        raise Unmodelled
    return "".join(part.value.text for part in _present(ev, text))


def substring(ev: "Evaluator", text: Value, start: int | None, end: int | None) -> v.String:
    """A slice, whose characters keep their places in the source."""
    if not start and end is not None and end < 0:
        count = -end
        return trimmed(ev, text, lambda last, cut: min(len(last), count - cut))
    parts, at = [], 0
    start, end, _ = slice(start, end).indices(len(characters(ev, text)))
    for scopes, part in _present(ev, text):
        assert isinstance(part, v.Chars)
        if max(start, at) < min(end, at + len(part.text)):
            parts.append(Item(scopes, part.part(max(start - at, 0), end - at)))
        at += len(part.text)
    return v.String(tuple(parts))


def trimmed(ev: "Evaluator", text: Value, count: Callable[[str, int], int]) -> v.String:
    """Cut from its end, asking only about the parts there. `count` is told what was cut so far."""
    parts, cut = list(v.parts_of(text)), 0
    for at in reversed(range(len(parts))):
        scopes, part = parts[at]
        if not is_there(ev, parts[at]):
            continue
        if type(part) is not v.Chars:
            raise Unmodelled
        more = count(part.text, cut)
        cut += more
        if more < len(part.text):
            parts[at] = Item(scopes, part.part(0, len(part.text) - more))
            break
        del parts[at]
    return v.String(tuple(parts))


def split(ev: "Evaluator", text: Value, separator: str, most: int = -1) -> list[v.String]:
    if not separator:
        raise Unmodelled
    pieces, at = [], 0
    for piece in characters(ev, text).split(separator, most):
        pieces.append(substring(ev, text, at, at + len(piece)))
        at += len(piece) + len(separator)
    return pieces


def site_of(part: v.Chars, index: int, fallback: Site) -> Site:
    """Where one character is written; the whole string if that is unclear."""
    if part.literal is None:
        return fallback
    at = part.literal.offset(part.start + index)
    return Site(part.literal.source, part.literal.node.span if at is None else (at, at + 1))
