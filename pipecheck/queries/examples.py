"""The shortest pipelines that break and keep a rule, where its verb has such a pair."""

from pipecheck.analysis.matching import Matcher
from pipecheck.checks.judging import judge
from pipecheck.checks.survey import Survey
from pipecheck.model.base import Syntax
from pipecheck.model.definition import DEFAULT_ANCHOR, Definition
from pipecheck.model.location import NOWHERE
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Terms
from pipecheck.model.steps import Nest, Pass, Step, Use
from pipecheck.readers.pipeline_printer import print_pipeline

_LONGEST = 8
Steps = list[Step]


def examples(rule: Rule, project: Project) -> tuple[str, str] | None:
    """(bad, good), each confirmed by the checker."""
    matcher, registry = Matcher(project), project.registry
    pair = _candidates(rule, matcher)
    if pair is None:
        return None
    name = matcher.terms(rule.selectors[0])[0].pattern
    syntax: Syntax = "llvm" if registry.get(name, "llvm") and not registry.get(name) else "mlir"
    bad, good = pair
    if not _breaks(bad, rule, project, syntax) or _breaks(good, rule, project, syntax):
        return None
    return print_pipeline(bad, syntax), print_pipeline(good, syntax)


def _candidates(rule: Rule, matcher: Matcher) -> tuple[Steps, Steps] | None:
    def one(chosen: Terms) -> Pass:
        term = min(matcher.terms(chosen), key=lambda term: term.is_glob)
        name = term.pattern.replace("*", "") if term.is_glob else term.pattern
        return Pass(name=name, options=dict(term.options), location=NOWHERE)

    a = one(rule.selectors[0])
    rest: Steps = [one(chosen) for chosen in rule.selectors[1:]]
    if rule.followed_by or rule.not_after:
        return [*rest, a], [a, *rest]
    if rule.preceded_by or rule.not_before:
        return [a, *rest], [*rest, a]
    if rule.order:
        return [rest[0], a], [a, rest[0]]
    if rule.between:
        return rest, [rest[0], a, rest[1]]
    if rule.not_between:
        return [rest[0], a, rest[1]], [*rest, a]
    if rule.count and (rule.count.max or rule.count.min) < _LONGEST:
        low, high = rule.count.min, rule.count.max
        return [a] * (low - 1 if high is None else high + 1), [a] * (low if high is None else high)
    if rule.never:
        return [a], []
    if rule.options:
        return _with_options(a, rule)
    if rule.anchor:
        nested: Step = a
        for op in reversed(rule.anchor[0].split("/")):
            if op not in DEFAULT_ANCHOR.values():
                nested = Nest(ops=(op,), steps=(nested,), location=NOWHERE)
        elsewhere = Nest(ops=("func.func",), steps=(a,), location=NOWHERE)
        return [a if nested is not a else elsewhere], [nested]
    helpers = [helper for name in rule.only_via or () for helper in matcher.named(name)]
    return ([a], [Use(name=helpers[0].name, location=NOWHERE)]) if helpers else None


def _with_options(subject: Pass, rule: Rule) -> tuple[Steps, Steps]:
    bad, good = dict(subject.options), dict(subject.options)
    for key, wanted in (rule.options or {}).items():
        if isinstance(wanted, str):
            good[key] = wanted
            if wanted in ("true", "false"):
                bad[key] = "false" if wanted == "true" else "true"
        else:
            good |= {key: ",".join(wanted.has)} if wanted.has else {}
            bad |= {key: wanted.lacks[0]} if wanted.lacks else {}
    return [subject.model_copy(update={"options": bad})], [
        subject.model_copy(update={"options": good})
    ]


def _breaks(steps: Steps, rule: Rule, project: Project, syntax: Syntax) -> bool:
    example = Definition(
        name="<example>",
        bare_name="<example>",
        language="pipeline",
        location=NOWHERE,
        steps=tuple(steps),
        syntax=syntax,
        anchor=DEFAULT_ANCHOR[syntax],
    )
    survey = Survey(project)
    return bool(
        judge(rule.model_copy(update={"when": None}), survey.expander.expand(example), survey)
    )
