"""A class name is used once in the package, so that a search for it finds one thing."""

import ast
from collections import defaultdict


def test_no_two_classes_have_one_name(request):
    package = request.config.rootpath / "pipecheck"
    files = defaultdict(list)
    for file in package.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                files[node.name].append(file.relative_to(package).as_posix())
    assert "Finding" in files
    assert {name: found for name, found in files.items() if len(found) > 1} == {}
