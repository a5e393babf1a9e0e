"""Whether a YAML or JSON file that nobody named is meant for pipecheck, even if it is broken."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress

import yaml

from pipecheck.model.errors import near_spelling
from pipecheck.model.rule import VERBS
from pipecheck.readers.yaml.document import TOP_KEYS

_TELLING = ("pipecheck", "helpers", "registry", "passes")
_TOP_KEY = re.compile(r"""(?<![^\r\n])["']?([^\s#"':{}\[\]-][^\r\n#"':]{0,80})["']? *:(?!\S)""")
_RULE_KEYS = [
    re.compile(rf"""(?<![\w-])({key})["']? *:""") for key in ("id", "pass", "|".join(VERBS))
]
_LINTER_RULES = re.compile(r"""rules["']? *:(?:\s|#.*\n)*+(?:\{|["']?[\w@][^:\n]{0,80}:)""")
"""ESLint and its kin keep a mapping under `rules`."""
_NAMED_PASSES = re.compile(r"""passes["']? *:\s*(?:\[\s*\{|-)\s*["']?name["']? *:""")
"""How other tools list passes. No step has that key."""
_JSON_START = re.compile(r"\s*[\[{]")
_HEAD = 20_000
"""How much of a file is parsed for its keys. Deep brackets cost its square."""


def top_keys(text: str) -> set[str]:
    """Find a file's top-level keys without building nodes, since it may be huge or broken."""
    if _JSON_START.match(text):
        with suppress(ValueError, RecursionError):
            data = json.loads(text)
            return set(data) if isinstance(data, dict) else set()
    return {key.rstrip() for key in _TOP_KEY.findall(text)} or _parsed_keys(text[:_HEAD])


def is_ours(keys: Collection[str], text: str, expected: bool) -> bool:
    """Is a file with these keys ours? It is `expected` in a folder given as holding rules."""
    if any(key in _TELLING for key in keys):
        return expected or "pipecheck" in keys or not _NAMED_PASSES.search(text)
    if "rules" in keys and (expected or all(_rule_keys_in(text))):
        return True
    if [*keys] == ["rules"] and _LINTER_RULES.search(text) and not any(_rule_keys_in(text)):
        return False
    foreign = [key for key in keys if key not in TOP_KEYS]
    if not foreign:
        return any(key != "description" for key in keys)
    misspelt = (near_spelling(key, TOP_KEYS, 0.8) for key in foreign)
    return ("rules" in keys or "pipelines" in keys) and all(misspelt)


def _rule_keys_in(text: str) -> Iterator[bool]:
    """Whether it has an id, a pass and a verb."""
    return (key.search(text) is not None for key in _RULE_KEYS)


def _parsed_keys(text: str) -> set[str]:
    """Parse for the top-level keys of a file that is indented or in braces, as far as it goes."""
    keys = set()
    depth = seen = 0
    with suppress(yaml.YAMLError):
        for event in yaml.parse(text, yaml.CBaseLoader):
            if depth == 0 and isinstance(event, yaml.SequenceStartEvent | yaml.DocumentEndEvent):
                break
            if depth == 1 and isinstance(event, yaml.NodeEvent):
                seen += 1
                if seen % 2 and isinstance(event, yaml.ScalarEvent):
                    keys.add(event.value)
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
    return keys
