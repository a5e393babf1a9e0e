"""An `mlir-opt` made of any project's MLIR Python bindings, for wheels that ship no such tool.

It runs as a script in the Python that has the bindings, so it imports nothing of pipecheck.
"""

import argparse
import sys
import warnings
from importlib import import_module
from pathlib import Path
from typing import Any


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("package", help="the package that holds `ir` and `passmanager`")
    parser.add_argument("input", help="a file of MLIR")
    parser.add_argument(
        "--context",
        metavar="MODULE:FUNCTION",
        help="returns a context with the project's dialects (default: PACKAGE.ir:Context)",
    )
    parser.add_argument("--pass-pipeline", default="builtin.module()")
    parser.add_argument("--allow-unregistered-dialect", action="store_true")
    parser.add_argument("--mlir-disable-threading", action="store_true")
    parser.add_argument("--mlir-print-op-generic", action="store_true")
    return parser.parse_intermixed_args()


def _context(arguments: argparse.Namespace) -> Any:
    module, _, function = (arguments.context or f"{arguments.package}.ir:Context").partition(":")
    context = getattr(import_module(module), function)()
    if arguments.allow_unregistered_dialect:
        context.allow_unregistered_dialects = True
    if arguments.mlir_disable_threading:
        context.enable_multithreading(False)
    return context


def main() -> None:
    arguments = _arguments()
    warnings.simplefilter("ignore")  # They speak of the Python API, which is not what is tried.
    try:
        ir = import_module(f"{arguments.package}.ir")
        passes = import_module(f"{arguments.package}.passmanager")
        context = _context(arguments)
    except (ImportError, AttributeError) as error:
        print(f"error: cannot load the bindings: {error}", file=sys.stderr)
        sys.exit(127)  # A shell's "command not found", which pipecheck takes as a missing tool.
    try:
        with context:
            module = ir.Module.parse(Path(arguments.input).read_text(encoding="utf-8"))
            passes.PassManager.parse(arguments.pass_pipeline).run(module.operation)
            text = module.operation.get_asm(print_generic_op_form=arguments.mlir_print_op_generic)
    except Exception as error:  # Each build of the bindings has exception classes of its own.
        sys.exit(f"error: {error}")
    sys.stdout.buffer.write(text.encode())


if __name__ == "__main__":
    # This folder's modules would hide standard ones of the same name from the bindings.
    sys.path[:] = [path for path in sys.path if Path(path) != Path(__file__).resolve().parent]
    main()
