"""Markdown for a pull request's comment or a job's summary, in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from pipecheck.model.finding import Finding, Report
from pipecheck.model.review import Excerpt, PipelineChange, Review
from pipecheck.model.words import counted, shortened
from pipecheck.report import phrases, review_phrases
from pipecheck.report.excerpt import patch_lines
from pipecheck.report.terminal import plain, prose

COMMENT_CHARACTERS = 65_536
FIELD_CHARACTERS = 2_000
DIFF_LINES = 60
PIPELINES = 12

_Chapter = tuple[str, Sequence[str]]
"""A heading and its entries."""


def render_markdown(result: Report | Review) -> str:
    listed = result.unread if isinstance(result, Report) else result.unread_in_change
    unread = ("Not read", [f"- {_said(phrases.unread_line(one))}" for one in listed])
    if isinstance(result, Report):
        findings = [_finding(one) for one in phrases.worst_first(result.findings)]
        opening = f"### pipecheck\n\n**{phrases.check_summary(result)}**"
        return _fitted(opening, [unread, ("Findings", findings)])
    opening = f"### pipecheck\n\n**{review_phrases.verdict(result)}**\n\n"
    opening += _said(review_phrases.scope(result))
    callouts = [
        f"- {_said(one.message)}" + (f" ({code(str(one.location))})" if one.location else "")
        for one in review_phrases.callouts(result)
    ]
    edits = [f"{_said(text)}\n" for text, _ in review_phrases.name_edits(result, PIPELINES)]
    edits += [_excerpt(one, result) for one in result.excerpts]
    edits += [_whole_pipeline(*one) for one in review_phrases.whole_pipelines(result)]
    sections: list[_Chapter] = [
        ("Notes", [f"- {_said(caveat)}" for caveat in review_phrases.caveats(result)]),
        ("Cautions", [f"- {_said(review_phrases.caution(one))}" for one in result.cautions]),
        ("Changes that can hide findings", callouts),
        ("New findings", [_finding(one) for one in phrases.worst_first(result.new)]),
        ("Edits", edits),
        ("Also", [f"- {_said(remark)}" for remark in review_phrases.remarks(result)]),
        unread,
    ]
    return _fitted(opening, sections)


def _said(sentence: str) -> str:
    """Escape one of pipecheck's own sentences, in which backticks mark names."""
    parts = re.split(r"((?<!\S)`[^`]+`[,.:;)]*(?!\S))", shortened(sentence, FIELD_CHARACTERS))
    written = (
        code(part[1:].partition("`")[0]) + part.rpartition("`")[2] if index % 2 else escape(part)
        for index, part in enumerate(parts)
    )
    return " ".join(filter(None, written))


def _finding(finding: Finding) -> str:
    lines = [
        f"**{finding.severity}** {code(finding.rule)} at {code(str(finding.location))}: "
        f"{_said(finding.message)}\n",
        *(f"- {line}" for line in _facts(finding)),
    ]
    if finding.fix:
        lines.append("\n" + fence(patch_lines(finding.fix.diff), "diff"))
    return "\n".join(lines).rstrip() + "\n"


def _facts(finding: Finding) -> Iterator[str]:
    for related in finding.related:
        yield f"{_said(related.label)}: {code(str(related.location))}"
    for label, text in phrases.facts(finding):
        if label == "see" and re.fullmatch(r"https?://[\w./#?=&%~+:-]+", text):
            yield f"{label}: <{text}>"
        elif label == "why":
            yield f"{label}: {escape(shortened(text, FIELD_CHARACTERS))}"
        else:
            yield f"{label}: {_said(text)}"
    if finding.fix:
        yield from (f"{label}: {_said(text)}" for label, text in phrases.fix_facts(finding.fix))


def _excerpt(excerpt: Excerpt, review: Review) -> str:
    first = excerpt.places[0]
    place = review_phrases.place(first.location, first.in_base)
    heading = f"{code(review_phrases.short(first.definition))} ({code(place)})"
    # `!` is the mark that a highlighted diff has for an altered line.
    lines = [re.sub("^~", "!", one) for one in review_phrases.excerpt_lines(excerpt, DIFF_LINES)]
    facts = [f"- {_said(one)}" for one in review_phrases.excerpt_facts(excerpt, review, PIPELINES)]
    facts += [f"- a rule to keep it: {code(excerpt.rule)}"] if excerpt.rule else []
    parts = [f"{heading}: {_said(excerpt.summary)}", fence(lines, "diff"), "\n".join(facts)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _whole_pipeline(sentence: str, change: PipelineChange) -> str:
    lines = change.diff.splitlines()[3:]
    if not 4 < len(lines) <= DIFF_LINES:
        return f"{_said(sentence)}\n"
    diff = fence(lines, "diff")
    return f"{_said(sentence)}\n\n<details><summary>Passes</summary>\n\n{diff}\n\n</details>\n"


def _fitted(opening: str, sections: Sequence[_Chapter]) -> str:
    """Join as many whole entries as a comment holds. Small sections are served first."""
    sections = [section for section in sections if section[1]]
    # Bytes are never fewer than characters, however those are counted. Each section also needs
    # room for its heading and for the note that it was shortened.
    room = COMMENT_CHARACTERS - _size(opening) - 200 * len(sections)
    kept: dict[str, list[str]] = {}
    for heading, entries in sorted(sections, key=lambda section: sum(map(_size, section[1]))):
        share = room // (len(sections) - len(kept))
        kept[heading] = []
        for entry in entries:
            if _size(entry) <= share:
                kept[heading].append(entry)
                share -= _size(entry)
                room -= _size(entry)
    blocks = [opening]
    for heading, entries in sections:
        blocks += [f"#### {heading}", "\n".join(kept[heading]).rstrip()]
        if left := len(entries) - len(kept[heading]):
            blocks.append(
                f"*Shortened to fit a comment: {counted(left, 'more entry', 'more entries')} "
                "not shown. `--format text` has them all.*"
            )
    return "\n\n".join(filter(None, blocks)) + "\n"


def _size(text: str) -> int:
    return len(text.encode()) + 1


_MARKUP = {
    **{ord(character): f"\\{character}" for character in "\\`*_[]#|~$!"},
    **str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"}),
}
# GitHub makes links, mentions and emoji of these even when they are escaped, but not in code.
_LIVE_WORD = re.compile(r"@\w|#\d|://|\bwww\.|(?<![\w:]):\w+:(?!:)")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])")


def escape(text: str) -> str:
    """Write text on one line, with all that Markdown or GitHub would interpret escaped."""
    words = (
        code(word) if _LIVE_WORD.search(word) else word.translate(_MARKUP)
        for word in prose(text).split(" ")
    )
    return _LIST_MARKER.sub(r"\1\\\2", " ".join(words))


def code(text: str) -> str:
    text = plain(text)
    ticks = "`" * (_longest_ticks(text) + 1)
    pad = " " if "`" in text or not text else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def fence(lines: Iterable[str], language: str) -> str:
    text = "\n".join(map(plain, lines))
    ticks = "`" * max(3, _longest_ticks(text) + 1)
    return f"{ticks}{language}\n{text}\n{ticks}"


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
