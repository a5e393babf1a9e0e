"""Fixes are C++ in the style of the file, and helpers out of reach are not offered."""

from textwrap import dedent

import pytest

HELPER = """void demo::lower(OpPassManager &pm) {
  pm.addPass(createOutline());
  pm.addPass(createUnroll({true}));
  pm.addPass(createSettle());
}
"""
COPY = "".join(HELPER.splitlines(keepends=True)[1:-1])


def function(body, parameters="OpPassManager &pm"):
    return f"void build({parameters}) {{\n{dedent(body).removeprefix(chr(10))}}}\n"


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        (
            "pass: flatten, followed-by: hoist",
            "pm.addNestedPass<func::FuncOp>(createFlatten()); // why\n",
            "pm.addNestedPass<func::FuncOp>(createFlatten()); // why\n"
            "pm.addNestedPass<func::FuncOp>(createHoist());\n",
        ),
        (
            "pass: emit, preceded-by: hoist",
            "// Last.\npm.addPass(createEmit());\n",
            "pm.addNestedPass<mlir::func::FuncOp>(createHoist());\n"
            "// Last.\npm.addPass(createEmit());\n",
        ),
        (
            "pass: shrink, followed-by: cse",
            "if (fast)\n  pm.addPass(createShrink());\n",
            "if (fast) {\n  pm.addPass(createShrink());\n  pm.addPass(mlir::createCSEPass());\n}\n",
        ),
        (
            "pass: shrink, followed-by: cse, within: 1",
            "FunctionLikeNest(pm)\n    .addPass(createOutline)\n    .addPass(createShrink);\n",
            "FunctionLikeNest(pm)\n    .addPass(createOutline)\n    .addPass(createShrink)\n"
            "    .addPass(mlir::createCSEPass);\n",
        ),
        (
            "pass: shrink, never: true",
            "FunctionLikeNest(pm)\n    .addPass(createOutline)\n    .addPass(createShrink);\n",
            "FunctionLikeNest(pm)\n    .addPass(createOutline);\n",
        ),
        (
            "pass: shrink, not-after: emit",
            "pm.addPass(createEmit());\n// Smaller.\npm.addPass(createShrink()); // too\n",
            "// Smaller.\npm.addPass(createShrink()); // too\npm.addPass(createEmit());\n",
        ),
        (
            "pass: shrink, not-after: emit",
            "FunctionLikeNest(pm)\n  .addPass(createEmit)\n  // Less.\n  .addPass(createShrink);\n",
            "FunctionLikeNest(pm)\n  // Less.\n  .addPass(createShrink)\n  .addPass(createEmit);\n",
        ),
        (
            "pass: shrink, followed-by: cse, within: 1",
            "FunctionLikeNest(pm).addPass(createShrink)\n  .addPass(createEmit);\n",
            "FunctionLikeNest(pm).addPass(createShrink)\n  .addPass(mlir::createCSEPass)\n"
            "  .addPass(createEmit);\n",
        ),
        (
            "pass: shrink, followed-by: emit",
            '(void)parsePassPipeline("outline,shrink", pm);\n',
            '(void)parsePassPipeline("outline,shrink,emit", pm);\n',
        ),
        (
            "pass: unroll, options: {max-trips: 2}",
            "pm.addPass(createUnroll());\n",
            "pm.addPass(createUnroll({.limit = 2}));\n",
        ),
        (
            "pass: unroll, options: {max-trips: 2}",
            "pm.addPass(createUnroll({true, /*limit=*/4}));\n",
            "pm.addPass(createUnroll({true, /*limit=*/2}));\n",
        ),
        (
            "pass: unroll, options: {full: true}",
            "pm.addPass(createUnroll({.limit = 4}));\n",
            "pm.addPass(createUnroll({.fully = true, .limit = 4}));\n",
        ),
        (
            "pass: unroll, options: {full: true}",
            "UnrollOptions o;\npm.addPass(createUnroll(o));\n",
            "UnrollOptions o;\no.fully = true;\npm.addPass(createUnroll(o));\n",
        ),
    ],
)
def test_a_rule_is_mended(cpp, rule, before, after):
    assert cpp.write(function(before)).rule(rule).fixed() == function(after)


def test_a_pointer_keeps_its_arrow_and_a_file_its_line_ends(cpp):
    before = function("\tmanager->addPass(createShrink());\n", "OpPassManager *manager")
    before = before.replace("manager->", "\tmanager->").replace("\n", "\r\n")
    cpp.write(before.encode()).rule("pass: shrink, followed-by: emit")
    assert cpp.fixed() == before.replace(";\r\n", ";\r\n\tmanager->addPass(createEmit());\r\n")


@pytest.mark.parametrize(
    ("opening", "call"),
    [
        ("void build", "demo::lower"),
        ("void demo::build", "lower"),
        ("using namespace demo;\nvoid build", "lower"),
    ],
)
def test_a_helper_is_called_with_the_qualification_that_it_needs(cpp, opening, call):
    cpp.write(HELPER, "Lower.cpp")
    cpp.write(f"{opening}(OpPassManager &mine) {{\n{COPY.replace('pm', 'mine')}}}\n")
    cpp.write("void user(OpPassManager &pm) { demo::lower(pm); }", "User.cpp")
    assert cpp.fixed() == f"{opening}(OpPassManager &mine) {{\n  {call}(mine);\n}}\n"


def test_reuse_includes_the_header_and_drops_options_that_it_leaves_unused(cpp):
    cpp.write("namespace demo { void lower(OpPassManager &pm); }", "include/demo/Lower.h")
    cpp.write('#include "demo/Lower.h"\n' + HELPER, "Lower.cpp")
    cpp.write("void user(OpPassManager &pm) { demo::lower(pm); }", "User.cpp")
    cpp.write("""
        #include "demo/All.h"
        void build(OpPassManager &pm) {
          auto &gpu = pm.nest<gpu::GPUModuleOp>();
          gpu.addPass(createOutline());
          // Always.
          UnrollOptions fully;
          fully.fully = true;
          gpu.addPass(createUnroll(fully));
          gpu.addPass(createSettle());
        }
    """)
    assert cpp.fixed() == dedent("""\
        #include "demo/All.h"
        #include "demo/Lower.h"
        void build(OpPassManager &pm) {
          auto &gpu = pm.nest<gpu::GPUModuleOp>();
          demo::lower(gpu);
          // Always.
        }
    """)


@pytest.mark.parametrize(
    ("before", "after", "same_file"),
    [
        ("static void lower(OpPassManager &pm) {", "}", False),
        ("namespace { void lower(OpPassManager &pm) {", "} }", False),
        ("struct Backend { void lower(OpPassManager &pm) {", "} };", False),
        ("void lower(OpPassManager &pm, const Target &target) {", "}", False),
        ("void lower(PassManager &pm) {", "}", False),
        ("static void lower(OpPassManager &pm) {", "}", True),
    ],
    ids=["static", "anonymous", "member", "argument", "root manager", "declared later"],
)
def test_a_helper_out_of_reach_is_only_a_note(cpp, before, after, same_file):
    user = "void user(Backend &backend, PassManager &pm, Target &target) { %s }" % (
        "backend.lower(pm);"
        if "struct" in before
        else f"lower(pm{', target' * ('target' in before)});"
    )
    helper = f"{before}\n{COPY}{after}\n{user}\n"
    build = f"static void build(OpPassManager &pm) {{\n{COPY}  pm.addPass(createEmit());\n}}\n"
    cpp.write(build + helper * same_file).write(helper * (not same_file), "Lower.cpp")
    found = cpp.findings("inlined-helper")
    assert [(one["severity"], one["fix"]) for one in found] == [("note", None)]


def test_a_long_statement_is_wrapped_where_the_file_wraps(cpp):
    manager = "theManagerOfTheWholeModuleOnItsWayToTheBackEnd"
    shrink = f"  {manager}.addPass(\n      createShrink());\n"
    cpp.write(f"void build(OpPassManager &{manager}) {{\n{shrink}}}\n")
    cpp.rule("pass: shrink, followed-by: reconcile-unrealized-casts")
    added = f"  {manager}.addPass(\n      mlir::createReconcileUnrealizedCastsPass());\n"
    assert cpp.fixed().endswith(shrink + added + "}\n")


def test_a_fix_in_code_that_two_builders_share_is_judged_in_both(cpp):
    cpp.write("""
        void registerAll() {
          auto early = [](OpPassManager &pm) {
            pm.addPass(createOutline());
            pm.addPass(createSettle());
          };
          PassPipelineRegistration<>("one", "", [&](OpPassManager &pm) { early(pm); });
          PassPipelineRegistration<>("two", "", [&](OpPassManager &pm) { early(pm); });
        }
    """)
    cpp.work.write(
        "rules.yaml",
        """
        rules:
          - {id: mine, pass: settle, never: true, in: [one]}
          - {id: theirs, pass: outline, followed-by: settle, in: [two]}
    """,
    )
    assert "it would break theirs in two" in cpp.work.run("check", ".", "--diff").stderr


def test_a_factory_of_an_older_mlir_is_taken_from_the_project(cpp):
    old = "  pm.addPass(mlir::createConvertSCFToCFPass());\n"
    cpp.write(f"void other(OpPassManager &pm) {{\n{old}}}\n", "Other.cpp")
    cpp.write(function("\npm.addPass(createEmit());\n")).rule(
        "pass: emit, followed-by: convert-scf-to-cf"
    )
    assert cpp.fixed().endswith(old.lstrip() + "}\n")


def test_a_fix_adds_to_a_legacy_manager_as_its_neighbours_do(cpp):
    cpp.write("""
        void other(legacy::PassManager &pm) { pm.add(createGVNPass()); }
        void build(legacy::PassManager &pm) {
          pm.add(createSinkingPass());
        }""")
    cpp.rule("pass: createSinkingPass, preceded-by: createGVNPass")
    assert "  pm.add(createGVNPass());\n  pm.add(createSinkingPass());" in cpp.fixed()
