"""Whether a step could be replaced by a use of a helper."""

from pipecheck.checks.survey import Survey
from pipecheck.model.definition import Definition
from pipecheck.model.steps import Step


def can_use(owner: Definition, step: Step, helper: Definition) -> bool:
    if owner.language not in ("cpp", "python"):
        return helper.language == "yaml" or helper.registered
    if helper.registered and step.spelling == "string":
        return True
    return (
        helper.language == owner.language
        and helper.calling is not None
        and helper.calling.reaches(helper.location, step.location, owner.calling)
    )


def is_foreign(owner: Definition, helper: Definition, survey: Survey) -> bool:
    """True if the helper could be used there at all: it neither is nor uses the owner."""
    return (
        helper is not owner
        and helper.syntax == owner.syntax
        and helper.name not in survey.usage.users(owner.name)
    )
