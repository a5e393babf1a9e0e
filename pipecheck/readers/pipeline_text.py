"""Parses and prints the strings that `mlir-opt --pass-pipeline` and `opt -passes` take.

    pipeline := [element ("," element)*]
    element  := name ["{" options "}"] | op "(" pipeline ")"      in MLIR
              | name ["<" parameters ">"] ["(" pipeline ")"]      in LLVM

White space may stand between any two parts, and a dump's header before the first.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePath

from pipecheck.model import limits
from pipecheck.model.base import Syntax
from pipecheck.model.condition_syntax import parse_expression
from pipecheck.model.definition import DEFAULT_ANCHOR, Definition
from pipecheck.model.errors import PipecheckError, refusal
from pipecheck.model.location import Location, Source
from pipecheck.model.project import Document
from pipecheck.model.steps import Nest, Pass, Repeat, Spelling, Step, Use
from pipecheck.model.value import Ref, Unknown, Value

Locate = Callable[[int, int], Location]

UNKNOWN = "\ue000"
"""Stands for a part of a string that could not be worked out."""

_PUNCTUATION = r""",(){}<>\[\]"'`=;#&|*\\/"""
_PASTED = r"\x00-\x1f\x7f\xad\u200b-\u201f\u2060\ufeff"
"""Invisible characters, and a word processor's dashes and quotes, would make it another pass."""
NAME = re.compile(rf"(?!-)[^\s{_PUNCTUATION}{_PASTED}]+")
LLVM_UNITS = frozenset(("module", "cgscc", "function", "loop", "loop-mssa", "machine-function"))
"""LLVM's other nests, such as `devirt`, stay on the IR unit that they are in."""
_ON_MODULES = (("module",), ("cgscc",), ("function",))

TOO_DEEP = f"nesting is past the limit of {limits.NESTING} levels"
FLATTEN = "look for a bracket that is not closed, or flatten it"
TOO_MANY = f"this list is past the limit of {limits.STEPS:,} steps"
SPLIT = "split it into several pipelines"

_UNREGISTERED = re.compile(r"unknown<(?:[^<>]|<[^<>]*>)*>")  # How MLIR prints a nameless pass.
HEADER = re.compile(r"Pass\s+Manager\s+with\s+\d+\s+pass(?:es)?:")
_PARAMETERS = re.compile(r"<((?:[^,()<>]|<[^,()<>]*>|><)*+)>")
_OPTIONS = re.compile(r"\{[^{}]*\}")
_GAP = re.compile(r"\s+")
_GAP_WITH_COMMENTS = re.compile(r"(?:\s+|(?:#|//)[^\r\n]*)++")

_COMMENT = re.compile(r"(?:#|//)[^\r\n]*")
_MLIR_SIGN = re.compile(r"\{|\.\w+\s*\(")
_LLVM_SIGN = re.compile(rf"\w(?<!unknown)<|(?<![\w.-])({'|'.join(sorted(LLVM_UNITS))})\s*\(")


def parse_pipeline(
    text: str, syntax: Syntax, locate: Locate, *, comments: bool = False, depth: int = 0
) -> tuple[Step, ...]:
    """The steps of `text`, which itself stands `depth` deep.

    With `comments`, `#` and `//` between elements hide the rest of their line.
    """
    return _Parser(text, syntax, locate, comments, depth).pipeline()


def unwrap_anchor(steps: tuple[Step, ...], anchor: str | None) -> tuple[Step, ...]:
    """Take off one outer nest on the anchor op, which is that anchor and not a second nest.

    LLVM's `module(…)` stays unless a nest opens it, since it keeps `opt` from choosing the unit.
    """
    if len(steps) != 1 or not isinstance(steps[0], Nest) or steps[0].ops != (anchor,):
        return steps
    inner = steps[0].steps
    opens_a_nest = inner and isinstance(inner[0], Nest) and inner[0].ops in _ON_MODULES
    return inner if anchor != "module" or opens_a_nest or not inner else steps


def written_pass(name: str, options: dict[str, Value], where: Location, spelling: Spelling) -> Pass:
    """Make a pass. An option named `?` says that it has more, which nobody knows."""
    known = {key: value for key, value in options.items() if key != "?" and UNKNOWN not in key}
    complete = len(known) == len(options)
    return Pass(
        name=name, options=known, options_complete=complete, location=where, spelling=spelling
    )


@dataclass(slots=True, eq=False, repr=False)
class _OpenNest:
    """A nest whose `)` is still to come."""

    name: str
    options: dict[str, Value]
    start: int
    siblings: list[Step]


class _Parser:
    """Parses one string, without recursion."""

    def __init__(
        self, text: str, syntax: Syntax, locate: Locate, comments: bool, depth: int
    ) -> None:
        self.text = text
        self.syntax = syntax
        self.locate = locate
        self.gap = _GAP_WITH_COMMENTS if comments else _GAP
        self.depth = depth

    def pipeline(self) -> tuple[Step, ...]:
        text = self.text
        steps: list[Step] = []
        nests: list[_OpenNest] = []
        if text.count(",") >= limits.STEPS and _OPTIONS.sub("", text).count(",") >= limits.STEPS:
            raise self.error(TOO_MANY, 0, SPLIT)
        at = self.skip(0)
        if header := HEADER.match(text, at):
            at = self.skip(header.end())
        if at == len(text):
            return ()
        while True:
            if steps or not nests or not text.startswith(")", at):
                start = at
                name, options, end = self.element(start)
                at = self.skip(end)
                if text.startswith("(", at):
                    nests.append(_OpenNest(name, options, start, steps))
                    self.check_nest(nests, end)
                    steps, at = [], self.skip(at + 1)
                    continue
                steps.append(written_pass(name, options, self.locate(start, end), "string"))
            while nests and text.startswith(")", at):
                nest = nests.pop()
                nest.siblings.append(self.closed(nest, tuple(steps), at + 1))
                steps, at = nest.siblings, self.skip(at + 1)
            if at == len(text):
                break
            if text[at] != ",":
                raise self.unexpected(at, "`,`")
            at = self.skip(at + 1)
        if nests:
            last = nests[-1]
            raise self.error(f"`{last.name}(` is never closed", last.start, "add `)`")
        return tuple(steps)

    def skip(self, at: int) -> int:
        gap = self.gap.match(self.text, at)
        return gap.end() if gap else at

    def element(self, start: int) -> tuple[str, dict[str, Value], int]:
        """The name and options that start here, and where they end."""
        text = self.text
        name = (self.syntax == "mlir" and _UNREGISTERED.match(text, start)) or NAME.match(
            text, start
        )
        if not name:
            raise self.unexpected(start, "a pass name")
        at = self.skip(name.end())
        if self.syntax == "mlir" and text.startswith("{", at):
            close = _closing_brace(text, at)
            if close is None:
                raise self.error(f"the options of `{name[0]}` are never closed", at, "add `}`")
            try:
                return name[0], mlir_options(text[at + 1 : close]), close + 1
            except ValueError as error:
                hint = "write `name{key=value other=value}`, with no space around `=`"
                raise self.error(f"in the options of `{name[0]}`: {error}", at, hint) from None
        if self.syntax == "llvm" and text.startswith("<", at):
            parameters = _PARAMETERS.match(text, at)
            if not parameters:
                hint = "write `name<a;no-b;key=value>`: `;` splits parameters, and `>` ends them"
                raise self.error(f"the parameters of `{name[0]}` are never closed", at, hint)
            return name[0], _llvm_parameters(parameters[1].replace("><", ";")), parameters.end()
        return name[0], {}, name.end()

    def check_nest(self, nests: list[_OpenNest], end: int) -> None:
        nest = nests[-1]
        if self.depth + len(nests) > limits.NESTING:
            raise self.error(TOO_DEEP, nest.start, FLATTEN)
        if self.syntax == "mlir" and self.text[end - 1] == "}":
            hint = "put the options on a pass inside it"
            raise self.error(f"the nest `{nest.name}` cannot take options", nest.start, hint)

    def closed(self, nest: _OpenNest, steps: tuple[Step, ...], end: int) -> Step:
        where = self.locate(nest.start, end)
        llvm = self.syntax == "llvm"
        if llvm and nest.name == "repeat" and re.fullmatch("[0-9]{1,18}", "".join(nest.options)):
            count = int("".join(nest.options))
            return Repeat.assembled(count=count, steps=steps, location=where, spelling="string")
        return Nest.assembled(
            ops=() if nest.name == "any" and not llvm else (nest.name,),
            steps=steps,
            options=nest.options,
            transparent=llvm and nest.name not in LLVM_UNITS,
            location=where,
            spelling="string",
        )

    def unexpected(self, at: int, wanted: str) -> PipecheckError:
        if at == len(self.text):
            last = len(self.text.rstrip()) - 1
            hint = "add `)`" if self.text[last] == "(" else "remove the last comma"
            return self.error(f"the pipeline ends where {wanted} should be", last, hint)
        found = self.text[at : at + 30].split()[0]
        return self.error(f"expected {wanted}, found `{found}`", at, self.advice(found, wanted))

    def advice(self, found: str, wanted: str) -> str:
        if found[0] == "<" and self.syntax == "mlir":
            return "`<…>` is LLVM's syntax: use `--syntax llvm`, or `syntax: llvm` in a file"
        if found[0] == "{" and self.syntax == "llvm":
            return "`{…}` is MLIR's syntax; LLVM's is `name<key=value>`"
        if found[0] == "-":
            return "write passes without dashes in front, and with commas between them"
        if not found[0].isascii() and not NAME.match(found):
            return f"U+{ord(found[0]):04X} cannot be part of a name: type this again"
        if found[0] == "=":
            return "options go in brackets after the name"
        if wanted == "`,`":
            return f"this `{found[0]}` closes nothing" if found[0] in ")}>" else "add a comma"
        return "remove the extra comma" if found[0] in ",)" else "write `pass,op(pass,pass)`"

    def error(self, message: str, at: int, hint: str | None = None) -> PipecheckError:
        return refusal(message, self.locate(at, at + 1), hint)


def read_pipeline_file(source: Source, syntax: Syntax | None = None) -> Document:
    code = _COMMENT.sub("", source.text).strip()
    if not code:
        hint = "write passes with commas between them, such as `canonicalize,cse`"
        raise refusal("there is no pipeline here", Location.at(source.path), hint)
    dumped = HEADER.match(code) is not None
    syntax = "mlir" if dumped else syntax or _plain_syntax(code)
    steps = parse_pipeline(source.text, syntax, source.locate, comments=True)
    anchor: str | None = DEFAULT_ANCHOR[syntax]
    if dumped and len(steps) == 1 and isinstance(outer := steps[0], Nest):
        anchor, steps = next(iter(outer.ops), None), outer.steps
    else:
        steps = unwrap_anchor(steps, anchor)
    name = PurePath(source.path).stem.strip("<>")
    definition = Definition(
        name=name,
        bare_name=name,
        key=source.path,
        kind="pipeline",
        language="pipeline",
        location=Location.at(source.path),
        steps=steps,
        syntax=syntax,
        anchor=anchor,
    )
    return Document(file=source.path, definitions=(definition,))


def _plain_syntax(code: str) -> Syntax:
    return "llvm" if _LLVM_SIGN.search(code) and not _MLIR_SIGN.search(code) else "mlir"


def print_pipeline(steps: Iterable[Step], syntax: Syntax) -> str:
    """Write steps as a string. Raises ValueError for one that no string can hold."""
    return ",".join([_element(step, syntax) for step in steps])


def print_options(options: Mapping[str, Value], syntax: Syntax) -> str:
    """`{a=1 b=2}` or `<a;no-b>`; nothing if there are none."""
    if not options:
        return ""
    if syntax == "llvm":
        return "<" + ";".join(_parameter(key, str(value)) for key, value in options.items()) + ">"
    return "{" + " ".join(f"{key}={_protected(str(value))}" for key, value in options.items()) + "}"


def _element(step: Step, syntax: Syntax) -> str:
    if isinstance(step, Pass) and (syntax, step.name) == ("llvm", "print"):
        # What it prints is part of its name, and its parameters follow in brackets of their own.
        return step.name + print_options(step.options, syntax).replace(";", "><", 1)
    if isinstance(step, Pass):
        return step.name + print_options(step.options, syntax)
    if isinstance(step, Use):
        return step.name + print_options(step.bindings, syntax)
    if isinstance(step, Nest):
        inside = f"{print_options(step.options, syntax)}({print_pipeline(step.steps, syntax)})"
        return ",".join(op + inside for op in step.ops or ("any",))
    if isinstance(step, Repeat) and syntax == "llvm" and step.count is not None:
        return f"repeat<{step.count}>({print_pipeline(step.steps, syntax)})"
    raise ValueError(f"a pipeline string cannot hold this {step.kind} step")


def _parameter(key: str, value: str) -> str:
    if value in ("true", "false"):
        return key if value == "true" else f"no-{key}"
    return ";".join(f"{key}={item}" for item in value.split(","))


def _protected(value: str) -> str:
    """Put a value with spaces in braces, which MLIR takes off again."""
    return value if _value_end(value, 0) == len(value) else f"{{{value}}}"


_AGAIN = ", "
"""No single value has a space outside its quotes and braces."""
_BRACE = re.compile(r"[{}]")
_KEY = re.compile(r"\s*([^\s=]*)(=?)")
_VALUE_PART = re.compile(r"""'[^']*'|"[^"]*"|[{}]|\s""")
_COMPUTED = re.compile(r"\?([^,].*)|\{\?([^,].*)\}", re.DOTALL)
_FLAG = re.compile(r"\$([^\W\d][\w.-]*)")


def written_value(text: str) -> Value:
    """Read a value: `$flag` is that flag's, `?text` is computed, and all else is itself."""
    if computed := _COMPUTED.fullmatch(text):
        written = computed[1] or computed[2]
        return Unknown(written, expression=parse_expression(written))
    if UNKNOWN in text:
        return Unknown(re.sub(f"{UNKNOWN}+", "…", text))
    flag = text.startswith("$") and _FLAG.fullmatch(text)
    return Ref(flag[1]) if flag else text


def _closing_brace(text: str, opening: int) -> int | None:
    """Find the `}` that matches. Like MLIR, this counts braces even inside quotes."""
    depth = 0
    for brace in _BRACE.finditer(text, opening):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return None


def mlir_options(text: str) -> dict[str, Value]:
    """Read `a=1 b c={x y}`: spaces split, except in quotes or braces, and a bare key is true.

    The values of a key that is given again are joined, until `typed_options` knows better.
    """
    given: dict[str, list[str]] = {}
    at = 0
    while (key := _KEY.match(text, at)) and (key[1] or key[2]):
        if not key[1]:
            raise ValueError("`=` has no key before it")
        at = _value_end(text, key.end()) if key[2] else key.end()
        value = text[key.end() : at] if key[2] else "true"
        earlier = [] if value in ("true", "false") else given.get(key[1], [])
        given[key[1]] = earlier
        earlier.append(value)
    return {key: written_value(_AGAIN.join(values)) for key, values in given.items()}


def typed_options(options: dict[str, Value], types: Mapping[str, str]) -> dict[str, Value]:
    """Apply MLIR's rules by type: a list accumulates, others keep their last, `flag=` is true."""
    typed = dict(options)
    for key, value in options.items():
        if not isinstance(value, str) or key not in types:
            continue
        values, at = [], 0
        while (end := _value_end(value, at)) < len(value):
            values.append(value[at : end - 1])
            at = end + 1
        if values and types[key].endswith("[]"):
            items = (
                one[1:-1] if one[:1] + one[-1:] == "{}" else one for one in (*values, value[at:])
            )
            typed[key] = ",".join(filter(None, items))
        else:
            typed[key] = value[at:] or ("true" if types[key] == "bool" else "")
    return typed


def _value_end(text: str, start: int) -> int:
    depth = 0
    for part in _VALUE_PART.finditer(text, start):
        depth += (part[0] == "{") - (part[0] == "}")
        if depth <= 0 and part[0].isspace():
            return part.start()
    return len(text)


def _llvm_parameters(text: str) -> dict[str, Value]:
    """Read `a;no-b;k=1`: `a` is true and `b` is false. A key given twice has a list of values."""
    given: dict[str, list[str]] = {}
    for parameter in filter(None, map(str.strip, text.split(";"))):
        key, sign, value = parameter.partition("=")
        if sign:
            given.setdefault(key, []).append(value)
        else:
            given[key.removeprefix("no-")] = ["false" if key.startswith("no-") else "true"]
    return {key: written_value(",".join(values)) for key, values in given.items()}
