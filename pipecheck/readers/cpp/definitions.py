"""Make definitions of the functions and registrations of every file that matters."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pipecheck.model.calling import Argument, Calling
from pipecheck.model.definition import Definition, LateAddition
from pipecheck.model.location import Location
from pipecheck.model.project import Document, Unread
from pipecheck.model.registry import Registry
from pipecheck.readers import idioms
from pipecheck.readers.cpp.files import Tree
from pipecheck.readers.cpp.frame import Gathered, TooIntricate
from pipecheck.readers.cpp.helpers import key_of
from pipecheck.readers.cpp.index import Index, mentions
from pipecheck.readers.cpp.interpreter import Interpreter, Registration
from pipecheck.readers.cpp.managers import ADDING_METHODS
from pipecheck.readers.cpp.outline import Function, Outline, Variable
from pipecheck.readers.cpp.schedule import Folding, Schedule
from pipecheck.readers.cpp.statement_lowering import template_parameters
from pipecheck.readers.cpp.types import parse_type

_NEST_PARAMETER = re.compile(r"Nest\b")


def read_tree(tree: Tree, registry: Registry) -> list[Document]:
    return _Reading(tree, registry).documents()


class _Reading:
    def __init__(self, tree: Tree, registry: Registry) -> None:
        self._tree = tree
        self._interpreter = Interpreter(Index(tree), registry)
        self._folding = Folding()
        self._definitions: dict[str, Definition] = {}
        self._unread: list[Unread] = []
        self._unnamed: list[tuple[Location, Location]] = []

    def documents(self) -> list[Document]:
        for file in self._tree.loaded:
            self._file(file)
        for registration in list(self._interpreter.registrations.values()):
            self._attempt(registration.location, partial(self._registered, registration))
        for key, use in list(self._folding.used.items()):
            if key not in self._definitions and use.function:
                self._define(use.function, [use.schedule], "", [])
        registered = [one.site for one in self._interpreter.registrations.values()]
        for _, site in self._unnamed:
            if site not in registered:
                self._skip(site, "the name of the pipeline that it registers is not known")
        definitions: dict[str, list[Definition]] = {file.path: [] for file in self._tree.loaded}
        for definition in sorted(self._definitions.values(), key=lambda one: one.location):
            definitions.setdefault(definition.location.file, []).append(definition)
        unread: dict[str, list[Unread]] = {}
        for one in dict.fromkeys((*self._tree.unread, *self._unread)):
            unread.setdefault(one.location.file, []).append(one)
        return [
            Document(
                file=path,
                definitions=tuple(definitions.get(path, ())),
                unread=tuple(unread.get(path, ())),
            )
            for path in sorted({*definitions, *unread})
            if definitions.get(path) or path in unread
        ]

    def _skip(self, location: Location, cause: str) -> None:
        self._unread.append(Unread(location=location, cause=cause))

    def _attempt(self, location: Location, read: Callable[[], None]) -> None:
        self._interpreter.start_over()
        try:
            read()
        except (TooIntricate, RecursionError):
            self._skip(location, "it is too long or too deeply nested to follow")

    def _file(self, file: Outline) -> None:
        covered = []
        for function in file.functions:
            if function.body is None:
                continue
            if mentions(idioms.MENTION, function) or _NEST_PARAMETER.search(
                file.bare, *function.parameters
            ):
                covered.append(function.body)
                if not _is_idiom(function):
                    self._attempt(function.location, partial(self._function, function))
        for variable in file.variables:
            if _builds(variable):
                covered.append((variable.start, variable.end))
                where = file.locate(variable.start, variable.start)
                self._attempt(where, partial(self._variable, variable))
        self._account_for(file, covered)

    def _account_for(self, file: Outline, covered: list[tuple[int, int]]) -> None:
        """Name whatever adds passes outside all that was read."""
        if file.broken_at is not None:
            at = file.broken_at
            self._skip(file.locate(at, at), "its braces do not pair up")
            return
        gaps = zip(
            [0, *(end for _, end in sorted(covered))],
            [*(start for start, _ in sorted(covered)), len(file.bare)],
            strict=True,
        )
        for start, end in gaps:
            for addition in idioms.ADDITION.finditer(file.bare, start, max(start, end)):
                if file.bare[addition.start() - 1] in ".>":
                    self._skip(
                        file.locate(*addition.span()),
                        "it adds a pass outside any function that could be found",
                    )
                    break
        for arm in file.masked.dropped:
            if idioms.ADDITION.search(file.source.text, arm.start, arm.end):
                self._skip(file.locate(arm.start, arm.start), "this arm of an #if splits a block")

    def _function(self, function: Function) -> None:
        outcome = self._interpreter.on_its_own(function)
        if outcome is None:
            return
        self._note_unnamed(function.location, outcome.gathered)
        groups = [[one] for one in outcome.filled.values() if one.has_steps]
        late = outcome.gathered.late
        for position, group in enumerate([*groups, *_own_pipelines(outcome.gathered)]):
            suffix = f"/{group[0].text or position + 1}" if position else ""
            self._define(function, group, suffix, [] if position else late)

    def _variable(self, variable: Variable) -> None:
        file = variable.file
        gathered = self._interpreter.enter_variable(variable)
        self._note_unnamed(file.locate(variable.start, variable.start), gathered)
        named = re.search(r"(\w+)\s*[={(]", file.bare[variable.start : variable.end])
        for group in _own_pipelines(gathered) if named else ():
            assert named
            at = variable.start + named.start(1)
            key = f"{file.path}:{at}:{group[0].text}"
            self._definitions[key] = self._definition(
                named[1], key, file.locate(at, at + len(named[1])), group, gathered.late
            )

    def _note_unnamed(self, location: Location, gathered: Gathered) -> None:
        if gathered.unnamed:
            self._unnamed.append((location, gathered.unnamed))

    def _define(
        self, function: Function, group: list[Schedule], suffix: str, late: list[LateAddition]
    ) -> None:
        key = key_of(function, group[0].text)
        while key in self._definitions:
            key += "'"
        name = _name_of(function) + suffix
        calling = self._calling(function) if not suffix else None
        self._definitions[key] = self._definition(
            name, key, function.location, group, late, calling=calling
        )

    def _registered(self, one: Registration) -> None:
        key = f"{one.location}:{one.name}"
        self._definitions[key] = self._definition(
            one.name,
            key,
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

    def _calling(self, function: Function) -> Calling:
        signatures = self._interpreter.signatures
        file = function.file
        declarations = signatures.declarations(function)
        here = [one for one in (*declarations, function) if one.file is file]
        owner = function.scope[-1] if function.scope else None
        is_member = (
            function.in_class
            or any(one.in_class for one in declarations)
            or (
                not declarations
                and owner is not None
                and self._interpreter.index.class_named(owner, file) is not None
            )
        )
        arguments = tuple(
            Argument(
                name=one.name,
                type=parse_type(one.type).name,
                is_manager=signatures.is_manager(one, function),
                optional=one.default is not None,
            )
            for one in signatures.parameters(function)
        )
        headers = [one.file.path for one in (*declarations, function) if one.file.is_included]
        return Calling(
            qualified_name=max((one.qualified_name for one in (function, *declarations)), key=len),
            private=function.is_static and not file.is_included,
            span=file.locate(function.name_start, function.end),
            first_line=1
            if headers and headers[0] != file.path
            else min(one.location.line for one in here),
            header=headers[0] if headers else None,
            owner=owner if is_member else None,
            arguments=arguments,
            is_template=bool(template_parameters(function)),
            returns=" ".join(function.head.split()[-1:]).rpartition("::")[2],
        )


def _is_idiom(function: Function) -> bool:
    """The methods of a nest type are what the table of idioms stands for."""
    return function.name in ADDING_METHODS or any(parse_type(one).is_nest for one in function.scope)


def _builds(variable: Variable) -> bool:
    text = variable.file.bare[variable.start : variable.end]
    return any(kind in text for kind in idioms.REGISTRATION_TYPES) or bool(
        "{" in text and idioms.ADDITION.search(text)
    )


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
