"""What `infer` prints: a file of rules, with the evidence for them in comments."""

from collections.abc import Iterable, Iterator
from textwrap import indent

from pipecheck.model.answers import Inference, InferredRule, Outlier
from pipecheck.model.base import as_keys
from pipecheck.model.evidence import Experiments
from pipecheck.model.words import counted, some
from pipecheck.report.data import dump_yaml, yaml_comment
from pipecheck.report.phrases import flags_phrase, unread_line

_MOST_TESTS = 3
"""A longer condition would make a comment of several hundred characters."""


def render_inference(found: Inference) -> str:
    return _rule_file(_heading(found), list(map(_rule, found.rules)))


def render_experiments(found: Experiments) -> str:
    rules = [dump_yaml([as_keys(one.rule)]) for one in found.rules]
    return _rule_file(_experiments_heading(found), rules)


def _rule_file(heading: Iterable[str], rules: list[str]) -> str:
    lines = [*map(yaml_comment, heading), "pipecheck: 1", "rules:" if rules else "rules: []"]
    return "\n".join(lines) + "\n" + "\n".join(indent(rule, "  ") for rule in rules)


def _heading(found: Inference) -> Iterator[str]:
    source = counted(found.pipelines, "pipeline")
    if found.commits is not None:
        source += f" and {counted(found.commits, 'commit')}"
    exceptions = counted(sum(len(one.exceptions) for one in found.rules), "exception")
    yield f"{counted(len(found.rules), 'rule')} inferred from {source}, with {exceptions}."
    if found.rules:
        if any(one.cause == "siblings" for one in found.rules):
            yield "Where places merely agree, keep the rule only if you know its `reason`."
        yield "To check them, save this file and add it to `include` in .pipecheck.yaml."
    else:
        yield "Nothing speaks for a rule that you do not have. Try --history, --all or --tool."
    if found.omitted:
        yield f"A higher --limit shows {found.omitted} more."
    if found.opaque:
        yield f"{counted(found.opaque, 'opaque step')} taken to be empty."
    if found.unreadable_commits:
        yield f"{counted(found.unreadable_commits, 'more commit')} could not be read."
    yield from map(unread_line, found.unread)


def _rule(one: InferredRule) -> str:
    notes = [f"Holds at {counted(one.support, 'place')}, such as {one.places[0]}."]
    if one.cause == "comment":
        notes = [f"Stated at {one.places[0]}."]
    notes += [line for outlier in one.exceptions for line in _exception(outlier)]
    comments = "".join(f"{yaml_comment(note)}\n" for note in notes)
    return comments + dump_yaml([as_keys(one.rule)])


def _exception(outlier: Outlier) -> Iterator[str]:
    when = f", when {flags_phrase(outlier.configuration)}" if outlier.configuration else ""
    if len(outlier.configuration) > _MOST_TESTS:
        when = ", under flags that --format json lists"
    caveat = "" if outlier.certain else ", unless what could not be read sees to it"
    yield f"Exception at {outlier.location}: {outlier.message}"
    yield f"  in {some(outlier.pipelines, 3)}{when}{caveat}"


def _experiments_heading(found: Experiments) -> Iterator[str]:
    yield (
        f"{counted(len(found.rules), 'rule')} proved for {found.pipeline} on "
        f"{counted(len(found.inputs), 'input')}: {found.broken} of "
        f"{counted(found.variants, 'variant')} broke, in {counted(found.runs, 'tool run')}."
    )
    if found.stopped:
        yield f"Not all experiments were run, since {found.stopped}."
    if found.rules:
        yield "Save this in the working directory, where the witnesses' paths start."
    if found.unneeded:
        yield f"Each of these can be dropped on these inputs: {some(found.unneeded, 12)}."
    for variant in found.unexplained[:5]:
        yield f"No rule covers this: {variant}"
    if len(found.unexplained) > 5:
        yield f"Nor {len(found.unexplained) - 5} more; --format json lists them."
    yield from found.notes
