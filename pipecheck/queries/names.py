"""The pass names that a project knows, and what a user means by one."""

from functools import cached_property

from pipecheck.analysis.matching import Matcher, glob
from pipecheck.analysis.usage import Usage
from pipecheck.model.definition import Definition
from pipecheck.model.errors import did_you_mean, refusal
from pipecheck.model.project import Project
from pipecheck.model.selector import Term, Terms, selector
from pipecheck.model.steps import walk, walk_linked
from pipecheck.model.value import list_items


def require_definitions(project: Project) -> None:
    if not (project.pipelines or project.helpers):
        unread = project.unread[0] if project.unread else None
        raise refusal(
            "found no pipeline or helper",
            hint=f"{unread.location} was not read: {unread.cause}"
            if unread
            else "name the files or folders that hold them",
        )


def named_definition(project: Project, name: str) -> Definition:
    """Find the definition that a user means, and tell one who names a pass what to ask instead."""
    require_definitions(project)
    spelt = any(name in one.spellings for one in project.definitions.values())
    if not spelt and name in Names(project).in_use:
        raise refusal(
            f"`{name}` is a pass, not a pipeline or helper",
            hint=f"`pipecheck where {name}` shows where it runs",
        )
    return project.definition(name)


def typed_selector(text: str) -> Terms:
    """A selector from the command line, where commas stand for a list."""
    try:
        return selector(text if "," not in text else list_items(text))
    except ValueError:
        raise refusal(
            f"`{text}` is not a selector",
            hint="write a name, a glob, a group or `name{key=value}`, and commas between several",
        ) from None


def own_definitions(project: Project) -> list[Definition]:
    """The definitions, without those of a pack that the project does not use."""
    usage = Usage(project)
    own = {one.name for one in (*project.pipelines, *project.helpers)}
    return [
        one
        for one in project.definitions.values()
        if not one.location.is_in_pack or not own.isdisjoint((one.name, *usage.users(one.name)))
    ]


class Names:
    """Resolves the names and selectors that a user types."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.matcher = Matcher(project)

    @cached_property
    def in_use(self) -> dict[str, str]:
        """The name of each pass that the project runs, by that name and by its factory."""
        steps = walk_linked(one.steps for one in own_definitions(self.project))
        passes = [step for step in steps if step.kind == "pass"]
        factories = {one.factory: one.name for one in passes if one.factory}
        return factories | {one.name: one.name for one in passes}

    @cached_property
    def _own(self) -> set[str]:
        return {one.name for one in own_definitions(self.project)}

    @cached_property
    def known(self) -> set[str]:
        """Every name that a pipeline, the registry, a group or a rule has."""
        project = self.project
        selectors = (chosen for rule in project.rules for chosen in rule.selectors)
        terms = (term for chosen in selectors for term in self.matcher.terms(chosen))
        callees = (
            step.name
            for one in project.definitions.values()
            for step in walk(one.steps)
            if step.kind == "opaque" and step.name
        )
        return {
            *self.in_use,
            *callees,
            *project.definitions,
            *project.groups,
            "cleanup",
            *(entry.name for entry in project.registry),
            *(term.pattern for term in terms if not term.is_glob),
        }

    def canonical(self, term: Term) -> Term:
        """Replace an alias or a factory with the name that `show` prints."""
        name = self.in_use.get(term.pattern) or self.matcher.canonical(Term(term.pattern))
        return Term(name, term.options)

    def terms(self, chosen: Terms) -> list[Term]:
        """A selector's terms under the names that `show` prints, with groups written out."""
        return list(map(self.canonical, self.matcher.terms(chosen)))

    def running(self, term: Term) -> list[str]:
        """List the project's passes and helpers that a term names, whatever their options."""
        if term.is_glob:
            matches = glob(term.pattern)
            return list(dict.fromkeys(name for key, name in self.in_use.items() if matches(key)))
        name = self.canonical(term).pattern
        is_helper = any(one.name in self._own for one in self.matcher.named(name))
        return [name] if name in self.in_use or is_helper else []

    def is_cleanup(self, term: Term) -> bool:
        members = self.matcher.terms(selector("cleanup"))
        return any(glob(member.pattern)(term.pattern) for member in members)

    def knows(self, term: Term) -> bool:
        if term.is_glob:
            return bool(self.running(term)) or any(map(glob(term.pattern), self.known))
        return self.canonical(term).pattern in self.known or bool(self.matcher.named(term.pattern))

    def suggestion(self, name: str) -> str | None:
        """Suggest a known name, preferring passes that run and whose name holds this one."""
        holding = sorted({one for one in self.in_use.values() if name.lower() in one.lower()})
        if 0 < len(holding) <= 4:
            return f"did you mean {' or '.join(f'`{one}`' for one in holding)}?"
        if holding:
            return f"{len(holding)} passes have it in their name: try the glob '*{name}*'"
        return did_you_mean(name, self.known)

    def checked(self, text: str) -> Terms:
        """The selector that the user typed. Refuses a name that nothing has."""
        chosen = typed_selector(text)
        for term in chosen.terms:
            if not term.is_glob and not self.knows(term):
                raise refusal(
                    f"no pass, helper or group is called `{term.pattern}`",
                    hint=self.suggestion(term.pattern),
                )
        return chosen
