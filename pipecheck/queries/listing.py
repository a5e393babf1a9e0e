"""List what a project has: definitions, packs, the runs of a pass, the users of a helper."""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator

from pipecheck.analysis.expansion import Expander, Expansion
from pipecheck.analysis.occurrence import Occurrence
from pipecheck.analysis.usage import Usage, opaque_steps
from pipecheck.model.answers import (
    FoundPass,
    FoundPasses,
    ListedDefinition,
    ListedPack,
    Listing,
    PackListing,
    User,
    Users,
)
from pipecheck.model.condition import Condition
from pipecheck.model.definition import Definition
from pipecheck.model.location import Location
from pipecheck.model.project import Document, Project
from pipecheck.model.steps import walk
from pipecheck.project import packs
from pipecheck.project.data_files import read_data
from pipecheck.queries.names import Names, named_definition, own_definitions, require_definitions
from pipecheck.queries.show import LiveSteps, via, when


def list_definitions(project: Project) -> Listing:
    definitions = tuple(
        ListedDefinition(
            name=one.name,
            kind=one.kind or "pipeline",
            location=one.location,
            language=one.language,
            description=one.description,
            former_name=one.former_name,
        )
        for one in (*project.pipelines, *project.helpers)
    )
    opaque = opaque_steps(Expander(project))
    return Listing(definitions=definitions, opaque=opaque, unread=project.unread)


def list_packs() -> PackListing:
    return PackListing(packs=tuple(_pack(*shipped) for shipped in shipped_packs()))


def _pack(name: str, documents: list[Document]) -> ListedPack:
    settings = [document.settings for document in documents if document.settings]
    described = sorted(
        filter(lambda s: s.description, settings), key=lambda s: not s.checked_against
    )
    return ListedPack(
        name=name,
        description=described[0].description if described else None,
        checked_against=tuple(dict.fromkeys(v for one in settings for v in one.checked_against)),
        rules=sum(len(document.rules) for document in documents),
    )


def shipped_packs() -> Iterator[tuple[str, list[Document]]]:
    """Each pack's own files, without those of the packs that it includes."""
    for name in packs.pack_names():
        files = packs.pack_files(packs.PREFIX + name)
        readings = (read_data(f, packs.real_path(f).read_bytes(), "named", None) for f in files)
        yield name, [one.document for one in readings if one.document]


def where(project: Project, text: str) -> FoundPasses:
    """List the places at which a selector's passes run."""
    require_definitions(project)
    names, expander, usage = Names(project), Expander(project), Usage(project)
    chosen = names.checked(text)
    found: dict[str | None, list[FoundPass]] = {"pipeline": [], "helper": []}
    opaque: set[tuple[Location, str]] = set()
    for definition in own_definitions(project):
        if usage.is_root(definition):
            expansion = expander.expand(definition)
            opaque.update((one.location, one.name) for one in expansion.opaque)
            if picked := names.matcher.select(chosen, expansion):
                found[definition.kind] += _found_passes(picked, expansion)
    return FoundPasses(
        selector=text,
        occurrences=tuple(found["pipeline"]),
        unused=tuple(found["helper"]),
        opaque=len(opaque),
        unread=project.unread,
    )


def _found_passes(picked: dict[Occurrence, Condition], expansion: Expansion) -> Iterator[FoundPass]:
    live = LiveSteps(expansion)
    indices = [one.index for one in live.passes if not one.context.runner]
    hidden_until = 0
    for one, provided in picked.items():
        if one.index < hidden_until:
            continue
        hidden_until = one.end
        if not one.repeated and live.can_run(one, provided):
            yield FoundPass(
                pipeline=expansion.definition.name,
                position=bisect_left(indices, one.index) + (not one.context.runner),
                name=one.name,
                options={key: str(value) for key, value in one.options.items()},
                when=when(one, provided),
                via=via(one),
                location=one.location,
            )


def uses(project: Project, name: str) -> Users:
    """List the definitions that use a helper, nearest first."""
    helper = named_definition(project, name)
    usage = Usage(project)
    ways: dict[str, tuple[str, ...]] = {helper.name: ()}
    users: list[User] = []
    pending = deque([helper.name])
    while pending:
        used = pending.popleft()
        for user in usage.direct_users(used):
            if user not in ways:
                ways[user] = () if used == helper.name else (used, *ways[used])
                pending.append(user)
                users.append(_user(project.definitions[user], used, ways[user]))
    return Users(
        name=helper.name, location=helper.location, users=tuple(users), unread=project.unread
    )


def _user(user: Definition, used: str, via: tuple[str, ...]) -> User:
    sites: list[Location] = [
        step.location
        for written in walk(user.steps)
        for step in (walk(written.inner) if written.kind == "pass" else (written,))
        if step.kind == "use" and step.name == used
    ]
    return User(
        name=user.name,
        kind=user.kind or "pipeline",
        direct=not via,
        via=via,
        locations=tuple(dict.fromkeys(sites)) or (user.location,),
    )
