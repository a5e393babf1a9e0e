"""Comparisons and truth as conditions over flags."""

import re

from pipecheck.model.condition import (
    FALSE,
    TRUE,
    Condition,
    Equals,
    all_of,
    any_of,
    constant,
    negate,
)
from pipecheck.readers.python.recognition import factory_of
from pipecheck.readers.python.strings import described, known_text
from pipecheck.readers.python.values import (
    Choice,
    Constant,
    Literal,
    Sequence,
    Symbol,
    Table,
    Text,
    Value,
    as_pair,
    guard,
)

_WORD = re.compile(r"[\w.+-]+")
_NAMED_CONSTANT = re.compile(r"(?:\w+\.)*(?:[A-Z]\w*\.\w+|[A-Z][A-Z0-9_]+)")


def truth(value: Value) -> Condition:
    if isinstance(value, Constant):
        return constant(bool(value.value))
    if isinstance(value, Symbol):
        if value.condition is not None:
            return value.condition
        return TRUE if factory_of(value) else Equals(value.text)
    if isinstance(value, Choice):
        return _either(value, truth(value.then), truth(value.otherwise))
    if type(value) in (Sequence, Table, Text) and isinstance(value, Sequence | Text):
        return any_of(
            all_of([guard(item.scopes), _fills(item.value, isinstance(value, Text))])
            for item in value.items
        )
    return TRUE


def _fills(value: Value, is_piece: bool) -> Condition:
    if isinstance(value, Symbol) and (is_piece or value.is_many):
        return Equals(value.text)
    return constant(not isinstance(value, Literal) or bool(value.text))


def _either(choice: Choice, then: Condition, otherwise: Condition) -> Condition:
    test = choice.when.condition
    if then == otherwise:
        return then
    return any_of([all_of([test, then]), all_of([negate(test), otherwise])])


def literal_of(value: Value) -> str | None:
    """How a constant, a string or a member of an enum is spelt in a condition."""
    if isinstance(value, Constant):
        return str(value.value).lower() if isinstance(value.value, bool) else str(value.value)
    if isinstance(value, Symbol):
        is_named = value.call is None and _NAMED_CONSTANT.fullmatch(value.text)
        return value.text if is_named and "." in value.text else None
    text = known_text(value)
    return text if text is None or _WORD.fullmatch(text) else f'"{text}"'


def equal(left: Value, right: Value) -> Condition | None:
    """None if it takes a flag of its own to say."""
    for choice, other in ((left, right), (right, left)):
        if isinstance(choice, Choice):
            then, otherwise = equal(choice.then, other), equal(choice.otherwise, other)
            return None if then is None or otherwise is None else _either(choice, then, otherwise)
    literals = literal_of(left), literal_of(right)
    if None not in literals:
        return constant(literals[0] == literals[1])
    subject, other = (left, right) if literals[0] is None else (right, left)
    literal = literal_of(other)
    if literal is None:
        factories = factory_of(left), factory_of(right)
        return constant(factories[0] == factories[1]) if all(factories) else None
    if not isinstance(subject, Symbol):
        return None if isinstance(subject, Text) and isinstance(other, Text) else FALSE
    if subject.name_of:
        return constant(_folded(subject.name_of) == _folded(literal))
    if literal in ("true", "false"):
        return truth(subject) if literal == "true" else negate(truth(subject))
    if literal == "None" and (subject.condition or subject.cls or factory_of(subject)):
        return FALSE
    return Equals(subject.text, literal)


def _folded(name: str) -> str:
    """`memory_reuse` makes the pass `MemoryReuse`."""
    return re.sub(r"[-_]", "", name).lower().removeprefix("create").removesuffix("pass")


def contains(container: Value, member: Value) -> Condition | None:
    if isinstance(container, Choice):
        then, otherwise = contains(container.then, member), contains(container.otherwise, member)
        return None if then is None or otherwise is None else _either(container, then, otherwise)
    whole, part = known_text(container), known_text(member)
    if whole is not None and part is not None:
        return constant(part in whole)
    if not isinstance(container, Sequence):
        return None
    cases = []
    for item in container.items:
        entry = as_pair(item.value) if isinstance(container, Table) else None
        value = entry[0] if entry else item.value
        same = equal(member, value)
        if isinstance(value, Symbol) and value.is_many:
            same = Equals(f"{described(member)} in {value.text}")
        if same is None:
            return None
        cases.append(all_of([guard(item.scopes), same]))
    return any_of(cases)
