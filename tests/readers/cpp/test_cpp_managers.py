"""Nests, chains, several managers, factories and pipeline strings."""

import pytest


def test_nests_by_type_by_name_and_on_any_op(cpp):
    assert cpp.body("""
        pm.addNestedPass<mlir::func::FuncOp>(createFlatten());
        pm.nest<gpu::GPUModuleOp>().nest<gpu::GPUFuncOp>().addPass(createShrink());
        pm.nest("demo.kernel").addPass(createOutline());
        pm.nest(LLVM::LLVMFuncOp::getOperationName()).addPass(createEmit());
        pm.nestAny().addPass(createCSEPass());
    """) == [
        "func.func/flatten",
        "gpu.module/gpu.func/shrink",
        "demo.kernel/outline",
        "llvm.func/emit",
        "any/cse",
    ]


def test_a_nest_runs_where_it_was_opened_and_is_reported(cpp):
    assert cpp.body("""OpPassManager &funcs = pm.nest<func::FuncOp>();
        funcs.addPass(createFlatten());
        pm.addPass(createEmit());
        funcs.addPass(createHoist());
    """) == ["func.func/flatten", "func.func/hoist", "emit"]
    assert [one["location"]["line"] for one in cpp.findings("stale-nest")] == [5]


@pytest.mark.parametrize(
    "statements",
    [
        "if (opts.a) pm.addPass(createEmit()); else funcs.addPass(createHoist());",
        "auto &gpu = pm.nest<gpu::GPUModuleOp>(); gpu.addPass(createEmit());"
        "funcs.addPass(createHoist());",
    ],
)
def test_no_stale_nest_where_the_order_cannot_mislead(cpp, statements):
    assert len(cpp.body("auto &funcs = pm.nest<func::FuncOp>();" + statements)) == 2
    assert cpp.findings("stale-nest") == []


def test_a_helper_adds_late_to_a_nest(cpp):
    cpp.write("""
        static void tidy(OpPassManager &pm) { pm.addPass(createHoist()); }
        void build(OpPassManager &pm) {
          auto &funcs = pm.nest<func::FuncOp>();
          pm.addPass(createEmit());
          tidy(funcs);
        }
    """)
    assert cpp.runs() == ["func.func/hoist", "emit"]
    assert [one["location"]["line"] for one in cpp.findings("stale-nest")] == [5]


def test_a_chain_of_factories_and_lambdas(cpp):
    cpp.write("""
        using FunctionLikeNest = MultiOpNest<func::FuncOp, util::InitializerOp>;
        void build(OpPassManager &pm, bool fast) {
          FunctionLikeNest(pm)
              .addPass(createShrink)
              .addPredicatedPass(!fast, createOutline)
        #ifdef WITH_EMIT
              .addPass(createEmit)
        #endif
              .addPass([&] { return createUnroll({true}); });
        }
    """)
    nest = "func.func|util.initializer/"
    assert cpp.runs() == [
        nest + "shrink",
        nest + "outline if not fast",
        nest + "emit if defined(WITH_EMIT)",
        nest + "unroll{full=true}",
    ]
    assert [one["location"]["line"] for one in cpp.show()["passes"]] == [4, 5, 7, 9]


def test_a_helper_that_returns_a_nest(cpp):
    cpp.write("""
        static OpPassManager &functions(OpPassManager &pm) { return pm.nest<func::FuncOp>(); }
        void build(OpPassManager &pm) {
          functions(pm).addPass(createFlatten());
          pm.addPass(createEmit());
          functions(pm).addPass(createHoist());
        }
    """)
    assert cpp.runs() == ["func.func/flatten", "emit", "func.func/hoist"]


def test_managers_run_on_one_module_are_one_pipeline_in_the_order_of_their_runs(cpp):
    cpp.write("""
        LogicalResult build(ModuleOp module, ModuleOp other) {
          PassManager late(module.getContext()), early(module.getContext());
          PassManager apart(other.getContext());
          late.addPass(createEmit());
          early.addPass(createShrink());
          apart.addPass(createSettle());
          early.enableVerifier(true);
          if (failed(early.run(module)) || failed(apart.run(other)))
            return failure();
          return late.run(module);
        }
    """)
    assert cpp.runs() == ["shrink", "emit"]
    assert cpp.runs("build/apart") == ["settle"]
    assert cpp.opaque() == []


def test_a_local_manager_is_no_part_of_the_callers_pipeline(cpp):
    assert cpp.body("""
        pm.addPass(createShrink());
        OpPassManager scratch("func.func");
        scratch.addPass(createHoist());
    """) == ["shrink"]
    assert cpp.show("build/scratch")["passes"][0]["anchor"] == ["func.func"]


def test_a_manager_that_is_a_member(cpp):
    cpp.write("""
        class Driver {
          std::unique_ptr<PassManager> manager;
          void tidy() { manager->addPass(createShrink()); }
          void build() {
            tidy();
            this->manager->addPass(createEmit());
          }
        };
    """)
    assert cpp.runs() == ["shrink", "emit"]
    assert cpp.kinds() == {"tidy": "helper", "build": "pipeline"}


@pytest.mark.parametrize(
    ("made", "target", "errors"),
    [
        ("PassManager pm(ctx);", "module", 1),
        ("PassManager pm(ctx);", "getOperation()", 0),
        ("auto pm = PassManager::on<func::FuncOp>(ctx);", "op", 0),
        ('PassManager pm(ctx, "builtin.module", PassManager::Nesting::Implicit);', "module", 0),
    ],
)
def test_the_anchor_of_a_local_manager(cpp, made, target, errors):
    cpp.write(f"void build() {{ {made} pm.addPass(createFlatten()); (void)pm.run({target}); }}")
    assert len(cpp.findings("wrong-anchor")) == errors


def test_a_sub_pipeline_is_iterated_after_the_pass_that_gets_it(cpp):
    assert cpp.body("""
        OpPassManager inner(ModuleOp::getOperationName());
        inner.addPass(createShrink());
        pm.addPass(createOutline());
        inner.addPass(createEmit());
        pm.addPass(createSettle(std::move(inner)));
    """) == ["outline", "settle", "shrink", "emit"]
    assert list(cpp.kinds()) == ["build"]
    assert len(cpp.rule("pass: shrink, not-after: emit").findings()) == 1


def test_wrappers_give_the_pass_that_they_return(cpp):
    cpp.write(
        """
        std::unique_ptr<Pass> demo::createFullUnroll(unsigned trips) {
          UnrollOptions options;
          options.fully = true;
          options.limit = trips;
          return createUnroll(options);
        }
        """,
        "Wrappers.cpp",
    )
    assert cpp.body("pm.addPass(demo::createFullUnroll(3));") == ["unroll{full=true max-trips=3}"]
    assert cpp.show()["passes"][0]["factory"] == "createFullUnroll"


def test_a_class_is_named_by_its_argument_and_a_stranger_by_its_factory(cpp):
    cpp.write("""
        struct Probe : PassWrapper<Probe, OperationPass<>> {
          MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Probe)
          StringRef getArgument() const final { return "probe"; }
        };
        struct Shrinker : impl::ShrinkBase<Shrinker> {};
        void build(OpPassManager &pm) {
          pm.addPass(std::make_unique<Probe>());
          pm.addPass(std::make_unique<Shrinker>());
          pm.addPass(vendor::createMystery());
          pm.addPass(firrtl::createInlinerPass());
          pm.addPass(mlir::createInlinerPass());
        }
    """)
    assert cpp.runs() == ["probe", "shrink", "createMystery", "createInlinerPass", "inline"]


def test_pipeline_strings_are_read_and_located(cpp):
    assert cpp.body("""std::string text = "shrink,"
            "func.func(flatten)";
        if (opts.emit)
          text += ",emit";
        text += ",unroll{max-trips=" + std::to_string(opts.trips) + "}";
        if (failed(parsePassPipeline(text, pm)))
          return;
        pm.addPass(createSettle());
    """) == [
        "shrink",
        "func.func/flatten",
        "emit if opts.emit",
        "unroll{max-trips=?opts.trips}",
        "settle",
    ]
    flatten = cpp.show()["passes"][1]["location"]
    assert (flatten["line"], flatten["column"], flatten["end_column"]) == (3, 24, 31)


@pytest.mark.parametrize("text", ["opts.pipeline", '"shrink,(("', '"demo-" + opts.kind'])
def test_a_string_that_cannot_be_read_is_opaque(cpp, text):
    assert cpp.body(f"(void)parsePassPipeline({text}, pm);") == []
    assert cpp.opaque() == [2]


def test_llvm_managers(cpp):
    cpp.write("""
        void build(Module &module) {
          llvm::ModulePassManager modules;
          llvm::FunctionPassManager functions;
          functions.addPass(llvm::SROAPass());
          modules.addPass(createModuleToFunctionPassAdaptor(std::move(functions)));
          if (builder.parsePassPipeline(modules, "globaldce"))
            return;
          modules.run(module, analyses);
        }
    """)
    assert cpp.runs() == ["function/SROAPass", "globaldce"]


def test_a_list_of_names_that_is_joined(cpp):
    assert cpp.body("""
        std::vector<std::string> names = {"shrink"};
        if (opts.a)
          names.push_back("outline");
        names.push_back("emit");
        (void)parsePassPipeline(llvm::join(names, ","), pm);
    """) == ["shrink", "outline if opts.a", "emit"]


@pytest.mark.parametrize(
    ("added", "anchor"),
    [
        ("addNestedPass<func::FuncOp>(createHoist())", "builtin.module"),
        ("addPass(createHoist())", "any"),
    ],
)
def test_a_registered_pipeline_is_on_the_module_only_if_its_steps_show_it(cpp, added, anchor):
    cpp.write(f'PassPipelineRegistration<> r("demo", "", [](OpPassManager &pm) {{ pm.{added}; }});')
    assert cpp.show("demo")["passes"][0]["anchor"][0] == anchor
    assert cpp.findings("wrong-anchor") == []


def test_a_pass_for_one_op_of_a_nest_on_several(cpp):
    assert cpp.body("""
        MultiPipelineNest nest(pm);
        nest.nest<func::FuncOp, util::FuncOp>();
        nest.addPass(createShrink);
        nest.addPassFor<func::FuncOp>(createHoist);
        nest.addPass(createEmit);
    """) == ["func.func|util.func/shrink", "func.func/hoist", "func.func|util.func/emit"]


@pytest.mark.parametrize(("maker", "opaque"), [("managerFor", []), ("cached", [5])])
def test_a_manager_from_elsewhere_may_hold_passes_already(cpp, maker, opaque):
    cpp.write(f"""
        std::optional<OpPassManager> managerFor(Operation *op) {{
          return TypeSwitch(op).Case([&](FuncOp) {{ return OpPassManager("func.func"); }});
        }}
        void build(Operation *op) {{
          std::optional<OpPassManager> made = {maker}(op);
          OpPassManager &pm = made.value();
          pm.addPass(createShrink());
        }}
    """)
    assert (cpp.runs(), cpp.opaque()) == (["shrink"], opaque)


def test_what_a_callback_may_have_run_outlasts_clearing(cpp):
    cpp.write("""
        void build(ModuleOp m, Runner go) {
          OpPassManager pm; pm.addPass(createShrink()); go(pm, m);
          pm.clear(); pm.addPass(createEmit()); go(pm, m);
        }
    """)
    assert cpp.runs() == ["shrink", "emit"]
    assert [one["certain"] for one in cpp.rule("pass: shrink, never: true").findings()] == [False]
