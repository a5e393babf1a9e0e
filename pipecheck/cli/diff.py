"""`pipecheck diff`."""

from typing import Annotated

import typer

from pipecheck.cli.delivery import FailOn, Formats, Outputs, Strict, Verbose, deliver, destinations
from pipecheck.cli.options import PassSyntax, Paths, Pins, Rules, make_request
from pipecheck.review.compare import review_change


def command(
    base: Annotated[
        str, typer.Option("--base", metavar="REF", help="What the change will be merged into.")
    ],
    paths: Paths = None,
    head: Annotated[
        str | None,
        typer.Option("--head", metavar="REF", help="The change.  [default: the working tree]"),
    ] = None,
    rules: Rules = None,
    pins: Pins = None,
    syntax: PassSyntax = None,
    formats: Formats = None,
    outputs: Outputs = None,
    fail_on: FailOn = "error",
    strict: Strict = False,
    verbose: Verbose = False,
) -> None:
    """Show what a change does to every pipeline, through helpers.

    Only new findings give exit status 1. Both revisions are read from git, with no checkout.

    Examples:
      pipecheck diff --base origin/main
      pipecheck diff --base v1.0 --head v1.1 lib/
      pipecheck diff --base origin/main --format github --format markdown=summary.md
    """
    to = destinations(formats, outputs)
    request = make_request(paths, rules, pins, syntax=syntax)
    project, review = review_change(request, base, head, strict)
    deliver(review, project.sources, fail_on, to, verbose)
    raise typer.Exit(int(review.fails(fail_on)))
