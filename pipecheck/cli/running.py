"""What the two commands that start programs share."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from pipecheck.evidence.process import Runner
from pipecheck.model.errors import refusal

SECONDS = 60.0

Timeout = Annotated[
    float, typer.Option("--timeout", metavar="SECONDS", help="End any program that runs longer.")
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
