"""Make definitions of the functions and registrations of one file."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pipecheck.model.definition import Definition, LateAddition
from pipecheck.model.location import Location
from pipecheck.model.project import Unread
from pipecheck.model.registry import Registry
from pipecheck.readers import idioms
from pipecheck.readers.cpp.anchors import evident_anchor
from pipecheck.readers.cpp.coverage import unread_parts
from pipecheck.readers.cpp.files import Tree
from pipecheck.readers.cpp.folding import Folding
from pipecheck.readers.cpp.frame import Gathered, Registration, TooIntricate
from pipecheck.readers.cpp.helpers import key_of
from pipecheck.readers.cpp.index import Index, mentions
from pipecheck.readers.cpp.interpreter import Interpreter
from pipecheck.readers.cpp.managers import ADDING_METHODS
from pipecheck.readers.cpp.outline import Function, Outline, Variable
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.syntax import WORD
from pipecheck.readers.cpp.type_names import parse_type

_NEST_PARAMETER = re.compile(r"Nest\b")
_VARIABLE_NAME = re.compile(r"(\w+)\s*[={(]")


@dataclass(slots=True)
class Harvest:
    """What reading one file gives. A definition may lie in a file that this one calls."""

    definitions: dict[str, Definition] = field(default_factory=dict)
    stand_ins: dict[str, Definition] = field(default_factory=dict)
    """Helpers as this file calls them, for those that come to nothing on their own."""
    unread: list[Unread] = field(default_factory=list)
    registered: set[Location] = field(default_factory=set)
    unnamed: set[Location] = field(default_factory=set)
    """Registrations whose name is a parameter. A caller may have supplied one."""


class Reading:
    """Reads files of one tree, and follows no call twice."""

    def __init__(self, tree: Tree, registry: Registry, calls: dict[str, set[str]]) -> None:
        self._registry = registry
        self._interpreter = Interpreter(Index(tree), registry, calls)
        self._folding = Folding()
        self._harvest = Harvest()

    def file(self, file: Outline) -> Harvest:
        self._harvest = Harvest()
        covered = []
        rest = [one for one in file.functions if one.body]
        chosen = list(filter(_may_build, rest))
        while chosen:
            for function in chosen:
                covered.append(function.body or (0, 0))
                if not _is_idiom(function):
                    self._attempt(function.location, partial(self._function, function))
            done = set(chosen)
            names = {one.name for one in done & self._interpreter.unmarked}
            rest = [one for one in rest if one not in done] if names else []
            chosen = [one for one in rest if names & {*WORD.findall(file.bare, *one.body or ())}]
        for variable in filter(_builds, file.variables):
            covered.append((variable.start, variable.end))
            where = file.locate(variable.start, variable.start)
            self._attempt(where, partial(self._variable, variable))
        self._harvest.unread += unread_parts(file, covered)
        return self._harvest

    def _attempt(self, location: Location, read: Callable[[], None]) -> None:
        self._interpreter.start_over(location.file)
        try:
            read()
            self._stand_in()
        except (TooIntricate, RecursionError):
            self._folding = Folding()
            cause = "it is too long or too deeply nested to follow"
            self._harvest.unread.append(Unread(location=location, cause=cause))

    def _stand_in(self) -> None:
        while self._folding.used:
            key, (function, schedule) = self._folding.used.popitem()
            if key not in self._harvest.definitions and key not in self._harvest.stand_ins:
                name, where = function.name, function.location
                self._harvest.stand_ins[key] = self._definition(name, key, where, [schedule], [])

    def _function(self, function: Function) -> None:
        outcome = self._interpreter.on_its_own(function)
        if outcome is None:
            return
        gathered = outcome.gathered
        if gathered.adopted or gathered.unnamed or isinstance(outcome.result, Schedule):
            self._interpreter.unmarked.add(function)
        groups = [[one] for one in outcome.filled.values() if one.has_steps]
        for position, group in enumerate([*groups, *_own_pipelines(outcome.gathered)]):
            key = key_of(function, group[0].text)
            while key in self._harvest.definitions:
                key += "'"
            suffix = f"/{group[0].text or position + 1}" if position else ""
            self._harvest.definitions[key] = self._definition(
                _name_of(function) + suffix,
                key,
                function.location,
                group,
                [] if position else outcome.gathered.late,
                calling=None if position else self._interpreter.signatures.calling_of(function),
            )
        self._registrations(outcome.gathered)

    def _variable(self, variable: Variable) -> None:
        file, gathered = variable.file, self._interpreter.enter_variable(variable)
        if named := _VARIABLE_NAME.search(file.bare, variable.start, variable.end):
            for position, group in enumerate(_own_pipelines(gathered)):
                key, where = f"{file.path}:{named.start()}:{position}", file.locate(*named.span(1))
                definition = self._definition(named[1], key, where, group, gathered.late)
                self._harvest.definitions[key] = definition
        self._registrations(gathered)

    def _registrations(self, gathered: Gathered) -> None:
        self._harvest.unnamed.update(gathered.unnamed)
        for one in gathered.registrations:
            self._harvest.registered.add(one.site)
            definition = self._registered(one)
            self._harvest.definitions[str(definition.key)] = definition

    def _registered(self, one: Registration) -> Definition:
        one.schedule.ops = evident_anchor(self._folding.steps(one.schedule), self._registry)
        return self._definition(
            one.name,
            f"{one.location}:{one.name}",
            one.location,
            [one.schedule],
            one.late,
            registered=True,
            description=one.description,
            parameters=one.parameters,
        )

    def _definition(
        self,
        name: str,
        key: str,
        location: Location,
        group: list[Schedule],
        late: list[LateAddition],
        **more: Any,
    ) -> Definition:
        anchors = {one.ops for one in group}
        ops = group[0].ops if len(anchors) == 1 else ()
        return Definition(
            name=name,
            bare_name=name,
            key=key,
            language="cpp",
            location=location,
            steps=self._folding.joined(group),
            syntax=group[0].syntax,
            anchor=ops[0] if len(ops) == 1 else None,
            late_additions=tuple(dict.fromkeys(late)),
            **more,
        )


def _may_build(function: Function) -> bool:
    parameters = function.file.bare[slice(*function.parameters)]
    if _NEST_PARAMETER.search(parameters) or mentions(idioms.MENTION, function):
        return True
    aliases = function.file.aliases
    words = aliases.keys() & WORD.findall(parameters) if aliases else ()
    return any(parse_type(aliases[word]).is_manager for word in words)


def _is_idiom(function: Function) -> bool:
    """The methods of a nest type are what the table of idioms stands for."""
    return function.name in ADDING_METHODS or any(parse_type(one).is_nest for one in function.scope)


def _builds(variable: Variable) -> bool:
    text = variable.file.bare[variable.start : variable.end]
    registers = any(kind in text for kind in idioms.REGISTRATION_TYPES)
    return registers or ("{" in text and bool(idioms.ADDITION.search(text)))


def _own_pipelines(gathered: Gathered) -> Iterator[list[Schedule]]:
    """A function's own managers; those that run on the same IR make one pipeline."""
    order = {one: position for position, one in enumerate(gathered.run_order)}
    groups: dict[object, list[Schedule]] = {}
    for one in gathered.managers:
        is_temporary = not one.text and one.runs_on is None
        if one.has_steps and not one.is_inserted and not is_temporary:
            groups.setdefault((one.runs_on, one.syntax) if one.runs_on else one, []).append(one)
    return (sorted(group, key=lambda one: order.get(one, 0)) for group in groups.values())


def _name_of(function: Function) -> str:
    """A macro such as `TEST(Suite, Name)` is named by its arguments."""
    if function.name.isupper() and not function.head.strip():
        return ".".join(re.findall(r"\w+", function.file.bare[slice(*function.parameters)]))
    return function.name
