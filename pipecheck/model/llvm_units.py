"""How `opt` nests passes on LLVM's units of IR: module, cgscc, function and loop.

A registry entry's first anchor is the unit that its pass works on.
"""

from pipecheck.model.registry import Registry
from pipecheck.model.steps import Nest, Pass, Step

_LOOPS = ("loop", "loop-mssa")
_HOLDS = {
    "module": ("module", "cgscc", "function"),
    "cgscc": ("cgscc", "function"),
    "function": ("function", *_LOOPS, "machine-function"),
    "loop": ("loop",),
    "loop-mssa": ("loop",),
    "machine-function": (),
}
"""The nests that can be written directly in each."""
_UNITS = tuple(_HOLDS)
_WRAPPERS = {"devirt": "cgscc", "coro-cond": "module"}
"""Nests that stay on the one unit that takes them."""


def holds(outer: str, inner: str) -> bool:
    """Does `opt` take a nest on `inner` directly in `outer`? True if either is unknown."""
    if inner in _WRAPPERS:
        return outer not in _HOLDS or outer == _WRAPPERS[inner]
    return outer not in _HOLDS or inner not in _HOLDS or inner in _HOLDS[outer]


def entered(outer: str, inner: str) -> tuple[str, ...]:
    """What a written nest adds to the path. One on the unit that it is in only groups passes."""
    return () if holds(outer, inner) and inner in (outer, outer.removesuffix("-mssa")) else (inner,)


def opened_by(first: Step, registry: Registry) -> tuple[str, ...]:
    """The nests that `opt` puts around a whole string, which its first element decides."""
    if isinstance(first, Nest) and first.ops[:1] == ("devirt",):
        return ("cgscc",)
    if isinstance(first, Nest):
        return ("function",) if not holds("module", "".join(first.ops)) else ()
    if not isinstance(first, Pass) or _is_legacy(first):
        return ()
    entry = registry.get(first.name, "llvm")
    return _adaptors("module", entry.anchor[0]) if entry and entry.anchor else ()


def adaptors(step: Pass, outer: str, registry: Registry) -> tuple[str, ...]:
    """The nests that a pass gets to itself, where it stands above its own unit."""
    entry = registry.get(step.name, "llvm")
    if not entry or outer not in entry.anchor or outer in _LOOPS:
        return ()
    unit = entry.anchor[0]
    return _adaptors(outer, unit if _is_legacy(step) else unit.removesuffix("-mssa"))


def _adaptors(outer: str, unit: str) -> tuple[str, ...]:
    """The nests from `outer` down to `unit`; none unless `unit` is a smaller one."""
    if unit not in _UNITS or outer not in _UNITS[: _UNITS.index(unit)]:
        return ()
    return (unit,) if holds(outer, unit) else ("function", unit)


def _is_legacy(step: Pass) -> bool:
    """Is it run by the legacy manager, which takes flags and factories and nests by itself?"""
    return step.nesting != "explicit" or step.factory is not None
