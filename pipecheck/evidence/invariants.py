"""Check one piece of IR against the invariants."""

import fnmatch
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import get_args

from pipecheck.evidence.ir.structure import (
    LLVM_INSTRUCTIONS,
    IrUnit,
    TruncatedIr,
    UnitScope,
    UnreadableIr,
    is_function,
)
from pipecheck.evidence.process import Runner
from pipecheck.evidence.structural import InvariantViolation, StructureChecker
from pipecheck.evidence.texts import first_lines, matching_lines
from pipecheck.model.base import Syntax
from pipecheck.model.errors import refusal
from pipecheck.model.project import Project
from pipecheck.model.witness import Invariant
from pipecheck.readers.dialects import LOOPS

_NEAR = 0.88  # a slip of a letter or two, and not another op of the same dialect


@dataclass(slots=True)
class CheckedUnit:
    """What is kept of a unit: where it stands, and what it breaks, by invariant."""

    scope: UnitScope
    violations: dict[str, list[InvariantViolation]] = field(default_factory=dict)


class InvariantChecker:
    """Checks IR by its structure, by its text, and with the user's own verifiers."""

    def __init__(self, invariants: Sequence[Invariant], project: Project, runner: Runner) -> None:
        self.invariants = invariants
        self.runner = runner
        added = (name for settings in project.settings for name in settings.loop_ops)
        loops = (*LOOPS, *added)
        structural = [one for one in invariants if one.op or one.holds]
        self._needs_structure = bool(structural)
        self._structure = {
            syntax: StructureChecker(structural, loops, syntax) for syntax in get_args(Syntax)
        }
        self._patterns = [(one, one.absent) for one in invariants if one.absent]
        self._commands = [one for one in invariants if one.command]

    def check(self, text: str, units: Iterable[IrUnit]) -> list[CheckedUnit]:
        """Check each unit, and last the top level. `gone-after` is taken to be in force.

        Raises `UnreadableIr` only if it is cut short, or some invariant needs its structure.
        """
        try:
            checked = [self._unit(unit) for unit in units]
        except UnreadableIr as error:
            if self._needs_structure or isinstance(error, TruncatedIr):
                raise
            checked = []
        if not checked or checked[-1].scope.parent:
            top = checked[-1].scope.parent if checked else None
            checked.append(CheckedUnit(top or UnitScope("", None, 0, text.count("\n"))))
        for invariant, pattern in self._patterns:
            _search(invariant, pattern, text, checked)
        return checked

    def first_violations(
        self, text: str, units: Iterable[IrUnit], path: str
    ) -> dict[str, InvariantViolation]:
        """One violation of each invariant that the IR breaks. The file at `path` holds `text`."""
        checked, found = self.check(text, units), self.verify(text, "", path)
        for unit in checked:
            for name, violations in unit.violations.items():
                found.setdefault(name, violations[0])
        return {one.id: found[one.id] for one in self.invariants if one.id in found}

    def unseen_ops(self) -> Iterator[str]:
        """Notes on the user's op names that matched nothing so far, and may be misspelt."""
        seen = {name for one in self._structure.values() for name in one.seen if name}
        if self._structure["llvm"].seen:
            seen |= {name for one in LLVM_INSTRUCTIONS for name in (one, f"llvm.{one}")}
        for invariant in self.invariants:
            if invariant.location.is_in_pack:
                continue
            for patterns in filter(None, (invariant.op, invariant.beside, invariant.inside)):
                unseen = [one for one in patterns if not fnmatch.filter(seen, one)]
                idle = len(unseen) == len(patterns)
                for pattern in unseen:
                    others = sorted(seen.difference(patterns))
                    near = get_close_matches(pattern[:200], others, n=1, cutoff=_NEAR)
                    if near or idle:
                        note = f"{invariant.id} names `{pattern}`, and no op in this IR is one"
                        yield note + "".join(f"; did you mean `{name}`?" for name in near)

    def verify(
        self, text: str, suffix: str, path: str | None = None
    ) -> dict[str, InvariantViolation]:
        """Run the `command` invariants on the file that holds `text`. Raises `MissingProgram`."""
        if not self._commands:
            return {}
        copy = None if path else self.runner.scratch(suffix, text)
        verdicts = {one.id: self._command(one, path or str(copy)) for one in self._commands}
        if copy:
            copy.unlink(missing_ok=True)
        return {name: violation for name, violation in verdicts.items() if violation}

    def _command(self, invariant: Invariant, path: str) -> InvariantViolation | None:
        written = invariant.command or ()
        command = [word.replace("{ir}", path) for word in written]
        done = self.runner.run(command, stdin=None if tuple(command) != written else path)
        if done.stopped:
            message = f"the command of invariant `{invariant.id}` {done.stopped}"
            raise refusal(message, invariant.location, "--timeout sets the time limit")
        if done.ok:
            return None
        said = first_lines(done.stderr.strip() or done.output.read())
        return InvariantViolation(f"`{' '.join(written)}` {done.ending}", output=said)

    def _unit(self, unit: IrUnit) -> CheckedUnit:
        return CheckedUnit(unit.scope, self._structure[unit.syntax].violations(unit))


def _search(invariant: Invariant, pattern: str, text: str, checked: list[CheckedUnit]) -> None:
    """Give each line that matches to the innermost unit around it."""
    lines = matching_lines(pattern, text, invariant.location)
    if not lines:
        return
    by_scope = {one.scope: one for one in checked}
    scopes = sorted(by_scope, key=lambda scope: (scope.first, scope.parent is not None))
    for line in lines:
        scope = scopes[bisect_right(scopes, line, key=lambda scope: scope.first) - 1]
        while scope.parent and scope.last < line:
            scope = scope.parent
        function = scope.symbol if is_function(scope.kind) else None
        violation = InvariantViolation(f"the text matches `{pattern}`", line, function or None)
        by_scope[scope].violations.setdefault(invariant.id, []).append(violation)
