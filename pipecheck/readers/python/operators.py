"""Python's operators, and the statements that are lowered to operations."""

import operator
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from pipecheck.model.condition import FALSE, Condition, all_of, any_of, constant, negate
from pipecheck.readers.builders import calls, conditions, effects, ir, lists, managers
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.calls import CallSite
from pipecheck.readers.builders.paths import Site, guard_of
from pipecheck.readers.builders.state import Unmodelled
from pipecheck.readers.builders.values import Item, Value
from pipecheck.readers.idioms import Row
from pipecheck.readers.python import containers, texts
from pipecheck.readers.python.library import BUILT_IN_TYPES
from pipecheck.readers.python.passes import folded

if TYPE_CHECKING:
    from pipecheck.readers.python.language import Python

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}
_SPECIAL_NAMES = {sign: one.__name__.rstrip("_") for sign, one in _ARITHMETIC.items()}
_SPECIAL_NAMES |= {"<<": "lshift", ">>": "rshift", "@": "matmul", "==": "eq", "[]": "getitem"}
_LARGEST_NUMBER = 1 << 64


class PythonOperators:
    def __init__(self, python: "Python") -> None:
        self._python, self._ev = python, python.ev

    def operate(self, node: ir.Operation) -> Value | None:
        """None leaves a binary operator to the evaluator, which hands its operands to `binary`."""
        python, ev, site = self._python, self._ev, self._ev.site(node.span)
        match node.operator, node.operands:
            case "and" | "or", _:
                return self._logical(node, 0)
            case "class", [ir.Lambda() as code, *bases]:
                return python.objects.define(code, [python.resolve(ev.value(b)) for b in bases])
            case "decorate", [decorator, decorated]:
                return python.calls.decorate(decorator, ev.value(decorated), site)
            case "import", [ir.Constant(value=str(path)), ir.Constant(value=str(name))]:
                if ev.active:
                    effects.may_raise(ev, site)
                return python.reference(python.module.absolute(path), name)
            case "generate", [code]:
                cells = filter(None, map(ev.environment.find, ir.uses(code)))
                return python.calls.iterator(partial(ev.value, code), cells, site)
            case "error", parts:
                # Unless a handler goes on, this path is no run.
                held = [ev.value(one) for one in parts] if ev.state.handlers else []
                effects.escape(ev, held, effects.opaque(site.text, site), keeps=True)
                return v.NOTHING
            case sign, [_, _] if sign not in ("pair", "put", "concatenate"):
                return None
        given = [python.resolve(ev.value(one)) for one in node.operands]
        try:
            known = self._operated(node.operator, given, site)
        except Unmodelled:
            known = None
        return known or effects.unknown_operation(ev, node.operator, given, site)

    def _operated(self, sign: str, given: list[Value], site: Site) -> Value | None:
        ev = self._ev
        match sign, given:
            case "concatenate", _:
                return lists.concatenated(ev, map(texts.shown, given))
            case "pair", [key, value]:
                return v.Pair(key, value)
            case "put", [v.ListValue() as made, value]:
                lists.append(ev, made, value)
                return made
            case "put", [v.ListValue() as made, key, value]:
                return containers.update(ev, made, [Item((), v.Pair(key, value))])
            case "slice", [whole, *bounds]:
                return ev.state.cases(partial(containers.sliced, ev, whole, bounds), site)
            case "-", [v.Scalar(value=int(number) | float(number))]:
                return v.number(-number)
            case "enter" | "exit", [context]:
                error = [v.NOTHING] * (3 if sign == "exit" else 0)
                if known := self._python.objects.special(context, f"__{sign}__", *error):
                    return known
                self._python.calls.resume(context, site)
                effects.remind(ev)
                return context
        return None

    def _logical(self, node: ir.Operation, at: int) -> Value:
        ev = self._ev
        left = ev.value(node.operands[at])
        if at + 1 == len(node.operands):
            return left
        holds, site = self._python.truth(left, node.operands[at]), ev.site(node.span)
        rest = partial(self._logical, node, at + 1)
        if node.operator == "or":
            return ev.state.branch(holds, site, lambda: left, rest, implied=True)
        # What is false and unknown adds no pass, whatever else it is.
        falsy = v.NO if isinstance(left, v.Symbol | v.Truth) else left
        return ev.state.branch(holds, site, rest, lambda: falsy, implied=True)

    def binary(self, sign: str, left: Value, right: Value, site: Site) -> Value | None:
        ev = self._ev
        left, right = self._python.resolve(left), self._python.resolve(right)
        if v.Record in (type(left), type(right)) and (own := self._overloaded(sign, left, right)):
            return own
        if sign == "is" and type(left) is type(right) is v.ListValue:
            return v.boolean(constant(left is right))
        if (
            sign in ("is", "==")
            and type(left) is v.Scalar
            and {left.text, right.text} <= BUILT_IN_TYPES
        ):
            return v.boolean(constant(left.text == right.text))
        is_own = left is not right and _are_made_here(left, right)
        if sign in ("is", "==", "!=") and is_own and not self._python.is_factory(left):
            return v.NO if sign == "is" else v.Symbol(ev.fresh(site.text), "havoc")
        if sign in ("is", "==", "!="):
            same = conditions.where(left, lambda a: conditions.where(right, partial(self._same, a)))
            return v.boolean(negate(same) if sign == "!=" else same)
        if sign in conditions.OPPOSITE:
            return None
        if sign == "in":
            return v.boolean(conditions.where(right, partial(self._contains, left)))
        if sign == "[]":
            return ev.each(left, lambda one: containers.element(ev, one, right, site))
        if sign.endswith("=") and any(map(_is_changeable, v.alternatives(left))):
            return ev.each(left, lambda one: self._in_place(sign[:-1], one, right, site))
        return self._arithmetic(sign.removesuffix("="), left, right, site)

    def _overloaded(self, sign: str, left: Value, right: Value) -> Value | None:
        special = self._python.objects.special
        if sign == "in":
            return special(right, "__contains__", left)
        if sign == "!=":
            same = special(left, "__eq__", right)
            return same and v.boolean(negate(conditions.truth(same)))
        name = _SPECIAL_NAMES.get(sign)
        if name is None and (name := _SPECIAL_NAMES.get(sign.removesuffix("="))):
            known = special(left, f"__i{name}__", right)
            return known or self._overloaded(sign[:-1], left, right)
        return special(left, f"__{name}__", right) or special(right, f"__r{name}__", left)

    def _in_place(self, sign: str, left: Value, right: Value, site: Site) -> Value:
        ev = self._ev
        if not _is_changeable(left):
            return ev.binary(sign, left, right, site)
        method = {"+": "extend", "|": "update"}.get(sign, f"{sign}=")
        calls.method(ev, left, method, CallSite(site, [right]))
        return left

    def _arithmetic(self, sign: str, left: Value, right: Value, site: Site) -> Value | None:
        ev = self._ev
        kinds = v.kinds_of(left) | v.kinds_of(right)
        kind = left.kind if isinstance(left, v.ListValue) else "list"
        if sign == "+" and v.Manager in kinds:
            both = CallSite(site, [lists.of(ev, [left, right])])
            return managers.function(ev, Row("groups"), both)
        if sign == "+" and v.ListValue in kinds:
            return lists.new(ev, [*lists.items_of(ev, left), *lists.items_of(ev, right)], kind)
        if sign == "+" and v.String in kinds:
            return lists.concatenated(ev, [left, right])
        if sign == "%" and isinstance(left, v.String):
            return texts.interpolated(ev, left, right)
        if sign == "*" and kinds & {v.ListValue, v.String}:
            return ev.state.cases(partial(self._repeated, left, right), site)
        if sign == "|" and kind == "dict":
            merged = lists.new(ev, lists.items_of(ev, left), kind)
            return containers.update(ev, merged, lists.items_of(ev, right))
        if sign in _ARITHMETIC and kinds == {v.Scalar}:
            return v.mapped(left, lambda one: v.mapped(right, partial(_computed, sign, one)))
        return None

    def _same(self, left: Value, right: Value) -> Condition:
        is_factory = self._python.is_factory
        for one, other in ((left, right), (right, left)):
            if isinstance(one, v.Symbol) and one.names and (text := v.content_of(other)):
                return constant(one.names == folded(text))
            if one is v.NOTHING and is_factory(other):
                return FALSE
            member = self._python.objects.enum_members.get(one)
            if member and member.equals_its_value and not isinstance(other, v.Symbol):
                return self._same(member.value, other)
        if is_factory(left) and is_factory(right):
            return constant(left.text.rpartition(".")[2] == right.text.rpartition(".")[2])
        return conditions.equal(left, right, "is")

    def _contains(self, part: Value, whole: Value) -> Condition:
        if isinstance(whole, v.ListValue):
            if not (isinstance(part, v.Symbol) and part.names):
                return lists.contains(self._ev, whole, part)
            keys = ((guard_of(scopes), lists.key_of(one)) for scopes, one in whole.items)
            return any_of([all_of((guard, self._same(part, key))) for guard, key in keys])
        wanted, text = v.content_of(part), v.content_of(whole)
        if wanted is not None and text is not None:
            return constant(wanted in text)
        spelt = f"'{part.text}'" if part in self._python.objects.enum_members else part.text
        test = conditions.derived(f"{spelt} in {whole.text}", "contains", whole, part)
        return conditions.flag(test)

    def _repeated(self, left: Value, right: Value) -> Value:
        ev = self._ev
        whole, count = ev.state.one(left), ev.state.one(right)
        if isinstance(whole, v.Scalar | v.Truth):
            whole, count = count, whole
        if isinstance(count, v.Truth):
            count = v.number(ev.state.sure(count.condition))
        times = lists.integer(ev, count)
        ev.state.spend(max(times, 0))
        if isinstance(whole, v.String):
            return lists.concatenated(ev, [whole] * times)
        ev.state.spend(len(items := lists.items_of(ev, whole)) * max(times, 0))
        return lists.new(ev, items * times, getattr(whole, "kind", "list"))


def _are_made_here(*values: Value) -> bool:
    return all(type(one) is v.Record and type(one.origin) is v.Applied for one in values)


def _is_changeable(value: Value) -> bool:
    return isinstance(value, v.Collection) and getattr(value, "kind", "") != "tuple"


def _computed(sign: str, left: Value, right: Value) -> Value:
    try:
        result = _ARITHMETIC[sign](containers.concrete(left), containers.concrete(right))
    except (ArithmeticError, TypeError):
        raise Unmodelled from None
    if abs(result) > _LARGEST_NUMBER:
        raise Unmodelled
    return v.boolean(constant(result)) if isinstance(result, bool) else v.number(result)
