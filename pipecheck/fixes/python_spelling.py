"""A new step as Python, written like the steps around it."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from pipecheck.analysis.binding import branch_that_tests
from pipecheck.fixes import pipeline_text
from pipecheck.fixes.python_layout import ParsedModule, PythonSlot, parsed, slot_of
from pipecheck.model.definition import Definition
from pipecheck.model.edit import Unwritable
from pipecheck.model.project import Project
from pipecheck.model.steps import Pass, Step, Use, walk
from pipecheck.model.value import Ref, Value

Function = ast.FunctionDef | ast.AsyncFunctionDef

_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_OPENING = re.compile(r"""[A-Za-z]{0,2}("{3}|'{3}|"|')""")


def string_around(slot: PythonSlot) -> ast.expr | None:
    node = slot.path[-1]
    is_string = isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)
    return node if is_string and isinstance(node, ast.expr) else None


def fills_its_string(slot: PythonSlot, step: Step) -> bool:
    """Is the step all that its string holds, and that string all that its slot adds?"""
    string = string_around(slot)
    if string is None:
        return False
    text, (start, end) = slot.file.source.text, slot.file.span(string)
    first, last = slot.file.source.span(step.location)
    opening = _OPENING.fullmatch(text, start, first)
    call = slot.call
    is_added = call and call.args == [string] and isinstance(call.func, ast.Attribute)
    return bool(opening and text[last:end] == opening[1] and (slot.node is string or is_added))


def in_string(step: Step, definition: Definition, project: Project) -> str | None:
    """Write a step as pipeline text; None if it uses a pipeline that the compiler cannot name."""
    for inner in walk([step]):
        if isinstance(inner, Use) and not project.definitions[inner.name].registered:
            return None
    try:
        return pipeline_text.spelt(step, definition.syntax, project)
    except ValueError:
        return None


def spelt(
    step: Step, slots: Sequence[PythonSlot], definition: Definition, project: Project
) -> str | None:
    """The element or statement to write beside these slots, or in their place."""
    beside = slots[0]
    if isinstance(step, Use) and project.definitions[step.name].language == "python":
        return _use(step, beside, slots, project)
    for slot in _models(beside, definition):
        is_flag = pipeline_text.is_flag(slot.file.source, slot.step)
        is_plain = fills_its_string(slot, slot.step) and not is_flag
        if is_plain and (text := in_string(step, definition, project)):
            return _as_string(text, slot)
    return _copied(step, beside, project) if isinstance(step, Pass) else None


def _models(beside: PythonSlot, definition: Definition) -> Iterator[PythonSlot]:
    """The slots of the definition's steps that add to the same receiver, nearest first."""
    line = beside.node.lineno
    for step in sorted(walk(definition.steps), key=lambda one: abs(one.location.line - line))[:50]:
        slot = slot_of(beside.file, step)
        if slot and (slot.is_statement, slot.receiver) == (beside.is_statement, beside.receiver):
            yield slot


def _as_string(text: str, model: PythonSlot) -> str | None:
    start, end = model.file.span(model.path[-1])
    source = model.file.source.text
    opening = _OPENING.match(source, start)
    if opening is None or opening[1][0] in text or "\\" in text:
        return None
    quote = opening[1]
    return f"{source[model.span[0] : start]}{quote}{text}{quote}{source[end : model.span[1]]}"


def _copied(step: Pass, beside: PythonSlot, project: Project) -> str:
    """Copy how this file adds the pass elsewhere. Only that tells its module and arguments."""
    for other in project.definitions.values():
        for model in walk(other.steps) if other.location.file == beside.file.source.path else ():
            if not isinstance(model, Pass) or step.name not in (model.name, model.factory):
                continue
            slot = slot_of(beside.file, model)
            if slot and slot.is_statement == beside.is_statement and model.options == step.options:
                manager, wanted = slot.receiver, beside.receiver
                text = (
                    re.sub(rf"\b{re.escape(manager)}\b", wanted, slot.text)
                    if manager and wanted
                    else slot.text
                )
                if model.spelling == "code" and _is_in_scope(text, beside):
                    return text
    raise Unwritable(f"this file does not show how {step.name} is added")


def _is_in_scope(code: str, slot: PythonSlot) -> bool:
    """Is every name in it bound in the enclosing function, or in the module by the time it runs?"""
    functions = [node for node in slot.path if isinstance(node, Function)]
    top = [node for node in slot.file.tree.body if functions or node.lineno < slot.node.lineno]
    bound = {node.name for node in top if isinstance(node, Function | ast.ClassDef)}
    for scope in (
        *functions[:1],
        *(one for one in top if not isinstance(one, Function | ast.ClassDef)),
    ):
        for node in ast.walk(scope):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                is_late = scope in functions and node.lineno >= slot.node.lineno
                bound |= set() if is_late else {node.id}
            elif isinstance(node, ast.arg):
                bound.add(node.arg)
            elif isinstance(node, ast.alias):
                bound.add(node.asname or node.name.partition(".")[0])
    tree = ast.parse(f"[{code}\n]" if not slot.is_statement else code)
    return all(node.id in bound for node in ast.walk(tree) if isinstance(node, ast.Name))


def _use(
    use: Use, beside: PythonSlot, replaced: Sequence[PythonSlot], project: Project
) -> str | None:
    helper = project.definitions[use.name]
    found = _declaration(helper, parsed(project.sources[helper.location.file]))
    if found is None:
        return None
    (code, node), manager = found, beside.receiver
    value: ast.expr | None = node if isinstance(node, ast.expr) else None
    if isinstance(node, Function):
        names = [one.arg for one in (*node.args.posonlyargs, *node.args.args)]
        required = len(names) - len(node.args.defaults) - code.startswith("self.")
        names = names[code.startswith("self.") :]
        given = {name: name for name in names[:required]}
        given |= {flag: _argument(bound, replaced) for flag, bound in use.bindings.items()}
        values = [one.value for one in ast.walk(node) if isinstance(one, ast.Return) and one.value]
        if values and not any(ast.unparse(one) in names[:1] for one in values):
            value = values[-1]
        elif manager and required:
            given[names[0]] = manager
        else:
            return None
        in_order = [given.pop(name) for name in list(takewhile(given.__contains__, names))]
        code += f"({', '.join([*in_order, *map('='.join, given.items())])})"
    if not _is_in_scope(code, beside):
        raise Unwritable(f"`{code}` uses a name that is not defined here")
    here = beside.file.source.path
    own = {one.bare_name for one in project.definitions.values() if one.location.file == here}
    if helper.location.file != here and helper.bare_name in own:
        raise Unwritable(f"`{helper.bare_name}` means something else in this file")
    if value is None:
        return code
    if not beside.is_statement:
        return code if _is_string(value) else f"*{code}"
    method = getattr(beside.call.func, "attr", "") if beside.call else ""
    if isinstance(beside.node, ast.AugAssign) or hasattr(list, method):
        return f"{manager}.{'append' if _is_string(value) else 'extend'}({code})"
    text = code if _is_string(value) else f'",".join({code})'
    return manager and f"{manager}.add({text})"


def _argument(value: Value, replaced: Sequence[PythonSlot]) -> str:
    """A literal, a variable, or the test of an `if` among the replaced steps."""
    if isinstance(value, str):
        return literal(value)
    file = replaced[0].file
    found = branch_that_tests(value, (slot.step for slot in replaced))
    if found and (slot := slot_of(file, found[0])):
        for node in reversed(slot.path):
            if isinstance(node, ast.If | ast.IfExp):
                test = node.test
                if not found[1]:
                    return file.text(test)
                if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
                    return file.text(test.operand)
                return ast.unparse(ast.UnaryOp(ast.Not(), test))
    if isinstance(value, Ref) and value.flag.isidentifier():
        return value.flag
    raise Unwritable("the condition of these steps cannot be passed as an argument")


def literal(value: str) -> str:
    if value in ("true", "false"):
        return value.capitalize()
    if _NUMBER.fullmatch(value):
        return value
    return f'"{value}"' if re.fullmatch(r"[\w ,.=-]*", value) else repr(value)


def _declaration(helper: Definition, file: ParsedModule) -> tuple[str, Function | ast.expr] | None:
    """How code names the helper, and the function or value that it is."""
    for parent in ast.walk(file.tree):
        for node in ast.iter_child_nodes(parent):
            if getattr(node, "lineno", None) != helper.location.line:
                continue
            if isinstance(node, Function):
                is_method = isinstance(parent, ast.ClassDef) and not node.decorator_list
                return (f"self.{node.name}" if is_method else helper.bare_name), node
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                return helper.bare_name, node.value
    return None


def _is_string(node: ast.expr) -> bool:
    while isinstance(node, ast.BinOp):
        node = node.left
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", None) in ("join", "format")
    return isinstance(node, ast.Constant | ast.JoinedStr)
