"""Random small projects with correlated flags, bound flags, repeats and opaque steps."""

import copy
import json

from pipecheck.model.rule import VERBS, Rule

WEIGHTS = {"followed-by": 3, "preceded-by": 3, "count": 2, "last": 2, "same-in": 0}
PASSES = ["a", "b", "c", "canonicalize"]
TESTS = [("is", "x", "true"), ("is", "y", "true"), ("is", "mode", "fast"), ("is", "mode", "slow")]
BINDINGS = [{}, {}, {"x": "true"}, {"x": "$y", "y": "$x"}, {"mode": "slow"}, {"y": "false"}]


def condition(rng, depth=2):
    kind = rng.choice(["is", "is", "is", "not", "and", "or"]) if depth else "is"
    if kind == "is":
        return rng.choice(TESTS)
    return (kind, *(condition(rng, depth - 1) for _ in range(1 if kind == "not" else 2)))


def block(rng, helpers, depth, loops):
    return [step(rng, helpers, depth, loops) for _ in range(rng.randint(1, 4 if depth > 1 else 2))]


def step(rng, helpers, depth, loops):
    """`loops` holds the fixpoints that may still be spent: each multiplies the runs to list."""
    kinds = (
        ["pass"] * 8 + ["use"] * 2 * bool(helpers) + ["if", "if", "if", "nest", "repeat"] * depth
    )
    kind = "opaque" if rng.random() < 0.03 else rng.choice(kinds)

    def inner():
        return block(rng, helpers, depth - 1, loops)

    if kind == "pass":
        level = rng.choice([None, None, None, "fast", "slow", "$mode"])
        return {"kind": kind, "name": rng.choice(PASSES), "level": level}
    if kind == "use":
        return {"kind": kind, "name": rng.choice(helpers), "with": rng.choice(BINDINGS)}
    if kind == "if":
        otherwise = inner() if rng.random() < 0.4 else []
        return {"kind": kind, "condition": condition(rng), "then": inner(), "else": otherwise}
    if kind == "nest":
        return {"kind": kind, "op": rng.choice(["func.func", "gpu.module"]), "steps": inner()}
    if kind == "repeat":
        count = loops.pop() if loops else 2
        return {"kind": kind, "count": count, "steps": block(rng, helpers, depth - 1, [])}
    return {"kind": kind}


def selector(rng):
    return rng.choice([*"aaabbbcc", ["a", "b"], ["b", "c"], "a{level=fast}", "inner"])


def rule(rng, number):
    """A rule with any verb. One that is not named here gets `true` or a selector."""
    verb = rng.choice([verb for verb in VERBS for _ in range(WEIGHTS.get(verb, 1))])
    made = {"id": f"r{number}", "pass": selector(rng)}
    if verb == "order":
        made = {"id": made["id"], "order": [selector(rng) for _ in range(rng.randint(2, 3))]}
    elif verb in ("between", "not-between"):
        made[verb] = {"after": selector(rng), "before": selector(rng)}
    elif verb == "count":
        made[verb] = rng.choice([{"min": 1}, {"min": 2}, {"max": 1}, {"min": 1, "max": 2}])
    elif verb in ("never", "options", "anchor", "only-via"):
        level = rng.choice(["fast", {"given": True}, {"given": False}])
        fixed = {"options": {"level": level}, "anchor": "func.func", "only-via": "inner"}
        made |= {"pass": rng.choice("abc"), verb: fixed.get(verb, True)}
    elif Rule.model_fields[verb.replace("-", "_")].annotation == bool | None:
        made[verb] = True
    else:
        made[verb] = selector(rng)
        if "within" in VERBS[verb].modifiers and rng.random() < 0.4:
            made["within"] = rng.randint(1, 2)
        if "same-nest" in VERBS[verb].modifiers and rng.random() < 0.2:
            made["same-nest"] = True
    if ("within" in made or verb == "last") and rng.random() < 0.6:
        made["ignoring"] = rng.choice(["canonicalize", ["c", "canonicalize"], selector(rng)])
    if rng.random() < 0.2:
        made["when"] = condition(rng)
    return made


def project(rng, rules=8):
    helpers = {"inner": block(rng, [], 1, []), "outer": block(rng, ["inner"], 1, [])}
    pipelines = {name: block(rng, list(helpers), 2, ["fixpoint"]) for name in ("p", "q")}
    return {
        "helpers": helpers,
        "pipelines": pipelines,
        "rules": [rule(rng, number) for number in range(rules)],
    }


def twins(rng):
    """Two pipelines that differ in at most one step, and `same-in` rules on them."""
    helpers = {"inner": block(rng, [], 1, [])}
    first = block(rng, ["inner"], 2, [])
    second = copy.deepcopy(first)
    at = rng.randrange(len(second))
    second[at : at + rng.randint(0, 1)] = [step(rng, ["inner"], 1, [])]
    rules = [
        {"id": f"r{number}", "pass": chosen, "same-in": ["p", "q"]}
        for number, chosen in enumerate(["a", "b", ["a", "b", "c"], "a{level=fast}"])
    ]
    return {"helpers": helpers, "pipelines": {"p": first, "q": second}, "rules": rules}


def spelt(test):
    match test:
        case ("is", flag, literal):
            return flag if literal == "true" else f"{flag} == {literal}"
        case ("not", operand):
            return f"not ({spelt(operand)})"
        case (join, left, right):
            return f"({spelt(left)}) {join} ({spelt(right)})"


def as_yaml(made):
    """The project's file. Each step and definition learns its line."""
    lines = []

    def write(steps, indent):
        for one in steps:
            one["line"] = len(lines) + 1
            kind, inner = one["kind"], {}
            if kind == "pass":
                head = one["name"] + (f"{{level={one['level']}}}" if one["level"] else "")
            elif kind == "use":
                head = json.dumps({"use": one["name"], "with": one["with"]})
            elif kind == "if":
                head = f"if: {spelt(one['condition'])}"
                inner = {"then": one["then"], "else": one["else"]}
            elif kind == "opaque":
                head = "opaque: plugin"
            else:
                head = f"{kind}: {one.get('op') or one['count']}"
                inner = {"passes": one["steps"]}
            lines.append(f"{indent}- {head}")
            for key, inside in inner.items():
                if inside:
                    lines.append(f"{indent}  {key}:")
                    write(inside, indent + "    ")

    made["lines"] = {}
    for section in ("helpers", "pipelines"):
        lines.append(f"{section}:")
        for name, steps in made[section].items():
            lines.append(f"  {name}:")
            made["lines"][name] = len(lines)
            write(steps, "    ")
    lines.append("rules:")
    for one in made["rules"]:
        lines.append(
            "  - " + json.dumps(one | ({"when": spelt(one["when"])} if "when" in one else {}))
        )
    return "\n".join(lines) + "\n"
