"""A YAML file's nodes, with their places and the problems found in them so far.

PyYAML's C parser makes them, within the limits. All scalars stay text, but JSON's `null`, which is
no value at all.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator

from yaml import MappingNode, MarkedYAMLError, Node, ScalarNode, SequenceNode
from yaml.cyaml import CParser  # type: ignore[attr-defined]
from yaml.reader import ReaderError
from yaml.scanner import Scanner

from pipecheck.model import limits
from pipecheck.model.errors import PipecheckError, Problem, refusal
from pipecheck.model.location import Location, Source
from pipecheck.readers.pipeline_text import FLATTEN, SPLIT, TOO_DEEP, TOO_MANY, Locate

_DEPTH = 2 * limits.NESTING + 10
"""A step inside a step is a mapping inside a list, and the file's own keys come on top."""
_ALIAS = re.compile(r"\*[\w-]")
_JSON_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_JSON_ESCAPE = re.compile(r"\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})|\\.", re.I)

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


class _PastLimitError(Exception):
    """A list is too long, or too deeply nested."""


class _Composer(CParser):
    """PyYAML's C composer, which recurses unchecked, with hooks that stop it at our limits."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.parents: list[Node] = []
        self.ascend_resolver = self.parents.pop

    def descend_resolver(self, parent: Node, index: object) -> None:
        self.parents.append(parent)
        if len(self.parents) > _DEPTH or index == limits.STEPS:
            raise _PastLimitError

    def resolve(self, _kind: object, _value: object, _implicit: object) -> str:
        return ""


def compose(source: Source) -> Node | None:
    """The file's one document; None if it has none."""
    composer = _Composer(_with_json_escapes(source))
    try:
        root: Node | None = composer.get_single_node()
    except _PastLimitError:
        if len(composer.parents) <= _DEPTH:
            raise refusal(TOO_MANY, _start(source, composer.parents[-1]), SPLIT) from None
        raise refusal(TOO_DEEP, _start(source, composer.parents[-1]), FLATTEN) from None
    except MarkedYAMLError as error:
        if "nesting depth" in (error.problem or ""):  # Newer libyaml's own limit, past ours.
            at = error.problem_mark.index if error.problem_mark else 0
            raise refusal(TOO_DEEP, source.locate(at, at), FLATTEN) from None
        raise _syntax_problem(source, error) from None
    except ReaderError as error:
        at = len(source.text.encode()[: error.position].decode(errors="ignore"))
        message = f"YAML does not allow the character U+{error.character:04X}"
        raise refusal(message, source.locate(at, at), "remove it") from None
    if root and "&" in source.text and _ALIAS.search(source.text):
        _check_aliases(source, root)
    if root and source.path.endswith(".json") and "null" in source.text:
        for node in descendants(root):
            if isinstance(node, ScalarNode) and not node.style and node.value == "null":
                node.value = ""
    return root


def children(node: Node) -> list[Node]:
    if isinstance(node, MappingNode):
        return [part for pair in node.value for part in pair]
    return node.value if isinstance(node, SequenceNode) else []


def descendants(root: Node) -> Iterator[Node]:
    """Every node, once, however many aliases it has."""
    seen = set()
    pending = [root]
    while pending:
        node = pending.pop()
        if id(node) not in seen:
            seen.add(id(node))
            yield node
            pending.extend(children(node))


def _check_aliases(source: Source, root: Node) -> None:
    """Measure the tree as if its aliases were written out, without writing them out."""
    sizes: dict[int, tuple[int, int]] = {}
    path: set[int] = set()
    copied = 0
    pending = [(root, False)]
    while pending:
        node, leaving = pending.pop()
        if leaving:
            path.remove(id(node))
            sizes[id(node)] = _size(node, sizes)
            if sizes[id(node)][1] > _DEPTH:
                raise refusal(TOO_DEEP, _start(source, node), FLATTEN)
        elif id(node) in path:
            raise refusal("this YAML anchor holds an alias of itself", _start(source, node))
        elif id(node) in sizes:
            copied += sizes[id(node)][0]
            if copied > limits.STEPS:
                message = f"YAML aliases multiply out past the limit of {limits.STEPS:,} steps"
                raise refusal(message, _start(source, node), "share steps through `helpers`")
        else:
            path.add(id(node))
            pending.append((node, True))
            pending.extend((child, False) for child in reversed(children(node)))


def _size(node: Node, sizes: dict[int, tuple[int, int]]) -> tuple[int, int]:
    """About how many steps it could hold, and its depth."""
    if isinstance(node, ScalarNode):
        return max(1 + node.value.count(","), len(node.value) // 200), 1
    inside = [sizes[id(child)] for child in children(node)]
    counted = inside[1::2] if isinstance(node, MappingNode) else inside
    depth = 1 + max((depth for _, depth in inside), default=0)
    return max(1, sum(steps for steps, _ in counted)), depth


def _start(source: Source, node: Node) -> Location:
    return source.locate(node.start_mark.index, node.start_mark.index)


def _with_json_escapes(source: Source) -> str:
    """Respell JSON's surrogate pairs, which YAML lacks, padded so that later offsets hold."""
    if not source.path.endswith(".json") or "\\ud" not in source.text.lower():
        return source.text

    def joined(escape: re.Match[str]) -> str:
        if not escape[1]:
            return escape[0]
        return f"\\U{ord(bytes.fromhex(escape[1] + escape[2]).decode('utf-16-be')):08X}"

    return _JSON_STRING.sub(
        lambda string: _JSON_ESCAPE.sub(joined, string[0]).ljust(len(string[0])), source.text
    )


def _syntax_problem(source: Source, error: MarkedYAMLError) -> PipecheckError:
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


Entries = dict[str, tuple[Node, Node]]
"""A mapping's key and value nodes, by key."""

_TAG = re.compile(r"(?:&\S+\s+)?(!\S*)")
COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")

_PROPERTIES = re.compile(r"(?:[&!]\S*(?:\s|#.*)*+)*+")
_HEADER = re.compile(r"[^\r\n]*")
_RUNS = {
    '"': re.compile(r"\\(?:x..|u....|U........|.)|[^\s\\]+", re.DOTALL),
    "'": re.compile(r"''|[^\s']+"),
}
_WORD = re.compile(r"\S+")


def is_empty(node: Node) -> bool:
    """Is nothing at all written here, not even quotes?"""
    return isinstance(node, ScalarNode) and not node.value and not node.style


class YamlTree:
    """The nodes of one file, and the problems that its readers have found."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.root = compose(source)
        self.problems: list[Problem] = []
        self.commentable: set[Node] = set()
        """Literal blocks that hold pipelines, where a `#` starts a comment of ours."""
        self._tagged_lines: set[int] = set()
        # YAML ends a line at these too, or skips them; editors and git do not.
        self._marks_hold = not any(odd in source.text for odd in "\x85\u2028\u2029\ufeff")

    def refuse(self, node: Node, message: str, hint: str | None = None) -> None:
        """Note a problem at a node, and go on."""
        where = self.place(node)
        if where.line not in self._tagged_lines:  # There, the tag is the cause.
            self.problems.append(Problem(message, where, hint))

    def place(self, node: Node) -> Location:
        text = self.source.text
        first, last = node.start_mark, node.end_mark
        start = first.index
        if self._marks_hold and first.line == last.line and text[start : start + 1] not in "&|>":
            line = first.line + 1
            return Location(self.source.path, line, first.column + 1, line, last.column + 1)
        if text.startswith("&", start) and isinstance(node, ScalarNode):
            start = content_start(text, node)
        return self.source.locate(start, max(start, self._end(node)))

    def entries(self, node: Node, what: str) -> Entries:
        """A mapping's entries. `what` names the node in the message, should it be no mapping."""
        if not isinstance(node, MappingNode):
            if not is_empty(node):
                self.refuse(node, f"{what} must be a mapping", "write `key: value` pairs")
            return {}
        entries: Entries = {}
        merged: Entries = {}
        for index, (key, value) in enumerate(node.value):
            if not isinstance(key, ScalarNode):
                self.refuse(key, "a key must be text", "quote this")
            elif key.value == "<<" and not key.style:
                for other in self.items(value):
                    merged = self.entries(other, "what `<<` merges") | merged
            elif index and node.flow_style and self._lacks_colon(key, value):
                if not self._lacks_colon(*node.value[index - 1]):
                    self.refuse(key, f"`{key.value}` became a key of its own", QUOTE_COMMA)
                elif self._lacks_colon(*node.value[0]):
                    entries[key.value] = (key, value)
            elif key.value in entries:
                first = self.place(entries[key.value][0]).line
                self.refuse(key, f"duplicate key `{key.value}`", f"the first is on line {first}")
            else:
                entries[key.value] = (key, value)
        return merged | entries if merged else entries

    def items(self, node: Node) -> list[Node]:
        """A list's items. Anything else stands for a list of one."""
        if isinstance(node, SequenceNode):
            return list(node.value)
        return [] if is_empty(node) else [node]

    def refuse_tags(self) -> None:
        if self.root is None or "!" not in self.source.text:
            return
        for node in descendants(self.root):
            if tag := _TAG.match(self.source.text, node.start_mark.index, node.end_mark.index):
                where = self.source.locate(*tag.span(1))
                hint = "remove it: every value is read as text" if "!!" in tag[1] else QUOTE_BANG
                self.problems.append(Problem(f"`{tag[1]}` is a YAML tag", where, hint))
                self._tagged_lines.add(where.line)

    def comments(self) -> Iterator[tuple[int, int]]:
        text = self.source.text
        scalars = [
            value_span(text, node)
            for node in (descendants(self.root) if self.root else ())
            if isinstance(node, ScalarNode) and node not in self.commentable
        ]
        at = 0
        for start, end in (*sorted(scalars), (len(text), len(text))):
            yield from (comment.span() for comment in COMMENT.finditer(text, at, start))
            at = end

    def _lacks_colon(self, key: Node, value: Node) -> bool:
        between = slice(key.end_mark.index, value.end_mark.index)
        return is_empty(value) and ":" not in self.source.text[between]

    def _end(self, node: Node) -> int:
        """Where a node's last character is. PyYAML ends a block where the next thing starts."""
        while not isinstance(node, ScalarNode) and not getattr(node, "flow_style", True):
            *others, last = children(node)[-2:]
            before = others[0].end_mark if others else node.start_mark
            if last.start_mark.index < before.index:  # An alias: its marks are its anchor's.
                return self._last_code(node.end_mark.index)
            node = last
        end = node.end_mark.index
        if isinstance(node, ScalarNode) and node.style in ("|", ">"):
            while self.source.text[end - 1].isspace():
                end -= 1
        return end

    def _last_code(self, before: int) -> int:
        source = self.source
        for number in range(source.locate(before, before).line, 0, -1):
            start = source.line_starts[number - 1]
            code = COMMENT.sub("", source.line(number)[: before - start]).rstrip()
            if code:
                return start + len(code)
        return before


def content_start(text: str, node: Node) -> int:
    """Where it starts, its anchor aside."""
    properties = _PROPERTIES.match(text, node.start_mark.index, node.end_mark.index)
    return properties.end() if properties else node.start_mark.index


def value_span(text: str, node: ScalarNode) -> tuple[int, int]:
    """What is written between its quotes, or below its `|` or `>`."""
    start, end = content_start(text, node), node.end_mark.index
    if node.style in ("|", ">") and (header := _HEADER.match(text, start)):
        return header.end(), end
    return (start + 1, end - 1) if node.style else (start, end)


def scalar_locator(source: Source, node: ScalarNode) -> Locate:
    """Map offsets in a scalar's value to places in the file."""
    first, last = value_span(source.text, node)
    if last - first == len(node.value) and source.text.startswith(node.value, first):
        return lambda start, end: source.locate(first + start, first + end)
    in_value, written = _runs(source.text, node, first, last)

    def character(offset: int) -> tuple[int, int]:
        index = max(0, bisect_right(in_value, offset) - 1)
        start, end, escaped = written[index]
        at = min(start + max(0, offset - in_value[index]), end)
        return (start, end) if escaped else (at, min(at + 1, end))

    def locate(start: int, end: int) -> Location:
        return source.locate(character(start)[0], character(max(start, end - 1))[1])

    return locate


def _runs(
    text: str, node: ScalarNode, first: int, last: int
) -> tuple[list[int], list[tuple[int, int, bool]]]:
    """Pair each run between white space and escapes in the value with its place in the file."""
    in_value, written = [0], [(first, first, False)]
    at = 0
    for run in _RUNS.get(node.style or "", _WORD).finditer(text, first, last):
        escaped = run[0][0] == {'"': "\\", "'": "'"}.get(node.style or "")
        meant = _unescaped(run[0]) if escaped else run[0]
        if meant.strip() and (found := node.value.find(meant, at)) >= 0:
            in_value.append(found)
            written.append((run.start(), run.end(), escaped))
            at = found + len(meant)
    return in_value, written


def _unescaped(escape: str) -> str:
    if escape == "''":
        return "'"
    if len(escape) > 2:
        return chr(min(int(escape[2:], 16), 0x10FFFF))
    return str(Scanner.ESCAPE_REPLACEMENTS.get(escape[1], ""))
