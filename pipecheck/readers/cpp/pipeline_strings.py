"""The steps of a pipeline string that C++ puts together, of which parts may be unknown."""

import re
from bisect import bisect_right

from pipecheck.model.base import Syntax
from pipecheck.model.errors import PipecheckError
from pipecheck.model.location import Location
from pipecheck.model.steps import Branch, Nest, Opaque, Pass, Step
from pipecheck.model.value import Unknown
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.outline import Outline
from pipecheck.readers.cpp.values import Value
from pipecheck.readers.pipeline_text import parse_pipeline

_HOLE = re.compile(r"__hole(\d+)__")
_PLACEHOLDER = re.compile(r"(\{\d*\}|\{\{)")


def steps_of(text: Value, syntax: Syntax, call: Location) -> tuple[Step, ...]:
    if isinstance(text, v.Choice):
        then, otherwise = (steps_of(one, syntax, call) for one in (text.then, text.otherwise))
        branch = Branch(condition=text.condition, then=then, otherwise=otherwise, location=call)
        return (branch,) if then or otherwise else ()
    if isinstance(text, v.String | v.Joined):
        try:
            return _Template(text, syntax, call).steps()
        except PipecheckError as error:
            return (Opaque(label=f"a pipeline string: {error.problems[0].message}", location=call),)
    return (
        Opaque(label=f"the pipeline string {text.text}", name="parsePassPipeline", location=call),
    )


def formatted(pattern: v.String, arguments: tuple[Value, ...]) -> Value | None:
    """What `formatv` and `format` make of `{0}` and `{}`."""
    parts: list[Value] = []
    at = turn = 0
    for piece in _PLACEHOLDER.split(pattern.content):
        if piece == "{{" or not _PLACEHOLDER.fullmatch(piece):
            parts.append(_stretch(pattern, at, at + (1 if piece == "{{" else len(piece))))
        else:
            position = int(piece[1:-1][:3] or turn)
            if position >= len(arguments):
                return None
            parts.append(arguments[position])
            turn += 1
        at += len(piece)
    return v.join(parts)


def _stretch(whole: v.String, start: int, end: int) -> v.String:
    origins = tuple(
        (max(at - start, 0), file, offset + max(start - at, 0))
        for at, file, offset in whole.origins
        if at < end
    )
    return v.string(whole.content[start:end], origins)


class _Template:
    """The string with a made-up name in place of each unknown part."""

    def __init__(self, text: Value, syntax: Syntax, call: Location) -> None:
        self._syntax, self._call = syntax, call
        self._text = ""
        self._holes: list[Value] = []
        self._starts: list[int] = []
        self._origins: list[tuple[Outline, int] | None] = []
        follows_steps = False
        for part in v.parts_of(text):
            is_steps = isinstance(part, v.Choice) and self._text.count("{") == self._text.count("}")
            written = self._written(part)
            needs_comma = self._text.rstrip()[-1:] not in ",(" and written.lstrip()[:1] not in ",)"
            if needs_comma and (follows_steps or (is_steps and _has_comma(part))):
                self._append(",", ())
            self._append(written, part.origins if isinstance(part, v.String) else ())
            follows_steps = is_steps and _has_comma(part)

    def _written(self, part: Value) -> str:
        if isinstance(part, v.String):
            return part.content
        if isinstance(part, v.Literal) and part.kind in ("bool", "number"):
            return part.text
        self._holes.append(part)
        return f"__hole{len(self._holes) - 1}__"

    def _append(self, text: str, origins: tuple[tuple[int, Outline, int], ...]) -> None:
        self._starts.append(len(self._text))
        self._origins.append(None)
        for at, file, offset in origins:
            self._starts.append(len(self._text) + at)
            self._origins.append((file, offset))
        self._text += text

    def steps(self) -> tuple[Step, ...]:
        text = re.sub(r"\A\s*,|,\s*\Z|,(?=\s*\))", lambda comma: " " * len(comma[0]), self._text)
        steps = parse_pipeline(text, self._syntax, self._locate) if text.strip() else ()
        return self._filled(steps) if self._holes else steps

    def _locate(self, start: int, end: int) -> Location:
        first, last = self._origin(start), self._origin(max(start, end - 1))
        if first is None:
            return self._call
        file, offset = first
        if last is None or last[0] is not file or last[1] < offset:
            return file.locate(offset, offset + 1)
        return file.locate(offset, last[1] + 1)

    def _origin(self, at: int) -> tuple[Outline, int] | None:
        stretch = bisect_right(self._starts, at) - 1
        origin = self._origins[stretch]
        return origin and (origin[0], origin[1] + at - self._starts[stretch])

    def _filled(self, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(one for step in steps for one in self._fill(step))

    def _fill(self, step: Step) -> tuple[Step, ...]:
        if isinstance(step, Nest):
            ops = () if any(map(_HOLE.search, step.ops)) else step.ops
            return (step.model_copy(update={"ops": ops, "steps": self._filled(step.steps)}),)
        if not isinstance(step, Pass):
            return (step,)
        if hole := _HOLE.fullmatch(step.name):
            return steps_of(self._holes[int(hole[1])], self._syntax, self._call)
        if _HOLE.search(step.name):
            return (Opaque(label=self._spelt(step.name), location=self._call),)
        options = {
            key: Unknown(self._spelt(value)) if _HOLE.search(str(value)) else value
            for key, value in step.options.items()
            if not _HOLE.search(key)
        }
        complete = len(options) == len(step.options)
        return (step.model_copy(update={"options": options, "options_complete": complete}),)

    def _spelt(self, text: object) -> str:
        return _HOLE.sub(lambda hole: self._holes[int(hole[1])].text, str(text))


def _has_comma(choice: Value) -> bool:
    """Is it `",cse"` or nothing, rather than one half of a name?"""
    ends = (part for one in v.alternatives(choice) for part in v.parts_of(one))
    return any(isinstance(part, v.String) and "," in part.content for part in ends)
