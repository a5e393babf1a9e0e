"""Explain a rule, an invariant or a built-in check, with examples that the checker confirms."""

from functools import partial
from textwrap import dedent

from pipecheck.analysis import Analyses
from pipecheck.analysis.matching import Matcher
from pipecheck.checks.builtin import BUILTINS, Builtin
from pipecheck.checks.builtin.stale_comment import StaleComment
from pipecheck.checks.verbs import check_rule, sentence, verb_of
from pipecheck.model.answers import Explanation, KnownWaiver
from pipecheck.model.base import Syntax
from pipecheck.model.definition import made_up_definition
from pipecheck.model.edit import new_pass
from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.location import Location
from pipecheck.model.project import Document, Project
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Terms
from pipecheck.model.steps import Pass, Step
from pipecheck.model.witness import Invariant
from pipecheck.project.loader import Loader, Request
from pipecheck.project.packs import PREFIX
from pipecheck.queries.listing import shipped_packs
from pipecheck.queries.names import Names
from pipecheck.queries.ordering import comments_on, of_rule
from pipecheck.readers.pipeline_text import print_pipeline

_CAUTIONS = {
    "dropped-pass": "a pipeline lost a pass that was not renamed, replaced, moved or deleted",
    "lost-order": "a pass that came shortly after another no longer runs after it",
    "doubled-pass": "a pass that is no cleanup now runs twice in a row",
}


def explain(project: Project, name: str) -> Explanation:
    """Explain an id of the project or else of a shipped pack, as seen in another's report."""
    if found := _explained(project, name):
        return found
    if name in _CAUTIONS:
        raise refusal(
            f"`{name}` is a caution of `pipecheck diff`, not a rule, and never fails a run",
            hint=f"it means that {_CAUTIONS[name]}",
        )
    known = {*BUILTINS, *ids_in(project)}
    for pack, documents in shipped_packs():
        ids = {one for document in documents for one in ids_in(document)}
        known |= ids
        if name in ids:
            alone = Loader(Request(paths=(PREFIX + pack,))).load()
            if found := _explained(alone, name):
                return found.model_copy(update={"load_with": PREFIX + pack, "scope": None})
    hint = did_you_mean(name, known) or f"the built-in checks are {', '.join(BUILTINS)}"
    raise refusal(f"no rule or built-in check is called `{name}`", hint=hint)


def ids_in(holder: Project | Document) -> list[str]:
    return [rule.id for rule in holder.rules] + [one.id for one in holder.invariants]


def _explained(project: Project, name: str) -> Explanation | None:
    rule = next((one for one in project.rules if one.id == name), None)
    invariant = next((one for one in project.invariants if one.id == name), None)
    if name in BUILTINS:
        found = _builtin(BUILTINS[name], project)
    elif rule:
        found = _rule(rule, project)
    elif invariant:
        return _invariant(invariant, project)
    else:
        return None
    waivers = tuple(
        KnownWaiver(reason=one.reason, location=one.location)
        for one in project.waivers
        if one.rule == name
    )
    severity = project.severity.get(name, found.severity)
    return found.model_copy(update={"severity": severity, "waivers": waivers})


def _builtin(builtin: Builtin, project: Project) -> Explanation:
    return Explanation(
        id=builtin.id,
        kind="built-in check",
        severity=builtin.severity,
        summary=builtin.summary,
        reason=builtin.reason,
        bad=builtin.bad,
        good=builtin.good,
        comments=tuple(project.claims) if builtin.id == StaleComment.id else (),
    )


def _rule(rule: Rule, project: Project) -> Explanation:
    witness = rule.witness
    bad, good = (witness.bad, witness.good) if witness else _examples(rule, project) or (None, None)
    orders = of_rule(rule, Names(project))
    comments = (
        claim for one in orders for claim in comments_on(project, [one.before], [one.after])
    )
    return Explanation(
        id=rule.id,
        kind="rule",
        severity=rule.severity,
        summary=f"{sentence(rule)}.",
        reason=rule.reason,
        links=rule.links,
        location=rule.location,
        scope=_scope(rule, project),
        bad=bad,
        good=good,
        witness=witness,
        comments=tuple(dict.fromkeys(comments)),
    )


def _scope(rule: Rule, project: Project) -> str:
    if rule.steps:
        return f"the step at {min(rule.steps)}, in every pipeline that runs it"
    scope = ", ".join(rule.scope) if rule.scope else "every pipeline"
    if rule.except_:
        scope += f" except {', '.join(rule.except_)}"
    return f"{scope} ({len(Matcher(project).scope(rule))} loaded)"


def _invariant(invariant: Invariant, project: Project) -> Explanation:
    return Explanation(
        id=invariant.id,
        kind="invariant",
        severity="error",
        summary="`pipecheck trace` checks this of the IR after every pass.",
        reason=invariant.reason,
        location=invariant.location,
        written=_text_at(invariant.location, project),
    )


def _text_at(location: Location, project: Project) -> str:
    source = project.sources[location.file]
    start, end = source.span(location)
    return dedent(" " * (location.column - 1) + source.text[start:end]).strip()


def _examples(rule: Rule, project: Project) -> tuple[str, str] | None:
    """Build the shortest pipelines that the checker confirms to break and to keep a rule."""
    matcher, registry = Matcher(project), project.registry
    pair = verb_of(rule).example(partial(_pass_for, matcher), matcher)
    if pair is None:
        return None
    name = matcher.terms(rule.selectors[0])[0].pattern
    syntax: Syntax = "llvm" if registry.get(name, "llvm") and not registry.get(name) else "mlir"
    bad, good = pair
    if not _breaks(bad, rule, project, syntax) or _breaks(good, rule, project, syntax):
        return None
    return print_pipeline(bad, syntax), print_pipeline(good, syntax)


def _pass_for(matcher: Matcher, chosen: Terms) -> Pass:
    term = min(matcher.terms(chosen), key=lambda term: term.is_glob)
    name = term.pattern.replace("*", "") if term.is_glob else term.pattern
    return new_pass(name, term.options)


def _breaks(steps: list[Step], rule: Rule, project: Project, syntax: Syntax) -> bool:
    example = made_up_definition("<example>", steps, syntax)
    analyses = Analyses(project)
    anywhere = rule.model_copy(update={"when": None, "steps": frozenset()})
    return bool(check_rule(anywhere, analyses.expander.expand(example), analyses))
