"""The state of one call while it is followed."""

import re
from dataclasses import dataclass, field

from pipecheck.model.condition import Condition
from pipecheck.model.definition import LateAddition, Parameter
from pipecheck.model.location import Location
from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp.schedule import Path, Schedule
from pipecheck.readers.cpp.values import Choice, Items, Present, Record, Scope, Value


class TooIntricate(Exception):
    """Following a function takes more work than any real builder does."""


@dataclass(slots=True, eq=False)
class Closure(Value):
    text: str
    code: ast.Lambda
    frame: "Frame"
    captured: dict[str, Value]
    was_called: bool = False
    is_opaque: bool = False
    """True once it stands as an opaque step in the managers that it captures."""

    def mentions(self, name: str) -> bool:
        return name in ast.WORD.findall(self.frame.scope.file.bare, *self.code.span)

    def managers(self) -> list[Schedule]:
        """Those from outside that it may add to."""
        own = {parameter.name for parameter in self.code.parameters}
        named = [
            (name, value)
            for name, value in self.captured.items()
            if isinstance(value, Schedule) and name not in own
        ]
        code = self.frame.scope.file.bare[slice(*self.code.span)] if named else ""
        harmless = rf"(?:\.|->)(?:{idioms.HARMLESS_METHODS.pattern})\("
        return [
            one for name, one in named if re.search(rf"\b{re.escape(name)}\b(?!{harmless})", code)
        ]


_HOLDERS = frozenset({Schedule, Closure, Choice, Present, Items, Record})


def managers_in(value: Value, depth: int = 4) -> list[Schedule]:
    """Those that whoever gets this value can add to, through up to `depth` lists and structs."""
    if type(value) not in _HOLDERS:
        return []
    if isinstance(value, Schedule):
        return [value]
    if isinstance(value, Closure):
        return value.managers()
    if isinstance(value, Choice):
        return managers_in(value.then, depth) + managers_in(value.otherwise, depth)
    if isinstance(value, Present):
        return managers_in(value.value, depth)
    if not depth or not isinstance(value, Items | Record):
        return []
    held = (
        value.items if isinstance(value, Items) else (*value.leading, *dict(value.members).values())
    )
    return [manager for one in held for manager in managers_in(one, depth - 1)]


@dataclass(slots=True)
class Registration:
    name: str
    description: str | None
    location: Location
    site: Location
    schedule: Schedule
    parameters: tuple[Parameter, ...]
    late: list[LateAddition]


@dataclass(slots=True, eq=False)
class Gathered:
    """What a function and its lambdas leave behind."""

    managers: list[Schedule] = field(default_factory=list)
    """Those that it makes, or finds in members and globals."""
    adopted: dict[str, Schedule] = field(default_factory=dict)
    closures: list[Closure] = field(default_factory=list)
    late: list[LateAddition] = field(default_factory=list)
    run_order: list[Schedule] = field(default_factory=list)
    registrations: list[Registration] = field(default_factory=list)
    unnamed: list[Location] = field(default_factory=list)
    """Registrations of pipelines whose names are not known."""


@dataclass(slots=True, eq=False)
class Frame:
    scope: Scope
    base: Path
    gathered: Gathered
    variables: dict[str, Value] = field(default_factory=dict)
    declared: dict[str, str] = field(default_factory=dict)
    """The type of each variable."""
    types: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Template arguments and local aliases."""
    structs: dict[str, tuple[ast.Declare, ...]] = field(default_factory=dict)
    managers: list[Schedule] = field(default_factory=list)
    """Those that a failure here leaves unfinished."""
    handed: dict[str, Location] = field(default_factory=dict)
    """For each parameter that holds a pass or a factory: the call that names it."""
    results: list[tuple[Condition, Value, dict[str, Value]]] = field(default_factory=list)
    """Each `return`: when it is reached, its value, and the variables then."""
    orderings: set[str] = field(default_factory=set)
    """Flags such as `a < b` that have been met, so that `a >= b` can be their negation."""
    statement: ast.Statement | None = None
    parameters: set[str] = field(default_factory=set)
    end: int | None = None
    """Of the function; None in a lambda."""
    is_live: bool = True

    def is_statement(self, call: ast.Call) -> bool:
        """Is the call's result thrown away?"""
        return isinstance(self.statement, ast.Evaluate) and self.statement.expression is call

    def locate(self, span: ast.Span) -> Location:
        return self.scope.file.locate(*span)

    def source(self, span: ast.Span) -> str:
        return " ".join(self.scope.file.masked.code[span[0] : span[1]].decode().split())
