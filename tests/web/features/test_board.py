"""The board, from its keys and fields to its answer."""

import json
import re
from functools import partial
from itertools import product

import pytest

from soft17.engine.reading.rules import read_rules
from soft17.profile.profile import Profile
from soft17.profile.rule_sets import RuleSet
from soft17.web.features.board.state import Board
from tests.web.harness.page import Page


def tap(page, *ranks):
    for rank in ranks:
        page.press("board-key", rank)
    return page


def lead(page):
    return page.text("#board-lead")


def test_three_taps_give_the_best_move_at_the_table_in_play(page):
    page.open("?table=casino").screen("board")
    assert "Tap or type" in lead(page)
    assert "dealer’s up card" in lead(tap(page, "10", "6"))
    assert lead(tap(page, "10")).startswith("Surrender: giving up half")
    assert page.query == {"screen": "board", "hand": "10,6", "up": "10", "rules": "6D,S17,DAS,LS"}
    assert lead(tap(page, "6")).startswith("Stand")
    assert "bust, with a total of 25" in lead(tap(page.press("board-aim", "hand"), "9"))
    assert lead(page.press("board-back")).startswith("Stand")
    assert "Tap or type" in lead(page.press("board-clear"))


def test_a_link_is_answered_in_full_and_can_be_shared(page, browser):
    page.open("?screen=board&hand=t6&up=K&rules=6d+h17+das")
    assert lead(page).startswith("Hit: a card busts you")
    assert page.texts("#board-chances li") == ["Win 20%", "Push 6%", "Loss 74%"]
    assert "Dealer hits soft 17" in page.text("#board-setting")
    changes = page.texts("#board-changes .row")
    assert changes[0] == "With late surrender Surrender"
    assert re.fullmatch(r"True count of \+0\.\d or more Stand", changes[-1])
    assert lead(page.click("#board-changes button")).startswith("Surrender")
    page.press("board-share")
    shared = Page(browser).open("?" + browser.clipboard.partition("?")[2])
    assert shared.text() == page.text()


@pytest.mark.slow
def test_typing(page):
    page.open("?screen=board&table=Hall").type("#board-hand", "ace seven vs 11")
    assert (page.query["hand"], page.query["up"]) == ("ace seven", "11")
    assert "shuffles for every round" in page.text("#board-changes")
    assert "two ways" in lead(page.type("#board-hand", "16"))
    assert page.texts("#board-lead button") == ["10 6", "A 6"]
    page.press("board-hand", "10 6").type("#board-rules", "SD ES")
    assert lead(page).startswith("Surrender")
    assert "breaks even" in page.text("#board-figures")
    assert not lead(page.switch("board-split")).startswith("Surrender")


def test_a_key_after_a_typed_hand_is_the_dealers_card(page):
    tap(page.open("?screen=board").type("#board-hand", "10 6").key("Enter"), "9")
    assert (page.query["hand"], page.query["up"]) == ("10 6", "9")


@pytest.mark.slow
@pytest.mark.parametrize("linked", [{}, {"hand": "10"}, {"hand": "hard 16"}, {"up": "9"}])
def test_the_keys_fill_what_the_prompt_asks_for(linked):
    typed = [("hand", ""), ("hand", "5"), ("hand", "2 3"), ("hand", "234"), ("up", ""), ("up", "9")]
    edits = [partial(Board.type, slot=slot, text=text) for slot, text in typed]
    for steps in product([*edits, partial(Board.tap, rank="2"), Board.clear], repeat=3):
        board = Board(dict(linked))
        for step in (lambda _: None, *steps):
            step(board)
            if not board.question and not board.error:
                assert board.aim == ("hand" if len(board.cards["hand"]) < 2 else "up"), board.typed


def test_a_choice_between_two_readings_goes_to_the_field_that_had_them(page):
    page.open("?screen=board&hand=T6&up=9").type("#board-seen", "a king").press_named("A K")
    assert (page.query["hand"], page.query["seen"]) == ("T6", "A K")


@pytest.mark.slow
def test_a_link_s_split_is_read_or_can_be_switched_off(page):
    assert page.open("?screen=board&split=True").find("[data-change=board-split]").checked
    page.open("?screen=board&hand=T6&up=5&rules=SP1&split=1").switch("board-split", False)
    assert lead(page).startswith("Stand")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "words", "field"),
    [
        ("hand=<b>x&up=5", "“<b>x” is not a card", "hand"),
        ("hand=AAAA&up=A", "too many of A: the shoe holds 4", None),
        ("hand=T6&up=55", "one up card, not 2", "up"),
        ("hand=T6&up=5&seen=" + "5," * 3_000, "too long", "seen"),
        ("hand=T6&up=5&rules=H17,S17", "“S17” contradicts “H17”", "rules"),
        ("hand=T6&up=5&rules=H17&table=hall", "Only Casino’s rules", "rules"),
        ("hand=T6&up=5&table=poker", "no table called “poker”", "rules"),
        ("hand=AK&up=5", "That is a blackjack", None),
        ("hand=KA&up=5&table=hall", "21 stands by itself", None),
        ("hand=A5&up=5&table=casino&split=1", "only one card", None),
        ("hand=T6&up=5&rules=SP1&split=1", "These rules have no split", None),
        ("hand=T6&up=5&split=maybe", "“maybe” where it needs 1 or 0", None),
    ],
    ids=range(12),
)
def test_a_question_with_no_answer_says_why(page, query, words, field):
    page.open(f"?screen=board&{query}")
    assert words in lead(page)
    assert [e.id for e in page.all("[aria-invalid]")] == [f"board-{field}"] * bool(field)
    assert not page.all("#board-figures, [data-action=board-play]")


@pytest.mark.slow
def test_a_pair_shows_its_other_moves_while_the_split_is_worked_out(page):
    page.open("?screen=board&hand=22&rules=2D,SP3,DAS")
    with page.frozen():
        tap(page, "3")
        while not page.all(".value-bars"):
            page.step()
        assert lead(page) == "Working out the split…"
        assert sorted(page.texts(".value-bars span")) == ["Double", "Hit", "Stand"]
    assert lead(page.rest()).startswith("Split")
    assert page.text(".value-bars [data-best] span") == "Split Best"


def test_a_named_rule_set_is_among_the_tables(page):
    profile = page.open().part(Profile)
    mine = RuleSet("<Seoul>", read_rules(None, "8D H17 DAS"))
    profile.settings = profile.settings._replace(rule_sets=(mine,))
    page.screen("board").choose("board-table", "casino 8D H17 DAS NS")
    assert page.text("#board-felt option[selected]") == "<Seoul>"


def test_rules_too_long_for_the_list_are_shown_whole_in_their_field(page):
    assert page.open("?screen=board&rules=8D").text("option[selected]") == "8D S17 NDAS NS"
    page.type("#board-rules", "8D H17 DAS ENHC OBO ES10")
    assert page.text("#board-felt option[selected]") == "Casino · Other rules"
    assert page.find("#board-rules").value == "8D H17 DAS ENHC OBO ES10"


@pytest.mark.slow
def test_it_touches_no_save_and_shows_nothing_of_a_hole_card(page, browser):
    drawn = set()
    for hole in ("2C", "9C"):
        page.open(f"?table=casino&cards=10S,KH,6D,{hole}").deal()
        saved = dict(browser.storage)
        tap(page.screen("board"), "10", "6", "10")
        drawn.add(page.find("#sheet-body").innerHTML)
        page.press("board-play")
        assert (page.figure("player-total"), page.figure("dealer-total")) == ("16", "10")
        assert page.query == {}
        page.play("surrender")
        assert dict(browser.storage) == saved
    assert len(drawn) == 1


@pytest.mark.slow
def test_a_charts_cell_opens_in_it(page):
    page.open("?table=casino").screen("chart").press("chart-cell", "soft 18 9")
    assert (page.query["hand"], page.query["up"], lead(page)[:3]) == ("A,7", "9", "Hit")
    assert page.back().showing == "chart"


@pytest.mark.slow
def test_a_reviews_decision_opens_in_it(page):
    page.open("?cards=10S,9H,2D,8C,3S").deal().play("hit", "stand").screen("review")
    page.click(".decision:last-child")
    value = page.find("#review-detail [data-action=board]").getAttribute("data-value")
    assert json.loads(value) == {"hand": "10,2,3", "up": "9", "table": "classic"}
    assert lead(page.press("board")).startswith("Hit")
