"""Find a pass that keeps state from one run, or from one function, to the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pipecheck.evidence.compiler import Compiler
from pipecheck.evidence.ir import read_ir
from pipecheck.evidence.ir.structure import UnitScope, UnreadableIr, is_function
from pipecheck.evidence.ir.values import symbols_in, without_numbering
from pipecheck.evidence.plan import Plan, Planned
from pipecheck.evidence.texts import FileSpan, difference, first_lines
from pipecheck.model.base import Syntax, grouped
from pipecheck.model.errors import refusal
from pipecheck.model.evidence import Breakage

FUNCTIONS_PUT_FIRST = 16
"""Each costs a run on the whole module. The reversed order tries all the others at once."""

_Path = tuple[str, ...]


class LeakFinder:
    """Runs each pass twice, and on reordered functions."""

    def __init__(self, plan: Plan, compiler: Compiler) -> None:
        self.plan, self.compiler = plan, compiler
        self.notes: set[str] = set()
        # Each thread has its own copy of a pass, which would hide a leak on some runs.
        flags = ("--mlir-disable-threading",) if plan.syntax == "mlir" else ()
        self.flags = flags if flags and compiler.run_text(plan.printed(()), "", flags).ok else ()

    def first_leak(self, inputs: Sequence[FileSpan]) -> Breakage | None:
        """Find the first pass that keeps state. `inputs` holds the IR that each one starts from."""
        positions = range(1, min(len(self.plan.passes), len(inputs)) + 1)
        leaks = self.compiler.runner.each(lambda at: self._leak(at, inputs[at - 1]), positions)
        return next(filter(None, leaks), None)

    def _leak(self, position: int, before: FileSpan) -> Breakage | None:
        one = self.plan.passes[position - 1]
        leak = partial(Breakage, invariant="state-leak", pass_=one.name, position=position)
        run, pipeline = self.compiler.run, self.plan.printed([one])
        once = run(pipeline, before.path, self.flags)
        if not once.ok:
            return None
        twice = run(self.plan.printed([one, one]), before.path, self.flags)
        if not twice.ok and run(pipeline, once.output.path, self.flags).ok:
            detail = (
                f"it runs twice in two processes, but twice in one {self.compiler.name} {twice}"
            )
            return leak(detail=detail, output=first_lines(twice.stderr) or None)
        if not self._runs_on_functions(one):
            return None
        try:
            return self._between_functions(one, before.read(), once.output.read(), leak)
        except UnreadableIr as error:
            where = f"line {error.line + 1} of the IR around {one.text}"
            raise refusal(
                f"--rerun cannot follow {where}: {error.cause}", hint=error.hint
            ) from None

    def _runs_on_functions(self, one: Planned) -> bool:
        ops = [level.op for level in one.levels]
        if self.plan.syntax == "mlir":
            return bool(ops) and (is_function(ops[-1]) or ops[-1] == "any")
        if {"function", "loop", "loop-mssa"}.intersection(ops):
            return True
        return self.compiler.run_text(f"function({one.text})", "").ok

    def _between_functions(
        self, one: Planned, before: str, after: str, leak: Callable[..., Breakage]
    ) -> Breakage | None:
        """Run the pass on reordered functions. None is removed, so that calls stay valid."""
        syntax, pipeline = self.plan.syntax, self.plan.printed([one])
        known = symbols_in(before)

        def treated(text: str) -> dict[_Path, list[str]] | None:
            done = self.compiler.run_text(pipeline, text, self.flags)
            return _bodies(done.output.read(), syntax, known) if done.ok else None

        usual = _bodies(after, syntax, known)
        for reordered in _reorderings(before, syntax):
            other = treated(reordered)
            if other is None:
                if self.compiler.run_text(self.plan.printed(()), reordered).ok:
                    return leak(detail="it fails when the same functions come in another order")
                self.notes.add("--rerun could not reorder the functions: the tool refuses that")
                return None
            if path := next(
                (one for one in (*other, *usual) if other.get(one) != usual.get(one)), None
            ):
                if treated(before) != usual:
                    self.notes.add(f"{one.text} gives other IR on each run, so leaks cannot show")
                    return None
                detail = f"what it makes of @{path[-1]} depends on which functions come before it"
                diff = difference(other.get(path, []), usual.get(path, []))
                return leak(detail=detail, function=path[-1], diff=diff)
        return None


def _functions(text: str, syntax: Syntax) -> list[UnitScope]:
    scopes = [unit.scope for unit in read_ir(text, syntax)]
    named = (s for s in scopes if is_function(s.kind) and s.symbol and not s.symbol.isdigit())
    return sorted(named, key=lambda scope: scope.first)


def _path(scope: UnitScope | None) -> _Path:
    return (*_path(scope.parent), scope.symbol) if scope else ()


def _bodies(text: str, syntax: Syntax, known: frozenset[str]) -> dict[_Path, list[str]]:
    lines, scopes = text.split("\n"), _functions(text, syntax)
    bodies = ["\n".join(lines[scope.first : scope.last + 1]) for scope in scopes]
    plain = without_numbering(bodies, text, syntax, known)
    return {_path(scope): body.split("\n") for scope, body in zip(scopes, plain, strict=True)}


def _reorderings(text: str, syntax: Syntax) -> Iterator[str]:
    """The text with each module's functions reversed, then with each function first in turn."""
    groups = list(grouped(_functions(text, syntax), lambda scope: scope.parent).values())
    most = max(map(len, groups), default=0)
    if most > 1:
        yield _arranged(text, groups, [group[::-1] for group in groups])
    for first in range(1, min(most - 1, FUNCTIONS_PUT_FIRST)):
        yield _arranged(text, groups, [group[first:] + group[:first] for group in groups])


def _arranged(text: str, slots: list[list[UnitScope]], orders: list[list[UnitScope]]) -> str:
    moves = [move for pair in zip(slots, orders, strict=True) for move in zip(*pair, strict=True)]
    lines, arranged, done = text.split("\n"), list[str](), 0
    for slot, moved in sorted(moves, key=lambda move: move[0].first):
        arranged += lines[done : slot.first] + lines[moved.first : moved.last + 1]
        done = slot.last + 1
    return "\n".join(arranged + lines[done:])
