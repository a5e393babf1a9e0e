"""The passes in a list of command-line arguments, such as `["mlir-opt", "--cse", path]`."""

import re
from collections.abc import Container

from pipecheck.model.base import Syntax
from pipecheck.readers import idioms
from pipecheck.readers.python.values import Constant, Item, Literal, Symbol, Text, alternatives

_FLAG = re.compile(r"(--?)[a-z][\w-]*")


def pass_flags(items: list[Item], known: Container[str]) -> tuple[list[Item], Syntax] | None:
    """Its items as pipeline strings; None if it holds no flag."""
    arguments = [one for item in items for one in alternatives(item.value, item.scopes)]
    if not any(_flag(argument) for argument in arguments):
        return None
    has_whole = any(
        (flag := _flag(one)) and idioms.PIPELINE_FLAG.match(flag.string) for one in arguments
    )
    passes: list[Item] = []
    syntax: Syntax = "mlir"
    for index, argument in enumerate(arguments):
        value, flag = argument.value, _flag(argument)
        if isinstance(value, Symbol) and value.is_many and not has_whole:
            passes.append(argument)
        if not flag or not isinstance(value, Text):
            continue
        if whole := idioms.PIPELINE_FLAG.match(flag.string):
            syntax = "llvm" if whole["llvm"] else syntax
            given = Item(_after(value, whole.end()), argument.scopes)
            passes += [given] if whole[0].endswith("=") else arguments[index + 1 : index + 2]
        elif not has_whole and _may_be_pass(flag[0], known):
            passes.append(Item(_element(value, flag), argument.scopes))
    return passes, syntax


def _may_be_pass(flag: str, known: Container[str]) -> bool:
    """A flag of one word, such as `--color`, is the tool's own unless a registry has it."""
    name = flag.lstrip("-")
    return name in known or ("-" in name and not idioms.TOOL_FLAGS.fullmatch(flag))


def _flag(argument: Item) -> re.Match[str] | None:
    text = argument.value
    first = text.items[0].value if isinstance(text, Text) and text.items else None
    return _FLAG.match(first.text) if isinstance(first, Literal) else None


def _part(text: Text, start: int, end: int | None = None) -> Item:
    first = text.items[0]
    assert isinstance(first.value, Literal)
    return Item(first.value.part(start, end or len(first.value.text)), first.scopes)


def _after(text: Text, start: int) -> Text:
    return Text((_part(text, start), *text.items[1:]))


def _element(text: Text, flag: re.Match[str]) -> Text:
    """`--name=a=1 b=2` is `name{a=1 b=2}`."""
    if not flag.string.startswith("=", flag.end()):
        return _after(text, flag.end(1))
    name, options = _part(text, flag.end(1), flag.end()), _after(text, flag.end() + 1)
    return Text((name, Item(Constant("{")), *options.items, Item(Constant("}"))))
