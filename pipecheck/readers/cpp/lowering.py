"""Parse stretches of one C++ file with tree-sitter, and lower them to the builders' IR."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

from pipecheck.readers import idioms
from pipecheck.readers.builders import ir
from pipecheck.readers.cpp.masking import Arm, all_arms, arm_at, arms_within
from pipecheck.readers.cpp.outline import Class, Function, Outline, Variable
from pipecheck.readers.cpp.type_names import parse_type, split_list

THIS = "this->"
WORD = re.compile(r"\w+")

_NUMBER_SUFFIX = re.compile(r"(?:[uUlLzZ]+|(?<=[\d.])[fF])$")
_STRING_PIECE = re.compile(r"\\(?:\r?\n|.)|[^\\]+", re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": "", "\r\n": ""}
_DECLARED_NAME = re.compile(r"[(&*\s.]*(?:const\b[&*\s]*)?(\w*)")
_BRACED_DEFAULT = re.compile(rb"=\s*\{")
_BARE_MACRO = re.compile(
    rb"((?<=[;{}])\s*+[A-Z][A-Z_\d]++(?:\([^\n;{}]*\))?[ \t\r]*+)\n(?=\s*+[\w}(])"
)
"""A macro that stands on a line of its own, with no semicolon."""
_MACRO_HEAD = re.compile(rb"(?<=[;{}])(\s*+)([A-Z][A-Z_\d]{4,}+)(?=\s*+\{)")
"""A macro that heads a block. It is read as the test of an `if`."""
_MACRO_CALL = re.compile(rb"\b[A-Z][A-Z_\d]+\([^;(){}]*\)")
_TYPE_ARGUMENT = re.compile(
    rb"(?<=[(,])\s*(?:(?:const|unsigned|bool|int|long|char|float|double)\b[^,)]*"
    rb"|[\w:]+(?:<[^)]*>[\s&*]*|\s*[&*][\s&*]*))(?=[,)])"
)
"""The grammar takes no type for an argument, though a macro does."""
_BESIDE_MACRO = re.compile(rb'((?<=[A-Z_\d])\s+)?("(?:[^"\\\n]|\\.)*")(\s+(?=[A-Z_]))?')
"""A string, and the space between it and a macro. The grammar takes no macro after the first."""
_DEBUG = re.compile(r"\bLLVM_DEBUG\(")
_DEBUG_FLAG, _INCLUDED = "DEBUG_", "INCL__"
_WRITES = re.compile(r"(\w+)[\w.\[\]>-]*\s*(?:[-+*/|&^]?=(?!=)|\+\+|--)|(?:\+\+|--|&)(\w+)")
_MAY_ADD = re.compile(r"Pass|Pipeline|PM\b|pm\b")
_JUMPS = re.compile(r"\b(?:return|goto|break|continue)\b")
_NEVER_HOLDS = re.compile(r'assert ?\((?:false|0|!")[ )&\w]')
_REPORTS_ERROR = re.compile(r"[^;<]*\bemit(?:Op)?Error\(")
_ITERATION = re.compile(
    r"for ?\([^;=]* (?P<it>\w+) ?= ?(?P<whole>[\w.>-]+(?:\.|->))c?begin\(\)"
    r"(?:, ?(?P<end>\w+) ?= ?(?P=whole)c?end\(\))?; ?"
    r"(?P=it) ?!= ?(?:(?P=whole)c?end\(\)|(?P=end)); ?(?:\+\+(?P=it)|(?P=it)\+\+)\)(?P<body>.*)"
)
_HOLDS_ARMS = ("_statement", "else_clause", "for_range_loop", "field_expression")
_SIMPLE = ("expression_statement", "declaration", "return_statement")
_MOST_CUTS = 6
"""A statement is parsed once for each setting of the arms inside it."""
_IGNORED = frozenset(
    {"attribute_declaration", "enum_specifier", "namespace_alias_definition", "type_definition"}
    | {"static_assert_declaration"}
)
_TYPE_DEFAULT = re.compile(r"(?:typename|class) (\w+) ?= ?([\w:]+Op)")
_SIGNS = {"&&": "and", "||": "or", "!": "not", "not_eq": "!=", "xor": "^", "bitand": "&"}


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_cpp.language()))


def _field(node: Node, name: str) -> Any:
    """A child that may be missing, which the callers of this have to allow for."""
    return node.child_by_field_name(name)


@lru_cache(maxsize=4096)
def template_parameters(function: Function) -> tuple[str, ...]:
    """Their names. That of a pack ends in `...`."""
    declared = (one.partition("=")[0] for one in _template_head(function))
    named = ((WORD.findall(one), "..." * ("..." in one)) for one in declared)
    return tuple(words[-1] + pack for words, pack in named if len(words) > 1)


def template_defaults(function: Function) -> dict[str, str]:
    """The op types that its template parameters have unless a call names others."""
    found = filter(None, map(_TYPE_DEFAULT.fullmatch, _template_head(function)))
    return {one[1]: one[2] for one in found}


def _template_head(function: Function) -> tuple[str, ...]:
    """Each template parameter as it is declared."""
    if "template" not in function.head:
        return ()
    inside = function.file.bare[function.start : function.template_end].partition("<")[2][:-1]
    return split_list(inside)


@lru_cache(maxsize=16384)
def lower_formals(function: Function) -> tuple[ir.Formal, ...]:
    start, end = function.parameters
    # The grammar takes braces for a default argument only after a type.
    code = _BRACED_DEFAULT.sub(b"=_{", function.file.masked.code[start:end])
    lowering = _CppLowering(function.file, b"void f" + code + b"{}", start - len(b"void f"))
    declarator = _field(lowering.root.children[0], "declarator")
    return lowering.formals(declarator and _field(declarator, "parameters"))


@lru_cache(maxsize=16384)
def lower_function(function: Function) -> ir.Lambda:
    file, span = function.file, function.body or (0, 0)
    body = _body(file, b"void f()", span, b"")
    between = (function.parameters[1], span[0])
    if function.scope[-1:] == (function.name,) and ":" in file.bare[slice(*between)]:
        lowering = _CppLowering.of(file, b"S::S()", between, b"{}")
        body = ir.Block(span, (*lowering.initialisers(), *body.statements))
    return ir.Lambda((function.start, span[1]), function.name, lower_formals(function), body)


def lower_variable(variable: Variable) -> ir.Lambda:
    span = (variable.start, variable.end)
    return ir.Lambda(span, "", (), _body(variable.file, b"void f(){", span, b"}"))


@lru_cache(maxsize=4096)
def lower_fields(owner: Class) -> tuple[ir.Declare, ...]:
    """Methods are blanked first, since only the members are wanted."""
    code = owner.file.masked.code[slice(*owner.body)]
    for method in owner.file.functions:
        if method.body and owner.body[0] < method.body[0] < owner.body[1]:
            start, end = (at - owner.body[0] for at in method.body)
            code[start + 1 : end - 1] = b" " * (end - start - 2)
    lowering = _CppLowering(owner.file, b"struct S" + code + b";", owner.body[0] - len(b"struct S"))
    return lowering.fields(_field(lowering.root.children[0], "body"))


def lower_expansion(file: Outline, text: str, span: ir.Span) -> ir.Node:
    """What a macro expands to. All of it is located at the macro's use."""
    code = f"void f(){{{text};}}".encode("ascii", "replace")
    lowering = _CppLowering(file, code, 0, span)
    if lowering.root.has_error:
        return lowering.unknown(lowering.root)._replace(text=" ".join(text.split()))
    statements = lowering.block(_field(lowering.root.children[0], "body")).statements
    only = statements[0] if len(statements) == 1 else None
    return only.expression if type(only) is ir.Do else ir.Block(span, statements)


def lower_test(file: Outline, arm: Arm, use: ir.Span | None = None) -> ir.Node:
    """The condition of an `#if`, located at the use of a macro that depends on it, if any."""
    span = (use[0], use[0]) if use else (arm.start, arm.start)
    test = lower_expansion(file, f"({arm.test})", span)
    return ir.Name(span, arm.test) if isinstance(test, ir.UnknownCode | ir.Block) else test


def _body(file: Outline, prefix: bytes, span: ir.Span, suffix: bytes) -> ir.Block:
    lowering = _CppLowering.of(file, prefix, span, suffix)
    if lowering.root.has_error:
        code = _BARE_MACRO.sub(rb"\1;", lowering.code.encode())
        code = _MACRO_HEAD.sub(lambda head: b"%bif(%b)" % (head[1], b"_" * len(head[2][4:])), code)
        code = _MACRO_CALL.sub(lambda call: _TYPE_ARGUMENT.sub(_as_name, call[0]), code)
        lowering = _CppLowering(file, _BESIDE_MACRO.sub(_as_sum, code), lowering.shift)
    arms = arms_within(file.masked.arms, *span)
    if arms and not _is_function(lowering.root):
        lowering = _CppLowering(file, _without_later_arms(lowering, arms), lowering.shift)
    lowering.take_arms(arms)
    if _is_function(lowering.root):
        return lowering.block(_field(lowering.root.children[0], "body"))._replace(scoped=False)
    return ir.Block(span, (lowering.unknown(lowering.root)._replace(span=span),))


def _is_function(root: Node) -> bool:
    return [one.type for one in root.children] == ["function_definition"]


def _without_later_arms(lowering: "_CppLowering", arms: list[Arm]) -> bytearray:
    """The arms of one `#if` need not parse in a row. Keep its first, and any that adds passes."""
    code, seen = bytearray(lowering.code.encode()), set[int]()
    for arm in all_arms(arms):
        start, end = arm.start - lowering.shift, arm.end - lowering.shift
        if arm.closing in seen and not _MAY_ADD.search(lowering.code, start, end):
            code[start:end] = b" " * len(code[start:end])
        seen.add(arm.closing)
    return code


def _is_statement(node: Node) -> bool:
    parent = node.parent
    is_in_head = parent is not None and parent.type in ("condition_clause", "init_statement")
    return node.type.endswith(("_statement", "declaration", "for_range_loop")) and not is_in_head


def _initial_value(node: ir.Node) -> ir.Node:
    """What a declaration gives its variable."""
    if type(node) is not ir.Declare:
        return node
    if node.arguments is None:
        return node.value or ir.Aggregate(node.span, "", ())
    kind = parse_type(node.type)
    made = ir.Name(node.span, kind.qualified, kind.arguments)
    return ir.Call(node.span, made, node.arguments, node.span)


def _as_sum(written: re.Match[bytes]) -> bytes:
    before, after = (b"+" + gap[1:] if gap else b"" for gap in written.group(1, 3))
    return before + written[2] + after


def _as_name(written: re.Match[bytes]) -> bytes:
    return b"_" * len(written[0])


def _closing(bare: str, at: int) -> int:
    depth = 0
    for bracket in re.compile(r"[()]").finditer(bare, at):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.start()
    return at


class _CppLowering:
    """Lowers one tree, whose byte 0 stands for offset `shift` of the file."""

    def __init__(
        self, file: Outline, code: bytes | bytearray, shift: int, fixed: ir.Span | None = None
    ) -> None:
        self.file, self.shift, self.fixed = file, shift, fixed
        self.code = code.decode()
        self.root = _parser().parse(bytes(code)).root_node
        self.arms: list[Arm] = []
        """The arms of `#if` that begin inside what is being lowered and do not enclose it."""
        self.cuts: list[Arm] = []
        """Those that are neither whole statements nor links of a chain."""
        self._taken = -1
        """Where the last statement that such an arm cuts ends."""
        self._alone: tuple[ir.Span, ir.Span] | None = None

    @classmethod
    def of(cls, file: Outline, prefix: bytes, span: ir.Span, suffix: bytes) -> "_CppLowering":
        """An `#include` and a debug macro are written over with code of the same length."""
        (start, end), bare = span, file.bare
        code = file.masked.code[start:end]
        for at in file.masked.includes:
            if start < at < end:
                code[at - start : at - start + len(_INCLUDED) + 1] = f"{_INCLUDED};".encode()
        for debug in _DEBUG.finditer(bare, start, end):
            if bare.startswith(");", close := _closing(bare, debug.end() - 1), end):
                code[debug.start() - start : debug.end() - start] = f"if({_DEBUG_FLAG}){{".encode()
                code[close - start : close - start + 2] = b";}"
        return cls(file, prefix + code + suffix, start - len(prefix))

    def span(self, node: Node) -> ir.Span:
        return self.fixed or (node.start_byte + self.shift, node.end_byte + self.shift)

    def text(self, node: Node) -> str:
        return " ".join(self.code[node.start_byte : node.end_byte].split())

    def unknown(self, node: Node) -> ir.UnknownCode:
        text, (start, end) = self.text(node), self.span(node)
        writes = tuple(one[1] or one[2] for one in _WRITES.finditer(text[:10_000]))
        reaches = bool(idioms.ADDITION.search(text) or _JUMPS.search(text))
        span = (max(start, 0), min(end, len(self.file.bare)))
        return ir.UnknownCode(span, text, tuple(dict.fromkeys(WORD.findall(text))), writes, reaches)

    # Expressions

    def expression(self, node: Node | None) -> ir.Node:
        if node is None:
            return ir.UnknownCode((0, 0), "")
        lower = _EXPRESSIONS.get(node.type)
        if lower is None or (node.has_error and any(one.is_error for one in node.children)):
            return self.unknown(node)
        return lower(self, node)

    def arguments(self, node: Node | None) -> ir.Labelled:
        found: list[tuple[str | None, ir.Node]] = []
        for one in node.named_children if node else ():
            if one.type == "parameter_pack_expansion":
                found.append(("*", self.expression(_field(one, "pattern"))))
            elif one.type == "initializer_pair":
                name = self.text(_field(one, "designator")).lstrip(". ")
                found.append((name, self.expression(_field(one, "value"))))
            else:
                found.append((None, self.expression(one)))
        return tuple(found)

    def formals(self, node: Node | None) -> tuple[ir.Formal, ...]:
        found = []
        for one in node.named_children if node else ():
            kind, declarator = _field(one, "type"), _field(one, "declarator")
            if kind is None or self.text(one) == "void":
                continue
            written = self.text(declarator) if declarator else ""
            name = _DECLARED_NAME.match(written)
            assert name
            default = _field(one, "default_value")
            before = self.code[one.start_byte : kind.end_byte] + written[: name.start(1)]
            kind_text = " ".join(before.rstrip(". ").split()) + "*" * written.endswith("]")
            value = self.expression(default) if default else None
            found.append(ir.Formal(name[1], kind_text, value, "*" if "..." in written else ""))
        return tuple(found)

    def _name(self, node: Node) -> ir.Node:
        text = self.code[node.start_byte : node.end_byte]
        if not text.strip("_") and not self.fixed:
            start, end = self.span(node)
            if re.fullmatch(r"[A-Z]\w+", head := self.file.bare[start - 3 : end + 1]):
                return ir.Name((start, end), head)
        if "<" not in text:
            name = self.file.renamed("".join(text.split()), self.span(node)[0])
            return ir.Name(self.span(node), "LLVM_DEBUG" if name == _DEBUG_FLAG else name)
        name, _, rest = text.partition("<")
        types, _, member = rest.rpartition(">")
        return ir.Name(self.span(node), "".join((name + member).split()), split_list(types))

    def _member(self, node: Node) -> ir.Node:
        operator, base = _field(node, "operator"), _field(node, "argument")
        name, _, rest = self.text(_field(node, "field")).removeprefix("template ").partition("<")
        types, span = split_list(rest[:-1]) if rest else (), self.span(node)
        if operator.type.endswith("*"):
            return ir.Operation(span, operator.type, (self.expression(base), ir.Name(span, name)))
        if base.type == "this":
            return ir.Name(span, THIS + name.strip(), types)
        span = (self.span(operator)[0], span[1])
        return ir.Member(span, self.expression(base), name.strip(), types, operator.type)

    def _call(self, node: Node) -> ir.Node:
        span, function = self.span(node), _field(node, "function")
        place = self._alone[1] if self._alone and self._alone[0] == span else span
        callee = self.expression(function)
        arguments = self.arguments(_field(node, "arguments"))
        if type(callee) is not ir.Member:
            return ir.Call(span, callee, arguments, place)
        # In a chain, a step is located at its own link.
        after = self.code[node.end_byte : node.end_byte + 2000].lstrip()[:1]
        if after == "." or _is_addition(callee.base):
            place = (callee.span[0], span[1])
        if type(callee.base) is ir.Member:
            callee = callee._replace(
                base=callee.base._replace(span=self.span(function.children[0]))
            )
        tests, arms = [], self.arms
        while arm := arm_at(arms, callee.span[0]):
            tests += [lower_test(self.file, arm)] if span[0] < arm.start else []
            arms = arm.inner
        if not tests:
            return ir.Call(span, callee, arguments, place)
        call = ir.Call(span, callee._replace(base=ir.Name(callee.base.span, "$")), arguments, place)
        return ir.Operation(span, "link", (callee.base, ir.Operation(span, "and", (*tests,)), call))

    def _new(self, node: Node) -> ir.Node:
        span = self.span(node)
        made = ir.Name(span, "make_unique", (self.text(_field(node, "type")),))
        return ir.Call(span, made, self.arguments(_field(node, "arguments")), span)

    def _delete(self, node: Node) -> ir.Node:
        """As a call of a method `delete`."""
        span = self.span(node)
        method = ir.Member(span, self.expression(node.named_children[-1]), "delete", (), "->")
        return ir.Call(span, method, (), span)

    def _inner(self, node: Node) -> ir.Node:
        children = node.named_children
        return self.expression(children[0]) if len(children) == 1 else self.unknown(node)

    def _cast(self, node: Node) -> ir.Node:
        value, kind = _field(node, "value"), self.text(_field(node, "type"))
        if kind == "void" and self._alone and self._alone[0] == self.span(node):
            self._alone = (self.span(value), self._alone[1])
        return self.expression(value)

    def _unary(self, node: Node) -> ir.Node:
        sign = _field(node, "operator").type
        operand = self.expression(_field(node, "argument"))
        return ir.Operation(self.span(node), _SIGNS.get(sign, sign), (operand,))

    def _update(self, node: Node) -> ir.Node:
        span, operator = self.span(node), _field(node, "operator")
        target = self.expression(_field(node, "argument"))
        assign = ir.Assign(span, target, ir.Constant(span, 1), operator.type[0])
        is_prefix = operator.start_byte == node.start_byte
        return assign if is_prefix else ir.Operation(span, "first", (target, assign))

    def _binary(self, node: Node) -> ir.Node:
        span = self.span(node)
        left, right = self.expression(_field(node, "left")), self.expression(_field(node, "right"))
        if node.type == "comma_expression":
            return ir.Block(span, (left, right))
        sign = _field(node, "operator").type
        if node.type == "assignment_expression":
            return ir.Assign(span, left, right, sign[:-1])
        return ir.Operation(span, _SIGNS.get(sign, sign), (left, right))

    def _subscript(self, node: Node) -> ir.Node:
        operands = (self.expression(_field(node, "argument")), self._inner(_field(node, "indices")))
        return ir.Operation(self.span(node), "[]", operands)

    def _conditional(self, node: Node) -> ir.Node:
        parts = (_field(node, name) for name in ("condition", "consequence", "alternative"))
        return ir.If(self.span(node), *map(self.expression, parts))

    def _braces(self, node: Node) -> ir.Node:
        if node.type == "initializer_list":
            return ir.Aggregate(self.span(node), "", self.arguments(node))
        kind = self.text(_field(node, "type")).strip("_")
        return ir.Aggregate(self.span(node), kind, self.arguments(_field(node, "value")))

    def _lambda(self, node: Node) -> ir.Node:
        declarator, captures = _field(node, "declarator"), []
        for one in _field(node, "captures").named_children:
            how = "&" * (one.prev_sibling is not None and one.prev_sibling.type == "&")
            if one.type == "lambda_capture_initializer":
                how = "&" * self.text(one).startswith("&")
                name = self.text(_field(one, "left"))
                captures.append(((how or "=") + name, self.expression(_field(one, "right"))))
            elif one.type == "lambda_default_capture":
                captures.append((self.text(one), ir.Name(self.span(one), "")))
            elif one.type == "identifier":
                captures.append(((how or "=") + self.text(one), self._name(one)))
        formals = self.formals(declarator and _field(declarator, "parameters"))
        alone, body = self._alone, self.block(_field(node, "body"))
        self._alone = alone
        return ir.Lambda(self.span(node), "", formals, body._replace(scoped=False), (*captures,))

    def _fold(self, node: Node) -> ir.Node:
        operands = node.named_children
        if len(operands) != 1 or _field(node, "operator").type != ",":
            return self.unknown(node)
        return ir.Operation(self.span(node), "fold", (self.expression(operands[0]),))

    def _sizeof(self, node: Node) -> ir.Node:
        text = self.text(node)
        if not text.startswith("sizeof..."):
            return ir.Name(self.span(node), text)
        return ir.Operation(
            self.span(node), "count", (ir.Name(self.span(node), text[9:].strip("( )")),)
        )

    def _keyword(self, node: Node) -> ir.Node:
        return ir.Constant(self.span(node), {"true": True, "false": False}.get(node.type))

    def _number(self, node: Node) -> ir.Node:
        text = self.text(node).replace("'", "").lower()
        text = text.rstrip("ul") if "0x" in text else _NUMBER_SUFFIX.sub("", text)
        try:
            is_real = "0x" not in text and ("." in text or "e" in text)
            octal = re.fullmatch(r"-?0\d+", text)
            value = float(text) if is_real else int(text[:40], 8 if octal else 0)
        except ValueError:
            return self.unknown(node)
        return ir.Constant(self.span(node), value, text if is_real else "")

    def _string(self, node: Node) -> ir.Node:
        parts = node.named_children if node.type == "concatenated_string" else [node]
        if any(part.type == "identifier" for part in parts):
            return ir.Operation(self.span(node), "concatenate", tuple(map(self.expression, parts)))
        source, shift = (self.code, 0) if self.fixed else (self.file.source.text, self.shift)
        text, stretches = "", []
        for part in parts:
            start, end = part.start_byte + shift, part.end_byte + shift
            if part.type == "raw_string_literal":
                start, end = source.find("(", start, end) + 1, source.rfind(")", start, end)
                stretches.append((len(text), start))
                text += source[start:end]
                continue
            start = source.find(source[end - 1 : end], start, end) + 1
            for piece in _STRING_PIECE.finditer(source, start, end - 1):
                stretches.append((len(text), piece.start()))
                escaped = piece[0][1:]
                text += _ESCAPES.get(escaped, escaped) if piece[0][0] == "\\" else piece[0]
        return ir.Constant(self.span(node), text, "", () if self.fixed else tuple(stretches))

    # Statements

    def take_arms(self, arms: list[Arm]) -> None:
        self.arms, self.cuts = arms, [*filter(self._cuts_an_expression, all_arms(arms))]

    def _cuts_an_expression(self, arm: Arm) -> bool:
        at = arm.start - self.shift
        around = self.root.descendant_for_byte_range(at - 1, at)
        return around is not None and not around.type.endswith(_HOLDS_ARMS)

    def _cutting(self, node: Node) -> list[Arm]:
        """The arms that cut a statement itself, which seems to hold them all at once."""
        start, end = self.span(node)
        found = []
        for arm in (one for one in self.cuts if start < one.start < end):
            around = node.descendant_for_byte_range(
                arm.start - self.shift - 1, arm.start - self.shift
            )
            while around and around != node and not _is_statement(around):
                around = around.parent
            found += [arm] * (around == node)
        return found

    def _cut_span(self, node: Node) -> ir.Span:
        """A cut statement, with those that the parser made of its further arms."""
        start, end = self.span(node)
        last: Node | None = node
        while last:
            end = self.span(last)[1]
            is_open = last.child_count and last.children[-1].is_missing
            closings = [arm.closing for arm in arms_within(self.file.masked.arms, start, end)]
            last = last.next_named_sibling
            if last and not is_open and self.span(last)[0] > max(closings, default=0):
                break
        return start, end

    def _by_arms(self, node: Node, arms: list[Arm]) -> ir.Node:
        span = self.span(node)
        if node.type in _SIMPLE:
            span = self._cut_span(node)
            arms = [*all_arms(arms_within(self.file.masked.arms, *span))]
        code = self.code[span[0] - self.shift : span[1] - self.shift]
        whole = self.unknown(node)._replace(span=span, reads=(*dict.fromkeys(WORD.findall(code)),))
        self._taken = span[1]
        if len(arms) <= _MOST_CUTS:
            others = [one for one in arms_within(self.file.masked.arms, *span) if one not in arms]
            return self._versions(code, arms, others, whole)
        first = next(self._declarations(node), None) if node.type == "declaration" else None
        return first._replace(value=whole, arguments=None) if type(first) is ir.Declare else whole

    def _versions(
        self, code: str, undecided: list[Arm], others: list[Arm], whole: ir.UnknownCode
    ) -> ir.Node:
        """The code as each setting of the undecided arms leaves it. The others are in its body."""
        span = whole.span
        if not undecided:
            own = _CppLowering(
                self.file, f"void f(){{{code}}}".encode(), span[0] - len("void f(){")
            )
            if own.root.has_error:
                return whole
            own.take_arms(others)
            made = own.block(_field(own.root.children[0], "body")).statements
            return made[0] if len(made) == 1 else ir.Block(span, made)
        arm, *rest = undecided
        start, end = arm.start - span[0], min(arm.end, span[1]) - span[0]
        without = code[:start] + " " * (end - start) + code[end:]
        then = self._versions(code, rest, others, whole)
        other = self._versions(without, [one for one in rest if one.start > arm.end], others, whole)
        test = lower_test(self.file, arm)
        declared = next((one for one in (then, other) if type(one) is ir.Declare), None)
        if declared is None:
            return ir.If(span, test, then, other)
        values = map(_initial_value, (then, other))
        return declared._replace(value=ir.If(span, test, *values), arguments=None)

    def block(self, node: Node | None) -> ir.Block:
        if node is None:
            return ir.Block((0, 0), ())
        is_compound = node.type == "compound_statement"
        own = self._sequence(node.named_children if is_compound else [node])
        declares = any(isinstance(one, ir.Declare | ir.Block | ir.Assign) for one in own)
        return ir.Block(self.span(node), own, scoped=declares)

    def _sequence(self, nodes: list[Node]) -> tuple[ir.Node, ...]:
        arms = self.arms

        def outermost(node: Node) -> Arm | None:
            start, end = self.span(node)
            arm = arm_at(arms, start) if arms else None
            return arm if arm and end <= arm.end else None

        found: list[ir.Node] = []
        wanted = (one for one in nodes if one.type not in _IGNORED)
        for arm, group in groupby((n for n in wanted if self.span(n)[0] >= self._taken), outermost):
            if arm is None:
                found += map(self.statement, group)
                continue
            self.arms = arm.inner
            kept = self._sequence(list(group))
            self.arms = arms
            span = (kept[0].span[0], kept[-1].span[1])
            found.append(ir.If(span, lower_test(self.file, arm), ir.Block(span, kept)))
        last = found[-1] if len(found) > 1 else None
        if type(last) is ir.Exit and _REPORTS_ERROR.match(self.file.bare, *found[-2].span):
            found[-1] = last._replace(kind="fail") if type(found[-2]) is ir.Do else last
        return tuple(found)

    def statement(self, node: Node) -> ir.Node:
        if self.cuts and (arms := self._cutting(node)):
            return self._by_arms(node, arms)
        span = self.span(node)
        match node.type:
            case "expression_statement":
                return self._expression_statement(node)
            case "declaration":
                declared = tuple(self._declarations(node))
                return declared[0] if len(declared) == 1 else ir.Block(span, declared)
            case "compound_statement":
                return self.block(node)
            case "if_statement":
                before, test = self._clause(_field(node, "condition"))
                then, other = self.block(_field(node, "consequence")), _field(node, "alternative")
                then = self._passing_on(then, self.text(_field(node, "condition")))
                branch = ir.If(span, test, then, other and self.block(other.named_children[-1]))
                return ir.Block(span, (*before, branch), scoped=True) if before else branch
            case "switch_statement":
                return self._switch(node)
            case "for_statement" | "while_statement" | "do_statement":
                return self._loop(node)
            case "for_range_loop":
                target = self._target(_field(node, "declarator"), self.text(_field(node, "type")))
                items = self.expression(_field(node, "right"))
                loop = ir.Each(span, target, items, self.block(_field(node, "body")))
                return ir.Block(span, (*self._initial(node), loop), scoped=True)
            case "return_statement":
                values = node.named_children
                return ir.Exit(span, "return", self.expression(values[0]) if values else None)
            case "goto_statement":  # Its opaque step stands for all that follows the jump.
                return ir.Block(span, (self.unknown(node), ir.Exit(span, "return")))
            case "break_statement" | "continue_statement":
                return ir.Exit(span, "break" if node.type[0] == "b" else "continue")
            case "throw_statement":
                values = node.named_children
                return ir.Exit(span, "raise", self.expression(values[0]) if values else None)
            case "try_statement":
                body, *catches = node.named_children
                handlers = [
                    (
                        tuple(one.type for one in self.formals(_field(catch, "parameters"))),
                        self.block(_field(catch, "body")),
                    )
                    for catch in catches
                ]
                return ir.Try(span, self.block(body), tuple(handlers))
            case "labeled_statement" | "attributed_statement":
                return self.statement(node.named_children[-1])
            case "using_declaration":
                meaning = self.text(node).removeprefix("using ").rstrip("; ")
                name = "" if " " in meaning else meaning.rpartition("::")[2]
                return ir.Declare(span, name, "using", ir.Constant(span, meaning))
            case "alias_declaration":
                name, meaning = self.text(_field(node, "name")), self.text(_field(node, "type"))
                return ir.Declare(span, name, "using", ir.Constant(span, meaning))
            case "struct_specifier" if _field(node, "name") and "(" not in self.text(node):
                fields = ir.Block(span, self.fields(_field(node, "body")))
                return ir.Declare(span, self.text(_field(node, "name")), "struct", fields)
            case "struct_specifier" | "class_specifier":
                return self.unknown(node)._replace(reaches_all=False)
            case "function_definition" if _field(node, "body"):
                # A macro that heads a block may run it any number of times.
                test = self.unknown(_field(node, "declarator") or node)
                return ir.While(span, test, self.block(_field(node, "body")))
        return self.unknown(node)

    def _passing_on(self, then: ir.Block, test: str) -> ir.Block:
        """`if (!status.ok()) return status;` returns a failure, as does `return wrap(status);`."""
        last = then.statements[-1] if then.statements else None
        if type(last) is not ir.Exit:
            return then
        handed = getattr(last.value, "arguments", ((None, last.value),))
        status = handed[0][1] if len(handed) == 1 else None
        if type(status) is not ir.Name:
            return then
        if not re.search(idioms.IS_BAD_STATUS.format(re.escape(status.name)), test):
            return then
        failure = ir.Call(last.span, ir.Name(last.span, "failure"), (), last.span)
        return then._replace(statements=(*then.statements[:-1], last._replace(value=failure)))

    def _expression_statement(self, node: Node) -> ir.Node:
        span, children = self.span(node), node.named_children
        opening = self.code[node.start_byte : node.start_byte + 20]
        if _NEVER_HOLDS.match(opening):
            return ir.Exit(span, "fail")
        if opening.startswith(_INCLUDED):
            return ir.UnknownCode(span, "#include", reaches_all=True)
        if len(children) != 1:
            return self.unknown(node) if children else ir.Block(span, ())
        self._alone = (self.span(children[0]), span)
        return ir.Do(span, self.expression(children[0]))

    def fields(self, body: Node | None) -> tuple[ir.Declare, ...]:
        members = body.named_children if body else []
        declared = (one for one in members if one.type == "field_declaration")
        found = (one for member in declared for one in self._declarations(member))
        return tuple(one for one in found if isinstance(one, ir.Declare))

    def initialisers(self) -> Iterator[ir.Node]:
        """Of a constructor: each as the declaration of a member."""
        parts = (one for top in self.root.children for one in top.children)
        lists = [one for one in parts if one.type == "field_initializer_list"]
        if self.root.has_error or not lists:
            yield self.unknown(self.root)
        for one in lists[0].named_children if lists and not self.root.has_error else ():
            name = WORD.findall(self.text(one.named_children[0]).partition("<")[0])[-1]
            yield ir.Declare(
                self.span(one), THIS + name, "", None, self.arguments(one.children[-1])
            )

    def _target(self, declarator: Node, written: str) -> ir.Node:
        """What a loop or a structured binding declares."""
        text, span = self.text(declarator), self.span(declarator)
        kind = written + "&" * text.startswith("&") + "*" * text.startswith("*")
        names = [ir.Declare(span, name, kind) for name in WORD.findall(text) if name != "const"]
        if "[" in text or not names:
            return ir.Aggregate(span, "", tuple((None, one) for one in names))
        return names[0]

    def _declarations(self, node: Node) -> Iterator[ir.Node]:
        span, kind = self.span(node), _field(node, "type")
        if kind is None or any(child.is_error for child in node.children):
            yield self.unknown(node)
            return
        end = node.children_by_field_name("declarator")[:1] or [kind]
        written = self.code[node.start_byte : max(kind.end_byte, end[0].start_byte)]
        written = " ".join(written.rpartition("]]")[2].split())
        if _field(kind, "body"):
            yield self.unknown(kind)._replace(reaches_all=False)
            written = ""
        for declarator in node.children_by_field_name("declarator"):
            value = _field(node, "default_value") or _field(node, "value")
            if declarator.type == "init_declarator":
                declarator, value = _field(declarator, "declarator"), _field(declarator, "value")
            text = self.text(declarator)
            name = self.file.renamed("".join(WORD.findall(text.replace("const ", ""))[:1]), span[0])
            full = written + "&" * text.startswith("&") + "*" * text.lstrip("(").startswith("*")
            if text.lstrip("& ").startswith("["):
                yield ir.Assign(span, self._target(declarator, written), self.expression(value))
            elif value is not None and value.type == "argument_list":
                yield ir.Declare(span, name, full, None, self.arguments(value))
            elif value is not None:
                is_braced = value.type == "initializer_list" and value.named_child_count == 1
                if is_braced and "auto" in full and value.prev_sibling.type != "=":
                    value = value.named_children[0]
                is_array = "]" in text and not full.endswith("char")
                yield ir.Declare(
                    span, name, f"vector<{full}>" if is_array else full, self.expression(value)
                )
            elif "(" not in text:
                yield ir.Declare(span, name, "" if text.endswith("]") else full)
            elif declarator.type == "function_declarator" and node.type == "declaration":
                yield ir.Declare(span, name, full, None, self._as_arguments(declarator))

    def _as_arguments(self, declarator: Node) -> ir.Labelled:
        """In a function, `T x(y);` makes a variable, though the grammar sees a function."""
        node = _field(declarator, "parameters")
        code = f"int x=f{self.code[node.start_byte : node.end_byte]};".encode()
        shift = node.start_byte + self.shift - len("int x=f")
        lowering = _CppLowering(self.file, code, shift, self.fixed)
        inner = _field(lowering.root.children[0], "declarator")
        call = lowering.expression(inner and _field(inner, "value"))
        return call.arguments if isinstance(call, ir.Call) else ((None, self.unknown(node)),)

    def _clause(self, clause: Node) -> tuple[list[ir.Node], ir.Node]:
        """What an `if` or a `switch` declares, and then tests."""
        value = _field(clause, "value")
        if value is None or any(child.is_error for child in clause.children):
            return [], self.unknown(clause)
        before = self._initial(clause)
        if value.type != "declaration":
            return before, self.expression(value)
        declared = self.statement(value)
        if isinstance(declared, ir.Declare):
            return [*before, declared], ir.Name(declared.span, declared.name)
        return before, self.unknown(value)

    def _initial(self, node: Node) -> list[ir.Node]:
        initial = _field(node, "initializer")
        if initial is None or initial.type == "init_statement":
            return [*map(self.statement, initial.named_children)] if initial else []
        is_declaration = initial.type == "declaration"
        return [self.statement(initial) if is_declaration else self.expression(initial)]

    def _switch(self, node: Node) -> ir.Node:
        before, subject = self._clause(_field(node, "condition"))
        cases = []
        for case in _field(node, "body").named_children:
            if case.type != "case_statement":
                before.append(self.unknown(case))
                continue
            label = _field(case, "value")
            body = self._sequence(case.named_children[1 if label else 0 :])
            cases.append((label and self.expression(label), ir.Block(self.span(case), body)))
        switch = ir.Switch(self.span(node), subject, tuple(cases))
        return ir.Block(switch.span, (*before, switch), scoped=True)

    def _loop(self, node: Node) -> ir.Node:
        span, body = self.span(node), self.block(_field(node, "body"))
        condition, update = _field(node, "condition"), _field(node, "update")
        if each := self._iteration(node, body):
            return each
        if node.type == "do_statement":
            return ir.While(span, self.expression(condition), body, tests_first=False)
        if node.type == "while_statement":
            before, test = self._clause(condition)
            test = ir.Block(span, (*before, test)) if before else test
        else:
            test = self.expression(condition) if condition else ir.Constant(span, True)
        loop = ir.While(span, test, body, update and self.expression(update))
        return ir.Block(span, (*self._initial(node), loop), scoped=True)

    def _iteration(self, node: Node, body: ir.Block) -> ir.Node | None:
        """A loop from `begin()` to `end()` that only dereferences its iterator, as a range loop."""
        header = _ITERATION.match(self.text(node))
        if not header or re.search(rf"(?<!\*)\b{header['it']}\b(?!->)", header["body"]):
            return None
        span = self.span(node)
        pointer = ir.Operation(span, "&", (ir.Name(span, "$element"),))
        trip = ir.Block(span, (ir.Declare(span, header["it"], "auto*", pointer), body), scoped=True)
        whole = header["whole"]
        items = lower_expansion(
            self.file, whole[:-1] if whole[-1] == "." else f"*{whole[:-2]}", span
        )
        loop = ir.Each(span, ir.Declare(span, "$element", "auto&"), items, trip)
        return ir.Block(span, (loop,), scoped=True)


def _is_addition(node: ir.Node) -> bool:
    if type(node) is ir.Operation:
        return node.operator == "link"
    return type(node) is ir.Call and getattr(node.callee, "name", "") in idioms.SURE_METHODS


_EXPRESSIONS: dict[str, Callable[[_CppLowering, Node], ir.Node]] = {
    kind: lower
    for lower, kinds in (
        (_CppLowering._binary, "assignment_expression binary_expression comma_expression"),
        (_CppLowering._braces, "compound_literal_expression initializer_list"),
        (_CppLowering._call, "call_expression"),
        (_CppLowering._cast, "cast_expression"),
        (_CppLowering._conditional, "conditional_expression"),
        (_CppLowering._delete, "delete_expression"),
        (_CppLowering._fold, "fold_expression"),
        (_CppLowering._inner, "parenthesized_expression"),
        (_CppLowering._keyword, "false null true"),
        (_CppLowering._lambda, "lambda_expression"),
        (_CppLowering._member, "field_expression"),
        (
            _CppLowering._name,
            "identifier primitive_type qualified_identifier template_function this",
        ),
        (_CppLowering._new, "new_expression"),
        (_CppLowering._number, "number_literal"),
        (_CppLowering._sizeof, "sizeof_expression"),
        (
            _CppLowering._string,
            "char_literal concatenated_string raw_string_literal string_literal",
        ),
        (_CppLowering._subscript, "subscript_expression"),
        (_CppLowering._unary, "pointer_expression unary_expression"),
        (_CppLowering._update, "update_expression"),
    )
    for kind in kinds.split()
}
