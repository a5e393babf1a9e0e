"""One place where a step runs in an expanded definition.

These are plain slotted classes, not models: an expansion may hold a million of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from pipecheck.model.condition import TRUE, Condition, all_of
from pipecheck.model.definition import Definition
from pipecheck.model.location import Location
from pipecheck.model.steps import Nest, Nesting, Opaque, Pass, Step, Use
from pipecheck.model.value import Value
from pipecheck.model.words import braced

ANY_OP = "any"
"""Stands in an anchor path for a nest on any op, or for an unknown anchor."""


def names_one_op(anchor: str) -> bool:
    return anchor != ANY_OP and "|" not in anchor


@dataclass(slots=True, eq=False, repr=False)
class Guard:
    """The conditions of the branches around a step, outermost first, over free flags only."""

    parent: "Guard | None"
    tests: tuple[Condition, ...]

    @property
    def condition(self) -> Condition:
        return all_of(self.tests) if self.tests else TRUE

    def within(self, other: "Guard") -> bool:
        """True if this one is written inside `other`, and so implies it."""
        return self.tests[: len(other.tests)] == other.tests


ALWAYS = Guard(None, ())


@dataclass(slots=True, eq=False, repr=False)
class Loop:
    """One fixpoint. Its passes are those whose `loops` hold it."""

    location: Location


@dataclass(slots=True, eq=False, repr=False)
class EnteredNest:
    """One entry into a nest. A helper that is used twice enters each of its nests twice."""

    step: Nest
    options: dict[str, Value]
    """With bound flags filled in."""


@dataclass(slots=True, eq=False, repr=False)
class Context:
    """What the steps of one block share."""

    owner: Definition
    """The definition in which they are written."""
    bound: dict[str, Value]
    anchor: tuple[str, ...]
    op: str
    """The last of `anchor`, unless a pass's own pipeline is known to run on a certain op."""
    guard: Guard = ALWAYS
    via: tuple["Occurrence", ...] = ()
    loops: tuple[Loop, ...] = ()
    repeated: bool = False
    nests: tuple[EnteredNest, ...] = ()
    runner: "Occurrence | None" = None
    """The innermost pass that runs them, if they are part of a pass's own pipeline."""
    outer: "Context | None" = None
    holder: Step | None = None
    """The step of `outer` whose block this is; None for nests that no step stands for."""
    nests_implicitly: bool = False
    """True inside a registered pipeline that is handed a manager which does."""

    def nesting_of(self, step: Pass) -> Nesting:
        """MLIR parses a pipeline string with explicit nesting, whatever the manager's own."""
        return "implicit" if self.nests_implicitly and step.spelling != "string" else step.nesting

    def inside(self, holder: Step | None) -> "Context":
        """The context of a block of that step, for the caller to adjust."""
        return Context(
            self.owner,
            self.bound,
            self.anchor,
            self.op,
            self.guard,
            self.via,
            self.loops,
            self.repeated,
            self.nests,
            self.runner,
            self,
            holder,
            self.nests_implicitly,
        )

    def outwards(self) -> Iterator["Context"]:
        """This block and each one around it, up to the definition's own."""
        context: Context | None = self
        while context:
            yield context
            context = context.outer

    def descend(self, ops: tuple[str, ...]) -> "Context":
        """Lengthen the anchor path of a context that has just been made."""
        if ops:
            self.anchor, self.op = (*self.anchor, *ops), ops[-1]
        return self


@dataclass(slots=True, eq=False, repr=False)
class Occurrence:
    """A pass, use or opaque step at one place of an expansion."""

    step: Pass | Use | Opaque
    name: str
    options: dict[str, Value]
    """Its options or bindings, with bound flags filled in."""
    context: Context
    index: int
    """Its place in `Expansion.occurrences`."""
    end: int
    """The place after it; for a use, after all that it holds."""

    def __str__(self) -> str:
        return braced(self.name, self.options.items())

    @property
    def location(self) -> Location:
        return self.step.location

    @property
    def anchor(self) -> tuple[str, ...]:
        """The ops around it, outermost first. A nest on several ops reads `a|b`."""
        return self.context.anchor

    @property
    def nests(self) -> tuple[EnteredNest, ...]:
        """The nests around it, through helpers too, outermost first. Transparent ones count."""
        return self.context.nests

    @property
    def is_nested_implicitly(self) -> bool:
        """True if its manager, and not the source, opens the nest that this pass is in."""
        step, nest = self.step, self.context.holder
        if step.kind != "pass" or self.context.nesting_of(step) == "explicit":
            return False
        return isinstance(nest, Nest) and nest.spelling == "implied" and not nest.steps

    @property
    def is_run_by_a_pass(self) -> bool:
        """True for the use that stands for a pass's own pipeline, which no source spells."""
        context = self.context
        return self.step.spelling == "implied" and isinstance(context.holder, Pass)

    @property
    def guard(self) -> Guard:
        return self.context.guard

    @property
    def via(self) -> tuple["Occurrence", ...]:
        """The uses that lead to it, outermost first."""
        return self.context.via

    @property
    def repeated(self) -> bool:
        """True in the second and later trips of a counted repeat."""
        return self.context.repeated


_MODULES = frozenset({"builtin.module", "gpu.module", "spirv.module"})
_ONLY_PARENT = {"gpu.func": "gpu.module"}
_FUNCTION_INTERFACES = frozenset({"FunctionOpInterface", "CallableOpInterface"})


def ops_of(anchor: str) -> list[str]:
    """The ops that one level of an anchor path names; none if it is any op, or unknown."""
    return [] if anchor == ANY_OP else anchor.split("|")


def can_hold(outer: str, inner: str) -> bool:
    """Can a nest on `inner` match anything directly in `outer`? True unless known not to."""
    outers, inners = ops_of(outer), ops_of(inner)
    return not (outers and inners) or any(_holds(one, op) for one in outers for op in inners)


def _holds(outer: str, inner: str) -> bool:
    if _is_function(outer):
        return not _is_function(inner) and inner not in _MODULES
    if outer in _MODULES and outer != "builtin.module" and inner in _MODULES:
        return False
    return _ONLY_PARENT.get(inner, outer) == outer


def _is_function(op: str) -> bool:
    """Is it a function op? Every dialect calls its own `func`."""
    return op.endswith(".func")


def can_implement(anchor: str, interface: str) -> bool:
    """True unless none of the anchor's ops has that interface."""
    ops = ops_of(anchor)
    return not ops or interface not in _FUNCTION_INTERFACES or not _MODULES.issuperset(ops)
