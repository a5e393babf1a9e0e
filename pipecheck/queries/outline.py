"""A definition as one tree: helpers opened, flags filled in, and dead branches cut."""

from collections.abc import Iterator

from pipecheck.analysis.binding import bind_condition, bind_values, with_parameters
from pipecheck.analysis.size import body_of
from pipecheck.analysis.space import Configs, both, outside
from pipecheck.model.base import Syntax
from pipecheck.model.condition import negate
from pipecheck.model.project import Project
from pipecheck.model.steps import Branch, Opaque, Pass, Step, Use
from pipecheck.model.value import Value
from pipecheck.queries.running import Running, within_budget

Bound = dict[str, Value]


def outline(project: Project, running: Running) -> tuple[Step, ...]:
    """Its passes are `running.passes`, in that order. Every use has its `body`."""
    definition = running.expansion.definition
    with within_budget(definition):
        tree = _Outline(project, running, definition.syntax)
        return tree.block(definition.steps, running.expansion.bound, running.succeeding)


class _Outline:
    def __init__(self, project: Project, running: Running, syntax: Syntax) -> None:
        self._project = project
        self._space = running.space
        self._hiding = {one.name for one in project.registry if one.opaque and one.syntax == syntax}

    def block(self, steps: tuple[Step, ...], bound: Bound, here: Configs) -> tuple[Step, ...]:
        settled: list[Step] = []
        for step in steps:
            if step.kind == "pass":
                settled += self._pass(step, bound)
            elif step.kind == "use":
                settled.append(self._use(step, bound, here))
            elif step.kind == "branch":
                settled += self._branch(step, bound, here)
            elif step.kind == "opaque":
                settled.append(step)
            elif (step.kind == "nest" or step.count != 0) and (
                inner := self.block(step.steps, bound, here)
            ):
                settled.append(step.model_copy(update={"steps": inner}))
        return tuple(settled)

    def _pass(self, step: Pass, bound: Bound) -> Iterator[Step]:
        options = bind_values(step.options, bound)
        yield step if options == step.options else step.model_copy(update={"options": options})
        if step.name in self._hiding:
            label = f"passes run by {step.name}"
            yield Opaque(label=label, location=step.location, spelling="implied")

    def _use(self, use: Use, bound: Bound, here: Configs) -> Use:
        given = bind_values(use.bindings, bound)
        bound = {**bound, **given}
        if use.body is None:
            used = self._project.definitions[use.name]
            bound = with_parameters(used, bound, used.registered, given)
        body = self.block(body_of(use, self._project), bound, here)
        return use.model_copy(update={"bindings": given, "body": body})

    def _branch(self, branch: Branch, bound: Bound, here: Configs) -> tuple[Step, ...]:
        if branch.fails:
            return self.block(branch.otherwise, bound, here)
        condition = bind_condition(branch.condition, bound)
        holds = self._space.where(condition)
        taken, passed_by = both(here, holds), both(here, outside(holds))
        then = () if taken is False else self.block(branch.then, bound, taken)
        otherwise = () if passed_by is False else self.block(branch.otherwise, bound, passed_by)
        if taken is False or passed_by is False or not (then or otherwise):
            return then + otherwise
        if not then:
            condition, then, otherwise = negate(condition), otherwise, ()
        return (
            Branch(condition=condition, then=then, otherwise=otherwise, location=branch.location),
        )
