"""`dead-rule`: a user's rule that can never report anything."""

from collections.abc import Container, Iterator
from functools import cached_property

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expansion
from pipecheck.checks.builtin import BUILTINS
from pipecheck.checks.builtin.unknown_pass import NearNames
from pipecheck.checks.verbs import verb_of
from pipecheck.checks.violation import Violation
from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.location import Location
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Term, Terms
from pipecheck.model.steps import walk


class DeadRule:
    """Is shown each definition that a rule judges, and reports at the end."""

    id = "dead-rule"

    def __init__(self, analyses: Analyses) -> None:
        self._analyses = analyses
        self._unmatched = {
            rule.id: list(rule.selectors) for rule in analyses.project.rules if not rule.pack
        }
        self._broken: set[str] = set()
        self._obscured: set[str] = set()

    def observe(self, rule: Rule, expansion: Expansion, broken: bool) -> None:
        if broken:
            self._broken.add(rule.id)
        if expansion.opaque:
            self._obscured.add(rule.id)
        if unmatched := self._unmatched.get(rule.id):
            select = self._analyses.matcher.select
            unmatched[:] = [chosen for chosen in unmatched if not select(chosen, expansion)]

    def report(self, active: Container[str]) -> Iterator[Violation]:
        project = self._analyses.project
        self._refuse_misspelt_step_rules()
        for rule in project.rules:
            if not rule.pack and rule.id in active and (cause := self._cause(rule)):
                yield self._violation(
                    f"rule {rule.id} {cause[0]}", rule.location, rule.id, cause[1]
                )
        known = {*BUILTINS, *(rule.id for rule in project.rules)}
        for settings in project.settings:
            for name in sorted(settings.severity.keys() - known):
                message = f"`severity` names {name}, and there is no such rule"
                place = settings.place("severity", name)
                yield self._violation(message, place, name, did_you_mean(name, known))

    def _refuse_misspelt_step_rules(self) -> None:
        """Refuse a misspelt name in a rule written as a comment, where no schema helps."""
        for rule in self._analyses.project.active_rules:
            for term in rule.selectors[1].terms if rule.steps else ():
                if not term.is_glob and (meant := self._misspelt_name(Terms((term,)))):
                    message = f"no pass or helper is called `{term.pattern}`"
                    raise refusal(message, rule.location, f"did you mean `{meant}`?")

    def _violation(self, message: str, at: Location, rule: str, hint: str | None) -> Violation:
        return Violation(self.id, message, at, subject=rule, notes=(hint,) if hint else ())

    def _cause(self, rule: Rule) -> tuple[str, str | None] | None:
        project, matcher = self._analyses.project, self._analyses.matcher
        patterns = rule.scope or ()
        missing = [pattern for pattern in patterns if not matcher.definitions([pattern])]
        if len(matcher.scope(rule)) < (2 if rule.compared else 1):
            if missing:
                hint = did_you_mean(missing[0], project.definitions)
                return f"judges nothing: no pipeline is called {' or '.join(missing)}", hint
            return "judges nothing: its scope leaves no pipeline", None
        if rule.id in self._broken:
            return None
        unmatched = [chosen for chosen in self._unmatched[rule.id] if not self._pinned_away(chosen)]
        for term in (term for chosen in unmatched for term in matcher.terms(chosen)):
            if cause := self._misspelt_option(term):
                return cause
        if unmatched and verb_of(rule).is_dead(unmatched):
            others = self._names - {term.pattern for term in rule.terms}
            hint = did_you_mean(unmatched[0].terms[0].pattern, others)
            if rule.id in self._obscured:
                hint = "; ".join(filter(None, (hint, "it may run inside an opaque step")))
            return f"matches nothing: no pipeline that it judges runs {unmatched[0]}", hint
        for chosen in unmatched:
            if rule.steps and not any(map(self._is_known, matcher.terms(chosen))):
                hint = did_you_mean(str(chosen), self._names)
                return f"names {chosen}, which nothing here knows", hint
            if meant := self._misspelt_name(chosen):
                return f"names {chosen}, which no pipeline runs", f"did you mean `{meant}`?"
        return None

    def _misspelt_option(self, term: Term) -> tuple[str, str | None] | None:
        entry = self._analyses.registry.get(term.pattern)
        if entry and entry.options is not None and not entry.implied:
            for key, _ in term.options:
                if key not in entry.options:
                    cause = f"names an option {key}, which {entry.name} does not have"
                    return cause, did_you_mean(key, entry.options)
        return None

    def _misspelt_name(self, chosen: Terms) -> str | None:
        """The known name that was meant. A pass may well be absent, but not by a letter."""
        registry = self._analyses.registry
        terms = self._analyses.matcher.terms(chosen)
        if not terms or any(map(self._is_known, terms)):
            return None
        name = terms[0].pattern
        # People drop the dialect's prefix: `loop-tile` for `affine-loop-tile`.
        longer = (e.name for e in registry if e.name.endswith(f"-{name}"))
        meant = next((one for one in longer if one in self._names), None)
        return self._spelling.near(name) or meant

    def _is_known(self, term: Term) -> bool:
        analyses, name = self._analyses, term.pattern
        return name in self._names or bool(
            analyses.registry.get(name) or analyses.matcher.named(name)
        )

    def _pinned_away(self, chosen: Terms) -> bool:
        """May `--set` have switched off the only place where it runs?"""
        terms = self._analyses.matcher.terms(chosen)
        return bool(self._analyses.project.pinned) and any(
            term.is_glob or term.pattern in self._names for term in terms
        )

    @cached_property
    def _names(self) -> set[str]:
        names: set[str | None] = set()
        for definition in self._analyses.project.definitions.values():
            for step in walk(definition.steps):
                if step.kind == "pass":
                    names.update((step.name, step.factory))
                elif step.kind == "use":
                    names.add(step.name)
        return set(filter(None, names))

    @cached_property
    def _spelling(self) -> NearNames:
        return NearNames(self._names)
