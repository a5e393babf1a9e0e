"""Random builders: what `show` says must be what running them gives, in every configuration."""

import itertools
import random
from types import SimpleNamespace

import pytest

from pipecheck.model.condition import TRUE, constant, substitute
from pipecheck.model.condition_syntax import parse_condition

FLAGS = ("a", "b", "c")
TESTS = ("o.a", "not o.b", "o.c", "o.a and o.c", "o.b or not o.c")
STYLES = {
    "list": (
        'p = ["cse", "sccp"]',
        "return p",
        [
            'p.append("NEW")',
            'p += ["NEW"] + helper(o, ARG)',
            'p = ["NEW"] + p',
            'p.insert(0, "NEW")',
            'p.extend(x for x in ["NEW" if TEST else None] if x)',
            'p = [x for x in p if x != "sccp"]',
            'p = p + (["NEW"] if TEST else SHARED)',
            'p.insert(p.index("cse") + 1, "NEW")',
        ],
    ),
    "string": (
        'p = "cse,sccp"',
        'return f"builtin.module({p})"',
        [
            'p += ",NEW"',
            'p = "NEW," + p',
            'p = ",".join([p, *helper(o, ARG)])',
            'p += "," + ("NEW" if TEST else ",".join(SHARED))',
            """p = f"{p},NEW{',sroa' if TEST else ''}\"""",
        ],
    ),
}
PRELUDE = """
SHARED = ["canonicalize", "symbol-dce"]
def helper(o, wide):
    if wide:
        return SHARED + ["mem2reg"]
    return ["inline"] if o.c else []
def build(o):
"""


def block(rng, style, depth, in_loop=False):
    _, ending, changes = STYLES[style]
    lines = []
    for _ in range(rng.randint(1, 3)):
        kind = rng.random()
        if depth and kind < 0.4:
            for head in (f"if {rng.choice(TESTS)}:", "else:")[: rng.randint(1, 2)]:
                lines += [head, *(f"    {one}" for one in block(rng, style, depth - 1, in_loop))]
        elif depth and kind < 0.5:
            inner = block(rng, style, depth - 1, True)
            lines += ['for _ in ("x", "y"):', *(f"    {one}" for one in inner)]
        elif kind > 0.85:
            exits = [ending, "raise ValueError", *(["break", "continue"] * in_loop)]
            lines += [f"if {rng.choice(TESTS)}:", f"    {rng.choice(exits)}"]
        else:
            line = rng.choice(changes).replace("NEW", f"pass-{rng.randrange(1000)}")
            line = line.replace("ARG", rng.choice(["True", "False", "o.b"]))
            lines.append(line.replace("TEST", rng.choice(TESTS)))
    return lines


def runs(code):
    """Each configuration that does not raise, with its passes."""
    for values in itertools.product([False, True], repeat=len(FLAGS)):
        flags, names = dict(zip(FLAGS, values, strict=True)), {}
        exec(code, names)
        try:
            result = names["build"](SimpleNamespace(**flags))
        except ValueError:
            continue
        if isinstance(result, str):
            result = result.removeprefix("builtin.module(").removesuffix(")").split(",")
        yield flags, result


def holds(when, flags):
    condition = parse_condition(when or "true")
    return substitute(condition, lambda atom: constant(flags[atom.flag[2:]])) == TRUE


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("seed", range(25))
def test_show_agrees_with_running_the_builder(work, style, seed):
    start, ending, _ = STYLES[style]
    lines = [start, *block(random.Random(seed), style, depth=3), ending]
    code = PRELUDE + "".join(f"    {line}\n" for line in lines)
    work.write("stages.py", code)
    expected = list(runs(code))
    shown = work.json("show", "build", ".")["passes"] if expected else []
    for flags, passes in expected:
        assert [one["name"] for one in shown if holds(one["when"], flags)] == passes, (flags, code)
