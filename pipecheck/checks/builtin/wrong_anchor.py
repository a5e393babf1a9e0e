"""`wrong-anchor`: a pass is nested on an op that the registry says it cannot run on."""

from collections.abc import Iterator
from typing import NamedTuple

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Occurrence, can_hold, can_implement, ops_of
from pipecheck.analysis.options import entry_of
from pipecheck.checks.checker import PipelineCheck, RuleChecker
from pipecheck.checks.violation import Violation
from pipecheck.model import llvm_units
from pipecheck.model.base import Severity
from pipecheck.model.registry import PassInfo
from pipecheck.model.steps import Nest, Nesting, Pass


class _Misplacement(NamedTuple):
    message: str
    guesses: tuple[str, ...]
    """What it rests on that is not known. It is certain if there is none."""
    ceiling: Severity


class WrongAnchor(PipelineCheck):
    id = "wrong-anchor"

    def __init__(self, analyses: Analyses, propose: bool) -> None:
        super().__init__(analyses, propose)
        self._anchored = {e.name for e in analyses.registry if e.anchor or e.interface}

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        misplaced = {
            one: found
            for one in (expansion.passes if self._anchored else ())
            if one.name in self._anchored
            and (entry := entry_of(one, self.registry))
            and (found := _misplacement(one, entry))
        }
        checker = self.checker(expansion)
        for guessed in (False, True):
            sites = (one for one, found in misplaced.items() if bool(found.guesses) == guessed)
            for site in checker.wherever(sites):
                message, guesses, ceiling = misplaced[site]
                violation = checker.violation(site, message, notes=guesses)
                violation.certain &= not guessed
                violation.ceiling = ceiling
                yield violation
        if expansion.definition.syntax == "llvm":
            yield from _refused_nests(checker)


def _refused_nests(checker: RuleChecker) -> Iterator[Violation]:
    """Report nests that `opt` refuses: it has adaptors only from each unit of IR to the next."""
    refused = {
        first: (nest.holder, nest.outer.op, nest.op, nest.owner)
        for nest, first in reversed(checker.expansion.written_nests.items())
        if nest.outer and isinstance(nest.holder, Nest)
        if not all(llvm_units.holds(nest.outer.op, op) for op in nest.holder.ops)
    }
    for site in checker.wherever(refused):
        step, outer, inner, owner = refused[site]
        message = f"opt takes no `{inner}` nest in `{outer}`"
        violation = checker.violation(site, message, at=step.location)
        violation.owner = owner.name
        yield violation


def _misplacement(one: Occurrence, entry: PassInfo) -> _Misplacement | None:
    step, context = one.step, one.context
    assert isinstance(step, Pass)
    implicit, nesting = one.is_nested_implicitly, context.nesting_of(step)
    op = context.outer.op if implicit and context.outer else context.op
    if not ops_of(op) or (not implicit and _fits(op, entry, nesting)):
        return None
    wanted = " or ".join(entry.anchor) or f"an op with {entry.interface}"
    message = f"{one.name} is nested on {' or '.join(ops_of(op))}, but runs only on {wanted}"
    guesses = []
    ceiling: Severity = "warning" if entry.implied else "error"
    # A binding is C++ that is not in sight, and may open a nest of its own.
    is_binding = context.owner.language == "python" and step.spelling == "code"
    can_nest = all(can_hold(op, wanted) for wanted in entry.anchor)
    if can_nest and ((implicit and nesting == "implicit") or (is_binding and step.factory)):
        return None
    if implicit and nesting == "implicit":
        message += ": the manager nests it implicitly, where it silently never runs"
    elif implicit and can_nest:
        guesses.append("this is right if its pass manager nests implicitly, which is not known")
        ceiling = "note"  # Any other manager would abort as it is built, so most likely it does.
    elif implicit:
        guesses.append("its pass manager refuses it or, if that nests implicitly, never runs it")
    elif is_binding:
        guesses.append("the code that takes this pass may nest it by itself")
    if entry.contested:
        guesses.append(f"two tools have a pass called {entry.name}, and the other may be meant")
    return _Misplacement(message, tuple(guesses), ceiling)


def _fits(op: str, entry: PassInfo, nesting: Nesting) -> bool:
    if not entry.anchor:
        return can_implement(op, entry.interface or "")
    if (
        entry.syntax == "mlir"
        and nesting != "explicit"
        and any(can_hold(op, wanted) for wanted in entry.anchor)
    ):
        return True  # With several anchors, it is not known which the manager would nest it on.
    return any(one in entry.anchor for one in ops_of(op))
