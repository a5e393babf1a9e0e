"""The commands that a CMake file runs, with its variables filled in."""

import re
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pipecheck.model.condition import Condition, Equals, constant, negate
from pipecheck.readers.command_text import BREAK, ScriptText
from pipecheck.readers.command_words import Invocation, delimited, unknown
from pipecheck.readers.scripts.script import BuildPipe, Script, split_arms

_TOKEN = re.compile(
    r"""\#\[(=*)\[.*?(?:\]\1\]|\Z) | \#[^\r\n]* | (?P<bracket>\[(=*)\[.*?(?:\]\3\]|\Z))
    | (?P<quoted>"(?:[^"\\]|\\.)*+"?)
    | (?P<plain>(?:[^\s()\#"\\]|\\.)(?:[^\s()"\\]|\\.|"[^"\n]*")*+)
    | [()]""",
    re.VERBOSE | re.DOTALL,
)
_REFERENCE = re.compile(
    r"\\\r?\n|\\(.)|\$\{([\w./+-]+)\}|\$<TARGET_FILE:([\w:+-]+)>"
    r"|\$(?:ENV)?\{(?:[^{}]|\{[^{}]*\})*+\}|\$<(?:[^<>]|<[^<>]*>)*+>"
)
_KEYWORD = re.compile(r"[A-Z][A-Z_]{2,}")
_RUNNING = ("add_custom_command", "add_custom_target", "execute_process")
_OPENING = ("if", "foreach", "while", "function", "macro")
_OUTER = "^"
"""Before the name of a variable that is set for the caller."""
_ARGUMENTS = ("ARGN", "ARGV", "ARGC")
_TRUE = ("ON", "TRUE", "YES", "1")


class _CmakeCall(NamedTuple):
    """One `name(arguments)`."""

    name: str
    arguments: list[re.Match[str]]
    start: int


def read_cmake(script: Script) -> None:
    cmake = _CmakeFile(script)
    cmake.block(list(_calls(script.source.text)))
    script.run_as_needed(cmake.pipes.values())


def _calls(text: str) -> Iterator[_CmakeCall]:
    call, depth = _CmakeCall("", [], 0), 0
    for token in _TOKEN.finditer(text):
        if token[0] in "()":
            depth = max(depth + (1 if token[0] == "(" else -1), 0)
            if not depth:
                yield call
        elif depth and not token[0].startswith("#"):
            call.arguments.append(token)
        elif token["plain"]:
            call = _CmakeCall(token[0].lower(), [], token.start())


def _with_pipes_apart(arguments: list[re.Match[str]]) -> Iterator[re.Match[str]]:
    """The shell takes `-cse|` for a flag and a pipe."""
    for one in arguments:
        if one[0].endswith("|") and one[0].startswith("-"):
            spans = (one.start(), one.end() - 1), (one.end() - 1, one.end())
            yield from filter(None, (_TOKEN.match(one.string, *span) for span in spans))
        else:
            yield one


class _CmakeFile:
    """Follows a file's calls, and collects the commands that they run."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.pipes: dict[tuple[int, int], BuildPipe] = {}
        """By place, so that the last reading of a loop's body stands."""
        self.setters: dict[str, list[_CmakeCall]] = {}
        """The functions that only set variables for their callers, each with its header first."""

    def block(self, calls: list[_CmakeCall]) -> None:
        at = 0
        while at < len(calls):
            self.script.spend()
            if calls[at].name not in _OPENING:
                self._statement(calls[at])
                at += 1
                continue
            arms, at = split_arms(calls, at, _role)
            header, *body = arms[0]
            if header.name == "if":
                self._conditional(arms)
                continue
            # A function is read once, where it is defined, with its parameters unknown.
            variables = dict(self.script.variables)
            origin = self.script.origin(calls[at - 1].start, calls[at - 1].start + 1)
            bound = header.arguments[:1] if header.name == "foreach" else header.arguments
            self.script.forget((one[0] for one in bound if one[0].isidentifier()), origin)
            if header.name == "function":
                self.block(body)
                self.script.variables = variables
                if header.arguments and all(one.name not in _RUNNING for one in body):
                    self.setters[header.arguments[0][0].lower()] = arms[0]
            else:
                self.script.loop(partial(self.block, body), origin)

    def _conditional(self, arms: list[list[_CmakeCall]]) -> None:
        if not arms or arms[0][0].name == "else":
            self.block(arms[0][1:] if arms else [])
            return
        header, *body = arms[0]
        then, otherwise = partial(self.block, body), partial(self._conditional, arms[1:])
        origin = self.script.origin(header.start, header.start + len(header.name))
        self.script.branch(
            self._test([one[0] for one in header.arguments], header), then, otherwise, origin
        )

    def _test(self, words: list[str], call: _CmakeCall) -> Condition:
        if len(words) == 2 and words[0] == "NOT":
            return negate(self._test(words[1:], call))
        name = words[0].strip('"${}') if words else ""
        value = self.script.value(name, self.script.origin(call.start, call.start + 1))
        if len(words) == 1 and name.upper() in (*_TRUE, "OFF", "FALSE", "NO", "0"):
            return constant(name.upper() in _TRUE)
        if len(words) == 1 and value.is_known:
            return constant(value.chars.upper() not in ("", "OFF", "FALSE", "NO", "N", "0"))
        if len(words) == 3 and words[1] == "STREQUAL" and "$" not in words[2]:
            return self.script.is_equal(value, words[2].strip('"'))
        return Equals(name if len(words) == 1 else " ".join(words))

    def _statement(self, call: _CmakeCall) -> None:
        script, names = self.script, [one[0] for one in call.arguments]
        origin = script.origin(call.start, call.start + len(call.name))
        match call.name, names:
            case "set", [name, *rest] if "BOOL" not in rest:
                end = next(
                    (at for at, one in enumerate(names) if one in ("CACHE", "PARENT_SCOPE")), None
                )
                name = str(self._value(call.arguments[0]))
                script.assign(
                    _OUTER * ("PARENT_SCOPE" in rest) + name, self._list(call.arguments[1:end])
                )
            case "list", ["APPEND", name, *_]:
                earlier = script.variables.get(name, ScriptText())
                between = ScriptText.at(BREAK * bool(earlier), origin)
                script.assign(name, earlier + between + self._list(call.arguments[2:]))
            case "string", ["APPEND", name, *_]:
                parts = map(self._value, call.arguments[2:])
                script.assign(
                    name, ScriptText.joined([script.variables.get(name, ScriptText()), *parts])
                )
            case "list", ["JOIN", name, glue, output] if len(glue.strip('"')) == 1:
                script.assign(output, script.value(name, origin).replacing(BREAK, glue.strip('"')))
            case name, _ if name in _RUNNING:
                self._run(call)
            case name, _ if name in self.setters:
                self._call(call)
            case _:
                script.forget((name for name in names if name in script.variables), origin)

    def _call(self, call: _CmakeCall) -> None:
        """Follow a function for what it sets with `PARENT_SCOPE`."""
        script, (header, *body) = self.script, self.setters.pop(call.name)
        given = [self._value(one) for one in call.arguments]
        outer = dict(script.variables)
        script.forget(_ARGUMENTS, script.origin(call.start, call.start + len(call.name)))
        for formal, value in zip(header.arguments[1:], given, strict=False):
            script.assign(formal[0], value)
        self.block(body)
        inner, script.variables = script.variables, outer
        for name, value in inner.items():
            if name.startswith(_OUTER) and value is not outer.get(name):
                script.assign(name.removeprefix(_OUTER), value)
        self.setters[call.name] = [header, *body]

    def _run(self, call: _CmakeCall) -> None:
        """A call's commands. Those of `execute_process` form a pipe; others go to a shell."""
        values = [self._value(one) for one in call.arguments[:2]]
        named = values[1:] if call.name == "add_custom_command" else values[:1]
        label = str(named[0]).rpartition("/")[2] if named and call.name != "execute_process" else ""
        pipes: list[list[Invocation]] = [[Invocation(ScriptText())]]
        keyword = "COMMAND" if call.name == "add_custom_target" else ""
        for argument in _with_pipes_apart(call.arguments[bool(keyword) :]):
            word, last = argument[0], pipes[-1][-1]
            if word == "|" or (word == "COMMAND" and call.name == "execute_process" and last.text):
                pipes[-1].append(Invocation(ScriptText()))
            elif word in ("COMMAND", "&&"):
                pipes.append([Invocation(ScriptText())])
            if word in ("|", "&&", "ARGS", "ALL"):
                keyword = "COMMAND"
            elif _KEYWORD.fullmatch(word) or word in ("<", ">"):
                keyword = word
            elif keyword == "COMMAND":
                self.script.spend(len(last.text) // 20)
                last.text += self._list([argument], whole=True)
            elif keyword in ("<", "INPUT_FILE"):
                last.input, keyword = self._value(argument), "COMMAND"
            elif keyword in (">", "OUTPUT_FILE"):
                last.output, keyword = self._value(argument), "COMMAND"
        where = self.script.source.locate(call.start, call.start + len(call.name))
        for at, pipe in enumerate(pipes):
            self.pipes[call.start, at] = BuildPipe(pipe, where, label, self.script.guard)

    def _list(self, arguments: list[re.Match[str]], whole: bool = False) -> ScriptText:
        """Join arguments into a list, with breaks between its items, and around them if `whole`."""
        parts = []
        for argument in arguments:
            written = self.script.text(*argument.span())
            value = self._value(argument, written).breaking(";")
            parts.append(delimited(value, written.origins[0], written.origins[-1]))
        joined = ScriptText.joined(part[1:] if at else part for at, part in enumerate(parts))
        return joined if whole else joined[1:-1]

    def _value(self, argument: re.Match[str], written: ScriptText | None = None) -> ScriptText:
        text = written or self.script.text(*argument.span())
        if argument["bracket"]:
            return text[len(argument[3]) + 2 : -len(argument[3]) - 2]
        text = text[1:-1] if argument["quoted"] else text

        def value(found: re.Match[str]) -> ScriptText:
            if found[2]:
                return self.script.value(found[2], unknown(text.group(found)).origins[0])
            if found.lastindex:
                return text.group(found, found.lastindex)
            return ScriptText() if found[0][0] == "\\" else unknown(text.group(found))

        return text.substituted(_REFERENCE, value)


def _role(call: _CmakeCall) -> str:
    if call.name.startswith("end") and call.name[3:] in _OPENING:
        return "close"
    return "open" if call.name in _OPENING else "else" if call.name in ("else", "elseif") else ""
