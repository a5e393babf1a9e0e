"""Statements: assignments, branches, loops and the ways out of them."""

import ast
from abc import ABC
from contextlib import ExitStack
from dataclasses import replace
from pathlib import PurePosixPath

from pipecheck.model.condition import FALSE, TRUE, Condition, Equals, all_of, any_of, negate
from pipecheck.model.location import NOWHERE
from pipecheck.readers.idioms import PYTHON_FATAL_CALLS
from pipecheck.readers.python import lists
from pipecheck.readers.python.conditions import equal
from pipecheck.readers.python.expressions import Expressions
from pipecheck.readers.python.files import Function, Node
from pipecheck.readers.python.names import unknown
from pipecheck.readers.python.recognition import NO_HINT, PASSES, hint_of, holds_functions, mark
from pipecheck.readers.python.state import Stop
from pipecheck.readers.python.strings import described
from pipecheck.readers.python.values import (
    Arguments,
    Class,
    Closure,
    Constant,
    Item,
    Loop,
    Manager,
    Sequence,
    Symbol,
    Table,
    Value,
    When,
    alternatives,
    beyond,
    guard,
    is_sure,
    when,
)

_Arm = tuple[Condition, Node, list[ast.stmt]]


class Statements(Expressions, ABC):
    def block(self, statements: list[ast.stmt]) -> bool:
        """Walk them; False if no configuration gets to their end."""
        with ExitStack() as rest:
            for statement in statements:
                seen = len(self.stops)
                if not self.statement(statement):
                    return False
                if not self._go_on(self.stops[seen:], rest):
                    return False
        return True

    def _go_on(self, stops: list[Stop], rest: ExitStack) -> bool:
        """Put what follows under the condition that none of these stops was taken."""
        if not stops:
            return True
        here = self.walk.scopes
        cases: list[Condition] = []
        for stop in stops:  # `a or (not a and b)` is `a or b`.
            tests = [one.condition for one in beyond(stop.scopes, here) if isinstance(one, When)]
            cases.append(all_of(test for test in tests if negate(test) not in cases))
        stopped = any_of(cases)
        if stopped == TRUE:
            return False
        scopes = when(negate(stopped), (*beyond(stops[0].scopes, here), stops[0])[0].location)
        is_return = all(stop.kind == "return" for stop in stops)
        rest.enter_context(self.scoped(scopes) if is_return else self.conditionally(scopes))
        return True

    def statement(self, node: ast.stmt) -> bool:
        self.walk.spend()
        match node:
            case ast.Expr(value=ast.Constant()):
                pass
            case ast.Expr():
                self.bare_call = self.file.locate(node.value)
                self.value(node.value)
                return not self._is_fatal(node.value) or self._fail(TRUE, node)
            case ast.Assign() | ast.AnnAssign(value=ast.expr()):
                self._assignment(node)
            case ast.AugAssign():
                self._update(node)
            case ast.If():
                return self._if(node)
            case ast.Return():
                value = self.value(node.value)
                self.stops.append(Stop("return", self.walk.scopes, self.file.locate(node), value))
                return False
            case ast.Break() | ast.Continue():
                here = (self.walk.scopes, self.file.locate(node))
                self.stops.append(
                    Stop("break" if isinstance(node, ast.Break) else "continue", *here)
                )
                return False
            case ast.Raise():
                return self._fail(TRUE, node)
            case ast.Assert():
                return self._fail(negate(self.test(node.test)), node)
            case ast.For() | ast.AsyncFor() | ast.While():
                self._loop(node)
            case ast.With() | ast.AsyncWith():
                for item in node.items:
                    entered = self.value(item.context_expr)
                    if item.optional_vars:
                        self.assign(item.optional_vars, entered)
                return self.block(node.body)
            case ast.Try() | ast.TryStar():
                return self._try(node)
            case ast.Match():
                subject = self.value(node.subject)
                return self._arms([self._case(subject, case) for case in node.cases], [])
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node)
            case ast.ClassDef():
                self._class(node)
            case ast.Import() | ast.ImportFrom():
                self._import(node)
            case ast.Delete():
                for target in node.targets:
                    self._set_item(target, None)
        return True

    def _is_fatal(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Call) and self.file.text(node.func) in PYTHON_FATAL_CALLS

    def _fail(self, condition: Condition, node: ast.stmt) -> bool:
        failing = all_of([guard(self.walk.scopes), condition])
        if failing == TRUE and self.function is None:
            return True  # What a module defines is read even if importing it would fail.
        if failing != FALSE:
            self.walk.failures.append(When(failing, self.file.locate(node)))
        return condition != TRUE

    def _assignment(self, node: ast.Assign | ast.AnnAssign) -> None:
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        seen = len(self.walk.trace.items)
        value = self.value(node.value)
        if len(self.walk.trace.items) > seen and (reworked := self._reworked(targets[0], value)):
            value = reworked
            del self.walk.trace.items[seen:]
        for target in targets:
            self.assign(target, value)
        if self.function is None and isinstance(first := targets[0], ast.Name):
            name = self.prefix + first.id
            self.walk.assigned.setdefault(name, self.file.locate(first))
            if isinstance(value, Manager) or hint_of(name) > NO_HINT:
                self.walk.made.setdefault(name, []).extend(self.walk.trace.items[seen:])
                del self.walk.trace.items[seen:]

    def _reworked(self, target: ast.expr, result: Value) -> Value | None:
        """In `passes = hook(passes)`, a call that cannot be read changes the list."""
        held = self.variables.get(target.id) if isinstance(target, ast.Name) else None
        if type(held) is not Sequence or not isinstance(result, Symbol) or not result.call:
            return None
        if not any(given is held for given in result.call.values):
            return None
        callee = result.text.partition("(")[0].rpartition(".")[2]
        change = Symbol(f"{callee}()", result.location, callee, is_many=True)
        return Sequence([*held.items, Item(change)], self.walk.scopes)

    def assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name():
                self._bind(target.id, value, target)
            case ast.Attribute():
                owner = self.value(target.value)
                if isinstance(owner, Symbol):
                    self._bind(f"{owner.text}.{target.attr}", value, target)
            case ast.Tuple() | ast.List():
                parts = value.items if type(value) is Sequence else []
                fits = len(parts) == len(target.elts) and all(map(is_sure, parts))
                for index, element in enumerate(target.elts):
                    own = replace(self.computed(element, described(value)), call=Arguments([], {}))
                    self.assign(element, parts[index].value if fits else own)
            case ast.Starred():
                self.assign(target.value, self.computed(target.value))
            case ast.Subscript():
                self._set_item(target, value)

    def _bind(self, name: str, value: Value, target: ast.expr) -> None:
        if isinstance(value, Symbol) and value.call and value.condition is None:
            flag = self.walk.flag_for(name, value.text, self.file.locate(target))
            is_manager = value.is_manager or unknown(name, NOWHERE).is_manager
            value = replace(value, text=flag, is_manager=is_manager)
        elif hint_of(name) == PASSES and holds_functions(value) and isinstance(value, Sequence):
            value.items = [replace(item, value=_as_factory(item.value)) for item in value.items]
        elif isinstance(value, Table):
            value.name = name.rpartition(".")[2]
        mark(value, name)
        self.variables[name] = value

    def _set_item(self, target: ast.expr, value: Value | None) -> None:
        """Assign to `a[b]` or, without a value, delete it."""
        if not isinstance(target, ast.Subscript):
            return
        where = self.file.locate(target)
        for case in alternatives(self.value(target.value, in_place=True)):
            base, scopes = case.value, self.walk.scopes + case.scopes
            if not isinstance(base, Sequence):
                continue
            if isinstance(target.slice, ast.Slice):
                new = lists.items_of(value, where) if value else []
                lists.splice(base, self.slice_of(base, target.slice), new, scopes, where)
            elif value is None:
                lists.list_method(base, "pop", [self.value(target.slice)], scopes, where)
            elif isinstance(base, Table):
                mark(value, base.name)
                lists.store(base, self.value(target.slice), value, scopes)
            else:
                at = lists.position(base, self.value(target.slice), beyond(scopes, base.born))
                lists.splice(
                    base, None if at is None else (at, at + 1), [Item(value)], scopes, where
                )

    def _update(self, node: ast.AugAssign) -> None:
        old, added = self.value(node.target, in_place=True), self.value(node.value)
        if type(old) is Sequence and isinstance(node.op, ast.Add):
            mark(added, self.file.text(node.target))
            lists.extend(old, lists.items_of(added, self.file.locate(node)), self.walk.scopes)
        else:
            self.assign(node.target, self.operation(old, node.op, added, node.target))

    def _if(self, node: ast.If) -> bool:
        if self.function is None and self.file.text(node.test).startswith("__name__ =="):
            return self.block(node.body)
        return self._arms([(self.test(node.test), node.test, node.body)], node.orelse)

    def _arms(self, arms: list[_Arm], otherwise: list[ast.stmt]) -> bool:
        if not arms:
            return self.block(otherwise)
        condition, node, body = arms[0]
        if condition in (TRUE, FALSE):
            return self.block(body) if condition == TRUE else self._arms(arms[1:], otherwise)
        test, seen = When(condition, self.file.locate(node)), len(self.stops)
        with self.apart((test,)) as first:
            then_goes_on = self.block(body)
        with self.apart((test.opposite,)) as second:
            else_goes_on = self._arms(arms[1:], otherwise)
        # What a side assigned before it left the function is of no further use.
        stays = any(stop.kind in ("break", "continue") for stop in self.stops[seen:])
        if then_goes_on == else_goes_on or stays:
            self.merge((test,), first, second)
        else:
            self.variables.update(first if then_goes_on else second)
        return then_goes_on or else_goes_on

    def _case(self, subject: Value, case: ast.match_case) -> _Arm:
        tests = [
            self._matches(subject, case.pattern),
            self.test(case.guard) if case.guard else TRUE,
        ]
        return all_of(tests), case.pattern, case.body

    def _matches(self, subject: Value, pattern: ast.pattern) -> Condition:
        same = None
        match pattern:
            case ast.MatchValue():
                same = equal(subject, self.value(pattern.value))
            case ast.MatchSingleton():
                same = equal(subject, Constant(pattern.value))
            case ast.MatchOr():
                same = any_of([self._matches(subject, one) for one in pattern.patterns])
            case ast.MatchAs(pattern=None):
                same = TRUE
        return same or Equals(f"{described(subject)} matches {self.file.text(pattern)}")

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While) -> None:
        first = len(self.stops)
        if isinstance(node, ast.While):
            where = self.file.locate(node.test)
            rounds = iter([(*when(self.test(node.test), where), Loop(None, where))])
        else:
            rounds = self.rounds(node.iter, node.target)
        with ExitStack() as rest:
            for scopes in rounds:
                seen = len(self.stops)
                if guard(scopes) == FALSE:
                    continue
                with self.conditionally(scopes):
                    self.block(node.body)
                self.stops[seen:] = [stop for stop in self.stops[seen:] if stop.kind != "continue"]
                if not self._go_on(self.stops[seen:], rest):
                    break
            else:
                self.block(node.orelse)
        self.stops[first:] = [stop for stop in self.stops[first:] if stop.kind != "break"]

    def _try(self, node: ast.Try | ast.TryStar) -> bool:
        """A handler is a branch: it runs in place of the body."""
        failures = len(self.walk.failures)
        recovering = [one for one in node.handlers if not self._only_fails(one.body)]
        arms: list[_Arm] = [
            (Equals(f"except@{one.lineno}"), one, one.body)
            for one in recovering
            if self._shows_passes(one.body[0], one.body[-1])
        ]
        goes_on = self._arms(arms, node.body + node.orelse)
        if recovering:
            del self.walk.failures[failures:]
        return self.block(node.finalbody) and (goes_on or bool(recovering))

    def _only_fails(self, body: list[ast.stmt]) -> bool:
        last = body[-1]
        return isinstance(last, ast.Raise) or (
            isinstance(last, ast.Expr) and self._is_fatal(last.value)
        )

    def _shows_passes(self, first: Node, last: Node) -> bool:
        code = self.file.source.text[self.file.span(first)[0] : self.file.span(last)[1]]
        return self.walk.surroundings.vocabulary.may_build(code)

    def _function(self, node: Function) -> None:
        for decorator in node.decorator_list:
            if isinstance(decorator, ast.Call) and self._shows_passes(decorator, decorator):
                self.value(decorator)
        closure = Closure(self.file, node, self.variables if self.function else None)
        self.variables[node.name] = Symbol(node.name, NOWHERE, node.name, function=closure)

    def _class(self, node: ast.ClassDef) -> None:
        cls = Class(self.file, self.prefix + node.name, {}, [self.value(one) for one in node.bases])
        outer, self.prefix = self.prefix, cls.name + "."
        with self.apart(()) as members:
            self.block(node.body)
        self.prefix = outer
        cls.members.update(members)
        self.variables[node.name] = Symbol(node.name, NOWHERE, node.name, cls=cls)

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        package: tuple[str, ...] = ()
        if isinstance(node, ast.ImportFrom):
            folders = PurePosixPath(self.file.path).parts[: -node.level] if node.level else ()
            package = (*folders, *filter(None, [node.module]))
        for alias in node.names:
            path = ".".join((*package, alias.name))
            if alias.name == "*":
                self.variables.update(self.walk.surroundings.exported(path, self.file))
                continue
            name = alias.asname or alias.name.partition(".")[0]
            self.variables[name] = Symbol(name, NOWHERE, path if alias.asname or package else name)


def _as_factory(value: Value) -> Value:
    is_stage = not isinstance(value, Symbol) or hint_of(value.path or "") == PASSES or value.is_many
    return value if is_stage or not isinstance(value, Symbol) else replace(value, is_factory=True)
