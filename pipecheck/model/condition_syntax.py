"""Conditions as text.

    any  := all (("or" | "||") all)*
    all  := one (("and" | "&&") one)*
    one  := ("not" | "!")* ("(" any ")" | "true" | "false" | flag [("==" | "!=") literal])

A flag is a name or, as C++ and Python give them, source text: `opts.level > 0`, `a->b()`.
Any other flag goes in backticks, and any other literal in quotes.

Such source text also gets its expression, as far as it is made of these:

    value := value "?" value ":" value | value SIGN value | ("not" | "!" | "-") value
           | value "." METHOD "(" [value] ")" | "(" value ")" | number | quoted | name
"""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from pipecheck.model import limits
from pipecheck.model.condition import (
    Condition,
    Equals,
    all_of,
    any_of,
    constant,
    negate,
    substitute,
)
from pipecheck.model.expression import Expression, Operand, Ref

_TOKEN = re.compile(
    r""" "(?:[^"\\]|\\.)*+" | '(?:[^'\\]|\\.)*+' | `[^`]+`
       | && | \|\| | [=!<>]= | -> | :: | << | >> | \$?\w(?:[\w.]|-(?!>))*+ | \S """,
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_OR, _AND, _NOT, _COMPARISONS = ("or", "||"), ("and", "&&"), ("not", "!"), ("==", "!=")
_AFTER_CONDITION = (*_OR, *_AND, ")", "")
_AFTER_TERM = (*_AFTER_CONDITION, *_COMPARISONS)
_WORD_OPERATORS = ("in", "is", "not", "if", "else")
_SIGNS = (_OR, _AND, _COMPARISONS, ("<", "<=", ">", ">="), ("+", "-"), ("*",))
"""By precedence, loosest first."""
_METHOD = re.compile(
    r"(.+)\.(?:(empty|size|str|c_str)\(\)"
    r"""|(starts_?with|ends_?with|contains|before|after)\(("[^"]*"|'[^']*')\)"""
    r"""|split\(("[^"]*"|'[^']*')\)\.(first|second))""",
    re.DOTALL,
)
_LONGEST_EXPRESSION = 400
"""Longer source text is only a name, which bounds the depth of expressions."""


@lru_cache(maxsize=4096)
def parse_condition(text: str) -> Condition:
    """Read a condition. Raises ValueError, which says what is wrong."""
    try:
        parser = _ConditionParser(text)
        condition = parser.any()
        if parser.next:
            raise ValueError(f"`{parser.next}` cannot stand here; join with `and` or `or`")
    except ValueError as error:
        shown = text if len(text) <= 80 else text[:77] + "..."
        raise ValueError(f"in the condition `{shown}`: {error}") from None
    return condition


def write_condition(condition: Condition) -> str:
    """Text that `parse_condition` reads back as the same condition."""
    return str(substitute(condition, _readable))


def _readable(test: Equals) -> Equals:
    """Quote a test if its source text would be read back as something else."""
    with suppress(ValueError):
        if parse_condition(str(test)) == test:
            return test
    quote = "'" if '"' in test.literal else '"'
    literal = test.literal if test.literal == "true" else quote + test.literal + quote
    return Equals(f"`{test.flag}`", literal)


class _ConditionParser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.matches = list(_TOKEN.finditer(text))
        self.tokens = [*(token[0] for token in self.matches), ""]
        self.closer = _closers(self.tokens)
        self.at = 0

    @property
    def next(self) -> str:
        return self.tokens[self.at]

    def take(self, *tokens: str) -> bool:
        found = self.next in tokens
        self.at += found
        return found

    def any(self) -> Condition:
        alternatives = [[self.one()]]
        while self.next in (*_OR, *_AND):
            if self.next in _OR:
                alternatives.append([])
            self.at += 1
            alternatives[-1].append(self.one())
        return any_of(map(all_of, alternatives))

    def one(self) -> Condition:
        negated = False
        while self.take(*_NOT):
            negated = not negated
        if self.next == "(" and self.tokens[self.closer[self.at] + 1] in _AFTER_CONDITION:
            self.at += 1
            condition = self.any()
            if not self.take(")"):
                raise ValueError(f"`{self.next}` cannot stand here; join with `and` or `or`")
        else:
            condition = self.comparison()
        return negate(condition) if negated else condition

    def comparison(self) -> Condition:
        flag = self.term("a flag")
        sign = self.next
        if not self.take(*_COMPARISONS):
            if flag.lower() in ("true", "false"):
                return constant(flag.lower() == "true")
            return _test(flag, "true")
        literal = self.term("a value")
        if literal.startswith("$"):
            raise ValueError("a flag can be compared with a literal, not with another flag")
        equals = _test(flag, _unquoted(literal, "\"'"))
        return equals if sign == "==" else negate(equals)

    def term(self, wanted: str) -> str:
        """The source text up to the next operator of ours that is outside brackets."""
        first = self.at
        parts: list[str] = []
        while self.next not in _AFTER_TERM:
            if parts and self.is_second_operand():
                raise ValueError(f"`{self.next}` needs `and`, `or` or `==` before it")
            parts.append(self.next)
            self.at = self.closer.get(self.at, self.at) + 1
        if not parts:
            raise ValueError(f"{wanted} is missing" + (f" before `{self.next}`" * bool(self.next)))
        _check_term(parts)
        return self.text[self.matches[first].start() : self.matches[self.at - 1].end()]

    def is_second_operand(self) -> bool:
        """Does a new operand start here? It does in `a b` and `a (b)`, not in `f(x)` or `a > b`."""
        left, right = self.matches[self.at - 1 : self.at + 1]
        ends, starts = _is_word(left[0]) or left[0] == ")", _is_word(right[0]) or right[0] in "(!"
        return ends and starts and left.end() < right.start()


def _closers(tokens: list[str]) -> dict[int, int]:
    closers = {}
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token in _CLOSERS:
            opened.append(index)
            if len(opened) > limits.NESTING:
                raise ValueError(f"nesting is past the limit of {limits.NESTING} levels")
        elif token in _CLOSERS.values():
            if not opened or _CLOSERS[tokens[opened[-1]]] != token:
                raise ValueError(f"`{token}` closes nothing")
            closers[opened.pop()] = index
        elif token in ('"', "'", "`"):
            raise ValueError("a quote is never closed")
    if opened:
        raise ValueError(f"`{tokens[opened[-1]]}` is never closed")
    return closers


def _check_term(parts: list[str]) -> None:
    """Refuse the slips that would otherwise pass for a flag with an odd name."""
    if "=" in parts:
        raise ValueError("compare with `==`, not `=`")
    if "," in parts:
        raise ValueError("join with `and` or `or`, not `,`")
    for left, right in pairwise(parts):
        if right == "not" and left != "is" and "in" not in parts:
            raise ValueError("`not` needs `and` or `or` before it")
    if len(parts) == 3 and parts[1] in "&|" and all(map(_is_plain, parts[::2])):
        raise ValueError(f"write `{parts[1] * 2}`, not `{parts[1]}`")
    closes_template = parts[-1] in (">", ">>") and "<" in parts
    if parts[0] in "<>=|&" or not (_is_word(parts[-1]) or parts[-1] in _CLOSERS or closes_template):
        raise ValueError(f"`{' '.join(parts)}` is not complete")


def _is_word(token: str) -> bool:
    return (token[0].isalnum() or token[0] in "_$\"'`") and token not in _WORD_OPERATORS


def _is_plain(token: str) -> bool:
    return re.fullmatch(r"[a-z][a-z0-9_-]*", token) is not None


def _test(term: str, literal: str) -> Equals:
    flag = _unquoted(term.removeprefix("$"), "`")
    return Equals(flag, literal, parse_expression(flag))


def parse_expression(text: str) -> Expression | None:
    """What a flag or a value that is written as source text is computed from; None for a name."""
    if len(text) > _LONGEST_EXPRESSION or not any(mark in text for mark in " (<>+*"):
        return None
    try:
        operand = _operand(text)
    except ValueError:
        return None
    return operand if isinstance(operand, Expression) else None


def _operand(text: str) -> Operand:
    """Split at the loosest sign outside brackets. What has no meaning here is a flag's name."""
    text = text.strip()
    matches = list(_TOKEN.finditer(text))
    closer = _closers([token[0] for token in matches])
    outer: list[re.Match[str]] = []
    at = 0
    while at < len(matches):
        outer.append(matches[at])
        at = closer.get(at, at) + 1
    if not outer:
        raise ValueError("an operand is missing")
    if len(outer) == 1 and text[0] == "(":
        return _operand(text[1:-1])
    return _compound(text, outer) or _simple(text)


def _compound(text: str, outer: list[re.Match[str]]) -> Expression | None:
    tokens = [token[0] for token in outer]
    if tokens.count("?") == tokens.count(":") == 1:
        question, colon = (outer[tokens.index(sign)].start() for sign in "?:")
        parts = (text[:question], text[question + 1 : colon], text[colon + 1 :])
        return Expression("if", tuple(map(_operand, parts)))
    # A sign that is not ours may bind looser than ours; `<` with `>` is a template or a chain.
    foreign = {"?", "&", "|", "^", "<<", ">>", "/", "%", "in", "is", "if"}
    if foreign & {*tokens} or sum(map(tokens.count, _SIGNS[3])) > 1:
        return None
    for signs in _SIGNS:
        if signs is _COMPARISONS and tokens[0] == "not":
            return Expression("not", (_operand(text[3:]),))
        for left, token in reversed(list(pairwise(outer))):
            if token[0] in signs and (_is_word(left[0]) or left[0] in _CLOSERS):
                sides = (_operand(text[: token.start()]), _operand(text[token.end() :]))
                sign = {"||": "or", "&&": "and", "!=": "=="}.get(token[0], token[0])
                joined = Expression(sign, sides)
                return Expression("not", (joined,)) if token[0] == "!=" else joined
    return Expression("not", (_operand(text[1:]),)) if tokens[0] == "!" else None


def _simple(text: str) -> Operand:
    if re.fullmatch(r"-?\d+(\.\d*)?|true|false", text) or _unquoted(text, "\"'") != text:
        return _unquoted(text, "\"'")
    method = _METHOD.fullmatch(text)
    if not method:
        return Ref(text.removeprefix("$"))
    receiver, plain, test, part, separator, side = method.groups()
    if plain in ("str", "c_str"):
        return _operand(receiver)
    if plain:
        return Expression(plain, (_operand(receiver),))
    sign = test.replace("_", "") if test else "before" if side == "first" else "after"
    return Expression(sign, (_operand(receiver), (part or separator)[1:-1]))


def _unquoted(term: str, quotes: str) -> str:
    return term[1:-1] if term[:1] in quotes and _TOKEN.fullmatch(term) else term
