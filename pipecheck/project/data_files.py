"""Reading one file that is not source code: our format, a CUDA-Q target or pipeline text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from yaml import MappingNode, ScalarNode

from pipecheck.model.base import Syntax
from pipecheck.model.errors import PipecheckError, Problem
from pipecheck.model.location import Source
from pipecheck.model.project import Document
from pipecheck.project.packs import pack_of
from pipecheck.project.texts import strict_source
from pipecheck.readers import comments, cudaq
from pipecheck.readers.pipeline_file import read_pipeline_file
from pipecheck.readers.yaml import recognition
from pipecheck.readers.yaml.document import read_document
from pipecheck.readers.yaml.tree import Tree

Reached = Literal["named", "among rules", "found"]
"""A file that nobody named is read only if its content shows that it is meant."""

YAML_SUFFIXES = (".yaml", ".yml", ".json")
PASSES, STDIN = "<passes>", "<stdin>"

_YAML_START = re.compile(r"""(?:\s|#.*)*+(?:[\[{]|---|-\s|["']?[\w-]+["']?:(?!\S))""")


@dataclass(frozen=True, slots=True)
class Reading:
    """Neither a document nor problems: the file is not meant for us."""

    document: Document | None = None
    problems: tuple[Problem, ...] = ()


def read_data(path: str, data: bytes, reached: Reached, syntax: Syntax | None) -> Reading:
    try:
        if path.lower().endswith(YAML_SUFFIXES):
            return _read_yaml(path, data, reached)
        source = strict_source(path, data)
        if path != PASSES and not path.endswith(".pipeline") and _YAML_START.match(source.text):
            return _read_yaml(path, data, reached)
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
    named, expected = reached == "named", reached == "among rules"
    like_target = cudaq.TARGET_SIGN.search(text) is not None
    if not (named or like_target or recognition.may_be_ours(text)):
        return Reading()
    try:
        tree = Tree(strict_source(path, data))
    except PipecheckError:
        if named:
            raise
        keys = recognition.keys_of_broken(text)
        if (like_target and cudaq.is_target(keys)) or recognition.is_ours(keys, text, expected):
            raise
        return Reading()
    pairs = tree.root.value if isinstance(tree.root, MappingNode) else ()
    keys = {key.value for key, _ in pairs if isinstance(key, ScalarNode)}
    ours = recognition.is_ours(keys, text, expected)
    if tree.root and not ours and cudaq.is_target(keys) and (like_target or named):
        document = cudaq.read_target(tree, tree.root)
    elif ours or named:
        document = _from_pack(read_document(tree))
    else:
        return Reading()
    reading = with_waivers(document, tree.source, tree.comments())
    return Reading(reading.document, (*tree.problems, *reading.problems))


def _from_pack(document: Document) -> Document:
    pack = pack_of(document.file)
    if pack is None:
        return document
    rules = tuple(rule.model_copy(update={"pack": pack}) for rule in document.rules)
    waivers = tuple(waiver.model_copy(update={"pack": pack}) for waiver in document.waivers)
    return document.model_copy(update={"rules": rules, "waivers": waivers})
