"""One side of a comparison."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pipecheck.analysis.expansion import Expander
from pipecheck.model.definition import Definition
from pipecheck.model.project import Project
from pipecheck.model.steps import Step, blocks
from pipecheck.review.locals import without_lines


@dataclass(eq=False)
class Revision:
    project: Project
    names: dict[str, str] = field(default_factory=dict)
    """What its definitions are called in the head, for those that the head has."""
    _shapes: dict[str, str] = field(default_factory=dict)

    @cached_property
    def expander(self) -> Expander:
        return Expander(self.project)

    def head_name(self, name: str) -> str:
        return self.names.get(name, name)

    def shape(self, definition: Definition) -> str:
        """Equal for two definitions whose own steps are written alike, wherever they stand."""
        if definition.name not in self._shapes:
            self._shapes[definition.name] = without_lines(repr([*self._outline(definition.steps)]))
        return self._shapes[definition.name]

    def _outline(self, steps: tuple[Step, ...]) -> Iterator[object]:
        for step in steps:
            match step.kind:
                case "pass":
                    yield step.name, sorted(step.options.items())
                case "use":
                    yield "use", self.head_name(step.name), sorted(step.bindings.items())
                case "nest":
                    yield step.ops, sorted(step.options.items())
                case "branch":
                    yield step.condition
                case "repeat":
                    yield step.count
                case "opaque":
                    yield step.label
            for block in blocks(step):
                yield tuple(self._outline(block))
