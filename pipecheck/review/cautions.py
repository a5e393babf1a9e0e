"""Find changes that have often been mistakes, and the commit that made a lost order."""

import os
import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from pipecheck.analysis.expansion import Expander
from pipecheck.analysis.space import Configs, both, outside
from pipecheck.model.base import grouped
from pipecheck.model.definition import Definition
from pipecheck.model.errors import PipecheckError
from pipecheck.model.review import Caution
from pipecheck.project import git
from pipecheck.project.loader import Loader
from pipecheck.review.entries import RunEntry, RunPair
from pipecheck.review.pipelines import Changed
from pipecheck.review.renames import RenameFinder
from pipecheck.review.revisions import Revision, written_passes

COMMITS = 20
"""How many commits that touched either step's line are looked at."""
EFFORT = 20
"""How many searches of the log, and loads of an earlier version, one review makes at most."""
_LOG = (
    *("log", f"--max-count={COMMITS}", "--no-merges", "--no-show-signature", "-s", "-z"),
    *("--no-textconv", "--encoding=UTF-8", "--format=%H%n%s%n%b"),
)


class OrderHistory:
    """Searches the log for the commit that put two passes in order on purpose."""

    def __init__(self, objects: git.GitObjects, commit: str, base: Loader | None) -> None:
        self._objects, self._commit, self._base = objects, commit, base
        self._effort = EFFORT

    def origin(self, pipeline: str, first: RunEntry, second: RunEntry) -> tuple[str, str] | None:
        """The latest commit that swapped them, or that added one and names both."""
        file = first.location.file
        self._effort -= 1
        if file != second.location.file or not self._base or self._effort < 0:
            return None
        words = [first.spelling, second.spelling]
        mention = re.compile("|".join(map(re.escape, sorted(words, key=len, reverse=True))))
        try:
            pattern = "|".join(re.sub(r"[^\w-]", ".", word) for word in words)
            log = git.git(*_LOG, f"-G{pattern}", self._commit, "--", f":(literal){file}")
            for record in filter(None, log.decode(errors="replace").split("\0")):
                commit, subject, body = record.split("\n", 2)
                old, new = (self._text(revision, file) for revision in (f"{commit}^", commit))
                if not old or mention.findall(old) == mention.findall(new):
                    continue
                self._effort -= 2  # both versions are loaded
                if self._effort < 0:
                    break
                was, now = (self._order(file, text, pipeline, words) for text in (old, new))
                if now == "kept" != was:
                    message = f"{subject} {body}"
                    told = all(git.mentions(message, one.name) for one in (first, second))
                    return (commit, subject) if was == "swapped" or told else None
        except PipecheckError:  # an old version that no longer loads, or a file outside git
            pass
        return None

    def _text(self, revision: str, file: str) -> str:
        data = self._objects.read(f"{revision}:./{os.path.relpath(file)}")
        return (data or b"").decode("utf-8-sig", "replace")

    def _order(self, file: str, text: str, pipeline: str, words: list[str]) -> str:
        """Tell if this text has two passes `kept` in order or `swapped`, or one `absent`."""
        assert self._base
        project = self._base.patched({file: text})
        definition = project.definitions.get(pipeline)
        passes = Expander(project).expand(definition).by_name if definition else {}
        firsts, seconds = ([one.index for one in passes.get(word, ())] for word in words)
        if not firsts or not seconds:
            return "absent"
        return "kept" if max(seconds) > max(firsts) else "swapped"


NEAR = 3
"""A pass this few work passes after another is taken to have been put after it."""


@dataclass
class _DraftCaution:
    """A caution in one pipeline, and then in all that have it at the same steps."""

    kind: Literal["dropped-pass", "lost-order", "doubled-pass"]
    passes: tuple[str, ...]
    at: RunEntry
    message: str = ""
    ordered: tuple[RunEntry, RunEntry] | None = None
    """The base's steps whose order is lost."""
    pipelines: list[Changed] = field(default_factory=list)


class CautionFinder:
    """Finds dropped passes, lost orders and doubled passes in the changed pipelines."""

    def __init__(self, base: Revision, head: Revision, renames: RenameFinder) -> None:
        self._sides, self._renames = (base, head), renames

    def of(
        self, changes: Sequence[Changed], added: Sequence[Definition], history: OrderHistory
    ) -> Iterator[Caution]:
        changes = [one for one in changes if not one.runs.is_same]
        gained = {
            name for one in changes for name in _count(one.runs.after) - _count(one.runs.before)
        }
        gained |= set(written_passes(*added))
        merged: dict[object, _DraftCaution] = {}
        for changed in changes:
            runs = changed.runs
            for one in (*self._dropped(runs, gained), *self._reordered(runs), *self._doubled(runs)):
                known = merged.setdefault((one.kind, one.passes), one)
                known.pipelines += [changed] if changed not in known.pipelines[-1:] else []
        for one in _drops_together(merged.values()):
            commit = one.ordered and history.origin(one.pipelines[0].old.name, *one.ordered)
            cause = f"; commit {commit[0][:10]} made that order ({commit[1]})" if commit else ""
            yield Caution(
                kind=one.kind,
                passes=one.passes,
                pipelines=tuple(changed.new.name for changed in one.pipelines),
                location=one.at.location,
                in_base=one.kind == "dropped-pass",
                message=one.message + cause,
                commit=commit[0] if commit else None,
            )

    def _is_work(self, entry: RunEntry) -> bool:
        step = entry.source.step
        return entry.kind == "pass" and not any(one.is_cleanup(step) for one in self._sides)

    def _dropped(self, runs: RunPair, gained: set[str]) -> Iterator[_DraftCaution]:
        """Find the work passes that are lost, and not replaced, deleted or moved elsewhere."""
        found, left = runs.alignment, _count(runs.after)
        lost = _count(runs.before) - left
        if _count(runs.after, "opaque").total() > _count(runs.before, "opaque").total():
            return  # it may be in the step that could not be read
        doubles = {second.name for _, second in self._doubles(runs.before)}
        removed = {runs.before[i].source for i in found.removed}
        for olds, news in found.gaps():
            if any(self._is_work(runs.after[j]) for j in news if j in found.added):
                continue  # replaced
            for old in (runs.before[i] for i in olds if i in found.removed):
                if not self._is_work(old) or not lost[old.name] or old.name in gained:
                    continue
                was_double = old.name in doubles and left[old.name]
                with_its_runner = old.source.context.runner in removed
                is_meant = was_double or with_its_runner or old.other_side_fails
                if not (is_meant or self._renames.is_deleted(old)):
                    yield _DraftCaution("dropped-pass", (old.name,), old)

    def _reordered(self, runs: RunPair) -> Iterator[_DraftCaution]:
        """Find, for each moved pass, its nearest neighbour that is now on its other side."""
        found = runs.alignment
        if not found.moved:
            return
        places = dict(found.same) | {i: j for j, i in (found.altered | found.moved).items()}
        work = [i for i, entry in enumerate(runs.before) if self._is_work(entry)]
        by_name = defaultdict(list)
        for j, entry in enumerate(runs.after):
            by_name[entry.name].append(j)
        blamed: set[int] = set()
        for distance in range(1, NEAR + 1):
            for first, second in zip(work, work[distance:], strict=False):
                if first not in places or second not in places or places[second] > places[first]:
                    continue
                a, b = runs.before[first], runs.before[second]
                now_a, now_b = runs.after[places[first]], runs.after[places[second]]
                movers = {j for j in (places[first], places[second]) if j in found.moved}
                together = both(both(a.when, b.when), both(now_a.when, now_b.when))
                for later in by_name[b.name][bisect_right(by_name[b.name], places[first]) :]:
                    if together is False:
                        break
                    together = both(together, outside(runs.after[later].when))
                if together is False or a.name == b.name or not blamed.isdisjoint(movers):
                    continue
                # The passes of a block that moved as one are told of once.
                blamed |= {j for mover in movers for j in _block(mover, found.moved)}
                message = f"{b.name} no longer follows {a.name}"
                at = now_a if places[first] in movers else now_b
                if not set(now_a.source.context.loops) & set(now_b.source.context.loops):
                    yield _DraftCaution("lost-order", (a.name, b.name), at, message, (a, b))

    def _doubled(self, runs: RunPair) -> Iterator[_DraftCaution]:
        known = Counter(second.name for _, second in self._doubles(runs.before))
        doubles = list(self._doubles(runs.after))
        fresh = Counter(second.name for _, second in doubles) - known
        found = runs.alignment
        touched = {runs.after[j] for j in (*found.added, *found.moved)}
        for first, second in sorted(doubles, key=touched.isdisjoint):
            if fresh.pop(second.name, 0):
                other = ", with different options" * (first.meanings != second.meanings)
                message = f"{second.name} now runs twice in a row{other}"
                at = first if first in touched else second
                yield _DraftCaution("doubled-pass", (second.name,), at, message)

    def _doubles(self, entries: Sequence[RunEntry]) -> Iterator[tuple[RunEntry, RunEntry]]:
        """The work passes that come right after themselves, on the same op, in some run."""
        last: dict[tuple[str, tuple[str, ...]], int] = {}
        for j, second in enumerate(entries):
            i = last.get((second.name, second.nest))
            last[second.name, second.nest] = j
            if i is None or not self._is_work(second):
                continue
            adjacent: Configs = both(entries[i].when, second.when)
            while adjacent is not False and (j := j - 1) > i:
                if entries[j].source.context.runner is not entries[i].source:
                    adjacent = both(adjacent, outside(entries[j].when))
            if adjacent is not False:
                yield entries[i], second


def _drops_together(found: Collection[_DraftCaution]) -> Iterator[_DraftCaution]:
    """Merge the cautions for passes that the same pipelines lose."""
    drops = (one for one in found if one.kind == "dropped-pass")
    for group in grouped(drops, lambda one: tuple(c.new.name for c in one.pipelines)).values():
        names = tuple(one.passes[0] for one in group)
        message = f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} dropped"
        # Said only where it is true of every pipeline that the caution names.
        left = [_count(changed.runs.after) for changed in group[0].pipelines]
        if kept := [name for name in names if all(count[name] for count in left)]:
            which = "" if len(kept) == len(names) else f" of {', '.join(kept)}"
            message += f" here, though other runs{which} remain"
        yield replace(group[0], passes=names, message=message)
    yield from (one for one in found if one.kind != "dropped-pass")


def _count(entries: Sequence[RunEntry], kind: str = "pass") -> Counter[str]:
    return Counter(entry.name for entry in entries if entry.kind == kind)


def _block(place: int, moved: dict[int, int]) -> Iterator[int]:
    """The steps next to a moved one that kept their distance from it."""
    for direction in (-1, 1):
        at = place
        while moved.get(at) == moved[place] + at - place:
            yield at
            at += direction
