"""What every verb must say about itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import product
from typing import Literal, NamedTuple

from pipecheck.analysis.matching import Matcher, Picked
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.checks.checker import RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.definition import Definition
from pipecheck.model.rule import OptionTest, Rule
from pipecheck.model.selector import Terms
from pipecheck.model.steps import Pass, Step

IGNORED = "ignored"
"""The role of a pass that `ignoring` names."""

Sensitivity = Literal["nest", "sides", "named", "distance", "all"]
"""Which steps decide whether a new step keeps the rule.

`nest`: none, only its nest. `sides`: whether a named pass runs before it, and whether one runs
after. `named`: each named pass. `distance`: also the passes `within` reach of those. `all`: any.
"""

HelperRemedy = Literal["pair", "order", "via"] | None
"""Which helper mends a violation: one that holds the whole `pair`, one that replaces both passes
with the right `order`, or one `via` which the subject must run (`Verb.helpers`)."""

PassMaker = Callable[[Terms], Pass]

Apart = Callable[[Terms], dict[str, Picked]]
"""Splits what a selector picks into the sets that `never-in-order` takes one at a time."""

Orders = tuple[list[Picked], list[Picked]]
"""Passes in the order that breaks the rule, and in the order that keeps it."""


class Example(NamedTuple):
    """Steps that break a rule, and steps that keep it."""

    bad: list[Step]
    good: list[Step]


Runs = Literal["all", "first", "last", "some"]
"""Which runs of two passes are in order: all, the first of each, the last of each, or some."""


class Precedence(NamedTuple):
    """`before` comes earlier than `after`."""

    before: str
    after: str
    runs: Runs
    rule: Rule
    binding: bool
    """False if the rule can be kept in another way: by another partner, or in another nest."""


class Verb(ABC):
    """One rule, read by its verb.

    mypy refuses a subclass that lacks an abstract member; a constant may stand for a property.
    The other public members have defaults that suit most verbs.
    """

    def __init__(self, rule: Rule) -> None:
        self.rule = rule

    @property
    def subject(self) -> Terms:
        """The rule's `pass`, or else the first of the passes that it lists."""
        return self.rule.selectors[0]

    @property
    def selectors(self) -> tuple[Terms, ...]:
        """The passes that the rule speaks of, without those that it ignores."""
        return self.rule.selectors[:-1] if self.rule.ignoring else self.rule.selectors

    @property
    @abstractmethod
    def helper_remedy(self) -> HelperRemedy:
        """Whether using a helper may mend a finding."""

    @property
    @abstractmethod
    def sensitivity(self) -> Sensitivity:
        """Where a new step may change the verdict. For `place`."""

    @abstractmethod
    def sentence(self) -> str:
        """What the rule asks, in words."""

    @abstractmethod
    def check(self, checker: RuleChecker) -> Iterable[Violation]:
        """How one definition breaks the rule."""

    @abstractmethod
    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        """The order that it puts passes in. For `why`, `graph` and `contradiction`."""

    @abstractmethod
    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        """The shortest steps that break and keep it. For `explain`."""

    @abstractmethod
    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        """The edits that may mend one finding, best first."""

    def is_dead(self, unmatched: Collection[Terms]) -> bool:
        """Is the rule pointless if these selectors match nothing? For `dead-rule`."""
        return self.subject in unmatched

    def orders(self, checker: RuleChecker, apart: Apart, name: str) -> Iterable[Orders] | None:
        """The orders that `never-in-order` compares at a site of that name; None to ignore it."""
        return None

    def stages(self) -> tuple[Terms, ...]:
        """Passes that are in order even where those between them do not run. For `why`, `graph`."""
        return ()

    def sequence(self) -> tuple[Terms, ...]:
        """The passes that it puts in one order, earliest first. For `infer`."""
        return self.stages()

    def options(self) -> Mapping[str, str | OptionTest]:
        """What it demands of the subject's options. For `infer`."""
        return {}

    def anchors(self) -> tuple[str, ...]:
        """The nests in which the subject must run, if it names any. For `place`."""
        return ()

    def helpers(self, matcher: Matcher) -> list[Definition]:
        """The helpers through which the subject must run, if it names any."""
        return []

    def _precedences(
        self, matcher: Matcher, earlier: Terms, later: Terms, runs: Runs, binding: bool
    ) -> Iterator[Precedence]:
        for before, after in product(matcher.names(earlier), matcher.names(later)):
            if before != after or runs != "all":  # "A not after A" only says that it runs once
                yield Precedence(before, after, runs, self.rule, binding)

    def _ignored(self, checker: RuleChecker, named: Collection[Occurrence]) -> Picked:
        """The passes that do not count: by `ignoring`, or as part of one that the rule names."""
        ignored = checker.select(self.rule.ignoring)
        for one in checker.expansion.passes:
            if (runner := one.context.runner) and (runner in named or runner in ignored):
                ignored[one] = TRUE if runner in named else ignored[runner]
        return ignored

    def _ignoring(self) -> str:
        return f", ignoring {self.rule.ignoring}" if self.rule.ignoring else ""
