"""The namespaces in which C++ headers declare the factories that TableGen generates."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

_PIECE = re.compile(
    r"""\#\s*define\s+GEN_PASS_DECL(?P<wanted>\w*)
    | \#\s*include\s*["<](?P<generated>[^">\s]+)\.h\.inc[">]
    | //[^\n]* | /\*(?:.*?\*/|.*) | "(?:[^"\\\n]|\\.)*+"?
    | \bnamespace\s+(?P<namespace>[\w:]+)\s*\{ | (?P<brace>[{}])""",
    re.VERBOSE | re.DOTALL,
)


class Namespaces:
    def __init__(self, headers: Mapping[str, bytes]) -> None:
        self._declared: dict[tuple[str, str], list[tuple[str, str]]] = {}
        for path, data in headers.items():
            if path.endswith((".h", ".hpp", ".hh", ".hxx")) and b"GEN_PASS_DECL" in data:
                for generated, wanted, namespace in _declarations(data.decode(errors="replace")):
                    key = (PurePosixPath(generated).name, wanted)
                    self._declared.setdefault(key, []).append((f"/{generated}", namespace))

    def of(self, td_path: str, record: str) -> str | None:
        """The namespace of that def's factory, if the headers agree on one."""
        stem = "/" + td_path.removesuffix(".td")
        found = {
            namespace
            for wanted in ("", f"_{record.upper()}")
            for generated, namespace in self._declared.get((PurePosixPath(stem).name, wanted), ())
            # The working directory may lie above or below the include root.
            if stem.endswith(generated) or (stem.count("/") > 1 and generated.endswith(stem))
        }
        return found.pop() if len(found) == 1 else None


def _declarations(text: str) -> Iterator[tuple[str, str, str]]:
    scopes: list[str] = []
    wanted: list[str] = []
    for piece in _PIECE.finditer(text):
        if piece["wanted"] is not None:
            wanted.append(piece["wanted"])
        elif piece["generated"]:
            namespace = "::".join(filter(None, scopes))
            yield from ((piece["generated"], macro, namespace) for macro in wanted)
            wanted = []
        elif piece["brace"] == "}":
            del scopes[-1:]
        elif piece["namespace"] or piece["brace"]:
            scopes.append(piece["namespace"] or "")
