"""A structural reader of MLIR and LLVM IR. It knows no dialect, so it reads them all."""

import re
from collections.abc import Iterator

from pipecheck.evidence.ir.llvm import OUTSIDE_FUNCTIONS, read_llvm
from pipecheck.evidence.ir.mlir import read_mlir
from pipecheck.evidence.ir.structure import IrUnit
from pipecheck.model.base import Syntax

_LABEL = re.compile(r"\S+: +; preds")
_FIRST_LINE = re.compile(r"(?:\s++|//.*+)*+(.*)")
_LLVM = re.compile(
    r";|(?:define|declare|target|attributes)\s|source_filename|module asm"
    r"|[@$]\S+\s*=|%\S+\s*=\s*type\b|!\d"
)
_MLIR = re.compile(
    r"module\b(?: *[{@]| attributes)|[#!][\w$.-]+ *=|%[\w$.-]+(?::\d+)?(?:,| *=)"
    r'|"\w+\.[\w.]+"\(|[a-z_]\w*\.[\w.]+[ (].*[@%{]'
)


def read_ir(text: str, syntax: Syntax) -> Iterator[IrUnit]:
    """Yield each unit once it is complete, and last the top level. Raises `UnreadableIr`."""
    return read_llvm(text) if syntax == "llvm" else read_mlir(text)


def syntax_of(text: str) -> Syntax | None:
    """What the text is, by its first line; None if it is no IR that can be read."""
    first = _FIRST_LINE.match(text)
    line = first[1] if first else ""
    return "llvm" if _LLVM.match(line) else "mlir" if _MLIR.match(line) else None


def starts_top_level(line: str, syntax: Syntax) -> bool:
    """Can this line, which is not indented, belong to IR?"""
    if line.startswith(("}", "//", "^", "#-}", "{-#")) or _LABEL.match(line):
        return True
    return bool((_LLVM if syntax == "llvm" else _MLIR).match(line) or OUTSIDE_FUNCTIONS.match(line))
