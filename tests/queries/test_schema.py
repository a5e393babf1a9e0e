"""`schema`."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def validator(work):
    schema = json.loads(work.run("schema").stdout)
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(schema)


def test_every_file_of_ours_in_this_repository_is_valid(validator):
    from pipecheck.readers.yaml.recognition import is_ours

    folders = (ROOT / name for name in ("constraints", "pipelines", "tests", "pipecheck"))
    files = [*ROOT.glob(".pipecheck.yaml"), *(f for one in folders for f in one.rglob("*.y*ml"))]
    faults, checked = [], set()
    for file in files:
        text = file.read_text(encoding="utf-8-sig")
        data = yaml.load(text, yaml.CSafeLoader)
        if isinstance(data, dict) and is_ours(set(data), text, False):
            checked.add(file)
            faults += [f"{file}: {error.message}" for error in validator.iter_errors(data)]
    assert faults == []
    assert (
        checked >= {*ROOT.glob("constraints/*/*.yaml"), *ROOT.glob("pipelines/*/*.yaml")} != set()
    )


@pytest.mark.parametrize(
    "text",
    [
        "pipeline: {p: [a]}",
        "rules: [{id: r, pass: a, before: b}]",
        "rules: [{id: r, pass: a, followed-by: b, severity: fatal}]",
        "pipelines: {p: [{nest: func.func}]}",
    ],
)
def test_an_editor_would_flag_a_slip(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))
