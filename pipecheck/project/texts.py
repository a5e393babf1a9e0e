"""Bytes to text."""

from collections.abc import Iterator, Mapping

from pipecheck.model.errors import Problem, refusal
from pipecheck.model.limits import FILE_BYTES
from pipecheck.model.location import Location, Source


def too_large(path: str) -> Problem:
    message = f"this file is past the limit of {FILE_BYTES // 2**20} MB"
    return Problem(message, Location.at(path), "split it, or `exclude` it")


def strict_source(path: str, data: bytes) -> Source:
    if len(data) > FILE_BYTES:
        problem = too_large(path)
        raise refusal(problem.message, problem.location, problem.hint)
    try:
        return Source(path, data.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        where = Source(path, before).locate(len(before), len(before))
        message = f"this is not UTF-8: it has the byte 0x{error.object[error.start]:02x}"
        raise refusal(message, where, "save the file as UTF-8") from None


class Sources(Mapping[str, Source]):
    """The text of each file, decoded when first asked for."""

    def __init__(self, data: Mapping[str, bytes]) -> None:
        self._data = data
        self._decoded: dict[str, Source] = {}

    def __getitem__(self, path: str) -> Source:
        if path not in self._decoded:
            self._decoded[path] = Source(path, self._data[path].decode("utf-8-sig", "replace"))
        return self._decoded[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def __len__(self) -> int:
        return len(self._data)
