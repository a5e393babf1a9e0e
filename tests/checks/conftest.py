import pytest


@pytest.fixture
def found(work):
    """`found(text, rule)`: that rule's findings in a one-file project."""

    def check(text, rule="r", *args):
        work.write("p.yaml", text)
        return work.findings("p.yaml", *args, rule=rule)

    return check


@pytest.fixture
def blamed(found):
    """`blamed(rule, *steps)`: the positions of the steps that break the rule; 0 is the pipeline."""

    def check(rule, *steps):
        lines = ["pipelines:", "  p:", *(f"    - {step}" for step in steps)]
        text = "\n".join([*lines, f"rules: [{{id: r, {rule}}}]"])
        return [finding["location"]["line"] - 2 for finding in found(text)]

    return check
