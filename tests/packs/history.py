"""Counts the past bugs that a pack finds alone: python -m tests.packs.history CASES CLONES

CASES is a YAML list of bugs, each with `name`, `repo`, `paths`, the commits `bad` and `good`, and
`at` (FILE:LINE). CLONES is a pattern such as 'clones/{owner}+{name}'.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

import yaml

PACK_OF = {
    "iree": "iree",
    "cuda-quantum": "cudaq",
    "pypto": "pypto",
    "torch-mlir": "mlir",
    "catalyst": "mlir",
    "heir": "mlir",
    "circt": "mlir",
}


def findings(clone, commit, paths, pack):
    with tempfile.TemporaryDirectory() as folder:
        for path in paths:
            shown = subprocess.run(
                ["git", "-C", clone, "show", f"{commit}:{path}"], capture_output=True
            )
            if shown.returncode == 0:
                file = Path(folder, path)
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(shown.stdout)
        command = ["pipecheck", "check", ".", "--rules", f"pack:{pack}", "--format", "json"]
        checked = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if checked.returncode == 2:
        sys.exit(checked.stderr)
    return json.loads(checked.stdout)["findings"]


def finders(bug, clones):
    """The findings of rules that have fewer once it is fixed, marked if not at the faulty line."""
    owner, name = bug["repo"].split("/")
    clone = clones.format(owner=owner, name=name)
    bad, good = (findings(clone, bug[key], bug["paths"], PACK_OF[name]) for key in ("bad", "good"))
    fixed = Counter(one["rule"] for one in bad) - Counter(one["rule"] for one in good)
    file, line = bug["at"].split(":")

    def described(finding):
        at = finding["location"]
        there = at["file"] == file and at["line"] <= int(line) <= at["end_line"]
        place = "" if there else f", at {at['file']}:{at['line']}"
        return f"{finding['rule']} ({finding['severity']}{place})"

    return {described(one) for one in bad if one["rule"] in fixed}


if __name__ == "__main__":
    cases, clones = sys.argv[1:]
    for bug in yaml.safe_load(Path(cases).read_bytes()):
        print(f"{bug['name']}: {', '.join(sorted(finders(bug, clones))) or 'not found'}")
