"""Structs and constants: what members default to, and what a value becomes in a typed variable."""

from collections.abc import Callable
from dataclasses import replace

from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Frame
from pipecheck.readers.cpp.index import Index
from pipecheck.readers.cpp.outline import Class, Variable
from pipecheck.readers.cpp.statement_lowering import lower_body, lower_fields
from pipecheck.readers.cpp.type_names import Type, parse_type, split_list
from pipecheck.readers.cpp.values import Scope, Value

_OPTION_TYPES = ("Option", "ListOption", "opt", "list")
_BASE_DEPTH = 8

Field = tuple[ast.Declare, Scope]


class Structs:
    def __init__(
        self, index: Index, evaluate: Callable[[ast.Expression | ast.Statement, Scope], Value]
    ) -> None:
        self._index = index
        self._evaluate = evaluate
        self._fields: dict[Class, list[Field]] = {}

    def constant(self, variable: Variable) -> Value:
        statements = lower_body(variable).statements
        if len(statements) != 1 or not isinstance(statements[0], ast.Declare):
            return v.Symbol("")
        return self._evaluate(statements[0], Scope(variable.file, variable.scope))

    def fields(self, name: str, scope: Scope, frame: Frame | None = None) -> list[Field] | None:
        """The members of a struct, its bases' first. None if it is not in the source."""
        if frame and name in frame.structs:
            return [(one, frame.scope) for one in frame.structs[name]]
        owner = self._index.class_named(name, scope.file)
        return self._fields_of(owner, 0) if owner else None

    def _fields_of(self, owner: Class, depth: int) -> list[Field]:
        if owner not in self._fields:
            fields: list[Field] = []
            for base in split_list(owner.bases) if depth < _BASE_DEPTH else ():
                name = parse_type(base).name.rpartition(" ")[2]
                if (found := self._index.class_named(name, owner.file)) and found is not owner:
                    fields += self._fields_of(found, depth + 1)
            scope = Scope(owner.file, (*owner.scope, owner.name))
            self._fields[owner] = fields + [(one, scope) for one in lower_fields(owner)]
        return self._fields[owner]

    def unset(self, record: v.Record, name: str, frame: Frame) -> Value | None:
        """The value of a member that was not assigned by name."""
        if record.open or record.scope is None or not record.type:
            return None
        owner = self._index.class_named(record.type, record.scope.file)
        if owner and any(one.name == owner.name for one in owner.file.functions):
            return None  # A constructor may set it.
        for position, (field, scope) in enumerate(
            self.fields(record.type, record.scope, frame) or ()
        ):
            if field.name != name:
                continue
            if position < len(record.leading):
                return self.convert(record.leading[position], parse_type(field.type), scope, name)
            return self.default(field, scope, f"{record.text}.{name}")
        return None

    def default(self, field: ast.Declare, scope: Scope, text: str) -> Value | None:
        kind = parse_type(field.type)
        initial = field.value
        if kind.name in _OPTION_TYPES and kind.arguments:
            initial = next(iter(option_setting(field, "init")), None)
            kind = parse_type(held_type(field.type))
        if initial is None:
            return empty(kind) or (v.NULL if field.type.endswith("*") else None)
        return self.convert(self._evaluate(initial, scope), kind, scope, text)

    def convert(self, value: Value, kind: Type, scope: Scope, text: str) -> Value:
        """Braces mean a list, a struct or a plain value, by the type that they initialise."""
        if kind.name in ("optional", "Optional") and kind.arguments:
            if value is v.NULL or (isinstance(value, v.Items) and not value.items):
                return v.NULL
            if isinstance(value, v.Items | v.Literal | v.String | v.Truth | v.Record):
                held = self.convert(value, parse_type(kind.arguments[0]), scope, text)
                return v.Present(held.text, held)
            return value
        if value is v.NULL and kind.is_sequence:
            return v.items(())
        if isinstance(value, v.Record) and not value.type and not value.open:
            return replace(value, text=text, type=kind.name, scope=scope)
        if not isinstance(value, v.Items) or kind.name == "auto":
            return value
        kind = self._unaliased(kind, scope)
        if kind.is_sequence:
            if not kind.arguments:
                return value
            inner = parse_type(kind.arguments[0])
            return v.items(tuple(self.convert(one, inner, scope, one.text) for one in value.items))
        if kind.is_scalar or empty(kind):
            return value.items[0] if value.items else empty(kind) or value
        if len(value.items) == 1 and getattr(value.items[0], "type", None) == kind.name:
            return value.items[0]
        return v.Record(text, kind.name, scope, (), value.items)

    def _unaliased(self, kind: Type, scope: Scope) -> Type:
        meaning = self._index.alias(kind.name, scope.file)
        return parse_type(meaning) if meaning else kind


def held_type(written: str) -> str:
    """What a command-line option holds; any other type as it is."""
    kind = parse_type(written)
    if kind.name not in _OPTION_TYPES or not kind.arguments:
        return written
    return "vector" if "ist" in kind.name else kind.arguments[0]


def empty(kind: Type) -> Value | None:
    """What an object of a well-known type holds when it is given nothing."""
    if kind.name == "bool":
        return v.NO
    if kind.is_number:
        return v.Literal("0", "number")
    if kind.is_string:
        return v.string("")
    if kind.is_sequence:
        return v.items(())
    if kind.name in ("optional", "Optional", "function", "function_ref", "unique_ptr"):
        return v.NULL
    return None


def option_arguments(field: ast.Declare) -> list[ast.Expression]:
    """What an `Option<T> name{*this, "flag", ...}` is made from; nothing for any other member."""
    if parse_type(field.type).name not in _OPTION_TYPES or not isinstance(field.value, ast.Braces):
        return []
    return [item for _, item in field.value.items]


def option_setting(field: ast.Declare, name: str) -> tuple[ast.Expression, ...]:
    """The arguments of its `cl::init(...)`, say."""
    calls = (one for one in option_arguments(field) if isinstance(one, ast.Call))
    return next((one.arguments for one in calls if ast.called_name(one) == name), ())


def enum_spellings(field: ast.Declare) -> tuple[tuple[str, str], ...]:
    """From `cl::values(clEnumValN(Mode::Fast, "fast", ...), clEnumVal(slow, ...))`."""
    found = []
    for value in option_setting(field, "values"):
        if isinstance(value, ast.Call) and len(value.arguments) > 1:
            enumerator = ast.root_name(value.arguments[0]).rpartition("::")[2]
            second = value.arguments[1]
            is_renamed = len(value.arguments) > 2 and isinstance(second, ast.Constant)
            found.append((enumerator, getattr(second, "text", "") if is_renamed else enumerator))
    return tuple(found)
