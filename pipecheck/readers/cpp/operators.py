"""Operators and the methods of strings, lists and optionals, on what is known of their operands."""

import operator
import re
from collections.abc import Callable

from pipecheck.model.condition import FALSE, TRUE, Condition, Equals, constant, negate
from pipecheck.model.derived import STRING_TESTS
from pipecheck.model.value import meaning
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.values import Value

OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}

_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}
_SAME_VALUE = frozenset({"str", "c_str", "getValue"})
_HELD_VALUE = frozenset({"value", "get", "data", "getValue"})
_NAMED_LIKE_A_CONSTANT = re.compile(r"(?:\w+::)*(?:k?[A-Z]\w*)|(?:\w+::)+\w+")


def literal_of(value: Value) -> str | None:
    """How a constant is spelt in a condition."""
    if isinstance(value, v.Literal):
        return value.text
    content = v.content_of(value)
    return '""' if content == "" else content


def equal(left: Value, right: Value) -> Condition:
    return v.where(left, lambda one: v.where(right, lambda other: _equal(one, other)))


def _equal(left: Value, right: Value) -> Condition:
    if literal_of(left) is not None and literal_of(right) is None:
        left, right = right, left
    if right is v.NULL or right is v.NO:
        return negate(v.truth(left))
    if right is v.YES:
        return v.truth(left)
    if isinstance(left, v.Present):
        return equal(left.value, right)
    if spelt := dict(getattr(left, "spellings", ())).get(right.text.rpartition("::")[2]):
        return Equals(left.text, spelt)
    first, second = literal_of(left), literal_of(right)
    if first is not None and second is not None:
        enumerators = [one for one in (left, right) if _is_enumerator(one)]
        if len(enumerators) == 2:
            return constant(first.rpartition("::")[2] == second.rpartition("::")[2])
        if not enumerators or v.NULL in (left, right):
            return constant(meaning(first) == meaning(second))
    elif second is not None:
        return Equals(left.text, second)
    elif left.text == right.text:
        return TRUE
    elif isinstance(right, v.Global) and _NAMED_LIKE_A_CONSTANT.fullmatch(right.text):
        return Equals(left.text, "::".join(right.text.split("::")[-2:]))
    return Equals(v.clipped(f"{left.text} == {right.text}"))


def _is_enumerator(value: Value) -> bool:
    return isinstance(value, v.Literal) and value.kind == "enumerator"


def integer_of(value: Value) -> int | None:
    if isinstance(value, v.Literal) and re.fullmatch(r"-?(?:0|[1-9]\d{0,17})", value.text):
        return int(value.text)
    return None


def number(value: int) -> Value:
    return v.Literal(str(value), "number")


def arithmetic(sign: str, left: Value, right: Value) -> Value:
    first, second = integer_of(left), integer_of(right)
    if first is not None and second is not None and sign in _ARITHMETIC:
        return number(_ARITHMETIC[sign](first, second))
    if sign == "+" and (_is_string(left) or _is_string(right)):
        return v.join((left, right))
    if sign == "[]":
        if isinstance(left, v.Items) and second is not None and 0 <= second < len(left.items):
            return left.items[second]
        return v.symbol(f"{left.text}[{right.text}]")
    return v.symbol(f"{grouped(left)} {sign} {grouped(right)}")


def _is_string(value: Value) -> bool:
    return any(isinstance(one, v.String | v.Joined) for one in v.alternatives(value))


def grouped(value: Value) -> str:
    """Its text, in parentheses if an operator beside it could take it apart."""
    if " " not in value.text:
        return value.text
    outside = re.sub(r"\(.*\)|\".*\"", "", value.text)
    return f"({value.text})" if " " in outside else value.text


def is_empty(value: Value) -> Condition:
    if isinstance(value, v.Items):
        return constant(not value.items)
    if isinstance(value, v.String):
        return constant(not value.content)
    if any(isinstance(part, v.String) for part in v.parts_of(value)):
        return FALSE
    return Equals(f"{grouped(value)}.empty()")


def query(base: Value, method: str, arguments: tuple[Value, ...]) -> Value | None:
    """The result of a method that changes nothing, if that is known."""
    if isinstance(base, v.Present) or base is v.NULL:
        held = base.value if isinstance(base, v.Present) else None
        if method in ("has_value", "hasValue"):
            return v.NO if held is None else v.YES
        if method == "value_or" and arguments:
            return held or arguments[0]
        return held if method in _HELD_VALUE else None
    if method in _SAME_VALUE and not arguments and not base.text.endswith(")"):
        return base
    if method == "empty":
        return v.boolean(is_empty(base))
    if method in ("has_value", "hasValue") and isinstance(base, v.Literal | v.String | v.Truth):
        return v.YES
    if method == "size" and isinstance(base, v.Items):
        return number(len(base.items))
    if method == "equals" and arguments:
        return v.boolean(equal(base, arguments[0]))
    content = v.content_of(base)
    if content is not None and method == "data":
        return base
    other = v.content_of(arguments[0]) if len(arguments) == 1 else None
    if content is None or not other:
        return None
    if method == "split":
        first, _, second = content.partition(other)
        return v.Record(
            base.text, members=(("first", v.string(first)), ("second", v.string(second)))
        )
    test = STRING_TESTS.get(method)
    return v.boolean(constant(test(content, other))) if test else None


def update(base: Value, method: str, arguments: tuple[Value, ...]) -> Value | None:
    """The receiver after a method that changes it, if that is known."""
    is_list = isinstance(base, v.Items) or base is v.DEFAULT
    if method in ("push_back", "emplace_back") and len(arguments) == 1 and is_list:
        return v.items((*base.items, *arguments)) if isinstance(base, v.Items) else None
    if method == "append" and len(arguments) == 1 and _is_string(base):
        return v.join((base, *arguments))
    if method in ("assign", "setValue", "emplace") and len(arguments) == 1:
        return arguments[0]
    if method == "clear" and isinstance(base, v.Items | v.String | v.Joined):
        return v.items(()) if isinstance(base, v.Items) else v.string("")
    return None
