"""Measure constraints/mlir/flow.yaml on the `mlir-opt` that is on PATH. It takes some minutes.

    python tests/packs/flow/table.py [FOLDER] > constraints/mlir/flow.yaml

The programs of FOLDER (see tests/benchmarks/programs.py) also count, each along its own pipeline.
"""

import re
import sys
from collections import Counter
from pathlib import Path

from samples import samples

from pipecheck.evidence.compiler import Compiler
from pipecheck.evidence.measure import Measurement, rewrites, rows_of
from pipecheck.evidence.process import Runner
from pipecheck.model.ops import FAILS, dialect_of, has_tensors, name_of, translatable
from pipecheck.model.registry import PassInfo
from pipecheck.model.selector import Term, selector
from pipecheck.report.data import registry_file, render_yaml

sys.path.append(str(Path(__file__).parents[2] / "benchmarks"))
from programs import passes_of

LAST_CONVERSIONS = (
    *("convert-scf-to-cf", "convert-arith-to-llvm", "finalize-memref-to-llvm"),
    *("convert-func-to-llvm", "convert-cf-to-llvm"),
)
WHOLE_CONVERSIONS = ("convert-to-llvm", "gpu-to-llvm", "convert-openmp-to-llvm")
UNKNOWN = {"convert-to-llvm": "{dynamic=true}", "one-shot-bufferize": "{test-analysis-only=true}"}
"""Options under which a pass does something else altogether."""

ENOUGH_SAMPLES = 3
REALLOC = "memref.realloc:memref:dynamic"
OWNERSHIP = "ownership-based-buffer-deallocation"
INSERTED = (
    "func.return:memref:argument -> bufferization.clone:memref func.return:memref\n"
    "memref.alloc:memref -> bufferization.dealloc:memref=90% memref.alloc:memref\n"
    "memref.alloc:memref:dynamic -> bufferization.dealloc:memref=90% memref.alloc:memref:dynamic\n"
)
"""That pass replaces nothing. It locates a clone at the op whose result is returned, and a
deallocation at the end of the block, so locations do not tell their causes."""


def section(number):
    parts = Path(__file__).with_name("passes.txt").read_text().split("\n\n")
    return re.sub("#.*", "", parts[number]).split()


def listed(number):
    """The passes of passes.txt: those to measure, or those that only reorder or annotate."""
    return selector(section(number)).terms


def follow(measurement, programs, working=False):
    """Run each (sample, passes) along its own passes; those at the same pass go together."""
    while programs:
        groups = {}
        for sample, passes in programs:
            groups.setdefault(passes[0], []).append((sample, passes[1:]))
        nests, text = max(groups, key=lambda step: len(groups[step]))
        going = groups.pop((nests, text))
        programs = [(one, [step, *rest]) for step, group in groups.items() for one, rest in group]
        term = selector(text).terms[0]
        fitting = [
            one
            for one in measurement.tallies
            if one.pattern == term.pattern and {*one.options} <= {*term.options}
        ]
        term = max(fitting, key=lambda one: len(one.options), default=Term(term.pattern))
        written = "".join(f"{op}(" for op in nests) + text + ")" * len(nests)
        made = measurement.run(term, [sample for sample, _ in going], written, working)
        programs += [
            (one, rest) for one, (_, rest) in zip(made, going, strict=True) if one and rest
        ]


def half_converted(measurement, start):
    """Samples in which only casts are left, which no single pass makes."""
    for name in LAST_CONVERSIONS:
        start = list(filter(None, measurement.run(Term(name), start)))
    return start


def measured(runner, folder=None):
    measurement = Measurement(Compiler(("mlir-opt",), "mlir", runner), listed(0))
    assert not measurement.refused, measurement.refused
    start = measurement.read(samples())
    measurement.add(start)
    measurement.add(half_converted(measurement, [one for one in start if "scf.for" in one.forms]))
    measurement.explore()
    walks = zip(section(2)[::2], section(2)[1::2], strict=True)
    for op, pipeline in walks:
        passes = passes_of(f"builtin.module({pipeline})")
        follow(measurement, [(one, passes) for one in start if op in map(name_of, one.forms)])
    if folder:
        follow(measurement, programs_of(measurement, folder), working=True)
    return measurement.tallies


def programs_of(measurement, folder):
    return [
        (sample, passes_of(path.with_suffix(".pipeline").read_text()))
        for path in sorted(Path(folder).glob("*.mlir"))
        for sample in measurement.read([path.read_text().replace("// -----", "")])
    ]


def misleads(name, form, made):
    """True for a product that the samples show more often than programs do."""
    if made.endswith(":argument"):  # Most samples write their result into an argument.
        return not form.endswith(":argument")
    if form in ("func.call", "func.call:memref") and name in WHOLE_CONVERSIONS:
        return made == form  # Only a call that still has a sparse tensor's storage types stays.
    if form.startswith("memref.extract_strided_metadata"):  # Its maker has folded it already.
        return made.startswith("arith.constant")
    return name == OWNERSHIP and made != form and made.startswith(("bufferization.clone", "scf.if"))


def cautious_rows(tallies):
    """Call nothing sure that few samples show, unless many ops of the dialect fare alike."""
    rows = rows_of(tallies)
    alike = Counter((dialect_of(form), *row.items()) for form, row in rows.items())
    for form, row in rows.items():
        seen = tallies[form].seen - (0 if FAILS in row else tallies[form].products[FAILS])
        if seen < ENOUGH_SAMPLES and alike[dialect_of(form), *row.items()] < 3 * ENOUGH_SAMPLES:
            unsure = (one for one in row if one != form and not translatable(one))
            row |= {one: min(row[one], 90) for one in unsure}
    return rows


def borrowed(rows, forms):
    """Rows for the forms that a pass never got through, since it failed on another op beside them.

    It is taken to lower such a form if it lowers that op in another.
    """
    lowered = {
        (name_of(form), has_tensors(form)): row
        for form, row in rows.items()
        if not row.keys() & {form, FAILS}
    }
    return {
        form: {one: min(share, 90) for one, share in lowered[key].items()}
        for form in forms
        if form not in rows and (key := (name_of(form), has_tensors(form))) in lowered
    }


def table(tallies):
    """Only the rows are kept: work.yaml says what a pass is taken to lower without an input."""
    for one, by_form in tallies.items():
        for form, tally in by_form.items():
            for made in [made for made in tally.products if misleads(one.pattern, form, made)]:
                del tally.products[made]
            if form in ("tensor.empty:sparse", "bufferization.alloc_tensor:sparse"):
                tally.products[REALLOC] //= 2  # The samples are all CSR; other formats need none.
    more = {name: f"{options} unknown\n" for name, options in UNKNOWN.items()}
    more[OWNERSHIP] = INSERTED
    rows = {one: cautious_rows(by_form) for one, by_form in tallies.items()}
    forms = sorted({form for by_form in tallies.values() for form in by_form})
    for one in (one for one in rows if not one.options):
        rows[one] |= borrowed(rows[one], forms)
    found = [
        PassInfo(name=name, rewrites=rewrites(name, rows) + more.get(name, ""))
        for name in dict.fromkeys(one.pattern for one in rows)
    ]
    found += [PassInfo(name=one.pattern, rewrites="") for one in listed(1)]
    return render_yaml(registry_file(found))


if __name__ == "__main__":
    with Runner(seconds=60) as runner:
        sys.stdout.write(table(measured(runner, *sys.argv[1:])))
