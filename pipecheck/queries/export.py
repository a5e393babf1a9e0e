"""Write an outline as one pipeline string, or as a file of our format."""

from collections.abc import Iterator
from shlex import quote

from pipecheck.model.base import Syntax
from pipecheck.model.condition import atoms
from pipecheck.model.condition_syntax import write_condition
from pipecheck.model.definition import DEFAULT_ANCHOR, Definition
from pipecheck.model.errors import PipecheckError, Problem, refusal
from pipecheck.model.location import Location
from pipecheck.model.registry import Registry
from pipecheck.model.steps import Branch, Nest, Pass, Repeat, Step
from pipecheck.model.value import Ref, Unknown
from pipecheck.queries.show import LiveSteps
from pipecheck.readers.pipeline_text import NAME, print_pipeline

_FIXPOINT = "composite-fixed-point-pass"
"""MLIR's own way to say `repeat: fixpoint`."""
_PROBLEMS_SHOWN = 10


def as_string(live: LiveSteps, outline: tuple[Step, ...], registry: Registry) -> str:
    """Write the string that `mlir-opt` or `opt` takes, or refuse if it would need a guess."""
    definition = live.expansion.definition
    if live.always_fails:
        raise refusal(f"with these flags, `{definition.name}` ends in failure", definition.location)
    flat = _Flattener(definition, registry)
    steps = flat.block(outline)
    problems = list(flat.problems.values())
    if problems:
        heading = f"`{definition.name}` cannot be written as one pipeline string"
        if len(problems) > _PROBLEMS_SHOWN:
            heading += f"; these are {_PROBLEMS_SHOWN} of {len(problems)} causes"
        raise PipecheckError(Problem(heading), *problems[:_PROBLEMS_SHOWN])
    top, here = DEFAULT_ANCHOR[definition.syntax], definition.location
    anchor = definition.anchor or _only_anchor(steps, registry) or top
    if anchor != top:
        steps = [Nest(ops=(anchor,), steps=tuple(steps), location=here)]
    if definition.syntax == "mlir":
        steps = [Nest(ops=(top,), steps=tuple(steps), location=here)]
    return print_pipeline(steps, definition.syntax)


def _only_anchor(steps: list[Step], registry: Registry) -> str | None:
    """The op that a helper of unknown anchor must run on, if its passes leave no choice."""
    entries = (registry.get(step.name) for step in steps if step.kind == "pass")
    allowed = [set(entry.anchor) for entry in entries if entry and entry.anchor]
    common = set.intersection(*allowed) if allowed else set()
    return common.pop() if len(common) == 1 else None


class _Flattener:
    """Reduces steps to passes and nests, and records each obstacle to that once."""

    def __init__(self, definition: Definition, registry: Registry) -> None:
        self.problems: dict[str, Problem] = {}
        self._syntax: Syntax = definition.syntax
        self._registry = registry
        self._defaulted = {one.flag for one in definition.parameters if one.default is not None}

    def block(self, steps: tuple[Step, ...]) -> list[Step]:
        flat: list[Step] = []
        for step in steps:
            if step.kind == "pass":
                self._vet(step)
                flat.append(self._without_idle_switches(step))
            elif step.kind == "use":
                flat += self.block(step.body or ())
            elif step.kind == "nest":
                if inner := self.block(step.steps):
                    flat.append(step.model_copy(update={"steps": tuple(inner)}))
            elif step.kind == "repeat":
                self._repeat(step, flat)
            elif step.kind == "branch":
                self._branch(step)
            elif step.spelling != "implied":
                hint = "load its definition, or list it in `adds-no-passes`"
                self._refuse(f"`{step.label}` is opaque", step.location, hint)
        return flat

    def _without_idle_switches(self, step: Pass) -> Pass:
        """`opt` takes no `no-` before a switch that is off unless it is given."""
        entry = self._registry.get(step.name, "llvm") if self._syntax == "llvm" else None
        defaults = (entry and entry.options) or {}
        kept = {
            key: one for key, one in step.options.items() if not one == defaults.get(key) == "false"
        }
        return step.model_copy(update={"options": kept})

    def _repeat(self, repeat: Repeat, flat: list[Step]) -> None:
        body = self.block(repeat.steps)
        if repeat.count is not None or not body:
            flat += body * (repeat.count or 0)
        elif self._syntax == "llvm":
            self._refuse(
                "LLVM's pipeline strings have no fixpoint", repeat.location, "give a count"
            )
        else:
            driver = Pass(name=_FIXPOINT, location=repeat.location)
            if flat and isinstance(last := flat[-1], Pass) and last.name == _FIXPOINT:
                driver = driver if "pipeline" in last.options else last
                flat[-1:] = [] if driver is last else [last]
            options = {**driver.options, "pipeline": f"{{{print_pipeline(body, 'mlir')}}}"}
            flat.append(driver.model_copy(update={"options": options}))

    def _branch(self, branch: Branch) -> None:
        for atom in atoms(branch.condition):
            self._undecided(atom.flag, branch.location, atom.literal)

    def _vet(self, step: Pass) -> None:
        where = step.location
        if step.name == step.factory and not self._registry.get(step.name, self._syntax):
            hint = "load the TableGen file that declares it, or give it an alias in `registry`"
            self._refuse(f"the name of the pass that {step.name} makes is not known", where, hint)
        if not step.options_complete:
            self._refuse(f"{step.name} is given options that could not be read", where, None)
        for value in step.options.values():
            if isinstance(value, Ref):
                self._undecided(value.flag, where)
            elif isinstance(value, Unknown):
                self._undecided(value.text, where)
            elif not "".join(value.split()).isprintable():
                self._refuse(f"an option of {step.name} holds a control character", where, None)

    def _undecided(self, flag: str, where: Location, value: str = "VALUE") -> None:
        hint = f"add --set {quote(f'{flag}={value}')}"
        hint += ", or --defaults" if flag in self._defaulted else ""
        self._refuse(f"`{flag}` has no value", where, hint)

    def _refuse(self, message: str, where: Location, hint: str | None) -> None:
        self.problems.setdefault(message, Problem(message, where, hint))


def as_document(definition: Definition, outline: tuple[Step, ...]) -> dict[str, object]:
    """Build a file's content that has the same runs, and needs no other file."""
    syntax, anchor = definition.syntax, definition.anchor or "any"
    heading = {
        "description": definition.description,
        "syntax": syntax != "mlir" and syntax,
        "anchor": anchor != DEFAULT_ANCHOR[syntax] and anchor,
        "assume": list(definition.assume),
        "ensure": list(definition.ensure),
    }
    pipeline: dict[str, object] = {key: value for key, value in heading.items() if value}
    pipeline["passes"] = list(_items(outline, syntax))
    return {"pipecheck": 1, "pipelines": {definition.bare_name: pipeline}}


def _items(steps: tuple[Step, ...], syntax: Syntax) -> Iterator[object]:
    for step in steps:
        if step.kind == "pass":
            yield _pass(step)
            yield from _items(step.inner, syntax)
        elif step.kind == "use":
            yield from _items(step.body or (), syntax)
        elif step.kind == "nest":
            yield _nest(step, syntax)
        elif step.kind == "repeat":
            yield {"repeat": step.count or "fixpoint", "passes": [*_items(step.steps, syntax)]}
        elif step.kind == "branch":
            otherwise = {"else": [*_items(step.otherwise, syntax)]} if step.otherwise else {}
            yield {
                "if": write_condition(step.condition),
                "then": [*_items(step.then, syntax)],
                **otherwise,
            }
        else:
            yield {"opaque": step.label}


def _pass(step: Pass) -> object:
    options = {key: str(value) for key, value in step.options.items()}
    if not step.options_complete:
        options["?"] = "true"
    if not options and NAME.fullmatch(step.name):
        return step.name
    return {"pass": step.name, "options": options} if options else {"pass": step.name}


def _nest(nest: Nest, syntax: Syntax) -> object:
    if nest.options:  # only a string can hold them, and a string is where they came from
        try:
            return print_pipeline([nest], syntax)
        except ValueError:
            pass
    ops = list(nest.ops) if len(nest.ops) > 1 else next(iter(nest.ops), "any")
    return {"nest": ops, "passes": [*_items(nest.steps, syntax)]}
