"""How many real bugs does `infer` point at, before their fix and with no rule written?

    python tests/benchmarks/infer_history.py CASES.yaml 'CLONES/{owner}+{name}' [--history]

Each case names a repository, the commits before and at a fix, and a rule that the bug breaks. The
rule only tells what the bug is about: `infer` never sees it.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

SUFFIXES = (".cpp", ".cc", ".h", ".td", ".py", ".yml", ".yaml", ".gitignore")


def git(folder, *args, stdin=None):
    return subprocess.run(["git", *args], cwd=folder, input=stdin, capture_output=True, check=True)


def exceptions(clone, commit, options):
    """(rule, exception) for all that `infer` lists on the whole tree at that commit."""
    with tempfile.TemporaryDirectory() as folder:
        git(folder, "clone", "--quiet", "--shared", "--no-checkout", clone, ".")
        git(folder, "sparse-checkout", "set", "--no-cone", *(f"*{one}" for one in SUFFIXES))
        git(folder, "checkout", "--quiet", "--detach", commit)
        command = [sys.executable, "-m", "pipecheck", "infer", "--format", "json", *options]
        done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True)
    rules = json.loads(done.stdout)["rules"]
    return [(one["rule"], exception) for one in rules for exception in one["exceptions"]]


def passes_of(rule):
    def names(value):
        if isinstance(value, str):
            return {value.partition("{")[0]}
        items = value.values() if isinstance(value, dict) else value
        return set().union(*map(names, items))

    verbs = ("followed-by", "preceded-by", "not-after", "not-before", "between", "not-between")
    return names([rule[key] for key in ("pass", "order", *verbs) if key in rule])


def claim(rule):
    return {key: value for key, value in rule.items() if key not in ("id", "reason", "links")}


def flagging(case, clone, options):
    """The exceptions that are this bug, and how many there are in all.

    One is this bug if it is in a file of the case, its rule names a pass of the case's rule, and
    that rule has fewer exceptions at the fix.
    """
    before = exceptions(clone, case["bad"], options)
    about = set().union(*map(passes_of, case["rules"]))
    suspects = [
        (rule, exception)
        for rule, exception in before
        if exception["location"]["file"] in case["paths"] and about & passes_of(rule)
    ]
    after = exceptions(clone, case["good"], options) if suspects else []

    def number(rule, found):
        return sum(len(one["pipelines"]) for other, one in found if claim(other) == claim(rule))

    hits = [pair for pair in suspects if number(pair[0], after) < number(pair[0], before)]
    return hits, len(before)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", type=Path)
    parser.add_argument("clones", help="where the clones lie, with {owner} and {name}")
    arguments, options = parser.parse_known_args()
    cases = yaml.safe_load(arguments.cases.read_text(encoding="utf-8"))
    flagged = others = 0
    for case in cases:
        owner, name = case["repo"].split("/")
        clone = Path(arguments.clones.format(owner=owner, name=name)).resolve()
        hits, listed = flagging(case, clone, options)
        flagged, others = flagged + bool(hits), others + listed - len(hits)
        print(f"{case['name']:45} {'FLAGGED' if hits else 'missed':8} {listed - len(hits)} others")
        for _, exception in hits:
            place = exception["location"]
            print(f"  {place['file']}:{place['line']}: {exception['message']}")
        sys.stdout.flush()
    print(f"{flagged} of {len(cases)} flagged, beside {others} other exceptions")


if __name__ == "__main__":
    main()
