"""Op flow through the command line: which ops are left, how surely, and what would mend it."""

import random
import re
from itertools import product

import pytest
import yaml

LOOP = """
func.func @sum(%n: index, %zero: index, %one: index) -> index {
  %s = scf.for %i = %zero to %n step %one iter_args(%a = %zero) -> index {
    %b = arith.addi %a, %i : index
    scf.yield %b : index
  }
  return %s : index
}
"""
LAUNCH = """
func.func @fill(%m: memref<4xf32>, %x: f32, %n: index) {
  gpu.launch blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n)
             threads(%i, %j, %k) in (%p = %n, %q = %n, %r = %n) {
    %at = affine.apply affine_map<(i) -> (i * 2)>(%i)
    memref.store %x, %m[%at] : memref<4xf32>
    gpu.terminator
  }
  return
}
"""
ABS = """
func.func @abs(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = tosa.abs %t : (tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}
"""
DEMO = """
registry:
  tile: {lowers: [demo.matmul], emits: [demo.tile, scf.for]}
  lower-tiles: {lowers: [demo.tile], emits: [llvm.call]}
  lower-loops: {lowers: ["scf.*"], emits: [llvm.br]}
pipelines:
  codegen:
    input: [demo.matmul]
    target: ["llvm.*"]
    passes: %s
"""
FINISH = "convert-func-to-llvm,convert-cf-to-llvm,reconcile-unrealized-casts"
LATE_LOOPS = f"convert-arith-to-llvm,convert-scf-to-cf,{FINISH}"


def said(work, passes, program=None, *more):
    if program:
        more = (*more, "--input", work.write("in.mlir", program).name)
    found = work.findings("--rules", "pack:mlir", "--passes", passes, *more)
    return [f"{one['severity']}[{one['rule']}]: {one['message']}" for one in found]


def demo(work, passes):
    work.write("p.yaml", DEMO % passes)
    return work.findings("p.yaml", rule="unlowered-op")


def test_an_op_made_after_its_lowering_is_blamed_on_its_maker(work):
    (finding,) = demo(work, "[lower-loops, tile, lower-tiles]")

    assert finding["message"] == "tile makes scf.for, and no later pass lowers it"
    assert (finding["severity"], finding["location"]["column"]) == ("error", 27)
    assert finding["notes"] == ["lower-loops lowers scf.for, but runs before tile"]
    assert finding["fix"]["adds"] == ["lower-loops"]


def test_an_op_of_the_input_is_blamed_on_the_definition(work):
    (finding,) = demo(work, "[lower-loops]")

    assert finding["message"] == "the input has demo.matmul, and no pass lowers it"
    assert finding["location"]["line"] == 6
    assert finding["fix"]["adds"] == ["tile", "lower-tiles"]


def test_a_later_pass_that_nothing_describes_makes_it_uncertain(work):
    (finding,) = demo(work, "[tile, lower-tiles, mystery]")

    assert (finding["severity"], finding["certain"]) == ("warning", False)
    assert "`mystery: {lowers: [scf.for]}`" in finding["notes"][1]


def test_an_empty_lowers_settles_it(work):
    text = DEMO.replace("registry:", "registry:\n  mystery: {lowers: []}")
    work.write("p.yaml", text % "[tile, lower-tiles, mystery]")

    assert [one["severity"] for one in work.findings("p.yaml")] == ["error"]


def test_a_second_trip_of_a_fixpoint_counts(work):
    work.write(
        "p.yaml",
        """
        registry:
          a-to-b: {lowers: [x.a], emits: [x.b]}
          b-to-c: {lowers: [x.b], emits: [x.c]}
        pipelines:
          p: {input: x.a, target: x.b, passes: [{repeat: fixpoint, passes: [b-to-c, a-to-b]}]}
        """,
    )

    assert "b-to-c makes x.c" in work.findings("p.yaml", rule="unlowered-op")[0]["message"]


@pytest.mark.parametrize("seed", range(25))
def test_it_reports_exactly_when_some_configuration_leaves_an_op(work, seed):
    does = {"tile": ("matmul", {"tile", "for"}), "lower-tiles": ("tile", set())}
    does["lower-loops"] = ("for", set())
    chance = random.Random(seed)
    tests = ["true", "true", "a", "b", "not a", "not b"]
    steps = [(chance.choice(tests), name) for name in does for _ in range(3)]
    steps.insert(chance.randrange(9), steps.pop())

    def leaves(a, b):
        ops, flags = {"matmul"}, {"true": True, "a": a, "b": b, "not a": not a, "not b": not b}
        for test, name in steps:
            if flags[test] and does[name][0] in ops:
                ops = ops - {does[name][0]} | does[name][1]
        return bool(ops)

    found = demo(work, "[" + ", ".join(f"{{if: {t}, then: [{n}]}}" for t, n in steps) + "]")

    everything = [{"a": a, "b": b} for a, b in product((False, True), repeat=2)]
    assert bool(found) == any(leaves(**flags) for flags in everything)
    for finding in found:
        agreeing = [f for f in everything if finding["configuration"].items() <= f.items()]
        assert all(leaves(**flags) for flags in agreeing)


@pytest.mark.parametrize(
    ("passes", "program", "wanted"),
    [
        (f"convert-scf-to-cf,convert-arith-to-llvm,{FINISH}", LOOP, []),
        ("expand-strided-metadata,convert-scf-to-cf,convert-to-llvm", LOOP, []),
        ("convert-scf-to-cf,canonicalize", LOOP, []),
        (LATE_LOOPS, LOOP, ["error[unlowered-op]: convert-scf-to-cf makes arith.addi and"]),
        (LATE_LOOPS, None, ["error[unlowered-op]: convert-scf-to-cf makes arith.addi and"]),
        ("convert-to-llvm", LOOP, ["error[unlowered-op]: the input has scf.for"]),
        (f"convert-scf-to-cf,{LATE_LOOPS}", None, []),
        (
            "expand-strided-metadata,lower-affine,one-shot-bufferize,expand-strided-metadata,"
            "convert-to-llvm",
            None,
            ["error[affine-after-strided-metadata]"],
        ),
        (
            "expand-realloc,ownership-based-buffer-deallocation",
            None,
            ["warning[realloc-leaves-freeing-to-deallocation]"],
        ),
        (
            "convert-scf-to-cf,convert-to-llvm{filter-dialects=func,cf},reconcile-unrealized-casts",
            LOOP,
            ["error[unlowered-op]: the input has arith.addi", "error[unlowered-op]: convert-scf"],
        ),
        (
            f"convert-scf-to-cf,convert-func-to-llvm,func.func(convert-arith-to-llvm),{FINISH}",
            LOOP,
            ["error[unlowered-op]: the input", "error[unlowered-op]", "warning[never-runs]"],
        ),
        (
            "func.func(tosa-to-linalg),convert-linalg-to-loops",
            ABS,
            ["error[unlowered-op]: tosa-to-linalg makes linalg.generic on tensors, which convert"],
        ),
        (
            "one-shot-bufferize",
            ABS,
            ["error[unlowered-op]: the input has tosa.abs, on which one-shot-bufferize fails"],
        ),
        ("one-shot-bufferize{allow-unknown-ops}", ABS, []),
        ("builtin.module(cse,builtin.module(tosa-validate))", ABS, ["warning[never-runs]: tosa-v"]),
        ("ownership-based-buffer-deallocation,expand-realloc{emit-deallocs=false}", LOOP, []),
    ],
)
def test_upstream_passes(work, passes, program, wanted):
    found = said(work, passes, program)

    assert [one[: len(start)] for one, start in zip(found, wanted, strict=False)] == wanted
    assert len(found) == len(wanted), found


def test_device_code_is_not_host_code(work):
    device = "gpu-kernel-outlining,gpu.module({}convert-gpu-to-nvvm)"

    assert said(work, device.format("lower-affine,"), LAUNCH) == []
    assert said(work, device.format("") + ",func.func(lower-affine)", LAUNCH) == [
        "error[unlowered-op]: the input has affine.apply in device code, and no pass lowers it"
    ]


def test_an_op_on_constants_may_be_folded_away(work):
    program = """
    func.func @f() -> f32 {
      %one = arith.constant 1.0 : f32
      %r = math.exp %one : f32
      return %r : f32
    }
    """

    (found,) = said(work, "canonicalize,convert-arith-to-llvm,convert-func-to-llvm", program)

    assert found.startswith("warning[unlowered-op]: the input has math.exp")


def test_a_target_is_given_and_loads_the_table_without_the_pack(work):
    work.write("in.mlir", LOOP)
    check = ("--input", "in.mlir", "--passes", "convert-scf-to-cf", "--target", "func.*,arith.*")

    assert "convert-scf-to-cf makes cf.br" in work.findings(*check)[0]["message"]
    assert work.findings(*check, "--target", "cf.*") == []


def test_a_waiver_of_a_pack_rule_covers_its_ops(work):
    work.write(
        "p.yaml",
        """
        pipelines:
          p: expand-strided-metadata,convert-to-llvm,reconcile-unrealized-casts
        waivers:
          - {rule: affine-after-strided-metadata, reason: Every view is static.}
        """,
    )

    assert work.findings("p.yaml", "--rules", "pack:mlir") == []


def test_a_pass_that_populates_upstream_patterns_lowers_their_ops(work):
    arith, cf = (
        "populateArithToLLVMConversionPatterns",
        "populateControlFlowToLLVMConversionPatterns",
    )

    def found(*functions):
        work.write("r.yaml", f"registry:\n  own: {{populates: [{', '.join(functions)}]}}")
        passes = "convert-scf-to-cf,own,reconcile-unrealized-casts"
        return [one[:32] for one in said(work, passes, None, "--rules", "r.yaml")]

    assert found(arith, cf) == []
    assert found(arith) == ["error[branches-are-converted]: c"]
    assert found(arith, "populateOwnPatterns") == ["warning[branches-are-converted]:"]


@pytest.mark.parametrize(
    ("factory", "severity"),
    [("createSCFToControlFlowPass", "error"), ("createConvertSCFToCFPass", "note")],
)
def test_a_tree_for_an_older_mlir_gets_notes(work, factory, severity):
    work.write(
        "p.cpp",
        f"""
        void build(OpPassManager &pm) {{
          pm.addPass({factory}());
          pm.addPass(createConvertFuncToLLVMPass());
          pm.addPass(createReconcileUnrealizedCastsPass());
        }}
        """,
    )

    assert {one["severity"] for one in work.findings("p.cpp", "--rules", "pack:mlir")} == {severity}


SOURCES = {
    "p.pipeline": f"builtin.module({LATE_LOOPS})\n",
    "p.yaml": "pipelines:\n  p:\n" + "".join(f"    - {one}\n" for one in LATE_LOOPS.split(",")),
    "p.py": f'def lower(m):\n    PassManager.parse("builtin.module({LATE_LOOPS})").run(m)\n',
    "p.cpp": """
        void build(OpPassManager &pm) {
          pm.addPass(createArithToLLVMConversionPass());
          pm.addPass(createSCFToControlFlowPass());
          pm.addPass(createConvertFuncToLLVMPass());
          pm.addPass(createConvertControlFlowToLLVMPass());
          pm.addPass(createReconcileUnrealizedCastsPass());
        }
        """,
}


@pytest.mark.parametrize("name", SOURCES)
def test_the_fix_mends_every_format(work, name):
    work.write(name, SOURCES[name])
    (finding,) = work.findings(name, "--rules", "pack:mlir")

    work.run("check", name, "--rules", "pack:mlir", "--fix", "--unsafe-fixes")

    assert finding["fix"]["adds"] == ["convert-arith-to-llvm"]
    assert work.findings(name, "--rules", "pack:mlir") == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read in.mlir"),
        (b"", "no MLIR op"),
        (b"ML\xefR\x00", "bytecode"),
        (b"func.func @f() {\n  return\n", "in.mlir:1"),
        (b"define void @f() {\n  ret void\n}\n", "no MLIR op"),
    ],
)
def test_an_input_that_cannot_be_read_is_refused(work, content, cause):
    if content is not None:
        work.write("in.mlir", content)

    result = work.run("check", "--passes", "cse", "--input", "in.mlir")

    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_a_bad_row_is_refused_with_its_entry(work):
    work.write(
        "p.yaml", DEMO.replace("{lowers: [demo.tile],", "{rewrites: oops,") % "[lower-tiles]"
    )

    result = work.run("check", "p.yaml")

    assert result.exit_code == 2
    assert "p.yaml:3" in result.stderr and "`oops`" in result.stderr


def test_why_names_the_op_between_two_passes(work):
    pair = ("convert-scf-to-cf", "convert-arith-to-llvm")

    (link,) = work.json("why", *pair, "--rules", "pack:mlir")["chain"]

    assert (link["before"], link["after"], link["op"]) == (*pair, "arith.addi")


def test_place_keeps_a_pass_before_those_that_lower_what_it_makes(work):
    work.write("p.yaml", DEMO % "[lower-tiles, lower-loops]")

    assert work.json("place", "tile", "--in", "codegen", "p.yaml")["positions"] == [1]


def test_posted_failures_get_their_cause_and_their_mended_pipelines_no_error(work, shared):
    causes = {
        "tensors-never-bufferized": "on tensors",
        "linalg-made-after-bufferization": "tosa.abs|linalg.generic on tensors",
        "casts-reconciled-around-scf": "the input has scf.for",
        "arith-and-branches-left": "convert-scf-to-cf (makes|may make) cf.br",
        "views-never-expanded": "the input has memref.subview",
        "clone-never-lowered": "makes? bufferization.clone",
        "branches-converted-per-function": "convert-cf-to-llvm",
        "validation-nested-on-a-second-module": "tosa-validate never runs",
    }
    for case in yaml.safe_load((shared / "cases/posted.yaml").read_text()):
        bad, good = (said(work, case[side], case["input"]) for side in ("bad", "good"))

        assert re.search(causes[case["name"]], "\n".join(bad)), (case["name"], bad)
        assert [one for one in good if one.startswith("error")] == [], case["name"]


def test_a_fault_inside_an_upstream_pipeline_is_shown_where_that_is_used(work):
    twice = "buffer-deallocation-pipeline,cse,buffer-deallocation-pipeline"

    (finding,) = work.findings("--rules", "pack:mlir", "--passes", twice, rule="deallocate-once")

    assert (finding["location"]["file"], finding["location"]["column"]) == ("<passes>", 34)


KERNELS = "gpu-kernel-outlining,lower-affine"
DEVICE, HOST = "gpu.module(convert-gpu-to-nvvm)", "gpu-to-llvm,reconcile-unrealized-casts"
ATTACH, SERIALIZE = "nvvm-attach-target", "gpu-module-to-binary"


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ((DEVICE, ATTACH, HOST, SERIALIZE), []),
        ((DEVICE, HOST, SERIALIZE), [r"error\[unlowered-op].*gpu-module-to-binary fails"]),
        ((DEVICE, ATTACH, HOST), [r"warning\[unlowered-op].*makes gpu.module, and no later"]),
        (
            (ATTACH, "gpu-to-llvm", DEVICE, "reconcile-unrealized-casts", SERIALIZE),
            [r"warning\[kernels-before-launches]"],
        ),
    ],
)
def test_a_kernel_is_converted_given_a_target_and_serialized(work, rest, expected):
    found = said(work, ",".join((KERNELS, *rest)), LAUNCH)

    assert len(found) == len(expected), found
    assert all(map(re.match, expected, found)), found


def test_device_memory_is_converted_only_once_its_ops_are_asynchronous(work):
    program = "func.func @f(%m: memref<4xf32>) {\n  gpu.dealloc %m : memref<4xf32>\n  return\n}"

    assert said(work, f"func.func(gpu-async-region),{HOST}", program) == []
    assert said(work, HOST, program) == [
        "error[unlowered-op]: the input has gpu.dealloc, and no pass lowers it"
    ]


def test_a_module_may_bring_its_own_target(work):
    module = "gpu.module @k [#nvvm.target] {\n  llvm.func @f() {\n    llvm.return\n  }\n}"

    assert said(work, SERIALIZE, module) == []
    assert len(said(work, SERIALIZE, module.replace("[#nvvm.target]", ""))) == 1


def test_an_undescribed_conversion_to_llvm_is_named_and_leaves_only_notes(work):
    passes = "lower-affine,demo-lower-to-llvm,reconcile-unrealized-casts,demo-print"
    work.write("p.yaml", "registry: {demo-lower-to-llvm: {}, demo-print: {}}")

    found = work.findings("p.yaml", "--rules", "pack:mlir", "--passes", passes)

    assert {one["severity"] for one in found} == {"note"}
    assert "`demo-lower-to-llvm: {lowers:" in " ".join(found[0]["notes"])


def test_a_run_that_skips_the_projects_conversion_is_no_error(work):
    work.write(
        "p.yaml",
        """
        registry: {demo-to-llvm: {}}
        pipelines:
          p: [arith-expand, {if: enabled, then: [demo-to-llvm]}, reconcile-unrealized-casts]
        """,
    )

    assert {one["severity"] for one in work.findings("p.yaml", "--rules", "pack:mlir")} == {"note"}


def test_a_tree_for_an_older_llvm_gets_no_error_for_an_option_that_is_gone(work):
    def severities(passes):
        arguments = ("--rules", "pack:llvm", "--syntax", "llvm", "--passes", passes)
        return [one["severity"] for one in work.findings(*arguments, rule="unknown-option")]

    assert severities("instcombine<use-loop-info>,lower-switch") == ["error"]
    assert severities("instcombine<use-loop-info>,lowerswitch") == ["warning"]


def test_ops_that_are_left_are_not_blamed_on_a_step_before_they_are_made(work):
    early = "lower-affine,reconcile-unrealized-casts,convert-arith-to-llvm,convert-func-to-llvm"
    late = "expand-strided-metadata,lower-affine,finalize-memref-to-llvm,reconcile-unrealized-casts"
    work.write("p.yaml", f"pipelines:\n  p:\n    - {early}\n    - {late}\n")
    found = work.findings("p.yaml", "--rules", "pack:mlir", rule="arith-after-affine")
    assert [one["location"]["line"] for one in found] == [4]


def test_a_rule_about_ops_in_the_input_is_not_certain_of_a_scripts_input(work):
    command = "mlir-opt in.mlir -convert-linalg-to-loops -one-shot-bufferize"
    work.write("lower.sh", f"{command}\n")
    for where, certain in ((["lower.sh"], False), (["--passes", command], True)):
        found = work.findings(*where, "--rules", "pack:mlir", rule="loops-after-bufferization")
        assert [one["certain"] for one in found] == [certain]


@pytest.mark.parametrize(("first", "errors"), [("createToyToLLVMPass", 0), ("createCSEPass", 1)])
def test_an_own_conversion_may_have_done_the_work_of_later_ones(work, first, errors):
    names = (
        first,
        "createSCFToControlFlowPass",
        "createConvertControlFlowToLLVMPass",
        "createConvertFuncToLLVMPass",
        "createReconcileUnrealizedCastsPass",
    )
    steps = "".join(f"pm.addPass({name}());\n" for name in names)
    work.write("p.cpp", f"void build(OpPassManager &pm) {{\n{steps}}}\n")

    found = work.findings("p.cpp", "--rules", "pack:mlir")

    assert [one["severity"] for one in found].count("error") == errors


@pytest.mark.parametrize(
    "passes",
    [
        "convert-arith-to-llvm,convert-func-to-llvm",
        "expand-strided-metadata,convert-arith-to-llvm,finalize-memref-to-llvm,"
        "convert-func-to-llvm,reconcile-unrealized-casts",
    ],
)
def test_what_only_some_types_and_shapes_leave_is_a_warning_in_a_compiler(work, passes):
    work.write("p.py", f'def lower(m):\n    PassManager.parse("builtin.module({passes})").run(m)\n')

    def levels(*source):
        return {one["severity"] for one in work.findings(*source, "--rules", "pack:mlir")}

    assert (levels("p.py"), levels("--passes", passes)) == ({"warning"}, {"error"})
