"""What an order of passes would leave: the op table, corrected by what the tool has done."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache

from pipecheck.analysis.expansion import Expander
from pipecheck.analysis.occurrence import can_implement
from pipecheck.analysis.op_table import SURE, OpTable, PassEffect
from pipecheck.evidence.ir.structure import MODULE
from pipecheck.evidence.plan import Level, Order, ToolPass, planned
from pipecheck.evidence.stages import Ops, PassKey, Stages, key_of
from pipecheck.model.ops import (
    CAST,
    DEVICE,
    FAILS,
    LAUNCH,
    LAUNCH_CALL,
    TARGETED,
    dialect_of,
    is_top_level,
    name_of,
    place_of_product,
    placed,
)
from pipecheck.model.project import Project
from pipecheck.readers.pipeline_text import print_options

_FUNCTION, _CALL = "func.func", "func.call"
_IN_PASS_NAMES = {"omp": "openmp", "acc": "openacc"}
_VENDORS = re.compile("nvvm|rocdl|xevm")
_LIKELY = SURE // 2
"""A product is expected if it is more often there than not."""
_LONGEST_COMPLETION = 40
"""Bounds a completion whose passes keep making work for one another."""
_WRONG_NEST = "on a PassManager intended to run on"
_QUOTED_OP = re.compile(r"""['"](\w+\.[\w.]+)['"]""")


@dataclass
class _ObservedEffect:
    """What one pass has been seen to do."""

    results: dict[Ops, Ops] = field(default_factory=dict)
    lowered: set[str] = field(default_factory=set)
    kept: set[str] = field(default_factory=set)
    accepted: set[str] = field(default_factory=set)
    surprises: set[tuple[Ops, Ops]] = field(default_factory=set)
    """Possible causes, each with the ops or the failure that the table did not foresee."""
    is_misplaced: bool = False
    """True if the tool does not take it in this nest, whatever the IR."""


class Forecast:
    """Predicts the ops after a pass, and the passes that would lower them."""

    def __init__(self, known: Project, is_target: Callable[[str], bool], own: Order) -> None:
        """`own` are the user's passes, whose options are kept where one is needed again."""
        registry = self._registry = known.registry
        self._known, self._table, self._own = known, OpTable(registry), own
        self._vendors = {word for one in own for word in _VENDORS.findall(one.name)}
        self._parts = cache(self._find_parts)
        self._reconcilers = [entry.name for entry in registry if CAST in entry.lowers]
        self.is_target = cache(is_target)
        self.lowerers = cache(self._lowerers)
        self._later = cache(self._find_later)
        self._hoped: dict[str, set[str]] = defaultdict(set)
        """The ops that a pass is taken to lower because of its name, until it is seen not to."""
        self._met: set[str] = set()
        self._records: dict[PassKey, _ObservedEffect] = defaultdict(_ObservedEffect)
        self._after: dict[tuple[Ops, PassKey], Ops] = {}
        self._completions: dict[Ops, tuple[Order, Ops]] = {}

    def open_ops(self, ops: Ops) -> Ops:
        """Drop the target's ops, but for those that a nest can be on."""
        return frozenset(op for op in ops if not self.is_target(op) or is_top_level(op))

    def learn(self, stages: Stages) -> None:
        """Record what each pass of a real run did to the ops."""
        states = list(map(self.open_ops, stages.ops))
        self._met.update(*states)
        for one, before, after in zip(stages.order, states, states[1:], strict=False):
            record = self._records[key_of(one)]
            if not idle_nest(one, before):
                # Whether casts cancel depends on more than which ops there are.
                casts = {op for op in before & after if op.endswith(CAST)}
                foreseen = self._foreseen(before, one)
                record.results[before] = after - (casts - foreseen)
                record.lowered |= {op for op in before - after if not op.endswith(CAST)}
                record.kept |= (before & after) - casts
                record.accepted |= before
                if made := after - before - foreseen:
                    record.surprises.add((before - after or before, made))
        if stages.failure:
            before, one = states[-1], stages.order[len(states) - 1]
            record = self._records[key_of(one)]
            record.results[before] = before | {FAILS}
            record.is_misplaced = _WRONG_NEST in stages.failure.stderr
            named = _QUOTED_OP.findall(stages.failure.complaint)[:1]
            blamed = {op for op in before if name_of(placed(op)[1]) in named}
            if blamed and FAILS not in self._foreseen(before, one):
                record.surprises.add((frozenset(blamed), frozenset({FAILS})))
        self._after.clear()
        self._completions.clear()

    def after(self, ops: Ops, one: ToolPass) -> Ops:
        """The ops after a pass, with `FAILS` among them if it would fail."""
        key = (ops, key_of(one))
        if (found := self._after.get(key)) is None:
            found = self._after[key] = self._corrected(ops, one)
        return found

    def _corrected(self, ops: Ops, one: ToolPass) -> Ops:
        """The table's forecast for a pass, overruled by what it has been seen to do."""
        record = self._records[key_of(one)]
        if ops in record.results:
            return record.results[ops]
        if record.is_misplaced:
            return ops | {FAILS}
        if idle_nest(one, ops):
            return ops
        lowered, kept = record.lowered, record.kept
        gone = (lowered | self._hoped[one.name]) - kept
        after = (self._foreseen(ops, one) - gone) | ((ops & kept) - lowered)
        if ops <= record.accepted:
            after -= {FAILS}
        return after.union(*(made for causes, made in record.surprises if causes & ops))

    def _foreseen(self, ops: Ops, one: ToolPass) -> Ops:
        """Apply the table. An op that the pass only may make counts if some run has made it."""
        if parts := self._parts(one.name):
            for part in parts:
                ops = self.after(ops, part) - {FAILS}
            return ops
        effect = self._table.effect(one.name, dict(one.options))
        entry, after = self._registry.get(one.name), set(effect.always)
        skipped = entry.skips if entry else ()
        for op in ops:
            place, form = placed(op)
            row = effect.row(form) if _reaches(one, op) and place not in skipped else None
            for product, share in ({form: SURE} if row is None else row).items():
                where = place_of_product(place, form, product)
                made = f"{where}/{product}" if where and product != FAILS else product
                if share >= _LIKELY or (made in self._met and made != op):
                    after.add(made)
        found = self.open_ops(self._with_kernels_moved(ops, after, effect))
        casts = {op for op in found if op.endswith(CAST) and _reaches(one, op)}
        # Casts cancel once nothing around them is left to convert.
        if one.name in self._reconcilers and not self.left(found - casts):
            return found - casts
        serialized = TARGETED in ops - found
        kept = (op for op in ops if op.endswith(CAST) and not (serialized and placed(op)[0]))
        return found.union(kept)

    def _with_kernels_moved(self, before: Ops, after: set[str], effect: PassEffect) -> Ops:
        """Move a launch's ops to the device if it was outlined, and drop them once serialized."""
        if LAUNCH in before - after:
            return frozenset(op.replace(f"{LAUNCH}/", f"{DEVICE}/") for op in after)
        device = frozenset(op for op in after if placed(op)[0] == DEVICE)
        if TARGETED in before - after:
            return frozenset(after - device | ({FAILS} if self.left(device) else set()))
        # A launch's buffers are unpacked only after those of its kernel, or the two do not match.
        unpacks = effect.lowers(call := f"{LAUNCH_CALL}:memref") and call in before
        too_early = unpacks and any(op.startswith(f"{DEVICE}/gpu.func") for op in device)
        return frozenset(after | ({FAILS} if too_early else set()))

    def _find_parts(self, name: str) -> Order:
        """The passes of the upstream pipeline of that name, with its default options."""
        definition = self._known.definitions.get(name)
        if not definition or not definition.registered:
            return ()
        expansion = Expander(self._known).expand(definition, defaults=True, deep=False)
        return tuple(planned(one, definition) for one in expansion.passes)

    def left(self, ops: Ops) -> list[str]:
        """The ops that are not yet of the target."""
        return sorted(op for op in ops if op != FAILS and not self.is_target(op))

    def completion(self, ops: Ops) -> tuple[Order, Ops]:
        """Passes that would lower these ops, the highest first, and the ops that remain."""
        if ops not in self._completions:
            order: list[ToolPass] = []
            state, visited = ops, {ops}
            while len(order) < _LONGEST_COMPLETION and (step := self._next(state, visited)):
                order.append(step)
                visited.add(state := self.after(state, step))
            self._completions[ops] = tuple(order), state
        return self._completions[ops]

    def _next(self, ops: Ops, visited: set[Ops]) -> ToolPass | None:
        """The pass to add next: one that lowers an op, does not fail, and leads to a new state."""
        left = [op for op in self.left(ops) if self.lowerers(op)]

        def rank(op: str) -> tuple[bool, int, int, int]:
            """Sort first what no other lowering makes, and functions late, for their nests."""
            first = self.lowerers(op)[0]
            waiting = {
                self.lowerers(other)[0].name for other in left if first.name in self._later(other)
            }
            waits = len(waiting - {first.name})
            is_last = not self._later(op)
            return (
                op.endswith(CAST),
                is_last + (is_last and op.startswith("func.")),
                waits,
                -len(first.options),
            )

        left.sort(key=rank)
        usual = [(op, self.lowerers(op)[0]) for op in left if not op.endswith(CAST)]
        others = [(op, one) for op in left for one in self.lowerers(op)]
        for op, one in usual + others:
            after = self.after(ops, one)
            if op not in after and FAILS not in after and after not in visited:
                return one
        return None

    def _find_later(self, op: str) -> frozenset[str]:
        """The passes that what an op is lowered to needs in turn, casts aside."""
        names, seen, pending = set[str](), {op}, [op]
        while pending:
            form = pending.pop()
            for first in self.lowerers(form)[:1]:
                row = self._table.after({form: SURE}, first.name, dict(first.options))
                made = {one for one in row if one not in (FAILS, CAST) and not self.is_target(one)}
                names.update(one.name for form in made for one in self.lowerers(form)[:1])
                pending += made - seen
                seen |= made
        return frozenset(names)

    def _lowerers(self, op: str) -> list[ToolPass]:
        """The passes that may lower an op, the likeliest first."""
        if op.endswith(CAST):
            return [self.new_pass(name, {}) for name in self._reconcilers]
        measured: list[ToolPass] = []
        for term in self._table.lowerers(op):
            # Calls into a library translate, but then may not link: they are only a first choice.
            made = self._table.after({op: SURE}, term.pattern, dict(term.options))
            if measured and _CALL in map(name_of, made):
                continue
            if self._vendors and not self._vendors.issuperset(_VENDORS.findall(term.pattern)):
                continue
            own = dict(next((one.options for one in self._own if one.name == term.pattern), ()))
            measured.append(self.new_pass(term.pattern, own | dict(term.options)))
        # A name is no proof, but the tool will tell. One that names the op itself comes first.
        spelt = re.sub("[._]", "-", name_of(placed(op)[1]))
        named = [one for one in self.named_for(op) if one.name.endswith(spelt)]
        for one in named or ([] if measured else self.named_for(op)):
            self._hoped[one.name].add(op)
        return list(dict.fromkeys([*named, *(measured or self.named_for(op))]))

    def named_for(self, op: str) -> list[ToolPass]:
        """The passes whose names say that they lower the op's dialect."""
        dialect = dialect_of(placed(op)[1])
        word = re.escape(_IN_PASS_NAMES.get(dialect, dialect.replace("_", "-")))
        lowering = re.compile(
            rf"(convert-)?{word}-to-(?!spirv|emitc)|(lower|expand)-{word}\b|{word}-(lower|expand)"
        )
        names = (entry.name for entry in self._registry if entry.syntax == "mlir")
        return [self.new_pass(name, {}) for name in names if lowering.match(name)]

    def recipes(self, ops: Ops) -> Iterator[Order]:
        """Ways to lower these ops that start with one of upstream's own pipelines."""
        for name in filter(self._parts, self._known.definitions):
            pipeline = self.new_pass(name, {})
            if (after := self.after(ops, pipeline)) != ops:
                yield (pipeline, *self.completion(after - {FAILS})[0])

    def new_pass(self, name: str, options: dict[str, str]) -> ToolPass:
        text = name + print_options(options, "mlir")
        return ToolPass(name, tuple(options.items()), text, self.nest_for(name))

    def variants(self, one: ToolPass) -> list[ToolPass]:
        """The pass with each set of options that the table has rows for, beside its own."""
        entry = self._registry.get(one.name)
        others = self._table.variants(entry) if entry else ()
        return [self.new_pass(one.name, dict(one.options) | dict(options)) for options in others]

    def nest_for(self, name: str) -> tuple[Level, ...]:
        """The nest that a pass needs inside a module, if any."""
        entry = self._registry.get(name)
        anchors = entry.anchor if entry else ()
        if entry and entry.interface and not can_implement(MODULE, entry.interface):
            anchors = (_FUNCTION,)
        if not anchors or MODULE in anchors:
            return ()
        return (Level(_FUNCTION if _FUNCTION in anchors else anchors[0]),)


def idle_nest(one: ToolPass, ops: Ops) -> str | None:
    """The op of a nest around the pass that the IR does not have."""
    names = {name_of(placed(op)[1]) for op in ops} if one.levels else ()
    return next((nest.op for nest in one.levels if nest.op != "any" and nest.op not in names), None)


def _reaches(one: ToolPass, op: str) -> bool:
    """Does the pass, in its nest, see this op?"""
    place, form = placed(op)
    nests = [level.op for level in one.levels]
    if not nests or nests[-1] == MODULE:
        return True
    if nests[-1] == DEVICE:
        return place == DEVICE
    return not is_top_level(form) and (place == DEVICE) == (DEVICE in nests)
