"""`unknown-option`: a pass is given an option that it lacks, or a value of the wrong type."""

import re
from collections.abc import Iterator

from pipecheck.analysis.expansion import Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.options import entry_of
from pipecheck.checks.checker import PipelineCheck
from pipecheck.checks.violation import Violation
from pipecheck.model.definition import CODE
from pipecheck.model.errors import did_you_mean, near_spelling
from pipecheck.model.registry import PassInfo

_DIGITS = r"(?:0[xX][0-9a-fA-F]+|0[bB][01]+|0o?[0-7]*|[1-9][0-9]*)"
_TYPES = {
    "bool": (re.compile("true|TRUE|True|1|false|FALSE|False|0|"), "true or false"),
    "int": (re.compile(f"-?{_DIGITS}"), "a whole number"),
    "unsigned": (re.compile(_DIGITS), "a whole number that is not negative"),
    "float": (
        re.compile(r"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|inf.*|nan.*|0x.+)|", re.I),
        "a number",
    ),
}
"""What LLVM's option parser takes."""
_MISSPELT = 0.85
"""How like a known option a key must be to count as a slip of the pen."""
_FILLED_IN_LATER = re.compile(r"[%$@]")
_FORMAT_FIELD = re.compile(r"\{\w*\}")
"""What Python's `str.format` fills in."""


class UnknownOption(PipelineCheck):
    id = "unknown-option"

    def check(self, expansion: Expansion) -> Iterator[Violation]:
        # What a factory is handed is the C++ compiler's to check.
        wrong = {
            one: (entry, wording)
            for one in expansion.passes
            if one.options
            and (entry := entry_of(one, self.registry))
            and (one.step.spelling == "string" or one.context.owner.language != "cpp")
            and (wording := _unknown_key(one, entry) or _wrong_value(one, entry))
        }
        checker = self.checker(expansion)
        for site in checker.wherever(wrong):
            entry, (message, *notes) = wrong[site]
            if entry.contested:
                notes.append(f"two tools have a pass called {entry.name}; the other may be meant")
            if is_doubtful := _may_be_of_another_release(site, entry):
                notes.append("another release of the pass may have it")
            violation = checker.violation(site, message, notes=notes)
            violation.certain &= not entry.contested
            violation.may_suit_another_release = is_doubtful
            violation.ceiling = "warning" if entry.implied or is_doubtful else "error"
            yield violation


def _unknown_key(one: Occurrence, entry: PassInfo) -> list[str]:
    """A message and its notes."""
    known = entry.options
    if known is None or not (unknown := [key for key in one.options if key not in known]):
        return []
    listing = f"its options are {', '.join(known)}" if known else "it takes no options"
    hint = did_you_mean(unknown[0], known) or listing
    return [f"{one.name} has no option {' or '.join(unknown)}", hint]


def _may_be_of_another_release(one: Occurrence, entry: PassInfo) -> bool:
    """Code is written for the release that it is built with, which need not be the pack's."""
    if not entry.location.is_in_pack or one.context.owner.language not in CODE:
        return False
    known = entry.options or {}
    unknown = [key for key in one.options if key not in known]
    return bool(unknown) and not any(near_spelling(key, known, _MISSPELT) for key in unknown)


def _wrong_value(one: Occurrence, entry: PassInfo) -> list[str]:
    if one.step.spelling != "string" and one.context.owner.language != "yaml":
        return []
    for key, value in one.options.items():
        kind = entry.types.get(key, "")
        if not isinstance(value, str) or _FILLED_IN_LATER.search(value):
            continue
        if one.context.owner.language == "python" and _FORMAT_FIELD.fullmatch(value):
            continue
        items = _bare(value).split(",") if kind.endswith("[]") else [value]
        kind = kind.removesuffix("[]")
        for item in map(_bare, items if items != [""] or kind == entry.types.get(key) else ()):
            if kind in _TYPES and not _TYPES[kind][0].fullmatch(item):
                return [f"{key} of {one.name} takes {_TYPES[kind][1]}, not `{item}`"]
            if "|" in kind and item not in (cases := kind.split("|")):
                hint = did_you_mean(item, cases) or f"it takes {', '.join(cases)}"
                return [f"{key} of {one.name} has no case `{item}`", hint]
    return []


def _bare(value: str) -> str:
    return value.strip("\"'{} \t\r\n")
