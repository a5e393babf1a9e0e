"""The six steps that a definition's body is made of."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from pipecheck.model.base import Frozen
from pipecheck.model.condition import TaggedCondition
from pipecheck.model.location import Location
from pipecheck.model.value import Value

Spelling = Literal["code", "string", "implied"]
"""How a step is written: as a YAML mapping or a statement, in a pipeline string, or not at all."""

Nesting = Literal["explicit", "implicit", "unknown"]
"""Whether a manager opens the nest that a pass needs by itself."""


class _Step(Frozen):
    location: Location
    spelling: Spelling = "code"
    receiver: str | None = None
    """In C++ and Python, the source text of the manager or list that it is added to."""
    statement: Location | None = None
    """In C++ and Python, the whole statement that adds it."""


class Pass(_Step):
    """One pass. Spelt in a string, a definition's name is linked as a use of it instead."""

    kind: Literal["pass"] = "pass"
    name: str
    factory: str | None = None
    """The function that makes it in the source, without namespace."""
    options: dict[str, Value] = Field(default_factory=dict)
    options_complete: bool = True
    """False if it is handed further options that could not be read."""
    signature: str = ""
    """All that tells it from a pass of the same name and options: an unresolved namespace,
    template arguments, further arguments and setters."""
    nesting: Nesting = "explicit"
    inner: tuple["Step", ...] = ()
    """What the pass itself runs, once linked: a use of its definition, or an option's pipeline."""

    @property
    def runs_known_passes(self) -> bool:
        return any(step.kind != "opaque" for step in self.inner)

    def hidden_passes(self, cause: str = "") -> "Opaque":
        """The step that stands for what it runs out of sight."""
        label = f"passes run by {self.name}{cause}"
        return Opaque(label=label, location=self.location, spelling="implied")


class Use(_Step):
    """A use of another definition."""

    kind: Literal["use"] = "use"
    name: str
    key: str | None = None
    """The definition's `key`, where the reader has already resolved the call."""
    bindings: dict[str, Value] = Field(default_factory=dict)
    body: tuple["Step", ...] | None = None
    """The definition's steps as this call's arguments make them; None for its own steps."""
    nesting: Nesting = "explicit"
    """That of the manager which a registered pipeline is handed: implicit for a tool's flag."""


class Nest(_Step):
    """Steps that run on each nested op of one of these names; on any op if there are none."""

    kind: Literal["nest"] = "nest"
    ops: tuple[str, ...]
    steps: tuple["Step", ...]
    options: dict[str, Value] = Field(default_factory=dict)
    transparent: bool = False
    """True for a wrapper that stays on the same IR unit, such as LLVM's `devirt`."""
    signature: str = ""
    """The types or the test that select its ops, where `ops` cannot name them."""


class Branch(_Step):
    """Steps that run only if a condition on flags holds, or only if it does not."""

    kind: Literal["branch"] = "branch"
    condition: TaggedCondition
    then: tuple["Step", ...] = ()
    otherwise: tuple["Step", ...] = ()
    fails: bool = False
    """True if taking `then` ends in failure, so that those configurations are no run."""


class Repeat(_Step):
    """Steps that run a number of times."""

    kind: Literal["repeat"] = "repeat"
    count: int | None
    """None for a fixpoint: once or more."""
    steps: tuple["Step", ...]


class Opaque(_Step):
    """Something that adds passes and could not be read."""

    kind: Literal["opaque"] = "opaque"
    label: str
    name: str | None = None
    """What it calls. A definition of that name in another language closes it."""
    bindings: dict[str, Value] = Field(default_factory=dict)
    disturbs: bool = False
    """True if it may also remove or reorder the steps before it."""


Step = Annotated[Pass | Use | Nest | Branch | Repeat | Opaque, Field(discriminator="kind")]


def blocks(step: Step) -> tuple[tuple[Step, ...], ...]:
    """The lists of steps written inside this one. A use's body is not written there."""
    if isinstance(step, Nest | Repeat):
        return (step.steps,)
    if isinstance(step, Branch):
        return (step.then, step.otherwise)
    return ()


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step written in these, outermost first, in source order."""
    pending = [*steps][::-1]
    while pending:
        step = pending.pop()
        yield step
        if step.kind != "pass":
            for block in reversed(blocks(step)):
                pending.extend(reversed(block))


def walk_linked(bodies: Iterable[tuple[Step, ...]]) -> Iterator[Step]:
    """Like `walk`, and also into uses' own bodies and what passes run; a shared block once."""
    pending = [*bodies]
    seen: set[int] = set()
    while pending:
        block = pending.pop()
        if id(block) not in seen:
            seen.add(id(block))
            for step in block:
                yield step
                if step.kind == "pass":
                    pending += [step.inner] if step.inner else []
                else:
                    pending += [step.body or ()] if step.kind == "use" else blocks(step)
