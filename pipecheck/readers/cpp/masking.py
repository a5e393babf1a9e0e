"""Blank out comments, directives and strings, so that offsets stay and brackets can be counted."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field

_NON_ASCII = re.compile(r"[^\x00-\x7f]")
_MASKED = re.compile(
    rb"""//(?:[^\\\r\n]+|\\\r?\n?)*+
    |/\*.*?(?:\*/|\Z)
    |"(?<=R")([^()\s"]{0,16})\(.*?(?:\)\1"|\Z)
    |"(?:[^"\\\r\n]+|\\\r?.)*+"?
    |'(?:\\.[^'\r\n]{0,8}|[^'\\\r\n])'
    |\#(?:[^\\\r\n/]+|\\\r?\n?|/\*.*?(?:\*/|\Z)|/)*+""",
    re.VERBOSE | re.DOTALL,
)
_DIRECTIVE = re.compile(r"#\s*(\w*)(.*)", re.DOTALL)
_COMMENT = re.compile(r"//[^\r\n]*|/\*(?s:.*?)\*/|\\(?:\r\n?|\n)")
_HEAD = re.compile(rb"\s*(if)\s*\([^;{}]*\)\s*")
_SLASH, _HASH = b"/#"


@dataclass(slots=True, eq=False)
class Arm:
    """The lines that one `#if`, `#elif` or `#else` keeps."""

    start: int
    end: int
    test: str
    """As a C++ expression, which also rules out the earlier arms."""
    inner: "list[Arm]"
    closing: int = 0
    """Where its `#endif` stands."""


def arm_at(arms: list[Arm], at: int) -> Arm | None:
    index = bisect_right(arms, at, key=lambda arm: arm.start)
    return arms[index - 1] if index and at < arms[index - 1].end else None


def arms_within(arms: list[Arm], start: int, end: int) -> list[Arm]:
    """The outermost ones that begin in this stretch."""
    around = arm_at(arms, start)
    first, last = (bisect_right(arms, at, key=lambda arm: arm.start) for at in (start, end))
    return (arms_within(around.inner, start, end) if around else []) + arms[first:last]


def arms_around(arms: list[Arm], at: int) -> Iterator[Arm]:
    while arm := arm_at(arms, at):
        yield arm
        arms = arm.inner


def all_arms(arms: list[Arm]) -> Iterator[Arm]:
    for arm in arms:
        yield arm
        yield from all_arms(arm.inner)


@dataclass(slots=True)
class _OpenIf:
    opening: int
    tests: list[str] = field(default_factory=list)
    arms: list[Arm] = field(default_factory=list)
    inner: list[Arm] = field(default_factory=list)
    start: int = 0
    test: str = ""


class Masked:
    """Views of one text with one byte for each character."""

    def __init__(self, text: str) -> None:
        self.arms: list[Arm] = []
        """The outermost ones, in order."""
        self.dropped: list[Arm] = []
        """Arms that were blanked because their braces pair up with text outside them."""
        self.includes: list[int] = []
        """Where each `#include` begins."""
        self.macros: dict[str, list[tuple[int, str]]] = {}
        """Where each one is defined, and what follows its name there."""
        self._open: list[_OpenIf] = []
        data = (text if text.isascii() else _NON_ASCII.sub("_", text)).encode()
        self.code = code = bytearray(data)
        """Without comments and directives."""
        self.bare = bare = bytearray(data)
        """Without the contents of strings either."""
        for match in _MASKED.finditer(data):
            start, end = match.span()
            if data[start] in (_SLASH, _HASH):
                code[start:end] = bare[start:end] = b" " * (end - start)
                if data[start] == _HASH:
                    self._directive(text[start:end], start, end)
            elif end - start > 2:
                bare[start + 1 : end - 1] = b" " * (end - start - 2)
        self.arms += (arm for unclosed in self._open for arm in unclosed.inner)
        if self.arms and (surplus := self._surplus(0, len(bare))):
            # No build takes an arm that leaves the file's braces unpaired.
            guilty = [a for a in all_arms(self.arms) if self._surplus(a.start, a.end) == surplus]
            if guilty and all(one.end >= guilty[-1].end for one in guilty):
                self._drop(guilty[-1])

    def _directive(self, line: str, start: int, end: int) -> None:
        parts = _DIRECTIVE.match(line)
        assert parts
        word, rest = parts[1], parts[2].strip()
        if word == "include":
            self.includes.append(start)
        elif word == "define" and (name := re.match(r"\w+", rest)):
            body = _COMMENT.sub(" ", rest[name.end() :])
            self.macros.setdefault(name[0], []).append((start, body))
        elif word.startswith("if"):
            self._open.append(_OpenIf(start))
            self._begin_arm(word, rest, end)
        elif self._open and word.startswith(("el", "endif")):
            current = self._open[-1]
            current.arms.append(Arm(current.start, start, current.test, current.inner))
            current.inner = []
            if word == "endif":
                self._close(self._open.pop().arms, current.opening)
            else:
                self._begin_arm(word, rest, end)

    def _begin_arm(self, word: str, rest: str, start: int) -> None:
        current = self._open[-1]
        test = " ".join(_COMMENT.sub(" ", rest).split())
        if word.endswith("def"):
            test = f"{'!' * word.endswith('ndef')}defined({test})"
        elif word == "else":
            test = "1"
        test = re.sub(r"\bdefined (\w+)", r"defined(\1)", test)
        earlier = [f"!({one})" for one in current.tests[-200:]]
        current.start, current.test = start, " && ".join([*earlier, f"({test})"])
        current.tests.append(test)

    def _close(self, arms: list[Arm], opening: int) -> None:
        outer = self._open[-1].inner if self._open else self.arms
        for arm in arms:
            arm.closing = arms[-1].end
        if arms[0].test == "(0)":
            self._blank(arms.pop(0))
        if len(arms) > 1 and self._surplus(arms[0].start, arms[0].end):
            outer += arms[0].inner
            for arm in arms[1:]:
                self._drop(arm)
        else:
            outer += arms
            if len(arms) > 1 and self._is_one_body(arms, opening):
                self.code[opening], self.code[arms[-1].end] = b"{}"
            elif len(arms) > 1:
                self._join_heads(arms, opening)

    def _join_heads(self, arms: list[Arm], opening: int) -> None:
        """Where each arm is the head of an `if` for one body, make them arms of one condition."""
        heads = [_HEAD.fullmatch(self.bare, arm.start, arm.end) for arm in arms]
        if all(heads):
            self.code[opening : opening + 3], self.code[arms[-1].end] = b"if(", ord(")")
            for head in filter(None, heads):
                self.code[slice(*head.span(1))] = b"  "

    def _is_one_body(self, arms: list[Arm], opening: int) -> bool:
        """Is each arm by turns the body of an `if` or a loop that has no braces?"""
        before = self.bare[max(opening - 1000, 0) : opening].rstrip()
        ends = (self.bare[max(arm.start, arm.end - 1000) : arm.end].rstrip() for arm in arms)
        return before.endswith((b")", b"else")) and all(end.endswith(b";") for end in ends)

    def _surplus(self, start: int, end: int) -> int:
        """How many more braces open than close."""
        return self.bare.count(b"{", start, end) - self.bare.count(b"}", start, end)

    def _drop(self, arm: Arm) -> None:
        self.dropped.append(arm)
        self._blank(arm)

    def _blank(self, arm: Arm) -> None:
        blanks = b" " * (arm.end - arm.start)
        self.code[arm.start : arm.end] = self.bare[arm.start : arm.end] = blanks
