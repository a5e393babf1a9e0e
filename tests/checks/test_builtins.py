"""The checks that need no rule."""

import pytest

from pipecheck.checks.builtin import BUILTINS


@pytest.mark.parametrize("builtin", BUILTINS.values(), ids=list(BUILTINS))
def test_the_examples_that_explain_shows_are_true(work, builtin):
    name = f"example.{builtin.language}"
    work.write(name, builtin.bad)
    assert work.findings(name, rule=builtin.id)
    work.write(name, builtin.good)
    assert work.findings(name) == []


def test_a_missing_property_names_what_spoilt_it_and_what_would_restore_it(found):
    (finding,) = found(
        """
        registry:
          to-ssa: {produces: [ssa]}
          simplify: {requires: [ssa]}
          outline: {requires: [ssa], invalidates: [ssa]}
          rebuild: {invalidates: [cfg], produces: [cfg]}
        pipelines:
          p: [to-ssa, outline, simplify]
          assumed: {assume: [ssa], ensure: [cfg], passes: [simplify, rebuild]}
        """,
        "missing-property",
    )
    assert finding["message"] == "simplify requires ssa, which outline invalidated"
    assert finding["notes"] == ["ssa is produced by to-ssa"]
    assert finding["fix"]["adds"] == ["to-ssa"]


def test_ensure_is_judged_at_the_end_of_every_run(found):
    (finding,) = found(
        """
        registry: {to-cfg: {produces: [cfg]}}
        pipelines:
          p: {ensure: [cfg], passes: [{if: lower, then: [to-cfg]}]}
        """,
        "missing-property",
    )
    assert (finding["location"]["line"], finding["configuration"]) == (3, {"lower": False})


def test_a_registry_entry_is_for_its_own_syntax(found):
    text = """
        registry: {inline: {anchor: func.func}}
        pipelines:
          llvm: {syntax: llvm, passes: [inline]}
          mlir: [inline]
          anywhere: [any(inline)]
    """
    assert [finding["pipelines"] for finding in found(text, "wrong-anchor")] == [["mlir"]]


def test_a_slip_is_a_warning_and_any_stranger_an_error_once_the_registry_is_closed(found):
    text = """
        registry: {canonicalize: {}, cse: {}, stage-1: {}}
        helpers: {lower-to-cfg: [cse]}
        pipelines: {p: [canonicalise, dse, stage-2, lower-to-cgf]}
    """
    slips = found(text, "unknown-pass")
    assert [(slip["severity"], slip["notes"]) for slip in slips] == [
        ("warning", ["did you mean `canonicalize`?"]),
        ("warning", ["did you mean `lower-to-cfg`?"]),
    ]
    closed = found(text + "    closed-registry: true", "unknown-pass")
    assert [finding["severity"] for finding in closed] == ["error"] * 4


@pytest.mark.parametrize(
    ("steps", "configurations"),
    [
        ("tidy, cse", [{}]),
        ("cse, {if: f, then: [x]}, cse", [{"f": False}]),
        ("cse, func.func(cse)", []),
        ("'cse{a=1}', 'cse{a=2}'", []),
        ("cse, {opaque: plugin}, cse", []),
        ("{if: f, then: [cse], else: [cse]}", []),
        ("{repeat: 3, passes: [cse]}, x, {repeat: fixpoint, passes: [cse]}", []),
    ],
)
def test_repeated_pass(found, steps, configurations):
    text = f"helpers: {{tidy: [x, cse]}}\npipelines: {{p: [{steps}]}}"
    assert [f["configuration"] for f in found(text, "repeated-pass")] == configurations


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("pass: convert-to-cgf, followed-by: prealloc", "matches nothing"),
        ("pass: prealloc, not-before: convert-to-cgf", "names convert-to-cgf"),
        ("order: [prealloc, absent]", "matches nothing"),
        ("pass: prealloc, never: true, in: pp", "no pipeline is called pp"),
        ("pass: preallok, never: true", "names preallok"),
        ("pass: prealloc, not-before: to-cfg", "names to-cfg"),
        ("pass: 'convert-to-cfg{dept=1}', never: true", "an option dept"),
        ("pass: 'convert-to-cfg{depth=1}', never: true", None),
        ("pass: prealloc, never: true, when: f and not f", None),
        ("pass: absent, never: true", None),
        ("pass: absent, count: {max: 0}", None),
        ("pass: prealloc, not-after: absent", None),
    ],
)
def test_dead_rule(found, rule, cause):
    text = f"pipelines: {{p: [convert-to-cfg, prealloc]}}\nrules: [{{id: r, {rule}}}]"
    text += "\nregistry: {convert-to-cfg: {options: {depth: 4}}}"
    assert [cause in f["message"] for f in found(text, "dead-rule")] == [True] * bool(cause)


def test_a_severity_for_no_rule_is_dead_too(found):
    (finding,) = found("pipelines: {p: [a]}\nseverity: {near-helpr: error}", "dead-rule")
    assert finding["notes"] == ["did you mean `near-helper`?"]


@pytest.mark.parametrize(
    ("first", "second", "clash"),
    [
        ("order: [a, b]", "pass: b, not-after: a", True),
        ("order: [a, b]", "pass: b, followed-by: a", True),
        ("order: [a, b]", "pass: a, preceded-by: b", True),
        ("pass: a, followed-by: b", "pass: b, followed-by: a", True),
        ("pass: a, followed-by: b", "pass: a, preceded-by: b", False),
        ("order: [a, b]", "pass: b, followed-by: [a, c]", False),
        ("order: [a, b], in: p", "order: [b, a], in: q", False),
        ("order: [a, b], when: f", "order: [b, a], when: not f", False),
        ("order: [a, b]", "pass: a, not-after: a", False),
    ],
)
def test_contradiction(found, first, second, clash):
    text = f"pipelines: {{p: [a], q: [b]}}\nrules: [{{id: one, {first}}}, {{id: two, {second}}}]"
    messages = [finding["message"] for finding in found(text, "contradiction")]
    assert [m.startswith("rules one, two contradict each other") for m in messages] == [
        True
    ] * clash


def test_severity_overrides_and_off(found):
    text = "pipelines: {{p: [cse, cse]}}\nseverity: {{repeated-pass: '{}'}}"
    assert found(text.format("error"), "repeated-pass")[0]["severity"] == "error"
    assert found(text.format("off"), "repeated-pass") == []


def test_set_does_not_make_a_rule_dead(found):
    text = "pipelines: {{p: [x, {{if: f, then: [a]}}]}}\nrules: [{{id: r, pass: {}, not-after: x}}]"
    assert found(text.format("a"), "dead-rule", "--set", "f=false") == []
    assert found(text.format("absent"), "dead-rule", "--set", "f=false") != []


def test_opaque_steps_are_counted_once_each_wherever_they_can_run(work):
    text = """
        helpers:
          shared: [{opaque: one}]
          unused: [{opaque: two}]
          guarded: [{if: f, then: [{opaque: never}]}]
        pipelines: {p: [shared, {use: guarded, with: {f: false}}], q: [shared]}
    """
    work.write("p.yaml", text)
    assert work.json("check", "p.yaml")["summary"]["opaque"] == 2
    listed = work.json("list", "p.yaml", "--opaque")["opaque"]
    assert [step["label"] for step in listed] == ["one", "two"]


def test_a_partner_that_the_registry_knows_is_no_slip(found):
    text = """
        registry: {lower-to-cg: {}}
        pipelines: {p: [x, lower-to-cfg]}
        rules: [{id: r, pass: x, not-after: lower-to-cg}]
    """
    assert found(text, "dead-rule") == []


def test_the_summary_counts_the_rules_that_are_on_and_one_reuse_check_runs_alone(work):
    text = """
        helpers: {h: [a, b]}
        pipelines: {p: [a, b]}
        rules: [{id: r, order: [a, b]}, {id: s, order: [a, b]}, {id: t, order: [b, a]}]
        severity: {t: "off", near-helper: "off"}
    """
    work.write("p.yaml", text)
    answer = work.json("check", "p.yaml")
    assert answer["summary"]["rules"] == 2
    assert [finding["rule"] for finding in answer["findings"]] == ["inlined-helper"]


def test_a_rule_that_is_off_contradicts_nothing(found):
    text = """
        pipelines: {p: [a, b]}
        rules: [{id: r, order: [a, b]}, {id: t, order: [b, a]}]
        severity: {t: "off"}
    """
    assert found(text, "contradiction") == []


def test_a_pass_that_an_earlier_trip_of_its_loop_runs_is_not_idle(work):
    text = """
        void twice(ModuleOp m) {
          PassManager pm(m.getContext());
          for (int i = 0; i < 2; i++) { (void)pm.run(m); pm.addPass(createSCCPPass()); }
          pm.addPass(createCSEPass());
        }
    """
    work.write("p.cpp", text)
    assert [one["message"].split()[0] for one in work.findings(rule="never-runs")] == ["cse"]
