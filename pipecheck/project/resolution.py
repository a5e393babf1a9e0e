"""Turning the names in steps into uses of definitions and into registered passes."""

from collections.abc import Callable, Collection, Iterable, Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from pipecheck.model.condition import atoms
from pipecheck.model.definition import CODE, Definition
from pipecheck.model.errors import PipecheckError, Problem, did_you_mean
from pipecheck.model.location import Location
from pipecheck.model.registry import PassInfo, Registry, unqualified
from pipecheck.model.steps import Branch, Nest, Opaque, Pass, Repeat, Step, Use, walk_linked
from pipecheck.model.value import Unknown, Value
from pipecheck.project.names import DefinitionNames
from pipecheck.project.packs import pack_of
from pipecheck.readers.pipeline_text import parse_pipeline, typed_options

_CALLS_INTO = {"yaml": (), "pipeline": (), "cpp": ("yaml", "pipeline")}
_CALLS_INTO_ANY = ("yaml", "pipeline", "cpp")
"""By language, and for any other: whose definitions may close a call that was not followed."""
_OPTION_DEPTH = 16
"""Each pipeline in an option of an option is parsed again; past this depth it is opaque."""
_HINTED = 100
"""Looking for a near name costs a pass over all names, so only the first few get one."""


class UseEdge(NamedTuple):
    """A use that leads into another definition's own steps."""

    target: str
    location: Location
    in_code: bool


class Resolved(NamedTuple):
    steps: tuple[Step, ...]
    edges: dict[UseEdge, None]


class Resolver:
    """Blocks that are shared stay shared, and are resolved once."""

    def __init__(
        self,
        names: DefinitionNames,
        registry: Registry,
        harmless: Iterable[str],
        cut: Collection[UseEdge],
    ) -> None:
        self.problems: list[Problem] = []
        self.used: set[str] = set()
        self._names = names
        self._registry = registry
        self._harmless = tuple(harmless)
        self._cut = cut
        aliases = (alias for entry in registry for alias in entry.aliases)
        self._notable = {*names.by_spelling, *names.run_by, *(e.name for e in registry if e.runs)}
        self._notable.update(name for alias in aliases for name in (alias, unqualified(alias)))
        self._in_options: list[tuple[Step, ...]] = []
        """Keeps parsed options alive, since blocks are known by their `id`."""
        self._depth = 0
        self._done: dict[tuple[int, str], Resolved] = {}

    def block(self, steps: tuple[Step, ...], owner: Definition) -> Resolved:
        key = (id(steps), owner.name)
        if key in self._done:
            return self._done[key]
        edges: dict[UseEdge, None] = {}
        resolved: list[Step] = []
        changed = False
        for step in steps:
            new: Step | None = step
            if step.kind == "pass":
                if step.options or step.name in self._notable:
                    new = self._pass(step, owner, edges)
            elif step.kind == "use":
                new = self._use(step, owner, edges)
            elif step.kind == "opaque":
                new = self._opaque(step, owner, edges)
            else:
                update = {}
                for field in ("then", "otherwise") if isinstance(step, Branch) else ("steps",):
                    if not getattr(step, field):
                        continue
                    inner = self.block(getattr(step, field), owner)
                    edges |= inner.edges
                    if inner.steps is not getattr(step, field):
                        update[field] = inner.steps
                new = step.model_copy(update=update) if update else step
            changed |= new is not step
            if new is not None:
                resolved.append(new)
        self._done[key] = Resolved(tuple(resolved) if changed else steps, edges)
        return self._done[key]

    def _pass(self, step: Pass, owner: Definition, edges: dict[UseEdge, None]) -> Step:
        if step.spelling == "string" and step.name != owner.bare_name:
            meant = self._names.meant(step.name, step.location.file, _string_reach(owner))
            if meant := [one for one in meant if not self._is_inside(one, step.name)]:
                return self._linked(step, step.name, step.options, meant, owner, edges)
        is_called = owner.language == "python" and step.name == step.factory
        if is_called and (meant := self._names.meant(step.name, step.location.file, _is_binding)):
            return self._linked(step, step.name, {}, meant, owner, edges)
        # A reader that sets `factory` has already looked it up, with its namespace, but for
        # the names of legacy passes, which are found only as C++ is read.
        entry = self._registry.get(step.name, owner.syntax)
        if entry and entry.name != step.name:
            is_late = entry.syntax == "llvm" and not entry.location.is_in_pack
            if step.factory and not (is_late and step.name == step.factory):
                return step
            step = step.model_copy(update={"name": entry.name})
        if entry and step.options and step.spelling == "string":
            step = step.model_copy(update={"options": typed_options(step.options, entry.types)})
        inner = (
            *self._own_pipeline(step, entry, owner, edges),
            *self._given(step, entry, owner, edges),
        )
        return step.model_copy(update={"inner": inner}) if inner else step

    def _is_inside(self, definition: Definition, name: str) -> bool:
        """Is the definition what a pass of that name runs, and not what the name stands for?"""
        if definition.language != "yaml":
            return definition.run_by == name
        entry = self._registry.get(name, definition.syntax)
        is_own = not pack_of(definition.location.file)
        return bool(entry and entry.opaque and is_own and name in self._names.run_by)

    def _own_pipeline(
        self, step: Pass, entry: PassInfo | None, owner: Definition, edges: dict[UseEdge, None]
    ) -> tuple[Step, ...]:
        """A use of the definition that the pass runs, if there is one."""
        bodies = [d for d in self._names.run_by.get(step.name, ()) if d.syntax == owner.syntax]
        if not bodies:
            return ()
        body = bodies[0]
        if len(bodies) > 1 or (entry and entry.contested and body.language in CODE):
            return (step.hidden_passes(),)
        edge = UseEdge(body.name, step.location, in_code=True)
        if edge in self._cut:
            return (step.hidden_passes(", which runs itself"),)
        edges[edge] = None
        self.used.add(body.name)
        bindings = _members(step, entry, body, owner) if body.language in CODE else step.options
        return (
            Use.assembled(
                name=body.name,
                key=body.key,
                bindings=bindings,
                location=step.location,
                spelling="implied",
            ),
        )

    def _given(
        self, step: Pass, entry: PassInfo | None, owner: Definition, edges: dict[UseEdge, None]
    ) -> Iterator[Step]:
        """The pipelines that the pass is given in its options."""
        # A place of their own, so that no fix takes the pass for one of them.
        where = Location.at(step.location.file, step.location.line, step.location.column)
        defaults = (entry and entry.options) or {}
        for option, how in entry.runs.items() if entry else ():
            text = step.options.get(option, "")
            if text == defaults.get(option):  # A dump spells it out, and is still the same pass.
                continue
            if not isinstance(text, str) or self._depth >= _OPTION_DEPTH:
                yield step.hidden_passes()
                continue
            try:
                steps = parse_pipeline(_unwrapped(text), owner.syntax, lambda *_: where)
            except PipecheckError:
                yield step.hidden_passes(f", whose `{option}` is no pipeline")
                continue
            if steps and how == "nested":
                steps = (Nest(ops=(), steps=steps, location=where, spelling="implied"),)
            if steps and how != "once":
                steps = (Repeat(count=None, steps=steps, location=where, spelling="implied"),)
            self._in_options.append(steps)
            self._depth += 1
            resolved = self.block(steps, owner)
            self._depth -= 1
            edges |= resolved.edges
            yield from resolved.steps

    def _use(self, step: Use, owner: Definition, edges: dict[UseEdge, None]) -> Step:
        keyed = self._names.by_key.get(step.key or "")
        meant = [keyed] if keyed else self._names.meant(step.name, step.location.file, _anything)
        if step.body is not None and len(meant) == 1:
            body = self.block(step.body, meant[0])
            edges |= body.edges
            if meant[0].name != owner.name:
                self.used.add(meant[0].name)
            if step.name == meant[0].name and body.steps is step.body:
                return step
            return step.model_copy(update={"name": meant[0].name, "body": body.steps})
        if not meant and owner.language not in CODE:
            known = self._names.by_spelling if len(self.problems) < _HINTED else ()
            hint = did_you_mean(step.name, known) or "load the file that defines it"
            message = f"no helper or pipeline is called `{step.name}`"
            self.problems.append(Problem(message, step.location, hint))
        return self._linked(step, step.name, step.bindings, meant, owner, edges)

    def _opaque(self, step: Opaque, owner: Definition, edges: dict[UseEdge, None]) -> Step | None:
        """Link a call to another language's definition. None if the call adds no passes."""
        if step.name is None:
            return step
        last = unqualified(step.name).rpartition(".")[2].rpartition("->")[2]
        spellings = (step.label.partition("(")[0], step.name, last)
        if any(fnmatchcase(name, glob) for name in spellings for glob in self._harmless):
            return None
        callable_ = _CALLS_INTO.get(owner.language, _CALLS_INTO_ANY)
        for name in spellings:
            meant = self._names.meant(name, step.location.file, lambda d: d.language in callable_)
            if len(meant) == 1:
                return self._linked(step, name, step.bindings, meant, owner, edges)
        return step

    def _linked(
        self,
        step: Step,
        name: str,
        bindings: dict[str, Value],
        meant: list[Definition],
        owner: Definition,
        edges: dict[UseEdge, None],
    ) -> Step:
        where, spelling = step.location, step.spelling
        if len(meant) != 1:
            if meant and owner.language == "yaml":
                hint = "say which: " + ", ".join(f"`use: {one.name}`" for one in meant[:5])
                self.problems.append(Problem(f"`{name}` names several definitions", where, hint))
            return Opaque(label=name, location=where, spelling=spelling)
        target = meant[0]
        edge = UseEdge(target.name, where, owner.language in CODE)
        if edge in self._cut:
            return Opaque(label=f"{name}, which uses itself", location=where, spelling=spelling)
        edges[edge] = None
        nesting = getattr(step, "nesting", "explicit")
        # A command picks some options. The registered pipeline is still judged for all the others.
        is_command = owner.language == "command" or nesting == "implicit"
        if not (is_command and target.language == "cpp" and target.parameters):
            self.used.add(target.name)
        # Values that a command computes are not one and the same flag.
        computed = [key for key, one in bindings.items() if "…" in getattr(one, "text", "")]
        if not getattr(step, "options_complete", True):  # Any other option may be set too.
            computed += (one.name for one in target.parameters or () if one.name not in bindings)
        return Use.assembled(
            name=target.name,
            key=target.key,
            bindings=bindings | {key: Unknown(f"{key}@{where.line}") for key in computed},
            nesting=nesting,
            location=where,
            spelling=spelling,
        )


def _members(
    step: Pass, entry: PassInfo | None, body: Definition, owner: Definition
) -> dict[str, Value]:
    """A pass's options, by the members that its code reads them from.

    Code spells an enum's cases otherwise than users do. So a case is bound as `body` spells it,
    and what may come from a registered pipeline's option stays a free flag.
    """
    if entry is None:
        return {}
    is_whole = step.options_complete and not step.signature
    options = {**((is_whole and entry.options) or {}), **step.options}
    bound: dict[str, Value] = {}
    for member, option in entry.fields.items():
        value = options.get(option)
        if option in entry.enumerators or "|" in entry.types.get(option, ""):
            if isinstance(value, str):
                cases = {word: case for case, word in entry.enumerators.get(option, {}).items()}
                value = _as_tested(cases.get(value), member, body)
            elif owner.parameters or owner.language != "cpp" or getattr(value, "expression", None):
                continue
        if value is not None:
            bound[member] = value
    return bound


def _as_tested(case: str | None, member: str, body: Definition) -> str | None:
    """An enumerator with the qualifier, if any, that the conditions on that member give it."""
    branches = (one for one in walk_linked([body.steps]) if one.kind == "branch")
    tests = [atom for one in branches for atom in atoms(one.condition) if atom.flag == member]
    spelt = (one.literal for one in tests if unqualified(one.literal) == case)
    return next(spelt, case) if tests else None


def _unwrapped(value: str) -> str:
    """Without the quotes or braces that keep an option's value together."""
    value = value.strip()
    while len(value) >= 2 and value[0] + value[-1] in ("{}", '""', "''"):
        value = value[1:-1].strip()
    return value


def _anything(_: Definition) -> bool:
    return True


def _is_binding(definition: Definition) -> bool:
    """Is it several passes that C++ lets Python add with one call?"""
    is_plain = definition.calling is None and not definition.registered
    return definition.language == "cpp" and definition.kind == "helper" and is_plain


def _string_reach(owner: Definition) -> Callable[[Definition], bool]:
    """A compiler's own strings can name only what it registers, or what stands in for that."""
    if owner.language in ("yaml", "pipeline"):
        return _anything
    return lambda one: one.registered or one.language in ("yaml", "pipeline")
