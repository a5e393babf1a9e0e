"""`followed-by`: each run of the subject has a later partner."""

from collections.abc import Iterator

from pipecheck.checks.pairing import nearness, pairing_breaches
from pipecheck.checks.trial import PARTNER, Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


def _demand(rule: Rule) -> str:
    before, after = nearness(rule)
    return f"{before}followed by {rule.followed_by}{after}"


def sentence(rule: Rule) -> str:
    return f"{rule.pass_} must be {_demand(rule)}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    for breach in pairing_breaches(rule, trial, needed=True, backwards=True):
        late = trial.nearest(breach, PARTNER, later=True) if rule.within else None
        other = late or trial.nearest(breach, PARTNER)
        label = f"{other and other.name} runs here, too {'late' if late else 'early'}"
        yield trial.violation(
            breach, f"{breach.site.name} is not {_demand(rule)}", [(other, label)]
        )
