"""Rules and waivers, with the keys that files use, and what comments claim."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import Field, field_serializer, model_validator
from pydantic.json_schema import SkipJsonSchema
from pydantic_core.core_schema import bool_schema, str_schema

from pipecheck.model.base import Frozen, Keyed, OneOrMore, Severity, as_keys, written_as
from pipecheck.model.condition import Condition
from pipecheck.model.condition_syntax import parse_condition, write_condition
from pipecheck.model.location import NOWHERE, Location
from pipecheck.model.selector import Selector, Term, Terms
from pipecheck.model.witness import Witness


def _condition(written: object) -> Condition:
    if isinstance(written, Condition):
        return written
    if not isinstance(written, str):
        raise ValueError("a condition is text, such as `not debug`")
    return parse_condition(written)


WrittenCondition = Annotated[
    Condition, written_as(_condition, write_condition, str_schema(), bool_schema())
]


class Window(Keyed):
    after: Selector
    before: Selector


class Count(Keyed):
    min: int = Field(default=0, ge=0)
    max: int | None = Field(default=None, ge=0)

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if self.max is None and self.min == 0:
            raise ValueError("`count` needs `max`, or a `min` above 0")
        if self.max is not None and self.min > self.max:
            raise ValueError("`min` is greater than `max`")
        return self


class OptionTest(Keyed):
    """What a list option must and must not hold, or whether an option is set at all."""

    has: OneOrMore[str] = ()
    lacks: OneOrMore[str] = ()
    given: bool | None = None


class OnlyIf(Keyed):
    """What op flow must confirm before a rule's finding stands."""

    left: OneOrMore[str] = ()
    """Such an op, made by a pass that the rule names, reaches the end unlowered."""
    present: OneOrMore[str] = ()
    """The input has such an op, or comes to have one. Without an input it is taken to."""
    finds: OneOrMore[str] = ()
    """Such an op is there when the pass that the finding points at runs."""
    gone: OneOrMore[str] = ()
    """No such op is there whenever the rule's pass runs."""
    never_in_order: bool | Literal["each"] = False
    """The passes of a pairing or of `between` do not also run in the right order.

    With `each`, the passes of a list do not stand in for one another, but for `between`'s `pass`.
    """


@dataclass(frozen=True)
class VerbKey:
    """Marks a field of `Rule` as a verb, and says what the readers of files must know of it."""

    modifiers: tuple[str, ...] = ()
    """The further keys that go with it."""
    in_comments: bool = False
    """True if a comment in the source can state it of one step."""
    lists_passes: bool = False
    """True if its value is a sequence of passes, which takes the place of `pass`."""
    compares: bool = False
    """True if its value names definitions, which are its scope and are held against the first."""


_NEEDS = VerbKey(("within", "ignoring", "same-nest"), in_comments=True)
_FORBIDS = VerbKey(("same-nest",), in_comments=True)


class Rule(Keyed):
    """A claim about every run of the definitions in its scope. It has exactly one verb."""

    id: str = Field(min_length=1)
    pass_: Selector | None = None

    followed_by: Annotated[Selector | None, _NEEDS] = None
    preceded_by: Annotated[Selector | None, _NEEDS] = None
    not_after: Annotated[Selector | None, _FORBIDS] = None
    not_before: Annotated[Selector | None, _FORBIDS] = None
    order: Annotated[
        tuple[Selector, ...] | None, VerbKey(lists_passes=True), Field(min_length=2)
    ] = None
    between: Annotated[Window | None, VerbKey()] = None
    not_between: Annotated[Window | None, VerbKey()] = None
    count: Annotated[Count | None, VerbKey()] = None
    never: Annotated[bool | None, VerbKey()] = None
    last: Annotated[bool | None, VerbKey(("ignoring",))] = None
    options: Annotated[dict[str, str | OptionTest] | None, VerbKey(), Field(min_length=1)] = None
    anchor: Annotated[OneOrMore[str] | None, VerbKey()] = None
    only_via: Annotated[OneOrMore[str] | None, VerbKey()] = None
    same_in: Annotated[tuple[str, ...] | None, VerbKey(compares=True), Field(min_length=1)] = None

    within: int | None = Field(default=None, ge=1)
    ignoring: Selector | None = None
    same_nest: bool = False

    reason: str | None = None
    severity: Severity = "error"
    in_: OneOrMore[str] | None = None
    except_: OneOrMore[str] = ()
    when: WrittenCondition | None = None
    only_if: OnlyIf | None = None
    links: OneOrMore[str] = ()
    witness: Witness | None = None

    location: SkipJsonSchema[Location] = Field(default=NOWHERE, exclude=True)
    pack: SkipJsonSchema[str | None] = Field(default=None, exclude=True)
    """The shipped pack that holds it; None for a user's rule."""
    steps: SkipJsonSchema[frozenset[Location]] = Field(default=frozenset(), exclude=True)
    """For a rule written as a comment, the steps that it is about."""

    def _value(self, key: str) -> object:
        return getattr(self, key.replace("-", "_"))

    def _verbs(self) -> list[str]:
        values = self.__dict__
        return [verb for field, verb in _VERB_FIELDS.items() if values[field] is not None]

    @property
    def verb(self) -> str:
        return self._verbs()[0]

    @property
    def partner(self) -> Selector | None:
        """The verb's value, if that is one selector: the B of `followed-by: B`."""
        value = self._value(self.verb)
        return value if isinstance(value, Terms) else None

    @property
    def compared(self) -> tuple[str, ...]:
        """The definitions that it holds against the first of them; none for most verbs."""
        value = self._value(self.verb)
        return value if VERBS[self.verb].compares and isinstance(value, tuple) else ()

    @property
    def scope(self) -> tuple[str, ...] | None:
        """The names and globs of the definitions that it judges; None for every pipeline."""
        return self.compared or self.in_

    def applied_to(self, name: str) -> Self:
        """This rule for an example of that name: without `when`, `except` and other definitions."""
        compared = {self.verb.replace("-", "_"): (self.compared[0], name)} if self.compared else {}
        return self.model_copy(update={"when": None, "except_": (), **compared})

    @property
    def selectors(self) -> tuple[Selector, ...]:
        """Every selector that is written in it, `pass` first."""
        return tuple(_selectors((self.pass_, self._value(self.verb), self.ignoring)))

    @property
    def terms(self) -> tuple[Term, ...]:
        """The terms of all its selectors, as they are written."""
        return tuple(term for chosen in self.selectors for term in chosen.terms)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        verbs = self._verbs()
        if not verbs:
            raise ValueError(f"rule `{self.id}` needs a verb: one of {', '.join(VERBS)}")
        if len(verbs) > 1:
            raise ValueError(f"rule `{self.id}` has {' and '.join(verbs)}: write one rule for each")
        verb = verbs[0]
        if VERBS[verb].lists_passes and self.pass_:
            raise ValueError(f"`{verb}` lists its own passes, and takes no `pass`")
        if not VERBS[verb].lists_passes and not self.pass_:
            raise ValueError(f"rule `{self.id}` needs `pass`: the pass that it speaks of")
        for key in _MODIFIERS:
            if self._value(key) and key not in VERBS[verb].modifiers:
                takers = (f"`{name}`" for name, one in VERBS.items() if key in one.modifiers)
                raise ValueError(f"`{key}` goes only with {' or '.join(takers)}")
        if self.ignoring and "within" in VERBS[verb].modifiers and not self.within:
            raise ValueError("`ignoring` leaves passes out of the count for `within`: add `within`")
        if self._value(verb) is False:
            raise ValueError(f"`{verb}` can only be true")
        if () in (self._value(verb), self.in_):
            raise ValueError(f"rule `{self.id}` has an empty list")
        return self


VERBS = {
    name.replace("_", "-"): mark
    for name, field in Rule.model_fields.items()
    for mark in field.metadata
    if isinstance(mark, VerbKey)
}
_VERB_FIELDS = {verb.replace("-", "_"): verb for verb in VERBS}
_MODIFIERS = dict.fromkeys(key for verb in VERBS.values() for key in verb.modifiers)


def _selectors(value: object) -> Iterator[Terms]:
    if isinstance(value, Terms):
        yield value
    elif isinstance(value, tuple | Keyed):  # A model iterates over pairs of key and value.
        for part in value:
            yield from _selectors(part)


class ProposedRule(Frozen):
    """A rule that a command proposes. It is dumped as a user would write it in a file."""

    rule: Rule

    @field_serializer("rule")
    def _as_written(self, rule: Rule) -> dict[str, object]:
        return as_keys(rule)


class Waiver(Keyed):
    """Accepts a rule's findings: in some definitions, or on one line if written as a comment."""

    rule: str = Field(min_length=1)
    reason: str = Field(pattern=r"\S")
    in_: OneOrMore[str] | None = None

    location: SkipJsonSchema[Location] = Field(default=NOWHERE, exclude=True)
    line: SkipJsonSchema[int | None] = Field(default=None, exclude=True)
    """For a comment, the line of its file that it covers."""
    pack: SkipJsonSchema[str | None] = Field(default=None, exclude=True)


class Claim(Frozen):
    """A sentence of the authors' which says that one pass runs before or after another."""

    subject: str
    side: Literal["before", "after"]
    other: str
    sentence: str
    location: Location
    above: frozenset[Location] = Field(default=frozenset(), exclude=True)
    """The steps that it stands above. It speaks only of the pipelines that run one of them."""
    steps: frozenset[Location] = Field(default=frozenset(), exclude=True)
    """Those of them that are its subject. If none, it speaks of the pass wherever that runs."""

    @property
    def order(self) -> tuple[str, str]:
        """The earlier pass, and the later one."""
        pair = self.subject, self.other
        return pair if self.side == "before" else (self.other, self.subject)
