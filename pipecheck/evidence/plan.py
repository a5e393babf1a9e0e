"""A pipeline as the list of passes that a tool will run, from which any stretch can be printed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pipecheck.analysis.expansion import Expander, Expansion
from pipecheck.analysis.occurrence import EnteredNest, Occurrence
from pipecheck.model.base import Syntax, common_prefix
from pipecheck.model.condition import TRUE, atoms
from pipecheck.model.definition import DEFAULT_ANCHOR, Definition
from pipecheck.model.errors import refusal
from pipecheck.model.project import Project
from pipecheck.model.steps import Nest
from pipecheck.project.data_files import PASSES
from pipecheck.readers.pipeline_text import print_options


@dataclass(frozen=True, slots=True)
class Level:
    """One nest around a pass. Two nests on the same op differ in `entry`."""

    op: str
    options: str = ""
    entry: EnteredNest | None = None


@dataclass(frozen=True, slots=True)
class ToolPass:
    """One pass as a tool is given it."""

    name: str
    options: tuple[tuple[str, str], ...]
    text: str
    levels: tuple[Level, ...]


@dataclass(frozen=True, slots=True)
class Planned(ToolPass):
    """A pass of the user's pipeline."""

    occurrence: Occurrence


Order = tuple[ToolPass, ...]


@dataclass(frozen=True, slots=True)
class Plan:
    """A pipeline's one run, as a list of passes."""

    passes: tuple[Planned, ...]
    syntax: Syntax
    expansion: Expansion

    def printed(self, passes: Sequence[ToolPass]) -> str:
        return printed(passes, self.syntax)


def printed(passes: Sequence[ToolPass], syntax: Syntax = "mlir") -> str:
    """These passes as a whole pipeline for the tool."""
    pieces: list[str] = []
    opened: tuple[Level, ...] = ()
    for one in passes:
        shared = common_prefix(opened, one.levels)
        if pieces:
            pieces.append(")" * (len(opened) - shared) + ",")
        pieces += [f"{level.op}{level.options}(" for level in one.levels[shared:]]
        pieces.append(one.text)
        opened = one.levels
    text = "".join(pieces) + ")" * len(opened)
    return f"builtin.module({text})" if syntax == "mlir" else text


def moved(order: Order, source: int, place: int) -> Order:
    """The order with the pass at `source` taken out, and put back so that it is at `place`."""
    rest = without(order, source)
    return (*rest[:place], order[source], *rest[place:])


def without(order: Order, at: int) -> Order:
    return order[:at] + order[at + 1 :]


def chosen_pipeline(project: Project, name: str | None) -> Definition:
    """The definition of that name, or else the one given by `--passes`, or the only pipeline."""
    if name is not None:
        return project.definition(name)
    pipelines = [one for one in project.pipelines if not one.location.is_in_pack]
    pipelines = [one for one in pipelines if one.location.file == PASSES] or pipelines
    if not pipelines:
        raise refusal("there is no pipeline to run", hint="name its source, or give --passes TEXT")
    if len(pipelines) > 1:
        names = ", ".join(one.name for one in pipelines[:8]) + ", …" * (len(pipelines) > 8)
        raise refusal(f"there are {len(pipelines)} pipelines: {names}", hint="say --pipeline NAME")
    return pipelines[0]


def plan_of(definition: Definition, project: Project, as_written: bool = False) -> Plan:
    """List a pipeline's passes. Refuses one that has no single known list.

    With `as_written`, a pack's pipeline that a string names stays one pass: the tool knows it.
    """
    expansion = Expander(project).expand(definition, defaults=True, deep=False)
    steps = list(_steps(expansion, project)) if as_written else expansion.occurrences
    _require_one_run(steps, expansion)
    passes = [
        one
        for one in steps
        if one.step.kind == "pass" or (as_written and _is_known_by_name(one, project))
    ]
    return Plan(tuple(planned(one, definition) for one in passes), definition.syntax, expansion)


def planned(one: Occurrence, definition: Definition) -> Planned:
    syntax, anchor = definition.syntax, definition.anchor
    outer = (Level(anchor),) if anchor and anchor != DEFAULT_ANCHOR[syntax] else ()
    levels = (
        Level(_op_of(nest.step), print_options(nest.options, syntax), nest) for nest in one.nests
    )
    options = tuple((key, str(value)) for key, value in one.options.items())
    text = one.name + print_options(one.options, syntax)
    return Planned(one.name, options, text, (*outer, *levels), one)


def _is_known_by_name(one: Occurrence, project: Project) -> bool:
    written = one.step.kind == "use" and one.step.spelling == "string"
    return written and project.definitions[one.name].location.is_in_pack


def _steps(expansion: Expansion, project: Project) -> Iterator[Occurrence]:
    """The occurrences, but for those inside a pipeline that the tool knows by name."""
    for one in expansion.occurrences:
        if not any(_is_known_by_name(use, project) for use in one.via):
            yield one


def _op_of(nest: Nest) -> str:
    """The nest's op, or `any` if it has several, since a string cannot list them."""
    return nest.ops[0] if len(nest.ops) == 1 else "any"


def _require_one_run(steps: Sequence[Occurrence], expansion: Expansion) -> None:
    name = expansion.definition.name
    for one in steps:
        where = one.step.location
        if one.guard.condition != TRUE:
            guards = (other.guard.condition for other in expansion.occurrences)
            flags = list(dict.fromkeys(atom.flag for guard in guards for atom in atoms(guard)))
            hint = " ".join(f"--set {flag}=VALUE" for flag in flags[:8])
            raise refusal(f"what `{name}` runs depends on its flags", where, f"choose with {hint}")
        if one.step.kind == "opaque" and not _is_a_passes_inside(one, expansion):
            message = f"`{name}` cannot be run: `{one.step.label}` adds passes that were not read"
            raise refusal(message, where, "load its source, or trace the compiler's own --log")
        if one.step.kind != "pass":
            continue
        for key, value in one.options.items():
            if not isinstance(value, str):
                hint = f"give it with --set {str(value)[1:]}=VALUE"
                raise refusal(f"option `{key}` of `{one.name}` has no known value", where, hint)
        if not one.step.options_complete:
            hint = "give the pipeline as the compiler prints it, with --passes"
            raise refusal(f"`{one.name}` is given options that were not read", where, hint)


def _is_a_passes_inside(opaque: Occurrence, expansion: Expansion) -> bool:
    """Does this opaque step only stand for what a pass runs itself? The tool knows that."""
    return any(one.location == opaque.location for one in expansion.passes)
