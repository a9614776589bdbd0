"""Defaults that teach, the one offer of the coach, celebrations, sound and touch."""

from types import SimpleNamespace

import pytest

from soft17.engine import TABLES, Result
from soft17.engine.wagers.wager import Settlement
from soft17.web.features.celebrations.state import Cheer, cheer
from soft17.web.features.coach.adviser import Adviser
from soft17.web.features.sound import sound

NEW = {"version": 2}
HIT_20 = "?cards=KS,9H,QD,7C,5S"
RICH = "?table=casino&cards=10S,3H,2D,7C,5C&seen=" + ",".join("23456" * 5)


def test_the_coach_is_offered_once_and_play_goes_on(page):
    page.open(HIT_20, settings=NEW).deal().play("hit")
    assert page.text("#verdict") == "Stand was better. Turn on the coach"
    assert page.showing is None
    assert page.deal().text("#verdict") == ""
    assert page.open(HIT_20).deal().play("hit").text("#verdict") == ""
    assert page.stored("settings")["coach"] == "off"


def test_the_offer_turns_the_coach_on(page):
    page.open(HIT_20, settings=NEW).deal().play("hit").press("coach-on")
    assert page.stored("settings")["coach"] == "mistakes"
    assert page.text("#verdict").startswith("Hit cost")


def test_a_slight_mistake_saves_the_offer_for_a_costly_one(page):
    page.open("?cards=5S,5H,3D,7C,10C,5D", settings=NEW).deal().play("hit").play("stand")
    assert 0 < page.part(Adviser).decisions[0].cost < 1
    assert page.text("#verdict") == ""
    assert "Turn on" in page.open(HIT_20).deal().play("hit").text("#verdict")


def test_a_returning_player_keeps_what_they_had(page):
    assert page.open(HIT_20).deal().play("hit").text("#verdict") == ""
    page.open(RICH).deal().press("hint")
    assert page.find("[data-best]")["data-value"] == "stand"
    assert page.figure("running-count")


def test_a_new_player_at_casino_follows_the_chart_and_sees_no_count(page):
    page.open(RICH, settings=NEW | {"coach": "mistakes"})
    assert not page.all("[data-testid=running-count]")
    assert page.deal().press("hint").find("[data-best]")["data-value"] == "hit"
    assert page.play("hit").text("#advice") == ""


@pytest.mark.parametrize(
    ("address", "sparks", "new_best"),
    [
        ("?cards=KS,9H,AD,7C", 12, True),
        ("?cards=KS,AH,AD,KC", 0, False),
        ("?cards=10S,9H,10D,8C", 0, True),
        ("?cards=10S,9H,10D,8C&balance=500", 0, False),
        ("?table=hall&jackpot=1&cards=10C,AS,8H,9D", 10, True),
        ("?table=hall&jackpot=1&cards=10C,AS,10H,8D", 0, False),
    ],
    ids=["blackjack", "pushed blackjack", "new best", "plain win", "small prize", "lost run"],
)
def test_a_celebration_is_in_proportion_and_a_tap_ends_it(page, address, sparks, new_best):
    page.open(address).deal().finish()
    assert (len(page.all("#sparks i")), bool(page.all("[data-new-best]"))) == (sparks, new_best)
    assert not page.all("#celebration")
    page.do(lambda: page.find("#felt").fire("pointerdown"))
    assert not page.all("#sparks, [data-new-best]")


def test_a_tap_anywhere_ends_a_big_prize(page):
    page.open("?table=hall&jackpot=1&cards=10C,AS,6H,AD,KD").deal().play("stand")
    assert page.text("#celebration strong") == "+500"
    assert not page.click("#celebration strong").all("#celebration")


def test_no_cheer_without_a_gain():
    insured = Result(
        (Settlement("main", 20, 10), Settlement("insurance", 10, -10)),
        blackjacks=1,
        dealer_blackjack=False,
    )
    assert cheer(insured, new_best=True) == Cheer()


def test_repeated_sounds_vary_and_touch_has_a_switch(page, browser, monkeypatch):
    heard, felt = [], []
    monkeypatch.setattr(sound.Audio, "play", lambda _, *played: heard.append(played))
    browser.navigator.vibrate = felt.append
    browser.navigator.userActivation = SimpleNamespace(hasBeenActive=True)
    page.open("?cards=10S,9H,10D,8C", settings=NEW | {"speed": "fast"}).deal().play("stand")
    pitches = [pitch for name, pitch in heard if name == "deal"]
    assert len(set(pitches)) == 4 and all(0.9 < pitch < 1.1 for pitch in pitches)
    assert (heard[-1], felt) == (("win", 1), [[8], [18]])

    page.screen("settings").switch("set-haptics", False).press("close-sheet").deal().finish()
    assert len(felt) == 2


def test_the_share_sheet_is_used_where_there_is_one(page, browser):
    shared = []

    async def share(data):
        shared.append(data["text"] if isinstance(data, dict) else data.text)

    browser.navigator.share = share
    page.open().press("boast")
    assert (len(shared), browser.clipboard) == (1, "")
    assert page.find("#boast")["aria-label"].startswith("Share")


@pytest.mark.parametrize(("bet", "share"), [(5, "84%"), (100, "101%")])
def test_the_jackpot_bet_says_what_it_returns(page, bet, share):
    page.open(f"?table=hall&bet={bet}&cards=2S")
    assert page.text("#returns") == f"Average return {share}"
    assert share in page.press("paytable").text()
    assert "ace first" in page.text(".printed[data-at=hall]")


def test_a_first_bet_suits_the_room_and_the_balance(page):
    assert page.open("?table=hall").text("#bet-amount") == "50"
    seat = page.table.seat
    for balance in (5, 160, 2_500, 10_000, 10**6):
        for room in TABLES["hall"].rooms:
            seat.game._balance = balance
            seat.enter(room.id)
            assert room.minimum <= seat.bet <= room.maximum // 2
            assert seat.bet == room.minimum or seat.bet <= balance // 100
