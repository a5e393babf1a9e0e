"""Helpers, overloads, registrations, options, and calls that cannot be read."""

import pytest

REGISTERED = """
    struct DemoOptions : PassPipelineOptions<DemoOptions> {
      Option<bool> shrink{*this, "shrink", llvm::cl::desc("Shrink."), llvm::cl::init(true)};
      Option<bool> emit{*this, "emit"};
      Option<int> trips{*this, "trips", llvm::cl::init(4)};
      Option<std::string> target{*this, "target", llvm::cl::init("cpu:v2")};
    };
    static void fill(OpPassManager &pm, const DemoOptions &given) {
      if (given.shrink) pm.addPass(createShrink());
      if (given.emit) pm.addPass(createEmit());
      if (given.trips > 1) pm.addPass(createUnroll({.limit = given.trips}));
      if (StringRef(given.target).split(':').first == "cpu") pm.addPass(createSettle());
    }
"""


def test_defaults_from_the_header_and_flags_in_the_callers_terms(cpp):
    cpp.write(
        "namespace demo { void lower(OpPassManager &pm, bool tidy = true, Names skip = {}); }",
        "Lower.h",
    )
    cpp.write(
        """
        void demo::lower(OpPassManager &manager, bool tidy, Names skip) {
          if (tidy && skip.empty())
            manager.addPass(createShrink());
        }
        """,
        "Lower.cpp",
    )
    runs = cpp.body("demo::lower(pm); demo::lower(pm, false); demo::lower(pm, !opts.raw);")
    assert runs == ["shrink", "shrink if not opts.raw"]
    assert cpp.kinds() == {"lower": "helper", "build": "pipeline"}


def test_a_call_may_lean_on_defaults_in_a_header_that_is_not_loaded(cpp):
    cpp.write("void demo::lower(OpPassManager &pm, bool x) { pm.addPass(createEmit()); }", "L.cpp")
    assert cpp.body("demo::lower(pm);") == ["emit"]


def test_own_file_then_namespace_arity_and_types(cpp):
    cpp.write(
        """
        static void tidy(OpPassManager &pm) { pm.addPass(createOutline()); }
        namespace cpu { void lower(OpPassManager &pm) { pm.addPass(createShrink()); } }
        namespace gpu { void lower(OpPassManager &pm) { pm.addPass(createEmit()); } }
        """,
        "Other.cpp",
    )
    cpp.write("""
        static void tidy(OpPassManager &pm) { pm.addPass(createSettle()); }
        void pick(OpPassManager &pm, bool) { pm.addPass(createCSEPass()); }
        void pick(OpPassManager &pm, StringRef) { pm.addPass(createSymbolDCEPass()); }
        namespace gpu {
        void build(OpPassManager &pm) {
          tidy(pm);
          lower(pm);
          cpu::lower(pm);
          pick(pm, StringRef("name"));
          ::pick(pm, true);
        }
        }
    """)
    assert cpp.runs() == ["settle", "emit", "shrink", "symbol-dce", "cse"]


def test_a_pass_handed_to_a_generic_helper_is_located_where_it_is_named(cpp):
    cpp.write("""
        template <typename Op, typename F>
        void addUnless(PassManager &pm, cl::opt<bool> &off, F make) {
          if (!off) pm.addNestedPass<Op>(make());
        }
        template <typename... Ops> void addToAll(PassManager &pm, Maker make) {
          (pm.addNestedPass<Ops>(make()), ...);
        }
        void build(PassManager &pm) {
          addUnless<func::FuncOp>(pm, noHoist, createHoist);
          addUnless<func::FuncOp>(pm, noUnroll, [&] { return createUnroll({true}); });
          addToAll<func::FuncOp, fir::GlobalOp>(pm, createShrink);
        }
    """)
    assert cpp.runs() == [
        "func.func/hoist if not noHoist",
        "func.func/unroll{full=true} if not noUnroll",
        "func.func/shrink",
        "fir.global/shrink",
    ]
    assert [one["location"]["line"] for one in cpp.show()["passes"]] == [9, 10, 11, 11]


def test_a_template_that_recurs_over_its_ops(cpp):
    cpp.write("""
        template <typename Op> void addTo(PassManager &pm, Maker make) {
          pm.addNestedPass<Op>(make());
        }
        template <typename Op, typename... Rest, typename = std::enable_if_t<sizeof...(Rest) != 0>>
        void addTo(PassManager &pm, Maker make) {
          addTo<Op>(pm, make);
          addTo<Rest...>(pm, make);
        }
        void build(PassManager &pm) { addTo<a::XOp, b::YOp, c::ZOp>(pm, createShrink); }
    """)
    assert cpp.runs() == ["a.x/shrink", "b.y/shrink", "c.z/shrink"]


def test_enumerators_structs_and_optionals_decide_branches(cpp):
    cpp.write("""
        enum class Phase { Start, Middle, End };
        struct Knobs { bool shrink = true; bool emit = false; };
        static void lower(OpPassManager &pm, Phase last, Knobs knobs, std::optional<bool> settle) {
          if (knobs.shrink) pm.addPass(createShrink());
          if (knobs.emit) pm.addPass(createEmit());
          if (settle.has_value()) pm.addPass(createSettle());
          if (last < Phase::End) return;
          pm.addPass(createOutline());
        }
        void build(OpPassManager &pm) {
          lower(pm, Phase::Middle, {}, std::nullopt);
          Knobs knobs{false};
          knobs.emit = true;
          lower(pm, Phase::End, knobs, false);
        }
    """)
    assert cpp.runs() == ["shrink", "emit", "settle", "outline"]


@pytest.mark.parametrize(
    "registration",
    [
        'void init() { PassPipelineRegistration<DemoOptions>("demo", "Demo.", fill); }',
        'static mlir::PassPipelineRegistration<DemoOptions> entry("demo", "Demo.",\n'
        "  [](OpPassManager &pm, const DemoOptions &o) { fill(pm, o); });",
        "Builder builder() {\n"
        "  return [](OpPassManager &pm, const DemoOptions &o) { fill(pm, o); };\n}\n"
        'void init() { PassPipelineRegistration<DemoOptions>("demo", "Demo.", builder()); }',
        'static void add(StringRef n) { PassPipelineRegistration<DemoOptions>(n, "", fill); }\n'
        'void init() { add("demo"); }',
    ],
)
def test_a_registered_pipeline_has_its_options_as_flags(cpp, registration):
    cpp.write(REGISTERED + registration)
    assert [name for name, kind in cpp.kinds().items() if kind == "pipeline"] == ["demo"]
    assert all(" if " in one for one in cpp.runs("demo"))
    assert cpp.runs("demo", "--defaults") == ["shrink", "unroll{max-trips=4}", "settle"]


def test_a_string_gives_options_to_a_registered_pipeline(cpp):
    cpp.write(REGISTERED + 'static PassPipelineRegistration<DemoOptions> r("demo", "", fill);')
    cpp.work.write("mine.pipeline", "demo{shrink=false emit=true trips=1 target=gpu}")
    assert cpp.runs("mine") == ["emit"]


@pytest.mark.parametrize(
    ("statements", "options"),
    [
        ("pm.addPass(createUnroll({/*fully=*/true, 0x10u}));", "full=true max-trips=16"),
        ('pm.addPass(createUnroll(UnrollOptions{.label = "x"}));', "label=x"),
        ('UnrollOptions o; o.skipped = {"a", "b"}; pm.addPass(createUnroll(o));', "skip=a,b"),
        (
            "auto o = UnrollOptions{true}; o.limit = 2; pm.addPass(createUnroll(o));",
            "full=true max-trips=2",
        ),
        ('UnrollOptions o; o.skipped.push_back("a"); pm.addPass(createUnroll(o));', "skip=a"),
        ("UnrollOptions o; o.limit = opts.n; pm.addPass(createUnroll(o));", "max-trips=?opts.n"),
        (
            "UnrollOptions o; if (opts.a) o.fully = true; pm.addPass(createUnroll(o));",
            "full=?opts.a",
        ),
        ("auto p = createUnroll({true}); pm.addPass(std::move(p));", "full=true"),
    ],
)
def test_options(cpp, statements, options):
    assert cpp.body(statements) == [f"unroll{{{options}}}"]


@pytest.mark.parametrize(
    ("statements", "certain"),
    [
        ("UnrollOptions o;", [True]),
        ("UnrollOptions o; o.fully = true;", []),
        ("UnrollOptions o; o.fully = ask();", [False]),
        ("UnrollOptions o; tune(o);", [False]),
        ("UnrollOptions o = opts.unroll;", [False]),
    ],
)
def test_an_unknown_value_makes_an_options_finding_uncertain(cpp, statements, certain):
    cpp.body(statements + " pm.addPass(createUnroll(o));")
    found = cpp.rule("pass: unroll, options: {full: true}").findings()
    assert [one["certain"] for one in found] == certain


@pytest.mark.parametrize(
    "statement",
    [
        "extend(pm);",
        "opts.hooks->extend(pm.nest<func::FuncOp>());",
        "Extender extender(pm);",
        "each(opts.all, [&](auto one) { pm.addPass(createEmit()); });",
        "pm.addPass(std::move(opts.pass));",
        "pm.addEverything();",
        "hook = [&] { pm.addPass(createEmit()); };",
        "pm.addPass(createEmit()) @ nonsense;",
        "build(pm, opts);",
    ],
)
def test_what_takes_the_manager_and_cannot_be_read_is_opaque(cpp, statement):
    cpp.write(f"""
        // Nothing of what it calls is in the source.
        void build(OpPassManager &pm, const Options &opts) {{
          pm.addPass(createShrink());
          {statement}
        }}
    """)
    assert cpp.opaque() == [4]


def test_a_virtual_method_is_opaque_and_a_plain_one_is_followed(cpp):
    cpp.write("""
        struct Backend {
          virtual void lower(OpPassManager &pm) { pm.addPass(createOutline()); }
          void finish(OpPassManager &pm) { pm.addPass(createEmit()); }
        };
        void build(OpPassManager &pm, Backend &backend) {
          backend.lower(pm);
          backend.finish(pm);
        }
    """)
    assert (cpp.runs(), cpp.opaque()) == (["emit"], [6])


def test_yaml_closes_an_opaque_call(cpp):
    cpp.work.write(".pipecheck.yaml", "helpers: {extend: [emit]}\nadds-no-passes: [watch]\n")
    assert cpp.body("opts.hooks.extend(pm); watch(pm);") == ["emit"]
    assert cpp.opaque() == []


def test_a_comment_waives_a_finding(cpp):
    cpp.body("// pipecheck: allow mine: The caller emits.\npm.addPass(createShrink());")
    assert cpp.rule("pass: shrink, followed-by: emit").findings() == []
    assert cpp.work.json("check", ".")["summary"]["waived"] == 1


def test_numbers_and_enums_are_set_as_on_the_command_line(cpp):
    cpp.write("""
        struct DemoOptions : PassPipelineOptions<DemoOptions> {
          Option<unsigned> trips{*this, "trips", cl::init(4)};
          Option<Mode> mode{*this, "mode", cl::init(Mode::Small),
            cl::values(clEnumValN(Mode::Fast, "fast", ""), clEnumValN(Mode::Small, "small", ""))};
        };
        static PassPipelineRegistration<DemoOptions> entry("demo", "",
            [](OpPassManager &pm, const DemoOptions &options) {
              if (options.trips) pm.addPass(createUnroll());
              if (options.mode == Mode::Small) pm.addPass(createShrink());
              if (options.mode == Mode::Fast) pm.addPass(createEmit());
            });
    """)
    assert cpp.runs("demo", "--defaults") == ["unroll", "shrink"]
    assert cpp.runs("demo", "--set", "mode=fast", "--set", "trips=0") == ["emit"]


def test_the_type_of_a_member_picks_the_overload(cpp):
    cpp.write("""
        struct Given { Option<bool> fast{*this, "fast"}; std::string name; };
        static void lower(OpPassManager &pm, bool) { pm.addPass(createShrink()); }
        static void lower(OpPassManager &pm, StringRef) { pm.addPass(createEmit()); }
        void build(OpPassManager &pm, const Given &given) {
          lower(pm, given.name);
          lower(pm, given.fast);
        }
    """)
    assert cpp.runs() == ["emit", "shrink"]


def test_a_template_that_makes_any_pass_does_not_name_it(cpp):
    cpp.write("""
        template <typename P> std::unique_ptr<Pass> Create() { return std::make_unique<P>(); }
        std::unique_ptr<Pass> CreateSinkPass() { return Create<Sinker>(); }
        void build(OpPassManager &pm) {
          pm.addPass(Create<Folder>()); pm.addPass(CreateSinkPass());
        }
    """)
    assert cpp.runs() == ["Folder", "CreateSinkPass"]


def test_a_bad_status_that_is_wrapped_is_a_failure(cpp):
    cpp.write("""Status build(OpPassManager &pm) {
          pm.addPass(createShrink());
          if (auto s = validate(); !s.ok()) return handler.Combine(s);
          pm.addPass(createEmit());
        }""")
    assert cpp.runs() == ["shrink", "emit"]
