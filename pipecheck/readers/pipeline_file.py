"""A whole text that is one pipeline: a `.pipeline` file, standard input or `--passes`."""

import re
from pathlib import PurePath

from pipecheck.model.base import Syntax
from pipecheck.model.definition import DEFAULT_ANCHOR, Definition
from pipecheck.model.errors import refusal
from pipecheck.model.location import Location, Source
from pipecheck.model.project import Document
from pipecheck.model.steps import Nest
from pipecheck.readers.pipeline_text import HEADER, LLVM_UNITS, parse_pipeline, unwrap_anchor

_COMMENT = re.compile(r"(?:#|//).*")
_MLIR_SIGN = re.compile(r"\{|\.\w+\s*\(")
_LLVM_SIGN = re.compile(rf"\w(?<!unknown)<|(?<![\w.-])({'|'.join(sorted(LLVM_UNITS))})\s*\(")


def read_pipeline_file(source: Source, syntax: Syntax | None = None) -> Document:
    code = _COMMENT.sub("", source.text).strip()
    if not code:
        hint = "write passes with commas between them, such as `canonicalize,cse`"
        raise refusal("there is no pipeline here", Location.at(source.path), hint)
    dumped = HEADER.match(code) is not None
    syntax = "mlir" if dumped else syntax or _plain_syntax(code)
    steps = parse_pipeline(source.text, syntax, source.locate, comments=True)
    anchor: str | None = DEFAULT_ANCHOR[syntax]
    if dumped and len(steps) == 1 and isinstance(outer := steps[0], Nest):
        anchor, steps = next(iter(outer.ops), None), outer.steps
    else:
        steps = unwrap_anchor(steps, anchor)
    name = PurePath(source.path).stem.strip("<>")
    definition = Definition(
        name=name,
        bare_name=name,
        key=source.path,
        kind="pipeline",
        language="pipeline",
        location=Location.at(source.path),
        steps=steps,
        syntax=syntax,
        anchor=anchor,
    )
    return Document(file=source.path, definitions=(definition,))


def _plain_syntax(code: str) -> Syntax:
    return "llvm" if _LLVM_SIGN.search(code) and not _MLIR_SIGN.search(code) else "mlir"
