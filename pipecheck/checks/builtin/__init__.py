"""The checks that need no rule, as `explain` and the reports describe them.

Each is a module of this package, but for `unused-waiver`, which is in `waivers.py`.
"""

from typing import NamedTuple

from pipecheck.model.base import Severity


class Builtin(NamedTuple):
    """The description of one built-in check. Its examples are run as tests."""

    id: str
    severity: Severity
    summary: str
    reason: str
    bad: str
    """A file that the check reports."""
    good: str
    """The same file, mended."""
    language: str = "yaml"


_HELPER = """\
helpers:
  to-cfg: [convert-to-cfg, stack-frame-prealloc, canonicalize]
pipelines:
  codegen: [{}]
"""
_REGISTRY = """\
registry:
  convert-to-ssa: {{anchor: func.func, options: {{strict: false}}}}
pipelines:
  codegen: "{}"
"""
_PROPERTIES = """\
registry:
  convert-to-ssa: {{produces: [ssa]}}
  simplify: {{requires: [ssa]}}
pipelines:
  codegen: [{}]
"""
_RULES = """\
pipelines:
  codegen: [tile, vectorize]
rules:
  - {{id: tile-first, order: [tile, vectorize]}}
{}"""
_COMMENTED = """\
pipelines:
  codegen:
    # tile must run before vectorize, which needs static sizes.
    - {}
    - {}
"""
_LOWERING = """\
registry:
  tile: {{lowers: [demo.matmul], emits: [scf.for]}}
  lower-loops: {{lowers: ["scf.*"], emits: [llvm.br]}}
pipelines:
  codegen: {{input: [demo.matmul], target: ["llvm.*"], passes: [{}]}}
"""
_NEST = """\
void build(OpPassManager &pm) {{
  OpPassManager &funcs = pm.nest<func::FuncOp>();
  funcs.addPass(createCanonicalizerPass());
  pm.addPass(createInlinerPass());
  {}.addPass(createCSEPass());
}}
"""

_ALL = (
    Builtin(
        "inlined-helper",
        "warning",
        "Consecutive steps are an exact copy of a helper.",
        "A copy does not follow the helper when the helper is fixed.",
        _HELPER.format("convert-to-cfg, stack-frame-prealloc, canonicalize"),
        _HELPER.format("to-cfg"),
    ),
    Builtin(
        "near-helper",
        "warning",
        "Consecutive steps are a helper but for a small difference.",
        "The difference is often a change that reached the helper and missed this copy.",
        _HELPER.format("convert-to-cfg, stack-frame-prealloc"),
        _HELPER.format("to-cfg"),
    ),
    Builtin(
        "missing-property",
        "error",
        "A property that a pass requires, or a pipeline must ensure, does not hold.",
        "The pass is handed IR in a form that it was not written for.",
        _PROPERTIES.format("simplify, convert-to-ssa"),
        _PROPERTIES.format("convert-to-ssa, simplify"),
    ),
    Builtin(
        "wrong-anchor",
        "error",
        "A pass is nested on an op that it cannot run on.",
        "The pass manager refuses the pipeline, or the pass never sees its op.",
        _REGISTRY.format("convert-to-ssa"),
        _REGISTRY.format("func.func(convert-to-ssa)"),
    ),
    Builtin(
        "unknown-option",
        "error",
        "A pass is given an option that it does not have.",
        "The compiler refuses the pipeline only when that pipeline is run.",
        _REGISTRY.format("func.func(convert-to-ssa{strikt=true})"),
        _REGISTRY.format("func.func(convert-to-ssa{strict=true})"),
    ),
    Builtin(
        "unknown-pass",
        "error",
        "A pass is missing from a closed registry, or is a near spelling of a known name.",
        "No rule about the intended pass sees the misspelt one.",
        _REGISTRY.format("func.func(convert-to-sas)"),
        _REGISTRY.format("func.func(convert-to-ssa)"),
    ),
    Builtin(
        "repeated-pass",
        "note",
        "The same pass runs twice in a row.",
        "The second run usually costs time and changes nothing.",
        _HELPER.format("to-cfg, canonicalize"),
        _HELPER.format("to-cfg"),
    ),
    Builtin(
        "stale-nest",
        "warning",
        "C++ adds a pass to a nest after the nest's parent was given later passes.",
        "A nest runs where it was opened, so the pass runs earlier than the code reads.",
        _NEST.format("funcs"),
        _NEST.format("pm.nest<func::FuncOp>()"),
        language="cpp",
    ),
    Builtin(
        "never-runs",
        "warning",
        "A pass is added where it never runs: to a spent manager, or a nest that matches nothing.",
        "The compiler says nothing, and the pass's work is simply not done.",
        _REGISTRY.format("func.func(func.func(convert-to-ssa))"),
        _REGISTRY.format("func.func(convert-to-ssa)"),
    ),
    Builtin(
        "stale-comment",
        "warning",
        "A comment says that a pass runs before or after another, and a pipeline has it otherwise.",
        "Either a pass was moved against its author's word, or the comment misleads.",
        _COMMENTED.format("vectorize", "tile"),
        _COMMENTED.format("tile", "vectorize"),
    ),
    Builtin(
        "unlowered-op",
        "error",
        "An op outside the target reaches the end of a pipeline, or a pass fails on it.",
        "A conversion skips the ops that it does not know, so the fault shows only much later.",
        _LOWERING.format("lower-loops, tile"),
        _LOWERING.format("tile, lower-loops"),
    ),
    Builtin(
        "dead-rule",
        "warning",
        "A rule's subject or scope matches nothing.",
        "After a slip or a renaming, the rule is green for ever and guards nothing.",
        _RULES.format("  - {id: tile-once, pass: tiles, count: {max: 1}}\n"),
        _RULES.format("  - {id: tile-once, pass: tile, count: {max: 1}}\n"),
    ),
    Builtin(
        "contradiction",
        "error",
        "No pipeline that runs these passes can keep all of these rules.",
        "Mending one of the findings would only bring up another.",
        _RULES.format("  - {id: vectorize-first, pass: vectorize, not-after: tile}\n"),
        _RULES.format(""),
    ),
    Builtin(
        "unused-waiver",
        "warning",
        "A waiver waives nothing.",
        "Left in place, it would hide the fault if the fault came back.",
        _RULES.format("waivers:\n  - {rule: tile-first, reason: Until tiling is moved.}\n"),
        _RULES.format(""),
    ),
)

BUILTINS = {builtin.id: builtin for builtin in _ALL}
