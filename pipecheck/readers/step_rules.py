"""Rules that are written as a comment at the step that they are about."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from pipecheck.model.base import unused_name
from pipecheck.model.definition import Definition
from pipecheck.model.errors import Problem
from pipecheck.model.location import Source
from pipecheck.model.rule import Rule
from pipecheck.model.selector import Term, Terms
from pipecheck.model.steps import Opaque, Pass, Step, Use, walk
from pipecheck.readers import comments

Leaf = Pass | Use | Opaque

_STEP_RULE = re.compile(rb"pipecheck:[ \t]*(?!allow\s)[A-Za-z]")


def step_rules(
    files: Mapping[str, bytes],
    sources: Mapping[str, Source],
    definitions: Mapping[str, Definition],
    taken: Iterable[str],
) -> tuple[list[Rule], list[Problem]]:
    """The rules written as comments. `taken` are the ids of the other rules."""
    rules, problems, ids = [], [], set(taken)
    lines = StepsByLine(definitions)
    for path in sorted(path for path, data in files.items() if _STEP_RULE.search(data)):
        for found in comments.read_step_rules(sources[path], comments.spans(sources[path])):
            if isinstance(found, Problem):
                problems.append(found)
                continue
            steps = lines.on(path, found.line)
            if not steps and len(inside := lines.opened(path, found.line)) == 1:
                steps = inside
            if not steps:
                hint = "put it on the line that adds a pass or uses a helper, or right above that"
                problems.append(Problem("this rule stands at no step", found.location, hint))
                continue
            rules.append(_step_rule(found, steps, ids))
    return rules, problems


def _step_rule(found: comments.StepRule, steps: list[Leaf], ids: set[str]) -> Rule:
    names = dict.fromkeys(step.name or "opaque" for step in steps)
    words = (next(iter(names)).rpartition(":")[2], found.verb, found.partner.terms[0].pattern)
    stem = re.sub(r"[^\w.]+", "-", "-".join(words)).strip("-")
    name = unused_name(stem, ids)
    ids.add(name)
    return Rule.model_validate(
        {
            "id": name,
            "pass": Terms(tuple(map(Term, names))),
            found.verb: found.partner,
            "reason": found.reason,
            "location": found.location,
            "steps": frozenset(step.location for step in steps),
        }
    )


class StepsByLine:
    """Which steps are written on a line of a file."""

    def __init__(self, definitions: Mapping[str, Definition]) -> None:
        self._definitions = definitions
        self._lines: dict[str, dict[int, list[Step]]] = {}

    @cached_property
    def files(self) -> dict[str, list[Step]]:
        files: dict[str, list[Step]] = {}
        for definition in self._definitions.values():
            for step in walk(definition.steps):
                files.setdefault(step.location.file, []).append(step)
        return files

    def _at(self, path: str, line: int) -> list[Step]:
        if path not in self._lines:
            lines = self._lines[path] = {}
            for step in self.files.get(path, ()):
                at = step.location
                last = at.end_line if isinstance(step, Leaf) else at.line
                for number in range(at.line, last + 1):
                    lines.setdefault(number, []).append(step)
                if step.statement and step.statement.line < at.line and isinstance(step, Leaf):
                    lines.setdefault(-step.statement.line, []).append(step)
        return self._lines[path].get(line, [])

    def on(self, path: str, line: int) -> list[Leaf]:
        leaves = [step for step in self._at(path, line) if isinstance(step, Leaf)]
        starting = [step for step in leaves if step.location.line == line]
        return starting or leaves

    def opened(self, path: str, line: int) -> list[Leaf]:
        """Those inside a branch, nest or statement that starts on the line."""
        inside = walk([*self._at(path, line), *self._at(path, -line)])
        return list({step.location: step for step in inside if isinstance(step, Leaf)}.values())
