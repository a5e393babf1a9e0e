"""Fixes in Python builders, as `--fix --unsafe-fixes` writes them."""

import textwrap

import pytest

FOLLOWED = "{id: r, pass: inline, followed-by: cse, within: 1}"
PRECEDED = "{id: r, pass: inline, preceded-by: cse, within: 1}"
NEVER = "{id: r, pass: inline, never: true}"
ORDER = "{id: r, pass: inline, not-after: sccp}"
OPTION = "{id: r, pass: inline, options: {max-iterations: 2}}"

CASES = {
    "insert on a line of its own": (
        FOLLOWED,
        "PASSES = [\n    'inline',  # Small ones only.\n    'sccp',\n]\n",
        "PASSES = [\n    'inline',  # Small ones only.\n    'cse',\n    'sccp',\n]\n",
    ),
    "insert after a last element without a comma": (
        FOLLOWED,
        'PASSES = [\n    "sccp",\n    "inline"\n]\n',
        'PASSES = [\n    "sccp",\n    "inline",\n    "cse"\n]\n',
    ),
    "insert above a comment": (
        PRECEDED,
        'PASSES = [\n    "sccp",\n    # Last.\n    "inline",\n]\n',
        'PASSES = [\n    "sccp",\n    "cse",\n    # Last.\n    "inline",\n]\n',
    ),
    "insert in one line": (
        FOLLOWED,
        'PASSES = ["inline", "sccp"]\n',
        'PASSES = ["inline", "cse", "sccp"]\n',
    ),
    "insert a flag": (
        FOLLOWED,
        'ARGS = ["mlir-opt", "--inline", "--sccp"]\n',
        'ARGS = ["mlir-opt", "--inline", "--cse", "--sccp"]\n',
    ),
    "insert a statement": (
        FOLLOWED,
        'def build(my_pm, fast):\n    if fast:\n        my_pm.add("inline")\n',
        'def build(my_pm, fast):\n    if fast:\n        my_pm.add("inline")\n'
        '        my_pm.add("cse")\n',
    ),
    "insert in a string": (
        FOLLOWED,
        'TEXT = "builtin.module(inline,sccp)"\n',
        'TEXT = "builtin.module(inline,cse,sccp)"\n',
    ),
    "insert an adder as the file spells it": (
        "{id: r, pass: add_inliner, followed-by: add_cse}",
        "from c import passes\ndef a(pm):\n    passes.common.add_cse(pm)\n"
        "def b(gpu_pm):\n    passes.gpu.add_inliner(gpu_pm)\n",
        "from c import passes\ndef a(pm):\n    passes.common.add_cse(pm)\n"
        "def b(gpu_pm):\n    passes.gpu.add_inliner(gpu_pm)\n    passes.common.add_cse(gpu_pm)\n",
    ),
    "remove a line and keep its comment": (
        NEVER,
        'PASSES = [\n    "inline",  # Why.\n    "sccp",\n    "cse",\n]\n',
        'PASSES = [\n    # Why.\n    "sccp",\n    "cse",\n]\n',
    ),
    "remove from a tuple of two": (
        NEVER,
        'PASSES = ("sccp", "inline")\n',
        'PASSES = ("sccp",)\n',
    ),
    "remove the only pass of a nest": (
        NEVER,
        'PASSES = ["sccp", "func.func(inline)", "cse"]\n',
        'PASSES = ["sccp", "cse"]\n',
    ),
    "remove a branch that would be left empty": (
        NEVER,
        'def build(pm, fast):\n    pm.add("cse")\n    if fast:\n        pm.add("inline")\n',
        'def build(pm, fast):\n    pm.add("cse")\n',
    ),
    "move with its comment": (
        ORDER,
        'PASSES = [\n    "sccp",\n    "cse",\n    "inline",  # Why.\n]\n',
        'PASSES = [\n    "inline",  # Why.\n    "sccp",\n    "cse",\n]\n',
    ),
    "move a labelled factory": (
        "{id: r, pass: Tile, not-after: Fuse}",
        'from c import passes\nP = [\n  ("Fuse", passes.fuse),\n  ("Tile", passes.tile),\n]\n',
        'from c import passes\nP = [\n  ("Tile", passes.tile),\n  ("Fuse", passes.fuse),\n]\n',
    ),
    "set an option": (
        OPTION,
        'PASSES = ["inline{max-iterations=9}", "cse"]\n',
        'PASSES = ["inline{max-iterations=2}", "cse"]\n',
    ),
    "set an option in an f-string": (
        OPTION,
        'def build(n):\n    run(f"builtin.module(inline,tile{{n={n}}})")\n',
        'def build(n):\n    run(f"builtin.module(inline{{max-iterations=2}},tile{{n={n}}})")\n',
    ),
    "set a keyword": (
        "{id: r, pass: tile, options: {size: 8}}",
        "from c import passes\nP = [passes.tile(size=4), passes.fuse()]\n",
        "from c import passes\nP = [passes.tile(size=8), passes.fuse()]\n",
    ),
}


def fixed(work, rule, code):
    work.write("rules.yaml", f"rules: [{rule}]\n" if rule else "rules: []\n")
    work.write("stages.py", code.encode())
    work.run("check", ".", "--fix", "--unsafe-fixes")
    return work.read("stages.py")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("case", CASES)
def test_a_fix_is_written_in_the_style_of_the_file(work, case, newline):
    rule, before, after = CASES[case]
    assert fixed(work, rule, before.replace("\n", newline)) == after.replace("\n", newline)


def test_a_factory_that_the_file_never_names_is_not_guessed(work):
    code = "from c import passes\ndef b(pm):\n    passes.gpu.add_inliner(pm)\n"
    assert fixed(work, "{id: r, pass: add_inliner, followed-by: add_cse}", code) == code


def test_a_copied_list_becomes_a_use_of_it(work):
    code = """\
        LOWERING = ["lower-affine", "convert-scf-to-cf"]
        FULL = ["inline"] + LOWERING
        QUICK = [
            "sccp",
            {}
        ]
        """
    copy = textwrap.dedent(code).format('"lower-affine",\n    "convert-scf-to-cf",')
    assert fixed(work, None, copy) == textwrap.dedent(code).format("*LOWERING,")


def test_copied_statements_become_a_call_with_the_callers_manager(work):
    code = """\
        def add_lowering(pm):
            pm.add("lower-affine")
            pm.add("convert-scf-to-cf")

        def full(pm):
            pm.add("inline")
            add_lowering(pm)

        def quick(quick_pm):
            quick_pm.add("sccp")
            {}
        """
    copied = 'quick_pm.add("lower-affine")\n    quick_pm.add("convert-scf-to-cf")'
    copy = textwrap.dedent(code).format(copied)
    assert fixed(work, None, copy) == textwrap.dedent(code).format("add_lowering(quick_pm)")


def test_a_helper_is_not_named_where_its_name_means_another(work):
    code = """\
        def lowering():
            return ["lower-affine", "convert-scf-to-cf", "cse"]

        def full():
            return ["inline", *lowering()]
        """
    for name in ("cpu.py", "gpu.py"):
        work.write(name, textwrap.dedent(code))
    assert "`lowering` means something else in this file" in work.run("check", "--fix").output
