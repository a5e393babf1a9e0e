"""What a pass's own pipeline learns from the pass: where it is filled, and its options."""

import pytest

MODES = """
    def Outer : Pass<"outer"> {
      let options = [Option<"mode", "mode", "Mode", "Mode::Slow", "", [{llvm::cl::values(
        clEnumValN(Mode::Slow, "slow", ""), clEnumValN(Mode::Fast, "fast", ""))}]>];
    }
"""
BY_MODE = """
    struct Outer : impl::OuterBase<Outer> {
      void runOnOperation() override {
        OpPassManager inner("builtin.module");
        if (mode == Mode::Fast) inner.addPass(createShrink());
        else inner.addPass(createEmit());
        (void)runPipeline(inner, getOperation());
      }
    };
"""


@pytest.mark.parametrize("where", ["Outer()", "LogicalResult initialize(MLIRContext *)"])
@pytest.mark.parametrize("first", ["", 'inner = OpPassManager("builtin.module");'])
def test_a_manager_that_is_filled_as_the_pass_is_set_up(cpp, where, first):
    cpp.write(MODES, "Outer.td").write(f"""
        struct Outer : impl::OuterBase<Outer> {{
          {where} {{ {first} inner.addPass(createShrink()); }}
          void runOnOperation() override {{ (void)runPipeline(inner, getOperation()); }}
          OpPassManager inner;
        }};
        void build(OpPassManager &pm) {{ pm.addPass(createOuter()); }}
    """)
    assert cpp.runs("build", "--deep") == ["outer", "shrink"]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("", ["emit"]),
        ("{Mode::Fast}", ["shrink"]),
        ("{speed}", ["shrink if speed == Mode::Fast", "emit if speed != Mode::Fast"]),
    ],
)
def test_an_enum_option_decides_inside_the_pass(cpp, given, expected):
    cpp.write(MODES, "Outer.td")
    cpp.write(
        BY_MODE
        + f"void build(OpPassManager &pm, Mode speed) {{ pm.addPass(createOuter({given})); }}"
    )
    runs = [
        one.replace("not (speed ==", "speed !=").rstrip(")") for one in cpp.runs("build", "--deep")
    ]
    assert runs[1:] == expected
