"""Reading one file that is not source code: our format, a CUDA-Q target or pipeline text."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from pipecheck.model.base import Syntax
from pipecheck.model.errors import PipecheckError, Problem
from pipecheck.model.location import Source
from pipecheck.model.project import Document
from pipecheck.project.packs import pack_of
from pipecheck.project.texts import Sources, strict_source
from pipecheck.readers import comments, cudaq
from pipecheck.readers.yaml import recognition
from pipecheck.readers.yaml.document import read_document
from pipecheck.readers.yaml.tree import Tree

Reached = Literal["named", "among rules", "found"]
"""A file that nobody named is read only if its content shows that it is meant."""

YAML_SUFFIXES = (".yaml", ".yml", ".json")
PASSES, STDIN = "<passes>", "<stdin>"

_UNSEEN = re.compile(r"[\x1b\xa0\xad\u2000-\u200f\u202f\u2060\u3000\ufeff]")
_YAML_START = re.compile(r"""(?:\s|#.*)*+(?:[\[{]|---|-\s|["']?[\w-]+["']?:(?!\S))""")


class Reading(NamedTuple):
    """Neither a document nor problems: the file is not meant for us."""

    document: Document | None = None
    problems: tuple[Problem, ...] = ()


def read_data(path: str, data: bytes, reached: Reached, syntax: Syntax | None) -> Reading:
    reading = _read(path, data, reached, syntax)
    if not reading.problems:
        return reading
    source = Sources({path: data})[path]
    return Reading(reading.document, tuple(_with_unseen_cause(source, reading.problems)))


def _with_unseen_cause(source: Source, problems: Iterable[Problem]) -> Iterator[Problem]:
    """Text that was pasted from a page or a terminal may look right and not be."""
    lines = {
        bisect_right(source.line_starts, c.start()): c[0] for c in _UNSEEN.finditer(source.text)
    }
    for problem in problems:
        if problem.location and (character := lines.get(problem.location.line)):
            note = f"this line holds the invisible character U+{ord(character):04X}"
            problem = replace(problem, hint="; ".join(filter(None, (problem.hint, note))))
        yield problem


def _read(path: str, data: bytes, reached: Reached, syntax: Syntax | None) -> Reading:
    try:
        if path.lower().endswith(YAML_SUFFIXES):
            return _read_yaml(path, data, reached)
        source = strict_source(path, data)
        if path != PASSES and not path.endswith(".pipeline") and _YAML_START.match(source.text):
            return _read_yaml(path, data, reached)
        from pipecheck.readers.pipeline_file import read_pipeline_file

        document = read_pipeline_file(source, syntax)
        return with_waivers(document, source, comments.pipeline_comments(source))
    except PipecheckError as error:
        return Reading(problems=error.problems)


def with_waivers(document: Document, source: Source, spans: Iterable[comments.Span]) -> Reading:
    if comments.MARK not in source.text:
        return Reading(document)
    waivers, problems = comments.read_waivers(source, spans)
    document = document.model_copy(update={"waivers": (*document.waivers, *waivers)})
    return Reading(document, tuple(problems))


def _read_yaml(path: str, data: bytes, reached: Reached) -> Reading:
    # Without its zero bytes, a file of ours saved as UTF-16 is still noticed, and so refused.
    text = data.decode("utf-8-sig", "ignore").replace("\0", "")
    keys = recognition.top_keys(text)
    ours = recognition.is_ours(keys, text, expected=reached == "among rules")
    target = not ours and cudaq.is_target(keys, text, named=reached == "named")
    if not (ours or target or reached == "named"):
        return Reading()
    tree = Tree(strict_source(path, data))
    document = cudaq.read_target(tree) if target else _from_pack(read_document(tree))
    reading = with_waivers(document, tree.source, tree.comments())
    return Reading(reading.document, (*tree.problems, *reading.problems))


def _from_pack(document: Document) -> Document:
    pack = pack_of(document.file)
    if pack is None:
        return document
    rules = tuple(rule.model_copy(update={"pack": pack}) for rule in document.rules)
    waivers = tuple(waiver.model_copy(update={"pack": pack}) for waiver in document.waivers)
    return document.model_copy(update={"rules": rules, "waivers": waivers})
