"""Mistakes in the source that no other check would show."""

import ast
import re
from collections import defaultdict

from soft17.web.features import FEATURES
from tools.project import ROOT

SOURCE = ROOT / "py/soft17"


def test_the_list_of_features_is_their_folders():
    folders = [file.parent.name for file in SOURCE.glob("web/features/*/__init__.py")]
    assert sorted(FEATURES) == sorted(folders)


def test_a_features_init_file_holds_only_its_declaration():
    def is_declaration(node):
        match node:
            case ast.ImportFrom() | ast.Expr(ast.Constant(str())):
                return True
            case ast.Assign(
                [ast.Name("SCREENS" | "PARTS" | "ON_DEMAND_PARTS" | "FEATURES")], ast.Tuple(items)
            ):
                return all(isinstance(item, ast.Name | ast.Constant) for item in items)
        return False

    code = [
        f"{file.relative_to(SOURCE)}:{node.lineno}"
        for file in SOURCE.glob("web/features/**/__init__.py")
        for node in ast.parse(file.read_text("utf-8")).body
        if not is_declaration(node)
    ]
    assert not code, "Move this code to a file that is named for what it holds."


def type_names(source):
    """Yield the name of each class, and of each alias, which is assigned to a CamelCase name."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.ClassDef(name):
                yield name.lstrip("_")
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                if re.fullmatch(r"_*[A-Z][A-Za-z0-9]*[a-z][A-Za-z0-9]*", name):
                    yield name.lstrip("_")


def test_type_names_are_classes_and_aliases_but_not_constants():
    source = "class _Hand: ...\nHands = list[int]\nRow: TypeAlias = int\nMOST = 1\nsize = 2"
    assert list(type_names(source)) == ["Hand", "Hands", "Row"]


def test_no_two_types_share_a_name():
    files = defaultdict(list)
    for file in SOURCE.rglob("*.py"):
        for name in type_names(file.read_text("utf-8")):
            files[name].append(file.relative_to(SOURCE).as_posix())
    assert {name: found for name, found in files.items() if len(found) > 1} == {}


def test_no_style_makes_each_card_restyle_all_that_holds_it():
    """`:has()` is checked on every change inside an element that it might select."""
    around_the_cards = re.compile(r"(:root|#game|#felt|#cloth|#hands)(:not\([^)]*\))?:has|> :has")
    for sheet in [*(ROOT / "css").rglob("*.css"), *SOURCE.rglob("*.css")]:
        on_screen = sheet.read_text("utf-8").partition("@media print {")[0]
        assert not around_the_cards.search(on_screen), sheet
