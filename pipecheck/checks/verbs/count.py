"""`count`: the subject runs at least `min` and at most `max` times."""

from collections.abc import Iterator

from pipecheck.analysis.monitor import Monitor, Roles, Step, run
from pipecheck.analysis.space import both, outside, union
from pipecheck.checks.trial import SUBJECT, Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


class Counter(Monitor[int]):
    """State: how often the subject has run, up to one past the limit."""

    start = 0

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def step(self, runs: int, current: Roles) -> Step[int]:
        if SUBJECT not in current:
            return Step(runs)
        return Step(min(runs + 1, self.limit + 1), broken=runs == self.limit)


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def sentence(rule: Rule) -> str:
    assert rule.count
    least, most = rule.count.min, rule.count.max
    if most == 0:
        return f"{rule.pass_} must never run"
    if least == most:
        return f"{rule.pass_} must run exactly {_times(least)}"
    bounds = [
        f"at least {_times(least)}" if least else "",
        f"at most {_times(most)}" if most else "",
    ]
    return f"{rule.pass_} must run {' and '.join(filter(None, bounds))}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    assert rule.count
    if rule.count.min:
        yield from _too_few(rule, trial, rule.count.min)
    if rule.count.max is not None:
        yield from too_many(rule, trial, rule.count.max)


def too_many(rule: Rule, trial: Trial, most: int) -> Iterator[Violation]:
    events = trial.subjects(rule.pass_)
    if len(events) <= most and not any(event.occurrence.context.loops for event in events):
        return
    # Only a fixpoint can get past this many, and then past any number.
    breaches = trial.blame(events, Counter(min(most, len(events) + 100)))
    # An option that could not be read must not hide a fault that is certain.
    for breach in sorted(breaches, key=lambda breach: breach.certain is False)[:1]:
        name = breach.site.name
        if most:
            earlier = [(trial.nearest(breach, SUBJECT), "it has already run here")]
            yield trial.violation(breach, f"{name} runs more than {_times(most)}", earlier)
        else:
            yield trial.violation(breach, f"{name} must never run")


def _too_few(rule: Rule, trial: Trial, least: int) -> Iterator[Violation]:
    events = trial.see({SUBJECT: trial.select(rule.pass_)})
    final = run(Counter(min(least, len(events))), events, trial.space).final
    short = union(configs for runs, configs in final.items() if runs < min(least, len(events) + 1))
    if short is False:
        return
    hidden = union(event.runs(trial.space) for event in events if event.roles is None)
    if breach := trial.breach(short, both(short, outside(hidden))):
        fault = "does not run" if least == 1 else f"runs fewer than {least} times"
        yield trial.violation(breach, f"{rule.pass_} {fault} in {trial.expansion.definition.name}")
