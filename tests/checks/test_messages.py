"""What a finding says and which other places it shows."""

import pytest

LOOP = "{repeat: fixpoint, passes: [a, b]}"


@pytest.mark.parametrize(
    ("rule", "steps", "message", "related"),
    [
        ("followed-by: b", "b x a", "a is not followed by b", [(1, "b runs here, too early")]),
        (
            "followed-by: b, within: 1",
            "b a x b",
            "a is not immediately followed by b",
            [(4, "b runs here, too late")],
        ),
        (
            "followed-by: [b, createB], within: 2, same-nest: true",
            "a",
            "a is not followed by b within 2 passes in the same nest",
            [],
        ),
        ("preceded-by: b", "a x b", "a is not preceded by b", [(3, "b runs here, too late")]),
        (
            "preceded-by: b, within: 1",
            "b x a b",
            "a is not immediately preceded by b",
            [(1, "b runs here, too early")],
        ),
        ("not-after: 'b*'", "b1 b2 a b3", "a runs after b2", [(2, "b2 runs first, here")]),
        ("not-before: 'b*'", "b1 a b2 b3", "a runs before b2", [(3, "b2 runs later, here")]),
        ("not-after: b", [LOOP], "a runs after b", [(1, "b runs first, here")]),
        (
            "not-after: 'b*'",
            ["b1", "{if: f, then: [b2]}", "{if: not f, then: [a]}"],
            "a runs after b1",
            [(1, "b1 runs first, here")],
        ),
        (
            "between: {after: x, before: y}",
            "x z y",
            "a does not run between x and y",
            [(1, "x runs here")],
        ),
        (
            "not-between: {after: x, before: y}",
            "x a y",
            "a runs between x and y",
            [(1, "x runs here"), (3, "y runs here")],
        ),
        (
            "count: {max: 2}",
            "a x a x a",
            "a runs more than twice",
            [(3, "it has already run here")],
        ),
        ("count: {min: 1}", "x", "a does not run in p", []),
        ("count: {min: 3}", "a", "a runs fewer than 3 times in p", []),
        ("options: {q: 0, r: 1}", "a{r=1}", "a does not set q, and needs q=0", []),
        ("options: {q: {has: x}}", "a{q=y}", "a has q=y, and needs q with x", []),
        ("anchor: [f.f, g.g]", "a", "a runs on builtin.module, not f.f or g.g", []),
        ("anchor: m.m/f.f", "f.f(a)", "a runs on builtin.module/f.f, not m.m/f.f", []),
        ("only-via: h", "a", "a is not reached through h", []),
        (
            "followed-by: b",
            ["{opaque: far}", "{opaque: before}", "a", "{opaque: after}", "{opaque: far}"],
            "a is not followed by b",
            [(2, "not read: before"), (4, "not read: after")],
        ),
    ],
)
def test_message_and_related_places(found, rule, steps, message, related):
    lines = "".join(
        f"    - {step}\n" for step in (steps.split() if isinstance(steps, str) else steps)
    )
    (finding,) = found(f"pipelines:\n  p:\n{lines}rules: [{{id: r, pass: a, {rule}}}]")
    assert finding["message"] == message
    assert [(one["location"]["line"] - 2, one["label"]) for one in finding["related"]] == related


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        ("count: {min: 1, max: 1}", "a must run exactly once"),
        ("count: {min: 1, max: 3}", "a must run at least once and at most 3 times"),
        ("count: {max: 0}", "a must never run"),
        ("anchor: [f.f, g.g]", "a must run on f.f or g.g"),
        ("not-after: b, when: not f", "a must not run after b, when not f"),
        ("options: {q: 0, l: {has: x, lacks: y}}", "a needs q=0, l with x and without y"),
    ],
)
def test_a_rule_in_words(work, rule, sentence):
    work.write("p.yaml", f"pipelines: {{p: [a]}}\nrules: [{{id: r, pass: a, {rule}}}]")
    assert sentence in work.run("explain", "r", "p.yaml").stdout


@pytest.mark.parametrize(
    ("rule", "steps", "effect"),
    [
        ("pass: a, followed-by: b", "x, a", "adds b after a"),
        ("pass: a, preceded-by: b", "a", "adds b at the start"),
        ("pass: a, never: true", "x, a", "removes a"),
        ("order: [a, b]", "b, x, y, a", "moves a to the start"),
        ("pass: a, options: {q: 2}", "'a{q=3}'", "runs a{q=2} in place of a{q=3}"),
    ],
)
def test_a_fix_says_how_the_run_changes(found, rule, steps, effect):
    (finding,) = found(f"pipelines: {{p: [{steps}]}}\nrules: [{{id: r, {rule}}}]")
    assert finding["fix"]["effect"] == f"{effect}; nothing else changes"


def test_cleanup_in_another_nest_is_told_apart(found):
    text = "helpers: {h: [a, b, f.f(cse)]}\npipelines: {p: [a, cse, b], q: [h], s: [h]}"
    (finding,) = found(text, "near-helper")
    assert finding["related"][0]["label"] == "the helper, which 2 other pipelines use"
    assert (finding["fix"]["adds"], finding["fix"]["removes"]) == (["cse"], ["cse"])
    assert finding["fix"]["effect"].startswith(
        "adds cse (on f.f) after b; removes cse (at the top level)"
    )


def test_a_when_that_decides_nothing_in_the_pipeline_is_pointed_out(found):
    (finding,) = found("""
        pipelines: {p: [{if: fast, then: [a]}]}
        rules: [{id: r, pass: a, never: true, when: fast and not slow}]
    """)
    assert finding["notes"] == ["`when` names slow, but no step of p depends on it"]


def test_a_dead_rule_remembers_opaque_steps(found):
    text = "pipelines: {p: [x, {opaque: plugin}]}\nrules: [{id: r, pass: tile, not-after: x}]"
    assert found(text, "dead-rule")[0]["notes"] == ["it may run inside an opaque step"]


@pytest.mark.parametrize(
    ("other", "certain", "related"),
    [
        ("b", True, ["in p"]),
        ("x", True, []),
        ("{opaque: plugin}, b", False, ["in p", "not read: plugin"]),
    ],
)
def test_same_in_shows_the_other_side_and_doubts_what_is_hidden(found, other, certain, related):
    rule = "rules: [{id: r, pass: [a, b], same-in: [p, q]}]"
    (finding,) = found(f"pipelines: {{p: [a], q: [{other}]}}\n{rule}")
    assert (finding["certain"], [one["label"] for one in finding["related"]]) == (certain, related)


def test_a_finding_gives_a_rules_reason_and_leaves_a_builtins_to_explain(found):
    text = "pipelines: {p: [a, a]}\nrules: [{id: r, pass: a, never: true, reason: It is slow.}]"
    assert found(text)[0]["reason"] == "It is slow."
    assert found(text, "repeated-pass")[0]["reason"] is None
