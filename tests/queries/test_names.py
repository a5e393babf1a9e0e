"""Misspelt names, empty projects, completion and help."""

import os
import subprocess
import sys

import pytest

PROJECT = """
helpers:
  lower-to-cfg: [convert-to-cfg, stack-frame-prealloc]
pipelines:
  default: [inline, lower-to-cfg]
rules:
  - {id: prealloc-follows, pass: convert-to-cfg, followed-by: stack-frame-prealloc}
"""


@pytest.mark.parametrize(
    ("command", "hint"),
    [
        ("show defualt", "`default`"),
        ("show inline", "pipecheck where inline"),
        ("where convert-to-cgf", "`convert-to-cfg`"),
        ("where prealloc", "`stack-frame-prealloc`"),
        ("where func.func(inline)", "is not a selector"),
        ("uses lower-to-cgf", "`lower-to-cfg`"),
        ("why inlin convert-to-cfg", "`inline`"),
        ("why inline convert-to-cgf", "`convert-to-cfg`"),
        ("explain prealloc-follow", "`prealloc-follows`"),
        ("explain near-helpr", "`near-helper`"),
        ("place inline --in defualt", "`default`"),
        ("place *-cfg --in default", "is not one pass"),
        ("place default --in lower-to-cfg", "already uses"),
        ("graph --focus convert-to-cgf", "`convert-to-cfg`"),
        ("graph --of helpers --focus defualt", "`default`"),
    ],
)
def test_a_wrong_name_gets_a_hint(work, command, hint):
    work.write("p.yaml", PROJECT)
    result = work.run(*command.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert hint in result.stderr


@pytest.mark.parametrize(
    "command",
    ["show p", "where a", "uses h", "why a b", "place a --in p", "graph", "infer", "init"],
)
def test_an_empty_project_is_a_clear_message(work, command):
    result = work.run(*command.split())
    assert result.exit_code == 2
    assert "found no pipeline" in result.stderr
    assert list(work.path.iterdir()) == []


def complete(line):
    words = line.split(" ")
    environment = {
        **os.environ,
        "_PIPECHECK_COMPLETE": "complete_bash",
        "COMP_WORDS": line,
        "COMP_CWORD": str(len(words) - 1),
    }
    command = [sys.executable, "-m", "pipecheck"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout.split()


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("pipecheck show ", ["default", "lower-to-cfg"]),
        ("pipecheck why inline st", ["stack-frame-prealloc"]),
        ("pipecheck explain pre", ["prealloc-follows"]),
        ("pipecheck place inline --in d", ["default"]),
    ],
)
def test_the_shell_completes_names(work, line, offered):
    work.write("p.yaml", PROJECT)
    assert complete(line) == offered


def test_completion_is_quiet_in_a_broken_project(work):
    work.write("p.yaml", "helpers: [")
    assert complete("pipecheck explain near") == ["near-helper"]


@pytest.mark.parametrize(
    "command",
    ["show", "where", "uses", "why", "explain", "place", "graph", "infer", "init", "schema"],
)
def test_each_help_has_an_example(work, command):
    assert f"    pipecheck {command}" in work.run(command, "--help").stdout.partition("Example")[2]
