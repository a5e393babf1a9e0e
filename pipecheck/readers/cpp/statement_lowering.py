"""Lower functions, classes and declarations of a file to statements."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from tree_sitter import Node

from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp.lowering import ExpressionLowering, field
from pipecheck.readers.cpp.masking import Arm, all_arms, arm_at, arms_within
from pipecheck.readers.cpp.outline import Class, Function, Outline, Variable
from pipecheck.readers.cpp.type_names import split_list

_BRACED_DEFAULT = re.compile(rb"=\s*\{")
_BARE_MACRO = re.compile(
    rb"((?<=[;{}])\s*+[A-Z][A-Z_\d]++(?:\([^\n;{}]*\))?[ \t\r]*+)\n(?=\s*+[\w}(])"
)
"""A macro that stands on a line of its own, with no semicolon."""
_HOLDS_ARMS = ("_statement", "else_clause", "for_range_loop", "field_expression")
_STEP_BY_ONE = re.compile(r"\+\+ ?(\w+)|(\w+) ?(?:\+\+|\+= ?1)")
_FATAL = re.compile(
    rf"(?:[\w:]*::)?(?:{'|'.join(idioms.FATAL_CALLS)}) ?\(|assert ?\((?:false|0|!\")[ )&\w]"
)
_DEBUG = re.compile(rf"(?:{'|'.join(idioms.DEBUG_MACROS)}) ?\(")
_IGNORED = frozenset(
    {"attribute_declaration", "enum_specifier", "namespace_alias_definition"}
    | {"static_assert_declaration", "using_declaration"}
)


@dataclass(frozen=True, slots=True)
class TemplateParameter:
    name: str
    is_pack: bool


def template_parameters(function: Function) -> tuple[TemplateParameter, ...]:
    if "template" not in function.head:
        return ()
    inside = function.file.bare[function.start : function.template_end].partition("<")[2][:-1]
    declared = (one.partition("=")[0] for one in split_list(inside))
    named = ((ast.WORD.findall(one), "..." in one) for one in declared)
    return tuple(TemplateParameter(words[-1], pack) for words, pack in named if len(words) > 1)


def lower_parameters(function: Function) -> tuple[ast.Parameter, ...]:
    start, end = function.parameters
    # The grammar takes braces for a default argument only after a type.
    code = _BRACED_DEFAULT.sub(b"=_{", function.file.masked.code[start:end])
    lowering = Lowering(function.file, b"void f" + code + b"{}", start - len(b"void f"))
    declarator = field(lowering.root.children[0], "declarator")
    return lowering.parameters(declarator and field(declarator, "parameters"))


def lower_body(body: Function | Variable) -> ast.Block:
    if isinstance(body, Variable):
        span, prefix, suffix = (body.start, body.end), b"void f(){", b"}"
    else:
        span, prefix, suffix = body.body or (0, 0), b"void f()", b""
    lowering = Lowering.of(body.file, prefix, span, suffix)
    if lowering.root.has_error:
        code = _BARE_MACRO.sub(rb"\1;", lowering.code.encode())
        lowering = Lowering(body.file, code, lowering.shift)
    lowering.arms = arms_within(body.file.masked.arms, *span)
    lowering.cuts = [a.start for a in all_arms(lowering.arms) if lowering.cuts_an_expression(a)]
    parts = lowering.root.children
    if len(parts) == 1 and parts[0].type == "function_definition":
        return lowering.block(field(parts[0], "body"))
    return ast.Block(span, (ast.Evaluate(span, lowering.unparsed(lowering.root)),))


def lower_fields(owner: Class) -> tuple[ast.Declare, ...]:
    lowering = Lowering.of(owner.file, b"struct S", owner.body, b";")
    return lowering.fields(field(lowering.root.children[0], "body"))


class Lowering(ExpressionLowering):
    @classmethod
    def of(cls, file: Outline, prefix: bytes, span: ast.Span, suffix: bytes) -> "Lowering":
        code = prefix + file.masked.code[span[0] : span[1]] + suffix
        return cls(file, code, span[0] - len(prefix))

    def test_of(self, arm: Arm) -> ast.Expression:
        code = f"int x=({arm.test});".encode("ascii", "replace")
        lowering = Lowering(self.file, code, arm.start - len(code))
        declarator = field(lowering.root.children[0], "declarator")
        if lowering.root.has_error or declarator is None:
            return ast.Name(arm.test)
        return lowering.expression(field(declarator, "value"))

    def cuts_an_expression(self, arm: Arm) -> bool:
        at = arm.start - self.shift
        around = self.root.descendant_for_byte_range(at - 1, at)
        return around is not None and not around.type.endswith(_HOLDS_ARMS)

    def _is_cut(self, node: Node) -> bool:
        """With its directives gone, such code would seem to hold every arm at once."""
        start, end = self.span(node)
        inside = (at - self.shift for at in self.cuts if start < at < end)
        return any(_statement_at(node, at) == node for at in inside)

    def block(self, node: Node) -> ast.Block:
        return ast.Block(self.span(node), self._sequence(node.named_children))

    def _sequence(self, nodes: list[Node]) -> tuple[ast.Statement, ...]:
        arms = self.arms
        if not arms:
            return tuple(self.statement(node) for node in nodes if node.type not in _IGNORED)

        def outermost(node: Node) -> Arm | None:
            start, end = self.span(node)
            arm = arm_at(arms, start)
            return arm if arm and end <= arm.end else None

        found: list[ast.Statement] = []
        for arm, group in groupby((one for one in nodes if one.type not in _IGNORED), outermost):
            if arm is None:
                found += map(self.statement, group)
                continue
            self.arms = arm.inner
            kept = self._sequence(list(group))
            self.arms = arms
            span = (kept[0].span[0], kept[-1].span[1])
            found.append(ast.If(span, self.test_of(arm), ast.Block(span, kept, scoped=False)))
        return tuple(found)

    def statement(self, node: Node) -> ast.Statement:
        span = self.span(node)
        if self.cuts and node.type == "expression_statement" and self._is_cut(node):
            return ast.Evaluate(span, self.unparsed(node))
        match node.type:
            case "expression_statement":
                return self._expression_statement(node)
            case "declaration":
                declared = tuple(self._declarations(node))
                return declared[0] if len(declared) == 1 else ast.Block(span, declared, False)
            case "compound_statement":
                return self.block(node)
            case "if_statement":
                return self._if(node)
            case "switch_statement":
                return self._switch(node)
            case "for_statement" | "while_statement" | "do_statement":
                return self._loop(node)
            case "for_range_loop":
                names = tuple(ast.WORD.findall(self.text(field(node, "declarator"))))
                items = self.expression(field(node, "right"))
                return ast.RangeLoop(span, names, items, self._body(field(node, "body")))
            case "return_statement":
                values = self.expressions(node)
                return ast.Return(span, values[0] if values else None)
            case "break_statement":
                return ast.Jump(span, "break")
            case "continue_statement":
                return ast.Jump(span, "continue")
            case "throw_statement":
                return ast.Jump(span, "fail")
            case "try_statement":
                body, *catches = node.named_children
                adding = (one for one in catches if self._adds(self.span(one)))
                return ast.Block(span, tuple(map(self.statement, (body, *adding))))
            case "labeled_statement" | "attributed_statement":
                return self.statement(node.named_children[-1])
            case "alias_declaration":
                name, meaning = self.text(field(node, "name")), self.text(field(node, "type"))
                return ast.DeclareType(span, name, meaning)
            case "struct_specifier" | "class_specifier" if field(node, "name"):
                fields = self.fields(field(node, "body"))
                return ast.DeclareType(span, self.text(field(node, "name")), None, fields)
            case "function_definition" if field(node, "body"):
                # A macro that heads a block, such as a loop or a scope.
                return self.block(field(node, "body"))
        return ast.Evaluate(span, self.unparsed(node))

    def _body(self, node: Node | None) -> ast.Statement:
        kept = self._sequence([node] if node else [])
        return kept[0] if kept else ast.Block((0, 0), ())

    def _expression_statement(self, node: Node) -> ast.Statement:
        span = self.span(node)
        opening = self.code[node.start_byte : node.start_byte + 60]
        if _FATAL.match(opening):
            return ast.Jump(span, "fail")
        children = node.named_children
        if not children:
            return ast.Block(span, ())
        if debug := _DEBUG.match(opening):
            macro = self.expression(children[0])
            code = macro.arguments[-1:] if isinstance(macro, ast.Call) else ()
            if code and isinstance(code[0], ast.Call) and not node.has_error:
                return ast.If(span, ast.Name(debug[0].rstrip("( ")), ast.Evaluate(span, code[0]))
            if not self._adds(span):
                return ast.Block(span, ())
        if len(children) > 1:
            return ast.Evaluate(span, self.unparsed(node))
        return ast.Evaluate(span, self.expression(children[0]))

    def _adds(self, span: ast.Span) -> bool:
        return bool(idioms.ADDITION.search(self.file.bare, *span))

    def fields(self, body: Node | None) -> tuple[ast.Declare, ...]:
        members = body.named_children if body else []
        declared = (one for one in members if one.type == "field_declaration")
        return tuple(
            one
            for member in declared
            for one in self._declarations(member)
            if isinstance(one, ast.Declare) and "static" not in one.type.split()
        )

    def _declarations(self, node: Node) -> Iterator[ast.Statement]:
        span, kind = self.span(node), field(node, "type")
        if kind is None or any(child.is_error for child in node.children):
            yield ast.Evaluate(span, self.unparsed(node))
            return
        written = " ".join(self.code[node.start_byte : kind.end_byte].rpartition("]]")[2].split())
        for declarator in node.children_by_field_name("declarator"):
            value = field(node, "default_value") or field(node, "value")
            if declarator.type == "init_declarator":
                declarator, value = field(declarator, "declarator"), field(declarator, "value")
            text = self.text(declarator)
            name = "".join(ast.WORD.findall(text.replace("const ", ""))[:1])
            full = written + "&" * text.startswith("&") + "*" * text.startswith("*")
            if text.lstrip("& ").startswith("["):
                yield ast.Declare(span, "auto", text.lstrip("& "), self.expression(value))
            elif value is not None and self.cuts and self._is_cut(node):
                yield ast.Declare(span, full, name, self.unparsed(value))
            elif value is not None and value.type == "argument_list":
                yield ast.Declare(span, full, name, None, self.expressions(value))
            elif value is not None:
                full = f"vector<{full}>" if text.endswith("]") and "char" not in full else full
                yield ast.Declare(span, full, name, self.expression(value))
            elif "(" not in text:
                yield ast.Declare(span, full, name, None)
            elif declarator.type == "function_declarator" and node.type == "declaration":
                arguments = self._as_arguments(field(declarator, "parameters"))
                yield ast.Declare(span, full, name, None, arguments)

    def _as_arguments(self, node: Node) -> tuple[ast.Expression, ...]:
        """In a function, `T x(y);` makes a variable, though the grammar sees a function."""
        lowering = Lowering.of(self.file, b"int x=f", self.span(node), b";")
        declarator = field(lowering.root.children[0], "declarator")
        call = lowering.expression(declarator and field(declarator, "value"))
        return call.arguments if isinstance(call, ast.Call) else (self.unparsed(node),)

    def _clause(self, clause: Node) -> tuple[list[ast.Statement], ast.Expression]:
        """What an `if` or a `switch` declares, and then tests."""
        value, initial = field(clause, "value"), field(clause, "initializer")
        if value is None or any(child.is_error for child in clause.children):
            return [], self.unparsed(clause)
        before = [self.statement(one) for one in initial.named_children] if initial else []
        if value.type != "declaration":
            return before, self.expression(value)
        declared = self.statement(value)
        if isinstance(declared, ast.Declare):
            return [*before, declared], ast.Name(declared.name)
        return before, self.unparsed(value)

    def _if(self, node: Node) -> ast.Statement:
        before, test = self._clause(field(node, "condition"))
        alternative = field(node, "alternative")
        otherwise = self._body(alternative.named_children[-1]) if alternative else None
        branch = ast.If(self.span(node), test, self._body(field(node, "consequence")), otherwise)
        return ast.Block(branch.span, (*before, branch)) if before else branch

    def _switch(self, node: Node) -> ast.Statement:
        before, subject = self._clause(field(node, "condition"))
        cases = []
        for case in field(node, "body").named_children:
            if case.type != "case_statement":
                before.append(ast.Evaluate(self.span(case), self.unparsed(case)))
                continue
            label = field(case, "value")
            body = self._sequence(case.named_children[1 if label else 0 :])
            block = ast.Block(self.span(case), body)
            cases.append(ast.Case(self.expression(label) if label else None, block))
        switch = ast.Switch(self.span(node), subject, tuple(cases))
        return ast.Block(switch.span, (*before, switch))

    def _loop(self, node: Node) -> ast.Statement:
        span, body = self.span(node), self._body(field(node, "body"))
        condition = field(node, "condition")
        if node.type == "do_statement":
            once = self.text(condition).strip("( )") in ("0", "false")
            return (
                ast.Switch(span, _ONE, (ast.Case(None, _as_block(body)),))
                if once
                else (ast.Loop(span, None, body))
            )
        if node.type == "while_statement":
            before, test = self._clause(condition)
            return ast.Block(span, (*before, ast.Loop(span, test, body)))
        initial, update = field(node, "initializer"), field(node, "update")
        before = []
        if initial is not None:
            is_declaration = initial.type == "declaration"
            before = [
                self.statement(initial)
                if is_declaration
                else ast.Evaluate(span, self.expression(initial))
            ]
        step = _STEP_BY_ONE.fullmatch(self.text(update)) if update else None
        tested = self.expression(condition) if condition else None
        loop = ast.Loop(span, tested, body, step[1] or step[2] if step else None)
        return ast.Block(span, (*before, loop))


_ONE = ast.Constant("number", "1")


def _statement_at(node: Node, at: int) -> Node | None:
    found = node.descendant_for_byte_range(at - 1, at)
    while found and found.type not in ("expression_statement", "declaration"):
        found = found.parent
    return found


def _as_block(statement: ast.Statement) -> ast.Block:
    return ast.Block(statement.span, (statement,))
