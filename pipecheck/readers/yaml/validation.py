"""Nodes to pydantic models, with pydantic's errors put back on their lines."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from pipecheck.model.errors import did_you_mean
from pipecheck.readers.yaml.tree import Entries, Tree, is_empty

_M = TypeVar("_M", bound=BaseModel)

_BLOCKS = ("passes", "then", "else")
"""Keys that hold steps. They stay nodes, for the reader of steps."""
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
_WANTED = {
    "string_type": "must be text",
    "tuple_type": "must be a list",
    "dict_type": "must be a mapping",
    "model_type": "must be a mapping",
    "int_parsing": "must be a whole number",
    "int_type": "must be a whole number",
    "bool_parsing": "must be true or false",
    "bool_type": "must be true or false",
    "string_too_short": "cannot be empty",
    "string_pattern_mismatch": "cannot be empty",
}


@cache
def keys_of(model: type[BaseModel]) -> dict[str, type[BaseModel] | None]:
    """The keys that a file may give, each with the model found inside its value."""
    fields = model.model_fields.items()
    return {f.alias or name: _model_in(f.annotation) for name, f in fields if not f.exclude}


def unknown_key(tree: Tree, key: Node, known: Iterable[str]) -> None:
    known = list(known)
    meant = " or ".join(f"`{one}`" for one in _MEANT.get(key.value, ()) if one in known)
    hint = f"did you mean {meant}?" if meant else did_you_mean(key.value, known)
    tree.fault(key, f"unknown key `{key.value}`", hint or f"the keys are {', '.join(known)}")


def validated(tree: Tree, model: type[_M], node: Node, entries: Entries) -> _M | None:
    """None, with the problems noted in `tree`, unless the known keys make a valid model."""
    known = keys_of(model)
    data = {}
    for name, (key, value) in entries.items():
        if name not in known:
            unknown_key(tree, key, known)
        elif is_empty(value):
            tree.fault(key, f"`{name}` has no value", "give it one, or remove the key")
        else:
            data[name] = value if name in _BLOCKS else _plain(tree, value)
    try:
        return model.model_validate(data, by_alias=True, by_name=False)
    except ValidationError as invalid:
        errors = invalid.errors(include_url=False)
    if len(data) < len(entries):  # What is then missing is most likely the key that was refused.
        errors = [e for e in errors if e["loc"] and (e["type"], len(e["loc"])) != ("missing", 1)]
    _report(tree, model, node, entries, errors)
    return None


def _plain(tree: Tree, node: Node) -> object:
    if isinstance(node, ScalarNode):
        return node.value
    if isinstance(node, SequenceNode):
        return list(map(_plain, [tree] * len(node.value), node.value))
    plain = {}
    for name, (_, value) in tree.entries(node, "this").items():
        plain[name] = _plain(tree, value)
    return plain


def _model_in(annotation: object) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _report(
    tree: Tree, model: type[BaseModel], node: Node, entries: Entries, errors: list[ErrorDetails]
) -> None:
    traced = [(error, _trace(tree, node, entries, error["loc"])) for error in errors]
    # A union fails once for each member: keep the failure that got furthest.
    passed = {step for _, path in traced for _, step in path[:-1]}
    misspelt = {path[-2][1] for error, path in traced if error["type"] == "extra_forbidden"}
    told = set()
    for error, path in traced:
        key, value = path[-1]
        if error["type"] == "extra_forbidden" and key:
            inner = model
            for part in error["loc"][:-1]:
                inner = keys_of(inner).get(str(part)) or inner
            unknown_key(tree, key, keys_of(inner))
        elif error["type"] == "missing":
            if value not in misspelt:
                tree.fault(value, f"`{error['loc'][-1]}` is missing", "add it")
        elif value not in passed and value not in told:
            told.add(value)
            name = next((key.value for key, _ in reversed(path) if key), "this")
            tree.fault(value, *_explained(error, name))


def _trace(
    tree: Tree, node: Node, entries: Entries, parts: Iterable[int | str]
) -> list[tuple[Node | None, Node]]:
    """The keys and values that lead to an error. Pydantic's labels for union members name none."""
    path: list[tuple[Node | None, Node]] = [(None, node)]
    for part in parts:
        if isinstance(part, str) and part in entries:
            path.append(entries[part])
        elif isinstance(part, int) and isinstance(node, SequenceNode):
            path.append((None, node.value[part]))
        else:
            continue
        node = path[-1][1]
        entries = tree.entries(node, "this") if isinstance(node, MappingNode) else {}
    return path


def _explained(error: ErrorDetails, name: str) -> tuple[str, str | None]:
    context = error.get("ctx", {})
    if error["type"] == "value_error":
        return str(context["error"]), None
    if error["type"] == "literal_error":
        choices = str(context["expected"]).replace("'", "`")
        meant = did_you_mean(str(error["input"]), choices.split("`")[1::2])
        return f"`{name}` must be {choices}", meant
    if error["type"] == "too_short":
        return f"`{name}` needs at least {context['min_length']} item(s)", None
    wanted = _WANTED.get(error["type"]) or error["msg"].replace("Input should", "must")
    is_text = error["type"] == "string_type"
    return f"`{name}` {wanted}", "if it is meant as text, quote this" if is_text else None
