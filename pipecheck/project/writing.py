"""Writing a file so that nobody ever sees half of it."""

import os
import stat
from contextlib import suppress

from pipecheck.model.errors import refusal


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Keeps the file's mode, and writes through a symbolic link."""
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:  # A pipe or device must not be replaced.
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except OSError as error:
        raise refusal(f"cannot write {os.fspath(path)}: {error.strerror}") from None


def _replace(target: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(target), f".pipecheck-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            with suppress(FileNotFoundError):
                os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)
