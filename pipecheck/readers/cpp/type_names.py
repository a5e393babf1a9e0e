"""C++ types, as text."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

_NOISE = re.compile(
    r"\b(?:const|constexpr|volatile|static|inline|typename|struct|class|enum|mutable)\b|[&*]"
)
_WRAPPERS = frozenset(
    {"unique_ptr", "shared_ptr", "auto_ptr", "OwningPtr", "optional", "FailureOr", "Expected"}
)
_SEQUENCE = re.compile(
    r"\w*(?:[vV]ector(?:Impl)?|ArrayRef|[aA]rray|deque|[lL]ist|ListOption|Set|(?<![a-z])set|Names)"
)
_NUMBER = re.compile(r"u?int\w*|unsigned.*|long.*|short|size_t|float|double")
_STRING = re.compile(r"string|string_view|StringRef|StringLiteral|Twine|char|SmallString")


def split_list(text: str) -> tuple[str, ...]:
    """Split at the commas that no bracket encloses."""
    items, depth = [""], 0
    for piece in re.split(r"([,<>(){}])", text):
        if piece == "," and not depth:
            items.append("")
        else:
            depth += (piece in ("<", "(", "{")) - (piece in (">", ")", "}"))
            items[-1] += piece
    return tuple(" ".join(item.split()) for item in items if item.strip())


@dataclass(frozen=True)
class Type:
    qualified: str
    name: str
    """Without its namespace."""
    arguments: tuple[str, ...]

    @cached_property
    def pointee(self) -> "Type":
        """The type itself, or the one that it holds if it is a smart pointer or an optional."""
        if self.name in _WRAPPERS and self.arguments:
            return parse_type(self.arguments[0]).pointee
        return self

    @cached_property
    def is_sequence(self) -> bool:
        return bool(_SEQUENCE.fullmatch(self.name))

    @property
    def is_set(self) -> bool:
        return self.name.endswith(("set", "Set"))

    @cached_property
    def is_number(self) -> bool:
        return bool(_NUMBER.fullmatch(self.name))

    @cached_property
    def is_string(self) -> bool:
        return bool(_STRING.fullmatch(self.name))

    @cached_property
    def is_scalar(self) -> bool:
        return self.name == "bool" or self.is_number or self.is_string


@lru_cache(maxsize=8192)
def parse_type(text: str) -> Type:
    head, _, rest = text.partition("<")
    qualified = " ".join(_NOISE.sub(" ", head).split()).replace(":: ", "::").removeprefix("::")
    arguments, _, member = rest.rpartition(">")
    if member.strip().startswith("::"):
        return parse_type(qualified + member)
    return Type(qualified, qualified.rpartition("::")[2], split_list(arguments))
