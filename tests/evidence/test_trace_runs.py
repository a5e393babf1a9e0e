"""`trace --input`: prefixes, long pipelines, `--pipeline`, failures and `--rerun`."""

import sys

import pytest

LOOP = "op: [memref.alloca, alloca], never-in: loop"
CALLER = """
func.func private @use(memref<f32>)
func.func private @body() {
  %tmp = memref.alloca() : memref<f32>
  call @use(%tmp) : (memref<f32>) -> ()
  return
}
func.func @main(%lo: index, %n: index, %by: index) {
  scf.for %i = %lo to %n step %by {
    func.call @body() : () -> ()
  }
  return
}
"""
ON_MLIR = ("--input", "in.mlir", "--tool", "mlir-opt")

# Adds a comment for each pass, and logs how many it ran. `stale` fails after `cache` in a process.
STAND_IN = r"""
    passes=$(echo "${1#*(}" | tr ',)' '  ')
    echo $passes | wc -w >> runs
    cat "$2"
    for pass in $passes; do
      case $pass in
        cache) cached=-cached ;;
        stale) echo "// stale$cached" ;;
        fail) [ -s "$2" ] && echo "error: no way" >&2 && exit 1 ;;
        *) echo "// $pass" ;;
      esac
    done
    exit 0
"""


def summary(result):
    return [(one["invariant"], one["pass"], one["position"]) for one in result["broken"]]


@pytest.fixture
def long_run(work, trace, script):
    def run(invariant, passes):
        work.write("in.mlir", "module {\n}\n")
        tool = script("tool", STAND_IN)
        args = ("--input", "in.mlir", "--tool", tool, "--jobs", 2, "--passes", ",".join(passes))
        return summary(trace(invariant, *args))

    return run


def test_a_long_pipeline_costs_its_length_and_not_its_square(work, long_run):
    passes = ["a"] * 45 + ["bad"] + ["a"] * 54
    assert long_run("absent: bad", passes) == [("rule", "bad", 46)]
    assert sum(map(int, work.read("runs").split())) <= 5 * len(passes)


def test_passes_that_share_state_are_not_run_apart(long_run):
    passes = ["cache"] + ["a"] * 16 + ["stale", "a"]
    assert long_run("absent: stale-cached", passes) == [("rule", "stale", 18)]


def test_a_long_llvm_pipeline_runs_a_call_graph_nest_as_one(work, trace, needs, script):
    needs("opt")
    work.write("in.ll", "define void @f() {\n  %unused = alloca i8\n  ret void\n}\n")
    idle = ",".join(["no-op-function"] * 6)
    passes = f"function({idle}),cgscc(no-op-cgscc,function(dce)),function({idle})"
    tool = script("tool", 'echo "$2" >> runs; exec opt "$@"')
    result = trace("absent: alloca", "--input", "in.ll", "--tool", tool, "--passes", passes)
    assert [(one["position"], one["healed_at"]) for one in result["broken"]] == [(0, 8)]
    assert "-passes=cgscc(no-op-cgscc,function(dce))" in work.read("runs").split()


@pytest.mark.parametrize("position", [1, 7, 8, 20])
def test_a_failure_anywhere_in_a_long_pipeline(long_run, position):
    passes = ["fail" if at == position else "a" for at in range(1, 21)]
    assert long_run("absent: bad", passes) == [("pass-failed", "fail", position)]


def test_pipeline_points_at_the_step_and_tells_its_runs_apart(work, trace, needs):
    needs("mlir-opt")
    work.write("in.mlir", CALLER)
    work.write(
        "pipelines.yaml",
        """
        helpers:
          tidy:
            - inline{inlining-threshold=$limit}
            - func.func(cse)
        pipelines:
          main:
            - {use: tidy, with: {limit: 0}}
            - {if: hoist, then: func.func(buffer-loop-hoisting)}
            - inline
        """,
    )
    (entry,) = trace(LOOP, *ON_MLIR, "--pipeline", "main", "--set", "hoist=true")["broken"]
    assert (entry["pass"], entry["position"], entry["location"]["line"]) == ("inline", 4, 9)
    assert "func.func(cse),func.func(buffer-loop-hoisting),inline)" in entry["command"]
    text = work.run("trace", *ON_MLIR, "--pipeline", "main", "--set", "hoist=false").stdout
    assert "step:    pipelines.yaml:9" in text
    gone = "op: func.call, gone-after: tidy"
    assert summary(trace(gone, *ON_MLIR, "--pipeline", "main", "--set", "hoist=0")) == [
        ("rule", "cse", 2)
    ]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ("[{if: fast, then: cse}]", "--set fast=VALUE"),
        ("[cse, {opaque: plugins}]", "`plugins` adds passes that were not read"),
        ("['inline{max-iterations=$n}']", "--set n=VALUE"),
    ],
)
def test_a_pipeline_that_is_not_one_known_run_is_refused(work, steps, message):
    work.write("in.mlir", CALLER)
    work.write("pipelines.yaml", f"pipelines:\n  main: {steps}")
    result = work.run("trace", *ON_MLIR, "--pipeline", "main")
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_pass_that_fails_on_any_input_is_no_refusal(work, trace, needs):
    needs("mlir-opt")
    work.write("in.mlir", CALLER)
    result = trace(LOOP, *ON_MLIR, "--passes", "inline,transform-interpreter,cse")
    assert summary(result) == [("rule", "inline", 1), ("pass-failed", "transform-interpreter", 2)]
    assert result["passes"] == 3


def test_a_crash_is_blamed_on_its_pass_and_nests_keep_their_options(work, trace, needs):
    needs("opt")
    work.write("in.ll", "define void @f() {\n  ret void\n}\n")
    passes = "cgscc(devirt<2>(function<eager-inv>(dce,trigger-crash-function)))"
    (entry,) = trace(LOOP, "--input", "in.ll", "--tool", "opt", "--passes", passes)["broken"]
    assert (entry["invariant"], entry["position"]) == ("pass-failed", 2)
    assert "crashed" in entry["detail"]
    assert passes in entry["command"]


@pytest.mark.parametrize(
    ("ir", "passes", "message"),
    [
        (CALLER, "cse,csee", "refuses the pipeline"),
        (CALLER, "cse{no-such=1}", "refuses the pipeline"),
        (CALLER, "func.func(convert-func-to-llvm)", "refuses the pipeline"),
        ("func.func @f( {", "cse", "cannot read in.mlir"),
    ],
    ids=["pass", "option", "anchor", "input"],
)
def test_a_refused_input_or_pipeline_is_no_finding(work, needs, ir, passes, message):
    needs("mlir-opt")
    work.write("in.mlir", ir)
    result = work.run("trace", *ON_MLIR, "--passes", passes)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "exactly one of --input"),
        (["--log", "a", "--dumps", "b"], "exactly one of --input"),
        (["--log", "a", "--rerun"], "--rerun goes only with --input"),
        (["--log", "a"], "no invariant"),
        (["--input", "a", "--passes", "cse"], "needs --tool"),
        (["--input", "a", "--tool", "t"], "exactly one of --passes"),
        (["--input", "a", "--tool", "t", "--passes", "cse"], "cannot read a"),
        (["--input", "a", "--tool", "'t", "--passes", "cse"], "no closing quotation"),
    ],
)
def test_usage_that_cannot_work(work, args, message):
    result = work.run("trace", *args)
    assert result.exit_code == 2
    assert message in result.stderr


# An `opt` with three function passes: `rename` numbers values across functions, which is
# harmless; `carry` keeps the last function's constant; `once` fails on a second run.
LEAKY = r"""
import itertools, re, sys
text, numbers, seen = open(sys.argv[-1]).read(), itertools.count(), set()
for name in re.findall(r"rename|carry|once", sys.argv[-2]):
    if name == "rename":
        text = re.sub(r"(?s)define.*?}", lambda f: f[0].replace("%v", f"%v{next(numbers)}"), text)
    if name == "carry":
        constants = re.findall(r", (\d+)", text)
        carried = iter(constants[:1] + constants)
        text = re.sub(r", \d+", lambda _: f", {next(carried)}", text)
    if name == "once" and text and name in seen:
        sys.exit("error: already done")
    seen.add(name)
print("; ModuleID\n" + text)
"""


@pytest.mark.parametrize(
    ("passes", "leak"),
    [("rename", []), ("rename,carry", [("carry", 2, "g")]), ("once,rename", [("once", 1, None)])],
)
def test_rerun_finds_state_and_ignores_numbering(work, trace, passes, leak):
    body = "define i8 @{}(i8 %x) {{\n  %v = add i8 %x, {}\n  ret i8 %v\n}}\n"
    work.write("in.ll", body.format("f", 1) + body.format("g", 2))
    work.write("leaky", LEAKY)
    args = ("--input", "in.ll", "--tool", f"{sys.executable} -S leaky", "--rerun")
    broken = trace(LOOP, *args, "--passes", f"function({passes})")["broken"]
    assert [(one["pass"], one["position"], one["function"]) for one in broken] == leak


def test_rerun_is_quiet_on_real_passes_with_calls_and_a_pass_that_refuses_to_run_twice(
    work, trace, needs
):
    needs("mlir-opt")
    work.write("in.mlir", CALLER.replace("memref.alloca", "memref.alloc"))
    passes = "func.func(canonicalize,ownership-based-buffer-deallocation)"
    assert trace(LOOP, *ON_MLIR, "--passes", passes, "--rerun")["broken"] == []
