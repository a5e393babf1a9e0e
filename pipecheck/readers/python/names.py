"""What a name or an attribute stands for."""

import ast
from dataclasses import replace

from pipecheck.model.location import NOWHERE, Location
from pipecheck.readers import idioms
from pipecheck.readers.python.choosing import each
from pipecheck.readers.python.files import PythonFile
from pipecheck.readers.python.recognition import factory_of
from pipecheck.readers.python.state import Frame
from pipecheck.readers.python.strings import described
from pipecheck.readers.python.values import (
    Choice,
    Class,
    Constant,
    Manager,
    Sequence,
    Symbol,
    Target,
    Text,
    Value,
    Within,
    mentioned,
    size,
)


def unknown(name: str, location: Location) -> Symbol:
    last = name.rpartition(".")[2]
    is_manager = not last[:1].isupper() or last.isupper()  # `PassManager` is the class.
    is_manager = is_manager and idioms.PYTHON_MANAGER_NAMES.fullmatch(last) is not None
    return Symbol(name, location, is_manager=is_manager)


class Names(Frame):
    def name(self, node: ast.Name, in_place: bool = False) -> Value:
        """With `in_place`, the very object, since it is about to be changed."""
        name, where = node.id, self.file.locate(node)
        value = self.variables.get(name)
        outer = self.function.variables if self.function else None
        if value is None and outer is not None:
            value = outer.get(name)
        if value is None:
            value = self._global(self.file, name, where)
            if in_place and isinstance(value, Sequence):
                self.variables.maps[-1][name] = value
        elif self.function is None and not in_place:
            member = self.prefix + name
            target = Target(self.file, member if member in self.walk.assigned else name)
            value = self._mention(target, value, where)
        if value is None:
            return unknown(name, where)
        if isinstance(value, Symbol) and value.location == NOWHERE:
            return self._resolved(replace(value, location=where))
        return value

    def attribute(self, base: Value, name: str, where: Location) -> Value:
        if isinstance(base, Choice):
            return each(base, lambda one: self.attribute(one, name, where))
        if not isinstance(base, Symbol):
            return Symbol(f"{described(base)}.{name}", where)
        dotted = f"{base.text}.{name}"
        if (assigned := self.attribute_value(dotted)) is not None:
            return assigned
        if name in idioms.PYTHON_PASS_NAME_GETTERS and (factory := factory_of(base)):
            return Symbol(dotted, where, name_of=factory)
        if base.cls and (member := self.member(base.cls, name, base, where)):
            return member
        if base.path and not base.call:
            return self._resolved(Symbol(dotted, where, path=f"{base.path}.{name}"))
        return unknown(dotted, where)

    def member(self, cls: Class, name: str, receiver: Symbol, where: Location) -> Value | None:
        self.walk.spend()
        value = cls.members.get(name)
        if isinstance(value, Symbol) and value.function:
            bound = replace(value.function, receiver=receiver)
            return replace(value, text=f"{receiver.text}.{name}", location=where, function=bound)
        if value and (shared := self._shared(Target(cls.file, f"{cls.name}.{name}"), value, where)):
            return shared
        if stored := self.walk.surroundings.stored(cls, name):
            return self._mention(*stored, where)
        if value is not None:
            return None
        return self.inherited(cls, name, receiver, where)

    def inherited(self, cls: Class, name: str, receiver: Symbol, where: Location) -> Value | None:
        for base in cls.bases:
            parent = base.cls if isinstance(base, Symbol) else None
            if parent and (member := self.member(parent, name, receiver, where)):
                return member
        return None

    def _global(self, file: PythonFile, name: str, where: Location) -> Value | None:
        value = self.walk.surroundings.globals_of(file).get(name)
        if isinstance(value, Symbol) and value.path and not value.call:
            return replace(value, location=NOWHERE)
        return value and self._shared(Target(file, name), value, where)

    def _shared(self, target: Target, value: Value, where: Location) -> Value | None:
        """A variable of a module or class, unless it looks like a setting that others change."""
        is_constant = target.name.rpartition(".")[2].isupper()
        if isinstance(value, Symbol):
            return replace(value, location=where) if value.path else None
        if isinstance(value, Constant):
            return value if is_constant and type(value.value) in (int, float) else None
        if isinstance(value, Manager):
            return Symbol(target.name, where, is_manager=True)
        if isinstance(value, Sequence) and not value.items:
            return None
        holds_passes = self.walk.surroundings.vocabulary.may_be_passes(value)
        if holds_passes or is_constant or isinstance(value, Sequence):
            return self._mention(target, value, where)
        is_options = isinstance(value, Text) and "=" in described(value)
        return value if is_options else None

    def _mention(self, target: Target, value: Value, where: Location) -> Value:
        self.walk.spend(size(value))
        return mentioned(Within(target, where), value, self.walk.scopes)

    def _resolved(self, symbol: Symbol) -> Value:
        """What an imported name is, if its module is among the files."""
        importer = self.file
        for _ in range(10):  # Packages import each other's names, perhaps in a circle.
            if not symbol.path or symbol.function or symbol.cls:
                break
            found = self.walk.surroundings.imported(symbol.path, importer)
            value = found and self._global(*found, symbol.location)
            if not found or not isinstance(value, Symbol):
                return value or symbol
            path = symbol.path if value.function or value.cls else value.path
            symbol = replace(value, text=symbol.text, location=symbol.location, path=path)
            importer = found[0]
        return symbol
