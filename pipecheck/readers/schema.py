"""The JSON Schema of the file format, made from the models that validate it."""

from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from pipecheck.model.base import Keyed, OneOrMore, Syntax
from pipecheck.model.registry import PassInfo
from pipecheck.model.rule import VERBS, Rule, Waiver
from pipecheck.model.selector import Selector
from pipecheck.model.settings import Settings
from pipecheck.model.witness import Invariant
from pipecheck.readers.yaml.document import LONE_PIPELINE_KEYS
from pipecheck.readers.yaml.steps import BLOCK_MARK, STEP_SHAPES, Block, Body, Name

_NULL = {"type": "null"}


def _about(text: str) -> Any:
    return Field(default=None, description=text)


class FileShape(Settings):
    """Pipelines, rules and settings. Any file may hold any of these keys."""

    pipecheck: Literal[1, "1"] | None = _about("The version of the format.")
    syntax: Syntax | None = _about("The grammar of this file's strings, and of its registry.")
    helpers: dict[str, Body | Block] | None = _about("Judged inside the pipelines that use them.")
    pipelines: dict[str, Body | Block] | None = _about("Judged on their own.")
    groups: dict[str, Selector] | None = _about("Names for sets of passes, to use in rules.")
    registry: dict[str, PassInfo | None] | None = _about("What is known of each pass.")
    rules: list[Rule] | None = _about("What must hold on every run.")
    waivers: list[Waiver] | None = _about("Findings that are accepted, each with a reason.")
    invariants: list[Invariant] | None = _about("What must hold of the IR between passes.")

    passes: Annotated[Block, _about("Makes this file one pipeline.")]
    name: Name | None = _about("That pipeline's name; by default, the file's.")
    anchor: Name | None = _about("The op that its top level runs on.")
    assume: OneOrMore[str] | None = _about("Properties that hold on entry.")
    ensure: OneOrMore[str] | None = _about("Properties that must hold at the end.")
    input: OneOrMore[Name] | None = _about("The ops that it is handed.")
    target: OneOrMore[Name] | None = _about("The ops that may be left at its end.")


class _ForEditors(GenerateJsonSchema):
    """Lets text also be a number or a boolean, as an editor reads such scalars."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, "true", "false", "yes", "no", "on", "off"]}

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return {**super().int_schema(schema), "type": ["integer", "string"], "pattern": "^[0-9]+$"}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        if schema["expected"] == ["off"]:  # YAML 1.1 reads it as false.
            return {"enum": ["off", False]}
        return super().literal_schema(schema)

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def json_schema() -> dict[str, Any]:
    models: list[type[Keyed]] = [FileShape, *STEP_SHAPES.values()]
    _, generated = models_json_schema(
        [(model, "validation") for model in models], schema_generator=_ForEditors
    )
    parts = _with_steps(generated["$defs"])
    for name, part in parts.items():
        for key, schema in part["properties"].items():
            _drop_null(schema, may_be_empty=name == FileShape.__name__ or key == "factory")
    parts["Rule"]["oneOf"] = [{"required": [verb]} for verb in VERBS]
    subject: dict[str, Any] = {"required": ["pass"]}
    for verb in (verb for verb, key in VERBS.items() if key.lists_passes):
        subject = {"if": {"required": [verb]}, "else": subject}
    parts["Rule"] |= subject
    parts["IfStep"]["anyOf"] = [{"required": ["then"]}, {"required": ["else"]}]
    parts["Steps"] = {
        "description": "A pipeline string, a step, or a list of these.",
        "anyOf": [
            {"type": ["string", "number", "boolean"]},
            {"type": "array", "items": _ref("Steps")},
            *(_ref(shape.__name__) for shape in STEP_SHAPES.values()),
        ],
    }
    file = parts.pop(FileShape.__name__)
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        **file,
        "title": "pipecheck",
        "type": ["object", "array"],
        "items": _ref("Steps"),
        "dependentRequired": {key: ["passes"] for key in LONE_PIPELINE_KEYS if key != "passes"},
        "$defs": parts,
    }


def _ref(name: str) -> dict[str, str]:
    return {"$ref": f"#/$defs/{name}"}


def _with_steps(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_with_steps(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if schema.get("$comment") == BLOCK_MARK:
        return {key: value for key, value in schema.items() if key != "$comment"} | _ref("Steps")
    return {key: _with_steps(value) for key, value in schema.items()}


def _drop_null(key: dict[str, Any], may_be_empty: bool) -> None:
    """Take out the `null` that only means an absent key. A section or a factory may be empty."""
    if key.get("default") in (None, []):
        key.pop("default", None)
    if not may_be_empty and _NULL in key.get("anyOf", ()):
        key["anyOf"].remove(_NULL)
