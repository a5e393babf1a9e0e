"""Whether a YAML or JSON file that nobody named is meant for pipecheck, even if it is broken."""

import re
from collections.abc import Collection
from contextlib import suppress

import yaml

from pipecheck.model.rule import VERBS
from pipecheck.readers.yaml.document import TOP_KEYS

_TELLING = ("pipecheck", "helpers", "registry", "passes")
_TOP_KEY = re.compile(r"""^(?!- )["']?([^\s#"':{}\[\]][^\r\n#"':]{0,80})["']? *:(?!\S)""", re.M)
_RULE = re.compile(rf"""(?<![\w-])({"|".join(VERBS)})["']? *:""")
_SUBJECT = re.compile(r"""(?<![\w-])pass["']? *:""")
_WORDS = re.compile("|".join(key for key in (*TOP_KEYS, *_TELLING) if key != "description"))
_HEAD = 20_000
"""How much of a broken file is parsed for its keys. Deep brackets cost its square."""


def may_be_ours(text: str) -> bool:
    """A quick look that spares most foreign files from being parsed."""
    return _WORDS.search(text) is not None


def is_ours(keys: Collection[str], text: str, expected: bool) -> bool:
    """`expected` is for a folder that was given as holding rules."""
    if any(key in _TELLING for key in keys):
        return True
    if "rules" in keys and (expected or (_SUBJECT.search(text) and _RULE.search(text))):
        return True
    foreign = [key for key in keys if key not in TOP_KEYS]
    if not foreign:
        return any(key != "description" for key in keys)
    return ("rules" in keys or "pipelines" in keys) and all(map(_is_misspelt, foreign))


def keys_of_broken(text: str) -> set[str]:
    """Keys at the start of a line, and those that the parser meets before it gives up."""
    keys = {key.rstrip() for key in _TOP_KEY.findall(text)}
    depth = seen = 0
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text[:_HEAD], yaml.CBaseLoader):
            if depth == 0 and isinstance(event, yaml.SequenceStartEvent | yaml.DocumentEndEvent):
                break
            if depth == 1 and isinstance(event, yaml.NodeEvent):
                seen += 1
                if seen % 2 and isinstance(event, yaml.ScalarEvent):
                    keys.add(event.value)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
    return keys


def _is_misspelt(key: str) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(key[:100], TOP_KEYS, n=1, cutoff=0.8))
