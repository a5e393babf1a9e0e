"""Names of flags, freed of line numbers.

A reader calls a local variable whose value it lost `name@LINE`. Lines move between revisions,
so here the first such variable of a name is `name'`, and the second `name''`.
"""

import re

from pipecheck.analysis.occurrence import Guard
from pipecheck.model.condition import Equals, substitute

_LOCAL = re.compile(r"(?<!\w)(\w+)@(\d+)\b")


def without_lines(text: str) -> str:
    return _LOCAL.sub(r"\1'", text) if "@" in text else text


class Locals:
    """Numbers those of one expanded definition, as they are met."""

    def __init__(self) -> None:
        self._lines: dict[str, dict[str, int]] = {}
        self._guards: dict[Guard, Guard] = {}

    def text(self, text: str) -> str:
        return _LOCAL.sub(self._primed, text) if "@" in text else text

    def guard(self, guard: Guard) -> Guard:
        if guard.parent is None:
            return guard
        if guard not in self._guards:
            parent = self.guard(guard.parent)
            test = substitute(guard.tests[-1], lambda one: Equals(self.text(one.flag), one.literal))
            self._guards[guard] = Guard(parent, (*parent.tests, test))
        return self._guards[guard]

    def _primed(self, found: re.Match[str]) -> str:
        lines = self._lines.setdefault(found[1], {})
        return found[1] + "'" * lines.setdefault(found[2], len(lines) + 1)
