"""Spell a new step, or an option of a pass, as C++ that compiles at one place in a file."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tree_sitter import Node

from pipecheck.analysis.binding import branch_that_tests
from pipecheck.fixes.cpp_file import (
    CppFile,
    Span,
    ancestors,
    arguments_of,
    assignment_to,
    declaration_of,
    descendants,
    items,
    parsed,
    span_of,
)
from pipecheck.fixes.cpp_names import CppNames, factory_in
from pipecheck.model.definition import Argument, Definition
from pipecheck.model.edit import SetOption, TextEdit, Unwritable
from pipecheck.model.project import Project
from pipecheck.model.registry import PassInfo
from pipecheck.model.steps import Nest, Pass, Step, Use, walk
from pipecheck.model.value import Ref, Value, meaning


@dataclass(frozen=True, slots=True)
class Receiver:
    """How passes are added to the manager of one block."""

    manager: str
    """Empty in a chain."""
    operator: str = "."
    method: str = "addPass"
    """With its op, where that opens a nest: `addNestedPass<FuncOp>`."""
    takes_factories: bool = False

    def unnested(self) -> "Receiver":
        """The same manager, as an expression of its own."""
        _, bracket, op = self.method.partition("<")
        return Receiver(f"{self.manager}{self.operator}nest<{op}()") if bracket else self


class Speller:
    """Spells steps for one place in a definition."""

    def __init__(self, definition: Definition, project: Project, site: Span) -> None:
        self._definition = definition
        self._project = project
        self._file = file = parsed(project.sources[definition.location.file])
        self._site = site
        self._function = file.function_around(file.node(site))
        self.names = CppNames(definition, project, site)

    def spell(self, step: Step, neighbours: Sequence[Step]) -> str:
        """A statement or a link, to stand beside these steps or in their place."""
        receiver = self._receiver(neighbours[0])
        if not isinstance(step, Pass) and not receiver.manager:
            raise Unwritable("a chain of calls can only take a single pass")
        while isinstance(step, Nest):
            receiver, step = self._nested(step, receiver), step.steps[0]
        if isinstance(step, Use):
            return self._call(step, receiver, neighbours)
        assert isinstance(step, Pass)
        opening = f"{receiver.manager}{receiver.operator}{receiver.method}("
        rest = f"{self._made(step, receiver.takes_factories)}){';' * bool(receiver.manager)}"
        is_long = len(self._file.indent(self._site[0]) + opening + rest) > self._file.width
        return opening + (self._next_line("    ", "") if is_long else "") + rest

    def _next_line(self, deeper: str, otherwise: str) -> str:
        file, at = self._file, self._site[0]
        deeper = "\t" if "\t" in file.indent(at) else deeper
        return file.newline + file.indent(at) + deeper if file.starts_line(at) else otherwise

    def _made(self, step: Pass, uncalled: bool) -> str:
        entry = self._project.registry.get(step.name, self._definition.syntax)
        options = {key: str(value) for key, value in step.options.items()}
        braces = _initialiser(step.name, entry, options) if options else ""
        factory = self.names.factory(step, entry)
        if not uncalled:
            return f"{factory}({braces})"
        # Where a factory takes options one by one, they may be default arguments.
        is_plain = not braces and (not entry or not entry.fields or entry.takes_options)
        return factory if is_plain else f"[] {{ return {factory}({braces}); }}"

    def _receiver(self, step: Step) -> Receiver:
        """How passes are added to the block which holds this step."""
        file = self._file
        step = next((one for one in walk([step]) if one.kind not in ("branch", "repeat")), step)
        piece = file.piece(step)
        takes_factories = self._takes_factories(step)
        if file.is_link(self._site):
            return Receiver("", takes_factories=takes_factories)
        manager = step.receiver
        if not manager or file.is_link(piece):
            raise Unwritable(f"the pass manager at {step.location} has no name")
        for node in descendants(file.node(piece)):
            if node.type == "field_expression" and file.written(node.children[0]) == manager:
                method = file.written(items(node)[-1]).removeprefix("template ")
                is_same = step.kind == "pass" and ("<" in method or method == "add")
                operator = file.written(node.child_by_field_name("operator"))
                return Receiver(
                    manager, operator, method if is_same else "addPass", takes_factories
                )
        name = manager.lstrip("*&")
        is_pointer = manager[0] == "*" or file.variable(name, self._function).is_pointer
        return Receiver(name, "->" if is_pointer else ".", takes_factories=takes_factories)

    def _takes_factories(self, step: Step) -> bool:
        """Is the manager a wrapper that is handed functions which make passes?"""
        if isinstance(step, Use):
            calling = self._project.definitions[step.name].calling
            wanted = (calling and calling.arguments) or ()
            return any(one.is_manager and not _is_plain_manager(one) for one in wanted)
        factory, start = factory_in(step, self._project), self._file.piece(step)[0]
        around = (one.type for one in ancestors(factory) if one.start_byte > start)
        return factory is not None and (not arguments_of(factory) or "lambda_expression" in around)

    def _nested(self, nest: Nest, receiver: Receiver) -> Receiver:
        is_simple = len(nest.ops) == len(nest.steps) == 1 and self._definition.syntax == "mlir"
        if receiver.takes_factories or not is_simple:
            raise Unwritable("a new nest cannot be opened on this manager")
        receiver = receiver.unnested()
        if op_type := self.names.op_type(nest.ops[0]):
            return replace(receiver, method=f"addNestedPass<{op_type}>")
        return Receiver(f'{receiver.manager}{receiver.operator}nest("{nest.ops[0]}")')

    def _call(self, use: Use, receiver: Receiver, replaced: Sequence[Step]) -> str:
        helper, caller = self._project.definitions[use.name], self._definition.calling
        calling, site = helper.calling, replaced[0].location
        if not calling or not calling.reaches(helper.location, site, caller, use.bindings):
            raise Unwritable(f"{helper.bare_name} cannot be called from here")
        arguments = []
        for one in calling.supplied_by(caller, use.bindings) or ():
            if one.is_manager:
                arguments.append(self._handed(receiver.unnested(), helper, one))
            elif one.name in use.bindings:
                arguments.append(self._value(use.bindings[one.name], one, replaced))
            else:
                arguments.append(one.name)
        call = f"{self.names.helper(helper, calling)}({', '.join(arguments)})"
        if calling.returns != "LogicalResult":
            return call + ";"
        if not caller or caller.returns != "LogicalResult":
            return f"(void){call};"
        if self._file.head(self._site):
            raise Unwritable("the check of its result would need braces around it")
        failed, failure = map(self.names.qualified, ("mlir::failed", "mlir::failure"))
        return f"if ({failed}({call})){self._next_line('  ', ' ')}return {failure}();"

    def _handed(self, receiver: Receiver, helper: Definition, wanted: Argument) -> str:
        """The manager, as the helper's parameter takes it."""
        held = self._file.variable(receiver.manager, self._function)
        is_temporary = receiver.manager.endswith(")")
        may_be_nested = is_temporary or held.type in ("OpPassManager", "auto")
        if (
            receiver.takes_factories == _is_plain_manager(wanted)
            or (receiver.takes_factories and is_temporary)
            or (wanted.type == "PassManager" and may_be_nested)
        ):
            raise Unwritable(f"{helper.bare_name} takes a {wanted.type}, which this manager is not")
        theirs = parsed(self._project.sources[helper.location.file])
        reference = "*" * (receiver.operator == "->") + receiver.manager
        if not theirs.variable(wanted.name, theirs.node_at(helper.location)).is_pointer:
            return reference
        return receiver.manager if held.is_pointer else f"&{reference}"

    def _value(self, value: Value, wanted: Argument, replaced: Sequence[Step]) -> str:
        """An argument: a literal, a variable, or the test of an `if` among the replaced steps."""
        file = self._file
        if wanted.type == "bool" and value in ("true", "false"):
            return str(value)
        if wanted.type == "bool" and (found := branch_that_tests(value, replaced)):
            tests = items(file.node_at(found[0].location).child_by_field_name("condition"))
            if len(tests) == 1 and tests[0].type != "declaration":
                self._require_known_at_site(tests[0], replaced)
                return self._as_bool(tests[0], negated=found[1])
        if isinstance(value, Ref) and file.variable(value.flag, self._function).type == wanted.type:
            return value.flag
        raise Unwritable(f"there is no way to spell the value of `{wanted.name}` here")

    def _as_bool(self, test: Node, negated: bool) -> str:
        text = self._file.written(test)
        if negated and test.type == "unary_expression" and text[0] == "!":
            text = self._file.written(items(test)[0])
        elif negated:
            is_tight = test.type in ("identifier", "field_expression", "call_expression")
            return f"!{text}" if is_tight else f"!({text})"
        # An optional or a smart pointer converts in an `if`, but not in a call.
        held = self._file.variable(text, self._function)
        return text if held.type in ("bool", "") else f"static_cast<bool>({text})"

    def _require_known_at_site(self, test: Node, replaced: Sequence[Step]) -> None:
        """Refuse to move a test up to the site past code that declares or sets its names."""
        file = self._file
        gone = [span for step in replaced for span in file.pieces(step)]
        between = {
            file.written(one)
            for one in file.names((self._site[0], test.start_byte))
            if not any(start <= one.start_byte < end for start, end in gone)
        }
        if shared := between.intersection(map(file.written, file.names(span_of(test)))):
            raise Unwritable(f"`{min(shared)}` gets its value after the first of these steps")


def _is_plain_manager(parameter: Argument) -> bool:
    return parameter.type.endswith("PassManager")


_LITERALS = {
    "bool": r"true|false",
    "int": r"-?(0|[1-9]\d*)",
    "unsigned": r"0|[1-9]\d*",
    "float": r"-?(0|[1-9]\d*)(\.\d*)?(e[-+]?\d+)?",
    "string": r'[^"\\\r\n]*',
}
"""By an option's type, the values that C++ reads as a pipeline string does."""


def _initialiser(name: str, entry: PassInfo | None, options: dict[str, str]) -> str:
    """Write options as `{.member = value}`, for a factory that takes the options struct."""
    if entry is None or not entry.takes_options:
        raise Unwritable(f"no factory of {name} is known to take its options")
    given = dict(_member(entry, key, value) for key, value in options.items())
    # Designators have to stand in the order of the members.
    return "{" + ", ".join(f".{one} = {given[one]}" for one in entry.fields if one in given) + "}"


def _member(entry: PassInfo, key: str, value: str) -> tuple[str, str]:
    """The member that an option sets, and the value as a literal of its type."""
    member = next((member for member, option in entry.fields.items() if option == key), None)
    kind = entry.types.get(key, "")
    text = meaning(value) if kind == "bool" else value
    if member and kind in _LITERALS and re.fullmatch(_LITERALS[kind], text):
        return member, f'"{text}"' if kind == "string" else text
    raise Unwritable(f"the C++ spelling of {key}={value} is not known")


def set_option(edit: SetOption, entry: PassInfo | None, project: Project) -> list[TextEdit]:
    """Set an option in the struct that the pass's factory is given, or give it one."""
    step = edit.step
    file = parsed(project.sources[step.location.file])
    if entry is None or not (factory := factory_in(step, project)):
        raise Unwritable(f"{step.name} is not made here by a known factory")
    call = arguments_of(factory)
    if not items(call):
        braces = _initialiser(step.name, entry, {edit.key: edit.value})
        made = f"{file.written(factory)}({braces})"
        text = made if call else f"[] {{ return {made}; }}"
        return [TextEdit(factory.start_byte, (call or factory).end_byte, text)]
    member, value = _member(entry, edit.key, edit.value)
    options, *more = items(call)
    if not more and options.type == "identifier":
        return _in_variable(options, list(entry.fields), member, value, file)
    if not more and options.type in ("initializer_list", "compound_literal_expression"):
        return _in_braces(options, list(entry.fields), member, value, file)
    raise Unwritable(f"the options of {step.name} are not written as a struct")


def _in_variable(
    use: Node, members: list[str], member: str, value: str, file: CppFile
) -> list[TextEdit]:
    """Change the last assignment to the member, or else the declaration."""
    name = file.written(use)
    for mention in reversed([*file.mentions(name, file.function_around(use))]):
        if mention.start_byte >= use.start_byte:
            continue
        sides = items(assignment_to(mention))
        if sides and file.written(sides[0]) == f"{name}.{member}":
            return [TextEdit(*span_of(sides[-1]), value)]
        if (declared := declaration_of(mention)) and declared.type == "declaration":
            if any(one.type == "initializer_list" and items(one) for one in descendants(declared)):
                return _in_braces(declared, members, member, value, file)
            return file.insert([f"{name}.{member} = {value};"], span_of(declared), after=True)
    raise Unwritable(f"`{name}` is not a local variable")


def _in_braces(
    holder: Node, members: list[str], member: str, value: str, file: CppFile
) -> list[TextEdit]:
    braces = next(one for one in descendants(holder) if one.type == "initializer_list")
    given, position = items(braces), members.index(member)
    end = given[-1].end_byte if given else braces.start_byte + 1
    if given and given[0].type != "initializer_pair":
        if position > len(given):
            raise Unwritable(f"the members before `{member}` would have to be given too")
        if position < len(given):
            return [TextEdit(*span_of(given[position]), value)]
        return [TextEdit(end, end, f", /*{member}=*/{value}")]
    for pair in given:
        name = file.written(items(pair)[0]).removeprefix(".")
        if name == member:
            return [TextEdit(*span_of(items(pair)[-1]), value)]
        if name in members[position:]:
            return [TextEdit(pair.start_byte, pair.start_byte, f".{member} = {value}, ")]
    return [TextEdit(end, end, f"{', ' * bool(given)}.{member} = {value}")]
