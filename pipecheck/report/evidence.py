"""What the commands that run a compiler print: `prove`, `trace` and `lower`."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import get_args

from pipecheck.model.evidence import (
    Breakage,
    LoweringResult,
    PassFailure,
    PassPosition,
    Proof,
    Proofs,
    Reproducer,
    Trace,
    Verdict,
)
from pipecheck.model.words import counted
from pipecheck.report.excerpt import signed
from pipecheck.report.markdown import code, escape, fence
from pipecheck.report.terminal import Style, plain, prose

_ADVICE = {
    "refuted": "this witness does not support the rule: find one that does, or drop the rule",
    "broken": "until the witness is mended, nothing is known of the rule",
}


def render_proofs(proofs: Proofs, style: Style, verbose: bool) -> str:
    """Write each proof; if none fails, only the skipped ones and the counts, unless `verbose`."""
    if not verbose and not proofs.fails():
        skipped = [proof for proof in proofs.rules if proof.verdict == "skipped"]
        shown = any(proof.reproducer for proof in proofs.rules)
        said = [line for proof in skipped for line in _proof_lines(proof, style)]
        return "\n".join([*said, _proofs_summary(proofs) + " --verbose shows each proof." * shown])
    witnessed = [proof for proof in proofs.rules if proof.verdict != "unproved"]
    paragraphs = ["\n".join(_proof_lines(proof, style)) for proof in witnessed]
    if unproved := [proof.rule for proof in proofs.rules if proof.verdict == "unproved"]:
        lines = (f"{style.dim('unproved')} {plain(rule)}: it has no witness" for rule in unproved)
        paragraphs.append("\n".join(lines))
    return "\n\n".join([*paragraphs, _proofs_summary(proofs)])


def _proof_lines(proof: Proof, style: Style) -> Iterator[str]:
    paint = {"proved": style.good, "skipped": style.dim}.get(proof.verdict, style.bad)
    yield f"{paint(proof.verdict)} {style.bold(proof.rule)}: {prose(proof.detail)}"
    if proof.verdict in _ADVICE:
        yield f"  {style.accent('=')} {plain(str(proof.location))}: {_ADVICE[proof.verdict]}"
    if shown := proof.reproducer:
        yield f"  {style.accent('good:')} {plain(shown.good)}"
        yield f"  {style.accent('bad: ')} {plain(shown.bad)}"
        for line in shown.difference.split("\n"):
            yield f"  {signed(line, style) if shown.is_diff else plain(line)}"


def _proofs_summary(proofs: Proofs) -> str:
    counts = Counter(proof.verdict for proof in proofs.rules)
    parts = [f"{counts[verdict]} {verdict}" for verdict in get_args(Verdict) if counts[verdict]]
    return f"{counted(len(proofs.rules), 'rule')}: {', '.join(parts) or 'all are turned off'}."


def render_proofs_markdown(proofs: Proofs) -> str:
    paragraphs = []
    for proof in proofs.rules:
        if proof.verdict != "unproved":
            paragraphs.append(f"**{proof.verdict}** {code(proof.rule)}: {escape(proof.detail)}")
        if proof.reproducer:
            paragraphs += [escape(proof.reason)] if proof.reason else []
            paragraphs += _reproducer(proof.reproducer)
    return "\n\n".join([*paragraphs, _proofs_summary(proofs)])


def _reproducer(shown: Reproducer) -> list[str]:
    commands = ("# keeps the rule", shown.good, "# breaks it", shown.bad)
    difference = fence(shown.difference.split("\n"), "diff" if shown.is_diff else "text")
    text = (shown.input_text or "").expandtabs(4).split("\n")
    language = "llvm" if shown.input.endswith(".ll") else "mlir"
    source = [f"{code(shown.input)}:", fence(text, language)] if shown.input_text else []
    return [*source, fence(commands, "sh"), difference]


def render_trace(trace: Trace, style: Style) -> str:
    paragraphs = ["\n".join(_entry(one, trace.passes, style)) for one in trace.broken]
    notes = [f"{style.severity('note', 'note')}: {prose(note)}" for note in trace.notes]
    return "\n\n".join([*paragraphs, "\n".join([*notes, _trace_summary(trace)])])


def _entry(broken: Breakage, passes: int, style: Style) -> Iterator[str]:
    label = style.severity("error", f"error[{broken.invariant}]")
    yield f"{label}: {style.bold(_headline(broken, passes))}"
    for key, value in _facts(broken):
        yield f"  {style.accent(f'{key}:'.ljust(9))}{prose(value)}"
    for line in broken.output.split("\n") if broken.output else ():
        yield f"  {style.accent('│')} {plain(line.expandtabs(4))}".rstrip()
    if broken.diff:
        yield from (f"  {signed(line, style)}".rstrip() for line in broken.diff.split("\n"))


def _headline(broken: Breakage, passes: int) -> str:
    if not broken.position:
        return "the input already breaks it"
    verb = {"pass-failed": "fails", "state-leak": "keeps state"}.get(broken.invariant, "breaks it")
    return f"{broken.pass_ or 'a pass'} {verb} (pass {broken.position} of {passes})"


def _facts(broken: Breakage) -> Iterator[tuple[str, str]]:
    more = f"; {counted(broken.count - 1, 'more place')} too" if broken.count > 1 else ""
    via = f", via {' > '.join(broken.via)}" if broken.via else ""
    in_a_file = broken.location and not broken.location.file.startswith(("<", "--"))
    again = f", and broken again by pass {broken.broken_again_at}" if broken.broken_again_at else ""
    facts = {
        "fault": broken.detail + more,
        "op": broken.op,
        "dump": broken.dump and str(broken.dump),
        "step": in_a_file and f"{broken.location}{via}",
        "why": broken.reason,
        "healed": broken.healed_by and f"by {broken.healed_by} (pass {broken.healed_at}){again}",
        "run": broken.command,
    }
    yield from ((key, value) for key, value in facts.items() if value)


def _trace_summary(trace: Trace) -> str:
    failed = next((one for one in trace.broken if one.invariant == "pass-failed"), None)
    broken = sum(one is not failed for one in trace.broken)
    checked = f"{counted(trace.passes, 'pass')}, {counted(len(trace.invariants), 'invariant')}"
    stop = f"; pass {failed.position} failed" if failed else ""
    return f"{checked}: {broken or 'none'} broken{stop}."


def render_lowering(found: LoweringResult, style: Style) -> str:
    runs = counted(found.runs, "tool run")
    if found.lowers:
        subject = f"`{found.given}` lowers" if found.given else "This pipeline lowers"
        goal = f"to {', '.join(found.target)}" if found.target else "to what translates"
        lines = [
            style.good(f"{subject} {found.input} {goal} ({runs}){'.' if found.given else ':'}")
        ]
        return "\n".join(lines if found.given else [*lines, f"  {plain(found.pipeline or '')}"])
    lines = list(_cause(found, style))
    lines += (f"{style.severity('note', 'note')}: {prose(note)}" for note in found.notes)
    if found.pipeline:
        lines += ["", style.good(f"With {counted(len(found.edits), 'edit')} it works ({runs}):")]
        lines += (f"  {plain(edit)}" for edit in found.edits)
        diff = (found.diff or found.comparison).splitlines()
        lines += ["", *(signed(line.expandtabs(4), style) for line in diff), ""]
        lines.append(plain(found.pipeline))
    return "\n".join(lines)


def _cause(found: LoweringResult, style: Style) -> Iterator[str]:
    subject = f"`{found.given}` does not lower" if found.given else "no pipeline was found for"
    yield f"{style.severity('error', 'error')}: {style.bold(f'{subject} {found.input}')}"
    if found.failure:
        yield f"  {_named(found.failure)} fails: {prose(found.failure.message)}"
    for maker, leftovers in groupby(found.leftovers, lambda one: one.made_by):
        ops = [plain(one.op) for one in leftovers]
        origin = f"made by {_named(maker)}" if maker else "from the input"
        yield f"  {', '.join(ops)} {'is' if len(ops) == 1 else 'are'} left, {origin}"


def _named(one: PassPosition | PassFailure) -> str:
    if not one.location.file:
        return plain(one.pass_)
    place = "" if one.location.file.startswith(("<", "--")) else f", at {one.location}"
    return plain(f"{one.pass_} (pass {one.position}{place})")
