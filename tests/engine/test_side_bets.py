"""Casino's side bets: their lines, their pays, and how a table keeps them."""

from random import Random

import pytest

from soft17 import Game, IllegalMove
from soft17.engine import CASINO
from soft17.engine import events as ev
from soft17.engine.reading.rules import read_rules
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.side_bets import read_pay, read_pays, read_side_bet
from soft17.engine.tables import format_options, options_of, table_rules
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS

OWN = {"side_bets": ["21+3", "any-pair"], "side_pays": {"21+3": [9, 9, 9, 9, 2.5], "over-13": [3]}}


def finished(game):
    while moves := game.legal_moves:
        game.play(next(move for move in ("decline", "stand") if move in moves))
    return game.round.result


def side_net(name, cards, rules=None):
    game = Game("casino", cards=cards, rules=rules)
    game.deal(100, side_bets={name: 10})
    return finished(game).net_of(name)


def test_the_usual_pays_never_change_since_saves_leave_them_out():
    assert {name: bet.usual_pays for name, bet in PAYTABLE_BETS.items()} == {
        "any-pair": (11,),
        "perfect-pairs": (25, 12, 6),
        "over-13": (1,),
        "under-13": (1,),
        "lucky-ladies": (1000, 125, 19, 9, 4),
        "21+3": (100, 40, 30, 10, 5),
        "buster": (250, 50, 12, 4, 2, 2),
    }


# The cards are the player's first, the up card, the player's second, and the dealer's others.
@pytest.mark.parametrize(
    ("name", "cards", "pay"),
    [
        ("any-pair", "KS 9H KH 9D", 11),
        ("any-pair", "KS 9H QS 9D", -1),
        ("perfect-pairs", "8D 9H 8D 9D", 25),
        ("perfect-pairs", "8S 9H 8C 9D", 12),
        ("perfect-pairs", "8S 9H 8D 9D", 6),
        ("over-13", "10S 9H 4D 9D", 1),
        ("over-13", "AS 9H KD 9D", -1),
        ("over-13", "10S 9H 3D 9D", -1),
        ("under-13", "10S 9H 3D 9D", -1),
        ("under-13", "AS 9H KD 9D", 1),
        ("lucky-ladies", "QH AS QH KD", 1000),
        ("lucky-ladies", "QH KD QH AS", 1000),
        ("lucky-ladies", "QH AS QH 9D", 125),
        ("lucky-ladies", "QH 9S QH 9D", 125),
        ("lucky-ladies", "QD AS QD KD", 19),
        ("lucky-ladies", "AC 9S 9C 9D", 9),
        ("lucky-ladies", "KC 9S KS 9D", 4),
        ("lucky-ladies", "AC 9S AC 9D", -1),
        ("21+3", "7S 7S 7S KD", 100),
        ("21+3", "AS 2S 3S KD", 40),
        ("21+3", "7S 7H 7S KD", 30),
        ("21+3", "AS QH KS 9D", 10),
        ("21+3", "AS 2H KS 9D", -1),
        ("21+3", "7S 7S 2S KD", 5),
        ("buster", "KS 2S QS 2H 2D 2C 2S 2H 4D KD", 250),
        ("buster", "KS 2S QS 2H 2D 2C 2S 6H KD", 50),
        ("buster", "KS 2S QS 2H 2D 2C 8H KD", 12),
        ("buster", "KS 2S QS 2H 2D 10H KD", 4),
        ("buster", "KS 2S QS 4H 10H KD", 2),
        ("buster", "AS 6S QS 10H KD", 2),
        ("buster", "KS 6S QS 10H 5D", -1),
    ],
)
def test_the_first_line_that_fits_is_paid(name, cards, pay):
    assert side_net(name, cards) == 10 * pay


def test_the_queens_wait_for_a_blackjack_that_is_found_last():
    assert side_net("lucky-ladies", "QH AS QH KD", "macau") == 10_000


@pytest.mark.parametrize(("cards", "settled"), [("KH AS KH 9D", 1), ("QH AS QH KD", 0)])
def test_only_the_queens_are_still_open_at_the_offer_of_insurance(cards, settled):
    game = Game("casino", cards=cards)
    events = game.deal(100, side_bets={"lucky-ladies": 10})
    assert "insure" in game.legal_moves
    assert sum(isinstance(event, ev.WagerSettled) for event in events) == settled


def test_a_table_pays_its_own_pays():
    assert side_net("21+3", "7S 7S 2S KD", OWN) == 25


@pytest.mark.parametrize("name", PAYTABLE_BETS)
def test_a_side_bet_never_changes_the_main_result(name):
    for seed in range(60):
        plain, sided = (Game("casino", rng=Random(seed)) for _ in range(2))
        plain.deal(100)
        sided.deal(100, side_bets={name: 20})
        result = finished(sided)
        assert result.main == finished(plain).main
        assert sided.balance == plain.balance + result.net_of(name)


def test_only_casino_takes_them():
    with pytest.raises(IllegalMove, match="no any-pair"):
        Game("hall").deal(10, side_bets={"any-pair": 10})


def test_rules_keep_them_in_every_written_form():
    rules = table_rules("casino", OWN | {"decks": 2})
    assert rules.side_bets == ("any-pair", "21+3")
    assert rules.main_game == table_rules("casino", {"decks": 2})
    assert table_rules("casino", options_of(rules)) == rules
    for text in (write_rules(rules), format_options(rules)):
        assert read_rules("casino", text) == rules
        assert read_rules("casino", text.replace("+", " ").upper()) == rules


def test_the_usual_pays_are_no_change():
    assert read_rules("casino", "side_pays=any-pair:11.0") == CASINO


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"side_bets": ["any-pair", "21+3", "buster"]}, "at most 2 side bets, not 3"),
        ({"side_bets": ["jackpot"]}, "unknown side bet 'jackpot'"),
        ({"side_bets": 3}, "a list of names"),
        ({"side_pays": {"21+3": [9]}}, r"21\+3 needs 5 pays, such as 100 40 30 10 5, not 1"),
        ({"side_pays": {"any-pair": 11}}, "a list of numbers"),
        ({"side_pays": "11"}, "unknown side bet '11'"),
        ({"side_pays": "any-pair:-1"}, "a pay is a number from 0"),
        ({"side_pays": [11]}, "must map names to pays"),
        *(
            ({"side_pays": {"any-pair": [pay]}}, "a pay is a number from 0")
            for pay in (-1, 1.25, 100_001, True, "11", None, float("nan"), float("inf"), 10**400)
        ),
    ],
)
def test_bad_side_bets_are_refused_by_name(options, error):
    with pytest.raises(ValueError, match=error):
        table_rules("casino", options)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *((name, name) for name in PAYTABLE_BETS),
        ("Perfect Pairs", "perfect-pairs"),
        ("２１＋３", "21+3"),
        ("21 3", "21+3"),
        ("LUCKY_LADIES", "lucky-ladies"),
        ("완벽", None),
        ("13", None),
    ],
)
def test_names_are_read_as_people_type_them(typed, name):
    if name:
        assert read_side_bet(typed).name == name
    else:
        with pytest.raises(ValueError, match="unknown side bet"):
            read_side_bet(typed)


@pytest.mark.parametrize("typed", ["25 12 6", "25:1, 12:1, 6:1", "25 to 1 / 12 to 1 / 6 to 1"])
def test_pays_are_read_as_a_felt_prints_them(typed):
    assert read_pays(typed, 3) == [25, 12, 6]


@pytest.mark.parametrize("typed", ["", "-3", "x", "5:0", "5:4", "1e9"])
def test_a_bad_pay_is_quoted(typed):
    with pytest.raises(ValueError, match=f"not '{typed}'"):
        read_pay(typed)
