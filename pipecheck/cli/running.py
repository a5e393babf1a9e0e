"""What the commands that run long share: a runner for programs, and a progress bar."""

import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from pipecheck.evidence.process import Runner
from pipecheck.model.errors import refusal

SECONDS = 60.0

Timeout = Annotated[
    float, typer.Option("--timeout", metavar="SECONDS", help="End any program that runs longer.")
]
TimeLimit = Annotated[
    float, typer.Option("--time-limit", min=0, metavar="SECONDS", help="Stop searching after this.")
]
PipelineName = Annotated[
    str | None, typer.Option("--pipeline", metavar="NAME", help="Run this loaded pipeline.")
]
Jobs = Annotated[
    int | None,
    typer.Option("--jobs", "-j", min=1, metavar="N", help="Programs at once. Default: the cores."),
]


@contextmanager
def running(seconds: float, jobs: int | None) -> Iterator[Runner]:
    """A runner that also cleans up when CI cancels the job: its programs get no signal from CI."""
    if not seconds > 0:
        raise refusal(f"--timeout takes a number of seconds above 0, not {seconds:g}")
    is_main = threading.current_thread() is threading.main_thread()
    endings = (signal.SIGTERM, signal.SIGHUP) if is_main else ()
    earlier = {
        ending: signal.signal(ending, lambda number, _: sys.exit(128 + number))
        for ending in endings
        if signal.getsignal(ending) == signal.SIG_DFL
    }
    try:
        with Runner(seconds, jobs) as runner:
            yield runner
    finally:
        for ending, handler in earlier.items():
            signal.signal(ending, handler)


if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

    from pipecheck.queries.inference import Track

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
