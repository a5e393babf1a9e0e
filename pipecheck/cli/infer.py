"""`pipecheck infer`."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import typer

from pipecheck.cli.options import Format, Inputs, takes_inputs
from pipecheck.cli.output import emit
from pipecheck.cli.running import SECONDS, Jobs, PipelineName, TimeLimit, Timeout, running, tracking
from pipecheck.evidence.compiler import ir_files, is_ir_file, split_command, syntax_of_file
from pipecheck.evidence.induction import infer_by_experiment
from pipecheck.model.errors import refusal
from pipecheck.report.data import render_json
from pipecheck.report.inference import render_experiments, render_inference


@takes_inputs()
def command(
    inputs: Inputs,
    history: Annotated[
        bool, typer.Option("--history", help="Also learn from past commits.")
    ] = False,
    everything: Annotated[
        bool, typer.Option("--all", help="Also propose what pipelines merely agree on.")
    ] = False,
    commits: Annotated[
        int, typer.Option("--commits", min=1, metavar="N", help="How many commits --history reads.")
    ] = 200,
    limit: Annotated[
        int, typer.Option("--limit", min=1, metavar="N", help="Propose at most this many rules.")
    ] = 30,
    min_support: Annotated[
        int, typer.Option("--min-support", min=2, metavar="N", help="How many places must agree.")
    ] = 3,
    tool: Annotated[
        str | None,
        typer.Option("--tool", metavar="COMMAND", help="Prove rules by experiments on this tool."),
    ] = None,
    samples: Annotated[
        list[str] | None,
        typer.Option("--input", metavar="FILES", help="IR for --tool, or a folder. Repeatable."),
    ] = None,
    pipeline: PipelineName = None,
    time_limit: TimeLimit = 600,
    timeout: Timeout = SECONDS,
    jobs: Jobs = None,
    format: Format = "text",
) -> None:
    """Propose rules from comments, helpers, history or experiments.

    Prints a constraints file: rules with a cause first, then those that just one place breaks.

    Examples:
      pipecheck infer > inferred.yaml
      pipecheck infer lib/ --history --limit 10
      pipecheck infer --pipeline codegen --tool mlir-opt --input tests/ir/ > proved.yaml
    """
    if tool is not None or samples or pipeline:
        if tool is None:
            hint = "say --tool mlir-opt, or --tool opt"
            raise refusal("--input and --pipeline need --tool", hint=hint)
        inputs, paths = _with_samples(inputs, samples or ())
        project, words = inputs.loader().load(), split_command(tool)
        with running(timeout, jobs, "Dropping and moving passes", caching=True) as runner:
            proved = infer_by_experiment(project, pipeline, words, paths, time_limit, runner)
        emit(render_json(proved) if format == "json" else render_experiments(proved))
        return
    from pipecheck.queries.inference import infer  # networkx is slow to import

    loader = inputs.loader()
    with tracking("Reading sources") as track:
        past = commits if history else None
        found = infer(loader.load(), limit, min_support, past, everything, track)
    emit(render_json(found) if format == "json" else render_inference(found))


def _with_samples(inputs: Inputs, samples: Sequence[str]) -> tuple[Inputs, list[str]]:
    """Tell the files of IR from the project's sources."""
    if not samples:
        raise refusal("--tool needs --input", hint="name some IR that the pipeline works on")
    # `--input *.mlir` leaves all but its first file among the paths.
    named = set(map(os.path.normpath, samples))
    more = [one for one in inputs.paths or () if is_ir_file(one)]
    more = [one for one in more if os.path.normpath(one) not in named]
    paths = ir_files([*samples, *more])
    inputs = replace(inputs, paths=[one for one in inputs.paths or () if one not in more])
    if inputs.passes is not None:
        inputs = replace(inputs, syntax=inputs.syntax or syntax_of_file(paths[0]))
    return inputs, paths
