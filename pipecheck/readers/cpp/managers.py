"""The idioms of pass managers: making one, nesting, adding, parsing into it and running it."""

import re
from collections.abc import Sequence

from pipecheck.model.condition import FALSE, TRUE
from pipecheck.model.location import Location
from pipecheck.model.steps import Opaque, Pass
from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.additions import Additions
from pipecheck.readers.cpp.frame import Frame
from pipecheck.readers.cpp.pipeline_strings import steps_of
from pipecheck.readers.cpp.schedule import Path, Schedule
from pipecheck.readers.cpp.type_names import Type, parse_type
from pipecheck.readers.cpp.values import Value
from pipecheck.readers.pipeline_text import unwrap_anchor

ADDING_METHODS = idioms.ADD_METHODS | idioms.ADD_NESTED_METHODS | idioms.ADD_IF_METHODS

_NOT_A_MODULE = re.compile(r"^(?!.*mod).*(?:getOperation|func|^op$)", re.IGNORECASE)
_OP_NAME_CALL = "::getOperationName"


class ManagerIdioms(Additions):
    def own_manager(self, kind: Type, name: str, site: Location, frame: Frame) -> Schedule:
        manager = self.new_manager(kind, name, site)
        frame.managers.append(manager)
        frame.gathered.managers.append(manager)
        return manager

    def adopt(self, value: Value, site: Location, frame: Frame, kind: str = "") -> Value:
        """The manager behind a member, a global or the result of a call."""
        if isinstance(value, v.Choice):
            return v.each(value, lambda one: self.adopt(one, site, frame, kind))
        if isinstance(value, v.Present):
            return self.adopt(value.value, site, frame, kind)
        if not isinstance(value, v.Symbol | v.Global | v.Applied | v.Record):
            return value
        name, adopted = value.text.lstrip("*"), frame.gathered.adopted
        if name not in adopted:
            adopted[name] = self.own_manager(parse_type(kind), name, site, frame)
            adopted[name].base = frame.base
            adopted[name].ops = adopted[name].ops if adopted[name].syntax == "llvm" else ()
            frame.variables.update(
                {key: adopted[name] for key, one in frame.variables.items() if one is value}
            )
        return adopted[name]

    def obtained(self, value: Value, kind: str, span: ast.Span, frame: Frame) -> Value:
        manager = self.adopt(value, frame.locate(span), frame, kind)
        if isinstance(manager, Schedule) and manager is not value and value.text.endswith(")"):
            manager.base = self.path
            if not self._comes_empty(value):
                label = f"what {value.text} holds"
                manager.inherited = Opaque(label=label, location=frame.locate(span))
        return manager

    def _comes_empty(self, value: Value) -> bool:
        """Is it from a function that makes managers and adds nothing to any of them?"""
        maker = self.function_for(value) if isinstance(value, v.Applied) else None
        outcome = maker and self.on_its_own(maker)
        made = outcome.gathered.managers if outcome else []
        return bool(made) and not any(one.has_steps for one in made)

    def overwrite(self, manager: Schedule, value: Value, span: ast.Span, frame: Frame) -> None:
        site = frame.locate(span)
        if isinstance(value, Schedule):
            self.insert(manager, value, site, frame)
        else:
            self.add_opaque(manager, frame.source(span), None, site, frame)

    def manager_of_type(
        self, kind: Type, arguments: tuple[Value, ...], span: ast.Span, frame: Frame
    ) -> Value | None:
        """What a constructor makes, if it is a manager's or a nest's."""
        first = arguments[0] if arguments else v.NULL
        if kind.is_nest and arguments:
            site = self.statement_site(span, frame)
            is_known = kind.arguments or kind.name in idioms.FORK_TYPES
            parent = self.adopt(first, site, frame) if is_known else first
            if any(isinstance(one, Schedule) for one in v.alternatives(parent)):
                return v.each(parent, lambda one: self._chain(one, kind, site, frame))
        if not kind.is_manager:
            return None
        manager = self.own_manager(kind, "", frame.locate(span), frame)
        if isinstance(first, Schedule):
            manager.ops = first.ops
            self.overwrite(manager, first, span, frame)
        elif manager.syntax == "mlir":
            self._anchor(manager, arguments, frame)
        return manager

    def _anchor(self, manager: Schedule, arguments: tuple[Value, ...], frame: Frame) -> None:
        named = [ops for one in arguments if (ops := self._ops_named(one, frame))]
        is_told = any("Name" in one.text for one in arguments)
        if any("Implicit" in one.text for one in arguments):
            manager.ops = ()  # It nests each pass on whatever op that needs.
        elif named or is_told:
            manager.ops = named[0] if named else ()
        else:
            manager.is_anchor_assumed = True

    def _chain(self, parent: Value, kind: Type, site: Location, frame: Frame) -> Value:
        if not isinstance(parent, Schedule) or (parent.kind == "chain" and not parent.parent):
            return parent
        nested = parent.nest(self.ops_of(kind.arguments, frame), self.path, site)
        nested.kind = "fork" if kind.name in idioms.FORK_TYPES else "chain"
        return nested

    def ops_of(self, types: tuple[str, ...], frame: Frame) -> tuple[str, ...]:
        """Empty, which is any op, unless all of them are known."""
        ops = [
            self.naming.op(self.type_of(one, frame).qualified, frame.scope)
            for one in self.types_of(types, frame)
        ]
        return tuple(filter(None, ops)) if all(ops) else ()

    def _ops_named(self, name: Value, frame: Frame) -> tuple[str, ...]:
        if isinstance(name, v.Applied) and name.callee.text.endswith(_OP_NAME_CALL):
            return self.ops_of((name.callee.text.removesuffix(_OP_NAME_CALL),), frame)
        content = v.content_of(self.known(name))
        return (content,) if content and "." in content else ()

    def statement_site(self, span: ast.Span, frame: Frame) -> Location:
        statement = frame.statement
        is_simple = isinstance(statement, ast.Evaluate | ast.Declare)
        return frame.locate(statement.span if statement and is_simple else span)

    def call_site(self, call: ast.Call, frame: Frame) -> Location:
        """The call: with its statement if it is alone there, and in a chain just its link."""
        callee, (start, end) = call.callee, call.span
        if isinstance(callee, ast.Member):
            bare = frame.scope.file.bare
            follows_one = isinstance(callee.base, ast.Call | ast.Link) and _adds(callee.base)
            if follows_one or bare[end : end + 2000].lstrip()[:1] == ".":
                return frame.locate((callee.operator_at, end))
        if frame.statement and frame.is_statement(call):
            return frame.locate(frame.statement.span)
        return frame.locate((start, end))

    def manager_method(
        self, manager: Schedule, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> Value:
        assert isinstance(call.callee, ast.Member)
        name, types = call.callee.name, call.callee.types
        if name in ADDING_METHODS and arguments:
            self._add_method(manager, call, arguments, frame)
            return manager
        if name in idioms.NEST_METHODS:
            named = (self._ops_named(one, frame) for one in arguments)
            ops = self.ops_of(types, frame) or next(filter(None, named), ())
            return manager.nest(ops, self.path, self.statement_site(call.span, frame))
        if name in idioms.RUN_METHODS:
            return self.run(manager, arguments[:1], frame)
        if name in ("get", "value", "release"):
            return manager
        if name in idioms.CLEAR_METHODS and manager in frame.gathered.managers:
            if manager.runs_on is not None or not manager.has_steps:
                return v.NULL
            if self.path == manager.base:
                manager.entries.clear()
                return v.NULL
        if name == "setNesting":
            self._anchor(manager, arguments, frame)
        elif not idioms.HARMLESS_METHODS.fullmatch(name):
            self.add_opaque(
                manager, frame.source(call.span), name, self.call_site(call, frame), frame
            )
        return v.symbol(f"{manager.text}.{name}({v.spelt(arguments)})")

    def run(self, manager: Schedule, target: tuple[Value, ...], frame: Frame) -> Value:
        manager.runs_on = v.spelt(target).lstrip("*").removesuffix(".get()")
        frame.gathered.run_order.append(manager)
        # A manager that is told no op takes any, and is run on a module more often than not.
        if manager.is_anchor_assumed and _NOT_A_MODULE.search(manager.runs_on):
            manager.ops = ()
        return v.SUCCESS

    def _add_method(
        self, manager: Schedule, call: ast.Call, arguments: tuple[Value, ...], frame: Frame
    ) -> None:
        assert isinstance(call.callee, ast.Member)
        name, made = call.callee.name, arguments[-1]
        variable = ast.root_name(call.arguments[-1])
        site = frame.handed.get(variable) or self.call_site(call, frame)
        is_nested = name in idioms.ADD_NESTED_METHODS
        ops = self.ops_of(call.callee.types, frame) if is_nested else ()

        def add() -> None:
            if manager.kind == "fork":
                targets = manager.prongs(ops if is_nested else None, self.path, site)
            else:
                targets = [manager.nest(ops, self.path, site) if is_nested else manager]
            for target in targets:
                self.add_pass(target, made, site, frame)

        enabled = v.truth(self.known(arguments[0])) if name in idioms.ADD_IF_METHODS else TRUE
        if enabled == TRUE:
            count = len(manager.entries)
            add()
            is_fixed = (
                variable
                and variable not in frame.variables
                and not frame.types
                and len(arguments) == 1
            )
            if (
                is_fixed
                and not getattr(made, "arguments", ())
                and manager.kind != "fork"
                and not manager.lent_to
            ):
                self._remember(call, made, manager.entries[count:])
        elif enabled != FALSE:
            self.where(
                enabled, frame, add, span=frame.scope.file.source.span(self.call_site(call, frame))
            )

    def _remember(
        self, call: ast.Call, made: Value, entries: Sequence[tuple[Path, object]]
    ) -> None:
        """Most calls add the same pass whoever calls their function, so it is made only once."""
        if (
            len(entries) == 1
            and entries[0][0] == self.path
            and isinstance(made, v.Applied | v.Global)
        ):
            added = entries[0][1]
            if isinstance(added, Pass):
                self.fixed_passes[call] = added

    def parse_into(self, call: ast.Call, arguments: tuple[Value, ...], frame: Frame) -> Value:
        """MLIR's takes the text first, and LLVM's the manager."""
        site = self.call_site(call, frame)
        is_method = isinstance(call.callee, ast.Member) and len(arguments) > 1
        text = arguments[is_method]
        text = v.join(map(self.followed, v.parts_of(text)))
        is_new = len(arguments) == 1 or "errs()" in arguments[1].text
        if is_new:
            target: Value = self.own_manager(parse_type(""), "", site, frame)
        else:
            target = self.adopt(arguments[not is_method], site, frame)

        def fill(manager: Value) -> None:
            if isinstance(manager, Schedule):
                steps = steps_of(text, manager.syntax, site)
                if is_new and len(steps) == 1 and steps[0].kind == "nest":
                    manager.ops = steps[0].ops
                for step in unwrap_anchor(steps, manager.ops[0]) if manager.ops else steps:
                    self.add(manager, step, frame)

        self.for_each(target, frame, fill)
        return target if is_new else v.NULL if is_method else v.SUCCESS


def _adds(expression: ast.Expression) -> bool:
    return isinstance(expression, ast.Link) or (
        isinstance(expression, ast.Call) and ast.called_name(expression) in ADDING_METHODS
    )
