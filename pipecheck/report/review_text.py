"""A change, for its reviewer at a terminal."""

import sys
from collections.abc import Iterator

from pipecheck.model.review import Excerpt, Review
from pipecheck.model.words import some
from pipecheck.report import review_phrases as say
from pipecheck.report.excerpt import signed
from pipecheck.report.terminal import Style, plain, prose
from pipecheck.report.text import Sources, finding_blocks, joined, unread_lines

CAUTIONS = 12
EXCERPT_LINES = 24
FULL_LINES = 50
"""For all the excerpts together: past a screenful, a summary is read and a listing is not."""
BRIEF_EXCERPTS = 20
WHOLE_PIPELINES = 10


def render_review(review: Review, sources: Sources, style: Style, verbose: bool = False) -> str:
    most = sys.maxsize if verbose else say.PIPELINES
    caveats = (f"note: {prose(caveat)}" for caveat in say.caveats(review))
    blocks = [[style.bold(say.verdict(review)), *caveats]]
    cautions = review.cautions if verbose else review.cautions[:CAUTIONS]
    blocks.append([style.severity("warning", say.caution(one, most)) for one in cautions])
    if more := len(review.cautions) - len(cautions):
        blocks[-1].append(style.dim(f"… and {more} more; --verbose prints them"))
    blocks.append([line for text, _ in say.name_edits(review, most) for line in _wrapped(text)])
    blocks += _excerpts(review, style, verbose)
    blocks.append(list(_whole_pipelines(review, style, verbose)))
    blocks += finding_blocks(review.new, sources, style, verbose)
    blocks.append(list(_callouts(review, style)))
    blocks.append([prose(remark) for remark in say.remarks(review)])
    unread = review.unread if verbose else review.unread_in_change
    blocks.append([*unread_lines(unread, style), style.dim(say.scope(review))])
    return joined(blocks)


def _wrapped(text: str, first: str = "", rest: str = "  ") -> list[str]:
    return say.wrapped(plain(text), first, rest)


def _excerpts(review: Review, style: Style, verbose: bool) -> list[list[str]]:
    """Print excerpts in full while there is room, and the rest in a sentence each.

    Those with work passes and those that reach many pipelines get the room first.
    """
    room = sys.maxsize if verbose else FULL_LINES
    full: dict[int, list[str]] = {}
    for n, excerpt in sorted(
        enumerate(review.excerpts), key=lambda one: (one[1].is_cleanup, -one[1].pipelines)
    ):
        lines = list(_excerpt(excerpt, review, style, verbose))
        if len(lines) < room or not full:
            full[n] = lines
            room -= len(lines) + 1
    rest = [one for n, one in enumerate(review.excerpts) if n not in full]
    brief = [
        line for one in rest[:BRIEF_EXCERPTS] for line in _wrapped(say.in_brief(one), "  ", "    ")
    ]
    if more := [say.short(one.places[0].definition) for one in rest[BRIEF_EXCERPTS:]]:
        brief += _wrapped(f"… and edits in {some(more)}", "  ", "    ")
    heading = ["More edits, which --verbose prints in full:"] if rest else []
    return [*(full[n] for n in sorted(full)), heading + brief]


def _excerpt(excerpt: Excerpt, review: Review, style: Style, verbose: bool) -> Iterator[str]:
    heading = say.heading(excerpt)
    lines = say.excerpt_lines(excerpt, sys.maxsize if verbose else EXCERPT_LINES)
    if len(heading + excerpt.summary) < say.WIDTH:
        yield f"{style.bold(heading)}: {plain(excerpt.summary)}"
    else:
        yield style.bold(heading)
        is_cut = lines[-1].startswith("⋮")
        if unseen := excerpt.summary if is_cut else excerpt.moves:
            yield from _wrapped(unseen, "  ", "    ")
    for line in lines:
        yield "  " + (style.dim(line) if line[0] in "#⋮" else signed(line, style))
    for fact in say.excerpt_facts(excerpt, review, sys.maxsize if verbose else say.PIPELINES):
        yield from _wrapped(fact, "  = ", "    ")
    if excerpt.rule:
        yield style.dim(f"  = a rule to keep it: {excerpt.rule}")


def _whole_pipelines(review: Review, style: Style, verbose: bool) -> Iterator[str]:
    whole = say.whole_pipelines(review)
    for sentence, change in whole if verbose else whole[:WHOLE_PIPELINES]:
        yield from _wrapped(sentence)
        for line in change.diff.splitlines()[3:] if verbose else ():
            yield "  " + signed(f"{line[0]} {line[1:]}", style)
    if not verbose and len(whole) > WHOLE_PIPELINES:
        more = len(whole) - WHOLE_PIPELINES
        yield style.dim(f"… and {more} more added or removed; --verbose prints them")


def _callouts(review: Review, style: Style) -> Iterator[str]:
    callouts = say.callouts(review)
    if callouts:
        yield style.severity("warning", "Changes that can hide findings:")
    for callout in callouts:
        place = style.dim(f" ({callout.location})") if callout.location else ""
        yield f"  {prose(callout.message)}{place}"
