"""Write an alignment as a unified diff."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from pipecheck.review.alignment import Alignment, gaps
from pipecheck.review.causes import Cause
from pipecheck.review.entries import Entry

CONTEXT = 2


@dataclass(slots=True)
class Row:
    sign: Literal[" ", "-", "+"]
    entry: Entry
    index: int
    """In the base for a removed entry, else in the head."""
    cause: Cause | None = None


def rows(before: Sequence[Entry], after: Sequence[Entry], alignment: Alignment) -> Iterator[Row]:
    for olds, news in gaps(alignment.same, len(before), len(after)):
        yield from (Row("-", before[i], i) for i in olds if i not in alignment.respelt_before)
        yield from (Row(" " if j in alignment.respelt_after else "+", after[j], j) for j in news)
        if news.stop < len(after):
            yield Row(" ", after[news.stop], news.stop)


def unified(name: str, listed: Sequence[Row]) -> str:
    """Each hunk's header ends with the place of its cause."""
    spans: list[list[int]] = []
    for place in (place for place, row in enumerate(listed) if row.sign != " "):
        if spans and place - CONTEXT <= spans[-1][1]:
            spans[-1][1] = place + CONTEXT + 1
        else:
            spans.append([max(0, place - CONTEXT), place + CONTEXT + 1])
    lines = [f"--- {name}", f"+++ {name}"]
    old = new = done = 0
    for start, end in spans:
        old, new, done = old + start - done, new + start - done, end
        hunk = listed[start:end]
        olds, news = (sum(row.sign != sign for row in hunk) for sign in "+-")
        ranges = f"-{old + bool(olds)},{olds} +{new + bool(news)},{news}"
        lines.append(f"@@ {ranges} @@ {_place(hunk)}".rstrip())
        lines += [f"{row.sign}{row.entry}" for row in hunk]
        old, new = old + olds, new + news
    return "".join(line.replace("\n", " ") + "\n" for line in lines)


def first_cause(listed: Sequence[Row]) -> tuple[Cause, bool] | None:
    """With whether it lies in the head, which is preferred."""
    causes = [(row.cause, row.sign == "+") for row in listed if row.cause]
    return max(causes, key=lambda cause: cause[1], default=None)


def _place(hunk: Sequence[Row]) -> str:
    found = first_cause(hunk)
    if found is None:
        return ""
    helpers = dict.fromkeys(row.cause.helper for row in hunk if row.cause and row.cause.helper)
    via = f", via {', '.join(helpers)}" if helpers else ""
    return f"{found[0].location}{'' if found[1] else ' in the base'}{via}"
