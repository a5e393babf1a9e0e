"""What `place` prints."""

from collections.abc import Iterator

from pipecheck.model.answers import Neighbour, Obstacle, Placement, Stretch, Window
from pipecheck.report.terminal import Style, counted, plain, prose
from pipecheck.report.text import unread_lines


def render_placement(found: Placement, style: Style) -> str:
    told: set[str] = set()
    if found.windows:
        lines = [style.bold(f"{found.name} can go in {found.pipeline}:")]
        for window in found.windows:
            lines += _window(window, found.pipeline, told, style)
    else:
        lines = [style.bold(f"{found.name} can go nowhere in {found.pipeline}:")]
        for stretch in found.blocked:
            lines += _heading(stretch, style)
            for obstacle in stretch.breaks:
                lines += _obstacle("breaks", obstacle, found.pipeline, told, style)
    notes = list(found.notes)
    if found.anchor:
        notes.append(f"it must be nested on {' or '.join(found.anchor)}")
    if found.opaque:
        notes.append(f"{counted(found.opaque, 'opaque step')} taken to be empty")
    lines += [f"{style.accent('note')}: {plain(note)}" for note in notes]
    return "\n".join([*lines, *unread_lines(found.unread, style)])


def _window(window: Window, pipeline: str, told: set[str], style: Style) -> Iterator[str]:
    yield from _heading(window, style)
    sides = (("any earlier breaks", window.earlier), ("any later breaks", window.later))
    for label, obstacles in (*sides, ("here it mends", window.mends)):
        for obstacle in obstacles:
            yield from _obstacle(label, obstacle, pipeline, told, style)


def _heading(stretch: Stretch, style: Style) -> Iterator[str]:
    def side(word: str, one: Neighbour | None, end: str) -> str:
        if one is None:
            return end
        return f"{word} #{one.position} {plain(one.name)} {style.dim(f'({one.location})')}"

    first, last = stretch.first, stretch.last
    span = f"position {first}" if first == last else f"positions {first} to {last}"
    yield style.good(f"  {span}" + (f", inside `if {stretch.when}`" if stretch.when else ""))
    yield f"    {side('after', stretch.after, 'from the start')}"
    yield f"    {side('before', stretch.before, 'up to the end')}"


def _obstacle(
    label: str, obstacle: Obstacle, pipeline: str, told: set[str], style: Style
) -> Iterator[str]:
    elsewhere = f", in {obstacle.pipeline}" if obstacle.pipeline not in (None, pipeline) else ""
    doubt = "" if obstacle.certain else " (unless what could not be read sees to it)"
    message = prose(obstacle.message + elsewhere + doubt)
    yield f"    {label} {style.accent(obstacle.rule)}: {message}"
    if obstacle.reason and obstacle.rule not in told:
        told.add(obstacle.rule)
        yield style.dim(f"      {' '.join(obstacle.reason.split())}")
