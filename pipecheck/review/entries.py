"""A definition as a flat list of entries, one for each line of its diff."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from pipecheck.analysis.change import Alignment, nest_detail
from pipecheck.analysis.occurrence import ALWAYS, ANY_OP, Guard, Loop, Occurrence
from pipecheck.analysis.options import UNKNOWN, entry_of, signature
from pipecheck.analysis.space import Configs, Space, both, outside, union
from pipecheck.model import limits
from pipecheck.model.condition import TRUE, Equals, substitute
from pipecheck.model.definition import Definition
from pipecheck.model.errors import refusal
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.registry import unqualified
from pipecheck.model.steps import walk
from pipecheck.model.value import meaning
from pipecheck.review.alignment import Guarded, Label, align_guarded, same_runs
from pipecheck.review.revisions import Revision

StepPath = tuple[Location, ...]
"""Where a step is written, after the uses that lead to it."""

_START, _END = "repeat {", "} until fixpoint"
_LOCAL = re.compile(r"(?<!\w)(\w+)@(\d+(?:\.\d+)*)\b")
QUALIFIER = re.compile(r"^(?:\w+(?:\.|::))+(?=[(<]|$)")
_WORD = re.compile(r"\w+")


@dataclass(slots=True, eq=False)
class RunEntry:
    """A pass, a use that is not expanded, an opaque step, or the start or end of a fixpoint."""

    kind: Literal["pass", "use", "opaque", "edge"]
    name: str
    guard: Guard
    source: Occurrence
    """For the edge of a fixpoint, the step just inside it."""
    via: tuple[Occurrence, ...]
    location: Location
    nest: tuple[str, ...] = ()
    options: dict[str, str] = field(default_factory=dict)
    meanings: dict[str, str] = field(default_factory=dict)
    """Its options by meaning, without those that spell out a default."""
    when: Configs = True
    other_side_fails: bool = False
    """True if it runs only in configurations that the other revision's builder refuses."""
    redeclared: str | None = None
    """Its source text, if only one side declares its pass in TableGen, which reads otherwise."""

    @property
    def label(self) -> Label:
        return self.kind, self.name, tuple(self.meanings.items()), self.nest

    @property
    def path(self) -> StepPath:
        return (*(use.location for use in self.via), self.location)

    @property
    def spelling(self) -> str:
        """What the source calls it."""
        step = self.source.step
        return (step.kind == "pass" and step.factory) or self.source.name

    @property
    def condition(self) -> str:
        return "" if self.guard.condition == TRUE else str(self.guard.condition)

    @property
    def written_options(self) -> str:
        return " ".join(f"?{v}" if k == UNKNOWN else f"{k}={v}" for k, v in self.options.items())

    @property
    def title(self) -> str:
        return {"opaque": "<opaque: {}>", "use": "use {}"}.get(self.kind, "{}").format(self.name)

    @property
    def step(self) -> str:
        """Its title with its options and nests."""
        text = self.title + (f"{{{self.written_options}}}" if self.options else "")
        return "".join(f"{op}(" for op in self.nest) + text + ")" * len(self.nest)

    def unqualified(self) -> "RunEntry":
        """Copy it without the namespace or module that its signature starts with."""
        rest = QUALIFIER.sub("", self.options.get(UNKNOWN, ""))
        options = {key: value for key, value in self.options.items() if key != UNKNOWN}
        return replace(self, options=options | ({UNKNOWN: rest} if rest else {}))

    def __str__(self) -> str:
        return f"{self.step}  if {self.condition}" if self.condition else self.step


@dataclass
class NewNames:
    """What the head calls the passes, options and variables that it renamed."""

    passes: dict[str, str] = field(default_factory=dict)
    options: dict[tuple[str, str], str] = field(default_factory=dict)
    """By the pass's new name and the option's old one."""
    variables: dict[str, str] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.passes or self.options or self.variables)


class RunPair:
    """The entries of both revisions that can run, where neither builder ends in failure.

    A step that runs only where the other side's builder fails is among them too.
    """

    def __init__(self, before: list[RunEntry], after: list[RunEntry]) -> None:
        self.before, self.after = before, after

    @cached_property
    def is_same(self) -> bool:
        return same_runs(guarded(self.before), guarded(self.after))

    @cached_property
    def alignment(self) -> Alignment[Guarded]:
        owners = [
            [entry.source.context.owner.bare_name for entry in side]
            for side in (self.before, self.after)
        ]
        return align_guarded(guarded(self.before), guarded(self.after), owners)

    def rows(self) -> Iterator[tuple[str, RunEntry | None, RunEntry | None]]:
        """The rows of the diff: a state, and the step's entry in the base and in the head.

        The states are `same`, `altered`, `removed` and `added`; for a move, `left` and `arrived`.
        """
        found, before, after = self.alignment, self.before, self.after
        becomes = {i: j for j, i in found.moved.items()}
        for olds, news in found.gaps():
            for i in olds:
                if i in becomes:
                    yield "left", before[i], after[becomes[i]]
                elif i in found.removed:
                    yield "removed", before[i], None
            for j in news:
                if j in found.moved:
                    yield "arrived", before[found.moved[j]], after[j]
                else:
                    yield "added" if j in found.added else "same", None, after[j]
            if (j := news.stop) < len(after):
                yield "altered" if j in found.altered else "same", before[olds.stop], after[j]


def guarded(entries: list[RunEntry]) -> list[Guarded]:
    return [(entry.label, entry.when) for entry in entries]


def without_lines(text: str) -> str:
    """Take the line out of `name@LINE`, a reader's name for a value that it lost."""
    return _LOCAL.sub(r"\1'", text) if "@" in text else text


class Pairer:
    """Lists both revisions of a definition, for comparison."""

    def __init__(self, base: Revision, head: Revision, renamed: NewNames | None = None) -> None:
        self._sides = _Lister(base, head, renamed or NewNames()), _Lister(head, base, NewNames())

    def pair(
        self,
        old: Definition | None,
        new: Definition | None,
        opened: tuple[Container[StepPath], Container[StepPath]] | None = None,
        defaults: bool = False,
    ) -> RunPair:
        """List both sides, expanding only the `opened` uses; by default, all of them."""
        anchors = {one.anchor or ANY_OP for one in (old, new) if one} - {ANY_OP}
        sides = [
            lister.entries(one, len(anchors) == 2, opened and opened[n], defaults) if one else None
            for n, (lister, one) in enumerate(zip(self._sides, (old, new), strict=True))
        ]
        (before, failing), (after, more) = (side or ([], []) for side in sides)
        written = [[(one.label, one.guard.tests) for one in side] for side in (before, after)]
        if written[0] != written[1] or opened:
            space = Space()
            each = [outside(union(map(space.guard, guards))) for guards in (failing, more)]
            alive = both(*each)
            for entries, own in zip((before, after), each, strict=True):
                for entry in entries:
                    reached = space.guard(entry.guard)
                    entry.when = both(reached, alive is False or alive)
                    # Such as a case of a switch that the other side leaves to a failing default.
                    if entry.when is False:
                        entry.when, entry.other_side_fails = both(reached, own), True
        return RunPair(
            *([one for one in side if one.when is not False] for side in (before, after))
        )


def too_entangled(definition: Definition) -> Exception:
    return refusal(
        f"comparing the conditions of `{definition.name}` is past the limit of "
        f"{limits.BDD_NODES:,} BDD nodes",
        definition.location,
        "pin some flags with --set",
    )


class _Lister:
    """Lists the entries of one revision, under the names that the head uses."""

    def __init__(self, revision: Revision, other: Revision, renamed: NewNames) -> None:
        self._revision, self._renamed = revision, renamed
        self._defaults = _changed_defaults(other.project, revision.project)
        self._redeclared = _in_tablegen(revision.project) ^ _in_tablegen(other.project)
        self._named_there = _names_by_spelling(other.project)
        self._resolved = _resolved_factories(revision.project, other.project)

    def entries(
        self,
        definition: Definition,
        with_anchor: bool,
        opened: Container[StepPath] | None,
        defaults: bool,
    ) -> tuple[list[RunEntry], list[Guard]]:
        """List a definition's entries, and the guards under which its builder fails."""
        expansion = self._revision.expander.expand(definition, defaults)
        flags = _FlagNames(self._renamed.variables)
        steps = list(_listed(expansion.occurrences, opened))
        guards = _loop_guards(steps)

        def edge(name: str, loop: Loop, inside: Occurrence) -> RunEntry:
            via = tuple(use for use in inside.via if loop not in use.context.loops)
            return RunEntry("edge", name, flags.guard(guards[loop]), inside, via, loop.location)

        entries: list[RunEntry] = []
        for before, one in zip([None, *steps], [*steps, None], strict=True):
            left = before.context.loops if before else ()
            entered = one.context.loops if one else ()
            if before:
                entries += [edge(_END, loop, before) for loop in left[::-1] if loop not in entered]
            if one:
                entries += [edge(_START, loop, one) for loop in entered if loop not in left]
                entries.append(self._entry(one, with_anchor, flags))
        return entries, [flags.guard(guard) for guard in expansion.failures]

    def _entry(self, one: Occurrence, with_anchor: bool, flags: "_FlagNames") -> RunEntry:
        step = one.step
        if step.kind == "opaque":
            name = flags.text(" ".join(step.label.split()))
        elif step.kind == "use":
            name = self._revision.head_name(one.name)
        else:
            name = self._resolved.get(one.name, one.name)
            if name == step.factory:
                name = self._named_there.get((name, step.signature), name)
            name = self._renamed.passes.get(name, name)
        nest = (one.anchor[:1] if with_anchor else ()) + _nests(one)
        entry = RunEntry(step.kind, name, flags.guard(one.guard), one, one.via, one.location, nest)
        if name in self._redeclared and one.context.owner.language == "cpp":
            source = self._revision.project.sources[one.location.file]
            entry.redeclared = "".join(source.text[slice(*source.span(one.location))].split())
        given = {
            key: value if isinstance(value, str) else flags.text(str(value))
            for key, value in one.options.items()
        }
        known = entry_of(one, self._revision.project.registry)
        defaults = dict((known and known.options) or {})
        implied = {key: defaults.pop(key) for key in self._defaults.get(one.name, ()) if known}
        if (rest := signature(one)) is not None:
            given[UNKNOWN] = flags.text(rest)
        for key, value in {**given, **implied, **given}.items():
            default, meant = defaults.get(key), meaning(str(value))
            new_key = self._renamed.options.get((name, key), key)
            entry.options[new_key] = str(value)
            if default is None or meaning(default) != meant:
                entry.meanings[new_key] = meant
        entry.meanings = dict(sorted(entry.meanings.items()))
        return entry


class _FlagNames:
    """Names the flags of one definition as the head does, and free of line numbers.

    The first variable `name@LINE` of a name becomes `name'`, and the second `name''`.
    """

    def __init__(self, renamed: Mapping[str, str]) -> None:
        self._renamed = renamed
        self._lines: dict[str, dict[str, int]] = {}
        self._guards: dict[Guard, Guard] = {}

    def text(self, text: str) -> str:
        if self._renamed:
            text = _WORD.sub(lambda word: self._renamed.get(word[0], word[0]), text)
        return _LOCAL.sub(self._primed, text) if "@" in text else text

    def guard(self, guard: Guard) -> Guard:
        if guard.parent is None:
            return guard
        if guard not in self._guards:
            parent = self.guard(guard.parent)
            test = substitute(guard.tests[-1], self._test)
            self._guards[guard] = Guard(parent, (*parent.tests, test))
        return self._guards[guard]

    def _test(self, test: Equals) -> Equals:
        flag = self.text(test.flag)
        return test if flag == test.flag else Equals(flag, test.literal)

    def _primed(self, found: re.Match[str]) -> str:
        lines = self._lines.setdefault(found[1], {})
        return found[1] + "'" * lines.setdefault(found[2], len(lines) + 1)


def _listed(
    occurrences: list[Occurrence], opened: Container[StepPath] | None
) -> Iterator[Occurrence]:
    at = 0
    while at < len(occurrences):
        one = occurrences[at]
        if one.step.kind != "use":
            yield one
            at += 1
        elif opened is None or tuple(use.location for use in (*one.via, one)) in opened:
            at += 1
        else:
            yield one
            at = one.end


def _nests(one: Occurrence) -> tuple[str, ...]:
    """Each nest's ops, with all else that tells it from another on those ops."""
    named = []
    for nest in one.nests:
        ops = "|".join(nest.step.ops) or ANY_OP
        detail = nest_detail(nest).removeprefix(f"{ops} ").replace("=true", "")
        named.append(f"{ops}<{detail}>" if detail not in ("", ops) else ops)
    return tuple(named)


def _changed_defaults(base: Project, head: Project) -> dict[str, list[str]]:
    """By pass, the options to which the two registries give different defaults."""
    changed = {}
    for after in head.registry:
        before = base.registry.get(after.name, after.syntax)
        if before and before.options and after.options and before.options != after.options:
            changed[after.name] = sorted(
                key
                for key, old in before.options.items()
                if old is not None
                and (new := after.options.get(key)) is not None
                and meaning(old) != meaning(new)
            )
    return changed


def _in_tablegen(project: Project) -> set[str]:
    return {entry.name for entry in project.registry if entry.location.file.endswith(".td")}


def _resolved_factories(own: Project, other: Project) -> dict[str, str]:
    """The passes behind factories that only the other revision's registry knows."""
    known = {unqualified(alias) for entry in own.registry for alias in entry.aliases}
    return {
        unqualified(alias): entry.name
        for entry in other.registry
        for alias in entry.aliases
        if unqualified(alias) not in known and len(other.registry.aliased(alias, entry.syntax)) == 1
    }


def _names_by_spelling(project: Project) -> dict[tuple[str, str], str]:
    """The pass that a factory and a signature make, where it is known and always the same."""
    names = defaultdict(set)
    for definition in project.definitions.values():
        for step in walk(definition.steps):
            if step.kind == "pass" and step.factory:
                names[step.factory, step.signature].add(step.name)
    return {spelling: name for spelling, (name, *others) in names.items() if not others}


def _loop_guards(steps: list[Occurrence]) -> dict[Loop, Guard]:
    """For each fixpoint, the innermost guard that holds all of its steps."""
    guards: dict[Loop, Guard] = {}
    for one in steps:
        for loop in one.context.loops:
            guard = guards.get(loop, one.guard)
            while not one.guard.within(guard):
                guard = guard.parent or ALWAYS
            guards[loop] = guard
    return guards
