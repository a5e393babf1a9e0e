"""`count`: the subject runs at least `min` and at most `max` times. `never` is `max: 0`."""

from collections.abc import Collection, Iterable, Iterator

from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.monitor import Monitor, Roles, Transition, run
from pipecheck.analysis.space import Presence, both, outside, union
from pipecheck.checks.checker import SUBJECT, RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import Example, PassMaker, Precedence, Verb
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Terms

_LONGEST_EXAMPLE = 8


class RunCounter(Monitor[int]):
    """State: how often the subject has run, up to one past the limit."""

    start = 0

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def step(self, runs: int, current: Roles) -> Transition[int]:
        if SUBJECT not in current:
            return Transition(runs)
        return Transition(min(runs + 1, self.limit + 1), broken=runs == self.limit)


def _times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


class CountVerb(Verb):
    helper_remedy = None
    sensitivity = "named"

    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.least, self.most = (rule.count.min, rule.count.max) if rule.count else (0, 0)

    def sentence(self) -> str:
        least, most = self.least, self.most
        if most == 0:
            return f"{self.subject} must never run"
        if least == most:
            return f"{self.subject} must run exactly {_times(least)}"
        bounds = [
            f"at least {_times(least)}" if least else "",
            f"at most {_times(most)}" if most else "",
        ]
        return f"{self.subject} must run {' and '.join(filter(None, bounds))}"

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        if self.least:
            yield from self._too_few(checker, self.least)
        if self.most is not None:
            yield from self._too_many(checker, self.most)

    def _too_many(self, checker: RuleChecker, most: int) -> Iterator[Violation]:
        events = checker.subjects(self.subject)
        if len(events) <= most and not any(event.occurrence.context.loops for event in events):
            return
        # Only a fixpoint can get past `len(events)` runs, and then past any number. The margin
        # keeps the site exact for any likely `max`, and the states few for a huge one.
        sites = checker.breaking(events, RunCounter(min(most, len(events) + 100)))
        # An option that could not be read must not hide a violation that is certain.
        for site in sorted(sites, key=lambda site: not checker.is_certain(site))[:1]:
            name = site.name
            if most:
                earlier = [(checker.nearest(site, SUBJECT), "it has already run here")]
                yield checker.violation(site, f"{name} runs more than {_times(most)}", earlier)
            else:
                yield checker.violation(site, f"{name} must never run")

    def _too_few(self, checker: RuleChecker, least: int) -> Iterator[Violation]:
        events = checker.see({SUBJECT: checker.select(self.subject)})
        final = run(RunCounter(min(least, len(events))), events, checker.space).final
        short = union(
            configs for runs, configs in final.items() if runs < min(least, len(events) + 1)
        )
        if short is False:
            return
        hidden = union(event.runs(checker.space) for event in events if event.roles is None)
        if checker.breaks(None, Presence(short, both(short, outside(hidden)))):
            how = "does not run" if least == 1 else f"runs fewer than {least} times"
            yield checker.violation(
                None, f"{self.subject} {how} in {checker.expansion.definition.name}"
            )

    def is_dead(self, unmatched: Collection[Terms]) -> bool:
        return self.most != 0 and self.subject in unmatched

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        return ()

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        bad, good = (
            (self.least - 1, self.least) if self.most is None else (self.most + 1, self.most)
        )
        if good >= _LONGEST_EXAMPLE:
            return None
        return Example([make(self.subject)] * bad, [make(self.subject)] * good)

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        return edits.remove()
