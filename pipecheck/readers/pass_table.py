"""Registry entries from a table of LLVM passes, such as `FUNCTION_PASS("name", Class())`."""

import re

from pipecheck.model.location import Source
from pipecheck.model.project import Document
from pipecheck.model.registry import PassInfo

_ROW = re.compile(
    r"""(?<![^\r\n])[ \t]*(?P<unit>[A-Z_]+?)_PASS(?:_WITH_PARAMS)?\s*\(\s*"(?P<name>[\w.-]+)"\s*,\s*
    "?(?:\w+::)*(?P<class>[A-Z]\w*)\s*(?P<bare>"|\(\s*\)|[,)])?""",
    re.VERBOSE,
)
_LOOP = ("loop", "loop-mssa", "function", "cgscc", "module")
_ANCHORS = {
    "MODULE": _LOOP[4:],
    "CGSCC": _LOOP[3:],
    "FUNCTION": _LOOP[2:],
    "LOOP": _LOOP,
    "LOOPNEST": _LOOP,
}


def read_pass_table(source: Source) -> Document | None:
    """Read the rows. A class in several of them names the first that gives it no arguments."""
    rows = [row for row in _ROW.finditer(source.text) if row["unit"] in _ANCHORS]
    names: dict[str, str] = {}
    for row in sorted(rows, key=lambda row: not row["bare"]):
        names.setdefault(row["class"], row["name"])
    entries: dict[str, PassInfo] = {}
    for row in rows:
        name, own = row["name"], (row["class"],) * (names[row["class"]] == row["name"])
        earlier = entries.get(name, PassInfo())
        entries[name] = PassInfo(
            name=name,
            syntax="llvm",
            location=source.locate(*row.span("name")),
            anchor=tuple(dict.fromkeys((*earlier.anchor, *_ANCHORS[row["unit"]]))),
            aliases=tuple(dict.fromkeys((*earlier.aliases, *own))),
        )
    return Document(file=source.path, registry=tuple(entries.values())) if entries else None
