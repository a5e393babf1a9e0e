"""What `where`, `uses`, `why`, `explain`, `place` and `graph` print."""

import re
from collections.abc import Iterable, Iterator
from textwrap import wrap

from pipecheck.model.answers import (
    Explanation,
    FoundPass,
    FoundPasses,
    Graph,
    Link,
    Neighbour,
    Obstacle,
    OpenStretch,
    Placement,
    Stretch,
    Users,
    Why,
)
from pipecheck.model.base import grouped
from pipecheck.model.location import Location
from pipecheck.model.rule import Claim
from pipecheck.model.words import counted, some
from pipecheck.report.terminal import Style, plain, prose, table
from pipecheck.report.text import unread_lines
from pipecheck.report.tree import bare, with_options


def render_found_passes(found: FoundPasses, style: Style) -> str:
    lines = [*_by_place(found.occurrences, style)]
    if found.unused:
        lines += [style.bold("In helpers that nothing uses:"), *_by_place(found.unused, style)]
    if found.occurrences:
        places = counted(len({one.location for one in found.occurrences}), "place")
        pipelines = counted(len({one.pipeline for one in found.occurrences}), "pipeline")
        summary = f"{found.selector} runs in {pipelines}, from {places} in the source."
    else:
        summary = f"{found.selector} runs in no pipeline."
    if found.opaque:
        summary += f" {counted(found.opaque, 'opaque step')} may run it too."
    return "\n".join([*lines, *unread_lines(found.unread, style), style.bold(summary)])


def _by_place(passes: Iterable[FoundPass], style: Style) -> Iterator[str]:
    places = grouped(passes, lambda one: (one.location, with_options(one.name, one.options)))
    for (location, step), runs in sorted(places.items(), key=lambda item: item[0]):
        yield f"{plain(str(location))}: {style.bold(step)}"
        rows = ((plain(one.pipeline), f"#{one.position}", _way(one, style)) for one in runs)
        yield from (f"  {row}" for row in table(rows))


def _way(one: FoundPass, style: Style) -> str:
    via = [style.dim(f"via {' → '.join(map(bare, one.via))}")] if one.via else []
    return "  ".join(via + ([style.good(f"when {one.when}")] if one.when else []))


def render_users(found: Users, style: Style) -> str:
    rows = table(
        (
            user.kind,
            style.bold(bare(user.name)),
            style.dim(_lines(user.locations)),
            plain(f"via {' → '.join(map(bare, user.via))}") if user.via else "",
        )
        for user in found.users
    )
    kinds = [user.kind for user in found.users]
    who = " and ".join(counted(kinds.count(k), k) for k in ("pipeline", "helper") if k in kinds)
    direct = sum(user.direct for user in found.users)
    summary = f"is used by {who}, {direct} of them directly" if who else "is used by nothing"
    last = style.bold(f"{found.name} ({found.location}) {summary}.")
    return "\n".join([*rows, *unread_lines(found.unread, style), last])


def _lines(locations: tuple[Location, ...]) -> str:
    return f"{locations[0].file}:{','.join(dict.fromkeys(str(one.line) for one in locations))}"


def render_why(why: Why, style: Style) -> str:
    if why.chain:
        lines = [style.bold(f"{why.before} comes before {why.after}:"), *_chain(why.chain, style)]
    else:
        lines = [style.bold(f"No rule or property puts {why.before} before {why.after}.")]
    if why.reverse:
        opposite = f"{why.after} comes before {why.before}:"
        lines += [style.bold(f"{'But also' if why.chain else 'Instead'}, {opposite}")]
        lines += _chain(why.reverse, style)
    lines += _comment_lines(why.comments, style)
    for pipelines, verb in ((why.agreeing, "Listed"), (why.disagreeing, "Not always listed")):
        if pipelines:
            number = counted(len(pipelines), "pipeline")
            lines.append(plain(f"{verb} in that order in {number}: {some(pipelines, 3)}."))
    return "\n".join([*lines, *unread_lines(why.unread, style)])


def _comment_lines(claims: tuple[Claim, ...], style: Style) -> Iterator[str]:
    if claims:
        yield style.bold("The source says:")
    for claim in claims:
        yield f"  {plain(' → '.join(claim.order))}  {style.dim(str(claim.location))}"
        yield f'    "{prose(claim.sentence)}"'


def _chain(chain: tuple[Link, ...], style: Style) -> Iterator[str]:
    for link in chain:
        cause = f"rule {link.rule}" if link.rule else f"property {link.property}"
        cause = f"op {link.op}" if link.op else cause
        order = plain(f"{link.before} → {link.after}")
        yield f"  {order}  {style.accent(cause)}  {style.dim(str(link.location))}"
        yield f"    {prose(link.claim)}"
        if link.reason:
            yield f"    why: {prose(link.reason)}"
        yield from (f"    see: {plain(url)}" for url in link.links)


_WIDTH = 100


def render_explanation(found: Explanation, style: Style) -> str:
    place = f", {found.location}" if found.location else ""
    title = f"{style.bold(found.id)} ({found.kind}, {found.severity}{plain(place)})"
    sections = [
        [title, *_paragraph(found.summary), *_paragraph(found.reason or "")],
        [f"{style.accent(label)}: {prose(text)}" for label, text in _facts(found)],
        list(_comment_lines(found.comments, style)),
        _listing("Written as", found.written, style),
        _listing("Bad", found.bad, style),
        _listing("Good", found.good, style),
        [] if found.kind == "invariant" else _waiving(found.id, style),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _paragraph(text: str) -> list[str]:
    return wrap(prose(text), _WIDTH, break_long_words=False, break_on_hyphens=False)


def _facts(found: Explanation) -> Iterator[tuple[str, str]]:
    if found.load_with:
        yield "not loaded", f"add --rules {found.load_with}, or `include` it in .pipecheck.yaml"
    if found.scope:
        yield "applies to", found.scope
    if witness := found.witness:
        yield (
            "witness",
            f"`pipecheck prove` runs both examples with {witness.tool} on {witness.input}",
        )
    elif found.kind == "rule":
        yield "witness", "none, so `pipecheck prove` cannot test this rule on a compiler"
    yield from (("see", link) for link in found.links)
    yield from (("waived", f"{one.location}: {one.reason}") for one in found.waivers)


def _listing(heading: str, text: str | None, style: Style) -> list[str]:
    if text is None:
        return []
    lines = text.splitlines() or ["(no pass)"]
    return [style.bold(f"{heading}:"), *(f"  {plain(line)}" for line in lines)]


def _waiving(name: str, style: Style) -> list[str]:
    return [
        style.bold("To waive it, at one step (on its line or the line above; `//` in C++):"),
        plain(f"  # pipecheck: allow {name}: REASON"),
        style.bold("Or in a YAML file, for some pipelines or everywhere:"),
        plain(f"  waivers: [{{rule: {name}, in: PIPELINE, reason: REASON}}]"),
        plain(f'  severity: {{{name}: "off"}}'),
    ]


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


def _window(window: OpenStretch, pipeline: str, told: set[str], style: Style) -> Iterator[str]:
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
    caveat = "" if obstacle.certain else " (unless what could not be read sees to it)"
    message = prose(obstacle.message + elsewhere + caveat)
    yield f"    {label} {style.accent(obstacle.rule)}: {message}"
    if obstacle.reason and obstacle.rule not in told:
        told.add(obstacle.rule)
        yield style.dim(f"      {' '.join(obstacle.reason.split())}")


_FILLS = {"pass": "#eef2f7", "helper": "#eef2f7", "pipeline": "#ffe8b8"}


def render_dot(graph: Graph) -> str:
    lines = [
        f"digraph {graph.of} {{",
        "  rankdir=LR;",
        f'  node [shape=box, style="rounded,filled", fillcolor="{_FILLS["pass"]}", '
        "fontname=Helvetica];",
        '  edge [fontname=Helvetica, fontsize=10, color="#555555", fontcolor="#555555"];',
    ]
    for node in graph.nodes:
        look = (
            f' [style=filled, fillcolor="{_FILLS[node.kind]}"]' if node.kind == "pipeline" else ""
        )
        lines.append(f"  {_dot_string(node.name)}{look};")
    for edge in graph.edges:
        looks = [f"label={_dot_string(*edge.labels)}"] if edge.labels else []
        looks += [] if edge.binding else ["style=dashed"]
        look = f" [{', '.join(looks)}]" if looks else ""
        lines.append(f"  {_dot_string(edge.source)} -> {_dot_string(edge.target)}{look};")
    return "\n".join([*lines, "}"])


def _dot_string(*lines: str) -> str:
    """Quote text for Graphviz, which reads backslashes and HTML entities even inside quotes."""
    escapes = str.maketrans({"\\": "\\\\", '"': '\\"', "&": "&amp;"})
    return '"' + "\\n".join(plain(line).translate(escapes) for line in lines) + '"'


def render_mermaid(graph: Graph) -> str:
    ids = {node.name: f"n{number}" for number, node in enumerate(graph.nodes)}
    lines = ["flowchart LR"]
    for node in graph.nodes:
        text = _mermaid_string(node.name)
        shape = f"[{text}]:::pipeline" if node.kind == "pipeline" else f"({text})"
        lines.append(f"  {ids[node.name]}{shape}")
    for edge in graph.edges:
        arrow = "-->" if edge.binding else "-.->"
        label = f"|{_mermaid_string(*edge.labels)}|" if edge.labels else ""
        lines.append(f"  {ids[edge.source]} {arrow}{label} {ids[edge.target]}")
    if any(node.kind == "pipeline" for node in graph.nodes):
        lines.append(f"  classDef pipeline fill:{_FILLS['pipeline']},color:#000")
    return "\n".join(lines)


def _mermaid_string(*lines: str) -> str:
    """Quote text for Mermaid, which reads HTML, Markdown, icons and maths inside quotes."""
    special = re.compile(r"[^\w .,/=-]|(?<![^\W_])_|_(?![^\W_])|^-|(?<=\d)\.(?= )")
    coded = (special.sub(lambda found: f"#{ord(found[0])};", plain(line)) for line in lines)
    return '"' + "<br>".join(coded) + '"'


def render_edges(graph: Graph, style: Style) -> str:
    verb = "before" if graph.of == "order" else "uses"
    rows = table(
        (plain(edge.source), style.dim(verb), plain(edge.target), style.dim(", ".join(edge.labels)))
        for edge in graph.edges
    )
    summary = f"{counted(len(graph.nodes), 'node')}, {counted(len(graph.edges), 'edge')}."
    return "\n".join([*rows, *unread_lines(graph.unread, style), style.bold(summary)])
