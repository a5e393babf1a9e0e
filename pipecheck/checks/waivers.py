"""Which violations a waiver accepts, and which waivers accept none."""

from collections.abc import Iterator

from pipecheck.analysis.matching import glob, globbed_names
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.checks.violation import Violation
from pipecheck.model.errors import did_you_mean
from pipecheck.model.location import Location
from pipecheck.model.project import Project
from pipecheck.model.rule import Waiver

UNUSED = "unused-waiver"


class Waivers:
    """Matches violations against a project's waivers, and records which waivers were used."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._in_files: dict[str, list[Waiver]] = {}
        self._on_lines: dict[tuple[str, str, int], list[Waiver]] = {}
        for waiver in project.waivers:
            if waiver.line is None:
                self._in_files.setdefault(waiver.rule, []).append(waiver)
            else:
                key = (waiver.rule, waiver.location.file, waiver.line)
                self._on_lines.setdefault(key, []).append(waiver)
        self._used: set[int] = set()

    def accept(self, violation: Violation) -> bool:
        if not self._project.waivers:
            return False
        rule, own = violation.rule, self._covering(violation)
        # A waiver on the use of a helper covers only what is reached through that use.
        by_site = [
            [waiver for use in site.via for waiver in self._of_use(rule, use)]
            for site in violation.sites
        ]
        waivers = own + ([w for found in by_site for w in found] if all(by_site) else [])
        self._used.update(map(id, waivers))
        return bool(waivers)

    def _at(self, rule: str, at: Location) -> list[Waiver]:
        lines = range(at.line, at.end_line + 1)
        return [one for line in lines for one in self._on_lines.get((rule, at.file, line), ())]

    def _covering(self, violation: Violation) -> list[Waiver]:
        found = self._at(violation.rule, violation.location)
        for waiver in self._in_files.get(violation.rule, ()):
            if waiver.in_ is None or any(
                self._names(pattern, violation.owner) or self._matches(pattern, violation.pipeline)
                for pattern in waiver.in_
            ):
                found.append(waiver)
        return found

    def _of_use(self, rule: str, use: Occurrence) -> Iterator[Waiver]:
        yield from self._at(rule, use.location)
        for waiver in self._in_files.get(rule, ()):
            if any(self._names(pattern, use.name) for pattern in waiver.in_ or ()):
                yield waiver

    def _names(self, pattern: str, name: str | None) -> bool:
        definition = self._project.definitions.get(name or "")
        return definition is not None and pattern in definition.spellings

    def _matches(self, pattern: str, pipeline: str | None) -> bool:
        definition = self._project.definitions.get(pipeline or "")
        names = globbed_names(definition, pattern) if definition else ()
        return self._names(pattern, pipeline) or any(map(glob(pattern), names))

    def unused(self, known_rules: set[str]) -> Iterator[Violation]:
        """Report waivers that accepted nothing, unless `--set` has hidden configurations."""
        project = self._project
        for waiver in project.waivers:
            if id(waiver) in self._used or waiver.pack or project.is_off(waiver.rule):
                continue
            if waiver.rule not in known_rules:
                message = f"this waiver names {waiver.rule}, and there is no such rule"
                hint = did_you_mean(waiver.rule, known_rules) or "remove it"
            elif project.pinned:
                continue
            else:
                message, hint = f"this waiver of {waiver.rule} waives nothing", "remove it"
            yield Violation(UNUSED, message, waiver.location, subject=waiver.rule, notes=(hint,))
