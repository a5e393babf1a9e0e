"""Give findings their verified fixes, and apply fixes in memory until none is left."""

from collections.abc import Callable, Container

from pipecheck.checks.runner import Checked, run_checks
from pipecheck.fixes.draft import Desk, by_file
from pipecheck.fixes.patch import overlap
from pipecheck.fixes.verification import Verified, Verifier
from pipecheck.model.errors import PipecheckError
from pipecheck.model.finding import Finding, Report
from pipecheck.project.loader import Loader

ROUNDS = 100
"""Fixes that meet in one pipeline are applied one a round, so that each sees the one before."""
UNTRIED = "there may be a fix: mend the other findings in this pipeline, and check again"


def with_fixes(
    desk: Desk, checked: Checked, strict: bool, only: Callable[[Report], Container[str]] | None
) -> tuple[Report, list[Verified]]:
    report = checked.report
    wanted = only(report) if only else checked.proposals
    verifier = Verifier(desk, checked, strict)
    verified = verifier.verify(
        [
            f
            for f in report.findings
            if f.fingerprint in checked.proposals and f.fingerprint in wanted
        ]
    )
    fixes = {one.draft.finding.fingerprint: one.fix for one in verified}

    def completed(finding: Finding) -> Finding:
        if fix := fixes.get(finding.fingerprint):
            # The fix says how the run changes, so a reuse finding need not say it too.
            notes = () if finding.rule == "near-helper" else finding.notes
            return finding.model_copy(update={"fix": fix, "notes": notes})
        if finding.fingerprint in verifier.untried:
            return finding.model_copy(update={"notes": (*finding.notes, UNTRIED)})
        return finding

    return report.model_copy(update={"findings": tuple(map(completed, report.findings))}), verified


def mend(
    loader: Loader, strict: bool, unsafe: bool, only: Callable[[Report], Container[str]] | None
) -> tuple[Desk, Report, list[Finding]]:
    """The files after all fixes, what is still found in them, and what was mended."""
    desk = Desk(loader)
    mended: list[Finding] = []
    for done in range(ROUNDS + 1):
        report, verified = with_fixes(desk, run_checks(desk.project, strict), strict, only)
        chosen = _apart([one for one in verified if unsafe or one.fix.safe])
        if not chosen or done == ROUNDS:
            break
        try:
            desk = desk.after(one.draft for one in chosen)
        except PipecheckError:  # each loads alone, but together two helpers may use each other
            chosen = chosen[:1]
            desk = desk.after([chosen[0].draft])
        mended += [one.draft.finding.model_copy(update={"fix": one.fix}) for one in chosen]
    return desk, report, mended


def _apart(verified: list[Verified]) -> list[Verified]:
    """Those that can be applied at once: no two reach the same definition or text."""
    taken: set[str] = set()
    chosen = []
    for one in verified:
        if taken.isdisjoint(one.reach):
            taken |= one.reach
            chosen.append(one)
    collide = any(map(overlap, by_file(one.draft for one in chosen).values()))
    return chosen[:1] if collide else chosen
