"""A command that may run passes is read, or else is an opaque step."""

import pytest

FIRST = 'subprocess.run(["opt", "-passes=gvn", src, "-o", mid])'


def shown(work, name):
    answer = work.json("show", name, ".")
    return " ".join(one["name"] for one in answer["passes"]), [
        one["label"] for one in answer["opaque"]
    ]


def after_a_command(work, statement):
    work.write("go.py", f"import os, subprocess\ndef go(src, mid):\n    {FIRST}\n    {statement}\n")
    return shown(work, "go")


@pytest.mark.parametrize(
    ("statement", "passes"),
    [
        ('subprocess.run(["opt", "-O2", mid])', "gvn default"),
        ('subprocess.run([tools.get_opt(), mid, "-Os"])', "gvn default"),
        ('subprocess.run([config.opt, mid, "-Os"])', "gvn default"),
        ('launch.run(tools.get_opt(), [mid, "-Os"])', "gvn default"),
        ('os.popen(f"opt -O1 {mid}")', "gvn default"),
    ],
)
def test_a_command_with_only_a_level_is_read(work, statement, passes):
    assert after_a_command(work, statement) == (passes, [])


@pytest.mark.parametrize(
    "statement",
    [
        'subprocess.run(["opt", mid, *settings.flags()])',
        'subprocess.run(["opt", mid] + settings.EXTRA)',
        'os.system(f"opt {settings.flags} {mid}")',
        'shell.execute([which("opt"), mid, *settings.flags()])',
        'subprocess.run([settings.program, mid, "-my-pass"])',
        'shell.execute("opt", [mid, *settings.flags()])',
        "subprocess.check_call(settings.command(mid))",
    ],
)
def test_a_command_that_is_not_known_is_opaque(work, statement):
    passes, opaque = after_a_command(work, statement)

    assert (passes, len(opaque)) == ("gvn", 1)


@pytest.mark.parametrize(
    "statement",
    [
        'subprocess.run(["git", *settings.flags()])',
        'subprocess.run([f"{settings.home}/bin/clang", "-O2", mid, *settings.flags()])',
        'subprocess.run([settings.llc_path, "-O2", mid, *settings.flags()])',
        'subprocess.run([which("ld"), *settings.flags()])',
        "subprocess.run([sys.executable, *settings.flags()])",
        'subprocess.run(["opt", "--version"])',
        "subprocess.run([settings.program, mid])",
        'launch.run(settings.llc, [opt_file, "-O2", "--function-sections"])',
        "asyncio.run(settings.main())",
        'print(["opt", *settings.flags()])',
    ],
)
def test_another_program_is_no_step(work, statement):
    assert after_a_command(work, statement) == ("gvn", [])


def test_a_tool_beside_a_manager_makes_a_rule_uncertain(work):
    work.write(
        "go.py",
        "def go(module, file):\n"
        '    subprocess.run(["mlir-opt", file, *settings.flags()])\n'
        '    PassManager.parse("builtin.module(cse)").run(module)\n',
    )
    work.write("rules.yaml", "rules:\n  - {id: pair, pass: cse, preceded-by: sccp}\n")

    assert shown(work, "go") == ("cse", ["what mlir-opt runs"])
    assert all(one["severity"] != "error" for one in work.json("check", ".")["findings"])


@pytest.mark.parametrize(
    ("body", "passes"),
    [
        ('system(("opt -passes=gvn,dce " + file).c_str());', "gvn dce"),
        ('std::string tool = dir + "/opt";\npopen((tool + " -gvn " + file).data(), "r");', "gvn"),
        (
            'std::string line = dir + "opt -O2 " + file + " | llc";\nstd::system(line.c_str());',
            "default",
        ),
        ('shell("mlir-opt --cse " + file);', "cse"),
        (
            'std::ostringstream line;\nline << "opt -gvn " << file;\nsystem(line.str().c_str());',
            "gvn",
        ),
        ('llvm::sys::ExecuteAndWait(dir, {"opt", "-passes=gvn", file});', "gvn"),
    ],
)
def test_a_command_that_cpp_starts_is_read(work, body, passes):
    work.write(
        "go.cpp",
        "int shell(const std::string &line) { return system(line.c_str()); }\n"
        f"void go(std::string dir, std::string file) {{\n{body}\n}}\n",
    )

    assert shown(work, "go") == (passes, [])
    assert not work.json("check", ".")["unread"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ('"opt -passes=dce " + file', ("gvn dce", [])),
        ('"opt " + extraFlags() + " " + file', ("gvn", ["what opt runs"])),
        ('"clang -O2 " + extraFlags() + " " + file', ("gvn", [])),
    ],
)
def test_a_command_that_cpp_starts_follows_the_managers_beside_it(work, line, expected):
    work.write(".pipecheck.yaml", "pipecheck: 1\ninclude: ['pack:llvm']\n")
    work.write(
        "go.cpp",
        f"void finish(std::string file) {{ system(({line}).c_str()); }}\n"
        "void go(llvm::Module &m, std::string file) {\n"
        "  llvm::legacy::PassManager pm; pm.add(llvm::createGVNPass()); pm.run(m);\n"
        "  finish(file);\n}\n",
    )

    assert shown(work, "go") == expected


@pytest.mark.parametrize(
    ("script", "opaque"),
    [
        ("$TOOL $FLAGS a.ll -o b.ll\n{}", ["what $TOOL runs"]),
        ("{}\n$TOOL $FLAGS c.ll -o d.ll", ["what $TOOL runs"]),
        ("{}\n$OPT $FLAGS c.ll -o d.ll", ["$FLAGS"]),
        ("$CC $CFLAGS a.c -o b.ll\n{}\n$LLC $FLAGS c.ll", []),
    ],
)
def test_a_script_that_starts_or_ends_with_an_unknown_tool(work, script, opaque):
    work.write("a.sh", script.format("opt -passes=gvn b.ll -o c.ll"))

    assert shown(work, "a.sh") == ("gvn", opaque)


@pytest.mark.parametrize(
    "last",
    [
        'subprocess.run(["mlir-opt", file, *settings.flags()])',
        "finish(file)",
        "subprocess.run(tool())",
    ],
)
def test_a_function_that_adds_an_unknown_command_to_a_stage_is_the_pipeline(work, last):
    work.write(
        "go.py",
        'def lower(module):\n    PassManager.parse("builtin.module(cse)").run(module)\n'
        'def tool():\n    return ["mlir-opt", *settings.flags()]\n'
        'def finish(file):\n    subprocess.run(["mlir-opt", file, *settings.flags()])\n'
        f"def go(module, file):\n    lower(module)\n    {last}\n",
    )

    assert shown(work, "go") == ("cse", ["what mlir-opt runs"])


@pytest.mark.parametrize(
    ("file", "code", "unread"),
    [
        ("a.py", 'def go():\n    subprocess.run(["mlir-opt", "a.mlir", *settings.flags()])', 1),
        ("a.py", 'subprocess.run(["mlir-opt", "a.mlir", *settings.flags()])', 1),
        ("a.py", 'def go(flags):\n    subprocess.run(["mlir-opt", "a.mlir", *flags])', 0),
        ("a.cpp", 'void go() { system(("opt a.ll " + extraFlags()).c_str()); }', 1),
        ("a.sh", "$OPT $FLAGS a.ll", 1),
        ("a.sh", "wasm-opt $FLAGS a.wasm", 0),
    ],
)
def test_an_unknown_command_that_stands_alone_is_unread(work, file, code, unread):
    work.write(file, code)
    work.write("other.pipeline", "cse")

    assert len(work.json("check", ".")["unread"]) == unread


def test_a_tool_that_only_its_variable_names(work):
    found = "tiny_opt_path = find_path(options.device)"
    run = 'subprocess.run([tiny_opt_path, mid, "--tiny-to-linalg-experimental", "-o", out])'
    work.write("go.py", f"def go(mid, out, options):\n    {found}\n    {run}\n")
    assert shown(work, "go") == ("tiny-to-linalg-experimental", [])


def test_commands_on_the_files_of_each_trip_are_not_repeated(work):
    work.write(
        "go.py",
        """
        def go(files):
            for name in files:
                one = located(f"{name}.mlir")
                subprocess.run(["tiny-opt", one, *flags_for(one)])
                subprocess.run(["mlir-opt", one, "--buffer-hoisting", "--convert-func-to-llvm"])
        """,
    )
    assert shown(work, "go")[1]
    assert "repeat" not in work.run("show", "go", ".").stdout


def test_a_tool_behind_a_program_that_runs_its_arguments(work):
    work.write("go.sh", "log-eval opt $PLUG_INS -loops -domtree a.bc\nninja opt -j8\n")
    assert shown(work, "go.sh") == ("loops domtree", ["$PLUG_INS"])


def test_flags_after_the_end_of_a_command_are_no_pipeline(work):
    work.write("go.sh", "opt a.bc --sroa \\\n\n--gvn --dce\n")
    assert [one["name"] for one in work.json("list", ".")["definitions"]] == ["go.sh"]


def test_a_pipe_that_touches_a_flag_in_cmake(work):
    command = "COMMAND mlir-opt a.mlir -cse| mlir-opt -inline -o b.mlir"
    work.write("CMakeLists.txt", f"add_custom_command(OUTPUT b.mlir {command})\n")
    assert shown(work, "CMakeLists.txt#b.mlir") == ("cse inline", [])


@pytest.mark.parametrize(("current", "severity"), [(9, "note"), (10, "warning")])
def test_ops_that_are_left_are_notes_where_a_quarter_of_the_tree_is_old(work, current, severity):
    for at in range(3):
        work.write(f"old{at}.sh", "mlir-opt a.mlir -arith-bufferize -cse\n")
    for at in range(current):
        flags = "-convert-scf-to-cf -convert-func-to-llvm -reconcile-unrealized-casts"
        work.write(f"new{at}.sh", f"mlir-opt a.mlir {flags}\n")
    found = work.findings(".", "--rules", "pack:mlir", rule="branches-are-converted")
    assert {one["severity"] for one in found} == {severity}


@pytest.mark.parametrize(("given", "opaque"), [("1", []), ("FLAGS", ["$FLAGS"])])
def test_an_input_with_a_default(work, given, opaque):
    work.write("go.sh", f'mlir-opt --cse "${{{given}:-a.mlir}}" > out.mlir\n')
    assert shown(work, "go.sh") == ("cse", opaque)


@pytest.mark.parametrize(
    "flags",
    [
        "-convert-arith-to-llvm -convert-func-to-llvm",
        "-expand-strided-metadata -finalize-memref-to-llvm -convert-arith-to-llvm "
        "-convert-func-to-llvm -reconcile-unrealized-casts",
        "-lower-affine -gpu-kernel-outlining -convert-gpu-to-nvvm -reconcile-unrealized-casts",
    ],
)
def test_what_only_some_inputs_would_leave_is_no_error_in_a_script(work, flags):
    def errors(*source):
        found = work.findings(*source, "--rules", "pack:mlir")
        return [one for one in found if one["severity"] == "error"]

    work.write("go.sh", f"mlir-opt a.mlir {flags}\n")
    assert errors("--passes", f"mlir-opt a.mlir {flags}")
    assert not errors("go.sh")


def test_the_mode_of_a_build_is_no_tool(work):
    work.write("go.sh", "opt a.bc -gvn\nenv -u X bazel build -c opt --inline --verify //:all\n")
    assert [one["name"] for one in work.json("list", ".")["definitions"]] == ["go.sh"]


def test_a_command_that_is_split_at_its_spaces(work):
    statement = """subprocess.run(f"opt {mid} -sroa -dce".split(" "))"""
    assert after_a_command(work, statement) == ("gvn sroa dce", [])


def test_a_loop_over_a_range(work):
    work.write("go.sh", "for n in {1..2}; do opt a.ll -gvn -dce -o a.ll; done\n")
    assert shown(work, "go.sh") == ("gvn dce gvn dce", [])
