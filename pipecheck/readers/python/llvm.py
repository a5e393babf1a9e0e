"""LLVM's managers as llvmlite binds them."""

from typing import TYPE_CHECKING

from pipecheck.readers import idioms
from pipecheck.readers.builders import effects, managers
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.calls import CallSite
from pipecheck.readers.builders.values import Item, Value

if TYPE_CHECKING:
    from pipecheck.readers.python.language import Python


def new_manager(python: "Python", name: str, call: CallSite) -> v.Manager | None:
    """The manager that a function of this name makes, if it makes one."""
    if not (found := idioms.PYTHON_LLVM_MANAGERS.fullmatch(name)):
        return None
    unit = (found[1] or found[2]).title()
    kind = idioms.ManagerType(None, "llvm")
    return managers.new(python.ev, call.site, kind, f"{unit}PassManager")


def default_pipeline(python: "Python", builder: Value, name: str, call: CallSite) -> v.Manager:
    """The manager that a `PassBuilder` fills, at the level of its tuning options."""
    unit, built_by = idioms.PYTHON_DEFAULT_PIPELINES[name]
    kind = idioms.ManagerType(unit, "llvm")
    made = managers.new(python.ev, call.site, kind, f"{unit.title()}PassManager")
    step = effects.opaque(built_by, call.site, built_by)
    speed, size = (v.integer_of(_option(python, builder, at)) for at in (0, 1))
    if speed is not None and size is not None:
        level = "2sz"[min(size, 2)] if speed == 2 else speed
        step = step.model_copy(update={"bindings": {"level": f"O{level}"}})
    managers.add(python.ev, made, [Item((), v.Added(step))])
    return made


def _option(python: "Python", builder: Value, at: int) -> Value:
    """One of the levels in a builder's tuning options, as it is now."""
    name, default = idioms.PYTHON_LEVELS[at]
    given = (*builder.arguments, *builder.keywords.values()) if type(builder) is v.Applied else ()
    options = python.ev.current(given[-1]) if given else v.NOTHING
    if cell := getattr(options, "fields", {}).get(name):
        return python.ev.current(cell.value)
    made = getattr(options, "origin", options)
    if type(made) is not v.Applied or not idioms.PYTHON_TUNING.search(made.callee.name):
        return v.NOTHING
    return made.keywords.get(name) or next(iter(made.arguments[at:]), v.number(default))


def add_named_pass(python: "Python", manager: Value, name: str, call: CallSite) -> Value | None:
    """`pm.add_gvn_pass()`. Whatever has such a method for one of LLVM's passes is a manager."""
    ev = python.ev
    if not idioms.PYTHON_LLVM_ADDER.fullmatch(name) or effects.reach(ev, call.values):
        return None
    if ev.vocabulary.registry.get(name, "llvm"):
        manager = managers.adopt(ev, manager, call.site)
        for one in managers.among(manager):
            one.syntax = "llvm"
    if not (isinstance(manager, v.Manager) and manager.syntax == "llvm"):
        return None
    made = effects.result_of(python.reference(name, name), call)
    managers.add_value(ev, manager, made, call.site)
    return v.NOTHING
