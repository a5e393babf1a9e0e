"""IR on disk. It is read again when it is needed, so that memory does not grow with a log."""

import os
import shutil
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from pipecheck.model.errors import PipecheckError, refusal
from pipecheck.model.location import Location

DUMP_BYTES = 256 * 1024 * 1024


def decoded(data: bytes) -> str:
    return data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n")


def too_large(location: Location) -> PipecheckError:
    return refusal(f"this dump is past the limit of {DUMP_BYTES >> 20} MB", location)


def cannot_read(path: str, error: OSError) -> PipecheckError:
    return refusal(f"cannot read {path}: {error.strerror}")


def seekable(path: str, spare: Path) -> str:
    """A file that can be read more than once: `path`, or a copy of a pipe in `spare`."""
    if os.path.isfile(path):
        return path
    try:
        source = nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")  # noqa: SIM115
        with source as pipe, spare.open("wb") as copy:
            shutil.copyfileobj(pipe, copy)
    except OSError as error:
        raise cannot_read(path, error) from None
    return str(spare)


class Span(NamedTuple):
    """Some bytes of a file; all of them by default."""

    path: str
    offset: int = 0
    size: int | None = None

    def read(self) -> str:
        try:
            with open(self.path, "rb") as file:
                size = self.size if self.size is not None else file.seek(0, 2)
                if size > DUMP_BYTES:
                    raise too_large(Location.at(self.path))
                file.seek(self.offset)
                return decoded(file.read(size))
        except OSError as error:
            raise cannot_read(self.path, error) from None
