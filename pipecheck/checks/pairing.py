"""What the four pairing verbs share. Each has a mirror image, which runs backwards."""

from collections.abc import Iterator

from pipecheck.analysis.monitor import Monitor, Roles, Step
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.checks.trial import PARTNER, SUBJECT, Breach, Fault, Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import Condition
from pipecheck.model.rule import Rule


class NeedsPartner(Monitor[int]):
    """The subject comes only after its partner. State: for how many passes that still holds."""

    start = 0
    excuse = frozenset({PARTNER})

    def __init__(self, within: int | None, backwards: bool) -> None:
        self.within = within
        self.backwards = backwards

    def step(self, left: int, current: Roles) -> Step[int]:
        broken = SUBJECT in current and not left
        if PARTNER in current:
            return Step(self.within or 1, broken)
        return Step(max(left - 1, 0) if self.within else left, broken)


class ShunsPartner(Monitor[bool]):
    """The subject never runs once its partner has. State: has it?"""

    start = False

    def __init__(self, backwards: bool) -> None:
        self.backwards = backwards

    def step(self, partner_ran: bool, current: Roles) -> Step[bool]:
        return Step(partner_ran or PARTNER in current, partner_ran and SUBJECT in current)


def pairing_breaches(rule: Rule, trial: Trial, needed: bool, backwards: bool) -> Iterator[Breach]:
    subjects = trial.select(rule.pass_)
    if not subjects:
        return
    partners = trial.select(rule.partner)
    if not partners and not needed:
        return
    # Only a fixpoint can take a run past this many passes, and then past any number.
    within = rule.within and min(rule.within, len(trial.expansion.occurrences) + 1)
    monitor = NeedsPartner(within, backwards) if needed else ShunsPartner(backwards)
    faults: list[Fault] = []
    if rule.same_nest:
        for nest in dict.fromkeys(one.anchor for one in subjects):
            picks = {
                SUBJECT: {one: fits for one, fits in subjects.items() if one.anchor == nest},
                PARTNER: _enclosing(partners, nest),
                "named": subjects | partners,  # a named helper hides its body in any nest
            }
            faults += trial.faults(trial.see(picks, every_pass=bool(within)), monitor)
    events = trial.see({SUBJECT: subjects, PARTNER: partners}, every_pass=bool(within))
    yield from trial.breaches(faults if rule.same_nest else trial.faults(events, monitor))


def _enclosing(
    partners: dict[Occurrence, Condition], nest: tuple[str, ...]
) -> dict[Occurrence, Condition]:
    return {one: fits for one, fits in partners.items() if nest[: len(one.anchor)] == one.anchor}


def nearness(rule: Rule) -> tuple[str, str]:
    """The words that go before and after `followed by B`."""
    after = f" within {rule.within} passes" if rule.within and rule.within > 1 else ""
    return "immediately " * (rule.within == 1), after + " in the same nest" * rule.same_nest


def demand(rule: Rule) -> str:
    """`followed by B` or `preceded by B`, with how near it must be."""
    before, after = nearness(rule)
    return f"{before}{rule.verb.replace('-', ' ')} {rule.partner}{after}"


def missing_partners(rule: Rule, trial: Trial, later: bool) -> Iterator[Violation]:
    """Each also shows a partner that is too far away, or else one on the wrong side."""
    for breach in pairing_breaches(rule, trial, needed=True, backwards=later):
        too_far = trial.nearest(breach, PARTNER, later) if rule.within else None
        other = too_far or trial.nearest(breach, PARTNER, not later)
        is_late = later if too_far else not later
        label = f"{other and other.name} runs here, too {'late' if is_late else 'early'}"
        yield trial.violation(breach, f"{breach.site.name} is not {demand(rule)}", [(other, label)])
