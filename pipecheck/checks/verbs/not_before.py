"""`not-before`: the subject never runs earlier than its partner."""

from collections.abc import Iterator

from pipecheck.checks.pairing import nearness, pairing_breaches
from pipecheck.checks.trial import PARTNER, Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


def sentence(rule: Rule) -> str:
    return f"{rule.pass_} must not run before {rule.not_before}{nearness(rule)[1]}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    for breach in pairing_breaches(rule, trial, needed=False, backwards=True):
        other = trial.nearest(breach, PARTNER, later=True)
        name = other.name if other else rule.not_before
        message = f"{breach.site.name} runs before {name}"
        yield trial.violation(breach, message, [(other, f"{name} runs later, here")])
