"""Expand a definition into the flat list of everything that can run in it, each with its guard."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pipecheck.analysis.binding import bind_condition, bind_values, with_parameters
from pipecheck.analysis.occurrence import (
    ANY_OP,
    Context,
    EnteredNest,
    Guard,
    Loop,
    Occurrence,
    ops_of,
)
from pipecheck.model import limits, llvm_units
from pipecheck.model.base import grouped
from pipecheck.model.condition import FALSE, TRUE, Condition, negate
from pipecheck.model.definition import CODE, Definition
from pipecheck.model.errors import refusal
from pipecheck.model.project import Project
from pipecheck.model.steps import Branch, Nest, Pass, Repeat, Step, Use, blocks
from pipecheck.model.value import Value

Depth = Literal["written", "shallow", "deep"]
"""Only what is written; also the nests that managers imply; also the passes that passes run."""


@dataclass(eq=False, repr=False)
class Expansion:
    """What can run, in order: then before else, a fixpoint's body once, repeats unrolled."""

    definition: Definition
    bound: dict[str, Value]
    """The flags that are pinned from outside."""
    depth: Depth = "deep"
    occurrences: list[Occurrence] = field(default_factory=list)
    passes: list[Occurrence] = field(default_factory=list)
    uses: list[Occurrence] = field(default_factory=list)
    opaque: list[Occurrence] = field(default_factory=list)
    failures: list[Guard] = field(default_factory=list)
    """The configurations that end in failure, and so are no run."""

    @cached_property
    def by_name(self) -> dict[str, list[Occurrence]]:
        """Passes by name and by factory."""
        index: dict[str, list[Occurrence]] = {}
        for one in self.passes:
            index.setdefault(one.name, []).append(one)
            if one.step.kind == "pass" and one.step.factory not in (None, one.name):
                index.setdefault(str(one.step.factory), []).append(one)
        return index

    @cached_property
    def by_callee(self) -> dict[str, list[Occurrence]]:
        """Uses by their definition's name, and opaque steps by what they call."""
        # The name of a pass's own pipeline selects the pass, and not that use.
        written = (one for one in (*self.uses, *self.opaque) if not one.is_run_by_a_pass)
        return grouped(written, lambda one: one.name)

    @cached_property
    def written_nests(self) -> dict[Context, Occurrence]:
        """Each entry into a nest that the source spells out, with its first pass; outer first."""
        seen: set[Context] = set()
        nests: dict[Context, Occurrence] = {}
        for one in self.passes:
            context: Context | None = one.context
            while context and context.nests and context not in seen:
                seen.add(context)
                step = context.holder
                if isinstance(step, Nest) and step.spelling != "implied":
                    nests[context] = one
                context = context.outer
        return dict(reversed(nests.items()))

    @cached_property
    def disturbing(self) -> list[Occurrence]:
        """The opaque steps that may remove or reorder what comes before them."""
        return [one for one in self.opaque if one.step.kind == "opaque" and one.step.disturbs]


class Expander:
    """Expands the definitions of one project, and keeps the results up to the limit of steps."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._sizes = Sizes(project)
        self._hiding = {(entry.syntax, entry.name) for entry in project.registry if entry.opaque}
        self._anchors = {
            entry.name: entry.anchor[0]
            for entry in project.registry
            if entry.syntax == "mlir" and len(entry.anchor) == 1
        }
        self._cache: dict[tuple[str, bool, bool], Expansion] = {}
        self._cached_steps = 0

    def size(self, definition: Definition) -> int:
        """How many steps it expands to. Refuses one that is past the limits."""
        return self._sizes.of(definition)

    def expand(
        self, definition: Definition, defaults: bool = False, deep: bool = True
    ) -> Expansion:
        """Flatten a definition.

        With `defaults`, the options of a registered pipeline have their default values.
        With `deep`, the passes that a pass runs come right after it. Without, it is what a tool
        would be given.
        """
        key = (definition.name, defaults, deep)
        if key not in self._cache:
            self._cached_steps += (size := self.size(definition))
            if self._cached_steps > limits.STEPS:
                self._cache, self._cached_steps = {}, size
            bound = with_parameters(definition, dict(self.project.pinned), defaults)
            expansion = Expansion(definition, bound, "deep" if deep else "shallow")
            anchor = (definition.anchor or ANY_OP, *self._opened_by_opt(definition))
            self._block(definition.steps, Context(definition, bound, anchor, anchor[-1]), expansion)
            self._cache[key] = expansion
        return self._cache[key]

    def expand_each(self, steps: tuple[Step, ...], owner: Definition) -> list[list[Occurrence]]:
        """What each of a definition's steps holds as written, with no flag bound and no anchor."""
        self.size(owner)
        expansion, context = Expansion(owner, {}, "written"), Context(owner, {}, (), ANY_OP)
        parts = []
        for step in steps:
            start = len(expansion.occurrences)
            self._block((step,), context, expansion)
            parts.append(expansion.occurrences[start:])
        return parts

    def _opened_by_opt(self, definition: Definition) -> tuple[str, ...]:
        """The nests that `opt` puts around a whole pipeline string."""
        is_string = definition.language in ("yaml", "pipeline") and definition.kind == "pipeline"
        if not is_string or (definition.syntax, definition.anchor) != ("llvm", "module"):
            return ()
        steps = definition.steps
        while steps and steps[0].kind == "use":
            steps = body_of(steps[0], self.project)
        return llvm_units.opened_by(steps[0], self.project.registry) if steps else ()

    def _block(self, steps: tuple[Step, ...], context: Context, into: Expansion) -> None:
        for step in steps:
            if step.kind == "pass":
                self._pass(step, context, into)
            elif step.kind == "nest":
                self._block(step.steps, _nested(step, context), into)
            elif step.kind == "use":
                self._use(step, context, into)
            elif step.kind == "branch":
                self._branch(step, context, into)
            elif step.kind == "repeat":
                self._repeat(step, context, into)
            else:
                options, index = bind_values(step.bindings, context.bound), len(into.occurrences)
                one = Occurrence(step, step.name or "", options, context, index, index + 1)
                into.occurrences.append(one)
                into.opaque.append(one)

    def _pass(self, step: Pass, context: Context, into: Expansion) -> None:
        if into.depth != "written" and (
            context.nesting_of(step) != "explicit" or context.owner.syntax == "llvm"
        ):
            context = self._nested_implicitly(step, context)
        options = step.options and bind_values(step.options, context.bound)
        index = len(into.occurrences)
        one = Occurrence(step, step.name, options, context, index, index + 1)
        into.occurrences.append(one)
        into.passes.append(one)
        if into.depth == "written":
            return
        if not step.inner:
            if self._hiding and (context.owner.syntax, step.name) in self._hiding:
                self._block((step.hidden_passes(),), context, into)
        elif not step.runs_known_passes:
            self._block(step.inner, context, into)
        elif into.depth == "deep":
            inner = context.inside(step)
            inner.runner, inner.nests_implicitly = one, False
            self._block(step.inner, inner, into)

    def _nested_implicitly(self, step: Pass, context: Context) -> Context:
        """Open the nest that the pass's manager would give it.

        MLIR nests only if pass and manager both name an op, and these differ.
        A manager that may not nest by itself would refuse the pass, so any run has the nest.
        """
        if context.owner.syntax == "llvm":
            units = llvm_units.adaptors(step, context.op, self.project.registry)
            return context.inside(None).descend(units) if units else context
        wanted = self._anchors.get(step.name)
        if wanted is None or context.op == ANY_OP or wanted in ops_of(context.op):
            return context
        return _nested(_implied_nest(wanted, step), context)

    def _use(self, use: Use, context: Context, into: Expansion) -> None:
        used = self.project.definitions[use.name]
        given = bind_values(use.bindings, context.bound)
        one = Occurrence(use, use.name, given, context, len(into.occurrences), 0)
        into.occurrences.append(one)
        into.uses.append(one)
        inner = context.inside(use)
        inner.owner = used
        inner.via += (one,)
        inner.nests_implicitly |= use.nesting == "implicit" and used.language == "cpp"
        if one.is_run_by_a_pass and used.language in CODE:
            # A pass sees its own options, and nothing of the code that added it.
            inner.bound = {**self.project.pinned, **given}
            inner = _anchored(use, used.anchor, inner)
        elif given:
            inner.bound = {**context.bound, **given}
        if use.body is None:
            inner.bound = with_parameters(used, inner.bound, used.registered, given)
        self._block(body_of(use, self.project), inner, into)
        one.end = len(into.occurrences)

    def _branch(self, branch: Branch, context: Context, into: Expansion) -> None:
        condition = bind_condition(branch.condition, context.bound)
        if not branch.fails:
            self._guarded(branch, branch.then, condition, context, into)
        elif condition != FALSE:
            into.failures.append(Guard(context.guard, (*context.guard.tests, condition)))
        passed_by = TRUE if branch.fails else negate(condition)
        self._guarded(branch, branch.otherwise, passed_by, context, into)

    def _guarded(
        self,
        branch: Branch,
        steps: tuple[Step, ...],
        test: Condition,
        context: Context,
        into: Expansion,
    ) -> None:
        tests = context.guard.tests
        if not steps or test == FALSE or negate(test) in tests:
            return
        if test != TRUE and test not in tests:
            context = context.inside(branch)
            context.guard = Guard(context.guard, (*tests, test))
        self._block(steps, context, into)

    def _repeat(self, repeat: Repeat, context: Context, into: Expansion) -> None:
        inner = context.inside(repeat)
        if repeat.count is None:
            inner.loops += (Loop(repeat.location),)
            self._block(repeat.steps, inner, into)
        elif repeat.steps:
            again = context.inside(repeat)
            again.repeated = True
            for trip in range(repeat.count):
                self._block(repeat.steps, again if trip else inner, into)


def _nested(nest: Nest, context: Context) -> Context:
    inner = context.inside(nest)
    inner.nests += (EnteredNest(nest, bind_values(nest.options, context.bound)),)
    if nest.transparent:
        return inner
    op = "|".join(nest.ops) or ANY_OP
    is_llvm = context.owner.syntax == "llvm"
    return inner.descend(llvm_units.entered(context.op, op) if is_llvm else (op,))


def _implied_nest(op: str, cause: Step) -> Nest:
    return Nest(ops=(op,), steps=(), location=cause.location, spelling="implied")


def _anchored(use: Use, anchor: str | None, context: Context) -> Context:
    """Anchor a pass's pipeline on the pass's op or, if it is made for another, on those in it."""
    if context.owner.syntax == "llvm" and not (anchor and llvm_units.holds(context.op, anchor)):
        context.op = anchor or ANY_OP  # It may run a manager on the module around its function.
        return context
    if anchor is None:
        return context
    if context.op != ANY_OP and anchor not in ops_of(context.op):
        return _nested(_implied_nest(anchor, use), context)
    context.op = anchor
    return context


def body_of(use: Use, project: Project) -> tuple[Step, ...]:
    """The steps that a use runs."""
    return project.definitions[use.name].steps if use.body is None else use.body


class Sizes:
    """Measures definitions before they are expanded, each block once, and refuses huge ones."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._measured: dict[int, tuple[int, int]] = {}

    def of(self, definition: Definition) -> int:
        """The number of steps that it expands to."""
        size, _ = self._measure(definition.steps, 0, definition)
        if size > limits.STEPS:
            raise refusal(
                f"`{definition.name}` expands to more than the limit of {limits.STEPS:,} steps",
                definition.location,
                "helpers and counted repeats multiply; `repeat: fixpoint` does not",
            )
        return size

    def _measure(self, block: tuple[Step, ...], depth: int, root: Definition) -> tuple[int, int]:
        """The block's size, and how many levels lie inside it."""
        size, height = self._measured.get(id(block), (0, 0))
        if block and depth + height > limits.NESTING:
            raise refusal(
                f"`{root.name}` nests deeper than the limit of {limits.NESTING} levels",
                block[0].location,
                "helpers, nests, branches and repeats each count as one",
            )
        if size:
            return size, height
        size = len(block)
        for step in block:
            if step.kind == "pass" and not step.inner:
                continue
            inner = (body_of(step, self._project),) if isinstance(step, Use) else blocks(step)
            inner = (step.inner,) if step.kind == "pass" else inner
            trips = step.count if isinstance(step, Repeat) and step.count is not None else 1
            for steps in filter(None, inner):
                inner_size, inner_height = self._measure(steps, depth + 1, root)
                size += trips * inner_size
                height = max(height, inner_height + 1)
        self._measured[id(block)] = size, height
        return size, height
