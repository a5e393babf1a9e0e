"""Definitions from Python source, which is parsed and never imported."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import PurePosixPath

from pipecheck.model.limits import FILE_BYTES
from pipecheck.model.location import Location, Source
from pipecheck.model.project import Document, Unread
from pipecheck.model.registry import Registry
from pipecheck.readers.python.files import PythonFile
from pipecheck.readers.python.recognition import Vocabulary


class PythonReader:
    """Keeps what it parsed, so that reading again with one file changed is cheap."""

    def __init__(self) -> None:
        self._parsed: dict[str, tuple[bytes, PythonFile | Unread]] = {}

    def read(
        self, files: Mapping[str, bytes], registry: Registry, named: Collection[str] = ()
    ) -> list[Document]:
        """A document for each file that holds a definition, or may hold one and is unreadable."""
        vocabulary = Vocabulary(registry)
        is_promising = cache(lambda path: vocabulary.may_build(_text(files[path])))
        pending = [path for path in files if path in named or is_promising(path)]
        if not pending:
            return []

        from pipecheck.readers.python.definitions import Definitions
        from pipecheck.readers.python.modules import Modules

        def parse(path: str) -> PythonFile | None:
            file = self._file(path, files[path])
            return file if isinstance(file, PythonFile) else None

        documents: dict[str, Document] = {}
        definitions = Definitions(Modules(files, parse, is_promising, vocabulary))
        while pending:
            for path in pending:
                file = self._file(path, files[path])
                found, unread = (
                    definitions.of_file(file) if isinstance(file, PythonFile) else ([], [file])
                )
                documents[path] = Document(
                    file=path, definitions=tuple(found), unread=tuple(unread)
                )
            reached = {file.path for file in definitions.used_files}
            reached |= _importers(files, [documents[path] for path in pending], documents)
            pending = [path for path in files if path in reached and path not in documents]
        in_order = (documents[path] for path in files if path in documents)
        return [document for document in in_order if document.definitions or document.unread]

    def _file(self, path: str, data: bytes) -> PythonFile | Unread:
        if path not in self._parsed or self._parsed[path][0] != data:
            self._parsed[path] = (data, _parsed(path, data))
        return self._parsed[path][1]


def _text(data: bytes) -> str:
    return data.decode("utf-8-sig", errors="replace")


def _parsed(path: str, data: bytes) -> PythonFile | Unread:
    line, cause = 1, f"larger than {FILE_BYTES >> 20} MB"
    if len(data) <= FILE_BYTES:
        try:
            return PythonFile(Source(path, _text(data)))
        except SyntaxError as error:
            line, cause = error.lineno or 1, f"not Python that this interpreter parses: {error.msg}"
        except ValueError as error:
            cause = f"not Python: {error}"
        except (RecursionError, MemoryError):
            cause = "nested too deep for Python's parser"
    return Unread(location=Location.at(path, line), cause=cause)


def _importers(
    files: Mapping[str, bytes], documents: list[Document], seen: Collection[str]
) -> set[str]:
    """Files that show no sign of passes themselves, but name these modules and their definitions."""
    names = {one.name.partition(".")[0] for document in documents for one in document.definitions}
    paths = [PurePosixPath(document.file) for document in documents if document.definitions]
    modules = {name for path in paths for name in (path.stem, path.parent.name)}
    found = set()
    for path, data in files.items() if names else ():
        if path not in seen:
            imports = {word for line in _IMPORT.findall(data) for word in _words(line)}
            if imports & modules and names & _words(data):
                found.add(path)
    return found


_IMPORT = re.compile(rb"^[ \t]*(?:from|import)\b.*", re.MULTILINE)


def _words(data: bytes) -> set[str]:
    return set(re.findall(r"\w+", _text(data)))
