"""Add what a factory makes to a manager: name the pass, read its options, follow wrappers."""

from abc import abstractmethod
from collections.abc import Callable

from pipecheck.model.condition import Condition, negate
from pipecheck.model.location import Location
from pipecheck.model.registry import PassInfo, Registry
from pipecheck.model.steps import Opaque, Pass, Step
from pipecheck.readers import idioms
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame, managers_in
from pipecheck.readers.cpp.functions import MANAGER, Functions
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.naming import Naming
from pipecheck.readers.cpp.options import Options
from pipecheck.readers.cpp.schedule import Fork, Inserted, Schedule, beyond, tests_of
from pipecheck.readers.cpp.type_names import parse_type
from pipecheck.readers.cpp.values import Value

_WRAPPER_DEPTH = 8
_LONGEST_LABEL = 120


class Additions(Functions):
    def __init__(self, index: Index, registry: Registry, callers: dict[str, set[str]]) -> None:
        super().__init__(index, callers)
        self.naming = Naming(registry, index)
        self.fixed_passes: dict[ast.Call, Pass] = {}

    @abstractmethod
    def build(
        self, builder: Value, arguments: tuple[Value, ...], site: Location, frame: Frame
    ) -> None:
        """Call a function or a lambda that fills the manager among these arguments."""

    def add(self, manager: Schedule, item: Step | Inserted, frame: Frame) -> None:
        if late := manager.add(item, self.path):
            frame.gathered.late.append(late)

    def add_opaque(
        self, manager: Schedule, label: str, name: str | None, site: Location, frame: Frame
    ) -> None:
        label = label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
        self.add(manager, Opaque(label=label, name=name, location=site), frame)

    def for_each(self, value: Value, frame: Frame, act: Callable[[Value], object]) -> None:
        """Act on each alternative, under its own guard."""
        if isinstance(value, v.Choice):
            self.where(
                value.condition,
                frame,
                lambda: self.for_each(value.then, frame, act),
                lambda: self.for_each(value.otherwise, frame, act),
            )
        else:
            act(value)

    def where(
        self,
        condition: Condition,
        frame: Frame,
        then: Callable[[], object],
        otherwise: Callable[[], object] = lambda: None,
        span: tuple[int, int] | None = None,
    ) -> None:
        span = span or (frame.statement.span if frame.statement else (0, 0))
        fork, path = Fork(frame.scope.file, span, condition), self.path
        for taken, act in ((True, then), (False, otherwise)):
            self.path = (*path, (fork, taken))
            act()
        self.path = path

    def is_factory(self, name: v.Global) -> bool:
        return bool(
            name.name in idioms.CONSTRUCTORS
            or name.name in idioms.LLVM_ADAPTORS
            or self.naming.entry(name)
            or idioms.FACTORY_NAME.fullmatch(name.name)
        )

    def add_pass(
        self,
        manager: Schedule,
        made: Value,
        site: Location,
        frame: Frame,
        wrappers: tuple[v.Applied, ...] = (),
    ) -> None:
        """`made` is a pass or its factory, and `wrappers` are the calls that returned it."""
        if isinstance(made, v.Global) and (manager.kind == "chain" or self.is_factory(made)):
            made = v.Applied(made.text, made, ())
        elif isinstance(made, v.Record) and made.type.endswith("Pass") and made.scope:
            made = v.Applied(made.text, v.Global(made.type, (), made.scope), made.leading)
        if isinstance(made, v.Applied):
            self._add_call(manager, made, site, frame, wrappers)
        elif isinstance(made, v.Choice):
            self.for_each(
                made, frame, lambda one: self.add_pass(manager, one, site, frame, wrappers)
            )
        elif isinstance(made, v.Present):
            self.add_pass(manager, made.value, site, frame, wrappers)
        elif isinstance(made, Closure) and (called := self.call_lambda(made, (), frame)):
            self.add_pass(manager, called[0], site, frame, wrappers)
        elif isinstance(made, Schedule):
            self.insert(manager, made, site, frame)
        elif wrappers:
            self._emit(manager, wrappers[-1], None, site, frame, wrappers)
        elif made is not v.NULL:
            self.add_opaque(manager, f"the pass {made.text}", None, site, frame)

    def insert(
        self,
        manager: Schedule,
        other: Schedule,
        site: Location,
        frame: Frame,
        iterated: bool = False,
    ) -> None:
        if other.has_steps and other.root is not manager.root:
            other.is_inserted = True
            self.add(manager, Inserted(other, site, iterated=iterated), frame)

    def _add_call(
        self,
        manager: Schedule,
        call: v.Applied,
        site: Location,
        frame: Frame,
        wrappers: tuple[v.Applied, ...],
    ) -> None:
        callee = call.callee
        if (unit := idioms.LLVM_ADAPTORS.get(callee.name)) and call.arguments:
            self.add_pass(manager.nest((unit,), self.path, site), call.arguments[0], site, frame)
            return
        entry = None
        if callee.name in idioms.CONSTRUCTORS and callee.types:
            entry = self.naming.of_class(callee.types[0], callee.scope)
        else:
            entry = self.naming.entry(callee, manager.syntax)
            follows = manager.syntax == "mlir" and len(wrappers) < _WRAPPER_DEPTH
            if follows and (entry is None or self._is_shadowed(call, entry)):
                inner = self.result_of(call)
                if inner is not None and inner is not v.NULL:
                    self.add_pass(manager, inner, site, frame, (*wrappers, call))
                    return
        self._emit(manager, call, entry, site, frame, wrappers)

    def _is_shadowed(self, call: v.Applied, entry: PassInfo) -> bool:
        """Does the project define a function of its own under an upstream factory's name?"""
        if not entry.implied or call.callee.name not in self.index.functions:
            return False
        function = self.function_for(call)
        return function is not None and function.file is call.callee.scope.file

    def _emit(
        self,
        manager: Schedule,
        call: v.Applied,
        entry: PassInfo | None,
        site: Location,
        frame: Frame,
        wrappers: tuple[v.Applied, ...],
    ) -> None:
        name = _own_name(call)
        if call.callee.name in idioms.CONSTRUCTORS and wrappers:
            name = wrappers[-1].callee.name
        options = Options(entry, lambda value: self.known(self._as_guarded(value, frame)))
        self._read_options(call, options, frame)
        for wrapper in reversed(wrappers):
            options.read_members(wrapper.members)
        step = Pass(
            name=entry.name if entry else name,
            factory=_own_name(wrappers[0] if wrappers else call),
            options=options.values,
            options_complete=options.complete,
            location=site,
        )
        self.add(manager, step, frame)
        iterates = bool(idioms.ITERATING_FACTORY.search(name))
        for handed in call.arguments:
            if not isinstance(handed, Closure | v.Global):
                for inner in managers_in(handed):
                    self.insert(manager, inner, site, frame, iterated=True)
            # Upstream's inliner takes a builder too, but runs it only on what it inlines.
            elif (iterates or not (entry and entry.implied)) and self._is_builder(handed, iterates):
                inner = Schedule("", self.path, site)
                self.build(handed, (inner,), site, frame)
                target = manager if iterates else manager.nest((), self.path, site)
                self.insert(target, inner, site, frame, iterated=iterates)

    def _is_builder(self, handed: Closure | v.Global, is_expected: bool) -> bool:
        if isinstance(handed, Closure):
            return is_expected or self.unknown_arguments(handed) == (MANAGER,)
        return any(
            self.signatures.is_manager(one, function)
            for function in self.index.functions.get(handed.name, ())
            for one in self.signatures.parameters(function)[:1]
        )

    def _as_guarded(self, value: Value, frame: Frame) -> Value:
        """The one alternative that the branches around this statement leave."""
        if isinstance(value, v.Choice):
            tests = set(tests_of(beyond(self.path, frame.base)))
            if value.condition in tests:
                return self._as_guarded(value.then, frame)
            if negate(value.condition) in tests:
                return self._as_guarded(value.otherwise, frame)
        return value

    def _read_options(
        self, call: v.Applied, options: Options, frame: Frame, depth: int = 0
    ) -> None:
        given = [one for one in call.arguments if not isinstance(one, Schedule)]
        if given and not self._read_from_definition(call, options, frame, depth):
            struct = self.followed(given[0]) if len(given) == 1 else v.NULL
            fields = None
            if isinstance(struct, v.Record) and struct.leading and struct.scope:
                fields = self.structs.fields(struct.type, struct.scope, frame)
            options.read_struct(struct, [one.name for one, _ in fields] if fields else None)
        options.read_members(call.members)

    def _read_from_definition(
        self, call: v.Applied, options: Options, frame: Frame, depth: int
    ) -> bool:
        """Follow a hand-written factory or constructor to the options that it sets."""
        if options.entry is None or depth > _WRAPPER_DEPTH:
            return False
        callee = call.callee
        if callee.name not in idioms.CONSTRUCTORS:
            is_struct = len(call.arguments) == 1 and isinstance(call.arguments[0], v.Record)
            is_written = (
                not is_struct and not options.entry.implied and self.index.tree.makes(callee.name)
            )
            inner = self.result_of(call) if is_written else None
            if isinstance(inner, v.Applied):
                self._read_options(inner, options, frame, depth + 1)
            return isinstance(inner, v.Applied)
        constructor = v.Global(_own_name(call), (), callee.scope)
        function = self.function_for(v.Applied("", constructor, call.arguments))
        outcome = function and self.enter(function, (), call.arguments, {})
        if not outcome:
            return False
        assigned = [
            (name, one) for name, one in outcome.variables.items() if name not in outcome.given
        ]
        kept = [one for _, one in assigned]
        options.read_members(assigned)
        options.complete &= all(one in kept for one in outcome.given.values())
        return bool(assigned)


def _own_name(call: v.Applied) -> str:
    callee = call.callee
    is_constructor = callee.name in idioms.CONSTRUCTORS and callee.types
    return parse_type(callee.types[0]).name if is_constructor else callee.name
