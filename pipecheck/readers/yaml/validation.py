"""Nodes to pydantic models, with pydantic's errors put back on their lines."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from pipecheck.model.errors import did_you_mean
from pipecheck.readers.yaml.tree import Entries, YamlTree, is_empty

_M = TypeVar("_M", bound=BaseModel)

_BLOCKS = ("passes", "then", "else")
"""Keys that hold steps. They stay nodes, for the reader of steps."""
_PROSE = ("description", "reason")
_MEANT = {
    "before": ("not-after",),
    "after": ("not-before", "preceded-by"),
    "passes": ("pass",),
    "name": ("id", "pass"),
    "steps": ("passes",),
    "pipeline": ("pipelines", "passes", "in"),
    "pipelines": ("in",),
    "options": ("with",),
    "with": ("options",),
    "if": ("when",),
    "description": ("reason",),
    "message": ("reason",),
    "version": ("pipecheck",),
    "constraints": ("rules",),
    "requires": ("preceded-by", "assume"),
}
_WANTED: dict[str, tuple[str, str | None]] = {
    "string_type": ("must be text", "if it is meant as text, quote this"),
    "tuple_type": ("must be a list", "write `[a, b]`"),
    **dict.fromkeys(("dict_type", "model_type"), ("must be a mapping", "write `{key: value}`")),
    **dict.fromkeys(("int_parsing", "int_type"), ("must be a whole number", None)),
    **dict.fromkeys(("bool_parsing", "bool_type"), ("must be true or false", None)),
    **dict.fromkeys(("string_too_short", "string_pattern_mismatch"), ("cannot be empty", None)),
}


@cache
def keys_of(model: type[BaseModel]) -> dict[str, type[BaseModel] | None]:
    """The keys that a file may give, each with the model found inside its value."""
    fields = model.model_fields.items()
    return {f.alias or name: _model_in(f.annotation) for name, f in fields if not f.exclude}


def unknown_key(tree: YamlTree, key: Node, known: Iterable[str]) -> None:
    known = list(known)
    meant = " or ".join(f"`{one}`" for one in _MEANT.get(key.value, ()) if one in known)
    hint = f"did you mean {meant}?" if meant else did_you_mean(key.value, known)
    tree.refuse(key, f"unknown key `{key.value}`", hint or f"the keys are {', '.join(known)}")


def validated(tree: YamlTree, model: type[_M], node: Node, entries: Entries) -> _M | None:
    """Make a model of the entries; None, with the problems noted in `tree`, if they are invalid."""
    known = keys_of(model)
    data = {}
    skipped = 0
    for name, (key, value) in entries.items():
        if name not in known:
            unknown_key(tree, key, known)
        elif is_empty(value) and (name in _PROSE or value.end_mark.index > value.start_mark.index):
            skipped += 1  # Prose that is left out, or JSON's `null`.
        elif is_empty(value):
            tree.refuse(key, f"`{name}` has no value", "give it one, or remove the key")
        else:
            data[name] = value if name in _BLOCKS else _plain(tree, value)
    try:
        return model.model_validate(data, by_alias=True, by_name=False)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)
    if len(data) + skipped < len(entries):  # What is missing is most likely the refused key.
        errors = [e for e in errors if e["loc"] and (e["type"], len(e["loc"])) != ("missing", 1)]
    _report(tree, model, node, entries, errors)
    return None


def _plain(tree: YamlTree, node: Node) -> object:
    if isinstance(node, ScalarNode):
        return node.value
    if isinstance(node, SequenceNode):
        return [_plain(tree, item) for item in node.value]
    return {name: _plain(tree, value) for name, (_, value) in tree.entries(node, "this").items()}


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _report(
    tree: YamlTree, model: type[BaseModel], node: Node, entries: Entries, errors: list[ErrorDetails]
) -> None:
    known = {node: entries}
    traced = [(error, _trace(tree, node, known, error["loc"])) for error in errors]
    # A union fails once for each member: keep the failures that got furthest, and tell them as one.
    passed = {step for _, path in traced for _, step in path[:-1]}
    misspelt = {path[-2][1] for error, path in traced if error["type"] == "extra_forbidden"}
    wrong: dict[tuple[str, Node], list[ErrorDetails]] = {}
    for error, path in traced:
        key, value = path[-1]
        if error["type"] == "extra_forbidden" and key:
            unknown_key(tree, key, _keys_at(model, error["loc"][:-1]))
        elif error["type"] == "missing":
            if value not in misspelt:
                hint = f"the keys are {', '.join(_keys_at(model, error['loc'][:-1]))}"
                tree.refuse(value, f"`{error['loc'][-1]}` is missing", hint)
        elif value not in passed:
            name = next((key.value for key, _ in reversed(path) if key), "this")
            wrong.setdefault((name, value), []).append(error)
    for (name, value), failures in wrong.items():
        tree.refuse(value, *_explained(model, name, failures))


def _keys_at(model: type[BaseModel], parts: Iterable[int | str]) -> list[str]:
    for part in parts:
        model = keys_of(model).get(str(part)) or model
    return list(keys_of(model))


def _trace(
    tree: YamlTree, node: Node, known: dict[Node, Entries], parts: Iterable[int | str]
) -> list[tuple[Node | None, Node]]:
    """The keys and values that lead to an error. Pydantic's labels for union members name none."""
    path: list[tuple[Node | None, Node]] = [(None, node)]
    for part in parts:
        if node not in known:
            known[node] = tree.entries(node, "this") if isinstance(node, MappingNode) else {}
        if isinstance(part, str) and part in known[node]:
            path.append(known[node][part])
        elif isinstance(part, int) and isinstance(node, SequenceNode):
            path.append((None, node.value[part]))
        node = path[-1][1]
    return path


def _explained(
    model: type[BaseModel], name: str, failures: list[ErrorDetails]
) -> tuple[str, str | None]:
    error = failures[0]
    context = error.get("ctx", {})
    if error["type"] == "value_error":
        return str(context["error"]), None
    if error["type"] == "literal_error":
        expected = " ".join(str(one.get("ctx", {}).get("expected", "")) for one in failures)
        choices = expected.split("'")[1::2]
        hint = did_you_mean(str(error["input"]), choices)
        return f"`{name}` must be {' or '.join(choices)}", hint
    if error["type"] == "too_short":
        return f"`{name}` is too short", f"it needs at least {context['min_length']}"
    wanted, hint = _WANTED.get(error["type"], (error["msg"].replace("Input should", "must"), None))
    if failures[-1]["type"] == "model_type":
        keys = ", ".join(_keys_at(model, error["loc"]))
        hint = f"or a mapping with {keys}" if len(failures) > 1 else f"its keys are {keys}"
    return f"`{name}` {wanted}", hint
