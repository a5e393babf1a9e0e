"""`never`: the subject does not run at all."""

from collections.abc import Iterator

from pipecheck.checks.trial import Trial
from pipecheck.checks.verbs.count import too_many
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


def sentence(rule: Rule) -> str:
    return f"{rule.pass_} must never run"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    return too_many(rule, trial, 0)
