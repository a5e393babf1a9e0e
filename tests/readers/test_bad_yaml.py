"""Files that cannot be used: exit 2, with the line, the cause and what to do."""

import re

import pytest

STEPS = "pipelines:\n  p:\n"
RULE = "passes: [a]\nrules:\n  - id: r\n    pass: a\n"
LAUGHS = "helpers:\n  h0: &h0 [a, a, a]\n" + "".join(
    f"  h{n}: &h{n} [{', '.join([f'*h{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def refusal(work, text):
    work.write("p.yaml", text if isinstance(text, bytes) else text.encode())
    result = work.run("check", "p.yaml")
    assert (result.exit_code, result.stdout) == (2, "")
    return result.stderr


def lines(stderr):
    return [int(line) for line in re.findall(r"p\.yaml:(\d+)", stderr)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (STEPS + "    - if: !emulate\n      then: [a]", 3),
        (STEPS + "    - if: ! emulate\n      then: [a]", 3),
        (STEPS + "    - if: !a && b\n      then: [a]", 3),
        (STEPS + "    - {if: !(a), then: [a]}", 3),
        (STEPS + "    [x, func.func(a,b,c), y]", 3),
        (STEPS + "    [memtoreg{quantum=0}]", 3),
        (STEPS + "    - memtoreg{quantum: 0}", 3),
        (STEPS + "    - {pass: a, options: {basis: h,s,t}}", 3),
        (STEPS + "    - {nest: a.b, passes: func.func(a,b)}", 3),
        (RULE + "    followed-by: *-dce", 5),
        (RULE + "    followed-by: [*cse*]", 5),
        (RULE + "    never: true\n    reason: see: this", 6),
        (RULE + "    never: true\n    reason: `a` is slow", 6),
        (RULE + '    never: true\n    reason: "a\\.b"', 6),
        ("rules: [{id: r, pass: a, never: true, reason: one, two}]", 1),
    ],
)
def test_a_yaml_trap_says_to_quote(work, text, line):
    stderr = refusal(work, text)
    assert set(lines(stderr)) == {line}
    assert "quote this" in stderr


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (RULE + "    folowed-by: b", 5, "did you mean `followed-by`"),
        (RULE + "    followed_by: b", 5, "did you mean `followed-by`"),
        (RULE + "    before: b", 5, "`not-after`"),
        (RULE + "    after: b", 5, "`not-before` or `preceded-by`"),
        (RULE + "    never: true\n    pack: mlir", 6, "unknown key `pack`"),
        (RULE + "    between: {aftr: a, before: b}", 5, "did you mean `after`"),
        (RULE + "    between: {after: a}", 5, "`before` is missing"),
        (RULE + "    options: {a: {hs: 1}}", 5, "did you mean `has`"),
        (RULE + "    options: {a: [x]}", 5, "has, lacks"),
        (RULE + "    count: 1", 5, "min, max"),
        (RULE + "    never: true\n    in:", 6, "`in` has no value"),
        (RULE + "    never: true\n    severity: eror", 6, "did you mean `error`"),
        (RULE + "    never: true\n    when: a b", 6, "needs `and`"),
        (RULE + "    followed-by: b\n    within: 0", 6, "greater than or equal to 1"),
        (RULE + "    never: true\n    witness: {tool: t, inpt: i}", 6, "did you mean `input`"),
        (RULE, 3, "needs a verb"),
        ("rules:\n  id: r", 1, "must be a list"),
        ("waivers: [{rule: a, reason: ' '}]", 1, "`reason` cannot be empty"),
        ("registry:\n  a: {implied: true}", 2, "unknown key `implied`"),
        ("groups:\n  g: [a b]", 2, "as a list"),
        ("severity: {a: of}", 1, "did you mean `off`"),
        ("closed_registry: true", 1, "did you mean `closed-registry`"),
        ("syntax: gcc", 1, "`mlir` or `llvm`"),
        ("pipecheck: 2\nnew-key: 1", 1, "upgrade pipecheck"),
        ("name: p", 1, "no `passes`"),
        ("passes: [a]\n---\npasses: [b]", 2, "one document"),
        ("passes: !!seq [a]", 1, "tag"),
        ("passes: &a [*a]", 1, "itself"),
        ("\npasses: [a\x01]", 2, "U+0001"),
        (STEPS + "    - use:\xa0h", 3, "U+00A0"),
        (STEPS + "    - c\u200bse", 3, "U+200B"),
        (STEPS + "    - \u201ccse\u201d", 3, "U+201C"),
        (STEPS, 2, "`[]` for none"),
        (STEPS + "\t- a", 3, "tabs"),
        (STEPS + "    - a\n      b", 4, "add a comma"),
        (STEPS + '    - "a,b\n    - c', 3, "close the quote"),
        (STEPS + "    steps: [a]", 3, "did you mean `passes`"),
        (STEPS + "    - func.func: [a]", 3, "nest: func.func"),
        (STEPS + "    - {pass: a, use: b}", 3, "both"),
        (STEPS + "    - {pass: 'a,b'}", 3, "one pass"),
        (STEPS + "    - {if: a}", 3, "`then`"),
        (STEPS + "    - {repeat: -1, passes: [a]}", 3, "whole number"),
        (STEPS + "    - |\n      a,\n      func.func(b\n", 5, "never closed"),
        (b"passes:\n  - caf\xe9\n", 2, "UTF-8"),
        ("passes: [a]".encode("utf-16"), 1, "UTF-8"),
    ],
)
def test_a_slip_is_told_once_at_its_line(work, text, line, said):
    stderr = refusal(work, text)
    assert lines(stderr) == [line]
    assert said in stderr


def test_a_duplicate_key_names_the_first(work):
    stderr = refusal(work, "pipelines:\n  p: [a]\n  q: [a]\n  p: [b]")
    assert lines(stderr) == [4]
    assert "line 2" in stderr


def test_all_of_a_files_errors_come_at_once_and_in_order(work):
    text = """\
pipelnes: {}
pipelines:
  p:
    - func.func(a
    - use: missing
    - if: a b
      then: ["x{"]
  q:
    anchor: [a, b]
    passes: ["a b"]
rules:
  - {id: r, pass: a, befor: b}
  - {id: s, pass: a, count: {max: x}}  # pipecheck: allow r
"""
    assert lines(refusal(work, text)) == [1, 4, 5, 6, 7, 9, 10, 12, 13, 13]


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("[" * 200_000, id="brackets"),
        pytest.param("passes: " + "{a: " * 200_000, id="braces"),
        pytest.param("- " * 200_000 + "a", id="dashes"),
        pytest.param("passes: " + "[{nest: a.b, passes: " * 201 + "x" + "}]" * 201, id="nests"),
        pytest.param(
            "passes: " + "{nest: a.b, passes: " * 150 + "a.b(" * 51 + ")" * 51 + "}" * 150,
            id="nests and a string together",
        ),
        pytest.param(
            "helpers:\n  h0: &h0 [a]\n"
            + "".join(f"  h{n}: &h{n} [*h{n - 1}]\n" for n in range(1, 5000)),
            id="aliases in aliases",
        ),
        pytest.param(LAUGHS, id="aliases that multiply"),
        pytest.param("passes: [a]\n" + "#" * 2**24, id="size"),
    ],
)
def test_past_a_limit_the_refusal_names_it(work, text):
    assert "limit" in refusal(work, text)


def test_a_flood_of_errors_is_cut_short(work):
    stderr = refusal(work, "passes:\n" + "  - use: nothing\n" * 500)
    assert len(lines(stderr)) == 100
    assert "400 more" in stderr
