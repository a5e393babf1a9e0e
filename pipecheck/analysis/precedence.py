"""The order that rules put passes in."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from pipecheck.analysis.matching import Matcher
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Terms


class Precedence(NamedTuple):
    """`before` comes earlier than `after`: all their runs, their first ones, or their last ones."""

    before: str
    after: str
    runs: Literal["all", "first", "last"]
    rule: Rule
    binding: bool
    """False if the rule can be kept in another way: by another partner, or in another nest."""


def precedences(rule: Rule, matcher: Matcher) -> Iterator[Precedence]:
    def names(chosen: Terms) -> list[str]:
        return list(dict.fromkeys(map(matcher.canonical, matcher.terms(chosen))))

    chain = rule.order or ()
    if rule.pass_ and rule.not_after:
        chain = (rule.pass_, rule.not_after)
    elif rule.pass_ and rule.not_before:
        chain = (rule.not_before, rule.pass_)
    for earlier, later in pairwise(map(names, chain)):
        for before in earlier:
            for after in later:
                if before != after:  # "A not after A" only says that it runs once
                    yield Precedence(before, after, "all", rule, not rule.same_nest)
    partner = rule.followed_by or rule.preceded_by
    if rule.pass_ and partner:
        partners = names(partner)
        for subject in names(rule.pass_):
            for other in partners:
                if rule.followed_by:
                    yield Precedence(subject, other, "last", rule, len(partners) == 1)
                else:
                    yield Precedence(other, subject, "first", rule, len(partners) == 1)
