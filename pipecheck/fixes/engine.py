"""Check a project and attach verified fixes; apply them; or print them as one patch.

The machinery is imported only once there is something to fix.
"""

from collections.abc import Callable, Container

from pipecheck.checks.runner import Checked, run_checks
from pipecheck.model.edit import TextEdit
from pipecheck.model.errors import refusal
from pipecheck.model.finding import Finding, Report
from pipecheck.model.project import Project
from pipecheck.project.files import Disk
from pipecheck.project.loader import Loader

Only = Callable[[Report], Container[str]]
"""Picks, by fingerprint, the findings that are to have fixes."""


def check_with_fixes(
    loader: Loader, strict: bool = False, only: Only | None = None
) -> tuple[Project, Report]:
    project = loader.load()
    return project, attach_fixes(loader, run_checks(project, strict), strict, only)


def attach_fixes(
    loader: Loader, checked: Checked, strict: bool = False, only: Only | None = None
) -> Report:
    """`checked` is of what the loader loads."""
    if not checked.proposals:
        return checked.report
    from pipecheck.fixes.draft import Desk
    from pipecheck.fixes.mending import with_fixes

    return with_fixes(Desk(loader), checked, strict, only)[0]


def apply_fixes(
    loader: Loader, strict: bool = False, unsafe: bool = False, only: Only | None = None
) -> tuple[Project, Report, list[Finding]]:
    """Write the fixes to disk. Returns what remains, and the findings that were mended."""
    from pipecheck.fixes.mending import mend
    from pipecheck.project.writing import write_atomically

    desk, report, mended = mend(loader, strict, unsafe, only)
    for path in desk.texts:
        try:
            unchanged = Disk().read(path) == loader.files.read(path)
        except OSError:
            unchanged = False
        if not unchanged:
            raise refusal(f"{path} changed while it was checked", hint="nothing was written")
    for path in sorted(desk.texts):
        write_atomically(path, desk.encoded(path))
    return desk.project, report, mended


def combined_diff(loader: Loader, strict: bool = False, only: Only | None = None) -> str:
    """Every fix, safe or not, as one patch. Of two that overlap, the weightier finding's wins."""
    from pipecheck.fixes.draft import Desk
    from pipecheck.fixes.mending import mend

    start, end = Desk(loader), mend(loader, strict, True, only)[0]
    old = start.project.sources
    return start.diff({p: [TextEdit(0, len(old[p].text), text)] for p, text in end.texts.items()})
