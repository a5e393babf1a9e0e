"""`only-if`: a rule is broken only where op flow and the order of its passes confirm that."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.matching import Picked
from pipecheck.analysis.monitor import Monitor, Roles, Transition, run, view
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.op_flow import Leftover
from pipecheck.analysis.space import Configs, Presence, both, outside, union
from pipecheck.checks.checker import RuleChecker
from pipecheck.checks.leftovers import joined, most_certain, with_leftovers, written_at
from pipecheck.checks.verbs.base import Verb
from pipecheck.checks.violation import Violation
from pipecheck.model.ops import matches
from pipecheck.model.selector import Terms


class InOrder(Monitor[int]):
    """State: how many of the passes have run in the right order."""

    start = 0

    def step(self, ran: int, current: Roles) -> Transition[int]:
        return Transition(ran + (ran in current))


class OnlyIfChecker(RuleChecker):
    """Checks a rule that has `only-if`, in just the configurations where that holds."""

    def __init__(self, analyses: Analyses, expansion: Expansion, verb: Verb) -> None:
        rule = verb.rule
        assert rule.only_if
        self.verb, self._only_if = verb, rule.only_if
        self._flow = analyses.op_flow(expansion)
        super().__init__(analyses, expansion, rule.id, rule.when, self._flow.space)

    def violations(self) -> Iterator[Violation]:
        """The violations, in the words of op flow if the rule is about ops that are left."""
        found = list(self.verb.check(self))
        if self._only_if.left and found[1:]:
            found = [one for one in found if not self._blames_a_namesake(one)] or found
        for violation in found:
            if violation.sites and violation.location == violation.sites[0].location:
                violation.location = written_at(violation.sites[0])
            if self._only_if.present and self._has_unread_input:
                violation.certain = False
                violation.notes += ("not certain: the script's input may hold no such ops",)
            if self._only_if.left:
                named = most_certain(self.leftovers)
                violation = with_leftovers(violation, named, self.analyses, self._flow)
            yield violation

    def _blames_a_namesake(self, violation: Violation) -> bool:
        """Is it about an earlier run of the pass that makes the ops, which leaves none?"""
        other, makers = violation.other, (one.op.maker for one in self.leftovers)
        return other is not None and all(
            maker and maker.name == other.name and maker.index > violation.sites[-1].index
            for maker in makers
        )

    @property
    def _has_unread_input(self) -> bool:
        """A command in a script is written for one input, where a builder has to take any."""
        definition = self.expansion.definition
        return definition.is_in_a_script and not definition.input

    @cached_property
    def leftovers(self) -> list[Leftover]:
        """The unlowered ops that the rule speaks of."""
        if not self._flow.leftovers:
            return []
        makers = {one for chosen in self.verb.rule.selectors for one in self.select(chosen)}
        left, has_input = self._only_if.left, bool(self.expansion.definition.input)

        def meant(one: Leftover) -> bool:
            if not left:  # With an input, a failure is sure enough for a finding of its own.
                return one.op.refuser in makers and not (one.fails and has_input)
            way = (one.op.maker, *one.op.maker.via) if one.op.maker else ()
            return not one.fails and matches(one.op.form, left) and not makers.isdisjoint(way)

        return list(filter(meant, self._flow.leftovers))

    @cached_property
    def _confirmed(self) -> Presence:
        """Where the keys hold that do not depend on the site."""
        only_if, flow = self._only_if, self._flow
        holds = joined(self.leftovers) if only_if.left else Presence.sure(True)
        if only_if.present and self.expansion.definition.input:
            holds = holds.within(flow.ever(only_if.present))
        if only_if.gone:
            subjects = self.select(self.verb.rule.pass_)
            holds = holds.within(outside(union(flow.met_by(one, only_if.gone) for one in subjects)))
        return holds

    def in_scope(self, broken: Presence) -> Presence | None:
        if broken.possible is False:
            return None
        possible, certain = map(both, broken, self._confirmed)
        return super().in_scope(Presence(possible, certain))

    def by_step(self, broken: Iterable[tuple[Occurrence, Presence]]) -> list[Occurrence]:
        only_if, wrong_order = self._only_if, cache(self._never_in_order)

        def confirmed(one: Occurrence) -> Configs:
            return both(
                not only_if.never_in_order or wrong_order(one.name),
                not only_if.finds or self._flow.met_by(one, only_if.finds),
            )

        return super().by_step((one, there.within(confirmed(one))) for one, there in broken)

    def _never_in_order(self, name: str) -> Configs:
        """Where the rule's passes run in the wrong order only, for a site of that name."""
        orders = self.verb.orders(self, self._apart, name)
        return orders is None or union(
            both(self._in_order(wrong), outside(self._in_order(right))) for wrong, right in orders
        )

    def _apart(self, chosen: Terms) -> dict[str, Picked]:
        """What the selector picks: by name with `each`, and else all together."""
        groups: dict[str, Picked] = {}
        for one, condition in self.select(chosen).items():
            name = one.name if self._only_if.never_in_order == "each" else ""
            groups.setdefault(name, {})[one] = condition
        return groups

    def _in_order(self, picks: Sequence[Picked]) -> Configs:
        """Where one of each runs, in this order."""
        events = view(self.expansion, dict(enumerate(picks)))
        return run(InOrder(), events, self.space).final.get(len(picks), False)
