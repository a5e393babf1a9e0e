"""A tool like `mlir-opt` or `opt`, and how to ask it to run a pipeline."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pipecheck.evidence.ir import syntax_of
from pipecheck.evidence.process import Runner, ToolRun
from pipecheck.evidence.texts import first_lines
from pipecheck.model.base import Syntax
from pipecheck.model.errors import refusal
from pipecheck.model.location import Location

SUFFIXES: dict[Syntax, str] = {"mlir": ".mlir", "llvm": ".ll"}
TEXT_SUFFIXES: dict[str, Syntax] = {".mlir": "mlir", ".qke": "mlir", ".fir": "mlir", ".ll": "llvm"}
BINDINGS = str(Path(__file__).with_name("bindings.py"))


def split_command(command: str) -> tuple[str, ...]:
    """Split a command as a shell would. Only `{bindings}` is expanded, to the adapter's path."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise refusal(f"--tool `{command}`: {str(error).lower()}") from None
    if not words or not words[0]:
        raise refusal("--tool names no command")
    return with_bindings(words)


def with_bindings(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(BINDINGS if word == "{bindings}" else word for word in words)


def syntax_of_file(path: str) -> Syntax:
    return "llvm" if path.lower().endswith((".ll", ".bc")) else "mlir"


def without_place(complaint: str) -> str:
    """What an error says, without where."""
    return re.sub(r"^\S*:\d+:\d+: ", "", complaint.rpartition("error: ")[2])


def not_ir(text: str) -> str:
    """Describe what a tool printed in place of IR."""
    return f"`{text.strip()[:40]}`, which is not IR" if text.strip() else "nothing"


def is_ir_file(path: str) -> bool:
    return path.lower().endswith((*TEXT_SUFFIXES, ".mlirbc", ".bc"))


def ir_files(paths: Sequence[str]) -> list[str]:
    """These files, and the files of IR in these folders."""
    files: list[str] = []
    for path in map(Path, paths):
        inside = sorted(filter(is_ir_file, map(str, path.rglob("*")))) if path.is_dir() else []
        if not inside and not path.is_file():
            raise refusal(f"{path} holds no IR" if path.is_dir() else f"{path} is not a file")
        files += inside or [str(path)]
    return list(dict.fromkeys(files))


@dataclass(frozen=True, slots=True)
class Compiler:
    """Runs whole pipelines on a tool: an MLIR one has its outer `builtin.module(…)`."""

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

    def run(self, pipeline: str, path: str, flags: Sequence[str] = ()) -> ToolRun:
        return self.runner.run(self.command(pipeline, path, flags), SUFFIXES[self.syntax])

    def run_text(self, pipeline: str, text: str, flags: Sequence[str] = ()) -> ToolRun:
        suffix = SUFFIXES[self.syntax]
        path = self.runner.scratch(suffix, text) if text else self.runner.empty(suffix)
        return self.run(pipeline, str(path), flags)

    def require_readable(self, path: str) -> ToolRun:
        """The input as the tool prints it. Refuses IR that the tool does not take."""
        start = self.run("builtin.module()" if self.syntax == "mlir" else "", path)
        if not start.ok:
            said = f"\n{first_lines(start.stderr)}" if start.stderr.strip() else ""
            message = f"{self.name} cannot read {path}: it {start.ending}{said}"
            marked = "\ufeff" in start.stderr
            hint = "save it without a byte order mark" if marked else None
            raise refusal(message, hint=hint or f"the command was: {start.command_line}")
        return start

    def require_accepted(self, pipeline: str, where: Location) -> None:
        if self.refuses(pipeline, on_empty := self.run_text(pipeline, "")):
            said = first_lines(on_empty.stderr, 6) or on_empty.ending
            raise refusal(f"{self.name} refuses the pipeline:\n{said}", where)

    def printed_ir(self, outcome: ToolRun, when: str) -> tuple[str, Syntax]:
        """What a run that went well printed. Refuses anything but IR."""
        text = outcome.output.read()
        if not (syntax := syntax_of(text)):
            hint = f"it must print the IR on standard output: {outcome.command_line}"
            raise refusal(f"{when}, {self.name} printed {not_ir(text)}", hint=hint)
        return text, syntax

    def refuses(self, pipeline: str, on_empty: ToolRun) -> bool:
        """Did the tool turn the pipeline down, as against a pass failing on an empty module?

        It is asked again in such a way that it builds the pipeline and runs none of it.
        """
        if on_empty.ok or on_empty.crashed or on_empty.stopped:
            return False
        if self.syntax == "llvm":
            return not self.run_text(pipeline, "", ["-print-pipeline-passes"]).ok
        return not self.run_text(f"builtin.module({pipeline})", "").ok
