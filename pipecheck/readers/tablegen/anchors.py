"""From the C++ type that a pass runs on to the op's name."""

import re

from pipecheck.readers.idioms import OP_TYPES, op_name
from pipecheck.readers.tablegen.records import Library, Record


class Anchors:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._known: dict[str, str | None] = {}

    def op_of(self, cpp_type: str) -> str | None:
        """None unless it is certain: a wrong anchor would be a false error."""
        if cpp_type not in self._known:
            guess = op_name(cpp_type)
            is_listed = guess in OP_TYPES.values()
            self._known[cpp_type] = guess if is_listed else self._defined_op(cpp_type)
        return self._known[cpp_type]

    def _defined_op(self, cpp_type: str) -> str | None:
        *scopes, class_name = cpp_type.removeprefix("::").split("::")
        word = class_name.encode()
        # ODS drops a def's name up to its first underscore to name the C++ class.
        header = re.compile(rb"def\s+((?:[A-Za-z0-9]*_)?" + re.escape(word) + rb")\b")
        names = set()
        for path, data in self._library.files.items():
            for name in header.findall(data) if word in data else ():
                op = self._library.unit(path).value_of(name.decode())
                dialect = op.get("opDialect") if isinstance(op, Record) else None
                if not isinstance(op, Record) or not isinstance(dialect, Record):
                    continue
                namespace = op.text("cppNamespace") or dialect.text("cppNamespace") or ""
                prefix, mnemonic = dialect.text("name"), op.text("opName")
                if f"::{namespace}".endswith("".join(f"::{scope}" for scope in scopes)):
                    names.add(f"{prefix}.{mnemonic}" if prefix and mnemonic else None)
        return names.pop() if len(names) == 1 else None
