"""Follow the invariants from dump to dump, and note where each first breaks and heals."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import dedent

from pipecheck.evidence.compiler import SUFFIXES
from pipecheck.evidence.invariants import CheckedUnit, InvariantChecker
from pipecheck.evidence.ir import read_ir
from pipecheck.evidence.ir.llvm import read_loop
from pipecheck.evidence.ir.structure import MODULE, IrUnit, UnitScope, UnreadableIr
from pipecheck.evidence.ir.values import symbols_in
from pipecheck.evidence.logs import Snapshot
from pipecheck.evidence.structural import InvariantViolation
from pipecheck.evidence.texts import FileSpan, clipped, difference
from pipecheck.model.errors import PipecheckError, refusal
from pipecheck.model.evidence import Breakage
from pipecheck.model.location import Location
from pipecheck.model.registry import Registry
from pipecheck.model.witness import Invariant

_LOOSE_PARTS = 50_000
"""Past this many parts that no module's dump has placed, those that break nothing are forgotten."""

_Name = tuple[str, str]


@dataclass(slots=True, eq=False)
class Part:
    """The latest dump of one unit."""

    name: _Name
    span: FileSpan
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
    """What is known of the whole program, when each dump may show only one part of it."""

    def __init__(self) -> None:
        self.top = Part(("", ""), FileSpan("", 0, 0), 0, -1)
        self.offenders: dict[str, set[Part]] = {}
        """By invariant."""
        self._named: dict[_Name, dict[Part, None]] = {}
        self._room = _LOOSE_PARTS
        self._replaced: list[Part] = []

    def find(self, scope: UnitScope) -> Part | None:
        return next(reversed(self._named.get(_name(scope), {})), None)

    def update(self, snapshot: Snapshot, checked: Sequence[CheckedUnit]) -> tuple[list[Part], bool]:
        """Put the dump's units in place of their earlier selves.

        Returns a part for each unit, and whether they are the whole program.
        """
        parts = {
            one.scope: Part(_name(one.scope), snapshot.span, one.scope.first, one.scope.last)
            for one in checked
        }
        for scope, part in parts.items():
            if scope.parent:
                part.parent = parts[scope.parent]
                part.parent.children[part] = None
        top = parts[checked[-1].scope]
        outermost = list(top.children)
        earlier = [] if snapshot.whole else [self._earlier(one, snapshot) for one in outermost]
        whole = snapshot.whole or any(
            new.name[0] == MODULE and (old is None or old.parent is self.top)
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
        """Find the part that a new one replaces. Namesakes are told apart by what they hold."""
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


def _name(scope: UnitScope) -> _Name:
    return scope.kind, scope.symbol


def _symbols(part: Part) -> frozenset[str]:
    if part.symbols is None:
        part.symbols = symbols_in("\n".join(part.lines()))
    return part.symbols


_RECENT_CHARACTERS = 2_000_000

_Found = list[tuple[Part, list[InvariantViolation]]]


class Timeline:
    """Takes the dumps in order, and keeps each invariant's first breakage."""

    def __init__(
        self, checker: InvariantChecker, starts: Callable[[Snapshot], Collection[str]]
    ) -> None:
        """`starts` gives the `gone-after` invariants whose pass a snapshot is of."""
        self.checker = checker
        self.starts = starts
        self.broken: dict[str, Breakage] = {}
        self.notes: dict[str, None] = {}
        self.started: dict[str, set[str] | None] = {}
        """The symbols in which each `gone-after` is in force so far; None for everywhere."""
        self._program = Program()
        self._recent: dict[str, tuple[list[CheckedUnit], dict[str, InvariantViolation]]] = {}
        """Most passes change nothing, so the verdicts on the latest texts are kept."""
        self._recent_size = 0

    def take(self, snapshot: Snapshot) -> str | None:
        """Check one dump. Returns the symbol that its pass ran on; None for the whole program."""
        try:
            checked, refused = self._checked(snapshot)
        except UnreadableIr as error:
            if not snapshot.failed:
                raise _located(error, snapshot) from None
            self.notes[f"the IR that {snapshot.name} left as it failed cannot be followed"] = None
            return None
        program = self._program
        if snapshot.name is None and any(program.find(one.scope) for one in checked[:-1]):
            return None  # A dump before a pass says something new only of a unit not seen yet.
        if snapshot.loop_of is not None and (function := program.find(checked[0].scope)):
            parts, whole = [function] * len(checked), False
        else:
            parts, whole = program.update(snapshot, checked)
        starting = self.starts(snapshot) if snapshot.name else ()
        violated: dict[str, _Found] = {}
        for part, one in zip(parts, checked, strict=True):
            for name, violations in one.violations.items():
                violated.setdefault(name, []).append((part, violations))
        for invariant in self.checker.invariants:
            name = invariant.id
            found = violated.get(name, [])
            if name in refused:
                found = [(parts[-1], [refused[name]])]
            if invariant.gone_after:
                found = self._in_force(name, found, snapshot, parts, whole, name in starting)
            if found:
                program.offenders.setdefault(name, set()).update(part for part, _ in found)
            if found or name in self.broken:
                self._record(invariant, found, snapshot)
        return snapshot.ran_on or (None if whole else parts[-1].name[1])

    def _checked(
        self, snapshot: Snapshot
    ) -> tuple[list[CheckedUnit], dict[str, InvariantViolation]]:
        text = snapshot.text
        if not (known := self._recent.get(text)):
            if self._recent_size + len(text) > _RECENT_CHARACTERS:
                self._recent, self._recent_size = {}, 0
            checked = self.checker.check(text, _units(snapshot))
            is_file = snapshot.span.size is None
            suffix = SUFFIXES[snapshot.syntax] if snapshot.syntax else ".txt"
            refused = self.checker.verify(text, suffix, snapshot.span.path if is_file else None)
            known = self._recent[text] = checked, refused
            self._recent_size += len(text)
        if snapshot.loop_of is not None:
            note = "a loop pass's dump holds only the loop, so it can show a break but no healing"
            self.notes[f"{note}; -print-loop-func-scope prints the function"] = None
        return known

    def _in_force(
        self,
        name: str,
        found: _Found,
        snapshot: Snapshot,
        parts: list[Part],
        whole: bool,
        starting: bool,
    ) -> _Found:
        """Keep the violations of a `gone-after` in the functions that its pass has reached."""
        symbols = self.started.get(name, set())
        if symbols is None:
            return found
        if whole and not snapshot.ran_on and snapshot.name and (starting or symbols):
            self.started[name] = None
            return found
        if starting:
            self.started[name] = symbols
            if not whole:
                symbols.update(part.name[1] for part in parts if part.name[1])
                return found
            symbols.update((snapshot.ran_on or "").split(", "))
        return [
            (part, violations)
            for part, violations in found
            if any((outer.name[1] or outer.name[0]) in symbols for outer in part.outwards())
        ]

    def _record(self, invariant: Invariant, found: _Found, snapshot: Snapshot) -> None:
        """Note that an invariant first breaks, heals or breaks again."""
        name = invariant.id
        change: dict[str, object] = {}
        entry = self.broken.get(name)
        if found and (not entry or entry.position > snapshot.position):
            self.broken[name] = self._breakage(invariant, found, snapshot)
        elif entry and entry.healed_at is None:
            if snapshot.name and not self._program.offenders.get(name):
                change = {"healed_by": snapshot.name, "healed_at": snapshot.position}
        elif entry and found and entry.broken_again_at is None:
            change = {"broken_again_at": snapshot.position}
        if entry and change:
            self.broken[name] = entry.model_copy(update=change)

    def _breakage(self, invariant: Invariant, found: _Found, snapshot: Snapshot) -> Breakage:
        part, (violation, *_) = min(found, key=lambda pair: pair[1][0].line or 0)
        lines, line, diff = snapshot.text.split("\n"), violation.line, None
        if snapshot.name and snapshot.loop_of is None and (old := self._program.before(part)):
            focus = None if line is None else line - part.first
            diff = difference(_flush(old.lines()), _flush(lines[part.first : part.last + 1]), focus)
        elif snapshot.name and snapshot.loop_of is None and snapshot.file:
            where = f"@{violation.function}" if violation.function else "that IR"
            note = f"nothing shows {where} before {snapshot.name}"
            self.notes[f"{note}, so it may have broken {invariant.id} already"] = None
        dump = snapshot.file and Location.at(snapshot.file, snapshot.first_line + (line or 0))
        return Breakage(
            invariant=invariant.id,
            pass_=snapshot.name,
            position=snapshot.position,
            detail=str(violation),
            op=None if line is None else clipped(lines[line].strip()),
            function=violation.function,
            loop=violation.loop,
            count=sum(len(violations) for _, violations in found),
            dump=dump or None,
            diff=diff or None,
            output=violation.output or None,
            reason=invariant.reason,
        )


class Inlining:
    """Blames an inliner for what first shows in the dumps of the passes that it runs.

    It runs them on each function before and after inlining, and its own dump comes last.
    """

    def __init__(self, registry: Registry) -> None:
        self._runs = {
            entry.name: set(((entry.options or {}).get(option) or "").split(","))
            for entry in registry
            for option, how in entry.runs.items()
            if how == "nested"
        }
        self._nested = set[str]().union(*self._runs.values())
        self._latest: list[tuple[int, str]] = []
        """The position and symbol of the latest dumps, while an inliner may have made them all."""
        self._opened: dict[str | None, int] = {}
        """By class, where its last `IR Dump Before` stands."""
        self._position = 0

    def take(self, snapshot: Snapshot, symbol: str | None, timeline: Timeline) -> None:
        if snapshot.name is None:
            self._opened[snapshot.class_name] = self._position
            return
        self._position = snapshot.position
        if snapshot.name in self._runs and snapshot.class_name:
            self._blame(snapshot, timeline)
        if snapshot.name in self._nested and symbol:
            self._latest.append((snapshot.position, symbol))
        else:
            self._latest = []

    def _blame(self, inliner: Snapshot, timeline: Timeline) -> None:
        ambiguous = set[int]()
        if (opened := self._opened.pop(inliner.class_name, None)) is not None:
            inside = set(range(opened + 1, inliner.position))
        else:
            # The first of a function's several dumps may be of the pipeline's own previous pass.
            first = {symbol: position for position, symbol in reversed(self._latest)}
            ambiguous = {first[symbol] for at, symbol in self._latest if at != first[symbol]}
            inside = {position for position, _ in self._latest} - ambiguous
        for name, entry in timeline.broken.items():
            change: dict[str, object] = {}
            if entry.position in inside:
                change |= {"pass_": inliner.name, "position": inliner.position}
            elif entry.position in ambiguous:
                note = f"the {entry.pass_} that breaks {name} may be one that {inliner.name} runs"
                timeline.notes[f"{note}; --mlir-print-ir-before-all would tell"] = None
            if entry.healed_at in inside:
                change |= {"healed_by": inliner.name, "healed_at": inliner.position}
            if entry.broken_again_at in inside:
                change |= {"broken_again_at": inliner.position}
            timeline.broken[name] = entry.model_copy(update=change)


def _flush(lines: list[str]) -> list[str]:
    """Dedent a function, which is indented inside its module's dump and not in its own."""
    return dedent("\n".join(lines)).split("\n")


def _units(snapshot: Snapshot) -> Iterable[IrUnit]:
    if snapshot.syntax is None:
        hint = "only `absent` and `command` can judge other text"
        raise UnreadableIr("this is neither MLIR nor LLVM IR", 0, hint)
    if snapshot.loop_of is None:
        yield from read_ir(snapshot.text, snapshot.syntax)
    else:
        yield from read_loop(snapshot.text, snapshot.loop_of)


def _located(error: UnreadableIr, snapshot: Snapshot) -> PipecheckError:
    when = f"after {snapshot.name} (pass {snapshot.position})" if snapshot.name else "of the input"
    message = f"cannot follow the IR {when}: {error.cause}"
    if snapshot.file:
        where = Location.at(snapshot.file, snapshot.first_line + error.line)
        return refusal(message, where, error.hint)
    line = clipped("".join(snapshot.text.split("\n")[error.line : error.line + 1]).strip())
    return refusal(
        f"{message}\nline {error.line + 1} of the tool's output: {line}", hint=error.hint
    )
