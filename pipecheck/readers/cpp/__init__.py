"""Read the C++ that fills pass managers, without building it."""

from collections.abc import Iterable, Mapping

from pipecheck.model.definition import Definition
from pipecheck.model.project import Document, Unread
from pipecheck.model.registry import PassInfo, Registry
from pipecheck.readers.builders.steps import Binding
from pipecheck.readers.cpp import changes, coverage, entries
from pipecheck.readers.cpp.definitions import CppDefinitions, FileReading
from pipecheck.readers.cpp.files import File, Tree
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.outline import Outline
from pipecheck.readers.cpp.stages import called_by
from pipecheck.readers.idioms import Idioms
from pipecheck.readers.tablegen.records import Anchors, TdLibrary


class CppReader:
    """Remembers each file, so that reading again after an edit is cheap."""

    def __init__(self) -> None:
        self._files: dict[str, File] = {}
        self._given: tuple[Registry, object] | None = None
        self._records: Mapping[str, bytes] = {}
        self._ops = Anchors(TdLibrary({}))
        self.marks: dict[str, changes.Mark] = {}
        self.readings: dict[tuple[str, str], FileReading] = {}
        """By file, and by a digest of the files and words that were known when it was read."""
        self.bindings: list[Binding] = []

    def use_tablegen(self, records: Mapping[str, bytes]) -> None:
        """Take the names of ops from these files."""
        if records != self._records:
            self._records, self._ops = records, Anchors(TdLibrary(records))

    def read(self, files: Mapping[str, bytes], registry: Registry, table: Idioms) -> list[Document]:
        """A document for each file that builds pipelines, or that could not be read."""
        if old := self._files:
            self.marks = self.marked()
        self._files = {
            path: old[path] if path in old and old[path].data == data else File(path, data)
            for path, data in files.items()
        }
        given = (registry, (table.own, table.harmless, self._ops))
        tree, words = Tree(self._files), set(table.words)
        tree.load_mentioning(words)
        kept = self._unaffected() if self._given in (None, given) else {}
        self._given, self.readings = given, {}
        index, latest, pending = (
            Index(tree, table, self._ops),
            dict[str, FileReading](),
            list(tree.loaded),
        )
        loaded, stages = 0, set[str]()
        while pending:
            if loaded != len(tree.loaded):
                definitions, loaded = CppDefinitions(index, registry), len(tree.loaded)
            known = changes.digest(
                [sorted(words), sorted(stages), [file.path for file in tree.loaded]]
            )
            # A wrapper's users name their passes without a word about managers, and so have a
            # round of their own. Most wrappers are in headers, which tell who can wait for it.
            fresh, of_headers = set[str](), set[str]()
            for file in sorted(pending, key=lambda one: not one.is_included):
                if not file.is_included and self._files[file.path].mentions(of_headers):
                    continue
                reading = kept.get((file.path, known)) or definitions.file(file, words)
                latest[file.path] = self.readings[file.path, known] = reading
                fresh |= reading.relays - words
                of_headers |= fresh if file.is_included else set()
            words |= fresh
            pending = tree.load_mentioning(fresh)
            if not pending:
                more = {name for one in latest.values() for name in one.stages} - stages
                stages |= more
                pending = _with_drivers(index, stages, more) if more else []
            index.update()
        readings = [latest[file.path] for file in tree.loaded]
        self.bindings = [binding for one in readings for binding in one.bindings]
        unread = (*tree.unread, *coverage.unread_passes(self._files.values(), registry, readings))
        return _documents(readings, unread, entries.of(self._files.values(), registry))

    def marked(self) -> dict[str, changes.Mark]:
        """The marks of the files that were read last, by which the next read tells its changes."""
        return {path: changes.mark(one, self.marks.get(path)) for path, one in self._files.items()}

    def _unaffected(self) -> dict[tuple[str, str], FileReading]:
        """The readings that the changes cannot have altered."""
        edited = changes.edited(self._files, self.marks, self.marked()) if self.marks else None
        if edited is None:
            return {}
        read = (self._files[path].outline for path in {path for path, _ in self.readings})
        stale, changed = changes.affected(edited, filter(None, read)), {one.path for one in edited}
        return {
            key: reading
            for key, reading in self.readings.items()
            if key[0] not in stale and reading.files.isdisjoint(changed)
        }


def _with_drivers(index: Index, stages: set[str], fresh: set[str]) -> list[Outline]:
    """The files to read for callers of the stages, of which some have just been found.

    A driver need not name a manager, and is a stage of its own callers.
    """
    drivers, read = fresh - index.runners, {*index.tree.loaded}
    index.drivers |= drivers
    callers = index.tree.load_calling(stages)
    return [one for one in callers if one not in read or _calls(one, drivers)]


def _calls(file: Outline, names: set[str]) -> bool:
    """Does one of its functions call one of these?"""
    named = {name for name in names if name in file.bare}
    return bool(named) and any(named & called_by(one) for one in file.functions if one.body)


def _documents(
    readings: list[FileReading],
    unread_files: Iterable[Unread],
    passes: Iterable[tuple[str, PassInfo]],
) -> list[Document]:
    by_key = {key: one for reading in readings for key, one in reading.definitions.items()}
    definitions: dict[str, list[Definition]] = {}
    for definition in sorted(by_key.values(), key=lambda one: one.location):
        definitions.setdefault(definition.location.file, []).append(definition)
    registered = {site for one in readings for site in one.registered}
    unnamed = (
        Unread(location=site, cause="the name of the pipeline that it registers is not known")
        for site in sorted({site for one in readings for site in one.unnamed} - registered)
    )
    unread: dict[str, dict[Unread, None]] = {}
    for part in (*unread_files, *(part for one in readings for part in one.unread), *unnamed):
        unread.setdefault(part.location.file, {})[part] = None
    registry: dict[str, list[PassInfo]] = {}
    for path, entry in passes:
        registry.setdefault(path, []).append(entry)
    return [
        Document.assembled(
            file=path,
            definitions=tuple(definitions.get(path, ())),
            unread=tuple(unread.get(path, ())),
            registry=tuple(registry.get(path, ())),
        )
        for path in sorted({*definitions, *unread, *registry})
    ]
