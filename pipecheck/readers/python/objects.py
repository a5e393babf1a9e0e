"""Python's classes, their instances and attributes."""

import builtins
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from pipecheck.readers import idioms
from pipecheck.readers.builders import calls, conditions, effects, ir
from pipecheck.readers.builders import values as v
from pipecheck.readers.builders.calls import CallSite
from pipecheck.readers.builders.values import Environment, Value
from pipecheck.readers.python import containers
from pipecheck.readers.python.modules import PythonClass, Super

if TYPE_CHECKING:
    from pipecheck.readers.python.language import Python

_PLAIN_BASES = frozenset(["object", "ABC", "Protocol", "Generic", "NamedTuple"])
_MIXED_IN = frozenset(["str", "int", "StrEnum", "IntEnum"])
"""The members of such an enum are equal to their values."""


class EnumMember(NamedTuple):
    name: Value
    value: Value
    equals_its_value: bool


class PythonObjects:
    def __init__(self, python: "Python") -> None:
        self._python, self._ev = python, python.ev
        self.owners: dict[v.Routine, PythonClass] = {}
        self.kinds: dict[v.Routine, str] = {}
        """`staticmethod`, `property` and their kin."""
        self.setters: dict[v.Routine, v.Closure] = {}
        """Of each property, by its getter."""
        self.enum_members: dict[Value, EnumMember] = {}

    def define(self, code: ir.Lambda, bases: list[Value]) -> PythonClass:
        python, module = self._python, self._python.module
        body = Environment(python.routine(code, module), python.enclosing(), self._ev.state.path)
        python.run(body)
        made = PythonClass(code.name.rpartition(".")[2], module, code, body.variables, bases)
        is_enum = any(base.endswith("Enum") for base in made.foreign_bases)
        for name, cell in made.members.items():
            if isinstance(cell.value, v.Closure):
                self.owners[cell.value.routine] = made
            elif is_enum:
                # A condition spells it by its value, so two members of one value are one.
                text = conditions.literal_of(cell.value) or f"{made.text}.{name}"
                member = v.Scalar(text, None, is_enumerator=True)
                is_mixed = not _MIXED_IN.isdisjoint(made.foreign_bases)
                self.enum_members[member] = EnumMember(v.string(name), cell.value, is_mixed)
                cell.value, cell.title = member, None
        return made

    def ancestry(self, name: str) -> set[str]:
        """The names of a class and all its bases; none unless all are known."""
        kind = self._ev.value(ir.Name((0, 0), name)) if name else None
        own, foreign = ([], {name})
        if isinstance(kind, PythonClass):
            own, foreign = kind.lineage, kind.foreign_bases
        orders = [getattr(getattr(builtins, one, None), "__mro__", ()) for one in foreign]
        inherited = {one.__name__ for order in orders for one in order}
        return inherited | {one.text for one in own} if all(orders) else set()

    def holds(self, record: v.Record, name: str) -> Value | None:
        """What `hasattr` says of an object that was made in the source."""
        kind = record.context
        if record.is_open or not isinstance(kind, PythonClass) or kind.has("__getattr__"):
            return None
        own = record.fields[name].value if name in record.fields else v.DEFAULT
        inherited = v.YES if kind.find(name) else v.NO
        return v.mapped(own, lambda one: inherited if one is v.DEFAULT else v.YES)

    def instance(self, kind: PythonClass, call: CallSite) -> Value:
        ev, python = self._ev, self._python
        made = v.Record(ev.state.path, ev.state.evaluation, "", kind.text, kind)
        made.origin = origin = effects.result_of(python.as_reference(kind), call)
        made.text, made.is_open = origin.text, not _PLAIN_BASES.issuperset(kind.foreign_bases)
        if python.is_factory(made) and not effects.reach(ev, call.values):
            return origin
        if kind.find("__init__"):
            calls.method(ev, made, "__init__", replace(call, node=None))
            return made
        # As a data class, whose members are declared in order.
        declared = (name for one in reversed(kind.lineage) for name in one.code.locals)
        names = [name for name in dict.fromkeys(declared) if not kind.has(name)]
        if made.is_open or len(call.arguments) > len(names):
            unknown = effects.unknown_call(ev, origin.callee, call)
            # What is unknown may be taken for a list, whose methods this class may override.
            return made if kind.foreign_bases & {"list", "UserList", "deque"} else unknown
        given = dict(zip(names, call.arguments, strict=False)) | call.keywords
        for name in [*names, *call.keywords]:
            if value := given.get(name) or self._field_default(kind, name, call):
                made.fields[name] = ev.state.cell(value)
        made.is_open = "**" in given or any(type(one) is v.Spread for one in call.arguments)
        self.special(made, "__post_init__")
        return made

    def _field_default(self, kind: PythonClass, name: str, call: CallSite) -> Value | None:
        """What `field(…)` gives a member."""
        owner = kind.find(name)
        declared = owner.members[name].value if owner else None
        if not isinstance(declared, v.Applied):
            return None
        if factory := declared.keywords.get("default_factory"):
            return calls.apply(self._ev, factory, call.handing())
        return declared.keywords.get("default")

    def special(self, receiver: Value, name: str, *arguments: Value) -> Value | None:
        """Call a method that Python calls unasked, if the source defines it for this object."""
        if not (type(receiver) is v.Record and self._python.has(receiver, name)):
            return None
        return calls.method(self._ev, receiver, name, CallSite(self._ev.site(), [*arguments]))

    def set_attribute(self, base: Value, target: ir.Member, value: Value | None) -> Value:
        """No value deletes it."""
        ev, name, evaluation = self._ev, target.name, self._ev.state.evaluation
        value = value or v.Symbol(ev.fresh(name))
        containers.note_holder(value, name)
        if isinstance(base, v.Symbol):
            base = v.Record((), evaluation, base.text, is_open=True, origin=base)
            evaluation.objects[base.text] = base
        if isinstance(base, PythonClass):
            cell = base.members.setdefault(name, v.Cell((), None, v.UNSET))
        elif not isinstance(base, v.Record) or self._python.has(base, "__setattr__"):
            return effects.unknown_store(ev, target, value)
        elif setter := self._setter(base, name):
            calls.apply(ev, setter, CallSite(ev.site(), [base, value]))
            return value
        else:
            cell = base.fields.setdefault(name, v.Cell(base.base, base.owner, v.DEFAULT))
        if isinstance(base, PythonClass) or base.is_open:
            site = ev.site()
            evaluation.effects.append(site.text)
            evaluation.stored.append((name, cell))
            if isinstance(value, v.Closure | v.Partial):
                effects.escape(ev, [value], effects.opaque(site.text, site), keeps=True)
        ev.state.store(cell, value)
        return value

    def _setter(self, record: v.Record, name: str) -> v.Closure | None:
        owner = record.context.find(name) if isinstance(record.context, PythonClass) else None
        getter = owner.members[name].value if owner else None
        return self.setters.get(getter.routine) if isinstance(getter, v.Closure) else None

    def member(self, base: Value, node: ir.Member) -> Value:
        python, name = self._python, node.name
        base = python.resolve(base)
        if isinstance(base, v.Reference):
            return python.resolve(python.reference(f"{base.path}.{name}", f"{base.text}.{name}"))
        if isinstance(base, v.Record) and name in base.fields:
            own = self._ev.state.narrow(base.fields[name].value)
            inherited = self._inherited(base, node) if v.DEFAULT in v.alternatives(own) else own
            return v.mapped(own, lambda one: inherited if one is v.DEFAULT else one)
        if isinstance(base, v.Record | PythonClass | Super):
            return self._inherited(base, node)
        if isinstance(base, v.Manager) and name == idioms.PYTHON_PASS_LIST:
            return base
        if isinstance(base, v.Collection | v.String):
            return v.Partial(base, name)
        if name in ("name", "value") and (member := self.enum_members.get(base)):
            return member.name if name == "name" else member.value
        if name in idioms.PYTHON_PASS_NAME_GETTERS and (known := python.factories.name_of(base)):
            return known
        return v.symbol(effects.member_text(base, node), base)

    def _inherited(self, base: v.Record | PythonClass | Super, node: ir.Member) -> Value:
        """An attribute that the object itself does not hold."""
        this, after = (base.this, base.after) if isinstance(base, Super) else (base, None)
        kind = this.context if isinstance(this, v.Record) else this
        value = cell = None
        if isinstance(kind, PythonClass):
            owner = kind.find(node.name, after)
            cell = owner.members[node.name] if owner else None
            value = self._from_class(this, kind, node.name, cell)
        if value is None:
            text = effects.member_text(base, node)
            if not isinstance(this, v.Record):
                return v.symbol(text, this)
            mark = v.mark_of([this.origin] if this.origin and this.is_open else [])
            return v.Symbol(text, mark, reaches=(this,))
        if not isinstance(value, v.Closure):
            return self._python.mentioned(value, node.span, cell)
        how = self.kinds.get(value.routine, "")
        if how == "staticmethod" or (this is kind and how != "classmethod"):
            return value
        bound = v.Partial(value, "", (kind if how == "classmethod" else this,))
        if how.endswith("property"):
            return calls.apply(self._ev, bound, CallSite(self._ev.site(node.span), []))
        return bound

    def _from_class(
        self, this: Value, kind: PythonClass, name: str, cell: v.Cell | None
    ) -> Value | None:
        """What the class gives an attribute; None if other code may have given it another value."""
        value = self._ev.current(cell.value) if cell else v.UNSET
        if isinstance(value, v.Record) and self._python.has(value, "__get__"):
            return None
        if isinstance(this, v.Record) and not this.is_open:
            return None if value is v.UNSET else value
        is_empty = isinstance(value, v.Collection) and not value.items
        if is_empty or value in (v.UNSET, v.NOTHING):
            return self._python.others.stored(kind, name) or (
                value if is_empty and this is kind else None
            )
        is_default = this is not kind and isinstance(value, v.Scalar) and not name.isupper()
        return None if is_default else value
