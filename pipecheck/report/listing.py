"""What `list` prints."""

from pipecheck.model.listing import Listing, PackListing
from pipecheck.report.terminal import Style, counted, plain, prose, some, table
from pipecheck.report.text import unread_lines


def render_definitions(listing: Listing, style: Style) -> str:
    cells = (
        (one.kind, style.bold(one.name), style.dim(str(one.location)), prose(one.description or ""))
        for one in listing.definitions
    )
    rows = table(cells, widest=32)
    return "\n".join([*rows, *unread_lines(listing.unread, style), _summary(listing, style)])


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
