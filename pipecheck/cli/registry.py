"""`pipecheck registry`: what TableGen or a real tool tells of each pass, as a `registry:` file."""

import sys
from dataclasses import replace
from typing import Annotated

import typer

from pipecheck.cli.options import Format, Inputs, takes_inputs
from pipecheck.cli.output import emit, tell
from pipecheck.cli.running import SECONDS, running
from pipecheck.evidence.compiler import Compiler, split_command
from pipecheck.evidence.measure import measure
from pipecheck.model.errors import refusal
from pipecheck.model.registry import PassInfo, Registry
from pipecheck.queries.op_input import read_program
from pipecheck.readers.tablegen import read_tablegen
from pipecheck.report.data import dump, registry_file, render_yaml
from pipecheck.report.terminal import Style, plain
from pipecheck.report.text import unread_lines


@takes_inputs(without=["syntax"])
def command(
    inputs: Inputs,
    tool: Annotated[
        str | None,
        typer.Option("--tool", metavar="COMMAND", help="Measure what passes lower, on this tool."),
    ] = None,
    samples: Annotated[
        list[str] | None,
        typer.Option("--input", metavar="FILE", help="Sample IR for --tool. Repeatable."),
    ] = None,
    format: Format = "text",
) -> None:
    """Print the passes that TableGen files define, as a `registry:` file.

    The registry entries of --rules files are merged in. With --tool and --input, it runs passes on
    sample IR instead, and prints what each one lowers and emits. It takes the passes of the
    pipelines that it reads, or else those of the registry, or else all that the tool lists.

    Examples:
      pipecheck registry include/ > constraints/registry.yaml
      pipecheck registry lib/ --tool my-opt --input test/*.mlir > constraints/flow.yaml
    """
    if (tool is None) != (not samples):
        raise refusal("--tool and --input go together", hint="give a tool and sample IR for it")
    if inputs.passes is not None and tool is None:
        raise refusal("--passes names passes to measure", hint="add --tool and --input")
    entries = _from_tablegen(inputs) if tool is None else _measured(inputs, tool, samples or [])
    content = registry_file(Registry(entries))
    emit(dump(content) if format == "json" else render_yaml(content))


def _measured(inputs: Inputs, tool: str, samples: list[str]) -> list[PassInfo]:
    # A shell turns `--input *.mlir` into one option and many paths.
    more = [path for path in inputs.paths or () if path.endswith(".mlir")]
    project = (
        replace(inputs, paths=[p for p in inputs.paths or () if p not in more]).loader().load()
    )
    texts = {path: read_program(path) for path in (*samples, *more)}
    with running(SECONDS, None, "measuring") as runner:
        entries, notes = measure(project, Compiler(split_command(tool), "mlir", runner), texts)
    for note in notes:
        tell(plain(f"note: {note}"))
    return entries


def _from_tablegen(inputs: Inputs) -> list[PassInfo]:
    code = replace(inputs, rules=None).loader().source_code()
    documents = read_tablegen(
        {path: code[path] for path in sorted(code) if path.lower().endswith(".td")}, code
    )
    unread = [one for document in documents for one in document.unread]
    for line in unread_lines(unread, Style.of(sys.stderr)):
        tell(line)
    entries = [entry for document in documents for entry in document.registry]
    if not entries:
        raise refusal(
            f"no TableGen file in {', '.join(inputs.paths or ['this folder'])} defines a pass",
            hint="name a Passes.td, or a folder that holds one",
        )
    if inputs.rules:
        entries += Inputs(paths=inputs.rules, no_cache=inputs.no_cache).loader().load().registry
    return entries
