"""Fill bound flags into values and conditions."""

from collections.abc import Mapping

from pipecheck.model.condition import FALSE, TRUE, Condition, Equals, constant, negate, substitute
from pipecheck.model.definition import Definition
from pipecheck.model.derived import derived
from pipecheck.model.value import Ref, Unknown, Value, meaning


def bind_value(value: Value, bound: Mapping[str, Value]) -> Value:
    if isinstance(value, str):
        return value
    if isinstance(value, Ref):
        return bound.get(value.flag, value)
    if value.text in bound:
        return bound[value.text]
    if (known := derived(value.text, bound)) is not None:
        return known
    if value.condition is None:
        return value
    condition = bind_condition(value.condition, bound)
    return str(condition) if condition in (TRUE, FALSE) else Unknown(value.text, condition)


def bind_values(values: dict[str, Value], bound: Mapping[str, Value]) -> dict[str, Value]:
    if not bound:
        return values
    return {key: bind_value(value, bound) for key, value in values.items()}


def bind_condition(condition: Condition, bound: Mapping[str, Value]) -> Condition:
    def bind(atom: Equals) -> Condition:
        value = bound[atom.flag] if atom.flag in bound else derived(atom.flag, bound)
        return atom if value is None else equals(value, atom.literal)

    return substitute(condition, bind) if bound else condition


def equals(value: Value, literal: str) -> Condition:
    """When the value means the same as the literal."""
    if isinstance(value, str):
        return constant(meaning(value) == meaning(literal))
    if isinstance(value, Ref):
        return Equals(value.flag, literal)
    if value.condition is None or meaning(literal) not in ("true", "false"):
        return Equals(value.text, literal)
    return value.condition if meaning(literal) == "true" else negate(value.condition)


def with_parameters(
    definition: Definition,
    bound: dict[str, Value],
    defaults: bool,
    given: dict[str, Value] | None = None,
) -> dict[str, Value]:
    """Bind the flags that stand for a registered pipeline's options."""
    if not definition.parameters:
        return bound
    bound = dict(bound)
    for parameter in definition.parameters:
        if parameter.flag in (bound if given is None else given):
            continue
        if parameter.name in bound:
            bound[parameter.flag] = bound[parameter.name]
        elif defaults and parameter.default is not None:
            bound[parameter.flag] = parameter.default
    return bound
