"""Splitting one-line shell text into commands and words, where `shlex` would lose their places.

It takes what people paste and what `lit` takes: brackets inside a word need no quotes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pipecheck.readers.command_text import BREAK, CHOICE, Origin, ScriptText
from pipecheck.readers.pipeline_text import UNKNOWN

_EXPANSION = r"\$\{[^{}]*\}|\$\((?:[^()]|\([^()]*\))*+\)|\$[A-Za-z_]\w*|\$[\d@*]|`[^`]*`"
_TOKEN = re.compile(
    rf"""(?P<gap>(?:[^\S\n]|{BREAK}|[\\^][^\S\n]*\n|\\$|\\(?=[ ]+-)
        | \n(?=\s{{0,200}}+(?:--?[A-Za-z]|\|)))+)
    | (?P<comment>\#[^\n]*)
    | (?P<pipe>\|&?(?!\|)\s*)
    | (?P<redirection>&?\d?>>?&?|<+)
    | (?P<end>&&|\|\||[;&\n()])
    | (?P<word>(?:'[^']*'|"(?:[^"\\]|\\.)*+"|{_EXPANSION}|\\[^\s]|\\[ ](?![\s-])
        | (?<=\w)<(?:[\w;=.-]|<[\w-]*>)*+> | (?P<open>\() | [^\s{BREAK}|&;<>()\\])+)""",
    re.VERBOSE | re.DOTALL,
)
_WORD_PART = re.compile(rf"""['"]|\\\r?\n|\\.|{_EXPANSION}|[^'"\\$`]+|.""", re.DOTALL)
_SPECIAL = re.compile(rf"""['"\\$`{CHOICE}]""")
_KEYWORDS = ("if", "then", "else", "elif", "do", "while", "!", "{", "$", "%", "❯", "time")  # noqa: RUF001
_ASSIGNMENT = re.compile(r"\w+=")


@dataclass(slots=True)
class Invocation:
    """One program with its arguments, and the files that the shell connects it to."""

    text: ScriptText
    """Its words, with `BREAK` between them."""
    input: ScriptText | None = None
    output: ScriptText | None = None


def unknown(written: ScriptText, label: str = "") -> ScriptText:
    """One unknown character, in the place of that text."""
    first, last = written.origins[0], written.origins[-1]
    end = last.end if last.locate is first.locate else first.end
    return ScriptText.at(
        UNKNOWN, Origin(first.locate, first.start, end, label or str(written[:60]))
    )


def delimited(word: ScriptText, first: Origin, last: Origin) -> ScriptText:
    """Put a word between breaks that tell where it was written, quotes and all."""
    opening = ScriptText.at(BREAK, Origin(first.locate, first.start, first.start))
    return ScriptText.joined(
        (opening, word, ScriptText.at(BREAK, Origin(last.locate, last.end, last.end)))
    )


def split_commands(text: ScriptText) -> Iterator[list[Invocation]]:
    """Split shell text into pipes, each as its programs in order."""
    pipe: list[Invocation] = []
    words: list[ScriptText] = []
    files: dict[str, ScriptText] = {}
    redirection = None
    for kind, start, end in [*_tokens(text.chars), ("end", 0, 0)]:
        token = text[start:end]
        if kind == "word" and redirection:
            files[redirection], redirection = _unquoted(token), None
        elif kind == "word":
            if words or not (token.chars in _KEYWORDS or _ASSIGNMENT.match(token.chars)):
                words.append(delimited(_unquoted(token), token.origins[0], token.origins[-1]))
        elif kind == "redirection":
            redirection = token.chars
        elif words:
            pipe.append(Invocation(ScriptText.joined(words), files.get("<"), files.get(">")))
            words, files, redirection = [], {}, None
            if kind == "end":
                yield pipe
                pipe = []
    if pipe:
        yield pipe


def _tokens(chars: str) -> Iterator[tuple[str, int, int]]:
    at = 0
    while at < len(chars):
        token = _TOKEN.match(chars, at)
        end = token.end() if token else at + 1
        if token and token["word"]:
            end = _word_end(chars, token)
            yield "word", at, end
        elif token and token.lastgroup not in ("gap", "comment"):
            yield token.lastgroup or "", at, end
        at = end


def _word_end(chars: str, token: re.Match[str]) -> int:
    """Where a word ends, past the brackets that it opens."""
    if not token["open"]:
        return token.end()
    depth, end = 0, token.end()
    for piece in re.compile(r"""'[^']*'|"[^"]*"|[()\n]|[^()\s'"]+|\s""").finditer(
        chars, token.start()
    ):
        depth += (piece[0] == "(") - (piece[0] == ")")
        if depth < 0 or (depth == 0 and piece[0].isspace()):
            return piece.start()
        end = piece.end()
    return end


def _unquoted(word: ScriptText) -> ScriptText:
    if not _SPECIAL.search(word.chars):
        return word
    parts, quote, at = [], "", 0
    while found := _WORD_PART.match(word.chars, at):
        part, at = word.group(found), found.end()
        if quote == "'":
            end = (word.chars + "'").index("'", found.start())
            parts.append(word[found.start() : end])
            quote, at = "", end + 1
        elif found[0] == quote or (found[0] in "'\"" and not quote):
            quote = "" if quote else found[0]
        elif found[0][0] == "\\" and len(part) > 1:
            literal = found[0][1].isalnum() or (quote and found[0][1] not in '"\\$`')
            parts.append(ScriptText() if "\n" in found[0] else part if literal else part[1:])
        else:
            name = f"${found[0][2:-1]}" if re.fullmatch(r"\$\{\w+\}", found[0]) else ""
            part = part if quote else part.with_arms(_split)
            parts.append(unknown(part, name) if found[0][0] in "$`" and len(part) > 1 else part)
    return ScriptText.joined(parts)


def _split(arm: ScriptText) -> ScriptText:
    """The words in an arm of a choice. Those at its ends may be part of longer ones."""
    parts, at = [], 0
    for kind, start, end in _tokens(arm.chars):
        if kind == "word":
            parts += [
                ScriptText.at(BREAK * (start > at), arm.origins[at]),
                _unquoted(arm[start:end]),
            ]
            at = end
    return ScriptText.joined([*parts, arm[at : at + 1].breaking(" \t\n")])
