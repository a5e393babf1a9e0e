"""`between`: the subject runs between each X and any later Y."""

from collections.abc import Iterator

from pipecheck.analysis.monitor import Monitor, Roles, Step
from pipecheck.checks.trial import SUBJECT, Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


class Between(Monitor[bool]):
    """State: is an X still waiting for the subject?"""

    start = False
    excuse = frozenset({SUBJECT})

    def step(self, waiting: bool, current: Roles) -> Step[bool]:
        return Step(
            state="after" in current or (waiting and SUBJECT not in current),
            broken=waiting and "before" in current,
        )


def sentence(rule: Rule) -> str:
    assert rule.between
    return f"{rule.pass_} must run between {rule.between.after} and {rule.between.before}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    assert rule.between
    after, before = trial.select(rule.between.after), trial.select(rule.between.before)
    if not after or not before:
        return
    events = trial.see({SUBJECT: trial.select(rule.pass_), "after": after, "before": before})
    for breach in trial.blame(events, Between()):
        opener = trial.nearest(breach, "after")
        name = opener.name if opener else rule.between.after
        message = f"{rule.pass_} does not run between {name} and {breach.site.name}"
        yield trial.violation(breach, message, [(opener, f"{name} runs here")])
