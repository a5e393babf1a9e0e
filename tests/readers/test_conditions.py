"""Conditions as text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipecheck.model.condition import FALSE, TRUE, And, Equals, Not, Or, all_of, any_of, negate
from pipecheck.model.condition_syntax import parse_condition

A, B, C = map(Equals, "abc")


@pytest.mark.parametrize(
    ("text", "condition"),
    [
        ("a or b and not c", Or((A, And((B, Not(C)))))),
        ("(a||b)&&!c", And((Or((A, B)), Not(C)))),
        ("not mode == fast", Not(Equals("mode", "fast"))),
        ("mode!='very fast'", Not(Equals("mode", "very fast"))),
        ("target == qir-adaptive:1.0", Equals("target", "qir-adaptive:1.0")),
        ("a == true", A),
        ("$a", A),
        ("notable and order", And((Equals("notable"), Equals("order")))),
        ("True", TRUE),
        ("not true", FALSE),
        ("`x && y`", Equals("x && y")),
    ],
)
def test_what_a_condition_means(text, condition):
    assert parse_condition(text) == condition


@pytest.mark.parametrize(
    "text",
    [
        *("", "a b", "a and", "or a", "(a", "a)", "()", "a = b", "a ==", "== a", "a & b", "a | b"),
        *("a, b", "a AND b", "a not b", "a !b", "a == b == c", "a == $b", "a == 'b", "a >", "not"),
        *("a === b", "a == b c", "(a) (b)", "(a) b", "a (b or c)", "a &&& b", "a ||| b"),
        pytest.param("(" * 201 + "a" + ")" * 201, id="deep"),
    ],
)
def test_a_slip_is_no_flag(text):
    with pytest.raises(ValueError, match="in the condition"):
        parse_condition(text)


FLAGS = ["a", "keep-loops", "opts.level > 0", "a->b()", "isa<T>(x && y)", "(n + 1) % 2", "x[0]"]
FLAGS += ["x is not None", "'k' in table", "bits & MASK", "defined(X)", "ns::flag", "*ptr"]
ATOMS = st.builds(Equals, st.sampled_from(FLAGS), st.sampled_from(["true", "-1", "Mode::Fast"]))


def joined(inner):
    several = st.lists(inner, max_size=3)
    return inner.map(negate) | several.map(all_of) | several.map(any_of)


@given(st.recursive(ATOMS, joined, max_leaves=8))
def test_what_is_printed_reads_back(condition):
    assert parse_condition(str(condition)) == condition
