"""Every shipped rule is kept by one pipeline and broken by another, and says what it rests on."""

import json

import pytest

from tests.packs.shipped import PACKS, content, listed, read

RULES = [(pack, rule) for pack in PACKS for rule in content(pack)["rules"]]
each_rule = pytest.mark.parametrize(
    ("pack", "rule"), [pytest.param(pack, rule, id=f"{pack}-{rule['id']}") for pack, rule in RULES]
)


def examples(pack):
    return read(f"tests/packs/examples/{pack}.yaml")


@each_rule
def test_one_pipeline_keeps_the_rule_and_one_breaks_it(work, pack, rule):
    def findings(example):
        name = listed(rule.get("in", "example"))[0]
        pipelines = {name: example} if isinstance(example, str) else example
        syntax = content(pack).get("syntax", "mlir")
        work.write("p.json", json.dumps({"pipecheck": 1, "syntax": syntax, "pipelines": pipelines}))
        return work.findings("p.json", "--rules", f"pack:{pack}", rule=rule["id"])

    pair = rule.get("witness") or examples(pack)[rule["id"]]

    assert findings(pair["good"]) == []
    assert {one["severity"] for one in findings(pair["bad"])} == {rule.get("severity", "error")}


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_states_its_versions_and_each_rule_its_grounds(pack):
    written = content(pack)

    assert written["description"] and written["checked-against"] and written["invariants"]
    assert [one["id"] for one in written["rules"] if not (one["reason"] and one["links"])] == []
    assert set(examples(pack)) == {one["id"] for one in written["rules"] if "witness" not in one}


def test_all_packs_load_together(work):
    packs = [word for pack in PACKS for word in ("--rules", f"pack:{pack}")]

    report = work.json("check", "--passes", "canonicalize", *packs)

    assert report["findings"] == []
    assert report["summary"]["rules"] == len(RULES)
