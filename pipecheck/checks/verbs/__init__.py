"""The table of rule verbs, and checking one rule on one definition."""

from collections.abc import Iterable

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.checks.checker import RuleChecker, within_budget
from pipecheck.checks.only_if import OnlyIfChecker
from pipecheck.checks.verbs.anchor import AnchorVerb
from pipecheck.checks.verbs.base import Verb
from pipecheck.checks.verbs.between import BetweenVerb, NotBetweenVerb
from pipecheck.checks.verbs.count import CountVerb
from pipecheck.checks.verbs.last import LastVerb
from pipecheck.checks.verbs.only_via import OnlyViaVerb
from pipecheck.checks.verbs.options import OptionsVerb
from pipecheck.checks.verbs.order import OrderVerb
from pipecheck.checks.verbs.pairing import PairingVerb
from pipecheck.checks.verbs.same_in import SameInVerb
from pipecheck.checks.violation import Violation, doubt_other_ir, doubt_stand_ins
from pipecheck.model.rule import VERBS, Rule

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
assert VERB_CLASSES.keys() == VERBS.keys(), "each verb needs a field of `Rule` and a row here"


def verb_of(rule: Rule) -> Verb:
    return VERB_CLASSES[rule.verb](rule)


def sentence(rule: Rule) -> str:
    """What the rule asks, in words."""
    return verb_of(rule).sentence() + (f", when {rule.when}" if rule.when else "")


def check_rule(rule: Rule, expansion: Expansion, analyses: Analyses) -> list[Violation]:
    """Find the violations of one rule in one definition, whatever the rule's scope."""
    verb = verb_of(rule)
    if rule.only_if:
        found: Iterable[Violation] = OnlyIfChecker(analyses, expansion, verb).violations()
    else:
        found = verb.check(RuleChecker(analyses, expansion, rule.id, rule.when))
    violations = within_budget(found, rule.id, expansion)
    doubt_stand_ins(violations, rule, expansion, analyses.registry)
    doubt_other_ir(violations, rule)
    return violations
