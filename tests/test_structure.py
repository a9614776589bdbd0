"""Mistakes in the source that no other check would show."""

import ast
import re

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
            case ast.Assign([ast.Name("SCREENS" | "PARTS" | "FEATURES")], ast.Tuple(items)):
                return all(isinstance(item, ast.Name | ast.Constant) for item in items)
        return False

    code = [
        f"{file.relative_to(SOURCE)}:{node.lineno}"
        for file in SOURCE.glob("web/features/**/__init__.py")
        for node in ast.parse(file.read_text("utf-8")).body
        if not is_declaration(node)
    ]
    assert not code, "Move this code to a file that is named for what it holds."


def test_no_style_makes_each_card_restyle_all_that_holds_it():
    """`:has()` is checked on every change inside an element that it might select."""
    around_the_cards = re.compile(r"(:root|#game|#felt|#cloth|#hands)(:not\([^)]*\))?:has|> :has")
    for sheet in [*(ROOT / "css").rglob("*.css"), *SOURCE.rglob("*.css")]:
        on_screen = sheet.read_text("utf-8").partition("@media print {")[0]
        assert not around_the_cards.search(on_screen), sheet
