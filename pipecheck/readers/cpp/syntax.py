"""The few kinds of expression and statement that C++ is lowered to. Spans are offsets."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pipecheck.readers.cpp.values import Value

Span = tuple[int, int]
WORD = re.compile(r"\w+")


class Expression:
    __slots__ = ()


@dataclass(slots=True, eq=False)
class Constant(Expression):
    kind: Literal["bool", "number", "string", "null"]
    text: str
    offsets: tuple[Span, ...] = ()
    """For a string: where stretches of `text` begin, in it and in the file."""


@dataclass(slots=True, eq=False)
class Name(Expression):
    name: str
    types: tuple[str, ...] = ()
    """Its template arguments."""


@dataclass(slots=True, eq=False)
class Member(Expression):
    base: Expression
    name: str
    types: tuple[str, ...]
    operator: str
    operator_at: int


@dataclass(slots=True, eq=False)
class Call(Expression):
    callee: Expression
    arguments: tuple[Expression, ...]
    span: Span


@dataclass(slots=True, eq=False)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(slots=True, eq=False)
class Binary(Expression):
    """Subscripts and the comma too."""

    operator: str
    left: Expression
    right: Expression


@dataclass(slots=True, eq=False)
class Assignment(Expression):
    operator: str
    target: Expression
    value: Expression
    span: Span


@dataclass(slots=True, eq=False)
class Conditional(Expression):
    test: Expression
    then: Expression
    otherwise: Expression
    span: Span


@dataclass(slots=True, eq=False)
class Braces(Expression):
    type: str
    items: tuple[tuple[str | None, Expression], ...]
    """Each with its designator."""


@dataclass(slots=True, eq=False)
class Link(Expression):
    """A call in a chain that an `#if` of its own encloses."""

    test: Expression
    call: Call


@dataclass(slots=True, eq=False)
class Fold(Expression):
    """`(pattern, ...)`"""

    pattern: Expression


@dataclass(slots=True, eq=False)
class Known(Expression):
    """Stands for a value that has been worked out already."""

    value: Value


@dataclass(slots=True, eq=False)
class Unparsed(Expression):
    text: str
    span: Span


@dataclass(slots=True, eq=False)
class Parameter:
    type: str
    name: str
    default: Expression | None = None
    is_pack: bool = False

    @property
    def is_output(self) -> bool:
        return self.type.endswith(("&", "*")) and "const" not in self.type


@dataclass(slots=True, eq=False)
class Lambda(Expression):
    parameters: tuple[Parameter, ...]
    body: Callable[[], "Block"]
    """Lowers it on the first call: most lambdas have nothing to do with passes."""
    by_reference: bool
    span: Span


@dataclass(slots=True, eq=False)
class Statement:
    span: Span


@dataclass(slots=True, eq=False)
class Evaluate(Statement):
    expression: Expression


@dataclass(slots=True, eq=False)
class Declare(Statement):
    type: str
    name: str
    value: Expression | None
    arguments: tuple[Expression, ...] | None = None
    """Of its constructor, where they stand in parentheses."""


@dataclass(slots=True, eq=False)
class DeclareType(Statement):
    """A local alias, which has a `meaning`, or a local struct, which has `fields`."""

    name: str
    meaning: str | None
    fields: tuple[Declare, ...] = ()


@dataclass(slots=True, eq=False)
class Block(Statement):
    statements: tuple[Statement, ...]
    scoped: bool = True


@dataclass(slots=True, eq=False)
class If(Statement):
    test: Expression
    then: Statement
    otherwise: Statement | None = None


@dataclass(slots=True, eq=False)
class Case:
    label: Expression | None
    body: Block


@dataclass(slots=True, eq=False)
class Switch(Statement):
    subject: Expression
    cases: tuple[Case, ...]


@dataclass(slots=True, eq=False)
class Loop(Statement):
    test: Expression | None
    """None if its body runs at least once."""
    body: Statement
    counter: str | None = None
    """The variable that goes up by one on each trip."""


@dataclass(slots=True, eq=False)
class RangeLoop(Statement):
    names: tuple[str, ...]
    items: Expression
    body: Statement


@dataclass(slots=True, eq=False)
class Trip(Statement):
    """One trip of an unrolled loop, which `continue` ends."""

    body: Statement


@dataclass(slots=True, eq=False)
class Return(Statement):
    value: Expression | None


@dataclass(slots=True, eq=False)
class Jump(Statement):
    kind: Literal["break", "continue", "fail"]


def called_name(call: Call) -> str:
    """The function or method, without its namespace."""
    named = call.callee
    return named.name.rpartition("::")[2] if isinstance(named, Name | Member) else ""


def root_name(expression: Expression) -> str:
    """The variable in `x`, `x.y`, `&x`, `x()` and `std::move(x)`."""
    if isinstance(expression, Call):
        is_moved = called_name(expression) in ("move", "forward") and expression.arguments
        return root_name(expression.arguments[0] if is_moved else expression.callee)
    if isinstance(expression, Member | Unary):
        return root_name(expression.base if isinstance(expression, Member) else expression.operand)
    return expression.name if isinstance(expression, Name) else ""
