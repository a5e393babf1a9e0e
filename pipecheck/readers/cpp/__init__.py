"""Read the C++ that fills pass managers, without building it."""

import sys
from collections.abc import Mapping

from pipecheck.model import limits
from pipecheck.model.project import Document
from pipecheck.model.registry import Registry
from pipecheck.readers.cpp.files import File, Tree

_CALL_DEPTH = 40 * limits.NESTING
"""Python's own: each level of C++ takes several calls to follow."""


class CppReader:
    """Remembers each file, so that reading again after a change is cheap."""

    def __init__(self) -> None:
        self._files: dict[str, File] = {}

    def read(self, files: Mapping[str, bytes], registry: Registry) -> list[Document]:
        """A document for each file that builds pipelines, or that could not be read."""
        from pipecheck.readers.cpp.definitions import read_tree

        known = self._files
        self._files = {
            path: known[path] if path in known and known[path].data == data else File(path, data)
            for path, data in files.items()
        }
        depth = sys.getrecursionlimit()
        sys.setrecursionlimit(max(depth, _CALL_DEPTH))
        try:
            return read_tree(Tree(self._files), registry)
        finally:
            sys.setrecursionlimit(depth)
