"""Passes that Python adds through C++ bindings."""

MACROS = """
    #define BIND(name, make) m.def(name, [](PassManager &pm) { pm.addPass(make()); })
    #define BIND_1(name, make, type) \\
      m.def(name, [](PassManager &pm, type given) { pm.addPass(make({given})); })
"""


def backend(*calls):
    body = "".join(f"    {call}\n" for call in calls)
    return f"from demo import ir, passes, gpu\ndef build(mod):\n    pm = ir.pass_manager()\n{body}"


def names(cpp):
    return [one["name"] for one in cpp.show()["passes"]]


def test_a_macro_of_a_header_binds_passes_though_it_is_handed_a_type(cpp):
    cpp.write(MACROS, "bind.h").write("""
        #include "bind.h"
        void init(py::module &m) {
          BIND("add_first", createShrink);
          BIND_1("add_second", createUnroll, bool);
          BIND_1("add_third", createEmit, const std::string &);
          BIND_1("add_fourth", createSettle, std::vector<int>);
        }
    """)
    calls = ["passes.add_first(pm)"]
    calls += [f"passes.add_{nth}(pm, x)" for nth in ("second", "third", "fourth")]
    cpp.write(backend(*calls, "pm.run(mod)"), "backend.py")
    assert names(cpp) == ["shrink", "unroll", "emit", "settle"]
    listed = cpp.work.json("list", ".")
    assert not listed["unread"]
    assert not listed["census"]["left_out"]


def test_the_module_tells_two_bindings_of_one_name_apart(cpp):
    cpp.write(MACROS, "bind.h").write("""
        #include "bind.h"
        void init_passes(py::module &m) { BIND("add_tidy", createShrink); }
        void init_gpu_passes(py::module &m) { BIND("add_tidy", createSettle); }
    """)
    calls = ("passes.add_tidy(pm)", "gpu.passes.add_tidy(pm)", "pm.run(mod)")
    cpp.write(backend(*calls), "gpu/backend.py")
    assert names(cpp) == ["shrink", "settle"]


def test_a_baseline_survives_a_pass_getting_its_name(cpp):
    cpp.write(backend("passes.add_first(pm)", "pm.run(mod)"), "backend.py")
    cpp.rule("pass: add_first, never: true")
    assert cpp.work.run("check", ".").exit_code == 1
    cpp.work.run("check", ".", "--write-baseline", "accepted.json")
    cpp.write(MACROS + 'void init(py::module &m) { BIND("add_first", createShrink); }')
    assert names(cpp) == ["shrink"]
    assert cpp.work.json("check", ".", "--baseline", "accepted.json")["summary"]["baselined"] == 1


def test_a_binding_that_opens_a_nest(cpp):
    adds = "pm.addNestedPass<func::FuncOp>(createHoist());"
    cpp.write(f'void init(py::module &m) {{ m.def("add_x", [](PassManager &pm) {{ {adds} }}); }}')
    cpp.write(backend("passes.add_x(pm)", "pm.run(mod)"), "backend.py")
    assert cpp.runs() == ["func.func/hoist"]


def test_the_innermost_module_counts_most(cpp):
    cpp.write(MACROS, "bind.h").write("""
        #include "bind.h"
        void init_demo_passes_common(py::module &m) { BIND("add_tidy", createShrink); }
        void init_tiny_passes(py::module &m) { BIND("add_tidy", createSettle); }
    """)
    cpp.write(backend("passes.tiny.add_tidy(pm)", "pm.run(mod)"), "backend.py")
    assert names(cpp) == ["settle"]


def test_a_binding_of_several_passes_is_used_by_python(cpp):
    adds = "pm.addPass(createShrink()); pm.addPass(createEmit());"
    cpp.write(f'void init(py::module &m) {{ m.def("add_x", [](PassManager &pm) {{ {adds} }}); }}')
    cpp.write(backend("passes.mine.add_x(pm)", "pm.run(mod)"), "backend.py")
    assert names(cpp) == ["shrink", "emit"]
