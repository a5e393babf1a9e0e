"""`order`: no pass of one entry runs later than a pass of a later entry."""

from collections.abc import Iterator

from pipecheck.analysis.monitor import Monitor, Roles, Step
from pipecheck.checks.trial import Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


class InOrder(Monitor[int]):
    """A pass's roles are its entries' numbers. State: the last entry that has run."""

    start = 0

    def step(self, reached: int, current: Roles) -> Step[int]:
        entries = [*map(int, current)] or [reached]
        return Step(max(reached, *entries), broken=min(entries) < reached)


def sentence(rule: Rule) -> str:
    return "these must run in this order: " + ", then ".join(map(str, rule.order or ()))


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    picks = {
        n: picked for n, entry in enumerate(rule.order or ()) if (picked := trial.select(entry))
    }
    if len(picks) < 2:
        return
    for breach in trial.blame(trial.see(picks), InOrder()):
        own = min(number for number, picked in picks.items() if breach.site in picked)
        earlier = (trial.nearest(breach, number) for number in picks if number > own)
        other = min(filter(None, earlier), key=lambda one: one.index, default=None)
        name = other.name if other else "a pass that belongs after it"
        yield trial.violation(
            breach,
            f"{breach.site.name} runs after {name}",
            [(other, f"{name} runs first, here")],
            [sentence(rule)] if len(rule.order or ()) > 2 else [],
        )
