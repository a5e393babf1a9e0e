"""The two revisions of a change: load them, and match the base's names with the head's."""

import os
import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter
from posixpath import basename, splitext
from typing import Generic, TypeVar

from pipecheck.analysis import Analyses
from pipecheck.analysis.expansion import Expander
from pipecheck.checks.runner import run_checks
from pipecheck.model.base import grouped
from pipecheck.model.definition import CODE, Definition
from pipecheck.model.errors import PipecheckError, Problem
from pipecheck.model.finding import Report
from pipecheck.model.project import Project
from pipecheck.model.steps import Step, walk
from pipecheck.project import git, packs
from pipecheck.project.git_files import GitFiles
from pipecheck.project.loader import Loader, Request


@dataclass(eq=False)
class Revision:
    """One side of a comparison."""

    project: Project
    names: dict[str, str] = field(default_factory=dict)
    """What its definitions are called in the head, for those that the head has."""

    @cached_property
    def analyses(self) -> Analyses:
        return Analyses(self.project)

    @property
    def expander(self) -> Expander:
        return self.analyses.expander

    def head_name(self, name: str) -> str:
        return self.names.get(name, name)

    def paired_with(self, head: "Revision") -> list[tuple[Definition, Definition]]:
        """Each definition of this base that lives on, with what it is in the head."""
        olds, news = self.project.definitions, head.project.definitions
        return [(olds[old], news[new]) for old, new in self.names.items()]

    def is_cleanup(self, step: Step) -> bool:
        return self.analyses.matcher.is_cleanup(step)


def written_passes(*definitions: Definition) -> list[str]:
    """The names of the passes that are written in these, without those of their helpers."""
    return [step.name for one in definitions for step in walk(one.steps) if step.kind == "pass"]


SIMILAR_FILE, SAME_FILE_NAME = 0.5, 0.1
"""git's threshold for a rename, and a bonus that lets a file's own name settle a near tie."""
SIMILAR_DEFINITION = 0.6
"""Higher than for files, since unrelated helpers share many cleanup passes."""
SIMILAR_NAMESAKE = 0.01
"""For overloads, whose name is evidence already, any pass in common will do."""
COMPARISONS = 250_000
"""Past this many pairs, only exact copies count as renamed."""

_T = TypeVar("_T")


def renamed_files(gone: Mapping[str, bytes], come: Mapping[str, bytes]) -> dict[str, str]:
    """Match files by content, as git does, but also those that git does not track yet."""
    pairing = _Pairing(gone, come)
    pairing.by_key(bytes)
    olds, news = (
        {path: Counter(data.split()) for path, data in side.items()} for side in pairing.left
    )

    def likeness(old: str, new: str) -> float:
        if splitext(old)[1] != splitext(new)[1]:
            return 0
        return similarity(olds[old], news[new]) + SAME_FILE_NAME * (basename(old) == basename(new))

    pairing.by_likeness(likeness, SIMILAR_FILE)
    return pairing.pairs


def matched_definitions(base: Revision, head: Revision, files: Mapping[str, str]) -> dict[str, str]:
    """The head's name for each definition of the base that lives on."""
    pairing = _Pairing(base.project.definitions, head.project.definitions)

    def place(one: Definition) -> Hashable:
        return files.get(one.location.file, one.location.file), one.bare_name

    def member(one: Definition) -> Hashable:
        calling = one.calling
        return place(one), calling and (calling.qualified_name, calling.owner, calling.arguments)

    def named_after_file(one: Definition) -> Hashable:
        file = files.get(one.location.file, one.location.file)
        return (file, one.bare_name.partition("/")[2]) if _is_named_after_file(one) else one.name

    def lambda_content(one: Definition) -> Hashable:
        """Key a lambda by its passes, since its name is a number that a new lambda shifts."""
        file, name = files.get(one.location.file, one.location.file), one.bare_name
        written = tuple(written_passes(one))
        is_code = one.language in CODE
        return (file, re.split("[/#]", name)[0], written) if is_code and written else id(one)

    pairing.by_key(lambda_content, if_unique=True)
    pairing.by_key(member, if_unique=True)
    passes = {
        id(one): tuple(step.name for step in revision.expander.expand(one).passes)
        for revision, side in zip((base, head), pairing.left, strict=True)
        for one in side.values()
    }
    bags = {key: Counter(names) for key, names in passes.items()}

    def namesakes(old: str, new: str) -> float:
        """Score definitions of one name, such as overloads, by the passes that they share."""
        before, after = base.project.definitions[old], head.project.definitions[new]
        return similarity(bags[id(before)], bags[id(after)]) if place(before) == place(after) else 0

    pairing.by_likeness(namesakes, SIMILAR_NAMESAKE)
    for key in (place, attrgetter("name"), attrgetter("bare_name"), named_after_file):
        pairing.by_key(key)

    def content(one: Definition) -> Hashable:
        telling = len(passes[id(one)]) > (0 if _is_internal(one) else 1)
        return (one.kind, one.registered, passes[id(one)]) if telling else id(one)

    pairing.by_key(content)

    def likeness(old: str, new: str) -> float:
        before, after = base.project.definitions[old], head.project.definitions[new]
        comparable = before.kind == after.kind and _is_internal(before) and _is_internal(after)
        return similarity(bags[id(before)], bags[id(after)]) if comparable else 0

    pairing.by_likeness(likeness, SIMILAR_DEFINITION)
    return pairing.pairs


def breaks_callers(old: Definition, new: Definition) -> bool:
    """Is a name gone that users ask the compiler for? One that follows its file's is not."""
    follows_file = _is_named_after_file(old) and _is_named_after_file(new)
    return old.bare_name != new.bare_name and not _is_internal(old) and not follows_file


def _is_named_after_file(definition: Definition) -> bool:
    stem = splitext(basename(definition.location.file))[0]
    return definition.bare_name.partition("/")[0] == stem


def _is_internal(definition: Definition) -> bool:
    """Is its name the code's own affair? Any other is known to users by its name."""
    is_helper = definition.kind == "helper" and not definition.registered
    return is_helper or definition.calling is not None


def similarity(first: Counter[_T], second: Counter[_T]) -> float:
    """The share of their items that two collections have in common: Dice's coefficient."""
    return 2 * (first & second).total() / max(first.total() + second.total(), 1)


class _Pairing(Generic[_T]):
    """Pairs names of two sides, by one criterion after another."""

    def __init__(self, before: Mapping[str, _T], after: Mapping[str, _T]) -> None:
        self.left = dict(before), dict(after)
        self.pairs: dict[str, str] = {}

    def by_key(self, key: Callable[[_T], Hashable], if_unique: bool = False) -> None:
        waiting = grouped(reversed(self.left[1]), lambda name: key(self.left[1][name]))
        olds = Counter(map(key, self.left[0].values()))
        for name, one in list(self.left[0].items()):
            candidates = waiting.get(key(one))
            if candidates and (not if_unique or len(candidates) == 1 == olds[key(one)]):
                self._pair(name, candidates.pop())

    def by_likeness(self, likeness: Callable[[str, str], float], least: float) -> None:
        olds, news = self.left
        if len(olds) * len(news) > COMPARISONS:
            return
        scores = [(likeness(old, new), old, new) for old in olds for new in news]
        for score, old, new in sorted(scores, key=lambda scored: -scored[0]):
            if score >= least and old in olds and new in news:
                self._pair(old, new)

    def _pair(self, old: str, new: str) -> None:
        self.pairs[old] = new
        del self.left[0][old], self.left[1][new]


_ATTEMPTS = 5
"""How often a base is loaded again, since one broken file can hide the next."""


@dataclass(frozen=True)
class LoadedBase:
    """The base revision, loaded and checked."""

    project: Project
    report: Report
    problems: tuple[Problem, ...] = ()
    borrowed: frozenset[str] = frozenset()
    """The files that were broken, and in whose place the head's were read."""
    loader: Loader | None = None


def files_of(objects: git.GitObjects, commit: str, request: Request) -> GitFiles:
    """Open a commit's files. Named paths that git ignores come from the disk."""
    files = GitFiles(objects, commit)
    for path in _named(request):
        if files.kind(path) is None and os.path.exists(path) and git.is_ignored(path):
            files.take_from_disk(path)
    return files


def lend_untracked_rules(request: Request, head: GitFiles, base: GitFiles) -> None:
    """Give both sides the rule files that are on the disk and in neither commit."""
    for path in request.rules:
        if head.kind(path) is None and base.kind(path) is None and os.path.exists(path):
            head.take_from_disk(path)
            base.take_from_disk(path)


def load_base(head: Loader, head_report: Report, files: GitFiles, strict: bool) -> LoadedBase:
    """Load and check the base with the head's request, following files that were renamed."""
    request = head.request
    missing = [path for path in _named(request) if files.kind(path) is None]
    earlier = _earlier_names(head, files) if missing else {}
    rules = tuple(earlier[name] for name in map(os.path.relpath, request.rules) if name in earlier)
    paths = tuple(old for new, old in earlier.items() if request.paths and _under(new, missing))
    for path in missing:
        files.add_folder(path)
    request = replace(
        request, paths=request.paths + paths, rules=request.rules + rules, check_pins=False
    )
    return _with_stand_ins(head.over(files, request), head.load(), head_report, strict)


def _named(request: Request) -> list[str]:
    return [one for one in (*request.paths, *request.rules) if not one.startswith(packs.PREFIX)]


def _under(file: str, paths: list[str]) -> bool:
    return any(f"{file}/".startswith(f"{os.path.relpath(path)}/") for path in paths)


def _earlier_names(head: Loader, base: GitFiles) -> dict[str, str]:
    """What the head's new files were called before."""
    come = {file: head.files.read(file) for file in head.load().files if not base.kind(file)}
    suffixes = tuple({os.path.splitext(file)[1] for file in come})
    gone = (path for path in base.paths() if path.endswith(suffixes) and not head.files.kind(path))
    renamed = renamed_files({path: base.read(path) for path in gone if base.kind(path)}, come)
    return {new: old for old, new in renamed.items()}


def _with_stand_ins(loader: Loader, head: Project, head_report: Report, strict: bool) -> LoadedBase:
    """Load the base, with the head's version in place of each file that is broken."""
    problems: list[Problem] = []
    texts: dict[str, str] = {}
    for _ in range(_ATTEMPTS):
        try:
            project = loader.patched(texts)
            report = run_checks(project, strict, propose=False).report
            return LoadedBase(project, report, tuple(problems), frozenset(texts), loader)
        except PipecheckError as error:
            fresh = {one.location.file: one for one in error.problems[::-1] if one.location}
            fresh = {file: one for file, one in fresh.items() if file not in texts}
            if not fresh:
                problems = problems or list(error.problems[:1])
                break
            problems += reversed(fresh.values())
            texts |= {
                file: head.sources[file].text if file in head.sources else "" for file in fresh
            }
    return LoadedBase(head, head_report, tuple(problems), frozenset(head.sources))
