"""Whether a use of a helper could replace steps, with which bindings, and what else it would do."""

from collections.abc import Container, Iterable, Iterator, Sequence

from pipecheck.analysis import Analyses
from pipecheck.analysis.change import Shape, common
from pipecheck.model.condition import And, Condition, Equals, Not, Or, negate
from pipecheck.model.definition import CODE, Definition
from pipecheck.model.location import NOWHERE
from pipecheck.model.project import Project
from pipecheck.model.steps import Step, Use, walk
from pipecheck.model.value import Ref, Unknown, Value


def use_of(helper: Definition) -> Use:
    """A new step that uses the helper."""
    return Use(name=helper.name, key=helper.key, location=NOWHERE)


def can_use(owner: Definition, step: Step, helper: Definition, given: Container[str] = ()) -> bool:
    """Could a use of the helper stand at that step? `given` names the flags that it would bind."""
    if helper.registered and step.spelling == "string":
        return True
    if owner.language not in (*CODE, "command"):
        return helper.language == "yaml" or helper.registered
    return (
        helper.language == owner.language
        and helper.calling is not None
        and helper.calling.reaches(helper.location, step.location, owner.calling, given)
    )


def is_foreign(owner: Definition, helper: Definition, analyses: Analyses) -> bool:
    """True if the helper is not the owner, does not use it, and has its syntax."""
    return (
        helper is not owner
        and helper.syntax == owner.syntax
        and helper.name not in analyses.usage.users(owner.name)
    )


def effects(steps: Iterable[Step], project: Project) -> list[str]:
    """What the helpers that these steps use, directly or not, do besides adding passes."""
    found: dict[str, None] = {}
    seen: set[str] = set()
    pending = [steps]
    while pending:
        for step in walk(pending.pop()):
            if step.kind == "branch" and step.fails:
                found[f"a failure if {step.condition}"] = None
            elif step.kind == "use" and step.name not in seen:
                seen.add(step.name)
                used = project.definitions[step.name]
                found |= dict.fromkeys(used.effects)
                pending += (used.steps, step.body or ())
    return list(found)


def bindings_for(
    helper: Definition, theirs: Sequence[Shape], owner: Definition, ours: Sequence[Shape]
) -> dict[str, Value]:
    """What a use in `owner` would pass on. Of two values for one flag, the first is taken."""
    found: dict[str, Value] = {}
    for left, right in common(*([shape.identity for shape in run] for run in (theirs, ours))):
        if len(theirs[left].tests) == len(ours[right].tests):
            for pair in zip(theirs[left].tests, ours[right].tests, strict=True):
                for flag, value in _unified(*pair):
                    if _can_bind(helper, flag, owner, value):
                        found.setdefault(flag, value)
    if helper.language == "yaml":  # There, a flag that is not bound is the user's own.
        return {flag: value for flag, value in found.items() if value != Ref(flag)}
    return found


def _unified(theirs: Condition, ours: Condition) -> Iterator[tuple[str, Value]]:
    if isinstance(theirs, Not):
        yield from _unified(theirs.operand, negate(ours))
    elif isinstance(theirs, Equals):
        if isinstance(ours, Equals) and ours.literal == theirs.literal:
            yield theirs.flag, Ref(ours.flag)
        elif theirs.literal == "true":
            yield theirs.flag, Unknown(str(ours), ours)
    elif isinstance(ours, And | Or) and type(ours) is type(theirs):
        for pair in zip(theirs.operands, ours.operands, strict=False):
            yield from _unified(*pair)


def _can_bind(helper: Definition, flag: str, owner: Definition, value: Value) -> bool:
    if helper.language != owner.language:
        return False
    if helper.language == "yaml":
        return isinstance(value, Ref)
    if helper.calling is None or flag in helper.calling.keywords:
        return helper.calling is not None
    # A condition fills a `bool`. Any other parameter needs one of the caller's, of its own type.
    wanted = next((one.type for one in helper.calling.arguments or () if one.name == flag), None)
    held = (owner.calling and owner.calling.arguments) or ()
    return wanted == "bool" or any((Ref(one.name), one.type) == (value, wanted) for one in held)
