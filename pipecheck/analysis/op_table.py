"""What each pass makes of each op, by the registry.

A measured entry has `rewrites`: rows of forms and what they become, each product with the share of
samples in which it appeared, if not in all. A form that has no row stays as it is; but if a row
lists those that are `kept`, the pass has seen no others. Rows under a line of options replace
those above when the pass has these options.

    scf.for scf.for:index -> arith.addi:index cf.br:index
    memref.dim:memref -> memref.dim:memref=60% arith.constant:index=40%
    {full-unroll=true}
    vector.print:vector -> vector.extract:vector vector.print
    {dynamic=true} unknown
"""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from pipecheck.model.errors import refusal
from pipecheck.model.ops import (
    FAILS,
    KEPT,
    TYPES,
    dialect_of,
    has_tensors,
    matches,
    name_of,
    placed,
    share_of,
    traits_of,
    translatable,
)
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo, Registry
from pipecheck.model.selector import Term, selector
from pipecheck.model.value import list_items, meaning

SURE = 100
PROBABLE = 90
"""The most that is claimed for a form that was not itself measured."""
LEAST = 40
"""An op that is less likely than this is taken to be absent. Set on the benchmark's training
programs: lower, and working pipelines get warnings; higher, and broken ones get none."""

_PATTERN_ROUNDS = 3
"""How often the pattern sets of one conversion are applied in turn, in place of a fixpoint."""

Products = Mapping[str, int]
"""Forms, each with the percentage of programs in which it is there."""
Options = tuple[tuple[str, str], ...]


@dataclass(frozen=True, eq=False)
class PassEffect:
    """What one pass does, with its options decided."""

    row: Callable[[str], Products | None]
    """What a form becomes; None if it stays as it is."""
    always: tuple[str, ...] = ()
    """What it makes whatever is there."""
    usually: tuple[str, ...] = ()
    """What it is taken to make when the input is unknown."""
    renews: tuple[str, ...] = ()
    """Work that it is taken to make for a later pass when the input is unknown."""
    whole: bool = True
    """False if it may do more than is known."""

    def lowers(self, form: str) -> bool:
        row = self.row(form)
        return row is not None and row.get(form, 0) < LEAST and row.get(FAILS, 0) < LEAST

    def apply(self, forms: Products) -> dict[str, int]:
        after = dict.fromkeys(self.always, SURE)
        for form, percent in forms.items():
            row = self.row(form)
            for product, share in ({form: SURE} if row is None else row).items():
                if (likely := likelihood(form, percent, product, share)) >= LEAST:
                    after[product] = max(likely, after.get(product, 0))
        return after


UNDESCRIBED = PassEffect(lambda _: None, whole=False)


def likelihood(form: str, percent: int, product: str, share: int) -> int:
    """How likely a product is, from how likely its op is and the share that becomes it.

    An op that escaped one folding mostly escapes the next, so staying does not multiply. Other
    results are rounded down to tens, which keeps the distinct live ops few.
    """
    return min(percent, share) if product == form else percent * share // 1000 * 10


def is_described(entry: PassInfo) -> bool:
    """Does the entry say what its pass does to ops, if only that it lowers none?"""
    return not entry.model_fields_set.isdisjoint(("rewrites", "lowers", "emits"))


class OpTable:
    """Looks up the effect of each pass on ops, and the passes that lower an op.

    `named` gives the ops that a pass lowers, for passes that the registry does not describe.
    """

    def __init__(self, registry: Registry, named: Mapping[str, Sequence[str]] = {}) -> None:
        self._registry = registry
        self._named = named
        self._entries = [e for e in registry if e.syntax == "mlir" and is_described(e)]
        self._sections: dict[str, dict[Options, dict[str, str] | None]] = {}
        self._effects: dict[tuple[str, Options], PassEffect] = {}
        self._nearest: dict[str, list[str]] = {}
        self._lowerers: dict[str, list[Term]] = {}

    @classmethod
    def of(cls, project: Project) -> "OpTable":
        """Make a project's table. A group `other-DIALECT-lowering` lowers that dialect."""
        named: dict[str, list[str]] = {}
        for group, members in project.groups.items():
            if dialect := re.fullmatch(r"other-(\w+)-lowering", group):
                for member in members.terms:
                    named.setdefault(member.pattern, []).append(f"{dialect[1]}.*")
        return cls(project.registry, named)

    def __bool__(self) -> bool:
        return bool(self._entries)

    def variants(self, entry: PassInfo) -> list[Options]:
        """The options under which it has other rows."""
        return [options for options in self._rows(entry) if options]

    def effect(self, name: str, options: Mapping[str, str] | None = None) -> PassEffect:
        key = (name, tuple(sorted((options or {}).items())))
        if key not in self._effects:
            entry = self._registry.get(name)
            own = entry and entry.name == name
            effect = self._effect(entry, dict(key[1])) if entry and own else UNDESCRIBED
            if effect is UNDESCRIBED and (ops := self._named.get(name)):
                effect = PassEffect(lambda form: {} if matches(form, ops) else None, whole=False)
            self._effects[key] = effect
        return self._effects[key]

    def _effect(self, entry: PassInfo, options: Mapping[str, str]) -> PassEffect:
        if entry.rewrites is not None:
            return self._measured(entry, options)
        emitted = dict.fromkeys(entry.emits, SURE)
        parts = [e for e in self._entries if e.rewrites and {*e.populates} & {*entry.populates}]
        if not parts and not is_described(entry):
            return UNDESCRIBED

        def row(form: str) -> Products | None:
            if matches(form, entry.lowers):
                return emitted
            # One conversion applies its patterns to what they make, in whatever order.
            forms: Products = {form: SURE}
            for part in parts * _PATTERN_ROUNDS:
                forms = self.effect(part.name).apply(forms)
            return None if form in forms or FAILS in forms else forms

        known = {function for part in parts for function in part.populates}
        whole = is_described(entry) or known.issuperset(entry.populates)
        return PassEffect(cache(row), always=() if entry.lowers else entry.emits, whole=whole)

    def _measured(self, entry: PassInfo, options: Mapping[str, str]) -> PassEffect:
        given = {**(entry.options or {}), **options}
        rows: dict[str, str] = {}
        for wanted, section in self._rows(entry).items():
            if all(meaning(given.get(key) or "") == meaning(value) for key, value in wanted):
                if section is None:
                    return UNDESCRIBED
                rows |= section
        lists_kept = KEPT in rows.values()
        dialects = list_items(options.get(entry.dialect_filter or "", ""))

        def row(form: str) -> Products | None:
            if dialects and dialect_of(form) not in dialects:
                return None
            if form in rows:
                return None if rows[form] == KEPT else _products(rows[form], entry)
            if lists_kept:
                alike = {f: r for f, r in rows.items() if name_of(f) == name_of(form) and r != KEPT}
                if alike:
                    return _average(form, {f: _products(r, entry) for f, r in alike.items()})
                return None if translatable(form) else {form: PROBABLE}
            if translatable(form) or form in self._measured_forms:
                return None
            if nearest := self._nearest_forms(form):
                return _average(
                    form, {one: _products(rows.get(one, one), entry) for one in nearest}
                )
            return None if matches(form, self._declared) else {form: PROBABLE}

        if entry.lowers:
            return PassEffect(cache(row), renews=entry.emits)
        return PassEffect(cache(row), usually=entry.emits)

    def _rows(self, entry: PassInfo) -> dict[Options, dict[str, str] | None]:
        """Its rows by options and form. The products are left as text until they are needed."""
        if entry.name not in self._sections:
            section: dict[str, str] = {}
            sections: dict[Options, dict[str, str] | None] = {(): section}
            for line in filter(str.strip, (entry.rewrites or "").splitlines()):
                forms, arrow, products = line.partition("->")
                header, brace, rest = line.strip().partition("}")
                if arrow:
                    section.update(dict.fromkeys(forms.split(), products.strip()))
                elif header.startswith("{") and brace and rest.strip() in ("", "unknown"):
                    section = {}
                    sections[selector(f"_{header}}}").terms[0].options] = None if rest else section
                else:
                    raise _bad_row(line, entry)
            self._sections[entry.name] = sections
        return self._sections[entry.name]

    @cached_property
    def _measured_forms(self) -> set[str]:
        return {f for e in self._entries for rows in self._rows(e).values() for f in rows or ()}

    @cached_property
    def _declared(self) -> list[str]:
        """The ops that entries name by hand. Measured passes are taken to leave these alone."""
        return [op for e in self._entries if not e.rewrites for op in (*e.lowers, *e.emits)]

    def _nearest_forms(self, form: str) -> list[str]:
        """The measured forms of the same op that are most like it; else those of its dialect."""

        def distance(other: str) -> tuple[bool, bool, int]:
            # Types decide most which pass takes an op, and sparse tensors have passes of their own.
            traits = {*traits_of(form)} ^ {*traits_of(other)}
            return (
                has_tensors(other) != has_tensors(form),
                name_of(other) != name_of(form),
                sum(1 + (trait in TYPES) + 2 * (trait == "sparse") for trait in traits),
            )

        if form not in self._nearest:
            start = f"{dialect_of(form)}."
            related = {one: distance(one) for one in self._measured_forms if one.startswith(start)}
            least = min(related.values(), default=None)
            self._nearest[form] = sorted(one for one in related if related[one] == least)
        return self._nearest[form]

    def after(
        self, ops: Products, name: str, options: Mapping[str, str] | None = None
    ) -> dict[str, int]:
        """The ops that are there after a pass that reaches them all."""
        forms: dict[str, int] = {}
        for op, percent in ops.items():
            forms[placed(op)[1]] = max(percent, forms.get(placed(op)[1], 0))
        return self.effect(name, options).apply(forms)

    def lowerers(self, op: str) -> list[Term]:
        """The passes that lower it, the usual ones first: those that name what they lower."""
        form = placed(op)[1]
        if form not in self._lowerers:
            ranked = []
            for entry in self._entries:
                terms = (Term(entry.name, options) for options in self._rows(entry))
                able = (t for t in terms if self.effect(entry.name, dict(t.options)).lowers(form))
                if term := next(able, None):
                    row = self.effect(entry.name, dict(term.options)).row(form) or {}
                    ranked.append((_rank(form, entry, row), term))
            self._lowerers[form] = [term for _, term in sorted(ranked)]
        return self._lowerers[form]


def _rank(form: str, entry: PassInfo, row: Products) -> tuple[int, ...]:
    """Sort the passes that lower a form: first those that always take it and name its dialect."""
    return (
        not entry.lowers,
        row.get(form, 0),
        dialect_of(form) not in map(dialect_of, entry.lowers),
        entry.location.line,
    )


def _products(text: str, entry: PassInfo) -> dict[str, int]:
    products = {}
    for word in text.split():
        if (share := share_of(word)) is None:
            raise _bad_row(text, entry)
        products[word.partition("=")[0]] = share
    return products


def _average(form: str, rows: Mapping[str, Products]) -> Products:
    """The rows of similar forms, as one row for this one."""
    total: Counter[str] = Counter()
    for other, row in rows.items():
        for product, share in row.items():
            renamed = name_of(form) + product.removeprefix(name_of(other))
            same_op = name_of(product) == name_of(other)
            total[form if product == other else renamed if same_op else product] += share
    return {product: min(PROBABLE, share // len(rows)) for product, share in total.items()}


def _bad_row(line: str, entry: PassInfo) -> Exception:
    return refusal(
        f"`{line.strip()[:80]}` in the `rewrites` of {entry.name} is not a row",
        entry.location,
        "write `OP -> OP OP=60%`, or a line of options such as `{full-unroll=true}`",
    )
