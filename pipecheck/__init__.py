"""pipecheck verifies compiler pass pipelines. Its public API is that of `pipecheck.api`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pipecheck.api import *  # noqa: F403
else:
    # The command line imports this package too, and most commands need little of the API.

    def __getattr__(name):
        if name == "__all__" or name[0].isupper() or name in ("load", "check", "diff"):
            api = import_module("pipecheck.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'pipecheck' has no attribute {name!r}")

    def __dir__():
        return import_module("pipecheck.api").__all__
