"""`pipecheck check`."""

import typer

from pipecheck.checks.runner import run_checks
from pipecheck.cli.delivery import FailOn, Formats, Outputs, Strict, deliver, destinations
from pipecheck.cli.options import Passes, PassSyntax, Paths, Pins, Rules, make_loader


def command(
    paths: Paths = None,
    rules: Rules = None,
    pins: Pins = None,
    passes: Passes = None,
    syntax: PassSyntax = None,
    formats: Formats = None,
    outputs: Outputs = None,
    fail_on: FailOn = "error",
    strict: Strict = False,
) -> None:
    """Check that every rule holds in every pipeline.

    Examples:
      pipecheck check lib/ --rules pack:mlir
    """
    to = destinations(formats, outputs)
    project = make_loader(paths, rules, pins, passes, syntax).load()
    report = run_checks(project, strict).report
    deliver(report, project.sources, fail_on, to)
    raise typer.Exit(int(report.fails(fail_on)))
