"""How the rules, waivers and settings changed, and which changes can hide findings."""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from pipecheck.analysis.usage import Usage
from pipecheck.checks.builtin import BUILTINS
from pipecheck.model.base import SEVERITY_RANK, as_keys
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo
from pipecheck.model.review import CoverageChange, RuleChange
from pipecheck.model.rule import VERBS, Rule, Waiver
from pipecheck.model.witness import Invariant
from pipecheck.review.revisions import Revision

_DOCUMENTATION = ("reason", "links", "witness")

Keys = dict[str, Any]


def renamed_rules(base: Project, head: Project) -> dict[str, str]:
    """The rules that have another id and say the same."""
    before, after = _keys_by_rule(base), _keys_by_rule(head)
    fresh = {_gist(keys): name for name, keys in after.items() if name not in before}
    gone = ((name, _gist(keys)) for name, keys in before.items() if name not in after)
    return {name: fresh.pop(gist) for name, gist in gone if gist in fresh}


def rule_changes(
    base: Revision, head: Revision, renamed: Mapping[str, str]
) -> Iterator[RuleChange]:
    """Compare the rules, the built-in checks' severities and the waivers."""
    before, after = _keys_by_rule(base.project, base), _keys_by_rule(head.project, head)
    rules = {rule.id: rule for rule in _rules(head.project)}
    for old in _rules(base.project):
        if old.id not in after:
            detail = f"it is now {renamed[old.id]}" if old.id in renamed else _described(old)
            loosens = old.id not in renamed
            yield RuleChange(
                rule=old.id, change="removed", detail=detail, loosens=loosens, location=None
            )
    for name, new in rules.items():
        if name not in before:
            yield RuleChange(
                rule=name,
                change="added",
                detail=_described(new),
                loosens=False,
                location=new.location,
            )
        elif before[name] != after[name]:
            yield _edit(name, before[name], after[name], head.project, new)
    for name, builtin in BUILTINS.items():
        was, now = (one.project.severity.get(name, builtin.severity) for one in (base, head))
        if was != now:
            yield _edit(name, {"severity": was}, {"severity": now}, head.project, None)
    yield from _new_waivers(base, head, renamed)


def _rules(project: Project) -> tuple[Rule | Invariant, ...]:
    return (*project.rules, *project.invariants)


def _keys_by_rule(project: Project, revision: Revision | None = None) -> dict[str, Keys]:
    """Each rule's keys, with the severity in force and the groups that it names."""
    by_rule = {}
    for rule in _rules(project):
        keys = as_keys(rule, without={"id"})
        if isinstance(rule, Rule):
            keys["severity"] = project.severity.get(rule.id, rule.severity)
            keys |= _groups_named(rule, project)
        by_rule[rule.id] = {key: _tidied(key, value, revision) for key, value in keys.items()}
    return by_rule


def _tidied(key: str, value: Any, revision: Revision | None) -> Any:
    """Normalise a value: sort unordered lists, and give definitions their names in the head."""
    if isinstance(value, dict):
        return {inner: _tidied(inner, one, revision) for inner, one in sorted(value.items())}
    if isinstance(value, list):
        items = [_tidied("", one, revision) for one in value]
        is_sequence = key == "command" or (key in VERBS and VERBS[key].lists_passes)
        return items if is_sequence else sorted(items, key=str)
    return revision.head_name(value) if revision and isinstance(value, str) else value


def _groups_named(rule: Rule, project: Project) -> Keys:
    found: Keys = {}
    pending = [term.pattern for term in rule.terms]
    while pending:
        name = pending.pop()
        if name in project.groups and f"group {name}" not in found:
            found[f"group {name}"] = [str(term) for term in project.groups[name].terms]
            pending += [term.pattern for term in project.groups[name].terms]
    return found


def _gist(keys: Keys) -> str:
    return repr(sorted((key, one) for key, one in keys.items() if key not in _DOCUMENTATION))


def _described(rule: Rule | Invariant) -> str:
    if isinstance(rule, Rule) and rule.pack:
        return f"from pack:{rule.pack}"
    return _shown(as_keys(rule, without={"id", "severity", *_DOCUMENTATION}))


def _shown(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_shown(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return "none" if value is None else str(value).lower() if value is True else str(value)


def _edit(
    name: str, before: Keys, after: Keys, head: Project, rule: Rule | Invariant | None
) -> RuleChange:
    keys = [key for key in {**before, **after} if before.get(key) != after.get(key)]
    details = (
        f"{key} changed"
        if key in _DOCUMENTATION
        else f"{key}: {_shown(before.get(key))} → {_shown(after.get(key))}"
        for key in keys
    )
    places = [rule.location] if rule else []
    places += [one.location for one in head.settings if name in one.severity and "severity" in keys]
    return RuleChange(
        rule=name,
        change="edited",
        detail="; ".join(details),
        loosens=not all(_tightens(key, before.get(key), after.get(key)) for key in keys),
        location=places[-1] if places else None,
    )


def _tightens(key: str, before: Any, after: Any) -> bool:
    """True only if this edit surely reports all that was reported before."""
    match key:
        case "severity":
            return SEVERITY_RANK.get(after, -1) > SEVERITY_RANK.get(before, -1)
        case "when" | "ignoring":
            return after is None
        case "within":
            return after is not None and (before is None or after < before)
        case "in":
            return after is None or (before is not None and set(before) <= set(after))
        case "except":
            return set(after or ()) <= set(before or ())
    return key in _DOCUMENTATION


def _new_waivers(
    base: Revision, head: Revision, renamed: Mapping[str, str]
) -> Iterator[RuleChange]:
    known = Counter(
        (renamed.get(waiver.rule, waiver.rule), scope)
        for waiver in base.project.waivers
        for scope in _scopes(waiver, base)
    )
    for waiver in head.project.waivers:
        fresh = [scope for scope in _scopes(waiver, head) if known[waiver.rule, scope] < 1]
        if waiver.line:
            known.subtract((waiver.rule, scope) for scope in _scopes(waiver, head))
        if fresh and (waiver.line or not known[waiver.rule, None]):
            where = f"in {', '.join(map(str, fresh))}" if waiver.in_ else "everywhere"
            yield RuleChange(
                rule=waiver.rule,
                change="waived",
                detail=f"{'on one line' if waiver.line else where}, because: {waiver.reason}",
                loosens=True,
                location=waiver.location,
            )


def _scopes(waiver: Waiver, revision: Revision) -> list[Hashable]:
    """List what a waiver covers. A comment is known by its reason, since its line moves."""
    if waiver.line:
        return [("comment", waiver.reason)]
    return [revision.head_name(name) for name in waiver.in_] if waiver.in_ else [None]


def coverage_changes(
    base: Revision, head: Revision, dropped: Sequence[str], files: Mapping[str, str]
) -> Iterator[CoverageChange]:
    """Find the changes, other than to rules, that make pipecheck see less or ask less.

    `dropped` are the files that are still there and no longer read; `files` were renamed.
    """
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
    yield from _setting_changes(base.project, head.project)
    yield from _definition_changes(base, head)
    yield from _registry_changes(base.project, head.project)


def _setting_changes(base: Project, head: Project) -> Iterator[CoverageChange]:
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


def _definition_changes(base: Revision, head: Revision) -> Iterator[CoverageChange]:
    usage = None
    for old, new in base.paired_with(head):
        said = [f"now assumes {one}" for one in new.assume if one not in old.assume]
        said += [f"no longer has to ensure {one}" for one in old.ensure if one not in new.ensure]
        if (old.kind, new.kind) == ("pipeline", "helper"):
            usage = usage or Usage(head.project)
            if not usage.pipelines(new.name):
                said.append("is now a helper that no pipeline uses, so no rule judges it")
        for words in said:
            yield CoverageChange(message=f"{new.name} {words}", location=new.location)


def _registry_changes(base: Project, head: Project) -> Iterator[CoverageChange]:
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
