"""Judge one piece of IR against the invariants."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pipecheck.evidence.differences import first_lines
from pipecheck.evidence.invariants import placement
from pipecheck.evidence.invariants.dominance import undominated
from pipecheck.evidence.invariants.names import OpNames
from pipecheck.evidence.invariants.violation import Violation
from pipecheck.evidence.ir import dialects
from pipecheck.evidence.ir.structure import Place, Scope, Unit, Unreadable, places
from pipecheck.evidence.patterns import matching_lines
from pipecheck.evidence.process import Runner
from pipecheck.model.base import Syntax
from pipecheck.model.errors import refusal
from pipecheck.model.project import Project
from pipecheck.model.witness import Invariant


@dataclass(slots=True)
class Judged:
    """What is kept of a unit: where it stands, and what it breaks, by invariant."""

    scope: Scope
    violations: dict[str, list[Violation]] = field(default_factory=dict)


class Judge:
    def __init__(self, invariants: Sequence[Invariant], project: Project, runner: Runner) -> None:
        self.invariants = invariants
        self.runner = runner
        self.structural = [one for one in invariants if one.op or one.holds]
        added = (name for settings in project.settings for name in settings.loop_ops)
        self._loops = (*dialects.LOOPS, *added)
        self._names: dict[tuple[tuple[str, ...], Syntax], OpNames] = {}

    def judge(self, text: str, units: Iterable[Unit]) -> list[Judged]:
        """Each unit, and last the top level. `gone-after` is judged as if its pass had run.

        Raises `Unreadable` only if some invariant needs the IR's structure.
        """
        try:
            judged = [self._unit(unit) for unit in units]
        except Unreadable:
            if self.structural:
                raise
            judged = []
        if not judged or judged[-1].scope.parent:
            top = judged[-1].scope.parent if judged else None
            judged.append(Judged(top or Scope("", None, 0, text.count("\n"))))
        for invariant in self.invariants:
            if invariant.absent:
                _search(invariant, invariant.absent, text, judged)
        return judged

    def verify(self, text: str, suffix: str, path: str | None = None) -> dict[str, Violation]:
        """Run the `command` invariants on the file that holds `text`. Raises `MissingProgram`."""
        commands = [one for one in self.invariants if one.command]
        if not commands:
            return {}
        copy = None if path else self.runner.scratch(suffix, text)
        verdicts = {one.id: self._command(one, path or str(copy)) for one in commands}
        if copy:
            copy.unlink(missing_ok=True)
        return {name: violation for name, violation in verdicts.items() if violation}

    def _command(self, invariant: Invariant, path: str) -> Violation | None:
        written = invariant.command or ()
        command = [word.replace("{ir}", path) for word in written]
        done = self.runner.run(command, stdin=None if tuple(command) != written else path)
        if done.stopped:
            message = f"the command of invariant `{invariant.id}` {done.stopped}"
            raise refusal(message, invariant.location, "--timeout sets the time limit")
        if done.ok:
            return None
        said = first_lines(done.said.strip() or done.output.read())
        return Violation(f"`{' '.join(written)}` {done.ending}", said=said)

    def _unit(self, unit: Unit) -> Judged:
        judged = Judged(unit.scope)
        blocks = places(unit.op) if self.structural else []
        for invariant in self.structural:
            if violations := list(self._violations(invariant, unit, blocks)):
                violations.sort(key=lambda violation: violation.line or 0)
                judged.violations[invariant.id] = violations
        return judged

    def _violations(
        self, invariant: Invariant, unit: Unit, blocks: list[Place]
    ) -> Iterable[Violation]:
        if invariant.holds:
            graphs = (*dialects.GRAPH_REGIONS, *invariant.graph_regions)
            return undominated(unit, self._named(graphs, unit))
        names = self._named(invariant.op, unit)
        found = placement.find(names, blocks)
        if invariant.gone_after:
            return placement.present(unit, found, names, str(invariant.gone_after))
        if not found:
            return ()
        if invariant.beside:
            writes = placement.find(self._named(invariant.beside, unit), blocks)
            return placement.apart_from_writes(unit, found, writes)
        if invariant.only_in:
            return placement.outside_entry(unit, found)
        return placement.in_loops(unit, found, self._named(self._loops, unit))

    def _named(self, patterns: tuple[str, ...], unit: Unit) -> OpNames:
        key = (patterns, unit.syntax)
        if key not in self._names:
            self._names[key] = OpNames(patterns, unit.syntax)
        return self._names[key]


def _search(invariant: Invariant, pattern: str, text: str, judged: list[Judged]) -> None:
    """Give each line that matches to the innermost unit around it."""
    lines = matching_lines(pattern, text, invariant.location)
    if not lines:
        return
    by_scope = {one.scope: one for one in judged}
    scopes = sorted(by_scope, key=lambda scope: (scope.first, scope.parent is not None))
    for line in lines:
        scope = scopes[bisect_right(scopes, line, key=lambda scope: scope.first) - 1]
        while scope.parent and scope.last < line:
            scope = scope.parent
        function = scope.symbol if dialects.is_function(scope.kind) else None
        violation = Violation(f"the text matches `{pattern}`", line, function or None)
        by_scope[scope].violations.setdefault(invariant.id, []).append(violation)


def all_violations(judged: Iterable[Judged], invariant: str) -> Iterator[Violation]:
    return (violation for one in judged for violation in one.violations.get(invariant, ()))
