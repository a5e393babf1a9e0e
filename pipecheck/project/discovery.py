"""From a request to the files that it means: settings, includes, packs and folders."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pipecheck.model.base import Syntax, has_suffix
from pipecheck.model.errors import PipecheckError, Problem, did_you_mean, refusal
from pipecheck.model.limits import FILE_BYTES
from pipecheck.model.location import Location
from pipecheck.model.project import Document, Unread
from pipecheck.model.settings import Settings
from pipecheck.project import packs
from pipecheck.project.boundary import SETTINGS_FILES, Boundary, nearest_with
from pipecheck.project.data_files import (
    PASSES,
    STDIN,
    YAML_SUFFIXES,
    Reached,
    Reading,
    is_other_file,
    is_script_or_has_reader,
    saved_as_utf16,
)
from pipecheck.project.files import Files, too_large
from pipecheck.project.walking import Excludes, FolderListing
from pipecheck.readers.languages import CODE_SUFFIXES, code_language


@dataclass(frozen=True)
class Request:
    """What a user asks to have loaded."""

    paths: tuple[str, ...] = ()
    """Files and folders; `-` is `stdin`."""
    rules: tuple[str, ...] = ()
    pinned: Mapping[str, str] = field(default_factory=dict)
    passes: str | None = None
    syntax: Syntax | None = None
    """The grammar of `passes`, `stdin` and `.pipeline` files; None to tell it from the text."""
    stdin: bytes | None = None
    check_pins: bool = True
    """False to allow a pin that nothing reads, as in a revision from before its flag."""
    input: tuple[str, ...] = ()
    """The ops that every MLIR pipeline is handed, in place of its own `input`."""
    target: tuple[str, ...] = ()
    """Likewise for its `target`."""
    use_cache: bool = True
    exclude: tuple[str, ...] = ()
    """Patterns beside those of the settings, which count from the working directory."""


SETTINGS_FILE = SETTINGS_FILES[0]
SUFFIXES = (*YAML_SUFFIXES, ".pipeline", *CODE_SUFFIXES)

_Wanted = tuple[str, Reached, Location | None]
"""A path, how the files are reached should it be a folder, and where it was asked for."""


def find_settings(files: Files) -> str | None:
    """The nearest settings file at or above the working directory."""
    folder = nearest_with(files, SETTINGS_FILES)
    paths = (os.path.normpath(f"{folder}/{name}") for name in SETTINGS_FILES if folder)
    found = [path for path in paths if files.kind(path) == "file"]
    if len(found) > 1:
        raise refusal(f"{' and '.join(found)} both hold settings", hint="keep one of them")
    return found[0] if found else None


def is_readable(name: str) -> bool:
    """Does some reader take a file of this name?"""
    return has_suffix(name, SUFFIXES) or is_script_or_has_reader(name)


class Discovery:
    """Finds a request's files. It reads data files, which lead to others, and collects code."""

    def __init__(
        self,
        files: Files,
        read: Callable[[str, bytes, Reached], Reading],
        list_folder: Callable[[str, Excludes], FolderListing],
        excluding: Sequence[Settings] = (),
    ) -> None:
        self.documents: list[Document] = []
        self.problems: list[Problem] = []
        self.unread: list[Unread] = []
        self.data: dict[str, bytes] = {}
        self.code: dict[str, bytes] = {}
        self.commands: dict[str, Reading] = {}
        """Files of command lines, which are read once the registry is known."""
        self.reached: set[str] = set()
        self.named: set[str] = set()
        self.settings_file = find_settings(files)
        self.whole = True
        """False if a file is missing or unreadable as a whole, so that its names are unknown."""
        self.excluding = list(excluding)
        self.excluded_late = False
        """True if an `exclude` turned up after a folder had been walked without it."""
        self._files = files
        self._boundary = Boundary(files)
        self._read = read
        self._list = list_folder
        self._loaded: set[str] = set()
        self._walked: set[tuple[str, Reached]] = set()
        self._also_excluded: Excludes = ()

    def follow(self, request: Request) -> None:
        self._also_excluded = ((os.curdir, request.exclude),) if request.exclude else ()
        for path in (*request.paths, *request.rules):
            self._boundary.allow(path)
        if self.settings_file:
            self._add([(self.settings_file, "named", None)])
        self._add((_relative(path), "among rules", None) for path in request.rules)
        if request.passes is not None:
            self._add([(PASSES, "named", None)])
        if request.paths:
            paths = (STDIN if path == "-" else _relative(path) for path in request.paths)
            self._add((path, "found", None) for path in paths)
            if self.code or self.commands:
                self._add_tablegen(path for path, _, _ in self._sources() or ())
        elif request.passes is None:
            sources = self._sources()
            if sources is not None:
                self._add(sources)
            elif self.whole:
                self._add([(os.curdir, "found", None)])

    def _add_tablegen(self, sources: Iterable[str]) -> None:
        """Add the whole project's `.td` files, which name the passes of the checked part."""
        for source in sources:
            self._boundary.allow(source)
            kind = None if self._boundary.leads_out(source) else self._files.kind(source)
            files = [(source, self._files.identity(source))] if kind == "file" else []
            for path, identity in self._listing(source).files if kind == "folder" else files:
                if path.endswith(".td"):
                    self._file(path, identity, "found")

    def _sources(self) -> list[_Wanted] | None:
        users = (one.settings for one in self.documents if not packs.pack_of(one.file))
        given = [settings for settings in users if settings and settings.sources is not None]
        if not given:
            return None
        return [
            (_beside(settings, path), "found", settings.place("sources", path))
            for settings in given
            for path in settings.sources or ()
        ]

    def _add(self, wanted: Iterable[_Wanted]) -> None:
        pending = list(wanted)[::-1]
        while pending:
            known = len(self.documents)
            try:
                self._path(*pending.pop())
            except PipecheckError as error:
                self._fail(*error.problems)
            pending += reversed([*_includes(self.documents[known:])])

    def _path(self, path: str, reached: Reached, asked_at: Location | None) -> None:
        if path.startswith(packs.PREFIX):
            for file in packs.pack_files(path, asked_at):
                self._file(file, os.path.realpath(packs.real_path(file)), "named")
            return
        kind = self._files.kind(path)
        if path != self.settings_file:
            self._boundary.allow(path)
        if kind and self._boundary.leads_out(path):
            self._fail(replace(self._boundary.problem(path), location=asked_at))
        elif kind == "folder":
            self._folder(path, reached)
        elif kind is None:
            self._fail(Problem(f"there is no file or folder `{path}`", asked_at, self._near(path)))
        elif is_readable(path) or asked_at is None:
            self._file(path, self._files.identity(path), "named")
        else:
            hint = (
                "it reads YAML, JSON, .pipeline, C++, TableGen, Python, shell, Make and CMake files"
            )
            self._fail(Problem(f"pipecheck cannot read this kind of file: {path}", asked_at, hint))

    def _folder(self, folder: str, reached: Reached) -> None:
        if (folder, reached) in self._walked:
            return
        self._walked.add((folder, reached))
        listing = self._listing(folder)
        for path, identity in listing.files:
            self._file(path, identity, reached)
        for path, error in listing.unlisted:
            self._cannot_read(path, error, named=path == folder)
        for path in listing.links:
            cause = "it is a link that leads out of the project; name its target to read it"
            self.unread.append(Unread(location=Location.at(path), cause=cause))

    def _listing(self, root: str) -> FolderListing:
        """List a folder, following links last so that real paths win. `links` lead out."""
        excludes = tuple((self._home(one), one.exclude) for one in self.excluding)
        excludes += self._also_excluded
        found = FolderListing([], [], [])
        entered = [os.path.join(self._files.identity(root), "")]
        pending = [root]
        while pending:
            listing = self._list(pending.pop(), excludes)
            found.files.extend(listing.files)
            found.unlisted.extend(listing.unlisted)
            for link in listing.links:
                target = self._files.identity(link)
                folder = os.path.join(target, "")
                if folder in entered or entered[0].startswith(folder):
                    continue  # A link to a parent does not widen the folder.
                if self._boundary.leads_out(link):
                    found.links.append(link)
                elif self._files.kind(link) == "file":
                    found.files.append((link, target))
                else:
                    entered.append(folder)
                    pending.append(link)
        return found

    def _file(self, path: str, identity: str, reached: Reached) -> None:
        self.reached.add(path)
        if reached == "named":
            self.named.add(path)
        if identity in self._loaded:
            return
        try:
            if reached != "named" and is_other_file(self._files, path):
                self.reached.discard(path)
                return
            in_pack = packs.pack_of(path)
            data = packs.real_path(path).read_bytes() if in_pack else self._files.read(path)
        except OSError as error:
            self._loaded.add(identity)
            self._cannot_read(path, error, reached == "named")
            return
        if code_language(path, data):
            self._loaded.add(identity)
            self._code(path, data, reached)
            return
        reading = self._read(path, data, reached)
        if reading.commands:
            self._loaded.add(identity)
            self.data[path], self.commands[path] = data, reading
        elif reading.document:
            self._loaded.add(identity)
            self.data[path] = data
            self.problems += reading.problems
            self._document(reading.document)
        elif reading.problems:
            self._loaded.add(identity)
            self._fail(*reading.problems)

    def _code(self, path: str, data: bytes, reached: Reached) -> None:
        if unread := saved_as_utf16(path, data):
            self.unread.append(unread)
        elif len(data) <= FILE_BYTES:
            self.code[path] = data
        elif reached == "named":
            self._fail(too_large(path))
        else:
            self.unread.append(Unread(location=Location.at(path), cause=too_large(path).message))

    def _document(self, document: Document) -> None:
        self.documents.append(document)
        settings = document.settings
        if settings and settings.exclude and settings not in self.excluding:
            self.excluding.append(settings)
            self.excluded_late |= bool(self._walked)

    def _home(self, settings: Settings) -> str:
        """The folder that its patterns count from. A pack's count from the project's."""
        file = settings.location.file
        return os.path.dirname((self.settings_file or "") if packs.pack_of(file) else file) or "."

    def _cannot_read(self, path: str, error: OSError, named: bool) -> None:
        cause = f"cannot be read: {error.strerror or error}"
        if named:
            self._fail(Problem(f"this {cause}", Location.at(path)))
        else:
            self.unread.append(Unread(location=Location.at(path), cause=f"it {cause}"))

    def _fail(self, *problems: Problem) -> None:
        self.problems += problems
        self.whole = False

    def _near(self, path: str) -> str | None:
        folder, name = os.path.split(path)
        if name in packs.pack_names():
            return f"did you mean `{packs.PREFIX}{name}`?"
        if "*" in path:
            return "name files or folders; patterns are not expanded here"
        try:
            return did_you_mean(name, [one.name for one in self._files.entries(folder or ".")])
        except (OSError, ValueError):
            return None


def _includes(documents: Iterable[Document]) -> Iterable[_Wanted]:
    for settings in filter(None, (document.settings for document in documents)):
        for path in settings.include:
            yield _beside(settings, path), "among rules", settings.place("include", path)


def _beside(settings: Settings, path: str) -> str:
    if path.startswith(packs.PREFIX):
        return path
    return _relative(os.path.join(os.path.dirname(settings.location.file), path) or os.curdir)


def _relative(path: str) -> str:
    return path if not path or path.startswith(packs.PREFIX) else os.path.relpath(path)
