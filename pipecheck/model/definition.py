"""Pipelines and helpers, and how source code can call them."""

from collections.abc import Container, Iterable
from typing import Literal

from pipecheck.model.base import Frozen, Syntax
from pipecheck.model.location import NOWHERE, Location
from pipecheck.model.steps import Step

OUT_OF_REACH = "the helper cannot be called from here as it stands: share it first"
"""The note of a finding about a copy that no call could replace."""


class Argument(Frozen):
    """A parameter of a C++ function."""

    name: str
    type: str
    """Without namespace, `const` or `&`."""
    is_manager: bool = False
    optional: bool = False


class Calling(Frozen):
    """What decides where a C++ or Python function can be called.

    A registered pipeline or a list has none.
    """

    qualified_name: str
    private: bool = False
    """True if only its own file can call it."""
    first_line: int = 1
    """The line of its own file from which on it is declared."""
    header: str | None = None
    """The header that declares it, if that is loaded."""
    owner: str | None = None
    """The class that it is a member of."""
    arguments: tuple[Argument, ...] | None = None
    """None where the language leaves them unchecked."""
    keywords: tuple[str, ...] = ()
    """The parameters of a Python function that a call can give by name."""
    is_template: bool = False
    returns: str = "void"
    starts_a_tool: bool = False
    """True if its passes are a command that it runs, so that no other pipeline can take them in."""

    def reaches(
        self,
        defined: Location,
        site: Location,
        caller: "Calling | None",
        given: Container[str] = (),
    ) -> bool:
        """Can code at `site`, in `caller`, call the function that is defined at `defined`?

        `given` names the parameters for which the site has values of its own.
        """
        if self.owner and (caller is None or caller.owner != self.owner):
            return False
        if defined.file != site.file:
            if self.private:
                return False
        elif site.line < self.first_line and not self.owner:
            return False
        return self.arguments is None or self.supplied_by(caller, given) is not None

    def supplied_by(self, caller: "Calling | None", given: Container[str]) -> list[Argument] | None:
        """The parameters that a call fills, if the caller has a value for all that need one."""
        wanted = self.arguments or ()
        if self.is_template or sum(one.is_manager for one in wanted) != 1:
            return None
        own = (caller and caller.arguments) or ()
        # A `PassManager` is an `OpPassManager`, but not the other way round.
        managers = {one.type for one in own if one.is_manager}
        if managers == {"OpPassManager"} and any(one.type == "PassManager" for one in wanted):
            return None
        held = {(one.name, one.type) for one in own}
        at_hand = [
            one.is_manager or one.name in given or (one.name, one.type) in held for one in wanted
        ]
        count = [*at_hand, False].index(False)
        if any(one.is_manager or one.name in given or not one.optional for one in wanted[count:]):
            return None
        return list(wanted[:count])


Language = Literal["yaml", "pipeline", "command", "cudaq", "cpp", "python"]
Kind = Literal["pipeline", "helper"]

CODE = ("cpp", "python")

DEFAULT_ANCHOR: dict[Syntax, str] = {"mlir": "builtin.module", "llvm": "module"}


class Parameter(Frozen):
    """An option of a registered pipeline, and the flag that its steps read it by."""

    name: str
    flag: str
    default: str | None = None


class LateAddition(Frozen):
    """A step added to a nest after the nest's parent had been given a later step."""

    step: Location
    nest: Location
    overtaken: Location


class IdleStep(Frozen):
    """A step that is added to a manager which then never runs it."""

    name: str
    location: Location
    cause: Literal["copied", "after-run", "after-move"]
    origin: Location
    """The copy, the last run or the move."""


class Definition(Frozen):
    """A pipeline or a helper: a named tree of steps."""

    name: str
    """Unique once linked: the bare name or, where names clash, `FILE:NAME`."""
    bare_name: str
    former_name: str | None = None
    """Where it is named after the pass that runs it: the name that it would have had."""
    key: str | None = None
    """Set by a reader that resolves its own calls; unique in the project."""
    kind: Kind | None = None
    """None until linked, where the source does not say: what is used is a helper."""
    language: Language
    location: Location
    """Its name in the source."""
    steps: tuple[Step, ...]
    syntax: Syntax = "mlir"
    anchor: str | None = None
    """The op that the top level runs on; None if unknown."""
    description: str | None = None
    assume: tuple[str, ...] = ()
    ensure: tuple[str, ...] = ()
    registered: bool = False
    """True if the compiler knows it by this name in pipeline strings."""
    parameters: tuple[Parameter, ...] = ()
    calling: Calling | None = None
    late_additions: tuple[LateAddition, ...] = ()
    idle: tuple[IdleStep, ...] = ()
    effects: tuple[str, ...] = ()
    """What it does besides adding passes, such as `enableVerifier(false)`."""
    run_by: str | None = None
    """The registered name of the pass that builds and runs it."""
    input: tuple[str, ...] = ()
    """The ops that it is handed."""
    target: tuple[str, ...] = ()
    """The ops that may be left at its end."""

    @property
    def is_in_a_script(self) -> bool:
        """True for a command in a script or a build file; false for one that was pasted."""
        return self.language == "command" and not self.location.file.startswith("<")

    @property
    def has_own_input(self) -> bool:
        """True if it runs on what its own project makes, which may be less than a pass takes."""
        return self.language in CODE or self.is_in_a_script

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every way in which a user may name it."""
        names = (self.name, self.bare_name, f"{self.location.file}:{self.bare_name}")
        return (*names, self.former_name) if self.former_name else names


def made_up_definition(
    name: str, steps: Iterable[Step], syntax: Syntax = "mlir", location: Location = NOWHERE
) -> Definition:
    """Make a definition that no file holds, to try a rule or a selector on."""
    return Definition(
        name=name,
        bare_name=name,
        language="pipeline",
        location=location,
        steps=tuple(steps),
        syntax=syntax,
        anchor=DEFAULT_ANCHOR[syntax],
    )
