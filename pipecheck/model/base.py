"""What all models share."""

from collections.abc import Callable
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

Syntax = Literal["mlir", "llvm"]
Severity = Literal["error", "warning", "note"]

SEVERITY_RANK: dict[Severity, int] = {"note": 0, "warning": 1, "error": 2}


class Frozen(BaseModel):
    """An immutable value. Validators are built on first use, which keeps start-up short."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def assembled(cls, **fields: object) -> Self:
        """From parts that are already valid.

        A container's validator repeats those of all that it can hold, and building it would be a
        good part of a small check's time.
        """
        return cls.model_construct(None, **fields)


class Keyed(Frozen):
    """A value that users write in a file, where keys are spelt with dashes."""

    model_config = ConfigDict(
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        validate_by_name=True,
    )


def written_as(
    read: Callable[[object], object], write: Callable[[Any], object], *forms: CoreSchema
) -> GetPydanticSchema:
    """For a value that files spell in one of these forms. Its own class needs no validator."""
    return GetPydanticSchema(
        lambda _type, _handler: core_schema.no_info_plain_validator_function(
            read,
            json_schema_input_schema=core_schema.union_schema(list(forms)),
            serialization=core_schema.plain_serializer_function_ser_schema(write),
        )
    )


def listed(value: object) -> object:
    """Let one item stand for a list of one."""
    return [value] if isinstance(value, str) else value


_T = TypeVar("_T")
OneOrMore = Annotated[
    tuple[_T, ...], BeforeValidator(listed, json_schema_input_type=str | list[str])
]
