"""A change, for its reviewer at a terminal."""

import sys
from collections.abc import Iterator

from pipecheck.model.review import PipelineChange, Review
from pipecheck.report import review_phrases as say
from pipecheck.report.excerpt import signed
from pipecheck.report.terminal import Style, plain, prose, some
from pipecheck.report.text import Sources, finding_blocks, joined, unread_lines

DIFF_LINES = 24
WHOLE_PIPELINES = 10


def render_review(review: Review, sources: Sources, style: Style, verbose: bool = False) -> str:
    caveats = (f"note: {prose(caveat)}" for caveat in say.caveats(review))
    blocks = [[style.bold(say.verdict(review)), *caveats]]
    groups = say.groups(review)
    shown: set[str] = set()
    most = sys.maxsize if verbose else DIFF_LINES
    one_liners = []
    for group in (group for group in groups if verbose or group[0].status == "changed"):
        if lines := say.diff_lines(group[0], most, shown):
            blocks.append([_heading(group, style), *_framed(lines, style)])
        else:
            above = say.AS_ABOVE * bool(group[0].hunks)
            one_liners.append(_heading(group, style) + style.dim(above))
    for status in () if verbose else ("added", "removed"):
        whole = [group for group in groups if group[0].status == status]
        one_liners += [_heading(group, style) for group in whole[:WHOLE_PIPELINES]]
        if more := sum(map(len, whole[WHOLE_PIPELINES:])):
            one_liners.append(style.dim(f"… and {more} more {status}; --verbose prints them"))
    blocks.append(one_liners)
    blocks += finding_blocks(review.new, sources, style, verbose)
    blocks.append(list(_callouts(review, style)))
    blocks.append([prose(remark) for remark in say.remarks(review)])
    blocks.append([*unread_lines(review.unread, style), style.dim(say.scope(review))])
    return joined(blocks)


def _heading(group: list[PipelineChange], style: Style) -> str:
    names = some(say.members(group), 6)
    return f"{style.bold(names)}: {plain(say.effect(group[0]))}"


def _framed(lines: list[str], style: Style) -> Iterator[str]:
    for index, line in enumerate(lines):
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
