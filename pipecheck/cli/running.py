"""What the commands that run long share: a runner for programs, and a progress bar."""

import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from pipecheck.evidence.process import MissingProgram, Runner
from pipecheck.model.errors import refusal

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID

    from pipecheck.queries.inference import Track

SECONDS = 60.0

_Item = TypeVar("_Item")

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
def running(
    seconds: float, jobs: int | None, doing: str = "", caching: bool = False
) -> Iterator[Runner]:
    """Open a runner, with a progress bar labelled `doing`.

    It also cleans up when CI cancels the job, since the programs that it starts get no signal.
    """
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
        with _counting(doing) as progress, Runner(seconds, jobs, progress, caching) as runner:
            yield runner
    except MissingProgram as missing:
        raise refusal(str(missing), hint="install it, or give its path") from None
    finally:
        for ending, handler in earlier.items():
            signal.signal(ending, handler)


@contextmanager
def _bar(doing: str) -> Iterator["tuple[Progress, TaskID] | None"]:
    if not (doing and sys.stderr and sys.stderr.isatty()):
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        yield bar, bar.add_task(doing, total=None)


@contextmanager
def _counting(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Show a bar for one job, which reports how much of it is done."""
    with _bar(doing) as shown:

        def update(done: int, total: int) -> None:
            if shown:
                shown[0].update(shown[1], completed=done, total=total)

        yield update


@contextmanager
def tracking(first: str) -> Iterator["Track"]:
    """Show a bar for several loops in turn. It reads `first` until the first of them starts."""
    with _bar(first) as shown:

        def track(items: Sequence[_Item], doing: str) -> Iterable[_Item]:
            if not shown:
                return items
            bar, task = shown
            bar.reset(task, description=doing, total=len(items))
            return bar.track(items, task_id=task)

        yield track
