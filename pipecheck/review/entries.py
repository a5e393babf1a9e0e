"""An expanded pipeline as a flat list of entries, one for each line of its diff."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from pipecheck.analysis.occurrence import ALWAYS, Guard, Loop, Occurrence
from pipecheck.analysis.options import entry_of
from pipecheck.model.condition import TRUE
from pipecheck.model.definition import Definition
from pipecheck.model.project import Project
from pipecheck.model.registry import unqualified
from pipecheck.model.steps import Nest, Step, blocks
from pipecheck.model.value import meaning
from pipecheck.review.locals import Locals
from pipecheck.review.revision import Revision

Label = tuple[str, str, tuple[tuple[str, str], ...], tuple[str, ...]]
"""Kind, name, options by meaning, and nest: equal for two entries that do the same."""


_START, _END = "repeat {", "} until fixpoint"


@dataclass(slots=True, eq=False)
class Entry:
    """A pass, an opaque step, or the start or end of a fixpoint."""

    kind: Literal["pass", "opaque", "edge"]
    name: str
    guard: Guard
    source: Occurrence
    """For the edge of a fixpoint, the step just inside it."""
    nest: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    meanings: tuple[tuple[str, str], ...] = ()

    @property
    def label(self) -> Label:
        return self.kind, self.name, self.meanings, self.nest

    @property
    def condition(self) -> str:
        return "" if self.guard.condition == TRUE else str(self.guard.condition)

    @property
    def written_options(self) -> str:
        return " ".join(self.options)

    def line(self, nest: tuple[str, ...], options: str, condition: str) -> str:
        text = f"<opaque: {self.name}>" if self.kind == "opaque" else self.name
        text += f"{{{options}}}" if options else ""
        text = "".join(f"{op}(" for op in nest) + text + ")" * len(nest)
        return f"{text}  if {condition}" if condition else text

    def __str__(self) -> str:
        return self.line(self.nest, self.written_options, self.condition)


@dataclass(slots=True)
class Flattened:
    entries: list[Entry]
    failures: list[Guard]
    """The configurations that are no run."""


def _changed_defaults(base: Project, head: Project) -> dict[str, frozenset[str]]:
    """By pass, the options to which the two registries give different defaults."""
    changed = {}
    for after in head.registry:
        before = base.registry.get(after.name, after.syntax)
        if before and before.options and after.options and before.options != after.options:
            changed[after.name] = frozenset(
                key
                for key, old in before.options.items()
                if old is not None
                and (new := after.options.get(key)) is not None
                and meaning(old) != meaning(new)
            )
    return changed


def _resolved_factories(own: Project, other: Project) -> dict[str, str]:
    """The passes behind factories that only the other revision's registry knows."""
    known = {unqualified(alias) for entry in own.registry for alias in entry.aliases}
    return {
        unqualified(alias): entry.name
        for entry in other.registry
        for alias in entry.aliases
        if unqualified(alias) not in known and len(other.registry.aliased(alias, entry.syntax)) == 1
    }


class Entries:
    """Lists the entries of one revision's definitions, for comparison with another's."""

    def __init__(self, revision: Revision, other: Revision) -> None:
        self._revision = revision
        self._defaults = _changed_defaults(other.project, revision.project)
        self._resolved = _resolved_factories(revision.project, other.project)
        self._wrappers: dict[str, dict[int, tuple[str, ...]]] = {}

    def of(self, definition: Definition, with_anchor: bool = False) -> Flattened:
        expansion, names = self._revision.expander.expand(definition), Locals()
        steps = [one for one in expansion.occurrences if one.step.kind != "use"]
        guards = _loop_guards(steps)
        entries: list[Entry] = []
        for before, one in zip([None, *steps], [*steps, None], strict=True):
            left = before.context.loops if before else ()
            entered = one.context.loops if one else ()
            for loop in reversed(left):
                if before and loop not in entered:
                    entries.append(Entry("edge", _END, names.guard(guards[loop]), before))
            for loop in entered:
                if one and loop not in left:
                    entries.append(Entry("edge", _START, names.guard(guards[loop]), one))
            if one:
                entries.append(self._entry(one, with_anchor, names))
        return Flattened(entries, [names.guard(guard) for guard in expansion.failures])

    def _entry(self, one: Occurrence, with_anchor: bool, names: Locals) -> Entry:
        guard, nest = names.guard(one.guard), self._nest(one, with_anchor)
        if one.step.kind == "opaque":
            entry = Entry("opaque", names.text(" ".join(one.step.label.split())), guard, one, nest)
        else:
            entry = Entry("pass", self._resolved.get(one.name, one.name), guard, one, nest)
        if one.options or not _is_complete(one) or one.name in self._defaults:
            given, defaults = self._options(one)
            given = {key: names.text(value) for key, value in given.items()}
            entry.options = tuple(f"?{v}" if k == "?" else f"{k}={v}" for k, v in given.items())
            entry.meanings = _meanings(given, defaults)
        return entry

    def _options(self, one: Occurrence) -> tuple[dict[str, str], dict[str, str | None]]:
        """Those given, with any default that changed; and the defaults that did not."""
        given = {key: str(value) for key, value in one.options.items()}
        known = entry_of(one, self._revision.project.registry)
        defaults = dict((known and known.options) or {})
        for key in sorted(self._defaults.get(one.name, ())):
            if (default := defaults.pop(key, None)) is not None:
                given.setdefault(key, default)
        if not _is_complete(one):
            given["?"] = self._arguments(one)
        return given, defaults

    def _arguments(self, one: Occurrence) -> str:
        """What a factory is handed, as written: all there is to compare if it was not read."""
        source = self._revision.project.sources[one.location.file]
        start, end = source.span(one.location)
        factory = (one.step.kind == "pass" and one.step.factory) or one.name
        text = " ".join(source.text[start:end].partition(factory)[2].split())
        depths = accumulate((character == "(") - (character == ")") for character in text)
        closed = (n for n, depth in enumerate(depths, 1) if depth <= 0 and text[n - 1] == ")")
        text = text[: next(closed, len(text))].replace("( ", "(")
        return "" if text == "()" else text

    def _nest(self, one: Occurrence, with_anchor: bool) -> tuple[str, ...]:
        nest = one.anchor if with_anchor else one.anchor[1:]
        if one.context.owner.syntax != "llvm":
            return nest
        return tuple(op for link in (*one.via, one) for op in self._written_nests(link))

    def _written_nests(self, one: Occurrence) -> tuple[str, ...]:
        """LLVM's adaptors take options, and some are no nest; an anchor path shows neither."""
        owner = one.context.owner
        if owner.name not in self._wrappers:
            self._wrappers[owner.name] = dict(_nests_around(owner.steps, ()))
        return self._wrappers[owner.name].get(id(one.step), ())


def _nests_around(
    steps: tuple[Step, ...], around: tuple[str, ...]
) -> Iterator[tuple[int, tuple[str, ...]]]:
    for step in steps:
        yield id(step), around
        inner = (*around, _adaptor(step)) if step.kind == "nest" else around
        for block in blocks(step):
            yield from _nests_around(block, inner)


def _adaptor(nest: Nest) -> str:
    options = (key if value == "true" else f"{key}={value}" for key, value in nest.options.items())
    return "|".join(nest.ops) + (f"<{';'.join(sorted(options))}>" if nest.options else "")


def _is_complete(one: Occurrence) -> bool:
    return one.step.kind != "pass" or one.step.options_complete


def _meanings(
    given: Mapping[str, str], defaults: Mapping[str, str | None]
) -> tuple[tuple[str, str], ...]:
    meant = ((key, meaning(value), defaults.get(key)) for key, value in sorted(given.items()))
    return tuple((key, v) for key, v, default in meant if default is None or meaning(default) != v)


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
