"""Which functions and variables are definitions, and what their steps are."""

import ast
import re
from collections.abc import Iterable, Iterator, Set
from pathlib import PurePosixPath

from pipecheck.model.calling import Calling
from pipecheck.model.condition import TRUE, atoms
from pipecheck.model.definition import Definition, Parameter
from pipecheck.model.location import Location
from pipecheck.model.project import Unread
from pipecheck.model.steps import Branch, Nest, Step, Use, walk
from pipecheck.readers.python.conditions import literal_of
from pipecheck.readers.python.files import Function, PythonFile
from pipecheck.readers.python.modules import TOO_DEEP, Modules, Outcome
from pipecheck.readers.python.recognition import COLLECTION, hint_of
from pipecheck.readers.python.steps import MODULE, StepMaker, is_pipeline, unwrapped
from pipecheck.readers.python.values import (
    Constant,
    Item,
    Manager,
    Sequence,
    Symbol,
    Target,
    Value,
    When,
    Within,
)


class Definitions:
    def __init__(self, modules: Modules) -> None:
        self._modules = modules
        self._made: dict[Target, Definition | None] = {}
        self._unread: dict[PythonFile, list[Unread]] = {}
        self._on_module: set[str | None] = set()
        self.used_files: dict[PythonFile, None] = {}

    def of_file(self, file: PythonFile, names: Set[str]) -> tuple[list[Definition], list[Unread]]:
        """Functions are walked if they show a sign of passes, or mention one of these names."""
        module = self._modules.module(file)
        latest = {name: node for node, (name, _) in file.functions.items()}
        targets = [Target(file, name) for name in module.walk.assigned if name not in latest]
        walked = []
        for name, node in latest.items():
            target = Target(file, name, node)
            if (
                target in self._made
                or self._modules.shows_passes(file, node)
                or _mentions(file.text(node), names)
            ):
                targets.append(target)
                walked.append(self._modules.function(file, node))
        found = [one for target in targets if (one := self._definition(target))]
        script = PurePosixPath(file.path).stem
        script += ".py" if any(one.name == script for one in found) else ""
        if own := self._script(Target(file, script), module):
            found.append(own)
        unread = [one.unread for one in (module, *walked) if one.unread]
        return sorted(found, key=lambda one: one.location), unread + self._unread.get(file, [])

    def _definition(self, target: Target) -> Definition | None:
        if target not in self._made:
            self._made[target] = None
            try:
                make = self._function if target.function else self._variable
                self._made[target] = make(target)
            except RecursionError:
                unread = Unread(location=Location.at(target.file.path), cause=TOO_DEEP)
                self._unread[target.file] = [unread]
        return self._made[target]

    def _is_pipeline(self, value: Value | None) -> bool:
        return value is not None and is_pipeline(value, self._modules.vocabulary)

    def _variable(self, target: Target) -> Definition | None:
        module = self._modules.module(target.file)
        location = module.walk.assigned.get(target.name)
        if location is None or hint_of(target.name) == COLLECTION:
            return None
        first, *rest = target.name.split(".")
        value = module.variables.get(first)
        for name in rest:
            value = value.cls.members.get(name) if isinstance(value, Symbol) and value.cls else None
        if isinstance(value, Manager) or not self._is_pipeline(value):
            value = Manager(module.walk.made.get(target.name, []), location=location)
        if value is None or not self._is_pipeline(value):
            return None
        built = self._built(target, value, location, module.walk.failures)
        return built and built.model_copy(update={"calling": _calling(target)})

    def _script(self, target: Target, module: Outcome) -> Definition | None:
        """What a file's top level runs, if that is more than one of its definitions."""
        trace = module.walk.trace
        if not self._is_pipeline(trace):
            return None
        built = self._built(target, trace, Location.at(target.file.path), module.walk.failures)
        if built is None or _has_own_pass(built.steps):
            return built
        used = {step.key for step in walk(built.steps) if isinstance(step, Use)}
        return built if len(used) > 1 else None

    def _function(self, target: Target) -> Definition | None:
        assert target.function
        outcome = self._modules.function(target.file, target.function)
        failures, trace = outcome.walk.failures, outcome.walk.trace
        if outcome.unread or any(failure.condition == TRUE for failure in failures):
            return None
        has_manager = any(isinstance(item.value, Manager) for item in trace.items)
        values = [trace, outcome.result] if has_manager else [outcome.result, trace]
        if hint_of(target.name) == COLLECTION:
            values = [trace]
        values.append(self._stored(target.file, target.function, outcome))
        value = next(filter(self._is_pipeline, values), None)
        if value is None:
            return None
        built = self._built(target, value, target.file.name_location(target.function), failures)
        if built is None or (value is trace and not outcome.composes):
            return None
        return built.model_copy(
            update={
                "calling": _calling(target),
                "parameters": tuple(_parameters(target.function, _flags(built.steps))),
            }
        )

    def _stored(self, file: PythonFile, function: Function, outcome: Outcome) -> Value:
        """The pipelines that it puts in attributes, or appends to a list that it is given."""
        parameters = {one.arg for one in ast.walk(function.args) if isinstance(one, ast.arg)}
        stored = Sequence([])
        for name, value in outcome.variables.items():
            is_written = "." in name and function in file.writers.get(name.rpartition(".")[2], ())
            is_shared = is_written or name in parameters
            if is_shared and hint_of(name) != COLLECTION and self._is_pipeline(value):
                stored.items += _without(name, value)
        return (
            stored.items[0].value
            if len(stored.items) == 1 and not stored.items[0].scopes
            else stored
        )

    def _built(
        self, target: Target, value: Value, location: Location, failures: list[When]
    ) -> Definition | None:
        maker = StepMaker(self._modules.vocabulary, location, self._use)
        steps = maker.pipeline(value)
        flags = _flags(steps)
        fatal = [
            Branch(condition=one.condition, fails=True, location=one.location, spelling="implied")
            for one in dict.fromkeys(failures)
            if all(atom.flag in flags for atom in atoms(one.condition))
        ]
        if not steps:
            return None
        return Definition(
            name=target.name,
            bare_name=target.name,
            key=target.key,
            language="python",
            location=location,
            steps=(*fatal, *steps),
            syntax=maker.syntax,
            anchor="module" if maker.syntax == "llvm" else maker.anchor or self._anchor(steps),
        )

    def _anchor(self, steps: Iterable[Step]) -> str | None:
        """Steps that nest on functions run on a module; others may be meant for any nest."""
        for step in steps:
            if isinstance(step, Nest) and step.ops == ("func.func",):
                return MODULE
            if isinstance(step, Use) and step.key in self._on_module:
                return MODULE
            if isinstance(step, Branch) and self._anchor((*step.then, *step.otherwise)):
                return MODULE
        return None

    def _use(self, call: Within, steps: list[Step]) -> list[Step]:
        used = self._definition(call.target)
        if used is None:
            return steps
        self.used_files[call.target.file] = None
        if used.anchor == MODULE:
            self._on_module.add(used.key)
        own = [step for step in used.steps if not (isinstance(step, Branch) and step.fails)]
        body = unwrapped(steps) or steps
        same = body == own
        return [
            Use(
                name=used.name,
                key=used.key,
                body=None if same else tuple(body),
                location=call.location,
            )
        ]


def _mentions(code: str, names: Set[str]) -> bool:
    return any(name in code for name in names) and not names.isdisjoint(re.findall(r"\w+", code))


def _calling(target: Target) -> Calling:
    owner, _, name = target.name.rpartition(".")
    is_private = bool(owner) or name.startswith("_")
    return Calling(qualified_name=target.name, private=is_private, owner=owner or None)


def _without(name: str, value: Value) -> list[Item]:
    """A list that was only appended to, without what it held before."""
    first = value.items[0].value if type(value) is Sequence and value.items else None
    if (
        isinstance(first, Symbol)
        and first.is_many
        and first.text == name
        and isinstance(value, Sequence)
    ):
        return value.items[1:]
    return [Item(value)]


def _has_own_pass(steps: Iterable[Step]) -> bool:
    return any(step.kind in ("pass", "nest") for step in walk(steps))


def _flags(steps: Iterable[Step]) -> set[str]:
    flags = set()
    for step in walk(steps):
        if isinstance(step, Branch):
            flags |= {atom.flag for atom in atoms(step.condition)}
        elif isinstance(step, Use) and step.body:
            flags |= _flags(step.body)
    return flags


def _parameters(function: Function, flags: set[str]) -> Iterator[Parameter]:
    spec = function.args
    positional = zip(
        reversed([*spec.posonlyargs, *spec.args]), reversed(spec.defaults), strict=False
    )
    for name, default in (
        *[*positional][::-1],
        *zip(spec.kwonlyargs, spec.kw_defaults, strict=True),
    ):
        if name.arg in flags and isinstance(default, ast.Constant):
            yield Parameter(
                name=name.arg, flag=name.arg, default=literal_of(Constant(default.value))
            )
