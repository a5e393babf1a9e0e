"""`not-between`: the subject never lies between an X and the first Y after it."""

from collections.abc import Iterator

from pipecheck.analysis.monitor import Monitor, Roles, Step
from pipecheck.checks.pairing import ShunsPartner
from pipecheck.checks.trial import PARTNER, SUBJECT, Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


class AfterOpening(Monitor[bool]):
    """Y is the partner. State: has an X run, and no Y since?"""

    start = False
    excuse = frozenset({PARTNER})

    def step(self, opened: bool, current: Roles) -> Step[bool]:
        still_open = opened and PARTNER not in current
        return Step(
            state="after" in current or still_open, broken=still_open and SUBJECT in current
        )


def sentence(rule: Rule) -> str:
    window = rule.not_between
    assert window
    return f"{rule.pass_} must not run between {window.after} and {window.before}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    window = rule.not_between
    assert window
    roles = {"after": window.after, PARTNER: window.before, SUBJECT: rule.pass_}
    picks = {role: trial.select(chosen) for role, chosen in roles.items()}
    if not all(picks.values()):
        return
    for breach in trial.blame(trial.see(picks), AfterOpening(), ShunsPartner(backwards=True)):
        opener, closer = trial.nearest(breach, "after"), trial.nearest(breach, PARTNER, later=True)
        first, last = (
            opener.name if opener else window.after,
            closer.name if closer else window.before,
        )
        yield trial.violation(
            breach,
            f"{breach.site.name} runs between {first} and {last}",
            [(opener, f"{first} runs here"), (closer, f"{last} runs here")],
        )
