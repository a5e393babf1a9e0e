"""Each verb: what keeps it, what breaks it, and which step is blamed."""

import pytest

LOOP = "{{repeat: fixpoint, passes: [{}]}}".format
BETWEEN = "pass: a, between: {after: x, before: y}"
NOT_BETWEEN = "pass: a, not-between: {after: x, before: y}"


@pytest.mark.parametrize(
    ("rule", "steps", "positions"),
    [
        ("pass: a, followed-by: b", ["a", "x", "b"], []),
        ("pass: a, followed-by: b", ["a", "b", "a"], [3]),
        ("pass: a, followed-by: a", ["a", "a"], [2]),
        ("pass: a, followed-by: b", [LOOP("b, a")], [1]),
        ("pass: a, followed-by: b, within: 1", ["a", "x", "b"], [1]),
        ("pass: a, followed-by: b, within: 2", ["a", "x", "b"], []),
        ("pass: a, followed-by: b, within: 999999999", ["a", LOOP("x"), "b"], [1]),
        ("pass: a, followed-by: b, same-nest: true", ["func.func(a)", "b"], []),
        ("pass: a, followed-by: b, same-nest: true", ["a", "func.func(b)"], [1]),
        ("pass: a, preceded-by: b", ["a", "b", "a"], [1]),
        ("pass: a, preceded-by: [b, c], within: 1", ["c", "a", "b", "x", "a"], [5]),
        ("pass: a, not-after: b", ["a", "b", "a"], [3]),
        ("pass: a, not-after: b", [LOOP("a, b")], [1]),
        ("pass: a, not-after: b", ["{repeat: 1, passes: [a, b]}"], []),
        ("pass: a, not-before: b", ["a", "b", "a"], [1]),
        ("pass: '*-dce', not-before: b", ["symbol-dce", "dce", "b"], [1]),
        ("order: [a, b, c]", ["a", "c", "x"], []),
        ("order: [a, b, c]", ["c", "a", "b"], [2, 3]),
        ("order: [[a, b], c]", ["b", "a", "c"], []),
        (BETWEEN, ["x", "a", "y", "y"], []),
        (BETWEEN, ["a", "x", "y", "y", "a", "y"], [3, 4]),
        (NOT_BETWEEN, ["x", "a", "y", "a", "y"], [2]),
        (NOT_BETWEEN, ["y", "x", "a"], []),
        ("pass: a, count: {max: 1}", ["a", "a", "a"], [2]),
        ("pass: a, count: {max: 999999999}", [LOOP("a")], [1]),
        ("pass: a, count: {min: 2}", ["a", LOOP("x")], [0]),
        ("pass: a, count: {min: 2, max: 2}", ["{repeat: 2, passes: [a]}"], []),
        ("pass: a, never: true", ["x", "a", "a"], [2]),
        ("pass: a, never: true", ["{if: f, then: [{if: not f, then: [a]}]}"], []),
        ("pass: a, options: {eps: 1e-10}", ["a{eps=1.000000e-10}", "a{eps=1e-9}", "a"], [2, 3]),
        ("pass: a, options: {ops: {has: z(1)}}", ["a{ops=x,z(1)}", "a{ops={z,x}}", "a"], [2, 3]),
        ("pass: a, options: {ops: {lacks: x}}", ["a{ops=x,y}", "a{ops=xy}", "a"], [1]),
        ("pass: 'a{q=0}', never: true", ["a", "a{q=1}", "a{q=false}"], [3]),
        ("pass: a, anchor: func.func", ["a", "func.func(a)", "any(a)"], [1]),
        ("pass: a, anchor: builtin.module/f.f", ["f.f(a)", "gpu.module(f.f(a))"], [2]),
        ("pass: a, never: true, when: not f", ["{if: f, then: [a]}"], []),
        ("pass: a, never: true, except: 'p*'", ["a"], []),
    ],
)
def test_verb(blamed, rule, steps, positions):
    assert blamed(rule, *steps) == positions


def test_a_default_from_the_registry_counts_as_the_value(found):
    text = """
        registry: {unroll: {options: {full: true}}}
        pipelines: {p: [unroll]}
        rules:
          - {id: kept, pass: unroll, options: {full: 1}}
          - {id: r, pass: unroll, options: {full: 0}}
    """
    assert found(text, "kept") == []
    assert found(text)[0]["message"] == "unroll has full=true by default, and needs full=0"


def test_only_via_names_the_helper_and_spares_its_users(found):
    (finding,) = found("""
        helpers: {inlining: [devirtualize, inline]}
        pipelines: {jit: [inlining], translate: [cse, inline]}
        rules: [{id: r, pass: inline, only-via: [inlining, not-loaded]}]
    """)
    assert (finding["pipelines"], finding["helper"]) == (["translate"], "inlining")


@pytest.mark.parametrize(
    ("other", "message"),
    [
        ("[x, 'a{n=1}', {if: f, then: [b], else: [b]}]", None),
        ("['a{n=2}', b]", "q runs a{n=2} where p runs a{n=1}"),
        ("[b, 'a{n=1}']", "q runs b where p runs a{n=1}"),
        ("['a{n=1}', {if: f, then: [b]}]", "p runs b, and q does not"),
        ("['a{n=1}', b, b]", "q runs b, and p does not"),
    ],
)
def test_same_in_reports_the_first_difference(found, other, message):
    findings = found(f"""
        pipelines:
          p: ['a{{n=1}}', b]
          q: {other}
        rules: [{{id: r, pass: [a, b], same-in: [p, q]}}]
    """)
    assert [finding["message"] for finding in findings] == [message] * bool(message)


def test_a_helper_is_judged_alone_only_when_named_exactly(found):
    text = """
        helpers: {{half: [a]}}
        pipelines: {{p: [half, b]}}
        rules: [{{id: r, pass: a, followed-by: b, in: '{}'}}]
    """
    assert found(text.format("*")) == []
    assert found(text.format("half"))[0]["pipelines"] == ["half"]


def test_a_fault_in_a_helper_is_one_finding_for_all_its_pipelines(found):
    (finding,) = found("""
        helpers: {lowering: [a]}
        pipelines: {cuda: [lowering], cpu: [lowering, b], rocm: [lowering]}
        rules: [{id: r, pass: a, followed-by: b}]
    """)
    assert finding["pipelines"] == ["cuda", "rocm"]
    assert [use["label"] for use in finding["via"]] == ["lowering"]


def test_the_configuration_holds_only_the_flags_that_matter(found):
    text = """
        pipelines:
          p:
            - {if: verbose, then: [print]}
            - {if: mode == slow, then: [x]}
            - {if: mode == fast, then: [a]}
            - {if: not kernels, then: [b]}
        rules: [{id: r, pass: a, followed-by: b}]
    """
    assert found(text)[0]["configuration"] == {"kernels": True, "mode == fast": True}
    assert found(text, "r", "--set", "kernels=true")[0]["configuration"] == {"mode == fast": True}
    assert found(text, "r", "--set", "mode=slow") == []


@pytest.mark.parametrize(
    ("rule", "steps", "certain"),
    [
        ("pass: a, followed-by: b", "a, O", False),
        ("pass: a, followed-by: b", "O, a", True),
        ("pass: a, followed-by: b", "a, {if: f, then: [O]}", True),
        ("pass: a, followed-by: b, within: 1", "a, x, O", True),
        ("pass: a, preceded-by: b", "O, a", False),
        ("pass: a, not-after: b", "b, O, a", True),
        (BETWEEN, "x, O, y", False),
        (NOT_BETWEEN, "x, O, a, y", False),
        (NOT_BETWEEN, "x, a, O, y", True),
        ("pass: a, count: {min: 1}", "O", False),
        ("pass: a, count: {max: 1}", "a, O, a", True),
        ("pass: a, followed-by: b", "a, adaptor", False),
    ],
)
def test_a_finding_that_an_opaque_step_could_undo_is_only_a_warning(found, rule, steps, certain):
    text = f"""
        registry: {{adaptor: {{opaque: true}}}}
        pipelines: {{p: [{steps.replace("O", "{opaque: plugin}")}]}}
        rules: [{{id: r, {rule}}}]
    """
    (finding,) = found(text)
    assert (finding["certain"], finding["severity"]) == (certain, "error" if certain else "warning")
    assert found(text, "r", "--strict")[0]["severity"] == "error"


def test_a_finding_is_certain_if_it_is_in_any_pipeline_and_that_one_leads(found):
    (finding,) = found("""
        helpers: {half: [a]}
        pipelines: {hidden: [half, {opaque: plugin}], plain: [half]}
        rules: [{id: r, pass: a, followed-by: b}]
    """)
    assert (finding["certain"], finding["pipelines"]) == (True, ["plain", "hidden"])
