"""Read the C++ that fills pass managers, without building it."""

import sys
from collections.abc import Iterable, Mapping

from pipecheck.model import limits
from pipecheck.model.definition import Definition
from pipecheck.model.project import Document, Unread
from pipecheck.model.registry import Registry
from pipecheck.readers.cpp.definitions import Harvest, Reading
from pipecheck.readers.cpp.files import File, Tree

_CALL_DEPTH = 40 * limits.NESTING
"""Python's own: each level of C++ takes several calls to follow."""


class CppReader:
    """Remembers each file, so that reading again after a fix is cheap."""

    def __init__(self) -> None:
        self._files: dict[str, File] = {}
        self._registry: Registry | None = None
        self._harvests: dict[str, Harvest] = {}
        self._callers: dict[str, set[str]] = {}
        """For each file, those whose calls have led into it."""

    def read(self, files: Mapping[str, bytes], registry: Registry) -> list[Document]:
        """A document for each file that builds pipelines, or that could not be read."""
        self._update(files, registry)
        tree = Tree(self._files)
        reading = Reading(tree, registry, self._callers)
        depth = sys.getrecursionlimit()
        sys.setrecursionlimit(max(depth, _CALL_DEPTH))
        try:
            for file in tree.loaded:
                if file.path not in self._harvests:
                    self._harvests[file.path] = reading.file(file)
        finally:
            sys.setrecursionlimit(depth)
        return _documents([self._harvests[file.path] for file in tree.loaded], tree.unread)

    def _update(self, files: Mapping[str, bytes], registry: Registry) -> None:
        """Forget what the changes may alter: for function bodies their callers, else all."""
        old = self._files
        changed = {
            path: File(path, data)
            for path, data in files.items()
            if path not in old or old[path].data != data
        }
        self._files = {path: changed.get(path) or old[path] for path in files}
        is_alike = registry is self._registry and old.keys() == files.keys()
        self._registry = registry
        if not is_alike or not all(new.declares_as(old[path]) for path, new in changed.items()):
            self._harvests, self._callers = {}, {}
        pending = list(changed)
        while pending:
            path = pending.pop()
            self._harvests.pop(path, None)
            pending += self._callers.pop(path, ())


def _documents(harvests: list[Harvest], unread_files: Iterable[Unread]) -> list[Document]:
    by_key: dict[str, Definition] = {}
    for harvest in harvests:
        by_key = by_key if not harvest.stand_ins else harvest.stand_ins | by_key
        by_key |= harvest.definitions
    definitions: dict[str, list[Definition]] = {}
    for definition in sorted(by_key.values(), key=lambda one: one.location):
        definitions.setdefault(definition.location.file, []).append(definition)
    registered = {site for one in harvests for site in one.registered}
    unnamed = (
        Unread(location=site, cause="the name of the pipeline that it registers is not known")
        for site in sorted({site for one in harvests for site in one.unnamed} - registered)
    )
    unread: dict[str, list[Unread]] = {}
    for part in (*unread_files, *(part for one in harvests for part in one.unread), *unnamed):
        unread.setdefault(part.location.file, []).append(part)
    return [
        Document(
            file=path,
            definitions=tuple(definitions.get(path, ())),
            unread=tuple(unread.get(path, ())),
        )
        for path in sorted({*definitions, *unread})
    ]
