"""A new step as Python, written like the steps around it."""

import ast
import re
from collections.abc import Iterator

from pipecheck.fixes.python_layout import Slot, parsed, slot_of
from pipecheck.model.definition import Definition
from pipecheck.model.project import Project
from pipecheck.model.steps import Pass, Step, Use, walk
from pipecheck.readers import idioms
from pipecheck.readers.pipeline_printer import print_pipeline
from pipecheck.readers.python.files import Function, PythonFile

_OPENING = re.compile(r"""[A-Za-z]{0,2}("{3}|'{3}|"|')(-{0,2})""")


def string_around(slot: Slot) -> ast.expr | None:
    node = slot.path[-1]
    is_string = isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)
    return node if is_string and isinstance(node, ast.expr) else None


def fills_its_string(slot: Slot, step: Step) -> bool:
    """Is the step all that its string holds, and that string all that its slot adds?"""
    string = string_around(slot)
    if string is None:
        return False
    text, (start, end) = slot.file.source.text, slot.file.span(string)
    first, last = slot.file.source.span(step.location)
    opening = _OPENING.fullmatch(text, start, first)
    return bool(opening and text[last:end] == opening[1]) and _adds_only(slot, string)


def _adds_only(slot: Slot, node: ast.expr) -> bool:
    call = slot.node.value if isinstance(slot.node, ast.Expr) else None
    if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
        return call.args == [node] and call.func.attr in idioms.PYTHON_ADD_METHODS
    return slot.node is node


def in_string(step: Step, definition: Definition, project: Project) -> str | None:
    """A string can name a pipeline only if the compiler knows it by name."""
    for inner in walk([step]):
        if isinstance(inner, Use) and not project.definitions[inner.name].registered:
            return None
    if isinstance(step, Use):
        step = step.model_copy(update={"name": project.definitions[step.name].bare_name})
    try:
        return print_pipeline([step], definition.syntax)
    except ValueError:
        return None


def spelt(step: Step, beside: Slot, definition: Definition, project: Project) -> str | None:
    """The element or statement to write in the list or block of `beside`."""
    if isinstance(step, Use) and project.definitions[step.name].language == "python":
        return _use(step, beside, project)
    for model, slot in _models(beside, definition):
        if fills_its_string(slot, model) and (text := in_string(step, definition, project)):
            return _as_string(text, slot)
    return _copied(step, beside, project) if isinstance(step, Pass) else None


def _models(beside: Slot, definition: Definition) -> Iterator[tuple[Step, Slot]]:
    """The definition's steps that are in slots of the same kind, nearest first."""
    line = beside.node.lineno
    for step in sorted(walk(definition.steps), key=lambda one: abs(one.location.line - line))[:50]:
        slot = slot_of(beside.file, step)
        if slot and slot.is_statement == beside.is_statement:
            yield step, slot


def _as_string(text: str, model: Slot) -> str | None:
    start, end = model.file.span(model.path[-1])
    source = model.file.source.text
    opening = _OPENING.match(source, start)
    if opening is None or opening[1][0] in text or "\\" in text:
        return None
    quote, dashes = opening[1], opening[2]
    if dashes:
        if "(" in text.partition("{")[0]:
            return None
        text = re.sub(r"\{(.*)\}$", r"=\1", text)
    return (
        f"{source[model.span[0] : start]}{quote}{dashes}{text}{quote}{source[end : model.span[1]]}"
    )


def _copied(step: Pass, beside: Slot, project: Project) -> str | None:
    """Only this file's own code can tell which module a factory is in, and what it takes."""
    for other in project.definitions.values():
        for model in walk(other.steps) if other.location.file == beside.file.path else ():
            if not isinstance(model, Pass) or step.name not in (model.name, model.factory):
                continue
            slot = slot_of(beside.file, model)
            if slot and slot.is_statement == beside.is_statement and model.options == step.options:
                manager, wanted = _manager(slot), _manager(beside)
                text = (
                    re.sub(rf"\b{re.escape(manager)}\b", wanted, slot.text)
                    if manager and wanted
                    else slot.text
                )
                if model.spelling == "code" and _is_in_scope(text, beside):
                    return text
    return None


def _manager(slot: Slot) -> str | None:
    """The list or manager that a statement adds to."""
    for node in ast.walk(slot.node) if slot.is_statement else ():
        if isinstance(node, ast.AugAssign):
            return slot.file.text(node.target)
        if isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
            if isinstance(call.func, ast.Attribute) and call.func.attr in idioms.PYTHON_ADD_METHODS:
                return slot.file.text(call.func.value)
            if call.args and isinstance(call.args[0], ast.Name | ast.Attribute):
                return slot.file.text(call.args[0])
    return None


def _is_in_scope(code: str, slot: Slot) -> bool:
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


def _use(use: Use, beside: Slot, project: Project) -> str | None:
    """None for another module's helper, unless this file already imports it by name."""
    helper = project.definitions[use.name]
    source = project.sources[helper.location.file]
    found = _declaration(helper, parsed(source.path, source.text))
    if found is None or use.bindings:
        return None
    name, node = found
    manager = _manager(beside)
    if isinstance(node, Function):
        spec = node.args
        required = [one.arg for one in (*spec.posonlyargs, *spec.args)]
        required = required[name.startswith("self.") : len(required) - len(spec.defaults)]
        values = [one.value for one in ast.walk(node) if isinstance(one, ast.Return) and one.value]
        if not values or any(ast.unparse(value) in required[:1] for value in values):
            code = (
                f"{name}({', '.join([manager, *required[1:]])})" if manager and required else None
            )
            return code if code and _is_in_scope(code, beside) else None
        code, value = f"{name}({', '.join(required)})", values[-1]
    else:
        code, value = name, node
    if not _is_in_scope(code, beside):
        return None
    if not beside.is_statement:
        return code if _is_string(value) else f"*{code}"
    if manager and idioms.PYTHON_MANAGER_NAMES.fullmatch(manager.rpartition(".")[2]):
        return f"{manager}.add({code})" if _is_string(value) else f'{manager}.add(",".join({code}))'
    return manager and f"{manager}.{'append' if _is_string(value) else 'extend'}({code})"


def _declaration(helper: Definition, file: PythonFile) -> tuple[str, Function | ast.expr] | None:
    """How code names the helper, and the function or value that it is."""
    for function, (name, owner) in file.functions.items():
        if name == helper.bare_name:
            is_method = owner is not None and not function.decorator_list
            return (f"self.{function.name}" if is_method else name), function
    for node in ast.walk(file.tree):
        if not isinstance(node, ast.Assign | ast.AnnAssign):
            continue
        if node.value and node.lineno == helper.location.line:
            return helper.bare_name, node.value
    return None


def _is_string(node: ast.expr) -> bool:
    while isinstance(node, ast.BinOp):
        node = node.left
    if isinstance(node, ast.Call):
        return getattr(node.func, "attr", None) in ("join", "format")
    return isinstance(node, ast.Constant | ast.JoinedStr)
