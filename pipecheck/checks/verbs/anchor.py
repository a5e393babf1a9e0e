"""`anchor`: the subject runs on one of these ops."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis.occurrence import names_one_op
from pipecheck.checks.trial import Trial
from pipecheck.checks.violation import Violation
from pipecheck.model.condition import TRUE
from pipecheck.model.rule import Rule


def allows(allowed: Iterable[str], anchor: tuple[str, ...]) -> bool:
    """An op is held against the innermost nest, a path against all. Unknown ops pass."""
    for wanted in allowed:
        path = wanted.split("/")
        actual = anchor if len(path) > 1 else anchor[-1:]
        if len(path) > len(actual) and not names_one_op(actual[0]):
            path = path[-len(actual) :]
        if len(path) == len(actual) and all(
            op == want or not names_one_op(op) for op, want in zip(actual, path, strict=True)
        ):
            return True
    return not names_one_op(anchor[-1])


def sentence(rule: Rule) -> str:
    return f"{rule.pass_} must run on {' or '.join(rule.anchor or ())}"


def check(rule: Rule, trial: Trial) -> Iterator[Violation]:
    allowed = rule.anchor or ()
    events = trial.subjects(rule.pass_)
    for breach in trial.where(
        (e, TRUE) for e in events if not allows(allowed, e.occurrence.anchor)
    ):
        site = breach.site
        actual = "/".join(site.anchor) if any("/" in op for op in allowed) else site.anchor[-1]
        yield trial.violation(breach, f"{site.name} runs on {actual}, not {' or '.join(allowed)}")
