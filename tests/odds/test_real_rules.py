"""No hole card, original bets only and early surrender."""

import json
from pathlib import Path

import pytest

from soft17 import Game, house_edge, move_values
from soft17.engine.tables import PRESETS, table_rules

REFERENCE = json.loads((Path(__file__).parents[1] / "reference" / "real-rules.json").read_text())
MACAU = PRESETS["macau"]


def played(cards, moves, rules):
    game = Game("casino", cards=cards, rules=rules)
    game.deal(100)
    for move in moves:
        game.play(move)
    return game.round


@pytest.mark.parametrize("row", REFERENCE["values"])
def test_move_values(row):
    values = move_values("casino", row["hand"], row["up"], rules=row["rules"])
    assert values == pytest.approx(row["values"], abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("row", REFERENCE["edges"] + REFERENCE["published_edges"])
def test_house_edge(row):
    edge = house_edge("casino", row["rules"])
    assert edge == pytest.approx(row["edge"], abs=row.get("within", 1e-9))


def test_macau_s_edge_shows_as_published():
    assert f"{house_edge('casino', MACAU):.2%}" == "0.16%"


@pytest.mark.parametrize("row", REFERENCE["rounds_at_a_bet_of_100"], ids=lambda row: row["about"])
def test_round(row):
    ended = played(row["cards"], row["moves"], row["rules"])
    assert ended.result.net == ended.balance - 10_000 == row["net"]
    assert " ".join(map(str, ended.cards)) == row["cards"]


@pytest.mark.parametrize(
    ("given", "completed"),
    [
        ({"peek": False}, {"surrender": True, "hole_card": True, "original_bets_only": False}),
        ({"hole_card": False}, {"peek": False}),
        ({"surrender": "early"}, {"peek": False, "hole_card": True}),
        ({"original_bets_only": True}, {"peek": True, "original_bets_only": False}),
    ],
)
def test_rules_with_one_reading_are_completed(given, completed):
    rules = table_rules("casino", given)
    assert {name: getattr(rules, name) for name in completed} == completed


@pytest.mark.parametrize("rival", [{"hole_card": False}, {"surrender": "early_not_ace"}])
def test_a_peek_that_cannot_be_is_refused_by_name(rival):
    with pytest.raises(ValueError, match=f"{next(iter(rival))}.* peek true"):
        table_rules("casino", rival | {"peek": True})
