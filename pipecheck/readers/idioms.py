"""The one table of how source code spells pass managers, and of the op that each type stands for.

No pass and no pipeline is named here: those are data, in a registry or a pack.
"""

import re
from collections.abc import Iterable

# C++ --------------------------------------------------------------------------------------------

MANAGER_TYPES = frozenset({"OpPassManager", "PassManager"})
ROOT_MANAGER_TYPE = "PassManager"
"""Runs on `builtin.module` unless it is given another op."""

NEST_TYPES = frozenset({"MultiOpNest", "FunctionLikeNest"})
"""Constructed from a manager, they nest it on the ops of their template arguments."""
FORK_TYPES = frozenset({"MultiPipelineNest"})
"""Constructed from a manager, they hold the nests that are then opened on them."""

LLVM_MANAGER_TYPES = {
    "ModulePassManager": "module",
    "CGSCCPassManager": "cgscc",
    "FunctionPassManager": "function",
    "LoopPassManager": "loop",
}
LLVM_ADAPTORS = {
    "createModuleToFunctionPassAdaptor": "function",
    "createCGSCCToFunctionPassAdaptor": "function",
    "createModuleToPostOrderCGSCCPassAdaptor": "cgscc",
    "createFunctionToLoopPassAdaptor": "loop",
}

ADD_METHODS = frozenset({"addPass"})
ADD_NESTED_METHODS = frozenset({"addNestedPass", "addPassFor"})
ADD_IF_METHODS = frozenset({"addPredicatedPass"})
NEST_METHODS = frozenset({"nest", "nestAny", "nestIf"})
CLEAR_METHODS = frozenset({"clear"})
HARMLESS_METHODS = re.compile(
    r"(enable|get|set|is|print|dump|register)([A-Z]\w*)?|run|size|empty|begin|end"
    r"|addInstrumentation|commitPass|initialize|hash|release"
)
"""Methods of a manager that add no pass."""
HARMLESS_FUNCTIONS = frozenset(
    {
        "applyDefaultTimingPassManagerCLOptions",
        "applyPassManagerCLOptions",
        "makeReproducer",
        "runPipeline",
    }
)
"""Functions of MLIR that take a manager and add no pass to it."""

PARSE_FUNCTIONS = frozenset({"parsePassPipeline"})
REGISTRATION_TYPES = frozenset({"PassPipelineRegistration"})
ITERATING_FACTORY = re.compile(r"Fix(ed)?Point|Iterat", re.IGNORECASE)
"""A factory that is handed a sub-pipeline runs it to a fixpoint if named so, and else once."""
CONSTRUCTORS = frozenset({"make_unique", "make_shared"})

FAILURE_CALLS = frozenset(
    {
        "createStringError",
        "emitDefiniteFailure",
        "emitError",
        "emitOpError",
        "emitOptionalError",
        "emitSilenceableError",
        "failure",
        "make_error",
        "mlirLogicalResultFailure",
        "signalPassFailure",
    }
)
"""Returning one of these is failing."""
FATAL_CALLS = frozenset(
    {
        "_Exit",
        "abort",
        "exit",
        "llvm_unreachable",
        "reportFatalInternalError",
        "reportFatalUsageError",
        "report_fatal_error",
        "terminate",
    }
)
DEBUG_MACROS = frozenset({"LLVM_DEBUG", "DEBUG_WITH_TYPE"})
"""Their argument is code that runs only in a debug build."""

# Python -----------------------------------------------------------------------------------------

PYTHON_MANAGER_FACTORIES = frozenset({"PassManager", "OpPassManager", "pass_manager"})
PYTHON_ADD_METHODS = frozenset({"add", "add_pass", "addPass"})
PYTHON_NEST_METHODS = frozenset({"nest", "nest_any"})
PYTHON_PARSE_METHODS = frozenset({"parse"})
PYTHON_HARMLESS_METHODS = re.compile(r"(enable|disable|get|set|print|dump)(_\w+)?|run")

# Ops --------------------------------------------------------------------------------------------

OP_TYPES = {
    "ModuleOp": "builtin.module",
    "FuncOp": "func.func",
    "HAL::ExecutableOp": "hal.executable",
    "HAL::ExecutableVariantOp": "hal.executable.variant",
    "LLVM::LLVMFuncOp": "llvm.func",
    "VM::ModuleOp": "vm.module",
    "gpu::GPUFuncOp": "gpu.func",
    "gpu::GPUModuleOp": "gpu.module",
    "spirv::ModuleOp": "spirv.module",
    "firrtl::CircuitOp": "firrtl.circuit",
    "firrtl::FModuleOp": "firrtl.module",
    "hw::HWModuleOp": "hw.module",
    "ibis::DataflowMethodOp": "ibis.method.df",
    "ibis::IsolatedStaticBlockOp": "ibis.sblock.isolated",
    "kanagawa::DataflowMethodOp": "kanagawa.method.df",
    "kanagawa::IsolatedStaticBlockOp": "kanagawa.sblock.isolated",
    "moore::SVModuleOp": "moore.module",
    "omp::PrivateClauseOp": "omp.private",
    "triton::FuncOp": "tt.func",
}
"""Op types whose name is certain. For others, `op_name` goes by convention."""

_NO_DIALECT = frozenset({"", "mlir", "circt", "iree_compiler", "IREE", "heir", "builtin", "llvm"})
_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def op_name(op_type: str, namespaces: Iterable[str] = ()) -> str | None:
    """`func::FuncOp` is `func.func`. None for an interface, or where the dialect is not told.

    A type without a namespace is also looked for in `namespaces`.
    """
    *scopes, name = op_type.replace(" ", "").split("::")
    if not name.endswith("Op"):
        return None
    dialect = scopes[-1] if scopes else ""
    if dialect in _NO_DIALECT:
        spellings = (name, *(f"{namespace}::{name}" for namespace in namespaces))
        return next((OP_TYPES[one] for one in spellings if one in OP_TYPES), None)
    if listed := OP_TYPES.get(f"{dialect}::{name}"):
        return listed
    words = _WORD_START.sub("_", name.removesuffix("Op")).lower()
    return f"{dialect.lower()}.{words.removeprefix(dialect.lower() + '_')}"
