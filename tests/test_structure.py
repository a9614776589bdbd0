"""Mistakes in the source that no other check would show."""

import re

from soft17.web.features import FEATURES
from tools.project import ROOT

SOURCE = ROOT / "py/soft17"


def test_the_list_of_features_is_their_folders():
    folders = [file.parent.name for file in SOURCE.glob("web/features/*/__init__.py")]
    assert sorted(FEATURES) == sorted(folders)


def test_no_style_makes_each_card_restyle_all_that_holds_it():
    """`:has()` is checked on every change inside an element that it might select."""
    around_the_cards = re.compile(r"(:root|#game|#felt|#cloth|#hands)(:not\([^)]*\))?:has|> :has")
    for sheet in [*(ROOT / "css").rglob("*.css"), *SOURCE.rglob("*.css")]:
        on_screen = sheet.read_text("utf-8").partition("@media print {")[0]
        assert not around_the_cards.search(on_screen), sheet
