"""Follow ops through a pipeline, in every configuration at once.

Like a monitor, it carries the configurations that reach each state. Here a state is one op, and a
pass turns it into several.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.occurrence import ANY_OP, Occurrence
from pipecheck.analysis.op_table import (
    LEAST,
    PROBABLE,
    SURE,
    UNDESCRIBED,
    OpTable,
    PassEffect,
    likelihood,
)
from pipecheck.analysis.options import entry_of, option_is, option_of
from pipecheck.analysis.space import ABSENT, Configs, Presence, Space, both, either, outside, union
from pipecheck.model.location import Location
from pipecheck.model.ops import (
    CAST,
    DEAD,
    DEVICE,
    FAILS,
    HOST,
    LAUNCH,
    LAUNCH_CALL,
    TARGETED,
    converts_to_llvm,
    has_tensors,
    is_top_level,
    matches,
    name_of,
    place_of_product,
    placed,
    share_of,
    translatable,
)
from pipecheck.model.registry import Registry

BINARY = "gpu.binary"
"""The place of device code that was serialized, which no pass reaches any more."""
_FUNCTION, _MODULE = "func.func", "builtin.module"
_LEAST_WITHOUT_INPUT = 70
"""Work that is only assumed gives no ground for a remote chance."""
_SHAPE_DEPENDENT = 90
"""How likely the products of dynamic shapes are in a compiler, whose front end may have none."""
_NESTED_FIXPOINTS = 3
"""Deeper ones are gone through once, since each level doubles the work."""


class LiveOp(NamedTuple):
    """A kind of op that is in the IR at some point of a run."""

    form: str
    place: str
    maker: Occurrence | None = None
    """None for an op of the input."""
    percent: int = SURE
    assumed: bool = False
    """True if it only stands for the work that a pass is taken to have."""
    dead: bool = False
    """True if it comes of an op whose result is never used."""
    refuser: Occurrence | None = None
    """A pass that would have lowered it, had it not been on tensors; or the one that fails."""


class Leftover(NamedTuple):
    """An op that is never lowered, and the configurations in which it is left."""

    op: LiveOp
    presence: Presence
    fails: bool = False
    """True if its refuser fails on it, so that the run gets no further."""


class OpFlow:
    """The ops of one definition's runs. Nothing is worked out until it is asked for."""

    def __init__(self, expansion: Expansion, matcher: Matcher, table: OpTable) -> None:
        self.expansion = expansion
        self.space = Space()
        self._matcher = matcher
        self._table = table

    @cached_property
    def _run(self) -> "_Propagation":
        project, matcher = self._matcher.project, self._matcher
        selectors = matcher.asking_for_ops
        watched = {one for chosen in selectors for one in matcher.select(chosen, self.expansion)}
        run = _Propagation(self.expansion, project.registry, self._table, self.space, watched)
        run.through(self.expansion.occurrences)
        return run

    @cached_property
    def leftovers(self) -> list[Leftover]:
        """What a pass fails on, or passes over for good, or what reaches the end off target."""
        run, target = self._run, self.expansion.definition.target
        found = [Leftover(op, presence, fails=True) for op, presence in run.failed.items()]
        # A launch translates only once the module of its kernel is serialized.
        launches = self.expansion.definition.input and LAUNCH_CALL in run.ops
        for ops in run.ops.values():
            for op, presence in ops.items():
                if target:
                    aimed: Configs = not matches(op.form, (*target, _MODULE))
                else:
                    unserialized = bool(launches) and name_of(op.form) == DEVICE
                    aimed = both(unserialized or not translatable(op.form), run.aimed[op.place])
                    aimed = either(aimed, bool(op.refuser) and presence.certain)
                if not op.assumed and (left := presence.within(aimed)).possible is not False:
                    found.append(Leftover(op, left))
        return found

    @property
    def undescribed(self) -> list[Occurrence]:
        """The steps that may do more than is known."""
        return list(self._run.undescribed)

    @property
    def unentered(self) -> list[Occurrence]:
        """The passes in a nest on an inner module, which the input does not have."""
        return list(self._run.unentered)

    def ever(self, patterns: Iterable[str]) -> Configs:
        """Where such an op is there at some time, or may be made out of sight."""
        run = self._run
        seen = (configs for form, configs in run.ever.items() if matches(form, patterns))
        return union((*seen, *(self.space.guard(one.guard) for one in run.undescribed)))

    def met_by(self, one: Occurrence, patterns: Iterable[str]) -> Configs:
        """Where a watched pass runs and finds such an op."""
        met = self._run.met.get(one, {})
        return union(configs for form, configs in met.items() if matches(form, patterns))


class _PassReach(NamedTuple):
    """Where a pass works: the configurations for each place."""

    places: dict[str, Configs]
    in_function: bool

    def of(self, op: LiveOp) -> Configs:
        hidden = self.in_function and is_top_level(op.form)
        return not hidden and self.places.get(op.place, False)


_Ops = dict[str, dict[LiveOp, Presence]]


class _Propagation:
    """Carries the live ops, each with its configurations, from one pass to the next."""

    def __init__(
        self,
        expansion: Expansion,
        registry: Registry,
        table: OpTable,
        space: Space,
        watched: Container[Occurrence],
    ) -> None:
        self._registry, self._table, self._space, self._watched = registry, table, space, watched
        self._has_input = bool(expansion.definition.input)
        self._has_own_input = expansion.definition.has_own_input
        self.ops: _Ops = {}
        """By form."""
        self.failed: dict[LiveOp, Presence] = {}
        self.ever: dict[str, Configs] = {}
        self.met: dict[Occurrence, dict[str, Configs]] = {}
        self.undescribed: dict[Occurrence, None] = {}
        self.unentered: dict[Occurrence, None] = {}
        self._passes = expansion.passes
        self.aimed: dict[str, Configs] = {HOST: False, LAUNCH: False, DEVICE: False, BINARY: True}
        """Where the code of each place is on its way to LLVM IR."""
        self._bridged: dict[str, Configs] = {}
        """Where an earlier conversion has changed types, which casts bridge."""
        self._described: Location | None = None
        self._work = {form for one in expansion.passes for form in self._lowered_by(one)}
        self._seed(expansion)

    def _seed(self, expansion: Expansion) -> None:
        given = [
            LiveOp(form, place, percent=share_of(op) or SURE, dead=share_of(op) == DEAD)
            for op in expansion.definition.input
            for place, form in [placed(op)]
        ]
        for op in given:
            self._add(op, Presence.sure(True))
        if not any(name_of(op.form).endswith(".func") for op in given):
            for place in (HOST, DEVICE):
                self._add(LiveOp(_FUNCTION, place, assumed=True), Presence.sure(True))
        for one in () if given else expansion.passes:
            runs = self._space.guard(one.guard)
            place = DEVICE if DEVICE in self._nests(one) else HOST
            for form in self._lowered_by(one):
                self._add(LiveOp(form, place, assumed=True), Presence.sure(runs))

    def through(self, steps: Sequence[Occurrence], depth: int = 0) -> None:
        for loop, members in groupby(steps, lambda one: one.context.loops[depth : depth + 1]):
            if loop and depth < _NESTED_FIXPOINTS:
                self._saturate(list(members), depth + 1)
            else:
                for one in members:
                    self._step(one)

    def _saturate(self, body: Sequence[Occurrence], depth: int) -> None:
        """Leave the ops that are there after one trip or more."""
        reached: dict[LiveOp, Presence] = {}
        while True:
            self.through(body, depth)
            now = {op: there for ops in self.ops.values() for op, there in ops.items()}
            grown = {op: there.join(reached.get(op, ABSENT)) for op, there in now.items()}
            if grown.items() <= reached.items():
                break
            reached |= grown
        self.ops = {}
        for op, there in reached.items():
            self.ops.setdefault(op.form, {})[op] = there

    def _step(self, one: Occurrence) -> None:
        if one in self._watched:
            self._watch(one, self._reach(one, self._space.guard(one.guard)))
        if one.step.kind == "use":
            return
        if one.step.kind == "opaque" and one.location == self._described:
            return  # The passes that a described pass runs are part of what is known of it.
        for effect, configs in self._effects(one):
            reach = self._reach(one, configs)
            if effect is not UNDESCRIBED:
                self._apply(one, effect, reach)
            if not effect.whole:
                self._make_uncertain(one, reach)
            self._described = one.location if effect.whole else None

    def _effects(self, one: Occurrence) -> list[tuple[PassEffect, Configs]]:
        """What it does, by the options that matter, which may be flags."""
        runs, entry = self._space.guard(one.guard), entry_of(one, self._registry)
        if not entry:
            return [
                (self._table.effect(one.name) if one.step.kind == "pass" else UNDESCRIBED, runs)
            ]
        cases: list[tuple[dict[str, str], Configs]] = [({}, runs)]
        for key, value in {pair: None for v in self._table.variants(entry) for pair in v}:
            if key not in one.options and self._table.effect(one.name, {key: value}) is UNDESCRIBED:
                continue  # Options that were not read are not taken to switch the pass off.
            holds = self._space.where(option_is(option_of(one, key, self._registry), value))
            cases = [
                (options | extra, narrowed)
                for options, configs in cases
                for extra, test in (({key: value}, holds), ({}, outside(holds)))
                if (narrowed := both(configs, test)) is not False
            ]
        if entry.dialect_filter and (dialects := one.options.get(entry.dialect_filter)):
            if not isinstance(dialects, str):
                return [(UNDESCRIBED, runs)]
            cases = [(options | {entry.dialect_filter: dialects}, c) for options, c in cases]
        return [(self._table.effect(one.name, options), configs) for options, configs in cases]

    def _nests(self, one: Occurrence) -> tuple[str, ...]:
        """The nests around it, with the one that it needs if that may be opened implicitly."""
        entry = entry_of(one, self._registry)
        implied = entry and entry.anchor in ((_FUNCTION,), (DEVICE,))
        if entry and implied and one.anchor[-1] == _MODULE:
            return (*one.anchor[1:], *entry.anchor)
        return one.anchor[1:]

    def _reach(self, one: Occurrence, runs: Configs) -> _PassReach:
        nests, entry = self._nests(one), entry_of(one, self._registry)
        innermost = nests[-1] if nests else ""
        in_function = innermost.endswith("func")
        if self._has_input and one.anchor[:2] == (_MODULE, _MODULE) and _MODULE not in self.ever:
            if not self.undescribed:
                self.unentered[one] = None
            return _PassReach({}, in_function)
        if DEVICE in nests:
            places = [DEVICE]
        elif (in_function and ANY_OP not in nests) or (entry and DEVICE in entry.skips):
            places = [HOST, LAUNCH]
        else:
            places = [HOST, LAUNCH, DEVICE]
        there = dict.fromkeys(places, runs)
        if innermost == _FUNCTION:
            functions = self._functions(places[0])
            there = {place: both(runs, functions) for place in places}
        return _PassReach(there, in_function)

    def _functions(self, place: str) -> Configs:
        """Where a `func.func` of the program is left. A declaration that a pass made is none."""
        return union(
            there.possible
            for form, ops in self.ops.items()
            if name_of(form) == _FUNCTION
            for op, there in ops.items()
            if op.place == place and not op.maker
        )

    def _watch(self, one: Occurrence, reach: _PassReach) -> None:
        self.met[one] = {
            form: union(
                both(there.possible, reach.places.get(op.place, False)) for op, there in ops.items()
            )
            for form, ops in self.ops.items()
        }

    def _make_uncertain(self, one: Occurrence, reach: _PassReach) -> None:
        """Mark the ops that this step can reach as perhaps gone.

        For a conversion to LLVM that holds where a flag skips it too, since such a run is not meant
        to be translated, and it may have done the work that later passes are taken to have.
        """
        self.undescribed[one] = None
        converts = converts_to_llvm(one.name)
        for ops in self.ops.values():
            for op, there in ops.items():
                reached = both(there.certain, reach.of(op))
                if reached is not False and (converts or not op.assumed):
                    certain = not converts and both(there.certain, outside(reached))
                    ops[op] = there._replace(certain=certain)

    def _apply(self, one: Occurrence, effect: PassEffect, reach: _PassReach) -> None:
        made: list[tuple[LiveOp, Presence]] = []
        for form in list(self.ops):
            if effect.row(form) is not None or _passes_over(effect, form):
                for op, there in list(self.ops[form].items()):
                    taken = there.within(configs := reach.of(op))
                    new = [op] if taken.possible is False else self._become(op, one, effect)
                    if new != [op]:
                        self._keep(op, outside(configs))
                        made += [(product, taken) for product in new]
        for place, runs in list(reach.places.items())[:1]:
            working = not self._has_input and both(runs, self._functions(place))
            for forms, configs in ((effect.always, runs), (effect.usually, working)):
                made += [(LiveOp(form, place, one), Presence.sure(configs)) for form in forms]
            for form in () if self._has_input else self._work.intersection(effect.renews):
                made.append((LiveOp(form, place, assumed=True), Presence.sure(runs)))
        self._settle(one, made)
        if effect.row(CAST) is not None and CAST not in self._lowered_by(one):
            # A pass that folds casts without being meant to also drops dead code.
            for op in [op for ops in self.ops.values() for op in ops if op.dead]:
                self._keep(op, outside(reach.of(op)))
        self._move(one, effect, reach, made)
        self._aim(one, effect, reach)

    def _become(self, op: LiveOp, one: Occurrence, effect: PassEffect) -> list[LiveOp]:
        row = effect.row(op.form)
        if _passes_over(effect, op.form):
            return [op._replace(refuser=op.refuser or one)]
        if row is None or (op.assumed and FAILS in row):
            return [op]
        # Without an input, a pass is taken to have work that no folding would spare it.
        if not self._has_input and row.get(op.form, 0) >= LEAST and op.form != CAST:
            return [op]
        products = []
        # Assumed work is of the kind that gives its likeliest product.
        likeliest = max(row.values(), default=SURE) if op.assumed else SURE
        for form, share in row.items():
            usual = not self._has_input and share >= min(PROBABLE, likeliest)
            percent = likelihood(op.form, op.percent, form, SURE if usual else share)
            if self._has_own_input and op.assumed and ":dynamic" in op.form:
                percent = min(percent, _SHAPE_DEPENDENT)
            if form == FAILS:
                product = op._replace(form=f"{FAILS}/{op.form}", percent=percent, refuser=one)
            elif name_of(form) == name_of(op.form):
                product = op._replace(form=form, percent=percent)
            else:
                place = place_of_product(op.place, op.form, form)
                product = LiveOp(form, place, one, percent, dead=op.dead)
            if percent >= (LEAST if self._has_input else _LEAST_WITHOUT_INPUT):
                products.append(product)
        return products

    def _settle(self, one: Occurrence, made: list[tuple[LiveOp, Presence]]) -> None:
        """Record what a pass made, and the ops that it fails on.

        Casts are kept only between two conversions: those within one cancel, or stand by an op that
        is itself left.
        """
        earlier = dict(self._bridged)
        for op, there in made:
            failure, form = placed(op.form)
            if failure:
                key = op._replace(form=form)
                self.failed[key] = there.join(self.failed.get(key, ABSENT))
            elif form == CAST and op.maker is one:
                self._bridged[op.place] = either(self._bridged.get(op.place, False), there.possible)
                self._add(op, there.within(earlier.get(op.place, False)))
            else:
                self._add(op, there)

    def _move(
        self,
        one: Occurrence,
        effect: PassEffect,
        reach: _PassReach,
        made: list[tuple[LiveOp, Presence]],
    ) -> None:
        """Take code into a new launch, from there to the device, and from there into a binary."""
        launched = union(t.possible for op, t in made if op.form == LAUNCH and op.maker is one)
        for op, there in self._at(HOST) if launched is not False else ():
            if not op.assumed and not is_top_level(op.form) and not op.form.startswith("gpu."):
                self._add(op._replace(place=LAUNCH, percent=LEAST), there.within(launched))
        for container, source, goal in ((LAUNCH, LAUNCH, DEVICE), (TARGETED, DEVICE, BINARY)):
            if effect.lowers(container):
                configs = reach.places.get(HOST, False)
                for op, there in self._at(source):
                    self._keep(op, outside(configs))
                    self._add(op._replace(place=goal), there.within(configs))

    def _aim(self, one: Occurrence, effect: PassEffect, reach: _PassReach) -> None:
        converts = not reach.in_function and "llvm.func" in (effect.row(_FUNCTION) or ())
        if converts or (CAST in self._lowered_by(one) and self._reconciles_for_llvm(one)):
            for place in (HOST, LAUNCH) if HOST in reach.places else reach.places:
                self.aimed[place] = either(self.aimed[place], self._space.guard(one.guard))

    def _reconciles_for_llvm(self, one: Occurrence) -> bool:
        """A compiler that emits C++, or a script that lowers only kernels, reconciles casts too."""
        return not one.context.owner.has_own_input or self._names_llvm

    @cached_property
    def _names_llvm(self) -> bool:
        return any(converts_to_llvm(one.name) for one in self._passes)

    def _lowered_by(self, one: Occurrence) -> tuple[str, ...]:
        entry = entry_of(one, self._registry)
        return entry.lowers if entry else ()

    def _at(self, place: str) -> Iterator[tuple[LiveOp, Presence]]:
        return iter([e for ops in self.ops.values() for e in ops.items() if e[0].place == place])

    def _add(self, op: LiveOp, there: Presence) -> None:
        if there.possible is False:
            return
        for other in list(self.ops.get(op.form, ())):
            if _supersedes(op, other):
                self._keep(other, outside(there.possible))
        ops = self.ops.setdefault(op.form, {})
        ops[op] = there.join(ops.get(op, ABSENT))
        self.ever[op.form] = either(self.ever.get(op.form, False), there.possible)

    def _keep(self, op: LiveOp, configs: Configs) -> None:
        ops = self.ops[op.form]
        ops[op] = ops[op].within(configs)
        if ops[op].possible is False:
            del ops[op]
        if not ops:
            del self.ops[op.form]


def _supersedes(op: LiveOp, other: LiveOp) -> bool:
    """Does `op` stand for `other`, which an earlier run of the same pass made?

    Dropping that one keeps the number of live ops from growing with the length of the pipeline.
    """
    if not op.maker or not other.maker or op.maker is other.maker:
        return False
    alike = (op.maker.name, op.place) == (other.maker.name, other.place)
    return alike and other.percent <= op.percent


def _passes_over(effect: PassEffect, form: str) -> bool:
    """True if it leaves this op on tensors, and would turn it into loops on buffers."""
    if not form.startswith("linalg.") or not has_tensors(form) or effect.lowers(form):
        return False
    on_buffers = effect.row(f"{name_of(form)}:memref") or ()
    return any(product.endswith((".for", ".parallel")) for product in on_buffers)
