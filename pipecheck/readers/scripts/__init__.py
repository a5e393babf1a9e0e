"""Pipelines in files of commands: pasted text, shell scripts, Makefiles, CMake and `RUN:` lines."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import PurePath
from typing import Literal

from pipecheck.model.base import Syntax
from pipecheck.model.definition import Definition
from pipecheck.model.errors import Problem
from pipecheck.model.location import Location, Source
from pipecheck.model.project import Document, Unread
from pipecheck.model.registry import Registry
from pipecheck.model.steps import Opaque, Pass, Step, walk
from pipecheck.readers.command_text import ScriptText
from pipecheck.readers.command_words import split_commands, unknown
from pipecheck.readers.scripts.chains import CommandRun, ends
from pipecheck.readers.scripts.cmake import read_cmake
from pipecheck.readers.scripts.make import read_make
from pipecheck.readers.scripts.script import Script, TooLong

Format = Literal["pasted", "shell", "make", "cmake", "lit"]

MOST_FOUND = 100
"""A file that nobody named, and that has more pipelines than this, is a test suite."""
LONGEST = 1_000_000

_LIT_LINE = re.compile(
    r"\b(RUN|(?:RE)?DEFINE):[ \t]*((?:[^\r\n\\]|\\(?![ \t]*+(?:[\r\n]|\Z)))*+)(\\?)"
)
_SUBSTITUTION = re.compile(r"%\{[\w:-]+\}")
_RUNS_PASSES = re.compile(
    r"""(?<![a-z])opt(?:[-_]\w+)?["})]*[ \t](?:[^\n;|&]|(?<=\\)\n){0,300}?"""
    r"""(?<=[\s"'])(?:--?[a-z]{3}|\$)|-pass-pipeline|-passes=""",
    re.I,
)
"""A tool's name, and then a flag or a variable."""
_TOOL = re.compile(r"opt(?<![a-z]opt)(?:[-_](?:\d+|bin|exe|path|tool))?(?![\w/])", re.I)
_NO_TOOL = re.compile(
    r"""[\s=]["']?-[\w=-]+|\bdir(?:name)? \W{1,4}(?:shell )?which [\w-]+"""
    r"|getopts \S+ \w+|case \S+ in"
)
"""A flag such as `--config=opt`, the folder that a tool is in, or the script's own option."""


def read_script(
    source: Source, format: Format, named: bool, registry: Registry, syntax: Syntax | None = None
) -> tuple[Document, list[Problem]]:
    """Read a file's pipelines. The problems are commands that their tool would refuse."""
    meant = format in ("pasted", "lit")
    if not (meant or _may_run_passes(source.text, registry)):
        return Document(file=source.path), []
    if len(source.text) > LONGEST and format != "lit":
        return _left_out(source, f"it is past the limit of {LONGEST:,} characters for commands"), []
    script = Script(source, registry, syntax, meant)
    try:
        unread = list(_follow(script, format))
    except (TooLong, RecursionError):
        return _left_out(source, "it is too long or too deeply nested to follow"), []
    problems = list(dict.fromkeys(one for run in script.runs for one in run.command.problems))
    unread += [Unread(location=one.location, cause=one.message) for one in problems if one.location]
    distinct: dict[object, CommandRun] = {}
    for run in sorted(ends(script.runs, script.expected), key=lambda run: run.command.location):
        steps = list(walk(run.command.steps))
        if any(
            isinstance(step, Pass) or (isinstance(step, Opaque) and step.name) for step in steps
        ):
            distinct.setdefault(tuple(map(_identity, steps)), run)
        elif steps and not run.command.problems:
            cause = "the passes of this command could not be worked out"
            unread.append(Unread(location=run.command.location, cause=cause))
    if len(distinct) > MOST_FOUND and not named:
        return _left_out(source, f"it runs {len(distinct)} pipelines; name it to read them"), []
    definitions = tuple(_definitions(source, format, list(distinct.values())))
    unread = list(dict.fromkeys(unread))
    return Document(file=source.path, definitions=definitions, unread=tuple(unread)), problems


def _may_run_passes(text: str, registry: Registry) -> bool:
    """A command is read only if it has a tool, a pipeline flag or a pass that is known."""
    text = re.sub(r"(?m)^[ \t]*#[^\r\n]*", "", text)
    words = set(re.findall(r"\w[\w-]*", text))
    if not words.isdisjoint(("passes", "pass-pipeline")) or _TOOL.search(_NO_TOOL.sub(" ", text)):
        return True
    return any(registry.get(word) or registry.get(word, "llvm") for word in words)


def _identity(step: Step) -> object:
    """A key that is equal for a step that a loop or a function runs again, on another file."""
    return step.location, step.kind, getattr(step, "name", ""), str(getattr(step, "options", ""))


def _left_out(source: Source, cause: str) -> Document:
    return Document(
        file=source.path, unread=(Unread(location=Location.at(source.path), cause=cause),)
    )


def _follow(script: Script, format: Format) -> Iterator[Unread]:
    source = script.source
    if format == "shell":
        from pipecheck.readers.scripts.shell import read_shell

        for start, end in read_shell(script):
            if script.runs or _RUNS_PASSES.search(source.text, start, end):
                yield Unread(location=source.locate(start, start), cause="this could not be parsed")
    elif format in ("make", "cmake"):
        (read_make if format == "make" else read_cmake)(script)
    else:
        lines = _run_lines(script) if format == "lit" else [script.text(0, len(source.text))]
        for pipe in (pipe for line in lines for pipe in split_commands(line)):
            if [word.chars for word in pipe[0].text.words()[:1]] != ["not"]:  # It is meant to fail.
                script.run(pipe)


def _run_lines(script: Script) -> Iterator[ScriptText]:
    """A test's commands, with the substitutions that the test defines itself."""
    defined: dict[str, ScriptText] = {}
    locate, line = partial(script.source.locate), ScriptText()
    for found in _LIT_LINE.finditer(script.source.text):
        script.spend(len(line) + len(found[2]))
        line += ScriptText.written(found[2], locate, found.start(2))
        if found[3]:
            line += ScriptText.written(" ", locate, found.start(3))
            continue
        if found[1] == "RUN":
            yield _substituted(line, defined, script)
        elif definition := re.match(rf"({_SUBSTITUTION.pattern})\s*=\s*", line.chars):
            defined[definition[1]] = line[definition.end() :]
        line = ScriptText()


def _substituted(text: ScriptText, defined: dict[str, ScriptText], script: Script) -> ScriptText:
    script.spend(len(text) + len(defined))

    def value(found: re.Match[str]) -> ScriptText:
        if found[0] not in defined:
            return unknown(text.group(found))
        others = {name: one for name, one in defined.items() if name != found[0]}
        return _substituted(defined[found[0]], others, script)

    return text.substituted(_SUBSTITUTION, value)


def _definitions(
    source: Source, format: Format, pipelines: list[CommandRun]
) -> Iterator[Definition]:
    """Name each pipeline `FILE` or `FILE#TARGET`, with a number from the second of a name on."""
    path = PurePath(source.path)
    file = path.stem.strip("<>") if format == "pasted" else path.name.strip("<>")
    seen: Counter[str] = Counter()
    for command, label, _ in pipelines:
        name = f"{file}#{label}" if label else file
        seen[name] += 1
        name += f"#{seen[name]}" * (seen[name] > 1)
        yield Definition(
            name=name,
            bare_name=name,
            key=f"{source.path}:{name}",
            kind="pipeline",
            language="command",
            location=command.location,
            steps=command.steps,
            syntax=command.syntax,
            anchor=command.anchor,
        )
