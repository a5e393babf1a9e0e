"""`init`."""

import shutil
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]
PACKS = sorted(one.name for one in (ROOT / "constraints").iterdir() if one.is_dir())


def settings(work):
    return yaml.safe_load(work.read(".pipecheck.yaml"))


def test_it_finds_the_sources_and_says_what_to_run_next(work):
    work.write("lib/codegen/p.yaml", "passes: [a, b]")
    work.write("jit.pipeline", "cse")
    work.write("docs/site.yaml", "theme: dark")
    work.write("lib/test/broken.yaml", "passes: [b, a]")
    work.write("integration_test/q.yaml", "passes: [b, a]")
    text = work.run("init").stdout
    assert settings(work) == {
        "pipecheck": 1,
        "sources": ["jit.pipeline", "lib/"],
        "exclude": ["integration_test/", "test/"],
    }
    assert "Found 2 pipelines" in text and "  pipecheck check" in text
    assert work.json("check")["summary"]["pipelines"] == 2


@pytest.mark.parametrize("pack", [one for one in PACKS if (ROOT / "pipelines" / one).is_dir()])
def test_each_packs_example_gets_that_pack_and_no_other_projects(work, pack):
    shutil.copytree(ROOT / "pipelines" / pack, work.path / "lib")
    chosen = {one["name"] for one in work.json("init")["packs"]}
    assert chosen - {"mlir"} == {pack} - {"mlir"} and pack in chosen
    assert work.run("check").exit_code in (0, 1)


def test_paths_and_rules_are_kept(work):
    work.write("a/p.yaml", "passes: [a]")
    work.write("b/q.yaml", "passes: [a]")
    work.write("rules.yaml", "rules: [{id: r, pass: a, never: true}]")
    work.run("init", "a", "--rules", "rules.yaml")
    assert [(one["rule"], one["pipelines"]) for one in work.findings()] == [("r", ["p"])]


@pytest.mark.parametrize("folder", [".", "lib"])
def test_it_overwrites_and_shadows_nothing(work, monkeypatch, folder):
    work.write("lib/p.yaml", "passes: [a]")
    work.write(".pipecheck.yaml", "# mine")
    monkeypatch.chdir(folder)
    result = work.run("init")
    assert result.exit_code == 2 and "already set up" in result.stderr
    assert work.read(".pipecheck.yaml") == "# mine"
    assert not (work.path / "lib/.pipecheck.yaml").exists()
