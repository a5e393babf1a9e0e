"""How source code can call a definition."""

from pipecheck.model.base import Frozen
from pipecheck.model.location import Location


class Calling(Frozen):
    """Set on C++ and Python functions. A registered pipeline or a list has none."""

    qualified_name: str
    private: bool = False
    """True if only its own file can call it."""

    def reaches(self, defined: Location, site: Location) -> bool:
        """Can code at `site` call the function that is defined at `defined`?"""
        return not self.private or defined.file == site.file
