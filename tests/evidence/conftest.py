"""Logs, dumps and small stand-in tools for `prove` and `trace`."""

import textwrap

import pytest


@pytest.fixture
def trace(work):
    """`trace(invariant, *args)` gives the JSON of a trace with that one invariant."""

    def run(invariant, *args):
        work.write(".pipecheck.yaml", f"invariants: [{{id: rule, {invariant}}}]")
        return work.json("trace", *args)

    return run


@pytest.fixture
def fault(work, trace):
    """`fault(invariant, ir)` gives how that IR breaks the invariant, or None."""

    def run(invariant, ir, suffix="mlir"):
        work.write(f"dumps/00_input.{suffix}", ir)
        broken = trace(invariant, "--dumps", "dumps")["broken"]
        return broken[0] if broken else None

    return run


@pytest.fixture
def script(work):
    """`script(name, body)` writes a shell script, and gives the word that runs it."""

    def write(name, body):
        work.write(name, "#!/bin/sh\n" + textwrap.dedent(body)).chmod(0o755)
        return f"./{name}"

    return write
