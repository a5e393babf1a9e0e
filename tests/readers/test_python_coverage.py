"""Python that must neither be missed nor be called wrong for certain."""

import pytest

from pipecheck.project.discovery import Request
from pipecheck.project.loader import Loader

PAIR = "rules:\n  - {id: pair, pass: to-cfg, followed-by: prealloc}\n"


def certainty(work, code):
    work.write("rules.yaml", PAIR)
    work.write("stages.py", code + "\n")
    return [finding["certain"] for finding in work.findings(".", rule="pair")]


@pytest.mark.parametrize(
    "code",
    [
        'def build():\n    return ["to-cfg"]',
        'def build():\n    return ["tile", "fuse", "to-cfg"]',
        'def build():\n    out = []\n    out.append("to-cfg")\n    return out',
    ],
)
def test_a_list_with_a_pass_that_a_rule_names_is_judged(work, code):
    assert certainty(work, code) == [True]


@pytest.mark.parametrize(
    "line",
    [
        "hooks.extend(pm)",
        "getattr(hooks, 'late')(pm)",
        "hooks.extend_all([pm])",
        "hooks.each(pm.add)",
        "add = pm.add; add(hooks.name)",
    ],
)
@pytest.mark.parametrize("start", ["(pm, hooks):", "(hooks):\n    pm = PassManager()"])
def test_whatever_gets_hold_of_the_manager_is_opaque(work, start, line):
    assert certainty(work, f"def build{start}\n    pm.add('to-cfg')\n    {line}") == [False]


@pytest.mark.parametrize("line", ["passes = hook(passes)", "add = passes.append; add(hook)"])
def test_whatever_changes_the_list_out_of_sight_is_opaque(work, line):
    code = f"def build(hook):\n    passes = ['to-cfg']\n    {line}\n    return passes"
    assert certainty(work, code) == [False]


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("def get_stages():\n    return {'a': ['to-cfg'], 'b': ['prealloc']}", []),
        ("PIPELINE = {'a': ['to-cfg'], 'b': ['prealloc']}", []),
        ("def build():\n    return {'EarlyStage': ['to-cfg'], 'LateStage': ['prealloc']}", []),
        ("PIPELINES = {'cpu-pipeline': ['to-cfg'], 'gpu-pipeline': ['prealloc']}", [True]),
    ],
)
def test_stages_run_in_turn_and_other_entries_are_alternatives(work, code, found):
    assert certainty(work, code) == found


def test_a_test_module_is_read_only_when_named(work):
    work.write("stages.py", "def build():\n    return ['cse', 'inline']\n")
    work.write("tests/test_stages.py", "from stages import build\nWRONG = build() + ['sccp']\n")

    def kinds(*paths):
        return {one["name"]: one["kind"] for one in work.json("list", *paths)["definitions"]}

    assert kinds(".") == {"build": "pipeline"}
    assert kinds(".", "tests/test_stages.py") == {"WRONG": "pipeline", "build": "helper"}


def test_a_command_that_is_also_logged_runs_once(work):
    code = 'cmd = ["mlir-opt", "--cse"]\nlog(shlex.join(cmd))\nsubprocess.call(cmd)\n'
    work.write("run.py", code)
    assert work.findings(".", rule="repeated-pass") == []


def test_a_table_of_other_things_that_grows_with_each_branch_is_no_unread_file(work):
    rows = ", ".join(f"Row({n})" for n in range(40))
    code = f"""
def table(kind, wanted):
    if kind:
        rows = [{rows}]
    else:
        rows = [{rows}]
    infos = []
    for row in rows:
        suffix = row.name.split("_")[-1]
        if wanted != suffix:
            continue
        tile = [row.m, row.n]
        infos.append(Info(tile, pass_pipeline="Distribute"))
    return infos
def build():
    return ["to-cfg"]
"""
    assert certainty(work, code) == [True]
    assert work.json("check", ".")["unread"] == []


def test_loading_the_passes_own_source_hides_no_finding(work):
    work.write("rules.yaml", "rules:\n  - {id: pair, pass: Search, followed-by: Apply}\n")
    work.write(
        "lib/passes/layout.py",
        """
        class Search(AnalysisPass):
            def __init__(self, limits):
                super().__init__()
                self.limits = limits
        """,
    )
    work.write(
        "lib/presets/levels.py",
        """
        from lib.passes.layout import Search
        def build():
            pm = PassManager()
            pm.append(Search([1, 2]))
            return pm
        """,
    )
    for folder in ("lib/presets", "lib"):
        found = work.findings(folder, "--rules", "rules.yaml", rule="pair")
        assert [one["certain"] for one in found] == [True]


def test_a_class_default_is_no_constant_in_a_method(work):
    code = """
class Backend:
    fast = False
    def build(self):
        return ["cse", "to-cfg"] + ([] if self.fast else ["prealloc"])
"""
    assert certainty(work, code) == [True]


@pytest.mark.parametrize(
    ("code", "when"),
    [
        ("if is_wide(arch):", "is_wide(arch)"),
        ("wide = is_wide(arch)\n    if wide:", "wide"),
        ("if arch == Arch.WIDE:", "arch == wide"),
        ("if kwargs.get('wide'):", "kwargs.get('wide')"),
    ],
)
def test_a_flag_is_named_as_the_builder_spells_it(work, code, when):
    work.write(
        "stages.py",
        "class Arch(Enum):\n    WIDE = 'wide'\n"
        "def is_wide(arch):\n    return arch in ('a', 'b')\n"
        f"def build(pm, arch, **kwargs):\n    {code}\n        pm.add('cse')\n",
    )
    assert [one["when"] for one in work.json("show", "build", ".")["passes"]] == [when]


def test_a_script_runs_as_main(work):
    code = """
if __name__ == "__main__":
    subprocess.run(["mlir-opt", "--pass-pipeline=builtin.module(to-cfg)"])
"""
    work.write("run.py", code)
    assert [one["when"] for one in work.json("show", "run", ".")["passes"]] == [None]


def test_a_string_that_starts_with_a_nest_on_an_old_op_is_found(work):
    code = 'def build(module):\n    launch(module, "builtin.func(to-cfg)", "Lowering")'
    assert certainty(work, code) == [True]


def test_a_controller_that_asks_the_ir_still_schedules_its_pass(work):
    code = (
        "def build():\n    pm = PassManager()\n    pm.append('to-cfg')\n"
        "    pm.append(ConditionalController(['prealloc'], condition=needed))\n    return pm"
    )
    assert certainty(work, code) == []


@pytest.mark.parametrize(
    "head", ["match kind:\n        case 'a':", "try:\n        raise E\n    except E:"]
)
def test_a_pass_inside_a_case_or_a_handler_can_be_fixed(work, head):
    code = f"def build(pm, kind):\n    {head}\n            pm.add('to-cfg')"
    assert certainty(work, code) == [True]
    assert "pm.add('prealloc')" in str(work.findings(".", rule="pair"))


def test_a_list_that_is_made_anew_under_many_conditions(work):
    lines = "".join(f"    if o.f{n}:\n        passes = passes + ['p-{n}']\n" for n in range(40))
    work.write("stages.py", f"def build(o):\n    passes = ['cse']\n{lines}    return passes\n")
    shown = [(one["name"], one["when"]) for one in work.json("show", "build", ".")["passes"]]
    assert shown == [("cse", None), *((f"p-{n}", f"o.f{n}") for n in range(40))]


def test_a_review_sees_a_change_through_the_module_that_imports_it(work):
    work.write("names.py", "PASSES = ['inline', 'cse']\n")
    work.write("main.py", "from names import PASSES\ndef build():\n    return PASSES + ['sccp']\n")
    work.write("apart.py", "PIPELINE = ['canonicalize', 'cse']\n")
    loader = Loader(Request(paths=(".",)))
    before = loader.load()
    after = loader.patched({"names.py": "PASSES = ['inline', 'sroa']\n"})
    assert [step.name for step in after.definitions["build"].steps[0].body] == ["inline", "sroa"]
    assert after.definitions["PIPELINE"] == before.definitions["PIPELINE"]


def shown(work, name, code):
    work.write("stages.py", code)
    answer = work.json("show", name, ".")
    passes = [one["name"] + " if" * bool(one["when"]) for one in answer["passes"]]
    return passes, [one["location"]["line"] for one in answer["opaque"]]


def test_unread_code_whose_result_replaces_the_ir_is_opaque(work):
    code = """
        from demo import transform
        def lower(mod, backend, name):
            name = backend.pretty(name)
            mod = backend.prepare(mod)
            mod = transform.Fold()(mod)
            mod = backend.lower(mod)
            backend.count(mod)
            return transform.Emit()(mod)
    """
    assert shown(work, "lower", code) == (["Fold", "Emit"], [4, 6])


def test_a_pass_that_may_be_missing_is_conditional(work):
    code = """
        from demo import transform
        def lower(mod):
            if (fuse := getattr(transform, "Fuse", None)) is not None:
                mod = fuse()(mod)
            return transform.Emit()(mod)
    """
    assert shown(work, "lower", code) == (["Fuse if", "Emit"], [])


KEEPER = """
        class Optimizer:
            def __init__(self, passes):
                self.passes = passes
"""


def test_a_variable_whose_object_keeps_a_list_of_passes(work):
    code = KEEPER + "        CHIP = Optimizer([FoldPass(), EmitPass()])\n"
    assert shown(work, "CHIP", code) == (["FoldPass", "EmitPass"], [])


def test_a_string_that_is_put_together_for_an_object(work):
    code = """
        def derive(kind):
            return run(options=Optimizer("cse,wrap{kind=" + kind + "},symbol-dce,inline"))
    """
    assert shown(work, "derive", KEEPER + code) == (["cse", "wrap", "symbol-dce", "inline"], [])


def test_replacing_an_element_at_an_unknown_index_is_opaque(work):
    code = """
        class Chip:
            def __init__(self, at):
                self.opt.passes += [FoldPass(), EmitPass()]
                self.opt.passes[at] = OtherPass()
    """
    assert 4 in shown(work, "Chip.__init__", code)[1]


def test_a_class_that_only_shares_a_managers_name_is_no_pipeline(work):
    code = "def body(mod):\n    return mod\nGPU = PassPipeline('gpu', body)\nrun(GPU)\n"
    work.write("stages.py", code + "PASSES = ['cse', 'inline']\n")
    assert [one["name"] for one in work.json("list", ".")["definitions"]] == ["PASSES"]


def test_a_helper_is_found_through_a_module_that_hands_it_on(work):
    work.write("kit/stages.py", 'def early():\n    return ["cse", "sccp"]\n')
    work.write("kit/late.py", 'def late():\n    return ["inline", "cse"]\n')
    work.write("kit/api.py", "from .late import late\nfrom .stages import early\n")
    code = "from kit.api import early, late\ndef both():\n    return early() + late()\n"
    work.write("use.py", code)
    passes = work.json("show", "both")["passes"]
    assert [one["name"] for one in passes] == ["cse", "sccp", "inline", "cse"]


@pytest.mark.parametrize(("more", "found"), [("", [True]), ("def test_it(): pass", [])])
def test_a_module_that_is_only_named_like_a_test(work, more, found):
    work.write("rules.yaml", PAIR)
    work.write("other.pipeline", "cse")
    work.write("test_lowering.py", f'PASSES = ["tile", "to-cfg"]\n{more}\n')
    assert [one["certain"] for one in work.findings(".", rule="pair")] == found


def names(work, code):
    work.write("stages.py", code + "\n")
    shown = work.json("show", "build", ".")
    return [one["name"] for one in shown["passes"]] + ["?"] * len(shown["opaque"])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("FoldPass().apply(ctx, m); TilePass(size=4).apply(ctx, m)", ["FoldPass", "TilePass"]),
        ("for p in (Fold(), TilePass(),): p.apply(ctx, m)", ["Fold", "TilePass"]),
        (
            "for p in (FoldPass(), m.hook, TilePass()): p.apply(ctx, m)",
            ["FoldPass", "TilePass", "?"],
        ),
        ("return Sequential([Aa(), Bb(), Cc(), transform.Dd()])(m)", ["Aa", "Bb", "Cc", "Dd"]),
        ("if ctx: m = plan(1)(m)\n    else: m = transform.Fuse()(m)", ["Fuse", "?"]),
        ("pm = PassManager('title'); pm.add_pass(FoldPass, 'ssa'); return pm", ["FoldPass"]),
        (
            "d.lower_x(m); d.fix(m); PassManager.parse('cse').run(m); d.lower_y(m); d.save(m)",
            ["cse", *"???"],
        ),
        ("d.lower_x(m); PassManager.parse('cse').run(m.operation)", ["cse", "?"]),
        ("PassPipeline.parse_spec(known, 'cse,sccp').apply(ctx, m)", ["cse", "sccp"]),
        ("m.pipeline = PassPipeline.parse_spec(known, m.text)", ["?"]),
        ("subprocess.run([shutil.which('my-opt'), '-lower-x', 'a.mlir'])", ["lower-x"]),
        ("shell(' '.join(['mlir-opt a', '--cse --sccp']))", ["cse", "sccp"]),
        ("shell(['mlir-opt ', 'a.mlir', '--cse --sccp'])", ["cse", "sccp"]),
        ("return [s for s in ['cse', (1, 2), 'sccp'] if type(s) is not tuple]", ["cse", "sccp"]),
    ],
)
def test_further_ways_to_run_passes(work, body, expected):
    assert names(work, f"def build(ctx, m):\n    {body}") == expected


@pytest.mark.parametrize(("second", "certain"), [("b.mlir", True), ("kernel.mlir", False)])
def test_commands_on_other_files_are_not_surely_one_run(work, second, certain):
    work.write("rules.yaml", "rules: [{id: r, pass: sccp, not-after: cse}]")
    commands = ("mlir-opt a.mlir --cse -o b.mlir", f"mlir-opt {second} --sccp")
    calls = "".join(f"    subprocess.run({one.split()})\n" for one in commands)
    work.write("run.py", f"def build():\n{calls}")
    assert [one["certain"] for one in work.findings(".", rule="r")] == [certain]


def test_a_registry_of_loaders_is_no_pipeline(work):
    rows = "".join(f"    'pass-{n}': lambda: Fold{n}Pass(),\n" for n in range(20))
    work.write("table.py", f"ALL_PASSES = {{\n{rows}}}\nSOME_PASSES = ['cse', 'sccp']\n")
    assert [one["name"] for one in work.json("list", ".")["definitions"]] == ["SOME_PASSES"]


def test_a_module_with_a_function_of_its_own_name(work):
    work.write(
        "steps/tidy.py", "def tidy(op): ...\nclass TidyPass(ModulePass): ...\nX_PASSES = []\n"
    )
    code = "from steps import tidy\ndef build():\n    return [FoldPass(), tidy.TidyPass()]"
    assert names(work, code) == ["FoldPass", "TidyPass"]


def test_a_wrapped_pass_keeps_its_name(work):
    code = """
def traced(step):
    def inner(tree):
        return step(tree)
    return inner
def build():
    passes = [traced(fold_pass), traced(traced(tile_pass))]
    return passes"""
    assert names(work, code) == ["fold_pass", "tile_pass"]


def test_what_one_script_does_to_a_list_is_not_seen_by_another(work):
    work.write("core.py", 'PASSES = ["canonicalize", "cse"]\n')
    work.write("first.py", 'from core import PASSES\nif __name__ == "__main__":\n    run(PASSES)\n')
    code = 'from core import PASSES\ndef build():\n    return PASSES + ["sccp"]'
    assert names(work, code) == ["canonicalize", "cse", "sccp"]


def test_long_loops_over_numbers_do_not_make_a_function_unread(work):
    sums = "; ".join(f"x{n} = f(i, j)" for n in range(20))
    loops = f"for i in range(90):\n        for j in range(90): {sums}"
    code = f"def build():\n    {loops}\n    return ['cse', 'sccp']"
    assert names(work, code) == ["cse", "sccp"]


def test_a_loop_over_files_does_not_repeat_a_command(work):
    work.write("rules.yaml", "rules: [{id: r, pass: cse, not-after: sccp}]")
    first = 'subprocess.run(["mlir-opt", "a.mlir", "--inline"])'
    each = 'for one in parts: subprocess.run(["mlir-opt", f"{one}.mlir", "--cse", "--sccp"])'
    assert names(work, f"def build(parts):\n    {first}\n    {each}") == ["inline", "cse", "sccp"]
    assert not work.findings(".", rule="r")


def test_a_command_of_passes_that_name_themselves(work):
    work.write("Own.h", 'struct Own { StringRef getArgument() const { return "toy-seal"; } };')
    commands = (f'subprocess.run([tool, "a.mlir", "--{one}"])' for one in ("cse", "toy-seal"))
    assert names(work, "def build(tool):\n    " + "; ".join(commands)) == ["cse", "toy-seal"]


def test_a_list_of_llvms_flags(work):
    work.write(".pipecheck.yaml", "include: [pack:llvm]")
    assert names(work, "def build():\n    return ['-mem2reg', '-sroa', '-gvn']") == [
        "mem2reg",
        "sroa",
        "gvn",
    ]


def test_a_call_of_a_function_that_is_not_read_is_opaque(work):
    doubled = "; ".join(["passes = passes + passes"] * 20)
    late = f"def late():\n    passes = ['cse', 'sccp']; {doubled}\n    run(passes)\n"
    code = late + "def build():\n    run(['inline', 'cse']); late()"
    assert names(work, code)[-1] == "?"


BUILDER = """class Builder:
    def put(self, name):
        self._pipeline.append(name)
        return self
"""
DOCUMENTED = """class Builder:
    def __init__(self):
        self._pipeline = []
    def add_pass(self, name):
        self._pipeline.append(name)
        return self
    def cse(self):
        return self.add_pass("cse")
    def inline(self):
        'WORDS'
        return self.add_pass("inline")
"""


@pytest.mark.parametrize(("rest", "certain"), [("", True), (".tidy()", False)])
def test_a_subclasss_method_may_add_to_what_the_object_holds(work, rest, certain):
    lower = f'    def lower(self):\n        self.put("cse").put("to-cfg"){rest}'
    assert certainty(work, BUILDER + lower) == [certain]


def test_a_docstring_does_not_keep_a_builders_method_from_being_followed(work):
    work.write("builder.py", DOCUMENTED.replace("WORDS", "Says what it does. " * 200))
    work.write("use.py", "from builder import Builder\nstages = Builder().inline().cse()\n")
    assert "2 passes; 0 opaque steps" in work.run("show", "stages", ".").stdout


def test_a_class_called_pipeline_is_no_pass_in_a_module_of_passes(work):
    start = "    def __init__(self):\n        self._pipeline = []\n"
    stage = '    def lower(self):\n        return self.add_pass("cse").add_pass("to-cfg")\n'
    source = BUILDER.replace("Builder", "Pipeline").replace("put", "add_pass")
    work.write("passes.py", source + start + stage)
    work.write("use.py", "from passes import Pipeline\nstages = Pipeline().lower()\nrun(stages)\n")
    assert "to-cfg" in work.run("show", "stages", ".").stdout


PLUGIN = "".join(f'static RegisterPass<{n}> {n}R("{n}", "");\n' for n in ("Xone", "Xtwo", "label"))


def test_a_plugins_pass_is_read_whatever_its_name_looks_like(work):
    work.write("plugin.cpp", PLUGIN)
    work.write("a.py", 'def a(bc):\n    run([LLVM_OPT, "-load", "x.so", "-label", bc])\n')
    work.write("b.py", 'def b(bc):\n    launch(bc, ["-Xone"])\n    launch(bc, ["-Xtwo"])\n')
    assert "label" in work.run("show", "a", ".").stdout
    assert "2 passes" in work.run("show", "b", ".").stdout


@pytest.mark.parametrize(
    "code",
    [
        'USAGE = """run-opt FILE\n  --cse      : Run it first\n  --inline   Do that too\n"""',
        "from records import Pass\ndef read(p):\n    passes = [Pass(at=p)]\n    return passes",
    ],
)
def test_help_texts_and_records_of_passes_are_no_pipelines(work, code):
    work.write("a.py", code + "\nLOWERING = ['cse', 'canonicalize']\n")
    assert [one["name"] for one in work.json("list", ".")["definitions"]] == ["LOWERING"]


def test_a_filter_over_very_many_guarded_passes_is_opaque(work):
    lines = "".join(f"    if f.n{at}: passes.append('cse')\n" for at in range(201))
    end = "    return list(filter(lambda one: one not in f.off, passes))\n"
    work.write("a.py", "def go(f):\n    passes = []\n" + lines + end)
    answer = work.json("show", "go", ".")
    assert (len(answer["passes"]), len(answer["opaque"])) == (201, 1)


@pytest.mark.parametrize(("count", "severity"), [(2, "warning"), (3, "note")])
def test_options_of_several_passes_that_the_pack_lacks_mean_another_release(work, count, severity):
    passes = [f"{name}{{from-long-ago=1}}" for name in ("cse", "sccp", "inline")][:count]
    work.write("a.py", f"PASSES = {passes}\n")
    found = work.findings(".", rule="unknown-option")
    assert [one["severity"] for one in found] == [severity] * count
