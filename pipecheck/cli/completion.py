"""Shell completion of the names in the project that the command line points at."""

from collections.abc import Callable, Iterable

import typer

from pipecheck.model.errors import PipecheckError
from pipecheck.model.project import Project
from pipecheck.project.loader import Loader, Request
from pipecheck.project.packs import PREFIX, pack_names


def complete_definitions(ctx: typer.Context, incomplete: str) -> list[str]:
    return _completed(ctx, incomplete, lambda project: project.definitions)


def complete_passes(ctx: typer.Context, incomplete: str) -> list[str]:
    """The passes that run or that a rule names, and helpers and groups."""
    from pipecheck.queries.names import Names

    def names(project: Project) -> Iterable[str]:
        terms = (term for rule in project.rules for one in rule.selectors for term in one.terms)
        yield from (term.pattern for term in terms if not term.is_glob)
        yield from (entry.name for entry in project.registry if not entry.implied)
        yield from (*Names(project).in_use.values(), *project.definitions, *project.groups)

    return _completed(ctx, incomplete, names)


def complete_rules(ctx: typer.Context, incomplete: str) -> list[str]:
    from pipecheck.checks.catalog import BUILTINS
    from pipecheck.queries.explain import ids_in

    def names(project: Project) -> Iterable[str]:
        return (*BUILTINS, *ids_in(project))

    return _completed(ctx, incomplete, names)


def complete_packs(incomplete: str) -> list[str]:
    return _starting(incomplete, (PREFIX + name for name in pack_names()))


def _completed(
    ctx: typer.Context, incomplete: str, names: Callable[[Project], Iterable[str]]
) -> list[str]:
    paths = tuple(path for path in ctx.params.get("paths") or () if path != "-")
    try:
        project = Loader(Request(paths, tuple(ctx.params.get("rules") or ()))).load()
    except (PipecheckError, OSError):
        project = Project(definitions={})  # the command itself will say what is wrong
    return _starting(incomplete, names(project))


def _starting(incomplete: str, names: Iterable[str]) -> list[str]:
    return sorted({name for name in names if name.startswith(incomplete) and name.isprintable()})
