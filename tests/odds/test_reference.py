"""The solver against figures from independent calculators."""

import json
from pathlib import Path

import pytest
from shared_cache import CACHE

from soft17 import Game, house_edge, move_values
from soft17.engine.cards import parse_values
from soft17.engine.tables import TABLES
from soft17.odds.advice import advise
from soft17.odds.hands import dealer_odds
from soft17.odds.search import finish

REFERENCE = json.loads((Path(__file__).parents[1] / "reference" / "odds.json").read_text())


def exactly(expected):
    return pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("row", REFERENCE["move_values"])
def test_move_values(row):
    values = move_values(row["table"], row["hand"], row["up"], row.get("seen"), row.get("rules"))
    assert values == exactly(row["values"])
    assert {type(move) for move in values} == {str}


@pytest.mark.parametrize("row", REFERENCE["dealer"])
def test_dealer_odds(row):
    odds = finish(dealer_odds(CACHE, TABLES[row["table"]], *parse_values(row["up"])))
    assert odds.totals == exactly({total: row[str(total)] for total in range(17, 22)})
    assert (odds.bust, odds.blackjack) == exactly((row["bust"], row["blackjack"]))


@pytest.mark.slow
@pytest.mark.parametrize("row", REFERENCE["house_edge"])
def test_house_edge(row):
    assert house_edge(row["table"]) == exactly(row["edge"])


@pytest.mark.slow
@pytest.mark.parametrize("row", REFERENCE["resplit"])
def test_resplits(row):
    for split in row["splits"]:
        values = move_values("casino", split["hand"], split["up"], rules=row["rules"])
        assert values["split"] == pytest.approx(split["value"], abs=0.002)
    assert house_edge("casino", row["rules"]) == pytest.approx(row["edge"], abs=0.0001)


@pytest.mark.parametrize(("hand", "up"), [("9 9", "7"), ("10 10", "6"), ("5 5", "9"), ("8 8", "6")])
def test_move_values_are_the_coachs(hand, up):
    first, second = hand.split()
    game = Game("casino", cards=f"{first}S {up}H {second}D 2C")
    game.deal(10)
    advice = finish(advise(CACHE, game.round.position))
    assert move_values("casino", hand, up) == pytest.approx(advice.values, abs=1e-9)
