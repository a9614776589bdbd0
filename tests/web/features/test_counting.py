import re
from math import floor
from random import Random

import pytest

from soft17.engine import CASINO
from soft17.engine.cards import parse_cards
from soft17.web.features.counting import questions

CHECKED = {"check_count": True}
RUNNING, TRUE = "[data-testid=running-count]", "[data-testid=true-count]"


def hi_lo(names):
    cards = parse_cards(" ".join(names))
    return sum((2 <= card.value <= 6) - (card.value in (1, 10)) for card in cards)


def number(text):
    return float(text.replace("−", "-").replace("½", ".5"))


def test_a_card_counts_when_it_is_seen(page):
    assert page.open("?table=casino&cards=5S,AH,6D,KC&seen=2,3,4,5,6,2").text(RUNNING) == "+6"
    assert (page.deal().text(RUNNING), page.text(TRUE)) == ("+7", "+1.2")
    assert page.play("decline").text(RUNNING) == "+6"
    assert page.key("c").text("#count [data-action=count]") == "Show the count"
    page.screen("counting").choose("set-system", "ko").switch("set-show-count")
    assert page.text(RUNNING) == "−14"
    assert not page.all(TRUE)


def test_the_count_is_fresh_once_the_cut_card_is_out(page):
    seen = ",".join("23456789" * 3)
    page.open(f"?table=casino&rules=decks=1,penetration=0.5&seen={seen}&cards=KS,KH,QD,QC")
    assert page.deal().text(RUNNING) == "+12"
    assert page.play("stand").text(RUNNING) == "0"


@pytest.mark.slow
def test_checks_and_the_ramp(page):
    page.open("?table=casino", settings=CHECKED).screen("counting").switch("set-ramp")
    page.press("ramp")
    for place in range(5):
        page.type(f"#ramp-bet-{place}", "100")
    assert page.key("Escape").deal().toast == "Your ramp says 100 here, not 50"

    seen = page.wait(5_000).finish().cards("#cloth")
    for _ in range(2):
        assert not page.deal().toast
        seen += page.finish().cards("#cloth")
    assert page.enabled("#deal")
    assert not page.all(RUNNING)
    page.press_named("What is the running count?").press("count-answer", hi_lo(seen))
    assert "Right" in page.text(".feedback")
    assert number(page.text(".givens dd")) == hi_lo(seen)
    assert number(page.press("close-sheet").text(RUNNING)) == hi_lo(seen)


def test_the_ramp_keeps_its_bets_through_off_and_on(page):
    page.open("?table=casino", settings={"ramp": [10, 20, 80]}).screen("counting")
    assert "ramp" not in page.switch("set-ramp", False).stored("settings")
    assert page.switch("set-ramp").text("[data-action=ramp] small") == "10 · 20 · 80"


@pytest.mark.slow
def test_dealing_on_skips_a_check(page):
    page.open("?table=casino", settings=CHECKED)
    for _ in range(3):
        page.deal().finish()
    assert page.shown("#count [data-asking]")
    assert page.key("n").finish().shown(RUNNING)
    assert sum(map(int, page.record[:3])) == 4


@pytest.mark.slow
def test_counting_down_a_deck(page):
    page.open("?table=casino").screen("counting").press("countdown")
    turned = [card for _ in range(48) for card in page.key(" ").cards("#countdown-card")]
    page.key(" ").wait(1_000).press("countdown-answer", hi_lo(turned))
    assert "Right" in page.text(".feedback")
    assert len({*turned, *page.cards(".held")}) == 52
    assert "Fastest so far" in page.screen("counting").text()
    assert page.stored("training")["tallies"] == {"deck": [1, 1, 1, 1]}


def test_reading_the_tray(page):
    page.open("?table=casino").screen("counting").press("quiz", "tray")
    cards = int(re.search(r"\d+", page.find(".discards [role=img]")["aria-label"])[0])
    page.press("quiz-answer", f"{(round(cards / 26) % 11 + 1) / 2:g}")
    assert f"It holds {cards} cards" in page.text(".feedback[data-right=no]")
    assert page.stored("training")["tallies"] == {"tray": [1, 0, 0, 0]}


@pytest.mark.slow
def test_finding_the_true_count(page):
    page.open("?table=casino").screen("counting").press("quiz", "true")
    for _ in range(10):
        running, decks = map(number, page.texts(".givens dd"))
        page.press("quiz-answer", floor(running / decks)).press("quiz-next")
    assert "10 / 10" in page.text()
    assert page.stored("training")["tallies"] == {"true": [10, 10, 10, 10]}


@pytest.mark.parametrize(
    ("given", "true"), [((6, 3), 2), ((7, 2.5), 2), ((-1, 4), -1), ((3, 0.75), 4)]
)
def test_a_true_count_is_rounded_down(t, monkeypatch, given, true):
    monkeypatch.setattr(questions, "count_to_convert", lambda *_: given)
    assert questions.true_question(t, CASINO, Random(1)).answer == true
