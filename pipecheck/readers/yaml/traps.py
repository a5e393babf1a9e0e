"""YAML's syntax errors, told in the terms of someone who is writing a pipeline."""

import re

from yaml import MarkedYAMLError

from pipecheck.model.errors import PipecheckError, refusal
from pipecheck.model.location import Source

QUOTE_BANG = 'YAML reads `!` as a tag: quote this, as in `if: "!emulate"`, or write `not`'
QUOTE_COMMA = "inside `[…]` or `{…}`, a comma ends the item: quote this"

_BY_PROBLEM = {
    "found undefined alias": 'YAML reads `*` as an alias: quote this, as in `"*-dce"`',
    "found unknown escape character": "quote this with single quotes, which keep a backslash",
    "but found another document": "a file holds one document: remove this `---`, or split it",
    "found unexpected end of stream": "close the quote",
    "second occurrence": "give each `&anchor` its own name",
}
_BY_LINE = (
    (r"^ *\t", "indent with spaces, not tabs"),
    (r"^(<{7}|={7}|>{7})", "resolve the merge conflict"),
    (r"(^|[:,\[-])\s*!", QUOTE_BANG),
    (r"(^|[:,\[-])\s*\*", _BY_PROBLEM["found undefined alias"]),
    (r"[\[{][^\"']*\w[{\[]", 'quote this, as in `["memtoreg{quantum=0}"]`'),
    (r"(^|[:,\[-])\s*[`@%&]", "text cannot start with that character: quote this"),
    (r"^[^\"'{\[]*: [^\"'{\[]*:(\s|$)", "text that holds `: ` needs quotes: quote this"),
    (r"""[:-] +(["'])((?!\1).)*\1 *[^\s,\]}#:]""", "quote this as a whole, not a part of it"),
)


def syntax_problem(source: Source, error: MarkedYAMLError) -> PipecheckError:
    problem, context = error.problem or "", error.context or ""
    at = error.problem_mark.index if error.problem_mark else 0
    start = error.context_mark.index if error.context_mark else at
    if at >= len(source.text.rstrip()) or "simple key" in context:
        at = min(start, len(source.text.rstrip()))
    where = source.locate(at, at)
    line = source.line(where.line)[:2000]
    hint = _BY_PROBLEM.get(problem) or next(
        (hint for pattern, hint in _BY_LINE if re.search(pattern, line)), None
    )
    if not hint and "flow" in context:
        opened = source.locate(start, start).line
        hint = f"check the commas and the closing bracket of what starts on line {opened}"
    message = f"{problem} {context}" if context.startswith("while") else f"{context} {problem}"
    return refusal(
        f"this is not valid YAML: {message.strip()}",
        where,
        hint or "check the indentation, and quote text that holds punctuation",
    )
