"""The real compilers confirm each witness. The IREE and CUDA-Q ones run where those are on PATH."""

import pytest

from tests.packs.shipped import content

TOOLS = {
    "mlir": "mlir-opt",
    "llvm": "opt",
    "flang": "fir-opt",
    "iree": "iree-opt",
    "cudaq": "cudaq-opt",
}


@pytest.mark.parametrize("pack", TOOLS)
def test_every_witness_is_proved(work, needs, pack):
    needs(TOOLS[pack])

    verdicts = work.json("prove", "--rules", f"pack:{pack}")["rules"]

    assert {one["rule"]: one["verdict"] for one in verdicts} == {
        rule["id"]: "proved" if "witness" in rule else "unproved" for rule in content(pack)["rules"]
    }


@pytest.mark.parametrize("pack", ["mlir", "llvm"])
def test_every_upstream_rule_has_a_witness(pack):
    assert [rule["id"] for rule in content(pack)["rules"] if "witness" not in rule] == []
