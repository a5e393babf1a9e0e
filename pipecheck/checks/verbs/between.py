"""`between` and `not-between`: the subject runs in the window from an X to a Y, or does not."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.monitor import Monitor, Roles, Transition
from pipecheck.checks.checker import PARTNER, SUBJECT, RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import Apart, Example, Orders, PassMaker, Precedence, Verb
from pipecheck.checks.verbs.pairing import ShunsPartner
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Window


class Between(Monitor[bool]):
    """State: is an X still waiting for the subject?"""

    start = False
    best_case = frozenset({SUBJECT})

    def step(self, waiting: bool, current: Roles) -> Transition[bool]:
        return Transition(
            state="after" in current or (waiting and SUBJECT not in current),
            broken=waiting and "before" in current,
        )


class _WindowVerb(Verb):
    helper_remedy = None
    sensitivity = "named"

    @property
    def window(self) -> Window:
        window = self.rule.between or self.rule.not_between
        assert window
        return window


class BetweenVerb(_WindowVerb):
    """The subject runs between each X and any later Y."""

    def sentence(self) -> str:
        return f"{self.subject} must run between {self.window.after} and {self.window.before}"

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        after, before = checker.select(self.window.after), checker.select(self.window.before)
        if not after or not before:
            return
        events = checker.see(
            {SUBJECT: checker.select(self.subject), "after": after, "before": before}
        )
        for site in checker.breaking(events, Between()):
            opener = checker.nearest(site, "after")
            name = opener.name if opener else self.window.after
            message = f"{self.subject} does not run between {name} and {site.name}"
            yield checker.violation(site, message, [(opener, f"{name} runs here")])

    def orders(self, checker: RuleChecker, apart: Apart, name: str) -> Iterable[Orders]:
        subjects, closers = checker.select(self.subject), checker.select(self.window.before)
        for openers in apart(self.window.after).values():
            yield [openers, closers], [openers, subjects, closers]

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        yield from self._precedences(matcher, self.window.after, self.subject, "some", False)
        yield from self._precedences(matcher, self.subject, self.window.before, "some", False)

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        subject, opener, closer = map(make, self.selectors)
        return Example([opener, closer], [opener, subject, closer])

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        return edits.insert(self.subject, after=False)


class AfterOpening(Monitor[bool]):
    """Y is the partner. State: has an X run, and no Y since?"""

    start = False
    best_case = frozenset({PARTNER})

    def step(self, opened: bool, current: Roles) -> Transition[bool]:
        still_open = opened and PARTNER not in current
        return Transition(
            state="after" in current or still_open, broken=still_open and SUBJECT in current
        )


class NotBetweenVerb(_WindowVerb):
    """The subject never lies between an X and the first Y after it."""

    def sentence(self) -> str:
        return f"{self.subject} must not run between {self.window.after} and {self.window.before}"

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        window = self.window
        roles = {"after": window.after, PARTNER: window.before, SUBJECT: self.subject}
        picks = {role: checker.select(chosen) for role, chosen in roles.items()}
        if not all(picks.values()):
            return
        events = checker.see(picks)
        for site in checker.breaking(events, AfterOpening(), ShunsPartner(backwards=True)):
            opener = checker.nearest(site, "after")
            closer = checker.nearest(site, PARTNER, later=True)
            first = opener.name if opener else window.after
            last = closer.name if closer else window.before
            yield checker.violation(
                site,
                f"{site.name} runs between {first} and {last}",
                [(opener, f"{first} runs here"), (closer, f"{last} runs here")],
            )

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        return ()

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        subject, opener, closer = map(make, self.selectors)
        return Example([opener, subject, closer], [opener, closer, subject])

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        return ()
