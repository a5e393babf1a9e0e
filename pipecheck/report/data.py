"""Results and plain data as JSON and YAML."""

import json
from collections.abc import Iterable
from typing import Any

import yaml
from pydantic import BaseModel

from pipecheck.model.base import as_keys
from pipecheck.model.registry import PassInfo
from pipecheck.report.terminal import plain


def render_json(result: BaseModel) -> str:
    return dump(result.model_dump(mode="json", by_alias=True))


def dump(data: object) -> str:
    """Write JSON in ASCII, so that no control character of a user's file reaches a terminal."""
    return json.dumps(data, indent=2) + "\n"


_NO_WRAPPING = 1 << 30
_SHORT_LIST = 80
_TEXT, _LIST, _MAP = (f"tag:yaml.org,2002:{kind}" for kind in ("str", "seq", "map"))


class _Dumper(yaml.SafeDumper):
    """Indents lists, and writes no anchors."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _sequence(dumper: _Dumper, items: list[object]) -> yaml.SequenceNode:
    short = all(isinstance(item, str) for item in items) and len(str(items)) <= _SHORT_LIST
    return dumper.represent_sequence(_LIST, items, flow_style=short)


_Dumper.add_representer(list, _sequence)


def dump_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_NO_WRAPPING)


def yaml_comment(text: str) -> str:
    """Write text as a comment that it can neither end nor turn into a waiver."""
    return f"# {plain(text).replace('pipecheck:', 'pipecheck')}"


class _RegistryEntry(dict[str, Any]):
    """Printed on one line but for its `rewrites`, so that a diff shows what changed."""


class _RegistryDumper(yaml.SafeDumper):
    """Leaves `true` and `4` unquoted, since pipecheck reads every scalar but null as text."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }


_RegistryDumper.add_representer(
    bool, lambda dumper, value: dumper.represent_str(str(value).lower())
)
_RegistryDumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar(_TEXT, text, "|" if "\n" in text else None)
)
_RegistryDumper.add_representer(
    list, lambda dumper, items: dumper.represent_sequence(_LIST, items, True)
)
_RegistryDumper.add_representer(
    _RegistryEntry,
    lambda dumper, entry: dumper.represent_mapping(_MAP, entry, not entry.get("rewrites")),
)


def registry_file(entries: Iterable[PassInfo]) -> dict[str, Any]:
    """The file's content, by pass name, without the keys that say nothing."""
    by_name = sorted(entries, key=lambda entry: entry.name)
    registry = {entry.name: _RegistryEntry(as_keys(entry)) for entry in by_name}
    return {"pipecheck": 1, "registry": registry}


def render_yaml(content: dict[str, Any]) -> str:
    header = "# Made by `pipecheck registry`.\npipecheck: 1\n"
    registry = {"registry": content["registry"]}
    return header + yaml.dump(registry, Dumper=_RegistryDumper, sort_keys=False, width=_NO_WRAPPING)
