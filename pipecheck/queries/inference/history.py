"""Rules that past commits suggest, and that the pipelines still keep."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import urlsplit

from pipecheck.project.git import git
from pipecheck.queries.inference.candidate import Candidate, draft
from pipecheck.queries.inference.changes import Change, Commit
from pipecheck.queries.inference.corpus import Corpus
from pipecheck.queries.inference.orderings import agreements

_FOCUSED = 3
"""A commit that makes more changes than this is a reorganisation, and proves none of them."""


def mined(corpus: Corpus, history: Iterable[tuple[Commit, list[Change]]]) -> list[Candidate]:
    """Best first: moves before additions, and then by commits, by support and by recency."""
    made: dict[tuple[str, str, str], list[Commit]] = {}
    for commit, changes in history:
        for change in changes if len(changes) <= _FOCUSED else ():
            if change.before != change.after and {*change[1:3]} <= corpus.holding.keys():
                made.setdefault(change[:3], []).append(commit)
    found = list(_still_kept(corpus, made, _commit_pages()))
    return sorted(found, key=lambda one: (not one.rule.order, -len(one.commits), -one.support))


def _still_kept(
    corpus: Corpus, made: dict[tuple[str, str, str], list[Commit]], pages: str
) -> Iterator[Candidate]:
    for (kind, before, after), commits in made.items():
        latest = commits[0]
        verb = (
            {"order": (before, after)}
            if kind == "moved"
            else {"pass_": before, "followed_by": after}
        )
        done = (
            f"put {before} before {after}" if kind == "moved" else f"added {after} after {before}"
        )
        rule = draft(
            **verb,
            reason=f"Commit {latest.id[:10]} {done}: {latest.subject}",
            links=[pages + one.id for one in commits],
        )
        rule, violations = corpus.sparing_stages(rule)
        faulty = {one.location for one in violations}
        places = [own for own, _ in agreements(corpus, before, after, violations)]
        # A fix that missed a sibling is worth seeing; a rule that most places break is not.
        if places and len(places) >= len(faulty):
            yield Candidate(rule, places, violations, commits=tuple(one.id for one in commits))


def _commit_pages() -> str:
    """What makes a commit's id its web page, by the remote; nothing if there is none."""
    remote = git("config", "--default", "", "--get", "remote.origin.url").decode(errors="replace")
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
