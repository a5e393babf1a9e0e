"""Selectors: which passes a rule speaks of."""

import re
from typing import Annotated, NamedTuple

from pydantic_core.core_schema import list_schema, str_schema

from pipecheck.model.base import written_as
from pipecheck.model.words import braced

_TERM = re.compile(r"([^\s{}<>(),]+|[^\s{}<>(),]+<[^{}]*>)\s*(?:\{(.*)\})?", re.DOTALL)
_FACTORY = re.compile(r"create[A-Z*]|add_")


class Term(NamedTuple):
    """A name, glob or group, and the options that the pass must have."""

    pattern: str
    options: tuple[tuple[str, str], ...] = ()

    @property
    def is_glob(self) -> bool:
        return "*" in self.pattern or "?" in self.pattern or "[" in self.pattern

    def __str__(self) -> str:
        return braced(self.pattern, self.options)


class Terms(NamedTuple):
    """Any of these terms."""

    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return " or ".join(map(str, self.named))

    @property
    def named(self) -> tuple[Term, ...]:
        """The terms to name in messages: all but factories that are listed beside a pass's name."""
        return tuple(term for term in self.terms if not _FACTORY.match(term.pattern)) or self.terms

    def written(self) -> str | list[str]:
        return str(self.terms[0]) if len(self.terms) == 1 else [str(term) for term in self.terms]


def selector(written: object) -> Terms:
    """Read `name`, `glob*`, `name{key=value}` or a list of them."""
    if isinstance(written, Terms):
        return written
    items = written if isinstance(written, list | tuple) else [written]
    if not items:
        raise ValueError("a selector needs at least one name")
    return Terms(tuple(map(_term, items)))


def _term(written: object) -> Term:
    if not isinstance(written, str):
        raise ValueError("a selector is a name, a glob, `name{key=value}` or a list of them")
    parts = _TERM.fullmatch(written.strip())
    if not parts:
        raise ValueError(
            f"`{written}` is not a name, a glob or `name{{key=value}}`; write several as a list"
        )
    pairs = (option.partition("=") for option in (parts[2] or "").split())
    return Term(parts[1], tuple((key, value if sign else "true") for key, sign, value in pairs))


Selector = Annotated[
    Terms, written_as(selector, Terms.written, str_schema(), list_schema(str_schema()))
]
