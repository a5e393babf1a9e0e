"""A fault in one definition, before it is merged with others into a finding."""

from dataclasses import dataclass, field

from pipecheck.analysis.occurrence import Occurrence
from pipecheck.model.base import Severity
from pipecheck.model.edit import Proposal
from pipecheck.model.finding import Related
from pipecheck.model.location import Location


@dataclass(slots=True, eq=False, repr=False)
class Violation:
    rule: str
    message: str
    location: Location
    pipeline: str | None = None
    owner: str = ""
    """The definition in which the step is written."""
    subject: str = ""
    """What it is about, in a word that survives moved lines."""
    certain: bool = True
    configuration: dict[str, bool] = field(default_factory=dict)
    ceiling: Severity = "error"
    """The most that it can weigh, whatever its rule's severity."""
    related: tuple[Related, ...] = ()
    notes: tuple[str, ...] = ()
    helper: str | None = None
    proposals: tuple[Proposal, ...] = ()
    sites: tuple[Occurrence, ...] = ()
    """Each time that the step runs and breaks the rule."""
    other: Occurrence | None = None
    """The step that the first site is on the wrong side of."""
