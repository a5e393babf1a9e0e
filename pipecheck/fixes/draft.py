"""A proposal written out as changes to text, not yet verified."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module

from pipecheck.fixes.patch import applied, overlap, unified_diff
from pipecheck.model.definition import Definition, Language
from pipecheck.model.edit import Edit, Proposal, TextEdit
from pipecheck.model.finding import Finding
from pipecheck.model.project import Project
from pipecheck.project.data_files import PASSES, STDIN
from pipecheck.project.loader import Loader
from pipecheck.project.packs import pack_of

Rewrite = Callable[[Edit, Definition, Project], list[TextEdit] | None]

_WRITERS: dict[Language, str] = {
    "yaml": "yaml_file",
    "cudaq": "yaml_file",
    "pipeline": "pipeline_text",
    "cpp": "cpp",
    "python": "python",
}


@dataclass(frozen=True, slots=True)
class Draft:
    finding: Finding
    title: str
    edited: tuple[str, ...]
    """The definitions whose text changes."""
    edits: dict[str, list[TextEdit]]
    """By file."""


class Desk:
    """The files as they stand: those of a loader, with the texts that earlier fixes left."""

    def __init__(self, loader: Loader, texts: dict[str, str] | None = None) -> None:
        self.loader = loader
        self.texts = texts or {}
        self.project = loader.patched(self.texts) if self.texts else loader.load()
        self._writable: dict[str, bool] = {}

    def drafts(self, finding: Finding, proposals: Iterable[Proposal]) -> Iterator[Draft]:
        for proposal in proposals:
            edits: dict[str, list[TextEdit]] = {}
            for name, edit in proposal.edits:
                definition = self.project.definitions[name]
                if not (written := self._rewrite(edit, definition)):
                    break
                edits.setdefault(definition.location.file, []).extend(written)
            else:
                if not any(map(overlap, edits.values())):
                    edited = tuple(dict.fromkeys(name for name, _ in proposal.edits))
                    yield Draft(finding, proposal.title, edited, edits)

    def _rewrite(self, edit: Edit, definition: Definition) -> list[TextEdit] | None:
        if not self._is_writable(definition.location.file):
            return None
        rewrite: Rewrite = import_module(f"pipecheck.fixes.{_WRITERS[definition.language]}").rewrite
        return rewrite(edit, definition, self.project)

    def _is_writable(self, path: str) -> bool:
        """A file on disk whose text is all of its bytes: source code need not be UTF-8."""
        if path not in self._writable:
            self._writable[path] = (
                path not in (PASSES, STDIN)
                and not pack_of(path)
                and (path in self.texts or self.encoded(path) == self.loader.files.read(path))
            )
        return self._writable[path]

    def _mark(self, path: str) -> str:
        return "\ufeff" * self.loader.files.read(path).startswith(BOM_UTF8)

    def encoded(self, path: str) -> bytes:
        return (self._mark(path) + self.project.sources[path].text).encode()

    def after(self, drafts: Iterable[Draft]) -> "Desk":
        """Raises PipecheckError if the new text does not load."""
        texts = {
            path: applied(self.project.sources[path].text, edits)
            for path, edits in by_file(drafts).items()
        }
        return Desk(self.loader, {**self.texts, **texts})

    def diff(self, edits: dict[str, list[TextEdit]]) -> str:
        parts = []
        for path, changes in sorted(edits.items()):
            mark = self._mark(path)
            shifted = [TextEdit(e.start + len(mark), e.end + len(mark), e.text) for e in changes]
            parts.append(unified_diff(path, mark + self.project.sources[path].text, shifted))
        return "".join(parts)


def by_file(drafts: Iterable[Draft]) -> dict[str, list[TextEdit]]:
    edits: dict[str, list[TextEdit]] = {}
    for draft in drafts:
        for path, changes in draft.edits.items():
            edits.setdefault(path, []).extend(changes)
    return edits
