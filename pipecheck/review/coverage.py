"""Changes, other than to rules, that make pipecheck see less or ask less."""

from collections.abc import Iterator, Mapping, Sequence

from pipecheck.analysis.usage import Usage
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo
from pipecheck.model.review import CoverageChange
from pipecheck.review.revision import Revision


def coverage_changes(
    base: Revision, head: Revision, dropped: Sequence[str], files: Mapping[str, str]
) -> Iterator[CoverageChange]:
    """`dropped` are the files that are still there and no longer read; `files` were renamed."""
    if len(dropped) == 1:
        yield CoverageChange(message=f"{dropped[0]} still exists, but is no longer read")
    elif dropped:
        files_left = f"{len(dropped)} files still exist, but are no longer read"
        yield CoverageChange(message=f"{files_left}: {', '.join(dropped)}")
    known = {files.get(one.location.file, one.location.file) for one in base.project.unread}
    for file, one in {one.location.file: one for one in head.project.unread}.items():
        if file not in known:
            message = f"{file} is not fully read: {one.cause}"
            yield CoverageChange(message=message, location=one.location)
    yield from _settings(base.project, head.project)
    yield from _definitions(base, head)
    yield from _registry(base.project, head.project)


def _settings(base: Project, head: Project) -> Iterator[CoverageChange]:
    for key in ("exclude", "fragments", "adds_no_passes"):
        known = {item for settings in base.settings for item in getattr(settings, key)}
        for settings in head.settings:
            if fresh := [item for item in getattr(settings, key) if item not in known]:
                message = f"`{key.replace('_', '-')}` now has {', '.join(fresh)}"
                yield CoverageChange(message=message, location=settings.location)
    before, after = ({n for one in p.settings for n in one.entry_points} for p in (base, head))
    if before - after:
        yield CoverageChange(message=f"`entry-points` loses {', '.join(sorted(before - after))}")
    if base.closed_registry and not head.closed_registry:
        yield CoverageChange(message="the registry is no longer closed")
    declared = [any(one.flags is not None for one in p.settings) for p in (base, head)]
    if declared == [True, False]:
        yield CoverageChange(message="`flags` is gone, so a misspelt flag is no longer an error")
    if base.groups.get("cleanup") != head.groups.get("cleanup"):
        yield CoverageChange(message="the `cleanup` group, which reuse checks go by, changed")


def _definitions(base: Revision, head: Revision) -> Iterator[CoverageChange]:
    usage = None
    for old_name, name in base.names.items():
        old, new = base.project.definitions[old_name], head.project.definitions[name]
        said = [f"now assumes {one}" for one in new.assume if one not in old.assume]
        said += [f"no longer has to ensure {one}" for one in old.ensure if one not in new.ensure]
        if (old.kind, new.kind) == ("pipeline", "helper"):
            usage = usage or Usage(head.project)
            if not usage.pipelines(name):
                said.append("is now a helper that no pipeline uses, so no rule judges it")
        for words in said:
            yield CoverageChange(message=f"{name} {words}", location=new.location)


def _registry(base: Project, head: Project) -> Iterator[CoverageChange]:
    for old in base.registry:
        new = head.registry.get(old.name, old.syntax)
        if said := list(_relaxations(old, new or PassInfo())):
            message = f"in the registry, {old.name} {' and '.join(said)}"
            yield CoverageChange(message=message, location=new.location if new else None)


def _relaxations(old: PassInfo, new: PassInfo) -> Iterator[str]:
    yield from (f"no longer requires {one}" for one in old.requires if one not in new.requires)
    lost = (one for one in old.invalidates if one not in new.invalidates)
    yield from (f"no longer invalidates {one}" for one in lost)
    yield from (f"now produces {one}" for one in new.produces if one not in old.produces)
    # TableGen states what the compiler itself enforces, so a change there hides nothing.
    if old.implied or old.location.file.endswith(".td"):
        return
    yield from (f"is no longer known as {one}" for one in old.aliases if one not in new.aliases)
    if old.anchor and (not new.anchor or set(new.anchor) - set(old.anchor)):
        yield f"may now run on {', '.join(new.anchor) or 'any op'}"
