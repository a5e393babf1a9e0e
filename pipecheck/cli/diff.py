"""`pipecheck diff`."""

from typing import Annotated

import typer

from pipecheck.cli.delivery import (
    BaselinePath,
    FailOn,
    Formats,
    Outputs,
    Strict,
    Verbose,
    deliver,
    destinations,
    protect_inputs,
)
from pipecheck.cli.options import Inputs, takes_inputs
from pipecheck.review.baselines import baseline_path
from pipecheck.review.compare import review_change


@takes_inputs(without=["passes"])
def command(
    base: Annotated[
        str, typer.Option("--base", metavar="REF", help="What the change will be merged into.")
    ],
    inputs: Inputs,
    head: Annotated[
        str | None,
        typer.Option("--head", metavar="REF", help="The change.  [default: the working tree]"),
    ] = None,
    formats: Formats = None,
    outputs: Outputs = None,
    fail_on: FailOn = "error",
    strict: Strict = False,
    verbose: Verbose = False,
    baseline: BaselinePath = None,
    expect_no_change: Annotated[
        bool, typer.Option("--expect-no-change", help="Exit with status 1 if any run changes.")
    ] = False,
) -> None:
    """Review a change: each edit once, and the pipelines that it reaches.

    Only new findings give exit status 1. Both revisions are read from git, with no checkout.

    Examples:
      pipecheck diff --base origin/main
      pipecheck diff --base v1.0 --head v1.1 lib/
      pipecheck diff --base origin/main --expect-no-change
      pipecheck diff --base origin/main --format github --format markdown=summary.md
    """
    to = destinations(formats, outputs)
    project, review = review_change(inputs.request(), base, head, strict, baseline)
    review = review.model_copy(update={"expects_no_change": expect_no_change})
    protect_inputs(project.sources, to, baseline_path(project, baseline))
    deliver(review, project.sources, fail_on, to, verbose)
    raise typer.Exit(int(review.fails(fail_on)))
