"""Which passes and uses a selector picks, and which definitions a rule's scope holds."""

import re
from collections.abc import Callable, Iterable, Iterator
from fnmatch import translate
from functools import cache, cached_property
from operator import attrgetter

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import option_is, option_of
from pipecheck.model.condition import FALSE, TRUE, Condition, all_of, any_of
from pipecheck.model.definition import Definition
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Term, Terms, selector
from pipecheck.model.steps import Step

CLEANUP = selector(
    ["*canonicalize", "*canonicalizer", "*cse", "symbol-dce", "*CanonicalizerPass", "*CSEPass"]
)
"""The default of the group `cleanup`. The last two are for factories that nothing names."""

Picked = dict[Occurrence, Condition]
"""What a selector picks, in run order, each with the condition under which its options fit."""


@cache
def glob(pattern: str) -> Callable[[str], object]:
    """A test of whether a name fits the pattern."""
    return re.compile(translate(pattern)).match


def globbed_names(definition: Definition, pattern: str) -> Iterator[str]:
    """The names of a definition that a glob is held against."""
    yield definition.bare_name
    if definition.former_name:
        yield definition.name
    if ":" in pattern:
        yield f"{definition.location.file}:{definition.bare_name}"


class Matcher:
    """Resolves the selectors and scopes of one project, with its groups and aliases."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self._groups = {"cleanup": CLEANUP, **project.groups}
        self._terms: dict[Terms, tuple[Term, ...]] = {}
        self._names: dict[str, frozenset[str]] = {}
        self._cleanup: dict[tuple[str, str | None], bool] = {}

    @cached_property
    def asking_for_ops(self) -> list[Terms]:
        """The selectors of the rules that ask which ops a pass meets."""
        rules = self.project.rules
        asking = (r for r in rules if r.only_if and (r.only_if.gone or r.only_if.finds))
        return list(dict.fromkeys(chosen for rule in asking for chosen in rule.selectors))

    @cached_property
    def _spelt(self) -> dict[str, list[Definition]]:
        index: dict[str, list[Definition]] = {}
        for definition in self.project.definitions.values():
            for spelling in dict.fromkeys(definition.spellings):
                index.setdefault(spelling, []).append(definition)
        return index

    def named(self, name: str) -> list[Definition]:
        """The definitions that have exactly this name."""
        return self._spelt.get(name, [])

    def terms(self, chosen: Terms) -> tuple[Term, ...]:
        """A selector's terms, with groups written out. Inside a group, its own name is a pass's."""
        if chosen not in self._terms:
            terms: list[Term] = []
            opened: set[Term] = set()
            pending = list(reversed(chosen.terms))
            while pending:
                term = pending.pop()
                if term.pattern not in self._groups or term in opened:
                    terms.append(term)
                    continue
                opened.add(term)
                for member in reversed(self._groups[term.pattern].terms):
                    options = dict((*member.options, *term.options))
                    pending.append(Term(member.pattern, tuple(options.items())))
            self._terms[chosen] = tuple(dict.fromkeys(terms))
        return self._terms[chosen]

    def canonical(self, term: Term) -> str:
        """The term under its pass's registered name, where it is an alias."""
        registry = self.project.registry
        entry = registry.get(term.pattern) or registry.get(term.pattern, "llvm")
        return str(Term(entry.name, term.options) if entry else term)

    def names(self, chosen: Terms) -> list[str]:
        """Its terms under their registered names, with groups written out."""
        return list(dict.fromkeys(map(self.canonical, self.terms(chosen))))

    def subjects(self, rule: Rule, expansion: Expansion) -> Picked:
        """What the rule's `pass` picks; for a rule written at a step, just that step."""
        picked = self.select(rule.pass_ or rule.selectors[0], expansion)
        if rule.steps:
            return {one: fits for one, fits in picked.items() if one.location in rule.steps}
        return picked

    def select(self, chosen: Terms, expansion: Expansion) -> Picked:
        """The passes and uses that a selector picks.

        A use of a helper that it names is there even if its options never fit, with `FALSE`.
        """
        picked: Picked = {}
        registry = self.project.registry
        for term in self.terms(chosen):
            for one in self._candidates(term, expansion):
                fits: Condition = TRUE
                if term.options:
                    fits = all_of(
                        option_is(option_of(one, k, registry), v) for k, v in term.options
                    )
                if fits != FALSE or one.step.kind != "pass":
                    picked[one] = any_of((picked[one], fits)) if one in picked else fits
        return {one: picked[one] for one in sorted(picked, key=attrgetter("index"))}

    def _candidates(self, term: Term, expansion: Expansion) -> Iterator[Occurrence]:
        by_name = expansion.by_name
        names = self._pass_names(term)
        if term.is_glob:
            matches = glob(term.pattern)
            for name, passes in by_name.items():
                if name in names or matches(name):
                    yield from passes
            return
        for name in names:
            yield from by_name.get(name, ())
        if expansion.uses or expansion.opaque:
            for name in {term.pattern, *(one.name for one in self.named(term.pattern))}:
                yield from expansion.by_callee.get(name, ())

    def _pass_names(self, term: Term) -> frozenset[str]:
        """The pattern, and the registered names of the passes with an alias that it matches."""
        pattern, registry = term.pattern, self.project.registry
        if pattern not in self._names:
            if term.is_glob:
                entries = [
                    entry
                    for entry in registry
                    if any(glob(pattern)(alias.rpartition("::")[2]) for alias in entry.aliases)
                ]
            else:
                entries = [*registry.aliased(pattern), *registry.aliased(pattern, "llvm")]
            self._names[pattern] = frozenset((pattern, *(entry.name for entry in entries)))
        return self._names[pattern]

    def is_cleanup(self, step: Step) -> bool:
        """Is it a pass of the group `cleanup`, whatever its options? Other passes are work."""
        if step.kind != "pass":
            return False
        key = (step.name, step.factory)
        if key not in self._cleanup:
            self._cleanup[key] = any(
                name in self._pass_names(term) or glob(term.pattern)(name)
                for term in self.terms(Terms((Term("cleanup"),)))
                for name in filter(None, key)
            )
        return self._cleanup[key]

    def definitions(self, patterns: Iterable[str]) -> list[Definition]:
        """The definitions that patterns mean. Globs match pipelines; a helper must be named."""
        found: dict[str, Definition] = {}
        for pattern in patterns:
            named = self.named(pattern)
            if not named and Term(pattern).is_glob:
                matches = glob(pattern)
                named = [
                    one
                    for one in self.project.pipelines
                    if any(map(matches, globbed_names(one, pattern)))
                ]
            found.update((one.name, one) for one in named)
        return list(found.values())

    def scope(self, rule: Rule) -> list[Definition]:
        """The definitions that the rule judges."""
        patterns = rule.scope
        chosen = self.project.pipelines if patterns is None else self.definitions(patterns)
        spared = {one.name for one in self.definitions(rule.except_)}
        return [one for one in chosen if one.name not in spared] if spared else chosen
