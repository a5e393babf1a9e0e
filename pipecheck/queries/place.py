"""Find where a new pass can go, by writing it into each slot and checking again."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expander, Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.op_table import UNDESCRIBED
from pipecheck.analysis.usage import Usage
from pipecheck.checks.builtin.missing_property import MissingProperty
from pipecheck.checks.builtin.unlowered_op import UnloweredOp
from pipecheck.checks.verbs import check_rule, verb_of
from pipecheck.checks.violation import Violation
from pipecheck.checks.waivers import Waivers
from pipecheck.model import limits
from pipecheck.model.answers import Neighbour, Obstacle, OpenStretch, Placement, Stretch
from pipecheck.model.base import grouped
from pipecheck.model.condition import TRUE, Condition, Equals, all_of
from pipecheck.model.definition import Definition
from pipecheck.model.errors import refusal
from pipecheck.model.location import NOWHERE, Location
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Term
from pipecheck.model.steps import Branch, Nest, Pass, Step, Use
from pipecheck.model.value import Value
from pipecheck.queries.names import Names, typed_selector
from pipecheck.queries.show import LiveSteps, expand, outline
from pipecheck.queries.slots import Insertion, InsertionSlot, Slots

_LARGEST_BATCH = 128
"""Each slot of a batch adds a test to the BDDs, so batches stay far below their limit."""
_MOST_STEPS = 2 * limits.STEPS
"""Over all the slots tried. Even the largest definition can be judged twice."""

_Violations = dict[tuple[str, str | None, Location], Violation]


class SlotOutcome(NamedTuple):
    """The violations that a step in one slot would cause, and those that it would end."""

    broken: list[Violation]
    mended: list[Violation]


Tried = tuple[InsertionSlot, SlotOutcome]


def place(project: Project, text: str, name: str) -> Placement:
    """Find the positions in definition `name` at which the step `text` breaks no rule."""
    live, names = expand(project, name), Names(project)
    definition = live.expansion.definition
    new = _new_step(text, definition, names)
    checker = InsertionChecker(project, definition, new)
    slots = Slots(checker.watched(), any(rule.same_nest for rule in checker.naming))
    slots.block(outline(live), definition.name, definition.anchor)
    groups = _grouped(zip(slots.found, checker.outcomes(slots.found), strict=True))
    stretches = [_stretch(group, live, project) for group in groups]
    windows = tuple(_windows(stretches))
    return Placement(
        name=text,
        pipeline=definition.name,
        positions=tuple(sorted({n for one in windows for n in range(one.first, one.last + 1)})),
        windows=windows,
        blocked=tuple(one for one in stretches if one.breaks),
        anchor=checker.anchor,
        rules=tuple(rule.id for rule in checker.naming),
        properties=tuple(sorted(checker.properties)),
        opaque=len(live.opaque),
        notes=tuple(_notes(new, definition, checker, names)),
        unread=project.unread,
    )


def _new_step(text: str, definition: Definition, names: Names) -> Pass | Use:
    first, *others = typed_selector(text).terms
    if others or first.is_glob or first.pattern in names.project.groups:
        raise refusal(f"`{text}` is not one pass", hint="write NAME or NAME{key=value}")
    options: dict[str, Value] = dict(first.options)
    if not names.matcher.named(first.pattern) or first.pattern == definition.bare_name:
        name = names.canonical(first).pattern
        factories = (key for key, value in names.in_use.items() if value == name != key)
        return Pass(name=name, factory=next(factories, None), options=options, location=NOWHERE)
    helper = names.project.definition(first.pattern)
    if helper.name in (definition.name, *Usage(names.project).users(definition.name)):
        raise refusal(f"`{helper.name}` already uses `{definition.name}`, so it cannot go inside")
    return Use(name=helper.name, bindings=options, location=NOWHERE)


def _grouped(tried: Iterable[Tried]) -> list[list[Tried]]:
    """Group neighbouring slots with the same outcome, unless their branches exclude each other."""
    groups: list[list[Tried]] = []
    outermost: tuple[object, ...] = ()
    for slot, outcome in tried:
        shared = min(len(outermost), len(slot.tests))
        alike = groups and _rules(groups[-1][-1][1]) == _rules(outcome)
        if alike and outermost[:shared] == slot.tests[:shared]:
            groups[-1].append((slot, outcome))
            outermost = outermost[:shared]
        else:
            groups.append([(slot, outcome)])
            outermost = slot.tests
    return groups


def _rules(outcome: SlotOutcome) -> tuple[set[str], set[str]]:
    broken = {one.rule for one in outcome.broken}
    return broken, set() if broken else {one.rule for one in outcome.mended}


def _stretch(group: list[Tried], live: LiveSteps, project: Project) -> Stretch:
    def neighbour(position: int) -> Neighbour | None:
        if not 1 <= position <= len(live.passes):
            return None
        one = live.passes[position - 1]
        return Neighbour(name=one.name, position=position, location=one.location)

    first, last = group[0][0].first, group[-1][0].last
    slot, outcome = min(group, key=lambda tried: len(tried[0].tests))
    return Stretch(
        first=first,
        last=last,
        after=neighbour(first - 1),
        before=neighbour(last),
        when=str(all_of(slot.tests)) if slot.tests else None,
        breaks=_obstacles(outcome.broken, project),
        mends=() if outcome.broken else _obstacles(outcome.mended, project),
    )


def _obstacles(violations: list[Violation], project: Project) -> tuple[Obstacle, ...]:
    reasons = {rule.id: rule.reason for rule in project.rules}
    return tuple(
        Obstacle(
            rule=one.rule,
            message=one.message,
            pipeline=one.pipeline,
            certain=one.certain,
            reason=reasons.get(one.rule),
        )
        for one, *_ in grouped(violations, lambda one: one.rule).values()
    )


def _windows(stretches: list[Stretch]) -> Iterator[OpenStretch]:
    breaks = [(), *(one.breaks for one in stretches), ()]
    for number, one in enumerate(stretches):
        if not one.breaks:
            yield OpenStretch(**dict(one), earlier=breaks[number], later=breaks[number + 2])


def _notes(
    new: Pass | Use, definition: Definition, checker: "InsertionChecker", names: Names
) -> Iterator[str]:
    if not names.knows(Term(new.name)):
        hint = names.suggestion(new.name)
        yield f"nothing here knows a pass `{new.name}`" + (f"; {hint}" if hint else "")
    elif not (checker.naming or checker.properties or checker.flows):
        yield f"no rule or property speaks of {new.name}"
    if definition.kind == "helper":
        pipelines = Usage(names.project).pipelines(definition.name)
        yield f"{definition.name} is a helper, so it was judged in " + (
            f"each pipeline that uses it ({len(pipelines)})" if pipelines else "no pipeline"
        )


class InsertionChecker:
    """Judges a definition and all that use it, by just the rules that the new step can affect."""

    def __init__(self, project: Project, definition: Definition, new: Step) -> None:
        self._project = project
        self._definition = definition
        self._new = new
        self._analyses = analyses = Analyses(project)
        self._waivers = Waivers(project)
        self._steps_judged = 0
        self._violations: dict[str, _Violations] = {}
        lone = definition.model_copy(update={"steps": (new,)})
        alone = Expander(project).expand(lone)
        rules = project.active_rules
        self.naming = [
            rule
            for rule in rules
            if any(analyses.matcher.select(chosen, alone) for chosen in verb_of(rule).selectors)
        ]
        """The rules that speak of the new step."""
        entries = (project.registry.get(one.name, definition.syntax) for one in alone.passes)
        self.properties = {
            name
            for entry in filter(None, entries)
            for name in entry.properties
            if not project.is_off(MissingProperty.id)
        }
        self.flows = not project.is_off(UnloweredOp.id) and any(
            definition.syntax == "mlir" and analyses.op_table.effect(one.name) is not UNDESCRIBED
            for one in alone.passes
        )
        """True if the registry says what the new step does to ops."""
        self._judging: dict[str, list[Rule]] = {}
        for rule in rules:
            # Any pass can push a partner out of reach. A wrong anchor is mended by a nest.
            sensitivity = verb_of(rule).sensitivity
            reached = sensitivity in ("distance", "all") or (self.flows and rule.only_if)
            if reached or (rule in self.naming and sensitivity != "nest"):
                for one in analyses.matcher.scope(rule):
                    self._judging.setdefault(one.name, []).append(rule)
        self.anchor = self._anchor()

    def _anchor(self) -> tuple[str, ...]:
        """The ops that the new pass can run on; empty if any, or unknown."""
        if self._new.kind != "pass":
            return ()
        entry = self._project.registry.get(self._new.name, self._definition.syntax)
        ruled = next(filter(None, (verb_of(rule).anchors() for rule in self.naming)), ())
        return tuple(op.rpartition("/")[2] for op in ruled) or (entry.anchor if entry else ())

    def watched(self) -> set[Location]:
        """The source steps whose two sides may get different outcomes."""
        expander = self._analyses.expander
        places: set[Location] = set()
        for name in self._judged_among(self._analyses.usage.users(self._definition.name)):
            for one in self._seen(expander.expand(self._project.definitions[name])):
                places.update((one.location, *(use.location for use in one.via)))
        return places

    def _seen(self, expansion: Expansion) -> Iterator[Occurrence]:
        name = expansion.definition.name
        broken = {rule for rule, _, _ in self._violations_now(name)}
        for rule in self._judging.get(name, ()):
            verb = verb_of(rule)
            for chosen in verb.selectors if rule in self.naming else (verb.subject,):
                picked = self._analyses.matcher.select(chosen, expansion)
                if verb.sensitivity == "all":
                    yield from expansion.occurrences
                elif verb.sensitivity == "distance":
                    yield from _near(picked, expansion, rule.within or 1)
                elif verb.sensitivity == "sides" and rule.id not in broken:
                    yield from _outermost(picked)
                else:
                    yield from picked
        yield from expansion.occurrences if self.flows else ()
        for one in expansion.passes if self.properties else ():
            entry = self._project.registry.get(one.name, expansion.definition.syntax)
            if entry and self.properties & entry.properties:
                yield one

    def outcomes(self, slots: Sequence[InsertionSlot]) -> Iterator[SlotOutcome]:
        """Try the slots. Most change nothing, so batches double in size until one does."""
        done, size = 0, 1
        while batch := slots[done : done + size]:
            pairs = list(self._compared(batch))
            if all(_flags(before) == _flags(after) for before, after in pairs):
                yield from (SlotOutcome([], []) for _ in batch)
                done, size = done + len(batch), min(2 * size, _LARGEST_BATCH)
            elif len(batch) > 1:
                size = max(len(batch) // 4, 1)
            else:
                yield _outcome(pairs)
                done, size = done + 1, 1

    def _compared(
        self, slots: Sequence[InsertionSlot]
    ) -> Iterator[tuple[_Violations, _Violations]]:
        """The violations of each affected definition, without the new step and with it."""
        definitions, usage = self._project.definitions, self._analyses.usage
        owners = dict.fromkeys(slot.owner for slot in slots)
        users = dict.fromkeys(user for owner in owners for user in (owner, *usage.users(owner)))
        filled = [(slot, self._step_for(slot)) for slot in slots]
        if len(slots) > 1:  # A flag equals at most one literal, so no run has two of them.
            filled = [
                (slot, Branch(condition=Equals("<slot>", f"#{n}"), then=(step,), location=NOWHERE))
                for n, (slot, step) in enumerate(filled)
            ]
        insertion = Insertion(filled, users)
        edited = {
            name: insertion.into(definitions[name])
            for name in (users if slots[0].beside else owners)
        }
        analyses = Analyses(self._project.model_copy(update={"definitions": definitions | edited}))
        for name in self._judged_among(users):
            self._spend(analyses.expander.size(analyses.project.definitions[name]))
            yield self._violations_now(name), self._judged(analyses, name)

    def _spend(self, steps: int) -> None:
        self._steps_judged += steps
        if self._steps_judged > _MOST_STEPS:
            raise refusal(
                f"trying every place in `{self._definition.name}` is past the limit of "
                f"{_MOST_STEPS:,} steps",
                self._definition.location,
                "ask about one of its helpers, or decide some flags with --set",
            )

    def _violations_now(self, name: str) -> _Violations:
        if name not in self._violations:
            self._violations[name] = self._judged(self._analyses, name)
        return self._violations[name]

    def _step_for(self, slot: InsertionSlot) -> Step:
        if self.anchor and slot.anchor not in self.anchor:
            return Nest(ops=self.anchor[:1], steps=(self._new,), location=NOWHERE)
        return self._new

    def _judged_among(self, names: Iterable[str]) -> list[str]:
        """Keep the definitions that a rule or property judges; the one asked about comes first."""
        definitions = self._project.definitions
        return [
            name
            for name in dict.fromkeys((self._definition.name, *names))
            if name in self._judging
            or ((self.properties or self.flows) and definitions[name].kind == "pipeline")
        ]

    def _judged(self, analyses: Analyses, name: str) -> _Violations:
        definition = analyses.project.definitions[name]
        expansion = analyses.expander.expand(definition)
        found = [
            one
            for rule in self._judging.get(name, ())
            for one in check_rule(rule, expansion, analyses)
        ]
        if self.properties and definition.kind == "pipeline":
            found += MissingProperty(analyses, propose=False).violations(expansion)
        if self.flows and definition.kind == "pipeline":
            found += UnloweredOp(analyses, propose=False).violations(expansion)
        standing = (one for one in found if not self._waivers.accept(one))
        return {(one.rule, one.pipeline, one.location): one for one in standing}


def _near(sites: Iterable[Occurrence], expansion: Expansion, reach: int) -> Iterator[Occurrence]:
    """Each site, and the steps on either side up to `reach` passes that run whenever it does."""
    everything = expansion.occurrences
    for site in sites:
        yield site
        for side in (range(site.index - 1, -1, -1), range(site.end, len(everything))):
            left = reach
            for index in side:
                one = everything[index]
                yield one
                left -= one.step.kind == "pass" and site.guard.within(one.guard)
                if not left:
                    break


def _outermost(picked: dict[Occurrence, Condition]) -> Iterator[Occurrence]:
    """Drop the sites between the first and the last that always run: those two decide."""
    always = [one.index for one, fits in picked.items() if fits == TRUE and not one.guard.tests]
    return (one for one in picked if not (always and always[0] < one.index < always[-1]))


def _outcome(pairs: list[tuple[_Violations, _Violations]]) -> SlotOutcome:
    outcome = SlotOutcome([], [])
    for old, new in pairs:
        outcome.broken.extend(one for key, one in new.items() if _worse(one, old.get(key)))
        outcome.mended.extend(one for key, one in old.items() if key not in new)
    return outcome


def _flags(violations: _Violations) -> dict[object, dict[str, bool]]:
    return {key: one.configuration for key, one in violations.items()}


def _worse(now: Violation, earlier: Violation | None) -> bool:
    """Is the violation new, or in more configurations than it was?"""
    return earlier is None or now.configuration.items() < earlier.configuration.items()
