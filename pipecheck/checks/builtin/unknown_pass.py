"""`unknown-pass`: a name that a closed registry lacks, a slip, or a pass that was removed."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import entry_of
from pipecheck.checks.checker import PipelineCheck, RuleChecker
from pipecheck.checks.violation import Violation
from pipecheck.model.base import Syntax
from pipecheck.model.condition import atoms
from pipecheck.model.errors import did_you_mean
from pipecheck.model.steps import walk

SHORTEST = 6
"""Short names differ by a letter on purpose: `cse`, `dse`, `dce`."""
_HABIT = 5
"""A project that runs a removed pass in this many places is built on a release that has it."""


def _shortened(name: str) -> list[str]:
    return [name, *(name[:cut] + name[cut + 1 :] for cut in range(len(name)))]


class NearNames:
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


class UnknownPass(PipelineCheck):
    id = "unknown-pass"

    def __init__(self, analyses: Analyses, propose: bool) -> None:
        super().__init__(analyses, propose)
        self._project = analyses.project
        self._spellings: dict[Syntax, NearNames] = {}
        self._meant: dict[tuple[str, Syntax], str | None] = {}
        self._gone = {entry.name for entry in analyses.registry if entry.removed}
        helpers = self._project.helpers
        self._helpers = [h.bare_name for h in helpers if h.language == "yaml" or h.registered]

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        closed, registry = self._project.closed_registry, self.registry
        if not (closed or registry or self._helpers):
            return
        unknown = [
            one
            for one in expansion.passes
            if not registry.get(one.name, one.context.owner.syntax) and (closed or self._slip(one))
        ]
        checker = self.checker(expansion)
        for site in checker.wherever(unknown):
            meant = self._slip(site)
            hint = f"did you mean `{meant}`?" if meant else None
            if not hint and len(unknown) <= 20:  # the wider search costs a scan of the registry
                hint = did_you_mean(site.name, self._known(site.context.owner.syntax))
            violation = checker.violation(
                site, f"no registry knows a pass called {site.name}", notes=filter(None, [hint])
            )
            violation.ceiling = "error" if closed else "warning"
            yield violation
        yield from self._removed(expansion, checker)

    def _removed(self, expansion: Expansion, checker: RuleChecker) -> Iterator[Violation]:
        """Warn of passes that upstream has removed. A factory that compiles still exists.

        So does a pass that the code chooses by the tool's version.
        """
        gone = {
            one: entry
            for one in (expansion.passes if self._gone else ())
            if one.name in self._gone
            and (entry := entry_of(one, self.registry))
            and entry.removed
            and one.step.kind == "pass"
            and not one.step.factory
            and not any("version" in test.flag.lower() for test in atoms(one.guard.condition))
            and not (entry.implied and one.context.owner.language != "command")
        }
        for site in checker.wherever(gone):
            entry = gone[site]
            message = f"{entry.name} has been removed; use {entry.removed}"
            note = "a compiler that is built on an older release may still have it"
            violation = checker.violation(site, message, notes=[note])
            violation.ceiling = "warning" if self._uses[site.name] < _HABIT else "note"
            yield violation

    def _known(self, syntax: Syntax) -> list[str]:
        entries = (one for one in self.registry if one.syntax == syntax and not one.removed)
        return [one.name for one in entries] + self._helpers

    def _slip(self, one: Occurrence) -> str | None:
        """The known name that was meant. A factory is the compiler's to check."""
        if one.step.kind != "pass" or one.step.factory:
            return None
        name, syntax = key = one.name, one.context.owner.syntax
        if key not in self._meant:
            if syntax not in self._spellings:
                self._spellings[syntax] = NearNames(self._known(syntax))
            meant = self._spellings[syntax].near(name)
            # Nobody makes the same slip twice, unless the registry vouches for the other name.
            is_deliberate = meant and not self.registry.get(meant, syntax) and self._uses[name] > 1
            self._meant[key] = None if is_deliberate else meant
        return self._meant[key]

    @cached_property
    def _uses(self) -> Counter[str]:
        steps = (step for one in self._project.definitions.values() for step in walk(one.steps))
        return Counter(step.name for step in steps if step.kind == "pass")
