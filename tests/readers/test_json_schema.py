"""The schema agrees with the reader, on files as an editor sees them."""

from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from pipecheck.readers.schema import json_schema

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="module")
def editor():
    schema = json_schema()
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("[a, {use: h, with: {x: true, n: 4, l: [1, 2]}}]", True),
        ("{pipecheck: 1, name: p, passes: a, assume: ssa}", True),
        (
            "pipelines: {p: {anchor: f.f, passes: [{repeat: 2, passes: [{if: true, else: a}]}]}}",
            True,
        ),
        ("pipelines: {p: [{repeat: fixpoint, passes: [{nest: [a.b, c.d], passes: a}]}]}", True),
        ("registry: {a: , b: {options: {x: 0.5, y: null}, opaque: true}}", True),
        ("rules: [{id: 7, pass: a, options: {x: false, y: {has: 1}}, when: true}]", True),
        ("rules: [{id: r, order: [a, [b, c]]}]\nseverity: {r: off}\nwaivers:", True),
        ("pipecheck: 2", False),
        ("pipelnes: {}", False),
        ("name: p", False),
        ("passes: [{use: h, options: {}}]", False),
        ("passes: [{if: a}]", False),
        ("passes: [{repeat: twice, passes: a}]", False),
        ("passes: [{nest: a.b, passes: [{pas: a}]}]", False),
        ("rules: [{id: r, pass: a}]", False),
        ("rules: [{id: r, never: true}]", False),
        ("rules: [{id: r, pass: a, never: true, in: }]", False),
        ("rules: [{id: r, pass: a, never: true, location: x}]", False),
        ("rules: [{id: r, pass: a, followed_by: b}]", False),
        ("rules: [{id: r, pass: a, followed-by: b, within: 0}]", False),
    ],
)
def test_schema_and_reader_agree(work, editor, text, valid):
    work.write("p.yaml", text)
    work.write("h.yaml", "helpers: {h: [x]}")
    assert editor.is_valid(yaml.safe_load(text)) == valid
    assert (work.run("list", "p.yaml", "h.yaml").exit_code == 0) == valid


def test_the_shipped_packs_fit_the_schema(editor):
    files = list(ROOT.glob("constraints/*/*.yaml"))
    assert files
    for file in files:
        editor.validate(yaml.load(file.read_bytes(), yaml.CSafeLoader))
