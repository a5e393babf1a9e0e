"""The `pipecheck` program: finds the command, and turns refusals into exit status 2."""

import inspect
import io
import re
import sys
import traceback
from importlib import import_module, metadata
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from pipecheck.cli.output import emit, print_problems
from pipecheck.model.errors import PipecheckError, Problem

COMMANDS = {
    "check": "check.command",
    "diff": "diff.command",
    "list": "queries.list_command",
    "show": "queries.show_command",
    "where": "queries.where_command",
    "uses": "queries.uses_command",
    "why": "queries.why_command",
    "explain": "queries.explain_command",
    "place": "queries.place_command",
    "graph": "queries.graph_command",
    "infer": "infer.command",
    "init": "queries.init_command",
    "schema": "queries.schema_command",
    "registry": "registry.command",
    "prove": "evidence.prove_command",
    "trace": "evidence.trace_command",
    "lower": "evidence.lower_command",
}
"""Each command's function, as `MODULE.NAME` in this package, in the order of `--help`."""
UNUSABLE = 2

_OUT_OF_MEMORY = (Problem("out of memory", hint="name fewer files, or `exclude` some"),)
_PLAIN: dict[str, Any] = {
    "rich_markup_mode": None,
    "pretty_exceptions_enable": False,
    "context_settings": {"help_option_names": ["-h", "--help"], "max_content_width": 100},
}


def _help_text(docstring: str) -> str:
    """Mark the paragraphs that hold commands, which click would otherwise wrap as prose."""
    example = re.compile(r"^(Examples?:|\s+\S|(\$ )?pipecheck )", re.MULTILINE)
    return "\n\n".join(
        f"\b\n{paragraph}" if example.search(paragraph) and "\b" not in paragraph else paragraph
        for paragraph in docstring.split("\n\n")
    )


class _LazyGroup(TyperGroup):
    """Imports only the command that runs. Typer keeps click's types private, hence `Any`."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        unloaded: dict[str, Any] = dict.fromkeys(COMMANDS)
        self.commands = unloaded

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name in COMMANDS and self.commands[cmd_name] is None:
            module, _, name = COMMANDS[cmd_name].partition(".")
            function = getattr(import_module(f"pipecheck.cli.{module}"), name)
            single = typer.Typer(add_completion=False, **_PLAIN)
            single.command(cmd_name, help=_help_text(inspect.getdoc(function) or ""))(function)
            self.commands[cmd_name] = typer.main.get_command(single)
        return self.commands.get(cmd_name)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except PipecheckError as error:
            problems = error.problems
        except BrokenPipeError:
            raise
        except OSError as error:
            subject = f"{error.filename}: " if error.filename else ""
            problems = (Problem(f"{subject}{error.strerror or error}"),)
        except MemoryError:
            problems = _OUT_OF_MEMORY
        # Only out here has the exception let go of the frames that hold the memory.
        print_problems(problems)
        raise typer.Exit(UNUSABLE)


app = typer.Typer(cls=_LazyGroup, no_args_is_help=True, **_PLAIN)


def _print_version(asked: bool) -> None:
    if asked:
        emit(f"pipecheck {metadata.version('pass-pipecheck')}\n")
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version and exit."
        ),
    ] = False,
) -> None:
    """Verify MLIR and LLVM pass pipelines.

    Exit status: 0 if all is well, 1 for findings, 2 for input that could not be used.

    \b
    Examples:
      pipecheck check lib/ --rules pack:mlir
      pipecheck diff --base origin/main
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    try:
        app(prog_name="pipecheck")
    except Exception:
        # Python's own status for a crash is 1, which CI would read as findings.
        traceback.print_exc()
        print_problems([Problem("pipecheck itself failed", hint="please report it as a bug")])
        sys.exit(UNUSABLE)
