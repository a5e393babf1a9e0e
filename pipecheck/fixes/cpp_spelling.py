"""Spell a new step as its neighbour is spelt: on the same manager, with the right namespaces."""

import re
from dataclasses import dataclass

from pipecheck.fixes.cpp_layout import Layout
from pipecheck.model.definition import Definition
from pipecheck.model.edit import TextEdit
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo
from pipecheck.model.steps import Nest, Pass, Step, Use, walk
from pipecheck.model.value import meaning
from pipecheck.readers import idioms

_MANAGER = r"(?:\*?\w+(?:(?:\.|->)\w+)*?|\(\*\w+\))"
_CHAIN = re.compile(
    rf"(?:[\w:<>\s]+?[\s&*]+\w+\s*=\s*)?"
    rf"(?:(?P<type>[\w:]*Nest(?:<[^()]*>)?)(?:\s+\w+)?[({{]\s*(?P<parent>[^;]*?)\s*[)}}]"
    rf"|(?P<root>{_MANAGER}))"
    r"(?P<nests>(?:\s*(?:\.|->)(?:template )?nest\w*(?:<[^()]*>)?\([^()]*\))*)"
    r"\s*(?:;|(?P<operator>\.|->)(?:template )?(?P<method>add\w+)(?P<op><[^()]*>)?\()"
)
_NEST_LINK = re.compile(r"(?:\.|->)(?:template )?nest\w*(?:<[^()]*>)?\([^()]*\)")
_USING = re.compile(r"\busing\s+namespace\s+([\w:]+)")
_INCLUDE = re.compile(r'^#\s*include\s*"([^"]+)"[^\n]*\n', re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Receiver:
    """How the manager of one block is written."""

    manager: str
    operator: str = "."
    nested_on: str = ""
    """`<Op>`, where each pass is added with `addNestedPass`."""
    takes_factories: bool = False

    @property
    def as_argument(self) -> str:
        if self.nested_on:
            return f"{self.manager}{self.operator}nest{self.nested_on}()"
        return "*" * (self.operator == "->") + self.manager


class Speller:
    def __init__(self, definition: Definition, project: Project, layout: Layout) -> None:
        self._definition = definition
        self._project = project
        self._layout = layout
        self._file = definition.location.file

    def receiver(self, step: Step) -> Receiver | None:
        """That of the block which holds this step."""
        layout = self._layout
        if step.kind == "branch" or step.kind == "repeat":
            inner = (one for one in walk([step]) if one.kind not in ("branch", "repeat"))
            return next((self.receiver(one) for one in inner), None)
        start, end = layout.source.span(step.location)
        if step.kind in ("use", "opaque") and not layout.is_link((start, end)):
            return self._passed_to(step, start)
        if layout.is_link((start, end)):
            return Receiver("", takes_factories=self._is_uncalled(step))
        chain = _CHAIN.match(layout.bare, start, end)
        if chain is None:
            return None
        around = [one for one in walk(self._definition.steps) if isinstance(one, Nest)]
        depth = sum(
            one.location == step.location and any(inner is step for inner in walk(one.steps))
            for one in around
        )
        links = _NEST_LINK.findall(layout.text[chain.start("nests") : chain.end("nests")])
        manager = chain["root"] or chain["parent"]
        if chain["type"] and depth:
            manager, depth = f"{chain['type']}({manager})", depth - 1
        following = links[depth] if depth < len(links) else chain["operator"] or "."
        is_pointer = following.startswith("->") and not chain["type"]
        return Receiver(
            manager + "".join(links[:depth]),
            "->" if is_pointer else ".",
            chain["op"] or "" if depth > len(links) else "",
            step.kind == "pass" and self._is_uncalled(step),
        )

    def _passed_to(self, step: Step, start: int) -> Receiver | None:
        layout, used = self._layout, self._project.definitions.get(getattr(step, "name", ""))
        opening = layout.bare.find("(", start)
        written = [layout.text[a:b] for a, b in layout.arguments(opening)]
        parameters = (used and used.calling and used.calling.arguments) or ()
        known = [text for text, one in zip(written, parameters, strict=False) if one.is_manager]
        own = self._definition.calling.arguments or () if self._definition.calling else ()
        known += [one.name for one in own if one.is_manager and one.name in written]
        if not known:
            return None
        is_chain = any(idioms.NEST_TYPE.fullmatch(one.type) for one in parameters)
        pointer = known[0].startswith("*")
        return Receiver(known[0].lstrip("*"), "->" if pointer else ".", "", is_chain)

    def _is_uncalled(self, step: Step) -> bool:
        code = self._layout.bare[slice(*self._layout.source.span(step.location))]
        return bool(
            re.search(r"[(,]\s*(?:[\w:]+|\[[^\]]*\].*\})\s*\)\s*;?$", code, re.DOTALL)
        ) and (not re.search(r"\(\s*[\w:<>]+\(.*\)\s*\)\s*;?$", code, re.DOTALL) or "[" in code)

    def step(self, step: Step, receiver: Receiver) -> str | None:
        """A statement, or a link if the receiver has no name."""
        end = ";" if receiver.manager else ""
        if isinstance(step, Use):
            return self._call(step, receiver) if receiver.manager else None
        if isinstance(step, Nest):
            if len(step.steps) != 1 or len(step.ops) != 1 or receiver.takes_factories:
                return None
            op = self._op_type(step.ops[0])
            on = receiver.as_argument if receiver.nested_on else receiver.manager
            inner = Receiver(on, "." if receiver.nested_on else receiver.operator, f"<{op}>")
            return self.step(step.steps[0], inner) if op and receiver.manager else None
        made = self._made(step, receiver.takes_factories) if isinstance(step, Pass) else None
        method = f"addNestedPass{receiver.nested_on}" if receiver.nested_on else "addPass"
        return made and f"{receiver.manager}{receiver.operator}{method}({made}){end}"

    def _call(self, use: Use, receiver: Receiver) -> str | None:
        calling, caller = self._project.definitions[use.name].calling, self._definition.calling
        supplied = calling and calling.supplied_by(caller)
        if not calling or not supplied:
            return None
        wanted = next(one.type for one in calling.arguments or () if one.is_manager)
        is_temporary = receiver.takes_factories and receiver.manager.endswith(")")
        if bool(idioms.NEST_TYPE.fullmatch(wanted)) != receiver.takes_factories or is_temporary:
            return None
        if wanted == idioms.ROOT_MANAGER_TYPE and receiver.as_argument.endswith(")"):
            return None
        arguments = ", ".join(one or receiver.as_argument for one in supplied)
        call = f"{self.qualified(calling.qualified_name)}({arguments})"
        if calling.returns != "LogicalResult":
            return call + ";"
        if caller and caller.returns == "LogicalResult":
            namespace = "mlir::" if "mlir::failed(" in self._layout.bare else ""
            return f"if ({namespace}failed({call})) return {namespace}failure();"
        return f"(void){call};"

    def _made(self, step: Pass, uncalled: bool) -> str | None:
        entry = self._project.registry.get(step.name)
        factory = self._factory(step.name, entry)
        if factory is None:
            return None
        if not step.options:
            return factory if uncalled else factory + "()"
        braces = initialiser(entry, {key: str(value) for key, value in step.options.items()})
        call = braces and f"{factory}({braces})"
        return call and (f"[] {{ return {call}; }}" if uncalled else call)

    def _factory(self, name: str, entry: PassInfo | None) -> str | None:
        """The one that this file uses for the pass, else one from the registry or another file."""
        aliases = [one for one in (entry.aliases if entry else ()) if re.fullmatch(r"[\w:]+", one)]
        last_names = {one.rpartition("::")[2]: one for one in reversed(aliases)}
        seen = [
            step
            for definition in self._project.definitions.values()
            if definition.language == "cpp"
            for step in walk(definition.steps)
            if isinstance(step, Pass) and step.name == name and step.factory
        ]
        for step in sorted(seen, key=lambda one: one.location.file != self._file):
            if step.factory in last_names:
                return self.qualified(last_names[step.factory], step)
            if not aliases and (step.location.file == self._file or step.factory == name):
                return self.qualified(str(step.factory), step)
        factories = [one for one in aliases if re.search(r"(?:^|::)[a-z]\w*$", one)]
        if entry and factories:
            namespace = "" if "::" in factories[0] else self._namespace_of_siblings(entry)
            return namespace + self.qualified(factories[0]).removeprefix(namespace)
        return name if idioms.FACTORY_NAME.fullmatch(name) else None

    def _namespace_of_siblings(self, entry: PassInfo) -> str:
        """What this function puts before the factories that the same TableGen file declares."""
        for step in walk(self._definition.steps):
            if isinstance(step, Pass) and step.factory and step.location.file == self._file:
                sibling = self._project.registry.get(step.name)
                if sibling and sibling.location.file == entry.location.file:
                    return self.qualified(step.factory, step).removesuffix(step.factory)
        return ""

    def qualified(self, full: str, example: Step | None = None) -> str:
        """As this file writes the name already, or else as briefly as its namespaces allow."""
        *scopes, name = full.split("::")
        bare, calling = self._layout.bare, self._definition.calling
        mention = re.compile(rf"(?<![\w:])((?:\w*::)*){name}\b")
        if calling and calling.span:
            found = mention.search(bare, *self._layout.source.span(calling.span))
            if found and (not scopes or not found[1] or found[1].endswith(scopes[-1] + "::")):
                return found[0]
        if not scopes and example:
            source = self._project.sources[example.location.file]
            found = mention.search(source.text, *source.span(example.location))
            return found[0] if found else name
        prefix = "::".join(scopes) + "::"
        if (
            calling
            and calling.span
            and prefix in bare[slice(*self._layout.source.span(calling.span))]
        ):
            return full
        inside = calling.qualified_name.split("::")[:-1] if calling else []
        opened = [inside[:length] for length in range(1, len(inside) + 1)]
        opened += [used.split("::") for used in _USING.findall(bare)]
        skipped = [
            length
            for length in range(1, len(scopes) + 1)
            for namespace in opened
            if namespace[-length:] == scopes[:length][-len(namespace) :]
        ]
        return "::".join((*scopes[max(skipped, default=0) :], name))

    def _op_type(self, op: str) -> str | None:
        for definition in self._project.definitions.values():
            for step in walk(definition.steps) if definition.location.file == self._file else ():
                if isinstance(step, Nest) and step.ops == (op,) and step.spelling == "code":
                    code = self._layout.bare[slice(*self._layout.source.span(step.location))]
                    if len(types := re.findall(r"[nN]est\w*<([\w:]+)>", code)) == 1:
                        return str(types[0])
        declared = (one.op_type for one in self._project.registry if one.anchor == (op,))
        listed = (kind for kind, name in idioms.OP_TYPES.items() if name == op)
        kind = idioms.QUALIFIED_OP_TYPES.get(op) or next(filter(None, (*declared, *listed)), None)
        return kind and self.qualified(kind)

    def include(self, use: Use) -> list[TextEdit]:
        """The helper's header, unless this file shows that it has it already."""
        helper = self._project.definitions[use.name]
        header = helper.calling.header if helper.calling else None
        includes = list(_INCLUDE.finditer(self._layout.text))
        if not header or not includes or self._file in (header, helper.location.file):
            return []
        siblings = {
            one.name
            for one in self._project.definitions.values()
            if one.calling and one.calling.header == header
        }
        for one in self._project.definitions.values():
            if one.location.file == self._file:
                names = {one.name, *(step.name for step in walk(one.steps) if step.kind == "use")}
                if names & siblings:
                    return []
        if any(header.endswith(one[1]) for one in includes):
            return []
        theirs = _INCLUDE.findall(self._project.sources[helper.location.file].text)
        for spelt in theirs:
            if "/" in spelt and header.endswith(spelt):
                later = [one.start() for one in includes[1:] if one[1] > spelt]
                at = later[0] if later else includes[-1].end()
                return [TextEdit(at, at, f'#include "{spelt}"{self._layout.newline}')]
        return []


def member_of(entry: PassInfo | None, key: str) -> str | None:
    fields = entry.fields if entry else {}
    return next((member for member, option in fields.items() if option == key), None)


def literal(entry: PassInfo | None, key: str, value: str) -> str | None:
    """None for what may be an enumerator or a list, whose C++ spelling is not known."""
    default = ((entry and entry.options) or {}).get(key)
    if meaning(value) in ("true", "false") and (default in ("true", "false") or value.isalpha()):
        return meaning(value)
    if re.fullmatch(r"-?\d+(?:\.\d*)?(?:e[-+]?\d+)?", value):
        return value
    return f'"{value}"' if not default and not re.search(r'["\\\n,]', value) else None


def initialiser(entry: PassInfo | None, options: dict[str, str]) -> str | None:
    """Designators have to stand in the order of the members."""
    fields = entry.fields if entry else {}
    given = {m: literal(entry, key, options[key]) for m, key in fields.items() if key in options}
    if len(given) < len(options) or None in given.values():
        return None
    return "{" + ", ".join(f".{member} = {value}" for member, value in given.items()) + "}"
