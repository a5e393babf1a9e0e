"""Expand definitions, and reason about all their configurations at once."""

from functools import cached_property

from pipecheck.analysis.copies import Tokenizer
from pipecheck.analysis.expansion import Expander, Expansion
from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.op_flow import OpFlow
from pipecheck.analysis.op_table import OpTable
from pipecheck.analysis.usage import Usage
from pipecheck.model.project import Project


class Analyses:
    """The analyses of one project, each made once and shared by all who ask."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.registry = project.registry
        self.expander = Expander(project)
        self.matcher = Matcher(project)
        self._flow: OpFlow | None = None

    @cached_property
    def op_table(self) -> OpTable:
        return OpTable.of(self.project)

    def op_flow(self, expansion: Expansion) -> OpFlow:
        """The ops at each step. The latest is kept, since several checks ask in turn."""
        if not self._flow or self._flow.expansion is not expansion:
            self._flow = OpFlow(expansion, self.matcher, self.op_table)
        return self._flow

    @cached_property
    def usage(self) -> Usage:
        return Usage(self.project)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer(self.expander, self.matcher, self.usage)
