"""`pipecheck init`."""

import os
from dataclasses import replace

from pipecheck.cli.options import Format, Inputs, takes_inputs
from pipecheck.cli.output import answer
from pipecheck.model.errors import refusal
from pipecheck.project.discovery import SETTINGS_FILE, find_settings
from pipecheck.project.files import Disk, write_atomically
from pipecheck.queries.census import census
from pipecheck.queries.setup import setup
from pipecheck.report.setup import render_setup, settings_text


@takes_inputs(without=["passes", "syntax"])
def command(inputs: Inputs, format: Format = "text") -> None:
    """Write .pipecheck.yaml, with the sources and the packs that fit.

    Examples:
      pipecheck init
      pipecheck init lib/ include/
    """
    _refuse_if_set_up()
    if "-" in (inputs.paths or ()):
        raise refusal("standard input cannot be one of a project's sources", hint="name a file")
    found = setup(inputs.loader().load(), inputs.paths or [], inputs.rules or [])
    _refuse_if_set_up()  # loading a large tree takes a while
    write_atomically(SETTINGS_FILE, settings_text(found).encode())
    # Packs and `exclude` change what counts as a pipeline, so count as `check` will.
    loader = replace(inputs, paths=None, rules=None).loader()
    project = loader.load()
    counts = {"pipelines": len(project.pipelines), "helpers": len(project.helpers)}
    found = found.model_copy(update={**counts, "census": census(loader, [os.curdir])})
    answer(found, format, render_setup)


def _refuse_if_set_up() -> None:
    existing = SETTINGS_FILE if os.path.lexists(SETTINGS_FILE) else find_settings(Disk())
    if existing:
        raise refusal(
            f"this project is already set up, by {existing}",
            hint="edit that file, or run `pipecheck check`",
        )
