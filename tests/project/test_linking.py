"""What a name means, across files and languages."""

import pytest

CPP = """
    static void addCleanup(OpPassManager &pm) { pm.addPass(createCSEPass()); }
    void build(OpPassManager &pm) {
      addCleanup(pm);
      vendor::addLowering(pm);
    }
"""


def run(work, name, *args):
    shown = work.json("show", name, *args)
    return [one["name"] for one in shown["passes"]], [one["label"] for one in shown["opaque"]]


def kinds(work):
    return {one["name"]: one["kind"] for one in work.json("list")["definitions"]}


def refusal(work, *args):
    result = work.run("check", *args)
    assert result.exit_code == 2
    return result.stderr


def test_a_bare_name_is_a_use_except_inside_that_definition(work):
    work.write("h.yaml", "helpers: {map: [prep, {if: fast, then: [map]}]}")
    work.write("p.yaml", "passes: ['func.func(map{fast=true})', {pass: map}]")
    assert run(work, "p") == (["prep", "map", "map"], [])


def test_an_alias_is_shown_by_its_registered_name_in_its_own_syntax(work):
    work.write(
        "p.yaml",
        """
        registry: {convert-to-cfg: {aliases: [demo::createConvertToCFG]}}
        pipelines:
          p: [createConvertToCFG]
          q: {syntax: llvm, passes: [createConvertToCFG]}
        """,
    )
    assert run(work, "p")[0] == ["convert-to-cfg"]
    assert run(work, "q")[0] == ["createConvertToCFG"]


def test_an_unknown_use_suggests_a_name(work):
    work.write("p.yaml", "helpers: {lower-to-cfg: [a]}\npasses:\n  - use: lower-to-cgf")
    stderr = refusal(work)
    assert "p.yaml:3" in stderr
    assert "did you mean `lower-to-cfg`" in stderr


def test_names_from_a_broken_file_are_not_also_reported_missing(work):
    work.write("h.yaml", "helpers: {h: [a")
    work.write("p.yaml", "passes: [{use: h}]")
    assert "p.yaml" not in refusal(work)


def test_a_cycle_is_spelt_out(work):
    work.write("p.yaml", "helpers: {a: [b], b: ['func.func(c)'], c: [{use: a}]}\npasses: [a]")
    assert "a -> b -> c -> a" in refusal(work)


def test_a_long_cycle_is_refused_too(work):
    work.write(
        "p.yaml", "helpers:\n" + "".join(f"  h{n}: [h{(n + 1) % 5000}]\n" for n in range(5000))
    )
    assert "uses itself" in refusal(work)


@pytest.mark.parametrize(
    "text", ["pipelines: {p: [a]}", "rules: [{id: r, pass: a, never: true}]"], ids=["name", "rule"]
)
def test_a_duplicate_across_files_names_both(work, text):
    work.write("a.yaml", text)
    work.write("b.yaml", "\n\n" + text)
    stderr = refusal(work)
    assert "a.yaml:1" in stderr
    assert "b.yaml:2" in stderr


def test_pipelines_named_after_their_files_may_clash(work):
    work.write("cpu/default.pipeline", "a")
    work.write("gpu/default.pipeline", "b")
    work.write("gpu/p.yaml", "passes: [default]")
    assert run(work, "cpu/default.pipeline:default")[0] == ["a"]
    assert run(work, "p")[0] == ["b"]
    work.write("q.yaml", "passes: [default]")
    assert "say which" in refusal(work)


def test_a_users_rule_replaces_a_packs_of_the_same_id(work):
    rule = "{id: measurements-stay-combined, pass: a, never: true}"
    work.write("p.yaml", f"passes: [a]\nrules: [{rule}]")
    assert len(work.findings("--rules", "pack:cudaq", rule="measurements-stay-combined")) == 1


def test_the_settings_file_has_the_last_word_on_severity(work):
    work.write(".pipecheck.yaml", "severity: {r: note}")
    work.write(
        "p.yaml", "passes: [a]\nseverity: {r: warning}\nrules: [{id: r, pass: a, never: on}]"
    )
    assert [finding["severity"] for finding in work.findings()] == ["note"]


def test_declared_flags_catch_a_misspelt_one(work):
    work.write(".pipecheck.yaml", "flags: [emulate]")
    work.write(
        "p.yaml",
        """
        helpers: {h: [a]}
        passes:
          - {if: emulte, then: [a]}
          - a{level=$level}
          - {use: h, with: {never-read: $emulate}}
        rules: [{id: r, pass: a, never: true, when: fast}]
        """,
    )
    stderr = refusal(work)
    assert [line for line in range(1, 7) if f"p.yaml:{line}" in stderr] == [3, 4, 6]
    assert "did you mean `emulate`" in stderr


def test_setting_a_flag_that_nothing_reads_is_an_error_unless_something_is_opaque(work):
    work.write("p.yaml", "passes: [{if: emulate, then: [a]}]")
    assert "did you mean `emulate`" in refusal(work, "--set", "emulat=true")
    work.write("q.yaml", "passes: [{opaque: plugin}]")
    assert work.run("check", "--set", "emulat=true").exit_code == 0


def test_what_is_used_is_a_helper_unless_the_settings_say_otherwise(work):
    work.write("p.cpp", CPP)
    assert kinds(work) == {"addCleanup": "helper", "build": "pipeline"}
    work.write(".pipecheck.yaml", "entry-points: [addCleanup]\nfragments: ['*']")
    assert kinds(work) == {"addCleanup": "pipeline", "build": "helper"}


def test_a_call_out_of_sight_is_closed_by_a_helper_or_by_adds_no_passes(work):
    work.write("p.cpp", CPP)
    assert len(run(work, "build")[1]) == 1
    work.write("h.yaml", "helpers: {addLowering: [lower]}")
    assert run(work, "build") == (["cse", "lower"], [])
    work.write("h.yaml", "adds-no-passes: ['addLow*']")
    assert run(work, "build") == (["cse"], [])


def test_a_cycle_through_source_code_is_opaque(work):
    work.write("p.cpp", CPP)
    work.write("h.yaml", "helpers: {addLowering: [lower, build]}")
    assert run(work, "addLowering") == (["lower", "cse"], ["addLowering, which uses itself"])


def test_strings_in_source_code_reach_yaml_helpers_and_not_functions(work):
    work.write("h.yaml", "helpers: {tidy: [dce]}")
    work.write(
        "p.cpp",
        """
        void lower(OpPassManager &pm) { pm.addPass(createCSEPass()); }
        void inner(OpPassManager &pm) { (void)parsePassPipeline("lower,tidy", pm); }
        void build(OpPassManager &pm) { inner(pm); }
        """,
    )
    work.write("p.yaml", "passes: [lower]")
    assert run(work, "build") == (["lower", "dce"], [])
    assert run(work, "p") == (["cse"], [])


@pytest.mark.parametrize(
    ("closing", "opaque"),
    [
        ('adds-no-passes: ["plugin::addMore"]', 0),
        ('helpers: {"plugin::addMore": [cse]}', 0),
        ('adds-no-passes: ["other::addMore"]', 1),
    ],
)
def test_an_opaque_call_is_closed_by_its_name_as_listed(work, closing, opaque):
    work.write("a.cpp", "void p(OpPassManager &pm) { pm.addPass(createA()); plugin::addMore(pm); }")
    work.write(".pipecheck.yaml", closing)
    assert work.json("check")["summary"]["opaque"] == opaque
