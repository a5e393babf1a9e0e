"""Which reports `check` and `diff` write, and where."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from pipecheck.cli.output import emit, stdout_style
from pipecheck.model.base import Severity
from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.finding import Report
from pipecheck.model.review import Review
from pipecheck.project.boundary import refuse_links_out
from pipecheck.project.data_files import STDIN
from pipecheck.project.files import write_atomically
from pipecheck.project.packs import real_path
from pipecheck.report.ci import render_github, render_junit, render_sarif
from pipecheck.report.data import render_json
from pipecheck.report.markdown import render_markdown
from pipecheck.report.review_text import render_review
from pipecheck.report.terminal import Style
from pipecheck.report.text import Sources, render_check

FORMATS = ("text", "json", "sarif", "github", "markdown", "junit")

Formats = Annotated[
    list[str] | None,
    typer.Option(
        "--format",
        metavar="FORMAT[=FILE]",
        help=f"One of {', '.join(FORMATS)}. Repeat it to write several.  [default: text]",
    ),
]
Outputs = Annotated[
    list[str] | None,
    typer.Option(
        "--output", "-o", metavar="FILE", help="Write the report here. One for each --format."
    ),
]
FailOn = Annotated[
    Severity, typer.Option("--fail-on", help="The least severity that gives exit status 1.")
]
Strict = Annotated[
    bool,
    typer.Option("--strict", help="Keep the severity of findings that opaque steps could cure."),
]
BaselinePath = Annotated[
    str | None,
    typer.Option("--baseline", metavar="FILE", help="Accept the findings recorded here."),
]
Verbose = Annotated[
    bool, typer.Option("--verbose", "-v", help="Print every note, and every diff, in full.")
]


class Destination(NamedTuple):
    """A report's format, and its file; None is standard output."""

    format: str
    file: str | None


def destinations(formats: Sequence[str] | None, outputs: Sequence[str] | None) -> list[Destination]:
    """Read the options, and refuse them before any long work is done."""
    asked = [written.partition("=") for written in formats or ["text"]]
    files = list(outputs or ())
    if files and len(files) != sum(not file for _, _, file in asked):
        raise refusal(
            "--output must be given once for each --format",
            hint="or name each file with its format: --format sarif=report.sarif",
        )
    chosen = []
    for name, _, file in asked:
        if name not in FORMATS:
            hint = did_you_mean(name, FORMATS) or f"choose from {', '.join(FORMATS)}"
            raise refusal(f"there is no format `{name}`", hint=hint)
        file = file or (files.pop(0) if files else "-")
        chosen.append(Destination(name, None if file == "-" else file))
    printed = sorted(one.format for one in chosen if one.file is None)
    if len(printed) > 1:
        raise refusal(
            f"{' and '.join(printed)} cannot share standard output",
            hint=f"send one to a file: --format {printed[0]}=FILE",
        )
    written = [os.path.realpath(one.file) for one in chosen if one.file]
    if len(set(written)) < len(written):
        raise refusal("two formats would be written to one file")
    return chosen


def protect_inputs(
    sources: Iterable[str],
    to: Sequence[Destination],
    baseline: str | None = None,
    write_baseline: str | None = None,
) -> None:
    """Refuse an output that would replace an input, or pass through a link out of the project."""
    reports = [one.file for one in to if one.file]
    baselines = [file for file in (write_baseline, baseline) if file]
    refuse_links_out([*reports, *baselines])
    for file in reports:
        if os.path.realpath(file) in map(os.path.realpath, baselines):
            raise refusal(f"a report would replace the baseline {file}", hint="name another file")
    for file in filter(os.path.isfile, [*reports, write_baseline or ""]):
        if any(_is_source(file, source) for source in sources):
            raise refusal(f"{file} is an input, and will not be replaced", hint="name another file")


def _is_source(file: str, source: str) -> bool:
    try:
        return os.path.samestat(os.stat(file), os.stat(0 if source == STDIN else real_path(source)))
    except OSError:  # such as a file that only a commit holds
        return False


def deliver(
    result: Report | Review,
    sources: Sources,
    fail_on: Severity,
    to: Sequence[Destination],
    verbose: bool,
) -> None:
    protect_inputs(sources, to)
    for destination in to:
        text = _render(destination, result, sources, fail_on, verbose or fail_on == "note")
        if destination.file:
            _write(destination.file, text.encode(errors="backslashreplace"))
        else:
            emit(text)


def _write(file: str, report: bytes) -> None:
    """Replace a file, or append to GitHub's step summary, which other commands also write to."""
    if os.path.realpath(file) == os.path.realpath(os.environ.get("GITHUB_STEP_SUMMARY", "")):
        with open(file, "ab") as summary:
            summary.write(b"\n" * bool(summary.tell()) + report)
    else:
        write_atomically(file, report)


def _render(
    to: Destination, result: Report | Review, sources: Sources, fail_on: Severity, verbose: bool
) -> str:
    style = Style() if to.file else stdout_style()
    match to.format:
        case "text" if isinstance(result, Report):
            return render_check(result, sources, style, verbose)
        case "text" if isinstance(result, Review):
            return render_review(result, sources, style, verbose)
        case "json":
            return render_json(result)
        case "markdown":
            return render_markdown(result)
        case "sarif":
            return render_sarif(result, _folder_in_workspace())
        case "github":
            return render_github(result, _folder_in_workspace())
        case _:
            return render_junit(result, fail_on)


def _folder_in_workspace() -> str:
    """Return the working directory relative to the checkout, where GitHub's paths start."""
    workspace = os.environ.get("GITHUB_WORKSPACE")
    if workspace and Path.cwd().is_relative_to(root := Path(workspace).resolve()):
        return Path.cwd().relative_to(root).as_posix()
    return "."
