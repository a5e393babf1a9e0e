"""Definitions from Python source, which is parsed and never imported.

One class walks the code, built up in layers: state, names, comparisons, iteration, expressions,
statements, calls. It yields `values`, which `recognition` judges and `steps` turns into steps.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from pathlib import PurePosixPath

from pipecheck.model.limits import FILE_BYTES
from pipecheck.model.location import Location, Source
from pipecheck.model.project import Document, Unread
from pipecheck.model.registry import Registry
from pipecheck.readers.python.files import PythonFile
from pipecheck.readers.python.recognition import Vocabulary

_IMPORT = re.compile(rb"\n[ \t]*(?:from|import) [^\n]*")
_TEST_MODULE = re.compile(r"(?:test_.*|.*_test|conftest)\.py")


class PythonReader:
    """Keeps what it parsed, so that reading again with one file changed is cheap."""

    def __init__(self) -> None:
        self._parsed: dict[str, tuple[bytes, PythonFile | Unread]] = {}

    def read(
        self,
        files: Mapping[str, bytes],
        registry: Registry,
        named: Collection[str] = (),
        ruled: Iterable[str] = (),
    ) -> list[Document]:
        """A document for each file that holds a definition, or may hold one and is unreadable.

        `named` are the paths that the user gave, and `ruled` the passes that rules speak of.
        """
        files = {path: data for path, data in files.items() if path in named or not _is_test(path)}
        vocabulary = Vocabulary(registry, ruled)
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
        names: set[str] = set()
        while pending:
            for path in pending:
                file = self._file(path, files[path])
                found, unread = (
                    definitions.of_file(file, names)
                    if isinstance(file, PythonFile)
                    else ([], [file])
                )
                documents[path] = Document(
                    file=path, definitions=tuple(found), unread=tuple(unread)
                )
            fresh = _names(documents.values()) - names
            names |= fresh
            pending = [*_mentioning(files, fresh, documents)]
            pending += [file.path for file in definitions.used_files if file.path not in documents]
        in_order = (documents[path] for path in files if path in documents)
        return [document for document in in_order if document.definitions or document.unread]

    def _file(self, path: str, data: bytes) -> PythonFile | Unread:
        if path not in self._parsed or self._parsed[path][0] != data:
            self._parsed[path] = (data, _parsed(path, data))
        return self._parsed[path][1]


def _is_test(path: str) -> bool:
    """Tests list the passes that they expect, and build wrong pipelines on purpose."""
    return _TEST_MODULE.fullmatch(path.rpartition("/")[2]) is not None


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


def _names(documents: Iterable[Document]) -> set[str]:
    """How code would mention their definitions."""
    names = {one.name.rpartition(".")[2] for document in documents for one in document.definitions}
    return {name for name in names if not name.startswith("__")}


def _mentioning(
    files: Mapping[str, bytes], names: set[str], documents: Mapping[str, Document]
) -> Iterator[str]:
    """The files that may use one of these: those that define or import it, and name it."""
    words: dict[bytes, list[bytes]] = {}
    for path, document in documents.items():
        own = [name.encode() for name in _names([document]) & names]
        if own:
            yield path
            file = PurePosixPath(path)
            for module in (file.stem, file.parent.name):
                words.setdefault(module.encode(errors="replace"), []).extend(own)
    for path, data in files.items() if words else ():
        imported = set(re.findall(rb"\w+", b" ".join(_IMPORT.findall(b"\n" + data))))
        if any(name in data for module in imported & words.keys() for name in words[module]):
            yield path
