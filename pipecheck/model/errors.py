"""Input or usage that could not be used."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from pipecheck.model.location import Location


@dataclass(frozen=True, slots=True)
class Problem:
    """One reason why input cannot be used."""

    message: str
    location: Location | None = None
    hint: str | None = None

    def __str__(self) -> str:
        place = f"{self.location}: " if self.location else ""
        return place + self.message + (f" ({self.hint})" if self.hint else "")


class PipecheckError(Exception):
    """One or more problems. The command line prints them all and exits with 2."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(
    message: str, location: Location | None = None, hint: str | None = None
) -> PipecheckError:
    """The error to raise for input with one problem."""
    return PipecheckError(Problem(message, location, hint))


def did_you_mean(name: str, known: Iterable[str]) -> str | None:
    """A hint with the known name that is closest, or else the shortest that holds this one."""
    known = sorted(known)
    holding = [one for one in known if len(name) > 3 and name.lower() in one.lower()]
    close = get_close_matches(name[:200], known, n=1) or sorted(holding, key=len)
    return f"did you mean `{close[0]}`?" if close else None


def near_spelling(key: str, known: Collection[str], likeness: float) -> str | None:
    return next(iter(get_close_matches(key[:100], known, n=1, cutoff=likeness)), None)
