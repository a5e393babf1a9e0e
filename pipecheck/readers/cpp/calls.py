"""Decide what a call is: an idiom, a helper, a lambda, a factory, or nothing that matters."""

import re
from abc import abstractmethod

from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Frame, managers_in
from pipecheck.readers.cpp.helpers import Site
from pipecheck.readers.cpp.index import mentions
from pipecheck.readers.cpp.library import Library
from pipecheck.readers.cpp.outline import Function
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.values import Value

_BEING_ADDED = re.compile(rf"(?={idioms.ADDITION.pattern})[^(;]*\(\s*$")
_SURE_FACTORY = re.compile(r"(?:Pass|Adaptor)>?\s*\(|\bmove\(")


class Calls(Library):
    @abstractmethod
    def call_method(self, base: Value, call: ast.Call, frame: Frame) -> Value: ...

    def call(self, call: ast.Call, frame: Frame) -> Value:
        callee = call.callee
        if isinstance(callee, ast.Member) and getattr(callee.base, "name", "") != "this":
            return self.call_method(self.evaluate(callee.base, frame), call, frame)
        function = self.evaluate(callee, frame)
        if (
            type(function) is v.Global
            and not call.arguments
            and not function.types
            and function.name not in self.index.functions
            and self.is_factory(function)
        ):
            return v.Applied(function.text + "()", function, ())
        if function.text in ("std::copy_if", "std::transform") and self.copied(
            function.text, call, frame
        ):
            return v.NULL
        return self.invoke(function, call, self.arguments_of(call, frame), frame)

    def invoke(
        self, function: Value, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        if isinstance(function, v.Global):
            idiom = self.idiom(function, call, arguments, frame)
            return idiom or self._named(function, call, arguments, frame)
        result = self.call_value(function, self.site_of(call, arguments, frame), frame)
        return result or v.symbol(f"{function.text}({v.spelt(arguments)})")

    def _named(
        self, function: v.Global, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        applied = v.Applied(
            v.clipped(f"{_spelt(function)}({v.spelt(arguments)})"), function, arguments
        )
        is_statement = frame.is_statement(call)
        has_managers = any(map(managers_in, arguments))
        if function.name in self.index.adding_macros and not has_managers:
            arguments, has_managers = (*frame.managers[-1:],), True
        elif function.name in self.index.functions:
            site = self.site_of(call, arguments, frame)
            found = self.overload(function, site, frame)
            if found and has_managers and found.scope[-1:] == (found.name,):
                found = None  # A constructor may keep the manager, for its methods to fill.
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
            self.unreadable(self.site_of(call, arguments, frame), function.name, frame)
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
        if self.index.tree.makes(factory.name) or self.naming.entry(factory):
            return True
        bare, (start, end) = frame.scope.file.bare, call.span
        if _BEING_ADDED.search(bare, max(start - 200, 0), start):
            return True
        # `createLowering(pm)` may as well be a builder.
        return self.is_factory(factory) and bool(_SURE_FACTORY.search(bare, start, end))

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


def _spelt(function: v.Global) -> str:
    return f"{function.text}<{', '.join(function.types)}>" if function.types else function.text
