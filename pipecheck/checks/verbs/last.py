"""`last`: no pass follows the subject."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis.matching import Matcher
from pipecheck.checks.checker import PARTNER, SUBJECT, RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import IGNORED, Example, PassMaker, Precedence, Verb
from pipecheck.checks.verbs.pairing import ShunsPartner
from pipecheck.checks.violation import Violation
from pipecheck.model.edit import new_pass


class LastVerb(Verb):
    helper_remedy = None
    sensitivity = "all"

    def sentence(self) -> str:
        return f"{self.subject} must run last{self._ignoring()}"

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        subjects = checker.select(self.subject)
        if not subjects:
            return
        ignored = self._ignored(checker, subjects)
        events = checker.see({SUBJECT: subjects, IGNORED: ignored}, every_pass=True)
        for event in events:
            if event.roles is not None and IGNORED not in event.roles:
                event.roles |= {PARTNER}
        for site in checker.breaking(events, ShunsPartner(backwards=True)):
            later = checker.nearest(site, PARTNER, later=True)
            name = later.name if later else "another pass"
            message = f"{site.name} does not run last: {name} follows it"
            yield checker.violation(site, message, [(later, f"{name} runs later, here")])

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        return ()

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        subject, other = make(self.subject), new_pass("another-pass")
        return Example([subject, other], [other, subject])

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        return edits.swap()
