"""A naive checker: it lists every configuration and run, and reads each verb off its definition.

It shares no code with the product, and works on the plain data that `projects.py` generates.
"""

from itertools import product
from typing import NamedTuple

TRIPS = (1, 2, 3, 4)
"""Enough for the generated rules, whose `within` and `max` are at most 2."""
FLAGS = {"x": ("true", None), "y": ("true", None), "mode": ("fast", "slow", None)}


class Ran(NamedTuple):
    name: str
    line: int
    anchor: tuple
    via: tuple
    level: str | None
    given: bool = False


def configurations():
    return [dict(zip(FLAGS, values, strict=True)) for values in product(*FLAGS.values())]


def holds(condition, flags):
    match condition:
        case ("is", flag, literal):
            return flags[flag] == literal
        case ("not", operand):
            return not holds(operand, flags)
        case ("and", left, right):
            return holds(left, flags) and holds(right, flags)
        case ("or", left, right):
            return holds(left, flags) or holds(right, flags)


def value(written, flags):
    return flags[written[1:]] if written and written.startswith("$") else written


def runs(block, flags, helpers, whole=(), hidden=(), anchor=("builtin.module",), via=()):
    """Every run of a block. Helpers in `whole` count as one pass; opaque steps run `hidden`."""

    def inner(steps, flags=flags, anchor=anchor, via=via):
        return runs(steps, flags, helpers, whole, hidden, anchor, via)

    def of(step):
        kind, line = step["kind"], step["line"]
        if kind == "pass" or (kind == "use" and step["name"] in whole):
            level = step.get("level")
            return [(Ran(step["name"], line, anchor, via, value(level, flags), bool(level)),)]
        if kind == "use":
            bound = {flag: value(given, flags) for flag, given in step["with"].items()}
            return inner(helpers[step["name"]], flags | bound, via=(*via, step["name"]))
        if kind == "nest":
            return inner(step["steps"], anchor=(*anchor, step["op"]))
        if kind == "if":
            return inner(step["then"] if holds(step["condition"], flags) else step["else"])
        if kind == "repeat":
            trips = TRIPS if step["count"] == "fixpoint" else (step["count"],)
            return [run for count in trips for run in joined([inner(step["steps"])] * count)]
        return [tuple(Ran(name, 0, anchor[:1], via, None) for name in hidden)]

    return joined(map(of, block))


def joined(choices):
    return list({sum(parts, ()) for parts in product(*choices)})


def matches(selector, ran):
    terms = [selector] if isinstance(selector, str) else selector
    return ran.name in terms or f"{ran.name}{{level={ran.level}}}" in terms


def broken(rule, run):
    """The places in the run that break the rule; None stands for the definition."""

    def at(selector, places=None):
        places = range(len(run)) if places is None else places
        return [i for i in places if 0 <= i < len(run) and matches(selector, run[i])]

    def counted(start, end):
        return sum(not matches(rule.get("ignoring", ()), ran) for ran in run[start + 1 : end])

    def partners(verb, i, later):
        side = at(rule[verb], range(i + 1, len(run)) if later else range(i))
        found = [j for j in side if counted(min(i, j), max(i, j)) < rule.get("within", len(run))]
        encloses = [j for j in found if run[i].anchor[: len(run[j].anchor)] == run[j].anchor]
        return encloses if rule.get("same-nest") else found

    subjects = at(rule.get("pass", ()))
    for verb, later, needed in (
        ("followed-by", True, True),
        ("preceded-by", False, True),
        ("not-after", False, False),
        ("not-before", True, False),
    ):
        if verb in rule:
            return [i for i in subjects if bool(partners(verb, i, later)) != needed]
    if order := rule.get("order"):
        return [
            i
            for number, entry in enumerate(order)
            for i in at(entry)
            if any(at(later, range(i)) for later in order[number + 1 :])
        ]
    if window := rule.get("between"):
        pairs = product(at(window["after"]), at(window["before"]))
        return [y for x, y in pairs if x < y and not any(x < a < y for a in subjects)]
    if window := rule.get("not-between"):
        closers = [(x, at(window["before"], range(x + 1, len(run)))) for x in at(window["after"])]
        return [a for a in subjects if any(ys and x < a < ys[0] for x, ys in closers)]
    if "count" in rule or "never" in rule:
        count = rule.get("count", {"max": 0})
        return [None] * (len(subjects) < count.get("min", 0)) + subjects[count.get("max", 999) :][
            :1
        ]
    if "last" in rule:
        return [i for i in subjects if counted(i, len(run))]
    if "options" in rule:
        wanted = rule["options"]["level"]
        if isinstance(wanted, dict):
            return [i for i in subjects if run[i].given != wanted["given"]]
        return [i for i in subjects if run[i].level != wanted]
    if "anchor" in rule:
        return [i for i in subjects if run[i].anchor[-1] != rule["anchor"]]
    if "only-via" in rule:
        return [i for i in subjects if rule["only-via"] not in run[i].via]
    raise NotImplementedError(f"say here which passes of a run break {rule}")


def named(rule):
    """The terms of the rule's selectors."""
    window = rule.get("between") or rule.get("not-between") or {}
    keys = ("pass", "followed-by", "preceded-by", "not-after", "not-before", "ignoring")
    selectors = [
        *(rule[key] for key in keys if key in rule),
        *window.values(),
        *rule.get("order", ()),
    ]
    return {term for one in selectors for term in ([one] if isinstance(one, str) else one)}


def faults(project, rule, pipeline, flags, hidden=()):
    """The lines at which some run in this configuration breaks the rule."""
    if "when" in rule and not holds(rule["when"], flags):
        return set()
    body = project["pipelines"][pipeline]
    return {
        None if place is None else run[place].line
        for run in runs(body, flags, project["helpers"], named(rule), hidden)
        for place in broken(rule, run)
    }


def differ(project, rule, flags):
    """Do the two pipelines of a `same-in` rule run its passes differently?"""
    seen = []
    for name in rule["same-in"]:
        (run,) = runs(project["pipelines"][name], flags, project["helpers"])
        seen.append([(ran.name, ran.given, ran.level) for ran in run if matches(rule["pass"], ran)])
    return seen[0] != seen[1]


def agrees(flags, configuration):
    """Does a full configuration agree with the one that a finding gives?"""
    for test, wanted in configuration.items():
        flag, _, literal = test.partition(" == ")
        if (flags[flag] == (literal or "true")) != wanted:
            return False
    return True
