"""Options as MLIR's parser takes them, and passes that upstream no longer has."""

import subprocess

import pytest

OPTIONS = [
    "canonicalize{top-down=}",
    "canonicalize{top-down=yes}",
    "canonicalize{top-down=TRUE}",
    "canonicalize{top-down=tRue}",
    "canonicalize{max-iterations=0x10}",
    "canonicalize{max-iterations=-1}",
    "canonicalize{max-iterations=}",
    "canonicalize{max-iterations}",
    "canonicalize{max-iterations=1.0}",
    "canonicalize{max-iterations=+1}",
    "canonicalize{max-iterations=08}",
    'canonicalize{max-iterations="3"}',
    "canonicalize{max-iterations=1,2}",
    "canonicalize{max-iterations=1 max-iterations=2}",
    "canonicalize{region-simplify=false}",
    "canonicalize{region-simplify=aggressive}",
    "func.func(affine-loop-tile{tile-size=-1})",
    "func.func(affine-loop-tile{tile-sizes=4 tile-sizes={8,2}})",
    "func.func(affine-loop-tile{tile-sizes=})",
    "func.func(affine-loop-tile{tile-sizes=4,,2})",
    "func.func(affine-loop-tile{tile-sizes={4, 2}})",
    "func.func(affine-loop-tile{tile-sizes=[4,2]})",
    "affine-loop-fusion{compute-tolerance=1e-1}",
    "affine-loop-fusion{compute-tolerance=1f}",
]


def test_a_value_is_reported_exactly_if_mlir_opt_refuses_it(work, needs):
    needs("mlir-opt")
    for at, text in enumerate(OPTIONS):
        work.write(f"p{at}.pipeline", text)

    found = work.findings("--rules=pack:mlir", rule="unknown-option")

    def is_refused(text):
        command = ["mlir-opt", f"--pass-pipeline=builtin.module({text})"]
        return subprocess.run(command, input=b"", capture_output=True).returncode

    reported = {OPTIONS[int(one["pipelines"][0][1:])] for one in found}
    assert reported == set(filter(is_refused, OPTIONS))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("affine-loop-tile{tile-sizes=4 tile-sizes={8,2}}", {"tile-sizes": "4,8,2"}),
        ("affine-loop-tile{tile-size=4 tile-size=8}", {"tile-size": "8"}),
        ("affine-loop-tile{separate=}", {"separate": "true"}),
        ("affine-loop-tile{separate separate=0}", {"separate": "0"}),
        ("inline{default-pipeline=}", {"default-pipeline": ""}),
    ],
)
def test_an_option_means_what_its_type_says(work, text, options):
    [shown] = work.json("show", "passes", "--passes", text, "--rules=pack:mlir")["passes"]

    assert shown["options"] == options


def test_one_name_in_two_tools_is_not_certain(work):
    option = 'Option<"{0}", "{0}", "bool", "", "">'
    for tool, name in (("a", "deep"), ("b", "wide")):
        record = f'def P : Pass<"tidy"> {{ let options = [{option.format(name)}]; }}'
        work.write(f"{tool}/Passes.td", record)
    work.write("p.pipeline", "tidy{deep}")

    [finding] = work.findings(rule="unknown-option")

    assert (finding["certain"], finding["severity"]) == (False, "warning")


def test_a_removed_pass_is_named_with_its_successor(work):
    [finding] = work.findings("--passes", "mlir-opt -convert-scf-to-std", rule="unknown-pass")

    assert finding["severity"] == "warning"
    assert finding["message"] == "convert-scf-to-std has been removed; use convert-scf-to-cf"


def test_a_printer_takes_two_lists_of_parameters(work):
    text = "function(print<memoryssa><no-ensure-optimized-uses>)"

    [shown] = work.json("show", "passes", "--syntax=llvm", "--passes", text)["passes"]

    assert shown["options"] == {"memoryssa": "true", "ensure-optimized-uses": "false"}
    again = work.run("show", "passes", "--syntax=llvm", "--passes", text, "--format=mlir")
    assert again.stdout.strip() == text


def test_a_table_of_llvm_passes_names_its_classes(work):
    work.write(
        "PassRegistry.def",
        """
        #define FUNCTION_PASS(NAME, CREATE_PASS)
        // FUNCTION_PASS("gone", GonePass())
        FUNCTION_PASS("tidy-deep", demo::TidyPass(true))
        FUNCTION_PASS("tidy", demo::TidyPass())
        MODULE_PASS_WITH_PARAMS(
            "link", "LinkPass", [](bool B) { return LinkPass(B); }, parseLink, "all")
        """,
    )
    work.write("p.yaml", "syntax: llvm\npipelines: {p: ['function(TidyPass,LinkPass)']}")

    assert [one["name"] for one in work.json("show", "p")["passes"]] == ["tidy", "link"]
    assert ["link" in one["message"] for one in work.findings(rule="wrong-anchor")] == [True]


def test_a_field_that_python_formats_later_is_no_wrong_value(work):
    flags = '("--cse", "--convert-cf-to-llvm=index-bitwidth=%s", "--canonicalize")'
    for value, wrong in (("{width}", False), ("width", True)):
        work.write("flags.py", f"LOWERING_FLAGS = {flags % value}")
        found = work.findings("flags.py", "--rules", "pack:mlir", rule="unknown-option")
        assert bool(found) == wrong
