"""Trace a difference in an expanded pipeline back to the edit that causes it."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.model.location import Location
from pipecheck.review.locals import without_lines
from pipecheck.review.revision import Revision


@dataclass(frozen=True, slots=True)
class Cause:
    location: Location
    owner: str
    """The definition in which that place lies."""
    helper: str | None
    """The helper that was edited or, if the pipeline itself was, the one whose use differs."""


class Causes:
    """For the steps of one side of a comparison."""

    def __init__(
        self, own: tuple[Revision, Expansion], other: tuple[Revision, Expansion], edited: set[str]
    ) -> None:
        self._revision = own[0]
        self._edited = edited
        self._surplus = _uses(*own) - _uses(*other)

    def of(self, one: Occurrence) -> Cause:
        chain = (*one.via, one)
        differing = (use for use in one.via if _signature(self._revision, use) in self._surplus)
        link = next(differing, one)
        if not self._is_edited(link):
            link = next(filter(self._is_edited, reversed(chain)), link)
        owner = self._revision.head_name(link.context.owner.name)
        used = None if link is one else self._revision.head_name(link.name)
        return Cause(link.location, owner, owner if link.via else used)

    def _is_edited(self, link: Occurrence) -> bool:
        return self._revision.head_name(link.context.owner.name) in self._edited


def _uses(revision: Revision, expansion: Expansion) -> Counter[Hashable]:
    return Counter(_signature(revision, use) for use in expansion.uses)


def _signature(revision: Revision, use: Occurrence) -> Hashable:
    path = tuple(revision.head_name(link.name) for link in (*use.via, use))
    return path, use.anchor[1:], without_lines(repr((use.guard.tests, use.options)))
