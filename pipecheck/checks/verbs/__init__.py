"""The table of rule verbs, and holding one definition against one rule."""

from collections.abc import Iterable

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.checks import verbs
from pipecheck.checks.checker import RuleChecker
from pipecheck.checks.leftovers import OnlyIfChecker
from pipecheck.checks.verbs.anchor import AnchorVerb
from pipecheck.checks.verbs.base import Verb
from pipecheck.checks.verbs.between import BetweenVerb
from pipecheck.checks.verbs.count import CountVerb
from pipecheck.checks.verbs.last import LastVerb
from pipecheck.checks.verbs.not_between import NotBetweenVerb
from pipecheck.checks.verbs.only_via import OnlyViaVerb
from pipecheck.checks.verbs.options import OptionsVerb
from pipecheck.checks.verbs.order import OrderVerb
from pipecheck.checks.verbs.pairing import PairingVerb
from pipecheck.checks.verbs.same_in import SameInVerb
from pipecheck.checks.violation import Violation
from pipecheck.model import limits
from pipecheck.model.errors import refusal
from pipecheck.model.rule import Rule

VERB_CLASSES: dict[str, type[Verb]] = {
    "followed-by": PairingVerb,
    "preceded-by": PairingVerb,
    "not-after": PairingVerb,
    "not-before": PairingVerb,
    "order": OrderVerb,
    "between": BetweenVerb,
    "not-between": NotBetweenVerb,
    "count": CountVerb,
    "never": CountVerb,
    "last": LastVerb,
    "options": OptionsVerb,
    "anchor": AnchorVerb,
    "only-via": OnlyViaVerb,
    "same-in": SameInVerb,
}


def verb_of(rule: Rule) -> Verb:
    return VERB_CLASSES[rule.verb](rule)


def sentence(rule: Rule) -> str:
    """What the rule asks, in words."""
    return verb_of(rule).sentence() + (f", when {rule.when}" if rule.when else "")


def check_rule(rule: Rule, expansion: Expansion, analyses: Analyses) -> list[Violation]:
    """How one definition breaks one rule, whatever the rule's scope."""
    if rule.only_if:
        confirming = OnlyIfChecker(analyses, expansion, rule, rule.only_if)
        found = confirming.confirmed(verbs.verb_of(rule).check(confirming))
        return within_budget(found, rule.id, expansion)
    checker = RuleChecker(analyses, expansion, rule.id, rule.when)
    return within_budget(verbs.verb_of(rule).check(checker), rule.id, expansion)


def within_budget(found: Iterable[Violation], rule: str, expansion: Expansion) -> list[Violation]:
    """Run a check to its end, and refuse the definition if its conditions exhaust the BDDs."""
    try:
        return list(found)
    except MemoryError:
        raise refusal(
            f"{rule} on `{expansion.definition.name}` is past the limit of "
            f"{limits.BDD_NODES:,} BDD nodes or {limits.TESTS:,} flags",
            expansion.definition.location,
            "its conditions are too entangled: pin some flags with --set",
        ) from None
