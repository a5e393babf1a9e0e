"""A tool like `mlir-opt` or `opt`, and how to ask it to run a pipeline."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pipecheck.evidence.process import Outcome, Runner
from pipecheck.model.base import Syntax
from pipecheck.model.errors import refusal

SUFFIXES: dict[Syntax, str] = {"mlir": ".mlir", "llvm": ".ll"}


def split_command(command: str) -> tuple[str, ...]:
    """Words, quoted as in a shell. Nothing is expanded but `{bindings}`, the adapter's path."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise refusal(f"--tool `{command}`: {str(error).lower()}") from None
    if not words or not words[0]:
        raise refusal("--tool names no command")
    adapter = str(Path(__file__).with_name("bindings.py"))
    return tuple(adapter if word == "{bindings}" else word for word in words)


def syntax_of_file(path: str) -> Syntax:
    return "llvm" if path.lower().endswith((".ll", ".bc")) else "mlir"


@dataclass(frozen=True, slots=True)
class Compiler:
    """Pipelines are whole: an MLIR one has its outer `builtin.module(…)`."""

    words: tuple[str, ...]
    syntax: Syntax
    runner: Runner

    @property
    def name(self) -> str:
        return Path(self.words[0]).name

    def command(self, pipeline: str, path: str, flags: Sequence[str] = ()) -> tuple[str, ...]:
        path = f"./{path}" if path.startswith(("-", "@")) else path
        if self.syntax == "mlir":
            return (*self.words, *flags, f"--pass-pipeline={pipeline}", path)
        return (*self.words, *flags, "-S", *([f"-passes={pipeline}"] if pipeline else []), path)

    def run(self, pipeline: str, path: str, flags: Sequence[str] = ()) -> Outcome:
        return self.runner.run(self.command(pipeline, path, flags), SUFFIXES[self.syntax])

    def run_text(self, pipeline: str, text: str, flags: Sequence[str] = ()) -> Outcome:
        return self.run(pipeline, str(self.runner.scratch(SUFFIXES[self.syntax], text)), flags)

    def refuses(self, pipeline: str, on_empty: Outcome) -> bool:
        """Did the tool turn the pipeline down, as against a pass failing on an empty module?

        It is asked again in such a way that it builds the pipeline and runs none of it.
        """
        if on_empty.ok or on_empty.crashed or on_empty.stopped:
            return False
        if self.syntax == "llvm":
            return not self.run_text(pipeline, "", ["-print-pipeline-passes"]).ok
        return not self.run_text(f"builtin.module({pipeline})", "").ok
