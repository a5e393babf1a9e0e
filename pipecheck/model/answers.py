"""What the queries, `list`, `init` and `infer` answer."""

from typing import Literal

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer

from pipecheck.model.base import Frozen, Severity
from pipecheck.model.definition import Kind, Language
from pipecheck.model.location import Location
from pipecheck.model.project import Unread
from pipecheck.model.rule import Claim, ProposedRule
from pipecheck.model.witness import Witness


class Answer(Frozen):
    version: Literal[1] = 1
    unread: tuple[Unread, ...] = ()
    """Files that could not be read, and so may hold more of the answer."""


class ShownPass(Frozen):
    name: str
    factory: str | None
    options: dict[str, str]
    """`$flag` is a free flag's value, and `?text` one that the source computes."""
    options_complete: bool
    anchor: tuple[str, ...]
    when: str | None
    via: tuple[str, ...]
    location: Location
    run_by: str | None
    """The pass that runs it, if it is part of a pass's own pipeline."""
    runs_passes: bool
    """True if it has such a pipeline, and that is known."""


class ShownOpaque(Frozen):
    label: str
    location: Location
    when: str | None
    via: tuple[str, ...]


class Shown(Answer):
    name: str
    kind: Kind
    location: Location
    description: str | None
    passes: tuple[ShownPass, ...]
    opaque: tuple[ShownOpaque, ...]
    deep: bool
    """True if the passes that passes run are listed too."""
    runs_only_if: tuple[str, ...] = ()
    """Short conditions without which the code passes all of it by, or fails."""
    always_fails: bool
    """True if the code that builds it ends in failure in every configuration."""
    flags: tuple[str, ...]
    """The free flags that decide what runs, or with which options."""


class FoundPass(Frozen):
    """One run of a pass, or use of a helper, in one pipeline."""

    pipeline: str
    position: int
    """Its place in `show`'s list, from 1. A use has that of its first pass, and a pass that
    another one runs has that one's."""
    name: str
    options: dict[str, str]
    when: str | None
    via: tuple[str, ...]
    location: Location


class FoundPasses(Answer):
    selector: str
    occurrences: tuple[FoundPass, ...]
    unused: tuple[FoundPass, ...]
    """Those in helpers that nothing uses; `pipeline` is the helper."""
    opaque: int
    """How many steps could not be read, and so might run it too."""


class User(Frozen):
    name: str
    kind: Kind
    direct: bool
    via: tuple[str, ...]
    """The helpers on the shortest way from this user, outermost first."""
    locations: tuple[Location, ...]
    """Where it uses the helper, or the first of `via`."""


class Users(Answer):
    name: str
    location: Location
    users: tuple[User, ...]


class Link(Frozen):
    """One pass comes before another, because of a rule, a property, or an op that it makes."""

    before: str
    after: str
    rule: str | None = None
    property: str | None = None
    op: str | None = None
    claim: str
    reason: str | None = None
    location: Location
    links: tuple[str, ...] = ()
    binding: bool
    """False if there are other ways to satisfy it, such as another producer of the property."""

    @model_serializer(mode="wrap")
    def _with_one_cause(self, serialize: SerializerFunctionWrapHandler) -> dict[str, object]:
        absent = [cause for cause in ("rule", "property", "op") if getattr(self, cause) is None]
        return {key: value for key, value in serialize(self).items() if key not in absent}


class Why(Answer):
    before: str
    after: str
    chain: tuple[Link, ...]
    reverse: tuple[Link, ...]
    """What asks for the opposite order."""
    agreeing: tuple[str, ...]
    """The pipelines that list both passes, and in no run have the second before the first."""
    disagreeing: tuple[str, ...]
    comments: tuple[Claim, ...] = ()
    """What the authors wrote of the order of the two, either way."""


class GraphNode(Frozen):
    name: str
    kind: Kind | Literal["pass"]


class GraphEdge(Frozen):
    source: str
    target: str
    labels: tuple[str, ...] = ()
    binding: bool = True


class Graph(Answer):
    of: Literal["order", "helpers"]
    nodes: tuple[GraphNode, ...]
    edges: tuple[GraphEdge, ...]


class Obstacle(Frozen):
    """What `check` would report."""

    rule: str
    message: str
    pipeline: str | None
    certain: bool
    reason: str | None


class Neighbour(Frozen):
    name: str
    position: int
    location: Location


class Stretch(Frozen):
    """Consecutive positions with one verdict. At position N, the new pass becomes the Nth."""

    first: int
    last: int
    after: Neighbour | None
    before: Neighbour | None
    when: str | None
    """Set if it lies inside a branch."""
    breaks: tuple[Obstacle, ...]
    mends: tuple[Obstacle, ...]


class OpenStretch(Stretch):
    """A stretch that breaks nothing, and what a place just outside it would break."""

    earlier: tuple[Obstacle, ...]
    later: tuple[Obstacle, ...]


class Placement(Answer):
    name: str
    pipeline: str
    positions: tuple[int, ...]
    windows: tuple[OpenStretch, ...]
    blocked: tuple[Stretch, ...]
    anchor: tuple[str, ...]
    """The ops that it must be nested on; empty if any, or unknown."""
    rules: tuple[str, ...]
    """The rules that speak of it."""
    properties: tuple[str, ...]
    opaque: int
    notes: tuple[str, ...]


class KnownWaiver(Frozen):
    reason: str
    location: Location


class Explanation(Answer):
    id: str
    kind: Literal["rule", "built-in check", "invariant"]
    severity: Severity | Literal["off"]
    summary: str
    reason: str | None = None
    links: tuple[str, ...] = ()
    location: Location | None = None
    scope: str | None = None
    written: str | None = None
    """The rule's text in its file."""
    bad: str | None = None
    good: str | None = None
    witness: Witness | None = None
    waivers: tuple[KnownWaiver, ...] = ()
    comments: tuple[Claim, ...] = ()
    """The authors' sentences that state the rule's order; for `stale-comment`, all of them."""
    load_with: str | None = None
    """The pack that holds it, if the project does not load that pack."""


Cause = Literal["comment", "history", "helper", "siblings"]
"""What speaks for a proposed rule."""


class Outlier(Frozen):
    """A place that breaks a rule which nearly always holds."""

    message: str
    location: Location
    pipelines: tuple[str, ...]
    configuration: dict[str, bool]
    certain: bool


class InferredRule(ProposedRule):
    cause: Cause
    support: int
    """The independent places in the source that keep it."""
    places: tuple[Location, ...]
    commits: tuple[str, ...]
    """The commits that it was mined from."""
    exceptions: tuple[Outlier, ...]


class Inference(Answer):
    rules: tuple[InferredRule, ...]
    omitted: int
    """How many more were found, past the limit."""
    pipelines: int
    opaque: int
    commits: int | None = None
    """How many commits were read, if history was asked for."""
    unreadable_commits: int = 0


class ListedDefinition(Frozen):
    name: str
    kind: Kind
    location: Location
    language: Language
    description: str | None
    former_name: str | None = None
    """The name in the source of a definition that is named after the pass that runs it."""


class ReadFiles(Frozen):
    """How many files of one language gave definitions."""

    language: Language
    files: int


class LeftOut(Frozen):
    """A file or folder that looks as if it holds pipelines, and was not read."""

    path: str
    cause: Literal["not a source", "no reader", "not understood"]
    files: int


class Census(Frozen):
    read: tuple[ReadFiles, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    tests: int = 0
    """Files of IR, whose `RUN:` lines are read only if they are named."""


class OpaqueStep(Frozen):
    """One place in the source, however many pipelines reach it."""

    label: str
    location: Location
    pipelines: tuple[str, ...]


class Listing(Frozen):
    version: Literal[1] = 1
    definitions: tuple[ListedDefinition, ...]
    opaque: tuple[OpaqueStep, ...]
    unread: tuple[Unread, ...]
    census: Census = Field(default_factory=Census)


class FittingPack(Frozen):
    name: str
    passes: tuple[str, ...]
    """The passes of the project that its rules speak of."""


class Setup(Answer):
    file: str
    include: tuple[str, ...]
    sources: tuple[str, ...]
    exclude: tuple[str, ...]
    packs: tuple[FittingPack, ...]
    pipelines: int
    helpers: int
    census: Census = Field(default_factory=Census)


class ListedPack(Frozen):
    name: str
    description: str | None
    checked_against: tuple[str, ...]
    rules: int


class PackListing(Frozen):
    version: Literal[1] = 1
    packs: tuple[ListedPack, ...]
