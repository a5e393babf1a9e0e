"""The rule verbs. The module named after a verb has its `check` and its `sentence`."""

from collections.abc import Iterable
from importlib import import_module
from typing import Protocol, cast

from pipecheck.checks.trial import Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.rule import Rule


class Verb(Protocol):
    def check(self, rule: Rule, trial: Trial) -> Iterable[Violation]: ...

    def sentence(self, rule: Rule) -> str: ...


def verb_of(rule: Rule) -> Verb:
    return cast(Verb, import_module(f"{__name__}.{rule.verb.replace('-', '_')}"))


def sentence(rule: Rule) -> str:
    """What the rule asks, in words."""
    return verb_of(rule).sentence(rule) + (f", when {rule.when}" if rule.when else "")
