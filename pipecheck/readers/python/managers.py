"""Pass managers: making one, adding to one, and handing one to code that cannot be read."""

from dataclasses import replace

from pipecheck.model.location import Location
from pipecheck.readers import idioms
from pipecheck.readers.python import lists
from pipecheck.readers.python.recognition import factory_of, leaves
from pipecheck.readers.python.state import Walk
from pipecheck.readers.python.strings import known_text
from pipecheck.readers.python.values import (
    Arguments,
    Item,
    Manager,
    Symbol,
    Value,
    Within,
)


def is_manager(value: Value) -> bool:
    return isinstance(value, Manager) or (isinstance(value, Symbol) and value.is_manager)


def receiving(walk: Walk, receiver: Value, method: str) -> Manager | None:
    """Where a method's additions go. Those to a manager made elsewhere go straight to the trace."""
    if isinstance(receiver, Manager):
        return receiver
    if not isinstance(receiver, Symbol) or (receiver.path and not receiver.call):
        return None
    return walk.trace if receiver.is_manager or method in idioms.PYTHON_SURE_ADD_METHODS else None


def created(walk: Walk, callee: Symbol, arguments: Arguments, where: Location) -> Manager | None:
    *_, owner, name = ["", *(callee.path or callee.text).split(".")]
    is_parsed = name in idioms.PYTHON_PARSE_METHODS
    if (owner if is_parsed else name) not in idioms.PYTHON_MANAGER_FACTORIES:
        return None
    manager = _opened(walk, walk.trace, Manager([], location=where))
    for value in arguments.values:
        op = known_text(value) or ""
        if is_parsed:
            if isinstance(value, Symbol) and (value.call or value.path):
                value = replace(value, is_many=True, call=arguments)
            manager.items.append(Item(value))
            break
        if walk.surroundings.vocabulary.may_be_passes(value) and not _is_op(op):
            manager.items.append(Item(value))
        elif _is_op(op) and op != "any":
            manager.ops = (op,)
    return manager


def _is_op(text: str) -> bool:
    return text == "any" or ("." in text and text.replace(".", "_").isidentifier())


def _opened(walk: Walk, parent: Manager, manager: Manager) -> Manager:
    manager.born = walk.scopes
    lists.extend(parent, [Item(manager)], walk.scopes)
    return manager


def returned(walk: Walk, manager: Manager, call: Within, where: Location) -> Manager:
    """What a caller adds to a manager that a function made is not part of that function."""
    if call not in manager.born:
        return manager
    return _opened(walk, walk.trace, Manager([], location=where, ops=manager.ops))


def method(
    walk: Walk, manager: Manager, name: str, arguments: Arguments, where: Location
) -> Value | None:
    """None for a method that adds nothing."""
    given = arguments.values
    if name in idioms.PYTHON_NEST_METHODS | idioms.PYTHON_ADD_NESTED_METHODS:
        op = known_text(given[0]) if given else None
        ops = (op,) if op and op != "any" else ()
        added = [Item(one) for one in given[1:]] if name not in idioms.PYTHON_NEST_METHODS else []
        return _opened(walk, manager, Manager(added, location=where, ops=ops, is_root=False))
    if name in idioms.PYTHON_ADD_METHODS and given:
        _add(walk, manager, given[0], arguments, where)
    elif name.startswith("add_") and name.endswith("_pass"):
        added_pass = Symbol(name, where, f"passes.{name}", arguments)
        _note(walk, manager, added_pass)
    elif name == "clear":
        lists.splice(manager, (0, len(manager.items)), [], walk.scopes, where)
    elif idioms.PYTHON_HARMLESS_METHODS.fullmatch(name):
        return None
    else:
        _note(walk, manager, Symbol(f"{name}()", where, name, is_many=True))
    return manager if manager is not walk.trace else Symbol("pm", where, is_manager=True)


def _add(walk: Walk, manager: Manager, value: Value, arguments: Arguments, where: Location) -> None:
    if isinstance(value, Manager):  # It runs here now, and no longer on its own.
        walk.trace.items[:] = [item for item in walk.trace.items if item.value is not value]
        value = replace(value, items=[*value.items])
    elif len(arguments.positional) == 1 and arguments.keywords:
        value = _with_options(value, arguments.keywords, where)
    _note(walk, manager, value)


def _with_options(value: Value, options: dict[str, Value], where: Location) -> Value:
    """`pm.add_pass("inline", max_iterations=2)`"""
    name = known_text(value)
    if name is None or not name.replace("-", "_").isidentifier():
        return value
    dashed = {key.replace("_", "-"): one for key, one in options.items()}
    return Symbol(name, where, name, Arguments([], dashed), is_pass=True)


def _note(walk: Walk, manager: Manager, value: Value) -> None:
    lists.extend(manager, [Item(value)], walk.scopes)


def handed(walk: Walk, callee: Symbol, arguments: Arguments, where: Location) -> bool:
    """Triton's `passes.common.add_cse(pm)` is a pass; any other such call is opaque."""
    held = next(
        (one for given in arguments.values for one in leaves(given) if is_manager(one)), None
    )
    if held is None:
        return False
    name = (callee.path or callee.text).rpartition(".")[2]
    manager = held if isinstance(held, Manager) else walk.trace
    others = Arguments(
        [one for one in arguments.positional if one is not held],
        {key: one for key, one in arguments.keywords.items() if one is not held},
        arguments.complete,
    )
    called = Symbol(callee.text, where, callee.path or callee.text, others)
    vocabulary = walk.surroundings.vocabulary
    if vocabulary.registry.aliased(name) or (name.startswith("add") and factory_of(called)):
        _note(walk, manager, called)
    elif not idioms.PYTHON_RUNNERS.fullmatch(name):
        _note(walk, manager, replace(called, is_many=True))
    return True
