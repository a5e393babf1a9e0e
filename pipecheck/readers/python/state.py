"""What is kept while a function, and all that it calls, is walked."""

from collections import ChainMap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal as OneOf
from typing import Protocol

from pipecheck.model.limits import STEPS
from pipecheck.model.location import Location
from pipecheck.readers.python.choosing import choose
from pipecheck.readers.python.files import Function, PythonFile
from pipecheck.readers.python.recognition import Vocabulary, leaves
from pipecheck.readers.python.values import (
    Choice,
    Class,
    Closure,
    Item,
    Manager,
    Scopes,
    Symbol,
    Target,
    Value,
    When,
    size,
)

_MOST_ALTERNATIVES = 64
_MOST_ITEMS = 256


class TooLarge(Exception):
    """Walking one function went past the limit on steps."""


class Surroundings(Protocol):
    """The other files and functions."""

    vocabulary: Vocabulary

    def globals_of(self, file: PythonFile) -> dict[str, Value]: ...

    def imported(self, path: str, importer: PythonFile) -> tuple[PythonFile, str] | None: ...

    def exported(self, path: str, importer: PythonFile) -> dict[str, Value]: ...

    def stored(self, cls: Class, attribute: str) -> tuple[Target, Value] | None: ...

    def builds(self, function: Closure) -> bool: ...


@dataclass(slots=True)
class Walk:
    surroundings: Surroundings
    trace: Manager
    """The managers that were made and the pipelines that were handed to calls, in order."""
    scopes: Scopes = ()
    failures: list[When] = field(default_factory=list)
    calls: list[Function] = field(default_factory=list)
    rounds: int = 0
    """Rounds of loops that were unrolled although they do not go over passes."""
    flags: dict[str, str] = field(default_factory=dict)
    """Each variable that names a flag, with the source text that it was computed from."""
    assigned: dict[str, Location] = field(default_factory=dict)
    """The variables of a module and of its classes, each where it is first assigned."""
    made: dict[str, list[Item]] = field(default_factory=dict)
    """What each of their assignments would have added to the trace."""
    doubts: list[tuple[Item, Symbol]] = field(default_factory=list)
    """For each call that either runs a list or changes it: the run, and the change."""
    work: int = 0

    def spend(self, amount: int = 1) -> None:
        self.work += amount
        if self.work > STEPS:
            raise TooLarge(f"takes more than {STEPS:,} steps to read")

    def settle(self) -> None:
        """A call whose list went on to be run somewhere else was there to change it."""
        for run, change in self.doubts:
            self.spend(len(self.trace.items))
            later = any(leaf is change for leaf in leaves(self.trace, in_managers=True))
            is_run_again = any(
                other is not change and other.text == change.text for _, other in self.doubts
            )
            if later and not is_run_again:
                self.trace.items[:] = [item for item in self.trace.items if item is not run]

    def flag_for(self, variable: str, computed_from: str, location: Location) -> str:
        """A variable that is assigned again is another flag."""
        if self.flags.setdefault(variable, computed_from) == computed_from:
            return variable
        return f"{variable}@{location.line}"


@dataclass(frozen=True, slots=True)
class Stop:
    """A statement after which its block does not go on."""

    kind: OneOf["return", "break", "continue"]
    scopes: Scopes
    location: Location
    value: Value | None = None


class Frame:
    """One function, class body or module. Attributes are variables with dotted names."""

    def __init__(
        self,
        walk: Walk,
        file: PythonFile,
        variables: dict[str, Value],
        caller: "Frame | None" = None,
    ) -> None:
        self.walk = walk
        self.file = file
        self.variables: ChainMap[str, Value] = ChainMap(variables)
        self.caller = caller
        self.function: Closure | None = None
        self.receiver: Value | None = None
        self.owner: Class | None = None
        self.stops: list[Stop] = []
        self.bare_call: Location | None = None
        """Where the last expression stands whose value was not used."""
        self.prefix = ""
        """In a class body, its name and a dot."""

    def attribute_value(self, dotted: str) -> Value | None:
        frame: Frame | None = self
        while frame and dotted not in frame.variables:
            frame = frame.caller
        return frame.variables[dotted] if frame else None

    @contextmanager
    def scoped(self, scopes: Scopes) -> Iterator[None]:
        outer = self.walk.scopes
        self.walk.scopes += scopes
        try:
            yield
        finally:
            self.walk.scopes = outer

    @contextmanager
    def apart(self, scopes: Scopes) -> Iterator[dict[str, Value]]:
        """Collect the assignments made under these scopes, without keeping them."""
        assigned: dict[str, Value] = {}
        self.variables.maps.insert(0, assigned)
        try:
            with self.scoped(scopes):
                yield assigned
        finally:
            del self.variables.maps[0]

    @contextmanager
    def conditionally(self, scopes: Scopes) -> Iterator[None]:
        with self.apart(scopes) as assigned:
            yield
        self.merge(scopes, assigned, {})

    def merge(self, scopes: Scopes, then: dict[str, Value], otherwise: dict[str, Value]) -> None:
        for name in {**then, **otherwise}:
            before = self.attribute_value(name) if "." in name else self.variables.get(name)
            if before is None and "." in name and scopes:
                before = Symbol(name, scopes[0].location)
            new, old = then.get(name, before), otherwise.get(name, before)
            if merged := (choose(scopes, new, old) if new and old else new or old):
                if self._is_tangled(merged) and scopes:
                    merged = Symbol(f"{name}@{scopes[0].location.line}", scopes[0].location)
                self.walk.spend(1 + size(merged) // 4)
                self.variables[name] = merged

    def _is_tangled(self, value: Value) -> bool:
        """Values can double with each branch, and only those with passes are worth it."""
        if size(value) <= (_MOST_ALTERNATIVES if isinstance(value, Choice) else _MOST_ITEMS):
            return False
        return not self.walk.surroundings.vocabulary.may_be_passes(value)
