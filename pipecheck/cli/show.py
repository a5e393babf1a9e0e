"""`pipecheck show`."""

from typing import Annotated, Literal

import typer

from pipecheck.cli.options import Passes, PassSyntax, Paths, Pins, Rules, make_loader
from pipecheck.cli.output import emit, stdout_style
from pipecheck.queries.outline import outline
from pipecheck.queries.show import expand, show
from pipecheck.report.json import render_json
from pipecheck.report.tree import render_tree


def command(
    name: Annotated[str, typer.Argument(help="A pipeline or helper: NAME or FILE:NAME.")],
    paths: Paths = None,
    defaults: Annotated[
        bool, typer.Option("--defaults", help="Give a registered pipeline its default options.")
    ] = False,
    rules: Rules = None,
    pins: Pins = None,
    passes: Passes = None,
    syntax: PassSyntax = None,
    format: Annotated[Literal["text", "json"], typer.Option("--format")] = "text",
) -> None:
    """Show what a pipeline really runs, through its helpers.

    Examples:
      pipecheck show codegen
    """
    project = make_loader(paths, rules, pins, passes, syntax).load()
    running = expand(project, name, defaults)
    shown = show(project, running)
    if format == "json":
        emit(render_json(shown))
    else:
        anchor = running.expansion.definition.anchor
        emit(render_tree(shown, outline(project, running), anchor, stdout_style()))
