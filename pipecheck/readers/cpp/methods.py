"""Calls of methods: on a manager, given a manager, or changing a value that is known."""

import re

from pipecheck.readers import idioms
from pipecheck.readers.cpp import operators
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.assignments import with_member
from pipecheck.readers.cpp.calls import Calls
from pipecheck.readers.cpp.frame import Frame, managers_in
from pipecheck.readers.cpp.helpers import Site
from pipecheck.readers.cpp.managers import ADDING_METHODS
from pipecheck.readers.cpp.options import UNREAD
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.signatures import holds_manager
from pipecheck.readers.cpp.values import Value

_ALWAYS_CHANGES = re.compile(
    r"(?:consume|emplace|insert|pop|push)(?:_\w*)?|initializeOptions|parse\w*"
)
_CHANGES = re.compile(
    r"(?:set|enable|disable|add|erase|append|assign|clear|reset|resize|swap)(?:[A-Z_]\w*)?"
)


class Methods(Calls):
    def link(self, link: ast.Link, frame: Frame) -> Value:
        assert isinstance(link.call.callee, ast.Member)
        base = self.evaluate(link.call.callee.base, frame)
        return self.guarded(
            self.test(link.test, frame),
            link.call.span,
            frame,
            lambda: self.call_method(base, link.call, frame),
            lambda: base,
        )

    def call_method(self, base: Value, call: ast.Call, frame: Frame) -> Value:
        if type(base) is Schedule and not frame.types and (fixed := self.fixed_passes.get(call)):
            self.add(base, fixed, frame)
            return base
        callee = call.callee
        assert isinstance(callee, ast.Member)
        name, arguments = callee.name, self.arguments_of(call, frame)
        opens_nest = name in idioms.NEST_METHODS and bool(callee.types or not arguments)
        is_idiom = name in ADDING_METHODS or opens_nest
        if isinstance(callee.base, ast.Binary) and arguments:
            # Not every `pipelines[i].addPass(name)` is MLIR's.
            is_idiom &= isinstance(arguments[-1], v.Applied)
        if is_idiom and type(base) is not Schedule:
            self._hide_candidates(callee.base, call, frame)
            base = self.adopt(base, frame.locate(call.span), frame)
        if type(base) is Schedule:
            return self.manager_method(base, call, arguments, frame)
        if isinstance(base, v.Choice) and holds_manager(base):
            return self._on_each(base, call, arguments, frame)
        if name in idioms.PARSE_FUNCTIONS and len(arguments) > 1:
            return self.parse_into(call, arguments, frame)
        base = self.known(base)
        member = v.each(base, lambda one: self.member(one, name, callee.operator, frame))
        if not all(isinstance(one, v.Symbol) for one in v.alternatives(member)):
            return self.invoke(member, call, arguments, frame)
        if any(map(managers_in, arguments)):
            return self._method_given_manager(call, self.site_of(call, arguments, frame), frame)
        if (
            isinstance(base, v.Record)
            and not idioms.HARMLESS_METHODS.fullmatch(name)
            and managers_in(base)
        ):
            self.unreadable(self.site_of(call, (base,), frame), name, frame)
        if self._changes_receiver(call, base, frame):
            self._change(base, call, arguments, frame)

        def result(one: Value) -> Value:
            known = operators.query(one, name, tuple(map(self.known, arguments)))
            called = self.member(one, name, callee.operator, frame).text
            return known or v.symbol(f"{called}({v.spelt(arguments)})")

        self.forget_outputs(call, arguments, frame)
        return v.each(base, result)

    def _hide_candidates(self, receiver: ast.Expression, call: ast.Call, frame: Frame) -> None:
        """`managers[i]` may be any of them."""
        if isinstance(receiver, ast.Binary):
            whole = frame.variables.get(ast.root_name(receiver.left), v.NULL)
            self.unreadable(self.site_of(call, (whole,), frame), None, frame)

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
        method = v.Global(
            f"{owner}::{callee.name}", self.types_of(callee.types, frame), frame.scope
        )
        found = self.overload(method, site, frame) if owner not in ("", "auto") else None
        if found and not self.index.is_virtual(found):
            return self.use(found, method.types, site, frame)
        self.unreadable(site, callee.name, frame)
        return v.symbol(site.label)

    def _changes_receiver(self, call: ast.Call, base: Value, frame: Frame) -> bool:
        callee = call.callee
        assert isinstance(callee, ast.Member)
        receiver = ast.root_name(callee.base)
        if isinstance(callee.base, ast.Call) or "const" in frame.declared.get(receiver, ""):
            return False
        if _ALWAYS_CHANGES.fullmatch(callee.name):
            return True
        is_pass = isinstance(base, v.Applied) and self.is_factory(base.callee)
        is_known = is_pass or self.is_tracked(callee.base, frame)
        may_change = _CHANGES.fullmatch(callee.name) or (is_known and callee.name != "reserve")
        return bool(may_change) and frame.is_statement(call)

    def _change(
        self, base: Value, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> None:
        callee = call.callee
        assert isinstance(callee, ast.Member)
        if isinstance(base, v.Applied) and self.is_factory(base.callee):
            self.store(callee.base, with_member(base, UNREAD, v.NULL), frame)
            return
        if isinstance(callee.base, ast.Member):
            owner = frame.variables.get(ast.root_name(callee.base))
            is_own = isinstance(owner, v.Record) and not owner.open
            if owner and is_own and base == v.Symbol(f"{owner.text}.{callee.base.name}"):
                base = v.items(())  # A list in a struct that TableGen makes starts empty.
        whole = self.spanned(call.arguments, frame) if callee.name == "assign" else None
        unknown = self.fresh(
            base.text if len(base.text) < 60 else ast.root_name(callee.base), call.span, frame
        )
        changed = whole or v.each(
            base, lambda one: operators.update(one, callee.name, arguments) or unknown
        )
        self.store(callee.base, changed, frame)
