"""A folder of numbered dumps: `00_input.mlir`, `01_after_cse.mlir`, …"""

import os
import re
from collections.abc import Callable, Iterator

from pipecheck.evidence.ir import syntax_of
from pipecheck.evidence.snapshot import Snapshot
from pipecheck.evidence.texts import Span, cannot_read
from pipecheck.model.base import Syntax
from pipecheck.model.errors import refusal

_NAME = re.compile(r"([0-9]{1,9})_(after_)?(.+?)(\.[^.]*)?")
_NO_DUMPS = (".log", "~", ".bak", ".orig", ".swp")
_SYNTAXES: dict[str | None, Syntax] = {
    ".mlir": "mlir",
    ".qke": "mlir",
    ".fir": "mlir",
    ".ll": "llvm",
}


def read_dumps(folder: str, progress: Callable[[int, int], None]) -> Iterator[Snapshot]:
    numbered = _numbered(folder)
    # Position 0 is the input, so a first pass that is numbered 0 moves them all up.
    shift = int(0 in numbered and bool(numbered[0][2]))
    for done, (number, name) in enumerate(sorted(numbered.items()), 1):
        span = Span(os.path.normpath(os.path.join(folder, name[0])))
        text, position = span.read(), number + shift
        if not text.strip():
            raise refusal(f"the dump {span.path} is empty", hint="did the compiler stop there?")
        syntax = _SYNTAXES.get(name[4]) or syntax_of(text)
        yield Snapshot(position, name[3] if position else None, span, text, syntax, span.path)
        progress(done, len(numbered))


def _numbered(folder: str) -> dict[int, re.Match[str]]:
    try:
        with os.scandir(folder) as entries:
            files = sorted(entry.name for entry in entries if entry.is_file())
    except OSError as error:
        raise cannot_read(folder, error) from None
    numbered: dict[int, re.Match[str]] = {}
    for file in files:
        if not file.endswith(_NO_DUMPS) and (name := _NAME.fullmatch(file)):
            other = numbered.setdefault(int(name[1]), name)
            if other is not name:
                message = f"{other[0]} and {file} in {folder} have the same number"
                raise refusal(message, hint="a folder holds the dumps of one run")
    if not numbered:
        hint = "dumps are named like 00_input.mlir and 01_after_cse.mlir"
        raise refusal(f"{folder} holds no numbered dump", hint=hint)
    return numbered
