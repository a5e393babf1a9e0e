"""`same-in`: these definitions run the subject alike. Each is held against the first."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush

from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.monitor import Event, view
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import identity, option_is, option_of
from pipecheck.analysis.space import Configs, Presence, both, either, outside
from pipecheck.checks.checker import SUBJECT, RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import Example, PassMaker, Precedence, Verb
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import FALSE, Condition, all_of
from pipecheck.model.value import Ref, Unknown

Difference = tuple[Occurrence | None, Occurrence | None, Configs, bool]
"""What the first definition runs, what this one runs instead, when, and whether for certain."""


class SameInVerb(Verb):
    helper_remedy = None
    sensitivity = "named"

    def sentence(self) -> str:
        return f"{self.subject} must run alike in {', '.join(self.rule.same_in or ())}"

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        analyses, own = checker.analyses, checker.expansion.definition
        first = analyses.matcher.scope(self.rule)[0]
        if first is own:
            return
        model = analyses.expander.expand(first)
        expected = view(model, {SUBJECT: analyses.matcher.select(self.subject, model)})
        actual = checker.see({SUBJECT: checker.select(self.subject)})
        disturbed = model.disturbing or checker.expansion.disturbing
        found = [
            (theirs, ours, broken)
            for theirs, ours, configs, certain in _differences(expected, actual, checker)
            if (
                broken := checker.in_scope(Presence(configs, certain and not disturbed and configs))
            )
        ]
        if not found:
            return
        theirs, ours, broken = min(found, key=lambda difference: difference[2].certain is False)
        site = ours or theirs
        assert site
        checker.breaks(site, broken)
        if ours and theirs:
            looped = identity(ours, analyses.project) == identity(theirs, analyses.project)
            message = f"{own.name} runs {ours} where {first.name} runs {theirs}"
            message += ", and only one of them repeats it" * looped
        else:
            having, lacking = (own, first) if ours else (first, own)
            message = f"{having.name} runs {site}, and {lacking.name} does not"
        violation = checker.violation(site, message, [(ours and theirs, f"in {first.name}")])
        violation.pipeline = (own if ours else first).name
        yield violation

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        return ()

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        return None

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        return ()


def _differences(
    expected: list[Event], actual: list[Event], checker: RuleChecker
) -> Iterator[Difference]:
    """Walks both lists at once; a state is two places, and whether all before them was read."""
    states: dict[tuple[int, int, bool], Configs] = {}
    pending: list[tuple[int, int, bool]] = []

    def reach(state: tuple[int, int, bool], configs: Configs) -> None:
        if configs is not False:
            if state not in states:
                heappush(pending, state)
            states[state] = either(states.get(state, False), configs)

    def skip(event: Event, configs: Configs, past: tuple[int, int], read: bool) -> Configs:
        """Move on where the event is no subject that runs; the rest stays to be compared."""
        runs = event.runs(checker.space)
        reach((*past, read), both(configs, outside(runs)))
        if event.roles:
            return both(configs, runs)
        reach((*past, read and event.roles is not None), both(configs, runs))
        return False

    reach((0, 0, True), True)
    while pending:
        left, right, read = state = heappop(pending)
        configs = states.pop(state)
        theirs = ours = None
        if left < len(expected):
            theirs = expected[left].occurrence
            configs = skip(expected[left], configs, (left + 1, right), read)
        if right < len(actual) and configs is not False:
            ours = actual[right].occurrence
            configs = skip(actual[right], configs, (left, right + 1), read)
        if configs is False or not (theirs or ours):
            continue
        alike = checker.space.where(_alike(theirs, ours, checker)) if theirs and ours else False
        reach((left + 1, right + 1, read), both(configs, alike))
        if (configs := both(configs, outside(alike))) is not False:
            values = [value for one in (theirs, ours) if one for value in one.options.values()]
            guessed = theirs and ours and theirs.name == ours.name
            guessed = guessed and any(isinstance(value, Unknown) for value in values)
            yield theirs, ours, configs, read and not guessed


def _alike(first: Occurrence, second: Occurrence, checker: RuleChecker) -> Condition:
    """When two passes do the same. An option that is a flag may equal the other's literal."""
    project = checker.analyses.project
    if bool(first.context.loops) != bool(second.context.loops) or first.name != second.name:
        return FALSE
    equal: dict[str, Condition] = {}
    for one, other in ((first, second), (second, first)):
        for key, value in one.options.items():
            literal = option_of(other, key, project.registry)
            if isinstance(value, Ref) and isinstance(literal, str):
                equal[key] = option_is(value, literal)
    ours, theirs = (
        [pair for pair in identity(one, project)[1] if pair[0] not in equal]
        for one in (first, second)
    )
    return all_of(equal.values()) if ours == theirs else FALSE
