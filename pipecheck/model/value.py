"""Values of options and flags."""

import re
from dataclasses import dataclass, field

from pipecheck.model.condition import TaggedCondition
from pipecheck.model.expression import Expression
from pipecheck.model.expression import Ref as Ref
from pipecheck.model.expression import meaning as meaning


@dataclass(frozen=True, slots=True)
class Unknown:
    """A value that the source computes.

    It becomes known once a flag named `text` is bound, or once its `condition` or
    `expression` is decided.
    """

    text: str
    condition: TaggedCondition | None = None
    expression: Expression | None = field(default=None, compare=False)
    cases: tuple[tuple[TaggedCondition, str], ...] = field(default=(), repr=False)
    """If it is one of a few literals: when it is each."""

    def __str__(self) -> str:
        return f"?{self.text}"


Value = str | Ref | Unknown


def list_items(text: str) -> list[str]:
    """The meanings of a list value's items. Commas inside brackets do not split."""
    items = [""]
    depth = 0
    for piece in re.split(r"([,(){}\[\]])", meaning(text)):
        if piece == "," and depth == 0:
            items.append("")
            continue
        depth += (piece in ("(", "{", "[")) - (piece in (")", "}", "]"))
        items[-1] += piece
    return [meaning(item) for item in items if item.strip()]
