"""`only-via`: the subject is reached only through one of these helpers."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis.matching import Matcher
from pipecheck.checks.checker import RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import Example, PassMaker, Precedence, Verb
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.definition import Definition
from pipecheck.model.location import NOWHERE
from pipecheck.model.steps import Use


class OnlyViaVerb(Verb):
    helper_remedy = "via"
    sensitivity = "named"

    def helpers(self, matcher: Matcher) -> list[Definition]:
        return [one for name in self.rule.only_via or () for one in matcher.named(name)]

    def sentence(self) -> str:
        return f"{self.subject} must be reached through {' or '.join(self.rule.only_via or ())}"

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        written = self.rule.only_via or ()
        helpers = [one.name for one in self.helpers(checker.analyses.matcher)]
        if checker.expansion.definition.name in helpers:
            return
        strays = (
            (event, TRUE)
            for event in checker.subjects(self.subject)
            if not any(use.name in helpers for use in event.occurrence.via)
        )
        for site in checker.where(strays):
            message = f"{site.name} is not reached through {' or '.join(written)}"
            violation = checker.violation(site, message)
            violation.helper = helpers[0] if helpers else None
            yield violation

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        return ()

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        helpers = self.helpers(matcher)
        if not helpers:
            return None
        return Example([make(self.subject)], [Use(name=helpers[0].name, location=NOWHERE)])

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        return ()
