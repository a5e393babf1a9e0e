"""`anchor`: the subject runs on one of these ops."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.occurrence import names_one_op, ops_of
from pipecheck.checks.checker import RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy, nested
from pipecheck.checks.verbs.base import Example, PassMaker, Precedence, Verb
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.definition import DEFAULT_ANCHOR


def allows(allowed: Iterable[str], anchor: tuple[str, ...]) -> bool:
    """Is the anchor allowed? An op is held against the innermost nest, and a path against all."""
    for wanted in allowed:
        path = wanted.split("/")
        actual = anchor if len(path) > 1 else anchor[-1:]
        if len(path) > len(actual) and not names_one_op(actual[0]):
            path = path[-len(actual) :]
        if len(path) == len(actual) and all(
            want in (ops_of(op) or [want]) for op, want in zip(actual, path, strict=True)
        ):
            return True
    return not ops_of(anchor[-1])


class AnchorVerb(Verb):
    helper_remedy = None
    sensitivity = "nest"

    def anchors(self) -> tuple[str, ...]:
        return self.rule.anchor or ()

    def sentence(self) -> str:
        return f"{self.subject} must run on {' or '.join(self.anchors())}"

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        allowed = self.anchors()
        events = checker.subjects(self.subject)
        for site in checker.where(
            (e, TRUE) for e in events if not allows(allowed, e.occurrence.anchor)
        ):
            actual = "/".join(site.anchor) if any("/" in op for op in allowed) else site.anchor[-1]
            yield checker.violation(
                site,
                f"{site.name} runs on {actual.replace('|', ' or ')}, not {' or '.join(allowed)}",
            )

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        return ()

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        subject = make(self.subject)
        ops = [op for op in self.anchors()[0].split("/") if op not in DEFAULT_ANCHOR.values()]
        bad, good = nested(subject, () if ops else ("func.func",)), nested(subject, tuple(ops))
        return Example([bad], [good]) if bad and good else None

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        return ()
