"""MLIR as it is printed, in generic or custom form, with no knowledge of any op's own syntax.

An op starts a line, and goes on while brackets are open or lines cannot start an op.
A `{` that ends a line opens a region.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from pipecheck.evidence.ir.lines import structural_lines, track, unexpected, unmatched, unquoted
from pipecheck.evidence.ir.structure import (
    BasicBlock,
    IrOp,
    IrUnit,
    Region,
    TruncatedIr,
    UnitScope,
    UnreadableIr,
    is_function,
)
from pipecheck.model import limits
from pipecheck.readers.dialects import IMPLYING_DIALECTS, PLAIN_WORD_OPS
from pipecheck.readers.ir_ops import BUILTIN_OPS, RESULT

VALUE = re.compile(r"%[\w$.-]+", re.ASCII)

_OP = re.compile(
    rf"\s*+(?:({RESULT}(?:\s*+,\s*+{RESULT})*+)\s*+=\s*+)?"
    r'(?:([A-Za-z_]\w*+\.[\w$.]++)|"([^"]++)"(?=\s*+\()|([A-Za-z_]\w*+))',
    re.ASCII,
)
_LABEL = re.compile(r"\s*+(\^[\w$.-]++)\s*+(\(.*\))?\s*+:\s*+", re.ASCII)
_SUCCESSOR = re.compile(r"\^[\w$.-]+", re.ASCII)
_BESIDE_OPS = re.compile(r"\s*+(?:[#!][\w$.-]++\s*+=|\{-#)")
_ENTRY = re.compile(r'\s*+(?:(?:"[^"]*+"|[\w$.]++)\s*+[=,]|\w++:)')
_PLAINLY_AN_OP = re.compile(
    r'\^[\w$.-]++(?:\(.*\))?:$|"\w++\.[\w.]++"\(|\w++\.[\w.]++(?: [%@^]|\(%)'
)
_CARRIES_ON = re.compile(r'\s*+(?:[:,(\[{<>]|@[\w"]|->|\w++\(%|attributes \{)')
_PUNCTUATION = re.compile(r'[%^#!@][\w"]|[=:,()\[\]<>{}]|^\s*\w+\s*$')
_SYMBOL = re.compile(r'sym_name = ("[^"]*")|^[^@{%]*@("[^"]*"|[\w$.-]+)')
_SECOND_OP = re.compile(rf'{RESULT} = "?[a-z_]\w*+\.', re.ASCII)
_INLINE_REGION = re.compile(r'\{ *+(?:\^|return\b(?! *[=,])|"?\w++\.[\w.]++"? *+[%(@^])', re.ASCII)

_REPRINT = "print it with the compiler, in generic form (--mlir-print-op-generic) if need be"


@dataclass(slots=True)
class _OpenRegion:
    """A region that is being read."""

    owner: IrOp
    region: Region
    pending: list[str]
    """The owner's open brackets."""
    scope: UnitScope | None
    holds_units: bool
    """True while no value is in scope, so that what is nested here can be judged alone."""


def read_mlir(text: str) -> Iterator[IrUnit]:
    return _MlirReader(text).units()


class _MlirReader:
    """Reads line by line, and hands over each unit once it is complete."""

    def __init__(self, text: str) -> None:
        self.lines, self.brackets = structural_lines(text, "mlir")
        top = IrOp("", 0, (), "", ([BasicBlock("")],))
        scope = UnitScope("", None, 0, len(self.lines) - 1)
        self.open = [_OpenRegion(top, top.regions[0], [], scope, holds_units=True)]
        self.unfinished = [IrUnit(top, scope, "mlir")]
        self.finished: list[IrUnit] = []
        self.pending: list[str] = []
        self.op: IrOp | None = None
        self.more: list[str] = []
        """Later lines of `op`, which are joined once so that a long op takes linear time."""

    def units(self) -> Iterator[IrUnit]:
        inside, start_of_op, balanced = self.open[-1], _OP.match, {b""}
        ops = inside.region[-1].ops
        for number, line, brackets in zip(count(), self.lines, self.brackets):
            start = None if self.pending else start_of_op(line)
            name = start and (start[2] or start[3] or self.implied_name(start))
            if start and name:
                if self.more:
                    self.join()
                rest, written = line[start.end() :], start[1]
                if written:
                    inside.holds_units = False
                    several = "," in written or ":" in written
                    op = IrOp(name, number, VALUE.findall(written) if several else (written,), rest)
                else:
                    op = IrOp(name, number, (), rest)
                self.op = op
                ops.append(op)
            else:
                rest = line
                self.other_line(line, number)
                ops = inside.region[-1].ops
            if (" = " in rest and _SECOND_OP.search(rest)) or (
                "{" in rest and _INLINE_REGION.search(rest)
            ):
                raise UnreadableIr("this line holds more than one op", number, _REPRINT)
            if brackets in balanced:
                continue
            if left := unmatched(brackets):
                self.follow(left, line, number)
                inside = self.open[-1]
                ops = inside.region[-1].ops
                while self.finished:
                    yield _named(self.finished.pop())
            else:
                balanced.add(brackets)
        yield from self.rest()

    def rest(self) -> Iterator[IrUnit]:
        """The units that are left at the end of the text. Raises if something is still open."""
        self.join()
        if self.pending and self.op:
            raise TruncatedIr(f"a `{self.pending[-1]}` is never closed", self.op.line)
        if len(self.open) > 1:
            owner = self.open[-1].owner
            raise TruncatedIr(f"the region of `{owner.name}` is never closed", owner.line)
        top, last = self.open[0].region, self.op
        is_module = last and last.name == "builtin.module"
        if last and is_module and not last.regions and "{}" not in last.text.replace(" ", ""):
            raise TruncatedIr("this module has no body", last.line)
        if len(self.unfinished) == 1 and not top[0].ops:
            raise UnreadableIr("there is no op here", 0)
        yield from map(_named, reversed(self.unfinished))

    def implied_name(self, start: re.Match[str]) -> str | None:
        """The op that a word without a dialect stands for; None if it carries on the last op."""
        word, line = start[4], start.string
        if word in BUILTIN_OPS:
            return f"builtin.{word}"
        dialect = self.open[-1].owner.name.partition(".")[0] or "func"
        if start[1] or word in PLAIN_WORD_OPS:
            return f"{dialect}.{word}"
        if len(self.open) == 1 or self.is_indented(line):
            return None
        if dialect in IMPLYING_DIALECTS and word not in ("case", "default"):
            return f"{dialect}.{word}"
        if dialect in ("builtin", "func") or (self.op and line.rstrip().endswith("{")):
            return None
        return f"{dialect}.{word}" if re.search('[%@"{]', line) else None

    def is_indented(self, line: str) -> bool:
        return self.op is not None and _indent(line) > _indent(self.lines[self.op.line])

    def other_line(self, line: str, number: int) -> None:
        """Take in a line that starts no op: a label, an alias, or more of the last op."""
        text = line.strip()
        if not text:
            return
        if self.pending:
            self.continue_brackets(text)
        elif text[0] == "}":
            return
        elif label := _LABEL.fullmatch(line):
            self.start_block(label[1], VALUE.findall(label[2]) if label[2] else [], number)
        elif len(self.open) == 1 and _BESIDE_OPS.match(line):
            self.join()
            self.op = IrOp("", number, (), "")
        elif self.op and self.carries_on(self.op, line):
            self.more.append(text)
        else:
            raise unexpected(line, number, "an op", _REPRINT)

    def continue_brackets(self, text: str) -> None:
        if self.op and (_PLAINLY_AN_OP.match(text) or _SECOND_OP.match(text)):
            cause = f"a `{self.pending[-1]}` is not closed before the next op"
            raise UnreadableIr(cause, self.op.line, _REPRINT)
        self.more.append(text)

    def carries_on(self, op: IrOp, line: str) -> bool:
        so_far = self.more[-1] if self.more else op.text.rstrip()
        return (
            (self.is_indented(line) and bool(_PUNCTUATION.search(line)))
            or so_far.endswith((",", "=", ":", "->", "<"))
            or bool(_CARRIES_ON.match(line))
            or line.rstrip().endswith("{")
        )

    def join(self) -> None:
        if self.op and self.more:
            self.op.text = " ".join((self.op.text, *self.more))
        self.more.clear()

    def start_block(self, label: str, arguments: list[str], number: int) -> None:
        self.join()
        self.op = None
        inside = self.open[-1]
        if len(self.open) == 1:
            raise UnreadableIr(f"block {label} is in no region", number)
        first = inside.region[0]
        if not first.label and not first.ops:
            inside.region.pop()
        inside.region.append(BasicBlock(label, arguments))
        inside.holds_units = inside.holds_units and not arguments

    def follow(self, left: str, line: str, number: int) -> None:
        """Take in the brackets that a line leaves unmatched."""
        for bracket in left:
            if bracket == "}" and not self.pending and len(self.open) > 1:
                self.close_region(line, number)
            else:
                track(self.pending, bracket, number)
        if self.op and self.op.name and left[-1] == "{" and self.opens_region(line, number):
            self.open_region(self.op, number)

    def opens_region(self, line: str, number: int) -> bool:
        """Does the `{` that ends this line open a region?"""
        if not line.rstrip().endswith("{"):
            return False
        # Braces also hold attributes, and in custom forms lists of operands or cases.
        later = (self.lines[at].strip() for at in range(number + 1, len(self.lines)))
        first = next(filter(None, later), "}")
        start = _OP.match(first)
        if self.pending not in (["{"], ["(", "{"]):
            return bool(_PLAINLY_AN_OP.match(first) or (start and start[1]))
        return first[0] in "^}" or bool(start and not _ENTRY.match(first))

    def open_region(self, owner: IrOp, number: int) -> None:
        if len(self.open) > limits.NESTING:
            raise UnreadableIr(f"regions nest past the limit of {limits.NESTING} levels", number)
        self.join()
        outer, region = self.open[-1], [BasicBlock("")]
        scope = None
        if owner is self.unfinished[-1].op:
            scope = self.unfinished[-1].scope
        elif outer.holds_units and not owner.regions:
            scope = self.start_unit(owner, outer)
        owner.regions += (region,)
        alone = bool(scope) and not is_function(owner.name) and "%" not in owner.text
        self.open.append(_OpenRegion(owner, region, self.pending[:-1], scope, alone))
        self.op, self.pending = None, []

    def start_unit(self, owner: IrOp, outer: _OpenRegion) -> UnitScope:
        while self.unfinished[-1].scope is not outer.scope:
            self.finished.append(self.unfinished.pop())
        outer.region[-1].ops.pop()
        scope = UnitScope(owner.name, outer.scope, owner.line, owner.line)
        self.unfinished.append(IrUnit(owner, scope, "mlir"))
        return scope

    def close_region(self, line: str, number: int) -> None:
        self.join()
        closed = self.open.pop()
        _link(closed.region, closed.owner)
        if closed.scope:
            closed.scope.last = number
            while self.unfinished[-1].scope is not closed.scope:
                self.finished.append(self.unfinished.pop())
        self.op, self.pending = closed.owner, closed.pending
        if line.lstrip().startswith("}"):
            self.more.append(line.strip())


def _link(region: Region, owner: IrOp) -> None:
    numbers = {block.label: number for number, block in enumerate(region)}
    if len(numbers) < len(region):
        raise UnreadableIr(f"two blocks of `{owner.name}` have the same label", owner.line)
    for block in region:
        for op in block.ops[:-1]:
            if "^" in op.text and _SUCCESSOR.search(op.text):
                raise UnreadableIr(f"`{op.name}` branches, but does not end its block", op.line)
        if block.ops and "^" in (last := block.ops[-1]).text:
            try:
                block.successors = tuple([numbers[to] for to in _SUCCESSOR.findall(last.text)])
            except KeyError as missing:
                cause = f"its region has no block {missing.args[0]}"
                raise UnreadableIr(cause, last.line) from None


def symbol_of(op: IrOp) -> str:
    found = _SYMBOL.search(op.text)
    return unquoted(found[1] or found[2]) if found else ""


def _named(unit: IrUnit) -> IrUnit:
    unit.scope.symbol = symbol_of(unit.op)
    return unit


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
