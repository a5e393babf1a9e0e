"""Work out expressions: names, members and operators."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from pipecheck.model.condition import (
    FALSE,
    TRUE,
    Condition,
    Equals,
    all_of,
    any_of,
    constant,
    negate,
)
from pipecheck.model.derived import ORDERINGS
from pipecheck.readers.cpp import operators
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.schedule import Fork, Path, Schedule
from pipecheck.readers.cpp.structs import Structs
from pipecheck.readers.cpp.type_names import Type, parse_type
from pipecheck.readers.cpp.values import Value

_NULLS = frozenset({"std::nullopt", "nullopt", "llvm::None", "NULL"})
_IN_ENUM = re.compile(r"(?:\w*::)*([A-Z]\w*[a-z]\w*::\w+)")
_CAPITALISED = re.compile(r"k?[A-Z]")
_ALIAS_DEPTH = 8


_Result = TypeVar("_Result")


class Expressions(ABC):
    def __init__(self, index: Index) -> None:
        self.index = index
        self.structs = Structs(index, self.outside)
        self.path: Path = ()
        self._globals: dict[v.Global, Value] = {}
        self.evaluators: dict[type, Callable[[Any, Frame], Value]] = {
            ast.Binary: self._binary,
            ast.Braces: self._braces,
            ast.Call: self.call,
            ast.Conditional: self._conditional,
            ast.Constant: self._constant,
            ast.Fold: self._fold,
            ast.Known: lambda known, _: known.value,
            ast.Lambda: self._lambda,
            ast.Link: self.link,
            ast.Member: self._member,
            ast.Name: self._name,
            ast.Unary: self._unary,
            ast.Unparsed: self.unparsed,
        }

    @abstractmethod
    def call(self, call: ast.Call, frame: Frame) -> Value: ...

    @abstractmethod
    def link(self, link: ast.Link, frame: Frame) -> Value: ...

    @abstractmethod
    def unparsed(self, unparsed: ast.Unparsed, frame: Frame) -> Value: ...

    @abstractmethod
    def construct(
        self, kind: Type, arguments: tuple[Value, ...], span: ast.Span, frame: Frame
    ) -> Value | None:
        """The object, if its type is one of the idioms."""

    @abstractmethod
    def outside(self, code: ast.Expression | ast.Statement, scope: v.Scope) -> Value:
        """The value of an expression or a declaration that stands in no function."""

    @abstractmethod
    def result_of(self, call: v.Applied) -> Value | None:
        """What the call returns, if its function is in the source."""

    def evaluate(self, expression: ast.Expression, frame: Frame) -> Value:
        return self.evaluators[type(expression)](expression, frame)

    def test(self, expression: ast.Expression, frame: Frame) -> Condition:
        value = self.known(self.evaluate(expression, frame))
        # As a bare flag `level` would be `level == true`, which rules out `level == 2`.
        name = expression.name if isinstance(expression, ast.Name | ast.Member) else ""
        if isinstance(value, v.Symbol | v.Global) and name and name in frame.scope.file.many_valued:
            value = v.Symbol(value.text, is_number=True)
        return v.truth(value)

    def guarded(
        self,
        condition: Condition,
        span: ast.Span,
        frame: Frame,
        then: Callable[[], Value],
        otherwise: Callable[[], Value],
    ) -> Value:
        """Work out each of two ways under its own guard."""
        if condition in (TRUE, FALSE):
            return then() if condition == TRUE else otherwise()
        first, after, second = self.both_ways(condition, span, frame, then, otherwise)
        frame.variables = merged(condition, after, frame.variables)
        return v.choose(condition, first, second)

    def both_ways(
        self,
        condition: Condition,
        span: ast.Span,
        frame: Frame,
        then: Callable[[], _Result],
        otherwise: Callable[[], _Result],
    ) -> tuple[_Result, dict[str, Value], _Result]:
        """Each way's result, and between them the first's variables. `frame` has the second's."""
        fork, path = Fork(frame.scope.file, span, condition), self.path
        before = dict(frame.variables)
        self.path = (*path, (fork, True))
        first = then()
        after, frame.variables = frame.variables, before
        self.path = (*path, (fork, False))
        second = otherwise()
        self.path = path
        return first, after, second

    def type_of(self, written: str, frame: Frame) -> Type:
        """A type, with its aliases and template parameters filled in."""
        kind = parse_type(written)
        for _ in range(_ALIAS_DEPTH):
            bound = frame.types.get(kind.qualified)
            meaning = bound[0] if bound else None
            if meaning is None and (kind.qualified == kind.name or kind.is_nest):
                meaning = self.index.alias(kind.name, frame.scope.file)
            if meaning is None or parse_type(meaning) == kind:
                break
            kind = parse_type(meaning)
        return kind

    def types_of(self, written: tuple[str, ...], frame: Frame) -> tuple[str, ...]:
        if not frame.types:
            return written
        return tuple(one for kind in written for one in frame.types.get(kind.rstrip(". "), (kind,)))

    def known(self, value: Value) -> Value:
        """The value of a global name, if that is an enumerator or a constant."""
        if type(value) is not v.Global:
            return value
        if value not in self._globals:
            self._globals[value] = value
            self._globals[value] = self._look_up(value)
        return self._globals[value]

    def _look_up(self, name: v.Global) -> Value:
        file = name.scope.file
        in_enum = _IN_ENUM.fullmatch(name.text)
        if in_enum and name.name[0].isupper():
            # Two spellings of one enumerator would be two values.
            is_also_bare = name.name in file.bare_labels and self.index.enumerator(name.text, file)
            return v.Literal(name.name if is_also_bare else in_enum[1], "enumerator")
        if any(one.body for one in self.index.functions.get(name.name, ())):
            return name
        if constant := self.index.constant(name.name, file):
            found = self.structs.constant(constant)
            parts = found.items if isinstance(found, v.Items) else v.parts_of(found)
            plain = all(not isinstance(one, v.Symbol | v.Applied | v.Truth) for one in parts)
            return found if plain else name
        if (in_enum and _CAPITALISED.match(name.name)) or self.index.enumerator(name.text, file):
            return v.Literal(in_enum[1] if in_enum else name.name, "enumerator")
        return name

    def followed(self, value: Value) -> Value:
        """The same, and for a call what it returns."""
        if isinstance(value, v.Applied):
            return self.known(self.result_of(value) or value)
        return self.known(value)

    def _constant(self, constant: ast.Constant, frame: Frame) -> Value:
        if constant.kind == "string":
            file = frame.scope.file
            return v.string(constant.text, tuple((at, file, to) for at, to in constant.offsets))
        if constant.kind == "number":
            return v.Literal(constant.text, "number")
        return {"true": v.YES, "false": v.NO}.get(constant.text, v.NULL)

    def _name(self, name: ast.Name, frame: Frame) -> Value:
        found = frame.variables.get(name.name) or frame.gathered.adopted.get(name.name)
        if found is not None:
            return found
        if name.name in _NULLS:
            return v.NULL
        written = frame.scope.file.unaliased(name.name)
        if frame.types and (bound := frame.types.get(written.partition("::")[0])):
            if "::" not in written:
                return self._template_value(bound[0], frame)
            written = f"{bound[0]}::{written.partition('::')[2]}"
        return v.Global(written, self.types_of(name.types, frame), frame.scope)

    def _template_value(self, text: str, frame: Frame) -> Value:
        if text in ("true", "false"):
            return v.YES if text == "true" else v.NO
        return v.Literal(text, "number") if text.isdigit() else v.Global(text, (), frame.scope)

    def _member(self, member: ast.Member, frame: Frame) -> Value:
        if isinstance(member.base, ast.Name) and member.base.name == "this":
            return self._name(ast.Name(member.name), frame)
        base = self.evaluate(member.base, frame)
        found = v.each(base, lambda one: self.member(one, member.name, member.operator, frame))
        return frame.gathered.adopted.get(found.text, found)

    def member(self, base: Value, name: str, operator: str, frame: Frame) -> Value:
        if isinstance(base, v.Present):
            return v.each(base.value, lambda one: self.member(one, name, ".", frame))
        if isinstance(base, v.Applied) and name in dict(base.members):
            return dict(base.members)[name]
        if base.text.startswith("*") and operator == ".":
            unknown = v.symbol(f"{base.text[1:]}->{name}")
        else:
            unknown = v.symbol(f"{operators.grouped(base)}{operator}{name}")
        if not isinstance(base, v.Record):
            return unknown
        given = dict(base.members).get(name, v.DEFAULT)

        def or_default(one: Value) -> Value:
            return one if one is not v.DEFAULT else self.structs.unset(base, name, frame) or unknown

        return v.each(given, or_default)

    def _unary(self, unary: ast.Unary, frame: Frame) -> Value:
        if unary.operator == "!":
            return v.boolean(negate(self.test(unary.operand, frame)))
        value = self.evaluate(unary.operand, frame)
        if isinstance(value, Schedule) or unary.operator == "...":
            return value
        if unary.operator == "&":
            return value if isinstance(value, v.Global) else v.Present("&" + value.text, value)
        if unary.operator == "*":
            return v.each(value, _dereferenced)
        if isinstance(value, v.Literal) and value.kind == "number" and unary.operator == "-":
            return v.Literal(f"-{value.text}".removeprefix("--"), "number")
        return v.symbol(unary.operator + operators.grouped(value))

    def _binary(self, binary: ast.Binary, frame: Frame) -> Value:
        sign = binary.operator
        if sign in ("&&", "||"):
            return v.boolean(self._logical(binary, frame))
        left, right = self.evaluate(binary.left, frame), self.evaluate(binary.right, frame)
        if sign == ",":
            return right
        if sign == "<<":
            if isinstance(left, Schedule) and (span := frame.statement and frame.statement.span):
                return self.unparsed(ast.Unparsed(frame.source(span), span), frame)
            return _shifted(left, right)
        left, right = self.known(left), self.known(right)
        if sign in ("==", "!="):
            equal = operators.equal(left, right)
            return v.boolean(equal if sign == "==" else negate(equal))
        if sign in ORDERINGS:
            return v.boolean(v.where(left, lambda one: self._ordered(sign, one, right, frame)))
        return operators.arithmetic(sign, left, right)

    def _logical(self, binary: ast.Binary, frame: Frame) -> Condition:
        left = self.test(binary.left, frame)
        is_and = binary.operator == "&&"
        goes_on = left if is_and else negate(left)
        if goes_on == FALSE:
            return left
        path = self.path
        if goes_on != TRUE and frame.statement:
            self.path = (*path, (Fork(frame.scope.file, frame.statement.span, goes_on), True))
        right = self.test(binary.right, frame)
        self.path = path
        return all_of((left, right)) if is_and else any_of((left, right))

    def _ordered(self, sign: str, left: Value, right: Value, frame: Frame) -> Condition:
        first, second = self._rank(left, frame), self._rank(right, frame)
        if first is not None and second is not None:
            return constant(ORDERINGS[sign](first, second))
        flag, opposite = (
            v.clipped(f"{operators.grouped(left)} {one} {operators.grouped(right)}")
            for one in (sign, operators.OPPOSITE[sign])
        )
        if opposite in frame.orderings:
            return negate(Equals(opposite))
        frame.orderings.add(flag)
        return Equals(flag)

    def _rank(self, value: Value, frame: Frame) -> int | None:
        if isinstance(value, v.Literal) and value.kind == "enumerator":
            found = self.index.enumerator(value.text, frame.scope.file)
            return found[1] if found else None
        return operators.integer_of(value)

    def _conditional(self, choice: ast.Conditional, frame: Frame) -> Value:
        return self.guarded(
            self.test(choice.test, frame),
            choice.span,
            frame,
            lambda: self.evaluate(choice.then, frame),
            lambda: self.evaluate(choice.otherwise, frame),
        )

    def _braces(self, braces: ast.Braces, frame: Frame) -> Value:
        given = [(name, self.evaluate(item, frame)) for name, item in braces.items]
        leading = tuple(value for name, value in given if name is None)
        members = tuple((name, value) for name, value in given if name)
        if members:
            text = v.clipped(f"{{{v.spelt(value for _, value in given)}}}")
            value: Value = v.Record(text, "", frame.scope, members, leading)
        else:
            value = v.items(leading)
        if not braces.type:
            return value
        kind = self.type_of(braces.type, frame)
        made = frame.statement and self.construct(kind, leading, frame.statement.span, frame)
        return made or self.structs.convert(value, kind, frame.scope, kind.name + value.text)

    def _lambda(self, code: ast.Lambda, frame: Frame) -> Value:
        line = frame.locate(code.span).line
        closure = Closure(f"lambda@{line}", code, frame, dict(frame.variables))
        frame.gathered.closures.append(closure)
        return closure

    def _fold(self, fold: ast.Fold, frame: Frame) -> Value:
        packs = {name: types for name, types in frame.types.items() if name + "..." in frame.types}
        values = {
            name: pack
            for name, pack in frame.variables.items()
            if frame.declared.get(name, "").endswith("...") and isinstance(pack, v.Items)
        }
        lengths = [*map(len, packs.values()), *(len(pack.items) for pack in values.values())]
        for turn in range(min(lengths, default=1)):
            frame.types.update({name: (types[turn],) for name, types in packs.items()})
            frame.variables.update({name: pack.items[turn] for name, pack in values.items()})
            self.evaluate(fold.pattern, frame)
        frame.types.update(packs)
        frame.variables.update(values)
        return v.Symbol("(...)")


def merged(
    condition: Condition, then: dict[str, Value], otherwise: dict[str, Value]
) -> dict[str, Value]:
    """The variables after a branch. One that only one way assigns is a member or a global."""
    for name, value in then.items():
        if (other := otherwise.get(name)) is not value:
            then[name] = v.choose(condition, value, other or v.Symbol(name))
    for name in otherwise.keys() - then.keys():
        then[name] = v.choose(condition, v.Symbol(name), otherwise[name])
    return then


def _dereferenced(value: Value) -> Value:
    if isinstance(value, v.Present):
        return value.value
    if isinstance(value, v.Symbol | v.Global):
        return v.symbol("*" + operators.grouped(value))
    return value


def _shifted(left: Value, right: Value) -> Value:
    first, second = operators.integer_of(left), operators.integer_of(right)
    if first is not None and second is not None and 0 <= second < 60:
        return operators.number(first << second)
    return v.symbol(f"{left.text} << {right.text}")
