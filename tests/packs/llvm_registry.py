"""Writes constraints/llvm/registry.yaml from `opt -print-passes`. Run it with LLVM 22 on PATH."""

import re
import subprocess
from pathlib import Path

FILE = Path(__file__).resolve().parents[2] / "constraints" / "llvm" / "registry.yaml"
HEADER = """\
# Written by tests/packs/llvm_registry.py from `opt -print-passes`.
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
# `ee-instrument<>` has to match the selector `ee-instrument{post-inline=false}`.
DEFAULTS = {("ee-instrument", "post-inline"): "false"}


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


def entry(name, units, keys):
    anchors = list(dict.fromkeys(anchor for unit in units for anchor in ANCHORS[unit]))
    if name in STARTS_MEMORY_SSA:
        anchors.sort(key=lambda anchor: anchor != "loop-mssa")
    fields = [f"anchor: [{', '.join(anchors)}]"]
    if name not in OPEN_ENDED:
        options = (
            f"{key}: {DEFAULTS.get((name, key), 'null')}" for key in dict.fromkeys(keys) if key
        )
        fields.append(f"options: {{{', '.join(options)}}}")
    if PIPELINES.fullmatch(name):
        fields.append("opaque: true")
    return f"  {name}: {{{', '.join(fields)}}}\n"


def registry():
    return HEADER + "".join(entry(name, *known) for name, known in sorted(listed_passes().items()))


if __name__ == "__main__":
    FILE.write_text(registry())
