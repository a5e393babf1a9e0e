"""Run each rule's witness on the real compiler, and give a verdict."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from threading import Lock

from pipecheck.analysis import Analyses
from pipecheck.checks.verbs import check_rule
from pipecheck.evidence.compiler import Compiler, not_ir, syntax_of_file, with_bindings
from pipecheck.evidence.invariants import InvariantChecker
from pipecheck.evidence.ir import read_ir, syntax_of
from pipecheck.evidence.ir.structure import UnreadableIr
from pipecheck.evidence.plan import plan_of
from pipecheck.evidence.process import MissingProgram, Runner, ToolRun
from pipecheck.evidence.structural import InvariantViolation
from pipecheck.evidence.texts import FileSpan, difference, first_lines, matching_lines
from pipecheck.model.base import Syntax
from pipecheck.model.definition import DEFAULT_ANCHOR, made_up_definition
from pipecheck.model.errors import PipecheckError, did_you_mean, refusal
from pipecheck.model.evidence import Proof, Proofs, Reproducer, Verdict
from pipecheck.model.project import Project
from pipecheck.model.rule import Rule
from pipecheck.model.steps import Nest, Pass, Repeat, Step, Use
from pipecheck.model.witness import Invariant, Witness
from pipecheck.project.packs import real_path
from pipecheck.readers.pipeline_text import parse_pipeline, unwrap_anchor

Tools = Mapping[str, tuple[str, ...]]

_NAME = "the witness"
_INPUT_BYTES_SHOWN = 4000

_CHECKING = Lock()
"""Witnesses run side by side, but checks share a BDD manager."""


def prove(project: Project, rules: Sequence[Rule], tools: Tools, runner: Runner) -> Proofs:
    return Proofs(
        rules=tuple(runner.each(lambda rule: prove_rule(rule, project, tools, runner), rules))
    )


def prove_rule(rule: Rule, project: Project, tools: Tools, runner: Runner) -> Proof:
    def proof(verdict: Verdict, detail: str, reproducer: Reproducer | None = None) -> Proof:
        return Proof(
            rule=rule.id,
            verdict=verdict,
            detail=detail,
            location=rule.location,
            reason=rule.reason,
            reproducer=reproducer,
        )

    if not rule.witness:
        return proof("unproved", "it has no witness")
    try:
        return proof(*_WitnessRun(rule, rule.witness, project, tools, runner).verdict())
    except MissingProgram as missing:
        return proof("skipped", str(missing))
    except _BrokenWitness as broken:
        return proof("broken", str(broken))


@dataclass(frozen=True, slots=True)
class WitnessPipeline:
    """One of a witness's two pipelines, as a pipeline of a project that has only its rule."""

    written: str
    """As a tool takes it."""
    project: Project

    def violation(self) -> str | None:
        """How it breaks the rule; None if it keeps it."""
        analyses = Analyses(self.project)
        expansion = analyses.expander.expand(self.project.definitions[_NAME])
        found = check_rule(self.project.rules[0], expansion, analyses)
        return found[0].message if found else None

    def spelt_out(self) -> str:
        """Its text with helpers expanded, for a tool that does not know them by name."""
        plan = plan_of(self.project.definitions[_NAME], self.project)
        return plan.printed(plan.passes) if plan.expansion.uses else self.written


def witness_pipeline(text: str, syntax: Syntax, rule: Rule, project: Project) -> WitnessPipeline:
    """Read `text` as the only pipeline under this rule. Raises PipecheckError."""
    anchor = DEFAULT_ANCHOR[syntax]
    parsed = parse_pipeline(text, syntax, lambda start, end: rule.location)
    steps = unwrap_anchor(parsed, anchor)
    written = " ".join(map(str.strip, text.strip().splitlines()))
    if syntax == "llvm":
        written = re.sub(r"\s*([,()])\s*", r"\1", written)  # `opt` takes no spaces.
    elif steps is parsed:
        written = f"{anchor}({written})"
    definition = made_up_definition(_NAME, _linked(steps, syntax, project), syntax, rule.location)
    definition = definition.model_copy(update={"kind": "pipeline"})
    alone = {
        "definitions": {**project.definitions, _NAME: definition},
        "rules": (rule.applied_to(_NAME),),
    }
    return WitnessPipeline(written, project.model_copy(update=alone))


def _linked(steps: tuple[Step, ...], syntax: Syntax, project: Project) -> tuple[Step, ...]:
    """Turn each pass that names a loaded definition into a use, as in any pipeline string."""
    linked: list[Step] = []
    for step in steps:
        used = project.definitions.get(step.name) if isinstance(step, Pass) else None
        if isinstance(step, Pass) and used and used.syntax == syntax:
            step = Use(name=step.name, bindings=step.options, location=step.location)
        elif isinstance(step, Nest | Repeat):
            step = step.model_copy(update={"steps": _linked(step.steps, syntax, project)})
        linked.append(step)
    return tuple(linked)


class _BrokenWitness(Exception):
    """The witness shows nothing, for or against its rule."""


class _WitnessRun:
    """Checks that a witness is about its rule, and runs its two pipelines."""

    def __init__(
        self, rule: Rule, witness: Witness, project: Project, tools: Tools, runner: Runner
    ) -> None:
        self.rule, self.witness, self.project = rule, witness, project
        folder = os.path.dirname(real_path(rule.location.file))
        self.input = os.path.normpath(os.path.join(folder, witness.input))
        program = os.path.join(folder, witness.tool) if "/" in witness.tool else witness.tool
        words = (*tools.get(witness.tool, (program,)), *with_bindings(witness.args))
        self.compiler = Compiler(words, syntax_of_file(self.input), runner)
        self._on_empty = cache(lambda pipeline: self.compiler.run_text(pipeline, ""))
        expected = [self._invariant(name) for name in witness.expect.invariant]
        self.checker = InvariantChecker(expected, project, runner)

    def _invariant(self, name: str) -> Invariant:
        known = {invariant.id: invariant for invariant in self.project.invariants}
        if name not in known:
            message = f"the witness of `{self.rule.id}` expects `{name}`, which is no invariant"
            raise refusal(message, self.rule.location, did_you_mean(name, known))
        return known[name]

    def verdict(self) -> tuple[Verdict, str, Reproducer | None]:
        program = self.compiler.words[0]
        if not shutil.which(program):
            advice = f"install it, or give --tool {self.witness.tool}=COMMAND"
            raise MissingProgram(f"there is no program `{program}`: {advice}")
        with _CHECKING:
            keeps, breaks = self._pipelines()
        if not os.path.isfile(self.input):
            raise _BrokenWitness(f"its input {self.input} is not a file")
        good_pipeline, good = self._run("good", keeps)
        bad_pipeline, bad = self._run("bad", breaks)
        if unmet := self._unmet("good", good):
            raise _BrokenWitness(f"the good pipeline fails: {unmet.cause}")
        if not bad.ok and not bad.stopped:
            on_empty = self._on_empty(bad_pipeline)
            if not on_empty.ok and self._on_empty(good_pipeline).ok:
                raise _BrokenWitness(f"the bad pipeline fails even on empty input: {on_empty}")
        if unmet := self._unmet("bad", bad):
            return (
                "proved",
                f"with the bad pipeline, {unmet.cause}",
                self._reproducer(good, bad, unmet),
            )
        same = ", and print the same IR" if good.output.read() == bad.output.read() else ""
        return "refuted", f"both pipelines meet `expect`{same}", None

    def _pipelines(self) -> tuple[WitnessPipeline, WitnessPipeline]:
        good, bad = (
            self._pipeline("good", self.witness.good),
            self._pipeline("bad", self.witness.bad),
        )
        if message := good.violation():
            raise _BrokenWitness(f"the good pipeline breaks the rule: {message}")
        if not bad.violation():
            raise _BrokenWitness("the bad pipeline keeps the rule, so it shows nothing about it")
        return good, bad

    def _pipeline(self, which: str, text: str) -> WitnessPipeline:
        try:
            return witness_pipeline(text, self.compiler.syntax, self.rule, self.project)
        except PipecheckError as error:
            cause = error.problems[0].message
            raise _BrokenWitness(f"the {which} pipeline cannot be read: {cause}") from None

    def _run(self, which: str, pipeline: WitnessPipeline) -> tuple[str, ToolRun]:
        """Run the pipeline on the input, in a spelling that the tool takes, and give both."""
        run = self.compiler.run(pipeline.written, self.input)
        if run.ok or run.stopped:
            return pipeline.written, run
        on_empty = self._on_empty(pipeline.written)
        if on_empty.stopped:
            raise _BrokenWitness(f"on empty input, the {which} pipeline {on_empty.stopped}")
        if not self.compiler.refuses(pipeline.written, on_empty):
            return pipeline.written, run
        try:
            spelt_out = pipeline.spelt_out()
        except PipecheckError as error:
            raise _BrokenWitness(error.problems[0].message) from None
        if spelt_out != pipeline.written:
            on_empty = self._on_empty(spelt_out)
            if not self.compiler.refuses(spelt_out, on_empty):
                return spelt_out, self.compiler.run(spelt_out, self.input)
        cause = on_empty.complaint or on_empty.ending
        raise _BrokenWitness(f"{self.witness.tool} refuses the {which} pipeline: {cause}")

    def _unmet(self, which: str, run: ToolRun) -> InvariantViolation | None:
        """How a run falls short of `expect`; None if it meets it."""
        tool, expect = self.witness.tool, self.witness.expect
        if run.stopped:
            raise _BrokenWitness(f"with the {which} pipeline, {tool} {run.stopped}")
        if not run.ok:
            return InvariantViolation(f"{tool} {run}", output=first_lines(run.stderr) or run.ending)
        text = run.output.read()
        if not (syntax := syntax_of(text)):
            raise _BrokenWitness(f"with the {which} pipeline, {tool} printed {not_ir(text)}")
        try:
            broken = self.checker.first_violations(text, read_ir(text, syntax), run.output.path)
        except UnreadableIr as error:
            where = f"line {error.line + 1} of the {which} pipeline's output"
            raise _BrokenWitness(f"{where} cannot be followed: {error.cause}") from None
        for pattern in expect.absent:
            if lines := matching_lines(pattern, text, self.rule.location):
                return InvariantViolation(f"the output matches `{pattern}`", lines[0])
        for pattern in expect.present:
            if not matching_lines(pattern, text, self.rule.location):
                return InvariantViolation(f"the output does not match `{pattern}`")
        for name, violation in broken.items():
            return InvariantViolation(f"the output breaks {name}: {violation}", violation.line)
        return None

    def _short_input(self) -> str | None:
        small = os.path.getsize(self.input) <= _INPUT_BYTES_SHOWN
        text = FileSpan(self.input).read() if small else ""
        return text.rstrip() if syntax_of(text) else None

    def _reproducer(self, good: ToolRun, bad: ToolRun, unmet: InvariantViolation) -> Reproducer:
        before, after = (run.output.read().split("\n") for run in (good, bad))
        return Reproducer(
            input=self.input,
            input_text=self._short_input(),
            good=good.command_line,
            bad=bad.command_line,
            difference=unmet.output or difference(before, after, unmet.line),
            is_diff=not unmet.output,
        )
