"""CUDA-Q target files. A target's keys are only some stages of what the runtime runs on it."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Mapping
from pathlib import PurePath

from yaml import MappingNode, Node, ScalarNode

from pipecheck.model.condition import Equals, negate
from pipecheck.model.definition import DEFAULT_ANCHOR, Definition, Parameter
from pipecheck.model.errors import PipecheckError, near_spelling
from pipecheck.model.location import Location
from pipecheck.model.project import Document
from pipecheck.model.steps import Branch, Nest, Opaque, Pass, Step, walk
from pipecheck.model.value import Ref, Value
from pipecheck.readers.pipeline_text import Locate, parse_pipeline, unwrap_anchor
from pipecheck.readers.yaml.tree import Entries, YamlTree, scalar_locator

_HIGH, _MID, _LOW = (f"jit-{level}-level-pipeline" for level in ("high", "mid", "low"))
_WHOLE, _OLD, _POST = "target-pass-pipeline", "platform-lowering-config", "post-codegen-passes"
_PIPELINE_KEYS = (_HIGH, _MID, _LOW, _WHOLE, _OLD, _POST)
_EMISSION = "codegen-emission"
_COMPILE_TARGET = "compile-target"
_V2_LEVELS = {"high-level": _HIGH, "mid-level": _MID, "low-level": _LOW}
_V2_CODEGEN = {"emission-format": _EMISSION, _POST: _POST}
_TARGET_SIGN = re.compile(
    "|".join((*_PIPELINE_KEYS, _EMISSION, "platform-qpu", "nvqir-simulation-backend"))
)
"""Keys that only a target file has."""

_ANCHOR = DEFAULT_ANCHOR["mlir"]
_EMULATE = Equals("emulate")
_COMBINE = "combine-measurements"
_TRANSLATIONS = {"qasm2": "addPipelineTranslateToOpenQASM", "iqm": "addPipelineTranslateToIQMJson"}
_QIR_PROFILES = ("qir-base", "qir-adaptive", "qir-full", "qir")
_PLACEHOLDER = re.compile(r"%\w+(?::([^%]*))?%")


def is_target(keys: Collection[str], text: str, named: bool) -> bool:
    if _COMPILE_TARGET in keys and "ir-output-profile" in text:
        return True
    if "config" not in keys and "configuration-matrix" not in keys:
        return False
    named |= _COMPILE_TARGET in keys
    return (named and "name" in keys) or _TARGET_SIGN.search(text) is not None


def read_target(tree: YamlTree) -> Document:
    """Read a target's pipelines. Whatever cannot be read is noted in `tree.problems`."""
    definitions = _definitions(tree, tree.root) if tree.root else ()
    return Document(file=tree.source.path, definitions=tuple(definitions))


def _definitions(tree: YamlTree, root: Node) -> Iterator[Definition]:
    top = tree.entries(root, "a target")
    name = _text(tree, top, "name") or PurePath(tree.source.path).stem
    target = _TargetConfig(tree, top, root)
    if _COMPILE_TARGET in top:
        target.read_compile_target(top[_COMPILE_TARGET][1])
    if target.parts:
        yield target.definition(name, target.composed(), _text(tree, top, "description"))
    matrix = top.get("configuration-matrix")
    for index, node in enumerate(tree.items(matrix[1]) if matrix else (), 1):
        fields = tree.entries(node, "a matrix entry")
        entry = _TargetConfig(tree, fields, node)
        if entry.written(_WHOLE):
            steps = unwrap_anchor(entry.written(_WHOLE), _ANCHOR)
            yield entry.definition(f"{name}/{_text(tree, fields, 'name') or index}", steps)


def _text(tree: YamlTree, entries: Entries, key: str) -> str:
    if key not in entries:
        return ""
    if not isinstance(node := entries[key][1], ScalarNode):
        tree.refuse(node, f"`{key}` must be text", "write it as one quoted string")
        return ""
    return str(node.value)


class _TargetConfig:
    """A target, or an entry of its matrix. Both versions of the format have version 1's keys."""

    def __init__(self, tree: YamlTree, owner: Entries, node: Node) -> None:
        self.tree = tree
        self.where = tree.place(owner["name"][1] if "name" in owner else node)
        self.emission, self.emission_at = "", self.where
        self.parts: dict[str, tuple[Step, ...]] = {}
        """The steps of each pipeline key that is given."""
        if "config" in owner:
            keys = {key: key for key in (*_PIPELINE_KEYS, _EMISSION)}
            self.read(tree.entries(owner["config"][1], "`config`"), keys)

    @property
    def profile(self) -> str:
        return re.split(r"[:\[]", self.emission)[0]  # Releases up to 0.12 wrote `[…]`.

    def read(self, entries: Entries, keys: Mapping[str, str]) -> None:
        """Read the keys that matter here. `keys` gives version 1's name for each."""
        for key, (place, node) in entries.items():
            if key not in keys:
                if meant := near_spelling(key, keys, 0.93):
                    self.tree.refuse(place, f"unknown key `{key}`", f"did you mean `{meant}`?")
            elif keys[key] == _EMISSION:
                self.emission = _text(self.tree, entries, key).strip()
                self.emission_at = self.tree.place(node)
            else:
                self.add(keys[key], *(self.parsed(node) if _text(self.tree, entries, key) else ()))

    def read_compile_target(self, node: Node) -> None:
        entries = self.tree.entries(node, f"`{_COMPILE_TARGET}`")
        stages = self.tree.items(entries["stages"][1]) if "stages" in entries else []
        for stage in stages:
            lowering = self.inside(self.tree.entries(stage, "a stage"), "lowering")
            custom = lowering.get("custom-pipeline")
            if custom and isinstance(custom[1], ScalarNode):
                self.read(lowering, {"custom-pipeline": _WHOLE})
            elif (levels := self.inside(lowering, "custom-pipeline")).keys() & _V2_LEVELS:
                self.read(levels, _V2_LEVELS)
            else:
                # Only the first stage may add passes before deploy, and the last after finalize.
                label, where = "the lowering that CUDA-Q infers", self.tree.place(stage)
                for key in [_HIGH] * (stage is stages[0]) + [_MID] + [_LOW] * (stage is stages[-1]):
                    self.add(key, Opaque(label=label, location=where, spelling="implied"))
        if len(stages) > 1 and self.written(_WHOLE):
            self.add(_WHOLE, Opaque(label="other stages", location=self.where, spelling="implied"))
        if codegen := self.inside(entries, "codegen"):
            self.read(codegen, _V2_CODEGEN)
        elif "codegen" in entries and isinstance(entries["codegen"][1], ScalarNode):
            self.read(entries, {"codegen": _EMISSION})

    def inside(self, entries: Entries, key: str) -> Entries:
        node = entries[key][1] if key in entries else None
        return self.tree.entries(node, f"`{key}`") if isinstance(node, MappingNode) else {}

    def add(self, key: str, *steps: Step) -> None:
        self.parts[key] = (*self.written(key), *steps)

    def written(self, key: str) -> tuple[Step, ...]:
        return self.parts.get(key, ())

    def definition(self, name: str, steps: tuple[Step, ...], description: str = "") -> Definition:
        return Definition(
            name=name,
            bare_name=name,
            kind="pipeline",
            language="cudaq",
            location=self.where,
            steps=steps,
            anchor=_ANCHOR,
            description=description or None,
            # The runtime has this flag, whether or not the target's stages depend on it.
            parameters=(Parameter(name=_EMULATE.flag, flag=_EMULATE.flag),),
        )

    def composed(self) -> tuple[Step, ...]:
        """All that the runtime runs for this target."""
        if self.written(_WHOLE):  # The runtime takes an empty override for none.
            lowering = unwrap_anchor(self.written(_WHOLE), _ANCHOR)
            if not self.emission:
                return lowering
        elif _OLD in self.parts and self.parts.keys().isdisjoint((_HIGH, _MID, _LOW)):
            lowering = self.old_lowering()
        else:
            lowering = self.lowering()
        if not self.emission:
            label = "lowering to full QIR, for local execution"
            return (*lowering, Opaque(label=label, location=self.where, spelling="implied"))
        return (*_combine_last_when_emulating(lowering), *self.code_generation())

    def lowering(self) -> tuple[Step, ...]:
        nop = self.profile == "nop"
        unrolling = {"no-loop-unroll": "true"} if nop else {}
        prep = {"allow-early-exit": str(self.profile == "qir-adaptive").lower(), **unrolling}
        emulated = _stage("emul-jit-prep-pipeline", {"erase-noise": "true", **prep}, self.where)
        device_calls = Ref(_EMULATE.flag) if nop else "true"
        return (
            Pass(name="canonicalize", location=self.where, spelling="implied"),
            Branch(
                condition=_EMULATE,
                then=(emulated,),
                otherwise=(_stage("hw-jit-prep-pipeline", {**prep}, self.where),),
                location=self.where,
                spelling="implied",
            ),
            *self.written(_HIGH),
            _stage("jit-deploy-pipeline", {**unrolling}, self.where),
            *self.written(_MID),
            _stage("jit-finalize-pipeline", {"lower-device-calls": device_calls}, self.where),
            *self.written(_LOW),
        )

    def old_lowering(self) -> tuple[Step, ...]:
        where = self.where
        early_exit = str(int(self.emission == "qir-adaptive"))
        passes = (
            Pass(name=name, options={key: value}, location=where, spelling="implied")
            for name, key, value in (
                ("memtoreg", "quantum", "0"),
                ("cc-loop-unroll", "allow-early-exit", early_exit),
            )
        )
        return (
            Nest(ops=("func.func",), steps=tuple(passes), location=where, spelling="implied"),
            Pass(name="canonicalize", location=where, spelling="implied"),
            *self.written(_OLD),
        )

    def code_generation(self) -> tuple[Step, ...]:
        where = self.emission_at
        if self.profile in _QIR_PROFILES:
            to_qir = _stage("addAOTPipelineConvertToQIR", {"convertTo": self.profile}, where)
            return (to_qir, *self.written(_POST))
        if self.profile in _TRANSLATIONS:
            return (_stage(_TRANSLATIONS[self.profile], {}, where),)
        if self.profile == "nop":
            return ()
        label = f"code generation for {self.profile}"
        return (Opaque(label=label, location=where, spelling="implied"),)

    def parsed(self, node: Node) -> tuple[Step, ...]:
        assert isinstance(node, ScalarNode)
        text, locate = _with_defaults(node.value, scalar_locator(self.tree.source, node))
        try:
            return tuple(map(_hide_unfilled, parse_pipeline(text, "mlir", locate)))
        except PipecheckError as error:
            self.tree.problems += error.problems
            return ()


def _stage(name: str, bindings: dict[str, Value], where: Location) -> Opaque:
    """A stage of the runtime: opaque, until the linker finds a definition of that name."""
    return Opaque(label=name, name=name, bindings=bindings, location=where, spelling="implied")


def _with_defaults(text: str, locate: Locate) -> tuple[str, Locate]:
    """Replace `%NAME:default%` by its default, with a locator that still covers what is written."""
    starts, shifts = [0], [0]

    def default(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        starts.append(found.start() - shifts[-1] + 1)
        shifts.append(shifts[-1] + len(found[0]) - len(found[1]))
        return found[1]

    def written(offset: int) -> int:
        return offset + shifts[bisect_right(starts, offset) - 1]

    return _PLACEHOLDER.sub(default, text), lambda start, end: locate(written(start), written(end))


def _hide_unfilled(step: Step) -> Step:
    if isinstance(step, Nest):
        return step.model_copy(update={"steps": tuple(map(_hide_unfilled, step.steps))})
    if isinstance(step, Pass) and _PLACEHOLDER.search(step.name):
        return Opaque(label=step.name, location=step.location, spelling="string")
    return step


def _combine_last_when_emulating(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Under `emulate`, move the last `,combine-measurements` to the end, as the runtime does."""
    everything = list(walk(steps))
    mentions = [step for step in everything if isinstance(step, Pass) and step.name == _COMBINE]
    if not mentions:
        return steps
    firsts = {id(one.steps[0]) for one in everything if isinstance(one, Nest) and one.steps}
    after_comma = [step for step in mentions if id(step) not in firsts | {id(steps[0])}]
    cut = after_comma[-1] if after_comma else None

    def guarded(step: Step) -> Step:
        if isinstance(step, Nest):
            return step.model_copy(update={"steps": tuple(map(guarded, step.steps))})
        if step is not cut:
            return step
        return Branch(
            condition=negate(_EMULATE), then=(step,), location=step.location, spelling="implied"
        )

    where = (cut or mentions[-1]).location
    moved = Pass(name=_COMBINE, location=where, spelling="implied")
    nest = Nest(ops=("func.func",), steps=(moved,), location=where, spelling="implied")
    last = Branch(condition=_EMULATE, then=(nest,), location=where, spelling="implied")
    return (*map(guarded, steps), last)
