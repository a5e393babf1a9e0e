"""Values as conditions over flags. A flag is named by its source text, and keeps its expression."""

import re
from collections.abc import Callable
from decimal import Decimal

from pipecheck.model import value as model
from pipecheck.model.condition import (
    FALSE,
    TRUE,
    And,
    Condition,
    Equals,
    Not,
    all_of,
    any_of,
    atoms,
    constant,
    negate,
)
from pipecheck.model.expression import ORDERINGS, Expression, Operand, Ref
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.paths import guard_of
from pipecheck.readers.builders.values import Value
from pipecheck.readers.idioms import CONSTRUCTORS

OPPOSITE = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def operand_of(value: Value) -> Operand:
    if isinstance(value, v.Symbol):
        own = value.expression or Ref(value.text)
        return Expression(value.mark, (own,)) if value.mark else own
    if isinstance(value, v.Choice):
        arms = (operand_of(value.then), operand_of(value.otherwise))
        return Expression("if", (_condition_operand(value.fork.condition), *arms))
    if isinstance(value, v.Truth):
        return _condition_operand(value.condition)
    if isinstance(value, v.String):
        if (content := value.content) is not None:
            return content
        parts = [
            Expression("if", (_condition_operand(guard_of(scopes)), operand_of(part), ""))
            if scopes
            else operand_of(part)
            for scopes, part in value.parts[:100]
        ]
        return parts[0] if len(parts) == 1 else Expression("+", tuple(parts))
    return value.text if isinstance(value, v.Scalar | v.Chars) else Ref(value.text)


def _condition_operand(condition: Condition) -> Operand:
    if isinstance(condition, Equals):
        return Expression("==", (condition.expression or Ref(condition.flag), condition.literal))
    if isinstance(condition, Not):
        return Expression("not", (_condition_operand(condition.operand),))
    sign = "and" if isinstance(condition, And) else "or"
    return Expression(sign, tuple(map(_condition_operand, condition.operands)))


def derived(text: str, operator: str, *operands: Value) -> v.Symbol:
    """The unknown result of an operator, which flags that are pinned later may decide."""
    return v.Symbol(v.clipped(text), "", Expression(operator, tuple(map(operand_of, operands))))


def flag(value: Value, literal: str = "true") -> Equals:
    own = operand_of(value)
    return Equals(value.text, literal, own if isinstance(own, Expression) else None)


def varies(condition: Condition) -> bool:
    """Does it test something that differs from trip to trip?"""
    pending: list[Operand | None] = [atom.expression for atom in atoms(condition)]
    while pending:
        if isinstance(one := pending.pop(), Expression):
            if one.operator == "trip":
                return True
            pending += one.operands
    return False


def either(condition: Condition, then: Condition, otherwise: Condition) -> Condition:
    opposite = negate(condition)
    then = TRUE if then == condition else FALSE if then == opposite else then
    otherwise = FALSE if otherwise == condition else TRUE if otherwise == opposite else otherwise
    if then == otherwise:
        return then
    if then == TRUE:
        return any_of((condition, otherwise))
    if otherwise == TRUE:
        return any_of((opposite, then))
    return any_of((all_of((condition, then)), all_of((opposite, otherwise))))


def where(value: Value, test: Callable[[Value], Condition]) -> Condition:
    """When the test holds of whichever alternative the value is."""
    if type(value) is not v.Choice:
        return test(value)
    return either(value.fork.condition, where(value.then, test), where(value.otherwise, test))


def truth(value: Value) -> Condition:
    """When it converts to `true`. A list or a string does if it is not empty."""
    if isinstance(value, v.Truth):
        return value.condition
    if isinstance(value, v.Scalar):
        is_open = value.is_enumerator and value.value is None
        return Equals(value.text) if is_open else constant(bool(value.value))
    if isinstance(value, v.Applied) and value.callee.name in CONSTRUCTORS:
        return TRUE
    if isinstance(value, v.Symbol):
        return negate(flag(value, "0")) if value.is_number else flag(value)
    if isinstance(value, v.Choice):
        return where(value, truth)
    if isinstance(value, v.ListValue | v.String):
        return negate(is_empty(value, lambda unknown: negate(flag(unknown))))
    if isinstance(value, v.Record) and value.origin and not isinstance(value.origin, v.Applied):
        return truth(value.origin)
    return TRUE


def is_empty(value: Value, unknown: Callable[[Value], Condition]) -> Condition:
    """`unknown` says how the language asks it of a value that is not known."""
    if isinstance(value, v.Choice):
        return where(value, lambda one: is_empty(one, unknown))
    if not isinstance(value, v.ListValue | v.String):
        return unknown(value)
    filled: list[Condition] = []
    counted = None  # Known items in a row mostly share their path.
    for scopes, one in value.items if isinstance(value, v.ListValue) else value.parts:
        if isinstance(one, v.Spread):
            fills = negate(unknown(one.value))
            if one.disturbs:  # It may have taken out what was there.
                filled, counted = [all_of((any_of(filled), negate(guard_of(scopes))))], None
        elif isinstance(value, v.String) and not isinstance(one, v.Chars):
            fills = negate(unknown(one))
        elif scopes == counted:
            continue
        else:
            fills, counted = TRUE, scopes
        filled.append(all_of((guard_of(scopes), fills)))
    return negate(any_of(filled))


def literal_of(value: Value) -> str | None:
    """How a constant is spelt in a condition."""
    if isinstance(value, v.Scalar):
        return value.text
    if isinstance(value, v.Symbol):
        return value.literal
    content = v.content_of(value)
    return '""' if content == "" else content


def equal(left: Value, right: Value, sign: str = "==") -> Condition:
    """`sign` is how the language names a flag that compares two unknown values."""
    return where(left, lambda one: where(right, lambda other: _equal(one, other, sign)))


def _equal(left: Value, right: Value, sign: str) -> Condition:
    if left is right:
        return TRUE
    if isinstance(left, v.Pointer) and isinstance(right, v.Pointer) and not left.is_optional:
        return constant(left.cell.value is right.cell.value)
    if literal_of(left) is not None and (literal_of(right) is None or type(right) is v.Reference):
        left, right = right, left
    if isinstance(left, v.Pointer) and left.is_optional and right.text != "nullptr":
        return equal(left.cell.value, right, sign)
    if isinstance(left, v.Record) and left.origin and not isinstance(left.origin, v.Applied):
        left = left.origin
    is_open = isinstance(left, v.Symbol | v.Truth) or (
        isinstance(left, v.String) and left.content is None
    )
    if isinstance(right, v.Scalar) and isinstance(left, v.Scalar):
        return _same_scalars(left, right)
    if isinstance(right, v.Scalar) and not is_open:
        return FALSE
    if right.text == "nullptr" or right is v.NO:
        return negate(truth(left))
    if right is v.YES:
        return truth(left)
    first, second = literal_of(left), literal_of(right)
    if isinstance(left, v.Truth) and isinstance(right, v.Truth | v.Scalar):
        is_boolean = not isinstance(right, v.Scalar) or right.value in (0, 1)
        return either(left.condition, truth(right), negate(truth(right))) if is_boolean else FALSE
    if all(getattr(one, "is_boolean", False) or type(one) is v.Truth for one in (left, right)):
        return either(truth(left), truth(right), negate(truth(right)))
    names = [one.name for one in (left, right) if type(one) is v.Reference]
    if len(names) == 2 and first != second and all(map(str.islower, names)):
        first = None  # One may be an alias, as `endianness::native` is.
    if first is not None and second is not None and (type(left) is type(right) or not is_open):
        return constant(first == second and type(left) is type(right))
    if second is not None and is_open:
        spellings = dict(left.spellings) if isinstance(left, v.Symbol) else {}
        return flag(left, spellings.get(second.rpartition("::")[2], second))
    if isinstance(left, v.ListValue) and isinstance(right, v.ListValue):
        if (same := _same_lists(left, right, sign)) is not None:
            return same
    elif second is not None or _is_object(left, right):
        return FALSE
    elif left.text == right.text:
        return TRUE
    return flag(derived(f"{left.text} {sign} {right.text}", "==", left, right))


def _is_object(left: Value, right: Value) -> bool:
    """Are these two things of the source that can be told apart by identity?"""
    return type(left) is type(right) and isinstance(left, v.Manager | v.Closure)


def _same_scalars(left: v.Scalar, right: v.Scalar) -> Condition:
    if left.is_enumerator and right.is_enumerator and None in (left.value, right.value):
        return constant(left.text.rpartition("::")[2] == right.text.rpartition("::")[2])
    if any(one.is_enumerator and one.value is None for one in (left, right)):
        is_null = left.is_null or right.is_null
        return FALSE if is_null else Equals(f"{left.text} == {right.text}")
    return constant(left.value == right.value)


def _same_lists(left: v.ListValue, right: v.ListValue, sign: str) -> Condition | None:
    items = (*left.items, *right.items)
    if not all(v.is_certain(scopes) and type(one) is not v.Spread for scopes, one in items):
        return None
    if left.kind != right.kind or left.kind in ("set", "dict"):
        return None
    if len(left.items) != len(right.items):
        return FALSE
    pairs = zip(left.items, right.items, strict=True)
    return all_of([equal(one.value, other.value, sign) for one, other in pairs])


def ordered(sign: str, left: Value, right: Value, met: set[str]) -> Condition:
    """`met` has the flags such as `a < b` so far, so that `a >= b` can be their negation."""

    def compare(one: Value, other: Value) -> Condition:
        numbers = [each.value for each in (one, other) if isinstance(each, v.Scalar)]
        match numbers:
            case [int(first) | float(first), int(second) | float(second)]:
                return constant(ORDERINGS[sign](Decimal(first), Decimal(second)))
        # Enumerators are ordered by their numbers.
        sides = [
            side if (n := v.integer_of(side)) is None else v.number(n) for side in (one, other)
        ]
        own, opposite = (
            flag(derived(f"{_compared(one)} {each} {_compared(other)}", each, *sides))
            for each in (sign, OPPOSITE[sign])
        )
        if opposite.flag in met:
            return negate(opposite)
        met.add(own.flag)
        return own

    return where(left, lambda one: where(right, lambda other: compare(one, other)))


def _compared(value: Value) -> str:
    is_arithmetic = isinstance(value, v.Symbol) and not re.search(
        r" (?:[?&|^]|[=!<>]=?|and|or|in|is) ", value.text
    )
    return value.text if is_arithmetic else grouped(value)


def grouped(value: Value) -> str:
    """Its text, in parentheses if an operator beside it could take it apart."""
    text = value.text
    if " " not in text:
        return text
    for opening, closing in ("()", '""'):
        if opening in text and closing in text:
            text = text[: text.find(opening)] + text[text.rfind(closing) + 1 :]
    return f"({value.text})" if " " in text else value.text


def option_value(value: Value) -> model.Value:
    """As the value of a pass's option."""
    if isinstance(value, v.Pointer) and value.is_optional:
        return option_value(value.cell.value)
    if isinstance(value, v.Choice) and all(map(_is_boolean, v.alternatives(value))):
        value = v.boolean(truth(value))
    if isinstance(value, v.Truth):
        return model.Unknown(value.text, value.condition)
    if isinstance(value, v.Scalar) and not value.is_enumerator and value.text != "nullptr":
        return value.text
    if isinstance(value, v.ListValue) and all(v.is_certain(one.scopes) for one in value.items):
        items = [option_value(one.value) for one in value.items if one.value is not value]
        if all(isinstance(item, str) for item in items):
            return ",".join(map(str, items))
        if len(items) == 1:
            return items[0]
    if (content := v.content_of(value)) is not None:
        return content
    own = operand_of(value)
    return model.Unknown(value.text, None, own if isinstance(own, Expression) else None)


def _is_boolean(value: Value) -> bool:
    return value is v.YES or value is v.NO or isinstance(value, v.Truth)


def described(value: Value, depth: int = 4) -> str:
    """All that was written of a value, for telling two steps apart."""
    if isinstance(value, v.Record) and depth:
        parts = [described(one, depth - 1) for one in value.leading]
        parts += [f"{key}={described(one.value, depth - 1)}" for key, one in value.fields.items()]
        calls = "".join(f".{name}({v.spelt(given)})" for name, given, _ in value.setters)
        start = described(value.origin, depth - 1) if value.origin else value.type
        return f"{start}{{{', '.join(parts + ['...'] * value.is_open)}}}{calls}"
    if isinstance(value, v.Applied) and depth and value.arguments:
        types = f"<{', '.join(value.callee.types)}>" * bool(value.callee.types)
        parts = [described(one, depth - 1) for one in value.arguments]
        parts += [f"{key}={described(one, depth - 1)}" for key, one in value.keywords.items()]
        return f"{value.callee.path}{types}({', '.join(parts)})"
    if isinstance(value, v.Choice) and depth:
        then, otherwise = described(value.then, depth - 1), described(value.otherwise, depth - 1)
        return f"({value.fork.condition} ? {then} : {otherwise})"
    if isinstance(value, v.Pointer) and depth:
        return described(value.cell.value, depth - 1)
    if (
        isinstance(value, v.ListValue)
        and depth
        and any(type(one) is v.Record for _, one in value.items)
    ):
        parts = [
            f"{guard_of(scopes)}: " * bool(scopes) + described(one, depth - 1)
            for scopes, one in value.items
        ]
        return f"{{{', '.join(parts)}}}"
    return value.text
