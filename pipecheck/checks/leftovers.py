"""Word a violation about ops that op flow finds unlowered."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce

from pipecheck.analysis import Analyses
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.op_flow import Leftover, OpFlow
from pipecheck.analysis.op_table import SURE
from pipecheck.analysis.space import ABSENT, Presence
from pipecheck.checks.violation import Violation
from pipecheck.model.base import Severity
from pipecheck.model.finding import Related
from pipecheck.model.location import Location
from pipecheck.model.ops import (
    CAST,
    DEVICE,
    HOST,
    LAUNCH,
    converts_to_llvm,
    has_tensors,
    name_of,
)

_NAMED = 3
"""How many ops a message names."""


def joined(leftovers: Iterable[Leftover]) -> Presence:
    """Where any of them is left."""
    return reduce(Presence.join, (one.presence for one in leftovers), ABSENT)


def most_certain(leftovers: Sequence[Leftover]) -> list[Leftover]:
    """Pick those to speak of: the certain, then the sure, of one maker and one cause."""

    def weight(one: Leftover) -> tuple[bool, bool, bool, bool]:
        ends = name_of(one.op.form).endswith(".return")
        return one.presence.certain is not False, one.op.percent == SURE, one.fails, not ends

    first = max(leftovers, key=lambda one: (weight(one), one.op.percent))
    return [
        one
        for one in sorted(leftovers, key=lambda one: (-one.op.percent, one.op.form))
        if weight(one) == weight(first)
        and (one.op.maker, one.op.refuser) == (first.op.maker, first.op.refuser)
    ]


def with_leftovers(
    violation: Violation, leftovers: Sequence[Leftover], analyses: Analyses, flow: OpFlow
) -> Violation:
    """Word and weigh a violation by what is left, what would lower it, and what is not known."""
    op = leftovers[0].op
    names = list(dict.fromkeys(name_of(one.op.form) for one in leftovers))
    notes, related = [], []
    if lowerers := analyses.op_table.lowerers(op.form):
        start = op.maker.index if op.maker else 0
        ran = [one for name in lowerers for one in flow.expansion.by_name.get(name.pattern, ())]
        earlier = next((one for one in ran if one.index < start), None)
        notes.append(f"{earlier.name if earlier else lowerers[0]} lowers {names[0]}")
        if earlier:
            notes[-1] += f", but runs before {op.maker.name if op.maker else ''}"
            related.append(Related(label=f"{earlier.name} runs here", location=written_at(earlier)))
    for one, label in ((op.refuser, "cannot take it"), (op.maker, "makes it")):
        if one and written_at(one) != violation.location:
            related.append(Related(label=f"{one.name} {label}", location=written_at(one)))
    has_input = bool(flow.expansion.definition.input)
    # Without an input, a failure rests on assumed work. Another tool run may serialize a kernel.
    unsure = op.percent < SURE or (leftovers[0].fails and not has_input)
    # A compiler's front end may use only types that need no cast.
    unsure |= op.form == CAST and not has_input and flow.expansion.definition.has_own_input
    unserialized = name_of(op.form) == DEVICE and not leftovers[0].fails
    ceiling: Severity = "warning" if unsure or unserialized else violation.ceiling
    start = op.maker.index if op.maker else -1
    later = [one for one in flow.undescribed if one.step.kind == "pass" and one.index > start]
    if later and not violation.certain:
        suspect = max(reversed(later), key=_likely_to_lower)
        label = f"nothing describes {suspect.name}"
        related.append(Related(label=label, location=written_at(suspect)))
        others = len({one.name for one in later}) - 1
        notes.append(
            f"settle this under `registry:` with `{suspect.name}: {{lowers: [{names[0]}]}}`, "
            "or with `lowers: []` if it lowers nothing"
            + (f"; likewise for {others} more" if others else "")
        )
        if converts_to_llvm(suspect.name) and not has_input:
            ceiling = "note"
    places = {one.location for one in related}
    return replace(
        violation,
        ceiling=ceiling,
        message=_message(leftovers[0], names),
        notes=(*notes, *violation.notes),
        related=(*related, *(one for one in violation.related if one.location not in places)),
    )


def _likely_to_lower(one: Occurrence) -> tuple[bool, bool]:
    return converts_to_llvm(one.name), bool(re.search("lower|conver|-to-", one.name.lower()))


def _message(first: Leftover, names: Sequence[str]) -> str:
    op = first.op
    shown = [*names[:_NAMED], *([f"{len(names) - _NAMED} more"] if names[_NAMED:] else [])]
    ops = " and ".join(filter(None, (", ".join(shown[:-1]), shown[-1])))
    ops += " on tensors" * (has_tensors(op.form) and not op.form.startswith(("tensor.", "tosa.")))
    ops += " in device code" * (op.place not in (HOST, LAUNCH))
    them = "them" if len(names) > 1 else "it"
    sure = op.percent == SURE
    if op.maker:
        source = f"{op.maker.name} {'makes' if sure else 'may make'} {ops}"
    else:
        source = f"the input has {ops}"
    if op.refuser and first.fails:
        return f"{source}, on which {op.refuser.name} {'fails' if sure else 'may fail'}"
    if op.refuser:
        return f"{source}, which {op.refuser.name} skips, as it takes only buffers"
    verb = "reconciles" if op.form == CAST else "lowers"
    if op.maker:
        return f"{source}, and no later pass {verb} {them}"
    return f"{source}, and no pass {verb if sure else 'is sure to lower'} {them}"


def written_at(one: Occurrence) -> Location:
    """Where the user can see it: for a pass of a pack's helper, at the use of that helper."""
    places = (step.location for step in (one, *reversed(one.via)))
    return next((place for place in places if not place.is_in_pack), one.location)
