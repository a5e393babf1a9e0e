"""From experiments to rules: the fewest that exclude the broken variants and allow the others.

Only a crossing that was seen to break, or a pass that was missed, suggests a rule. The checker
itself says which variants a rule excludes, and `prove` confirms each witness.
"""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipecheck.analysis import Analyses
from pipecheck.checks.verbs import check_rule
from pipecheck.evidence.compiler import BINDINGS, Compiler, syntax_of_file
from pipecheck.evidence.experiments import Experimenter, Observations, Variant
from pipecheck.evidence.plan import Order, Plan, chosen_pipeline, plan_of
from pipecheck.evidence.process import Runner
from pipecheck.evidence.prove import prove_rule, witness_pipeline
from pipecheck.evidence.stages import in_target
from pipecheck.model.base import unused_name
from pipecheck.model.errors import refusal
from pipecheck.model.evidence import Experiments, ProvedRule
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.witness import Expectation, Witness


class _Hypothesis(NamedTuple):
    """A rule that may explain some broken variants."""

    rule: Rule
    variant: Variant
    """The experiment that suggested it."""


def infer_by_experiment(
    project: Project,
    pipeline: str | None,
    tool: tuple[str, ...],
    paths: Sequence[str],
    seconds: float,
    runner: Runner,
) -> Experiments:
    """Run variants of a pipeline on the tool, and prove rules that exclude the broken ones."""
    definition = chosen_pipeline(project, pipeline)
    plan = plan_of(definition, project)
    if strange := [path for path in paths if syntax_of_file(path) != plan.syntax]:
        message = f"{strange[0]} is not {plan.syntax.upper()} IR, which `{definition.name}` runs on"
        raise refusal(message, hint="LLVM IR is told by its ending, .ll or .bc")
    compiler = Compiler(tool, plan.syntax, runner)
    seen = Experimenter(plan, compiler, project, in_target(definition.target)).run(paths, seconds)
    induction = _Induction(plan, seen, compiler, project)
    rules, unexplained = induction.rules()
    dropped = [one for one, failure in seen.results.items() if one.place is None and not failure]
    return Experiments(
        rules=tuple(rules),
        pipeline=definition.name,
        inputs=tuple(seen.inputs),
        variants=len(seen.results),
        broken=sum(map(bool, seen.results.values())),
        runs=runner.runs,
        unexplained=tuple(map(induction.reason, unexplained)),
        unneeded=tuple(f"{plan.passes[at].name} ({at + 1})" for at, _ in dropped),
        stopped=seen.stopped,
        notes=tuple(seen.notes),
    )


@dataclass(frozen=True)
class _Induction:
    """Chooses and proves the rules that explain the observations."""

    plan: Plan
    seen: Observations
    compiler: Compiler
    project: Project

    def rules(self) -> tuple[list[ProvedRule], list[Variant]]:
        """The proved rules, and the broken variants that none of them excludes."""
        unexplained = {variant for variant, failure in self.seen.results.items() if failure}
        proved: list[ProvedRule] = []
        later = (self._windows(unexplained), self._other_crossings(unexplained))
        for hypotheses in (self._pairs(), self._counts(), *later):
            excluded = {at: (one, self._excluded(one)) for at, one in enumerate(hypotheses)}
            # Greedy set cover. Of equals the first wins, and the weaker rule is offered first.
            while excluded and unexplained:
                best = max(excluded, key=lambda at: len(excluded[at][1] & unexplained))
                hypothesis, variants = excluded.pop(best)
                new = [one for one in self.seen.results if one in variants and one in unexplained]
                if not new:
                    break
                # The witness shows what this rule adds to those before it.
                if hypothesis.variant not in new:
                    hypothesis = hypothesis._replace(variant=new[-1])
                if rule := self._proved(hypothesis, {one.rule.id for one in proved}):
                    proved.append(ProvedRule(rule=rule, excludes=len(variants)))
                    unexplained -= variants
        names = [one.name for one in self.plan.passes]
        proved.sort(key=lambda one: names.index(str(one.rule.pass_)))
        return proved, [variant for variant in self.seen.results if variant in unexplained]

    def _crossing(self, limit: Variant) -> tuple[str, str]:
        """The two passes that a move must keep in order."""
        first, second = sorted((limit.source, limit.place or 0))
        return self.plan.passes[first].name, self.plan.passes[second].name

    def _pairs(self) -> Iterator[_Hypothesis]:
        """Suggest rules on two passes. The weaker `followed-by` and `preceded-by` come first."""
        for limit in self.seen.limits:
            first, second = self._crossing(limit)
            both = [(first, "followed-by", second), (second, "preceded-by", first)]
            # What is left over wanted a later pass; a pass that fails wanted an earlier one.
            failure = self.seen.results[limit]
            for subject, verb, partner in both if failure and failure.expect else both[::-1]:
                yield _Hypothesis(_rule(subject, verb, partner, partner), limit)
        for limit in self.seen.limits:
            first, second = self._crossing(limit)
            yield _Hypothesis(_rule(first, "not-after", second, second), limit)

    def _counts(self) -> Iterator[_Hypothesis]:
        """Suggest that a pass which runs once must run."""
        names = [one.name for one in self.plan.passes]
        for at, name in enumerate(names):
            if names.count(name) == 1:
                yield _Hypothesis(_rule(name, "count", {"min": 1}, ""), Variant(at))

    def _windows(self, unexplained: set[Variant]) -> Iterator[_Hypothesis]:
        """Suggest `between` and counts, which the order of a pass that runs twice needs."""
        names = [one.name for one in self.plan.passes]
        crossings = list(dict.fromkeys(map(self._crossing, self.seen.limits)))
        for limit in (one for one in self.seen.limits if one in unexplained):
            first, second = self._crossing(limit)
            triples = [(one, first, second) for one, other in crossings if other == first]
            triples += [(first, second, other) for one, other in crossings if one == second]
            for after, name, before in triples:
                window = {"after": after, "before": before}
                yield _Hypothesis(_rule(name, "between", window, f"{after}-and-{before}"), limit)
        for at, name in enumerate(names):
            if Variant(at) in unexplained:
                yield _Hypothesis(_rule(name, "count", {"min": names.count(name)}, ""), Variant(at))

    def _other_crossings(self, unexplained: set[Variant]) -> Iterator[_Hypothesis]:
        """Suggest rules for the later crossings of a move, which may break something else."""
        for variant in (one for one in self.seen.results if one in unexplained):
            source, place = variant
            for crossed in (
                () if place is None else range(place, source, -1 if place > source else 1)
            ):
                first, second = self._crossing(Variant(source, crossed))
                yield _Hypothesis(_rule(first, "not-after", second, second), variant)
                yield _Hypothesis(_rule(second, "preceded-by", first, first), variant)
                yield _Hypothesis(_rule(first, "followed-by", second, second), variant)

    def _excluded(self, hypothesis: _Hypothesis) -> set[Variant]:
        """The variants that break the rule; none if one that works is among them."""
        rule = hypothesis.rule
        names = {term.pattern for term in rule.terms}
        verdicts: dict[tuple[str, ...], bool] = {}

        def breaks(order: Order) -> bool:
            # The rule sees only its own passes, and most variants leave those as they are.
            seen = tuple(one.name for one in order if one.name in names)
            if seen not in verdicts:
                text = ",".join(seen) or "another-pass"
                verdicts[seen] = bool(
                    witness_pipeline(text, self.plan.syntax, rule, self.project).violation()
                )
            return verdicts[seen]

        results = self.seen.results
        if breaks(self.plan.passes) or not results.get(hypothesis.variant):
            return set()
        excluded = {variant for variant in results if breaks(variant.of(self.plan.passes))}
        fits = hypothesis.variant in excluded and all(results[variant] for variant in excluded)
        return excluded if fits else set()

    def _proved(self, hypothesis: _Hypothesis, taken: set[str]) -> Rule | None:
        """The rule with its id, reason and witness; None unless `prove` confirms it."""
        plan, (rule, variant) = self.plan, hypothesis
        failure = self.seen.results[variant]
        assert failure
        tool, *args = ("{bindings}" if word == BINDINGS else word for word in self.compiler.words)
        witness = Witness(
            tool=tool,
            args=tuple(args),
            input=os.path.normpath(failure.input),
            good=plan.printed(plan.passes),
            bad=plan.printed(variant.of(plan.passes)),
            expect=failure.expect or Expectation(),
        )
        filled = {
            "id": unused_name(rule.id, taken),
            "reason": self.reason(variant),
            "in_": self._scope(rule),
            "witness": witness,
        }
        rule = rule.model_copy(update=filled)
        proof = prove_rule(rule, self.project, {}, self.compiler.runner)
        return rule if proof.verdict == "proved" else None

    def _scope(self, rule: Rule) -> tuple[str, ...] | None:
        """The rule's `in`: only the pipeline that was tried, if another one breaks it."""
        analyses = Analyses(self.project)
        own = self.plan.expansion.definition
        expansions = map(analyses.expander.expand, self.project.pipelines)
        if any(check_rule(rule, expansion, analyses) for expansion in expansions):
            return (own.name,)
        return None

    def reason(self, variant: Variant) -> str:
        """What a broken variant is, and what went wrong with it."""
        passes, failure = self.plan.passes, self.seen.results[variant]
        assert failure
        edit = f"Without {passes[variant.source].name}"
        if variant.place is not None:
            side = "after" if variant.place > variant.source else "before"
            edit = f"With {passes[variant.source].name} moved {side} {passes[variant.place].name}"
        return f"{edit}, {failure.what} ({os.path.basename(failure.input)})."


def _rule(subject: str, verb: str, value: object, label: str) -> Rule:
    name = f"{subject}-{verb}-{label}" if label else f"{subject}-runs"
    return Rule.model_validate({"id": name, "pass": subject, verb: value})
