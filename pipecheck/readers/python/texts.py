"""The methods of Python's strings. Characters keep their places in the source."""

import re
from contextlib import suppress
from functools import partial
from itertools import count

from pipecheck.model.condition import constant
from pipecheck.readers.builders import commands, effects, lists
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.calls import CallSite
from pipecheck.readers.builders.evaluate import Evaluator
from pipecheck.readers.builders.state import Unmodelled
from pipecheck.readers.builders.values import Item, Value

_BRACES = re.compile(r"\{\{|\}\}|\{(\w*)([^{}]*)\}")
_PERCENT = re.compile(r"%%|%(?:\((\w+)\))?([^a-zA-Z%]*)[a-zA-Z]")
_NEW_TEXT = ("lower", "upper", "title", "capitalize")


def shown(value: Value) -> Value:
    """As `str` makes it."""
    if isinstance(value, v.Choice):
        return v.mapped(value, shown)
    if isinstance(value, v.Scalar) and not value.is_enumerator:
        return v.string(str(value.value))
    return v.Symbol(value.text) if isinstance(value, v.Mutable) else value


def formatted(template: v.String, call: CallSite) -> v.String:
    given = {str(at): one for at, one in enumerate(call.arguments)} | call.keywords
    return _filled(template, _BRACES, given)


def interpolated(ev: Evaluator, template: v.String, arguments: Value) -> v.String:
    is_several = getattr(arguments, "kind", "") in ("tuple", "dict")
    items = lists.items_of(ev, arguments) if is_several else [Item((), arguments)]
    given = {}
    for at, (scopes, one) in enumerate(items):
        if not v.is_certain(scopes) or type(one) is v.Spread:
            raise Unmodelled
        if isinstance(one, v.Pair):
            given[v.content_of(one.key) or ""] = one.value
        else:
            given[str(at)] = one
    return _filled(template, _PERCENT, given)


def _filled(template: v.String, field: re.Pattern[str], given: dict[str, Value]) -> v.String:
    parts: list[Item] = []
    turns = map(str, count())
    for scopes, part in template.parts:
        if not isinstance(part, v.Chars):
            parts.append(Item(scopes, part))
            continue
        at = 0
        for found in field.finditer(part.text):
            is_escape = found[2] is None
            parts.append(Item(scopes, part.part(at, found.start() + is_escape)))
            if not is_escape:
                name = (found[1] or next(turns)) + found[2]
                parts += lists.within(scopes, v.parts_of(shown(given.get(name, v.Symbol(name)))))
            at = found.end()
        parts.append(Item(scopes, part.part(at, len(part.text))))
    return v.String(tuple(one for one in parts if one.value.text))


def method(ev: Evaluator, text: v.String, name: str, call: CallSite) -> Value:
    if name == "join" and call.arguments:
        return lists.joined(ev, text, call.arguments[0])
    if name == "format":
        return formatted(text, call)
    with suppress(Unmodelled):
        if not call.keywords:
            return ev.state.cases(partial(_known, ev, text, name, call.arguments), call.site)
    at_spaces = name == "split" and [*map(v.content_of, call.values)] in ([], [" "])
    if at_spaces and any(commands.SEVERAL_FLAGS.search(one.text) for _, one in text.parts):
        return text  # A command is read alike as one string and as words.
    return effects.unknown_operation(ev, name, [text, *call.values], call.site)


def _known(ev: Evaluator, text: v.String, name: str, given: list[Value]) -> Value:
    words = [lists.characters(ev, one) for one in given if not isinstance(one, v.Scalar)]
    most = lists.integer(ev, given[-1]) if len(words) < len(given) else -1
    chars = words[0] if words else None
    if name in ("strip", "rstrip", "lstrip"):
        if name != "lstrip":
            text = lists.trimmed(ev, text, lambda last, _: len(last) - len(last.rstrip(chars)))
        return _without_start(ev, text, chars) if name != "rstrip" else text
    whole = lists.characters(ev, text)
    if name in ("startswith", "endswith") and len(words) == len(given) == 1:
        return v.boolean(constant(getattr(whole, name)(chars)))
    if name in _NEW_TEXT:
        changed = getattr(whole, name)()
        return text if changed == whole else v.string(changed)
    if name in ("removeprefix", "removesuffix") and chars is not None:
        cut = len(whole) - len(getattr(whole, name)(chars))
        return lists.substring(
            ev, text, *((cut, None) if name == "removeprefix" else (0, len(whole) - cut))
        )
    if name == "split" and chars:
        return lists.of(ev, lists.split(ev, text, chars, most))
    if name in ("split", "splitlines") and not given:
        spans = (one.span() for one in re.finditer(r"\S+" if name == "split" else r".+", whole))
        return lists.of(ev, [lists.substring(ev, text, *span) for span in spans])
    if name == "replace" and len(words) == 2 and chars:
        return lists.joined(ev, given[1], lists.of(ev, lists.split(ev, text, chars, most)))
    raise Unmodelled


def _without_start(ev: Evaluator, text: v.String, chars: str | None) -> v.String:
    parts = list(text.parts)
    for at, (scopes, part) in enumerate(text.parts):
        if not lists.is_there(ev, parts[at]):
            continue
        if not isinstance(part, v.Chars):
            raise Unmodelled
        kept = len(part.text.lstrip(chars))
        parts[at] = Item(scopes, part.part(len(part.text) - kept, len(part.text)))
        if kept:
            break
    return v.String(tuple(one for one in parts if one.value.text))
