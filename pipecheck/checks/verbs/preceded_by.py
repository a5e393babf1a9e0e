"""`preceded-by`: each run of the subject has an earlier partner."""

from collections.abc import Iterator

from pipecheck.checks.pairing import nearness, pairing_breaches
from pipecheck.checks.trial import PARTNER, Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


def _demand(rule: Rule) -> str:
    before, after = nearness(rule)
    return f"{before}preceded by {rule.preceded_by}{after}"


def sentence(rule: Rule) -> str:
    return f"{rule.pass_} must be {_demand(rule)}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    for breach in pairing_breaches(rule, trial, needed=True, backwards=False):
        early = trial.nearest(breach, PARTNER) if rule.within else None
        other = early or trial.nearest(breach, PARTNER, later=True)
        label = f"{other and other.name} runs here, too {'early' if early else 'late'}"
        yield trial.violation(
            breach, f"{breach.site.name} is not {_demand(rule)}", [(other, label)]
        )
