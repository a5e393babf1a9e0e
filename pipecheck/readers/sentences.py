"""Find the sentences that say a pass runs before or after another.

    sentence = [subject] [verb…] ("before" | "after") NAME {("," | "and") NAME} {… "and" side NAME}

It would rather miss a claim than invent one: a sentence counts only if it names a pass exactly,
does not hedge, and leaves no doubt about what it is that runs there.
"""

import re
from collections.abc import Container, Iterator
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

Side = Literal["before", "after"]
Voice = Literal["step", "summary", "source", "message"]
"""Where the text stands. Above a step and in a summary, an imperative tells what that pass does.
Elsewhere in its source the sentence must speak of running it, and a message must name it."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_SIDES: dict[str, Side] = {
    "before": "before",
    "prior": "before",
    "ahead": "before",
    "after": "after",
}
_ARTICLES = _words("to of the a running")
_SELF = _words("this it")
_RUNNING = _words(
    "run runs running ran use used schedule scheduled placed invoked executed applied "
    "come comes go goes happen happens"
)
_MODALS = _words(
    "must should shall may can need needs has have is be to we please always only also so note "
    "important designed intended meant expected expects required supposed assumed that the pass "
    "phase"
)
_ADVERBS = _words("immediately right just directly strictly once again early late last shortly")
_FILLER = _SELF | _RUNNING | _MODALS | _ADVERBS
_HEDGES = _words(
    "not no never nor neither cannot if unless when whether either or may might could can would "
    "will maybe perhaps possibly probably ideally preferably optionally typically generally "
    "usually normally often sometimes previously formerly originally was were instead rather "
    "without avoid consider try move moved even e.g example both regardless please"
)
_COMPARISONS = _words("unlike like than as from")
"""After these, `before X` only names a time, as in `smaller than before X`."""
_OTHER_SUBJECT = _words("is are be been has have must should needs runs happens that which")
"""An imperative has none of these, so with one the sentence is about something else."""
_CONJUNCTIONS = _words("so and but because since as then therefore thus hence")
_STOPS = _words(", ; : ( ) - -- —")
_ASIDES = _words(", ( in at as")
"""What may start an aside, as in `runs at the tile level, after X`."""
_AFTER_A_NAME = _STOPS | _CONJUNCTIONS | _words(". pass passes runs has to which in for")

_TOKEN = re.compile(
    r"([`'\"]*-{0,2})(?:\w+::|\w\w+\.(?=\w))*(\w+(?:[-.]\w+)*(?:['\u2019]t\b)?)(?:\(\))?[`'\"]*|\S"
)
_SENTENCE_END = re.compile(
    r"""(?<!e\.g)(?<!i\.e)[.!?](?=\s|\Z) | ``` | ={3,} | -{3,}
      | \n[ \t\r]*(?=\n | [-*][ ] | \d+\.[ ] | [A-Z]{4,}[:(] | pipecheck:)""",
    re.VERBOSE,
)
_UNSETTLED = re.compile(r"\b(?:TODO|FIXME|XXX|CHECK|RUN)\b|\bpipecheck:")
_SIDE_WORD = re.compile("|".join(_SIDES), re.IGNORECASE)
_PLAIN_WORD = re.compile(r"[A-Za-z][a-z]*")
_LONGEST = 600
"""Characters. What runs on for longer is a listing, not a sentence."""


class _ProseToken(NamedTuple):
    """A word or a punctuation mark."""

    text: str
    word: str
    """In lower case."""
    quoted: bool


class StatedOrder(NamedTuple):
    """What one sentence says, in the names that it uses."""

    subject: str | None
    """None for the step or pass that the text belongs to."""
    side: Side
    other: str
    span: tuple[int, int]
    imperative: bool
    """True if it only tells what is done there, as in `Fold casts before X`."""


def stated_orders(text: str, names: Container[str], voice: Voice) -> Iterator[StatedOrder]:
    """Find the orders that prose states. `text` has blanks in place of comment marks."""
    if not _SIDE_WORD.search(text):
        return
    for start, end in _sentences(text):
        sentence = text[start:end]
        if _UNSETTLED.search(sentence):
            return  # What follows a TODO or a directive is part of it.
        if len(sentence) <= _LONGEST and not sentence.endswith("?"):
            tokens = [
                _ProseToken(one[2] or one[0], (one[2] or one[0]).lower(), bool(one[1]))
                for one in _TOKEN.finditer(sentence)
            ]
            yield from _Sentence(tokens, names, voice).stated_orders((start, end))


def _sentences(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    ends = [
        (m.end() if m[0] in ".!?" else m.start(), m.end()) for m in _SENTENCE_END.finditer(text)
    ]
    for end, following in (*ends, (len(text), 0)):
        if found := re.search(r"[^\s*-].*\S", text[start:end], re.DOTALL):
            yield start + found.start(), start + found.end()
        start = following


def _runs_itself(words: list[str], starts_clause: bool) -> bool:
    """Do the words speak of running this pass, as `this must run` or an opening `must be` do?"""
    runs = bool(_RUNNING.intersection(words)) or words[-1:] == ["be"]
    return runs and (
        starts_clause or bool(_SELF.intersection(words)) or ("the", "pass") in pairwise(words)
    )


class _Subject(NamedTuple):
    """The pass that a sentence is about; None for the one that the text belongs to."""

    name: str | None
    imperative: bool = False


class _Sentence:
    """Parses one sentence."""

    def __init__(self, tokens: list[_ProseToken], names: Container[str], voice: Voice) -> None:
        self._tokens = tokens
        self._words = [token.word for token in tokens]
        self._names = names
        self._voice = voice

    def stated_orders(self, span: tuple[int, int]) -> Iterator[StatedOrder]:
        subject: _Subject | None = None
        end = 0
        for at, word in enumerate(self._words):
            if word not in _SIDES or (at and self._words[at - 1] in _COMPARISONS):
                continue
            if not (subject and self._continues(at, end)):
                subject = self._subject(at)
            others, end = self._objects(at + 1)
            if subject and others and not self._hedges(end):
                for other in others:
                    yield StatedOrder(subject.name, _SIDES[word], other, span, subject.imperative)

    def _continues(self, at: int, listed_to: int) -> bool:
        """Does this side word share the last one's subject, as in `after A and right before B`?"""
        while at and self._words[at - 1] in _ADVERBS:
            at -= 1
        return at > 0 and (
            self._words[at - 1] in ("and", "but") or self._words[listed_to:at] == [","]
        )

    def _subject(self, at: int) -> _Subject | None:
        """What it is that runs on that side. None if that is in doubt."""
        words = self._words
        clause = max((n + 1 for n in range(at) if words[n] in _STOPS | _CONJUNCTIONS), default=0)
        verbs = max((n + 1 for n in range(clause, at) if words[n] not in _FILLER), default=clause)
        named = [n for n in range(at) if self._tokens[n].text in self._names]
        if verbs > clause and verbs - 1 in named and _FILLER.issuperset(words[clause : verbs - 1]):
            is_in_doubt = _SELF.intersection(words[verbs:at])
            return None if is_in_doubt else _Subject(self._tokens[verbs - 1].text)
        if self._voice == "message":
            return None
        if _runs_itself(words[verbs:at], starts_clause=verbs == clause and not named):
            return _Subject(None)
        if at == 0:  # `After X, the IR has…` is about what this pass is handed.
            return _Subject(None, True) if words[0] == "after" and "," in words else None
        opening = list(takewhile(_FILLER.__contains__, words[:at]))
        if _OTHER_SUBJECT.intersection(words[len(opening) : at]):
            return None
        if (
            not named
            and _runs_itself(opening, starts_clause=True)
            and words[len(opening)] in _ASIDES
        ):
            return _Subject(None)
        if self._voice == "source" or named[1:] or (named and named[0] > len(opening)):
            return None
        return _Subject(self._tokens[named[0]].text if named else None, True)

    def _objects(self, at: int) -> tuple[list[str], int]:
        """The passes that are listed from there on, and where the list ends."""
        words = [*self._words, ".", "."]
        found: list[str] = []
        while True:
            while words[at] in _ARTICLES:
                at += 1
            if not self._is_name(at, words[at + 1]):
                return found, at
            # After a comma, a name may as well start the next clause.
            if found and words[at + 1] in _OTHER_SUBJECT | _RUNNING:
                return found, at
            found.append(self._tokens[at].text)
            at += 2 if words[at + 1] == "pass" else 1
            if words[at] not in (",", "and") or (words[at] == "," and not self._is_list(at)):
                return found, at
            at += 2 if words[at : at + 2] == [",", "and"] else 1

    def _is_list(self, comma: int) -> bool:
        return self._words[comma + 1 : comma + 2] == ["and"] or bool(
            {",", "and", "("}.intersection(self._words[comma + 2 : comma + 3])
        )

    def _is_name(self, at: int, following: str) -> bool:
        """Is this token a pass? A plain word, such as `inline`, must not be in a longer phrase."""
        if at >= len(self._tokens) or (token := self._tokens[at]).text not in self._names:
            return False
        return token.quoted or following in _AFTER_A_NAME or not _PLAIN_WORD.fullmatch(token.text)

    def _hedges(self, end: int) -> bool:
        """Is there a hedge or a negation, up to the end of the clause that holds the names?"""
        words = self._words
        while end < len(words) and words[end] not in _STOPS | _CONJUNCTIONS | {"to", "which"}:
            end += 1
        if words[end : end + 2] in ([",", "if"], [",", "unless"], [",", "or"]):
            return True
        return any(
            (word in _HEDGES and words[at + 1 : at + 2] != ["only"])
            or word.endswith(("n't", "n\u2019t"))
            or words[at : at + 2] == ["used", "to"]
            for at, word in enumerate(words[:end])
        )
