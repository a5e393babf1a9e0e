"""Steps and definitions as our format writes them: their shapes, and reading lists of them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, WithJsonSchema
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from pipecheck.model import limits
from pipecheck.model.base import Keyed, OneOrMore, Syntax
from pipecheck.model.errors import PipecheckError, Problem, did_you_mean
from pipecheck.model.rule import WrittenCondition
from pipecheck.model.steps import Branch, Nest, Opaque, Pass, Repeat, Step, Use
from pipecheck.model.value import Value
from pipecheck.readers.pipeline_text import (
    FLATTEN,
    LLVM_UNITS,
    NAME,
    TOO_DEEP,
    parse_pipeline,
    written_pass,
    written_value,
)
from pipecheck.readers.yaml.tree import QUOTE_COMMA, Entries, YamlTree, is_empty, scalar_locator
from pipecheck.readers.yaml.validation import validated

BLOCK_MARK = "block"
Block = Annotated[Any, WithJsonSchema({"$comment": BLOCK_MARK})]
"""Steps, still as a node. `json_schema` puts their recursive schema in place of the mark."""


def _joined(written: object) -> object:
    if isinstance(written, list) and all(isinstance(item, str) for item in written):
        return ",".join(written)
    return written


def _times(written: object) -> int | None:
    if written == "fixpoint":
        return None
    if isinstance(written, str) and written.isascii() and written.isdigit():
        if len(written) > 18:
            raise ValueError("`repeat` is far past the limit of steps")
        return int(written)
    raise ValueError("`repeat` takes a whole number, or `fixpoint` for once or more")


Name = Annotated[str, Field(pattern=r"\S")]
WrittenValue = Annotated[str, BeforeValidator(_joined, json_schema_input_type=str | list[str])]
Times = Annotated[
    int | None,
    PlainValidator(_times),
    WithJsonSchema(
        {
            "anyOf": [
                {"type": "integer", "minimum": 0},
                {"type": "string", "pattern": "^(fixpoint|[0-9]+)$"},
            ]
        }
    ),
]


class PassStep(Keyed):
    """One pass, even if a helper has the same name."""

    pass_: Name
    options: dict[str, WrittenValue] = Field(default_factory=dict)


class UseStep(Keyed):
    """The steps of another definition, with some of its flags bound."""

    use: Name
    with_: dict[str, WrittenValue] = Field(default_factory=dict)


class NestStep(Keyed):
    """Steps that run on each nested op of that name, of those names, or of `any` name."""

    nest: OneOrMore[Name]
    passes: Block


class IfStep(Keyed):
    """Steps that depend on flags."""

    if_: WrittenCondition
    then: Block = None
    else_: Block = None


class RepeatStep(Keyed):
    """Steps that run a number of times, or until a fixpoint."""

    repeat: Times
    passes: Block


class OpaqueMark(Keyed):
    """Passes that cannot be listed."""

    opaque: Name


STEP_SHAPES: dict[str, type[Keyed]] = {
    "pass": PassStep,
    "use": UseStep,
    "nest": NestStep,
    "if": IfStep,
    "repeat": RepeatStep,
    "opaque": OpaqueMark,
}
_NOT_A_STEP = "write a pass, or a mapping with one of " + ", ".join(STEP_SHAPES)


class Body(Keyed):
    """A pipeline or helper that says more than its steps."""

    passes: Block
    description: str | None = None
    syntax: Syntax | None = None
    anchor: Name | None = None
    assume: OneOrMore[str] = ()
    ensure: OneOrMore[str] = ()
    input: OneOrMore[Name] = ()
    target: OneOrMore[Name] = ()
    parameters: dict[str, str] | None = None
    """The options of a registered pipeline, each with its default or `null`."""


class StepReader:
    """Reads lists of steps. What it cannot read is noted among the tree's problems."""

    def __init__(self, tree: YamlTree, syntax: Syntax) -> None:
        self.tree = tree
        self.syntax = syntax
        self._aliased: dict[tuple[Node, int], tuple[Step, ...]] = {}

    def block(self, node: Node | None, depth: int = 0) -> tuple[Step, ...]:
        """A list of steps, or one step alone. A list in a list is spliced, as aliases need."""
        if node is None:
            return ()
        if depth > limits.NESTING:
            self.tree.refuse(node, TOO_DEEP, FLATTEN)
            return ()
        if isinstance(node, ScalarNode):
            return self._string(node, depth)
        if (node, depth) in self._aliased:
            return self._aliased[node, depth]
        steps: list[Step] = []
        if isinstance(node, SequenceNode):
            self._list(node, depth, steps)
        elif step := self._mapping(node, depth):
            steps.append(step)
        block = tuple(steps)
        if self.tree.source.text.startswith("&", node.start_mark.index):
            self._aliased[node, depth] = block
        return block

    def _list(self, node: SequenceNode, depth: int, steps: list[Step]) -> None:
        place, is_name = self.tree.place, NAME.fullmatch
        unclosed = 0
        for item in node.value:
            if not isinstance(item, ScalarNode):
                steps += self.block(item, depth)
            elif item.style:
                steps += self._string(item, depth)
            elif not unclosed and is_name(item.value):  # By far the most usual step.
                steps.append(Pass(name=item.value, location=place(item), spelling="string"))
            elif node.flow_style and (unclosed or _opened(item.value) > 0):
                if not unclosed:
                    hint = f'{QUOTE_COMMA}, as in `["func.func(a,b)"]`'
                    self.tree.refuse(item, f"`{item.value}` is never closed", hint)
                unclosed = max(0, unclosed + _opened(item.value))
            else:
                steps += self._string(item, depth)

    def _string(self, node: ScalarNode, depth: int) -> tuple[Step, ...]:
        if is_empty(node):
            self.tree.refuse(node, "a step is missing here", "write one, or `[]` for none")
            return ()
        if node.style == "|":
            self.tree.commentable.add(node)
        locate = scalar_locator(self.tree.source, node)
        try:
            return parse_pipeline(
                node.value, self.syntax, locate, comments=node.style == "|", depth=depth
            )
        except PipecheckError as error:
            self.tree.problems += error.problems
            return ()

    def _mapping(self, node: Node, depth: int) -> Step | None:
        tree = self.tree
        entries = tree.entries(node, "a step")
        kind = self._kind(node, entries)
        shape = validated(tree, STEP_SHAPES[kind], node, entries) if kind else None
        blocks = {}
        for key in ("passes", "then", "else"):
            if key in entries and not is_empty(entries[key][1]):
                blocks[key] = self.block(entries[key][1], depth + 1)
        where = tree.place(node)
        match shape:
            case PassStep():
                return self._forced_pass(shape, node, entries["pass"][1])
            case UseStep():
                return Use.assembled(name=shape.use, bindings=_values(shape.with_), location=where)
            case NestStep():
                return self._nest(shape, node, blocks["passes"])
            case IfStep() if entries.keys() == {"if"}:
                tree.refuse(node, "`if` needs `then` or `else`", "indent them as far as the `if`")
            case IfStep():
                then, otherwise = blocks.get("then", ()), blocks.get("else", ())
                return Branch.assembled(
                    condition=shape.if_, then=then, otherwise=otherwise, location=where
                )
            case RepeatStep():
                return Repeat.assembled(count=shape.repeat, steps=blocks["passes"], location=where)
            case OpaqueMark():
                return Opaque(label=shape.opaque, location=where)
        return None

    def _kind(self, node: Node, entries: Entries) -> str | None:
        kinds = [key for key in entries if key in STEP_SHAPES]
        if len(kinds) == 1:
            return kinds[0]
        if kinds:
            message = f"one step cannot be both `{kinds[0]}` and `{kinds[1]}`"
            hint = "start each step with `- `; steps under `if` go in `then`"
            self.tree.refuse(entries[kinds[1]][0], message, hint)
        elif entries:
            name, (key, _) = next(iter(entries.items()))
            self.tree.refuse(key, f"`{name}` does not start a step", _step_hint(name))
        elif isinstance(node, MappingNode) and not node.value:
            self.tree.refuse(node, "this step is empty", _NOT_A_STEP)
        return None

    def _forced_pass(self, shape: PassStep, node: Node, name: Node) -> Pass | None:
        known = len(self.tree.problems)
        match self.block(name):
            case (Pass() as step,):
                options = step.options | _values(shape.options)
                options |= {} if step.options_complete else {"?": "true"}
                return written_pass(step.name, options, self.tree.place(node), "code")
        if len(self.tree.problems) == known:
            self.tree.refuse(name, "`pass` takes one pass", "write a pipeline string without it")
        return None

    def _nest(self, shape: NestStep, node: Node, steps: tuple[Step, ...]) -> Nest:
        where = self.tree.place(node)
        for op in shape.nest:
            if not NAME.fullmatch(op):
                hint = "write several ops as a list"
                self.tree.problems.append(Problem(f"`{op}` is no op's name", where, hint))
        ops = () if {"any", "*"} & {*shape.nest} else shape.nest
        transparent = self.syntax == "llvm" and bool(ops) and LLVM_UNITS.isdisjoint(ops)
        return Nest.assembled(ops=ops, steps=steps, transparent=transparent, location=where)


def _values(written: Mapping[str, str]) -> dict[str, Value]:
    return {key: written_value(value) for key, value in written.items()}


def _opened(text: str) -> int:
    return text.count("(") - text.count(")")


def _step_hint(key: str) -> str:
    if "{" in key or "(" in key:
        return "YAML reads `: ` as a mapping: quote this, and write options as `key=value`"
    if key in ("then", "else"):
        return f"`{key}` belongs in the same item as its `if`, without a dash of its own"
    if key == "id":
        return "rules go under `rules:`"
    if "." in key:
        return f"did you mean `{{nest: {key}, passes: […]}}`?"
    return did_you_mean(key, STEP_SHAPES) or _NOT_A_STEP
