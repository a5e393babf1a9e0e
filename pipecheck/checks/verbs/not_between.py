"""`not-between`: the subject never lies between an X and the first Y after it."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.monitor import Monitor, Roles, Transition
from pipecheck.checks.checker import PARTNER, SUBJECT, RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import Example, PassMaker, Precedence, Verb
from pipecheck.checks.verbs.pairing import ShunsPartner
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Window


class AfterOpening(Monitor[bool]):
    """Y is the partner. State: has an X run, and no Y since?"""

    start = False
    best_case = frozenset({PARTNER})

    def step(self, opened: bool, current: Roles) -> Transition[bool]:
        still_open = opened and PARTNER not in current
        return Transition(
            state="after" in current or still_open, broken=still_open and SUBJECT in current
        )


class NotBetweenVerb(Verb):
    helper_remedy = None
    sensitivity = "named"

    @property
    def window(self) -> Window:
        assert self.rule.not_between
        return self.rule.not_between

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
