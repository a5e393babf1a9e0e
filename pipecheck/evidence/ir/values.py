"""The values in IR's text: which ones an op uses, and a function without their numbering."""

import re
from collections.abc import Container, Iterable, Iterator

from pipecheck.evidence.ir import llvm, mlir
from pipecheck.evidence.ir.structure import IrOp
from pipecheck.model.base import Syntax

_BINDING = re.compile(r"(%[\w$.-]++)(?::| = )", re.ASCII)
_MLIR_USE = re.compile(rf"{mlir.VALUE.pattern}(?:#\d+)?", re.ASCII)
_TWO_PLAIN = re.compile(r"[^,(\[{<]*+,([^,(\[{<]*+)(?:,|$)")
_NESTED = re.compile(r"[(\[{<]|[)\]}>]|,")

# LLVM's named types look like values. A value follows its type, or a comma where it shares one.
_ENDS_A_TYPE = re.compile(
    r"(?:\b(?:ptr|i\d+|half|bfloat|float|double|\w*fp\d+|token|x86_amx|within|from)"
    r"|\b(?:noundef|nonnull|signext|zeroext|inreg|noalias|nocapture|readonly|writeonly|align \d+)"
    r'|[)\]}>*]|%[\w$.-]+|%"[^"]*")\s+$'
)
_TYPE_CHARACTERS = 200
"""How far back a value's type is looked for, so that a long line takes linear time."""
_SHARES_A_TYPE = re.compile(r"\s*(?:$|,\s*!)")


def bound_by(op: IrOp) -> list[str]:
    """Names that an MLIR op plainly gives to its regions' arguments: `%i = …` and `%x: type`."""
    return _BINDING.findall(op.text)


def llvm_values(op: IrOp, among: Container[str]) -> Iterator[str]:
    """Those of these names that the instruction has as values, and not as types or labels."""
    for found in llvm.VALUE.finditer(op.text):
        if found[0] not in among:
            continue
        before = op.text[max(found.start() - _TYPE_CHARACTERS, 0) : found.start()]
        operand = before.rpartition(",")[2]
        if operand.rpartition("(")[2].lstrip().startswith("metadata"):
            continue
        after_type = _ENDS_A_TYPE.search(operand if '"' not in operand else before)
        shares_type = before.endswith(", ") and _SHARES_A_TYPE.match(op.text, found.end())
        is_called = op.text.startswith("(", found.end())
        if after_type or is_called or (shares_type and op.name != "llvm.va_arg"):
            yield found[0]


def operands(op: IrOp, syntax: Syntax) -> list[str]:
    """The values that it names. One of several results keeps its `#number`."""
    if syntax == "llvm":
        return llvm.LOCAL_OR_GLOBAL.findall(op.text)
    return _MLIR_USE.findall(op.text)


def second_operand(op: IrOp, syntax: Syntax) -> str | None:
    if syntax == "mlir":
        return next(iter(operands(op, syntax)[1:]), None)
    # Constants are operands too, so LLVM's are counted by their commas.
    text = op.text.partition("(")[2] if op.name == "llvm.call" else op.text
    plain = _TWO_PLAIN.match(text)
    names: list[str] = llvm.LOCAL_OR_GLOBAL.findall(plain[1] if plain else _second_item(text))
    return names[-1] if names else None


def _second_item(text: str) -> str:
    depth, commas = 0, []
    for mark in _NESTED.finditer(text):
        depth += (mark[0] in "([{<") - (mark[0] in ")]}>")
        if mark[0] == "," and depth == 0:
            commas.append(mark.start())
    start, end, *_ = *commas, len(text), len(text)
    return text[start:end]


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
    """Rewrite functions so that two which differ only in their numbering are equal.

    An alias gives way to what it stands for. A symbol that is not in `symbols` is new, and loses
    its suffix.
    """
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
