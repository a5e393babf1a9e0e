"""`stale-nest`: C++ adds to a nest after its parent got later passes."""

from collections.abc import Iterable, Iterator

from pipecheck.analysis import Analyses
from pipecheck.checks.violation import Violation
from pipecheck.model.definition import Definition
from pipecheck.model.finding import Related

ID = "stale-nest"


def check(analyses: Analyses, definitions: Iterable[Definition]) -> Iterator[Violation]:
    for definition in definitions:
        reported = set()
        for late in definition.late_additions:
            # One stale nest is one mistake, however many passes follow the first.
            if (late.nest, late.overtaken) in reported:
                continue
            reported.add((late.nest, late.overtaken))
            for pipeline in analyses.usage.judged_in(definition.name):
                yield Violation(
                    ID,
                    f"this runs before the step on line {late.overtaken.line}, though it is "
                    "written after it",
                    late.step,
                    pipeline=pipeline,
                    owner=definition.name,
                    related=(
                        Related(label="the nest takes its place here", location=late.nest),
                        Related(label="its parent gets a later step here", location=late.overtaken),
                    ),
                    notes=("open a new nest to run it here, or move it up to where it runs",),
                )
