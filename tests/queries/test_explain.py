"""`explain`."""

import pytest

from pipecheck.checks.builtin import BUILTINS


@pytest.mark.parametrize("check", BUILTINS)
def test_a_built_in_check_is_explained_without_a_project(work, check):
    text = work.run("explain", check).stdout
    for part in ("built-in check", "Bad:", "Good:", f"pipecheck: allow {check}: REASON"):
        assert part in text


@pytest.mark.parametrize(
    ("verb", "bad", "good"),
    [
        ("pass: a, followed-by: b", "b,a", "a,b"),
        ("pass: a, not-before: [b, c]", "a,b", "b,a"),
        ("order: [a, b, c]", "b,a", "a,b"),
        ("pass: a, between: {after: x, before: y}", "x,y", "x,a,y"),
        ("pass: a, not-between: {after: x, before: y}", "x,a,y", "x,y,a"),
        ("pass: a, count: {max: 1}", "a,a", "a"),
        ("pass: a, options: {fast: true}", "a{fast=false}", "a{fast=true}"),
        ("pass: a, anchor: func.func", "a", "func.func(a)"),
        ("pass: a, only-via: h", "a", "h"),
        ("pass: a, not-after: a", None, None),
    ],
)
def test_a_rule_gets_examples_that_the_checker_confirms(work, verb, bad, good):
    work.write("p.yaml", f"helpers: {{h: [a]}}\nrules: [{{id: r, {verb}}}]")
    found = work.json("explain", "r")
    assert (found["bad"], found["good"]) == (bad, good)


def test_it_gives_reason_scope_severity_and_waivers(work):
    work.write(
        "p.yaml",
        """
        pipelines: {gpu-a: [a], gpu-b: [a, b], cpu: [a]}
        rules:
          - {id: r, pass: a, followed-by: b, in: gpu-*, reason: A leaves casts., links: [https://example.org/1]}
        severity: {r: note}
        waivers: [{rule: r, in: gpu-a, reason: No casts here.}]
        """,
    )
    text = work.run("explain", "r").stdout
    for part in (
        "r (rule, note, p.yaml:3)",
        "a must be followed by b.",
        "A leaves casts.",
        "applies to: gpu-* (2 loaded)",
        "witness: none",
        "see: https://example.org/1",
        "waived: p.yaml:5: No casts here.",
    ):
        assert part in text


def test_a_witness_gives_the_examples(work):
    work.write(
        "p.yaml",
        """
        rules:
          - id: r
            order: [a, b]
            witness: {tool: mlir-opt, input: in.mlir, good: "a,cse,b", bad: "b,cse,a"}
        """,
    )
    text = work.run("explain", "r").stdout
    assert "runs both examples with mlir-opt on in.mlir" in text
    assert "Bad:\n  b,cse,a\n" in text


def test_a_rule_of_a_pack_that_is_not_loaded_names_its_pack(work):
    rule = work.json("graph", "--rules", "pack:llvm")["edges"][0]["labels"][0]
    assert work.json("explain", rule)["load_with"] == "pack:llvm"
    assert work.json("explain", rule, "--rules", "pack:llvm")["load_with"] is None


def test_an_invariant_is_shown_as_written(work):
    work.write("p.yaml", "invariants:\n  - id: flat\n    op: llvm.alloca\n    never-in: loop\n")
    assert work.json("explain", "flat")["written"] == "id: flat\nop: llvm.alloca\nnever-in: loop"


def test_a_caution_is_told_from_a_misspelt_rule(work):
    result = work.run("explain", "dropped-pass", "--passes=a")
    assert result.exit_code == 2
    assert "is a caution of `pipecheck diff`" in result.stderr
    assert "a pipeline lost a pass" in result.stderr
