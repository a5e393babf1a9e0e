"""The pipelines that C++ registers by name, and the passes that it binds for Python."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pipecheck.model.definition import DEFAULT_ANCHOR, Parameter
from pipecheck.model.project import Unread
from pipecheck.model.registry import Registry
from pipecheck.model.steps import Pass, Step
from pipecheck.readers.builders import calls, conditions, ir, lists, managers, products
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.calls import CallSite
from pipecheck.readers.builders.products import Product, Yield
from pipecheck.readers.builders.steps import flat
from pipecheck.readers.builders.values import Value
from pipecheck.readers.cpp import objects
from pipecheck.readers.cpp.index import reachable
from pipecheck.readers.cpp.language import Cpp
from pipecheck.readers.cpp.lowering import lower_formals
from pipecheck.readers.cpp.type_names import parse_type

if TYPE_CHECKING:
    from pipecheck.readers.cpp.definitions import CppDefinitions

_MODULE = DEFAULT_ANCHOR["mlir"]


class Registrations:
    def __init__(self, definitions: "CppDefinitions", cpp: Cpp) -> None:
        self._definitions, self._cpp, self._ev = definitions, cpp, cpp.ev

    def register(self, call: CallSite, options: tuple[str, ...]) -> None:
        cpp, (written, description, builder) = self._cpp, call.arguments[:3]
        written = cpp.resolve(written)
        name, site = v.content_of(written), call.site.location
        if not name:
            self._definitions.reading.unnamed.add(site)
            return
        self._definitions.reading.registered.add(site)
        first = v.parts_of(written)[0].value
        assert isinstance(first, v.Chars)
        start = lists.site_of(first, 0, call.site)
        where = (
            start.source.locate(start.span[0], start.span[0] + len(name))
            if start.span[1] == start.span[0] + 1
            else site
        )
        kind = cpp.type_of(cpp.types_of(options)[0]).name if options else "EmptyPipelineOptions"
        builder = cpp.resolve(builder)
        text = self._options_name(builder)
        members, parameters = self._options(kind, text)

        def build() -> Value:
            manager = managers.new(ev, call.site)
            manager.is_external = True
            given: list[Value] = [manager]
            if members is not None:
                fields = {name: ev.state.cell(one) for name, one in members.items()}
                given.append(
                    v.Record((), ev.state.evaluation, text, kind, None, fields, is_open=True)
                )
            elif isinstance(builder, v.Closure):
                given += [v.Symbol(one.name) for one in builder.routine.code.formals[1:]]
            return calls.apply(ev, builder, CallSite(call.site, given, propagates=True))

        ev = self._ev
        product, found, steps = self._built(build)
        product.anchor = _evident_anchor(steps, self._ev.vocabulary.registry)
        more = {
            "registered": True,
            "description": v.content_of(cpp.known(description)),
            "parameters": parameters,
        }
        definition = self._definitions.make(
            name, f"{where}:{name}", where, product, steps, found, **more
        )
        self._definitions.reading.definitions[str(definition.key)] = definition

    def _built(self, build: Callable[[], Value]) -> tuple[Product, Yield, tuple[Step, ...]]:
        """What a builder that is registered or bound puts in the manager that it is given."""
        ev, types = self._ev, self._ev.environment.types

        def act() -> Value:
            ev.environment.types = types
            return build()

        with products.evaluated(ev, ev.environment.routine, act) as found:
            first = found.evaluation.managers[0]
            for run in found.runs:
                if run.manager and run.manager is not first and run.failures is None:
                    cause = "it fills a manager, and what becomes of that is not understood"
                    self._definitions.reading.unread.append(
                        Unread(location=run.manager.site.location, cause=cause)
                    )
            found.runs = [run for run in found.runs if run.manager is first]
            return next(
                iter(self._definitions.products_of(found)),
                (Product([], None, first.syntax, first, []), found, ()),
            )

    def _options_name(self, builder: Value) -> str:
        """What the builder calls its options, which is how its conditions spell them."""
        lists_ = [builder.routine.code.formals] if isinstance(builder, v.Closure) else []
        if isinstance(builder, v.Reference):
            namesakes = self._cpp.index.functions.get(builder.name, [])
            lists_ = [*map(lower_formals, reachable(builder.path, builder.context, namesakes))]
        return next((one[1].name for one in lists_ if len(one) == 2 and one[1].name), "options")

    def _options(
        self, kind: str, flag: str
    ) -> tuple[dict[str, Value] | None, tuple[Parameter, ...]]:
        """The members of the struct that the builder gets, and the options that users can set."""
        if kind == "EmptyPipelineOptions":
            return None, ()
        cpp, members, parameters = self._cpp, dict[str, Value](), []
        for one, scope in cpp.objects.fields(kind, cpp.scope):
            names = [a.value for a in objects.option_arguments(one) if isinstance(a, ir.Constant)]
            if not names:
                continue
            held = parse_type(objects.held_type(one.type))
            member = members[one.name] = v.Symbol(f"{flag}.{one.name}", is_number=held.is_number)
            member.spellings = objects.enum_spellings(one)
            initial = cpp.objects.default(one, scope, one.name)
            default = conditions.option_value(initial) if initial else None
            if isinstance(initial, v.Scalar):
                default = dict(member.spellings).get(initial.text.rpartition("::")[2], initial.text)
            known = default if isinstance(default, str) else None
            parameters.append(Parameter(name=str(names[0]), flag=member.text, default=known))
        return members, tuple(parameters)

    def bind(self, call: CallSite) -> bool:
        """`m.def("add_x", lambda)`: one pass gets a further name, and several are a helper."""
        name, builder = (*call.arguments, v.NOTHING, v.NOTHING)[:2]
        formals = builder.routine.code.formals if isinstance(builder, v.Closure) else ()
        if not (isinstance(builder, v.Closure) and formals and (bound := v.content_of(name))):
            return False
        if not self._cpp.index.manager_type(self._cpp.type_of(formals[0].type)):
            return False
        product, found, steps = self._built(partial(self._definitions.call, builder))
        passes = [one for one in flat(steps) if one.kind in ("pass", "opaque")]
        if len(passes) == 1 and isinstance(passes[0], Pass) and steps[0].kind in ("pass", "nest"):
            binder = self._ev.environment.routine.name
            nests = tuple(one.ops for one in flat(steps) if one.kind == "nest")
            step = passes[0].model_copy(update={"signature": binder})
            self._definitions.reading.bindings.append((bound, step, nests))
        elif passes:
            where = call.site.location
            definition = self._definitions.make(
                bound, f"{where}:{bound}", where, product, steps, found, kind="helper"
            )
            self._definitions.reading.definitions[str(definition.key)] = definition
        return True


def _evident_anchor(steps: tuple[Step, ...], registry: Registry) -> str | None:
    """A registration names no op. It is the module if a step needs that, and none another op."""
    needs_module = False
    for step in flat(steps, into_nests=False):
        entry = registry.get(step.name) if step.kind == "pass" else None
        if entry and entry.anchor and _MODULE not in entry.anchor:
            return None
        needs_module |= bool(entry and entry.anchor) or getattr(step, "ops", ()) == ("func.func",)
    return _MODULE if needs_module else None
