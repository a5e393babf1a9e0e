"""The op that a registered pipeline runs on, which its registration does not say."""

from pipecheck.model.definition import DEFAULT_ANCHOR
from pipecheck.model.registry import Registry
from pipecheck.model.steps import Step, blocks
from pipecheck.readers import idioms

_MODULE = DEFAULT_ANCHOR["mlir"]


def evident_anchor(steps: tuple[Step, ...], registry: Registry) -> tuple[str, ...]:
    """The module, if a step at the top level needs that and none needs another op."""
    needs_module, pending, seen = False, [steps], set()
    while pending:
        block = pending.pop()
        if id(block) in seen:
            continue
        seen.add(id(block))
        for step in block:
            if step.kind == "pass":
                entry = registry.get(step.name)
                if entry and entry.anchor and _MODULE not in entry.anchor:
                    return ()
                needs_module |= bool(entry and entry.anchor)
            elif step.kind == "nest":
                needs_module |= step.ops == (idioms.OP_TYPES["FuncOp"],)
            else:
                pending += (step.body or (),) if step.kind == "use" else blocks(step)
    return (_MODULE,) if needs_module else ()
