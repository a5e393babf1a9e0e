"""Branches, loops, early returns, failures and `#if`."""

import pytest

A, B = "pm.addPass(createShrink());", "pm.addPass(createEmit());"


@pytest.mark.parametrize(
    ("statements", "runs"),
    [
        (
            f"if (opts.a && !opts.b) {A} else {B}",
            ["shrink if opts.a and not opts.b", "emit if not (opts.a and not opts.b)"],
        ),
        (f"const bool on = opts.a; if (on) {A}", ["shrink if opts.a"]),
        (f"constexpr bool on = false; if (on) {A} {B}", ["emit"]),
        (f'if (opts.kind == "fast") {A}', ["shrink if opts.kind == fast"]),
        (f"if (Mode::Fast != opts.mode) {A}", ["shrink if opts.mode != Mode::Fast"]),
        (f"if (opts.a == false) {A}", ["shrink if not opts.a"]),
        (f"if (opts.level > 1) {A}", ["shrink if opts.level > 1"]),
        (f"if (auto *x = opts.find()) {A}", ["shrink if opts.find()"]),
        (f"if (opts.a) return; {A}", ["shrink if not opts.a"]),
        (f"if (opts.a) {{ if (opts.b) return; }} {A}", ["shrink if not (opts.a and opts.b)"]),
        (
            "pm.addPass(opts.a ? createShrink() : createEmit());",
            ["shrink if opts.a", "emit if not opts.a"],
        ),
        (f"bool on = false; if (opts.a) on = true; if (on) {A}", ["shrink if opts.a"]),
        (f"bool on = true; {{ bool on = false; }} if (on) {A}", ["shrink"]),
        (f"auto tidy = [&] {{ {A} }}; if (opts.a) tidy(); tidy();", ["shrink if opts.a", "shrink"]),
        (f"do {{ if (opts.a) break; {A} }} while (false); {B}", ["shrink if not opts.a", "emit"]),
        (f"for (auto &one : opts.all) {A}", ["shrink if not opts.all.empty()"]),
        ("for (auto make : {createShrink, createEmit}) pm.addPass(make());", ["shrink", "emit"]),
        (
            f"\n#if defined(X) && Y\n{A}\n#else\n{B}\n#endif\n",
            ["shrink if defined(X) and Y", "emit if not (defined(X) and Y)"],
        ),
        (f"\n#if 0\n{A} {{\n#endif\n{B}", ["emit"]),
        (f"/* {A} */ // {A}\n{B}", ["emit"]),
        (
            f"if (opts.a)\n#if X\n{A}\n#else\n{B}\n#endif\n",
            ["shrink if opts.a and X", "emit if opts.a and not X"],
        ),
        (
            f"\n#if X\nif (opts.a) {{\n#ifndef Y\n{A}\n#endif\n}}\n#elif Z\n{B}\n#endif\n",
            ["shrink if X and opts.a and not defined(Y)", "emit if not X and Z"],
        ),
        (f"try {{ {A} }} catch (...) {{}}", ["shrink"]),
    ],
)
def test_conditions(cpp, statements, runs):
    assert cpp.body(statements) == runs


def test_a_switch_falls_through_and_has_a_default(cpp):
    assert cpp.body(f"""
        switch (opts.level) {{
        case 2:
          pm.addPass(createOutline());
          [[fallthrough]];
        case 1: {{
          {A}
          break;
        }}
        case 0:
          return;
        default:
          llvm_unreachable("no such level");
        }}
        {B}
    """) == [
        "outline if opts.level == 2",
        "shrink if opts.level == 2 or opts.level == 1",
        "emit if opts.level != 0",
    ]
    assert cpp.rule("pass: emit, preceded-by: shrink").findings() == []


@pytest.mark.parametrize(
    "failure",
    [
        "return failure();",
        'return op.emitError() << "no";',
        '{ op.emitError() << "no"; return; }',
        "{ signalPassFailure(); return; }",
        "std::exit(1);",
        'throw std::runtime_error("no");',
        'assert(false && "no");',
    ],
)
def test_a_path_that_fails_is_no_run(cpp, failure):
    assert cpp.body(f"{A} if (!opts.valid) {failure} {B}") == ["shrink", "emit"]
    assert cpp.rule("pass: shrink, followed-by: emit").findings() == []


def test_a_failure_rules_out_its_configuration_elsewhere(cpp):
    cpp.body(f"if (opts.a) {A} if (opts.a && !opts.b) return failure(); if (opts.b) {B}")
    assert cpp.rule("pass: shrink, followed-by: emit").findings() == []


@pytest.mark.parametrize(
    ("between", "faults"),
    [
        ("", 0),
        ("opts.other = true;", 0),
        ("log(opts.enableAll(), opts.on);", 0),
        ("opts.on = ask();", 1),
        ("opts.on = !opts.on;", 1),
        ("reread(&opts);", 1),
        ("each([&] { opts.on = false; });", 1),
    ],
)
def test_the_same_condition_is_the_same_flag_unless_it_was_assigned(cpp, between, faults):
    cpp.body(f"if (opts.on) {A} {between} if (opts.on) {B}", "Options opts")
    assert len(cpp.rule("pass: shrink, followed-by: emit").findings()) == faults


@pytest.mark.parametrize(
    "filling",
    ["walk([&](Op op) { found.push_back(op); });", "if (failed(analysis.gather(found))) return;"],
)
def test_a_list_that_something_else_fills_is_not_taken_for_empty(cpp, filling):
    runs = cpp.body(f"SmallVector<Op> found; {filling} if (found.empty()) return; {A}")
    assert [one.split()[0] for one in runs] == ["shrink"]


@pytest.mark.parametrize(
    ("loop", "rule", "faults"),
    [
        ("for (int i = 0; i < opts.trips; ++i)", "count: {min: 1}", 1),
        ("while (opts.more())", "count: {max: 1}", 1),
        ("for (int i = 0; i < 3; i++)", "count: {min: 3, max: 3}", 0),
        ("for (int i = 0; i < 3; i++)", "count: {max: 2}", 1),
    ],
)
def test_a_loop_runs_any_number_of_times_unless_it_is_counted(cpp, loop, rule, faults):
    cpp.body(f"{loop} {A}")
    assert len(cpp.rule(f"pass: shrink, {rule}").findings()) == faults


def test_leaving_before_its_own_manager_is_run_is_no_run(cpp):
    cpp.write(f"int main() {{ PassManager pm(ctx); {A} if (!load()) return 1; {B} pm.run(m); }}")
    assert cpp.runs("main") == ["shrink", "emit"]


@pytest.mark.parametrize(
    "statements",
    ["pm.addPass(createUnroll({" + "\n#if X\n1,\n#endif\n" * 7 + "}));", "if (a) goto end;"],
)
def test_control_flow_that_cannot_be_followed_is_opaque(cpp, statements):
    assert cpp.body(statements) == []
    assert cpp.opaque() == [2]


EITHER = "\n#if X\n{}\n#else\n{}\n#endif\n"


@pytest.mark.parametrize(
    "statements",
    [
        "pm.addPass(" + EITHER.format("createShrink()", "createEmit()") + ");",
        "auto one =" + EITHER.format("createShrink()", "createEmit()") + "; pm.addPass(one);",
        "auto one =" + EITHER.format("createShrink();", "createEmit();") + "pm.addPass(one);",
        "pm.addPass(" + EITHER.format("createShrink());", "createEmit());"),
        "if (" + EITHER.format("1 == 1", "1 == 2") + ") pm.addPass(createShrink());"
        "else pm.addPass(createEmit());",
        "for (auto make : {"
        + EITHER.format("createShrink", "createEmit")
        + "}) pm.addPass(make());",
        EITHER.format("if (1 == 1)", "if (1 == 2)")
        + "pm.addPass(createShrink()); else pm.addPass(createEmit());",
        "std::string s(" + EITHER.format('"shrink"', '"emit"') + "); parsePassPipeline(s, pm);",
        'parsePassPipeline(""' + EITHER.format('"shrink"', '"emit"') + ", pm);",
        "std::vector<Factory> all = {"
        + EITHER.format("createShrink,", "createEmit,")
        + "}; for (auto make : all) pm.addPass(make());",
    ],
)
def test_an_if_directive_inside_a_statement_is_a_branch(cpp, statements):
    assert cpp.body(statements) == ["shrink if X", "emit if not X"]
    assert cpp.opaque() == []


@pytest.mark.parametrize(
    ("first", "second", "use"),
    [
        (' "shrink"', ' "emit"', 'parsePassPipeline("" PICK, pm);'),
        ("(p) p.addPass(createShrink())", "(p) p.addPass(createEmit())", "PICK(pm);"),
    ],
)
def test_a_macro_that_each_arm_defines(cpp, first, second, use):
    macros = EITHER.format(f"#define PICK{first}", f"#define PICK{second}")
    cpp.write(f"{macros} void build(OpPassManager &pm) {{ {use} }}")
    assert sorted(cpp.runs()) == ["emit if not X", "shrink if X"]


def test_arms_that_do_not_parse_in_a_row(cpp):
    arms = "if (opts.big) { a(); }\n#ifdef ARM\nelse { b(); }\n#else\nelse { c(); }\n#endif\n"
    assert cpp.body(arms + "pm.addPass(createShrink());") == ["shrink"]
    assert cpp.opaque() == []


@pytest.mark.parametrize(
    ("header", "before", "is_decided"),
    [
        ("", "#define TIDY 1", True),
        ("#ifndef A_H\n#define A_H\n#define TIDY\n#endif", "", True),
        ("#pragma once\n#define TIDY", "", True),
        ("#ifndef TIDY\n#define TIDY\n#endif", "", False),
        ("", "#ifdef FAST\n#define TIDY\n#endif", False),
        ("#define TIDY", "#undef TIDY", False),
    ],
)
def test_a_macro_that_is_always_defined_is_no_flag(cpp, header, before, is_decided):
    cpp.write(header + "\nint x;\n", "a.h")
    body = "#ifdef TIDY\npm.addPass(createShrink());\n#endif"
    cpp.write(f'#include "a.h"\n{before}\nvoid build(OpPassManager &pm) {{\n{body}\n}}\n')
    assert cpp.runs() == ["shrink" if is_decided else "shrink if defined(TIDY)"]


def test_one_call_on_either_of_two_unknown_objects_is_one_step(cpp):
    cpp.body("auto *t = opts.old ? a() : b();\nbool bad = t->fill(pm);\nIGNORE(bad);")
    assert cpp.opaque() == [3]


def test_a_macro_that_heads_a_block_is_a_flag(cpp):
    runs = cpp.body("pm.addPass(createShrink());\nON_GPUS { pm.addPass(createEmit()); }")
    assert (runs, cpp.opaque()) == (["shrink", "emit if ON_GPUS"], [])


def test_a_local_option_in_braces_is_a_flag(cpp):
    option = 'static cl::opt<bool> tidy{"tidy", cl::init(false)};'
    assert cpp.body(option + " if (tidy) pm.addPass(createShrink());") == ["shrink if tidy"]


def test_comparisons_with_enumerators_are_related(cpp):
    cpp.write("""enum Stage { Early, Middle, Late };
        void build(OpPassManager &pm, Stage stage) {
          if (stage >= Stage::Middle) pm.addPass(createShrink());
          if (stage >= Stage::Late) pm.addPass(createEmit());
        }""")
    assert cpp.rule("pass: emit, preceded-by: shrink").findings() == []
    assert len(cpp.rule("pass: shrink, followed-by: emit").findings()) == 1


def test_show_tells_of_a_condition_around_the_whole_pipeline(cpp):
    run = "PassManager pm(ctx); pm.addPass(createEmit()); pm.run(m);"
    cpp.write(f"void build(ModuleOp m) {{ if (level > 1) {{ {run} }} }}")
    assert "It runs only if level > 1." in cpp.work.run("show", "build", ".").stdout
    assert cpp.show("build", "--set", "level=0")["always_fails"]


def test_a_condition_around_a_run_of_no_passes_is_no_pipeline(cpp):
    cpp.write("void idle(ModuleOp m) { if (on) { PassManager pm(ctx); pm.run(m); } }")
    assert cpp.kinds() == {}


@pytest.mark.parametrize(
    ("enumerators", "count"), [("A, B", 0), ("A, B, Same = B", 0), ("A, B, C", 1)]
)
def test_a_switch_over_every_enumerator_takes_a_case(cpp, enumerators, count):
    cases = "".join(f"case Mode::{one}: pm.addPass(createShrink()); break; " for one in "AB")
    body = f"switch (mode) {{ {cases} }} pm.addPass(createEmit());"
    build = f"void build(OpPassManager &pm, Mode mode) {{ {body} }}"
    cpp.write(f"enum class Mode {{ {enumerators} }}; {build}")
    assert len(cpp.rule("pass: emit, preceded-by: shrink").findings()) == count


def test_a_short_predicate_that_orders_its_arguments_is_followed(cpp):
    cpp.write("""enum class Phase { Early, Late };
        bool reaches(Phase own, Phase last) { return int(own) <= int(last); }
        void build(OpPassManager &pm, Phase last) {
          if (reaches(Phase::Early, last)) pm.addPass(createShrink());
          if (reaches(Phase::Late, last)) pm.addPass(createEmit());
        }""")
    assert cpp.rule("pass: emit, preceded-by: shrink").findings() == []
    assert cpp.rule("pass: shrink, followed-by: emit").findings()


def test_a_new_object_is_not_null(cpp):
    body = "Pass *p = NULL; if (opts.more) p = new Extra(); if (p != NULL) pm.addPass(p);"
    assert cpp.body(body) == ["Extra if opts.more"]


@pytest.mark.parametrize(
    "statement",
    [
        "switch (Effort) { case High: pm.addPass(createShrink()); break; default: break; }",
        "if (Effort == High) pm.addPass(createShrink());",
    ],
)
def test_a_global_in_capitals_is_no_constant_where_it_is_tested(cpp, statement):
    assert cpp.body(statement) == ["shrink if Effort == High"]
