"""A rule broken in one definition, and how such violations are weighed and merge into findings."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from hashlib import sha256

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import ANY_OP, Occurrence
from pipecheck.analysis.options import entry_of
from pipecheck.model.base import SEVERITY_RANK, Severity, grouped
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Proposal
from pipecheck.model.finding import Finding, Related, RuleInfo
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.registry import FORMER_NAMESPACE, Registry
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Terms
from pipecheck.model.steps import walk_linked


@dataclass(slots=True, eq=False, repr=False)
class Violation:
    """One rule broken at one source step, in one definition."""

    rule: str
    message: str
    location: Location
    pipeline: str | None = None
    owner: str = ""
    """The definition in which the step is written."""
    subject: str = ""
    """What it is about, in a word that survives moved lines."""
    certain: bool = True
    configuration: dict[str, bool] = field(default_factory=dict)
    ceiling: Severity = "error"
    """The most that it can weigh, whatever its rule's severity."""
    related: tuple[Related, ...] = ()
    notes: tuple[str, ...] = ()
    helper: str | None = None
    proposals: tuple[Proposal, ...] = ()
    sites: tuple[Occurrence, ...] = ()
    """Each time that the step runs and breaks the rule."""
    other: Occurrence | None = None
    """The step that the first site is on the wrong side of."""
    may_suit_another_release: bool = False


def group(violations: Iterable[Violation]) -> list[list[Violation]]:
    """Group violations by location and rule. A group starts with its weightiest certain one."""
    # Without a step to point at, two violations of one rule may share a location.
    groups = grouped(violations, lambda v: (v.location, v.rule, "" if v.owner else v.subject))
    return [
        sorted(groups[key], key=lambda one: (not one.certain, -SEVERITY_RANK[one.ceiling]))
        for key in sorted(groups)
    ]


class FindingBuilder:
    """Makes one finding of each group of violations, with its severity and fingerprint."""

    def __init__(self, project: Project, rules: Mapping[str, RuleInfo], strict: bool) -> None:
        self._project = project
        self._rules = rules
        self._strict = strict
        self._witnessed = {rule.id for rule in project.rules if rule.witness}
        self._written = {rule.id for rule in project.rules}
        self._seen: Counter[tuple[str, ...]] = Counter()

    def finding(self, violations: list[Violation]) -> Finding:
        first = violations[0]
        rule = self._rules[first.rule]
        alongside = [one for one in violations if one.pipeline == first.pipeline]
        others = [one.message for one in alongside if one.message != first.message]
        via = first.sites[0].via if first.sites else ()
        return Finding(
            rule=first.rule,
            severity=self._severity(rule.severity, first),
            certain=first.certain,
            message=first.message,
            pipelines=tuple(dict.fromkeys(one.pipeline for one in violations if one.pipeline)),
            location=first.location,
            related=tuple(dict.fromkeys(place for one in alongside for place in one.related)),
            configuration=first.configuration,
            helper=first.helper,
            fingerprint=self._fingerprint(first),
            via=tuple(Related(label=use.name, location=use.location) for use in via),
            reason=rule.reason if first.rule in self._written else None,
            notes=tuple(dict.fromkeys([*others, *(n for one in alongside for n in one.notes)])),
            links=rule.links,
            witnessed=first.rule in self._witnessed,
        )

    def _severity(self, severity: Severity, violation: Violation) -> Severity:
        limit: Severity = "error" if violation.certain or self._strict else "warning"
        ceiling = violation.ceiling
        if ceiling == "warning" and violation.rule in self._project.severity:
            ceiling = "error"  # the user has said what it weighs
        return min(severity, ceiling, limit, key=SEVERITY_RANK.__getitem__)

    def _fingerprint(self, violation: Violation) -> str:
        """A fingerprint that survives moved lines and another working directory."""
        owner = self._project.definitions.get(violation.owner)
        key = (
            violation.rule,
            posixpath.relpath(violation.location.file or ".", self._project.home),
            owner.bare_name if owner else "",
            violation.subject,
        )
        self._seen[key] += 1
        return fingerprint(*key, self._seen[key])


def fingerprint(rule: str, file: str, owner: str, subject: str, number: int) -> str:
    """Name the nth finding of a rule about one subject in one definition. Baselines store it."""
    text = "\0".join((rule, file, owner, subject, str(number)))
    return sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]


GONE = "gone-from-mlir"
"""The pack's group of passes and factories that upstream no longer has."""
_BY_RELEASE = ("unlowered-op", "wrong-anchor", "unknown-option", "never-runs")
_FORMER_OPS = ("func", "builtin.func")
"""What `func.func` was called."""
_TELLING = 7
"""A name of up to this many letters, such as `inline`, is part of many others by chance."""
_SEVERAL = 3
_MANY = 0.25
"""The share of a tree's pipelines that tells its release, and not just a few stale scripts."""
_PACKS = ("pack:mlir/", "pack:llvm/")


def capped_for_older_llvm(violations: Iterable[Violation], project: Project) -> Iterator[Violation]:
    """Cap at a warning what rests on today's MLIR or LLVM, in a tree written for an older one.

    Where the pipeline, or many beside it, cannot run on today's, the ops that it would leave there
    are a note. So is a pass that lacks a nest, since anchors and nesting have both changed.
    """
    lowering = {r.id for r in project.rules if r.pack == "mlir" and r.only_if and r.only_if.left}
    gone: str | None = None

    @cache
    def is_old(pipeline: str | None) -> bool:
        own = project.definitions.get(pipeline or "")
        return own is not None and bool(_gone_name(project, [own]))

    @cache
    def are_many_old() -> bool:
        own = [one for one in project.pipelines if not one.location.is_in_pack]
        return sum(is_old(one.name) for one in own) >= max(_SEVERAL, len(own) * _MANY)

    for violation in violations:
        is_respelt = violation.rule == "wrong-anchor" and any(
            one.context.op in _FORMER_OPS for one in violation.sites[:1]
        )
        if is_respelt or violation.rule in lowering or _rests_on_pack(violation, project):
            gone = _gone_name(project, project.definitions.values()) if gone is None else gone
            if gone and is_respelt:
                continue
            if gone:
                is_of_ops = violation.rule in (*lowering, "unlowered-op")
                is_moot = is_of_ops and (is_old(violation.pipeline) or are_many_old())
                is_moot |= violation.rule == "wrong-anchor" and not violation.sites[0].anchor[1:]
                violation.ceiling = "note" if is_moot or violation.ceiling == "note" else "warning"
                violation.notes += (f"this tree uses {gone}, so its LLVM is older than the pack's",)
        yield violation


def noted_for_another_release(violations: list[Violation]) -> list[Violation]:
    """If several passes have options that the pack lacks, the release differs and none is wrong."""
    doubtful = [one for one in violations if one.may_suit_another_release]
    if len({site.name for one in doubtful for site in one.sites}) >= _SEVERAL:
        for violation in doubtful:
            violation.ceiling = "note"
    return violations


def doubt_stand_ins(
    violations: list[Violation], rule: Rule, expansion: Expansion, registry: Registry
) -> None:
    """Make uncertain what an own `MyCoroSplitPass` may mend where a pack asks for `coro-split`."""
    if not (violations and rule.pack and rule.location.file.startswith(_PACKS)):
        return
    for name, pattern in _stand_ins(rule, expansion, registry):
        for violation in violations:
            if violation.certain and _letters(violation.subject) != _letters(pattern):
                violation.certain = False
                violation.notes += (f"not certain: {name} may stand for {pattern}",)


def doubt_other_ir(violations: list[Violation], rule: Rule) -> None:
    """Make uncertain a pack's order between a kernel that a pass compiles and the other IR."""
    for violation in violations if rule.pack else ():
        if not (violation.certain and violation.sites and violation.other):
            continue
        site, other = violation.sites[0], violation.other
        runner = site.context.runner or other.context.runner
        paths = zip(site.anchor, other.anchor, strict=False)
        are_apart = any(ours != theirs and ANY_OP not in (ours, theirs) for ours, theirs in paths)
        if runner and are_apart and site.context.runner is not other.context.runner:
            violation.certain = False
            violation.notes += (f"not certain: {runner.name} runs its passes on other ops",)


def _stand_ins(rule: Rule, expansion: Expansion, registry: Registry) -> Iterator[tuple[str, str]]:
    """Each own pass whose name contains one that the rule names, and that name."""
    wanted = {_letters(term.pattern): term.pattern for term in rule.terms}
    for one in expansion.passes:
        entry, letters = entry_of(one, registry), _letters(one.name)
        if letters in wanted or (entry and entry.location.is_in_pack):
            continue
        for word, pattern in wanted.items():
            if len(word) > _TELLING and word in letters:
                yield one.name, pattern


def _letters(name: str) -> str:
    return re.sub(r"[^a-z]", "", name.lower())


def _rests_on_pack(violation: Violation, project: Project) -> bool:
    if violation.rule not in _BY_RELEASE:
        return False
    entries = [entry_of(one, project.registry) for one in violation.sites[:1]]
    return all(entry and entry.location.file.startswith(_PACKS) for entry in entries)


def _gone_name(project: Project, definitions: Iterable[Definition]) -> str:
    """One pass or factory of these that upstream has dropped; empty if there is none."""
    gone = {term.pattern for term in project.groups.get(GONE, Terms(())).terms}
    for definition in definitions:
        for step in (one for one in walk_linked([definition.steps]) if one.kind == "pass"):
            entry = project.registry.get(step.name, definition.syntax)
            upstream = entry and entry.location.file.startswith(_PACKS)
            if entry and upstream and (entry.removed is not None or step.factory in gone):
                return step.factory or step.name
            if upstream and step.signature.startswith(FORMER_NAMESPACE):
                return f"{FORMER_NAMESPACE}{step.factory}"
    return ""
