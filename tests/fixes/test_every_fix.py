"""Every fix that is offered applies, removes its finding and, if safe, changes no run."""

import copy
import random
import subprocess
from collections import Counter

import pytest

import pipecheck
from tests.checks import projects, reference


def with_copies(rng):
    """A random project in which a pipeline spells out a helper, perhaps without its last step."""
    made = projects.project(rng, rules=3)
    spelt = copy.deepcopy(made["helpers"][rng.choice(["inner", "outer"])])
    made["pipelines"]["p"] += spelt if rng.random() < 0.7 else spelt[:-1]
    return made


def every_run(work):
    """What each pipeline runs in each configuration, asked of `show`, which no fix relies on."""
    shown = []
    for flags in reference.configurations():
        text = work.read("p.yaml")
        pins = [f"--set={flag}={value or 'none'}" for flag, value in flags.items()]
        work.write("shown.yaml", text.replace("pipelines:", f"pipelines:\n{ALL_FLAGS}").encode())
        for name in ("p", "q"):
            passes = work.json("show", name, "shown.yaml", *pins)["passes"]
            shown.append([(one["name"], one["options"], one["anchor"]) for one in passes])
    return shown


ALL_FLAGS = "  flags: [{if: x and y and mode == fast, then: [z]}]"


def tally(findings):
    return Counter((f.rule, pipeline) for f in findings for pipeline in f.pipelines)


def errors(findings):
    return tally(finding for finding in findings if finding.severity == "error")


@pytest.mark.parametrize("first_seed", range(0, 60, 10))
def test_fixes_on_random_projects(first_seed, work):
    seen = Counter()
    for seed in range(first_seed, first_seed + 10):
        text = projects.as_yaml(with_copies(random.Random(seed)))
        text = text.replace("\n", "\r\n") if seed % 2 else text
        work.write("p.yaml", text.encode())
        before = pipecheck.check(pipecheck.load("p.yaml")).findings
        for finding in (finding for finding in before if finding.fix):
            work.write("p.yaml", text.encode())
            runs = finding.fix.safe and every_run(work)
            subprocess.run(["git", "apply", "-"], input=finding.fix.diff.encode(), check=True)
            after = pipecheck.check(pipecheck.load("p.yaml")).findings

            for pipeline in finding.pipelines:
                assert tally(after)[finding.rule, pipeline] < tally(before)[finding.rule, pipeline]
            assert errors(after) <= errors(before), seed
            assert not finding.fix.safe or every_run(work) == runs, seed
            seen[finding.fix.safe] += 1
    assert seen[True] and seen[False]
