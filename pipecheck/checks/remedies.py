"""The edits that a verb can ask for: move or remove a step, insert a partner, set an option."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pipecheck.analysis import Analyses
from pipecheck.analysis.occurrence import Occurrence, names_one_op
from pipecheck.checks.reuse import use_of
from pipecheck.checks.violation import Violation
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Edit, Insert, Move, Replace, SetOption, in_nests, new_pass
from pipecheck.model.location import Location
from pipecheck.model.selector import Term, Terms
from pipecheck.model.steps import Pass, Step, Use, blocks, walk

NestPath = tuple[str, ...]


class NestChooser:
    """Chooses the nest for a new pass, by the registry and by where the project runs it."""

    def __init__(self, analyses: Analyses) -> None:
        self._analyses = analyses

    @cached_property
    def _usual(self) -> dict[str, list[NestPath]]:
        """The nests that each pass runs in, the most usual first."""
        seen = Counter(
            (one.name, one.anchor)
            for pipeline in self._analyses.project.pipelines
            for one in self._analyses.expander.expand(pipeline).passes
        )
        usual: dict[str, list[NestPath]] = {}
        for (name, path), _ in seen.most_common():
            usual.setdefault(name, []).append(path)
        return usual

    def candidates(self, new: Pass, partner: Occurrence) -> list[NestPath]:
        """The nests that it may go in, best first, each without the top level's own op."""
        entry = self._analyses.registry.get(new.name, partner.context.owner.syntax)
        top = partner.anchor[0]
        # A path from another top level, or from an unknown one, may lead nowhere from this one.
        usual = [path for path in self._usual.get(new.name, []) if _starts_at(path, top)]
        if not (entry and entry.anchor):
            if self._analyses.matcher.is_cleanup(new):
                # One that the project never nests may need the top level's symbol table.
                depths = {len(path) for path in self._usual.get(new.name, ())}
                return [() if depths == {1} else partner.anchor[1:]]
            # A pass known to run on any op is right at the top; an unknown one follows its partner.
            anywhere = entry is not None and entry.options is not None
            return [path[1:] for path in usual] or [
                () if anywhere and names_one_op(top) else partner.anchor[1:]
            ]
        everywhere = (
            path for paths in self._usual.values() for path in paths if _starts_at(path, top)
        )
        seen = [
            path[1:] for path in (partner.anchor, *usual, *everywhere) if path[-1] in entry.anchor
        ]
        at_top = top in entry.anchor or (not names_one_op(top) and "builtin.module" in entry.anchor)
        return [()] * at_top + list(dict.fromkeys(seen)) or [entry.anchor[:1]]


def _starts_at(path: NestPath, top: str) -> bool:
    return path[0] == top and names_one_op(top)


def nested(step: Step, ops: NestPath) -> Step | None:
    """The step inside new nests on these ops; None if one of them is no single op."""
    return in_nests(step, ops) if all(map(names_one_op, ops)) else None


Located = tuple[str, Edit]
"""An edit, and the name of the definition that it changes."""


class Remedy(NamedTuple):
    """One way to mend a finding: it gives an edit for each site, or None."""

    title: str
    edit: Callable[[Violation, Occurrence], Located | None]


@dataclass(frozen=True, slots=True)
class BlockSlot:
    """One written step that is, or holds, the step in question."""

    owner: Definition
    block: tuple[Step, ...]
    index: int
    anchor: tuple[str, ...]

    @property
    def step(self) -> Step:
        return self.block[self.index]


_SlotPath = tuple[tuple[tuple[Step, ...], int], ...]


class SlotFinder:
    """Finds where a step that runs is written: the blocks around it, in each definition."""

    def __init__(self, analyses: Analyses) -> None:
        self.analyses = analyses
        self.nesting = NestChooser(analyses)
        self._paths: dict[str, dict[tuple[Location, str], _SlotPath]] = {}

    def slots(self, site: Occurrence) -> list[BlockSlot]:
        """The slots that hold it, from its own outwards through nests, branches and uses."""
        found: list[BlockSlot] = []
        for one in (site, *reversed(site.via)):
            owner, anchor = one.context.owner, one.anchor
            if one.is_nested_implicitly:
                anchor = anchor[:-1]
            path = self._paths_in(owner).get((one.location, one.step.kind), ())
            for block, index in reversed(path):
                step = block[index]
                if step.kind == "nest" and not step.transparent:
                    anchor = anchor[:-1]
                found.append(BlockSlot(owner, block, index, anchor))
        return [slot for slot in found if slot.step.spelling != "implied"]

    def private_slots(self, site: Occurrence, violations: list[Violation]) -> Iterator[BlockSlot]:
        """The slots where an edit reaches no pipeline that keeps the rule."""
        broken = {one.pipeline for one in violations}
        for slot in self.slots(site):
            name = slot.owner.name
            if name in broken or broken.issuperset(self.analyses.usage.pipelines(name)):
                yield slot

    def _paths_in(self, definition: Definition) -> dict[tuple[Location, str], _SlotPath]:
        if definition.name not in self._paths:
            paths = self._paths[definition.name] = {}
            pending: list[tuple[tuple[Step, ...], _SlotPath]] = [(definition.steps, ())]
            while pending:
                block, outer = pending.pop()
                for index, step in enumerate(block):
                    path = paths[step.location, step.kind] = (*outer, (block, index))
                    pending.extend((inner, path) for inner in blocks(step))
        return self._paths[definition.name]


class LocalRemedies:
    """Makes the remedies that a verb asks for, for the violations of one finding."""

    def __init__(self, violations: list[Violation], finder: SlotFinder) -> None:
        self._violations = violations
        self._finder = finder
        self.analyses = finder.analyses
        self.site = violations[0].sites[0]
        self._other = violations[0].other

    def remove(self) -> Iterator[Remedy]:
        def edit(_: Violation, site: Occurrence) -> Located | None:
            slots = [slot for slot in self._finder.slots(site) if _alone(slot, site)]
            return (slots[-1].owner.name, Replace((slots[-1].step,), None)) if slots else None

        yield Remedy(f"remove {self.site.name}", edit)

    def swap(self) -> Iterator[Remedy]:
        """Move the step past the one that it is on the wrong side of, or that one past it."""
        if self._other and (slots := self._in_one_block(self._other)):
            ours, theirs = slots
            yield from _move(self.site, ours, self._other, theirs, theirs.index > ours.index)
            yield from _move(self._other, theirs, self.site, ours, theirs.index < ours.index)

    def bring_partner(self, after: bool) -> Iterator[Remedy]:
        if self._other and (slots := self._in_one_block(self._other)):
            ours, theirs = slots
            # A partner far away on the wrong side is there for a reason of its own.
            if (theirs.index > ours.index) == after or abs(theirs.index - ours.index) == 1:
                yield from _move(self._other, theirs, self.site, ours, after)

    def _in_one_block(self, other: Occurrence) -> tuple[BlockSlot, BlockSlot] | None:
        """The two steps of one block that hold the site and the other."""
        theirs = {id(slot.block): slot for slot in self._finder.slots(other)}
        for ours in self._finder.slots(self.site):
            if beside := theirs.get(id(ours.block)):
                return None if beside.index == ours.index else (ours, beside)
        return None

    def runs_conditionally(self, chosen: Terms, later: bool) -> bool:
        """Does it run on that side of the site, but under another condition?"""
        analyses, site = self.analyses, self.site
        pipeline = analyses.project.definitions[str(self._violations[0].pipeline)]
        return any(
            (one.index > site.index) == later and not site.guard.within(one.guard)
            for one in analyses.matcher.select(chosen, analyses.expander.expand(pipeline))
        )

    def insert(self, needed: Terms, after: bool) -> Iterator[Remedy]:
        matcher, finder = self.analyses.matcher, self._finder
        terms = Terms(matcher.terms(needed)).named
        if len({*map(matcher.canonical, terms)}) > 1 or terms[0].is_glob:
            return
        step = _new_step(terms[0], self.site, self.analyses)

        def edit(_: Violation, site: Occurrence) -> Located | None:
            paths = finder.nesting.candidates(step, site) if isinstance(step, Pass) else [()]
            # Best is a place that needs no new nest, and then the place closest to the partner.
            choices = [
                (path[len(slot.anchor) - 1 :], slot)
                for slot in finder.private_slots(site, self._violations)
                for path in paths
                if path[: len(slot.anchor) - 1] == slot.anchor[1:]
            ]
            for ops, slot in sorted(choices, key=lambda choice: bool(choice[0])):
                if new := nested(step, ops):
                    return slot.owner.name, Insert(new, slot.step, after)
            return None

        yield Remedy(f"run {step.name} {'after' if after else 'before'} {self.site.name}", edit)

    def set_option(self, key: str, value: str) -> Iterator[Remedy]:
        step = self.site.step
        if isinstance(step, Pass) and isinstance(step.options.get(key, ""), str):
            edit = (self.site.context.owner.name, SetOption(step, key, value))
            yield _everywhere(f"set {key}={value}", edit)


def _alone(slot: BlockSlot, one: Occurrence) -> bool:
    """Is the slot's step nothing but this one, perhaps in a nest or a branch?"""
    leaves = [step for step in walk([slot.step]) if step.kind in ("pass", "use", "opaque")]
    return [leaf.location for leaf in leaves] == [one.location]


def _move(
    moved: Occurrence, source: BlockSlot, fixed: Occurrence, target: BlockSlot, after: bool
) -> Iterator[Remedy]:
    if _alone(source, moved):
        edit = (source.owner.name, Move(source.step, target.step, after))
        yield _everywhere(f"move {moved.name} {'after' if after else 'before'} {fixed.name}", edit)


def _everywhere(title: str, edit: Located) -> Remedy:
    return Remedy(title, lambda _violation, _site: edit)


def _new_step(term: Term, site: Occurrence, analyses: Analyses) -> Pass | Use:
    if helpers := analyses.matcher.named(term.pattern):
        return use_of(helpers[0]).model_copy(update={"bindings": dict(term.options)})
    entry = analyses.registry.get(term.pattern, site.context.owner.syntax)
    return new_pass(entry.name if entry else term.pattern, term.options)
