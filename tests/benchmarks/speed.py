"""Speed and memory, each as a ratio to a yardstick measured in the same run.

    python -m tests.benchmarks.speed [--tree CHECKOUT/compiler] [--write] [ROW ...]

Times are the least of several tries, taken in turns with the yardstick: wall time for the rows on
a tree, and CPU time for the others. The cache is a scratch folder.
"""

import argparse
import compileall
import gc
import importlib.util
import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import pipecheck
from pipecheck.checks.runner import run_checks
from tests.benchmarks import workloads

PAGE = Path(__file__).resolve().parents[2] / "docs" / "performance.md"
BARE_START = """
import typer, yaml, pydantic
class Model(pydantic.BaseModel):
    name: str
Model(name="x")
"""
YARDSTICK = f"""{BARE_START}
import os, sys, tree_sitter, tree_sitter_cpp
parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_cpp.language()))
for folder, _, names in os.walk(sys.argv[1]):
    for name in names:
        if name.endswith((".cpp", ".h", ".td")):
            data = open(os.path.join(folder, name), "rb").read()
            if b"PassManager" in data:
                parser.parse(data)
"""
COMPOSE = "import sys, yaml; yaml.compose(open(sys.argv[1]).read(), yaml.CSafeLoader)"


def process(*arguments, wall=False, before=lambda: None):
    """A job that runs Python, and gives its seconds and peak megabytes."""

    def job():
        before()
        start = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        child = subprocess.Popen([sys.executable, *arguments], **quiet)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        assert child.returncode in (0, 1), arguments
        seconds = time.perf_counter() - start if wall else usage.ru_utime + usage.ru_stime
        return seconds, usage.ru_maxrss / 1024

    return job


def call(function):
    """A job in this process, with the collector paused as on the command line."""

    def job():
        gc.collect()
        gc.disable()
        start = time.process_time()
        function()
        seconds = time.process_time() - start
        gc.enable()
        return seconds, 0

    return job


def allocated(function):
    tracemalloc.start()
    function()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def least(tries, *jobs):
    rounds = [[job() for job in jobs] for _ in range(tries)]
    return [min(results) for results in zip(*rounds, strict=True)]


def saved(texts):
    folder = Path(tempfile.mkdtemp(dir="."))
    for name, text in ({"p.yaml": texts} if isinstance(texts, str) else texts).items():
        (folder / name).write_text(text)
    return str(folder)


def check(path):
    return process("-m", "pipecheck", "check", path)


MEASURED = {}


def row(name, work, yardstick, most, extra=""):
    ratio = work / yardstick
    shown, bound = (f"1/{1 / x:.0f}" if x < 0.1 else f"{x:.3g}" for x in (ratio, most))
    MEASURED[name] = (
        f"| {name} | {shown if ratio <= most else f'**{shown}**'} | {bound} | {extra} |"
    )
    print(MEASURED[name], flush=True)


def write_rows():
    """Put each row that was measured in place of the row of that name in the table of ratios."""
    before, heading, after = PAGE.read_text("utf-8").partition("| Work | Ratio |")
    table, gap, rest = after.partition("\n\n")
    rows = (MEASURED.get(line[2:].partition(" | ")[0], line) for line in table.split("\n"))
    PAGE.write_text(before + heading + "\n".join(rows) + gap + rest, "utf-8")


def timed(name, tries, work, yardstick, most):
    (seconds, megabytes), (beside, _) = least(tries, work, yardstick)
    memory = f", {megabytes:.0f} MB" if megabytes else ""
    row(name, seconds, beside, most, f"{seconds:.3g} s beside {beside:.3g} s{memory}")


def small(_):
    timed("200 passes", 15, check(saved(workloads.small())), process("-c", BARE_START), 1.5)


def tree(options):
    if not options.tree:
        print("a compiler's tree: skipped, give --tree")
        return
    copy = shutil.copytree(options.tree, "tree", symlinks=True)
    subprocess.run(["git", "init", "-q", copy], check=True)
    sources = sorted(Path(copy).rglob("*.cpp"))
    builder = max(sources, key=lambda file: file.read_bytes().count(b"addPass("))
    text, edits = builder.read_bytes(), itertools.count()

    def empty():
        shutil.rmtree(os.environ["PIPECHECK_CACHE_DIR"], ignore_errors=True)

    def edit():
        """Adds a pass that the cache has not seen, and so moves the lines below."""
        added = rb"\1createEdit%dPass());\n\1" % next(edits)
        builder.write_bytes(re.sub(rb"(?m)^( +\w+\.addPass\()(?=.*;$)", added, text, count=1))

    for clock, wall in (("", True), (", CPU time", False)):
        yardstick = process("-c", YARDSTICK, copy, wall=wall)
        for name, before, most in (("an empty cache", empty, 2.5), ("one edit", edit, 1.5)):
            checking = process("-m", "pipecheck", "check", copy, wall=wall, before=before)
            timed(f"a tree, {name}{clock}", options.tries, checking, yardstick, most)


def questions(options):
    for words, most in ((("where", "cse"), 1), (("graph",), 1), (("infer",), 5)):
        if options.tree:
            asked = process("-m", "pipecheck", *words, options.tree, "--rules", "pack:mlir")
            checked = process("-m", "pipecheck", "check", options.tree, "--rules", "pack:mlir")
            timed(f"{words[0]} on that tree", 3, asked, checked, most)


def ordering(_):
    if not importlib.util.find_spec("torch"):
        print("1,000 passes and 50 rules: skipped, install torch")
        return
    from torch.fx.passes.pass_manager import PassManager, this_before_that_pass_constraint

    passes = {f"p{n}": (lambda graph: graph) for n in range(1000)}
    constraints = [
        this_before_that_pass_constraint(passes[first], passes[second])
        for first, second in workloads.pairs(1000, 50)
    ]
    project = pipecheck.load(saved(workloads.straight(1000, 50)))
    theirs = call(lambda: PassManager(list(passes.values()), constraints).validate())
    timed("1,000 passes and 50 rules", 5, call(lambda: run_checks(project)), theirs, 1 / 200)


def large(_):
    folder = saved(workloads.straight(100_000, 10))
    timed("100,000 steps", 5, check(folder), process("-c", COMPOSE, f"{folder}/p.yaml"), 5)


def flags(_):
    timed("200 flags", 9, check(saved(workloads.flags(200))), check(saved(workloads.small())), 2)


def scaling(_):
    makers = {
        "passes": lambda times: workloads.straight(2000 * times, 20),
        "rules": lambda times: workloads.straight(2000, 200 * times),
        "helpers": lambda times: workloads.helpers(200 * times),
        "files": lambda times: workloads.files(100 * times),
    }
    for name, make in makers.items():
        usual, tenfold = (saved(make(times)) for times in (1, 10))
        (slow, much), (quick, little) = least(3, check(tenfold), check(usual))
        whole, memory = (slow, quick), f"memory {much / little:.1f}"
        jobs = [
            lambda path=path: pipecheck.check(pipecheck.load(path)) for path in (tenfold, usual)
        ]
        (slow, _), (quick, _) = least(3, *map(call, jobs))
        much, little = map(allocated, jobs)
        aside = f"start-up aside, time {slow / quick:.1f} and memory {much / little:.1f}"
        row(f"ten times the {name}", *whole, 10, f"{memory}; {aside}")


def fixes(_):
    def job(text, *flags):
        return lambda: process("-m", "pipecheck", "check", saved(text), *flags)()

    for name, make, count, *flags in (
        ("copies, --fix", workloads.copies, 10, "--fix"),
        ("faults, --fix", workloads.broken_pairs, 10, "--fix", "--unsafe-fixes"),
        ("faults, --diff", workloads.broken_pairs, 10, "--diff"),
        ("equal helpers", workloads.equal_helpers, 60),
    ):
        timed(
            f"ten times the {name}", 3, job(make(10 * count), *flags), job(make(count), *flags), 10
        )


def inference(_):
    usual, tenfold = (saved(workloads.agreeing(passes)) for passes in (200, 2000))
    jobs = [process("-m", "pipecheck", "infer", path) for path in (tenfold, usual)]
    timed("infer, ten times the passes", 3, *jobs, 10)


ROWS = {
    job.__name__: job
    # A child's peak memory counts this process's, so the rows that make it large come last.
    for job in (small, tree, questions, flags, fixes, inference, scaling, large, ordering)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=", ".join(ROWS))
    parser.add_argument("--tree", type=os.path.abspath, help="a folder of C++, such as IREE's")
    parser.add_argument("--tries", type=int, default=5, help="for each row on the tree")
    parser.add_argument("--write", action="store_true", help=f"update docs/{PAGE.name}")
    options = parser.parse_args()
    compileall.compile_dir(Path(pipecheck.__file__).parent, quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["PIPECHECK_CACHE_DIR"] = f"{scratch}/.cache"
        for name in options.rows or ROWS:
            ROWS[name](options)
    if options.write:
        write_rows()


if __name__ == "__main__":
    main()
