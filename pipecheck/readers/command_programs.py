"""Which program a command starts: an `*-opt` tool, plainly another one, or perhaps either."""

import re

from pipecheck.readers.command_text import CHOICE, ScriptText
from pipecheck.readers.pipeline_text import UNKNOWN

_TOOL = re.compile(
    r"(?:(.*)[-_])?opt(?:[-_](?:\d+|bin|exe(?:cutable)?|path|tool))?(?:\.exe)?", re.I
)
_LOOKED_UP = re.compile(r"""[("'/]([\w.-]+)["']\)+$""")
"""The end of a call that is handed a tool's name, as `which("mlir-opt")` is."""
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_OTHERS = re.compile(
    r"\w*(?:cc|cxx|clang\w*|python|make|translate|runner|link(?:er)?|objdump|check)"
    r"|l?ld|ll[ci]|ar|as|dis|nm|strip|git|ninja|bazel|pip|sys|compiler|shell|ptxas|qemu|spike"
)
"""A part of a variable's name that says which other program it holds."""
_OF_ITS_WORK = re.compile(r"file|ir|in(?:put)?|out(?:put)?|level|flags?|args|options?")
"""Beside `opt` in a name, these tell of what the tool is given or makes, and not of the tool."""


def tool_of(word: ScriptText, is_first: bool = False) -> re.Match[str] | None:
    """Match a word as an `*-opt` tool, by its name or that of the variable that holds it.

    As a command's first word, any expression with the word `opt` in it will do.
    """
    if word.chars.startswith("-") or "=" in word.chars:
        return None
    if not _is_unknown(word):
        return _TOOL.fullmatch(_file_name(word).lstrip(UNKNOWN + CHOICE + "%").strip("@"))
    label = word.origins[-1].label
    named = _LOOKED_UP.search(label)
    found = _TOOL.fullmatch(named[1] if named else label.strip("$(){}@"))
    parts = _name_parts(word) if is_first and not (found or named) else []
    is_other = any(_OTHERS.fullmatch(part) or _OF_ITS_WORK.fullmatch(part) for part in parts)
    if "opt" in parts and not is_other:
        return _TOOL.fullmatch("mlir-opt" if "mlir" in parts else "opt")
    return found


def may_be_a_tool(word: ScriptText) -> bool:
    """Is it a program whose name is not known, and that nothing shows to be another one?"""
    return _is_unknown(word) and not any(map(_OTHERS.fullmatch, _name_parts(word)))


def name_of(word: ScriptText) -> str:
    """A program without its folder, or else how it is found."""
    if not _is_unknown(word):
        return str(word[len(word) - len(_file_name(word)) :])
    named = _LOOKED_UP.search(label := word.origins[-1].label)
    return named[1] if named else label.lstrip("*")


def _file_name(word: ScriptText) -> str:
    return word.chars[max(map(word.chars.rfind, "/\\:")) + 1 :]


def _is_unknown(word: ScriptText) -> bool:
    return not _file_name(word).strip(UNKNOWN + CHOICE)


def _name_parts(word: ScriptText) -> list[str]:
    return [part.lower() for part in _NAME_PART.findall(word.origins[-1].label)]
