"""`options`: the subject has these option values, given or by default."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import UNKNOWN, option_holds, option_is, option_of
from pipecheck.checks.checker import RuleChecker
from pipecheck.checks.remedies import LocalRemedies, Remedy
from pipecheck.checks.verbs.base import Example, PassMaker, Precedence, Verb
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE, Condition, Equals, all_of, constant, negate
from pipecheck.model.registry import Registry
from pipecheck.model.rule import OptionTest
from pipecheck.model.value import Unknown


class OptionsVerb(Verb):
    helper_remedy = None
    sensitivity = "named"

    def options(self) -> dict[str, str | OptionTest]:
        return self.rule.options or {}

    def sentence(self) -> str:
        return (
            f"{self.subject} needs {', '.join(_demand(*pair) for pair in self.options().items())}"
        )

    def check(self, checker: RuleChecker) -> Iterator[Violation]:
        registry = checker.analyses.registry
        unmet = (
            (event, negate(all_of(self._unsure(event.occurrence, registry).values())))
            for event in checker.subjects(self.subject)
        )
        for site in checker.where(unmet):
            mismatches = (
                _mismatch(site, key, self.options()[key], registry)
                for key in self._unsure(site, registry)
            )
            yield checker.violation(site, f"{site.name} {'; it '.join(mismatches)}")

    def _unsure(self, one: Occurrence, registry: Registry) -> dict[str, Condition]:
        """The options that are not always right, each with the condition under which it is."""
        met = {key: _meets(one, key, wanted, registry) for key, wanted in self.options().items()}
        return {key: condition for key, condition in met.items() if condition != TRUE}

    def precedences(self, matcher: Matcher) -> Iterable[Precedence]:
        return ()

    def example(self, make: PassMaker, matcher: Matcher) -> Example | None:
        subject = make(self.subject)
        bad, good = dict(subject.options), dict(subject.options)
        for key, wanted in self.options().items():
            if isinstance(wanted, str):
                good[key] = wanted
                if wanted in ("true", "false"):
                    bad[key] = "false" if wanted == "true" else "true"
                continue
            if wanted.given is not None:
                (good if wanted.given else bad)[key] = "VALUE"
            good |= {key: ",".join(wanted.has)} if wanted.has else {}
            bad |= {key: wanted.lacks[0]} if wanted.lacks else {}
        return Example(
            [subject.model_copy(update={"options": bad})],
            [subject.model_copy(update={"options": good})],
        )

    def remedies(self, edits: LocalRemedies) -> Iterable[Remedy]:
        wrong = list(self._unsure(edits.site, edits.analyses.registry))
        if len(wrong) == 1 and isinstance(value := self.options()[wrong[0]], str):
            yield from edits.set_option(wrong[0], value)


def _meets(one: Occurrence, key: str, wanted: str | OptionTest, registry: Registry) -> Condition:
    value = option_of(one, key, registry)
    if isinstance(wanted, str):
        return option_is(value, wanted)
    tests = [option_holds(value, item) for item in wanted.has]
    tests += [negate(option_holds(value, item)) for item in wanted.lacks]
    if wanted.given is not None:
        tests.append(_is_given(one, key) if wanted.given else negate(_is_given(one, key)))
    return all_of(tests)


def _is_given(one: Occurrence, key: str) -> Condition:
    if key not in one.options and one.step.kind == "pass" and not one.step.options_complete:
        return Equals(f"{UNKNOWN}{key} of {one.name} is given")
    return constant(key in one.options)


def _demand(key: str, wanted: str | OptionTest) -> str:
    if isinstance(wanted, str):
        return f"{key}={wanted}"
    parts = [] if wanted.given is None else ["to be given" if wanted.given else "to be left out"]
    parts += [f"with {item}" for item in wanted.has] + [f"without {item}" for item in wanted.lacks]
    return f"{key} {' and '.join(parts)}"


def _mismatch(one: Occurrence, key: str, wanted: str | OptionTest, registry: Registry) -> str:
    value = option_of(one, key, registry)
    if value is None:
        has = f"does not set {key}"
    elif isinstance(value, Unknown):
        has = f"has a value of {key} that could not be read"
    else:
        has = f"has {key}={value}" + " by default" * (key not in one.options)
    return f"{has}, and needs {_demand(key, wanted)}"
