"""An expansion as one rule sees it: only the steps that matter, each with its roles."""

from collections.abc import Iterator, Mapping

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.monitor import Event
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.model.condition import FALSE, TRUE, Condition, all_of, negate

Picks = Mapping[str | int, Mapping[Occurrence, Condition]]
"""For each role, what has it and under which condition."""


def view(expansion: Expansion, picks: Picks, every_pass: bool = False) -> list[Event]:
    """A picked use counts as one pass and hides its body. `every_pass` keeps bystanders too."""
    seen: dict[Occurrence, dict[str | int, Condition]] = {one: {} for one in expansion.opaque}
    if every_pass:
        seen.update((one, {}) for one in expansion.passes)
    for role, picked in picks.items():
        for one, condition in picked.items():
            seen.setdefault(one, {})[role] = condition
    events: list[Event] = []
    hidden_until = 0
    for one in sorted(seen, key=lambda one: one.index):
        if one.index < hidden_until:
            continue
        hidden_until, roles = one.end, seen[one]
        if not roles and one.step.kind == "opaque":
            events.append(Event(one, None))
        elif all(condition is TRUE for condition in roles.values()):
            events.append(Event(one, frozenset(roles)))
        else:
            events.extend(_cases(one, roles))
    return events


def _cases(one: Occurrence, roles: Mapping[str | int, Condition]) -> Iterator[Event]:
    """One event for each set of roles that it can have. No two hold in one configuration."""
    cases: list[tuple[frozenset[str | int], Condition]] = [(frozenset(), TRUE)]
    for role, condition in roles.items():
        cases = [
            (held | extra, narrowed)
            for held, provided in cases
            for extra, test in (({role}, condition), (set(), negate(condition)))
            if (narrowed := all_of((provided, test))) != FALSE
        ]
    return (Event(one, held, provided) for held, provided in cases)
