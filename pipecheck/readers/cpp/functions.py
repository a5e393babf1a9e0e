"""Follow a function or a lambda with the arguments of one call."""

from dataclasses import dataclass
from functools import lru_cache

from pipecheck.model.condition import TRUE
from pipecheck.model.location import Location
from pipecheck.model.steps import Opaque
from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame, Gathered, managers_in
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.loops import Loops
from pipecheck.readers.cpp.outline import Function, Variable
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.signatures import Signatures
from pipecheck.readers.cpp.statement_lowering import lower_body, template_parameters
from pipecheck.readers.cpp.type_names import Type, parse_type
from pipecheck.readers.cpp.values import Value

MANAGER = v.Symbol("manager")
"""As an argument: a pass manager, of which the function gets an empty one."""

_body = lru_cache(maxsize=16384)(lower_body)


@dataclass(slots=True, eq=False)
class Outcome:
    """What one call comes to."""

    filled: dict[int, Schedule]
    """What it adds to each argument that is a pass manager, by position."""
    gathered: Gathered
    result: Value
    variables: dict[str, Value]
    """As they are when it returns."""
    given: dict[str, Value]
    """As they were when it began."""


class Functions(Loops):
    def __init__(self, index: Index, callers: dict[str, set[str]]) -> None:
        super().__init__(index)
        self._callers = callers
        self._file = ""
        self.signatures = Signatures(index)
        self._outcomes: dict[tuple[Function, tuple[str, ...], tuple[Value, ...]], Outcome] = {}
        self._active: list[tuple[Function | ast.Lambda, tuple[str, ...]]] = []
        self._recursions = 0
        self.unmarked: set[Function] = set()
        """Builders that can be called without a word about pass managers."""

    def start_over(self, file: str) -> None:
        self.path, self.work, self._active, self._file = (), 0, [], file

    def on_its_own(self, function: Function) -> Outcome | None:
        """The call of which nothing is known."""
        arguments = tuple(
            MANAGER if self.signatures.is_manager(one, function) else _unknown(one)
            for one in self.signatures.parameters(function)
        )
        return self.enter(function, (), arguments, {}, is_own=True)

    def enter_variable(self, variable: Variable) -> Gathered:
        frame = Frame(v.Scope(variable.file, variable.scope), self.path, Gathered())
        self.execute(_body(variable), frame)
        self._call_unused_lambdas(frame)
        return frame.gathered

    def enter(
        self,
        function: Function,
        types: tuple[str, ...],
        arguments: tuple[Value, ...],
        handed: dict[int, Location],
        is_own: bool = False,
        lent: dict[int, Schedule] | None = None,
    ) -> Outcome | None:
        """None if the function is being followed already."""
        caller = self._file
        self._callers.setdefault(function.file.path, set()).add(caller)
        key = (function, types, arguments)
        is_plain = not handed and not any(
            isinstance(one, Closure) or managers_in(one) for one in arguments
        )
        if is_plain and key in self._outcomes:
            return self._outcomes[key]
        if (function, types) in self._active:
            self._recursions += 1
            return None
        recursions = self._recursions
        frame = Frame(v.Scope(function.file, function.scope), self.path, Gathered())
        frame.end = function.end
        _bind_types(function, types, frame)
        parameters = self.signatures.parameters(function)
        filled = self._bind(parameters, arguments, frame, function.location, is_own)
        frame.handed = {parameters[at].name: site for at, site in handed.items()}
        given = dict(frame.variables)
        for position, manager in (lent or {}).items():
            manager.lent_to = filled.get(position) if not is_plain else None
        self._active.append((function, types))
        self._file = function.file.path
        result = self._run(_body(function), frame)
        self._call_unused_lambdas(frame)
        self._active.pop()
        self._file = caller
        for manager in (lent or {}).values():
            manager.lent_to = None
        frame.is_live = False
        outcome = Outcome(filled, frame.gathered, result, frame.variables, given)
        if is_plain and recursions == self._recursions and not _is_still_open(result):
            self._outcomes[key] = outcome
        return outcome

    def _bind(
        self,
        parameters: tuple[ast.Parameter, ...],
        arguments: tuple[Value, ...],
        frame: Frame,
        location: Location,
        is_own: bool = False,
    ) -> dict[int, Schedule]:
        filled = {}
        for position, parameter in enumerate(parameters):
            name, kind = parameter.name, self.type_of(parameter.type, frame)
            value: Value
            if parameter.is_pack and not is_own:
                value = v.items(arguments[position:])
            elif position >= len(arguments):
                default = parameter.default
                value = self.evaluate(default, frame) if default else v.Symbol(name)
            else:
                value = arguments[position]
            if value is MANAGER:
                value = filled[position] = self.new_manager(kind, name, location)
                frame.managers.append(value)
            elif not parameter.is_pack:
                value = self.structs.convert(self.known(value), kind, frame.scope, name)
            frame.variables[name] = value
            frame.parameters.add(name)
            frame.declared[name] = parameter.type + "..." * parameter.is_pack
        return filled

    def new_manager(self, kind: Type, name: str, location: Location) -> Schedule:
        held = kind.pointee.name
        if unit := idioms.LLVM_MANAGER_TYPES.get(held):
            return Schedule(name, self.path, location, (unit,), "llvm")
        ops = (idioms.OP_TYPES["ModuleOp"],) if held == idioms.ROOT_MANAGER_TYPE else ()
        return Schedule(name, self.path, location, ops, kind="chain" if kind.is_nest else "manager")

    def _run(self, body: ast.Block, frame: Frame) -> Value:
        """Leaves in the frame its variables as they are on return."""
        exits = self.execute(ast.Block(body.span, body.statements, scoped=False), frame)
        ends = frame.results
        if "fail" not in exits and exits.get("return") != TRUE:
            ends.append((TRUE, ends[-1][1] if ends else v.NULL, frame.variables))
        if not ends:
            return v.NULL
        _, result, variables = ends[-1]
        for reached, value, earlier in reversed(ends[:-1]):
            result = v.choose(reached, value, result)
            for name in earlier.keys() & variables.keys():
                variables[name] = v.choose(reached, earlier[name], variables[name])
        frame.variables = variables
        return result

    def call_lambda(
        self, closure: Closure, arguments: tuple[Value, ...], caller: Frame
    ) -> tuple[Value, dict[int, Schedule]] | None:
        """Its steps stand where it is called. None if it is being followed already."""
        code, home = closure.code, closure.frame
        if (code, ()) in self._active:
            self._recursions += 1
            return None
        closure.was_called = True
        sees_changes = code.by_reference and home.is_live
        captured = {**closure.captured, **home.variables} if sees_changes else closure.captured
        frame = Frame(
            home.scope,
            self.path,
            home.gathered if home.is_live else caller.gathered,
            dict(captured),
            dict(home.declared),
            home.types,
            home.structs,
            [*caller.managers],
            home.handed,
        )
        filled = self._bind(code.parameters, arguments, frame, home.locate(code.span))
        self._active.append((code, ()))
        body = code.body()
        result = self._run(body, frame)
        self._active.pop()
        if sees_changes:
            own = {one.name for one in (*code.parameters, *body.statements) if hasattr(one, "name")}
            for name in (home.variables.keys() & frame.variables.keys()) - own:
                if frame.variables[name] is not captured[name]:
                    home.variables[name] = frame.variables[name]
        return result, filled

    def _call_unused_lambdas(self, frame: Frame) -> None:
        """A callback that fills a manager of its own is a pipeline too."""
        for closure in frame.gathered.closures:
            code = closure.code
            if closure.was_called:
                continue
            for manager in () if closure.is_opaque else closure.managers():
                where = closure.frame.locate(code.span)
                manager.add(
                    Opaque(label="a lambda that is called elsewhere", location=where), self.path
                )
            if not idioms.MENTION.search(closure.frame.scope.file.bare, *code.span):
                continue
            detached = Frame(frame.scope, self.path, frame.gathered)
            closure.frame.is_live = False
            closure.captured = {
                name: Schedule(name, (), value.location) if isinstance(value, Schedule) else value
                for name, value in closure.captured.items()
            }
            if called := self.call_lambda(closure, self.unknown_arguments(closure), detached):
                frame.gathered.managers += called[1].values()

    def unknown_arguments(self, closure: Closure) -> tuple[Value, ...]:
        kinds = ((one, self.type_of(one.type, closure.frame)) for one in closure.code.parameters)
        return tuple(
            MANAGER if kind.is_manager or kind.is_nest else v.Symbol(parameter.name)
            for parameter, kind in kinds
        )

    def function_for(self, call: v.Applied) -> Function | None:
        callee = call.callee
        functions = self.index.named(callee.name, callee.scope)
        return self.signatures.choose(callee, functions, [(one, "") for one in call.arguments])

    def result_of(self, call: v.Applied) -> Value | None:
        function = self.function_for(call)
        outcome = function and self.enter(function, call.callee.types, call.arguments, {})
        return outcome.result if outcome else None


def _unknown(parameter: ast.Parameter) -> Value:
    return v.Symbol(parameter.name, parse_type(parameter.type).is_number)


def _bind_types(function: Function, types: tuple[str, ...], frame: Frame) -> None:
    for position, parameter in enumerate(template_parameters(function) if types else ()):
        if parameter.is_pack:
            frame.types[parameter.name] = types[position:]
            frame.types[parameter.name + "..."] = ()
            return
        if position < len(types):
            frame.types[parameter.name] = (types[position],)


def _is_still_open(result: Value) -> bool:
    return any(isinstance(one, Schedule) for one in v.alternatives(result))
