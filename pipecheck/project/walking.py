"""The files in a folder, without those that are hidden, ignored by git or excluded."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from pipecheck.project.files import Files

Excludes = tuple[tuple[str, tuple[str, ...]], ...]
"""Lists of `exclude` patterns, each with the folder that it counts from."""


class Listing(NamedTuple):
    files: list[tuple[str, str]]
    """Each path and its identity."""
    unlisted: list[tuple[str, OSError]]


def list_folder(files: Files, suffixes: tuple[str, ...], root: str, excludes: Excludes) -> Listing:
    patterns = []
    for home, written in excludes:
        lines = [line[1:] if line.startswith("./") else line for line in written]
        patterns += [_Patterns(home, lines), _Patterns(root, filter(_holds_anywhere, lines))]
    walk = _Walk(files, suffixes)
    return Listing(list(walk.under(root, patterns)), walk.unlisted)


class _Patterns:
    """Lines as in a `.gitignore`, which count from `folder`."""

    def __init__(self, folder: str, lines: Iterable[str]) -> None:
        from pathspec import GitIgnoreSpec

        self._prefix = os.path.join(os.path.abspath(folder), "")
        valid = []
        for line in lines:
            with suppress(ValueError):  # Git, too, passes over a pattern that makes no sense.
                GitIgnoreSpec.from_lines([line])
                valid.append(line)
        self._spec = GitIgnoreSpec.from_lines(valid)

    def verdict(self, absolute: str) -> bool | None:
        """True to skip it, False to keep it, None if no line applies. A folder ends in `/`."""
        if not absolute.startswith(self._prefix) or absolute == self._prefix:
            return None
        return self._spec.check_file(absolute.removeprefix(self._prefix)).include


_Folder = tuple[str, tuple[_Patterns, ...]]
"""A folder, and the `.gitignore` files that hold in it, nearest first."""


class _Walk:
    def __init__(self, files: Files, suffixes: tuple[str, ...]) -> None:
        self._files = files
        self._suffixes = suffixes
        self.unlisted: list[tuple[str, OSError]] = []

    def under(self, root: str, excludes: Sequence[_Patterns]) -> Iterator[tuple[str, str]]:
        """Each wanted file and its identity. Links come last, so that real paths win."""
        files = self._files
        top = os.path.join(os.path.abspath(root), "")
        # Naming a folder overrules the patterns that would skip it.
        excludes = [one for one in excludes if not one.verdict(top)]
        outer = tuple(one for one in self._ignores_above(root) if not one.verdict(top))
        above = os.path.join(files.identity(root), "")
        pending = [(root, outer)]
        linked_folders: list[_Folder] = []
        linked_files = []
        seen: set[str] = set()
        while pending or linked_folders:
            folder, ignores = (pending or linked_folders).pop()
            identity = os.path.join(files.identity(folder), "")
            if identity in seen or (seen and above.startswith(identity)):
                continue
            seen.add(identity)
            try:
                entries = sorted(files.entries(folder))
            except OSError as error:
                self.unlisted.append((folder, error))
                continue
            if any(entry.name == ".gitignore" for entry in entries):
                ignores = (*self._ignores_of(folder), *ignores)
            here = os.path.join(os.path.abspath(folder), "")
            inner: list[_Folder] = []
            for name, kind, link in entries:
                wanted = kind == "folder" or name.lower().endswith(self._suffixes)
                if name.startswith(".") or not wanted:
                    continue
                absolute = here + name + "/" * (kind == "folder")
                if _ignored(ignores, absolute) or any(one.verdict(absolute) for one in excludes):
                    continue
                path = os.path.normpath(os.path.join(folder, name))
                if kind == "folder":
                    (linked_folders if link else inner).append((path, ignores))
                elif link:
                    linked_files.append(path)
                else:
                    yield path, identity + name
            pending += reversed(inner)
        yield from ((path, files.identity(path)) for path in linked_files)

    def _ignores_above(self, root: str) -> list[_Patterns]:
        """Nearest first, up to the top of the repository, or else to the working directory."""
        folders = list(ancestors(root))
        tops = (one for one in folders if self._files.kind(os.path.join(one, ".git")))
        top = next(tops, os.curdir if os.curdir in folders else folders[0])
        above = folders[1 : folders.index(top) + 1]
        return [patterns for folder in above for patterns in self._ignores_of(folder)]

    def _ignores_of(self, folder: str) -> list[_Patterns]:
        try:
            data = self._files.read(os.path.normpath(os.path.join(folder, ".gitignore")))
        except OSError:
            return []
        return [_Patterns(folder, data.decode("utf-8-sig", "replace").splitlines())]


def ancestors(folder: str) -> Iterator[str]:
    """The folder and all above it, relative to the working directory."""
    absolute = os.path.abspath(folder)
    yield os.path.relpath(absolute)
    while absolute != (absolute := os.path.dirname(absolute)):
        yield os.path.relpath(absolute)


def _ignored(nearest_first: Iterable[_Patterns], absolute: str) -> bool:
    verdicts = (one.verdict(absolute) for one in nearest_first)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def _holds_anywhere(pattern: str) -> bool:
    """Such a pattern also holds outside the folder of the file that gives it."""
    return pattern.startswith(("!", "**/")) or "/" not in pattern.rstrip("/")
