"""A small compiler's passes, and short ways to look at the C++ that arranges them."""

import pytest

PASSES = """
    def Flatten : Pass<"flatten", "mlir::func::FuncOp">;
    def Hoist : Pass<"hoist", "mlir::func::FuncOp">;
    def Outline : Pass<"outline">;
    def Shrink : Pass<"shrink">;
    def Emit : Pass<"emit">;
    def Settle : Pass<"settle">;
    def Unroll : Pass<"unroll"> {
      let options = [
        Option<"fully", "full", "bool", /*default=*/"false", "">,
        Option<"limit", "max-trips", "unsigned", /*default=*/"8", "">,
        Option<"label", "label", "std::string", /*default=*/"", "">,
        ListOption<"skipped", "skip", "std::string", "">
      ];
    }
"""


class Compiler:
    def __init__(self, work):
        self.work = work
        work.write("Passes.td", PASSES)

    def write(self, code, name="Pipelines.cpp"):
        self.work.write(name, code)
        return self

    def rule(self, rule):
        self.work.write("rules.yaml", f"rules:\n  - {{id: mine, {rule}}}\n")
        return self

    def show(self, name="build", *arguments):
        return self.work.json("show", name, ".", *arguments)

    def runs(self, name="build", *arguments):
        """Each pass as `nest/name{options} if condition`."""
        lines = []
        for one in self.show(name, *arguments)["passes"]:
            options = " ".join(f"{key}={value}" for key, value in one["options"].items())
            line = "/".join([*one["anchor"][1:], one["name"]]) + (options and f"{{{options}}}")
            lines.append(line + (f" if {one['when']}" if one["when"] else ""))
        return lines

    def body(self, statements, parameters="const Options &opts"):
        """What a function `build` of these statements runs."""
        return self.write(
            f"void build(OpPassManager &pm, {parameters}) {{\n{statements}\n}}\n"
        ).runs()

    def opaque(self, name="build"):
        return [one["location"]["line"] for one in self.show(name)["opaque"]]

    def kinds(self):
        return {one["name"]: one["kind"] for one in self.work.json("list", ".")["definitions"]}

    def findings(self, rule="mine"):
        return self.work.findings(".", rule=rule)

    def fixed(self, name="Pipelines.cpp"):
        self.work.run("check", ".", "--fix", "--unsafe-fixes")
        return self.work.read(name)


@pytest.fixture
def cpp(work):
    return Compiler(work)
