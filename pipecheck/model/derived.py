"""Work out a flag that source code computes from others, such as `opts.path.empty()`."""

import operator
import re
from collections.abc import Callable, Mapping

from pipecheck.model.condition import FALSE, TRUE, Condition, Equals, constant, substitute
from pipecheck.model.value import Value, meaning

ORDERINGS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
STRING_TESTS: dict[str, Callable[[str, str], bool]] = {
    "startswith": str.startswith,
    "starts_with": str.startswith,
    "endswith": str.endswith,
    "ends_with": str.endswith,
    "contains": operator.contains,
}

_TOKEN = re.compile(r'"[^"]*"|[()]| (?:[?:+]|[<>]=?|==) ')
_NUMBER = re.compile(r"-?\d+(?:\.\d*)?")
_METHOD = re.compile(r'(.+)\.(\w+)\((?:"([^"]*)")?\)(?:\.(first|second))?')


def derived(text: str, bound: Mapping[str, Value]) -> str | None:
    """None unless the bound flags decide it."""
    if text in bound:
        value = bound[text]
        return value if isinstance(value, str) else None
    if re.fullmatch(r'"[^"]*"', text):
        return text[1:-1]
    if text in ("true", "false") or _NUMBER.fullmatch(text):
        return text
    if "(" not in text and " " not in text:
        return None
    operands, signs = _split(text)
    if "?" in signs and signs[signs.index("?") + 1 :].count(":") == 1:
        return _chosen(text, operands, signs, bound)
    if signs:
        values = [derived(operand, bound) for operand in operands]
        return None if None in values else _combined([*map(str, values)], signs)
    if method := _METHOD.fullmatch(text):
        receiver = derived(method[1], bound)
        return None if receiver is None else _called(receiver, *method.groups()[1:])
    return derived(text[1:-1], bound) if text[0] + text[-1] == "()" else None


def _split(text: str) -> tuple[list[str], list[str]]:
    """At the operators that no parenthesis encloses."""
    operands, signs, depth, start = [], [], 0, 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] == "(") - (token[0] == ")")
        if token[0][0] == " " and not depth:
            operands.append(text[start : token.start()])
            signs.append(token[0].strip())
            start = token.end()
    return [*operands, text[start:]], signs


def _chosen(
    text: str, operands: list[str], signs: list[str], bound: Mapping[str, Value]
) -> str | None:
    from pipecheck.model.condition_syntax import parse_condition

    def decided(atom: Equals) -> Condition:
        value = derived(atom.flag, bound)
        return atom if value is None else constant(meaning(value) == meaning(atom.literal))

    question, colon = (
        sum(map(len, operands[: at + 1])) + sum(len(sign) + 2 for sign in signs[:at])
        for at in (signs.index("?"), signs.index(":", signs.index("?")))
    )
    try:
        test = substitute(parse_condition(text[:question]), decided)
    except ValueError:
        return None
    if test not in (TRUE, FALSE):
        return None
    return derived(text[question + 3 : colon] if test == TRUE else text[colon + 3 :], bound)


def _combined(values: list[str], signs: list[str]) -> str | None:
    are_numbers = all(map(_NUMBER.fullmatch, values))
    if set(signs) == {"+"}:
        return f"{sum(map(float, values)):.15g}" if are_numbers else "".join(values)
    if signs == ["=="]:
        return str(meaning(values[0]) == meaning(values[1])).lower()
    if are_numbers and len(signs) == 1 and signs[0] in ORDERINGS:
        return str(ORDERINGS[signs[0]](*map(float, values))).lower()
    return None


def _called(receiver: str, method: str, argument: str | None, part: str | None) -> str | None:
    if method == "split" and argument and part:
        return receiver.partition(argument)[0 if part == "first" else 2]
    if method in ("str", "c_str") and not part:
        return receiver
    if method == "empty" and not part:
        return str(not receiver).lower()
    if method in STRING_TESTS and argument is not None and not part:
        return str(STRING_TESTS[method](receiver, argument)).lower()
    return None
