"""The files of one commit, read without a checkout."""

import errno
import os
from collections.abc import Iterable, Iterator

from pipecheck.project.files import Disk, Entry, FileKind
from pipecheck.project.git import GitObjects, git, top_level

_LINK, _SUBMODULE = "120000", "160000"
_LINKS_FOLLOWED = 40


class GitFiles:
    """What no commit holds is read from the disk: submodules, and all outside the repository."""

    def __init__(self, objects: GitObjects, commit: str) -> None:
        self._objects = objects
        self._top = os.path.realpath(top_level())
        self._disk = Disk()
        self._on_disk = {os.path.join(self._top, ".git")}
        self._blobs: dict[str, str] = {}
        self._links: set[str] = set()
        self._folders: dict[str, set[str]] = {self._top: set()}
        self.submodules: dict[str, str] = {}
        """The commit of each, by its path."""
        for record in os.fsdecode(git("ls-tree", "-rz", "--full-tree", commit)).split("\0")[:-1]:
            about, _, name = record.partition("\t")
            mode, _, object_id = about.split()
            path = f"{self._top}/{name}"
            self._list(path)
            if mode == _SUBMODULE:
                self._on_disk.add(path)
                self.submodules[os.path.relpath(path)] = object_id
            else:
                self._blobs[path] = object_id
            if mode == _LINK:
                self._links.add(path)
        self.add_folder(os.curdir)

    def add_folder(self, path: str) -> None:
        """Let a path that is missing stand for an empty folder."""
        if self.kind(path) is None:
            self._folders[self.identity(path)] = set()

    def take_from_disk(self, path: str) -> None:
        self._on_disk.add(os.path.abspath(path))

    def leave_out(self, paths: Iterable[str]) -> None:
        for path in paths:
            self._blobs.pop(os.path.abspath(path), None)

    def paths(self) -> Iterator[str]:
        return map(os.path.relpath, self._blobs)

    def kind(self, path: str) -> FileKind | None:
        real = self.identity(path)
        if real in self._blobs:
            return None if real in self._links else "file"
        if self._is_on_disk(real):
            return self._disk.kind(real)
        return "folder" if real in self._folders else None

    def entries(self, folder: str) -> list[Entry]:
        real = self.identity(folder)
        if self._is_on_disk(real):
            return self._disk.entries(real)
        if real not in self._folders:
            raise _missing(folder)
        found = []
        for name in self._folders[real]:
            path = f"{real}/{name}"
            link = path in self._links
            if kind := "file" if path in self._blobs and not link else self.kind(path):
                found.append(Entry(name, kind, link))
        return found

    def read(self, path: str) -> bytes:
        real = self.identity(path)
        if real in self._blobs and real not in self._links:
            return self._content(real)
        if self._is_on_disk(real):
            return self._disk.read(real)
        raise _missing(path)

    def head(self, path: str) -> bytes:
        return self.read(path)

    def identity(self, path: str) -> str:
        real = os.path.abspath(path)
        for _ in range(_LINKS_FOLLOWED):
            if real in self._folders or (real in self._blobs and real not in self._links):
                return real
            link = next((one for one in _upwards(real) if one in self._links), None)
            if link is None:
                break
            target = os.path.join(os.path.dirname(link), os.fsdecode(self._content(link)))
            real = os.path.normpath(target + real.removeprefix(link))
        return self._disk.identity(real) if self._is_on_disk(real) else real

    def unignored(self, top: str, folder: str) -> list[str]:
        on_disk = self._is_on_disk(self.identity(folder))
        return self._disk.unignored(top, folder) if on_disk else []

    def _content(self, path: str) -> bytes:
        data = self._objects.read(self._blobs[path])
        if data is None:
            raise OSError(errno.EIO, "this clone lacks its content")
        return data

    def _is_on_disk(self, real: str) -> bool:
        above = set(_upwards(real))
        return self._top not in above or not self._on_disk.isdisjoint(above)

    def _list(self, path: str) -> None:
        folder, _, name = path.rpartition("/")
        if folder not in self._folders:
            self._folders[folder] = set()
            self._list(folder)
        self._folders[folder].add(name)


def _upwards(path: str) -> Iterator[str]:
    yield path
    while path != (path := os.path.dirname(path)):
        yield path


def _missing(path: str) -> OSError:
    return FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
