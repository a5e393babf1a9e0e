"""`preceded-by`: each run of the subject has an earlier partner."""

from collections.abc import Iterator

from pipecheck.checks.pairing import demand, missing_partners
from pipecheck.checks.trial import Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


def sentence(rule: Rule) -> str:
    return f"{rule.pass_} must be {demand(rule)}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    return missing_partners(rule, trial, later=False)
