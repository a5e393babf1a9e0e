"""Steps from a string whose pieces may be conditional, computed, or taken from a helper.

A stretch of pieces that holds whole elements is replaced by a placeholder name, and read on its
own. A condition inside an element, as in its options, is read once for each side.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from collections.abc import Sequence as Many
from itertools import accumulate, groupby

from pipecheck.model.base import Syntax
from pipecheck.model.location import Location
from pipecheck.model.steps import Nest, Opaque, Pass, Repeat, Step
from pipecheck.model.value import Unknown
from pipecheck.model.value import Value as OptionValue
from pipecheck.readers.pipeline_text import parse_pipeline
from pipecheck.readers.python.branches import either
from pipecheck.readers.python.values import (
    Constant,
    Item,
    Literal,
    Loop,
    Scope,
    Symbol,
    When,
    Within,
)

_MARK = "\ue000"
_PLACEHOLDER = re.compile(f"{_MARK}([0-9]+){_MARK}")
_SPARE_COMMA = re.compile(r",(?=\s*(?:[,)]|$))|(?:^|(?<=\())\s*,")
_MOST_SPLITS = 4

Scoped = Callable[[Scope, list[Step]], list[Step]]


class PipelineString:
    """Raises PipecheckError if it is no pipeline."""

    def __init__(self, scoped: Scoped, syntax: Syntax, location: Location) -> None:
        self._scoped = scoped
        self._syntax = syntax
        self._location = location

    def steps(self, items: Many[Item], splits: int = _MOST_SPLITS) -> list[Step]:
        parts: list[Literal | Constant | Symbol | list[Item]] = []
        pending = _stretches(items)[::-1]
        before, braces = ",", 0
        while pending:
            stretch = pending.pop()
            scope, text = next(iter(stretch[0].scopes), None), _outline(stretch)
            if scope is None:
                parts += [
                    one.value
                    for one in stretch
                    if isinstance(one.value, Literal | Constant | Symbol)
                ]
            elif not braces and _is_whole(before, text, _next_character(pending, scope)):
                parts.append(stretch)
                before = ","
                continue
            elif isinstance(scope, When) and splits and not (braces and _repeats(stretch)):
                sides = [
                    self.steps(_assuming(items, one), splits - 1) for one in (scope, scope.opposite)
                ]
                return either(scope, *sides)
            elif not isinstance(scope, Within):
                parts.append(Symbol("a computed value", scope.location))
                text = _MARK
            else:
                pending += _stretches(_inside(stretch))[::-1]
                continue
            before = text if text.strip() else before
            braces += text.count("{") - text.count("}")
        return _Skeleton(parts, self).steps()

    def whole(self, stretch: list[Item]) -> list[Step]:
        return self._scoped(stretch[0].scopes[0], self.steps(_inside(stretch)))


def _stretches(items: Many[Item]) -> list[list[Item]]:
    return [list(run) for _, run in groupby(items, key=lambda item: item.scopes[:1])]


def _repeats(stretch: list[Item]) -> bool:
    return any(isinstance(scope, Loop) for item in stretch for scope in item.scopes)


def _inside(stretch: list[Item]) -> list[Item]:
    return [Item(item.value, item.scopes[1:]) for item in stretch]


def _assuming(items: Many[Item], scope: When) -> list[Item]:
    opposite = scope.opposite.condition
    return [
        Item(item.value, tuple(one for one in item.scopes if _test(one) != scope.condition))
        for item in items
        if opposite not in map(_test, item.scopes)
    ]


def _test(scope: Scope) -> object:
    return scope.condition if isinstance(scope, When) else None


def _outline(items: list[Item]) -> str:
    return "".join(item.value.text if isinstance(item.value, Literal) else _MARK for item in items)


def _next_character(pending: list[list[Item]], scope: Scope) -> str:
    """What follows a stretch, the other side of its own branch aside."""
    for stretch in reversed(pending):
        is_other_side = isinstance(scope, When) and stretch[0].scopes[:1] == (scope.opposite,)
        if not is_other_side and (text := _outline(stretch).lstrip()):
            return text[0]
    return ","


def _opens(before: str) -> bool:
    return before.rstrip().endswith((",", "("))


def _is_whole(before: str, text: str, after: str) -> bool:
    text = text.strip()
    for opener, closer in ("()", "{}"):
        depths = [0, *accumulate((one == opener) - (one == closer) for one in text)]
        if min(depths) < 0 or depths[-1]:
            return False
    return (_opens(before) or text.startswith(",")) and (after in ",)" or text.endswith(","))


class _Skeleton:
    """The string with placeholders, and the way back from it."""

    def __init__(
        self, parts: list[Literal | Constant | Symbol | list[Item]], reader: PipelineString
    ) -> None:
        self._parts = parts
        self._reader = reader
        self._texts = [_spelt(part, index) for index, part in enumerate(parts)]
        self._starts = [0, *accumulate(map(len, self._texts))]

    def steps(self) -> list[Step]:
        text = "".join(self._texts)
        for _ in range(2):  # Blanking one comma can make the next one the first.
            text = _SPARE_COMMA.sub(lambda comma: " " * len(comma[0]), text)
        return self._filled(parse_pipeline(text, self._reader._syntax, self._locate))

    def _locate(self, start: int, end: int) -> Location:
        first, last = self._place(start), self._place(max(start, end - 1))
        return first.through(last) if first.file == last.file and first <= last else first

    def _place(self, offset: int) -> Location:
        index = min(bisect_right(self._starts, offset), len(self._parts)) - 1
        part = self._parts[index]
        if isinstance(part, Literal) and offset - self._starts[index] < len(part.text):
            span = part.origin.span(part.start + offset - self._starts[index])
            return part.origin.file.source.locate(*span)
        return part.location if isinstance(part, Symbol) else self._reader._location

    def _filled(self, steps: tuple[Step, ...]) -> list[Step]:
        return [filled for step in steps for filled in self._fill(step)]

    def _fill(self, step: Step) -> Iterator[Step]:
        if isinstance(step, Nest | Repeat):
            changes: dict[str, object] = {"steps": tuple(self._filled(step.steps))}
            if isinstance(step, Nest) and _MARK in "".join(step.ops):
                changes["ops"] = ()
            yield step.model_copy(update=changes)
        elif isinstance(step, Pass):
            alone = _PLACEHOLDER.fullmatch(step.name)
            part = self._parts[int(alone[1])] if alone else None
            yield from self._reader.whole(part) if isinstance(part, list) else [self._pass(step)]

    def _pass(self, step: Pass) -> Step:
        name, mark, rest = step.name.partition(_MARK)
        # `f"some-pipeline{options}"` is that pipeline; `f"convert-to-{target}"` is unknown.
        tail = self._named(mark + rest)
        takes_options = name[-1:].isalnum() and re.fullmatch(r"\{.*(opt|arg).*\}", tail, re.I)
        if mark and not takes_options:
            label = self._named(step.name)
            return Opaque(label=label if name else label.strip("{}"), location=step.location)
        options = {
            key: self._value(value) for key, value in step.options.items() if _MARK not in key
        }
        complete = not mark and len(options) == len(step.options)
        return step.model_copy(
            update={"name": name, "options": options, "options_complete": complete}
        )

    def _value(self, value: OptionValue) -> OptionValue:
        if not isinstance(value, str) or _MARK not in value:
            return value
        alone = _PLACEHOLDER.fullmatch(value)
        part = self._parts[int(alone[1])] if alone else None
        if isinstance(part, Symbol):
            return Unknown(part.text, part.condition)
        return Unknown(self._named(value))

    def _named(self, text: str) -> str:
        def name(placeholder: re.Match[str]) -> str:
            part = self._parts[int(placeholder[1])]
            return f"{{{part.text}}}" if isinstance(part, Symbol) else "{…}"

        return _PLACEHOLDER.sub(name, text)


def _spelt(part: Literal | Constant | Symbol | list[Item], index: int) -> str:
    if isinstance(part, Literal):
        return part.text.replace(_MARK, "?")
    if isinstance(part, Constant):
        return str(part.value).lower() if isinstance(part.value, bool) else str(part.value)
    placeholder = f"{_MARK}{index}{_MARK}"
    return placeholder if isinstance(part, Symbol) else f",{placeholder},"
