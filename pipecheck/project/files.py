"""Reading, decoding and writing files. Paths are relative to the working directory, or absolute."""

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, Protocol

from pipecheck.model.errors import Problem, refusal
from pipecheck.model.limits import FILE_BYTES
from pipecheck.model.location import Location, Source
from pipecheck.project import git

FileKind = Literal["file", "folder"]
HEAD_BYTES = 1000
"""Enough to tell what kind of script a file is."""


class Entry(NamedTuple):
    name: str
    kind: FileKind
    """For a symbolic link, the kind of what it points at."""
    link: bool = False


class Files(Protocol):
    def kind(self, path: str) -> FileKind | None:
        """None if nothing is there."""

    def entries(self, folder: str) -> list[Entry]:
        """In any order. Raises OSError."""

    def read(self, path: str) -> bytes:
        """May stop one byte past the limit of a file's size. Raises OSError."""

    def head(self, path: str) -> bytes:
        """Its first `HEAD_BYTES`, or more. Raises OSError."""

    def identity(self, path: str) -> str:
        """An absolute path that is the same for every way to reach that file or folder."""

    def unignored(self, top: str, folder: str) -> list[str]:
        """What git lists under a folder of the work tree `top`; nothing if all is to be read."""


class Disk:
    def kind(self, path: str) -> FileKind | None:
        if os.path.isdir(path):
            return "folder"
        return "file" if os.path.exists(path) else None

    def entries(self, folder: str) -> list[Entry]:
        found = []
        with os.scandir(folder) as listing:
            for entry in listing:
                # Unlike the entry's own tests, these take a link that loops for no file at all.
                if os.path.isfile(entry) if entry.is_symlink() else entry.is_file():
                    found.append(Entry(entry.name, "file", entry.is_symlink()))
                elif os.path.isdir(entry):
                    found.append(Entry(entry.name, "folder", entry.is_symlink()))
        return found

    def read(self, path: str) -> bytes:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            return file.read(min(size or FILE_BYTES, FILE_BYTES) + 1)

    def head(self, path: str) -> bytes:
        with open(path, "rb", buffering=0) as file:
            return file.read(HEAD_BYTES)

    def identity(self, path: str) -> str:
        return os.path.realpath(path)

    def unignored(self, top: str, folder: str) -> list[str]:
        return git.unignored(top, folder)


class Overlay:
    """Other files with the `given` ones on top. Each is read once, since a pipe allows no more."""

    def __init__(self, base: Files, given: Mapping[str, bytes]) -> None:
        self._base = base
        self._data = dict(given)
        self._identities: dict[str, str] = {}

    def kind(self, path: str) -> FileKind | None:
        return "file" if path in self._data else self._base.kind(path)

    def entries(self, folder: str) -> list[Entry]:
        return self._base.entries(folder)

    def read(self, path: str) -> bytes:
        if path not in self._data:
            self._data[path] = self._base.read(path)
        return self._data[path]

    def head(self, path: str) -> bytes:
        return self._data[path] if path in self._data else self._base.head(path)

    def identity(self, path: str) -> str:
        if path not in self._identities:
            self._identities[path] = self._base.identity(path)
        return self._identities[path]

    def unignored(self, top: str, folder: str) -> list[str]:
        return self._base.unignored(top, folder)


def too_large(path: str) -> Problem:
    message = f"this file is past the limit of {FILE_BYTES // 2**20} MB"
    return Problem(message, Location.at(path), "split it, or `exclude` it")


def strict_source(path: str, data: bytes) -> Source:
    """Decode a file, and refuse one that is too large or not UTF-8."""
    if len(data) > FILE_BYTES:
        problem = too_large(path)
        raise refusal(problem.message, problem.location, problem.hint)
    try:
        return Source(path, data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        where = Source(path, before).locate(len(before), len(before))
        message = f"this is not UTF-8: it has the byte 0x{error.object[error.start]:02x}"
        raise refusal(message, where, "save the file as UTF-8") from None


def lenient_source(path: str, data: bytes) -> Source:
    """Decode a file, replacing the bytes that are not UTF-8."""
    return Source(path, data.decode("utf-8-sig", "replace"))


class SourceTexts(Mapping[str, Source]):
    """The text of each file, decoded when first asked for."""

    def __init__(self, data: Mapping[str, bytes]) -> None:
        self._data = data
        self._decoded: dict[str, Source] = {}

    def __getitem__(self, path: str) -> Source:
        if path not in self._decoded:
            self._decoded[path] = lenient_source(path, self._data[path])
        return self._decoded[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace a file in one step, keeping its mode and writing through a symbolic link."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:  # A pipe or device must not be replaced.
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise refusal(f"cannot write {os.fspath(path)}: {error.strerror}") from None


def _replace(target: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(target), f".pipecheck-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            with suppress(FileNotFoundError):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)
