"""`only-via`: the subject is reached only through one of these helpers."""

from collections.abc import Iterator

from pipecheck.checks.trial import Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.rule import Rule


def sentence(rule: Rule) -> str:
    return f"{rule.pass_} must be reached through {' or '.join(rule.only_via or ())}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    written = rule.only_via or ()
    helpers = [one.name for name in written for one in trial.survey.matcher.named(name)]
    if trial.expansion.definition.name in helpers:
        return
    strays = (
        (event, TRUE)
        for event in trial.subjects(rule.pass_)
        if not any(use.name in helpers for use in event.occurrence.via)
    )
    for breach in trial.where(strays):
        message = f"{breach.site.name} is not reached through {' or '.join(written)}"
        violation = trial.violation(breach, message)
        violation.helper = helpers[0] if helpers else None
        yield violation
