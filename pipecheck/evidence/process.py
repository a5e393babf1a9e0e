"""Start a program that a file names: no shell, a time limit, and nothing left running."""

import os
import re
import shlex
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self, TypeVar

from pipecheck.evidence.texts import DUMP_BYTES, FileSpan, decoded
from pipecheck.model.errors import refusal

_STDERR_BYTES = 64 * 1024
_POLL_SECONDS = 0.02
_ERROR = re.compile(r"(?i)error:|Assertion .* failed|UNREACHABLE")
_NOT_FOUND = 127

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much."""
_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


class MissingProgram(Exception):
    """A program that cannot be started."""


@dataclass(frozen=True, slots=True)
class ToolRun:
    """How a program ended, and what it printed."""

    command: tuple[str, ...]
    status: int
    """Negative for a signal."""
    output: FileSpan
    stderr: str
    """The start of standard error."""
    stopped: str | None = None
    """Why pipecheck ended it."""
    long_stderr: FileSpan | None = None
    """All of standard error, if it is longer than `stderr`."""

    @property
    def ok(self) -> bool:
        return self.status == 0 and not self.stopped

    @property
    def crashed(self) -> bool:
        """Did a signal end it? A wrapper script reports its child's as a status above 128."""
        return not self.stopped and not 0 <= self.status <= 128

    @property
    def ending(self) -> str:
        if self.stopped:
            return self.stopped
        if self.status < 0:
            return f"crashed ({signal.strsignal(-self.status)})"
        return f"exited with status {self.status}"

    @property
    def complaint(self) -> str:
        """The line that best says what went wrong."""
        lines = [line.strip() for line in self.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if _ERROR.search(line)]
        telling = [line for line in errors if not line.endswith(":")]
        return (telling or errors or ([] if self.crashed else lines) or [""])[0][:300]

    def whole_stderr(self) -> str:
        return self.long_stderr.read() if self.long_stderr else self.stderr

    def __str__(self) -> str:
        return f"{self.ending}: {self.complaint}" if self.complaint else self.ending

    @property
    def command_line(self) -> str:
        return shlex.join(self.command)


class Runner:
    """Runs programs, side by side if asked. Leaving it ends them all and removes their output."""

    def __init__(
        self,
        seconds: float,
        jobs: int | None = None,
        progress: Progress = lambda done, total: None,
        caching: bool = False,
    ) -> None:
        """With `caching`, each command runs once, however often a search comes back to it."""
        self.seconds, self.progress, self._caching = seconds, progress, caching
        self.jobs = jobs or _cores()
        self._outcomes: dict[object, ToolRun] = {}
        self._locks: dict[object, threading.Lock] = {}
        self._numbers = count()
        self._leaving = threading.Event()

    def __enter__(self) -> Self:
        self._folder = TemporaryDirectory(prefix="pipecheck-", ignore_cleanup_errors=True)
        self._pool = ThreadPoolExecutor(self.jobs)
        self._aside = ThreadPoolExecutor(1)
        return self

    def __exit__(self, *_: object) -> None:
        self._leaving.set()
        self._pool.shutdown(cancel_futures=True)
        self._aside.shutdown(cancel_futures=True)
        self._folder.cleanup()

    def scratch(self, suffix: str, text: str = "") -> Path:
        path = Path(self._folder.name, f"{next(self._numbers)}{suffix}")
        path.write_bytes(text.encode())
        return path

    def empty(self, suffix: str) -> Path:
        """An empty file, the same one each time."""
        path = Path(self._folder.name, f"empty{suffix}")
        path.touch()
        return path

    def each(self, work: Callable[[_Job], _Result], jobs: Iterable[_Job]) -> Iterator[_Result]:
        """Do the jobs at once, and yield results in order. Dropping the iterator cancels them."""
        return self._pool.map(work, jobs)

    def run(self, command: Sequence[str], suffix: str = "", stdin: str | None = None) -> ToolRun:
        if threading.current_thread() is threading.main_thread():
            # A signal could interrupt this thread after the program starts and before it is known.
            return self._aside.submit(self.run, command, suffix, stdin).result()
        if not self._caching:
            return self._start(command, suffix, stdin)
        key = (tuple(command), stdin)
        with self._locks.setdefault(key, threading.Lock()):
            if key not in self._outcomes:
                self._outcomes[key] = self._start(command, suffix, stdin)
            return self._outcomes[key]

    @property
    def runs(self) -> int:
        """How many programs were run while caching."""
        return len(self._outcomes)

    def _start(self, command: Sequence[str], suffix: str, stdin: str | None) -> ToolRun:
        # Files, unlike pipes, neither fill up nor wait for a grandchild to close them.
        output, errors = self.scratch(suffix), self.scratch(".err")
        with open(stdin or os.devnull) as fed, output.open("wb") as out, errors.open("wb") as err:
            try:
                child = subprocess.Popen(
                    command, stdin=fed, stdout=out, stderr=err, start_new_session=True
                )
            except OSError as error:
                missing = isinstance(error, FileNotFoundError) and os.sep not in command[0]
                cause = "is not on PATH" if missing else f"cannot be started: {error.strerror}"
                raise MissingProgram(f"`{command[0]}` {cause}") from None
            except ValueError as error:
                raise refusal(f"`{command[0]}` cannot be started: {error}") from None
            try:
                stopped = self._wait(child, (output, errors))
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(child.pid, signal.SIGKILL)
                child.wait()
        with errors.open("rb") as err:
            said = decoded(err.read(_STDERR_BYTES)).replace(self._folder.name + os.sep, "")
        rest = FileSpan(str(errors)) if errors.stat().st_size > _STDERR_BYTES else None
        if not rest:
            errors.unlink()
        outcome = ToolRun(
            tuple(command), child.returncode, FileSpan(str(output)), said, stopped, rest
        )
        if outcome.status == _NOT_FOUND:
            raise MissingProgram(f"`{command[0]}` {outcome}")
        return outcome

    def _wait(self, child: "subprocess.Popen[bytes]", files: Sequence[Path]) -> str | None:
        deadline = time.monotonic() + self.seconds
        while not self._leaving.is_set():
            with suppress(subprocess.TimeoutExpired):
                child.wait(_POLL_SECONDS)
            if any(file.stat().st_size > DUMP_BYTES for file in files):
                return f"printed more than the limit of {DUMP_BYTES >> 20} MB"
            if child.returncode is not None:
                return None
            if time.monotonic() > deadline:
                return f"timed out after {self.seconds:g} s"
        raise InterruptedError("the run is over")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
