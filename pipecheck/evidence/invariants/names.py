"""Which ops an invariant speaks of."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from pipecheck.model.base import Syntax


class OpNames(dict[str, bool]):
    """Maps an op's name to whether it matches. LLVM's `alloca` is also `llvm.alloca`."""

    def __init__(self, patterns: Iterable[str], syntax: Syntax) -> None:
        self.patterns = tuple(patterns)
        self.syntax = syntax

    def __missing__(self, name: str) -> bool:
        spellings = (name, name.removeprefix("llvm.")) if self.syntax == "llvm" else (name,)
        matches = any(fnmatchcase(one, pattern) for one in spellings for pattern in self.patterns)
        self[name] = matches = matches and bool(name)
        return matches
