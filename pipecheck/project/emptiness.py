"""Refuse to check nothing."""

from pipecheck.model.errors import PipecheckError, Problem, refusal
from pipecheck.model.project import Project


def require_pipelines(project: Project) -> None:
    """Silence about nothing must not pass for a clean result."""
    if project.pipelines:
        return
    if project.unread:
        problems = [Problem(one.cause, one.location) for one in project.unread]
        raise PipecheckError(*problems, Problem("no pipeline could be read"))
    hint = "name the files or folders that hold them, or try `pipecheck init`"
    if project.helpers:
        hint = "there are only helpers, which are judged inside the pipelines that use them"
    files = f" in {', '.join(project.files)}" if 0 < len(project.files) <= 3 else ""
    raise refusal(f"no pipeline was found{files}", hint=hint)
