"""Each screen and part is given only what it uses, and changes nothing that it is given."""

import ast
import inspect
import re
from graphlib import TopologicalSorter

from soft17.web.shell.parts import Part
from soft17.web.shell.screen import Screen
from tests.web.harness.patches import MODULES
from tools.project import ROOT

CLASSES = [
    kind
    for module in MODULES
    for kind in vars(module).values()
    if isinstance(kind, type)
    and issubclass(kind, Part | Screen)
    and kind.__module__ == module.__name__
]


def injected(kind):
    return {name for name in inspect.get_annotations(kind) if not name.startswith("_")}


def test_every_dependency_is_used():
    unused = []
    for kind in CLASSES:
        source = "".join(inspect.getsource(one) for one in CLASSES if issubclass(one, kind))
        names = injected(kind) - set(re.findall(r"self\.(\w+)", source))
        unused += [f"{kind.__name__}.{name}" for name in names]
    assert not unused


def test_no_feature_sets_an_attribute_of_the_table_or_the_sheet():
    """Overwriting one from outside, as a hook, works for only one feature at a time."""
    assignment = re.compile(r"\b(?:table|sheet|signals|buttons|mode)\.\w+ [-+|]?= .*")
    files = (ROOT / "py/soft17/web/features").rglob("*.py")
    assert not [found for file in files for found in assignment.findall(file.read_text("utf-8"))]


def test_the_shell_has_no_import_cycle_even_for_type_checking():
    """The import contracts skip imports under `TYPE_CHECKING`, so this reads them all."""
    imports = {
        f"soft17.web.shell.{file.stem}": {
            node.module
            for node in ast.walk(ast.parse(file.read_text("utf-8")))
            if isinstance(node, ast.ImportFrom)
        }
        for file in (ROOT / "py/soft17/web/shell").glob("*.py")
    }
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("soft17.web.shell.screen") < order.index("soft17.web.shell.sheet")
