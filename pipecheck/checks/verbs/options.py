"""`options`: the subject has these option values, given or by default."""

from collections.abc import Iterator

from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import option_holds, option_is, option_of
from pipecheck.checks.trial import Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE, Condition, all_of, negate
from pipecheck.model.registry import Registry
from pipecheck.model.rule import ListTest, Rule
from pipecheck.model.value import Unknown, Value


def _demand(key: str, wanted: str | ListTest) -> str:
    if isinstance(wanted, str):
        return f"{key}={wanted}"
    parts = [f"with {item}" for item in wanted.has] + [f"without {item}" for item in wanted.lacks]
    return f"{key} {' and '.join(parts)}"


def sentence(rule: Rule) -> str:
    demands = (_demand(key, wanted) for key, wanted in (rule.options or {}).items())
    return f"{rule.pass_} needs {', '.join(demands)}"


def satisfies(value: Value | None, wanted: str | ListTest) -> Condition:
    if isinstance(wanted, str):
        return option_is(value, wanted)
    has = [option_holds(value, item) for item in wanted.has]
    return all_of([*has, *(negate(option_holds(value, item)) for item in wanted.lacks)])


def _fault(one: Occurrence, key: str, wanted: str | ListTest, registry: Registry) -> str:
    value = option_of(one, key, registry)
    if value is None:
        has = f"does not set {key}"
    elif isinstance(value, Unknown):
        has = f"has a value of {key} that could not be read"
    else:
        has = f"has {key}={value}" + " by default" * (key not in one.options)
    return f"{has}, and needs {_demand(key, wanted)}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    registry, demands = trial.survey.registry, rule.options or {}

    def met(one: Occurrence) -> dict[str, Condition]:
        return {key: satisfies(option_of(one, key, registry), demands[key]) for key in demands}

    events = trial.subjects(rule.pass_)
    for breach in trial.where((e, negate(all_of(met(e.occurrence).values()))) for e in events):
        site = breach.site
        faults = [
            _fault(site, k, demands[k], registry) for k, ok in met(site).items() if ok != TRUE
        ]
        yield trial.violation(breach, f"{site.name} {'; it '.join(faults)}")
