"""Claims that a real compiler can settle: a rule's reproducer, and invariants of the IR."""

from typing import Literal

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from pipecheck.model.base import Keyed, OneOrMore
from pipecheck.model.location import NOWHERE, Location
from pipecheck.model.selector import Selector


class Expectation(Keyed):
    """What a good output looks like, besides exit status 0."""

    absent: OneOrMore[str] = ()
    present: OneOrMore[str] = ()
    invariant: OneOrMore[str] = ()


class Witness(Keyed):
    tool: str
    input: str
    """Relative to the file that holds the rule."""
    good: str
    bad: str
    expect: Expectation = Field(default_factory=lambda: Expectation())


class Invariant(Keyed):
    id: str
    op: OneOrMore[str] = ()
    never_in: Literal["loop"] | None = None
    only_in: Literal["entry-block"] | None = None
    beside: OneOrMore[str] | None = None
    holds: Literal["defined-before-use"] | None = None
    gone_after: Selector | None = None
    absent: str | None = None
    command: tuple[str, ...] | None = None
    reason: str | None = None

    location: SkipJsonSchema[Location] = Field(default=NOWHERE, exclude=True)
