"""Progress on standard error, if that is a terminal. It leaves nothing on the screen."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

    from pipecheck.queries.inference.proposing import Track

_Item = TypeVar("_Item")


@contextmanager
def _bar(doing: str) -> Iterator["tuple[Progress, TaskID] | None"]:
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield bar, bar.add_task(doing, total=None)


@contextmanager
def counting(doing: str) -> Iterator[Callable[[int, int], None]]:
    """For one job, which says how much of it is done."""
    with _bar(doing) as shown:

        def update(done: int, total: int) -> None:
            if shown:
                shown[0].update(shown[1], completed=done, total=total)

        yield update


@contextmanager
def progress(first: str) -> Iterator["Track"]:
    """For several loops in turn. Shows `first` until something is tracked."""
    with _bar(first) as shown:

        def track(items: Sequence[_Item], doing: str) -> Iterable[_Item]:
            if not shown:
                return items
            bar, task = shown
            bar.reset(task, description=doing, total=len(items))
            return bar.track(items, task_id=task)

        yield track
