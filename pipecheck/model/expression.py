"""Values that are computed from flags, such as `level > 2` and `path.empty()`."""

import operator
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache, reduce


@dataclass(frozen=True, slots=True)
class Ref:
    """`$flag`: whatever that flag is in this configuration."""

    flag: str

    def __str__(self) -> str:
        return f"${self.flag}"


@dataclass(frozen=True, slots=True)
class Expression:
    """An operator applied to literals, flags and other expressions.

    The operators with a meaning are `< <= > >= == + - * not and or`, `if` (test, then, else),
    `empty`, `size`, `startswith`, `endswith`, `contains`, and `before` and `after` (the parts of
    a text around a separator). Any other only says which flags the value depends on;
    `havoc` also says that code which was not read may have changed it.
    """

    operator: str
    operands: tuple["Operand", ...]


Operand = str | Ref | Expression

ORDERINGS: dict[str, Callable[[Decimal, Decimal], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_TEXT_TESTS: dict[str, Callable[[str, str], bool]] = {
    "startswith": str.startswith,
    "endswith": str.endswith,
    "contains": operator.contains,
}
_INFIX = {*ORDERINGS, *_ARITHMETIC, "==", "and", "or"}
_METHODS = {*_TEXT_TESTS, "empty", "size", "before", "after"}
_NUMBER = re.compile(r"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,4})?", re.ASCII)


@lru_cache(maxsize=4096)
def meaning(text: str) -> str:
    """One spelling for all that mean the same: `0` and `false`, `1e-10` and `1.000000e-10`."""
    text = text.strip()
    if len(text) >= 2 and text[0] + text[-1] in ('""', "''", "{}"):
        text = text[1:-1].strip()
    if text.lower() in ("true", "false"):
        return text.lower()
    if len(text) > 28 or not _NUMBER.fullmatch(text):  # Decimal rounds past 28 digits
        return text
    number = Decimal(text)
    return {Decimal(0): "false", Decimal(1): "true"}.get(number) or str(number.normalize())


def refs(operand: Operand) -> Iterator[str]:
    """The flags that it reads."""
    if isinstance(operand, Ref):
        yield operand.flag
    elif isinstance(operand, Expression):
        for inner in operand.operands:
            yield from refs(inner)


def flags_behind(flag: str, expression: Expression | None) -> list[str]:
    """The flags that one is computed from, or else itself."""
    return [*refs(expression or "")] or [flag]


def is_understood(operand: Operand) -> bool:
    """True if all of its operators have a meaning, so that its flags decide it."""
    if not isinstance(operand, Expression):
        return True
    known = operand.operator in _INFIX or operand.operator in (*_METHODS, "not", "if")
    return known and all(map(is_understood, operand.operands))


def is_havocked(operand: Operand | None) -> bool:
    """True if code that was not read may have changed it."""
    return isinstance(operand, Expression) and (
        operand.operator == "havoc" or any(map(is_havocked, operand.operands))
    )


def spelt(operand: Operand) -> str:
    """An understood operand as text, fit to be a flag's name."""
    if isinstance(operand, str):
        return operand if _NUMBER.fullmatch(operand) else f'"{operand}"'
    if isinstance(operand, Ref):
        return operand.flag
    sign = operand.operator
    parts = [
        f"({spelt(inner)})"
        if isinstance(inner, Expression) and inner.operator not in _METHODS
        else spelt(inner)
        for inner in operand.operands
    ]
    if sign in _METHODS:
        return f"{parts[0]}.{sign}({', '.join(parts[1:])})"
    if sign == "if":
        return "{} ? {} : {}".format(*parts)
    return f" {sign} ".join(parts) if len(parts) > 1 else f"{sign} {parts[0]}"


def evaluate(operand: Operand, value_of: Callable[[Ref], Operand]) -> Operand:
    """Put values in the place of flags, and work out all that they decide."""
    if isinstance(operand, str):
        return operand
    if isinstance(operand, Ref):
        return value_of(operand)
    sign = operand.operator
    operands = tuple(evaluate(inner, value_of) for inner in operand.operands)
    if sign in ("and", "or"):
        decisive, neutral = ("false", "true") if sign == "and" else ("true", "false")
        meant = [meaning(one) if isinstance(one, str) else None for one in operands]
        if decisive in meant:
            return decisive
        if all(one == neutral for one in meant):
            return neutral
    elif sign in ("not", "if"):
        test = _number(operands[0] or "0") if isinstance(operands[0], str) else None
        if test is not None:
            return str(not test).lower() if sign == "not" else operands[1 if test else 2]
    elif len(literals := [one for one in operands if isinstance(one, str)]) == len(operands):
        result = _applied(sign, literals)
        if result is not None:
            return str(result).lower() if isinstance(result, bool) else str(result)
    return Expression(sign, operands)


def _applied(sign: str, values: list[str]) -> str | bool | int | Decimal | None:
    """Apply an operator to literals; None if it has no meaning for them."""
    numbers = [number for number in map(_number, values) if number is not None]
    match values:
        case [text] if sign in ("empty", "size"):
            return not text if sign == "empty" else len(text)
        case [_] if sign == "-" and numbers:
            return -numbers[0]
        case [first, second] if sign == "==":
            return meaning(first) == meaning(second)
        case [text, part] if sign in _TEXT_TESTS:
            return _TEXT_TESTS[sign](text, part)
        case [text, separator] if sign in ("before", "after") and separator:
            return text.partition(separator)[0 if sign == "before" else 2]
        case [_, _] if sign in ORDERINGS and len(numbers) == 2:
            return ORDERINGS[sign](*numbers)
        case [_, _, *_] if sign in _ARITHMETIC and len(numbers) == len(values):
            return f"{reduce(_ARITHMETIC[sign], numbers):f}"
    return "".join(values) if sign == "+" else None


def _number(text: str) -> Decimal | None:
    if len(text) <= 28 and _NUMBER.fullmatch(text):
        return Decimal(text)
    return {"false": Decimal(0), "true": Decimal(1)}.get(text.lower())
