"""Commands that hand their IR on through files, and the conditions under which each runs."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pipecheck.model.base import common_prefix
from pipecheck.model.condition import TRUE, Condition, negate, substitute
from pipecheck.model.steps import Branch, Step
from pipecheck.readers.command_line import Command

Guard = tuple[Condition, ...]
"""The tests around a command, the outermost first."""


class ChainLink(NamedTuple):
    """One command of a chain."""

    start: int
    """How many of the chain's steps come before its own."""
    guard: Guard
    """Without the tests that the chain's steps already show."""


class CommandRun(NamedTuple):
    """A command, after those that wrote its input."""

    command: Command
    label: str
    """The target that it belongs to, if there is one."""
    links: Mapping[int, ChainLink]
    """Those commands and itself, by their places in `Script.runs`."""


def either(condition: Condition, then: CommandRun, otherwise: CommandRun) -> CommandRun:
    """Join what the two arms of a branch wrote to one file."""
    if then is otherwise or then.command.syntax != otherwise.command.syntax:
        return then
    first, second = then.command.steps, otherwise.command.steps
    shared = common_prefix(first, second)
    steps = (*first[:shared], *_branch(condition, first[shared:], second[shared:]))
    shown = (condition, negate(condition))
    links = {
        at: ChainLink(min(start, shared), tuple(test for test in guard if test not in shown))
        for at, (start, guard) in {**then.links, **otherwise.links}.items()
    }
    return CommandRun(replace(then.command, steps=steps), then.label, links)


def ends(runs: Sequence[CommandRun], expected: Collection[Guard]) -> Iterator[CommandRun]:
    """The commands that no other one carries on from, with the tests that may cut a chain short."""
    followers: dict[int, set[Guard]] = {}
    for at, run in enumerate(runs):
        for earlier in run.links.keys() - {at}:
            followers.setdefault(earlier, set()).add(run.links[at].guard)
    for at, run in enumerate(runs):
        if at in followers:
            continue
        steps, guard = run.command.steps, run.links[at].guard
        for test, before, start in _cuts(run.links, guard):
            if not (_is_expected(test, guard, expected) or _forks(test, guard, followers[before])):
                steps = (*steps[:start], *_branch(test, steps[start:], ()))
        yield run._replace(command=replace(run.command, steps=steps))


def _is_expected(test: Condition, guard: Guard, expected: Collection[Guard]) -> bool:
    """Does the script fail where this test does not hold?"""
    held = {last for *around, last in expected if {*around} <= {*guard}}
    return test in held or substitute(test, lambda one: TRUE if one in held else one) == TRUE


def _forks(test: Condition, guard: Guard, followers: Collection[Guard]) -> bool:
    """Does another command carry on where this test does not hold? That is another pipeline."""
    return any(negate(test) in one or {*one} <= {*guard} - {test} for one in followers)


def _cuts(links: Mapping[int, ChainLink], guard: Guard) -> list[tuple[Condition, int, int]]:
    """Each test that begins to hold within a chain, the last first.

    With it go the command before that place, and the number of steps up to there.
    """
    cuts = []
    for test in reversed(guard):
        if free := [at for at, link in links.items() if test not in link.guard]:
            start = min(link.start for at, link in links.items() if at > max(free))
            cuts.append((test, max(free), start))
    return sorted(cuts, key=lambda cut: -cut[2])


def _branch(test: Condition, then: tuple[Step, ...], otherwise: tuple[Step, ...]) -> list[Step]:
    if not (steps := (*then, *otherwise)):
        return []
    where = steps[0].location
    return [Branch.assembled(condition=test, then=then, otherwise=otherwise, location=where)]
