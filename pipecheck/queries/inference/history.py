"""Find rules in what past commits did to the order of passes."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from pipecheck.analysis.change import align
from pipecheck.model.definition import Definition
from pipecheck.model.errors import PipecheckError, refusal
from pipecheck.model.project import Project
from pipecheck.model.selector import Term
from pipecheck.model.steps import walk
from pipecheck.project import git
from pipecheck.project.loader import Loader, Request
from pipecheck.project.packs import pack_of
from pipecheck.queries.inference.corpus import (
    Candidate,
    Corpus,
    draft_order,
    draft_pairing,
    nearly_always,
)
from pipecheck.queries.inference.siblings import agreements
from pipecheck.queries.names import Names
from pipecheck.readers.languages import code_language

_HINT = "run `pipecheck infer` without --history"


class Commit(NamedTuple):
    """A past commit, with the files of the project that it changed."""

    id: str
    subject: str
    message: str
    files: list[str]


class Reordering(NamedTuple):
    """`before` was moved ahead of `after`, or `after` was added right behind `before`."""

    kind: Literal["moved", "added"]
    before: str
    after: str
    touched: str
    """The one of the two that the commit moved or added."""


def commits(project: Project, most: int) -> list[Commit]:
    """List the latest commits that changed a file which now holds a definition."""
    if git.git("rev-parse", "--is-inside-work-tree").strip() != b"true" or not git.git(
        "rev-list", "--max-count=1", "--ignore-missing", "HEAD"
    ):
        raise refusal("this repository has no commits yet", hint=_HINT)
    top = git.top_level()
    files = {one.location.file for one in project.definitions.values()}
    inside = {
        os.path.relpath(os.path.realpath(file), top): file
        for file in files
        if not pack_of(file) and os.path.isfile(file)
    }
    paths = sorted(f":(top,literal){path}" for path in inside if not path.startswith(os.pardir))
    log = paths and git.git(
        *("log", f"--max-count={most}", "--no-merges", "--diff-filter=M", "--no-renames"),
        *("--no-show-signature", "--no-relative", "--encoding=UTF-8", "--name-only", "-z"),
        *("--format=%x00%x00%H%x00%s %x00%B ", "--", *paths),
    )
    found = []
    for entry in re.split(r"\0{2,}", os.fsdecode(log or b""))[1:]:
        commit, subject, message, *names = entry.split("\0")
        changed = [inside[name] for name in map(str.strip, names) if name in inside]
        found.append(Commit(commit, subject.strip(), message, changed))
    if not found:
        raise refusal(
            "no past commit changed a file that holds a pipeline",
            hint=f"if this clone is shallow, run `git fetch --unshallow`; or {_HINT}",
        )
    return found


class RevisionReader:
    """Reads one file at a time, at any commit, and names its passes as the project now does."""

    def __init__(self, project: Project, objects: git.GitObjects, work: set[str]) -> None:
        self._names = Names(project)
        self._objects = objects
        self._work = work
        self._data = [
            one for one in project.files if not code_language(one, project.sources[one].text)
        ]
        self._top = git.top_level()
        self._loaders: dict[str, Loader] = {}
        self._last: dict[str, tuple[bytes, dict[str, list[str]]]] = {}

    def changes(self, commit: Commit) -> list[Reordering] | None:
        """List what a commit reordered; None if a version could not be read."""
        found: list[Reordering] = []
        for file in commit.files:
            try:
                new, old = self._passes(file, commit.id), self._passes(file, f"{commit.id}^")
            except PipecheckError:
                return None
            for name in new.keys() & old.keys():
                found += _compared(old[name], new[name])
        return sorted(set(found))

    def _passes(self, file: str, revision: str) -> dict[str, list[str]]:
        """The work passes written in each definition. A commit's parent is often the next one."""
        path = os.path.relpath(os.path.realpath(file), self._top)
        data = self._objects.read(f"{revision}:{path}") or b""
        if file not in self._last or self._last[file][0] != data:
            project = self._loader(file).patched({file: data.decode("utf-8-sig", "replace")})
            lists: dict[str, list[str]] = {}
            for one in project.definitions.values():
                if one.location.file == file:
                    lists.setdefault(one.bare_name, []).extend(self._named(one))
            self._last[file] = data, lists
        return self._last[file][1]

    def _named(self, definition: Definition) -> Iterator[str]:
        for step in walk(definition.steps):
            if step.kind == "pass":
                name = self._names.in_use.get(step.factory or "")
                name = name or self._names.canonical(Term(step.name)).pattern
                if name in self._work or name not in self._names.in_use:
                    yield name

    def _loader(self, file: str) -> Loader:
        if file not in self._loaders:
            # A YAML file cannot load without the helpers that it uses; source code can.
            paths = [path for path in self._data if os.path.isfile(path)]
            request = Request(paths=tuple(paths) if file in paths else (file,))
            self._loaders[file] = Loader(request)
        return self._loaders[file]


def _compared(old: list[str], new: list[str]) -> Iterator[Reordering]:
    was, now = Counter(old), Counter(new)
    found = align(old, new)
    for place in found.moved:
        if was[new[place]] == now[new[place]] == 1:
            yield from _moved(new[place], old, new)
    for gone, fresh in found.gaps():
        # Only the first of a stretch has an old neighbour, and a replacement is no addition.
        if fresh and not gone and fresh[0] and now[name := new[fresh[0]]] > was[name]:
            yield Reordering("added", new[fresh[0] - 1], name, name)


def _moved(name: str, old: list[str], new: list[str]) -> Iterator[Reordering]:
    """Order a moved pass against the last one that it crossed, which is the likely cause."""
    was, now = old.index(name), new.index(name)
    earlier, later = set(old[:was]), set(old[was + 1 :])
    if overtaken := [one for one in new[now + 1 :] if one in earlier - later]:
        yield Reordering("moved", name, overtaken[0], name)
    elif awaited := [one for one in new[:now] if one in later - earlier]:
        yield Reordering("moved", awaited[-1], name, name)


_FOCUSED = 3
"""A commit that makes more changes than this is a reorganisation, and proves none of them."""


def mined(corpus: Corpus, history: Iterable[tuple[Commit, list[Reordering]]]) -> list[Candidate]:
    """Turn commits into rules: moves first, then those whose message names the other pass."""
    made: dict[Reordering, list[Commit]] = {}
    for commit, changes in history:
        for change in changes if len(changes) <= _FOCUSED else ():
            pair = {change.before, change.after}
            if len(pair) == 2 and pair <= corpus.holding.keys():
                made.setdefault(change, []).append(commit)

    def rank(change: Reordering) -> tuple[bool, bool, int]:
        other = change.before if change.touched == change.after else change.after
        told = any(git.mentions(commit.message, other) for commit in made[change])
        return change.kind != "moved", not told, -len(made[change])

    pages = _commit_pages()
    found = (_still_kept(corpus, one, made[one], pages) for one in sorted(made, key=rank))
    return list(filter(None, found))


def _still_kept(
    corpus: Corpus, change: Reordering, commits: list[Commit], pages: str
) -> Candidate | None:
    before, after, latest = change.before, change.after, commits[0]
    links = [pages + one.id for one in commits]
    if change.kind == "moved":
        reason = _reason(latest, f"put {before} before {after}")
        rule = draft_order((before, after), reason=reason, links=links)
        violations = corpus.violations(rule)
    else:
        reason = _reason(latest, f"added {after} after {before}")
        rule = draft_pairing(before, after, later=True, reason=reason, links=links)
        rule, violations = corpus.sparing_stages(rule)
    places = corpus.places(agreements(corpus, before, after, violations))
    # A commit vouches for one exception: the sibling that its fix may have missed.
    exceptions = len({one.location for one in violations}) - 1
    if nearly_always(len(places), exceptions, 1):
        return Candidate(
            rule, "history", places, violations, commits=tuple(one.id for one in commits)
        )
    return None


def _reason(commit: Commit, change: str) -> str:
    return f"Commit {commit.id[:10]} {change}: {commit.subject}".removesuffix(": ")


def _commit_pages() -> str:
    """Return the prefix of a commit's web page, from the remote; empty if there is none."""
    remote = git.git("config", "--default", "", "--get", "remote.origin.url").decode(
        errors="replace"
    )
    remote = re.sub(r"^([\w.-]+@[\w.-]+):/?", r"ssh://\1/", remote.strip())
    try:
        url = urlsplit(remote)
        port = f":{url.port}" if url.port and url.scheme.startswith("http") else ""
    except ValueError:
        return ""
    if not url.hostname:
        return ""
    # Built from the parts, since a remote's address may hold a token.
    scheme = "http" if url.scheme == "http" else "https"
    return f"{scheme}://{url.hostname}{port}{url.path.rstrip('/').removesuffix('.git')}/commit/"
