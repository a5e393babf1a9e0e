"""Write an alignment as a unified diff, and as abridged hunks for people."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from pipecheck.model.condition import all_of
from pipecheck.model.review import Hunk
from pipecheck.review.alignment import Alignment, gaps
from pipecheck.review.causes import Cause
from pipecheck.review.entries import Entry

CONTEXT = 2
BRIEF = 40
"""Characters up to which a nest, a condition or a list of options is not worth abridging."""


@dataclass(slots=True)
class Row:
    sign: Literal[" ", "-", "+"]
    entry: Entry
    index: int
    """In the base for a removed entry, else in the head."""
    twin: Entry | None = None
    """What it was, or what it becomes, if it was altered or moved."""
    cause: Cause | None = None

    @property
    def edit(self) -> tuple[str, str, Cause | None]:
        """Equal for the rows that one edit of the source brings about."""
        return self.sign, self.entry.name, self.cause


def rows(before: Sequence[Entry], after: Sequence[Entry], alignment: Alignment) -> Iterator[Row]:
    pairs = {**alignment.altered, **alignment.moved}
    was, becomes = {j: before[i] for j, i in pairs.items()}, {i: after[j] for j, i in pairs.items()}

    def stretch(olds: range, news: range) -> Iterator[Row]:
        for i in olds:
            if i not in alignment.respelt_before:
                yield Row("-", before[i], i, becomes.get(i))
        for j in news:
            yield Row(" " if j in alignment.respelt_after else "+", after[j], j, was.get(j))

    for olds, news in gaps(alignment.same, len(before), len(after)):
        # An altered entry stands right under what it was, so that a cut diff still shows both.
        old, new = olds.start, news.start
        for j in (j for j in news if j in alignment.altered):
            i = alignment.altered[j]
            yield from stretch(range(old, i), range(new, j))
            yield from stretch(range(i, i + 1), range(j, j + 1))
            old, new = i + 1, j + 1
        yield from stretch(range(old, olds.stop), range(new, news.stop))
        if news.stop < len(after):
            yield Row(" ", after[news.stop], news.stop)


def unified(name: str, listed: Sequence[Row]) -> str:
    lines = [f"--- {name}", f"+++ {name}"]
    old = new = done = 0
    for start, end in _spans(listed):
        old, new, done = old + start - done, new + start - done, end
        hunk = listed[start:end]
        olds, news = (sum(row.sign != sign for row in hunk) for sign in "+-")
        lines.append(f"@@ -{old + bool(olds)},{olds} +{new + bool(news)},{news} @@")
        lines += [f"{row.sign}{row.entry}" for row in hunk]
        old, new = old + olds, new + news
    return "".join(line.replace("\n", " ") + "\n" for line in lines)


def abridged(listed: Sequence[Row]) -> Iterator[Hunk]:
    """What all lines of a hunk share is said once, and what did not change is cut short."""
    for start, end in _spans(listed):
        hunk = listed[start:end]
        nest = _shared([row.entry.nest for row in hunk])
        nest = nest if max(len("(".join(row.entry.nest)) for row in hunk) > BRIEF // 2 else 0
        tests = _shared([row.entry.guard.tests for row in hunk])
        tests = tests if max(len(row.entry.condition) for row in hunk) > BRIEF // 2 else 0
        first = hunk[0].entry
        scope = [f"on {'/'.join(first.nest[:nest])}"] if nest else []
        scope += [f"if {all_of(first.guard.tests[:tests])}"] if tests else []
        changed = [row for row in hunk if row.sign != " "]
        blamed = leading(changed)
        yield Hunk(
            location=blamed.cause.location if blamed.cause else blamed.entry.source.location,
            in_base=blamed.sign == "-",
            via=helpers(changed),
            scope=", ".join(scope),
            lines=tuple(row.sign + _abridged(row, nest, tests) for row in hunk),
            edit=repr([row.edit for row in changed]),
        )


def leading(changed: Sequence[Row]) -> Row:
    """The first that is in the head, or else the first."""
    return max(changed, key=lambda row: row.sign == "+")


def helpers(changed: Sequence[Row]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(r.cause.helper for r in changed if r.cause and r.cause.helper))


def _spans(listed: Sequence[Row]) -> list[list[int]]:
    spans: list[list[int]] = []
    for place in (place for place, row in enumerate(listed) if row.sign != " "):
        if spans and place - CONTEXT <= spans[-1][1]:
            spans[-1][1] = place + CONTEXT + 1
        else:
            spans.append([max(0, place - CONTEXT), place + CONTEXT + 1])
    return spans


def _shared(sequences: Sequence[Sequence[object]]) -> int:
    """The length of their common beginning."""
    columns = zip(*sequences, strict=False)
    return sum(1 for _ in takewhile(lambda items: all(x == items[0] for x in items), columns))


def _abridged(row: Row, nest: int, tests: int) -> str:
    entry = row.entry
    twin = entry if row.sign == " " else row.twin
    options = entry.written_options
    if twin and max(len(options), len(twin.written_options)) > BRIEF:
        differing = [one for one in entry.options if one not in twin.options]
        options = " ".join(differing + ["…"] * (len(differing) < len(entry.options)))
    own = entry.guard.tests[tests:]
    condition = str(all_of(own)) if own else ""
    if twin and len(condition) > BRIEF:
        fresh = [test for test in own if test not in twin.guard.tests]
        if not fresh:
            condition = condition[:BRIEF] + "…"
        elif len(fresh) < len(own):
            condition = f"… and {all_of(fresh)}"
    return entry.line(entry.nest[nest:], options, condition)
