"""Packs are quiet on pipelines that work, and find the faults that shipped."""

import subprocess

import pytest

from tests.packs.shipped import PACKS, ROOT


def errors(work, *args):
    return [one for one in work.findings(*args) if one["severity"] == "error"]


@pytest.mark.parametrize("pack", PACKS)
def test_the_example_is_clean(work, pack):
    report = work.json("check", ROOT / "pipelines" / pack, "--rules", f"pack:{pack}")

    assert report["findings"] == []
    assert (report["summary"]["pipelines"], report["summary"]["opaque"]) == (1, 0)


@pytest.mark.parametrize(
    ("folder", "pack"),
    [("mlir-22", "mlir"), ("llvm-22", "llvm"), ("iree-3.11.0", "iree"), ("cudaq-0.14.2", "cudaq")],
)
def test_a_released_compiler_has_no_error(work, shared, folder, pack):
    assert errors(work, shared / "real" / folder, "--rules", f"pack:{pack}") == []


def test_cudaq_0_14_0_undoes_its_combined_measurements_in_three_targets(work, shared):
    [error] = errors(work, shared / "real" / "cudaq-0.14.0", "--rules", "pack:cudaq")

    assert error["rule"] == "measurements-stay-combined"
    assert sorted(error["pipelines"]) == ["braket", "quantum_machines", "scaleway"]


def test_an_iree_dump_cannot_be_blamed_for_what_an_adaptor_may_hold(work):
    dump = "func.func(convert-scf-to-cf),iree-op-pipeline-adaptor,iree-convert-to-nvvm"

    [finding] = work.findings("--passes", dump, "--rules", "pack:iree")

    assert (finding["severity"], finding["certain"]) == ("warning", False)


def opt(*args):
    return subprocess.run(
        ["opt", "-disable-output", *args], input="", capture_output=True, text=True
    )


def test_the_stock_llvm_pipelines_break_no_rule(work, needs):
    needs("opt")
    for kind in (
        "default",
        "thinlto-pre-link",
        "thinlto",
        "lto-pre-link",
        "lto",
        "fatlto-pre-link",
    ):
        for level in ("O0", "O1", "O3", "Oz"):
            printed = opt(f"-passes={kind}<{level}>", "-print-pipeline-passes")
            work.write(f"{kind}-{level}.pipeline", printed.stdout)

    report = work.json("check", ".", "--syntax", "llvm", "--rules", "pack:llvm")

    assert report["summary"]["pipelines"] == 24
    assert [one["message"] for one in report["findings"] if one["severity"] != "note"] == []


@pytest.mark.parametrize(
    "passes",
    [
        "licm",
        "licm,indvars",
        "globaldce,inline,sroa,indvars",
        "inline,sroa",
        "cgscc(devirt<2>(inline,sroa))",
        "function(loop(indvars),loop-mssa(licm))",
        "function(licm)",
        "cgscc(licm)",
        "function(inline)",
        "cgscc(globaldce)",
        "function(loop(sroa))",
        "function(loop-mssa(loop-unroll-full))",
        "function(sroa<keep-cfg>)",
    ],
)
def test_a_nest_is_wrong_exactly_where_opt_fails(work, needs, passes):
    needs("opt")
    loop = ROOT / "constraints" / "llvm" / "witnesses" / "counted-loop.ll"

    found = errors(work, "--passes", passes, "--syntax", "llvm", "--rules", "pack:llvm")

    assert bool(found) == bool(opt(f"-passes={passes}", loop).returncode)


@pytest.mark.parametrize(
    "passes",
    ["ConvertToSSA,FlattenCallExpr", "convert_to_ssa,flatten_call_expr"],
    ids=["class", "factory"],
)
def test_pypto_passes_have_their_properties_under_both_spellings(work, passes):
    found = work.findings("--passes", passes, "--rules", "pack:pypto", rule="missing-property")

    assert ["NormalizedStmtStructure" in one["message"] for one in found] == [True]


def test_a_pypto_strategy_for_tile_programs_needs_no_outlining(work):
    passes = "ConvertToSSA,NormalizeStmtStructure,FlattenTileNdTo2D,InferTileMemorySpace,InitMemRef"

    assert work.findings("--passes", passes, "--rules", "pack:pypto") == []


def test_a_pypto_unit_test_may_start_in_the_middle(work):
    builder = """
        from pypto import passes

        def build():
            pipeline = passes.PassPipeline()
            pipeline.add_pass(passes.init_mem_ref())
            pipeline.add_pass(passes.normalize_stmt_structure())
            return pipeline
        """
    work.write("strategy.py", builder)
    work.write("test_memory.py", builder)

    found = work.findings(".", "--rules", "pack:pypto")

    assert {one["location"]["file"] for one in found} == {"strategy.py"}


def test_a_flang_builder_may_add_a_function_pass_to_the_module(work):
    work.write("Passes.td", 'def StackArrays : Pass<"stack-arrays", "mlir::func::FuncOp"> {}\n')
    work.write(
        "Pipelines.cpp",
        "void optimize(mlir::PassManager &pm) { pm.addPass(fir::createStackArrays()); }\n",
    )

    assert [one["rule"] for one in work.findings(".")] == ["wrong-anchor"]
    assert work.findings(".", "--rules", "pack:flang") == []
