"""`PassPipelineRegistration`: a pipeline under its registered name, with its options as flags."""

from pipecheck.model.definition import Parameter
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame, Gathered, Registration
from pipecheck.readers.cpp.index import reachable
from pipecheck.readers.cpp.methods import Methods
from pipecheck.readers.cpp.options import option_value
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.structs import enum_spellings, held_type, option_arguments
from pipecheck.readers.cpp.type_names import Type, parse_type
from pipecheck.readers.cpp.values import Value


class Interpreter(Methods):
    """Follows C++ as far as pass managers go. Each base class adds one part of the language."""

    def register(
        self, kind: Type, arguments: tuple[Value, ...], span: ast.Span, frame: Frame
    ) -> None:
        written, description, builder = *map(self.followed, arguments[:2]), arguments[2]
        name = v.content_of(written)
        if not name:
            frame.gathered.unnamed.append(frame.locate(span))
            return
        location = frame.locate(span)
        if isinstance(written, v.String) and written.origins:
            _, file, offset = written.origins[0]
            location = file.locate(offset, offset + len(name))
        options = parse_type(self.types_of(kind.arguments, frame)[0]) if kind.arguments else None
        schedule = Schedule("", self.path, location)
        inner = Frame(
            frame.scope, self.path, Gathered(), managers=[schedule], statement=frame.statement
        )
        given: tuple[Value, ...] = (schedule,)
        parameters: list[Parameter] = []
        if options and options.name != "EmptyPipelineOptions":
            flag = self._options_name(self.followed(builder))
            struct, parameters = self._options(options, flag, frame)
            given += (struct,)
        self.build(builder, given, frame.locate(span), inner)
        registration = Registration(
            name,
            v.content_of(description),
            location,
            frame.locate(span),
            schedule,
            tuple(parameters),
            inner.gathered.late,
        )
        frame.gathered.registrations.append(registration)

    def _options_name(self, builder: Value) -> str:
        """What the builder calls its options, which is how its conditions spell them."""
        lists = [builder.code.parameters] if isinstance(builder, Closure) else []
        if isinstance(builder, v.Global):
            namesakes = self.index.functions.get(builder.name, [])
            lists = [
                *map(self.signatures.parameters, reachable(builder.text, builder.scope, namesakes))
            ]
        return next((one[1].name for one in lists if len(one) == 2 and one[1].name), "options")

    def _options(self, options: Type, flag: str, frame: Frame) -> tuple[Value, list[Parameter]]:
        """The struct that the builder gets, and the options that users can set in it."""
        name = self.type_of(options.qualified, frame).name
        members, parameters = [], []
        for field, scope in self.structs.fields(name, frame.scope, frame) or ():
            names = [one.text for one in option_arguments(field) if isinstance(one, ast.Constant)]
            if not names:
                continue
            is_number = parse_type(held_type(field.type)).is_number
            member = v.Symbol(f"{flag}.{field.name}", is_number, enum_spellings(field))
            initial = self.structs.default(field, scope, field.name)
            default = self._default(initial, member) if initial else None
            members.append((field.name, member))
            parameters.append(Parameter(name=names[0], flag=member.text, default=default))
        return v.Record(flag, name, members=tuple(members), open=True), parameters

    def _default(self, initial: Value, member: v.Symbol) -> str | None:
        if spelt := dict(member.spellings).get(initial.text.rpartition("::")[2]):
            return spelt
        if isinstance(initial, v.Literal):
            return initial.text
        value = option_value(initial, self.known)
        return value if isinstance(value, str) else None
