"""What all models share."""

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from functools import cache
from itertools import count
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetPydanticSchema,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    SkipValidation,
    TypeAdapter,
    model_serializer,
)
from pydantic_core import CoreSchema, core_schema

Syntax = Literal["mlir", "llvm"]
Severity = Literal["error", "warning", "note"]

SEVERITY_RANK: dict[Severity, int] = {"note": 0, "warning": 1, "error": 2}


@cache
def _blank(model: type[BaseModel]) -> tuple[Any, dict[str, Any]]:
    """An object with the defaults, and the factories of those that cannot be shared."""
    fields = model.model_fields
    required = {name: None for name, one in fields.items() if one.is_required()}
    factories = {name: one.default_factory for name, one in fields.items() if one.default_factory}
    return model.model_construct(set(), **required), factories


class Frozen(BaseModel):
    """An immutable value. Validators are built on first use, which keeps start-up short."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def assembled(cls, **fields: object) -> Self:
        """Build a value from parts that are already valid, without validating them.

        Validation would copy the blocks of steps that uses share, and building a container's
        validator would take a good part of a small check's time.
        """
        blank, factories = _blank(cls)
        made: Self = blank.model_copy(update=fields)
        for name in factories.keys() - fields.keys():
            vars(made)[name] = factories[name]()
        return made

    def model_dump_json(self, *, round_trip: bool = True, **options: Any) -> str:
        """JSON from which `model_validate_json` makes an equal value."""
        return super().model_dump_json(round_trip=round_trip, **options)

    @model_serializer(mode="wrap")
    def _with_excluded(self, dump: SerializerFunctionWrapHandler, info: SerializationInfo):  # type: ignore[no-untyped-def]
        """Add, for a round trip, the fields that files and the commands' JSON leave out.

        A return type here would replace the model's own JSON schema.
        """
        data = dump(self)
        mode: Literal["json", "python"] = "json" if info.mode_is_json() else "python"
        for name, adapter in _excluded_fields(type(self)).items() if info.round_trip else ():
            if name not in (info.exclude or ()) and (info.include is None or name in info.include):
                value = getattr(self, name)
                data[name] = adapter.dump_python(value, mode=mode, round_trip=True)
        return data


@cache
def _excluded_fields(model: type[BaseModel]) -> dict[str, TypeAdapter[Any]]:
    """The fields that a dump leaves out and that can be read back, with their adapters."""
    return {
        name: TypeAdapter(field.rebuild_annotation())
        for name, field in model.model_fields.items()
        if field.exclude and not any(type(mark) is SkipValidation for mark in field.metadata)
    }


class Keyed(Frozen):
    """A value that users write in a file, where keys are spelt with dashes."""

    model_config = ConfigDict(
        alias_generator=lambda name: name.rstrip("_").replace("_", "-"),
        validate_by_name=True,
    )


def as_keys(value: Keyed, without: set[str] | None = None) -> dict[str, Any]:
    """Dump a value as a user would write it in a file, with no key that has its default."""
    return value.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=without)


def written_as(
    read: Callable[[object], object], write: Callable[[Any], object], *forms: CoreSchema
) -> GetPydanticSchema:
    """The schema of a value that files spell in one of these forms, as `read` and `write` do."""
    return GetPydanticSchema(
        lambda _type, _handler: core_schema.no_info_plain_validator_function(
            read,
            json_schema_input_schema=core_schema.union_schema(list(forms)),
            serialization=core_schema.plain_serializer_function_ser_schema(write),
        )
    )


def stored_as_list(
    item: object, build: Callable[[Any], object], items: Callable[[Any], Iterable[object]] = iter
) -> GetPydanticSchema:
    """The schema of a collection that JSON has no form for, and stores as a list of its `items`."""

    def listing(value: object) -> list[object]:
        return value if isinstance(value, list) else list(items(value))

    def schema(_type: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        stored = core_schema.list_schema(handler.generate_schema(item))
        return core_schema.no_info_wrap_validator_function(
            lambda value, validate: build(validate(listing(value))),
            stored,
            serialization=core_schema.plain_serializer_function_ser_schema(
                listing, return_schema=stored
            ),
        )

    return GetPydanticSchema(schema)


def listed(value: object) -> object:
    """Let one item stand for a list of one."""
    return [value] if isinstance(value, str) else value


_T = TypeVar("_T")
OneOrMore = Annotated[
    tuple[_T, ...], BeforeValidator(listed, json_schema_input_type=str | list[str])
]


def common_prefix(*sequences: Sequence[object]) -> int:
    """The length of the beginning that all the sequences share."""
    for length, column in enumerate(zip(*sequences, strict=False)):
        if column.count(column[0]) != len(column):
            return length
    return min(map(len, sequences), default=0)


_Key = TypeVar("_Key", bound=Hashable)


def grouped(items: Iterable[_T], key: Callable[[_T], _Key]) -> dict[_Key, list[_T]]:
    """The items by key, both in the order in which they come."""
    groups: dict[_Key, list[_T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def unused_name(stem: str, taken: Container[str]) -> str:
    """The first of `stem`, `stem-2`, `stem-3` and so on that is not taken."""
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)


def has_suffix(path: str, suffixes: str | tuple[str, ...]) -> bool:
    """In any case, unless the suffix is in capitals: `.C` is C++, and `.c` is not."""
    return path.endswith(suffixes) or path.lower().endswith(suffixes)
