"""The one table of how source code spells pass managers, and of the op that each type stands for.

No pass and no pipeline is named here: those are data, in a registry or a pack.
"""

import re
from collections.abc import Iterable

# C++ --------------------------------------------------------------------------------------------

MANAGER_TYPES = frozenset({"OpPassManager", "PassManager"})
ROOT_MANAGER_TYPE = "PassManager"
"""Runs on `builtin.module` unless it is given another op."""

MENTION = re.compile(
    r"Pass(?:Manager\b(?!\.h)|PipelineRegistration|(?<=parsePass)Pipeline"
    r"|(?<=addPass)\s*\(|(?<=addNestedPass)\s*<|(?<=addPredicatedPass))"
)
"""Text that may build a pipeline. The one prefix makes a search of a whole tree quick."""

NEST_TYPE = re.compile(r"[A-Z]\w*(?<!Loop)Nest")
"""Constructed from a manager, such a type nests it on the ops of its template arguments."""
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
RUN_METHODS = frozenset({"run"})
ADDITION = re.compile(
    rf"(?:{'|'.join(sorted(ADD_METHODS | ADD_NESTED_METHODS | ADD_IF_METHODS))})\s*[<(]"
)
"""The text of a call that adds a pass."""
HARMLESS_METHODS = re.compile(
    r"(enable|get|set|is|print|dump|register)([A-Z]\w*)?|run|size|empty|begin|end"
    r"|addInstrumentation|commitPass|initialize|hash|release"
)
"""Methods of a manager that add no pass."""
HARMLESS_FUNCTIONS = frozenset(
    {
        "applyDefaultTimingPassManagerCLOptions",
        "applyPassManagerCLOptions",
        "assert",
        "makeReproducer",
    }
)
"""Functions that take a manager and add no pass to it."""
RUN_FUNCTIONS = frozenset({"runPipeline"})

PARSE_FUNCTIONS = frozenset({"parsePassPipeline"})
REGISTRATION_TYPES = frozenset({"PassPipelineRegistration"})
ITERATING_FACTORY = re.compile(r"Fix(ed)?Point|Iterat|Repeat|Until", re.IGNORECASE)
"""A factory of such a name iterates the pipeline that a function handed to it builds."""
CONSTRUCTORS = frozenset({"make_unique", "make_shared"})
FACTORY_NAME = re.compile(r"(create|make)\w*Pass|create(?!\w*(Pipeline|Passes|Stage))[A-Z]\w*")
"""What is taken for a factory where no registry and no definition tells."""
TRANSPARENT_CALLS = frozenset(
    {"const_cast", "cref", "forward", "make_optional", "move", "ref", "static_cast"}
    | {"to_string", "to_vector", "wrap"}
)
"""They give back their one argument."""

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

PYTHON_MANAGER_FACTORIES = frozenset(
    {"PassManager", "OpPassManager", "PassPipeline", "pass_manager"}
)
PYTHON_MANAGER_NAMES = re.compile(r"(?:\w*_)?(?:pm|pass_?manager|pass_mgr)\d*|\w+PM", re.IGNORECASE)
"""A parameter or attribute named so is a manager."""
PYTHON_ADD_METHODS = frozenset({"add", "append", "extend", "add_pass", "addPass", "add_passes"})
PYTHON_SURE_ADD_METHODS = frozenset({"add_pass", "addPass", "add_passes"})
"""Whatever has one of these is a manager."""
PYTHON_ADD_NESTED_METHODS = frozenset({"add_nested_pass", "addNestedPass"})
PYTHON_NEST_METHODS = frozenset({"nest", "nest_any"})
PYTHON_PARSE_METHODS = frozenset({"parse"})
PYTHON_HARMLESS_METHODS = re.compile(
    r"(enable|disable|get|set|print|dump|run|apply|is|add_instrument\w*)(_\w+|[A-Z]\w*)?"
)
PYTHON_RUNNERS = re.compile(r"_*(run|execute|check_call|call|Popen)(_\w+|[A-Z]\w*)?")
"""Functions that are handed a manager to run it."""
PYTHON_OBSERVERS = re.compile(
    r"_*(print|pprint|len|str|repr|type|id|isinstance|[hg]\wattr|write|debug|info|warn|warning|error"
    r"|log|assert|set|frozenset|sorted|any|all|index|count|find|search|match|startswith|endswith"
    r"|dumps?|join|validate|verify|parametrize|add_argument)(_\w+|[A-Z]\w*)?"
    r"|\w*(Error|Exception|Warning)"
)
"""Functions that look at a pipeline or a manager, and neither run nor extend it."""
PYTHON_FATAL_CALLS = frozenset({"exit", "quit", "sys.exit", "os._exit", "os.abort"})
PYTHON_PASS_MODULES = re.compile(r"(?:^|\.)(?:\w+_)?passes\.(?:[a-z_0-9]+\.)*[a-z][a-z_0-9]*$")
"""A function from such a module makes a pass or, handed a manager, adds one."""
PYTHON_PASS_FACTORIES = re.compile(
    r"(?!_|(?:run|apply|test|check|is|has|get|add|register)[_A-Z])(?:\w*[a-zA-Z0-9]Pass|\w+_pass)"
)
PYTHON_PASS_NAME_GETTERS = frozenset({"name", "get_name", "getName", "__name__"})

PYTHON_PASS_LIST_NAMES = re.compile(r"(?:^|_)(?:passes|pass_(?:list|pipelines?|sequence)|pass)\d*$")
"""In snake case: a variable, function or keyword that says it holds passes."""
PYTHON_PIPELINE_NAMES = re.compile(
    r"passes|pipeline|stage|phase|lower|optimi[sz]|clean_?up|codegen"
)
"""The same, but these may hold something else."""
PYTHON_COLLECTION_NAMES = re.compile(
    r"(?:^|_)(?:skip|skipped|expected|known|excluded?|disabled?|ignored?|allowed|supported|valid"
    r"|available|deprecated|banned|forbidden)_(?:\w+_)?(?:pass|pipeline|stage)"
    r"|(?:pass|passes|pipelines?|stages?)_(?:names|to_skip|to_ignore)$|^__all__$"
)
"""These hold names of passes in no order that ever runs."""
PYTHON_STAGE_NAMES = re.compile(r"stage|phase|step", re.IGNORECASE)
PYTHON_SEQUENCE_NAMES = re.compile(PYTHON_STAGE_NAMES.pattern + "|(?<!to_)pipeline$", re.IGNORECASE)
"""A dict named so, or whose keys are all stages, runs in turn; any other holds alternatives."""
PASS_LIKE_WORDS = re.compile(
    r"(?:^|-)(?:convert|lower|legalize|canonicalize|bufferize|lowering|cse|dce|licm)(?:-|$)"
    r"|-to-(?:llvm|linalg|loops|std|cf|cfg)$"
)
"""What marks a name that no registry knows as probably a pass's."""
PIPELINE_FLAG = re.compile(r"--?(?:pass-pipeline|(?P<llvm>passes))(?:=|$)")
TOOL_FLAGS = re.compile(
    r"--?(?:.|mlir-(?!to-).*|allow-unregistered-dialect|split-input-file|verify-(?:each|diagnostics)"
    r"|debug(?:-only)?|emit-bytecode|no-implicit-module|load-\w+-plugin|help|version)"
)
"""Flags of an `opt` tool that are not passes."""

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

QUALIFIED_OP_TYPES = {"builtin.module": "mlir::ModuleOp", "func.func": "mlir::func::FuncOp"}
"""How to write those that are listed above without a namespace."""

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
