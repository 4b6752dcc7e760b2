"""Usage: outside_imports.py FOLDER [SHARED_FILE...]

Prints the modules that an adapter imports and only a package can provide. It runs none of its code.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path


def imports_in(node: ast.AST) -> Iterator[str]:
    """Leaves out those under `try` or `if`, which the adapter may do without."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
        yield node.module
    elif not isinstance(node, ast.Try | ast.If):
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child)


folder, *shared = map(Path, sys.argv[1:])
own = {path.stem: path for path in [*folder.iterdir(), *shared] if path.suffix in ("", ".py")}
seen = {"wirebench_kit", *sys.stdlib_module_names}
names = ["adapter", *(["features"] if "features" in own else [])]
while names:
    name = names.pop().partition(".")[0]
    if name in seen:
        continue
    seen.add(name)
    if name not in own:
        print(name)
        continue
    for file in own[name].rglob("*.py") if own[name].is_dir() else [own[name]]:
        try:
            names += imports_in(ast.parse(file.read_bytes()))
        except SyntaxError:
            continue  # The worker reports it, with its line.
