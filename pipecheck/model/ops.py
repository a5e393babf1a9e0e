"""How op flow names an op: `gpu.module/linalg.generic:tensor:dynamic`.

That is where it lies, if not in host code; its name; and the traits that decide which passes take
it. Name and traits together are its *form*.
"""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

HOST, LAUNCH, DEVICE = "", "gpu.launch", "gpu.module"
"""Where an op lies: in host code, in a launch that is not yet outlined, or in device code."""

TARGETED = f"{DEVICE}:target"
"""A device module that says what to compile it for, and so can be serialized."""
LAUNCH_CALL = "gpu.launch_func"

CAST = "builtin.unrealized_conversion_cast"
FAILS = "fails"
"""Stands among the products of a pass that refuses the op."""

KEPT = "kept"
"""Stands for the products of a pass that was seen to leave the op alone."""

FOLDABLE, DEAD = 70, 50
"""The shares of an op that works only on constants, and of one whose result is never used."""

TRANSLATABLE = (
    *("llvm.*", "nvvm.*", "rocdl.*", "xevm.*", "vcix.*", "omp.*", "acc.*", "ptr.*", "*.intr.*"),
    *("builtin.module", "gpu.module", "gpu.binary", "gpu.launch_func"),
)
"""What `mlir-translate` takes, once the types are LLVM's."""

TYPES = ("sparse", "tensor", "nd", "vector", "complex", "memref", "index")
"""The traits that tell an op's types. An op has the first that fits."""

_TOP_LEVEL = ("func", ".global", ".module", ".binary", ".declare_reduction")


@lru_cache(maxsize=1 << 14)
def name_of(form: str) -> str:
    return form.partition("=")[0].partition(":")[0]


def traits_of(form: str) -> list[str]:
    return form.partition("=")[0].split(":")[1:]


def dialect_of(form: str) -> str:
    return form.partition(".")[0]


def placed(op: str) -> tuple[str, str]:
    """Where an op lies, and its form."""
    place, _, form = op.rpartition("/")
    return place, form.partition("=")[0]


def with_share(form: str, percent: int) -> str:
    return f"{form}={percent}%" if percent < 100 else form


def share_of(op: str) -> int | None:
    """In what percentage of programs it is there; None if that is written wrongly."""
    written = re.fullmatch(r"[^=]+(?:=([0-9]{1,2})%?)?", op)
    return int(written[1] or 100) if written else None


def is_top_level(form: str) -> bool:
    """True for functions, globals and the like, which no nest on a function reaches."""
    return name_of(form).endswith(_TOP_LEVEL) and name_of(form) != LAUNCH_CALL


def has_tensors(form: str) -> bool:
    return not {"tensor", "sparse"}.isdisjoint(traits_of(form))


def matches(form: str, patterns: Iterable[str]) -> bool:
    """Does one of these names or globs pick it? A pattern may demand traits: `linalg.*:tensor`."""
    return any(_fits(form, pattern) for pattern in patterns)


@lru_cache(maxsize=1 << 14)
def _fits(form: str, pattern: str) -> bool:
    named = fnmatchcase(name_of(form), name_of(pattern))
    return named and {*traits_of(pattern)} <= {*traits_of(form)}


def place_of_product(place: str, form: str, product: str) -> str:
    """Where an op lies that is made of this one: outlining puts a launch's own on the device."""
    outlined = form == LAUNCH and name_of(product) not in (LAUNCH, LAUNCH_CALL, DEVICE)
    return DEVICE if outlined else place


def converts_to_llvm(name: str) -> bool:
    """True for a pass whose name says so, in any spelling."""
    return bool(re.search("to[-_]?llvm|llvm[-_]?(lower|conver)", name.lower()))


@lru_cache(maxsize=1 << 14)
def translatable(op: str) -> bool:
    form = placed(op)[1]
    return matches(form, TRANSLATABLE) and {*traits_of(form)} <= {"vector", "target"}
