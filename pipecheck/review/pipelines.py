"""The effective change to each pipeline, with its helpers expanded."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from pipecheck.model.condition import TRUE, Condition, Equals, constant, substitute
from pipecheck.model.definition import Definition
from pipecheck.model.location import Location
from pipecheck.model.review import Alteration, PipelineChange
from pipecheck.model.value import meaning
from pipecheck.review.entries import Pairer, RunEntry, RunPair, too_entangled
from pipecheck.review.revisions import Revision, breaks_callers

CONTEXT = 2

_Line = tuple[str, RunEntry]


class Changed(NamedTuple):
    """A pipeline that both revisions have, and that runs differently."""

    old: Definition
    new: Definition
    runs: RunPair


class PipelineChanges:
    """Sorts the pipelines into changed, added and removed, and describes each."""

    def __init__(self, base: Revision, head: Revision) -> None:
        self._pairer = Pairer(base, head)
        self._groups: dict[Hashable, int] = {}
        self.changed: list[Changed] = []
        self.added: list[Definition] = []
        self.removed = [
            old
            for old in base.project.definitions.values()
            if _is_run(old) and old.name not in base.names
        ]
        earlier = {new.name: old for old, new in base.paired_with(head)}
        for new in head.project.definitions.values():
            old = earlier.get(new.name)
            if old is None:
                self.added += [new] if _is_run(new) else []
            elif breaks_callers(old, new):
                self.added.append(new)
                self.removed.append(old)
            # In C++, a first or last caller turns one kind into the other.
            elif _is_run(old) or _is_run(new):
                try:
                    runs = self._pairer.pair(old, new)
                    if not runs.is_same or any(_changed_defaults(old, new)):
                        self.changed.append(Changed(old, new, runs))
                except MemoryError:
                    raise too_entangled(new) from None

    def whole(self, definition: Definition, status: Literal["added", "removed"]) -> PipelineChange:
        is_added = status == "added"
        runs = self._pairer.pair(*((None, definition) if is_added else (definition, None)))
        entries = runs.before + runs.after
        names = tuple(entry.name for entry in entries if entry.kind == "pass")
        return PipelineChange(
            pipeline=definition.name,
            status=status,
            adds=names if is_added else (),
            removes=() if is_added else names,
            diff=_unified(definition.name, [("+" if is_added else "-", one) for one in entries]),
            location=definition.location,
            group=self._group((status, *map(str, entries))),
        )

    def described(
        self, changed: Changed, via: tuple[str, ...], location: Location, edits: Hashable
    ) -> PipelineChange:
        """Describe a changed pipeline. `edits` is equal for those that the same edits reach."""
        old, new, runs = changed
        rows = list(runs.rows())
        lines = [line for row in rows for line in _lines(*row)]
        defaults = tuple(_changed_defaults(old, new))
        alters = (*defaults, *_alterations(rows))
        adds, removes, moves = (
            tuple(
                entry.name
                for state, was, now in rows
                if state == wanted and (entry := now or was) and entry.kind == "pass"
            )
            for wanted in ("added", "removed", "arrived")
        )
        effect = (*map(frozenset, (adds, removes, moves)), *{(a.name, a.what) for a in alters})
        # What a move means depends on the neighbours.
        text = tuple(f"{sign}{entry}" for sign, entry in lines if moves or sign != " ")
        options = "".join(
            f"-option {one.name} = {one.before}\n+option {one.name} = {one.after}\n"
            for one in defaults
        )
        return PipelineChange(
            pipeline=new.name,
            status="changed",
            adds=adds,
            removes=removes,
            moves=moves,
            alters=alters,
            via=via,
            diff=_unified(new.name, lines) + options,
            location=location,
            group=self._group((text, options, via), (frozenset(effect), options, edits)),
            by_default=self._changes_by_default(old, new),
        )

    def _changes_by_default(self, old: Definition, new: Definition) -> bool:
        """Does it change when options have their defaults and no YAML flag is set?"""
        runs = self._pairer.pair(old, new, defaults=True)
        if new.language == "yaml":
            runs = RunPair(*(_with_no_flag_set(side) for side in (runs.before, runs.after)))
        return not runs.is_same

    def _group(self, *keys: Hashable) -> int:
        """One number for the changes that share any key."""
        fresh = len(self._groups) + 1
        number = next((self._groups[key] for key in keys if key in self._groups), fresh)
        for key in keys:
            self._groups.setdefault(key, number)
        return number


def _is_run(definition: Definition) -> bool:
    """Is it a pipeline, or registered? Users run those by name, whatever else uses them."""
    is_own = not definition.location.is_in_pack
    return definition.kind == "pipeline" or (definition.registered and is_own)


def _with_no_flag_set(entries: Sequence[RunEntry]) -> list[RunEntry]:
    def unset(test: Equals) -> Condition:
        return constant(meaning(test.literal) == "false")

    running = (one for one in entries if substitute(one.guard.condition, unset) == TRUE)
    return [replace(entry, when=True) for entry in running]


def _lines(state: str, old: RunEntry | None, new: RunEntry | None) -> Iterator[_Line]:
    if old and state in ("removed", "left", "altered"):
        yield "-", old
    if new and state != "left":
        yield " " if state == "same" else "+", new


def _unified(name: str, listed: Sequence[_Line]) -> str:
    spans: list[list[int]] = []
    for place in (place for place, (sign, _) in enumerate(listed) if sign != " "):
        if spans and place - CONTEXT <= spans[-1][1]:
            spans[-1][1] = place + CONTEXT + 1
        else:
            spans.append([max(0, place - CONTEXT), place + CONTEXT + 1])
    lines = [f"--- {name}", f"+++ {name}"]
    old = new = done = 0
    for start, end in spans:
        old, new, done = old + start - done, new + start - done, end
        hunk = listed[start:end]
        olds, news = (sum(sign != other for sign, _ in hunk) for other in "+-")
        lines.append(f"@@ -{old + bool(olds)},{olds} +{new + bool(news)},{news} @@")
        lines += [f"{sign}{entry}" for sign, entry in hunk]
        old, new = old + olds, new + news
    return "".join(line.replace("\n", " ") + "\n" for line in lines)


def _changed_defaults(old: Definition, new: Definition) -> Iterator[Alteration]:
    earlier = {parameter.name: parameter.default for parameter in old.parameters}
    for parameter in new.parameters:
        before, after = earlier.get(parameter.name), parameter.default
        if before is not None and after is not None and meaning(before) != meaning(after):
            yield Alteration(name=parameter.name, what="default", before=before, after=after)


def _alterations(
    rows: Sequence[tuple[str, RunEntry | None, RunEntry | None]],
) -> Iterator[Alteration]:
    for state, old, new in rows:
        if not old or not new or new.kind != "pass" or state == "left":
            continue
        if old.meanings != new.meanings:
            given = old.written_options, new.written_options
            yield Alteration(name=new.name, what="options", before=given[0], after=given[1])
        if old.nest != new.nest:
            nests = "/".join(old.nest), "/".join(new.nest)
            yield Alteration(name=new.name, what="nest", before=nests[0], after=nests[1])
        if old.when != new.when:
            tests = old.condition or "true", new.condition or "true"
            yield Alteration(name=new.name, what="condition", before=tests[0], after=tests[1])
        if state != "arrived" and (how := _repetition(old)) != _repetition(new):
            yield Alteration(name=new.name, what="repeat", before=how, after=_repetition(new))


def _repetition(entry: RunEntry) -> str:
    return " in a ".join(["fixpoint"] * len(entry.source.context.loops)) or "once"
