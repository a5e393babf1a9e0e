"""What is known of the whole program, when each dump may show only one part of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pipecheck.evidence.invariants import Judged
from pipecheck.evidence.ir.numbering import symbols_in
from pipecheck.evidence.ir.structure import Scope
from pipecheck.evidence.snapshot import Snapshot
from pipecheck.evidence.texts import Span

_MODULE = "builtin.module"
_LOOSE_PARTS = 50_000
"""Past this many parts that no module's dump has placed, those that break nothing are forgotten."""

_Name = tuple[str, str]


@dataclass(slots=True, eq=False)
class Part:
    """The latest dump of one unit."""

    name: _Name
    span: Span
    first: int
    last: int
    parent: "Part | None" = None
    children: dict["Part", None] = field(default_factory=dict)
    symbols: frozenset[str] | None = None

    def lines(self) -> list[str]:
        return self.span.read().split("\n", self.last + 1)[self.first : self.last + 1]

    def inwards(self) -> Iterator["Part"]:
        yield self
        for child in self.children:
            yield from child.inwards()

    def outwards(self) -> Iterator["Part"]:
        part: Part | None = self
        while part:
            yield part
            part = part.parent


class Program:
    def __init__(self) -> None:
        self.top = Part(("", ""), Span("", 0, 0), 0, -1)
        self.offenders: dict[str, set[Part]] = {}
        """By invariant."""
        self._named: dict[_Name, dict[Part, None]] = {}
        self._room = _LOOSE_PARTS
        self._replaced: list[Part] = []

    def find(self, scope: Scope) -> Part | None:
        return next(reversed(self._named.get(_name(scope), {})), None)

    def update(self, snapshot: Snapshot, judged: Sequence[Judged]) -> tuple[list[Part], bool]:
        """Put the dump's units in place of their earlier selves.

        Returns a part for each unit, and whether they are the whole program.
        """
        parts = {
            one.scope: Part(_name(one.scope), snapshot.span, one.scope.first, one.scope.last)
            for one in judged
        }
        for scope, part in parts.items():
            if scope.parent:
                part.parent = parts[scope.parent]
                part.parent.children[part] = None
        top = parts[judged[-1].scope]
        outermost = list(top.children)
        earlier = [] if snapshot.whole else [self._earlier(one, snapshot) for one in outermost]
        whole = snapshot.whole or any(
            new.name[0] == _MODULE and (old is None or old.parent is self.top)
            for new, old in zip(outermost, earlier, strict=True)
        )
        if whole:
            self._replaced, self.top, self._named, self.offenders = [self.top], top, {}, {}
            self._room = len(outermost) + _LOOSE_PARTS
            self._add(top)
            return list(parts.values()), True
        self._replaced = []
        for new, old in zip(outermost, earlier, strict=True):
            self._replace(old, new)
        self._forget_some()
        # What stands beside a function's dump, such as its aliases, comes and goes with it.
        return [outermost[0] if one is top and outermost else one for one in parts.values()], False

    def before(self, part: Part) -> Part | None:
        """What the last update put this part in place of, or else the part around it."""
        old = [one for replaced in self._replaced for one in replaced.inwards()]
        for wanted in part.outwards():
            path = [outer.name[1] for outer in wanted.outwards()]
            same = [one for one in old if one.name == wanted.name]
            same = same or [one for one in old if one.name[1] == wanted.name[1] != ""]
            placed = [one for one in same if [o.name[1] for o in one.outwards()] == path]
            if found := placed or same:
                return found[0] if found[0].last >= 0 else None
        return None

    def _earlier(self, new: Part, snapshot: Snapshot) -> Part | None:
        """A dump does not say where its op stands, so tell namesakes apart by what they hold."""
        namesakes = self._named.get(new.name, {})
        if len(namesakes) <= 1:
            return next(iter(namesakes), None)
        holders = [
            twin.parent
            for child in new.children
            if child.name[1]
            for twin in self._named.get(child.name, ())
            if twin.parent in namesakes
        ]
        candidates = [one for one in dict.fromkeys(holders) if one] or list(namesakes)
        if len(candidates) == 1:
            return candidates[0]
        lines = snapshot.text.split("\n")[new.first : new.last + 1]
        symbols = new.symbols = symbols_in("\n".join(lines))
        return min(reversed(candidates), key=lambda one: len(_symbols(one) ^ symbols))

    def _replace(self, old: Part | None, new: Part) -> None:
        home = (old and old.parent) or self.top
        loose = [
            twin
            for inner in new.inwards()
            if inner.name[1] and not old
            for twin in self._named.get(inner.name, ())
            if twin.parent is self.top
        ]
        for gone in [old] if old else dict.fromkeys(loose):
            self._remove(gone)
            self._replaced.append(gone)
        new.parent = home
        home.children[new] = None
        self._add(new)

    def _add(self, part: Part) -> None:
        for inner in part.inwards():
            self._named.setdefault(inner.name, {})[inner] = None

    def _remove(self, part: Part) -> None:
        if part.parent:
            part.parent.children.pop(part, None)
        for inner in part.inwards():
            namesakes = self._named.get(inner.name, {})
            namesakes.pop(inner, None)
            if not namesakes:
                self._named.pop(inner.name, None)
            for offenders in self.offenders.values():
                offenders.discard(inner)

    def _forget_some(self) -> None:
        if len(self.top.children) <= self._room:
            return
        offending = set[Part]().union(*self.offenders.values())
        for part in list(self.top.children)[:-1]:
            if not part.children and part not in offending:
                self._remove(part)
        self._room = 2 * len(self.top.children) + _LOOSE_PARTS


def _name(scope: Scope) -> _Name:
    return scope.kind, scope.symbol


def _symbols(part: Part) -> frozenset[str]:
    if part.symbols is None:
        part.symbols = symbols_in("\n".join(part.lines()))
    return part.symbols
