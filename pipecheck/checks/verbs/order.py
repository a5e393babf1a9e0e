"""`order`: no pass of one entry runs later than a pass of a later entry."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise

from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.monitor import Monitor, Roles, Transition
from pipecheck.checks.checker import RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import Example, PassMaker, Precedence, Verb
from pipecheck.checks.violation import Violation
from pipecheck.model.selector import Terms


class EntriesInOrder(Monitor[int]):
    """A pass's roles are its entries' numbers. State: the last entry that has run."""

    start = 0

    def step(self, reached: int, current: Roles) -> Transition[int]:
        entries = [*map(int, current)] or [reached]
        return Transition(max(reached, *entries), broken=min(entries) < reached)


class OrderVerb(Verb):
    helper_remedy = "order"
    sensitivity = "sides"

    def sentence(self) -> str:
        return "these must run in this order: " + ", then ".join(map(str, self.selectors))

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        picks = {
            n: picked for n, entry in enumerate(self.selectors) if (picked := checker.select(entry))
        }
        if len(picks) < 2:
            return
        for site in checker.breaking(checker.see(picks), EntriesInOrder()):
            own = min(number for number, picked in picks.items() if site in picked)
            earlier = (checker.nearest(site, number) for number in picks if number > own)
            other = min(filter(None, earlier), key=lambda one: one.index, default=None)
            name = other.name if other else "a pass that belongs after it"
            yield checker.violation(
                site,
                f"{site.name} runs after {name}",
                [(other, f"{name} runs first, here")],
                [self.sentence()] if len(self.selectors) > 2 else [],
            )

    def is_dead(self, unmatched: Collection[Terms]) -> bool:
        return sum(entry not in unmatched for entry in self.selectors) < 2

    def stages(self) -> tuple[Terms, ...]:
        return self.selectors

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        for earlier, later in pairwise(self.selectors):
            yield from self._precedences(matcher, earlier, later, "all", True)

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        first, second = map(make, self.selectors[:2])
        return Example([second, first], [first, second])

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        return edits.swap()
