"""The namespaces in which C++ headers declare the factories that TableGen generates."""

import re
from collections.abc import Iterator, Mapping

_PIECE = re.compile(
    r"""\#\s*define\s+GEN_PASS_DECL(?P<wanted>\w*)
    | \#\s*include\s*["<](?P<generated>[^">\s]+)\.h\.inc[">]
    | //[^\n]* | /\*(?:.*?\*/|.*) | "(?:[^"\\\n]|\\.)*+"?
    | \bnamespace\s+(?P<namespace>[\w:]+)\s*\{ | (?P<brace>[{}])""",
    re.VERBOSE | re.DOTALL,
)


class Namespaces:
    def __init__(self, headers: Mapping[str, bytes]) -> None:
        self._declared: dict[str, dict[str, set[str]]] = {}
        for path, data in headers.items():
            if path.endswith((".h", ".hpp", ".hh", ".hxx")) and b"GEN_PASS_DECL" in data:
                for generated, wanted, namespace in _declarations(data.decode(errors="replace")):
                    by_macro = self._declared.setdefault(f"/{generated}", {})
                    by_macro.setdefault(wanted, set()).add(namespace)
        self._of_file: dict[str, list[dict[str, set[str]]]] = {}

    def of(self, td_path: str, record: str) -> str | None:
        """The namespace of that def's factory, if the headers agree on one."""
        if td_path not in self._of_file:
            stem = "/" + td_path.removesuffix(".td")
            self._of_file[td_path] = [
                by_macro
                for generated, by_macro in self._declared.items()
                # The working directory may lie above or below the include root.
                if stem.endswith(generated) or (stem.count("/") > 1 and generated.endswith(stem))
            ]
        found = {
            namespace
            for by_macro in self._of_file[td_path]
            for wanted in ("", f"_{record.upper()}")
            for namespace in by_macro.get(wanted, ())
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
