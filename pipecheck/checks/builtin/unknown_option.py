"""`unknown-option`: a pass is given an option that the registry does not list for it."""

from collections.abc import Iterator

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.monitor import Event
from pipecheck.analysis.options import entry_of
from pipecheck.checks.survey import Survey
from pipecheck.checks.trial import Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.errors import did_you_mean


class UnknownOption:
    id = "unknown-option"

    def __init__(self, survey: Survey) -> None:
        self._survey = survey

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        # What a factory is handed is the C++ compiler's to check.
        wrong = {
            one: entry
            for one in expansion.passes
            if one.options
            and (entry := entry_of(one, self._survey.registry))
            and entry.options is not None
            and not one.options.keys() <= entry.options.keys()
            and (one.step.spelling == "string" or one.context.owner.language != "cpp")
        }
        trial = Trial(self._survey, expansion, self.id)
        for breach in trial.where((Event(one, frozenset()), TRUE) for one in wrong):
            site, entry = breach.site, wrong[breach.site]
            known = entry.options or {}
            unknown = [key for key in site.options if key not in known]
            listing = f"its options are {', '.join(known)}" if known else "it takes no options"
            violation = trial.violation(
                breach,
                f"{site.name} has no option {' or '.join(unknown)}",
                notes=[did_you_mean(unknown[0], known) or listing],
            )
            violation.ceiling = "warning" if entry.implied else "error"
            yield violation
