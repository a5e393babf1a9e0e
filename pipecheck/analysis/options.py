"""What a pass's options are, given or by registry default."""

from pipecheck.analysis.binding import equals
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.model.condition import Condition, Equals, constant
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo, Registry
from pipecheck.model.value import Unknown, Value, list_items, meaning

UNKNOWN = "?"
"""Starts the name of a flag that stands for a value that could not be read."""

Identity = tuple[str, tuple[tuple[str, str], ...]]


def entry_of(one: Occurrence, registry: Registry) -> PassInfo | None:
    """A pass's registry entry. An unresolved factory has none: its namespace is another's."""
    entry = registry.get(one.name, one.context.owner.syntax)
    return entry if entry and entry.name == one.name and one.step.kind == "pass" else None


def defaults_of(one: Occurrence, registry: Registry) -> dict[str, str | None]:
    """Every option that the registry gives a pass, with its default if that is known."""
    entry = entry_of(one, registry)
    return (entry and entry.options) or {}


def option_of(one: Occurrence, key: str, registry: Registry) -> Value | None:
    """An option's value; None if it is neither given nor has a default."""
    if key in one.options:
        return one.options[key]
    defaults = defaults_of(one, registry)
    unread = one.step.kind == "pass" and not one.step.options_complete
    if unread or (key in defaults and defaults[key] is None):
        return Unknown(f"{key} of {one.name}")
    return defaults.get(key)


def option_is(value: Value | None, literal: str) -> Condition:
    """When an option's value means the same as the literal."""
    if isinstance(value, Unknown):
        return Equals(UNKNOWN + value.text, literal)
    return constant(False) if value is None else equals(value, literal)


def option_holds(value: Value | None, item: str) -> Condition:
    """When a list value has that item."""
    if value is None or isinstance(value, str):
        return constant(meaning(item) in list_items(value or ""))
    return Equals(f"{UNKNOWN}{str(value).removeprefix('?')} has {item}")


def identity(one: Occurrence, project: Project) -> Identity:
    """A key that is equal for two passes that do the same: name, and options but for defaults.

    What else tells passes of one name apart is under the key `UNKNOWN`.
    """
    rest = signature(one)
    if not one.options and rest is None:
        return one.name, ()
    defaults = defaults_of(one, project.registry)
    given = {key: meaning(str(value)) for key, value in one.options.items()}
    if rest is not None:
        given[UNKNOWN] = rest
    changed = (
        (key, value)
        for key, value in given.items()
        if (default := defaults.get(key)) is None or meaning(default) != value
    )
    return one.name, tuple(sorted(changed))


def signature(one: Occurrence) -> str | None:
    """What tells a pass from another of the same name and options, if anything does."""
    step = one.step
    if step.kind != "pass" or (step.options_complete and not step.signature):
        return None
    return step.signature
