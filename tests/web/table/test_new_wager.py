"""A new wager is its class, its texts and its entry in `WAGERS`. These tests add only that."""

import csv
import io
import json
from functools import partial

import pytest

from soft17 import Game, IllegalMove
from soft17.engine import RoundLog
from soft17.engine import events as ev
from soft17.engine.wagers import WAGERS
from soft17.engine.wagers.wager import Checkpoint, PayLine, PricedBet, Settlement
from soft17.odds.search import finish
from soft17.profile.links import practice_query
from soft17.profile.profile import Profile
from soft17.stats.spreadsheet import export
from tests.web.harness import built
from tools import catalogue


class Reds(PricedBet):
    """Pays 3 to 1 if the box's first two cards are red."""

    name = "reds"
    key = "R"
    checkpoint = Checkpoint.DEAL

    def offered(self, rules):
        return rules.table != "classic"

    def price(self, bet):
        return 10

    def settle(self, stake, box, played):
        if all(card.suit in "HD" for card in box.received):
            return Settlement(self.name, stake, 3 * stake, PayLine("red", 2))
        return Settlement(self.name, stake, -stake)


TEXTS = {
    "table.reds.bet": "Reds",
    "table.reds.on": "Two red cards pay 3 to 1.",
    "table.reds.too_dear": "You cannot pay {bet} and {price} for Reds.",
    "table.reds.red": "{n} red cards",
    "table.reds.won": "Reds pays {net} for {line}.",
    "table.reds.lost": "Reds loses {stake}.",
    "review.part.reds": "Reds bets",
    "review.column.reds": "Reds bet",
    "statistics.split.reds": "What Reds paid, less its stakes.",
    "statistics.biggest.reds": "Reds is the biggest part.",
}


@pytest.fixture(autouse=True)
def reds(monkeypatch):
    load, texts = catalogue.load, built.texts

    def with_reds(name):
        found = json.loads(texts(name))
        return json.dumps(found | {"texts": found["texts"] | TEXTS})

    texts("en")  # The harness keeps what it builds, so it must build before the texts change.
    monkeypatch.setitem(WAGERS, Reds.name, Reds())
    monkeypatch.setattr(catalogue, "load", lambda *where: load(*where) | TEXTS)
    monkeypatch.setattr(built, "page", built.page.__wrapped__)
    monkeypatch.setattr(built, "texts", with_reds)


def test_the_engine_takes_it_and_settles_it_before_insurance():
    game = Game("casino", cards="10H AS 9D KC")
    events = game.deal(100, side_bets={"reds": 10})
    assert events[-1] == ev.WagerSettled(0, Settlement("reds", 10, 30, PayLine("red", 2)))
    assert game.balance == 10_000 - 110
    game.play("decline")
    assert (game.round.result.main, game.balance) == (-100, 10_000 - 100 + 30)
    assert practice_query(RoundLog.of(game.round))["reds"] == "1"


@pytest.mark.parametrize(
    ("table", "stakes", "cause"),
    [
        ("classic", {"reds": 10}, "this table has no reds"),
        ("casino", {"blues": 10}, "this table has no blues"),
        ("casino", {"reds": 20}, "the side bets must be {'reds': 10}"),
        ("casino", {"reds": 10}, "does not cover a bet of 50 and its reds bet"),
    ],
)
def test_the_engine_refuses_it_with_the_cause(table, stakes, cause):
    with pytest.raises(IllegalMove, match=cause):
        Game(table, balance=50).deal(50, side_bets=stakes)


def test_the_felt_offers_it_and_says_how_it_ended(page):
    assert not page.open("?table=classic").shown("#reds")
    page.open("?table=casino&bet=50&cards=10H,9S,8D,KC").key("r")
    assert (page.text("#reds"), page.text("#notes")) == ("Reds 10", "Two red cards pay 3 to 1.")
    page.deal().play("stand")
    assert page.text("#notes") == "Reds pays 30 for 2 red cards."
    assert page.text("#result b") == "−20"
    assert page.screen("review").text('[data-part="reds"]') == "Reds bets +30.00"

    page.open("?table=casino&bet=50&reds=1&cards=10S,9S,8D,KC").deal().play("stand")
    assert page.text("#notes") == "Reds loses 10."


def test_the_bet_leaves_room_for_every_side_bet(page):
    page.open("?table=hall&balance=100&bet=20&jackpot=1&reds=1&cards=10S")
    assert page.press("bet-tool", "maximum").text("#bet-amount") == "60"
    assert page.press("add-chip", 1).text("#notes") == "You cannot pay 92 and 10 for Reds."


@pytest.mark.parametrize(("table", "part"), [("casino", "reds"), ("hall", "side_bets")])
def test_it_is_saved_counted_and_exported(page, table, part):
    page.open(f"?table={table}").press("side-bet", "reds").deal().reload().finish()
    played = page.table.seat.game.round
    net = 30 if all(card.suit in "HD" for card in played.visible.box.received[:2]) else -10
    assert played.result.net == played.result.main + net
    assert page.find("#reds")["aria-pressed"] == "true"

    shown = page.screen("statistics").text(f'[data-part="{part}"] > b')
    assert float(shown.replace("−", "-")) == net

    words = partial(catalogue.translate, "en", catalogue.load("en"))
    data = finish(export(page.part(Profile).history.lines(), words))
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert (float(row["Reds bet"]), float(row["Jackpot bet"])) == (net, 0)
