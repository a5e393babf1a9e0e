"""What the checks make of things that only C++ and Python have."""

TABLEGEN = """
def Unroll : Pass<"unroll"> {
  let options = [Option<"factor", "factor", "int", "4", "">];
}
"""
COPY = "pm.addPass(createTile());\npm.addPass(createFuse());\npm.addPass(createLower());\n"


def function(name, body, parameters=""):
    return f"void {name}(OpPassManager &pm{parameters}) {{\n{body}}}\n"


def verdicts(work, rule=None):
    return [(f["rule"], f["severity"], f["certain"]) for f in work.findings(".", rule=rule)]


def test_an_option_that_could_not_be_read_makes_a_finding_uncertain(work):
    work.write("Passes.td", TABLEGEN)
    body = "pm.addPass(createUnroll({.factor = guess()}));\n"
    work.write("a.cpp", function("p", body) + function("q", "pm.addPass(createUnroll());\n"))
    work.write(
        "rules.yaml",
        """
        rules:
          - {id: value, pass: unroll, options: {factor: 4}}
          - {id: ban, pass: "unroll{factor=8}", never: true}
          - {id: alike, pass: unroll, same-in: [p, q]}
        """,
    )
    assert sorted(verdicts(work)) == [
        (rule, "warning", False) for rule in ("alike", "ban", "value")
    ]


def test_an_option_computed_from_a_pinned_flag_is_known(work):
    work.write("Passes.td", TABLEGEN)
    body = "pm.addPass(createUnroll({.factor = level > 1 ? 8 : 4}));\n"
    work.write("a.cpp", function("p", body, ", int level"))
    work.write("rules.yaml", "rules: [{id: r, pass: unroll, options: {factor: 4}}]")
    assert work.findings(".", "--set", "level=1") == []
    assert [f["certain"] for f in work.findings(".", "--set", "level=2")] == [True]


def test_an_unknown_option_is_reported_in_a_string_and_in_yaml(work):
    work.write("Passes.td", TABLEGEN)
    work.write("a.cpp", function("p", '(void)parsePassPipeline("unroll{factr=2}", pm);\n'))
    work.write("b.yaml", "pipelines: {q: [{pass: unroll, options: {factr: 2}}]}")
    assert verdicts(work) == [("unknown-option", "error", True)] * 2


def test_upstreams_registry_only_warns_until_it_is_asked_for(work):
    work.write("a.cpp", function("p", '(void)parsePassPipeline("inline{max-iteration=1}", pm);\n'))
    assert verdicts(work) == [("unknown-option", "warning", True)]
    assert [f["severity"] for f in work.findings(".", "--rules", "pack:mlir")] == ["error"]


def test_an_option_of_another_release_is_a_warning_in_code(work):
    work.write("a.cpp", function("p", '(void)parsePassPipeline("inline{newer=1}", pm);\n'))
    work.write("b.yaml", "pipelines: {q: [{pass: inline, options: {newer: 1}}]}")
    found = work.findings(".", "--rules", "pack:mlir")
    assert {f["pipelines"][0]: f["severity"] for f in found} == {"p": "warning", "q": "error"}


def test_a_module_unit_is_read_as_cpp(work):
    work.write("a.cppm", "module;\nexport module a;\nexport " + function("p", COPY))
    assert "createTile" in work.run("show", "p", ".").stdout


def test_a_copy_of_a_helper_out_of_reach_is_a_note(work):
    user = function("user", "helper(pm);\n")
    work.write("a.cpp", "static " + function("helper", COPY) + user)
    work.write("b.cpp", function("copy", COPY))
    work.write("c.yaml", "pipelines: {mirror: [createTile, createFuse, createLower]}")
    assert verdicts(work) == [("inlined-helper", "note", True)] * 2


def test_an_entry_point_that_is_used_is_still_worth_reusing(work):
    work.write(".pipecheck.yaml", "entry-points: [stage]")
    stage, user = function("stage", COPY), function("user", "stage(pm);\n")
    work.write("a.cpp", stage + user + function("copy", COPY))
    assert [(f["helper"], f["pipelines"]) for f in work.findings(".")] == [("stage", ["copy"])]


def test_a_pipeline_that_nothing_uses_is_no_helper(work):
    work.write("a.cpp", function("first", COPY) + function("second", COPY))
    work.write("b.yaml", "pipelines: {p: [a, b], q: [a, b], user: [p]}")
    assert verdicts(work) == []


def test_a_scope_may_glob_over_files(work):
    for folder in ("cpu", "gpu"):
        work.write(f"{folder}/a.cpp", function("build", "pm.addPass(createCSEPass());\n"))
    work.write("rules.yaml", "rules: [{id: r, pass: cse, never: true, in: 'gpu/*:build'}]")
    assert [f["pipelines"] for f in work.findings(".")] == [["gpu/a.cpp:build"]]


def test_a_string_gives_a_registered_pipeline_its_options_or_their_defaults(work):
    work.write(
        "a.cpp",
        """
        struct Options : PassPipelineOptions<Options> {
          Option<bool> tidyUp{*this, "tidy", llvm::cl::init(false)};
        };
        static PassPipelineRegistration<Options> registration(
            "stage", "", [](OpPassManager &pm, const Options &options) {
              if (options.tidyUp)
                pm.addPass(createCSEPass());
            });
        """,
    )
    text = "pipelines: {plain: stage, tidied: 'stage{tidy=1}'}"
    work.write("p.yaml", text + "\nrules: [{id: r, pass: cse, never: true}]")
    assert [(f["pipelines"], f["configuration"]) for f in work.findings(".")] == [(["tidied"], {})]
    pinned = work.json("show", "stage", ".", "--defaults", "--set", "options.tidyUp=true")
    assert [one["name"] for one in pinned["passes"]] == ["cse"]


def test_a_rule_broken_only_on_a_path_that_fails_is_kept(work):
    body = """
        if (!valid)
          pm.addPass(createCSEPass());
        pm.addPass(createInlinerPass());
        if (!valid)
          exit(1);
    """
    work.write("a.cpp", function("p", body, ", bool valid"))
    work.write("rules.yaml", "rules: [{id: r, pass: cse, never: true}]")
    assert verdicts(work, "r") == []
    work.write("a.cpp", function("p", body.replace("exit(1)", "return"), ", bool valid"))
    assert verdicts(work, "r") == [("r", "error", True)]


def test_a_helper_that_holds_the_pair_and_can_be_called_is_preferred(work):
    pair = "pm.addPass(createTile());\npm.addPass(createFuse());\n"
    work.write("a.cpp", "static " + function("hidden", pair) + function("one", "hidden(pm);\n"))
    shared = function("shared", COPY) + function("two", "shared(pm);\n")
    work.write("b.cpp", shared + function("half", "pm.addPass(createTile());\n"))
    work.write("rules.yaml", "rules: [{id: r, pass: createTile, followed-by: createFuse}]")
    assert [finding["helper"] for finding in work.findings(".", rule="r")] == ["shared"]


def test_a_stale_nest_in_a_helper_lists_its_pipelines(work):
    body = """
        auto &funcs = pm.nest<func::FuncOp>();
        pm.addPass(createInlinerPass());
        funcs.addPass(createCSEPass());
    """
    work.write("a.cpp", function("helper", body) + function("user", "helper(pm);\n"))
    assert [f["pipelines"] for f in work.findings(".", rule="stale-nest")] == [["user"]]
