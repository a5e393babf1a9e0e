"""Explain why one pass must come before another: by rules, properties, op flow or comments."""

from collections.abc import Iterator, Sequence

from pipecheck.analysis.expansion import Expander
from pipecheck.analysis.monitor import in_order
from pipecheck.analysis.op_table import SURE, OpTable, PassEffect
from pipecheck.analysis.space import both
from pipecheck.checks.verbs import sentence
from pipecheck.model.answers import Link, Why
from pipecheck.model.ops import CAST, FAILS, name_of
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Term, Terms
from pipecheck.queries.names import Names, require_definitions
from pipecheck.queries.ordering import Chains, Constraint, comments_on, constraints
from pipecheck.queries.show import LiveSteps, within_budget


def why(project: Project, before: str, after: str) -> Why:
    """Find the chains that order two passes, either way, and how the pipelines order them."""
    if not project.rules and not project.registry:
        require_definitions(project)
    names = Names(project)
    first, second = names.checked(before), names.checked(after)
    firsts, seconds = names.terms(first), names.terms(second)
    chains = Chains(constraints(names))
    keeping = dict(_in_pipelines(names, first, second))
    return Why(
        before=before,
        after=after,
        chain=_links(chains.shortest(firsts, seconds)) or op_chain(project, firsts, seconds),
        reverse=_links(chains.shortest(seconds, firsts)) or op_chain(project, seconds, firsts),
        agreeing=tuple(name for name, agrees in keeping.items() if agrees),
        disagreeing=tuple(name for name, agrees in keeping.items() if not agrees),
        comments=(*comments_on(project, firsts, seconds), *comments_on(project, seconds, firsts)),
        unread=project.unread,
    )


def _links(chain: list[Constraint]) -> tuple[Link, ...]:
    joined: list[Constraint] = []
    for one in chain:
        # Any two stages of a rule are in order, whether or not those in between run.
        if joined and joined[-1].cause is one.cause and one.stages:
            one = one._replace(before=joined.pop().before)
        joined.append(one)
    return tuple(map(_link, joined))


def _link(one: Constraint) -> Link:
    before, after, cause = str(one.before), str(one.after), one.cause
    if isinstance(cause, Rule):
        return Link(
            before=before,
            after=after,
            rule=cause.id,
            claim=sentence(cause),
            reason=cause.reason,
            location=cause.location,
            links=cause.links,
            binding=one.binding,
        )
    other = f"{before} produces" if cause.produced else f"{after} invalidates"
    return Link(
        before=before,
        after=after,
        property=cause.property,
        claim=f"{cause.entry.name} requires {cause.property}, which {other}",
        location=cause.entry.location,
        binding=one.binding,
    )


def _in_pipelines(names: Names, first: Terms, second: Terms) -> Iterator[tuple[str, bool]]:
    """The pipelines in which some run has both passes, and whether all such runs keep the order."""
    expander = Expander(names.project)
    for pipeline in names.project.pipelines:
        expansion = expander.expand(pipeline)
        firsts, seconds = (names.matcher.select(one, expansion) for one in (first, second))
        if not (firsts and seconds):
            continue
        live = LiveSteps(expansion)
        with within_budget(pipeline):
            kept, swapped = (
                both(in_order(*pair, live.space, repeats=False), live.succeeding) is not False
                for pair in ((firsts, seconds), (seconds, firsts))
            )
        if kept or swapped:
            yield pipeline.name, not swapped


_LONGEST_CHAIN = 4
"""Nearly all lowerings meet in the end, so a longer chain would explain nothing."""


def op_chain(project: Project, befores: Sequence[Term], afters: Sequence[Term]) -> tuple[Link, ...]:
    """Find the shortest chain of lowerings from one of `befores` to one of `afters`.

    The first pass has its usual work, and on the way each op goes to its usual lowering.
    """
    table = OpTable.of(project)
    ways: list[tuple[tuple[Link, ...], Term, Sequence[str]]] = [
        ((), term, entry.lowers)
        for term in befores
        if (entry := project.registry.get(term.pattern))
    ]
    seen: set[str] = set()
    for _ in range(_LONGEST_CHAIN):
        following = []
        for chain, maker, work in ways:
            for form in _made(table, maker, work):
                takers = [t for t in afters if t != maker and _effect(table, t).lowers(form)]
                takers = [t for t in takers if form != CAST or t in table.lowerers(CAST)[:1]]
                if takers:
                    return (*chain, _op_link(project, table, maker, takers[0], form))
                for usual in table.lowerers(form)[:1] if form not in seen else ():
                    link = _op_link(project, table, maker, usual, form)
                    following.append(((*chain, link), usual, [form]))
                seen.add(form)
        ways = list(following)
    return ()


def _effect(table: OpTable, term: Term) -> PassEffect:
    return table.effect(term.pattern, dict(term.options))


def _made(table: OpTable, maker: Term, work: Sequence[str]) -> list[str]:
    """List the ops that a pass makes of this work, the likeliest first."""
    effect = _effect(table, maker)
    made = effect.apply(dict.fromkeys(work, SURE)) | dict.fromkeys(effect.usually, SURE)
    return sorted((one for one in made if one not in (*work, FAILS)), key=lambda one: -made[one])


def _op_link(project: Project, table: OpTable, maker: Term, taker: Term, form: str) -> Link:
    entry = project.registry.get(maker.pattern)
    assert entry
    return Link(
        before=str(maker),
        after=str(taker),
        op=name_of(form),
        claim=f"{maker} makes {name_of(form)}, which {taker} lowers",
        location=entry.location,
        binding=len(table.lowerers(form)) == 1,
    )
