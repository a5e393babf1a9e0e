"""The steps of a pipeline string that code puts together, with its conditions and unknown parts."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from pipecheck.model import limits
from pipecheck.model.base import Syntax
from pipecheck.model.errors import refusal
from pipecheck.model.location import Location
from pipecheck.model.steps import Nest, Pass, Repeat, Step
from pipecheck.model.value import Unknown
from pipecheck.readers.builders import conditions, lists
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.paths import CallScope, Path, Side, Site, Trip
from pipecheck.readers.builders.values import Item, Value
from pipecheck.readers.pipeline_text import TOO_DEEP, parse_pipeline

_PIECE = re.compile(r"[,(){}]|[^,(){}]+")
_HOLE = re.compile(r"__hole(\d+)__")
_MOST_CASES = 512
_MOST_CONDITIONS = 8
"""In one pass's name and options, each of which doubles the ways to read it."""


class Token(NamedTuple):
    scopes: Path
    part: Value
    sign: str = ""
    """A comma or a parenthesis outside any options."""

    @property
    def is_blank(self) -> bool:
        return type(self.part) is v.Chars and not self.part.text.strip()

    @property
    def guards(self) -> Path:
        return tuple(one for one in self.scopes if not isinstance(one, CallScope | Trip))


def locator(parts: Sequence[Value], site: Site) -> Callable[[int, int], Location]:
    """For the text of these parts, in which each unknown one is a single character."""
    lengths = [len(one.text) if type(one) is v.Chars else 1 for one in parts]
    starts = [0, *accumulate(lengths)]

    def place(at: int) -> Site:
        index = min(bisect_right(starts, at), len(parts)) - 1
        part, offset = parts[index], at - starts[index]
        return lists.site_of(part, offset, site) if type(part) is v.Chars else site

    def locate(start: int, end: int) -> Location:
        first, last = place(start), place(max(end - 1, start))
        if last.source is first.source and last is not site and last.span[1] >= first.span[1]:
            first = Site(first.source, (first.span[0], last.span[1]))
        return first.location

    return locate


class PipelineString:
    """Splits at commas and parentheses itself, and leaves each element to the one parser."""

    def __init__(
        self, syntax: Syntax, site: Site, unknown: Callable[[Value, Site], list[Item]]
    ) -> None:
        self._syntax, self._site, self._unknown = syntax, site, unknown
        self._cases = 0

    def items(self, parts: Sequence[Item]) -> list[Item]:
        """Raises PipecheckError if what is known of it is no pipeline."""
        return self._list(list(_tokens(parts)), 0)

    def _list(self, tokens: list[Token], depth: int) -> list[Item]:
        if depth > limits.NESTING // 2:
            raise refusal(TOO_DEEP)
        elements: list[list[Token]] = [[]]
        commas: list[Token] = []
        opened = 0
        for token in tokens:
            opened += (token.sign == "(") - (token.sign == ")")
            if opened < 0:
                break
            if token.sign == "," and not opened:
                commas.append(token)
                elements.append([])
            elif elements[-1] or not token.is_blank:
                elements[-1].append(token)
        if opened:
            brackets = [one for one in tokens if one.sign in ("(", ")")]
            return self._split(tokens, brackets, depth, "its parentheses do not pair up")
        for comma, left, right in zip(commas, elements, elements[1:], strict=False):
            # Where a comma is missing, so must be an element beside it.
            needed = {s for s in comma.guards if not (type(s) is Side and s.fork.is_separator)}
            sides = ([one for one in side if not one.is_blank] for side in (left, right))
            if needed and not any(all(needed <= {*one.scopes} for one in s) for s in sides):
                return self._split(tokens, [comma], depth, "a loop cuts a name in two")
        return [item for element in elements for item in self._element(element, depth)]

    def _split(self, tokens: list[Token], among: list[Token], depth: int, fault: str) -> list[Item]:
        """Read it once for each side of the first condition among these."""
        side = next((one for token in among for one in token.guards), None)
        self._cases += 1
        if type(side) is not Side or self._cases > _MOST_CASES:
            raise refusal(fault if self._cases <= _MOST_CASES else "it has too many conditions")
        found: list[Item] = []
        for way in (side.fork.yes, side.fork.no):
            settled = ((one, v.on_side(way, one.scopes)) for one in tokens)
            rest = [one._replace(scopes=scopes) for one, scopes in settled if scopes is not None]
            found += lists.within((way,), self._list(rest, depth + 1))
        return found

    def _element(self, tokens: list[Token], depth: int) -> list[Item]:
        while tokens and tokens[-1].is_blank:
            tokens = tokens[:-1]
        if not tokens:
            return []
        shared = _shared([one.scopes for one in tokens if not one.is_blank])
        if shared:
            inner = [
                t._replace(scopes=tuple(s for s in t.scopes if s not in shared)) for t in tokens
            ]
            return lists.within(shared, self._element(inner, depth))
        opening = next((at for at, one in enumerate(tokens) if one.sign == "("), len(tokens))
        closing = max((at for at, one in enumerate(tokens) if one.sign == ")"), default=opening)
        frame = [one for one in (*tokens[: opening + 1], *tokens[closing:]) if not one.is_blank]
        guards = [guard for one in frame for guard in one.guards]
        forks = {one.fork.condition for one in guards if type(one) is Side}
        if not all(type(one) is Side for one in guards) or len(forks) > _MOST_CONDITIONS:
            return self._unknown(
                v.Symbol(v.String((*(Item((), t.part) for t in tokens),)).text), self._site
            )
        if guards:
            return self._split(tokens, frame, depth, "it has too many conditions")
        if opening == len(tokens):
            return self._leaf([one.part for one in tokens])
        after = tokens[closing + 1 :]
        if any(type(one.part) is v.Chars and not one.is_blank for one in after):
            raise refusal("a comma is missing after `)`")
        inner_items = self._list(tokens[opening + 1 : closing], depth + 1)
        head = [one.part for one in (*tokens[: opening + 1], tokens[closing])]
        return [*self._leaf(head, tuple(inner_items)), *self._element(after, depth)]

    def _leaf(self, parts: list[Value], inner: tuple[Item, ...] | None = None) -> list[Item]:
        if len(parts) == 1 and type(parts[0]) is not v.Chars:
            return self._unknown(parts[0], self._site)
        holes = [one for one in parts if type(one) is not v.Chars]
        named = [
            one if type(one) is v.Chars else v.Chars(f"__hole{holes.index(one)}__") for one in parts
        ]
        text = "".join([one.text for one in named])
        found: list[Item] = []
        for step in parse_pipeline(text, self._syntax, locator(named, self._site)):
            if isinstance(step, Nest | Repeat):
                if isinstance(step, Nest) and _HOLE.search("".join(step.ops)):
                    told = _spelt("".join(step.ops), holes)
                    step = step.model_copy(update={"ops": (), "signature": told})
                found.append(Item((), v.Wrapped(step, inner or ())))
            elif isinstance(step, Pass) and _HOLE.search(step.name):
                site = self._site._replace(span=self._site.source.span(step.location))
                here = site if step.location.file == site.source.path else self._site
                found += self._unknown(v.Symbol(_spelt(step.name, holes)), here)
            else:
                found.append(Item((), v.Added(_filled(step, holes) if holes else step)))
        return found


def _tokens(parts: Sequence[Item]) -> Iterator[Token]:
    braces = 0
    comma = v.Chars(",")
    for scopes, part in parts:
        if type(part) is not v.Chars:
            apart = type(part) is v.Spread and not braces
            yield from (Token(scopes, comma, ","),) * apart
            yield Token(scopes, part)
            yield from (Token(scopes, comma, ","),) * apart
            continue
        for piece in _PIECE.finditer(part.text):
            braces += (piece[0] == "{") - (piece[0] == "}")
            sign = piece[0] if piece[0] in (",", "(", ")") and braces <= 0 else ""
            yield Token(scopes, part.part(*piece.span()), sign)


def _shared(paths: list[Path]) -> Path:
    distinct = [path for path, _ in groupby(paths)]
    return tuple(scope for scope in distinct[0] if all(scope in path for path in distinct[1:]))


def _spelt(text: str, holes: list[Value]) -> str:
    return _HOLE.sub(lambda hole: f"{{{holes[int(hole[1])].text}}}", text)


def _filled(step: Step, holes: list[Value]) -> Step:
    """An option's unknown value is unknown, and an unknown key leaves all options in doubt."""
    if not isinstance(step, Pass):
        return step
    options, unread = {}, []
    for key, value in step.options.items():
        if _HOLE.search(key):
            unread.append(_spelt(f"{key}={value}", holes))
        elif hole := _HOLE.fullmatch(str(value)):
            options[key] = conditions.option_value(holes[int(hole[1])])
        else:
            is_known = not _HOLE.search(str(value))
            options[key] = value if is_known else Unknown(_spelt(str(value), holes))
    update = {"options": options, "options_complete": not unread, "signature": " ".join(unread)}
    return step.model_copy(update=update)
