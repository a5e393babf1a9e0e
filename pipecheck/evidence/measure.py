"""Measure what passes make of each op, by running a real tool on sample IR.

An op that a pass makes usually keeps the location of the op that it replaces. The tool gives each
op the line on which it reads it, so the locations in its output tell what came from what.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from pipecheck.evidence.compiler import Compiler
from pipecheck.evidence.process import MissingProgram
from pipecheck.model.errors import refusal
from pipecheck.model.location import Location, Source
from pipecheck.model.ops import (
    CAST,
    DEVICE,
    FAILS,
    KEPT,
    dialect_of,
    has_tensors,
    name_of,
    translatable,
    with_share,
)
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo
from pipecheck.model.selector import Term
from pipecheck.model.steps import walk
from pipecheck.readers.ir_ops import WrittenOp, read_ops

SEPARATOR = "// -----"
_FLAGS = (
    *("--split-input-file", "--mlir-disable-threading", "--mlir-print-debuginfo"),
    *("--mlir-print-local-scope", "--mlir-print-op-on-diagnostic=false"),
)
_BATCH = 200
"""Samples in one run. The errors of all must fit in what is kept of standard error."""
_HOLDERS = 5
"""What a pass makes becomes a new sample if it holds a form that fewer samples hold."""
_ROUNDS = 5
"""How many lowerings deep the samples are followed."""
_RARE = 30
"""A product of fewer percent of the samples is put down to the ops around it, and left out."""
_TRIES = (1, 3, 12)
"""How often a pass sees a form: at least; if it changes that dialect; if it changes that form."""

_LOCATION = re.compile(r" loc(\((?:[^()]++|\((?:[^()]++|\((?:[^()]++|\([^()]*+\))*+\))*+\))*+\))")
_LINE = re.compile(r":(\d+):\d+")
_ERROR = re.compile(
    r"^(?:within split at )?\S*?:(\d+)(?: offset :(\d+))?:\d+: error:", re.MULTILINE
)
_RESTRICTED = re.compile(r"restricted to '([\w.]+)'")
_LISTED = re.compile(r"^ {6}--([\w-]+)", re.MULTILINE)
_VALUE = re.compile(r"[%@][\w$.-]+")


Rows = dict[str, dict[str, int]]
"""For each form, the percentage of samples in which it becomes each other form."""


class Sample:
    """One module, as the tool prints it."""

    def __init__(self, text: str) -> None:
        self.text = text.strip() + "\n"
        source = Source("", self.text)
        self.ops = {
            source.locate(op.offset, op.offset).line: op for op in read_ops(self.text)[:0:-1]
        }
        """By line, without the module itself."""
        lasting = (op.form for op in self.ops.values() if op.form and op.percent == 100)
        self.forms = set(filter(_is_open, lasting))
        """Without those that any pass may fold away."""
        if any(form != CAST and not translatable(form) for form in self.forms):
            self.forms.discard(CAST)  # Casts cancel only once all around them is converted.


@dataclass
class ProductCounts:
    """What one pass did with one form."""

    seen: int = 0
    products: Counter[str] = field(default_factory=Counter)
    """In how many of the samples it became each form; itself, if it stayed."""


class SampleRun(NamedTuple):
    """One sample through one pass."""

    sample: Sample
    first_line: int
    output: str
    """Empty if the pass failed."""
    blamed: list[int]
    """The lines of the sample that have an error."""


class Measurement:
    """Runs passes on samples, and then on what the passes made of them."""

    def __init__(self, compiler: Compiler, passes: Sequence[Term]) -> None:
        self._compiler = compiler
        self._samples: dict[str, Sample] = {}
        self._holders: Counter[str] = Counter()
        self._pipelines = dict(
            zip(passes, compiler.runner.each(self._pipeline, passes), strict=True)
        )
        self._shown: dict[Term, set[Sample]] = defaultdict(set)
        self._tries: dict[Term, Counter[str]] = defaultdict(Counter)
        self.refused = [one for one, pipeline in self._pipelines.items() if not pipeline]
        """The passes that the tool does not take."""
        self.tallies: dict[Term, dict[str, ProductCounts]] = {
            one: defaultdict(ProductCounts) for one, pipeline in self._pipelines.items() if pipeline
        }

    def _pipeline(self, one: Term) -> str | None:
        """The pass in the nest that it needs; None if the tool takes it in none."""
        outcome = self._compiler.run_text(f"builtin.module({one})", "")
        if outcome.ok or outcome.crashed:
            return str(one)
        restricted = _RESTRICTED.search(outcome.stderr)
        nested = f"{restricted[1] if restricted else 'any'}({one})"
        return nested if self._compiler.run_text(f"builtin.module({nested})", "").ok else None

    def read(self, texts: Sequence[str]) -> list[Sample]:
        """Make a sample of each text that the tool accepts."""
        outputs = (output for _, output, _ in self._outputs("", texts))
        samples = (Sample(_LOCATION.sub("", output)) for output in outputs if output)
        return [sample for sample in samples if sample.ops]

    def add(self, samples: Iterable[Sample]) -> None:
        for sample in samples:
            if self._samples.setdefault(sample.text, sample) is sample:
                self._holders.update(sample.forms)

    def explore(self) -> None:
        """Show every pass every form, those that passes make too."""
        passes, progress = list(self.tallies), self._compiler.runner.progress
        for round_ in range(_ROUNDS):
            for number, one in enumerate(passes):
                progress(round_ * len(passes) + number, _ROUNDS * len(passes))
                for made in self.run(one, self._wanted(one)):
                    if made and any(self._holders[form] < _HOLDERS for form in made.forms):
                        self.add([made])

    def _wanted(self, one: Term) -> list[Sample]:
        """The samples that hold a form which this pass has not seen often enough."""
        tallies, tries = self.tallies[one], self._tries[one]
        changed = {form for form, tally in tallies.items() if tally.products != {form: tally.seen}}
        dialects = set(map(dialect_of, changed))
        planned = Counter({form: tally.seen for form, tally in tallies.items()})

        def lacking(form: str) -> bool:
            enough = _TRIES[(dialect_of(form) in dialects) + (form in changed)]
            return planned[form] < enough and tries[form] < enough + 2  # for runs that fail

        wanted = []
        for sample in self._samples.values():
            if sample not in self._shown[one] and any(map(lacking, sample.forms)):
                wanted.append(sample)
                planned.update(sample.forms)
                tries.update(sample.forms)
        self._shown[one].update(wanted)
        if str(self._pipelines[one]).startswith(f"{DEVICE}("):
            return list(map(_on_device, wanted))
        return wanted

    def run(
        self,
        one: Term,
        samples: Sequence[Sample],
        written: str | None = None,
        working: bool = False,
    ) -> Iterator[Sample | None]:
        """Tally one pass, perhaps as it is `written` somewhere, and give what it makes of each.

        If it is known to be `working` on them, a failure is that of reading the printed IR again.
        """
        pipeline = written or str(self._pipelines[one])
        outputs = self._outputs(pipeline, [sample.text for sample in samples])
        for sample, output in zip(samples, outputs, strict=True):
            run = SampleRun(sample, *output)
            plain = _LOCATION.sub("", run.output).strip() + "\n"
            unchanged = plain == sample.text
            became = {form: {form} for form in sample.forms} if unchanged else _became(run)
            tallied = one in self.tallies and (run.output or not working)
            for form in _visible(sample, pipeline) & became.keys() if tallied else ():
                tally = self.tallies[one][form]
                tally.seen += 1
                tally.products.update(became[form])
            yield sample if unchanged else Sample(plain) if run.output else None

    def _outputs(self, pipeline: str, texts: Sequence[str]) -> Iterator[tuple[int, str, list[int]]]:
        batches = [texts[at : at + _BATCH] for at in range(0, len(texts), _BATCH)]
        for done in self._compiler.runner.each(lambda one: self._batch(pipeline, one), batches):
            yield from done

    def _batch(self, pipeline: str, texts: Sequence[str]) -> list[tuple[int, str, list[int]]]:
        """Run texts together; give each one's first line, output and lines with errors."""
        texts = [text.rstrip() + "\n" for text in texts]
        whole = f"builtin.module({pipeline})"
        outcome = self._compiler.run_text(whole, f"{SEPARATOR}\n".join(texts), _FLAGS)
        outputs = outcome.output.read().split(f"{SEPARATOR}\n")
        if outcome.crashed or outcome.stopped or len(outputs) != len(texts):
            if len(texts) == 1:
                return [(1, "", [])]
            half = len(texts) // 2
            return self._batch(pipeline, texts[:half]) + self._batch(pipeline, texts[half:])
        starts = list(accumulate((text.count("\n") + 1 for text in texts), initial=1))
        errors = [int(a) + int(b or 1) - 1 for a, b in _ERROR.findall(outcome.stderr)]
        return [
            (start, output.strip(), [line - start + 1 for line in errors if start <= line < end])
            for start, end, output in zip(starts, starts[1:], outputs, strict=False)
        ]


def measure(
    project: Project, compiler: Compiler, files: Mapping[str, str]
) -> tuple[list[PassInfo], list[str]]:
    """An entry for each of the project's passes, and notes on what could not be measured."""
    try:
        measurement = Measurement(compiler, _passes_of(project) or _listed_passes(compiler))
    except MissingProgram as missing:
        raise refusal(f"--tool {missing}") from None
    if not measurement.tallies:
        raise refusal(f"{compiler.name} takes none of the passes", hint="name some with --passes")
    notes = [f"{compiler.name} does not take {one}" for one in measurement.refused]
    for path, text in files.items():
        parts = [part for part in text.split(SEPARATOR) if part.strip()]
        measurement.add(accepted := measurement.read(parts))
        if not accepted:
            outcome = compiler.run("builtin.module()", path, _FLAGS[:1])
            cause = "it holds no op" if outcome.ok else outcome.complaint or outcome.ending
            raise refusal(f"{compiler.name} takes nothing of this: {cause}", Location.at(path))
        if len(accepted) < len(parts):
            notes.append(f"{compiler.name} takes {len(accepted)} of {len(parts)} parts of {path}")
    measurement.explore()
    rows = {one: rows_of(by_form) for one, by_form in measurement.tallies.items()}
    return [_entry(name, rows) for name in dict.fromkeys(one.pattern for one in rows)], notes


def _passes_of(project: Project) -> list[Term]:
    """List the passes to measure: the pipelines', with and without options, or the registry's."""
    found: list[Term] = []
    for definition in project.definitions.values():
        if definition.syntax == "mlir" and not definition.location.is_in_pack:
            for step in (one for one in walk(definition.steps) if one.kind == "pass"):
                simple = ((k, v) for k, v in step.options.items() if isinstance(v, str))
                options = tuple((k, v) for k, v in simple if not re.search(r"[\s{}]", v))
                found += [Term(step.name), Term(step.name, options)]
    known = (one for one in project.registry if one.syntax == "mlir" and not one.implied)
    return list(dict.fromkeys(found)) or [Term(one.name) for one in known]


def _listed_passes(compiler: Compiler) -> list[Term]:
    """The passes that the tool's `--help` lists, but for its test passes."""
    text = compiler.runner.run((*compiler.words, "--help")).output.read()
    listing = text.partition("Passes:")[2].partition("Pass Pipelines:")[0]
    return [Term(name) for name in _LISTED.findall(listing) if not name.startswith("test-")]


def _entry(name: str, rows: Mapping[Term, Rows]) -> PassInfo:
    plain = rows.get(Term(name), {})
    kept = sorted(form for form, row in plain.items() if row == {form: 100})
    lowered = {form: row for form, row in plain.items() if row and not row.keys() & {form, FAILS}}
    made = {name_of(one) for row in lowered.values() for one in row if one != CAST}
    return PassInfo(
        name=name,
        lowers=tuple(sorted({*map(name_of, lowered)})),
        emits=tuple(sorted(made)),
        rewrites=rewrites(name, rows, kept or ["builtin.module"]),
    )


def rewrites(name: str, rows: Mapping[Term, Rows], kept: Sequence[str] = ()) -> str:
    """Write a pass's `rewrites`: what it changes, the `kept` forms, and what its options alter."""
    plain = rows.get(Term(name), {})
    lines = _written({form: row for form, row in plain.items() if row != {form: 100}})
    lines += [f"{' '.join(kept)} -> {KEPT}"] if kept else []
    for one in (one for one in rows if one.pattern == name and one.options):
        other = {f: row for f, row in rows[one].items() if _differs(row, plain.get(f, {f: 100}))}
        lines += [str(one).removeprefix(name), *_written(other)] if other else []
    return "".join(f"{line}\n" for line in lines)


def rows_of(tallies: Mapping[str, ProductCounts]) -> Rows:
    """Shares to the nearest ten, without what is rare or is owed to the ops around it."""
    rows = {}
    for form, tally in tallies.items():
        passed = tally.seen - tally.products[FAILS]
        shares = {
            one: round(10 * count / passed) * 10
            for one, count in sorted(tally.products.items())
            if passed and one != FAILS
        }
        rows[form] = {
            one: share
            for one, share in shares.items()
            if share >= _RARE and not _is_incidental(form, one, shares)
        }
        rows[form] |= {} if passed else {FAILS: 100}
    return rows


def _is_incidental(form: str, product: str, shares: Mapping[str, int]) -> bool:
    """True for what an op becomes only by folding with its neighbours."""
    folded = name_of(product) in ("arith.constant", "ub.poison") and product != form
    back_to_tensors = has_tensors(product) and not has_tensors(form) and form in shares
    return back_to_tensors or (folded and shares[product] < 100)


def _differs(row: Mapping[str, int], other: Mapping[str, int]) -> bool:
    """Do two rows differ by more than the choice of samples would explain?"""
    return any(abs(row.get(one, 0) - other.get(one, 0)) > _RARE for one in {*row, *other})


def _written(rows: Rows) -> list[str]:
    """One line for the forms of one dialect that become the same."""
    alike: dict[tuple[str, str], list[str]] = {}
    for form, row in sorted(rows.items()):
        products = "".join(f" {with_share(*product)}" for product in row.items())
        alike.setdefault((dialect_of(form), products), []).append(form)
    return [f"{' '.join(forms)} ->{products}" for (_, products), forms in alike.items()]


def _is_open(form: str) -> bool:
    """False for the target's own ops, which no pass is expected to lower."""
    return dialect_of(form) not in ("llvm", "nvvm", "rocdl") and form != "builtin.module"


def _on_device(sample: Sample) -> Sample:
    if DEVICE in sample.forms:
        return sample
    head, _, body = sample.text.partition("\n")
    return Sample(f"{head}\n{DEVICE} @sample_device {{\n{body}}}")


def _visible(sample: Sample, pipeline: str) -> set[str]:
    """The forms to count. Device code counts only for device passes, since others may skip it."""
    on_device = pipeline.startswith(f"{DEVICE}(")
    ops = (op for op in sample.ops.values() if (op.place == DEVICE) == on_device)
    return sample.forms & {op.form for op in ops}


def _became(run: SampleRun) -> dict[str, set[str]]:
    """What each form of the sample became. If the pass failed, only the form that it blames."""
    ops = run.sample.ops
    if not run.output:
        return {_owner(ops[line]).form: {FAILS} for line in run.blamed[:1] if line in ops}
    became: dict[str, set[str]] = {form: set() for form in run.sample.forms}
    kept = {(op.name, op.text.strip()): op for op in ops.values() if "%" not in op.text}
    users: dict[str, list[WrittenOp]] = {}
    unlocated = []
    # Backwards, so that an op without a location, such as a new constant, goes with its user.
    for op in read_ops(run.output)[:0:-1]:
        text = op.text
        location = (_LOCATION.findall(text) or [""])[-1]
        lines = _LINE.findall(location.partition(" at ")[0])
        origins = [ops[at] for line in lines if (at := int(line) - run.first_line + 1) in ops]
        if same := kept.get((op.name, _LOCATION.sub("", text).strip())):
            origins = origins or [same]
        origins = origins or [one for v in _VALUE.findall(op.results) for one in users.get(v, ())]
        if not origins:
            unlocated.append(op)
        users.update(dict.fromkeys(_VALUE.findall(text), origins) if origins else {})
        _credit(became, origins, op)
    for op in unlocated:
        _credit(became, [one for v in _VALUE.findall(op.text)[:1] for one in users.get(v, ())], op)
    return became


def _credit(became: dict[str, set[str]], origins: list[WrittenOp], made: WrittenOp) -> None:
    """Count an op as a product of its origins; only of its own form, if that is among them."""
    forms = {_owner(one).form for one in origins}
    if made.form:
        is_holder = name_of(made.form) in ("llvm.func", "builtin.module")
        settled = not (is_holder or _is_open(made.form))
        for form in ({made.form} if made.form in forms else forms) & became.keys():
            became[form].add(f"{dialect_of(made.form)}.*" if settled else made.form)


def _owner(op: WrittenOp) -> WrittenOp:
    """The op itself or, for a terminator, the op that it ends."""
    return op if op.form or not op.parent else _owner(op.parent)
