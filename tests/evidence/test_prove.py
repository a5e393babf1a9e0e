"""The verdicts of `prove`."""

import json
import os
import subprocess

import pytest

COPY = """
func.func @copy(%from: memref<4xf32>, %to: memref<4xf32>) {
  affine.for %i = 0 to 4 {
    %x = affine.load %from[%i] : memref<4xf32>
    affine.store %x, %to[%i] : memref<4xf32>
  }
  return
}
"""
RULE = {"id": "affine-first", "pass": "lower-affine", "followed-by": "convert-scf-to-cf"}
WITNESS = {
    "tool": "mlir-opt",
    "input": "copy.mlir",
    "good": "lower-affine,convert-scf-to-cf",
    "bad": "convert-scf-to-cf,lower-affine",
    "expect": {"absent": r"scf\.for"},
}


@pytest.fixture
def witness(work):
    def write(rule=RULE, extra=(), **keys):
        work.write("rules/copy.mlir", COPY)
        rules = {"pipecheck": 1, "rules": [{**rule, "witness": WITNESS | keys}], **dict(extra)}
        work.write("rules/rules.yaml", json.dumps(rules))

    return write


def verdict(work, *args):
    result = work.run("prove", *args, "--format", "json")
    (proof,) = json.loads(result.stdout)["rules"]
    assert result.exit_code == (proof["verdict"] in ("refuted", "broken"))
    return f"{proof['verdict']}: {proof['detail']}"


def test_a_proof_comes_with_commands_that_reproduce_it(work, witness, needs):
    needs("mlir-opt")
    witness()
    shown = work.json("prove")["rules"][0]["reproducer"]
    good, bad = (subprocess.getoutput(shown[which]) for which in ("good", "bad"))
    assert ("scf.for" in good, "scf.for" in bad) == (False, True)
    assert "+    scf.for" in shown["difference"]
    markdown = work.run("prove", "--format", "markdown").stdout
    assert all(part in markdown for part in (shown["good"], shown["bad"], "affine.for", "```diff"))


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"expect": {"present": r"cf\.br"}}, "proved: with the bad pipeline, the output does not"),
        ({"good": "builtin.module(lower-affine,\n convert-scf-to-cf)\n"}, "proved"),
        ({"expect": {"absent": "affine"}}, "refuted"),
        ({"expect": {}}, "refuted"),
        ({"expect": {"absent": "func"}}, "broken: the good pipeline fails"),
        ({"good": "lower-affine"}, "broken: the good pipeline breaks the rule"),
        ({"bad": "cse"}, "broken: the bad pipeline keeps the rule"),
        ({"bad": "lower-affine,csee"}, "broken: mlir-opt refuses the bad pipeline"),
        ({"bad": "lower-affine,transform-interpreter"}, "broken: the bad pipeline fails even on"),
        ({"bad": "lower-affine("}, "broken: the bad pipeline cannot be read"),
        ({"input": "gone.mlir"}, "broken: its input rules/gone.mlir"),
        ({"args": ["--no-such-flag"]}, "broken: mlir-opt refuses the good pipeline"),
        ({"tool": "no-such-opt"}, "skipped"),
    ],
)
def test_verdicts(work, witness, needs, keys, expected):
    needs("mlir-opt")
    witness(**keys)
    assert verdict(work).startswith(expected)


def test_scope_and_waivers_do_not_spare_a_witness(work, witness, needs):
    needs("mlir-opt")
    rule = {**RULE, "in": "other", "when": "fast", "severity": "note"}
    witness(rule, {"waivers": [{"rule": RULE["id"], "reason": "Known."}]})
    assert verdict(work).startswith("proved")


def test_a_helper_that_the_tool_does_not_know_is_spelt_out(work, witness, needs):
    needs("mlir-opt")
    helpers = {"helpers": {"lower": ["lower-affine", "convert-scf-to-cf"]}}
    witness(extra=helpers, good="lower,cse")
    good = work.json("prove")["rules"][0]["reproducer"]["good"]
    assert "(lower-affine,convert-scf-to-cf,cse)" in good


def test_an_llvm_witness_that_expects_an_invariant(work, witness, needs):
    needs("opt")
    work.write(
        "rules/slot.ll",
        """
        define internal void @set(ptr %p) alwaysinline {
          store i8 1, ptr %p
          ret void
        }
        define i8 @f() {
          %slot = alloca i8
          call void @set(ptr %slot)
          %x = load i8, ptr %slot
          ret i8 %x
        }
        """,
    )
    witness(
        {"id": "sroa-last", "pass": "always-inline", "followed-by": "sroa"},
        {"invariants": [{"id": "no-slots", "op": "alloca", "gone-after": "sroa"}]},
        tool="opt",
        input="slot.ll",
        good="always-inline, function(sroa)",
        bad="function(sroa),always-inline",
        expect={"invariant": "no-slots"},
    )
    assert "proved: with the bad pipeline, the output breaks no-slots: in @f" in verdict(work)


@pytest.mark.parametrize(
    ("on_bad", "expected"),
    [
        ("kill -SEGV $$", "proved: with the bad pipeline, mlir-opt crashed (Segmentation fault)"),
        ("echo 'x: error: illegal' >&2; exit 1", "proved: with the bad pipeline, mlir-opt exited"),
        ("sleep 30", "broken: with the bad pipeline, mlir-opt timed out after 0.5 s"),
        ("echo scf.for? never", "broken: with the bad pipeline, mlir-opt printed `scf.for? never`"),
        ("echo 'module {'", "broken: line 1 of the bad pipeline's output cannot be followed"),
        ("exit 0", "broken: with the bad pipeline, mlir-opt printed nothing"),
        ("no-such-program-inside", "skipped"),
    ],
)
def test_a_tool_that_misbehaves_on_the_bad_pipeline(work, witness, script, on_bad, expected):
    witness()
    body = f'case "$1 $2" in *"affine) rules"*) {on_bad} ;; *) echo "module {{}}" ;; esac'
    tool = f"mlir-opt={script('tool', body)}"
    assert verdict(work, "--tool", tool, "--timeout", 0.5).startswith(expected)


def test_strict_fails_on_a_missing_tool(work, witness):
    witness(tool="no-such-opt")
    assert (work.run("prove").exit_code, work.run("prove", "--strict").exit_code) == (0, 1)


@pytest.mark.parametrize(
    ("keys", "args", "message"),
    [
        ({"expect": {"invariant": "ssa"}}, [], "`ssa`, which is no invariant"),
        ({"expect": {"absent": "a{2,1}"}}, [], "not a regular expression"),
        ({}, ["--tool", "mlir-opt"], "NAME=COMMAND"),
        ({}, ["--only", "affine-frist"], "did you mean `affine-first`"),
        ({}, ["--timeout", "0"], "above 0"),
    ],
)
def test_input_that_cannot_be_used(work, witness, keys, args, message):
    witness(**keys)
    result = work.run("prove", *args)
    assert result.exit_code == 2
    assert message in result.stderr


def test_the_adapter_without_its_bindings_is_a_missing_tool(work, witness):
    witness()
    tool = "mlir-opt=python3 {bindings} no_such_bindings"
    assert "skipped: `python3` exited with status 127: error: cannot load" in verdict(
        work, "--tool", tool
    )


def test_cudaq_proves_the_prealloc_rule_and_refutes_its_false_cousin(work, shared):
    python = os.environ.get("CUDAQ_PYTHON")
    if not python:
        pytest.skip("needs CUDAQ_PYTHON: a Python that has CUDA-Q's wheel")
    prealloc = "func.func(stack-frame-prealloc)"
    cfg = "convert-to-cfg-prep,func.func(convert-to-cfg)"
    rule = {"id": "never-early", "pass": "stack-frame-prealloc", "not-before": "convert-to-cfg"}
    rule["witness"] = {
        "tool": "cudaq-opt",
        "input": str(shared / "cases/evidence/inputs/scope-alloca.qke"),
        "good": f"{cfg},{prealloc}",
        "bad": f"{prealloc},{cfg},{prealloc}",
        "expect": {"absent": r"call @llvm\.stackrestore"},
    }
    work.write("rules.yaml", json.dumps({"include": ["pack:cudaq"], "rules": [rule]}))
    tool = ("--tool", f"cudaq-opt={python} {{bindings}} cudaq.mlir")
    assert verdict(work, *tool, "--only", "prealloc-between-cfg-and-qir").startswith("proved")
    assert verdict(work, *tool, "--only", "never-early").startswith("refuted")
