"""What files in our format mean, and where their steps are."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pipecheck.model.location import Location, Source
from pipecheck.model.steps import Pass, walk
from pipecheck.readers.yaml.document import read_document
from pipecheck.readers.yaml.tree import YamlTree

EVERY_STEP = """\
helpers:
  tune:
    - {if: hoist, then: ["licm{mode=$mode}"]}
pipelines:
  p:
    passes:
      - func.func(memtoreg{quantum=0},cse)  # café
      - {pass: tune, options: {on: no, eps: 1e-10, sizes: [4, 8]}}
      - {use: tune, with: {hoist: $verbose, mode: fast}}
      - if: emulate
        then: [erase-noise]
        else: qubit-mapping
      - {repeat: fixpoint, passes: [{nest: gpu.module, passes: [dce]}]}
      - opaque: plugin passes
"""


def summary(work, file="p.yaml"):
    passes = work.json("show", "p", file)["passes"]
    return [(one["name"], one["options"], one["when"], one["anchor"][1:]) for one in passes]


def spans(text):
    source = Source("p.yaml", text)
    tree = YamlTree(source)
    steps = walk(read_document(tree).definitions[-1].steps)
    assert not tree.problems
    return [(step, text[slice(*source.span(step.location))]) for step in steps]


def test_every_kind_of_step(work):
    work.write("p.yaml", EVERY_STEP)
    assert summary(work) == [
        ("memtoreg", {"quantum": "0"}, None, ["func.func"]),
        ("cse", {}, None, ["func.func"]),
        ("tune", {"on": "no", "eps": "1e-10", "sizes": "4,8"}, None, []),
        ("licm", {"mode": "fast"}, "verbose", []),
        ("erase-noise", {}, "emulate", []),
        ("qubit-mapping", {}, "not emulate", []),
        ("dce", {}, None, ["gpu.module"]),
    ]
    assert work.json("show", "p", "p.yaml")["opaque"][0]["label"] == "plugin passes"


def test_a_bom_and_windows_line_ends_change_nothing(work):
    work.write("p.yaml", EVERY_STEP)
    clean = work.json("show", "p", "p.yaml")
    work.write("p.yaml", EVERY_STEP.replace("\n", "\r\n").encode("utf-8-sig"))
    assert work.json("show", "p", "p.yaml") == clean


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json_is_the_same_format(work, indent):
    work.write("p.yaml", EVERY_STEP)
    data = yaml.load(EVERY_STEP, yaml.BaseLoader) | {"description": "fast 🚀", "rules": None}
    data["pipelines"]["p"] |= {"description": None, "anchor": None}
    work.write("p.json", json.dumps(data, indent=indent).encode())
    assert summary(work, "p.json") == summary(work)


@pytest.mark.parametrize(
    "text",
    [
        "[a, b]",
        "passes: a,b",
        "name: p\npasses: [a, b]",
        "---\npipelines: {p: 'builtin.module(a,b)'}\n...",
        "pipelines: {p: [{nest: builtin.module, passes: [a, b]}]}",
        "pipelines: {p: {anchor: func.func, passes: 'func.func(a,b)'}}",
        "helpers: {h: &start [a]}\npipelines: {p: [*start, b]}",
        "pipelines: {q: &body {passes: [a, b]}, p: {<<: *body, description: again}}",
        "rules:\nhelpers:\npasses: |\n  a,  # first\n  b\n",
    ],
)
def test_ways_to_write_one_pipeline(work, text):
    work.write("p.yaml", text)
    assert summary(work) == [("a", {}, None, []), ("b", {}, None, [])]


@pytest.mark.parametrize(
    "scalar",
    [
        "f.f(one,two{k=v})",
        "&anchor f.f(one,two{k=v})",
        "f.f(one,\n\n    two{k=v})",
        "'f.f(zero{q=''é''}, one,\n    two{k=v})'",
        '"f.f(zero{q=\\"\\u00e9\\"},\\n\\tone,\\\n    \\ two{k=v})"',
        "|  # one, two\n    f.f(\n      one,\n      two{k=v})\n",
        ">-\n    f.f(one,\n\n    two{k=v}\n    )\n",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_pass_in_a_string_has_its_own_span(scalar, newline):
    text = f"# 🚀\npasses:\n  - {scalar}".replace("\n", newline)
    assert [written for _, written in spans(text)[-2:]] == ["one", "two{k=v}"]


@given(
    st.lists(st.sampled_from(["a", "naïve", "b{k=1}", "long-" * 5 + "name"]), min_size=1),
    st.sampled_from([",", ", ", ",\n", " ,\n\n  ", ",\t"]),
    st.sampled_from([None, "'", '"', "|", ">"]),
)
def test_spans_hold_however_yaml_writes_the_string(passes, comma, style):
    text = yaml.dump({"passes": comma.join(passes)}, default_style=style, allow_unicode=True)
    assert [written for step, written in spans(text) if isinstance(step, Pass)] == passes


def test_a_mapping_step_ends_at_its_last_character():
    text = (
        "helpers: {h: &h [x]}\npasses:\n"
        "  - use: h  # why\n\n  # next\n"
        "  - nest: f.f\n    passes: *h  # shared\n\n"
        "  - opaque: >\n      plugin\n\n"
    )
    assert [written for step, written in spans(text) if not isinstance(step, Pass)] == [
        "use: h",
        "nest: f.f\n    passes: *h",
        "opaque: >\n      plugin",
    ]


def test_lines_are_counted_as_editors_count_them():
    [(step, _)] = spans('description: "a\u2028b"\npasses: [cse]\n')
    assert step.location == Location("p.yaml", 2, 10, 2, 13)


@pytest.mark.parametrize(
    "text",
    [
        "passes: " + "[{nest: a.b, passes: " * 200 + "[x]" + "}]" * 200,
        "passes: " + "a.b(" * 200 + "x" + ")" * 200,
        "passes: " + "[{if: a, then: " * 200 + "[x]" + "}]" * 200,
        "passes: [{then: x, if: " + "(" * 200 + "a" + ")" * 200 + "}]",
    ],
    ids=["nests", "string", "branches", "condition"],
)
def test_nesting_at_the_limit_is_checked(work, text):
    work.write("p.yaml", text + "\nrules: [{id: ban, pass: x, never: true}]")
    assert [finding["rule"] for finding in work.findings("p.yaml")] == ["ban"]


@pytest.mark.parametrize("text", ['{"passes": [{"name": "warm"}]}', "passes:\n  - name: warm"])
def test_another_tools_list_of_passes_is_passed_over(work, text):
    work.write("etc/app.yaml", text)
    work.write("a.pipeline", "cse,inline")
    assert [one["name"] for one in work.json("list", ".")["definitions"]] == ["a"]
