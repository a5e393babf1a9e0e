"""Telling a list of passes from a list of other things."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from pipecheck.model.registry import Registry
from pipecheck.readers import idioms
from pipecheck.readers.python.values import (
    Choice,
    Literal,
    Manager,
    Sequence,
    Symbol,
    Text,
    Value,
)

COLLECTION, NO_HINT, MAYBE_PASSES, PASSES = -1, 0, 1, 2
"""What a name says of the strings that it holds."""

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_DASHED = re.compile(r"[a-z][a-z0-9]*(?:-[a-z0-9]+)+")
_IDENTIFIER = re.compile(r"[A-Za-z][\w-]*")
_TOKEN = re.compile(r"[a-z][\w.-]*")

# Each starts with a literal, which lets the search skip ahead, and looks only so far.
_NAME = r"\w{0,80}+"
_ASSIGNED = r"""\s*+(?:(?::[^=\n]{0,80})?\+?=\s*f?[\[({"']|\.(?:append|extend|insert)\()"""
_SIGNATURE_END = r".{0,200}:\s*\n"
_LISTED = r"(?:\([^()\n]*\))?\)?\s*[,\]]"
_SURE_SIGNS = [
    re.compile(sign)
    for sign in (
        rf"Pass(?:Manager|Pipeline)(?:\(|\.parse\b|[\"']?[,)]{_SIGNATURE_END})",
        rf"Pass(?:\(.{{0,200}}\)\)|{_LISTED})",
        rf"pass(?:_manager[(),.]|(?<=_pass){_LISTED}|es\.[a-z_0-9.]{{1,80}}+{_LISTED})",
        rf"pass(?:es|_list|_pipeline){_NAME}(?:{_ASSIGNED}|\({_SIGNATURE_END})",
        rf"PASS(?:ES|_LIST|_PIPELINE|\b){_NAME}{_ASSIGNED}",
        rf"add(?:_pass|Pass|_?[nN]ested|{_NAME}\(\s*[\w.]{{0,80}}pm\b)",
        r"pm\.(?:add|nest)",
        r"\.(?:(?<=builtin\.)module|(?<=func\.)func)\(",
    )
]
_WEAK_SIGN = re.compile(
    rf"(?:{idioms.PYTHON_PIPELINE_NAMES.pattern}){_NAME}(?:{_ASSIGNED}|\({_SIGNATURE_END}|\(\s*\[)"
)
_QUOTED = [re.compile(quote + r"-{0,2}([a-z][a-z0-9-]*)[\"'{,= ]") for quote in "\"'"]


@lru_cache(maxsize=4096)
def hint_of(name: str) -> int:
    words = _WORD_START.sub("_", name.rpartition(".")[2]).lower()
    if words.startswith("test_"):
        return NO_HINT
    if idioms.PYTHON_COLLECTION_NAMES.search(words):
        return COLLECTION
    if idioms.PYTHON_PASS_LIST_NAMES.search(words):
        return PASSES
    return MAYBE_PASSES if idioms.PYTHON_PIPELINE_NAMES.search(words) else NO_HINT


def leaves(value: Value, in_managers: bool = False) -> Iterator[Value]:
    pending, seen = [value], set()
    while pending:
        value = pending.pop()
        if id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, Text | Sequence) and (in_managers or not isinstance(value, Manager)):
            pending += [item.value for item in value.items]
        elif isinstance(value, Choice):
            pending += [value.then, value.otherwise]
        else:
            yield value


def holds_functions(value: Value) -> bool:
    """Is it a list of imported or defined functions, and nothing else?"""
    items = value.items if type(value) is Sequence else []
    return len(items) > 1 and all(isinstance(one.value, Symbol) and one.value.path for one in items)


def mark(value: Value, name: str, at_most: int = PASSES) -> None:
    """Note that a variable, function or keyword of that name holds this value."""
    if isinstance(value, Text | Choice) and name.lower().endswith("pass"):
        return  # The name of one pass, as in `ref_pass="cse"`.
    hint = min(hint_of(name), at_most)
    for leaf in leaves(value) if hint > NO_HINT else ():
        if isinstance(leaf, Literal):
            leaf.origin.hint = max(leaf.origin.hint, hint)


def factory_of(value: Value) -> str | None:
    """The name of the pass factory that it is, or was made by, going by that name alone."""
    if not isinstance(value, Symbol) or not value.path:
        return None
    name = value.path.rpartition(".")[2]
    if value.is_factory or idioms.PYTHON_PASS_MODULES.search(value.path):
        return name
    return name if idioms.PYTHON_PASS_FACTORIES.fullmatch(name) else None


class Vocabulary:
    """The names that are known to be passes, or ops that passes are nested on."""

    def __init__(self, registry: Registry, ruled: Iterable[str]) -> None:
        self.registry = registry
        self.passes = {entry.name for entry in registry}.union(ruled)
        self.ops = {op for entry in registry for op in entry.anchor} | {*idioms.OP_TYPES.values()}

    def suggests_pass(self, word: str) -> bool:
        return word in self.passes or idioms.PASS_LIKE_WORDS.search(word) is not None

    def is_factory(self, value: Value) -> bool:
        if not isinstance(value, Symbol) or not value.path:
            return False
        return bool(
            value.is_pass
            or factory_of(value)
            or self.registry.aliased(value.path.rpartition(".")[2])
        )

    def may_build(self, code: str) -> bool:
        """A quick look at source text, which spares parsing or walking most of it."""
        if any(sign.search(code) for sign in _SURE_SIGNS):
            return True
        words = {word for quoted in _QUOTED for word in quoted.findall(code)}
        dashed = [word for word in words if "-" in word]
        if any(map(self.suggests_pass, dashed)) or words & self.passes:
            return True
        return len(dashed) > 1 and _WEAK_SIGN.search(code.lower()) is not None

    def may_be_passes(self, value: Value) -> bool:
        """A quick look at a value, which spares making steps of most."""
        for leaf in leaves(value):
            if isinstance(leaf, Literal):
                words = _TOKEN.findall(leaf.text)
                if leaf.origin.hint or any(self.suggests_pass(w) or w in self.ops for w in words):
                    return True
            elif isinstance(leaf, Manager) or self.is_factory(leaf):
                return True
        return False


@dataclass(slots=True)
class Evidence:
    """What the items of a value looked like, as steps were made of them."""

    managed: int = 0
    """Passes that were added to a manager, and nests on ops that are known."""
    known: int = 0
    unmistakable: int = 0
    """Those of the known that could name nothing else: `cse`, but not `inline`."""
    likely: int = 0
    dashed: int = 0
    words: int = 0
    capitalised: int = 0
    factories: int = 0
    functions: int = 0
    """Other imported or defined functions."""
    junk: int = 0
    flags: int = 0
    hint: int = NO_HINT

    def count(self, name: str, vocabulary: Vocabulary) -> None:
        if name in vocabulary.passes:
            self.known += 1
            self.unmistakable += "-" in name or bool(idioms.PASS_LIKE_WORDS.search(name))
        elif not _IDENTIFIER.fullmatch(name):
            self.junk += 1
        elif vocabulary.suggests_pass(name) and "-" in name:
            self.likely += 1
        elif _DASHED.fullmatch(name):
            self.dashed += 1
        elif name[0].isupper():
            self.capitalised += 1
        else:
            self.words += 1

    def convinces(self, is_list: bool) -> bool:
        sure = self.known + self.likely
        shaped = sure + self.dashed
        # Pass names keep to one style: beside `lower-affine`, `LoweringStage` is something else.
        junk = self.junk + (self.capitalised if shaped else 0)
        total = shaped + self.words + self.junk + self.capitalised
        if self.managed:
            return junk <= shaped + self.managed
        if self.factories or (self.functions and not total):
            enough = self.factories >= max(2, self.functions) or self.hint == PASSES
            return is_list and enough and self.factories >= total
        if junk * 4 > total or not total:
            return False
        if self.flags:
            is_mostly = sure * 2 > total and (self.known >= 1 or sure >= 2)
            return is_mostly or sure >= 3 or self.hint == PASSES
        if self.hint == PASSES:
            return sure > 0 or (shaped > 0 and (is_list or total >= 2)) or (is_list and total >= 2)
        if self.hint == MAYBE_PASSES and (sure or (is_list and self.dashed >= 2)):
            return shaped * 2 >= total and (is_list or total >= 2 or self.known == 1)
        if is_list and not junk and (self.unmistakable or self.known >= 2):
            return shaped * 3 >= total
        return total >= 2 and shaped * 4 > total * 3 and (sure >= 2 or sure * 2 >= total)
