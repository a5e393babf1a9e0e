"""pipecheck verifies compiler pass pipelines. The names in `__all__` are its public API."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipecheck.api import (
        Definition,
        Finding,
        Fix,
        Location,
        PipecheckError,
        Problem,
        Project,
        Report,
        Rule,
        Summary,
        check,
        load,
    )
else:

    def __getattr__(name):
        # The command line imports this package too, and most commands need little of it.
        if name not in __all__:
            raise AttributeError(f"module 'pipecheck' has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module("pipecheck.api"), name)

    def __dir__():
        return __all__


__all__ = [
    "Definition",
    "Finding",
    "Fix",
    "Location",
    "PipecheckError",
    "Problem",
    "Project",
    "Report",
    "Rule",
    "Summary",
    "check",
    "load",
]
