"""`pipecheck: allow RULE: reason`, in each language."""

import pytest

ALLOW = "pipecheck: allow ban: it is needed here"
CPP = "void build(OpPassManager &pm) {{\n{}\n  pm.addPass(createCSEPass());{}\n}}\n"
PYTHON = 'def build():\n{}\n    passes = ["canonicalize", "func.func(cse)"]{}\n    return passes\n'
TARGET = "name: t\nconfig:\n{}\n  target-pass-pipeline: cse{}\n"


@pytest.fixture(autouse=True)
def ban(work):
    work.write("rules.yaml", "rules: [{id: ban, pass: cse, never: true}]")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("p.yaml", f"passes:\n  - cse  # {ALLOW}\n"),
        ("p.yaml", f"passes:\r\n  #{ALLOW}\r\n  # and more\r\n\r\n  - cse\r\n"),
        ("p.yaml", f"passes: |\n  a,\n  # {ALLOW}\n  cse\n"),
        ("p.pipeline", f"a,\n// {ALLOW}\ncse\n"),
        ("p.pipeline", f"a,\ncse  # {ALLOW}\n"),
        ("t.yml", TARGET.format(f"  # {ALLOW}", "")),
        ("p.cpp", CPP.format(f"  // {ALLOW}", "")),
        ("p.cpp", CPP.format("  char quote = '\"';", f" /* {ALLOW} */")),
        ("p.cpp", CPP.format(f"  /* Why:\n   * {ALLOW}\n   */", "")),
        ("p.py", PYTHON.format(f"    # {ALLOW}", "")),
        ("p.py", PYTHON.format("", f"  # noqa: E501  # {ALLOW}")),
    ],
)
def test_a_comment_waives_its_line_or_the_next(work, file, text):
    work.write(file, text.encode())
    report = work.json("check")
    assert (report["findings"], report["summary"]["waived"]) == ([], 1)


def test_a_comment_after_a_step_does_not_reach_the_next(work):
    work.write("p.yaml", f"passes:\n  - a  # {ALLOW}\n  - cse\n")
    assert [finding["rule"] for finding in work.findings()] == ["unused-waiver", "ban"]


def test_one_comment_may_name_several_rules(work):
    rule = "rules: [{id: also, pass: cse, never: true}]"
    work.write("p.yaml", f"{rule}\npasses: [cse]  # pipecheck: allow ban, also: it is needed")
    assert work.json("check")["summary"]["waived"] == 2


@pytest.mark.parametrize("ending", ["", " ban", " ban:", " ban:  ", " ban because I say so"])
def test_a_waiver_without_a_reason_is_an_error(work, ending):
    work.write("p.yaml", f"passes:\n  - cse  # pipecheck: allow{ending}\n")
    result = work.run("check")
    assert result.exit_code == 2
    assert "p.yaml:2" in result.stderr
    assert "reason" in result.stderr


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("p.yaml", 'description: "write # pipecheck: allow"\npasses: [cse]'),
        ("p.yaml", "description: |\n  # pipecheck: allow ban: no\npasses: [cse]"),
        ("p.yaml", "# Say `pipecheck: allow` to waive.\npasses: [cse]"),
        ("p.cpp", CPP.format('  auto help = "// pipecheck: allow";', "")),
        ("p.cpp", CPP.format('  auto help = R"(\n// pipecheck: allow\n)";', "")),
        ("p.py", PYTHON.format('    """\n    # pipecheck: allow\n    """', "")),
    ],
)
def test_text_that_only_mentions_the_syntax_is_no_waiver(work, file, text):
    work.write(file, text)
    assert [finding["rule"] for finding in work.findings()] == ["ban"]
