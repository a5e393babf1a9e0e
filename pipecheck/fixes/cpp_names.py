"""How one place in a C++ file names a factory, a helper or an op, and what it must include."""

import posixpath
import re
from bisect import insort
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import chain

from tree_sitter import Node

from pipecheck.fixes.cpp_file import (
    CppFile,
    Span,
    ancestors,
    arguments_of,
    declaration_of,
    descendants,
    items,
    parsed,
    with_scope,
)
from pipecheck.model.base import grouped
from pipecheck.model.definition import Calling, Definition
from pipecheck.model.edit import TextEdit, Unwritable
from pipecheck.model.location import Source
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo, unqualified
from pipecheck.model.steps import Nest, Pass, Step, walk
from pipecheck.readers import idioms

_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">].*\n', re.MULTILINE)
_HEADERS = (".h", ".hh", ".hpp", ".hxx")


class Includes:
    """Collects the `#include` lines that a fix at one place needs."""

    def __init__(self, file: CppFile, sources: Mapping[str, Source], site: int) -> None:
        self._file = file
        self._sources = sources
        self._site = site
        self._lines = list(_INCLUDE.finditer(file.text, 0, site))
        self.edits: list[TextEdit] = []

    def require(self, name: str, header: str | None, has_sibling: bool = False) -> None:
        """Include the header that declares `name`, unless the file sees it already.

        `header` is a loaded file's path, or else as `#include` spells it. With `has_sibling`, the
        file uses another name of that header. A file that includes nothing is part of another.
        """
        if not self._lines or any(self._file.mentions(name)):
            return
        if has_sibling and (header is None or header not in self._sources):
            return
        header = header or self.declaring(name)
        if header is None:
            raise Unwritable(f"no header that was read declares `{name}`")
        if any(_leads_to(one, header) for one in self._included()):
            return
        spelt = self._spelling(header) if header in self._sources else header
        lines = [one for one in self._lines if self._is_unconditional(one)] or self._lines
        # The first line is the file's own header, and system headers come last.
        quoted = [one for one in lines if '"' in one[0]] or lines
        kin = [one for one in quoted if one[1].split("/")[0] == spelt.split("/")[0]] or quoted
        is_own = posixpath.splitext(self._file.source.path)[0].endswith(
            posixpath.splitext(posixpath.basename(kin[0][1]))[0]
        )
        at = next((one.start() for one in kin[is_own:] if one[1] > spelt), kin[-1].end())
        insort(self.edits, TextEdit(at, at, f'#include "{spelt}"{self._file.newline}'))

    def declaring(self, function: str) -> str | None:
        """The one loaded header that declares a function of this name."""
        word = re.compile(rf"\b{re.escape(function)}\b")
        paths = (path for paths in self._headers.values() for path in paths)
        files = (parsed(self._sources[p]) for p in paths if word.search(self._sources[p].text))
        found = [one for one in files if any(map(declaration_of, one.mentions(function)))]
        return found[0].source.path if len(found) == 1 else None

    @cached_property
    def _headers(self) -> dict[str, list[str]]:
        """The loaded headers, by file name."""
        headers = (path for path in self._sources if path.endswith(_HEADERS))
        return grouped(headers, posixpath.basename)

    def _included(self) -> Iterator[str]:
        """The file, and what it includes, also through loaded headers."""
        path = self._file.source.path
        pending = [(path, one[1]) for one in self._lines if self._is_unconditional(one)]
        seen = {path}
        yield path
        while pending:
            includer, spelt = pending.pop()
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(includer), spelt))
            named = self._headers.get(posixpath.basename(spelt), ())
            fitting = [beside] if beside in named else [p for p in named if _leads_to(spelt, p)]
            yield from fitting if len(fitting) == 1 else [spelt] * (not fitting)
            if len(fitting) == 1 and (path := fitting[0]) not in seen:
                seen.add(path)
                pending += ((path, one) for one in _INCLUDE.findall(self._sources[path].text))

    def _is_unconditional(self, line: re.Match[str]) -> bool:
        """Is it outside any `#if` that the fix is not in too?"""
        around = ancestors(self._file.node(line.span(1)))
        tests = (one for one in around if one.type.startswith(("preproc_if", "preproc_el")))
        return all(one.end_byte > self._site for one in tests)

    def _spelling(self, header: str) -> str:
        """A loaded header's path, as other files include it."""
        name = posixpath.basename(header)
        texts = (source.text for source in self._sources.values() if name in source.text)
        for spelt in (one for text in texts for one in _INCLUDE.findall(text)):
            if "/" in spelt and _leads_to(spelt, header):
                return str(spelt)
        _, root, below = f"/{header}".rpartition("/include/")
        folder = posixpath.dirname(self._file.source.path) or "."
        return below if root else posixpath.relpath(header, folder)


def _leads_to(spelt: str, path: str) -> bool:
    """Can that `#include` mean this file? Their roots may differ either way."""
    return f"/{path}".endswith(f"/{spelt}") or ("/" in path and spelt.endswith(f"/{path}"))


_OP_HEADERS = {
    "builtin.module": "mlir/IR/BuiltinOps.h",
    "func.func": "mlir/Dialect/Func/IR/FuncOps.h",
}


def factory_in(step: Step, project: Project) -> Node | None:
    """Where a pass names its factory, with namespace and template arguments."""
    if not isinstance(step, Pass) or step.spelling != "code":
        return None
    file = parsed(project.sources[step.location.file])
    names = file.names(file.source.span(step.location))
    return next((with_scope(one) for one in names if file.written(one) == step.factory), None)


class CppNames:
    """Spells names for one place in a definition."""

    def __init__(self, definition: Definition, project: Project, site: Span) -> None:
        self._definition = definition
        self._project = project
        self._path = definition.location.file
        self._file = file = parsed(project.sources[self._path])
        self._site = file.node(site)
        self._function = file.function_around(self._site)
        self.includes = Includes(file, project.sources, site[0])

    def factory(self, step: Pass, entry: PassInfo | None) -> str:
        """The factory to call: the registry's, unless the project calls another, maybe older."""
        name = entry.factory if entry else None
        example = None if step.options else self._called_bare(step.name)
        if example and unqualified(example) != unqualified(name or ""):
            aliases = entry.aliases if entry else ()
            name = max([example, *(a for a in aliases if a.endswith(f"::{example}"))], key=len)
        if not name and not entry and step.name.startswith("create") and step.name.isidentifier():
            name = step.name
        if not name:
            raise Unwritable(f"no factory is known that makes {step.name} without arguments")
        sibling = self._sibling(entry) if entry else None
        self.includes.require(unqualified(name), entry.header if entry else None, bool(sibling))
        if "::" not in name and (written := example or sibling):
            name = written.removesuffix(unqualified(written)) + name
        return self.qualified(name)

    def _called_bare(self, name: str) -> str | None:
        """A factory with which this file, or else any file, makes the pass without arguments."""
        definitions = self._project.definitions.values()
        others = (step for one in definitions if one.language == "cpp" for step in walk(one.steps))
        for step in chain(self._steps_here(), others):
            if isinstance(step, Pass) and step.name == name:
                node = factory_in(step, self._project)
                written = parsed(self._project.sources[step.location.file]).written(node)
                if node and not items(arguments_of(node)) and "<" not in written:
                    return written
        return None

    def _sibling(self, entry: PassInfo) -> str | None:
        """A factory that this file calls, and that is declared together with the entry's."""

        def home(one: PassInfo) -> str | None:
            return one.header or (one.location.file if one.location.file.endswith(".td") else None)

        for step in self._steps_here() if home(entry) else ():
            other = isinstance(step, Pass) and self._project.registry.get(step.name, entry.syntax)
            if other and home(other) == home(entry) and (node := factory_in(step, self._project)):
                return self._file.written(node).partition("<")[0]
        return None

    def helper(self, helper: Definition, calling: Calling) -> str:
        if helper.location.file != self._path:
            names = (step.name for step in self._steps_here() if step.kind == "use")
            used = (self._project.definitions[name].calling for name in names)
            has_sibling = any(one and one.header and one.header == calling.header for one in used)
            self.includes.require(unqualified(calling.qualified_name), calling.header, has_sibling)
        return self.qualified(calling.qualified_name)

    def op_type(self, op: str) -> str | None:
        """The type by which this file nests on an op, or else upstream's."""
        for step in self._steps_here():
            if isinstance(step, Nest) and step.ops == (op,) and step.spelling == "code":
                inside = descendants(self._file.node_at(step.location))
                lists = [items(one) for one in inside if one.type == "template_argument_list"]
                if list(map(len, lists)) == [1]:
                    return self._file.written(lists[0][0])
        if op not in _OP_HEADERS:
            return None
        self.includes.require(idioms.QUALIFIED_OP_TYPES[op], _OP_HEADERS[op])
        return self.qualified(idioms.QUALIFIED_OP_TYPES[op])

    def _steps_here(self) -> Iterator[Step]:
        """The steps of this file, this definition's first."""
        here = (d for d in self._project.definitions.values() if d.location.file == self._path)
        steps = (step for one in chain([self._definition], here) for step in walk(one.steps))
        return (step for step in steps if step.location.file == self._path)

    def qualified(self, full: str) -> str:
        """Spell a name as this function already does, or as briefly as its namespaces allow."""
        file, calling = self._file, self._definition.calling
        *scopes, name = full.removeprefix("::").split("::")
        for mention in file.mentions(name, self._function):
            written = file.written(with_scope(mention))
            if written.endswith(name) and (not scopes or f"::{full}".endswith(f"::{written}")):
                return written
        if "::".join((*scopes, "")) in file.written(self._function.child_by_field_name("body")):
            return full
        inside = calling.qualified_name.split("::")[:-1] if calling else file.scopes(self._site)
        opened = [inside[:length] for length in range(1, len(inside) + 1)]
        opened += [used.split("::") for used in file.used_namespaces(self._site)]
        skipped = [
            length
            for length in range(1, len(scopes) + 1)
            for namespace in opened
            if namespace[-length:] == scopes[:length][-len(namespace) :]
        ]
        return "::".join((*scopes[max(skipped, default=0) :], name))
