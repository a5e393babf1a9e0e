"""Turn what was recorded of a pass manager into a tree of steps."""

from itertools import groupby

from pipecheck.model.condition import TRUE, negate
from pipecheck.model.steps import Branch, Nest, Pass, Repeat, Step, Use
from pipecheck.readers.cpp.outline import Function
from pipecheck.readers.cpp.schedule import Failure, Fork, Inserted, Path, Schedule, beyond

_Entry = tuple[Path, Step | Schedule | Inserted | Failure]


class Folding:
    """Turns schedules into steps, each one once."""

    def __init__(self) -> None:
        self.used: dict[str, tuple[Function, Schedule]] = {}
        """The helpers that have been met, by key."""
        self._steps: dict[Schedule, tuple[Step, ...]] = {}

    def steps(self, schedule: Schedule) -> tuple[Step, ...]:
        if schedule not in self._steps:
            self._steps[schedule] = ()
            steps = self._block(self._entries(schedule, schedule.base), 0)
            self._steps[schedule] = (schedule.inherited, *steps) if schedule.inherited else steps
        return self._steps[schedule]

    def joined(self, schedules: list[Schedule]) -> tuple[Step, ...]:
        """The steps of managers that run one after the other."""
        if len(schedules) == 1:
            return self.steps(schedules[0])
        base = schedules[0].base
        for one in schedules:
            base = base[: len(base) - len(beyond(base, one.base))]
        inserted = [(beyond(one.base, base), Inserted(one, one.location)) for one in schedules]
        return self._block([*inserted], 0)

    def _entries(self, schedule: Schedule, base: Path) -> list[_Entry]:
        return [(beyond(path, base), item) for path, item in schedule.entries]

    def _block(self, entries: list[_Entry], depth: int) -> tuple[Step, ...]:
        steps: list[Step] = []
        for fork, group in groupby(
            entries, lambda e: e[0][depth][0] if depth < len(e[0]) else None
        ):
            if fork is None:
                for _, item in group:
                    steps += self._item(item)
            else:
                steps += self._fork(fork, list(group), depth)
        return tuple(steps)

    def _fork(self, fork: Fork, entries: list[_Entry], depth: int) -> tuple[Step, ...]:
        then = self._block([one for one in entries if one[0][depth][1]], depth + 1)
        otherwise = self._block([one for one in entries if not one[0][depth][1]], depth + 1)
        if not then and not otherwise:
            return ()
        location = fork.file.locate(*fork.span)
        if fork.condition is None:
            return (Repeat(count=fork.count, steps=then, location=location),)
        condition = fork.condition
        if not then or (_fails(otherwise) and not _fails(then)):
            condition, then, otherwise = negate(condition), otherwise, then
        if _fails(then):
            return (Branch(condition=condition, fails=True, location=location), *otherwise)
        return (Branch(condition=condition, then=then, otherwise=otherwise, location=location),)

    def _item(self, item: Step | Schedule | Inserted | Failure) -> tuple[Step, ...]:
        if type(item) is Pass:
            return (item,)
        if isinstance(item, Failure):
            return (Branch(condition=TRUE, fails=True, location=item.location),)
        if isinstance(item, Schedule):
            steps = self.steps(item)
            if not steps or item.kind == "fork":
                return steps
            return (Nest(ops=item.ops, steps=steps, location=item.location),)
        if not isinstance(item, Inserted):
            return (item,)
        steps = self.steps(item.schedule)
        if item.key and item.function:
            self.used.setdefault(item.key, (item.function, item.schedule))
            return (Use(name=item.function.name, key=item.key, body=steps, location=item.location),)
        if item.iterated and steps:
            return (Repeat(count=None, steps=steps, location=item.location, spelling="implied"),)
        return steps


def _fails(steps: tuple[Step, ...]) -> bool:
    last = steps[-1] if steps else None
    return isinstance(last, Branch) and last.fails and last.condition == TRUE
