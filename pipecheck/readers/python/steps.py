"""Steps from values."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby

from pipecheck.model.base import Syntax
from pipecheck.model.condition import Equals
from pipecheck.model.definition import DEFAULT_ANCHOR
from pipecheck.model.errors import PipecheckError
from pipecheck.model.location import NOWHERE, Location
from pipecheck.model.steps import Branch, Nest, Opaque, Pass, Repeat, Step, walk
from pipecheck.model.value import Unknown
from pipecheck.model.value import Value as OptionValue
from pipecheck.readers import idioms
from pipecheck.readers.python.branches import either, paired
from pipecheck.readers.python.conditions import literal_of
from pipecheck.readers.python.flags import pass_flags
from pipecheck.readers.python.lists import column
from pipecheck.readers.python.pipeline_strings import PipelineString
from pipecheck.readers.python.recognition import Evidence, Vocabulary, leaves
from pipecheck.readers.python.strings import described, formatted, known_text
from pipecheck.readers.python.values import (
    Arguments,
    Choice,
    Constant,
    Item,
    Literal,
    Loop,
    Manager,
    Scope,
    Sequence,
    Symbol,
    Table,
    Text,
    Value,
    When,
    Within,
    alternatives,
    as_pair,
)

MODULE = DEFAULT_ANCHOR["mlir"]

Uses = Callable[[Within, list[Step]], list[Step]]
"""Given a call and the steps that it added, the steps to put there."""


def _inline(_: Within, steps: list[Step]) -> list[Step]:
    return steps


class StepMaker:
    """Makes steps of one value, and keeps the evidence that it is a pipeline."""

    def __init__(self, vocabulary: Vocabulary, location: Location, uses: Uses = _inline) -> None:
        self._vocabulary = vocabulary
        self._location = location
        self._uses = uses
        self._open: list[Scope] = []
        self._in_manager = 0
        self._of_strings = False
        self.evidence = Evidence()
        self.syntax: Syntax = "mlir"
        self.anchor: str | None = None

    def pipeline(self, value: Value) -> list[Step]:
        """Its steps, without the nest on `builtin.module` that whole pipelines are wrapped in."""
        steps = self._steps(value)
        inner = unwrapped(steps)
        if inner is not None and steps:
            self.anchor = MODULE
        return steps if inner is None else inner

    def _steps(self, value: Value) -> list[Step]:
        if isinstance(value, Manager):
            return self._manager(value)
        if isinstance(value, Table):
            return self._table(value)
        if isinstance(value, Sequence):
            return self._list(value)
        if isinstance(value, Text):
            return self._text(value)
        if isinstance(value, Choice):
            return either(value.when, self._steps(value.then), self._steps(value.otherwise))
        if isinstance(value, Constant):
            self.evidence.junk += bool(value.value)
            return []
        return [self._symbol(value)] if isinstance(value, Symbol) else []

    def _items(self, items: Iterable[Item], make: Callable[[Value], list[Step]]) -> list[Step]:
        steps = []
        for scopes, run in groupby(items, key=lambda item: item.scopes[:1]):
            if scopes:
                # A list that a call changed and then ran names that call twice.
                is_new = scopes[0] not in self._open
                self._open.append(scopes[0])
                inner = self._items((Item(item.value, item.scopes[1:]) for item in run), make)
                self._open.pop()
                steps += self._scoped(scopes[0], inner) if is_new else inner
            else:
                steps += [step for item in run for step in make(item.value)]
        return paired(steps)

    def _scoped(self, scope: Scope, steps: list[Step]) -> list[Step]:
        if not steps:
            return []
        if isinstance(scope, When):
            return either(scope, steps, [])
        if isinstance(scope, Loop):
            return [Repeat(count=scope.count, steps=tuple(steps), location=scope.location)]
        return self._uses(scope, steps)

    def _manager(self, manager: Manager) -> list[Step]:
        if manager.location != NOWHERE:  # One that was made here, and is filled out of sight.
            symbols = [item.value for item in manager.items if isinstance(item.value, Symbol)]
            self.evidence.managed += any(one.is_many and one.call for one in symbols)
        self._in_manager += 1
        outer, self._of_strings = self._of_strings, False
        steps = self._items(manager.items, self.pipeline if manager.is_root else self._steps)
        self._in_manager -= 1
        self._of_strings = outer
        if manager.is_root and manager.ops == (MODULE,):
            self.anchor = MODULE
        elif steps and manager.ops is not None:
            return [Nest(ops=manager.ops, steps=tuple(steps), location=manager.location)]
        return steps

    def _list(self, sequence: Sequence) -> list[Step]:
        if sequence.is_set:
            self.evidence.junk += len(sequence.items)
            return [Opaque(label="a set, which has no order", location=self._location)]
        label, held = as_pair(sequence) or (None, None)
        name = known_text(label) if label else None
        if label and name and held and re.fullmatch(r"\w[\w -]*", name):
            if isinstance(held, Table):
                return self._configured(label, held)
            is_stage = isinstance(held, Sequence) and name not in self._vocabulary.passes
            if is_stage or (isinstance(held, Symbol) and held.label):
                return self._steps(held)
        items = sequence.items
        if (flags := pass_flags(items, self._vocabulary.passes)) is not None:
            items, self.syntax = flags
            self.evidence.flags += 1
        outer = self._of_strings
        self._of_strings = any(isinstance(item.value, Text) for item in items)
        steps = self._items(items, self._steps)
        self._of_strings = outer
        return steps

    def _configured(self, name: Value, options: Table) -> list[Step]:
        """`("inline", {"max-iterations": 2})`"""
        entries = [as_pair(item.value) if not item.scopes else None for item in options.items]
        given = {known_text(entry[0]) or "": _option(entry[1]) for entry in entries if entry}
        changes = {
            "options": given,
            "options_complete": len(given) == len(entries) and "" not in given,
        }
        given.pop("", None)
        return [step.model_copy(update=changes) for step in self._steps(name)]

    def _table(self, table: Table) -> list[Step]:
        held = [item.value for item in column(table, 1)]
        if not all(type(one) in (Sequence, Symbol, Choice) or _is_list(one) for one in held):
            self.evidence.junk += 2 * len(held)
        keys = [known_text(item.value) or "" for item in column(table, 0)]
        is_staged = all(map(idioms.PYTHON_STAGE_NAMES.search, keys))
        if is_staged or idioms.PYTHON_SEQUENCE_NAMES.search(table.name):
            return self._items(column(table, 1), self._steps)
        steps: list[Step] = []
        for index, item in enumerate(reversed(table.items)):
            key, value = as_pair(item.value) or (item.value, item.value)
            own = self._items([Item(value, item.scopes)], self._steps)
            test = Equals(table.name, literal_of(key) or described(key))
            steps = either(When(test, self._location), own, steps) if index else own
        return steps

    def _text(self, text: Text) -> list[Step]:
        literals = [leaf for leaf in leaves(text) if isinstance(leaf, Literal)]
        where = literals[-1].origin.file.locate(literals[-1].origin.node) if literals else None
        if any(_TEMPLATE.search(literal.text) for literal in literals):
            text = formatted(text, Arguments([], {}), where or self._location)

        try:
            steps = PipelineString(self._scoped, self.syntax, where or self._location).steps(
                text.items
            )
        except PipecheckError as error:
            self.evidence.junk += 1
            label = f"a string that is no pipeline: {error.problems[0].message}"
            return [Opaque(label=label, location=where or self._location)]
        self.evidence.hint = max([self.evidence.hint, *(one.origin.hint for one in literals)])
        for step in walk(steps):
            self._count(step)
        return paired(steps)

    def _count(self, step: Step) -> None:
        if isinstance(step, Pass):
            self.evidence.count(step.name, self._vocabulary)
            self.evidence.managed += bool(self._in_manager)
        elif isinstance(step, Nest) and step.ops and step.steps:
            is_known = step.ops[0] in self._vocabulary.ops
            self.evidence.managed += is_known and any(one.kind == "pass" for one in walk([step]))
            self.evidence.junk += not is_known and "." not in step.ops[0] and self.syntax == "mlir"
        elif isinstance(step, Nest) and step.ops:
            self.evidence.junk += 1

    def _symbol(self, symbol: Symbol) -> Step:
        name = (symbol.path or "").rpartition(".")[2]
        is_factory = self._vocabulary.is_factory(symbol)
        may_be_factory = name and not self._of_strings and not _NO_FACTORY.search(name)
        if symbol.is_many or not (is_factory or may_be_factory):
            label = re.sub(r"@\d+", "", symbol.text)
            return Opaque(label=label, name=name or None, location=symbol.location)
        self.evidence.factories += is_factory
        self.evidence.functions += not is_factory
        self.evidence.managed += bool(self._in_manager)
        registry = self._vocabulary.registry
        entry = registry.get(symbol.label or name) or registry.get(name)
        options = {}
        for keyword, value in symbol.call.keywords.items() if symbol.call else ():
            dashed = keyword.replace("_", "-")
            key = dashed if entry and dashed in (entry.options or ()) else keyword
            options[entry.fields.get(key, key) if entry else key] = _option(value)
        return Pass(
            name=entry.name if entry else symbol.label or name,
            factory=None if symbol.is_pass else name,
            options=options,
            options_complete=not symbol.call
            or (symbol.call.complete and not symbol.call.positional),
            location=symbol.location,
        )


def is_pipeline(value: Value, vocabulary: Vocabulary) -> bool:
    if isinstance(value, Symbol | Constant) or not vocabulary.may_be_passes(value):
        return False
    maker = StepMaker(vocabulary, NOWHERE)
    maker.pipeline(value)
    is_list = any(isinstance(one.value, Sequence) for one in alternatives(value))
    return maker.evidence.convinces(is_list)


_TEMPLATE = re.compile(r"\w\{\{\s*[\w{]")
"""A pass with doubled braces is waiting for `str.format`."""
_NO_FACTORY = re.compile(r"^[A-Z0-9_]+$|pipeline|passes|stage", re.ASCII)


def _is_list(value: Value) -> bool:
    """Is it a string that names more than one thing?"""
    return isinstance(value, Text) and not re.fullmatch(r"[\w.-]*", known_text(value) or ",")


def _option(value: Value) -> OptionValue:
    if isinstance(value, Constant):
        return literal_of(value) or ""
    if isinstance(value, Sequence):
        known = [one for item in value.items if isinstance(one := _option(item.value), str)]
        if len(known) == len(value.items) and not any(item.scopes for item in value.items):
            return ",".join(known)
    text = known_text(value)
    condition = value.condition if isinstance(value, Symbol) else None
    return Unknown(described(value), condition) if text is None else text


def unwrapped(steps: Iterable[Step]) -> list[Step] | None:
    """None unless every pass is in an outer nest on `builtin.module`."""
    result: list[Step] = []
    nests = 0
    for step in steps:
        if isinstance(step, Nest) and step.ops == (MODULE,):
            result += step.steps
        elif isinstance(step, Branch):
            then, otherwise = unwrapped(step.then), unwrapped(step.otherwise)
            if (then is None and step.then) or (otherwise is None and step.otherwise):
                return None
            result += either(When(step.condition, step.location), then or [], otherwise or [])
        elif isinstance(step, Opaque):
            result.append(step)
            continue
        else:
            return None
        nests += 1
    return result if nests else None
