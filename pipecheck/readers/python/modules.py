"""The Python files of a project: each is parsed, and each function walked, when first needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pipecheck.model.limits import NESTING
from pipecheck.model.location import NOWHERE, Location
from pipecheck.model.project import Unread
from pipecheck.readers.python.calls import Interpreter
from pipecheck.readers.python.files import Function, PythonFile
from pipecheck.readers.python.managers import is_manager
from pipecheck.readers.python.recognition import NO_HINT, Vocabulary, hint_of
from pipecheck.readers.python.state import TooLarge, Walk
from pipecheck.readers.python.steps import is_pipeline
from pipecheck.readers.python.values import (
    NONE,
    Class,
    Closure,
    Manager,
    Symbol,
    Target,
    Text,
    Value,
    Within,
    alternatives,
    shared_length,
)

_SHORT = 15
"""A function of fewer lines is walked when called, even if it shows no sign of passes."""
TOO_DEEP = f"nested too deep to read (the limit is about {NESTING} levels)"


@dataclass(slots=True)
class Outcome:
    """What walking a module, or a function with unknown arguments, came to."""

    walk: Walk
    variables: dict[str, Value] = field(default_factory=dict)
    result: Value = NONE
    unread: Unread | None = None

    @property
    def composes(self) -> bool:
        """Does it do more than call one other function that runs passes?"""
        callees = set()
        for item in self.walk.trace.items:
            calls = [one.target for one in item.scopes if isinstance(one, Within)]
            callees.add(next((target for target in calls if target.function), None))
        return None in callees or len(callees) > 1 or any(map(is_manager, self.variables.values()))


class Modules:
    def __init__(
        self,
        files: Mapping[str, bytes],
        parse: Callable[[str], PythonFile | None],
        is_promising: Callable[[str], bool],
        vocabulary: Vocabulary,
    ) -> None:
        self.vocabulary = vocabulary
        self._files = files
        self._parse = parse
        self._is_promising = is_promising
        self._by_last_name: dict[str, list[tuple[str, str]]] = {}
        for path in files:
            dotted = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            self._by_last_name.setdefault(dotted.rpartition(".")[2], []).append((dotted, path))
        self._paths: dict[tuple[str, str], str | None] = {}
        self._modules: dict[PythonFile, Outcome] = {}
        self._promising: dict[Function, bool] = {}
        self._builds: dict[Function, bool] = {}
        self._functions: dict[Function, Outcome] = {}

    def module(self, file: PythonFile) -> Outcome:
        if file not in self._modules:
            self._modules[file] = outcome = self._outcome()
            frame = Interpreter(outcome.walk, file, outcome.variables)
            self._attempt(outcome, lambda: frame.block(file.tree.body), Location.at(file.path))
        return self._modules[file]

    def function(self, file: PythonFile, node: Function) -> Outcome:
        if node not in self._functions:
            self._functions[node] = outcome = self._outcome()
            frame = Interpreter(outcome.walk, file, outcome.variables)

            def run() -> None:
                outcome.result = frame.run(Closure(file, node), None)

            self._attempt(outcome, run, file.name_location(node))
        return self._functions[node]

    def _outcome(self) -> Outcome:
        return Outcome(Walk(self, Manager([], location=NOWHERE)))

    def _attempt(self, outcome: Outcome, walk: Callable[[], object], location: Location) -> None:
        try:
            walk()
            outcome.walk.settle()
        except (TooLarge, RecursionError) as error:
            cause = str(error) if isinstance(error, TooLarge) else TOO_DEEP
            outcome.unread = Unread(location=location, cause=cause)
            outcome.variables.clear()
            outcome.walk.trace.items.clear()
            outcome.walk.made.clear()

    def globals_of(self, file: PythonFile) -> dict[str, Value]:
        return self.module(file).variables

    def builds(self, function: Closure) -> bool:
        file, node = function.file, function.node
        is_short = (node.end_lineno or 0) - node.lineno < _SHORT
        if not (is_short or hint_of(node.name) > NO_HINT or self.shows_passes(file, node)):
            return False
        if function.variables is not None and is_short:
            return True  # What it does depends on the variables around it.
        if node not in self._builds:
            self._builds[node] = True  # While it is walked, as a call from within is recursion.
            outcome = self.function(file, node)
            changed = [value for name, value in outcome.variables.items() if "." in name]
            makes_text = any(isinstance(one.value, Text) for one in alternatives(outcome.result))
            self._builds[node] = (
                (outcome.composes and is_pipeline(outcome.walk.trace, self.vocabulary))
                or (makes_text and is_short and not outcome.walk.trace.items)
                or self.vocabulary.is_factory(outcome.result)
                or isinstance(outcome.result, Manager)
                or any(self.vocabulary.may_be_passes(one) for one in (outcome.result, *changed))
            )
        unread = self._functions[node].unread
        if unread and unread.cause != TOO_DEEP:
            raise TooLarge(unread.cause)  # Its callers would only spend as much again.
        return self._builds[node]

    def stored(self, cls: Class, attribute: str) -> tuple[Target, Value] | None:
        """The passes in an attribute, if only one function of the file writes to it."""
        writers = cls.file.writers.get(attribute, ())
        if len(writers) != 1 or not writers[0].args.args:
            return None
        node = writers[0]
        name = cls.file.functions[node][0]
        if name != f"{cls.name}.{node.name}" or not self.shows_passes(cls.file, node):
            return None
        value = self.function(cls.file, node).variables.get(f"{node.args.args[0].arg}.{attribute}")
        if value is None or isinstance(value, Manager) or not self.vocabulary.may_be_passes(value):
            return None
        return Target(cls.file, name, node), value

    def shows_passes(self, file: PythonFile, node: Function) -> bool:
        if node not in self._promising:
            self._promising[node] = self.vocabulary.may_build(file.text(node))
        return self._promising[node]

    def imported(self, path: str, importer: PythonFile) -> tuple[PythonFile, str] | None:
        module, _, name = path.rpartition(".")
        found = self._path_of(module, importer.path)
        if found is None or name.encode() not in self._files[found]:
            return None
        # Parsing all that is imported would mean parsing the whole project.
        is_worth_it = (
            found.endswith("__init__.py") or hint_of(name) > NO_HINT or name.startswith("add")
        )
        file = self._parse(found) if is_worth_it or self._is_promising(found) else None
        return (file, name) if file else None

    def exported(self, path: str, importer: PythonFile) -> dict[str, Value]:
        module = path.removesuffix(".*")
        found = self._path_of(module, importer.path)
        file = self._parse(found) if found and self._is_promising(found) else None
        names = self.globals_of(file) if file else ()
        return {name: Symbol(name, NOWHERE, f"{module}.{name}") for name in names if name[0] != "_"}

    def _path_of(self, module: str, importer: str) -> str | None:
        """The nearest file of that name. The folders that Python would search are not known."""
        folder = importer.rpartition("/")[0]
        if (module, folder) not in self._paths:
            found = []
            for dotted, path in self._by_last_name.get(module.rpartition(".")[2], ()):
                root = path[: max(0, len(dotted) - len(module) - 1)]
                is_root = root == folder or f"{root}/__init__.py" not in self._files
                if dotted == module or (dotted.endswith(f".{module}") and is_root):
                    found.append((shared_length(path.split("/"), importer.split("/")), path))
            self._paths[module, folder] = max(found)[1] if found else None
        return self._paths[module, folder]
