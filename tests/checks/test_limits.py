"""Past a limit of expansion, a quick refusal that names it."""

import pytest

DOUBLING = "".join(f"  h{n + 1}: [h{n}, h{n}]\n" for n in range(60))
CHAIN = "".join(f"  h{n + 1}: [h{n}]\n" for n in range(250))
FIRST = ", ".join(f"{{if: x{n}, then: [b]}}" for n in range(40))
ENTANGLED = " or ".join(f"(x{n} and y{n})" for n in range(40))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("pipelines: {p: [{repeat: 1001, passes: [{repeat: 1000, passes: [a]}]}]}", "1,000,000"),
        (f"helpers:\n  h0: [a]\n{DOUBLING}pipelines: {{p: [h60]}}", "1,000,000"),
        (f"helpers:\n  h0: [a]\n{CHAIN}pipelines: {{p: [h250]}}", "200"),
        (
            f"pipelines:\n  p: [{FIRST}, {{if: '{ENTANGLED}', then: [a]}}]\n"
            "rules: [{id: tangle, pass: a, not-after: b}]",
            "tangle on `p` is past the limit of 2,000,000 BDD nodes",
        ),
    ],
    ids=["repeats", "doubling", "depth", "entangled"],
)
def test_refusal(work, text, limit):
    work.write("p.yaml", text)
    result = work.run("check", "p.yaml")
    assert result.exit_code == 2
    assert limit in result.stderr
    assert "p.yaml:" in result.stderr


def test_just_below_the_depth_limit_is_judged(found):
    chain = "".join(
        f"  h{n + 1}: [{{repeat: fixpoint, passes: [a, h{n}, b]}}]\n" for n in range(99)
    )
    text = f"helpers:\n  h0: [c]\n{chain}pipelines: {{p: [h99]}}\n"
    assert len(found(text + "rules: [{id: r, pass: c, followed-by: a, within: 2}]")) == 1


def test_hundreds_of_flags_are_no_burden(found):
    halves = [f"{{if: f{n}, then: [{name}{n % 2}]}}" for name in "ab" for n in range(300)]
    rule = "rules: [{id: r, pass: 'a*', followed-by: 'b*'}]"
    assert found(f"pipelines: {{p: [{', '.join(halves)}]}}\n{rule}") == []
    (finding,) = found(f"pipelines: {{p: [{', '.join(halves[:-1])}]}}\n{rule}")
    assert sum(finding["configuration"].values()) == 1
    assert len(finding["configuration"]) == 300


@pytest.mark.parametrize(("levels", "status"), [(200, 0), (201, 2)])
def test_the_depth_limit_is_exact(work, levels, status):
    chain = "".join(f"  h{n + 1}: [h{n}]\n" for n in range(levels - 1))
    work.write("p.yaml", f"helpers:\n  h0: [a]\n{chain}pipelines: {{p: [h{levels - 1}]}}")
    assert work.run("check", "p.yaml").exit_code == status
