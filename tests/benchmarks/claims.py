"""Count what the comments of real compilers claim, and print each claim for a reader to judge.

python tests/benchmarks/claims.py TREE...
"""

import os
import sys
import time
from collections import Counter

import pipecheck
from pipecheck.analysis import Analyses
from pipecheck.checks.builtin.stale_comment import contradicted, spoken_of


def verdicts(project):
    analyses = Analyses(project)
    expansions = [analyses.expander.expand(one) for one in project.pipelines]
    for claim in project.claims:
        tested = [one for one in expansions if spoken_of(claim, one)[0]]
        against = [one.definition.name for one in tested if contradicted(claim, one, analyses)]
        yield claim, "contradicted" if against else "holds" if tested else "untested", against


def main():
    total = Counter()
    for tree in list(map(os.path.abspath, sys.argv[1:])):
        os.chdir(tree)
        start = time.process_time()
        project = pipecheck.load(".")
        loaded = time.process_time()
        sentences = {claim.location for claim in project.claims}
        share = (time.process_time() - loaded) / (loaded - start)
        counts = Counter(sentences=len(sentences))
        for claim, verdict, against in verdicts(project):
            counts.update(["claims", verdict])
            print(f"{verdict}: {claim.subject} {claim.side} {claim.other}", *against[:3])
            print(f"    {os.path.basename(str(claim.location))}: {claim.sentence}")
        print(f"== {os.path.basename(tree)}: {dict(counts)}, {share:.0%} on top of loading")
        total += counts
    print(f"== total: {dict(total)}")


if __name__ == "__main__":
    main()
