"""Remedies of one step: move it, remove it, insert its partner, or set its option."""

from collections.abc import Iterator

from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import option_of
from pipecheck.checks.remedies.nesting import nested
from pipecheck.checks.remedies.outline import Located, Outlines, Remedy, Slot
from pipecheck.checks.survey import Survey
from pipecheck.checks.verbs.options import satisfies
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.edit import Insert, Move, Replace, SetOption
from pipecheck.model.location import NOWHERE
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Term, Terms
from pipecheck.model.steps import Pass, Use, walk


def remedies(rule: Rule, violations: list[Violation], outlines: Outlines) -> Iterator[Remedy]:
    first = violations[0]
    site = first.sites[0]
    needed = rule.followed_by or rule.preceded_by
    if first.other and (rule.partner or rule.order):
        yield from _move(rule, first, outlines)
    if needed and not _runs_under_another_condition(rule, needed, first, outlines.survey):
        yield from _insert(needed, bool(rule.followed_by), violations, outlines)
    if rule.between and rule.pass_:
        yield from _insert(rule.pass_, False, violations, outlines)
    if rule.never or rule.count:
        yield Remedy(f"remove {site.name}", lambda _, one: _removal(one, outlines))
    if rule.options and isinstance(site.step, Pass):
        yield from _set_option(rule, site, site.step, outlines.survey)


def _alone(slot: Slot, one: Occurrence) -> bool:
    """Is the slot's step nothing but this one, perhaps in a nest or a branch?"""
    leaves = [step for step in walk([slot.step]) if step.kind in ("pass", "use", "opaque")]
    return [leaf.location for leaf in leaves] == [one.location]


def _removal(site: Occurrence, outlines: Outlines) -> Located | None:
    slots = [slot for slot in outlines.slots(site) if _alone(slot, site)]
    return (slots[-1].owner.name, Replace((slots[-1].step,), None)) if slots else None


def _move(rule: Rule, first: Violation, outlines: Outlines) -> Iterator[Remedy]:
    site, other = first.sites[0], first.other
    assert other
    theirs = {id(slot.block): slot for slot in outlines.slots(other)}
    ours = next((slot for slot in outlines.slots(site) if id(slot.block) in theirs), None)
    if ours is None or (beside := theirs[id(ours.block)]).index == ours.index:
        return
    other_is_later = beside.index > ours.index
    if rule.followed_by or rule.preceded_by:
        # A partner far away on the wrong side is there for a reason of its own.
        wrong_side = other_is_later == bool(rule.preceded_by)
        if wrong_side and abs(beside.index - ours.index) > 1:
            return
        moves = [(other, beside, site, ours, bool(rule.followed_by))]
    else:
        moves = [
            (site, ours, other, beside, other_is_later),
            (other, beside, site, ours, not other_is_later),
        ]
    for moved, source, fixed, target, after in moves:
        if _alone(source, moved):
            edit = (source.owner.name, Move(source.step, target.step, after))
            title = f"move {moved.name} {'after' if after else 'before'} {fixed.name}"
            yield _everywhere(title, edit)


def _everywhere(title: str, edit: Located) -> Remedy:
    return Remedy(title, lambda _violation, _site: edit)


def _runs_under_another_condition(
    rule: Rule, needed: Terms, first: Violation, survey: Survey
) -> bool:
    """Then the condition is what is wrong, and only the author knows how."""
    site = first.sites[0]
    expansion = survey.expander.expand(survey.project.definitions[str(first.pipeline)])
    return not rule.within and any(
        (one.index > site.index) == bool(rule.followed_by) and not site.guard.within(one.guard)
        for one in survey.matcher.select(needed, expansion)
    )


def _insert(
    needed: Terms, after: bool, violations: list[Violation], outlines: Outlines
) -> Iterator[Remedy]:
    survey, site = outlines.survey, violations[0].sites[0]
    terms = Terms(survey.matcher.terms(needed)).named
    if len({*map(survey.matcher.canonical, terms)}) > 1 or terms[0].is_glob:
        return
    step = _new_step(terms[0], site, survey)

    def edit(_: Violation, site: Occurrence) -> Located | None:
        homes = outlines.nesting.homes(step, site) if isinstance(step, Pass) else [()]
        # Best is a place that needs no new nest, and then the place closest to the partner.
        choices = [
            (home[len(slot.anchor) - 1 :], slot)
            for slot in outlines.private_slots(site, violations)
            for home in homes
            if home[: len(slot.anchor) - 1] == slot.anchor[1:]
        ]
        for ops, slot in sorted(choices, key=lambda choice: bool(choice[0])):
            if new := nested(step, ops):
                return slot.owner.name, Insert(new, slot.step, after)
        return None

    yield Remedy(f"run {step.name} {'after' if after else 'before'} {site.name}", edit)


def _new_step(term: Term, site: Occurrence, survey: Survey) -> Pass | Use:
    if helpers := survey.matcher.named(term.pattern):
        helper = helpers[0]
        return Use(name=helper.name, key=helper.key, bindings=dict(term.options), location=NOWHERE)
    entry = survey.registry.get(term.pattern, site.context.owner.syntax)
    name = entry.name if entry else term.pattern
    return Pass(name=name, options=dict(term.options), location=NOWHERE)


def _set_option(rule: Rule, site: Occurrence, step: Pass, survey: Survey) -> Iterator[Remedy]:
    wrong = [
        (key, wanted)
        for key, wanted in (rule.options or {}).items()
        if satisfies(option_of(site, key, survey.registry), wanted) != TRUE
    ]
    if len(wrong) == 1 and isinstance(value := wrong[0][1], str):
        key = wrong[0][0]
        if isinstance(step.options.get(key, ""), str):
            edit = (site.context.owner.name, SetOption(step, key, value))
            yield _everywhere(f"set {key}={value}", edit)
