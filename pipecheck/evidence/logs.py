"""Read the dumps of a run, one at a time, from a log or from a folder.

A log is what `--mlir-print-ir-after-all` or `-print-after-all` wrote. A folder holds numbered dumps
such as `01_after_cse.mlir`, or a log that the tool split up.
"""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os.path import basename, dirname, isfile, join, normpath
from pathlib import Path
from typing import BinaryIO

from pipecheck.evidence.compiler import TEXT_SUFFIXES
from pipecheck.evidence.ir import starts_top_level, syntax_of
from pipecheck.evidence.ir.lines import unquoted
from pipecheck.evidence.process import Progress
from pipecheck.evidence.texts import (
    DUMP_BYTES,
    FileSpan,
    cannot_read,
    decoded,
    first_lines,
    too_large,
)
from pipecheck.model.base import Syntax
from pipecheck.model.errors import refusal
from pipecheck.model.evidence import Breakage
from pipecheck.model.location import Location
from pipecheck.project.boundary import refuse_links_out


@dataclass(slots=True)
class Snapshot:
    """The IR after one pass, wherever it came from."""

    position: int
    name: str | None
    """The pass; None for the input."""
    span: FileSpan
    text: str
    syntax: Syntax | None
    """None if it is no IR that can be read, so that only its text can be judged."""
    file: str | None = None
    first_line: int = 1
    """Where it starts in `file`, which is None for a tool's output."""
    class_name: str | None = None
    whole: bool = True
    """False if it may be only the op that the pass ran on."""
    ran_on: str | None = None
    """The symbol, or else the op, that the pass ran on, where more than that is printed."""
    loop_of: str | None = None
    """The function, if only a loop of it is printed."""
    failed: bool = False


def failed_pass(position: int, name: str | None, detail: str, output: str = "") -> Breakage:
    """The entry of a trace for a pass that failed or crashed."""
    return Breakage(
        invariant="pass-failed", pass_=name, position=position, detail=detail, output=output or None
    )


_CHUNK_BYTES = 1 << 20
_BANNER_BYTES = 200
_HEADER_CHARACTERS = 20_000
_LAST_LINES = ("}", "#", "!", "attributes ", "declare ")

_BANNER = re.compile(r"\s*(?:(?P<mlir>// (?:-+//|\*\*\*))|(?P<machine># )?(?:; )?\*\*\*) IR ")
_LIKE_A_BANNER = re.compile(r'[^"]*?(?://|\*\*\*) IR Dump (?:After|Before|At)')
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_MLIR = re.compile(
    r"Dump (?P<when>After|Before) (?P<class_>(?:\(anonymous namespace\)|[^()'])+?)"
    r"(?P<failed> Failed)?"
    r"(?: \((?P<argument>[\w.-]*)\)|: (?P<newer>[\w.-]+)(?:\{.*\})?)?"
    r"(?: \('(?P<op>[^']+)' operation(?:: @(?P<symbol>.*))?\))? (?://-+ //|\*\*\*)"
)
_LLVM = re.compile(
    r"Dump (?:At Start|(?P<when>After|Before) (?:\d+-)?(?P<class_>.+?)"
    r"(?: \((?P<argument>[\w.-]+)\))?(?: on (?P<unit>.+?))?) \*\*\*:?(?: \(function: .*\))?"
)
_NO_DUMP = re.compile(r"(?:\(invalidated\)|no change|filtered out|ignored) \*\*\*$")
_LOOP_LABEL = re.compile(r" \(loop: .*\)$", re.MULTILINE)  # opens a dump of more than the loop
_LOOP = re.compile(r"loop %.* in function (.+)")

_CRASH = re.compile(r"^(?:PLEASE submit a bug report|Stack dump:|LLVM ERROR: ).*", re.MULTILINE)
_RUNNING = re.compile(r'Running pass ["\']([^"\'<(]+)')
_AFTER_THE_IR = re.compile(
    r"\n Running pass \d+ "
    r"|\n(?=\S)(?:\x1b|PLEASE submit|Stack dump:|LLVM ERROR|===-|(?:error|warning|remark|note): "
    r'|(?:[\w./<~-][^\n "]*+(?<=:)|loc\(.*\):) (?:fatal )?(?:error|warning|remark|note): )'
)
# With `2>&1`, the compiler's final output follows the last dump.
_FINAL_OUTPUT = re.compile(r'\n(?:module |"builtin\.module"|; ModuleID)')


@dataclass(slots=True)
class _Section:
    """A header of a log, with the text up to the next one."""

    header: str
    line: int
    span: FileSpan
    text: str
    last: bool


def read_log(
    files: Sequence[tuple[str, str]], whole: str, progress: Progress
) -> Iterator[Snapshot | Breakage]:
    """Read the dumps in the files of one log. Each path has its name in messages; `whole` all."""
    position = done = 0
    total = sum(os.path.getsize(path) for path, _ in files)
    for section, shown in ((one, name) for path, name in files for one in _sections(path, name)):
        text = section.text
        snapshot = _snapshot(section, shown) if section.header else None
        if snapshot and snapshot.name:
            snapshot.position = position = position + 1
        if snapshot:
            yield snapshot
        rest = text[len(snapshot.text) :] if snapshot else text
        if snapshot and snapshot.failed:
            yield failed_pass(position, snapshot.name, "the log marks this pass as failed")
        elif section.last and (crash := _CRASH.search(rest)):
            names = _RUNNING.findall(rest)
            detail = "the compiler crashed, and printed no dump for the pass that was running"
            said = first_lines(rest[crash.start() :])
            yield failed_pass(position + 1, names[-1].strip() if names else None, detail, said)
            return
        progress(done := done + (section.span.size or 0), total)
    if not position:
        hint = "write it with --mlir-print-ir-after-all or -print-after-all, from standard error"
        raise refusal("this log holds no `IR Dump After` header", Location.at(whole), hint)


def _sections(path: str, shown: str) -> Iterator[_Section]:
    """What precedes the first header, then each header with what follows it."""
    header, line, start = "", 0, 0
    try:
        with open(path, "rb") as file:
            for next_header, next_line, end, next_start in _headers(file):
                if not header:
                    start = max(start, end - _CHUNK_BYTES)
                if end - start > DUMP_BYTES:
                    raise too_large(Location.at(shown, line))
                text = decoded(os.pread(file.fileno(), end - start, start))
                yield _Section(
                    header, line, FileSpan(path, start, end - start), text, not next_header
                )
                header, line, start = next_header, next_line, next_start
    except OSError as error:
        raise cannot_read(shown, error) from None


def _headers(file: BinaryIO) -> Iterator[tuple[str, int, int, int]]:
    """Each header, with its line and the offsets of its start and end; last, an empty one."""
    offset, line = 0, 1
    while chunk := file.read(_CHUNK_BYTES) + file.readline(_CHUNK_BYTES):
        counted = end = 0
        while (found := chunk.find(b"Dump", end)) >= 0:
            start = chunk.rfind(b"\n", 0, found) + 1
            end = chunk.find(b"\n", found) + 1 or len(chunk)
            if found - start < _BANNER_BYTES and (header := _as_header(chunk[start:end])):
                line += chunk.count(b"\n", counted, start)
                counted = start
                yield header, line, offset + start, offset + end
        line += chunk.count(b"\n", counted)
        offset += len(chunk)
    yield "", line, offset, offset


def _as_header(line: bytes) -> str | None:
    """The line as a header, if it looks like one. A damaged one must not join two dumps."""
    text = " ".join(_COLOUR.sub("", decoded(line)).split())
    return text if _LIKE_A_BANNER.match(text) else None


def _snapshot(section: _Section, shown: str) -> Snapshot | None:
    """Read a section's dump; None if it has none. A dump before a pass gets no name."""
    banner = _BANNER.match(section.header)
    title = section.header[banner.end() :] if banner else ""
    if not banner:
        hint = "take out what precedes it, such as a CI log's time stamps"
        raise refusal("this header does not start its line", Location.at(shown, section.line), hint)
    if _NO_DUMP.search(title):
        return None
    syntax: Syntax = "mlir" if banner["mlir"] else "llvm"
    header = (_MLIR if syntax == "mlir" else _LLVM).fullmatch(title[:_HEADER_CHARACTERS])
    if not header:
        raise refusal("this header cannot be read", Location.at(shown, section.line))
    parts, text = header.groupdict(), section.text
    if not text.strip():
        hint = "is the log cut short, or mixed up by threads (--mlir-disable-threading)?"
        raise refusal("no IR follows this header", Location.at(shown, section.line), hint)
    if label := _LOOP_LABEL.match(text):
        text = " " * label.end() + text[label.end() :]
    text = _without_messages(text, syntax, section.last)
    if not text.endswith("\n") and not text.rpartition("\n")[2].startswith(_LAST_LINES):
        end = Location.at(shown, section.line + 1 + text.count("\n"))
        raise refusal("the log ends in the middle of a line", end, "is it cut short?")
    after = parts["when"] == "After"
    name = (parts["argument"] or parts.get("newer") or parts["class_"]) if after else None
    snapshot = Snapshot(0, name, section.span, text, syntax, shown, section.line + 1)
    snapshot.class_name = parts["class_"]
    if banner["machine"]:
        snapshot.syntax = None
    elif syntax == "mlir":
        snapshot.failed, snapshot.whole = bool(parts["failed"]), bool(parts["op"])
        if parts["op"] != "builtin.module":
            snapshot.ran_on = unquoted(parts["symbol"] or "") or parts["op"]
    else:
        unit = parts["unit"] or ""
        loop, opening = _LOOP.fullmatch(unit), text[:_HEADER_CHARACTERS].lstrip()
        snapshot.whole = unit == "[module]" or opening.startswith(("; ModuleID", "source_filename"))
        if unit not in ("", "[module]"):
            snapshot.ran_on = loop[1] if loop else unit.strip("()")
        if opening.startswith("; Preheader:"):
            snapshot.loop_of = loop[1] if loop else unit
    return snapshot


def _without_messages(text: str, syntax: Syntax, last: bool) -> str:
    """Cut off the diagnostics and other output that follow a dump on the same stream."""
    if message := _AFTER_THE_IR.search(text):
        text = text[: message.start() + 1]
    closed = text.find("\n}") if last else -1
    if closed >= 0 and (final := _FINAL_OUTPUT.search(text, closed)):
        text = text[: final.start() + 1]
    if not text.endswith("\n"):
        return text  # The log was cut short, and the last line may be the start of anything.
    end = len(text)
    while (start := text.rfind("\n", 0, end)) > 0:
        line = text[start + 1 : end]
        if line.strip() and (line[0] in " \t" or starts_top_level(line, syntax)):
            break
        end = start
    return text[: end + 1]


_NAME = re.compile(r"([0-9]{1,9})_(after_)?(.+?)(\.[^.]*)?")
_IN_LLVM_FOLDER = re.compile(r"([0-9]{1,9})-[0-9a-f]+-.+-(before|after|invalidated)\.ll")
_IN_MLIR_TREE = re.compile(r"((?:[0-9]{1,9}_)+).+\.mlir")
_NO_DUMPS = (".log", "~", ".bak", ".orig", ".swp")


def read_dumps(folder: str, progress: Progress) -> Iterator[Snapshot | Breakage]:
    files = list(_files(folder))
    refuse_links_out(files, named=[folder])
    if log := _llvm_folder(files, folder) or _mlir_tree(files, folder):
        yield from read_log([(file, file) for file in log], folder, progress)
        return
    numbered = _numbered(_directly_in(folder, files), folder)
    # Position 0 is the input, so a first pass that is numbered 0 moves them all up.
    shift = int(0 in numbered and bool(numbered[0][2]))
    for done, (number, name) in enumerate(sorted(numbered.items()), 1):
        span = FileSpan(normpath(join(folder, name[0])))
        text, position = span.read(), number + shift
        if not text.strip():
            raise refusal(f"the dump {span.path} is empty", hint="did the compiler stop there?")
        syntax = TEXT_SUFFIXES.get(name[4]) or syntax_of(text)
        yield Snapshot(position, name[3] if position else None, span, text, syntax, span.path)
        progress(done, len(numbered))


def _files(folder: str) -> Iterator[str]:
    def fail(error: OSError) -> None:
        raise cannot_read(error.filename, error)

    for inside, _, names in os.walk(folder, onerror=fail):
        paths = (normpath(join(inside, name)) for name in sorted(names))
        yield from (path for path in paths if basename(path)[0].isdigit() and isfile(path))


def _directly_in(folder: str, files: list[str]) -> list[str]:
    home = normpath(folder)
    return [basename(file) for file in files if (dirname(file) or os.curdir) == home]


def _llvm_folder(files: list[str], folder: str) -> list[str]:
    """What `-ir-dump-directory` wrote, in the order of the run."""
    names = filter(None, map(_IN_LLVM_FOLDER.fullmatch, _directly_in(folder, files)))
    ordered = sorted(names, key=lambda name: (int(name[1]), name[2] != "before"))
    return [normpath(join(folder, name[0])) for name in ordered]


def _mlir_tree(files: list[str], folder: str) -> list[str]:
    """What `--mlir-print-ir-tree-dir` wrote, in an order in which the run could have gone.

    Each op has a folder. A file's name counts the dumps so far of each op around it, and then its
    own, so a dump sorts after its parent's last one and before the next.
    """
    counts = {
        file: [int(count) for count in name[1].split("_")[:-1]]
        for file in files
        if (name := _IN_MLIR_TREE.fullmatch(basename(file)))
    }
    nested = (len(counts[file]) > 1 and dirname(file) != normpath(folder) for file in counts)
    if _directly_in(folder, files) and not any(nested):
        return []
    return sorted(counts, key=lambda file: (Path(file).parts[: -len(counts[file])], counts[file]))


def _numbered(files: list[str], folder: str) -> dict[int, re.Match[str]]:
    numbered: dict[int, re.Match[str]] = {}
    for file in files:
        if not file.endswith(_NO_DUMPS) and (name := _NAME.fullmatch(file)):
            other = numbered.setdefault(int(name[1]), name)
            if other is not name:
                message = f"{other[0]} and {file} in {folder} have the same number"
                raise refusal(message, hint="a folder holds the dumps of one run")
    if not numbered:
        hint = "dumps are named like 00_input.mlir and 01_after_cse.mlir"
        raise refusal(f"{folder} holds no numbered dump", hint=hint)
    return numbered
