"""What `--fix` leaves in a file."""

import subprocess
import textwrap

import pytest

HELPERS = """
helpers:
  to-cfg: [prep, func.func(cfg)]
  to-cfg-and-cleanup: [{use: to-cfg}, "func.func(prealloc,canonicalize)"]
pipelines: {sibling: [to-cfg-and-cleanup]}
rules: [{id: pair, pass: cfg, followed-by: prealloc}]
"""


@pytest.fixture
def fixed(work):
    def fix(text, others=HELPERS, name="p.yaml"):
        work.write(name, text)
        work.write("others.yaml", others)
        result = work.run("check", name, "others.yaml", "--fix", "--unsafe-fixes")
        assert result.exit_code == 0, result.output
        return work.read(name)

    return fix


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[x, to-cfg, func.func(prealloc), y]", "[x, {use: to-cfg-and-cleanup}, y]"),
        ("[x, prep, func.func(cfg), y]", "[x, {use: to-cfg-and-cleanup}, y]"),
        ("[x, to-cfg]", "[x, {use: to-cfg-and-cleanup}]"),
        ("[func.func(prealloc), to-cfg, y]", "[{use: to-cfg-and-cleanup}, y]"),
        ('"x,prep,func.func(cfg,prealloc),y"', '"x,to-cfg-and-cleanup,y"'),
        ('["x,prep", "func.func(cfg,prealloc),y"]', '["x,to-cfg-and-cleanup", "y"]'),
    ],
    ids=["near", "half", "half-through-a-helper", "swapped", "string", "across-strings"],
)
def test_the_helper_takes_the_place_of_its_parts(fixed, before, after):
    assert fixed(f"pipelines:\n  p: {before}\n") == f"pipelines:\n  p: {after}\n"


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("pass: a, followed-by: b", "[a, x]", "[a, b, x]"),
        ("pass: a, followed-by: b", "[f.f(a)]", '["f.f(a,b)"]'),
        ("pass: a, followed-by: b", "[b, a, x]", "[a, b, x]"),
        ("pass: a, followed-by: b", "[b, x, a]", "[b, x, a, b]"),
        ("pass: a, followed-by: b", "[{if: f, then: [b]}, x, a]", "[{if: f, then: [b]}, x, a, b]"),
        ("pass: a, followed-by: on-module", "[f.f(a)]", "[f.f(a), on-module]"),
        ("pass: a, preceded-by: on-function", "[a]", "[f.f(on-function), a]"),
        ("pass: a, followed-by: on-any-op", "[f.f(a)]", "[f.f(a), on-any-op]"),
        ("pass: a, followed-by: b", "[m.m(f.f(b)), x, a]", "[m.m(f.f(b)), x, a, m.m(f.f(b))]"),
        ("pass: a, followed-by: on-function", "m.m(f.f(x),a)", "m.m(f.f(x),a,f.f(on-function))"),
        ("pass: a, followed-by: b, within: 1", "'a, x, b'", "'a, b, x'"),
        ("pass: a, not-after: b", "[b, x, f.f(a)]", "[f.f(a), b, x]"),
        ("pass: a, not-before: b", "a,x,b", "x,b,a"),
        ("order: [a, b]", "['x,b', 'a,y']", "['x,a,b', 'y']"),
        ("pass: a, between: {after: x, before: y}", "[x, y]", "[x, a, y]"),
        ("pass: a, never: true", "[x, {if: f, then: [a]}, y]", "[x, y]"),
        ("pass: a, count: {max: 1}", "a,x,a", "a,x"),
        ("pass: a, options: {q: 0}", "[a]", '["a{q=0}"]'),
        ("pass: a, options: {q: 0}", "a{p=1 q=1}", "a{p=1 q=0}"),
        ("pass: a, options: {q: 0}", "[{pass: a}]", "[{pass: a, options: {q: 0}}]"),
        (
            "pass: a, options: {q: 0}",
            "[{pass: a, options: {q: 1}}]",
            "[{pass: a, options: {q: 0}}]",
        ),
    ],
)
def test_one_edit_mends_a_rule(fixed, rule, before, after):
    anchors = "on-module: {anchor: builtin.module}, on-function: {anchor: f.f}"
    others = f"registry: {{{anchors}, on-any-op: {{options: {{}}}}}}\nrules: [{{id: r, {rule}}}]"
    assert fixed(f"pipelines:\n  p: {before}\n", others) == f"pipelines:\n  p: {after}\n"


def test_comments_bom_and_line_ends_survive(fixed):
    def saved(text):
        return "\ufeff" + textwrap.dedent(text).strip().replace("\n", "\r\n")

    before = """
        pipelines:
          p:
          - use: to-cfg  # première
          # about the nest
          - nest: func.func
            passes:
              - prealloc  # inside
              - canonicalize
          - x
    """
    after = """
        pipelines:
          p:
          - use: to-cfg-and-cleanup  # première
          # about the nest
          # inside
          - x
    """
    assert fixed(saved(before).encode()) == saved(after)


def test_a_moved_step_takes_its_comments_along(fixed):
    before = "name: p\npasses:\n  - b\n  # why a\n  - a  # and more"
    after = "name: p\npasses:\n  # why a\n  - a  # and more\n  - b"
    assert fixed(before, "rules: [{id: r, order: [a, b]}]") == after


def test_json_stays_json(fixed):
    before = '{"pipelines": {"p": [\n  "to-cfg",\n  "func.func(prealloc)",\n  "x"\n]}}'
    after = '{"pipelines": {"p": [\n  {"use": "to-cfg-and-cleanup"},\n  "x"\n]}}'
    assert fixed(before, name="p.json") == after


def test_a_dump_gets_a_line_of_its_own(fixed):
    rule = "rules: [{id: r, pass: a, followed-by: b}]"
    after = fixed("builtin.module(\n  a,\n  x\n)\n", rule, "p.pipeline")
    assert after == "builtin.module(\n  a,\n  b,\n  x\n)\n"


def test_a_helper_that_others_use_rightly_is_left_alone(fixed):
    text = "helpers: {{h: [x, a]}}\npipelines: {{good: [h, y, b], bad: [h{}]}}\n"
    rule = "rules: [{id: r, pass: a, followed-by: b}]"
    assert fixed(text.format(""), rule) == text.format(", b")


@pytest.mark.parametrize(
    "text",
    [
        "pipelines: {p: [a, c]}\nrules: [R, {id: ban, pass: b, not-before: c}]",
        "pipelines: {p: [a, {if: f, then: [b]}]}\nrules: [R]",
        "pipelines: {p: [a, {opaque: plugin}]}\nrules: [R]",
        "pipelines: {p: &steps [a], q: *steps}\nrules: [R]",
    ],
    ids=["breaks-another-rule", "the-condition-is-wrong", "uncertain", "shared-by-an-alias"],
)
def test_no_fix_where_none_is_clearly_right(work, text):
    work.write("p.yaml", text.replace("R", "{id: r, pass: a, followed-by: b}"))
    assert [finding["fix"] for finding in work.findings("p.yaml", rule="r")] == [None]


def test_fix_alone_changes_no_run_and_diff_prints_the_rest(work):
    name = "mes pipelines/é.yaml"
    text = "pipelines:\n  p: [{}]\n  q: [{}]"
    use = "{use: to-cfg-and-cleanup}"
    near = "to-cfg, func.func(prealloc)"
    work.write(name, text.format(near, "to-cfg, 'func.func(prealloc,canonicalize)'"))
    work.write("others.yaml", HELPERS)
    work.run("check", ".", "--fix")
    assert work.read(name) == text.format(near, use)
    patch = work.run("check", ".", "--diff").stdout_bytes
    subprocess.run(["git", "apply", "-"], input=patch, check=True)
    assert work.read(name) == text.format(use, use)


def test_a_helper_that_is_wrong_for_all_its_users_is_mended_once(fixed):
    text = "helpers: {{h: [x, a{}]}}\npipelines: {{p: [h], q: [h]}}\n"
    rule = "rules: [{id: r, pass: a, followed-by: b}]"
    assert fixed(text.format(""), rule) == text.format(", b")


@pytest.mark.parametrize("last", ["", "\n  - func.func(canonicalize)"])
def test_a_file_without_a_last_line_end_gets_none(fixed, last):
    before = f"passes:\n  - to-cfg\n  - func.func(prealloc){last}"
    assert fixed(before) == "passes:\n  - use: to-cfg-and-cleanup"
