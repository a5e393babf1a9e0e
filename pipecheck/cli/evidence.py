"""The commands that always run a compiler or read its dumps: `prove`, `trace` and `lower`."""

import gc
import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

import typer

from pipecheck.cli.options import Format, Inputs, takes_inputs
from pipecheck.cli.output import answer, emit, stdout_style, tell
from pipecheck.cli.running import SECONDS, Jobs, PipelineName, TimeLimit, Timeout, running
from pipecheck.evidence.compiler import Compiler, split_command, syntax_of_file
from pipecheck.evidence.lower import Goal, Lowerer
from pipecheck.evidence.plan import chosen_pipeline, plan_of
from pipecheck.evidence.process import MissingProgram
from pipecheck.evidence.prove import Tools, prove
from pipecheck.evidence.texts import seekable
from pipecheck.evidence.trace import trace_dumps, trace_log, trace_run
from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.project import Project
from pipecheck.model.registry import Registry
from pipecheck.model.rule import Rule
from pipecheck.project.boundary import refuse_links_out
from pipecheck.report.data import render_json
from pipecheck.report.evidence import (
    render_lowering,
    render_proofs,
    render_proofs_markdown,
    render_trace,
)


@takes_inputs(without=["passes", "syntax"])
def prove_command(
    inputs: Inputs,
    tools: Annotated[
        list[str] | None,
        typer.Option(
            "--tool", metavar="NAME=COMMAND", help="Run this for a witness's tool. Repeatable."
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option("--only", metavar="RULE", help="Prove just this rule. Repeatable."),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Also fail if a witness's tool is missing.")
    ] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", "-v", help="Show each proof, even if all are proved.")
    ] = False,
    timeout: Timeout = SECONDS,
    jobs: Jobs = None,
    format: Annotated[
        Literal["text", "json", "markdown"], typer.Option("--format", help="How to print it.")
    ] = "text",
) -> None:
    """Run each rule's witness on the real compiler.

    This starts the programs that the rules name, so use it only on files that you trust.

    Example:
      pipecheck prove --rules pack:mlir --tool mlir-opt=build/bin/mlir-opt
    """
    project = inputs.loader().load()
    chosen, given = _chosen(project, only or ()), _tools(tools or (), project)
    with running(timeout, jobs) as runner:
        proofs = prove(project, chosen, given, runner)
    if format == "text":
        emit(render_proofs(proofs, stdout_style(), verbose or bool(only)))
    else:
        emit(render_json(proofs) if format == "json" else render_proofs_markdown(proofs))
    if proofs.fails(strict):
        raise typer.Exit(1)


def _chosen(project: Project, names: Sequence[str]) -> list[Rule]:
    known = {rule.id for rule in project.rules}
    if not known:
        raise refusal("there is no rule to prove", hint="name some with --rules")
    for name in names:
        if name not in known:
            raise refusal(f"no rule is called `{name}`", hint=did_you_mean(name, known))
    if names:
        return [rule for rule in project.rules if rule.id in names]
    return project.active_rules


def _tools(given: Sequence[str], project: Project) -> Tools:
    named = {rule.witness.tool for rule in project.rules if rule.witness}
    tools = {}
    for option in given:
        name, sign, written = option.partition("=")
        if not sign or not name:
            hint = f"say --tool {min(named, default='mlir-opt')}={option}"
            raise refusal(f"--tool takes NAME=COMMAND, not `{option}`", hint=hint)
        tools[name] = split_command(written)
    return tools


@takes_inputs()
def trace_command(
    inputs: Inputs,
    input: Annotated[
        str | None, typer.Option("--input", metavar="FILE", help="Run the passes on this IR.")
    ] = None,
    tool: Annotated[
        str | None,
        typer.Option("--tool", metavar="COMMAND", help="What runs them, such as mlir-opt or opt."),
    ] = None,
    pipeline: PipelineName = None,
    rerun: Annotated[
        bool, typer.Option("--rerun", help="Also look for a pass that keeps state.")
    ] = False,
    log: Annotated[
        str | None,
        typer.Option("--log", metavar="FILE", help="Read print-after-all output; - is stdin."),
    ] = None,
    dumps: Annotated[
        str | None, typer.Option("--dumps", metavar="FOLDER", help="Read a folder of dumps.")
    ] = None,
    timeout: Timeout = SECONDS,
    jobs: Jobs = None,
    format: Format = "text",
) -> None:
    """Name the first pass that breaks each IR invariant.

    This starts the programs that invariants name, so use it only on files that you trust.

    Example:
      pipecheck trace --rules stack.yaml --input in.mlir --tool mlir-opt --passes cse,inline
      pipecheck trace --rules stack.yaml --log after-all.log
    """
    _require_one_source(input, log, dumps, tool, inputs.passes, pipeline, rerun)
    if input and inputs.passes is not None:
        inputs = replace(inputs, syntax=inputs.syntax or syntax_of_file(input))
    refuse_links_out([path for path in (input, log, dumps) if path])
    loader = inputs.loader()
    project = loader.load()
    if input is None:
        project = project.model_copy(update={"registry": loader.with_upstream(project.registry)})
    if not project.invariants and input is None:
        raise refusal("there is no invariant to check", hint="load some with --rules")
    # Graphs leave cycles behind, and a log may be endless. Collect, but not after every few ops.
    gc.set_threshold(100_000, 2, 2)
    gc.enable()
    with running(timeout, jobs, "tracing") as runner:
        if input is not None:
            definition = project.definition(pipeline or "passes")
            words = split_command(tool or "")
            trace = trace_run(definition, words, input, rerun, project, runner)
        elif log is not None:
            trace = trace_log(log, project, runner)
        else:
            trace = trace_dumps(dumps or "", project, runner)
    answer(trace, format, render_trace)
    if not project.invariants and not rerun:
        tell("note: no invariant is loaded, so the IR itself was not judged; add some with --rules")
    if trace.broken:
        raise typer.Exit(1)


def _require_one_source(
    input: str | None,
    log: str | None,
    dumps: str | None,
    tool: str | None,
    passes: str | None,
    pipeline: str | None,
    rerun: bool,
) -> None:
    if [input, log, dumps].count(None) != 2:
        raise refusal("trace reads IR from exactly one of --input, --log and --dumps")
    if input is None:
        given = {"--tool": tool, "--passes": passes, "--pipeline": pipeline, "--rerun": rerun}
        if extra := [option for option, value in given.items() if value]:
            raise refusal(f"{extra[0]} goes only with --input", hint="dumps name their own passes")
    elif tool is None:
        raise refusal("--input needs --tool", hint="say --tool mlir-opt, or --tool opt")
    elif [passes, pipeline].count(None) != 1:
        raise refusal("--input needs exactly one of --passes TEXT and --pipeline NAME")


_OP_TABLE = "pack:mlir"


@takes_inputs(without=["syntax"])
def lower_command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The MLIR to lower.")],
    inputs: Inputs,
    pipeline: PipelineName = None,
    tool: Annotated[
        str, typer.Option("--tool", metavar="COMMAND", help="What runs the passes.")
    ] = "mlir-opt",
    targets: Annotated[
        list[str] | None,
        typer.Option(
            "--target",
            metavar="GLOB",
            help="Ops that may be left. Repeatable. Default: what mlir-translate takes.",
        ),
    ] = None,
    translator: Annotated[
        str | None,
        typer.Option(
            "--translate",
            metavar="COMMAND",
            help="What must take the lowered IR. Default: mlir-translate --mlir-to-llvmir.",
        ),
    ] = None,
    time_limit: TimeLimit = 120,
    timeout: Timeout = SECONDS,
    format: Format = "text",
) -> None:
    """Say why a pipeline does not lower some MLIR, and find an order that does.

    This runs the real tool. With no pipeline, it finds one.

    Examples:
      pipecheck lower in.mlir --passes convert-arith-to-llvm,convert-scf-to-cf
      pipecheck lower in.mlir lib/ --pipeline buildLowering
      pipecheck lower in.mlir
    """
    if syntax_of_file(file) != "mlir":
        raise refusal(f"{file} is LLVM IR, and `lower` lowers MLIR")
    if inputs.passes is not None and pipeline:
        raise refusal("give one of --passes TEXT and --pipeline NAME")
    if targets and translator:
        raise refusal("give one of --target GLOB and --translate COMMAND")
    plan, asked = None, inputs.passes is not None or pipeline or inputs.paths
    # An empty pipeline stands in for none, so that the working directory is not searched for one.
    loader = (inputs if asked else replace(inputs, passes="builtin.module()")).loader()
    project = loader.load()
    if asked:
        plan = plan_of(chosen_pipeline(project, pipeline), project, as_written=True)
        if plan.syntax != "mlir":
            raise refusal("this is an LLVM pipeline", plan.expansion.definition.location)
    upstream = Inputs(rules=[_OP_TABLE], passes="builtin.module()", no_cache=inputs.no_cache)
    known = upstream.loader().load()
    known = known.model_copy(update={"registry": Registry([*known.registry, *project.registry])})
    words = split_command(tool)
    target = tuple(targets or (plan.expansion.definition.target if plan and not translator else ()))
    goal = Goal(target, split_command(translator) if translator else _translator(words[0]))
    with running(timeout, None, "Trying orders", caching=True) as runner:
        path = seekable(file, runner.scratch(".mlir"))
        lowerer = Lowerer(path, plan, Compiler(words, "mlir", runner), goal, known)
        try:
            lowering = lowerer.run(loader, time_limit).model_copy(update={"input": file})
        except MissingProgram as missing:
            option = "--tool" if str(missing).startswith(f"`{words[0]}`") else "--translate"
            raise refusal(str(missing), hint=f"install it, or give {option} COMMAND") from None
    answer(lowering, format, render_lowering)
    if not lowering.lowers:
        raise typer.Exit(1)


def _translator(tool: str) -> tuple[str, ...]:
    """Find the `mlir-translate` beside an `mlir-opt`, as IR syntax changes between releases."""
    folder, name = os.path.split(tool)
    sibling = os.path.join(folder, name.replace("mlir-opt", "mlir-translate"))
    return sibling if name.startswith("mlir-opt") else "mlir-translate", "--mlir-to-llvmir"
