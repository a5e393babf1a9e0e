"""Python's modules and classes, and which of them a dotted name means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath

from pipecheck.model.location import Source
from pipecheck.readers.builders import ir
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.values import Environment, Value

_SHORT = 600
_COMPARED = re.compile(r""" (?:[=!]= (?:[2-9"']|\d\d|[A-Z]\w*\.)|in [(\[{])""")
_SUBJECT = re.compile(r"\bfor [\w, ()]*$|(\w+)$")


@dataclass(eq=False)
class Module:
    source: Source
    code: ir.Lambda
    variables: Environment | None = None
    """Set once it has begun to be evaluated."""
    assigned: dict[str, v.Routine] = field(default_factory=dict)
    """Its variables and those of its classes, each as what a `Use` of it would name."""
    stars: list[str] = field(default_factory=list)
    """The modules from which it imports everything."""

    @cached_property
    def parts(self) -> tuple[str, ...]:
        path = PurePosixPath(self.source.path).with_suffix("")
        return path.parent.parts if path.name == "__init__" else path.parts

    @cached_property
    def functions(self) -> dict[str, ir.Lambda]:
        """By their dotted names. Of two with one name, the later one counts."""
        return {one.name: one for one in _definitions(self.code.body)}

    @cached_property
    def many_valued(self) -> set[str]:
        """The names that it compares with something other than a truth value."""
        text = self.source.text
        ends = (one.start() for one in _COMPARED.finditer(text))
        found = (_SUBJECT.search(text, max(end - 60, 0), end) for end in ends)
        return {one[1] for one in found if one and one[1]}

    def absolute(self, path: str) -> str:
        """What a relative import names."""
        up = len(path) - len(path.lstrip("."))
        package = PurePosixPath(self.source.path).parent.parts
        return ".".join((*package[: max(len(package) - up + 1, 0)], path[up:])) if up else path


def is_short(routine: v.Routine, without_docstring: bool = False) -> bool:
    """Is a function cheap enough to follow, whether or not it has to do with passes?"""
    code = routine.code
    first = code.body.statements[:1] if without_docstring and type(code.body) is ir.Block else ()
    idle = sum(one.span[1] - one.span[0] for one in first if one == ir.Block(one.span, ()))
    return code.span[1] - code.span[0] - idle <= _SHORT


def _definitions(node: object) -> Iterator[ir.Lambda]:
    """Only statements are searched, since no expression defines a name."""
    if isinstance(node, ir.Assign):
        made, is_class = node.value, False
        while isinstance(made, ir.Operation) and made.operator in ("class", "decorate"):
            is_class = made.operator == "class"
            made = made.operands[0 if is_class else 1]
        if isinstance(made, ir.Lambda) and made.name:
            yield from () if is_class else (made,)
            yield from _definitions(made.body)
    elif isinstance(node, ir.Block | ir.If | ir.While | ir.Each | ir.Try) or type(node) is tuple:
        for part in node:
            yield from _definitions(part)


@dataclass(slots=True, eq=False)
class PythonClass(Value):
    text: str = field()
    module: Module
    code: ir.Lambda
    members: dict[str, v.Cell]
    bases: list[Value]
    is_pass: bool = False
    """True if a decorator makes a pass of it."""
    lineage: list["PythonClass"] = field(init=False)
    """Itself, and then the bases that are in the source; a shared one last."""
    foreign_bases: set[str] = field(init=False)

    def __post_init__(self) -> None:
        known = [base for base in self.bases if isinstance(base, PythonClass)]
        inherited = [one for base in known for one in base.lineage]
        self.lineage = [self, *reversed(dict.fromkeys(reversed(inherited)))]
        self.foreign_bases = {
            base.text.rpartition(".")[2] for base in self.bases if base not in known
        }.union(*(base.foreign_bases for base in known))

    @property
    def makes_passes(self) -> bool:
        """Does a decorator or a base class say that its objects are passes?"""
        bases = (base.text for one in self.lineage for base in one.bases)
        return self.is_pass or any(base.endswith("Pass") for base in bases)

    def find(self, name: str, after: "PythonClass | None" = None) -> "PythonClass | None":
        """The nearest class that has this member."""
        lineage = self.lineage
        start = lineage.index(after) + 1 if after in lineage else 0
        return next((one for one in lineage[start:] if name in one.members), None)

    def has(self, method: str) -> bool:
        owner = self.find(method)
        return owner is not None and isinstance(owner.members[method].value, v.Closure)


@dataclass(slots=True, eq=False)
class Super(Value):
    this: Value
    after: PythonClass

    @property
    def text(self) -> str:
        return "super()"


def meant(path: str, importer: Module, candidates: list[Module]) -> Module | None:
    """The module that defines this dotted name, or that its package is likely to take it from."""
    *wanted, name = path.split(".")

    def fit(module: Module) -> tuple[int, int] | None:
        parts = module.parts
        ends = [
            at
            for at in range(len(wanted), len(parts) + 1)
            if [*parts[at - len(wanted) : at]] == wanted
        ]
        if not wanted or not ends:
            return None
        if parts[-1] == name and re.search(rf"{name}\.(?<![\w.]{name}\.)\w", importer.source.text):
            return None  # It is used as the module, and not as that module's function of this name.
        shared = sum(one == other for one, other in zip(parts, importer.parts, strict=False))
        return ends[-1] - len(parts), shared

    fits = {module: found for module in candidates if (found := fit(module))}
    best = [module for module, found in fits.items() if found == max(fits.values())]
    return best[0] if len(best) == 1 else None
