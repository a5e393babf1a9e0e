"""What the text of an op does not say about it."""

LOOPS = (
    *("scf.for", "scf.while", "scf.parallel", "scf.forall", "affine.for", "affine.parallel"),
    *("fir.do_loop", "fir.iterate_while", "fir.do_concurrent.loop", "cc.loop"),
    *("omp.loop_nest", "acc.loop", "emitc.for", "emitc.do", "stablehlo.while"),
)

GRAPH_REGIONS = (
    *("builtin.module", "gpu.module", "ml_program.subgraph", "tf_executor.graph"),
    *("hw.module", "handshake.func", "fsm.machine", "om.class", "moore.module"),
    *("calyx.component", "calyx.wires", "verif.formal", "esi.pure_module", "ssp.graph"),
    *("systemc.module", "kanagawa.class", "kanagawa.container", "verif.simulation"),
)
"""Ops in whose regions a value may be used above its definition."""

FUNCTION_ENDINGS = ("func", "function", ".initializer", ".named_sequence")

BUILTIN_OPS = frozenset(("module", "unrealized_conversion_cast"))
PLAIN_WORD_OPS = frozenset(("return", "yield", "call", "call_indirect", "constant"))
IMPLYING_DIALECTS = frozenset(("emitc", "transform", "pdl", "pdl_interp", "irdl", "shape"))
"""Inside these dialects' ops, any op of the same dialect is printed without its prefix."""

LLVM_TERMINATORS = frozenset(
    (
        *("ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "unreachable"),
        *("catchswitch", "catchret", "cleanupret"),
    )
)
LLVM_INSTRUCTIONS = LLVM_TERMINATORS.union(
    ("fneg", "add", "fadd", "sub", "fsub", "mul", "fmul", "udiv", "sdiv", "fdiv"),
    ("urem", "srem", "frem", "shl", "lshr", "ashr", "and", "or", "xor"),
    ("extractelement", "insertelement", "shufflevector", "extractvalue", "insertvalue"),
    ("alloca", "load", "store", "fence", "cmpxchg", "atomicrmw", "getelementptr"),
    ("trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp"),
    ("ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast"),
    ("icmp", "fcmp", "phi", "select", "freeze", "call", "va_arg"),
    ("landingpad", "catchpad", "cleanuppad"),
)


def is_function(name: str) -> bool:
    return name.endswith(FUNCTION_ENDINGS)
