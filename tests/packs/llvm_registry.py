"""Writes constraints/llvm/registry.yaml by asking `opt`. Run it with LLVM 22 on PATH."""

import re
import subprocess
import tempfile
from pathlib import Path

import yaml

PACK = Path(__file__).resolve().parents[2] / "constraints" / "llvm"
FILE = PACK / "registry.yaml"
HEADER = """\
# Written by tests/packs/llvm_registry.py from what `opt` lists and runs.
# An anchor list starts with the pass's own unit; opt adapts the pass to the other nests listed.
pipecheck: 1
syntax: llvm

registry:
"""

ANCHORS = {
    "Module": ["module"],
    "CGSCC": ["cgscc", "module"],
    "Function": ["function", "cgscc", "module"],
    "LoopNest": ["loop", "loop-mssa", "function", "cgscc", "module"],
    "Loop": ["loop", "loop-mssa", "function", "cgscc", "module"],
    "Machine function": ["machine-function", "module"],
}
STARTS_MEMORY_SSA = {"licm", "lnicm"}
# Their parameters name an analysis or an index, so the listing cannot hold them all.
OPEN_ENDED = {"print", "verify", "invalidate", "require", "lower-allow-check"}
PIPELINES = re.compile(
    r"default|(thin|fat)?lto(-pre-link)?|function-simplification|inliner-wrapper.*|scc-oz-.*"
)
NOT_TO_BE_RUN = re.compile(r"(view|dot)-.*|trigger-.*|require|invalidate|print")
# What only the headers tell: legacy factories, and which argument or setter is which parameter.
ADDITIONS = yaml.safe_load((PACK / "registry-additions" / "additions.yaml").read_text())


def listed_passes():
    """Each pass's units, and its parameters."""
    listing = subprocess.run(["opt", "-print-passes"], capture_output=True, text=True, check=True)
    passes = {"require": (list(ANCHORS), [])}
    unit = None
    for line in listing.stdout.splitlines():
        if heading := re.match(r"(\S.*?) (passes|analyses)", line):
            unit = heading[1] if heading[2] == "passes" else None
        elif unit in ANCHORS and line.strip():
            name, _, parameters = line.strip().removesuffix(">").partition("<")
            units, keys = passes.setdefault(name, ([], []))
            units.append(unit)
            keys += [key.partition("=")[0].removeprefix("no-") for key in parameters.split(";")]
    return passes


def class_of(name, units):
    """The class that `opt` runs for that name, unless it prints that class by another name."""
    if NOT_TO_BE_RUN.fullmatch(name) or PIPELINES.fullmatch(name) or "Machine function" in units:
        return None
    command = ["opt", PACK / "witnesses" / "counted-loop.ll", "-disable-output", f"-passes={name}"]
    with tempfile.TemporaryDirectory() as folder:  # Some passes write files.
        printed, log = (
            subprocess.run(
                [*command, "-disable-verify", "-mtriple=x86_64", flag],
                capture_output=True,
                text=True,
                cwd=folder,
            )
            for flag in ("-print-pipeline-passes", "-debug-pass-manager=quiet")
        )
    ran = re.findall(r"^Running pass: (?:\w+::)*(\w+) on", log.stderr, re.M)
    ran = ran[2:] if units[0].startswith("Loop") else ran  # The adaptor prepares each loop.
    if not ran or any(ran[0] in aliases for aliases in ADDITIONS["aliases"].values()):
        return None
    return ran[0] if name in re.split(r"[(),<>\s]", printed.stdout) else None


def default(name, key):
    """A switch of a class's constructor is off unless it is given, if it has no `no-` form."""
    if not any(
        isinstance(at, int) and one == key for at, one in ADDITIONS["fields"].get(name, {}).items()
    ):
        return "null"
    commands = (["opt", "-disable-output", f"-passes={name}<{one}>"] for one in (key, f"no-{key}"))
    on, off = (subprocess.run(one, input=b"", capture_output=True).returncode for one in commands)
    return "false" if off and not on else "null"


def other_names(name):
    return [*ADDITIONS["aliases"].get(name, ()), *ADDITIONS["methods"].get(name, ())]


def entry(name, units, keys, class_name):
    anchors = list(dict.fromkeys(anchor for unit in units for anchor in ANCHORS[unit]))
    if name in STARTS_MEMORY_SSA:
        anchors.sort(key=lambda anchor: anchor != "loop-mssa")
    fields = [f"anchor: [{', '.join(anchors)}]"]
    if name not in OPEN_ENDED:
        options = (f"{key}: {default(name, key)}" for key in dict.fromkeys(keys) if key)
        fields.append(f"options: {{{', '.join(options)}}}")
    if members := ADDITIONS["fields"].get(name):
        fields.append(f"fields: {{{', '.join(f'{k}: {v}' for k, v in members.items())}}}")
    if aliases := [*filter(None, [class_name]), *other_names(name)]:
        fields.append(f"aliases: [{', '.join(aliases)}]")
    if PIPELINES.fullmatch(name):
        fields.append("opaque: true")
    return f"  {name}: {{{', '.join(fields)}}}\n"


def registry(classes=class_of):
    passes = sorted(listed_passes().items())
    entries = (entry(name, units, keys, classes(name, units)) for name, (units, keys) in passes)
    removed = (f"  {old}: {{removed: {new}}}\n" for old, new in ADDITIONS["removed"].items())
    return HEADER + "".join((*entries, *removed))


if __name__ == "__main__":
    FILE.write_text(registry())
