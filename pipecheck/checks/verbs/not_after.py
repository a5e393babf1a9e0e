"""`not-after`: the subject never runs later than its partner."""

from collections.abc import Iterator

from pipecheck.checks.pairing import nearness, pairing_breaches
from pipecheck.checks.trial import PARTNER, Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


def sentence(rule: Rule) -> str:
    return f"{rule.pass_} must not run after {rule.not_after}{nearness(rule)[1]}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    for breach in pairing_breaches(rule, trial, needed=False, backwards=False):
        other = trial.nearest(breach, PARTNER)
        name = other.name if other else rule.not_after
        message = f"{breach.site.name} runs after {name}"
        yield trial.violation(breach, message, [(other, f"{name} runs first, here")])
