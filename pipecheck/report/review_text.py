"""A change, for its reviewer at a terminal."""

import sys
from collections.abc import Iterator

from pipecheck.model.review import PipelineChange, Review
from pipecheck.report import review_phrases as say
from pipecheck.report.excerpt import signed
from pipecheck.report.terminal import Style, plain, prose, some
from pipecheck.report.text import Sources, finding_blocks, joined, unread_lines

DIFF_LINES = 24


def render_review(review: Review, sources: Sources, style: Style, verbose: bool = False) -> str:
    caveats = (f"note: {prose(caveat)}" for caveat in say.caveats(review))
    blocks = [[style.bold(say.verdict(review)), *caveats]]
    groups = say.groups(review)
    shown: set[str] = set()
    most = sys.maxsize if verbose else DIFF_LINES
    listed = [group for group in groups if verbose or group[0].status == "changed"]
    whole = [group for group in groups if not verbose and group[0].status != "changed"]
    blocks += [list(_changed(group, most, shown, style)) for group in listed]
    blocks.append([_heading(group, style) for group in whole])
    blocks += finding_blocks(review.new, sources, style, verbose)
    blocks.append(list(_callouts(review, style)))
    blocks.append([prose(remark) for remark in say.remarks(review)])
    blocks.append([*unread_lines(review.unread, style), style.dim(say.scope(review))])
    return joined(blocks)


def _heading(group: list[PipelineChange], style: Style) -> str:
    names = some(say.members(group), 6)
    return f"{style.bold(names)}: {plain(say.effect(group[0]))}"


def _changed(
    group: list[PipelineChange], most: int, shown: set[str], style: Style
) -> Iterator[str]:
    yield _heading(group, style)
    for index, line in enumerate(say.diff_lines(group[0], most, shown)):
        if line.startswith("@@"):
            yield f"  {style.accent('├─' if index else '┌─')}{plain(line[2:])}"
        else:
            yield f"  {style.accent('│')} {signed(f'{line[0]} {line[1:]}', style)}"


def _callouts(review: Review, style: Style) -> Iterator[str]:
    callouts = say.callouts(review)
    if callouts:
        yield style.severity("warning", "Changes that can hide findings:")
    for callout in callouts:
        place = style.dim(f" ({callout.location})") if callout.location else ""
        yield f"  {prose(callout.message)}{place}"
