"""The functions of Python and its standard library that pipelines go through."""

import re
from dataclasses import replace

from pipecheck.model.condition import FALSE, TRUE
from pipecheck.model.location import Location
from pipecheck.readers.python import lists
from pipecheck.readers.python.conditions import truth
from pipecheck.readers.python.recognition import factory_of
from pipecheck.readers.python.state import Walk
from pipecheck.readers.python.values import (
    NONE,
    Arguments,
    Constant,
    Item,
    Sequence,
    Symbol,
    Table,
    Text,
    Value,
    alternatives,
    copied,
    is_sure,
    pair,
)

_SAME = frozenset({"str", "textwrap.dedent", "inspect.cleandoc", "iter"})
_TYPES = {Text: ("str",), Sequence: ("list", "tuple"), Table: ("dict",)}
_EMPTINESS_TEST = re.compile(
    r"bool|len|operator\.is_not|lambda (\w+): \1(?: is not None| != None)?"
)


def builtin_call(callee: Symbol, arguments: Arguments, walk: Walk, where: Location) -> Value | None:
    """None for any other function."""
    born, name = walk.scopes, callee.path or callee.text
    match name, arguments.positional:
        case _, [value] if name in _SAME:
            return value
        case "typing.cast", [_, value]:
            return value
        case "bool", [value]:
            test = truth(value)
            is_decided = test in (TRUE, FALSE)
            return (
                Constant(test == TRUE) if is_decided else Symbol(str(test), where, condition=test)
            )
        case "copy.copy" | "copy.deepcopy", [value]:
            return copied(value, born)
        case "list" | "tuple" | "set" | "frozenset", [] | [_]:
            items = [one for value in arguments.positional for one in lists.items_of(value, where)]
            return Sequence(items, born, is_set="set" in name)
        case "dict" | "collections.OrderedDict", [] | [Sequence()]:
            entries = [one for value in arguments.positional for one in getattr(value, "items", ())]
            entries += [Item(pair(Constant(key), one)) for key, one in arguments.keywords.items()]
            return Table(entries, born)
        case "isinstance", [Text() | Sequence() as value, Symbol() as kind]:
            own = _TYPES.get(type(value), ())
            return (
                Constant(kind.text in own)
                if any(kind.text in one for one in _TYPES.values())
                else None
            )
        case "isinstance", [Symbol() as value, Symbol(text="str")] if value.text.startswith(
            "lambda "
        ):
            return Constant(False)
        case "callable", [Text() | Sequence()]:
            return Constant(False)
        case "len", [Sequence() as sequence] if all(map(is_sure, sequence.items)):
            return Constant(len(sequence.items))
        case "reversed", [Sequence() as sequence]:
            return Sequence(lists.items_of(sequence, where)[::-1], born)
        case "enumerate", [Sequence() as sequence, *_]:
            index = Symbol("index", where)
            return Sequence(
                [_numbered(index, one) for one in lists.items_of(sequence, where)], born
            )
        case "itertools.chain", parts:
            return Sequence([one for part in parts for one in lists.items_of(part, where)], born)
        case ("itertools.chain.from_iterable", [Sequence() as parts]) | (
            "sum",
            [Sequence() as parts, Sequence()],
        ):
            return Sequence(_flattened(parts, where), born)
        case "filter", [test, Sequence() as sequence] if _drops_empty(test):
            return Sequence(_present(sequence, where), born)
        case "functools.partial", [Symbol() as function, *rest]:
            bound = Arguments(rest, arguments.keywords, arguments.complete)
            is_understood = factory_of(function) or function.path == "operator.is_not"
            return replace(function, call=bound, location=where) if is_understood else None
    return None


def _numbered(index: Symbol, item: Item) -> Item:
    is_many = isinstance(item.value, Symbol) and item.value.is_many
    return item if is_many else Item(pair(index, item.value), item.scopes)


def _flattened(parts: Sequence, where: Location) -> list[Item]:
    return [
        Item(one.value, part.scopes + one.scopes)
        for part in parts.items
        for one in lists.items_of(part.value, where)
    ]


def _drops_empty(test: Value) -> bool:
    written = test.path or test.text if isinstance(test, Symbol) else ""
    return test == NONE or _EMPTINESS_TEST.fullmatch(written) is not None


def _present(sequence: Sequence, where: Location) -> list[Item]:
    return [
        case
        for item in lists.items_of(sequence, where)
        for case in alternatives(item.value, item.scopes)
        if not isinstance(case.value, Constant | Text) or truth(case.value) != FALSE
    ]
