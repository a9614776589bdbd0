"""Several boxes and side bets' spots on the page."""

import csv
import io
import json

import pytest

from soft17.engine import Bet, Game
from soft17.odds.search import finish
from soft17.profile.profile import Profile
from soft17.profile.save import write_seat
from soft17.profile.seat import Seat
from soft17.stats.spreadsheet import export
from soft17.web.features.loader import Features

# Against a 6: 8 8 in hearts, and 10 7. The dealer makes 19.
TWO = "?bet=100+50&cards=8H,10S,6H,8H,7D,10C,KS,QD,3C"


def stakes(page):
    return page.texts(".box button b")


def cards(page):
    return [[b.textContent for b in box.querySelectorAll(".other b")] for box in page.all(".box")]


def with_boxes(page, count):
    page.open("?table=casino").screen("play").press("boxes")
    return page.choose("set-boxes", str(count)).press("close-sheet")


@pytest.mark.slow
def test_nothing_of_it_is_loaded_or_drawn_until_it_is_turned_on(page):
    page.open("?table=casino").deal().finish()
    assert "boxes" not in page.part(Features)._requested
    assert not page.all("#boxes, [data-boxes]")
    with_boxes(page, 2)
    assert stakes(page) == ["50", ""]
    page.screen("boxes").choose("set-boxes", "1").press("close-sheet")
    assert not page.all(".box, [data-boxes]")


@pytest.mark.slow
def test_chips_go_on_the_box_that_was_tapped_and_repeat_puts_them_all_back(page):
    with_boxes(page, 3).press("choose-spot", 2).press("add-chip", 100)
    assert stakes(page.reload()) == ["50", "", "100"]
    page.deal().finish()
    assert page.table.seat.last_bets == (Bet(50), Bet(100))
    assert sum(map(int, page.record[:3])) == 1
    page.press("bet-tool", "clear").press("choose-spot", 1).press("bet-tool", "maximum")
    assert stakes(page) == ["", "2,000", ""]
    assert stakes(page.press("bet-tool", "repeat")) == ["50", "100", ""]

    (line,) = page.part(Profile).history.lines()
    _, row = csv.reader(io.StringIO(finish(export([line], str)).decode("utf-8-sig")))
    assert (row[9], row[10].count(" | "), row[13].count(" | ")) == ("150", 1, 1)


@pytest.mark.slow
def test_the_box_in_play_is_large_and_the_others_keep_their_cards(page):
    page.open(TWO).deal()
    assert (page.cards("#hands"), cards(page)) == (["8H", "8H"], [["8", "8"], ["10", "7"]])
    assert "Box 2: You get 7 of diamonds. Total 17." in page.text("#announcer")
    page.play("split", "stand", "stand")
    assert page.cards("#hands") == ["10S", "7D"]
    assert page.attributes(".box", "aria-current") == [None, "true"]
    assert stakes(page) == ["200", "50"]
    page.play("stand")
    assert page.texts(".box-net") == ["−200", "−50"]
    assert page.texts(".box-total") == ["18", "18", "17"]
    assert page.figure("result") == "You lose −250"
    assert page.attributes("#cloth", "data-layout") == ["abreast"]


def test_a_reload_comes_back_to_the_box_in_play(page):
    game = Game("casino", cards="8H 10S 6H 8H 7D 10C")
    game.deal([100, 50])
    game.play("stand")
    seat = Seat(game)
    seat.bets = list(seat.last_bets)
    save = {"version": 3, "lost_rounds": 0, "tables": {"casino": write_seat(seat)}}
    page.open("?table=casino", storage={"soft17:save": json.dumps(save)})
    assert (page.cards("#hands"), cards(page)) == (["10S", "7D"], [["8", "8"], ["10", "7"]])
    assert (stakes(page), page.figure("balance")) == (["100", "50"], "9,850")
    assert page.attributes(".box", "aria-current") == [None, "true"]


def test_insurance_is_asked_of_each_box_by_name(page):
    page.open("?bet=100+200&cards=10S,9H,AD,10D,9C,KC").deal()
    assert page.notes.startswith("Box 1: Insurance? It costs 50")
    page.play("insure")
    assert page.notes.startswith("Box 2: Insurance? It costs 100")
    assert (page.cards("#hands"), page.texts(".box-news")) == (["9H", "9C"], ["Insured 50", ""])
    page.play("insure")
    assert "insurance pays 300" in page.notes
    assert page.figure("balance") == "10,000"


def test_a_side_bet_names_the_line_that_it_hit_as_soon_as_it_is_decided(page):
    page.open(f"{TWO}&side=21+3:10").deal()
    assert page.texts(".box-news") == ["Flush +50", ""]
    assert stakes(page) == ["100", "+50", "50", "−10"]
    assert "Box 1: 21+3: Flush pays 50." in page.text("#announcer")
    page.play("stand", "stand")
    assert (page.texts(".box-net"), page.figure("result")) == (["+150", "+40"], "You win +190")


def test_one_box_keeps_its_cards_large_and_gets_a_note_on_its_side_bet(page):
    page.open("?bet=100&side=buster:20&cards=QH,6H,QH,10C,KS").deal().play("stand")
    assert page.cards("#hands") == ["QH", "QH"]
    assert "Buster: Bust with 3 cards pays 40." in page.notes


def test_the_keyboard_reaches_every_spot_and_a_refused_chip_changes_nothing(page):
    page.open("?bet=20+10&side=buster:0&balance=60&cards=2S").key("b").key("1")
    assert "10 here, 40 in all." in page.text("#announcer")
    page.key("2")
    assert page.notes == "A side bet cannot be more than its box’s bet."
    page.key("b").key("2")
    assert page.notes == "Your score does not cover bets of 90 in all."
    assert stakes(page) == ["20", "10", "10", ""]
    assert page.attributes(".box button", "aria-pressed") == ["false", "false", "true", "false"]


@pytest.mark.slow
def test_bets_that_a_loss_has_left_uncovered_can_be_brought_down_one_by_one(page):
    page.open("?bet=100+100+100&balance=350&cards=10,10,10,10,7,7,7,9").deal()
    page.play("stand", "stand", "stand")
    for box in range(3):
        assert not page.enabled("#deal")
        page.press("choose-spot", box).press("bet-tool", "minimum")
    assert page.enabled("#deal")


def test_boxes_and_other_players_leave_room_for_each_other(page):
    with_boxes(page, 3).screen("others")
    assert page.attributes("[name=set-others]", "value")[-1] == "4"
    assert "Fewer boxes make room" in page.text()
    page.screen("boxes").choose("set-boxes", "1").screen("others").choose("set-others", "5")
    assert page.screen("boxes").attributes("[name=set-boxes]", "value") == ["1", "2"]


def test_the_review_shows_every_box(page):
    page.open(TWO).deal().play("stand", "stand").press("review")
    assert page.texts("#review-felt .who") == ["Dealer", "Box 1", "Box 2"]
    assert [row[:6] for row in page.texts(".decision")] == ["Box 1:", "Box 2:"]


@pytest.mark.slow
def test_the_count_and_the_coach_use_the_cards_of_every_box(page):
    """A 16 hits against a 10, unless the other boxes have taken the small cards."""
    best = []
    for cards in ("10,10,10,10,6,K,K,9", "10,4,5,10,6,5,4,9"):
        settings = {"show_count": True, "coach": "always", "standard": "exact"}
        page.open(f"?rules=2D&bet=10+10+10&cards={cards}", settings=settings).deal()
        page.press("hint")
        best.append((page.texts("#count b")[0], page.find("#moves [data-best]")["data-value"]))
    assert best == [("−5", "hit"), ("+3", "stand")]


def test_a_test_shoe_is_dealt_to_the_ramps_boxes_and_its_report_opens(page):
    settings = {"version": 3, "ramp": {"bet": 50, "boxes": 2, "steps": []}}
    page.open("?screen=test-shoe", settings=settings).press("test-begin").deal().finish()
    assert len(page.all(".box-net")) == 2
    assert "before the cut card" in page.press("test-end").text()
    assert len(page.table.seat.bets) == 1


def test_the_boxes_screen_leads_to_the_side_bets(page):
    page.open("?screen=boxes").press("side-bets")
    assert page.shown("#side-paytable")
