"""Proposals written out as changes to text, the project as they leave it, and saving that."""

import os
import stat
from codecs import BOM_UTF8
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from pipecheck.fixes import pipeline_text, python, yaml_file
from pipecheck.fixes.patch import applied, overlap, unified_diff
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Edit, Insert, Proposal, TextEdit, Unwritable, touched
from pipecheck.model.errors import PipecheckError, Problem, refusal
from pipecheck.model.project import Project
from pipecheck.model.steps import walk
from pipecheck.project.boundary import Boundary, nearest_with
from pipecheck.project.files import Disk, write_atomically
from pipecheck.project.loader import Loader
from pipecheck.project.packs import pack_of

FileEdits = dict[str, list[TextEdit]]


def _rewritten(edit: Edit, definition: Definition, project: Project) -> list[TextEdit] | None:
    """Hand an edit to its language's writer."""
    match definition.language:
        case "cpp":
            from pipecheck.fixes import cpp  # tree-sitter is slow to import

            return cpp.rewrite(edit, definition, project)
        case "python":
            return python.rewrite(edit, definition, project)
        case "pipeline" | "command":
            return pipeline_text.rewrite(edit, definition, project)
        case _:
            return yaml_file.rewrite(edit, definition, project)


class PatchedProject:
    """A loader's project, with the texts that fixes have left in some of its files."""

    def __init__(self, loader: Loader, texts: dict[str, str] | None = None) -> None:
        self.loader = loader
        self.texts = texts or {}
        self.project = loader.patched(self.texts) if self.texts else loader.load()
        self._editable = set(self.texts)
        self._latest: PatchedProject | None = None

    def write(self, proposal: Proposal) -> FileEdits:
        """A proposal as changes to text, not yet verified. Raises Unwritable."""
        edits: FileEdits = {}
        for name, edit in _chained(proposal.edits):
            definition = self.project.definitions[name]
            path = definition.location.file
            self._require_editable(path)
            if any(step.location.file != path for step in walk(touched(edit))):
                raise Unwritable(f"some of the steps of {name} are written in another file")
            if not (written := _rewritten(edit, definition, self.project)):
                raise Unwritable("the steps are written in a way that cannot be edited")
            edits.setdefault(path, []).extend(written)
        if any(map(overlap, edits.values())):
            raise Unwritable("its edits would overlap")
        return edits

    def _require_editable(self, path: str) -> None:
        if path in self._editable:
            return
        if pack_of(path):
            raise Unwritable("the steps are in a pack")
        if self.encoded(path) != self.loader.files.read(path):
            raise Unwritable(f"{path} is not in UTF-8")
        self._editable.add(path)

    def _mark(self, path: str) -> str:
        return "\ufeff" * self.loader.files.read(path).startswith(BOM_UTF8)

    def encoded(self, path: str) -> bytes:
        return (self._mark(path) + self.project.sources[path].text).encode()

    def after(self, edits: FileEdits) -> "PatchedProject":
        """The project after these edits. Raises PipecheckError if the new text does not load."""
        sources = self.project.sources
        texts = self.texts | {path: applied(sources[path].text, edits[path]) for path in edits}
        # What was just verified is often what is applied next.
        if self._latest is None or self._latest.texts != texts:
            self._latest = PatchedProject(self.loader, texts)
        return self._latest

    @cached_property
    def top(self) -> str:
        """The folder that a diff's paths start from: the repository's, as in git's own diffs."""
        return os.path.realpath(nearest_with(self.loader.files, [".git"]) or os.curdir)

    def diff(self, edits: FileEdits) -> str:
        parts, here = [], Path.cwd()
        for path, changes in sorted(edits.items()):
            mark, real = self._mark(path), Path(self.loader.files.identity(path))
            shifted = [TextEdit(e.start + len(mark), e.end + len(mark), e.text) for e in changes]
            text = mark + self.project.sources[path].text
            # In a subfolder, git's own header tells it where paths start. For a file outside that
            # folder it is left off, since `git apply` would then skip the file in silence.
            header = here != Path(self.top) and real.is_relative_to(here)
            name = Path(os.path.relpath(real, self.top)).as_posix()
            parts.append(unified_diff(name, text, shifted, header))
        return "".join(parts)


def _chained(edits: Iterable[tuple[str, Edit]]) -> Iterable[tuple[str, Edit]]:
    """Join the insertions at one place into one edit: they share braces, quotes and commas."""
    found: dict[object, tuple[str, Edit]] = {}
    for number, (name, edit) in enumerate(edits):
        place = (name, id(edit.beside), edit.after) if isinstance(edit, Insert) else number
        earlier = found[place][1] if place in found else None
        if isinstance(earlier, Insert) and isinstance(edit, Insert):
            edit = earlier._replace(more=(*earlier.more, *edit.steps))
        found[place] = (name, edit)
    return found.values()


def merged(many: Iterable[FileEdits]) -> FileEdits:
    edits: FileEdits = {}
    for one in many:
        for path, changes in one.items():
            edits.setdefault(path, []).extend(changes)
    return edits


class Saver:
    """Writes fixed files to disk, where that harms nothing."""

    def __init__(self, loader: Loader) -> None:
        self._loader = loader
        self._boundary = Boundary(loader.files)
        for path in (*loader.request.paths, *loader.request.rules):
            self._boundary.allow(path)
        self.objection = cache(self._objection)

    def _objection(self, path: str) -> str | None:
        """Why a file is to be left alone, if it is."""
        if self._boundary.leads_out(path):
            return f"{path} is reached by a link that leads out of the project"
        with suppress(OSError):
            mode = os.stat(path).st_mode
            if not stat.S_ISREG(mode):
                return f"{path} is not a regular file"
            # The mode is asked too, since root has access to every file.
            if not mode & stat.S_IWUSR or not os.access(path, os.W_OK):
                return f"{path} is read-only"
        return None

    def save(self, patched: PatchedProject) -> None:
        """Write the patched files. If a write fails, the error lists those already changed."""
        paths = sorted(patched.texts)
        for path in paths:
            with suppress(OSError):
                if Disk().read(path) == self._loader.files.read(path):
                    continue
            raise refusal(f"{path} changed while it was checked", hint="nothing was written")
        for count, path in enumerate(paths):
            try:
                write_atomically(path, patched.encoded(path))
            except (PipecheckError, KeyboardInterrupt) as error:
                cause = str(error) or "interrupted"
                done = f"fixed {', '.join(paths[:count])}" if count else "nothing was written"
                hint = f"{done}; not fixed: {', '.join(paths[count:])}"
                raise PipecheckError(Problem(cause, hint=hint)) from None
