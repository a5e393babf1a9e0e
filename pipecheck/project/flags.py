"""Flags as users type them: read but not declared, set but never read, or set to a short name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from pipecheck.model.condition import Condition, atoms
from pipecheck.model.condition_syntax import parse_expression
from pipecheck.model.definition import Definition
from pipecheck.model.errors import Problem, did_you_mean
from pipecheck.model.expression import Expression, flags_behind, refs
from pipecheck.model.location import Location
from pipecheck.model.project import Document, Project
from pipecheck.model.rule import Rule
from pipecheck.model.settings import Settings
from pipecheck.model.steps import Branch, Nest, Opaque, Pass, Step, walk_linked
from pipecheck.model.value import Ref, Unknown
from pipecheck.project.packs import pack_of


class _Read(NamedTuple):
    """One place where a flag is read."""

    flag: str
    expression: Expression | None
    location: Location
    literal: str = ""
    """What it is compared with."""

    @property
    def operands(self) -> list[str]:
        return flags_behind(self.flag, self.expression)


def undeclared_flags(documents: Iterable[Document], settings: Iterable[Settings]) -> list[Problem]:
    lists = [(one.flags, one.location) for one in settings if one.flags is not None]
    own = [where for _, where in lists if not pack_of(where.file)]
    if not own:
        return []
    declared = {flag for flags, _ in lists for flag in flags}
    written = [document for document in documents if not pack_of(document.file)]
    definitions = [d for one in written for d in one.definitions if d.language == "yaml"]
    hints: dict[str, str] = {}
    problems = []
    for read in _reads(definitions, (rule for one in written for rule in one.rules)):
        for flag in () if read.flag in declared else read.operands:
            if flag not in declared:
                if flag not in hints:
                    near = did_you_mean(flag, declared)
                    hints[flag] = near or f"add it to `flags` in {own[-1].file}"
                message = f"the flag `{flag}` is not among `flags`"
                problems.append(Problem(message, read.location, hints[flag]))
    return problems


def qualified_pins(pinned: Mapping[str, str], definitions: Iterable[Definition]) -> dict[str, str]:
    """Let `O3` stand for `Level::O3`, if no other value that its flag is compared with ends so."""
    meant: dict[str, set[str]] = {flag: set() for flag in pinned}
    for read in _reads(definitions, ()) if pinned else ():
        value = pinned.get(read.flag, "")
        if value.isidentifier() and re.split(r"::|\.", read.literal)[-1] == value:
            meant[read.flag].add(read.literal)
    return {flag: min(full) if len(full) == 1 else pinned[flag] for flag, full in meant.items()}


def unread_pins(project: Project) -> list[Problem]:
    """The `--set` flags that nothing reads; none while something out of sight might."""
    definitions = project.definitions.values()
    if project.unread or any(isinstance(step, Opaque) for step in _steps(definitions)):
        return []
    known = {f for read in _reads(definitions, project.rules) for f in (read.flag, *read.operands)}
    known.update(flag for one in project.settings for flag in one.flags or ())
    known.update(name for one in definitions for p in one.parameters for name in (p.name, p.flag))
    listed = f"the flags are {', '.join(sorted(known)[:20])}" if known else "nothing reads a flag"
    return [
        Problem(
            f"--set: no pipeline reads a flag `{flag}`", None, did_you_mean(flag, known) or listed
        )
        for flag in project.pinned
        if flag not in known and not _is_computed_from(flag, known)
    ]


def _is_computed_from(flag: str, known: set[str]) -> bool:
    """Is it an expression over known flags? Binding `level` to `$opt` makes `opt > 2` a flag."""
    expression = parse_expression(flag)
    return expression is not None and known.issuperset(refs(expression))


def _reads(definitions: Iterable[Definition], rules: Iterable[Rule]) -> Iterator[_Read]:
    for rule in rules:
        yield from _tested(rule.when, rule.location)
    for step in _steps(definitions):
        if isinstance(step, Branch):
            yield from _tested(step.condition, step.location)
        values = step.options if isinstance(step, Pass | Nest) else getattr(step, "bindings", {})
        for value in values.values():
            if isinstance(value, Ref):
                yield _Read(value.flag, None, step.location)
            elif isinstance(value, Unknown) and value.cases:
                yield from (r for when, _ in value.cases for r in _tested(when, step.location))
            elif isinstance(value, Unknown):
                yield _Read(value.text, value.expression, step.location)
                yield from _tested(value.condition, step.location)


def _tested(condition: Condition | None, location: Location) -> Iterator[_Read]:
    for atom in atoms(condition) if condition else ():
        yield _Read(atom.flag, atom.expression, location, atom.literal)


def _steps(definitions: Iterable[Definition]) -> Iterator[Step]:
    return walk_linked(definition.steps for definition in definitions)
