"""Unique names for definitions, and which definition a name means where it is written."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import PurePath

from pipecheck.model.definition import Definition
from pipecheck.model.errors import Problem
from pipecheck.project.packs import pack_of

CODE = ("cpp", "python")


class Names:
    def __init__(self, definitions: Iterable[Definition]) -> None:
        self.problems: list[Problem] = []
        self.definitions: dict[str, Definition] = {}
        self.by_key: dict[str, Definition] = {}
        self.by_spelling: dict[str, list[Definition]] = {}
        """By bare name, and by the longer names too."""
        kept = self._distinct(sorted(definitions, key=lambda one: one.location))
        sharing = Counter(definition.bare_name for definition in kept)
        for definition in kept:
            if sharing[definition.bare_name] > 1:
                definition = definition.model_copy(update={"name": self._long_name(definition)})
            elif definition.name != definition.bare_name:
                definition = definition.model_copy(update={"name": definition.bare_name})
            self.definitions[definition.name] = definition
            if definition.key:
                self.by_key[definition.key] = definition
            for spelling in dict.fromkeys(definition.spellings):
                self.by_spelling.setdefault(spelling, []).append(definition)

    def meant(
        self, name: str, file: str, reaches: Callable[[Definition], bool]
    ) -> list[Definition]:
        """The likeliest definitions: more than one if nothing tells them apart."""
        candidates = [one for one in self.by_spelling.get(name, ()) if reaches(one)]
        if len(candidates) < 2:
            return candidates
        ranks = [_rank(one, file) for one in candidates]
        best = max(ranks)
        return [one for one, rank in zip(candidates, ranks, strict=True) if rank == best]

    def _distinct(self, definitions: list[Definition]) -> list[Definition]:
        """A pack's definition only stands in for one that is not loaded."""
        own = {one.bare_name for one in definitions if not pack_of(one.location.file)}
        declared: dict[str, Definition] = {}
        kept = []
        for definition in definitions:
            name = definition.bare_name
            if name in own and pack_of(definition.location.file):
                continue
            chosen_name = definition.language == "yaml" and definition.key is None
            first = declared.setdefault(name, definition) if chosen_name else definition
            if first is definition:
                kept.append(definition)
            else:
                hint = f"the first is at {first.location}; rename one, or load only one of them"
                self.problems.append(
                    Problem(f"`{name}` is defined twice", definition.location, hint)
                )
        return kept

    def _long_name(self, definition: Definition) -> str:
        """`FILE:NAME`, and then `FILE:NAME#2` for an overload in the same file."""
        first = name = f"{definition.location.file}:{definition.bare_name}"
        number = 1
        while name in self.definitions:
            number += 1
            name = f"{first}#{number}"
        return name


def _rank(definition: Definition, file: str) -> tuple[bool, bool, bool, bool, int]:
    home = definition.location.file
    shared_folders = len(PurePath(os.path.commonpath([home, file])).parts)
    return (
        home == file,
        definition.language == "yaml",
        definition.registered,
        not (definition.calling and definition.calling.private),
        shared_folders,
    )
