"""The effective change to each pipeline."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Literal

from pipecheck.analysis.occurrence import ANY_OP
from pipecheck.analysis.space import Space, both, outside, union
from pipecheck.model import limits
from pipecheck.model.definition import Definition
from pipecheck.model.errors import refusal
from pipecheck.model.location import Location
from pipecheck.model.review import Alteration, Hunk, PipelineChange
from pipecheck.model.value import meaning
from pipecheck.review.alignment import Alignment, Guarded, align, same_runs
from pipecheck.review.causes import Causes
from pipecheck.review.entries import Entries, Entry, Flattened
from pipecheck.review.hunks import Row, abridged, helpers, leading, rows, unified
from pipecheck.review.renames import breaks_callers
from pipecheck.review.revision import Revision

Side = tuple[list[Entry], list[Guarded]]


class PipelineChanges:
    def __init__(self, base: Revision, head: Revision) -> None:
        self._base, self._head = base, head
        self._entries = Entries(base, head), Entries(head, base)
        self._earlier = {new: base.project.definitions[old] for old, new in base.names.items()}
        self._groups: dict[Hashable, int] = {}

    def __iter__(self) -> Iterator[PipelineChange]:
        """In C++, a first or last caller turns one kind into the other, so kinds may differ."""
        added = []
        removed = [old for old in self._base.project.pipelines if old.name not in self._base.names]
        for new in self._head.project.definitions.values():
            old = self._earlier.get(new.name)
            if old is None:
                added += [new] if new.kind == "pipeline" else []
            elif breaks_callers(old, new):
                added.append(new)
                removed.append(old)
            elif "pipeline" in (old.kind, new.kind) and (change := self._changed(old, new)):
                yield change
        yield from (self._whole(new, "added") for new in added)
        yield from (self._whole(old, "removed") for old in removed)

    @cached_property
    def _edited(self) -> set[str]:
        return {
            name
            for name, new in self._head.project.definitions.items()
            if name not in self._earlier
            or self._base.shape(self._earlier[name]) != self._head.shape(new)
        }

    def _group(self, *keys: Hashable) -> int:
        """One number for the changes that share any key."""
        fresh = len(self._groups) + 1
        number = next((self._groups[key] for key in keys if key in self._groups), fresh)
        for key in keys:
            self._groups.setdefault(key, number)
        return number

    def _whole(self, definition: Definition, status: Literal["added", "removed"]) -> PipelineChange:
        entries = self._entries[status == "added"].of(definition).entries
        listed = [Row("+" if status == "added" else "-", one, 0) for one in entries]
        names = tuple(entry.name for entry in entries if entry.kind == "pass")
        return PipelineChange(
            pipeline=definition.name,
            status=status,
            adds=names if status == "added" else (),
            removes=names if status == "removed" else (),
            diff=unified(definition.name, listed),
            hunks=tuple(abridged(listed)),
            location=definition.location,
            group=self._group((status, *map(str, entries))),
        )

    def _changed(self, old: Definition, new: Definition) -> PipelineChange | None:
        anchors = {old.anchor or ANY_OP, new.anchor or ANY_OP} - {ANY_OP}
        before = self._entries[0].of(old, with_anchor=len(anchors) == 2)
        after = self._entries[1].of(new, with_anchor=len(anchors) == 2)
        listed: list[Row] = []
        alignment = Alignment([])
        alters = tuple(_changed_parameters(old, new))
        if _written(before.entries) != _written(after.entries):
            try:
                base, head = _guarded(before, after)
                if not same_runs(base[1], head[1]):
                    owners = _owners(self._base, base[0]), _owners(self._head, head[0])
                    alignment = align(base[1], head[1], owners)
                    listed = self._blamed(old, new, list(rows(base[0], head[0], alignment)))
                    alters += tuple(_alterations(base, head, listed, alignment))
            except MemoryError:
                raise refusal(
                    f"comparing the conditions of `{new.name}` is past the limit of "
                    f"{limits.BDD_NODES:,} BDD nodes",
                    new.location,
                    "pin some flags with --set",
                ) from None
        return self._change(new, listed, alignment, alters) if listed or alters else None

    def _blamed(self, old: Definition, new: Definition, listed: list[Row]) -> list[Row]:
        base = self._base, self._base.expander.expand(old)
        head = self._head, self._head.expander.expand(new)
        causes = {"-": Causes(base, head, self._edited), "+": Causes(head, base, self._edited)}
        for row in listed:
            if row.sign in causes:
                row.cause = causes[row.sign].of(row.entry.source)
        return listed

    def _change(
        self,
        new: Definition,
        listed: Sequence[Row],
        alignment: Alignment,
        alters: tuple[Alteration, ...],
    ) -> PipelineChange:
        changed = [row for row in listed if row.sign != " "]
        passes = [row for row in changed if row.entry.kind == "pass"]
        came = [row for row in passes if row.sign == "+"]
        adds = tuple(row.entry.name for row in came if not row.twin)
        removes = tuple(row.entry.name for row in passes if row.sign == "-" and not row.twin)
        moves = tuple(row.entry.name for row in came if row.index in alignment.moved)
        defaults = tuple(
            f"{sign}option {one.name} = {value}"
            for one in alters
            if one.what == "default"
            for sign, value in (("-", one.before), ("+", one.after))
        )
        hunks = tuple(abridged(listed))
        if defaults:
            place = new.location
            edit = f"{place} {defaults}"
            hunks += (
                Hunk(location=place, in_base=False, via=(), scope="", lines=defaults, edit=edit),
            )
        effect = (
            *map(frozenset, (adds, removes, moves)),
            frozenset((a.name, a.what) for a in alters),
        )
        # What a move means depends on the neighbours.
        text = tuple(line for hunk in hunks for line in (hunk.scope, *hunk.lines) if moves)
        text += tuple(f"{row.sign}{row.entry}" for row in changed)
        return PipelineChange(
            pipeline=new.name,
            status="changed",
            adds=adds,
            removes=removes,
            moves=moves,
            alters=alters,
            via=helpers(changed),
            diff=unified(new.name, listed) + "".join(f"{line}\n" for line in defaults),
            hunks=hunks,
            location=self._place(changed, new),
            group=self._group(
                (effect, defaults, text, helpers(changed)),
                (effect, defaults, frozenset(row.edit for row in changed)),
            ),
        )

    def _place(self, changed: Sequence[Row], new: Definition) -> Location:
        """In the head: for steps that are gone, that is the definition that held them."""
        row = leading(changed) if changed else None
        if row is None or row.cause is None:
            return new.location
        if row.sign == "+":
            return row.cause.location
        return self._head.project.definitions.get(row.cause.owner, new).location


def _guarded(*sides: Flattened) -> Iterator[Side]:
    """The entries that can run, in configurations where neither revision gives up."""
    space = Space()
    alive = outside(union(space.guard(guard) for side in sides for guard in side.failures))
    for side in sides:
        whens = [
            (one, both(space.guard(one.guard), alive is False or alive)) for one in side.entries
        ]
        live = [(entry, when) for entry, when in whens if when is not False]
        yield [entry for entry, _ in live], [(entry.label, when) for entry, when in live]


def _written(entries: Sequence[Entry]) -> list[Hashable]:
    return [(entry.label, entry.guard.tests) for entry in entries]


def _owners(revision: Revision, entries: Sequence[Entry]) -> list[str]:
    return [revision.head_name(entry.source.context.owner.name) for entry in entries]


def _changed_parameters(old: Definition, new: Definition) -> Iterator[Alteration]:
    earlier = {parameter.name: parameter.default for parameter in old.parameters}
    for parameter in new.parameters:
        before, after = earlier.get(parameter.name), parameter.default
        if before is not None and after is not None and meaning(before) != meaning(after):
            yield Alteration(name=parameter.name, what="default", before=before, after=after)


def _alterations(
    base: Side, head: Side, listed: Sequence[Row], alignment: Alignment
) -> Iterator[Alteration]:
    for j, i in sorted({**alignment.altered, **alignment.moved}.items()):
        old, new = base[0][i], head[0][j]
        if new.kind != "pass":
            continue
        if old.meanings != new.meanings:
            given = old.written_options, new.written_options
            yield Alteration(name=new.name, what="options", before=given[0], after=given[1])
        if old.nest != new.nest:
            nests = "/".join(old.nest), "/".join(new.nest)
            yield Alteration(name=new.name, what="nest", before=nests[0], after=nests[1])
        if base[1][i][1] != head[1][j][1]:
            tests = old.condition or "true", new.condition or "true"
            yield Alteration(name=new.name, what="condition", before=tests[0], after=tests[1])
    if any(row.sign != " " and row.entry.kind == "edge" for row in listed):
        for i, j in sorted([*alignment.same, *((i, j) for j, i in alignment.altered.items())]):
            how = [_repetition(entry) for entry in (base[0][i], head[0][j])]
            if how[0] != how[1] and head[0][j].kind == "pass":
                yield Alteration(name=head[0][j].name, what="repeat", before=how[0], after=how[1])


def _repetition(entry: Entry) -> str:
    return " in a ".join(["fixpoint"] * len(entry.source.context.loops)) or "once"
