"""Propose edits for a broken rule: a helper that has it right, or what its verb asks for."""

from collections import Counter
from collections.abc import Iterator

from pipecheck.analysis import Analyses
from pipecheck.analysis.copies import TokenizedHelper, TokenizedStep, work
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.checks.remedies import BlockSlot, LocalRemedies, Located, Remedy, SlotFinder
from pipecheck.checks.reuse import can_use, is_foreign, use_of
from pipecheck.checks.verbs import check_rule, verb_of
from pipecheck.checks.verbs.base import HelperRemedy
from pipecheck.checks.violation import Violation
from pipecheck.model.edit import Edit, Insert, Proposal, Replace
from pipecheck.model.finding import Related
from pipecheck.model.location import Location
from pipecheck.model.rule import Rule

MOST_SITES = 50
"""A step that breaks a rule along more paths than this has no one right edit."""


def propose_remedies(analyses: Analyses, findings: list[list[Violation]]) -> None:
    """Give the first violation of each finding its proposals, and the helper that would serve."""
    rules = {rule.id: rule for rule in analyses.project.rules}
    finder = SlotFinder(analyses)
    helpers = HelperRemedies(analyses, finder)
    for violations in findings:
        first = violations[0]
        rule = rules.get(first.rule)
        if rule and first.sites and sum(len(one.sites) for one in violations) <= MOST_SITES:
            reuse = helpers.remedy(rule, violations)
            if first.certain:
                local = verb_of(rule).remedies(LocalRemedies(violations, finder))
                remedies = filter(None, (reuse, *local))
                first.proposals = tuple(_proposals(remedies, violations))


def _proposals(remedies: Iterator[Remedy], violations: list[Violation]) -> Iterator[Proposal]:
    """A proposal for each remedy that has an edit for every site."""
    for remedy in remedies:
        edits = [remedy.edit(one, site) for one in violations for site in one.sites]
        if all(edits):
            distinct = {_place(edit): (name, edit) for name, edit in filter(None, edits)}
            yield Proposal(remedy.title, tuple(distinct.values()))


def _place(edit: Edit) -> Location:
    """Where an edit is made. A remedy makes one there, however many sites lead to it."""
    if isinstance(edit, Replace):
        return edit.steps[0].location
    return (edit.beside if isinstance(edit, Insert) else edit.step).location


MOST_ADDED = 4
"""A helper that brings more work passes than this is another job, not the pair's home."""
CANDIDATES = 20
"""Each helper tried costs a search at every site, so only this many of the smallest are."""

Replaceable = tuple[BlockSlot, range, int]
"""Steps of a slot's block, and how many work passes the helper adds to them."""


class HelperRemedies:
    """Mends a pairing, or a pass reached the wrong way, by using the helper that has it right."""

    def __init__(self, analyses: Analyses, finder: SlotFinder) -> None:
        self._analyses = analyses
        self._finder = finder
        self._holders: dict[str, list[TokenizedHelper]] = {}

    def remedy(self, rule: Rule, violations: list[Violation]) -> Remedy | None:
        """The remedy that uses a helper, if one serves. The first violation comes to name it."""
        first = violations[0]
        kind = verb_of(rule).helper_remedy
        # A rule written at one step would be left without it.
        target = self._choose(rule, kind, violations) if kind and not rule.steps else None
        if target is None:
            return None
        helper = target.definition
        first.helper = helper.name
        label = "is the way to run it" if kind == "via" else "holds the whole pair"
        first.related += (Related(label=f"helper {helper.name} {label}", location=helper.location),)

        def edit(_: Violation, site: Occurrence) -> Located | None:
            if not (steps := self._replaceable(site, target, violations)):
                return None
            slot, places, _added = steps
            if not can_use(slot.owner, slot.step, helper):
                return None
            return slot.owner.name, Replace(slot.block[places.start : places.stop], use_of(helper))

        return Remedy(f"use {helper.name}", edit)

    def _choose(
        self, rule: Rule, kind: HelperRemedy, violations: list[Violation]
    ) -> TokenizedHelper | None:
        site, other = violations[0].sites[0], violations[0].other
        on_the_way = {use.name for use in site.via} | {violations[0].pipeline}
        choices: list[tuple[tuple[bool, int, int], TokenizedHelper]] = []
        for target in self._holding(rule):
            helper = target.definition
            runs = self._analyses.expander.expand(helper)
            names = runs.by_name.keys() | runs.by_callee.keys()
            if helper.name in on_the_way or site.name not in names:
                continue
            steps = self._replaceable(site, target, violations)
            added = steps[2] if steps else len(target.work) - 1
            # For an order, the helper is an answer only if it takes the place of both passes.
            swaps = steps and other and added <= 1 and self._covers(steps, other)
            if kind == "order" and not swaps:
                continue
            if added <= MOST_ADDED or kind == "via":
                usable = steps and can_use(steps[0].owner, steps[0].step, helper)
                choices.append(((not usable, added, -len(target.work)), target))
        return min(choices, key=lambda choice: choice[0])[1] if choices else None

    def _covers(self, steps: Replaceable, one: Occurrence) -> bool:
        slot, places, _ = steps
        return any(s.block is slot.block and s.index in places for s in self._finder.slots(one))

    def _holding(self, rule: Rule) -> list[TokenizedHelper]:
        """The smallest helpers that run the rule's passes and keep it on their own."""
        if rule.id not in self._holders:
            analyses = self._analyses
            verb = verb_of(rule)
            named = {one.name for one in verb.helpers(analyses.matcher)}
            holders = self._holders[rule.id] = []
            for target in sorted(analyses.tokenizer.targets, key=lambda one: len(one.tokens)):
                if verb.helper_remedy == "via":
                    holds = target.definition.name in named
                else:
                    runs = analyses.expander.expand(target.definition)
                    present = sum(bool(analyses.matcher.select(s, runs)) for s in verb.selectors)
                    holds = present >= 2 and not check_rule(rule, runs, analyses)
                if holds and len(holders) < CANDIDATES:
                    holders.append(target)
        return self._holders[rule.id]

    def _replaceable(
        self, site: Occurrence, target: TokenizedHelper, found: list[Violation]
    ) -> Replaceable | None:
        """The innermost steps around the site that do nothing but some of the helper's work."""
        for slot in self._finder.private_slots(site, found):
            if not is_foreign(slot.owner, target.definition, self._analyses):
                continue
            pieces = self._analyses.tokenizer.pieces(slot.block, slot.owner)
            left = Counter(target.tokens)
            if not work(pieces[slot.index].tokens) or not _take(pieces, slot.index, left):
                continue
            start, stop = slot.index, slot.index + 1
            while _take(pieces, stop, left):
                stop += 1
            while _take(pieces, start - 1, left):
                start -= 1
            if target.tokens[0] > 0:  # cleanup ahead of the work is not the helper's
                while not work(pieces[start].tokens):
                    start += 1
            if target.tokens[-1] > 0:
                while not work(pieces[stop - 1].tokens):
                    stop -= 1
            return slot, range(start, stop), len(work(tuple(left.elements())))
        return None


def _take(pieces: list[TokenizedStep], place: int, left: Counter[int]) -> bool:
    """Strike that step's passes off the helper's, if it has them all."""
    if not 0 <= place < len(pieces) or pieces[place].step.spelling == "implied":
        return False
    tokens = pieces[place].tokens
    wanted = Counter(work(tokens) or tokens)
    if not tokens or not wanted <= left:
        return False
    left -= Counter(tokens)
    return True
