"""Parse stretches of a file with tree-sitter, and lower their expressions."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, partial, reduce
from typing import Any

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp.masking import Arm, arm_at
from pipecheck.readers.cpp.outline import Outline
from pipecheck.readers.cpp.type_names import split_list

_NUMBER_SUFFIX = re.compile(r"(?:[uUlLzZ]+|(?<=[\d.])[fF])$")
_STRING_PIECE = re.compile(r"\\(?:\r?\n|.)|[^\\]+", re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", "\r\n": ""}
_DECLARED_NAME = re.compile(r"[(&*\s.]*(?:const\b[&*\s]*)?(\w*)")


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_cpp.language()))


def parse(code: bytes | bytearray) -> Node:
    return _parser().parse(bytes(code)).root_node


def field(node: Node, name: str) -> Any:
    """A child that may be missing, which the callers of this have to allow for."""
    return node.child_by_field_name(name)


class ExpressionLowering(ABC):
    """Lowers the nodes of one tree, whose byte 0 stands for offset `shift` of the file."""

    def __init__(self, file: Outline, code: bytes | bytearray, shift: int) -> None:
        self.file = file
        self.shift = shift
        self.code = code.decode()
        self.root = parse(code)
        self.arms: list[Arm] = []
        """The arms of `#if` that begin inside what is being lowered and do not enclose it."""
        self.cuts: list[int] = []
        """Where those begin that are neither whole statements nor links of a chain."""

    @abstractmethod
    def block(self, node: Node) -> ast.Block: ...

    @abstractmethod
    def test_of(self, arm: Arm) -> ast.Expression: ...

    def span(self, node: Node) -> ast.Span:
        return node.start_byte + self.shift, node.end_byte + self.shift

    def text(self, node: Node) -> str:
        return " ".join(self.code[node.start_byte : node.end_byte].split())

    def expression(self, node: Node | None) -> ast.Expression:
        if node is None:
            return ast.Unparsed("", (0, 0))
        lower = _LOWER.get(node.type)
        return lower(self, node) if lower else self.unparsed(node)

    def unparsed(self, node: Node) -> ast.Expression:
        return ast.Unparsed(self.text(node), self.span(node))

    def expressions(self, node: Node) -> tuple[ast.Expression, ...]:
        return tuple(map(self.expression, node.named_children))

    def parameters(self, node: Node | None) -> tuple[ast.Parameter, ...]:
        found = []
        for one in node.named_children if node else ():
            kind, declarator = field(one, "type"), field(one, "declarator")
            if kind is None or self.text(one) == "void":
                continue
            written = self.text(declarator) if declarator else ""
            name = _DECLARED_NAME.match(written)
            assert name
            default = field(one, "default_value")
            before = self.code[one.start_byte : kind.end_byte] + written[: name.start(1)]
            found.append(
                ast.Parameter(
                    " ".join(before.rstrip(". ").split()),
                    name[1],
                    self.expression(default) if default else None,
                    "..." in written,
                )
            )
        return tuple(found)

    def _name(self, node: Node) -> ast.Expression:
        text = self.code[node.start_byte : node.end_byte]
        if "<" not in text:
            return ast.Name("".join(text.split()))
        name, _, rest = text.partition("<")
        types, _, member = rest.rpartition(">")
        return ast.Name("".join((name + member).split()), split_list(types))

    def _member(self, node: Node) -> ast.Expression:
        if node.has_error and any(child.is_error for child in node.children):
            return self.unparsed(node)
        operator = field(node, "operator")
        name, _, types = self.text(field(node, "field")).removeprefix("template ").partition("<")
        return ast.Member(
            self.expression(field(node, "argument")),
            name.strip(),
            split_list(types[:-1]) if types else (),
            operator.type,
            operator.start_byte + self.shift,
        )

    def _call(self, node: Node) -> ast.Expression:
        arguments = field(node, "arguments")
        callee = self.expression(field(node, "function"))
        if node.has_error and any(child.is_error for child in node.children):
            return self.unparsed(node)
        call = ast.Call(callee, self.expressions(arguments), self.span(node))
        if self.arms and isinstance(callee, ast.Member):
            tests, arms = [], self.arms
            while arm := arm_at(arms, callee.operator_at):
                tests += [self.test_of(arm)] if call.span[0] < arm.start else []
                arms = arm.inner
            if tests:
                return ast.Link(reduce(partial(ast.Binary, "&&"), tests), call)
        return call

    def _new(self, node: Node) -> ast.Expression:
        arguments = field(node, "arguments")
        made = ast.Name("make_unique", (self.text(field(node, "type")),))
        return ast.Call(made, self.expressions(arguments) if arguments else (), self.span(node))

    def _inner(self, node: Node) -> ast.Expression:
        children = node.named_children
        return self.expression(children[0]) if len(children) == 1 else self.unparsed(node)

    def _cast(self, node: Node) -> ast.Expression:
        return self.expression(field(node, "value"))

    def _unary(self, node: Node) -> ast.Expression:
        operator = field(node, "operator").type
        operand = self.expression(field(node, "argument"))
        return ast.Unary("!" if operator == "not" else operator, operand)

    def _update(self, node: Node) -> ast.Expression:
        operator = field(node, "operator").type[0] + "="
        target = self.expression(field(node, "argument"))
        return ast.Assignment(operator, target, ast.Constant("number", "1"), self.span(node))

    def _binary(self, node: Node) -> ast.Expression:
        operator = field(node, "operator").type if node.type != "comma_expression" else ","
        left, right = self.expression(field(node, "left")), self.expression(field(node, "right"))
        if node.type == "assignment_expression":
            return ast.Assignment(operator, left, right, self.span(node))
        operator = {"and": "&&", "or": "||", "not_eq": "!="}.get(operator, operator)
        return ast.Binary(operator, left, right)

    def _subscript(self, node: Node) -> ast.Expression:
        base = self.expression(field(node, "argument"))
        return ast.Binary("[]", base, self._inner(field(node, "indices")))

    def _conditional(self, node: Node) -> ast.Expression:
        test, then, otherwise = (
            self.expression(field(node, name))
            for name in ("condition", "consequence", "alternative")
        )
        return ast.Conditional(test, then, otherwise, self.span(node))

    def braces(self, node: Node, kind: str = "") -> ast.Expression:
        items: list[tuple[str | None, ast.Expression]] = []
        for item in node.named_children:
            if item.type == "initializer_pair":
                name = self.text(field(item, "designator")).lstrip(". ")
                items.append((name, self.expression(field(item, "value"))))
            else:
                items.append((None, self.expression(item)))
        return ast.Braces(kind, tuple(items))

    def _compound_literal(self, node: Node) -> ast.Expression:
        return self.braces(field(node, "value"), self.text(field(node, "type")).strip("_"))

    def _lambda(self, node: Node) -> ast.Expression:
        declarator, body, arms = field(node, "declarator"), field(node, "body"), self.arms

        @cache
        def lowered() -> ast.Block:
            self.arms = arms
            return self.block(body)

        parameters = self.parameters(declarator and field(declarator, "parameters"))
        by_reference = "&" in self.text(field(node, "captures"))
        return ast.Lambda(parameters, lowered, by_reference, self.span(node))

    def _fold(self, node: Node) -> ast.Expression:
        operands = node.named_children
        return ast.Fold(self.expression(operands[0])) if len(operands) == 1 else self.unparsed(node)

    def _pack(self, node: Node) -> ast.Expression:
        return ast.Unary("...", self.expression(field(node, "pattern")))

    def _bool(self, node: Node) -> ast.Expression:
        return ast.Constant("bool", node.type)

    def _null(self, _: Node) -> ast.Expression:
        return ast.Constant("null", "nullptr")

    def _number(self, node: Node) -> ast.Expression:
        text = self.text(node).replace("'", "")
        if re.fullmatch(r"0[xX][\da-fA-F]{1,16}[uUlL]*", text):
            return ast.Constant("number", str(int(text.rstrip("uUlL"), 16)))
        return ast.Constant("number", _NUMBER_SUFFIX.sub("", text))

    def _string(self, node: Node) -> ast.Expression:
        parts = node.named_children if node.type == "concatenated_string" else [node]
        source, text, offsets = self.file.source.text, "", []
        for part in parts:
            start, end = self.span(part)
            if part.type == "raw_string_literal":
                start, end = source.find("(", start, end) + 1, source.rfind(")", start, end)
                offsets.append((len(text), start))
                text += source[start:end]
            elif part.type == "identifier":
                return self.unparsed(node)
            else:
                start = source.find(source[end - 1 : end], start, end) + 1
                for piece in _STRING_PIECE.finditer(source, start, end - 1):
                    offsets.append((len(text), piece.start()))
                    escaped = piece[0][1:]
                    text += _ESCAPES.get(escaped, escaped) if piece[0][0] == "\\" else piece[0]
        return ast.Constant("string", text, tuple(offsets))


_L = ExpressionLowering
_LOWER: dict[str, Callable[[ExpressionLowering, Node], ast.Expression]] = {
    "assignment_expression": _L._binary,
    "binary_expression": _L._binary,
    "call_expression": _L._call,
    "cast_expression": _L._cast,
    "char_literal": _L._string,
    "comma_expression": _L._binary,
    "compound_literal_expression": _L._compound_literal,
    "concatenated_string": _L._string,
    "conditional_expression": _L._conditional,
    "false": _L._bool,
    "field_expression": _L._member,
    "fold_expression": _L._fold,
    "identifier": _L._name,
    "initializer_list": _L.braces,
    "lambda_expression": _L._lambda,
    "new_expression": _L._new,
    "null": _L._null,
    "number_literal": _L._number,
    "parameter_pack_expansion": _L._pack,
    "parenthesized_expression": _L._inner,
    "pointer_expression": _L._unary,
    "primitive_type": _L._name,
    "qualified_identifier": _L._name,
    "raw_string_literal": _L._string,
    "string_literal": _L._string,
    "subscript_expression": _L._subscript,
    "template_function": _L._name,
    "this": _L._name,
    "true": _L._bool,
    "unary_expression": _L._unary,
    "update_expression": _L._update,
}
