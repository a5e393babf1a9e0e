"""Progress on standard error, if that is a terminal."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from pipecheck.queries.inference.proposing import Track

_Item = TypeVar("_Item")


@contextmanager
def progress(first: str) -> Iterator[Track]:
    """Shows `first` until something is tracked, and leaves nothing on the screen."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda items, doing: items
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(first, total=None)

        def track(items: Sequence[_Item], doing: str) -> Iterable[_Item]:
            bar.reset(task, description=doing, total=len(items))
            return bar.track(items, task_id=task)

        yield track
