"""Branch steps, written no larger than they need be."""

from pipecheck.model.steps import Branch, Nest, Step
from pipecheck.readers.python.values import When, shared_length


def either(test: When, then: list[Step], otherwise: list[Step]) -> list[Step]:
    """What both sides start or end with, or are nested in, stands outside the branch."""
    head = shared_length(then, otherwise)
    before, then, otherwise = then[:head], then[head:], otherwise[head:]
    tail = shared_length(then[::-1], otherwise[::-1])
    after = then[len(then) - tail :]
    then, otherwise = then[: len(then) - tail], otherwise[: len(otherwise) - tail]
    match then, otherwise:
        case [], []:
            return before + after
        case [Nest() as one], [Nest() as other] if one.location == other.location:
            steps = either(test, [*one.steps], [*other.steps])
            if one.ops == other.ops:
                return [*before, one.model_copy(update={"steps": tuple(steps)}), *after]
    branch = Branch(
        condition=test.condition,
        then=tuple(then),
        otherwise=tuple(otherwise),
        location=test.location,
    )
    return [*before, branch, *after]


def paired(steps: list[Step]) -> list[Step]:
    """Join each `if` with the `else` that follows it."""
    result: list[Step] = []
    for step in steps:
        last = result[-1] if result else None
        if isinstance(step, Branch) and isinstance(last, Branch):
            test = When(last.condition, last.location)
            is_else = When(step.condition, step.location) == test.opposite
            if is_else and not last.otherwise and not step.otherwise:
                result[-1:] = either(test, [*last.then], [*step.then])
                continue
        result.append(step)
    return result
