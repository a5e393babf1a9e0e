"""`PassPipelineRegistration`: a pipeline under its registered name, with its options as flags."""

from pipecheck.model.definition import Parameter
from pipecheck.readers.cpp import syntax as ast
from pipecheck.readers.cpp import values as v
from pipecheck.readers.cpp.frame import Closure, Frame, Gathered, Registration
from pipecheck.readers.cpp.index import reachable
from pipecheck.readers.cpp.methods import Methods
from pipecheck.readers.cpp.options import option_value
from pipecheck.readers.cpp.schedule import Schedule
from pipecheck.readers.cpp.structs import option_arguments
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
        has_options = options is not None and options.name != "EmptyPipelineOptions"
        flag = self._options_name(self.followed(builder))
        schedule = Schedule("", self.path, location)
        inner = Frame(
            frame.scope, self.path, Gathered(), managers=[schedule], statement=frame.statement
        )
        given = (schedule, v.Symbol(flag)) if has_options else (schedule,)
        self.build(builder, given, frame.locate(span), inner)
        parameters = self._parameters(options, flag, frame) if options and has_options else ()
        registration = Registration(
            name,
            v.content_of(description),
            location,
            frame.locate(span),
            schedule,
            parameters,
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

    def _parameters(self, options: Type, flag: str, frame: Frame) -> tuple[Parameter, ...]:
        name = self.type_of(options.qualified, frame).name
        found = []
        for field, scope in self.structs.fields(name, frame.scope, frame) or ():
            arguments = option_arguments(field)
            names = [one.text for one in arguments if isinstance(one, ast.Constant)]
            if not names:
                continue
            initial = self.structs.default(field, scope, field.name)
            default = initial and option_value(initial, self.known)
            if isinstance(initial, v.Literal):
                default = initial.text
            found.append(
                Parameter(
                    name=names[0],
                    flag=f"{flag}.{field.name}",
                    default=default if isinstance(default, str) else None,
                )
            )
        return tuple(found)
