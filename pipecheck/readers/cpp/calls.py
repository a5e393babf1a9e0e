"""Decide what a call is: an idiom, a helper, a lambda, a factory, or nothing that matters."""

import re
from abc import abstractmethod

from pipecheck.model.condition import FALSE, Condition, Equals, negate
from pipecheck.model.location import Location
from pipecheck.readers import idioms
from pipecheck.readers.cpp import operators
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame
from pipecheck.readers.cpp.helpers import Site, managers_in
from pipecheck.readers.cpp.index import mentions
from pipecheck.readers.cpp.managers import ADDING_METHODS
from pipecheck.readers.cpp.outline import Function
from pipecheck.readers.cpp.pipeline_strings import formatted
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.side_effects import SideEffects
from pipecheck.readers.cpp.signatures import MOVED
from pipecheck.readers.cpp.types import Type, parse_type
from pipecheck.readers.cpp.values import Value

_CHANGES_RECEIVER = re.compile(
    r"(?:set|enable|disable|add|push|emplace|pop|insert|erase|append|assign|clear|reset|parse"
    r"|resize|consume|swap)(?:[A-Z_]\w*)?"
)
_LONGEST_RECEIVER = 50


class Calls(SideEffects):
    def construct(
        self, kind: Type, arguments: tuple[Value, ...], span: ast.Span, frame: Frame
    ) -> Value | None:
        if kind.name in idioms.REGISTRATION_TYPES and len(arguments) > 2:
            self.register(kind, arguments, span, frame)
            return v.Symbol(kind.name)
        return self.manager_of_type(kind, arguments, span, frame)

    @abstractmethod
    def register(
        self, kind: Type, arguments: tuple[Value, ...], span: ast.Span, frame: Frame
    ) -> None: ...

    def constructed(
        self, declare: ast.Declare, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        kind = self.type_of(declare.type, frame)
        first = arguments[0]
        if len(arguments) == 1 and (kind.is_scalar or kind.name == getattr(first, "type", None)):
            return first
        if kind.pointee.is_manager and isinstance(first, Schedule):
            return first
        if kind.is_sequence and (whole := self._range(declare.arguments or (), frame)):
            return whole
        site = Site(frame.locate(declare.span), arguments, (), frame.source(declare.span))
        self.unreadable(site, kind.name, frame)
        if "stream" in kind.name and declare.arguments:
            self.forget(declare.arguments[0], first, declare.span, frame)
        return v.Symbol(declare.name)

    def link(self, link: ast.Link, frame: Frame) -> Value:
        assert isinstance(link.call.callee, ast.Member)
        base = self.evaluate(link.call.callee.base, frame)
        return self.guarded(
            self.test(link.test, frame),
            link.call.span,
            frame,
            lambda: self._method(base, link.call, frame),
            lambda: base,
        )

    def call(self, call: ast.Call, frame: Frame) -> Value:
        callee = call.callee
        if isinstance(callee, ast.Member) and getattr(callee.base, "name", "") != "this":
            return self._method(self.evaluate(callee.base, frame), call, frame)
        function = self.evaluate(callee, frame)
        if type(function) is v.Global and not call.arguments and self.is_factory(function):
            if (
                function.name not in self.index.functions
                and function.name not in idioms.CONSTRUCTORS
            ):
                return v.Applied(function.text + "()", function, ())
        return self._invoke(function, call, self._arguments(call, frame), frame)

    def _arguments(self, call: ast.Call, frame: Frame) -> tuple[Value, ...]:
        found: list[Value] = []
        for argument in call.arguments:
            value = self.evaluate(argument, frame)
            is_pack = isinstance(argument, ast.Unary) and argument.operator == "..."
            found += value.items if is_pack and isinstance(value, v.Items) else (value,)
        return tuple(found)

    def _site(self, call: ast.Call, arguments: tuple[Value, ...], frame: Frame) -> Site:
        written = call.arguments if len(call.arguments) == len(arguments) else ()
        callee, (start, end) = call.callee, call.span
        if isinstance(callee, ast.Member) and callee.operator_at - start > _LONGEST_RECEIVER:
            start = callee.operator_at
        return Site(self.call_site(call, frame), arguments, written, frame.source((start, end)))

    def _invoke(
        self, function: Value, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        if isinstance(function, v.Global):
            idiom = self._idiom(function, call, arguments, frame)
            return idiom or self._named(function, call, arguments, frame)
        result = self._call_value(function, self._site(call, arguments, frame), frame)
        return result or v.symbol(f"{function.text}({v.spelt(arguments)})")

    def build(
        self, builder: Value, arguments: tuple[Value, ...], site: Location, frame: Frame
    ) -> None:
        self._call_value(builder, Site(site, arguments, (), builder.text), frame)

    def _call_value(self, function: Value, site: Site, frame: Frame) -> Value | None:
        if isinstance(function, v.Choice):
            span = frame.statement.span if frame.statement else (0, 0)
            then, otherwise = function.then, function.otherwise
            return self.guarded(
                function.condition,
                span,
                frame,
                lambda: self._call_value(then, site, frame) or v.Symbol(site.label),
                lambda: self._call_value(otherwise, site, frame) or v.Symbol(site.label),
            )
        if isinstance(function, v.Present):
            return self._call_value(function.value, site, frame)
        if isinstance(function, v.Applied) and (returned := self.result_of(function)):
            if isinstance(returned, Closure) and (maker := self.function_for(function)):
                return self.use_returned(maker, returned, site, frame)
            return self._call_value(returned, site, frame) if returned != function else None
        if isinstance(function, Closure) and (
            called := self.call_lambda(function, site.arguments, frame)
        ):
            return called[0]
        if isinstance(function, v.Global):
            if not site.arguments:
                return v.Applied(function.text + "()", function, ())
            if found := self._overload(function, site, frame):
                return self.use(found, function.types, site, frame)
        if function is not v.NULL:
            name = re.split(r"::|\.|->", function.text)[-1]
            self.unreadable(site, name if name.isidentifier() else None, frame)
        return None

    def _idiom(
        self, function: v.Global, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> Value | None:
        name, first = function.name, arguments[0] if arguments else v.NULL
        if name in ("failed", "succeeded") and len(arguments) == 1:
            failed = v.where(first, _has_failed)
            return v.boolean(failed if name == "failed" else negate(failed))
        if name == "success" and not arguments:
            return v.SUCCESS
        if name in idioms.RUN_FUNCTIONS and isinstance(first, Schedule):
            return self.run(first, arguments[1:2], frame)
        if name in idioms.HARMLESS_FUNCTIONS:
            return v.SUCCESS
        if name in idioms.PARSE_FUNCTIONS and arguments:
            site = self._site(call, arguments, frame)
            own = self._overload(function, site, frame) if name == function.text else None
            if own is None or own.file is not frame.scope.file:
                return self.parse_into(call, arguments, frame)
        if name == "join" and len(arguments) == 2:
            return _joined(self.followed(first), arguments[1])
        if name in ("format", "formatv") and isinstance(first, v.String):
            return formatted(first, arguments[1:])
        if name == "on" and function.types and (kind := parse_type(function.text[:-4])).is_manager:
            manager = self.own_manager(kind, "", frame.locate(call.span), frame)
            manager.ops = self.ops_of(function.types, frame)
            return manager
        if name in idioms.CONSTRUCTORS and function.types:
            return self.construct(
                self.type_of(function.types[0], frame), arguments, call.span, frame
            )
        types = f"<{', '.join(function.types)}>" if function.types else ""
        kind = self.type_of(function.text + types, frame)
        if len(arguments) == 1 and (name in idioms.TRANSPARENT_CALLS or kind.is_scalar):
            return first
        if kind.is_sequence and name[0].isupper():
            return self._range(call.arguments, frame)
        if name.endswith("Options") and name[0].isupper() and not arguments:
            return v.Record(name + "()", name, frame.scope)
        return self.construct(kind, arguments, call.span, frame)

    def _range(self, written: tuple[ast.Expression, ...], frame: Frame) -> Value | None:
        """The list that `x.begin(), x.end()` spans."""
        calls = [one for one in written if isinstance(one, ast.Call)]
        if len(written) == 2 and list(map(ast.called_name, calls)) == ["begin", "end"]:
            begin = calls[0].callee
            return self.evaluate(begin.base, frame) if isinstance(begin, ast.Member) else None
        return None

    def _named(
        self, function: v.Global, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        applied = v.Applied(
            v.clipped(f"{_spelt(function)}({v.spelt(arguments)})"), function, arguments
        )
        is_statement = getattr(frame.statement, "expression", None) is call
        has_managers = any(True for one in arguments for _ in managers_in(one))
        if function.name in self.index.adding_macros and not has_managers:
            arguments, has_managers = (*frame.managers[-1:],), True
        elif function.name in self.index.functions:
            site = self._site(call, arguments, frame)
            found = self._overload(function, site, frame)
            if found and self._must_follow(found, site, has_managers, is_statement, frame):
                result = self.use(found, function.types, site, frame)
                is_plain = has_managers or any(
                    isinstance(one, Schedule) for one in v.alternatives(result)
                )
                return result if is_plain else applied
            if found:
                outputs = [one.is_output for one in self.signatures.parameters(found)]
                self.forget_outputs(call, arguments, frame, outputs)
                return applied
        if has_managers and (is_statement or not self._takes_sub_pipeline(function, call, frame)):
            self.unreadable(self._site(call, arguments, frame), function.name, frame)
        if not self.is_factory(function):
            self.forget_outputs(call, arguments, frame)
        return applied

    def _takes_sub_pipeline(self, factory: v.Global, call: ast.Call, frame: Frame) -> bool:
        """Is it a factory, which keeps the manager that it is handed and adds nothing to it?"""
        for written in call.arguments:
            if isinstance(written, ast.Name) and (value := frame.variables.get(written.name)):
                handed = managers_in(value)
                if not all(one in frame.gathered.managers for one in handed):
                    return False
        return self.is_factory(factory) or self.index.tree.makes(factory.name)

    def _overload(self, function: v.Global, site: Site, frame: Frame) -> Function | None:
        types = [_declared_type(one, frame) for one in site.written] or [""] * len(site.arguments)
        candidates = self.index.functions.get(function.name, [])
        arguments = list(zip(site.arguments, types, strict=True))
        found = self.signatures.choose(function, candidates, arguments)
        if found and "::" not in function.text and _is_overridden(found, candidates):
            return None
        return found

    def _must_follow(
        self, function: Function, site: Site, has_managers: bool, is_statement: bool, frame: Frame
    ) -> bool:
        """Other calls wait until their result is needed."""
        if re.search(r"Pass\b[^()]*>\s*$", function.head):
            return False
        parameters = self.signatures.parameters(function)
        if has_managers or any(self.signatures.is_manager(one, function) for one in parameters):
            return True
        if re.search(r"(?:PassManager|Nest)[\s>&*]*$", function.head):
            return True
        if is_statement and any(
            parameter.is_output and self.is_tracked(written, frame)
            for parameter, written in zip(parameters, site.written, strict=False)
        ):
            return True
        if function.file is not frame.scope.file or not (
            function in self.unmarked or mentions(idioms.MENTION, function)
        ):
            return False
        own = self.on_its_own(function)
        return own is not None and bool(own.gathered.adopted or own.gathered.unnamed)

    def _method(self, base: Value, call: ast.Call, frame: Frame) -> Value:
        if type(base) is Schedule and not frame.types and (fixed := self.fixed_passes.get(call)):
            self.add(base, fixed, frame)
            return base
        callee = call.callee
        assert isinstance(callee, ast.Member)
        name, arguments = callee.name, self._arguments(call, frame)
        opens_nest = name in idioms.NEST_METHODS and (callee.types or not arguments)
        if (name in ADDING_METHODS or opens_nest) and type(base) is not Schedule:
            if not isinstance(callee.base, ast.Binary):
                base = self.adopt(base, frame.locate(call.span), frame)
        if type(base) is Schedule:
            return self.manager_method(base, call, arguments, frame)
        if isinstance(base, v.Choice) and any(managers_in(base)):
            return self._on_each(base, call, arguments, frame)
        if name in idioms.PARSE_FUNCTIONS and len(arguments) > 1:
            return self.parse_into(call, arguments, frame)
        base = self.known(base)
        member = v.each(base, lambda one: self.member(one, name, callee.operator, frame))
        if not all(isinstance(one, v.Symbol) for one in v.alternatives(member)):
            return self._invoke(member, call, arguments, frame)
        if any(True for one in arguments for _ in managers_in(one)):
            return self._method_given_manager(call, self._site(call, arguments, frame), frame)
        is_statement = getattr(frame.statement, "expression", None) is call
        if _CHANGES_RECEIVER.fullmatch(name) or (
            is_statement and name != "reserve" and self.is_tracked(callee.base, frame)
        ):
            self._change(base, call, arguments, frame)

        def result(one: Value) -> Value:
            known = operators.query(one, name, tuple(map(self.known, arguments)))
            called = self.member(one, name, callee.operator, frame).text
            return known or v.symbol(f"{called}({v.spelt(arguments)})")

        self.forget_outputs(call, arguments, frame)
        return v.each(base, result)

    def _on_each(
        self, base: Value, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        if isinstance(base, v.Choice):
            return self.guarded(
                base.condition,
                call.span,
                frame,
                lambda: self._on_each(base.then, call, arguments, frame),
                lambda: self._on_each(base.otherwise, call, arguments, frame),
            )
        return (
            self.manager_method(base, call, arguments, frame)
            if isinstance(base, Schedule)
            else base
        )

    def _method_given_manager(self, call: ast.Call, site: Site, frame: Frame) -> Value:
        """Followed only where the receiver's class is plain and nothing overrides the method."""
        callee = call.callee
        assert isinstance(callee, ast.Member)
        first = site.arguments[0]
        if callee.name in idioms.RUN_FUNCTIONS and isinstance(first, Schedule):
            return self.run(first, site.arguments[1:2], frame)
        declared = frame.declared.get(getattr(callee.base, "name", ""), "")
        owner = self.type_of(declared, frame).pointee.name
        candidates = self.index.functions.get(callee.name, [])
        method = v.Global(
            f"{owner}::{callee.name}", self.types_of(callee.types, frame), frame.scope
        )
        found = self._overload(method, site, frame) if owner not in ("", "auto") else None
        if found and not _is_overridden(found, candidates):
            return self.use(found, method.types, site, frame)
        self.unreadable(site, callee.name, frame)
        return v.symbol(site.label)

    def _change(
        self, base: Value, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> None:
        callee = call.callee
        assert isinstance(callee, ast.Member)
        if isinstance(callee.base, ast.Call):
            return
        whole = self._range(call.arguments, frame) if callee.name == "assign" else None
        unknown = self.fresh(
            base.text if len(base.text) < 60 else ast.root_name(callee.base), call.span, frame
        )
        changed = whole or v.each(
            base, lambda one: operators.update(one, callee.name, arguments) or unknown
        )
        self.store(callee.base, changed, frame)


def _has_failed(value: Value) -> Condition:
    if value is v.SUCCESS or value is v.NULL or isinstance(value, Schedule):
        return FALSE
    return Equals(v.clipped(f"failed({value.text})"))


def _joined(items: Value, separator: Value) -> Value | None:
    if not all(isinstance(one, v.Items) for one in v.alternatives(items)):
        return None

    def join(one: Value) -> Value:
        assert isinstance(one, v.Items)
        return v.join([part for item in one.items for part in (separator, item)][1:])

    return v.each(items, join)


def _spelt(function: v.Global) -> str:
    return f"{function.text}<{', '.join(function.types)}>" if function.types else function.text


def _is_overridden(method: Function, namesakes: list[Function]) -> bool:
    """Is it virtual, with more than one body that the call could reach?"""
    if sum(one.body is not None and one.scope != method.scope for one in namesakes) == 0:
        return any("virtual" in one.head for one in namesakes if one.scope == method.scope)
    return any("virtual" in one.head for one in namesakes if one.scope[-1:] == method.scope[-1:])


def _declared_type(argument: ast.Expression, frame: Frame) -> str:
    if isinstance(argument, ast.Call) and ast.called_name(argument) == "move":
        return MOVED
    return frame.declared.get(argument.name, "") if isinstance(argument, ast.Name) else ""
