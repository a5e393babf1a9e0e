"""Find the known name that another is one slip of the hand away from."""

import re
from collections.abc import Iterable

SHORTEST = 6
"""Short names differ by a letter on purpose: `cse`, `dse`, `dce`."""


def _shortened(name: str) -> list[str]:
    return [name, *(name[:cut] + name[cut + 1 :] for cut in range(len(name)))]


class Spelling:
    """Two names are near if dropping at most one character from each makes them equal."""

    def __init__(self, known: Iterable[str]) -> None:
        names = sorted(name for name in known if SHORTEST <= len(name) <= 200)
        self._lengths = {len(name) + change for name in names for change in (-1, 0, 1)}
        self._index = {short: name for name in names for short in _shortened(_plain(name))}

    def near(self, name: str) -> str | None:
        if len(name) not in self._lengths:
            return None
        for short in _shortened(_plain(name)):
            known = self._index.get(short)
            # `stage-1` beside `stage-2` is a series, not a slip.
            if known and re.sub(r"\d", "", known) != re.sub(r"\d", "", name):
                return known
        return None


def _plain(name: str) -> str:
    return name.lower().replace("_", "-")
