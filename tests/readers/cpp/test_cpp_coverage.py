"""Ways in which passes could go missing without an opaque step to show for them."""

import pytest


@pytest.mark.parametrize(
    "statement",
    [
        "pm << createEmit();",
        "Stage stage; stage.manager = &pm; stage.fill();",
        "Stage stage{pm}; stage.fill();",
        "Stage{pm}.fill();",
        'fillAll({{"host", &pm}});',
        "OpPassManager *all[] = {&pm}; all[which]->addPass(createEmit());",
        "auto done = createLowering(pm.nest<func::FuncOp>());",
        "fillFromC(wrap(&pm));",
        "LLVM_DEBUG(addPrinting(pm));",
        "if (failed(probe())) return addFallback(pm);",
    ],
)
def test_what_gets_at_the_manager_is_opaque(cpp, statement):
    assert cpp.body(f"pm.addPass(createShrink());\n{statement}") == ["shrink"]
    assert set(cpp.opaque()) == {3}


def test_a_builder_named_like_a_factory_is_opaque(cpp):
    cpp.write("""
        LogicalResult build(ModuleOp module) {
          PassManager pm(module.getContext());
          pm.addPass(createShrink());
          if (failed(createLowering(pm)))
            return failure();
          return pm.run(module);
        }
    """)
    assert len(cpp.opaque()) == 1


def test_a_constructor_that_keeps_the_manager_is_followed(cpp):
    cpp.write("""
        struct Stage {
          Stage(OpPassManager &given) : kept(given) {}
          void fill() { kept.addPass(createEmit()); }
          OpPassManager &kept;
        };
        void build(OpPassManager &pm) { Stage(pm).fill(); }
    """)
    assert (cpp.runs("build"), cpp.opaque()) == (["emit"], [])


@pytest.mark.parametrize(
    "statements",
    [
        "addPrelude(manager); manager.addPass(createEmit());",
        "addPrelude(state.manager); state.manager.addPass(createEmit());",
        "auto &held = state.get(); addPrelude(held); held.addPass(createEmit());",
    ],
)
def test_a_manager_is_one_before_its_first_pass(cpp, statements):
    cpp.write(f"void Driver::build(State &state) {{ {statements} }}")
    assert (cpp.runs(), set(cpp.opaque())) == (["emit"], {1})


def test_a_helper_given_the_manager_in_a_struct_adds_each_time(cpp):
    cpp.write("""
        static void tidy(Stage stage) { stage.manager->addPass(createShrink()); }
        void build(OpPassManager &pm) {
          Stage stage;
          stage.manager = &pm;
          tidy(stage);
          tidy(stage);
        }
    """)
    assert cpp.runs() == ["shrink", "shrink"]


@pytest.mark.parametrize(
    "addition",
    [
        "pm.addPass(loop(std::move(inner)));",
        "LoopOptions given; given.body = inner; pm.addPass(loop(given));",
    ],
)
def test_any_factory_may_take_a_sub_pipeline(cpp, addition):
    runs = cpp.body(f"OpPassManager inner; inner.addPass(createShrink()); {addition}")
    assert (runs[1:], cpp.opaque()) == (["shrink"], [])


def test_aliases_of_namespaces_and_of_the_manager_type(cpp):
    cpp.write("""
        using Passes = mlir::OpPassManager;
        namespace ft = demo::front;
        namespace mf = mlir::func;
        void demo::front::tidy(Passes &pm) { pm.addNestedPass<mf::FuncOp>(createHoist()); }
        void build(Passes &pm) { ft::tidy(pm); }
    """)
    assert cpp.runs() == ["func.func/hoist"]


def test_a_list_that_is_filled_under_conditions(cpp):
    assert cpp.body("""
        SmallVector<std::unique_ptr<Pass>> passes;
        if (opts.small) passes.push_back(createShrink());
        passes.push_back(createSettle());
        if (opts.last) passes.push_back(createEmit()); else passes.push_back(createOutline());
        for (auto &one : passes) pm.addPass(std::move(one));
    """) == ["shrink if opts.small", "settle", "emit if opts.last", "outline if not opts.last"]


def test_names_that_are_filtered_and_transformed(cpp):
    assert cpp.body("""
        std::vector<std::string> all = {"shrink", "unroll", "emit"}, kept, tuned;
        std::copy_if(all.begin(), all.end(), std::back_inserter(kept),
                     [](const auto &name) { return name != "shrink"; });
        std::transform(kept.begin(), kept.end(), std::back_inserter(tuned),
                       [](auto name) { return name == "unroll" ? name + "{full=1}" : name; });
        (void)parsePassPipeline(llvm::join(tuned, ","), pm);
    """) == ["unroll{full=1}", "emit"]


@pytest.mark.parametrize(
    "test", ['opts.target && opts.target->equals("base")', "opts.level && opts.level == 2"]
)
def test_a_value_can_be_both_set_and_equal_to_something(cpp, test):
    cpp.body(f"if ({test}) pm.addPass(createEmit());")
    assert len(cpp.rule("pass: emit, never: true").findings()) == 1


def test_an_enumerator_is_the_same_with_and_without_its_enum(cpp):
    cpp.write("""
        enum Flow { Fast, Slow };
        void build(OpPassManager &pm, Flow flow) {
          if (flow == Flow::Fast) pm.addPass(createShrink());
          if (flow == Fast) pm.addPass(createEmit());
        }
    """)
    assert cpp.runs() == ["shrink if flow == Fast", "emit if flow == Fast"]


@pytest.mark.parametrize(
    "way_out",
    [
        "if (failed(probe())) { pm.addPass(createOutline()); return; }",
        'if (opts.odd) { llvm::errs() << "warning: not emitting"; return; }',
    ],
)
def test_a_way_out_that_is_no_failure_is_a_run(cpp, way_out):
    cpp.body(f"pm.addPass(createShrink());\n{way_out}\npm.addPass(createEmit());")
    assert len(cpp.rule("pass: shrink, followed-by: emit").findings()) == 1


def test_an_option_set_under_the_condition_of_its_pass(cpp):
    assert cpp.body("""
        UnrollOptions given;
        if (opts.deep) given.limit = 64;
        if (opts.deep) pm.addPass(createUnroll(given));
    """) == ["unroll{max-trips=64} if opts.deep"]


def test_a_file_without_includes_sees_every_header(cpp):
    cpp.write("struct Config { bool emit = false; };", "Config.h")
    assert cpp.body("Config config; if (!config.emit) pm.addPass(createShrink());") == ["shrink"]


def test_a_fix_qualifies_a_factory_as_its_siblings_are(cpp):
    cpp.body("  pm.addPass(demo::createShrink());")
    assert "(demo::createEmit());" in cpp.rule("pass: shrink, followed-by: emit").fixed()


def test_an_enumerator_in_an_option_has_its_command_line_name(cpp):
    tile = """
        def Tile : Pass<"tile"> {
          let options = [Option<"mode", "mode", "Mode", "Mode::Fast", "", [{llvm::cl::values(
            clEnumValN(Mode::Fast, "fast", ""), clEnumValN(demo::Mode::Exact, "slow", ""))}]>];
        }
    """
    cpp.write(tile, "Tile.td")
    assert cpp.body("pm.addPass(createTile({Mode::Exact}));") == ["tile{mode=slow}"]


def test_a_pass_that_is_handed_a_builder_is_followed_by_what_that_builds(cpp):
    assert cpp.body("""
        auto tidy = [](OpPassManager &inner) { inner.addPass(createShrink()); };
        pm.addPass(createRunner("top", tidy));
    """) == ["createRunner", "any/shrink"]


def unread(cpp):
    return [(one["location"]["line"], one["cause"]) for one in cpp.work.json("list", ".")["unread"]]


@pytest.mark.parametrize(
    "code",
    [
        "Stage early() { return stage(createShrink).then(createEmit).then(demo::createSettle); }",
        'Plan f() { return {{"a", createShrink()}, {"b", createEmit()}, {"c", createSettle()}}; }',
        '/* PassManager */ void f(List &l) { addPass(l, "a"); addPass(l, "b"); addPass(l, "c"); }',
    ],
)
def test_passes_in_a_notation_of_the_projects_own_are_unread(cpp, code):
    cpp.write(code, "Stages.cpp").body("pm.addPass(createShrink());")
    assert unread(cpp) == [(1, "it names 3 passes in a way that is not understood; see `idioms`")]


def test_registering_passes_is_no_pipeline(cpp):
    calls = "registerPass(createShrink); registerPass(createEmit); registerPass(createSettle);"
    cpp.write(f"void registerAll() {{ {calls} }}", "All.cpp").body("pm.addPass(createShrink());")
    assert unread(cpp) == []


def test_a_function_that_does_not_parse_as_a_whole_is_unread(cpp):
    cpp.body("pm.addPass(createShrink());")
    cpp.write("void compile() { PassManager pm(&c); ) ) pm.addPass(createEmit( ; }", "Bad.cpp")
    listed = cpp.work.json("list", ".")
    assert listed["unread"] or cpp.opaque("compile")


def test_an_arm_that_no_build_can_take_does_not_hide_the_file(cpp):
    assert cpp.body("""
        pm.addPass(createShrink());
        #ifdef OLD_WAY
          tidyUp(); }
        #endif
        pm.addPass(createEmit());
    """) == ["shrink", "emit"]
    assert unread(cpp) == []


@pytest.mark.parametrize(
    "header",
    [
        "auto it = all.begin(); it != all.end(); ++it",
        "Names::const_iterator it = all.cbegin(), e = all.cend(); it != e; it++",
    ],
)
def test_a_loop_with_an_iterator_goes_through_the_list(cpp, header):
    assert cpp.body(f"""
        std::vector<std::string> all = {{"shrink", "emit"}};
        for ({header}) (void)parsePassPipeline(*it, pm);
    """) == ["shrink", "emit"]


def test_a_macro_of_a_header_adds_passes_in_a_file_that_names_no_manager(cpp):
    cpp.write("#define ADD(make) manager().addPass(make())", "add.h")
    cpp.write('#include "add.h"\nvoid build() { ADD(createShrink); }')
    assert cpp.runs() == ["shrink"]


def test_show_gives_a_class_beside_its_name(cpp):
    cpp.write("void build(FunctionPassManager &fpm) { fpm.addPass(PromotePass()); }")
    assert (
        "mem2reg (PromotePass)" in cpp.work.run("show", "build", ".", "--rules", "pack:llvm").stdout
    )


def test_the_c_interface_of_llvm_inside_a_macro(cpp):
    cpp.write("""#define NEW() LLVMRunPasses(m, "sroa", tm, options);
        #define OLD() LLVMAddGVNPass(p);
        void build(LLVMModuleRef m) { NEW(); OLD(); }""")
    assert cpp.runs() == ["sroa"]
    assert [one["location"]["line"] for one in cpp.show()["unread"]] == [2]


def test_a_macro_that_defines_a_builder_is_unread(cpp):
    cpp.write("""#define ENTRY(name, P) void name(OpPassManager &pm) { pm.addPass(create##P()); }
        ENTRY(shrinking, Shrink)
        void build(OpPassManager &pm) { pm.addPass(createEmit()); }""")
    assert [one["location"]["line"] for one in cpp.show()["unread"]] == [2]
