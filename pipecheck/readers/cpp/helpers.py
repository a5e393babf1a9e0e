"""Calls that are handed a pass manager: a use of the helper if it can be read, else opaque."""

from dataclasses import dataclass

from pipecheck.model.location import Location
from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame, Gathered, managers_in
from pipecheck.readers.cpp.functions import MANAGER, Outcome
from pipecheck.readers.cpp.managers import ManagerIdioms
from pipecheck.readers.cpp.outline import Function
from pipecheck.readers.cpp.schedule import Inserted, Schedule
from pipecheck.readers.cpp.values import Value


@dataclass(slots=True)
class Site:
    """A call, with its arguments worked out."""

    location: Location
    arguments: tuple[Value, ...]
    written: tuple[ast.Expression, ...] = ()
    label: str = ""


def key_of(function: Function, manager: str) -> str:
    """A function is a definition for each manager that it fills."""
    return f"{function.file.path}:{function.name_start}:{manager}"


class Helpers(ManagerIdioms):
    def unreadable(self, site: Site, name: str | None, frame: Frame) -> None:
        for value in dict.fromkeys(site.arguments):
            self.for_each(value, frame, lambda one: self._hide(one, site, name, frame))

    def _hide(self, value: Value, site: Site, name: str | None, frame: Frame) -> None:
        if isinstance(value, Closure):
            value.is_opaque = True
        for manager in dict.fromkeys(managers_in(value)):
            self.add_opaque(manager, site.label or name or "", name, site.location, frame)

    def use(self, function: Function, types: tuple[str, ...], site: Site, frame: Frame) -> Value:
        parameters = self.signatures.parameters(function)
        arguments = [*site.arguments]
        for position, parameter in enumerate(parameters[: len(arguments)]):
            if self.signatures.is_manager(parameter, function):
                given = arguments[position]
                arguments[position] = self.adopt(given, site.location, frame, parameter.type)
        targets = {
            position: value
            for position, value in enumerate(arguments)
            if any(isinstance(one, Schedule) for one in v.alternatives(value))
        }
        outcome = self.enter(
            function,
            types,
            tuple(
                MANAGER if at in targets else self.known(one) for at, one in enumerate(arguments)
            ),
            self._handed(site, len(parameters), frame),
            lent={at: one for at, one in targets.items() if isinstance(one, Schedule)},
        )
        if outcome is None:
            site.label = f"{function.name}, which uses itself"
            self.unreadable(site, None, frame)
            return v.SUCCESS
        for position, target in targets.items():
            if position not in outcome.filled:
                self.unreadable(Site(site.location, (target,), (), site.label), None, frame)
            elif self._is_worth_naming(function, position, outcome):
                self._insert_use(function, outcome.filled[position], target, site, frame)
        for name, filled in outcome.gathered.adopted.items():
            if filled.has_steps and name.isidentifier() and name not in outcome.given:
                member = self.adopt(frame.variables.get(name, v.Symbol(name)), site.location, frame)
                self._insert_use(function, filled, member, site, frame)
        frame.gathered.registrations += outcome.gathered.registrations
        self._write_back(parameters, outcome, site, frame)
        return v.each(
            outcome.result, lambda one: self._returned(one, function, outcome, targets, site, frame)
        )

    def use_returned(self, maker: Function, builder: Closure, site: Site, frame: Frame) -> Value:
        """A function that returns a builder is a helper like any other."""
        arguments = tuple(MANAGER if isinstance(one, Schedule) else one for one in site.arguments)
        called = self.call_lambda(builder, arguments, Frame(frame.scope, self.path, Gathered()))
        if called is None:
            self.unreadable(site, maker.name, frame)
            return v.Symbol(site.label)
        for position, filled in called[1].items():
            if filled.has_steps:
                self._insert_use(maker, filled, site.arguments[position], site, frame)
        return called[0]

    def _handed(self, site: Site, count: int, frame: Frame) -> dict[int, Location]:
        """A pass is located where its factory is named, not in a helper that adds any pass."""
        handed = {}
        for position, value in enumerate(site.arguments[:count]):
            callee = value.callee if isinstance(value, v.Applied) else value
            is_lambda = isinstance(value, Closure) and not value.code.parameters
            if is_lambda or (isinstance(callee, v.Global) and self.is_factory(callee)):
                name = ast.root_name(site.written[position]) if site.written else ""
                handed[position] = frame.handed.get(name) or site.location
        return handed

    def _is_worth_naming(self, function: Function, position: int, outcome: Outcome) -> bool:
        """A function that adds nothing, whatever its arguments, is no helper."""
        if outcome.filled[position].has_steps or isinstance(outcome.result, Schedule):
            return True
        own = self.on_its_own(function)
        return own is not None and position in own.filled and own.filled[position].has_steps

    def _insert_use(
        self, function: Function, filled: Schedule, target: Value, site: Site, frame: Frame
    ) -> None:
        key = key_of(function, filled.text) if filled.has_steps or not filled.entries else None
        inserted = Inserted(filled, site.location, function, key)

        def insert(manager: Value) -> None:
            if isinstance(manager, Schedule):
                self.add(manager, inserted, frame)

        self.for_each(target, frame, insert)

    def _write_back(
        self, parameters: tuple[ast.Parameter, ...], outcome: Outcome, site: Site, frame: Frame
    ) -> None:
        for parameter, written in zip(parameters, site.written, strict=False):
            value = outcome.variables.get(parameter.name)
            if not parameter.is_output or value is None or value is outcome.given[parameter.name]:
                continue
            if isinstance(written, ast.Unary) and isinstance(value, v.Present):
                value = value.value
            self.store(written, value, frame)

    def _returned(
        self,
        result: Value,
        function: Function,
        outcome: Outcome,
        targets: dict[int, Value],
        site: Site,
        frame: Frame,
    ) -> Value:
        """A manager that a function returns is the caller's, or a nest of it, or a new one."""
        if not isinstance(result, Schedule):
            return result
        for position, filled in outcome.filled.items():
            if result is filled:
                return targets[position]
            if result.root is filled and not filled.has_steps:
                return self._reopened(result, targets[position], site)
            if result.root is filled:
                result.base = self.path
                return result
        manager = Schedule("", self.path, site.location, result.ops, result.syntax)
        frame.managers.append(manager)
        frame.gathered.managers.append(manager)
        if result.has_steps:
            self._insert_use(function, result, manager, site, frame)
        return manager

    def _reopened(self, nested: Schedule, target: Value, site: Site) -> Value:
        """The same nest on the caller's own manager."""
        if nested.parent is None or not isinstance(target, Schedule):
            return target
        parent = self._reopened(nested.parent, target, site)
        assert isinstance(parent, Schedule)
        again = parent.nest(nested.ops, self.path, site.location)
        again.kind = nested.kind
        return again

    def unparsed(self, unparsed: ast.Unparsed, frame: Frame) -> Value:
        text, bare = unparsed.text, frame.scope.file.bare
        if (
            text.startswith("sizeof...")
            and (pack := frame.types.get(text[9:].strip("( )"))) is not None
        ):
            return v.Literal(str(len(pack)), "number")
        named = {**frame.gathered.adopted, **frame.variables}
        words = set(ast.WORD.findall(bare, *unparsed.span))
        touched = [value for name, value in named.items() if name in words]
        if not any(map(managers_in, touched)):
            touched = [*frame.managers[-1:]] if idioms.ADDITION.search(text) else []
        if text.startswith("goto "):
            touched = [*frame.managers]
        location = frame.locate((max(unparsed.span[0], 0), min(unparsed.span[1], len(bare))))
        self.unreadable(Site(location, tuple(touched), (), f"unparsed code: {text}"), None, frame)
        return v.symbol(text)
