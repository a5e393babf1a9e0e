"""Is a witness about its rule? Its good pipeline must keep the rule, and its bad one break it."""

from dataclasses import dataclass

from pipecheck.checks.runner import run_checks
from pipecheck.evidence.plan import plan_of
from pipecheck.model.base import Syntax
from pipecheck.model.definition import DEFAULT_ANCHOR, Definition
from pipecheck.model.finding import Finding
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.steps import Nest, Pass, Repeat, Step, Use
from pipecheck.readers.pipeline_text import parse_pipeline, unwrap_anchor

_NAME = "the witness"


@dataclass(frozen=True, slots=True)
class Sample:
    """One of a witness's two pipelines, as the only pipeline of a project with only its rule."""

    written: str
    """As a tool takes it."""
    project: Project

    def finding(self) -> Finding | None:
        findings = run_checks(self.project, propose=False).report.findings
        return next((one for one in findings if one.rule == self.project.rules[0].id), None)

    def spelt_out(self) -> str:
        """With helpers expanded, for a tool that does not know them by name."""
        plan = plan_of(self.project.definitions[_NAME], self.project)
        return plan.printed(plan.passes) if plan.expansion.uses else self.written


def sample(text: str, syntax: Syntax, rule: Rule, project: Project) -> Sample:
    """Raises PipecheckError if `text` is no pipeline."""
    anchor = DEFAULT_ANCHOR[syntax]
    parsed = parse_pipeline(text, syntax, lambda start, end: rule.location)
    steps = unwrap_anchor(parsed, anchor)
    written = " ".join(text.split("\n")).strip()
    if syntax == "llvm":
        written = "".join(written.split())
    elif steps is parsed:
        written = f"{anchor}({written})"
    definition = Definition(
        name=_NAME,
        bare_name=_NAME,
        kind="pipeline",
        language="pipeline",
        location=rule.location,
        steps=_linked(steps, syntax, project),
        syntax=syntax,
        anchor=anchor,
    )
    others = {
        name: one.model_copy(update={"kind": "helper"}) for name, one in project.definitions.items()
    }
    scope: dict[str, object] = {
        "in_": (_NAME,),
        "except_": (),
        "when": None,
        "witness": None,
        "severity": "error",
    }
    if rule.same_in:
        scope |= {"in_": None, "same_in": (rule.same_in[0], _NAME)}
    alone = {
        "definitions": {**others, _NAME: definition},
        "rules": (rule.model_copy(update=scope),),
        "waivers": (),
        "severity": {},
    }
    return Sample(written, project.model_copy(update=alone))


def _linked(steps: tuple[Step, ...], syntax: Syntax, project: Project) -> tuple[Step, ...]:
    """A loaded definition's name is a use of it, as in any pipeline string."""
    linked: list[Step] = []
    for step in steps:
        used = project.definitions.get(step.name) if isinstance(step, Pass) else None
        if isinstance(step, Pass) and used and used.syntax == syntax:
            step = Use(name=step.name, bindings=step.options, location=step.location)
        elif isinstance(step, Nest | Repeat):
            step = step.model_copy(update={"steps": _linked(step.steps, syntax, project)})
        linked.append(step)
    return tuple(linked)
