"""The opaque steps of a project, by their place in the source."""

from pipecheck.analysis.expansion import Expander
from pipecheck.analysis.usage import Usage
from pipecheck.model.listing import OpaqueStep
from pipecheck.model.location import Location


def opaque_steps(expander: Expander) -> tuple[OpaqueStep, ...]:
    """Those that can run in a pipeline, or in a helper that nothing uses."""
    usage = Usage(expander.project)
    reached: dict[tuple[Location, str], dict[str, None]] = {}
    for definition in expander.project.definitions.values():
        if definition.kind == "pipeline" or not usage.direct_users(definition.name):
            for one in expander.expand(definition).opaque:
                assert one.step.kind == "opaque"
                reached.setdefault((one.location, one.step.label), {})[definition.name] = None
    return tuple(
        OpaqueStep(label=label, location=location, pipelines=tuple(pipelines))
        for (location, label), pipelines in sorted(reached.items())
    )
