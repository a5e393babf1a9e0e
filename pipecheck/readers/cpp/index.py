"""Find what a name means, across files, without a compile database."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import takewhile

from pipecheck.readers import idioms
from pipecheck.readers.cpp.files import Tree
from pipecheck.readers.cpp.outline import Class, Function, Outline, Variable
from pipecheck.readers.cpp.type_names import parse_type
from pipecheck.readers.cpp.values import Scope


def nearness(first: str, second: str) -> int:
    """How many leading folders two paths share."""
    pairs = zip(first.split("/")[:-1], second.split("/")[:-1], strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def agrees(written: list[str], scope: tuple[str, ...]) -> bool:
    """Can this qualifier name that scope? `using namespace` may have shortened either."""
    shared = min(len(written), len(scope))
    return not shared or written[-shared:] == list(scope[-shared:])


class Index:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.functions: dict[str, list[Function]] = {}
        """Definitions and declarations in the files that mention a pass manager."""
        self._idiom_aliases: dict[str, list[Outline]] = {}
        self._shared_classes: dict[str, list[Class]] = {}
        for file in tree.loaded:
            for function in file.functions:
                self.functions.setdefault(function.name, []).append(function)
            for name, meaning in file.aliases.items() if file.is_included else ():
                if parse_type(meaning).is_nest or parse_type(meaning).is_manager:
                    self._idiom_aliases.setdefault(name, []).append(file)
            for name, found in file.classes.items() if file.is_included else ():
                self._shared_classes.setdefault(name, []).append(found)

    @cached_property
    def adding_macros(self) -> set[str]:
        return {
            name
            for file in self.tree.loaded
            for name, text in file.masked.macros.items()
            if idioms.ADDITION.search(text)
        }

    def _mentioning(self, name: str, file: Outline, before: bytes = b"") -> Iterator[Outline]:
        """A file, and then those of its headers that may declare this name."""
        yield file
        yield from self.tree.headers_with(name, before, file.path)

    def alias(self, name: str, file: Outline) -> str | None:
        if name in file.aliases or name not in self._idiom_aliases:
            return file.aliases.get(name)
        headers = self._idiom_aliases[name]
        return max(headers, key=lambda one: nearness(one.path, file.path)).aliases[name]

    def class_named(self, name: str, file: Outline) -> Class | None:
        for one in self._mentioning(name, file, rb"(?:struct|class)\s[\w\s]{0,80}$"):
            if name in one.classes:
                return one.classes[name]
        found = self._shared_classes.get(name, [])
        return found[0] if len(found) == 1 else None

    def constant(self, name: str, file: Outline) -> Variable | None:
        if name in file.variable_names:
            return file.constants.get(name)
        files = self._mentioning(name, file, rb"const[^(){}]{0,200}$")
        return next(filter(None, (one.constants.get(name) for one in files)), None)

    def enumerator(self, written: str, file: Outline) -> tuple[str, int | None] | None:
        """The enumerator's enum, and its number if that is plain."""
        *scopes, name = written.split("::")
        for one in () if name in file.variable_names else self._mentioning(name, file, b"enum"):
            for enum, number in one.enumerators.get(name, ()):
                if not scopes or scopes[-1] == enum or not scopes[-1][:1].isupper():
                    return enum, number
        return None

    def named(self, name: str, scope: Scope) -> list[Function]:
        """Functions of that name, also in headers that do not mention a pass manager."""
        found = self.functions.get(name, [])
        if reachable(name, scope, found):
            return found
        making = (scope.file, *self.tree.making(name))
        files = dict.fromkeys(making if len(making) > 1 else self._mentioning(name, scope.file))
        return [one for file in files for one in file.functions if one.name == name]

    def is_virtual(self, method: Function) -> bool:
        namesakes = self.functions.get(method.name, [])
        return any(
            "virtual" in one.head for one in namesakes if one.scope[-1:] == method.scope[-1:]
        )

    def declarations(self, function: Function) -> list[Function]:
        """Where else it is declared, perhaps with default arguments."""
        others = self.functions.get(function.name, [])
        if function.file not in self.tree.loaded:
            files = self._mentioning(function.name, function.file)
            others = [one for file in files for one in file.functions if one.name == function.name]
        return [
            one
            for one in others
            if one.body is None
            and (one.file is function.file or (one.file.is_included and not function.is_static))
            and agrees(list(function.scope), one.scope)
        ]


def reachable(written: str, scope: Scope, functions: Iterable[Function]) -> list[Function]:
    """The definitions that a name, as it is qualified, can mean from there."""
    *qualifier, _ = written.split("::")
    found = []
    for function in functions:
        hidden = function.is_static and not function.file.is_included
        if function.body is None or (hidden and function.file is not scope.file):
            continue
        if qualifier == [""]:
            matches = not function.scope
        elif qualifier:
            matches = bool(function.scope) and agrees([*filter(None, qualifier)], function.scope)
        else:
            matches = True
        if matches:
            found.append(function)
    return found


def closeness(function: Function, scope: Scope) -> tuple[bool, int]:
    """Higher for the definition that a call from there finds first."""
    inner = function.scope[-1] if function.scope else ""
    if function.scope == scope.names[: len(function.scope)]:
        by_namespace = 2 + len(function.scope)
    elif inner in scope.names:
        by_namespace = 3 + scope.names.index(inner)
    else:
        by_namespace = int(inner in scope.file.used_namespaces)
    return function.file is scope.file, by_namespace


def best(functions: list[Function], rank: Callable[[Function], tuple[int, ...]]) -> Function | None:
    """The one that ranks highest; None if two tie."""
    if len(functions) < 2:
        return functions[0] if functions else None
    ranked = sorted(((rank(one), index) for index, one in enumerate(functions)), reverse=True)
    return functions[ranked[0][1]] if ranked[0][0] != ranked[1][0] else None


def mentions(pattern: re.Pattern[str], function: Function) -> bool:
    return bool(pattern.search(function.file.bare, function.start, function.end))
