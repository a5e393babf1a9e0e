"""Each verb has a class that no other module looks into, and its keys say what they mean."""

import ast
import inspect
import random
import re

import pytest

from pipecheck.checks.verbs import VERB_CLASSES
from pipecheck.model.rule import VERBS
from tests.checks import projects


def test_every_verb_of_the_format_has_a_class_and_a_row_in_the_manual(request):
    assert VERB_CLASSES.keys() == VERBS.keys()
    manual = (request.config.rootpath / "docs/rules.md").read_text()
    assert [verb for verb in VERBS if f"| `{verb}: " not in manual] == []


def test_every_verb_is_complete_and_is_tried_against_the_naive_checker():
    assert [kind for kind in VERB_CLASSES.values() if inspect.isabstract(kind)] == []
    tried = {key for seed in range(200) for key in projects.rule(random.Random(seed), seed)}
    assert VERBS.keys() - tried == {"same-in"}  # which has projects of its own


def test_only_its_class_reads_the_field_of_a_verb(request):
    """Code that asks for one verb would skip a new one. Other things also have a `count`."""
    package = request.config.rootpath / "pipecheck"
    fields = {verb.replace("-", "_") for verb in VERBS}
    found = [
        f"{file.relative_to(package)}:{node.lineno}"
        for file in package.rglob("*.py")
        if file.parent.name != "verbs"
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in fields
        if "_" in node.attr or re.search(r"(rule|cause)$", ast.unparse(node.value))
    ]
    assert found == []


@pytest.mark.parametrize(
    ("rule", "steps", "places"),
    [
        ("not-after: b", ["b", "a"], [2]),
        ("not-after: b", ["a", "b", "a"], []),
        ("not-before: b", ["a", "b"], [1]),
        ("not-before: b", ["a", "b", "a"], []),
        ("preceded-by: b", ["a", "b"], [1]),
        ("preceded-by: b", ["a", "b", "a"], []),
        ("followed-by: b", ["b", "a"], [2]),
        ("followed-by: b", ["a", "b", "a"], []),
        ("between: {after: x, before: y}", ["x", "y"], [2]),
        ("between: {after: x, before: y}", ["x", "y", "a", "y"], []),
        ("never: true", ["a"], [1]),
    ],
)
def test_never_in_order_spares_a_run_that_also_has_the_right_order(blamed, rule, steps, places):
    assert blamed(f"pass: a, {rule}, only-if: {{never-in-order: true}}", *steps) == places


@pytest.mark.parametrize(
    ("rule", "steps", "places"),
    [
        ("pass: a, last: true", ["b", "a"], []),
        ("pass: a, last: true", ["a", "a"], [1]),
        ("pass: a, last: true", ["a", "{if: x, then: [b]}"], [1]),
        ("pass: a, last: true", ["{if: x, then: [a]}", "{if: not x, then: [b]}"], []),
        ("pass: a, last: true, ignoring: cleanup", ["a", "cse"], []),
        ("pass: a, last: true, ignoring: cleanup", ["a", "cse", "b"], [1]),
        ("pass: a, followed-by: b, within: 1, ignoring: cleanup", ["a", "cse", "cse", "b"], []),
        ("pass: a, preceded-by: b, within: 1, ignoring: cleanup", ["b", "cse", "c", "a"], [4]),
        ("pass: a, followed-by: cse, within: 1, ignoring: cleanup", ["a", "symbol-dce", "cse"], []),
        ("pass: a, options: {n: {given: true}}", ["a{n=0}", "a"], [2]),
        ("pass: a, options: {n: {given: false}}", ["a{n=0}", "a"], [1]),
    ],
)
def test_blame(blamed, rule, steps, places):
    assert blamed(rule, *steps) == places


def test_a_default_is_not_given(found):
    text = """
        registry: {tile: {options: {size: 4}}}
        passes: [tile]
        rules: [{id: r, pass: tile, options: {size: {given: true}}}]
    """
    assert [one["message"] for one in found(text)] == [
        "tile has size=4 by default, and needs size to be given"
    ]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("followed-by: b, ignoring: cleanup", "add `within`"),
        ("never: true, ignoring: cleanup", "`ignoring` goes only with"),
        ("last: false", "`last` can only be true"),
    ],
)
def test_a_key_that_would_do_nothing_is_refused(work, keys, cause):
    work.write("p.yaml", f"passes: [a]\nrules: [{{id: r, pass: a, {keys}}}]")
    result = work.run("check", "p.yaml")
    assert result.exit_code == 2
    assert cause in result.stderr


def test_place_keeps_a_new_pass_ahead_of_one_that_runs_last(work):
    work.write("p.yaml", "pipelines: {p: [a, b, z]}\nrules: [{id: r, pass: z, last: true}]")
    assert "z does not run last" in work.run("place", "new", "--in", "p").stdout


@pytest.mark.parametrize("keys", ["last: true, ignoring: b", "followed-by: b, within: 1"])
def test_the_passes_that_the_subject_runs_are_part_of_it(found, keys):
    text = f"""
        registry: {{driver: {{runs: {{pipeline: fixpoint}}}}}}
        passes: ["driver{{pipeline=canonicalize}}", b]
        rules:
          - {{id: r, pass: driver, {keys}}}
          - {{id: seen, pass: canonicalize, never: true}}
    """
    assert found(text, "seen")
    assert found(text, "r") == []


def test_a_nest_on_several_ops_is_wrong_if_none_is_allowed(blamed):
    nests = ["{nest: [a.func, b.func], passes: [p]}", "{nest: [b.func, c.func], passes: [p]}"]
    assert blamed("pass: p, anchor: a.func", *nests) == [2]


def test_a_fix_does_not_borrow_the_nests_of_another_top_level(work):
    text = """
        void whole(PassManager &pm) {
          pm.nest<ModuleOp>().addNestedPass<func::FuncOp>(createSCCPPass());
        }
        void part(OpPassManager &funcs) {
          funcs.addPass(createMem2Reg());
        }
    """
    work.write("p.cpp", text)
    work.write("r.yaml", "rules: [{id: r, pass: mem2reg, followed-by: sccp}]")
    assert "+  funcs.addPass(mlir::createSCCPPass());" in work.findings(rule="r")[0]["fix"]["diff"]
