"""What `trace` found, for a terminal."""

from collections.abc import Iterator

from pipecheck.model.evidence import Breakage, Trace
from pipecheck.report.excerpt import signed
from pipecheck.report.terminal import Style, counted, plain, prose


def render_trace(trace: Trace, style: Style) -> str:
    paragraphs = ["\n".join(_entry(one, trace.passes, style)) for one in trace.broken]
    notes = [f"{style.severity('note', 'note')}: {prose(note)}" for note in trace.notes]
    return "\n\n".join([*paragraphs, "\n".join([*notes, _summary(trace)])])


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


def _summary(trace: Trace) -> str:
    failed = next((one for one in trace.broken if one.invariant == "pass-failed"), None)
    broken = sum(one is not failed for one in trace.broken)
    checked = f"{counted(trace.passes, 'pass')}, {counted(len(trace.invariants), 'invariant')}"
    stop = f"; pass {failed.position} failed" if failed else ""
    return f"{checked}: {broken or 'none'} broken{stop}."
