"""Find the edits in each definition's own steps, and the pipelines that each one reaches.

A definition is compared with its uses left closed, so that its steps keep the source's terms.
A use is opened only where steps went into it or came out of it. What is said of a pipeline is
then checked: without the steps that its edits touch, both revisions must run the same.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from pipecheck.analysis.occurrence import Occurrence
from pipecheck.model.definition import Definition
from pipecheck.model.location import Location
from pipecheck.review.entries import Pairer, RunEntry, RunPair, StepPath, guarded
from pipecheck.review.pipelines import Changed
from pipecheck.review.revisions import Revision

BASE, HEAD = 0, 1

_Key = tuple[StepPath, str, int]
"""Tells a step from the others of its definition: its path, its name, and which of several."""
Footprint = tuple[list[RunEntry], list[RunEntry]]
"""The entries of a pipeline, in the base and in the head, that one step stands for."""


@dataclass(eq=False)
class StepEdit:
    """One step of a definition that was added, removed, moved or altered."""

    kind: Literal["added", "removed", "moved", "altered"]
    diff: "DefinitionDiff"
    old: RunEntry | None
    new: RunEntry | None
    reach: dict[str, Footprint] = field(default_factory=dict)
    counterpart: "StepEdit | None" = None
    """For a step that moved to another definition, its other end."""

    @property
    def entry(self) -> RunEntry:
        entry = self.new or self.old
        assert entry
        return entry

    @property
    def location(self) -> Location:
        """Its place in its definition: the use, if it came with an opened one."""
        entry = self.entry
        return entry.location if self.diff.opened is None else entry.path[0]


class DefinitionDiff:
    """The edits of one definition. `opened` is None if all its uses are expanded."""

    def __init__(
        self,
        old: Definition | None,
        new: Definition,
        runs: RunPair,
        opened: tuple[set[StepPath], set[StepPath]] | None,
    ) -> None:
        self.old, self.new, self.runs, self.opened = old, new, runs, opened
        self.rows = [] if runs.is_same else list(runs.rows())
        self.edits: dict[RunEntry, StepEdit] = {}
        """By the step's entry in the base, and by that in the head."""
        for state, was, now in self.rows:
            if state in _KINDS:
                edit = StepEdit(_KINDS[state], self, was, now)
                self.edits.update((entry, edit) for entry in (was, now) if entry)
        self.at = self._keyed(runs.before), self._keyed(runs.after)

    @cached_property
    def names(self) -> Counter[str]:
        """How often the head has each step."""
        return Counter(entry.name for entry in self.runs.after)

    def _keyed(self, entries: Sequence[RunEntry]) -> dict[_Key, StepEdit]:
        seen: Counter[tuple[StepPath, str]] = Counter()
        keyed = {}
        for entry in entries if self.edits else ():
            step = entry.path, _step_name(entry)
            seen[step] += 1
            if entry in self.edits:
                keyed[*step, seen[step]] = self.edits[entry]
        return keyed


_KINDS: dict[str, Literal["added", "removed", "moved", "altered"]] = {
    "added": "added",
    "removed": "removed",
    "arrived": "moved",
    "altered": "altered",
}


def _step_name(step: RunEntry | Occurrence) -> str:
    """Name a step for matching. Labels and helpers' names may vary, so those get none."""
    return step.name if isinstance(step, RunEntry) and step.kind in ("pass", "edge") else ""


class EditFinder:
    """Traces each changed pipeline back to the edits of the definitions that it uses."""

    def __init__(self, base: Revision, head: Revision, pairer: Pairer) -> None:
        self._sides, self._pairer = (base, head), pairer
        self._earlier = {new.name: old for old, new in base.paired_with(head)}
        self._diffs: dict[str, DefinitionDiff] = {}
        self._expanded: list[DefinitionDiff] = []
        self._counterparts: dict[StepEdit, set[StepEdit | None]] = defaultdict(set)

    def trace(self, changed: Changed) -> list[StepEdit]:
        """The edits that explain how one pipeline changed. Each records that it reaches it."""
        runs = changed.runs
        if runs.is_same:
            return []
        whole = DefinitionDiff(changed.old, changed.new, runs, None)
        footprints = self._explanation(whole)
        if footprints is None:
            self._expanded.append(whole)
            footprints = {
                edit: ([edit.old] if edit.old else [], [edit.new] if edit.new else [])
                for edit in whole.edits.values()
            }
        arrivals = {e: edit for edit, fp in footprints.items() if not edit.old for e in fp[HEAD]}
        for edit, footprint in footprints.items():
            edit.reach[changed.new.name] = footprint
            for entry in footprint[BASE] if edit.kind == "removed" else ():
                effect = whole.edits.get(entry)
                arrival = effect.new if effect and effect.kind == "moved" else None
                self._counterparts[edit].add(arrivals.get(arrival) if arrival else None)
        return list(footprints)

    def diffs(self) -> list[DefinitionDiff]:
        """List the definitions with an edit that reaches a pipeline. Call it after `trace`."""
        for edit, (other, *more) in self._counterparts.items():
            if more or not other or other.diff is edit.diff:
                continue
            if other.reach.keys() == edit.reach.keys() and other.entry.name == edit.entry.name:
                edit.counterpart, other.counterpart = other, edit
        diffs = [*self._diffs.values(), *self._expanded]
        reaching = (one for one in diffs if any(edit.reach for edit in one.edits.values()))
        return sorted(reaching, key=lambda one: one.new.location)

    def _explanation(self, whole: DefinitionDiff) -> dict[StepEdit, Footprint] | None:
        """The fewest edits that account for a pipeline's change, if the source's edits do."""
        footprints: dict[StepEdit, Footprint] = defaultdict(lambda: ([], []))
        for side, entries in enumerate((whole.runs.before, whole.runs.after)):
            for entry, edit in self._touched(whole.new, side, entries):
                footprints[edit][side].append(entry)
        idle = {
            edit
            for edit, (old, new) in footprints.items()
            if edit.kind == "altered" and guarded(old) == guarded(new)
        }
        # Under a use whose arguments changed, an edit may be just what keeps a step as it was.
        rebound = {
            entry
            for edit, (old, _) in footprints.items()
            if edit.kind == "altered" and edit.entry.kind == "use" and edit not in idle
            for entry in old
        }
        felt = {e: fp for e, fp in footprints.items() if e not in idle or rebound & {*fp[BASE]}}
        # Edits cancel where a step went from a helper to its caller.
        names = {entry.name for entry in whole.edits}
        tests: tuple[Callable[[RunEntry], bool], ...] = (
            lambda entry: entry in whole.edits or entry in rebound,
            lambda entry: entry.name in names or entry in rebound,
            lambda _: True,
        )
        for differs in tests:
            kept = {e: fp for e, fp in felt.items() if any(map(differs, fp[BASE] + fp[HEAD]))}
            if _accounts_for(kept.values(), whole.runs):
                # A rewrite that leaves the runs nearly alone is better told by what it changes.
                # Twice allows for a move told as a removal and an addition; two spares small edits.
                is_rewrite = len(kept) > 2 * len(set(whole.edits.values())) + 2
                return None if is_rewrite else kept
        return None

    def _touched(
        self, pipeline: Definition, side: int, entries: Sequence[RunEntry]
    ) -> Iterator[tuple[RunEntry, StepEdit]]:
        """Follow each entry's uses from the pipeline down, and meet the edits on the way."""
        seen: Counter[tuple[Occurrence | None, StepPath, str]] = Counter()
        keys: dict[RunEntry | Occurrence, _Key] = {}
        for entry in entries:
            diff, frame = self._diff(pipeline), None
            path: StepPath = ()
            links: list[RunEntry | Occurrence] = [*entry.via, entry]
            for link in links:
                path += (link.location,)
                if link is not entry and diff.opened and path in diff.opened[side]:
                    continue
                if link not in keys:
                    seen[frame, path, _step_name(link)] += 1
                    keys[link] = path, _step_name(link), seen[frame, path, _step_name(link)]
                if edit := diff.at[side].get(keys[link]):
                    yield entry, edit
                if isinstance(link, RunEntry):
                    break
                name = self._sides[side].head_name(link.name)
                if name in self._earlier:
                    if edit and edit.kind in ("added", "removed"):
                        break  # the whole helper comes or goes, whatever its own edits
                elif side == BASE:
                    break
                diff = self._diff(self._sides[HEAD].project.definitions[name])
                frame, path = link, ()

    def _diff(self, new: Definition) -> DefinitionDiff:
        if new.name not in self._diffs:
            old = self._earlier.get(new.name)
            opened: tuple[set[StepPath], set[StepPath]] = (set(), set())
            while True:
                diff = DefinitionDiff(old, new, self._pairer.pair(old, new, opened), opened)
                uses = list(self._worth_opening(diff))
                if not uses:
                    break
                # A helper that one side lacks goes first: it may hold the uses that seem gone.
                for side, use in [one for one in uses if one[1].name not in self._earlier] or uses:
                    opened[side].add(use.path)
            self._diffs[new.name] = diff
        return self._diffs[new.name]

    def _worth_opening(self, diff: DefinitionDiff) -> Iterator[tuple[int, RunEntry]]:
        """Find the added or removed uses whose steps the other side has: those need expanding."""
        edits = dict.fromkeys(diff.edits.values())
        lone = [
            [edit.entry for edit in edits if edit.kind == kind] for kind in ("removed", "added")
        ]
        for side, entries in enumerate(lone):
            others = Counter(
                one.name for entry in lone[1 - side] for one in self.passes(diff, 1 - side, entry)
            )
            for entry in (entry for entry in entries if entry.kind == "use"):
                passes = self.passes(diff, side, entry)
                is_cleanup = self._sides[side].is_cleanup
                work = [one for one in passes if not is_cleanup(one.step)] or passes
                shared = (Counter(one.name for one in work) & others).total()
                on_one_side = entry.name not in self._earlier
                # With half of its work on the other side, a use was inlined or extracted.
                if shared * 2 >= len(work) or (on_one_side and (shared or len(passes) <= 1)):
                    yield side, entry

    def passes(self, diff: DefinitionDiff, side: int, entry: RunEntry) -> list[Occurrence]:
        """The passes that a step of a definition stands for."""
        definition = diff.new if side == HEAD else diff.old
        if entry.kind != "use" or not definition:
            return [entry.source] if entry.kind == "pass" else []
        occurrences = self._sides[side].expander.expand(definition).occurrences
        beneath = occurrences[entry.source.index : entry.source.end]
        return [one for one in beneath if one.step.kind == "pass"]


def _accounts_for(footprints: Collection[Footprint], runs: RunPair) -> bool:
    touched = {entry for old, new in footprints for entry in (*old, *new)}
    untouched = ([one for one in side if one not in touched] for side in (runs.before, runs.after))
    return RunPair(*untouched).is_same
