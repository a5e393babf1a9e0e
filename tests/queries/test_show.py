"""`show`: the tree, the list, and the forms that other programs read."""

import subprocess

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

PROJECT = """
helpers:
  tidy:
    - func.func(cse)
    - if: hard
      then: ["canonicalize{max-iterations=$trips}"]
pipelines:
  codegen:
    - inline
    - {use: tidy, with: {hard: $optimize, trips: 3}}
    - if: mode == fast
      then: [sccp]
      else: [symbol-dce]
    - {repeat: 2, passes: [cse]}
"""


def runs(shown):
    return [(p["name"], p["options"], p["anchor"], p["when"]) for p in shown["passes"]]


def names(work, *args):
    return [one["name"] for one in work.json("show", *args)["passes"]]


def test_the_tree_has_helpers_nests_conditions_positions_and_places(work):
    work.write("p.yaml", PROJECT)
    assert work.run("show", "codegen").stdout == (
        "pipeline codegen on builtin.module  p.yaml:7\n"
        "1 inline                              p.yaml:8\n"
        "  use tidy{hard=$optimize trips=3}    p.yaml:9\n"
        "  │ nest func.func                    p.yaml:3\n"
        "2 │ │ cse                             p.yaml:3\n"
        "  │ if optimize                       p.yaml:4\n"
        "3 │ │ canonicalize{max-iterations=3}  p.yaml:5\n"
        "  if mode == fast                     p.yaml:10\n"
        "4 │ sccp                              p.yaml:11\n"
        "  else\n"
        "5 │ symbol-dce                        p.yaml:12\n"
        "  repeat 2 times                      p.yaml:13\n"
        "6 │ cse                               p.yaml:13\n"
        "6 passes; 0 opaque steps.\n"
        "Flags to decide with --set: optimize, mode.\n"
    )


def test_json_lists_a_repeated_body_once(work):
    work.write("p.yaml", PROJECT)
    shown = work.json("show", "codegen")
    module = ["builtin.module"]
    assert runs(shown) == [
        ("inline", {}, module, None),
        ("cse", {}, [*module, "func.func"], None),
        ("canonicalize", {"max-iterations": "3"}, module, "optimize"),
        ("sccp", {}, module, "mode == fast"),
        ("symbol-dce", {}, module, "mode != fast"),
        ("cse", {}, module, None),
    ]
    assert [one["via"] for one in shown["passes"]][:3] == [[], ["tidy"], ["tidy"]]


def test_set_narrows_it(work):
    work.write("p.yaml", PROJECT)
    pins = ("--set", "mode=slow", "--set", "optimize=0")
    assert names(work, "codegen", *pins) == ["inline", "cse", "symbol-dce", "cse"]
    assert "if " not in work.run("show", "codegen", *pins).stdout


def test_a_pass_that_no_configuration_reaches_is_left_out(work):
    work.write("p.yaml", "[{if: mode == a, then: [x, {if: mode == b, then: [dead]}]}]")
    assert names(work, "p", "p.yaml") == ["x"]
    assert "dead" not in work.run("show", "p", "p.yaml").stdout


def test_opaque_steps_are_shown_and_counted(work):
    work.write("p.yaml", "passes: [a, {opaque: plugin passes}]")
    assert [one["label"] for one in work.json("show", "p")["opaque"]] == ["plugin passes"]
    assert "1 pass; 1 opaque step." in work.run("show", "p").stdout


def test_control_characters_do_not_reach_the_terminal(work):
    work.write("p.yaml", 'passes: [{opaque: "\\e[2J"}, {pass: a, options: {k: "\\e[2J"}}]')
    assert "\x1b" not in work.run("show", "p").stdout


def mlir_opt(text):
    ir = "func.func @f() { return }"
    command = ["mlir-opt", f"--pass-pipeline={text.strip()}"]
    return subprocess.run(command, input=ir, capture_output=True, text=True)


def test_mlir_opt_takes_the_string(work, needs):
    needs("mlir-opt")
    work.write("p.yaml", PROJECT)
    pins = ("--set", "mode=fast", "--set", "optimize=true")
    text = work.run("show", "codegen", "--format", "mlir", *pins).stdout
    assert text == (
        "builtin.module(inline,func.func(cse),canonicalize{max-iterations=3},sccp,cse,cse)\n"
    )
    assert mlir_opt(text).returncode == 0


@pytest.mark.parametrize(
    "body",
    [
        "passes: []",
        "{anchor: func.func, passes: [affine-loop-unroll]}",
        "passes: [{nest: [func.func, gpu.module], passes: [cse]}, {nest: any, passes: [cse]}]",
        'passes: [{repeat: fixpoint, passes: ["func.func(canonicalize{top-down=0},cse)", sccp]}]',
        "passes: [{repeat: fixpoint, passes: [{repeat: fixpoint, passes: [cse, sccp]}, cse]}]",
        'passes: [{pass: inline, options: {default-pipeline: "cse, canonicalize{top-down=0}"}}]',
    ],
)
def test_mlir_opt_takes_every_kind_of_step(work, needs, body):
    needs("mlir-opt")
    work.write("p.yaml", body)
    done = mlir_opt(work.run("show", "p", "p.yaml", "--format", "mlir").stdout)
    assert done.returncode == 0, done.stderr


def test_opt_takes_an_llvm_pipeline(work, needs):
    needs("opt")
    passes = "function(loop-mssa(licm<no-allowspeculation>),sroa<preserve-cfg>),globaldce"
    text = work.run("show", "passes", "--passes", passes, "--syntax", "llvm", "--format", "mlir")
    assert text.stdout.strip() == passes
    assert (
        subprocess.run(
            ["opt", f"-passes={passes}", "-S"], input=b"", capture_output=True
        ).returncode
        == 0
    )


def test_no_string_is_guessed(work):
    work.write(
        "p.yaml",
        """
        passes:
          - {if: emulate, then: [a]}
          - b{depth=$depth}
          - opaque: plugin passes
        """,
    )
    result = work.run("show", "p", "--format", "mlir")
    assert (result.exit_code, result.stdout) == (2, "")
    for cause in (
        "--set emulate=true",
        "--set depth=VALUE",
        "p.yaml:4:5",
        "`plugin passes` is opaque",
    ):
        assert cause in result.stderr


NAMES = st.sampled_from(["a", "b", "no", "c{x=1}", "c{x=$v y={1, 2}}", "c{x=?n.size()}"])
TESTS = st.sampled_from(["f", "not g", "m == a", "m == b or f", "m != a and g", "`a, b` != '@'"])
STEPS = st.recursive(
    st.lists(NAMES | st.just({"opaque": "x: y"}), max_size=2),
    lambda inner: st.lists(
        NAMES
        | st.fixed_dictionaries({"if": TESTS, "then": inner, "else": inner})
        | st.fixed_dictionaries(
            {"nest": st.sampled_from(["x.op", ["x.op", "y.op"], "any"]), "passes": inner}
        )
        | st.fixed_dictionaries({"repeat": st.sampled_from([1, 2, "fixpoint"]), "passes": inner})
        | st.fixed_dictionaries(
            {"use": st.just("h"), "with": st.sampled_from([{}, {"f": "0"}, {"f": "$g", "v": "2"}])}
        ),
        max_size=3,
    ),
    max_leaves=8,
)


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(STEPS, st.sampled_from("01"), st.sampled_from("01"), st.sampled_from("abc"))
def test_yaml_loads_back_to_the_same_runs(work, steps, f, g, m):
    helper = [{"if": "f", "then": ["c{x=$v}"], "else": ["d"]}, "e"]
    reads = {"q": [{"if": "f and g and m == a", "then": ["a"]}]}
    work.write("flags.yaml", yaml.safe_dump({"pipelines": reads}))
    work.write("p.yaml", yaml.safe_dump({"helpers": {"h": helper}, "pipelines": {"p": steps}}))
    work.write("back.yaml", work.run("show", "p", "p.yaml", "--format", "yaml").stdout)
    assert names(work, "p", "back.yaml") == names(work, "p", "p.yaml")
    pins = ("flags.yaml", "--set", f"f={f}", "--set", f"g={g}", "--set", f"m={m}")
    first, second = (work.json("show", "p", file, *pins) for file in ("p.yaml", "back.yaml"))
    assert runs(first) == runs(second)
    assert len(first["opaque"]) == len(second["opaque"])


def test_yaml_keeps_what_is_said_of_the_pipeline(work):
    pipeline = {"anchor": "func.func", "assume": ["ssa"], "ensure": ["cfg"], "passes": ["a"]}
    work.write("p.yaml", yaml.safe_dump({"pipelines": {"p": pipeline}}))
    printed = yaml.safe_load(work.run("show", "p", "--format", "yaml").stdout)
    assert printed["pipelines"] == {"p": pipeline}


def test_real_pipelines_load_back(work, shared):
    for folder in ("cudaq-0.14.2", "llvm-22"):
        source = shared / "real" / folder
        name = work.json("list", source)["definitions"][0]["name"]
        work.write("back.yaml", work.run("show", name, source, "--format", "yaml").stdout)
        original = runs(work.json("show", name, source))
        assert original and runs(work.json("show", name, "back.yaml")) == original


BUILDER = """
struct Options : PassPipelineOptions<Options> {
  Option<bool> optimize{*this, "optimize", llvm::cl::init(true)};
};
void buildMine(OpPassManager &pm, const Options &options) {
  if (options.optimize)
    pm.addPass(createCSEPass());
  pm.addPass(createSymbolDCEPass());
}
void registerMine() { PassPipelineRegistration<Options>("mine", "Mine", buildMine); }
"""


def test_defaults_decide_a_registered_pipelines_options(work):
    work.write("Mine.cpp", BUILDER)
    assert "--defaults" in work.run("show", "mine", "--format", "mlir").stderr
    text = work.run("show", "mine", "--format", "mlir", "--defaults").stdout
    assert text == "builtin.module(cse,symbol-dce)\n"
    assert names(work, "mine", "--defaults", "--set", "optimize=false") == ["symbol-dce"]


def test_what_the_source_computes_is_marked_and_never_written_into_a_string(work):
    work.write(
        "Mine.cpp",
        """
        void build(OpPassManager &pm, int trips) {
          CanonicalizerPassOptions options;
          options.maxIterations = trips;
          pm.addPass(createCanonicalizerPass(options));
          pm.addPass(createMysteryPass());
        }
        """,
    )
    assert work.json("show", "build")["passes"][0]["options"] == {"max-iterations": "?trips"}
    refused = work.run("show", "build", "--format", "mlir").stderr
    assert "--set trips=VALUE" in refused and "createMysteryPass makes is not known" in refused


def test_flags_that_make_the_builder_fail_give_no_string(work):
    work.write(
        "Mine.cpp",
        """
        LogicalResult build(OpPassManager &pm, bool broken) {
          pm.addPass(createCSEPass());
          if (broken)
            return failure();
          return success();
        }
        """,
    )
    assert work.run("show", "build", "--format", "mlir").stdout == "builtin.module(cse)\n"
    assert "ends in failure" in work.run("show", "build", "--set", "broken=true").stdout
    assert work.run("show", "build", "--set", "broken=true", "--format", "mlir").exit_code == 2


def test_a_helper_of_unknown_anchor_is_nested_where_its_passes_must_run(work, needs):
    needs("mlir-opt")
    work.write(
        "Mine.cpp",
        "void add(OpPassManager &pm) { pm.addPass(affine::createAffineScalarReplacementPass()); }",
    )
    text = work.run("show", "add", "--format", "mlir").stdout
    assert text == "builtin.module(func.func(affine-scalrep))\n"
    assert mlir_opt(text).returncode == 0


def test_one_long_step_does_not_pad_the_other_rows(work):
    work.write("p.yaml", f"passes: [cse, 'tile{{sizes={'8' * 90}}}']")
    assert "1 cse  p.yaml:1\n" in work.run("show", "p").stdout
