"""Constructors and functions of MLIR, LLVM and the standard library whose meaning is known."""

from abc import abstractmethod
from functools import partial

from pipecheck.model.condition import FALSE, TRUE, Condition, Equals, negate
from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.callees import Callees
from pipecheck.readers.cpp.frame import Closure, Frame
from pipecheck.readers.cpp.helpers import Site
from pipecheck.readers.cpp.pipeline_strings import formatted
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.type_names import Type, parse_type
from pipecheck.readers.cpp.values import Value


class Library(Callees):
    @abstractmethod
    def register(
        self, kind: Type, arguments: tuple[Value, ...], span: ast.Span, frame: Frame
    ) -> None:
        """Take note of a `PassPipelineRegistration`."""

    def construct(
        self, kind: Type, arguments: tuple[Value, ...], span: ast.Span, frame: Frame
    ) -> Value | None:
        if kind.name in idioms.REGISTRATION_TYPES and len(arguments) > 2:
            self.register(kind, arguments, span, frame)
            return v.Symbol(kind.name)
        return self.manager_of_type(kind, arguments, span, frame)

    def constructed(
        self, declare: ast.Declare, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        kind = self.type_of(declare.type, frame)
        first = arguments[0]
        if len(arguments) == 1 and (kind.is_scalar or kind.name == getattr(first, "type", None)):
            return first
        if kind.pointee.is_manager and isinstance(first, Schedule):
            return first
        if kind.is_sequence and (whole := self.spanned(declare.arguments or (), frame)):
            return whole
        site = Site(frame.locate(declare.span), arguments, (), frame.source(declare.span))
        self.unreadable(site, kind.name, frame)
        if "stream" in kind.name and declare.arguments:
            self.forget(declare.arguments[0], first, declare.span, frame)
        return v.Symbol(declare.name)

    def idiom(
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
            site = self.site_of(call, arguments, frame)
            own = self.overload(function, site, frame) if name == function.text else None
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
            return self.spanned(call.arguments, frame)
        if name.endswith("Options") and name[0].isupper() and not arguments:
            return v.Record(name + "()", name, frame.scope)
        return self.construct(kind, arguments, call.span, frame)

    def copied(self, name: str, call: ast.Call, frame: Frame) -> bool:
        """Follow `copy_if(x.begin(), x.end(), back_inserter(y), lambda)` or such a `transform`."""
        match call.arguments:
            case _, _, ast.Call(ast.Name("std::back_inserter"), (target,)), ast.Lambda() as code:
                source = self.known(self.spanned(call.arguments[:2], frame) or v.NULL)
            case _:
                return False
        function, result = self.evaluate(code, frame), self.evaluate(target, frame)
        if not isinstance(source, v.Items) or not isinstance(function, Closure):
            return False
        for item in source.items:
            answer, _ = self.call_lambda(function, (item,), frame) or (v.Symbol(name), {})
            kept, item = (v.truth(answer), item) if name.endswith("_if") else (TRUE, answer)
            result = v.choose(kept, v.each(result, partial(_appended, item)), result)
        self.store(target, result, frame)
        return True

    def spanned(self, written: tuple[ast.Expression, ...], frame: Frame) -> Value | None:
        """The list that `x.begin(), x.end()` spans."""
        calls = [one for one in written if isinstance(one, ast.Call)]
        if len(written) == 2 and list(map(ast.called_name, calls)) == ["begin", "end"]:
            begin = calls[0].callee
            return self.evaluate(begin.base, frame) if isinstance(begin, ast.Member) else None
        return None


def _has_failed(value: Value) -> Condition:
    if value is v.SUCCESS or value is v.NULL or isinstance(value, Schedule):
        return FALSE
    return Equals(v.clipped(f"failed({value.text})"))


def _appended(item: Value, items: Value) -> Value:
    return v.items((*items.items, item)) if isinstance(items, v.Items) else items


def _joined(items: Value, separator: Value) -> Value | None:
    if not all(isinstance(one, v.Items) for one in v.alternatives(items)):
        return None

    def join(one: Value) -> Value:
        assert isinstance(one, v.Items)
        return v.join([part for item in one.items for part in (separator, item)][1:])

    return v.each(items, join)
