"""Functions in a form in which only the numbering of values, blocks and aliases is lost."""

import re
from collections.abc import Iterable, Iterator

from pipecheck.model.base import Syntax

_TOKEN = re.compile(r'[%^#!@](?:[\w$.-]+|"[^"]*")|"[^"\n]*"|^[\w$.-]+(?=:)', re.MULTILINE)
_COMMENTS: dict[Syntax, re.Pattern[str]] = {
    "mlir": re.compile(r'("(?:[^"\\\n]|\\.)*")| *//.*|(?<=distinct\[)\d+'),
    "llvm": re.compile(r'("[^"\n]*")| *;.*'),
}
_SYMBOL = re.compile(r'@(?:[\w$.-]+|"[^"]*")')
_ALIAS = re.compile(r"^(?:attributes )?([#!][\w$.-]+) = (.*)", re.MULTILINE)
_ALIAS_NUMBER = re.compile(r"([#!][a-z_]*|distinct\[)\d+")


def symbols_in(text: str) -> frozenset[str]:
    return frozenset(_SYMBOL.findall(text))


def without_numbering(
    functions: Iterable[str], module: str, syntax: Syntax, symbols: frozenset[str]
) -> Iterator[str]:
    """An alias gives way to what it stands for. Symbols that are not in `symbols` are new."""
    aliases = {name: _ALIAS_NUMBER.sub(r"\1", value) for name, value in _ALIAS.findall(module)}
    for function in functions:
        yield _renumbered(_COMMENTS[syntax].sub(r"\1", function), aliases, symbols)


def _starts_line(found: re.Match[str]) -> bool:
    return found.string.startswith("\n", found.start() - 1)


def _renumbered(function: str, aliases: dict[str, str], symbols: frozenset[str]) -> str:
    numbers: dict[str, int] = {}

    def renumbered(found: re.Match[str]) -> str:
        token, sigil = found[0], found[0][0]
        is_label = found.string.startswith(":", found.end()) and _starts_line(found)
        if sigil in '#!"' and not is_label:
            return aliases.get(token, token)
        if sigil == "@":
            return token if token in symbols else token.rstrip("0123456789._")
        if sigil in "%^":
            return f"{sigil}{numbers.setdefault(token, len(numbers))}"
        return str(numbers.setdefault(f"%{token}", len(numbers)))

    return _TOKEN.sub(renumbered, function)
