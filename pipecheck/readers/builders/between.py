"""Unread code that works on the IR beside the runs of managers, and may do what a pass does."""

from typing import TYPE_CHECKING

from pipecheck.readers import idioms
from pipecheck.readers.builders import effects, ir, managers
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.paths import CallScope, Site, exclude
from pipecheck.readers.builders.state import Run
from pipecheck.readers.builders.values import Item

if TYPE_CHECKING:
    from pipecheck.readers.builders.calls import CallSite
    from pipecheck.readers.builders.evaluate import Evaluator


def note(
    ev: "Evaluator", target: str, label: str, site: Site, like_a_pass: bool, name: str | None = None
) -> None:
    """Record an opaque step on this IR. `settled` decides whether it counts."""
    step = Item((), v.Added(effects.opaque(label, site, name)))
    run = Run(
        ev.state.path, target, (step,), None, "mlir", is_between=True, is_like_a_pass=like_a_pass
    )
    ev.state.evaluation.runs.append(run)


def note_call(ev: "Evaluator", name: str, call: "CallSite") -> None:
    """A call that is handed IR which passes have run on, or one like `lowerLoops(module)`."""
    targets = [one.target for one in ev.state.evaluation.runs if one.target and one.changes_ir]
    is_named_so = idioms.is_named_like_a_pass(name) and bool(call.arguments)
    if not (targets or is_named_so):
        return
    named = [managers.target_of(ev, call.node_of(at), one) for at, one in enumerate(call.arguments)]
    handed = next((one for one in reversed(targets) if any(_is_in(one, n) for n in named)), None)
    if is_named_so:
        note(ev, handed or named[0], call.label, call.site, like_a_pass=True, name=name)
    elif handed:
        note(ev, handed, call.label, call.site, like_a_pass=False)


def note_rewrite(ev: "Evaluator", call: "CallSite") -> None:
    """A call that applies patterns, to whatever IR passes have last run on."""
    runs = ev.state.evaluation.runs
    last = next((one for one in reversed(runs) if one.manager and one.syntax == "mlir"), None)
    is_noted = runs and runs[-1].is_like_a_pass and {*runs[-1].path} <= {*ev.state.path}
    if last and not is_noted:
        note(ev, last.target, call.label, call.site, like_a_pass=True)


def rebound(variable: str) -> str:
    """The target of a run whose result takes the place of the IR, as in `mod = Pass()(mod)`."""
    return f"={variable}"


def note_rebinding(ev: "Evaluator", call: "CallSite") -> None:
    """`mod = unread(mod)` may do what a pass does, if passes are applied to `mod`."""
    assign = getattr(ev.environment.statement, "expression", None)
    if type(assign) is ir.Assign and assign.value is call.node and type(assign.target) is ir.Name:
        name = assign.target.name
        if any(type(one) is ir.Name and one.name == name for one in call.written):
            note(ev, rebound(name), call.label, call.site, like_a_pass=True)


def settled(runs: list[Run]) -> list[Run]:
    """Keep such a step where passes run on the same IR: on both sides, unless it is like a pass."""
    kept = []
    for at, own in enumerate(runs):
        if not own.is_between:
            kept.append(own)
            continue
        same = [one for one in runs if not one.is_between and _is_same(one, own)]
        is_beside = own.is_like_a_pass and any(managers.has_steps(one.items) for one in same)
        if is_beside or (same and _is_flanked(runs, at)):
            # It is part of a helper only if that runs passes itself.
            calls = {scope for one in same for scope in one.path}
            path = tuple(one for one in own.path if type(one) is not CallScope or one in calls)
            near = next((one for one in reversed(runs[:at]) if one in same), same[0])
            kept.append(own._replace(path=path, anchor=near.anchor, syntax=near.syntax))
    return kept


def _is_in(part: str, whole: str) -> bool:
    """Is it that IR, or a member of it?"""
    return f"{part}.".startswith(f"{whole}.")


def _is_same(one: Run, other: Run) -> bool:
    return _is_in(one.target, other.target) or _is_in(other.target, one.target)


def _is_flanked(runs: list[Run], at: int) -> bool:
    own = runs[at]
    return all(
        any(
            _is_same(one, own) and one.changes_ir and not exclude(one.path, own.path)
            for one in side
        )
        for side in (runs[:at], runs[at + 1 :])
    )
