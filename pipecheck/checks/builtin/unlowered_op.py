"""`unlowered-op`: an op outside the target reaches the end, or a pass fails on an op."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, takewhile

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.op_flow import Leftover, OpFlow
from pipecheck.analysis.op_table import SURE, OpTable, Products
from pipecheck.checks.checker import PipelineCheck, RuleChecker
from pipecheck.checks.leftovers import (
    joined,
    most_certain,
    with_leftovers,
    written_at,
)
from pipecheck.checks.only_if import OnlyIfChecker
from pipecheck.checks.remedies import nested
from pipecheck.checks.verbs import verb_of
from pipecheck.checks.violation import Violation
from pipecheck.model.base import grouped
from pipecheck.model.edit import Insert, Proposal, new_pass
from pipecheck.model.ops import CAST, DEVICE, FAILS, HOST, LAUNCH, matches, translatable
from pipecheck.model.selector import Term
from pipecheck.model.steps import Step, walk


class UnloweredOp(PipelineCheck):
    id = "unlowered-op"

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        if expansion.definition.syntax != "mlir" or not self.analyses.op_table:
            return
        flow = self.analyses.op_flow(expansion)
        checker = self.checker(expansion, flow.space)
        named = set(self._named_by_rules(expansion)) if flow.leftovers else set()
        unnamed = (one for one in flow.leftovers if one not in named)
        by_maker = grouped(unnamed, lambda one: one.op.maker)
        found = [
            violation
            for maker in sorted(by_maker, key=lambda one: one.index if one else -1)
            for violation in self._violation(checker, flow, maker, by_maker[maker])
        ]
        yield from (one for one in found if one.certain)
        # One pass that nothing describes mostly lowers it all, so the last finding stands for all.
        if not any(one.presence.certain is False for one in named):
            yield from [one for one in found if not one.certain][-1:]
        yield from _unentered(checker, flow)

    def _named_by_rules(self, expansion: Expansion) -> Iterator[Leftover]:
        """Find the leftovers that a rule reports under its own id, even if it is off or waived."""
        for rule in self.analyses.project.rules:
            if rule.only_if:
                checker = OnlyIfChecker(self.analyses, expansion, verb_of(rule))
                if checker.leftovers and any(checker.verb.check(checker)):
                    yield from checker.leftovers

    def _violation(
        self,
        checker: RuleChecker,
        flow: OpFlow,
        maker: Occurrence | None,
        leftovers: list[Leftover],
    ) -> Iterator[Violation]:
        named = most_certain(leftovers)
        if checker.breaks(maker, joined(named)):
            found = checker.violation(maker, "", at=written_at(maker) if maker else None)
            violation = with_leftovers(found, named, self.analyses, flow)
            if violation.certain and self.propose:
                violation.proposals = lowering_proposals(self.analyses, flow, leftovers)
            yield violation


def _unentered(checker: RuleChecker, flow: OpFlow) -> Iterator[Violation]:
    """Report a module nest inside the module, where the input has no such inner module."""
    for one in flow.unentered:
        for site in checker.wherever([one]):
            message = f"{one.name} never runs: the input has no module inside its module"
            violation = checker.violation(site, message, notes=["remove the inner builtin.module"])
            violation.rule = "never-runs"
            yield violation


_LONGEST_CHAIN = 10
"""A fix that needs more passes than this is a new pipeline, which is work for `lower`."""
_PLACES = 40
"""How many places are tried, from the end."""
_OFFERED = 3
"""Each proposal costs a second check to verify, so only the best few are made."""


def lowering_proposals(
    analyses: Analyses, flow: OpFlow, leftovers: Sequence[Leftover]
) -> tuple[Proposal, ...]:
    """Propose passes to insert that lower the ops which are left.

    The fewest passes come first, and of those the latest, which disturbs the other passes least.
    """
    maker = leftovers[0].op.maker
    passes = [one for one in flow.expansion.passes if not maker or one.index >= maker.index]
    ends = [one.op.refuser.index for one in leftovers if one.op.refuser and one.fails]
    chains = _LoweringChains(analyses.op_table, flow.expansion.definition.target, passes)
    forms = {one.op.form: SURE for one in leftovers}
    found = [
        (len(chain), -place, chain)
        for place in range(bool(maker), len(passes) + 1)[-_PLACES:]
        if not ends or (place < len(passes) and passes[place].index <= min(ends))
        if (chain := chains.at(place, forms))
    ]
    on_device = leftovers[0].op.place not in (HOST, LAUNCH)
    proposals = (
        proposal
        for _, place, chain in sorted(found)
        for proposal in _proposal(analyses, chain, passes, -place, on_device)
    )
    return tuple(islice(proposals, _OFFERED))


class _LoweringChains:
    """Searches the op table for passes that lower some ops, at a given place of a run."""

    def __init__(self, table: OpTable, target: Sequence[str], passes: Sequence[Occurrence]) -> None:
        self._table, self._target = table, target
        self._height = cache(self._height_of)
        self._effects = [
            table.effect(one.name, {k: v for k, v in one.options.items() if isinstance(v, str)})
            for one in passes
        ]
        # A pass in a nest may not reach the ops, so only the others are counted on.
        self._counted = [len(one.anchor) == 1 for one in passes]

    def at(self, place: int, forms: Products) -> list[Term]:
        """The passes that, put before that one, leave none of these forms; empty if none do."""
        chain: list[Term] = []
        while len(chain) < _LONGEST_CHAIN:
            if not (left := self._left(place, forms)):
                return chain
            # What is left may come from a later pass, which nothing put here can help.
            open_ = [form for form in forms if self._left(place, {form: SURE}) and form != CAST]
            form = max(open_, key=self._height, default=CAST if CAST in left else "")
            step = next(iter(self._table.lowerers(form)), None) if form in forms else None
            if not step or chain.count(step) > 1:
                return []
            chain.append(step)
            forms = self._table.after(forms, step.pattern, dict(step.options))
        return []

    def _left(self, place: int, forms: Products) -> list[str]:
        for effect, counted in zip(self._effects[place:], self._counted[place:], strict=True):
            forms = effect.apply(forms) if counted else forms
        done = (lambda f: matches(f, self._target)) if self._target else translatable
        return [form for form in forms if form == FAILS or not done(form)]

    def _height_of(self, form: str, depth: int = 0) -> int:
        """How many passes it takes to lower it. The highest goes first, so that none runs twice."""
        step = next(iter(self._table.lowerers(form)), None)
        if not step or depth == _LONGEST_CHAIN // 2 or form == CAST:
            return 0
        made = self._table.after({form: SURE}, step.pattern, dict(step.options))
        return 1 + max((self._height(one, depth + 1) for one in made if one != form), default=0)


def _proposal(
    analyses: Analyses, chain: list[Term], passes: Sequence[Occurrence], place: int, on_device: bool
) -> Iterator[Proposal]:
    """Insert the chain before the pass at that place, or else after the one before it."""
    sides = [(passes[place], False)] if place < len(passes) else []
    sides += [(passes[place - 1], True)] if place else []
    for neighbour, after in sides:
        other = passes[place - 1 : place] if not after else passes[place : place + 1]
        if written := _outermost(neighbour, other):
            owner, beside = written
            steps = [_step(analyses, term, on_device) for term in chain]
            edits = tuple((owner, Insert(step, beside, after)) for step in steps)
            side = "after" if after else "before"
            yield Proposal(f"run {', '.join(map(str, chain))} {side} {neighbour.name}", edits)
            return


def _outermost(one: Occurrence, neighbours: Sequence[Occurrence]) -> tuple[str, Step] | None:
    """The written step around it that is in no nest, branch or pack, and its definition.

    None if that step also holds the neighbour, so that nothing can go between them.
    """
    step: Step = one.step
    context = one.context
    while (outer := context.outer) and (holder := context.holder):
        shipped = step.location.is_in_pack
        if len(context.anchor) == 1 and not context.guard.tests and not shipped:
            break
        context, step = outer, step if holder.spelling == "implied" else holder
    shared = any(step is holder for other in neighbours for holder in _holders(other))
    elsewhere = any(one.location.file != context.owner.location.file for one in walk([step]))
    return None if shared or elsewhere else (context.owner.name, step)


def _step(analyses: Analyses, term: Term, on_device: bool) -> Step:
    new = new_pass(*term)
    entry = analyses.registry.get(term.pattern)
    if entry and entry.anchor and "builtin.module" not in entry.anchor:
        nests = entry.anchor[:1]
    else:
        nests = ("func.func",) if entry and entry.interface else ()
    if on_device and nests not in ((), (DEVICE,)):
        nests = (DEVICE, *nests)
    return nested(new, nests) or new


def _holders(one: Occurrence) -> Iterator[Step | None]:
    return takewhile(bool, (context.holder for context in one.context.outwards()))
