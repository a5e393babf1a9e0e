"""Numbers, lists and passes as every message writes them."""

from collections.abc import Iterable, Sequence


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """Write a number with its noun: `1 pass`, `2 passes`."""
    plural = plural or noun + ("es" if noun.endswith(("s", "x")) else "s")
    return f"{number} {noun if number == 1 else plural}"


def some(names: Sequence[str], most: int = 5) -> str:
    """List the first names and count the rest: `a, b, c and 9 more`."""
    if len(names) <= most + 1:
        return ", ".join(names)
    return f"{', '.join(names[:most])} and {len(names) - most} more"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def braced(name: str, options: Iterable[tuple[str, object]]) -> str:
    """Write a name with its options, if it has any: `tile{size=4 peel=true}`."""
    written = " ".join(f"{key}={value}" for key, value in options)
    return f"{name}{{{written}}}" if written else name
