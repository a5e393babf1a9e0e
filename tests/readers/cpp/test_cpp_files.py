"""Files as they are saved, files that cannot be read, and reading again after a change."""

import pytest

from pipecheck.model.registry import Registry
from pipecheck.model.steps import walk
from pipecheck.readers.builders.products import cause_of
from pipecheck.readers.cpp import CppReader
from pipecheck.readers.idioms import Idioms

BUILD = "void build(OpPassManager &pm) {\n  /* é */ pm.addPass(createEmit());\n}\n"


def unread(cpp):
    return [one["location"]["file"] for one in cpp.show()["unread"]]


@pytest.mark.parametrize(
    "data",
    [
        BUILD.encode(),
        BUILD.encode("utf-8-sig"),
        BUILD.replace("\n", "\r\n").encode(),
        BUILD.encode("latin-1"),
    ],
)
def test_line_ends_marks_and_accents(cpp, data):
    (emit,) = cpp.write(data).show()["passes"]
    assert (emit["name"], emit["location"]["line"], emit["location"]["column"]) == ("emit", 2, 11)


def test_macros_and_odd_declarations_are_read_around(cpp):
    cpp.write("""
        DEMO_BEGIN_NAMESPACE
        DEFINE_TYPE_ID(Thing)
        struct Thing { Thing() : a{1}, b("}") {} bool operator()(int) { return '}'; } int a; };
        const char *text = R"x(} void no(OpPassManager &pm) { )x";
        #if NEW_API
        void old(int a) {
        #else
        void old() {
        #endif
        }
        extern "C" DEMO_EXPORT [[nodiscard]] std::function<void(int)>
        build(OpPassManager &pm) noexcept {
          LLVM_DEBUG({ pm.printAsTextualPipeline(llvm::dbgs()); });
          TRACE_SCOPE("build")
          pm.addPass(createShrink());
          ASSIGN_OR_RETURN(auto x, compute());
          pm.addPass(createEmit());
        }
    """)
    assert cpp.kinds() == {"build": "pipeline"}
    assert (cpp.runs(), cpp.opaque(), unread(cpp)) == (["shrink", "emit"], [], [])


@pytest.mark.parametrize(
    "data",
    [
        bytes(range(256)),
        BUILD.encode("utf-16"),
        b"Dear reader, this is a letter.",
        b"void other(OpPassManager &pm) { if (x) { pm.addPass(createEmit()); }",
        b"void other(OpPassManager &pm) {"
        + b"if (x.y()) {" * 3000
        + b"pm.addPass(a());"
        + b"}" * 3001,
        b"void other(OpPassManager &pm) { pm.addPass(" + b"(" * 20000 + b"a" + b")" * 20001 + b";}",
        b"namespace a {" * 5000 + b"void other(OpPassManager &pm) {}" + b"}" * 5000,
        b"// OpPassManager\n" + b" " * (17 << 20),
    ],
    ids=["binary", "utf-16", "prose", "unclosed", "deep", "parentheses", "namespaces", "huge"],
)
def test_a_file_that_cannot_be_read_is_named(cpp, data):
    cpp.write(BUILD).write(data, "Bad.cpp")
    assert unread(cpp) == ["Bad.cpp"]
    assert "Bad.cpp" in cpp.work.run("check", ".").output


def test_values_that_double_with_each_statement_stay_small(cpp):
    doubling = "b = (b && opts.x()) || (!b && opts.y); if (ask()) n = n + 1;"
    runs = cpp.body(
        f'std::string s = "a"; bool b = opts.b; auto l = 1, n = 0;'
        f"{doubling * 60} if (b) pm.addPass(createEmit());"
    )
    assert [one.split()[0] for one in runs] == ["emit"]


def test_a_string_that_doubles_with_each_statement_is_given_up_on(cpp):
    doubling = "s = s + s;" * 60
    cpp.write(BUILD).write(f'void f(OpPassManager &pm) {{ string s = "a"; {doubling} }}', "Bad.cpp")
    assert unread(cpp) == ["Bad.cpp"]


def test_a_long_chain_of_helpers(cpp):
    chain = [f"void h{n}(OpPassManager &pm) {{ h{n + 1}(pm); }}" for n in range(150)]
    cpp.write("\n".join([*chain, "void h150(OpPassManager &pm) { pm.addPass(createEmit()); }"]))
    assert cpp.runs("h0") == ["emit"]


def test_a_second_read_sees_a_change_in_a_file_that_another_calls():
    def passes(documents):
        (use,) = documents[0].definitions[0].steps
        return [step.name for step in walk(use.body)]

    reader, registry = CppReader(), Registry()
    files = {
        "a.cpp": b"void build(OpPassManager &pm) { lower(pm); }",
        "b.cpp": b"void lower(OpPassManager &pm) { pm.addPass(createOld()); }",
        "c.cpp": b"void apart(OpPassManager &pm) { pm.addPass(createOther()); }",
    }
    before = reader.read(files, registry, Idioms())
    after = reader.read(
        {**files, "b.cpp": files["b.cpp"].replace(b"Old", b"Newer")}, registry, Idioms()
    )
    assert (passes(before), passes(after)) == (["createOld"], ["createNewer"])
    assert after[2].definitions[0] is before[2].definitions[0]


def test_a_fault_in_reading_one_function_leaves_the_others(cpp, monkeypatch):
    monkeypatch.setattr("pipecheck.readers.builders.products.cause_of", cause_of)
    monkeypatch.setattr("pipecheck.readers.cpp.library.CppLibrary.parse", lambda *_, **__: 1 // 0)
    cpp.write("""void parse(OpPassManager &pm) { parsePassPipeline("cse", pm); }
        void build(OpPassManager &pm) { pm.addPass(createEmit()); }""")
    listed = cpp.work.json("list", ".")
    assert [one["name"] for one in listed["definitions"]] == ["build"]
    assert ["ZeroDivisionError" in one["cause"] for one in listed["unread"]] == [True]


@pytest.mark.parametrize("name", ["build.cpp", "build.C", "BUILD.CPP"])
def test_a_rule_in_a_comment_is_read_whatever_the_suffix(cpp, name):
    cpp.write(
        """void build(OpPassManager &pm) {
          /* pipecheck: followed-by emit: it leaves stubs. */
          pm.addPass(createOutline());
          // pipecheck: followed-by settle: it leaves holes.
          pm.addPass(createShrink());
        }""",
        name,
    )
    assert len(cpp.findings(None)) == 2


@pytest.mark.parametrize("arguments", ["Fast, R (*)(A...)", "back::Fast, R"])
def test_the_methods_of_a_partial_specialisation(cpp, arguments):
    method = "void build(OpPassManager &pm) { pm.addPass(createEmit()); }"
    cpp.write(f"template <typename R, typename... A> struct Jit<{arguments}> {{ {method} }};")
    assert cpp.runs() == ["emit"]
