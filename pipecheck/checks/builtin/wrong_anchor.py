"""`wrong-anchor`: a pass is nested on an op that the registry says it cannot run on."""

from collections.abc import Iterator

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.monitor import Event
from pipecheck.analysis.options import entry_of
from pipecheck.checks.survey import Survey
from pipecheck.checks.trial import Trial
from pipecheck.checks.verbs.anchor import allows
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE


class WrongAnchor:
    id = "wrong-anchor"

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._anchored = {entry.name for entry in survey.registry if entry.anchor}

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        if not self._anchored:
            return
        misplaced = {
            one: entry
            for one in expansion.passes
            if one.name in self._anchored
            and (entry := entry_of(one, self._survey.registry))
            and entry.anchor
            and not allows(entry.anchor, one.anchor)
        }
        trial = Trial(self._survey, expansion, self.id)
        for breach in trial.where((Event(one, frozenset()), TRUE) for one in misplaced):
            site, entry = breach.site, misplaced[breach.site]
            allowed = " or ".join(entry.anchor)
            violation = trial.violation(
                breach, f"{site.name} is nested on {site.anchor[-1]}, but runs only on {allowed}"
            )
            violation.ceiling = "warning" if entry.implied else "error"
            yield violation
