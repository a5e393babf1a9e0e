"""Remember calls that do nothing but add the same steps to one manager.

Helpers are called many times with the same arguments, and then share their steps.
"""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pipecheck.model.steps import Pass, Step
from pipecheck.readers.builders import calls, conditions, effects, ir, managers, steps
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.paths import CallScope, Path, Site, beyond
from pipecheck.readers.builders.values import Environment, Item, Value

if TYPE_CHECKING:
    from pipecheck.readers.builders.calls import CallSite
    from pipecheck.readers.builders.evaluate import Evaluator
    from pipecheck.readers.builders.state import Action


class RememberedCall(NamedTuple):
    steps: tuple[Step, ...]
    result: Value
    failures: list[tuple[Path, Site]]
    effects: list[str]
    flags: set[str]
    tested: set[str]


def call(ev: "Evaluator", callee: Environment, scope: CallScope, act: "Action") -> Value:
    """Do what `act` did the last time that this function was called like this."""
    state, evaluation = ev.state, ev.state.evaluation
    if len(callee.managers) != 1 or callee.parent or callee.this:
        return act()
    (manager,), cells = callee.managers.values(), [*callee.variables.values()]
    situation = partial(_situation, ev, manager, cells)
    if manager.wraps or (given := situation()) is None:
        return act()
    key = (callee.routine, *callee.types.items(), callee.is_caught, given)
    if outcome := ev.outcomes.get(key):
        added = (Item((scope,), v.Added(one)) for one in (None, *outcome.steps))
        managers.add(ev, manager, list(added))
        here = (*state.path, scope)
        evaluation.failures += [((*here, *path), site) for path, site in outcome.failures]
        evaluation.effects += outcome.effects
        evaluation.flags |= outcome.flags
        evaluation.tested |= outcome.tested
        return outcome.result
    before, marks = list(manager.items), _marks(ev, manager)
    path, facts, flags = state.path, state.facts, set(evaluation.flags)
    failures, done = len(evaluation.failures), len(evaluation.effects)
    tested, evaluation.tested = evaluation.tested, set(evaluation.tested)
    state.facts = {}
    try:
        result = act()
    finally:
        state.facts = facts | state.facts
    flags = evaluation.flags - flags
    is_pure = marks == _marks(ev, manager) and state.path == path and given == situation()
    # A name that was made up for one call's unknown value would tie it to the next call's.
    is_plain = type(result) is v.Scalar and not any("@" in name for name in flags)
    if is_pure and is_plain and manager.items[: len(before)] == before:
        own, manager.reads = managers.snapshot(ev, manager, len(before)), marks[0]
        inner = [Item(scopes[scopes.index(scope) + 1 :], one) for scopes, one in own]
        body = steps.fold(ev, inner)
        outer = own[0].scopes[: own[0].scopes.index(scope) + 1]
        manager.items[len(before) :] = [Item(outer, v.Added(one)) for one in (None, *body)]
        ev.outcomes[key] = RememberedCall(
            body,
            result,
            [(whole[len(path) + 1 :], site) for whole, site in evaluation.failures[failures:]],
            evaluation.effects[done:],
            flags,
            evaluation.tested - tested,
        )
    return result


def is_constant(ev: "Evaluator", node: ir.Call, manager: v.Manager) -> bool:
    """Is it the addition of a pass whose factory is given nothing?"""
    argument, environment = node.arguments[0][1], ev.environment
    factory = argument.callee if type(argument) is ir.Call and not argument.arguments else argument
    return (
        len(node.arguments) == 1
        and type(factory) is ir.Name
        and not (environment.find(factory.name) or environment.types or environment.this)
        and not (ev.state.evaluation.variables or ev.state.handlers or manager.kind == "parallel")
    )


def addition(ev: "Evaluator", manager: v.Manager, method: str, call: "CallSite") -> Value:
    """Add what this call added the last time, if that was one pass."""
    node, items = call.node, manager.items
    assert node
    key = (id(node), manager.kind, manager.type, manager.syntax, manager.nesting)
    if added := ev.additions.get(key):
        managers.add(ev, manager, [Item((), added[1])])
        return manager
    count, facts = len(items), ev.state.facts
    ev.state.facts = {}
    try:
        result = calls.method(ev, manager, method, calls.arguments(ev, call, node.arguments))
    finally:
        ev.state.facts = facts
    if manager.items is items and len(items) == count + 1 and result is manager:
        scopes, made = items[-1]
        is_pass = isinstance(made, v.Added) and isinstance(made.step, Pass)
        if is_pass and len(scopes) == len(beyond(ev.state.path, manager.base)):
            ev.additions[key] = (node, made)  # With the node, so that its id stays its own.
    return result


def _marks(ev: "Evaluator", manager: v.Manager) -> tuple[int, ...]:
    evaluation = ev.state.evaluation
    others = (one for one in evaluation.objects.values() if one is not manager)
    held = sum(len(one.items) for one in others if type(one) is v.Manager)
    return manager.reads, held, len(evaluation.runs), len(evaluation.late), evaluation.relays


def _situation(ev: "Evaluator", manager: v.Manager, cells: list[v.Cell]) -> object:
    """All that a call can depend on; None if that includes what cannot be spelt out."""
    state, evaluation = ev.state, ev.state.evaluation
    if state.loop or state.handlers or evaluation.kept or manager.root.spent:
        return None
    if manager.kind == "parallel" or not any(cell.value is manager for cell in cells):
        return None
    held = [cell.value for cell in (*cells, *evaluation.variables.values())]
    given = [one for one in (*held, *evaluation.objects.values()) if type(one) is not v.Manager]
    if any(map(managers.among, effects.reach(ev, given))):
        return None
    if not all(_is_spelt_out(ev, one) for one in given):
        return None
    kind = (manager.kind, manager.type, manager.syntax, manager.nesting)
    names = (*evaluation.variables, *evaluation.objects)
    return kind, names, *map(conditions.described, given)


def _is_spelt_out(ev: "Evaluator", value: Value, depth: int = 3) -> bool:
    """A function or a pass is located where it is written, which its text does not tell."""
    if isinstance(value, v.Record):
        inner = (*value.leading, *(cell.value for cell in value.fields.values()))
    elif isinstance(value, v.ListValue):
        inner = tuple(one for _, one in value.items)
    elif isinstance(value, v.Pointer):
        inner = (value.cell.value,)
    elif isinstance(value, v.Choice):
        inner = (value.then, value.otherwise)
    elif isinstance(value, v.String):
        return not steps.may_be_passes(ev, value)
    else:
        return isinstance(value, v.Scalar | v.Truth | v.Symbol) and not ev.language.is_factory(
            value
        )
    return depth > 0 and all(_is_spelt_out(ev, one, depth - 1) for one in inner)
