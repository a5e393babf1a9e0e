"""One side of a comparison."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pipecheck.analysis.expansion import Expander
from pipecheck.model.definition import Definition
from pipecheck.model.project import Project
from pipecheck.model.steps import Step, blocks


@dataclass(eq=False)
class Revision:
    project: Project
    names: dict[str, str] = field(default_factory=dict)
    """What its definitions are called in the head, for those that the head has."""
    _shapes: dict[str, Hashable] = field(default_factory=dict)

    @cached_property
    def expander(self) -> Expander:
        return Expander(self.project)

    def head_name(self, name: str) -> str:
        return self.names.get(name, name)

    def shape(self, definition: Definition) -> Hashable:
        """Equal for two definitions whose own steps are written alike, wherever they stand."""
        if definition.name not in self._shapes:
            self._shapes[definition.name] = tuple(self._outline(definition.steps))
        return self._shapes[definition.name]

    def _outline(self, steps: tuple[Step, ...]) -> Iterator[Hashable]:
        for step in steps:
            match step.kind:
                case "pass":
                    yield step.name, frozenset(step.options.items())
                case "use":
                    yield "use", self.head_name(step.name), frozenset(step.bindings.items())
                case "nest":
                    yield step.ops, frozenset(step.options.items())
                case "branch":
                    yield step.condition
                case "repeat":
                    yield step.count
                case "opaque":
                    yield step.label
            for block in blocks(step):
                yield tuple(self._outline(block))
