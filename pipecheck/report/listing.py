"""What `list` and `init` print, and the file that `init` writes."""

from pipecheck.model.answers import Census, ListedDefinition, Listing, PackListing, Setup
from pipecheck.model.words import counted, some
from pipecheck.report.data import dump_yaml
from pipecheck.report.terminal import Style, plain, prose, table
from pipecheck.report.text import unread_lines

_LANGUAGES = {
    "yaml": "YAML",
    "pipeline": "pipeline",
    "cudaq": "CUDA-Q target",
    "cpp": "C++",
    "python": "Python",
    "command": "script or build",
}
_CAUSES = {
    "not a source": "Left out, and may hold pipelines",
    "no reader": "May hold pipelines, in a language that is not read",
    "not understood": "Adds passes in a way that is not understood (see `idioms:`)",
}
_PLACES_SHOWN = 6


def render_definitions(listing: Listing, style: Style) -> str:
    cells = (
        (one.kind, style.bold(one.name), style.dim(str(one.location)), prose(_remark(one)))
        for one in listing.definitions
    )
    rows = table(cells, widest=32)
    unread = unread_lines(listing.unread, style)
    return "\n".join([*rows, *census_lines(listing.census), *unread, _summary(listing, style)])


def _remark(one: ListedDefinition) -> str:
    return one.description or (f"built in {one.former_name}" if one.former_name else "")


def census_lines(census: Census) -> list[str]:
    """Say what was read and left out; nothing if all is one language and all was read."""
    if len(census.read) < 2 and not census.left_out:
        return []
    read = (counted(one.files, f"{_LANGUAGES[one.language]} file") for one in census.read)
    lines = [f"Read from {', '.join(read)}"] if census.read else []
    for cause, heading in _CAUSES.items():
        found = sorted(
            (one for one in census.left_out if one.cause == cause), key=lambda one: -one.files
        )
        places = [
            f"{one.path} ({counted(one.files, 'file')})" if one.path.endswith("/") else one.path
            for one in found
        ]
        lines += [f"{heading}: {some(places, _PLACES_SHOWN)}"] * bool(places)
    if census.tests:
        lines.append(f"Name a test to read its RUN: lines ({counted(census.tests, 'file')} of IR)")
    return [plain(line) for line in lines]


def render_opaque(listing: Listing, style: Style) -> str:
    lines = [
        f"{plain(str(step.location))}: {style.bold(prose(step.label))} "
        + style.dim(f"(in {some(step.pipelines, 3)})")
        for step in listing.opaque
    ]
    return "\n".join([*lines, *unread_lines(listing.unread, style), _summary(listing, style)])


def _summary(listing: Listing, style: Style) -> str:
    kinds = [one.kind for one in listing.definitions]
    return style.bold(
        f"{counted(kinds.count('pipeline'), 'pipeline')}, "
        f"{counted(kinds.count('helper'), 'helper')}; "
        f"{counted(len(listing.opaque), 'opaque step')}."
    )


def render_packs(listing: PackListing, style: Style) -> str:
    lines = []
    for pack in listing.packs:
        lines.append(f"{style.bold(f'pack:{pack.name}')} ({counted(pack.rules, 'rule')})")
        if pack.description:
            lines.append(f"  {prose(pack.description)}")
        if pack.checked_against:
            lines.append(style.dim(f"  Checked against {', '.join(pack.checked_against)}."))
    return "\n".join(lines)


def settings_text(setup: Setup) -> str:
    keys = {"include": setup.include, "sources": setup.sources, "exclude": setup.exclude}
    return dump_yaml({"pipecheck": 1, **{key: list(one) for key, one in keys.items() if one}})


def render_setup(setup: Setup, style: Style) -> str:
    found = f"{counted(setup.pipelines, 'pipeline')} and {counted(setup.helpers, 'helper')}"
    lines = [plain(f"Found {found} in {some(setup.sources)}")]
    if setup.exclude:
        lines.append(plain(f"Excluded {some(setup.exclude, 6)}"))
    lines += census_lines(setup.census)
    for pack in setup.packs:
        passes = f"{len(pack.passes)} of your passes ({some(pack.passes, 2)})"
        fit = f"has rules on {plain(passes)}" if pack.passes else "knows your passes"
        lines.append(f"{style.accent(f'pack:{pack.name}')} {fit}")
    if not setup.packs:
        lines.append("No shipped pack fits; `pipecheck list --packs` shows them all.")
    return "\n".join(
        [
            *lines,
            *unread_lines(setup.unread, style),
            style.bold(f"Wrote {setup.file}. Next:"),
            "  pipecheck check    # judge the pipelines",
            "  pipecheck infer    # propose rules of your own",
        ]
    )
