"""The ops of an MLIR file, each in its form. No op's own syntax is known, and layout is free.

This takes what people write. `evidence.ir` takes only what compilers print, and finds blocks too.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pipecheck.model.errors import refusal
from pipecheck.model.location import Location, Source
from pipecheck.model.ops import (
    DEAD,
    DEVICE,
    FOLDABLE,
    HOST,
    LAUNCH,
    LAUNCH_CALL,
    dialect_of,
    is_top_level,
)

RESULT = r"%[\w$.-]++(?::\d++)?"
_OP = (
    rf"(?:(?P<results>{RESULT}(?:\s*+,\s*+{RESULT})*+)\s*+=\s*+)?"
    r'(?:"(?P<generic>\w++\.[\w$.]++)"(?=\s*+\()'
    r"|(?P<name>[a-z_]\w*+\.[\w$.]++|(?:return|call|call_indirect|constant|module"
    r"|unrealized_conversion_cast)\b)(?![ \t]*+[=,}]))"
)
_PIECE = re.compile(
    rf'(?:(?<![^\n{{])|(?<=\):)|(?=%))[ \t]*+{_OP}|(?P<skipped>"(?:[^"\\\n]++|\\.)*+"?|//.*+)'
    r"|(?P<attributes>\battributes\s*+\{)|(?P<label>^[ \t]*+\^)|[{}]"
    r"|%[\w$.-]++(?:\s*+,\s*+%[\w$.-]++)*+",
    re.ASCII | re.MULTILINE,
)
_ALIAS = re.compile(r"^[ \t]*+(![\w$.-]++)\s*+=\s*+([^\n/]*+)", re.MULTILINE)
_ALIAS_USE = re.compile(r"![\w$.-]++")
BUILTIN_OPS = ("module", "unrealized_conversion_cast")
_DEPENDENT = re.compile(
    r".*(?:yield|terminator|\.condition|\.reduce|\.in_parallel|reduce\.return|\.const_shape)"
    r"|linalg\.index"
)
VALUE = re.compile(r"%[\w$.-]+")

_TYPES = {
    "sparse": re.compile(r"tensor<(?:[^<>,]++|<[^<>]*+>)*+, *#"),
    "tensor": re.compile(r"\btensor<"),
    "nd": re.compile(r"\bvector<\[?\d+\]?x\[?\d"),
    "vector": re.compile(r"\bvector<"),
    "complex": re.compile(r"\bcomplex<"),
    "memref": re.compile(r"\bmemref<"),
    "index": re.compile(r'(?<![\w%@.#"/-])index\b(?! *=)'),
}
_ATTRIBUTE_TYPE = re.compile(r"= *dense<[^<>]*+> *: *(?:tensor|vector)<\dxi64>")
_SHAPED = ("memref", "tensor", "linalg", "tosa", "bufferization")
"""The dialects in which a dynamic shape changes what an op is lowered to."""
_SETTLED = ("llvm", "nvvm", "rocdl", "builtin")
"""The dialects whose types decide nothing."""
_FOLDING = ("arith", "math", "index", "complex", "vector", "affine")
_PURE = (*_FOLDING, "tensor", "tosa", "linalg", "memref", "bufferization", "ub", "shape")
"""The dialects whose ops, if they have results, do nothing else."""
_FLOAT = re.compile(r"(?:\b|x)b?f\d")
_INDEX_SIZES = re.compile(r"threads\s++in\s*+\([^()]*+\)(?!\s*+:)")
"""A launch prints the type of its sizes only if that is not `index`."""
_ON_A_STREAM = ("gpu.alloc", "gpu.dealloc", "gpu.memcpy", "gpu.memset")
_SLICES = (".subview", "_slice")


@dataclass(slots=True, eq=False)
class WrittenOp:
    """An op as the text has it."""

    name: str
    offset: int
    results: str
    parent: "WrittenOp | None"
    place: str
    parts: list[str] = field(default_factory=list)
    """What follows its name, around its regions."""
    form: str = ""
    """Empty for an op that goes when its parent or its users do, such as a terminator."""
    percent: int = 100

    @property
    def text(self) -> str:
        return "".join(self.parts)


def lasting_ops(text: str, path: str = "") -> dict[str, int]:
    """Each form that the text holds, with the percentage of runs in which no folding removes it.

    A form starts with its place, as in `gpu.module/arith.addi:index`.
    """
    ops = read_ops(text, path)
    outermost = [op for op in ops if not op.parent]
    if [op.name for op in outermost] == ["builtin.module"]:
        ops.remove(outermost[0])
    percents: dict[str, int] = {}
    for op in (one for one in ops if one.form):
        form = f"{op.place}/{op.form}".lstrip("/")
        percents[form] = max(op.percent, percents.get(form, 0))
    return percents or {"builtin.module": 100}


def read_ops(text: str, path: str = "") -> list[WrittenOp]:
    """Every op, in the order of the text. Refuses a text that is plainly no MLIR."""
    text = text.replace("\r\n", " \n").replace("\r", "\n")
    ops = _scan(text, path)
    if not ops:
        raise refusal("there is no MLIR op here", Location.at(path), "give a textual .mlir file")
    aliases: dict[str, str] = {}

    def spelt_out(written: str) -> str:
        return _ALIAS_USE.sub(lambda use: aliases.get(use[0], use[0])[:200], written)

    for name, meaning in _ALIAS.findall(text):
        aliases[name] = spelt_out(meaning)
    constant: dict[str, bool] = {}
    for op in ops:
        if is_top_level(op.name):
            constant = {}
        if not _DEPENDENT.fullmatch(op.name):
            op.form = _form(op.name, spelt_out(op.text) if aliases else op.text, constant)
        operands = VALUE.findall(op.text)
        if op.results and operands and dialect_of(op.name) in _FOLDING:
            op.percent = FOLDABLE if all(map(constant.get, operands)) else 100
        known = op.percent == FOLDABLE or op.name.endswith(".constant")
        constant |= dict.fromkeys(VALUE.findall(op.results), known)
    _mark_dead(ops)
    return ops


def _mark_dead(ops: Sequence[WrittenOp]) -> None:
    used: set[str] = set()
    for op in reversed(ops):
        pure = op.results and dialect_of(op.name) in _PURE and "atomic" not in op.name
        if is_top_level(op.name):
            used = set()
        elif pure and used.isdisjoint(VALUE.findall(op.results)):
            op.percent = DEAD
        else:
            used.update(VALUE.findall(op.text))


def _scan(text: str, path: str) -> list[WrittenOp]:
    ops: list[WrittenOp] = []
    braces: list[tuple[WrittenOp | None, int, bool]] = []
    current, taken = None, 0
    for piece in _PIECE.finditer(text):
        name, token = piece["name"] or piece["generic"], piece[0]
        in_attributes = bool(braces) and braces[-1][2]
        if token[0] == "%" and not (name and piece["results"]):
            continue
        if current:
            current.parts.append(text[taken : piece.start()])
        taken = piece.end()
        if name and not in_attributes:
            parent = braces[-1][0] if braces else None
            current = WrittenOp(
                _full_name(name), piece.end(), piece["results"] or "", parent, _inside(parent)
            )
            ops.append(current)
        elif token == "{" or piece["attributes"]:
            braces.append((current, piece.start(), in_attributes or token != "{"))
        elif piece["label"]:
            current = None
        elif token == "}":
            if not braces:
                raise _unbalanced("this `}` closes no `{`", text, piece.start(), path)
            current = braces.pop()[0]
    if braces:
        raise _unbalanced("this `{` is never closed", text, braces[-1][1], path)
    if current:
        current.parts.append(text[taken:])
    return ops


def _unbalanced(cause: str, text: str, offset: int, path: str) -> Exception:
    return refusal(cause, Source(path, text).locate(offset, offset + 1))


def _full_name(word: str) -> str:
    return word if "." in word else f"{'builtin' if word in BUILTIN_OPS else 'func'}.{word}"


def _inside(parent: WrittenOp | None) -> str:
    if parent is None:
        return HOST
    return parent.name if parent.name in (LAUNCH, DEVICE) else parent.place


def _form(name: str, text: str, constant: Mapping[str, bool]) -> str:
    """An op's name with its traits. `constant` tells of each result so far whether it is one."""
    dialect = dialect_of(name)
    if dialect in _SETTLED:
        return name
    text = _ATTRIBUTE_TYPE.sub("", text)
    traits = [trait for trait, pattern in _TYPES.items() if pattern.search(text)][:1]
    if name == LAUNCH_CALL and _INDEX_SIZES.search(text):
        traits = traits or ["index"]
    offsets = VALUE.findall(text.partition("[")[2].partition("]")[0])
    further = {
        "dynamic": "?" in text and dialect in _SHAPED and not name.endswith((".load", ".store")),
        "indexed": name.endswith(_SLICES) and not all(map(constant.get, offsets)),
        "permuted": "permutation_map" in text,
        "target": name == DEVICE and "[#" in "".join(text.split()),
        "async": name in _ON_A_STREAM and "async" in text,
        "restrict": " restrict" in text,
        "integer": dialect == "tosa" and not _FLOAT.search(text),
        "argument": name == "func.return"
        and traits in (["tensor"], ["memref"])
        and not constant.keys() >= {*VALUE.findall(text)},
    }
    return ":".join((name, *traits, *(trait for trait, holds in further.items() if holds)))
