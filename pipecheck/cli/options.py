"""The options that the commands share, and the loader that they describe."""

import inspect
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Annotated, Any, Literal

import typer

from pipecheck.model.base import Syntax
from pipecheck.model.errors import refusal
from pipecheck.model.limits import FILE_BYTES
from pipecheck.project.loader import Loader, Request
from pipecheck.project.packs import PREFIX, pack_names
from pipecheck.queries.op_input import with_ops


def _complete_packs(incomplete: str) -> list[str]:
    return sorted(PREFIX + name for name in pack_names() if (PREFIX + name).startswith(incomplete))


Paths = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="PATH",
        show_default=False,
        help="Files and folders to read; - is standard input. "
        "Default: `sources` in .pipecheck.yaml, or else this folder.",
    ),
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="FILE|FOLDER|pack:NAME",
        help="Also apply these rules. Repeatable.",
        autocompletion=_complete_packs,
    ),
]
Pins = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="FLAG=VALUE", help="Give a flag one value. Repeatable."),
]
Passes = Annotated[
    str | None,
    typer.Option("--passes", metavar="TEXT", help="Read this pipeline string, named `passes`."),
]
PassSyntax = Annotated[
    Syntax | None,
    typer.Option("--syntax", help="The grammar of --passes, standard input and .pipeline files."),
]
Format = Annotated[Literal["text", "json"], typer.Option("--format", help="How to print it.")]
NoCache = Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache.")]
InputFiles = Annotated[
    list[str] | None,
    typer.Option("--input", metavar="FILE", help="Follow the ops of this MLIR file. Repeatable."),
]
Target = Annotated[
    list[str] | None,
    typer.Option("--target", metavar="GLOB", help="Ops that may be left at the end. Repeatable."),
]

_Command = Callable[..., None]


@dataclass(frozen=True)
class Inputs:
    """What a command reads. Each field is an option of every command that `takes_inputs`."""

    paths: Paths = None
    rules: Rules = None
    pins: Pins = None
    passes: Passes = None
    syntax: PassSyntax = None
    no_cache: NoCache = False

    def request(self) -> Request:
        return Request(
            paths=tuple(self.paths or ()),
            rules=tuple(self.rules or ()),
            pinned=_pinned(self.pins or ()),
            passes=self.passes,
            syntax=self.syntax,
            stdin=_standard_input() if "-" in (self.paths or ()) else None,
            use_cache=not self.no_cache,
        )

    def loader(self, program: InputFiles = None, target: Target = None) -> Loader:
        return Loader(with_ops(self.request(), program, target))


def takes_inputs(without: Sequence[str] = ()) -> Callable[[_Command], _Command]:
    """Show typer the fields of `Inputs`, but for some, in place of the parameter `inputs`."""
    fields = inspect.signature(Inputs).parameters
    shared = [field for name, field in fields.items() if name not in without]

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def run(**given: Any) -> None:
            inputs = Inputs(**{field.name: given.pop(field.name) for field in shared})
            command(inputs=inputs, **given)

        parameters = [
            parameter.replace(kind=inspect.Parameter.KEYWORD_ONLY)
            for own in inspect.signature(command).parameters.values()
            for parameter in (shared if own.name == "inputs" else [own])
        ]
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        return run

    return decorate


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise refusal("`-` names standard input, which is closed")
    return sys.stdin.buffer.read(FILE_BYTES + 1)


def _pinned(pins: Sequence[str]) -> dict[str, str]:
    pinned: dict[str, str] = {}
    for pin in pins:
        # A flag from C++ is named by its source text, which may itself hold `=`.
        flag, _, value = (part.strip() for part in pin.rpartition("="))
        if not flag or not value:
            name = pin.strip("= ") or "FLAG"
            raise refusal(f"--set takes FLAG=VALUE, not `{pin}`", hint=f"say --set {name}=true")
        if pinned.setdefault(flag, value) != value:
            raise refusal(f"--set gives `{flag}` two values: {pinned[flag]} and {value}")
    return pinned
