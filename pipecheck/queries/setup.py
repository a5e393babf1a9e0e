"""The first settings of a project: where its pipelines are, and which packs fit them."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import PurePath

from pipecheck.analysis.expansion import Expander
from pipecheck.analysis.matching import Matcher
from pipecheck.model.answers import FittingPack, Setup
from pipecheck.model.base import Syntax, has_suffix
from pipecheck.model.definition import Definition
from pipecheck.model.project import Document, Project
from pipecheck.model.registry import unqualified
from pipecheck.model.steps import walk
from pipecheck.project.discovery import SETTINGS_FILE
from pipecheck.project.files import Disk
from pipecheck.project.loader import Loader, Request
from pipecheck.project.packs import PREFIX
from pipecheck.project.walking import list_folder
from pipecheck.queries.listing import shipped_packs
from pipecheck.queries.names import require_definitions
from pipecheck.readers.languages import CPP_SOURCES

_TESTS = re.compile(r"(unit|integration[_-])?tests?")
"""Folders whose pipelines are wrong on purpose."""
_THIRD_PARTY = re.compile(r"(third|3rd)[_-]?party|externals?|vendor")
_OF_ANOTHER_PROJECT = re.compile(r"\.git|(licen[cs]e|copying).*", re.I)
_OF_LLVM = ("include/llvm", "lib/IR")
_MANAGER = b"PassManager"
_ENOUGH_PASSES = 3
"""One or two names may be the same in two compilers by chance."""
_HEADERS = "include"
"""It may hold no pipeline, and still the option structs and namespaces that pipelines use."""

Known = tuple[Syntax, str]


def first_load(request: Request) -> Loader:
    """Load a tree without the other compilers in it, unless it has no pipeline of its own."""
    others = _other_compilers(request.paths or (os.curdir,))
    loader = Loader(replace(request, exclude=others))
    return Loader(request) if others and not _own(loader.load()) else loader


def _other_compilers(paths: Iterable[str]) -> tuple[str, ...]:
    """The patterns that exclude other projects which name a pass manager.

    They are not evaluated, since a copy of LLVM would take a minute.
    """
    disk, found = Disk(), set[str]()
    project_of = cache(_other_project)
    for root in (os.path.relpath(path) for path in paths if os.path.isdir(path)):
        for path, _ in list_folder(disk, _is_cpp, root, ()).files:
            other = project_of(os.path.dirname(path))
            with suppress(OSError):
                if other and other not in found and _MANAGER in disk.read(path):
                    found.add(other)
    return tuple(f"{folder}/" for folder in sorted(found))


def _is_cpp(name: str) -> bool:
    return has_suffix(name, CPP_SOURCES)


def _written(project: Project) -> list[Definition]:
    return [one for one in project.definitions.values() if not one.location.is_in_pack]


def _own(project: Project) -> list[Definition]:
    return [one for one in _written(project) if not _aside(one.location.file)]


def setup(loader: Loader, paths: list[str], rules: list[str]) -> Setup:
    """Choose a project's first `sources`, `exclude` and packs."""
    project = loader.load()
    require_definitions(project)
    written, own = _written(project), _own(project)
    files = [file for file in project.files if not (own and _aside(file))]
    aside = {name for file in project.files for name in _aside(file)} if own else set()
    tops = {PurePath(file).parts[0] for file in files}
    if os.path.isdir(_HEADERS) and any(one.language == "cpp" for one in written):
        tops.add(_HEADERS)
    sources = [_spelt(os.path.relpath(path)) for path in paths or sorted(tops)]
    kept = own or written
    packs = tuple(_fitting(project, kept))
    include = [PREFIX + pack.name for pack in packs] + rules
    return Setup(
        file=SETTINGS_FILE,
        include=tuple(dict.fromkeys(include)),
        sources=tuple(sources),
        exclude=tuple(sorted({*loader.request.exclude, *(f"{name}/" for name in aside)})),
        packs=packs,
        pipelines=sum(one.kind == "pipeline" for one in kept),
        helpers=sum(one.kind == "helper" for one in kept),
        unread=tuple(one for one in project.unread if not (own and _aside(one.location.file))),
    )


def _aside(file: str) -> list[str]:
    """The patterns that exclude it: a folder of tests, or another project that is kept here.

    A project's own back ends may lie under `third_party` too, with no licence of their own.
    """
    if other := _other_project(os.path.dirname(file)):
        return [other]
    return [name for name in PurePath(file).parts[:-1] if _TESTS.fullmatch(name)]


def _other_project(folder: str) -> str | None:
    """The outermost folder of another project, at or above this one."""
    above = (*PurePath(folder).parents[-2::-1], PurePath(folder))
    return next((one.as_posix() for one in above if _is_another_project(one)), None)


def _is_another_project(folder: PurePath) -> bool:
    """By its place and licence, or as a copy of LLVM. At the top, that may be the project."""
    if _THIRD_PARTY.fullmatch(folder.parent.name) and any(
        map(_OF_ANOTHER_PROJECT.fullmatch, os.listdir(folder))
    ):
        return True
    return len(folder.parts) > 1 and all(os.path.isdir(folder / one) for one in _OF_LLVM)


def _spelt(path: str) -> str:
    return PurePath(path).as_posix() + "/" * os.path.isdir(path)


def _fitting(project: Project, definitions: list[Definition]) -> Iterator[FittingPack]:
    """The packs whose rules concern the project. A pass in one's registry counts for no other."""
    running = _work(project, definitions)
    shipped = dict(shipped_packs())
    registered = {
        (entry.syntax, unqualified(name)): pack
        for pack, documents in shipped.items()
        for document in documents
        for entry in document.registry
        for name in (entry.name, *entry.aliases)
    }
    enough = min(_ENOUGH_PASSES, len(set(running.values())))
    steps = ((one.syntax, step) for one in definitions for step in walk(one.steps))
    called = {(syntax, step.name) for syntax, step in steps if step.kind == "opaque"}
    for pack, documents in shipped.items():
        helpers = (one for document in documents for one in document.definitions)
        is_called = any((one.syntax, one.bare_name) in called for one in helpers)
        named = _named(documents)
        own = {key: name for key, name in running.items() if registered.get(key, pack) == pack}
        ruled = {name for (_, spelling), name in own.items() if spelling in named}
        declared = {name for key, name in own.items() if key in registered}
        # Without its pack, nothing names LLVM's passes or knows their nests.
        names_them = any(syntax != "mlir" and (syntax, name) in registered for syntax, name in own)
        if is_called or names_them or (ruled and len(ruled | declared) >= enough):
            yield FittingPack(name=pack, passes=tuple(sorted(ruled)))


def _work(project: Project, definitions: list[Definition]) -> dict[Known, str]:
    """Each work pass, by its name and by its factory."""
    expander, matcher = Expander(project), Matcher(project)
    return {
        (definition.syntax, spelling): passes[0].name
        for definition in definitions
        for spelling, passes in expander.expand(definition).by_name.items()
        if not matcher.is_cleanup(passes[0].step)
    }


def _named(documents: list[Document]) -> set[str]:
    """Every spelling of the passes that a pack's rules or properties speak of."""
    selectors = [chosen for one in documents for rule in one.rules for chosen in rule.selectors]
    selectors += [chosen for one in documents for chosen in one.groups.values()]
    named = {term.pattern for chosen in selectors for term in chosen.terms}
    for entry in (entry for one in documents for entry in one.registry):
        if entry.name in named or entry.properties:
            named.update((entry.name, *map(unqualified, entry.aliases)))
    return named
