"""The shared cases that need no upstream clone, through their own runner."""

import subprocess
import sys

import pytest
import yaml


@pytest.mark.parametrize("name", ["check", "sources", "review", "queries", "evidence/cases"])
def test_cases(name, shared, needs, tmp_path):
    file = shared / "cases" / f"{name}.yaml"
    cases = yaml.safe_load(file.read_text(encoding="utf-8"))
    if any(case.get("here") for case in cases):
        needs("mlir-opt", "opt")
    else:
        file = tmp_path / file.name
        file.write_text(yaml.safe_dump([case for case in cases if "repo" not in case]))
    runner = [sys.executable, shared / "cases" / "run", file]
    command = f"'{sys.executable}' -m pipecheck"
    done = subprocess.run([*runner, "--pipecheck", command], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
