"""Say which ops are left, and let op flow confirm the findings of rules with `only-if`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.monitor import Monitor, Roles, Transition, run, view
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.op_flow import ABSENT, Leftover, OpFlow, Presence
from pipecheck.analysis.op_table import SURE
from pipecheck.analysis.space import Configs, both, outside, union
from pipecheck.checks.checker import Blame, RuleChecker
from pipecheck.checks.violation import Violation
from pipecheck.model.base import Severity
from pipecheck.model.condition import Condition
from pipecheck.model.finding import Related
from pipecheck.model.location import Location
from pipecheck.model.ops import (
    CAST,
    DEVICE,
    HOST,
    LAUNCH,
    converts_to_llvm,
    has_tensors,
    matches,
    name_of,
)
from pipecheck.model.rule import OnlyIf, Rule
from pipecheck.model.selector import Terms

_NAMED = 3
"""How many ops a message names."""


def joined(leftovers: Iterable[Leftover]) -> Presence:
    total = ABSENT
    for one in leftovers:
        total = total.join(one.presence)
    return total


def most_certain(leftovers: Sequence[Leftover]) -> list[Leftover]:
    """Pick those to speak of: the certain, then the sure, of one maker and one cause."""

    def weight(one: Leftover) -> tuple[bool, bool, bool, bool]:
        ends = name_of(one.op.form).endswith(".return")
        return one.presence.certain is not False, one.op.percent == SURE, one.fails, not ends

    first = max(leftovers, key=lambda one: (weight(one), one.op.percent))
    return [
        one
        for one in sorted(leftovers, key=lambda one: (-one.op.percent, one.op.form))
        if weight(one) == weight(first)
        and (one.op.maker, one.op.refuser) == (first.op.maker, first.op.refuser)
    ]


def with_leftovers(
    violation: Violation, leftovers: Sequence[Leftover], analyses: Analyses, flow: OpFlow
) -> Violation:
    """Word and weigh a violation by what is left, what would lower it, and what is not known."""
    op = leftovers[0].op
    names = list(dict.fromkeys(name_of(one.op.form) for one in leftovers))
    notes, related = [], []
    if lowerers := analyses.op_table.lowerers(op.form):
        start = op.maker.index if op.maker else 0
        ran = [one for name in lowerers for one in flow.expansion.by_name.get(name.pattern, ())]
        earlier = next((one for one in ran if one.index < start), None)
        notes.append(f"{earlier.name if earlier else lowerers[0]} lowers {names[0]}")
        if earlier:
            notes[-1] += f", but runs before {op.maker.name if op.maker else ''}"
            related.append(Related(label=f"{earlier.name} runs here", location=written_at(earlier)))
    for one, label in ((op.refuser, "cannot take it"), (op.maker, "makes it")):
        if one and written_at(one) != violation.location:
            related.append(Related(label=f"{one.name} {label}", location=written_at(one)))
    has_input = bool(flow.expansion.definition.input)
    # Without an input, a failure rests on assumed work. Another tool run may serialize a kernel.
    unsure = op.percent < SURE or (leftovers[0].fails and not has_input)
    unserialized = name_of(op.form) == DEVICE and not leftovers[0].fails
    ceiling: Severity = "warning" if unsure or unserialized else violation.ceiling
    start = op.maker.index if op.maker else -1
    later = [one for one in flow.undescribed if one.step.kind == "pass" and one.index > start]
    if later and not violation.certain:
        suspect = max(reversed(later), key=_likely_to_lower)
        label = f"nothing describes {suspect.name}"
        related.append(Related(label=label, location=written_at(suspect)))
        others = len({one.name for one in later}) - 1
        notes.append(
            f"settle this under `registry:` with `{suspect.name}: {{lowers: [{names[0]}]}}`, "
            "or with `lowers: []` if it lowers nothing"
            + (f"; likewise for {others} more" if others else "")
        )
        if converts_to_llvm(suspect.name) and not has_input:
            ceiling = "note"
    places = {one.location for one in related}
    return replace(
        violation,
        ceiling=ceiling,
        message=_message(leftovers[0], names),
        notes=(*notes, *violation.notes),
        related=(*related, *(one for one in violation.related if one.location not in places)),
    )


def _likely_to_lower(one: Occurrence) -> tuple[bool, bool]:
    return converts_to_llvm(one.name), bool(re.search("lower|conver|-to-", one.name.lower()))


def _message(first: Leftover, names: Sequence[str]) -> str:
    op = first.op
    shown = [*names[:_NAMED], *([f"{len(names) - _NAMED} more"] if names[_NAMED:] else [])]
    ops = " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
    ops += " on tensors" * (has_tensors(op.form) and not op.form.startswith(("tensor.", "tosa.")))
    ops += " in device code" * (op.place not in (HOST, LAUNCH))
    them = "them" if len(names) > 1 else "it"
    sure = op.percent == SURE
    if op.maker:
        source = f"{op.maker.name} {'makes' if sure else 'may make'} {ops}"
    else:
        source = f"the input has {ops}"
    if op.refuser and first.fails:
        return f"{source}, on which {op.refuser.name} {'fails' if sure else 'may fail'}"
    if op.refuser:
        return f"{source}, which {op.refuser.name} skips, as it takes only buffers"
    verb = "reconciles" if op.form == CAST else "lowers"
    if op.maker:
        return f"{source}, and no later pass {verb} {them}"
    return f"{source}, and no pass {verb if sure else 'is sure to lower'} {them}"


def written_at(one: Occurrence) -> Location:
    """Where the user can see it: for a pass of a pack's helper, at the use of that helper."""
    places = (step.location for step in (one, *reversed(one.via)))
    return next((place for place in places if not place.file.startswith("pack:")), one.location)


class InOrder(Monitor[int]):
    """State: how many of the passes have run in the right order."""

    start = 0

    def step(self, ran: int, current: Roles) -> Transition[int]:
        return Transition(ran + (ran in current))


class OnlyIfChecker(RuleChecker):
    """A checker in which a step is blamed only where the rule's `only-if` holds."""

    def __init__(
        self, analyses: Analyses, expansion: Expansion, rule: Rule, only_if: OnlyIf
    ) -> None:
        super().__init__(analyses, expansion, rule.id, rule.when)
        self._rule, self._only_if = rule, only_if
        self._flow = analyses.op_flow(expansion)
        self.space = self._flow.space

    @cached_property
    def leftovers(self) -> list[Leftover]:
        """Those that the rule speaks of."""
        makers = {one for chosen in self._rule.selectors for one in self.select(chosen)}
        left, has_input = self._only_if.left, bool(self.expansion.definition.input)

        def meant(one: Leftover) -> bool:
            if not left:  # With an input, a failure is sure enough for a finding of its own.
                return one.op.refuser in makers and not (one.fails and has_input)
            way = (one.op.maker, *one.op.maker.via) if one.op.maker else ()
            return not one.fails and matches(one.op.form, left) and not makers.isdisjoint(way)

        return list(filter(meant, self._flow.leftovers))

    @cached_property
    def _confirmed(self) -> Presence:
        holds = joined(self.leftovers) if self._only_if.left else Presence(True, True)
        for configs in self._conditions():
            holds = holds.within(configs)
        return holds

    def _conditions(self) -> Iterator[Configs]:
        rule, only_if = self._rule, self._only_if
        if only_if.present and self.expansion.definition.input:
            yield self._flow.ever(only_if.present)
        if only_if.gone:
            subjects = self.select(rule.pass_)
            yield outside(union(self._flow.met_by(one, only_if.gone) for one in subjects))

    def by_step(self, blames: Iterable[Blame]) -> list[Blame]:
        only_if, wrong_order = self._only_if, cache(self._never_in_order)

        def narrowed(blame: Blame) -> Blame:
            stands = both(
                not only_if.never_in_order or wrong_order(blame.site.name),
                not only_if.finds or self._flow.met_by(blame.site, only_if.finds),
            )
            return Blame(both(blame.broken, stands), both(blame.certain, stands), blame.sites)

        return super().by_step(map(narrowed, blames))

    def _never_in_order(self, blamed: str) -> Configs:
        """Where the rule's passes run in the wrong order only."""
        rule, subjects = self._rule, self.select(self._rule.pass_)
        if rule.between:
            ends = self.select(rule.between.before)
            starts = self._apart(rule.between.after).values()
            orders = [([start, ends], [start, subjects, ends]) for start in starts]
        else:
            subjects = self._apart(rule.pass_).get(blamed, subjects)
            pairs = [[subjects, other] for other in self._apart(rule.partner).values()]
            orders = [
                (pair[::-1], pair) if rule.not_after else (pair, pair[::-1]) for pair in pairs
            ]
        return union(both(self._run(wrong), outside(self._run(right))) for wrong, right in orders)

    def _apart(self, chosen: Terms | None) -> dict[str, dict[Occurrence, Condition]]:
        """What the selector picks: by name with `each`, and else all together."""
        groups: dict[str, dict[Occurrence, Condition]] = {}
        for one, condition in self.select(chosen).items():
            name = one.name if self._only_if.never_in_order == "each" else ""
            groups.setdefault(name, {})[one] = condition
        return groups

    def _run(self, picks: Sequence[dict[Occurrence, Condition]]) -> Configs:
        """Where one of each runs, in this order."""
        events = view(self.expansion, dict(enumerate(picks)))
        return run(InOrder(), events, self.space).final.get(len(picks), False)

    def in_scope(self, broken: Configs, certain: Configs) -> Blame | None:
        if broken is False:
            return None
        possible, sure = self._confirmed
        return super().in_scope(both(broken, possible), both(certain, sure))

    def confirmed(self, violations: Iterable[Violation]) -> Iterator[Violation]:
        """The violations, in the words of op flow if the rule is about ops that are left."""
        for violation in violations:
            if violation.sites and violation.location == violation.sites[0].location:
                violation.location = written_at(violation.sites[0])
            if self._only_if.left:
                violation = with_leftovers(
                    violation, most_certain(self.leftovers), self.analyses, self._flow
                )
            yield violation
