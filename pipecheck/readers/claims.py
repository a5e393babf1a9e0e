"""Claims about order: find the texts that speak of a step or pass, and resolve their names."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import takewhile
from posixpath import basename, splitext

from pipecheck.model.base import common_prefix, has_suffix
from pipecheck.model.definition import Definition
from pipecheck.model.location import Source
from pipecheck.model.registry import Registry, unqualified
from pipecheck.model.rule import Claim
from pipecheck.readers import comments
from pipecheck.readers.languages import CPP_SOURCES
from pipecheck.readers.sentences import StatedOrder, Voice, stated_orders
from pipecheck.readers.step_rules import Leaf, StepsByLine

_AFTER_A_SIDE = [
    re.compile(word + rb"\W+(?:(?:the|a|running)\W+){0,2}(?:\w+(?:::|\.\b))*(\w+(?:-\w+)*)")
    for word in (rb"efore", rb"fter", rb"EFORE", rb"FTER", rb"rior to", rb"head of")
]
"""Each starts with a literal, which makes the search many times quicker than one pattern."""
_PARAGRAPH = 20
"""How many lines of steps one comment may head."""
_GENERATED = re.compile(rb"GEN_PASS_DEF_(\w+)")
_DECLARES_PASSES = re.compile(r"(?i)pass[^/]*\.h(?:pp)?$")
_FACTORY = re.compile(r"\s*(?:[\w:]+\s+)*[\w:<]*Pass\b[\w:<> ]*\s+(?:\w+::)*(\w+)\(")
_RECORD = re.compile(r"\w+")
_NEXT_RECORD = re.compile(r"^(?:def|class|defm|multiclass)\s+\w+\s*[:<{;]", re.MULTILINE)
_RECORD_TEXT = re.compile(
    r'\blet\s+(summary|description)\s*=\s*(?:\[\{(.*?)\}\]|(".*?")\s*;)', re.S
)


class Claims(Iterable[Claim]):
    """What the sources say of the order of passes. Nothing is read until it is iterated."""

    def __init__(
        self,
        files: Mapping[str, bytes],
        sources: Mapping[str, Source],
        definitions: Mapping[str, Definition],
        registry: Registry,
    ) -> None:
        self._files = files
        self._sources = sources
        self._lines = StepsByLine(definitions)
        self._registry = registry

    def __iter__(self) -> Iterator[Claim]:
        return iter(self._claims)

    @cached_property
    def _claims(self) -> list[Claim]:
        found: list[Claim] = []
        for path in sorted(self._files):
            own = self._implemented_in(path)
            declares = path in self._records or _DECLARES_PASSES.search(path)
            if (own or declares or path in self._lines.files) and self._may_claim(path):
                found += self._in_file(self._sources[path], own)
        return list(dict.fromkeys(one for one in found if one.subject != one.other))

    @cached_property
    def _records(self) -> dict[str, list[tuple[str, str, int]]]:
        """For each TableGen file, its passes, each with its record's name and offset."""
        records: dict[str, list[tuple[str, str, int]]] = {}
        for entry in self._registry:
            if (path := entry.location.file).endswith(".td") and path in self._files:
                source = self._sources[path]
                start = source.span(entry.location)[0]
                if record := _RECORD.match(source.text, start):
                    records.setdefault(path, []).append((entry.name, record[0], start))
        return records

    @cached_property
    def _running(self) -> set[tuple[str, str | None]]:
        steps = (step for steps in self._lines.files.values() for step in steps)
        return {(step.name, step.factory) for step in steps if step.kind == "pass"}

    @cached_property
    def _passes(self) -> dict[str, set[str]]:
        """The passes that go by each flag, record and factory name."""
        pairs = [(name, record) for found in self._records.values() for name, record, _ in found]
        pairs += [(name, factory or name) for name, factory in self._running]
        for entry in self._registry:
            pairs += [(entry.name, unqualified(alias)) for alias in entry.aliases or [entry.name]]
        passes: dict[str, set[str]] = {}
        for name, spelling in pairs:
            record = spelling.removeprefix("create").removesuffix("Pass")
            if "_" in record:
                record = record.title().replace("_", "")  # A Python binding of that class.
            classes = (record, f"{record}Pass") if record[:1].isupper() else ()
            for one in (name, spelling, *classes):
                passes.setdefault(one, set()).add(name)
        return passes

    @cached_property
    def _by_letters(self) -> dict[str, set[str]]:
        by_letters: dict[str, set[str]] = {}
        for spelling, names in self._passes.items():
            by_letters.setdefault(_letters(spelling), set()).update(names)
        return by_letters

    def _implemented_in(self, path: str) -> set[str]:
        """The pass that a C++ file defines or is named after; several if they share a name."""
        if not has_suffix(path, CPP_SOURCES):
            return set()
        generated = {name.decode() for name in _GENERATED.findall(self._files[path])}
        if len(generated) > 1:
            return set()
        name = generated.pop() if generated else splitext(basename(path))[0]
        return self._by_letters.get(_letters(name), set())

    def _may_claim(self, path: str) -> bool:
        """Does a pass's name follow `before` or `after`? This spares most files a closer look."""
        return any(
            word.decode() in self._passes
            for pattern in _AFTER_A_SIDE
            for word in pattern.findall(self._files[path])
        )

    def _in_file(self, source: Source, own: set[str]) -> Iterator[Claim]:
        path = source.path
        records = self._records.get(path, [])
        defined = {source.locate(start, start).line: {name} for name, _, start in records}
        for block in comments.blocks(source, comments.spans(source)):
            steps = self._lines.on(path, block.line) or self._lines.opened(path, block.line)
            if steps:
                yield from self._above_steps(source, block, steps, own)
            elif subject := defined.get(block.line) or self._declared(source, block.line) or own:
                yield from self._of_pass(source, block.start, block.text, subject, "source")
        for start, text in _messages(source) if own else ():
            yield from self._of_pass(source, start, text, own, "message")
        for name, _, start in records:
            for at, text, voice in _record_texts(source, start):
                yield from self._of_pass(source, at, text, {name}, voice)

    def _declared(self, source: Source, line: int) -> set[str] | None:
        """The pass whose factory is declared on that line."""
        factory = _FACTORY.match(f"{source.line(line)} {source.line(line + 1)}"[:300])
        return self._passes.get(factory[1]) if factory else None

    def _of_pass(
        self, source: Source, start: int, text: str, own: set[str], voice: Voice
    ) -> Iterator[Claim]:
        """The claims in a text that belongs to the pass `own`."""
        for said in stated_orders(text, self._passes, voice):
            subjects = self._passes[said.subject] if said.subject else own
            if pair := self._pair(subjects, self._passes[said.other]):
                yield _claim(source, start, text, said, *pair)

    def _above_steps(
        self, source: Source, block: comments.Comment, steps: list[Leaf], own: set[str]
    ) -> Iterator[Claim]:
        """The claims in a comment that stands above these steps."""
        end = block.start + len(block.text)
        apart = block.line > source.locate(end, end).line + 1
        if apart or re.search(r"\);\s*$", block.text, re.MULTILINE):
            return  # It heads a section, or speaks of a step that is commented out.
        for said in stated_orders(block.text, self._passes, "step"):
            lines = range(block.line + 1, block.line + _PARAGRAPH)
            below = takewhile(lambda line: source.line(line).strip(), lines)
            paragraph = [*steps, *(one for n in below for one in self._lines.on(source.path, n))]
            subjects = self._passes[said.subject] if said.subject else {steps[0].name or ""}
            others = self._passes[said.other] - own  # Its own pipeline runs inside that pass.
            if not (pair := self._pair(subjects, others)) or not pair[0]:
                continue
            # `Fold, then clean up after X` may head several steps, of which X is one.
            heads_it = any(step.name == pair[1] for step in paragraph)
            if said.imperative and said.side == "after" and heads_it:
                continue
            meant = [step.location for step in paragraph if step.name == pair[0]][:1]
            above = frozenset(step.location for step in steps)
            claim = _claim(source, block.start, block.text, said, *pair)
            yield claim.model_copy(update={"above": above, "steps": frozenset(meant)})

    def _pair(self, subjects: set[str], others: set[str]) -> tuple[str, str] | None:
        """Of passes that share a record's name, the two whose flags start most alike."""
        ranked = sorted(
            ((common_prefix(one, other), one, other) for one in subjects for other in others),
            reverse=True,
        )
        if not ranked or (ranked[1:] and ranked[0][0] == ranked[1][0]):
            return None
        return ranked[0][1:]


def _letters(name: str) -> str:
    return name.lower().replace("-", "").replace("_", "").removesuffix("pass")


def _record_texts(source: Source, start: int) -> Iterator[tuple[int, str, Voice]]:
    """The summary and description of the TableGen record that starts there."""
    following = _NEXT_RECORD.search(source.text, start)
    end = following.start() if following else len(source.text)
    for field in _RECORD_TEXT.finditer(source.text, start, end):
        voice: Voice = "summary" if field[1] == "summary" else "source"
        if field[3]:
            yield field.start(3), field[3].replace('"', " "), voice
        else:
            yield field.start(2), field[2], voice


def _messages(source: Source) -> Iterator[tuple[int, str]]:
    """Each string of a C++ file, with adjacent literals joined and blanks for the quotes."""
    spans: list[comments.Span] = []
    for start, end in comments.c_strings(source):
        if spans and source.text[spans[-1][1] : start].strip() in ("", "<<"):
            start = spans.pop()[0]
        spans.append((start, end))
    for start, end in spans:
        yield start, re.sub(r'\\n|<<|"', lambda mark: " " * len(mark[0]), source.text[start:end])


def _claim(
    source: Source, start: int, text: str, said: StatedOrder, subject: str, other: str
) -> Claim:
    first, last = said.span
    location = source.locate(start + first, start + last)
    sentence = " ".join(text[first:last].split())
    return Claim(subject=subject, side=said.side, other=other, sentence=sentence, location=location)
