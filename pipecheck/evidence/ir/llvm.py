"""LLVM IR as it is printed: a module, some functions without their module, or a loop's blocks."""

import re
from collections.abc import Iterator
from itertools import count

from pipecheck.evidence.ir.lines import structural_lines, track, unexpected, unmatched, unquoted
from pipecheck.evidence.ir.structure import (
    LLVM_INSTRUCTIONS,
    LLVM_TERMINATORS,
    BasicBlock,
    IrOp,
    IrUnit,
    Region,
    TruncatedIr,
    UnitScope,
    UnreadableIr,
)

FUNCTION = "llvm.func"

_NAME = r'(?:[\w$.-]++|"[^"]*+")'
VALUE = re.compile(f"%{_NAME}", re.ASCII)
LOCAL_OR_GLOBAL = re.compile(f"[%@]{_NAME}", re.ASCII)

_INSTRUCTION = re.compile(
    rf"\s*+(?:(%{_NAME})\s*+=\s*+)?(?:(?:must|no)?tail\s++)?([a-z_]++)(?![\w$.:-])", re.ASCII
)
_NAMES = {opcode: f"llvm.{opcode}" for opcode in LLVM_INSTRUCTIONS}
_TERMINATORS = frozenset(_NAMES[opcode] for opcode in LLVM_TERMINATORS)
_LABEL = re.compile(rf"\s*+({_NAME}):\s*+", re.ASCII)
_SUCCESSOR = re.compile(rf"label\s++(%{_NAME})", re.ASCII)
_SYMBOL = re.compile(rf"@({_NAME})\s*+\(", re.ASCII)
_CLAUSE = re.compile(r"(?:to|unwind|cleanup|catch|filter)\b")
_SECOND = re.compile(rf"%{_NAME} = ", re.ASCII)
_NO_INSTRUCTION = ("#dbg_", "uselistorder")
OUTSIDE_FUNCTIONS = re.compile(
    rf"\s*+(?:[%@$!^]{_NAME}\s*+=|(?:declare|attributes|target|source_filename|module asm"
    r"|uselistorder(?:_bb)?)\s)",
    re.ASCII,
)

_Line = tuple[int, str]


def read_llvm(text: str) -> Iterator[IrUnit]:
    lines = _statements(text)
    module = UnitScope("", None, 0, text.count("\n"))
    empty = True
    for number, line in lines:
        if line.lstrip().startswith("define "):
            yield _function(line, number, lines, module)
        elif not OUTSIDE_FUNCTIONS.match(line):
            raise unexpected(line, number, "a function, a declaration or a global")
        empty = False
    if empty and "; ModuleID" not in text:
        raise UnreadableIr("there is no IR here", 0)
    yield IrUnit(IrOp("", 0, (), ""), module, "llvm")


def read_loop(text: str, function: str) -> Iterator[IrUnit]:
    """The blocks that a loop pass prints: the preheader, the loop and its exits."""
    region, end = _blocks(_statements(text))
    if end is not None or not region:
        raise UnreadableIr("expected the blocks of a loop", end or 0)
    _link(region, partial=True)
    scope = UnitScope(FUNCTION, UnitScope("", None, 0, 0), 0, text.count("\n"), function)
    yield IrUnit(IrOp(FUNCTION, 0, (), "", (region,)), scope, "llvm", partial=True)


def _statements(text: str) -> Iterator[_Line]:
    """The lines that are not blank, joined while a bracket other than a function's is open."""
    lines, brackets = structural_lines(text, "llvm")
    numbered = zip(count(), lines, brackets)
    for number, line, held in numbered:
        if held and (left := unmatched(held)) and line.strip() != "}":
            parts, pending, at = [line], list[str](), number
            body = ["{"] if line.lstrip().startswith("define ") else []
            while True:
                for bracket in left:
                    track(pending, bracket, at)
                if pending == body:
                    break
                if not (following := next(numbered, None)):
                    raise TruncatedIr("a bracket on this line is never closed", number)
                at, more, held = following
                parts.append(more)
                left = unmatched(held)
            line = " ".join(parts)
        if line and not line.isspace():
            yield number, line


def _function(header: str, first: int, lines: Iterator[_Line], module: UnitScope) -> IrUnit:
    symbol = _SYMBOL.search(header)
    if not symbol or not header.rstrip().endswith("{"):
        raise unexpected(header, first, "`define … @name(…) {` on a line of its own")
    name = unquoted(symbol[1])
    region, last = _blocks(lines)
    if last is None:
        raise TruncatedIr(f"function @{name} is never closed", first)
    if not region:
        raise UnreadableIr(f"function @{name} has no block", first)
    region[0].arguments = VALUE.findall(header, symbol.end())
    _link(region, partial=False)
    op = IrOp(FUNCTION, first, (), header, (region,))
    return IrUnit(op, UnitScope(FUNCTION, module, first, last, name), "llvm")


def _blocks(lines: Iterator[_Line]) -> tuple[Region, int | None]:
    """The blocks up to a closing brace, and its line."""
    region: Region = []
    ops: list[IrOp] = []
    ended, opened = True, 0
    for number, line in lines:
        start = _INSTRUCTION.match(line)
        if start and (name := _NAMES.get(start[2])):
            if ended:
                region.append(BasicBlock(""))
                ops = region[-1].ops
            rest, result = line[start.end() :], start[1]
            if " = " in rest and _SECOND.search(rest):
                raise UnreadableIr("this line holds more than one instruction", number)
            ops.append(IrOp(name, number, (result,) if result else (), rest))
            ended = name in _TERMINATORS
            continue
        text = line.strip()
        if (label := _LABEL.fullmatch(text)) or text == "}":
            if not ended:
                raise UnreadableIr("the block above this line has no terminator", number)
            if not label:
                return region, number
            opened = number
            region.append(BasicBlock(f"%{label[1]}"))
            ops, ended = region[-1].ops, False
        elif ops and _CLAUSE.match(text):
            ops[-1].text += f" {text}"
        elif not text.startswith(_NO_INSTRUCTION):
            raise unexpected(line, number, "an instruction or a label")
    if not ended:
        raise TruncatedIr("the text ends in the middle of a block", ops[-1].line if ops else opened)
    return region, None


def _link(region: Region, partial: bool) -> None:
    numbers = {block.label: number for number, block in enumerate(region) if block.label}
    for number, block in enumerate(region):
        last = block.ops[-1]
        if not partial and numbers.get(block.label, number) != number:
            raise UnreadableIr(f"two blocks are labelled {block.label}", block.ops[0].line - 1)
        labels = _SUCCESSOR.findall(last.text)
        block.successors = tuple([numbers[label] for label in labels if label in numbers])
        if not partial and len(block.successors) < len(labels):
            missing = next(label for label in labels if label not in numbers)
            raise UnreadableIr(f"its function has no block {missing}", last.line)
        if last.name == "llvm.br" and not labels:
            raise UnreadableIr("this branch names no block", last.line)
