"""Offer the rule that would keep a move or an addition."""

import sys
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any

import yaml

from pipecheck.checks.verbs import check_rule
from pipecheck.model.base import unused_name
from pipecheck.model.condition_syntax import write_condition
from pipecheck.model.errors import PipecheckError
from pipecheck.model.rule import Rule
from pipecheck.review.edits import HEAD, StepEdit
from pipecheck.review.entries import RunEntry
from pipecheck.review.pipelines import Changed
from pipecheck.review.revisions import Revision

SCOPE = 3
"""A rule that needs more names than this under `in` or `except` is not offered."""
OFFERS = 20
"""Each rule is tried on every pipeline, and a change with more edits is a rewrite."""
WIDTH = 200
"""A rule is offered on one line, to be pasted. A longer one is not offered."""

_Keys = dict[str, Any]


class Suggestions:
    """Offers rules that the head keeps, and that the base breaks in a pipeline of the edit."""

    def __init__(self, base: Revision, head: Revision, changes: Sequence[Changed]) -> None:
        self._base, self._head = base, head
        self._changes = {one.new.name: one for one in changes}
        self._left = OFFERS
        self._ids = {rule.id for rule in head.project.rules}
        self._offered: dict[str, str] = {}
        """Each rule by its keys but the id: edits that the same rule keeps share it."""

    def rule_for(self, edits: Sequence[StepEdit]) -> str | None:
        """Write a rule that keeps these steps, which were added or moved together."""
        self._left -= 1
        if self._left < 0:
            return None
        pipelines = list(edits[0].reach)
        # Drafted in a pipeline that leaves the step's condition as it is written, if any does.
        written = edits[0].entry.condition
        name = max(
            pipelines, key=lambda p: any(e.condition == written for e in edits[0].reach[p][HEAD])
        )
        changed = self._changes[name]
        steps = [entry for edit in edits for entry in edit.reach[name][HEAD]]
        passes = [entry for entry in steps if entry.kind == "pass"]
        passes = list(filter(self._is_work, passes)) or passes
        is_move = edits[0].kind == "moved" or edits[0].counterpart
        drafts = (
            self._for_move(changed, passes)
            if is_move
            else self._for_addition(changed, passes, steps)
        )
        for keys in drafts if passes else ():
            try:
                if scoped := self._scoped(keys, pipelines):
                    line = yaml.safe_dump(
                        scoped, default_flow_style=True, sort_keys=False, width=sys.maxsize
                    ).strip()
                    if len(line) <= WIDTH:
                        first = self._offered.setdefault(repr({**scoped, "id": None}), line)
                        self._ids.update([keys["id"]] if first == line else [])
                        return first
            except (ValueError, PipecheckError):  # a name or a test that a rule cannot hold
                continue
        return None

    def _free_id(self, name: str) -> str:
        return unused_name(f"keep-{name}", self._ids)

    def _is_work(self, entry: RunEntry) -> bool:
        return entry.kind == "pass" and not self._head.is_cleanup(entry.source.step)

    def _for_move(self, changed: Changed, passes: list[RunEntry]) -> Iterator[_Keys]:
        """Draft rules on a moved pass and the last one that it crossed, the likely cause."""
        found, after = changed.runs.alignment, changed.runs.after
        earlier = {j: i for i, j in found.same} | found.altered | found.moved
        at = after.index(passes[0])
        crossed = [j for j in earlier if at in earlier and (j < at) != (earlier[j] < earlier[at])]
        crossed.sort(key=lambda j: (not self._is_work(after[j]), abs(j - at)))
        for j in crossed[:1]:
            first, second = (after[place].name for place in sorted((j, at)))
            name = self._free_id(passes[0].name)
            yield {"id": name, "order": [first, second]}
            yield {"id": name, "pass": first, "followed-by": second}
            yield {"id": name, "pass": second, "preceded-by": first}

    def _for_addition(
        self, changed: Changed, passes: list[RunEntry], steps: list[RunEntry]
    ) -> Iterator[_Keys]:
        after, added = changed.runs.after, passes[0]
        at, runner = after.index(added), added.source.context.runner
        neighbours = []
        for verb, side in (("followed-by", after[:at][::-1]), ("preceded-by", after[at:])):
            read = takewhile(lambda one: one.kind != "opaque", side)
            others = (one for one in read if one not in steps and one.name != added.name)
            level = (one for one in others if one.source.context.runner is runner)
            beside = (one for one in level if added.guard.within(one.guard))
            if neighbour := next(filter(self._is_work, beside), None):
                neighbours.append((verb, neighbour))
        # A neighbour in the same definition is the likelier reason.
        for verb, neighbour in sorted(neighbours, key=lambda one: one[1].via != added.via):
            keys = {"id": self._free_id(added.name), "pass": neighbour.name, verb: added.name}
            if added.guard.tests != neighbour.guard.tests:
                keys["when"] = write_condition(added.guard.condition)
            yield keys
            if abs(after.index(neighbour) - at) == 1:
                yield {**keys, "within": 1}

    def _scoped(self, keys: _Keys, reached: list[str]) -> _Keys | None:
        rule, base, head = Rule.model_validate(keys), self._base, self._head

        def is_broken(side: Revision, name: str) -> bool:
            expansion = side.expander.expand(side.project.definitions[name])
            return bool(check_rule(rule, expansion, side.analyses))

        # A pipeline that knows the step's flag by another name cannot keep the rule.
        keeping = [name for name in reached if not is_broken(head, name)]
        if not any(is_broken(base, self._changes[name].old.name) for name in keeping):
            return None
        if any(head.project.definitions[name].kind == "pipeline" for name in keeping):
            spared = [one.name for one in head.project.pipelines if is_broken(head, one.name)]
            if not spared:
                return keys
            if len(spared) < min(len(keeping), SCOPE + 1):
                return {**keys, "except": spared}
        return {**keys, "in": keeping} if len(keeping) <= SCOPE else None
