"""Which definitions use a definition, and which reach an opaque step."""

from collections.abc import Iterable

from pipecheck.analysis.expansion import Expander
from pipecheck.model.answers import OpaqueStep
from pipecheck.model.definition import Definition
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.steps import Step, walk


class Usage:
    """The graph of which definition uses which."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._order = {name: place for place, name in enumerate(project.definitions)}
        self._users: dict[str, dict[str, None]] = {name: {} for name in project.definitions}
        self._all_users: dict[str, list[str]] = {}
        seen: set[int] = set()
        # A body that is specialised for one call may use what the definition itself does not.
        pending: list[tuple[str, tuple[Step, ...]]] = [
            (one.name, one.steps) for one in project.definitions.values()
        ]
        while pending:
            user, steps = pending.pop()
            for step in walk(steps):
                if step.kind == "pass" and step.inner:
                    pending.append((user, step.inner))
                elif step.kind == "use":
                    self._users[step.name][user] = None
                    if step.body and id(step.body) not in seen:
                        seen.add(id(step.body))
                        pending.append((step.name, step.body))

    def direct_users(self, name: str) -> list[str]:
        return self._in_order(self._users[name])

    def users(self, name: str) -> list[str]:
        """The definitions that use it, directly or not."""
        if name not in self._all_users:
            found: set[str] = set()
            pending = [name]
            while pending:
                fresh = self._users[pending.pop()].keys() - found
                found |= fresh
                pending.extend(fresh)
            self._all_users[name] = self._in_order(found)
        return self._all_users[name]

    def is_root(self, definition: Definition) -> bool:
        """True for a pipeline, and for a helper that nothing uses."""
        return definition.kind == "pipeline" or not self._users[definition.name]

    def pipelines(self, name: str) -> list[str]:
        """The pipelines that run its steps: itself, if it is one, and its users."""
        definitions = self._project.definitions
        return [one for one in (name, *self.users(name)) if definitions[one].kind == "pipeline"]

    def judged_in(self, name: str) -> list[str]:
        """Where a finding in its steps counts: its pipelines or, with none, itself."""
        return self.pipelines(name) or [name]

    def _in_order(self, names: Iterable[str]) -> list[str]:
        return sorted(names, key=self._order.__getitem__)


def opaque_steps(expander: Expander) -> tuple[OpaqueStep, ...]:
    """The opaque steps that can run in a pipeline, or in a helper that nothing uses."""
    usage = Usage(expander.project)
    reached: dict[tuple[Location, str], dict[str, None]] = {}
    for definition in expander.project.definitions.values():
        if usage.is_root(definition):
            for one in expander.expand(definition).opaque:
                assert one.step.kind == "opaque"
                reached.setdefault((one.location, one.step.label), {})[definition.name] = None
    return tuple(
        OpaqueStep(label=label, location=location, pipelines=tuple(pipelines))
        for (location, label), pipelines in sorted(reached.items())
    )
