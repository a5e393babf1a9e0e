"""Standard output and standard error."""

import os
import sys
from collections.abc import Callable, Iterable
from typing import TextIO, TypeVar

from pydantic import BaseModel

from pipecheck.model.errors import Problem
from pipecheck.report.data import render_json
from pipecheck.report.terminal import Style, plain

_Result = TypeVar("_Result", bound=BaseModel)


def emit(text: str) -> None:
    """Print text, ending its last line. A reader that has left does not change the exit status."""
    _write(sys.stdout, text)


def tell(text: str) -> None:
    """Print text on standard error, as `emit` does on standard output."""
    _write(sys.stderr, text)


def answer(result: _Result, format: str, render: Callable[[_Result, Style], str]) -> None:
    """Print a command's result as JSON, or else as `render` writes it."""
    emit(render_json(result) if format == "json" else render(result, stdout_style()))


def stdout_style() -> Style:
    return Style.of(sys.stdout)


def print_problems(problems: Iterable[Problem]) -> None:
    style = Style.of(sys.stderr)
    for problem in problems:
        at = problem.location
        place = style.bold(f"{at.file}:{at.line}:{at.column}: ") if at and at.file else ""
        message = "\n  ".join(map(plain, problem.message.split("\n")))
        tell(f"{place}{style.severity('error', 'error')}: {message}")
        if problem.hint:
            tell(f"  {style.accent('hint')}: {plain(problem.hint)}")


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None or not text:
        return
    try:
        stream.write(text if text.endswith("\n") else text + "\n")
        stream.flush()
    except OSError as error:
        # Python flushes again at exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if not isinstance(error, BrokenPipeError):
            raise
