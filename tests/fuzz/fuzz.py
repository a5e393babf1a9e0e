"""Fuzz one reader with atheris. Anything but a result or a located error is a crash.

    python -m tests.fuzz.fuzz TARGET CORPUS_FOLDER -max_total_time=600 -timeout=20

The corpus starts from every piece of text in the tests and docs that the target takes, and
from random builders.
"""

import ast
import json
import os
import pkgutil
import re
import sys
from contextlib import suppress
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from textwrap import dedent

import atheris
import yaml

from tests.readers.builders.programs import Program

with atheris.instrument_imports(include=["pipecheck"]):
    import pipecheck

    for module in pkgutil.walk_packages(pipecheck.__path__, "pipecheck."):
        if module.name.split(".")[1] in ("readers", "checks", "fixes"):  # some are loaded on demand
            import_module(module.name)
    from pipecheck.evidence.ir import read_ir
    from pipecheck.evidence.ir.structure import UnreadableIr
    from pipecheck.fixes.mending import check_with_fixes
    from pipecheck.model.condition_syntax import parse_condition
    from pipecheck.model.location import Source
    from pipecheck.model.registry import Registry
    from pipecheck.project.loader import Loader, Request
    from pipecheck.readers.builders import products
    from pipecheck.readers.ir_ops import lasting_ops
    from pipecheck.readers.pass_table import read_pass_table
    from pipecheck.readers.pipeline_text import parse_pipeline, print_pipeline
    from pipecheck.readers.scripts import read_script
    from tests.strictness import strict_cause_of

ROOT = Path(__file__).resolve().parents[2]
RULES = b"""
rules:
  - {id: fuzz-pair, pass: [a, cse], followed-by: inline, within: 2}
  - {id: fuzz-order, order: [canonicalize, "*"]}
  - {id: fuzz-option, pass: canonicalize, options: {top-down: false}}
"""


class InMemory:
    def __init__(self, files):
        self.files = files

    def kind(self, path):
        return "file" if path in self.files else None

    def entries(self, folder):
        return []

    def read(self, path):
        return self.files[path]

    head = read

    def identity(self, path):
        return os.path.abspath(path)


def pipeline(syntax):
    def target(data):
        text = data.decode(errors="replace")
        steps = parse_pipeline(text, syntax, Source("fuzz", text).locate, comments=True)
        print_pipeline(steps, syntax)
        return steps

    return target


def condition(data):
    try:
        return str(parse_condition(data.decode(errors="replace")))
    except ValueError as error:  # its caller adds the place
        assert str(error).startswith("in the condition")


def ir(data):
    units = []
    for syntax in ("mlir", "llvm"):
        with suppress(UnreadableIr):
            units += read_ir(data.decode(errors="replace"), syntax)
    return units if b"%" in data else None


def checked(texts):
    """The whole way: read, link, check and verify fixes."""
    files = InMemory(texts | {"rules.yaml": RULES})
    return check_with_fixes(Loader(Request(tuple(files.files), use_cache=False), files))[0]


def project(name):
    def target(data):
        loaded = checked({name: data})
        return loaded.definitions or any(one.location.file == name for one in loaded.registry)

    return target


def script(format):
    def target(data):
        source = Source("fuzz", data.decode(errors="replace"))
        return read_script(source, format, True, Registry())[0].definitions

    return target


def comment(data):
    """Waivers, rules at a call and claims about order, above a step."""
    lines = b"".join(b"    # %s\n" % line for line in data.splitlines())
    steps = b"pipelines:\n  p:\n    - inline\n%s    - cse\n    - canonicalize\n" % lines
    checked({"fuzz.yaml": steps})
    return len(data) < 400 and re.search(rb"pipecheck:|before|after", data)


def op_table(data):
    rows = data.decode(errors="replace")
    flow = {"input": ["my.op", *re.findall(r"\S+\.\S+", rows)[:3]], "target": ["llvm.*"]}
    file = {"registry": {"a": {"rewrites": rows}}, "passes": ["a", "func.func(a)"], **flow}
    checked({"fuzz.json": json.dumps(file, ensure_ascii=False).encode()})
    return "->" in rows


def input_ops(data):
    return lasting_ops(data.decode(errors="replace"), "fuzz.mlir") and b"%" in data


TARGETS = {
    "mlir": pipeline("mlir"),
    "llvm": pipeline("llvm"),
    "condition": condition,
    "ir": ir,
    "yaml": project("fuzz.yaml"),
    "tablegen": project("fuzz.td"),
    "cpp": project("fuzz.cpp"),
    "python": project("fuzz.py"),
    "command": project("fuzz.txt"),
    **{format: script(format) for format in ("pasted", "shell", "make", "cmake", "lit")},
    "pass-table": lambda data: read_pass_table(Source("fuzz.def", data.decode(errors="replace"))),
    "comment": comment,
    "op-table": op_table,
    "input-ops": input_ops,
}


def attempt(target, data):
    try:
        return target(data)
    except pipecheck.PipecheckError as error:
        assert all(problem.location for problem in error.problems), error


def own_texts():
    for cases in ROOT.glob("tests/readers/builders/*.yaml"):
        yield from (case["text"] for case in yaml.safe_load(cases.read_bytes()).values())
    for seed in range(50):
        yield from map(Program(seed).text, ("python", "cpp"))
    for page in ROOT.glob("docs/*.md"):
        yield from re.findall(r"^```[^\n]*\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    for module in ROOT.glob("tests/**/test_*.py"):
        for node in ast.walk(ast.parse(module.read_bytes())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield dedent(node.value)


def main():
    name, corpus, *options = sys.argv[1:]
    products.cause_of = strict_cause_of
    Path(corpus).mkdir(parents=True, exist_ok=True)
    for text in set(own_texts()):
        data = text.encode(errors="replace")
        if len(data) > 12 and attempt(TARGETS[name], data):
            Path(corpus, sha256(data).hexdigest()).write_bytes(data)
    atheris.Setup([name, corpus, *options], lambda data: attempt(TARGETS[name], data) and None)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
