"""What printed IR does not say of its ops, as a table with a row for each compiler.

A project adds its own with `loop-ops` in its settings and `graph-regions` on an invariant.
"""

LOOPS = (
    *("scf.for", "scf.while", "scf.parallel", "scf.forall", "affine.for", "affine.parallel"),
    *("omp.loop_nest", "acc.loop", "emitc.for", "emitc.do"),
    *("fir.do_loop", "fir.iterate_while", "fir.do_concurrent.loop"),  # Flang
    "cc.loop",  # CUDA-Q
    "stablehlo.while",  # StableHLO
)
"""Ops that run their regions again and again."""

GRAPH_REGIONS = (
    *("builtin.module", "gpu.module", "ml_program.subgraph"),
    "tf_executor.graph",  # TensorFlow
    *("hw.module", "handshake.func", "fsm.machine", "om.class", "moore.module"),  # CIRCT
    *("calyx.component", "calyx.wires", "verif.formal", "esi.pure_module", "ssp.graph"),  # CIRCT
    *("systemc.module", "kanagawa.class", "kanagawa.container", "verif.simulation"),  # CIRCT
)
"""Ops in whose regions a value may be used above its definition."""

FUNCTION_ENDINGS = (
    *("func", "function", ".named_sequence"),
    ".initializer",  # IREE
)
"""How the names of ops end that hold code as a function does."""

PLAIN_WORD_OPS = frozenset(("return", "yield", "call", "call_indirect", "constant"))
"""Ops that are printed without their dialect."""

IMPLYING_DIALECTS = frozenset(("emitc", "transform", "pdl", "pdl_interp", "irdl", "shape"))
"""Inside these dialects' ops, any op of the same dialect is printed without its prefix."""
