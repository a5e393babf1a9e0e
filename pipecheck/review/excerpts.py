"""Lay out the edits of each definition as lines, each edit once."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.space import Configs, both, union
from pipecheck.model.base import common_prefix, grouped
from pipecheck.model.review import EditPlace, Excerpt, Reach, SourceEdit
from pipecheck.review import wording
from pipecheck.review.edits import BASE, HEAD, DefinitionDiff, EditFinder, StepEdit
from pipecheck.review.entries import RunEntry
from pipecheck.review.renames import name_words
from pipecheck.review.revisions import Revision
from pipecheck.review.suggestions import Suggestions

CONTEXT = 3
"""Unchanged steps that are named on either side of an edit, if they fit on one line."""


@dataclass(eq=False)
class _Hunk:
    """Edited steps with no other between them, and the steps that run next to them."""

    diff: DefinitionDiff
    rows: list[tuple[str, StepEdit]]
    previous: list[RunEntry]
    next: list[RunEntry]
    lines: list[str] = field(default_factory=list)

    @cached_property
    def edits(self) -> list[StepEdit]:
        return list(dict.fromkeys(edit for _, edit in self.rows))

    @cached_property
    def respelt(self) -> list[StepEdit]:
        """Passes that replace each other under names that hide how alike their source is."""
        lone = (one for one in self.edits if one.kind in ("added", "removed"))
        alike = grouped(lone, lambda one: frozenset(name_words(one.entry.spelling))).values()
        return [
            edit
            for group in alike
            if len({e.kind for e in group}) == len({e.entry.name for e in group}) == 2
            for edit in group
            if edit.entry.spelling != edit.entry.name
        ]

    @property
    def changed_lines(self) -> tuple[str, ...]:
        return tuple(line for line in self.lines if line[0] != "#")

    @property
    def position(self) -> str:
        if self.previous:
            return f"after {self.previous[-1].title}"
        return f"before {self.next[0].title}" if self.next else ""


class Excerpts:
    """Groups the edits into excerpts, so that each edit is printed once."""

    def __init__(
        self, base: Revision, head: Revision, finder: EditFinder, suggestions: Suggestions
    ) -> None:
        self._base, self._head, self._finder = base, head, finder
        self._hunks = [one for diff in finder.diffs() for one in _hunks(diff)]
        self._edits: dict[StepEdit, list[SourceEdit]] = {}
        """By the first of the steps that each one covers."""
        for hunk in self._hunks:
            hunk.lines = list(self._lines(hunk))
            for steps in _alike_steps(hunk):
                comes = steps[0].kind in ("added", "moved")
                rule = suggestions.rule_for(steps) if comes else None
                self._edits[steps[0]] = list(self._source_edits(steps, rule))

    def edits(self) -> list[SourceEdit]:
        return [edit for edits in self._edits.values() for edit in edits]

    def excerpts(self) -> list[Excerpt]:
        """Make an excerpt for each definition, and one for an edit that several have alike."""
        by_definition = grouped(self._hunks, lambda one: one.diff).values()
        twins = grouped(
            by_definition, lambda group: tuple(_with_context(group, numbered=False))
        ).values()
        copies = [group for group in twins if len(group) > 1]
        rest = [one for group in twins if len(group) == 1 for one in group[0]]
        alike = grouped(rest, lambda one: _moves(one) or one.changed_lines).values()
        recurring = [group for group in alike if len({one.diff for one in group}) > 1]
        copies += [[[one] for one in group] for group in recurring]
        taken = {one for group in recurring for one in group}
        own = (one for one in rest if one not in taken)
        copies += [[group] for group in grouped(own, lambda one: one.diff).values()]
        found = sorted(map(self._excerpt, copies), key=lambda one: one.places[0].location)
        first = {one.rule: one for one in reversed(found)}
        return [
            one if first[one.rule] is one else one.model_copy(update={"rule": None})
            for one in found
        ]

    def _excerpt(self, copies: list[list[_Hunk]]) -> Excerpt:
        first = copies[0]
        steps = list(dict.fromkeys(edit for hunk in first for edit in hunk.edits))
        told = [edit for step in steps for edit in self._edits.get(step, ())]
        places = [self._place(group) for group in copies]
        for n, group in enumerate(copies):
            if (group[0].position != first[0].position) and _needs_context(group[0]):
                places[n] = places[n].model_copy(update={"position": group[0].position})
        by_copy = [list(dict.fromkeys(e for one in group for e in one.edits)) for group in copies]
        alike = grouped(
            zip(*by_copy, strict=False), lambda same: frozenset(_pipelines(same))
        ).values()
        reach = tuple(
            (
                wording.distinct(same[0].entry.name for same in group) if len(alike) > 1 else "",
                _reach([edit for same in group for edit in same]),
            )
            for group in alike
        )
        swap = []
        if len(copies) == 1 and (uses := self._swapped_uses(steps)):
            swap = [f"uses {uses[HEAD].name} in place of {uses[BASE].name}"]
            update = {"location": uses[HEAD].location, "in_base": False}
            places[0] = places[0].model_copy(update=update)
        moves = wording.summary([one for one in steps if one.kind == "moved"])
        return Excerpt(
            places=tuple(places),
            summary="; ".join([*swap, wording.summary(steps)]),
            moves="; ".join(filter(None, [*swap, moves])),
            lines=tuple(_with_context(first)),
            reach=reach,
            is_cleanup=all(self._head.is_cleanup(one.entry.source.step) for one in steps),
            rule=next((edit.rule for edit in told if edit.rule), None),
        )

    def _swapped_uses(self, steps: Sequence[StepEdit]) -> tuple[Occurrence, Occurrence] | None:
        """Find the use that went and the use that came, if all these edits lie inside them."""
        runs, head_name = steps[0].diff.runs, self._base.head_name
        olds = [one.old.via for one in steps if one.old]
        news = [one.new.via for one in steps if one.new]
        if not olds or not news:
            return None
        before = {head_name(use.name) for entry in runs.before for use in entry.via}
        after = {use.name for entry in runs.after for use in entry.via}
        before |= {entry.name for entry in runs.before if entry.kind == "use"}
        after |= {entry.name for entry in runs.after if entry.kind == "use"}
        shared = [
            side[0][: common_prefix(*([use.location for use in via] for via in side))]
            for side in (olds, news)
        ]
        for old, new in zip(*shared, strict=False):
            if head_name(old.name) != new.name:
                is_swap = head_name(old.name) not in after and new.name not in before
                return (old, new) if is_swap else None
        return None

    def _place(self, hunks: Sequence[_Hunk]) -> EditPlace:
        diff = hunks[0].diff
        edit = max(hunks[0].edits, key=lambda one: one.new is not None)
        name = diff.new.name + ", with its helpers expanded" * (diff.opened is None)
        name = name if diff.old else f"{name} (new)"
        return EditPlace(definition=name, location=edit.location, in_base=edit.new is None)

    def _source_edits(self, steps: Sequence[StepEdit], rule: str | None) -> Iterator[SourceEdit]:
        first = steps[0]
        if first.kind == "removed" and first.counterpart:
            return
        side = HEAD if first.new else BASE
        passes = [
            one.name if step.entry.kind == "use" else step.entry.name
            for step in steps
            for one in self._finder.passes(step.diff, side, step.entry)
        ]
        for kind in wording.kinds(first):
            yield SourceEdit(
                kind=kind,
                passes=tuple(passes),
                pipelines=tuple(first.reach),
                location=first.location,
                in_base=side == BASE,
                definition=first.diff.new.name,
                message=wording.summary(steps),
                comment=" ".join(filter(None, map(self._comment, steps))) or None,
                rule=rule if kind in ("add", "move") else None,
            )

    def _lines(self, hunk: _Hunk) -> Iterator[str]:
        comments = {""}
        for (altered, shared), group in groupby(hunk.rows, _line_group):
            rows = list(group)
            if altered:
                yield f"~ {', '.join(edit.entry.title for _, edit in rows)}: {shared}"
                continue
            marks = ["+" if state in ("added", "arrived") else "-" for state, _ in rows]
            indent = "  " * (len(rows) > 1 and len(shared) > wording.BRIEF)
            if indent:
                yield f"{marks[0] if len(set(marks)) == 1 else ' '} if {shared}:"
            for mark, (state, edit) in zip(marks, rows, strict=True):
                if mark == "+" and (comment := self._comment(edit)) not in comments:
                    comments.add(comment)
                    yield f"# {comment}"
                entry = edit.new if mark == "+" else edit.old
                assert entry
                entry = entry if wording.alterations(edit) else entry.unqualified()
                aside = self._aside(state, edit, hunk)
                yield f"{mark} {indent}{entry.step if indent else entry}{aside}"

    def _aside(self, state: str, edit: StepEdit, hunk: _Hunk) -> str:
        if edit.kind == "moved":
            return "  (moved)" if state == "arrived" else "  (moved away)"
        if edit.counterpart:
            return f"  (moved {'from' if edit.new else 'to'} {edit.counterpart.diff.new.name})"
        if edit in hunk.respelt:
            return f"  (written {edit.entry.spelling})"
        if edit.entry.kind != "use":
            return f"  (in {edit.entry.via[-1].name})" if edit.entry.via else ""
        passes = self._finder.passes(edit.diff, HEAD if edit.new else BASE, edit.entry)
        return f"  (holds {wording.distinct(one.name for one in passes)})" if passes else ""

    def _comment(self, edit: StepEdit) -> str:
        return wording.comment(edit, self._base.project, self._head.project)


def _hunks(diff: DefinitionDiff) -> Iterator[_Hunk]:
    """Split a definition's edits into hunks, without those that reach no pipeline."""
    rows: list[RunEntry | tuple[str, StepEdit]] = []
    edited = {entry.source for entry, edit in diff.edits.items() if edit.reach}
    for state, old, new in diff.rows:
        entry = new or old
        assert entry
        edit = diff.edits.get(entry)
        if entry.source.is_run_by_a_pass and (not edit or entry.source.context.runner in edited):
            continue
        if edit and edit.reach:
            rows.append((state, edit))
        elif new and state != "left":
            rows.append(new)

    def neighbours(places: range, when: Configs) -> list[RunEntry]:
        """The nearest steps that can run in those configurations, up to the next edit."""
        found: list[RunEntry] = []
        for row in (rows[n] for n in places):
            if not isinstance(row, RunEntry) or len(found) == CONTEXT:
                break
            if both(row.when, when) is False:
                continue
            if found and sum(len(one.title) for one in (*found, row)) > 2 * wording.BRIEF:
                break
            found.append(row)
        return found

    for is_edit, group in groupby(range(len(rows)), lambda n: isinstance(rows[n], tuple)):
        span = list(group)
        if is_edit:
            own = [row for n in span if isinstance(row := rows[n], tuple)]
            when = union(e.when for _, edit in own for e in (edit.old, edit.new) if e)
            previous = neighbours(range(span[0] - 1, -1, -1), when)[::-1]
            yield _Hunk(diff, own, previous, neighbours(range(span[-1] + 1, len(rows)), when))


def _with_context(hunks: Sequence[_Hunk], numbered: bool = True) -> Iterator[str]:
    """Join the hunks' lines, with the names of the unchanged steps between them."""

    def named(entries: Iterable[RunEntry]) -> list[str]:
        titles = [entry.title for entry in entries]
        return [f"  {', '.join(titles)}"] if titles else []

    pending: list[RunEntry] = []
    for n, hunk in enumerate(hunks):
        previous, following = (hunk.previous, hunk.next) if _needs_context(hunk) else ([], [])
        if set(pending).isdisjoint(previous):
            yield from named(pending)
            if n and (pending or previous):
                is_in_head = numbered and hunk.rows[0][0] not in ("left", "removed")
                yield f"⋮ line {hunk.rows[0][1].location.line}" if is_in_head else "⋮"
            pending = []
        yield from named(
            sorted(dict.fromkeys(pending + previous), key=lambda one: one.source.index)
        )
        yield from hunk.lines if numbered else hunk.changed_lines
        pending = following
    yield from named(pending)


def _needs_context(hunk: _Hunk) -> bool:
    """Must its neighbours be shown? Not for an altered step whose name is unique."""
    edits, names = hunk.edits, hunk.diff.names
    return any(e.kind != "altered" for e in edits) or all(names[e.entry.name] > 1 for e in edits)


def _moves(hunk: _Hunk) -> Hashable:
    """Return a unique key for one end of a move, which must not be merged; else None."""
    return hunk if any(edit.kind == "moved" for edit in hunk.edits) else None


def _line_group(row: tuple[str, StepEdit]) -> tuple[bool, str]:
    """Key a row by what it can share with the next: its alteration, or else its condition."""
    state, edit = row
    if state == "altered":
        return True, "; ".join(wording.alterations(edit).values())
    return False, (edit.old if state == "left" and edit.old else edit.entry).condition


def _alike_steps(hunk: _Hunk) -> list[list[StepEdit]]:
    """The steps that are one edit: neighbours of one kind that reach the same pipelines."""
    steps = (edit for state, edit in hunk.rows if state != "left")
    groups = groupby(
        steps, lambda one: (wording.kinds(one), wording.alterations(one), [*one.reach])
    )
    return [list(group) for _, group in groups]


def _pipelines(edits: Iterable[StepEdit]) -> list[str]:
    return list(dict.fromkeys(name for edit in edits for name in edit.reach))


def _reach(edits: Sequence[StepEdit]) -> tuple[Reach, ...]:
    groups = grouped(_pipelines(edits), lambda name: wording.remark(edits, name)).values()
    return tuple(
        Reach(pipelines=tuple(one), remark=wording.remark(edits, one[0])) for one in groups
    )
