"""What every check shares while one project is judged."""

from functools import cached_property

from pipecheck.analysis.expansion import Expander
from pipecheck.analysis.matching import Matcher
from pipecheck.analysis.usage import Usage
from pipecheck.checks.reuse.tokens import Tokenizer
from pipecheck.model.project import Project


class Survey:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.registry = project.registry
        self.expander = Expander(project)
        self.matcher = Matcher(project)

    @cached_property
    def usage(self) -> Usage:
        return Usage(self.project)

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return Tokenizer(self.expander, self.matcher, self.usage)
