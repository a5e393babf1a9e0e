"""From a request to a linked project."""

import gc
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from os.path import dirname
from typing import Any, TypeVar, cast

from pipecheck.model import limits
from pipecheck.model.definition import Definition
from pipecheck.model.errors import PipecheckError, Problem, refusal
from pipecheck.model.location import NOWHERE
from pipecheck.model.project import Document, Project
from pipecheck.model.registry import PassInfo, Registry
from pipecheck.project import merging, packs
from pipecheck.project.cache import Cache, Key, key_of, remembered
from pipecheck.project.code_files import CodeReaders, flags_in_code, options_in_code
from pipecheck.project.data_files import PASSES, STDIN, Reached, Reading, read_commands, read_data
from pipecheck.project.discovery import Discovery, Request, is_readable
from pipecheck.project.files import Disk, Files, Overlay, SourceTexts
from pipecheck.project.flags import qualified_pins, undeclared_flags, unread_pins
from pipecheck.project.linking import link
from pipecheck.project.walking import list_folder
from pipecheck.readers.claims import Claims
from pipecheck.readers.step_rules import step_rules

__all__ = ["Loader", "Request"]

_T = TypeVar("_T")

_UPSTREAM_REGISTRY = "pack:mlir/registry.yaml"
_REGISTRIES_KEPT = 4  # one for the readers and one for the project, on both sides of a diff
_TABLEGEN_READS = (".td", ".h", ".hh", ".hpp", ".hxx")
_PROBLEMS_SHOWN = 100
_FRAMES = 40 * limits.NESTING  # room for the readers, which take many frames for each level
_PACKS_READ: dict[tuple[str, bytes], Reading] = {}
"""For a program that loads many projects."""


class Loader:
    """Loads a request's project, reading each file once. For later changes, make a new one."""

    def __init__(self, request: Request, files: Files | None = None) -> None:
        self.request = request
        given = {STDIN: request.stdin or b""}
        given[PASSES] = (request.passes or "").encode(errors="surrogateescape")
        self.files: Files = Overlay(files or Disk(), given)
        self._list = cache(partial(list_folder, self.files, is_readable))
        self._cache = Cache.of_user() if request.use_cache else Cache()
        self._code = CodeReaders(self._cache)
        self._readings: dict[tuple[str, Reached], list[tuple[bytes, Reading]]] = {}
        self._registries: deque[tuple[list[PassInfo], Registry]] = deque(maxlen=_REGISTRIES_KEPT)
        self._known: dict[Key, object] = {}
        self._scripts: dict[Key, dict[object, Reading]] = {}
        """By all else that reading one depends on, and then by the script."""
        self._upstream: list[PassInfo] = []
        self._loaded: Project | None = None

    def over(self, files: Files, request: Request | None = None) -> "Loader":
        """A loader of other files, which does not parse again what is the same in both."""
        other = Loader(request or self.request, files)
        other._code, other._registries = self._code, self._registries
        other._known, other._scripts, other._upstream = self._known, self._scripts, self._upstream
        if other.request.syntax == self.request.syntax:
            other._readings = self._readings
        return other

    def load(self) -> Project:
        if self._loaded is None:
            self._loaded = self.patched({})
        return self._loaded

    def patched(self, texts: Mapping[str, str]) -> Project:
        """The project as it would be with these texts in place of those files'."""
        given = {path: text.encode(errors="replace") for path, text in texts.items()}
        with _room_to_load():
            return self._project(self._discovered(Overlay(self.files, given)))

    def source_code(self) -> Mapping[str, bytes]:
        """The C++, TableGen and Python files that the request reaches, not yet parsed."""
        found = self._discovered(self.files)
        _refuse(found.problems)
        return found.code

    def reached(self) -> set[str]:
        """Every file that was looked at, whether or not it turned out to hold anything."""
        return self._discovered(self.files).reached

    def _discovered(self, files: Files) -> Discovery:
        found = Discovery(files, self._read, self._list)
        found.follow(self.request)
        if found.excluded_late:
            found = Discovery(files, self._read, self._list, found.excluding)
            found.follow(self.request)
        return found

    def _read(self, path: str, data: bytes, reached: Reached) -> Reading:
        versions = self._readings.setdefault((path, reached), [])
        for known, reading in versions:
            if known == data:
                return reading
        # The first version stays, since each patch is made to it.
        versions[1:] = [(data, self._parsed(path, data, reached))]
        return versions[-1][1]

    def _parsed(self, path: str, data: bytes, reached: Reached) -> Reading:
        if not packs.pack_of(path):
            return read_data(path, data, reached, self.request.syntax)
        if (path, data) not in _PACKS_READ:
            read = partial(read_data, path, data, "named", None)
            parts: list[Any] = remembered(self._cache, ("pack", path, data), lambda: [*read()])
            _PACKS_READ[path, data] = Reading(*parts)
        return _PACKS_READ[path, data]

    def _tablegen(self, code: Mapping[str, bytes]) -> list[Document]:
        files = _for_tablegen(code)
        records = {path: data for path, data in files.items() if path.lower().endswith(".td")}

        def read() -> list[Document]:
            from pipecheck.readers.tablegen import read_tablegen

            return read_tablegen(records, files)

        return self._remembered(("tablegen", *key_of(files)), read) if records else []

    def _project(self, found: Discovery) -> Project:
        documents = [*found.documents, *self._tablegen(found.code)]
        entries = merging.registry_entries(documents)
        rules, duplicates = merging.unique("rule", [r for one in documents for r in one.rules])
        settings = merging.settings(documents, found.settings_file)
        options = cache(partial(options_in_code, found.code))
        built = self._code.builders(
            found.code,
            found.named,
            lambda more, declared: self.with_upstream([*more, *entries], declared),
            options,
            rules,
            settings,
            _registry_sources(found),
        )
        if found.commands:
            built = [*built, *self._commands(found, entries, flags_in_code(built), options())]
        from_code = [reading.document for reading in built if reading.document]
        entries = merging.registry_entries(documents, from_code)
        documents += from_code
        problems = [*found.problems, *(one for reading in built for one in reading.problems)]
        registry = self.with_upstream(entries) if built else Registry(entries)
        definitions, unlinked = link(documents, settings, registry)
        invariants, more = merging.unique(
            "invariant", [invariant for one in documents for invariant in one.invariants]
        )
        problems += [*duplicates, *more, *undeclared_flags(documents, settings)]
        _refuse([*problems, *(unlinked if found.whole else ())])
        upstream = {_UPSTREAM_REGISTRY: _upstream_data()} if built else {}
        sources = SourceTexts({**upstream, **found.code, **found.data})
        own = {p: data for p, data in (found.code | found.data).items() if not packs.pack_of(p)}
        at_steps, misplaced = step_rules(own, sources, definitions, (rule.id for rule in rules))
        _refuse(misplaced)
        project = Project.assembled(
            definitions=_with_ops(definitions, self.request),
            rules=(*rules, *at_steps),
            waivers=tuple(waiver for one in documents for waiver in one.waivers),
            invariants=invariants,
            registry=registry,
            closed_registry=merging.registry_is_closed(settings),
            groups=merging.groups(documents),
            severity={rule: level for one in settings for rule, level in one.severity.items()},
            pinned=qualified_pins(self.request.pinned, definitions.values()),
            settings=settings,
            home=dirname(found.settings_file or "") or ".",
            files=_users_files(documents),
            unread=(*found.unread, *(unread for one in documents for unread in one.unread)),
            sources=sources,
            claims=Claims(own, sources, definitions, registry),
        )
        if self.request.pinned and self.request.check_pins:
            _refuse(unread_pins(project))
        return project

    def _commands(
        self,
        found: Discovery,
        entries: list[PassInfo],
        flags: list[PassInfo],
        options: dict[str, bool],
    ) -> list[Reading]:
        """The command lines of scripts, which are read once the registry is known."""
        formats = {path: one.commands for path, one in found.commands.items() if one.commands}
        syntax = self.request.syntax
        given = (repr((syntax, [one.name for one in flags], options)), *_registry_sources(found))
        known = self._scripts.setdefault(given, {})
        scripts = [(path, found.data[path], formats[path], path in found.named) for path in formats]

        def read() -> list[list[Any]]:
            registry = self.with_upstream([*flags, *entries], options)
            return [[*read_commands(*script, registry, syntax)] for script in new]

        if new := [script for script in scripts if script not in known]:
            own = (part for path, data, *how in new for part in (path, data, repr(how)))
            readings = remembered(self._cache, ("commands", str(len(new)), *own, *given), read)
            known.update(zip(new, (Reading(*parts) for parts in readings), strict=True))
        return [known[script] for script in scripts if any(known[script])]

    def _remembered(self, key: Key, compute: Callable[[], _T]) -> _T:
        """The same object each time, and from the cache the first time if it is there."""
        if key not in self._known:
            self._known[key] = remembered(self._cache, key, compute)
        return cast(_T, self._known[key])

    def with_upstream(
        self, entries: Iterable[PassInfo], tool_options: Mapping[str, bool] | None = None
    ) -> Registry:
        """Upstream's registry with these entries; the same object again, for readers' caches."""
        if not self._upstream:
            document, problems, *_ = self._read(_UPSTREAM_REGISTRY, _upstream_data(), "named")
            _refuse(problems)
            for entry in document.registry if document else ():
                self._upstream.append(entry.model_copy(update={"implied": True}))
        entries = [*self._upstream, *entries]
        for known, registry in self._registries:
            if known == entries and registry.tool_options == (tool_options or {}):
                return registry
        self._registries.append((entries, Registry(entries, tool_options)))
        return self._registries[-1][1]


def _for_tablegen(code: Mapping[str, bytes]) -> dict[str, bytes]:
    """The files that TableGen's reader needs: records, and headers for factories' namespaces."""
    return {path: code[path] for path in sorted(code) if path.lower().endswith(_TABLEGEN_READS)}


def _registry_sources(found: Discovery) -> Key:
    """Every file that may say what a pass is before source code is read."""
    described = {one.file: found.data[one.file] for one in found.documents if one.registry}
    return (_upstream_data(), *key_of(described | _for_tablegen(found.code)))


def _with_ops(definitions: dict[str, Definition], request: Request) -> dict[str, Definition]:
    given = {"input": request.input, "target": request.target}
    given = {key: ops for key, ops in given.items() if ops}
    return definitions | {
        name: one.model_copy(update=given)
        for name, one in definitions.items()
        if given and one.kind == "pipeline" and one.syntax == "mlir"
    }


@cache
def _upstream_data() -> bytes:
    return packs.real_path(_UPSTREAM_REGISTRY).read_bytes()


def _users_files(documents: Iterable[Document]) -> tuple[str, ...]:
    files = {document.file for document in documents} - {PASSES}
    return tuple(sorted(file for file in files if not packs.pack_of(file)))


def _refuse(problems: Iterable[Problem]) -> None:
    ordered = sorted(dict.fromkeys(problems), key=lambda problem: problem.location or NOWHERE)
    if len(ordered) > _PROBLEMS_SHOWN:
        more = len(ordered) - _PROBLEMS_SHOWN
        ordered[_PROBLEMS_SHOWN:] = [Problem(f"{more:,} more problems are not shown")]
    if ordered:
        raise PipecheckError(*ordered)


@contextmanager
def _room_to_load() -> Iterator[None]:
    """Pause garbage collection, which frees little here, and allow the input's deep nesting."""
    collecting, frames = gc.isenabled(), sys.getrecursionlimit()
    gc.disable()
    sys.setrecursionlimit(max(frames, _FRAMES))
    try:
        yield
    finally:
        sys.setrecursionlimit(frames)
        if collecting:
            gc.enable()


def require_pipelines(project: Project) -> None:
    """Refuse a project without pipelines: silence about nothing is no clean result."""
    if project.pipelines:
        return
    if project.unread:
        problems = [Problem(one.cause, one.location) for one in project.unread]
        raise PipecheckError(*problems, Problem("no pipeline could be read"))
    hint = "name the files or folders that hold them, or try `pipecheck init`"
    if project.helpers:
        hint = "there are only helpers, which are judged inside the pipelines that use them"
    files = f" in {', '.join(project.files)}" if 0 < len(project.files) <= 3 else ""
    raise refusal(f"no pipeline was found{files}", hint=hint)
