"""The chart, its card, the course and the drills at Spanish 21, Pontoon and Free Bet."""

import pytest

from soft17.course import edge
from soft17.web.features.card import painting
from soft17.web.shell.sheet import Sheet
from soft17.web.shell.trainer import Trainer
from tests.web.features.test_chart import line
from tests.web.harness.canvas import words_in
from tools import catalogue
from tools.project import ROOT

ON = "#sheet .answers [aria-disabled=false]"


def at(page, rules, screen, cards="9S", language="en"):
    page.open(f"?table=casino&rules={rules}&cards={cards}", language).part(Trainer).rng.seed(1)
    return page.screen(screen)


def wanted(page):
    return page.part(Sheet).screens[-1]._lesson.question.wanted


def test_the_chart_marks_provisos_and_has_a_part_for_the_rescue(page):
    at(page, "spanish", "chart")
    assert line(page, "Hard totals", "15") == "S4• S5• S6♠\ufe0e S6 S6 H H H H H"
    assert line(page, "Rescue", "≤16") == "S S S S S S R R R R"
    assert len(page.all("#chart-marks li")) == 4
    [label] = page.attributes('td[data-value="hard 14 5"]', "aria-label")
    assert label == (
        "Stand; With 5 or more cards: Hit; One card from 6-7-8 or 7-7-7 in one suit: Hit"
    )
    assert "With 3 or more cards, hit hard 11 against 10." in page.find("#provisos").textContent
    assert "the usual chart gives up a further" in page.text("#usual-chart")
    assert "…" not in page.text("#usual-chart")


def test_the_chart_names_the_proviso_that_decides_the_hand(page):
    page.open("?table=casino&rules=spanish&cards=7S,4H,8S,9C").deal().screen("chart")
    assert page.text("#chart-lead").endswith("One card from 6-7-8 or 7-7-7 in spades: Hit")


def test_a_free_hand_has_grids_of_its_own_and_is_marked_there(page):
    page.open("?table=casino&rules=free_bet&cards=9S,8H,9D,KC,KH,8C").deal()
    page.play("split", "stand").screen("chart")
    assert line(page, "Free hand, hard", "17") == "S S S S S H H H S H"
    assert page.attributes("td[aria-current]", "aria-label") == ["Hit"]
    assert "Double hard 9\u2060–\u206011 against any card." in page.texts("#short-version li")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "cell", "best"),
    [("pontoon", "rescue 16 10", "Rescue"), ("free_bet", "hard 17 8 free", "Hit")],
)
def test_a_cell_of_the_rescue_or_a_free_hand_opens_on_the_board(page, rules, cell, best):
    assert f"{best}: " in at(page, rules, "chart").press("chart-cell", cell).text()


def test_a_usual_chart_has_none_of_this(page):
    page.open("?table=casino&screen=chart")
    assert not page.all("#chart-marks, #provisos, #usual-chart, .chart-grid sub")


@pytest.mark.slow
@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_the_card_opens_for_any_rules_with_the_whole_chart_twice(page, language):
    texts = catalogue.load(language)
    page.open("?screen=card&rules=pontoon", language)
    for image in ("#phone-card img", "#wallet-card img"):
        words = words_in(page.find(image))
        assert {texts["casino.preset.pontoon"], texts["chart.rescue"], "A,A", "4•"} <= set(words)
    assert texts["chart.card.phones"] in page.text()
    assert page.table.seat.rules.table != "casino"


def test_the_card_is_saved_and_printed(page):
    page.open("?screen=chart").press("card")
    assert "Classic" in words_in(page.find("#phone-card img"))
    [file] = page.press("share-card").browser.downloads
    assert (file.name, file.type) == ("soft17-strategy-card.png", "image/png")
    assert page.press("print-card").window.printed


def test_a_card_for_unknown_rules_names_the_word(page):
    assert "ZZ" in page.open("?screen=card&rules=6D,ZZ").text()
    assert not page.all("#phone-card")


def test_the_cards_colours_are_the_charts():
    styles = ("css/screens/grid.css", "py/soft17/web/features/chart/style.css")
    for palette, path in zip((painting.SCREEN, painting.PAPER), styles, strict=True):
        style = (ROOT / path).read_text("utf-8")
        for move, (fill, _) in palette.cells.items():
            assert f'[data-move="{move}"] {{ --cell: {fill};' in style


@pytest.mark.parametrize("rules", ["standard", "spanish"])
def test_a_presets_course_needs_no_search(page, monkeypatch, rules):
    monkeypatch.delattr(edge, "chart_cost")
    rungs = at(page, rules, "course").texts(".rung:not(:empty)")
    assert len(rungs) == {"standard": 9, "spanish": 14}[rules]
    assert page.text(".own-edge").startswith(f"With no strategy, the house keeps {rungs[0]}")


def test_without_the_download_the_course_computes_the_same_edges(page):
    built = page.open("?screen=course").texts(".rung")
    page.browser.unreachable.add("ladders.json")
    assert page.reload().texts(".rung") == built


@pytest.mark.slow
def test_the_differences_stand_in_for_the_usual_lessons(page):
    assert "gives up a further" in at(page, "free_bet", "course").text()
    page.press("lesson", "differences")
    assert "Dealer’s 22 pushes" in page.text("#baize")
    page.press("lesson-check")
    while page.all(".drill"):
        page.click(f'{ON}[data-value="{wanted(page)}"]')
    assert "Double hard 11 against A." in page.texts(".thumbs li")
    assert page.text(".onward").startswith("Next: Free hands")
    assert not page.back().all('[data-value="differences"]')


@pytest.mark.slow
def test_a_missed_rescue_is_a_leak_and_is_drilled(page):
    at(page, "pontoon", "course").press("lesson", "rescue").press("lesson-check")
    assert page.text(".feedback") == "You doubled. Keep the hand?"
    assert page.attributes(ON, "data-value") == ["stand", "surrender"]
    wrong = {"stand", "surrender"} - {wanted(page)}
    page.click(f'{ON}[data-value="{wrong.pop()}"]')
    assert "after a double" in page.text(".feedback").lower()
    assert "Doubled" in page.screen("leaks").text(".listing")
    assert page.press("drill", "leaks").text(".feedback") == "You doubled. Keep the hand?"
    assert page.screen("mastery").all(
        'table:has(caption:-soup-contains("Rescue")) [data-level=shaky]'
    )
