"""Adopting pipecheck in a project that already has findings."""

import json

import pytest

TEXT = """
helpers:
  h: [open]
pipelines:
  p: [a, h]
rules:
  - {id: pair, pass: open, followed-by: close}
"""


@pytest.fixture
def adopted(work):
    work.write("p.yaml", TEXT)
    assert work.run("check", "--write-baseline", "known.json").exit_code == 0
    return work


def test_old_findings_pass_even_after_their_lines_moved(adopted):
    adopted.write("p.yaml", "# one\n# two\n" + TEXT)
    result = adopted.run("check", "--baseline", "known.json")
    assert result.exit_code == 0
    assert result.stdout.endswith("0 opaque steps, 1 in the baseline.\n")


def test_moved_lines_leave_the_baseline_as_it_was(adopted):
    written = adopted.read("known.json")
    adopted.write("p.yaml", "# one\n" + TEXT)
    adopted.run("check", "--write-baseline", "known.json")
    assert adopted.read("known.json") == written
    assert json.loads(written)["version"] == 1


@pytest.mark.parametrize("steps", ["[b, open]", "[b, h]"])
def test_a_new_fault_fails_and_so_does_an_old_one_in_a_new_pipeline(adopted, steps):
    adopted.write("p.yaml", TEXT.replace("rules:", f"  q: {steps}\nrules:"))
    assert [one["pipelines"] for one in adopted.findings("--baseline", "known.json")] == [["q"]]


def test_entries_that_no_longer_match_are_counted(adopted):
    adopted.write("p.yaml", TEXT.replace("[open]", "[open, close]"))
    result = adopted.run("check", "--baseline", "known.json")
    assert result.exit_code == 0
    assert "1 finding of the baseline no longer occurs" in result.stderr


def test_fixes_leave_accepted_findings_alone(adopted):
    before = adopted.read("p.yaml")
    assert adopted.run("check", "--baseline=known.json", "--fix", "--unsafe-fixes").exit_code == 0
    assert adopted.run("check", "--baseline=known.json", "--diff").stdout == ""
    assert adopted.read("p.yaml") == before


def test_a_baseline_saved_on_windows(adopted):
    adopted.write(
        "known.json", adopted.read("known.json").replace("\n", "\r\n").encode("utf-8-sig")
    )
    assert adopted.findings("--baseline", "known.json") == []


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (None, "cannot read the baseline"),
        (b'{\n"version": 1,\n<<<<<<< HEAD', "known:3:1: error: the baseline is not JSON"),
        (b'{"version": 2}', "format version 2"),
        (b"[]", "not a baseline"),
        (b'{"version": 1, "findings": [{}]}', "findings.0.fingerprint"),
        (b"\xff\xfe", "UTF-8"),
    ],
)
def test_a_baseline_that_cannot_be_used(work, content, said):
    work.write("p.yaml", TEXT)
    if content:
        work.write("known", content)
    result = work.run("check", "--baseline", "known")
    assert result.exit_code == 2
    assert said in result.stderr
