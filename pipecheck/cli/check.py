"""`pipecheck check`, with its `--fix` and `--diff`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from pipecheck.checks.runner import run_checks
from pipecheck.cli.delivery import (
    BaselinePath,
    FailOn,
    Formats,
    Outputs,
    Strict,
    Verbose,
    deliver,
    destinations,
    protect_inputs,
)
from pipecheck.cli.options import InputFiles, Inputs, Target, takes_inputs
from pipecheck.cli.output import emit, tell
from pipecheck.fixes.draft import Saver
from pipecheck.fixes.mending import Limit, Mending, check_with_fixes
from pipecheck.model.errors import refusal
from pipecheck.model.finding import Finding, Report
from pipecheck.model.project import Project
from pipecheck.model.words import counted, some
from pipecheck.project.files import write_atomically
from pipecheck.project.loader import require_pipelines
from pipecheck.report import phrases
from pipecheck.report.data import render_json
from pipecheck.report.terminal import plain
from pipecheck.review.baselines import (
    Baseline,
    baseline_path,
    read_baseline,
    record_baseline,
    require_replaceable,
)


@takes_inputs()
def command(
    inputs: Inputs,
    program: InputFiles = None,
    target: Target = None,
    formats: Formats = None,
    outputs: Outputs = None,
    fail_on: FailOn = "error",
    strict: Strict = False,
    verbose: Verbose = False,
    diff: Annotated[
        bool, typer.Option("--diff", help="Print every fix as one patch, and change nothing.")
    ] = False,
    fix: Annotated[bool, typer.Option("--fix", help="Apply the fixes that change no run.")] = False,
    unsafe: Annotated[
        bool, typer.Option("--unsafe-fixes", help="With --fix, apply the other fixes too.")
    ] = False,
    fix_rules: Annotated[
        list[str] | None,
        typer.Option("--fix-rule", metavar="ID", help="Fix only this rule's findings. Repeatable."),
    ] = None,
    fix_places: Annotated[
        list[str] | None,
        typer.Option(
            "--fix-at", metavar="PATH[:LINE]", help="Fix only the findings here. Repeatable."
        ),
    ] = None,
    baseline: BaselinePath = None,
    write_baseline: Annotated[
        str | None,
        typer.Option("--write-baseline", metavar="FILE", help="Record and accept all findings."),
    ] = None,
) -> None:
    """Check that every rule holds in every pipeline.

    Examples:
      pipecheck check lib/ --rules pack:mlir
      pipecheck check --passes 'func.func(cse,cse)' --fail-on note
      pipecheck check --passes convert-to-llvm --input kernel.mlir
      pipecheck check --diff | git apply
      pipecheck check --fix --fix-rule inlined-helper --fix-at lib/Pipelines.cpp:40
      pipecheck check --format github --format sarif=pipecheck.sarif
    """
    to = destinations(formats, outputs)
    if diff and any(one.file is None and one.format != "text" for one in to):
        raise refusal("--diff needs standard output for its patch", hint="add --output FILE")
    if write_baseline and (fix or diff):
        raise refusal("--write-baseline goes with neither --fix nor --diff", hint="run it last")
    if (fix_rules or fix_places) and not (fix or diff):
        raise refusal("--fix-rule and --fix-at limit --fix or --diff", hint="add one of those")
    if unsafe and not (fix or diff):
        tell("note: --unsafe-fixes does nothing without --fix")

    loader = inputs.loader(program, target)
    project = loader.load()
    require_pipelines(project)
    baseline = baseline_path(project, baseline)
    protect_inputs((*project.sources, *(program or ())), to, baseline, write_baseline)
    accepted = _baseline(project, strict, baseline, write_baseline)
    only = accepted.open_fingerprints if accepted else None
    if fix or diff:
        limit = Limit.read(fix_rules or (), fix_places or (), project)
        mending = Mending(loader, strict, unsafe or diff, only, limit)
        project, report = (_print_diff if diff else _fix_files)(mending, verbose)
    else:
        project, report = check_with_fixes(loader, strict, only)
    if accepted:
        if stale := accepted.stale(report):
            tell(
                f"note: {counted(stale, 'finding')} of the baseline no longer "
                f"occur{'s' * (stale == 1)}; --write-baseline brings it up to date"
            )
        report = accepted.subtracted_from(report, project, strict)
    if diff:
        to = [one for one in to if one.file]
        tell("\n".join(plain(phrases.unread_line(one)) for one in report.unread))
        tell(phrases.check_summary(report))
    deliver(report, project.sources, fail_on, to, verbose)
    raise typer.Exit(int(report.fails(fail_on)))


def _baseline(
    project: Project, strict: bool, read: str | None, write: str | None
) -> Baseline | None:
    if not write:
        return read_baseline(read, project) if read else None
    require_replaceable(write)
    recorded = record_baseline(run_checks(project, strict, propose=False).report, project)
    write_atomically(write, render_json(recorded).encode())
    tell(plain(f"Recorded {counted(len(recorded.findings), 'finding')} in {write}."))
    return Baseline(recorded.findings, project)


def _fix_files(mending: Mending, verbose: bool) -> tuple[Project, Report]:
    """Write the fixes to disk, and return what remains."""
    saver = Saver(mending.loader)
    last = mending.in_files(saver)
    saver.save(last.patched)
    for finding, proposal, *_ in mending.mended:
        tell(plain(f"fixed {finding.location} [{finding.rule}]: {proposal.title}"))
    left = [
        (draft.finding, objection)
        for one in last.verified
        for draft in one.group.drafts
        for objection in filter(None, map(saver.objection, draft.edits))
    ]
    _tell_reasons([*left, *last.unfixable()], mending, verbose)
    tell(f"Applied {counted(len(mending.mended), 'fix')}.")
    return last.patched.project, last.report


def _print_diff(mending: Mending, verbose: bool) -> tuple[Project, Report]:
    """Print every fix as one patch, and return what is found without it."""
    first, last, patch = mending.as_diff()
    emit(patch)
    # A finding without a fix of its own may have gone with another's.
    remaining = {(one.rule, one.message) for one in last.checked.report.findings}
    left = (pair for pair in first.unfixable() if (pair[0].rule, pair[0].message) in remaining)
    _tell_reasons(left, mending, verbose)
    files, top = [Path(path).resolve() for path in last.patched.texts], first.patched.top
    if not all(file.is_relative_to(top) for file in files):
        tell("note: `git apply` takes no file outside the repository; use --fix")
    elif not all(file.is_relative_to(Path.cwd()) for file in files):
        apply = f"git -C {os.path.relpath(top)} apply"
        tell(f"note: the patch reaches outside this folder; apply it with `{apply}`")
    return first.patched.project, first.report


def _tell_reasons(left: Iterable[tuple[Finding, str]], mending: Mending, verbose: bool) -> None:
    """Say why findings stay. Notes are left out, unless they were asked for."""
    places: dict[tuple[str, str], dict[str, None]] = {}
    for finding, reason in left:
        if finding.severity != "note" or verbose or mending.limit:
            places.setdefault((finding.rule, reason), {})[str(finding.location)] = None
    for (rule, reason), where in places.items():
        listed = ", ".join(where) if verbose else some([*where], 3)
        tell(plain(f"not fixed {listed} [{rule}]: {reason}"))
