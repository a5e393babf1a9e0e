"""Check the invariants on the input and after every pass, and name the pass that breaks each."""

import re
import shlex
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache

from pipecheck.analysis.expansion import Expander
from pipecheck.analysis.matching import Matcher
from pipecheck.evidence.compiler import Compiler
from pipecheck.evidence.invariants import InvariantChecker
from pipecheck.evidence.logs import Snapshot, read_dumps, read_log
from pipecheck.evidence.plan import Plan, plan_of
from pipecheck.evidence.prefixes import Prefixes
from pipecheck.evidence.process import Runner
from pipecheck.evidence.rerun import LeakFinder
from pipecheck.evidence.texts import FileSpan, seekable
from pipecheck.evidence.timeline import Inlining, Timeline
from pipecheck.model.condition import FALSE
from pipecheck.model.definition import Definition, made_up_definition
from pipecheck.model.evidence import Breakage, Trace
from pipecheck.model.location import NOWHERE
from pipecheck.model.project import Project
from pipecheck.model.steps import Pass

_Starts = Callable[[Snapshot], Collection[str]]


def trace_log(path: str, project: Project, runner: Runner) -> Trace:
    file = seekable(path, runner.scratch(".log"))
    shown = "<stdin>" if path == "-" else path
    events = read_log([(file, shown)], shown, runner.progress)
    return _follow(events, _starts_by_name(project), project, runner)


def trace_dumps(folder: str, project: Project, runner: Runner) -> Trace:
    return _follow(read_dumps(folder, runner.progress), _starts_by_name(project), project, runner)


def trace_run(
    definition: Definition,
    tool: tuple[str, ...],
    path: str,
    rerun: bool,
    project: Project,
    runner: Runner,
) -> Trace:
    """Run a pipeline's passes on the IR at `path`, and follow the invariants from pass to pass."""
    plan = plan_of(definition, project)
    compiler = Compiler(tool, plan.syntax, runner)
    prefixes = Prefixes(plan, compiler, seekable(path, runner.scratch("")))
    spans: list[FileSpan] = []

    def events() -> Iterator[Snapshot | Breakage]:
        for event in prefixes.snapshots():
            spans.extend([event.span] if isinstance(event, Snapshot) else [])
            yield event

    trace = _follow(events(), _starts_in_plan(plan, project), project, runner)
    broken = [
        one.model_copy(update={"command": shlex.join(prefixes.command(one.position))})
        for one in trace.broken
    ]
    notes = list(trace.notes)
    if any(one.occurrence.context.loops for one in plan.passes):
        notes.append("each fixpoint was run once")
    if rerun:
        again = LeakFinder(plan, compiler)
        broken += filter(None, [again.first_leak(spans)])
        notes += sorted(again.notes)
    return Trace(
        passes=len(plan.passes),
        broken=_in_order(_with_source(one, plan) for one in broken),
        invariants=(*trace.invariants, *["state-leak"] * rerun),
        notes=tuple(notes),
    )


def _follow(
    events: Iterable[Snapshot | Breakage], starts: _Starts, project: Project, runner: Runner
) -> Trace:
    checker = InvariantChecker(project.invariants, project, runner)
    timeline, inlining = Timeline(checker, starts), Inlining(project.registry)
    passes = unseen = 0
    for event in events:
        unseen += max(event.position - passes - 1, 0)
        passes = max(passes, event.position)
        if isinstance(event, Snapshot):
            inlining.take(event, timeline.take(event), timeline)
        else:
            timeline.broken.setdefault(event.invariant, event)
    idle = [
        f"{one.id} was not judged: no pass here is {one.gone_after}"
        for one in project.invariants
        if one.gone_after and one.id not in timeline.started
    ]
    if unseen:
        idle.append(
            f"there is no dump for {unseen} of the passes, and the next one takes the blame"
        )
    return Trace(
        passes=passes,
        broken=_in_order(timeline.broken.values()),
        invariants=tuple(one.id for one in project.invariants),
        notes=(*idle, *checker.unseen_ops(), *timeline.notes),
    )


def _in_order(broken: Iterable[Breakage]) -> tuple[Breakage, ...]:
    return tuple(sorted(broken, key=lambda one: one.position))


def _with_source(breakage: Breakage, plan: Plan) -> Breakage:
    if not breakage.position:
        return breakage
    step = plan.passes[breakage.position - 1].occurrence
    source = {"location": step.location, "via": tuple(use.name for use in step.via)}
    return breakage.model_copy(update=source)


def _starts_in_plan(plan: Plan, project: Project) -> _Starts:
    """Find where each `gone-after` starts. For a helper, that is its last pass."""
    matcher, starts = Matcher(project), dict[int, list[str]]()
    for invariant in project.invariants:
        picked = (
            matcher.select(invariant.gone_after, plan.expansion) if invariant.gone_after else {}
        )
        if ends := [one.end for one, fits in picked.items() if fits != FALSE]:
            position = sum(one.index < min(ends) for one in plan.expansion.passes)
            starts.setdefault(max(position, 1), []).append(invariant.id)
    return lambda snapshot: starts.get(snapshot.position, ())


def _starts_by_name(project: Project) -> _Starts:
    """Match each `gone-after` against a dump's pass or class, such as `InstCombinePass`."""
    matcher = Matcher(project)
    waiting = [(one.id, one.gone_after) for one in project.invariants if one.gone_after]

    @cache
    def starts(name: str, class_name: str | None) -> list[str]:
        step = Pass(name=name, factory=class_name, options_complete=False, location=NOWHERE)
        expansion = Expander(project).expand(made_up_definition("", [step]))
        spellings = {_squashed(name), _squashed(class_name or name)}
        return [
            invariant
            for invariant, chosen in waiting
            if matcher.select(chosen, expansion)
            or any(_squashed(term.pattern) in spellings for term in matcher.terms(chosen))
        ]

    return lambda snapshot: starts(snapshot.name, snapshot.class_name) if waiting else ()


def _squashed(name: str) -> str:
    return re.sub("[-_]", "", name.lower()).removesuffix("pass")
