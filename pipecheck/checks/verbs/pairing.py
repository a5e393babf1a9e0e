"""`followed-by`, `preceded-by`, `not-after`, `not-before`: a partner on one side, or none."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.monitor import Monitor, Roles, Transition
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.space import Presence
from pipecheck.checks.checker import PARTNER, SUBJECT, RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import (
    IGNORED,
    Apart,
    Example,
    HelperRemedy,
    Orders,
    PassMaker,
    Precedence,
    Sensitivity,
    Verb,
)
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Terms


class NeedsPartner(Monitor[int]):
    """The subject comes only after its partner. State: for how many passes that still holds."""

    start = 0
    best_case = frozenset({PARTNER})

    def __init__(self, within: int | None, backwards: bool) -> None:
        self.within = within
        self.backwards = backwards

    def step(self, left: int, current: Roles) -> Transition[int]:
        broken = SUBJECT in current and not left
        if PARTNER in current:
            return Transition(self.within or 1, broken)
        counts = self.within and IGNORED not in current
        return Transition(max(left - 1, 0) if counts else left, broken)


class ShunsPartner(Monitor[bool]):
    """The subject never runs once its partner has. State: has it?"""

    start = False

    def __init__(self, backwards: bool) -> None:
        self.backwards = backwards

    def step(self, partner_ran: bool, current: Roles) -> Transition[bool]:
        return Transition(partner_ran or PARTNER in current, partner_ran and SUBJECT in current)


class PairingVerb(Verb):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.partner = self.selectors[1]
        self.needed = bool(rule.followed_by or rule.preceded_by)
        """Whether the partner must run on one side, or must not."""
        self.later = bool(rule.followed_by or rule.not_before)
        """Whether that side is after the subject. The monitor then runs backwards."""
        self.subject_first = self.needed == self.later

    @property
    def helper_remedy(self) -> HelperRemedy:
        return "pair" if self.needed else "order"

    @property
    def sensitivity(self) -> Sensitivity:
        if self.rule.within:
            return "all" if self.rule.ignoring else "distance"
        return "named" if self.rule.same_nest or self.rule.steps else "sides"

    def sentence(self) -> str:
        return f"{self.subject} must {'be' if self.needed else 'not run'} {self._relation()}"

    def _relation(self) -> str:
        """Word the relation: `followed by B` or `after B`, and how near."""
        rule = self.rule
        words = f"{rule.verb.removeprefix('not-').replace('-', ' ')} {self.partner}"
        if rule.within == 1:
            words = f"immediately {words}"
        elif rule.within:
            words += f" within {rule.within} passes"
        return words + " in the same nest" * rule.same_nest + self._ignoring()

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        describe = self._missing if self.needed else self._present
        for site in checker.by_step(self._broken(checker)):
            yield describe(site, checker)

    def _broken(self, checker: RuleChecker) -> list[tuple[Occurrence, Presence]]:
        rule = self.rule
        subjects = checker.analyses.matcher.subjects(rule, checker.expansion)
        partners = checker.select(self.partner) if subjects else {}
        if not subjects or not (partners or self.needed):
            return []
        # Only a fixpoint can take a run past this many passes, and then past any number.
        within = rule.within and min(rule.within, len(checker.expansion.occurrences) + 1)
        monitor = NeedsPartner(within, self.later) if self.needed else ShunsPartner(self.later)
        ignored = self._ignored(checker, subjects | partners) if within else {}
        picks = {SUBJECT: subjects, PARTNER: partners, IGNORED: ignored}
        broken: list[tuple[Occurrence, Presence]] = []
        for nest in dict.fromkeys(one.anchor for one in subjects) if rule.same_nest else ():
            in_nest = {
                SUBJECT: {one: fits for one, fits in subjects.items() if one.anchor == nest},
                PARTNER: {one: fits for one, fits in partners.items() if _encloses(one, nest)},
                "named": subjects | partners,  # a named helper hides its body in any nest
            }
            broken += checker.run(checker.see(picks | in_nest, every_pass=bool(within)), monitor)
        events = checker.see(picks, every_pass=bool(within))
        return broken if rule.same_nest else checker.run(events, monitor)

    def _missing(self, site: Occurrence, checker: RuleChecker) -> Violation:
        """Report a missing partner, showing one that is too far away or on the wrong side."""
        too_far = checker.nearest(site, PARTNER, self.later) if self.rule.within else None
        other = too_far or checker.nearest(site, PARTNER, not self.later)
        is_late = self.later if too_far else not self.later
        label = f"{other and other.name} runs here, too {'late' if is_late else 'early'}"
        message = f"{site.name} is not {self._relation()}"
        return checker.violation(site, message, [(other, label)])

    def _present(self, site: Occurrence, checker: RuleChecker) -> Violation:
        other = checker.nearest(site, PARTNER, self.later)
        name = other.name if other else self.partner
        side, place = ("before", "later") if self.later else ("after", "first")
        message = f"{site.name} runs {side} {name}"
        return checker.violation(site, message, [(other, f"{name} runs {place}, here")])

    def sequence(self) -> tuple[Terms, Terms]:
        return (self.subject, self.partner) if self.subject_first else (self.partner, self.subject)

    def orders(self, checker: RuleChecker, apart: Apart, name: str) -> Iterable[Orders]:
        subjects = apart(self.subject).get(name) or checker.select(self.subject)
        for partners in apart(self.partner).values():
            right = [subjects, partners] if self.subject_first else [partners, subjects]
            yield right[::-1], right

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        # A rule on one step leaves the other runs of its pass free.
        if self.rule.steps:
            return self._precedences(matcher, *self.sequence(), "some", False)
        if not self.needed:
            return self._precedences(matcher, *self.sequence(), "all", not self.rule.same_nest)
        binding = len(matcher.names(self.partner)) == 1
        return self._precedences(
            matcher, *self.sequence(), "last" if self.later else "first", binding
        )

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        first, second = map(make, self.sequence())
        return Example([second, first], [first, second])

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        if not self.needed:
            yield from edits.swap()
            return
        yield from edits.bring_partner(after=self.later)
        # If the partner runs under another condition, only the author knows which one is right.
        if self.rule.within or not edits.runs_conditionally(self.partner, self.later):
            yield from edits.insert(self.partner, after=self.later)


def _encloses(one: Occurrence, nest: tuple[str, ...]) -> bool:
    return nest[: len(one.anchor)] == one.anchor
