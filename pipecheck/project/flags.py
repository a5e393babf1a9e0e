"""Flags that are most likely misspelt: read but not declared, or set but never read."""

import re
from collections.abc import Iterable, Iterator

from pipecheck.model.condition import atoms
from pipecheck.model.definition import Definition
from pipecheck.model.errors import Problem, did_you_mean
from pipecheck.model.location import Location
from pipecheck.model.project import Document, Project
from pipecheck.model.rule import Rule
from pipecheck.model.settings import Settings
from pipecheck.model.steps import Branch, Nest, Opaque, Pass, Step, Use, blocks
from pipecheck.model.value import Ref, Unknown
from pipecheck.project.packs import pack_of
from pipecheck.readers.cudaq import EMULATE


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
    for flag, where in _reads(definitions, (rule for one in written for rule in one.rules)):
        if flag not in declared:
            if flag not in hints:
                hints[flag] = did_you_mean(flag, declared) or f"add it to `flags` in {own[-1].file}"
            problems.append(Problem(f"the flag `{flag}` is not among `flags`", where, hints[flag]))
    return problems


def unread_pins(project: Project) -> list[Problem]:
    """Nothing is said while something out of sight might read the flag."""
    definitions = project.definitions.values()
    if project.unread or any(isinstance(step, Opaque) for step in _steps(definitions)):
        return []
    known = {flag for flag, _ in _reads(definitions, project.rules)}
    known.update(flag for one in project.settings for flag in one.flags or ())
    known.update(name for one in definitions for p in one.parameters for name in (p.name, p.flag))
    if any(one.language == "cudaq" for one in definitions):
        known.add(EMULATE.flag)  # The runtime has it, whether or not this target's stages differ.
    listed = f"the flags are {', '.join(sorted(known)[:20])}" if known else "nothing reads a flag"
    return [
        Problem(
            f"--set: no pipeline reads a flag `{flag}`", None, did_you_mean(flag, known) or listed
        )
        for flag in project.pinned
        if flag not in known and not _is_operand(flag, known)
    ]


def _is_operand(flag: str, read: Iterable[str]) -> bool:
    """Source code computes flags such as `level > 1` and `path.empty()` from others."""
    operand = re.compile(rf"(?<![\w.]){re.escape(flag)}(?:$|[ )]|\.\w+\()")
    return any(operand.search(text) for text in read if " " in text or "(" in text)


def _reads(
    definitions: Iterable[Definition], rules: Iterable[Rule]
) -> Iterator[tuple[str, Location]]:
    for rule in rules:
        if rule.when:
            yield from ((atom.flag, rule.location) for atom in atoms(rule.when))
    for step in _steps(definitions):
        yield from ((flag, step.location) for flag in _read_by(step))


def _read_by(step: Step) -> Iterator[str]:
    if isinstance(step, Branch):
        yield from (atom.flag for atom in atoms(step.condition))
    values = step.options if isinstance(step, Pass | Nest) else getattr(step, "bindings", {})
    for value in values.values():
        if isinstance(value, Ref):
            yield value.flag
        elif isinstance(value, Unknown):
            yield value.text
            yield from (atom.flag for atom in (atoms(value.condition) if value.condition else ()))


def _steps(definitions: Iterable[Definition]) -> Iterator[Step]:
    """Every step, those in the bodies of uses too; a shared block only once."""
    pending = [definition.steps for definition in definitions]
    seen = set()
    while pending:
        block = pending.pop()
        if id(block) in seen:
            continue
        seen.add(id(block))
        for step in block:
            yield step
            pending += [step.body] if isinstance(step, Use) and step.body else blocks(step)
