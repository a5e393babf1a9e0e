"""What each shipped pack holds, whether or not the project loads it."""

from collections.abc import Iterator

from pipecheck.model.project import Document
from pipecheck.project import packs
from pipecheck.project.data_files import read_data


def shipped_packs() -> Iterator[tuple[str, list[Document]]]:
    """Each pack's own files, without those of the packs that it includes."""
    for name in packs.pack_names():
        files = packs.pack_files(packs.PREFIX + name)
        readings = (read_data(f, packs.real_path(f).read_bytes(), "named", None) for f in files)
        yield name, [one.document for one in readings if one.document]
