"""A file in our own format."""

from collections.abc import Iterator
from pathlib import PurePath
from typing import TypeVar

from yaml import MappingNode, Node, ScalarNode

from pipecheck.model.base import Syntax
from pipecheck.model.definition import DEFAULT_ANCHOR, Definition, Kind, Parameter
from pipecheck.model.location import Location
from pipecheck.model.project import Document
from pipecheck.model.registry import PassInfo
from pipecheck.model.rule import Rule, Waiver
from pipecheck.model.selector import Terms, selector
from pipecheck.model.settings import Settings
from pipecheck.model.witness import Invariant
from pipecheck.readers.pipeline_text import unwrap_anchor
from pipecheck.readers.yaml.steps import STEP_SHAPES, Body, StepReader
from pipecheck.readers.yaml.tree import Entries, YamlTree, is_empty
from pipecheck.readers.yaml.validation import keys_of, unknown_key, validated

FORMAT_VERSION = 1
_SECTIONS = ("helpers", "pipelines", "groups", "registry", "rules", "waivers", "invariants")
TOP_KEYS = ("pipecheck", "syntax", *_SECTIONS, *keys_of(Settings))
LONE_PIPELINE_KEYS = ("name", "passes", "anchor", "assume", "ensure", "input", "target")

_Listed = TypeVar("_Listed", Rule, Waiver, Invariant)


def read_document(tree: YamlTree) -> Document:
    """Read all that can be read. Whatever cannot is noted in `tree.problems`."""
    return _Reader(tree).document()


class _Reader:
    """Reads the top-level keys of one file."""

    def __init__(self, tree: YamlTree) -> None:
        self.tree = tree
        self.file = tree.source.path
        self.syntax: Syntax = "mlir"
        self.top: Entries = {}
        self.steps = {one: StepReader(tree, one) for one in DEFAULT_ANCHOR}

    def document(self) -> Document:
        root = self.tree.root
        if root is None or is_empty(root):
            return Document(file=self.file)
        self.tree.refuse_tags()
        if not isinstance(root, MappingNode):
            return Document(file=self.file, definitions=(self.lone_pipeline(root),))
        self.top = self.tree.entries(root, "the file")
        if not self.version_is_known():
            return Document(file=self.file)
        self.check_keys()
        self.read_syntax()
        definitions = (
            *self.definitions("helpers", "helper"),
            *self.definitions("pipelines", "pipeline"),
            *([self.lone_pipeline(root)] if "passes" in self.top else ()),
        )
        return Document.assembled(
            file=self.file,
            definitions=definitions,
            rules=tuple(self.listed("rules", Rule)),
            waivers=tuple(self.listed("waivers", Waiver)),
            invariants=tuple(self.listed("invariants", Invariant)),
            registry=tuple(self.registry()),
            groups=dict(self.groups()),
            settings=self.settings(root),
        )

    def version_is_known(self) -> bool:
        if "pipecheck" not in self.top:
            return True
        node = self.top["pipecheck"][1]
        version = node.value if isinstance(node, ScalarNode) else ""
        if version.isascii() and version.isdigit() and float(version) > FORMAT_VERSION:
            message = f"this file has format version {version}, and this pipecheck reads only"
            self.tree.refuse(node, f"{message} version {FORMAT_VERSION}", "upgrade pipecheck")
            return False
        if version != str(FORMAT_VERSION):
            hint = f"write `pipecheck: {FORMAT_VERSION}`"
            self.tree.refuse(node, "`pipecheck` must be the format's version", hint)
        return True

    def check_keys(self) -> None:
        for name, (key, _) in self.top.items():
            if name not in (*TOP_KEYS, *LONE_PIPELINE_KEYS):
                unknown_key(self.tree, key, (*TOP_KEYS, *LONE_PIPELINE_KEYS))
            elif name in LONE_PIPELINE_KEYS and "passes" not in self.top:
                hint = "add `passes`, or remove it"
                self.tree.refuse(key, f"`{name}` describes a pipeline that has no `passes`", hint)

    def read_syntax(self) -> None:
        if "syntax" in self.top:
            node = self.top["syntax"][1]
            if node.value in ("mlir", "llvm"):
                self.syntax = node.value
            else:
                self.tree.refuse(node, "`syntax` must be `mlir` or `llvm`")

    def section(self, name: str) -> Entries:
        return self.tree.entries(self.top[name][1], f"`{name}`") if name in self.top else {}

    def definitions(self, section: str, kind: Kind) -> Iterator[Definition]:
        for name, (key, node) in self.section(section).items():
            entries = self.tree.entries(node, "this") if isinstance(node, MappingNode) else None
            if entries and not entries.keys().isdisjoint(STEP_SHAPES):
                entries = None
            if not name.strip():
                self.tree.refuse(key, f"a {kind} needs a name")
            yield self.definition(name, self.tree.place(key), kind, node, entries)

    def lone_pipeline(self, root: Node) -> Definition:
        entries = {key: self.top[key] for key in keys_of(Body) if key in self.top} or None
        if "name" in self.top:
            name = self.top["name"][1]
            if isinstance(name, ScalarNode) and name.value.strip():
                return self.definition(name.value, self.tree.place(name), "pipeline", root, entries)
            self.tree.refuse(name, "`name` must be text")
        stem = PurePath(self.file).stem.strip("<>")
        definition = self.definition(stem, Location.at(self.file), "pipeline", root, entries)
        return definition.model_copy(update={"key": self.file})

    def definition(
        self, name: str, where: Location, kind: Kind, node: Node, entries: Entries | None
    ) -> Definition:
        """Read one definition: a mapping's `entries` or, without those, the steps in `node`."""
        body, block = None, node if entries is None else None
        if entries is not None:
            body = validated(self.tree, Body, node, entries)
            # Without knowing its syntax, every string might seem wrong.
            if "passes" in entries and (body or "syntax" not in entries):
                block = None if is_empty(entries["passes"][1]) else entries["passes"][1]
        syntax = (body and body.syntax) or self.syntax
        anchor = (body and body.anchor) or DEFAULT_ANCHOR[syntax]
        return Definition.assembled(
            name=name,
            bare_name=name,
            kind=kind,
            language="yaml",
            location=where,
            steps=unwrap_anchor(self.steps[syntax].block(block), anchor),
            syntax=syntax,
            anchor=None if anchor == "any" else anchor,
            description=body.description if body else None,
            assume=body.assume if body else (),
            ensure=body.ensure if body else (),
            input=body.input if body else (),
            target=body.target if body else (),
            registered=bool(body and body.parameters is not None),
            parameters=tuple(self.parameters(entries) if body and entries else ()),
        )

    def parameters(self, entries: Entries) -> Iterator[Parameter]:
        if "parameters" in entries and not is_empty(given := entries["parameters"][1]):
            for name, (_, node) in self.tree.entries(given, "`parameters`").items():
                yield Parameter(
                    name=name, flag=name, default=None if _is_null(node) else node.value
                )

    def listed(self, section: str, model: type[_Listed]) -> Iterator[_Listed]:
        if section not in self.top:
            return
        key, items = self.top[section]
        if isinstance(items, MappingNode):
            self.tree.refuse(key, f"`{section}` must be a list", "start each entry with `- `")
            return
        for node in self.tree.items(items):
            entries = self.tree.entries(node, f"each of `{section}`")
            if isinstance(node, MappingNode) and (
                one := validated(self.tree, model, node, entries)
            ):
                yield one.model_copy(update={"location": self.tree.place(node)})

    def registry(self) -> Iterator[PassInfo]:
        for name, (key, node) in self.section("registry").items():
            entries = {} if _is_null(node) else self.tree.entries(node, f"the entry of `{name}`")
            entry = validated(self.tree, PassInfo, node, entries)
            if not entry:
                continue
            known = {"name": name, "syntax": self.syntax, "location": self.tree.place(key)}
            if entry.options:
                defaults = self.tree.entries(entries["options"][1], "`options`")
                unknown = {option: None for option, (_, v) in defaults.items() if _is_null(v)}
                entry = entry.model_copy(update={"options": entry.options | unknown})
            yield entry.model_copy(update=known)

    def groups(self) -> Iterator[tuple[str, Terms]]:
        for name, (_, node) in self.section("groups").items():
            members = [item.value for item in self.tree.items(node)]
            try:
                yield name, selector(members) if members or is_empty(node) else Terms(())
            except ValueError as error:
                self.tree.refuse(node, f"in the group `{name}`: {error}")

    def settings(self, root: Node) -> Settings | None:
        entries = {
            name: (key, node)
            for name, (key, node) in self.top.items()
            if name in keys_of(Settings) and not is_empty(node)
        }
        settings = validated(self.tree, Settings, root, entries) if entries else None
        if not settings:
            return None
        places = {
            (name, item.value): self.tree.place(item)
            for name, (_, node) in entries.items()
            for item in (
                [key for key, _ in node.value]
                if isinstance(node, MappingNode)
                else self.tree.items(node)
            )
            if isinstance(item, ScalarNode)
        }
        return settings.model_copy(update={"location": Location.at(self.file), "places": places})


def _is_null(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.style and node.value in ("", "null", "~")
