"""The engine's interface, its refusals, and the Casino rules that the reference rounds lack."""

import subprocess
import sys
from random import Random

import pytest

from soft17 import Game, IllegalMove
from soft17.engine import events as ev
from soft17.engine.bets import largest_bet
from soft17.engine.cards import DECK, parse_cards, unpack_cards
from soft17.engine.hands import total_of
from soft17.engine.moves import unpack_moves
from soft17.engine.round_log import RoundLog
from soft17.engine.shoe import Shoe
from soft17.engine.tables import PRESETS, format_options, parse_options, table_rules
from soft17.engine.visible import VisibleRound


def played(table, cards, *moves, bet=100, jackpot=False, **options):
    game = Game(table, cards=cards, **options)
    game.deal(bet, jackpot)
    for move in moves:
        game.play(move)
    return game


def test_the_engine_needs_no_browser_and_no_solver():
    code = "import sys, soft17; soft17.Game('hall').deal(5); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-S", "-c", code], cwd="py", capture_output=True, text=True
    )
    loaded = set(run.stdout.split())
    assert "soft17.engine.round" in loaded
    assert not loaded & {"js", "pyscript", "soft17.odds", "soft17.web"}


def test_cards_are_read_as_people_write_them():
    cards = parse_cards("as, 10h  T♦,q♣\ufe0f\n2S")
    assert [str(card) for card in cards] == ["AS", "10H", "10D", "QC", "2S"]


@pytest.mark.parametrize(
    ("values", "playing", "finished"),
    [
        ([1, 6], "7 / 17", "17"),
        ([1, 6, 10], "17", "17"),
        ([1, 1], "2 / 12", "12"),
        ([1, 10], "21", "21"),
    ],
)
def test_totals(values, playing, finished):
    assert total_of(values).text() == playing
    assert total_of(values).text(finished=True) == finished


@pytest.mark.parametrize(
    ("table", "arguments", "cause"),
    [
        ("poker", {}, "unknown table 'poker'"),
        ("classic", {"cards": "AS 1X"}, "unknown card '1X'"),
        ("classic", {"cards": "A A A A A"}, "too many of A"),
        ("classic", {"cards": ["AS"]}, "must be text"),
        ("classic", {"cards": "AS AS"}, "too many of AS"),
        ("hall", {"cards": "AS " * 7}, "too many of AS"),
        ("classic", {"room": "starter"}, "no rooms"),
        ("hall", {"room": "attic"}, "unknown room 'attic'"),
        ("hall", {"rules": {"decks": 2}}, "rules cannot be changed"),
        ("hall", {"seen": "5"}, "shuffled for every round"),
        ("classic", {"balance": 0}, "balance"),
        ("classic", {"balance": 10.5}, "balance"),
        ("hall", {"balance": 4}, "balance"),
        ("casino", {"balance": 9}, "balance"),
        ("casino", {"rules": {"jokers": 2}}, "unknown option 'jokers'"),
        ("casino", {"rules": {"start": 5}}, "unknown option 'start'"),
        ("casino", {"rules": {"decks": 9}}, "decks"),
        ("casino", {"rules": {"decks": True}}, "decks"),
        ("casino", {"rules": {"peek": 1}}, "peek"),
        ("casino", {"rules": {"penetration": 0.95}}, "penetration"),
        ("casino", {"rules": {"penetration": float("nan")}}, "penetration"),
        ("casino", {"rules": {"blackjack_pays": "3:1"}}, "blackjack_pays"),
        ("casino", {"rules": {"peek": True, "surrender": "early"}}, "surrender"),
        ("casino", {"rules": {"decks": 1}, "seen": "A A A A A"}, "too many of A"),
        ("casino", {"rules": {"decks": 1}, "seen": "2 3 4 5 6 7 8 9 J Q " * 4}, "fewer than 15"),
    ],
)
def test_nonsense_is_refused_with_its_cause(table, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game(table, **arguments)


@pytest.mark.parametrize(
    ("table", "bet", "cause"),
    [
        ("hall", 4, "under the minimum of 5"),
        ("hall", 101, "over the maximum of 100"),
        ("hall", 7.5, "whole number"),
        ("hall", "10", "whole number"),
        ("hall", 60, "balance of 50 does not cover"),
        ("casino", 25, "multiple of 10"),
        ("classic", 30, "one chip of 10, 50, 100, 200"),
    ],
)
def test_a_refused_bet_says_why(table, bet, cause):
    with pytest.raises(IllegalMove, match=cause):
        Game(table, balance=50).deal(bet)


def test_no_move_between_rounds_and_no_deal_in_one():
    game = Game("classic", cards="10S 9H 6D 8C")
    with pytest.raises(IllegalMove, match="deal first"):
        game.play("hit")
    game.deal(50)
    with pytest.raises(IllegalMove, match="not over"):
        game.deal(50)
    with pytest.raises(IllegalMove, match="hit, stand, double"):
        game.play("fold")
    assert game.balance == 950


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "net"),
    [
        ("10S AH 9D KC", ["insure"], {}, 0),
        ("10S AH 9D KC", ["decline"], {}, -100),
        ("10S AH 9D 7C", ["insure", "stand"], {}, 50),
        ("AS AH KD KC", ["insure"], {}, 100),
        ("AS AH KD 7C", ["insure"], {}, 100),
        ("AS AH KD 7C", ["decline"], {}, 150),
        ("AS AH KD 7C", [], {"insurance": False, "blackjack_pays": "6:5"}, 120),
        ("KS 9H AD 7C", [], {"blackjack_pays": "1:1"}, 100),
        ("10S KH 6D 9C", ["surrender"], {}, -50),
        ("10S KH 6D AC", [], {}, -100),
        ("10S 6H 8D AC 4S", ["stand"], {}, 100),
        ("10S 6H 8D AC 4S", ["stand"], {"hits_soft_17": True}, -100),
        ("6S KH 5D AC KS", ["double"], {"peek": False, "surrender": False}, -200),
        ("6S AH 5D KC KS", ["insure", "double"], {"peek": False, "surrender": False}, -100),
        ("8S 7H 8D KC 3S KS KD", ["split", "double", "stand"], {}, 300),
        ("AS 7H AD KC 2S KS", ["split"], {}, 0),
        ("AS 7H AD KC AH 9S", ["split"], {}, 0),
        ("AS 7H AD KC AH 9S 9D 9C", ["split", "split"], {"resplit_aces": True}, 300),
        ("AS 7H AD KC 2S 7S KS", ["split", "double"], {"hit_split_aces": True}, 300),
        ("9S 7H 9D KC 9H 9C 9S KS KS KS", ["split"] * 3 + ["stand"] * 4, {}, 400),
    ],
)
def test_casino_round(cards, moves, rules, net):
    game = played("casino", cards, *moves, rules=rules)
    assert (game.legal_moves, game.balance) == ((), 10_000 + net)


@pytest.mark.parametrize(
    ("cards", "moves", "rules", "legal"),
    [
        ("8S 7H 8D KC", [], {}, "hit stand double split surrender"),
        ("8S AH 8D KC", [], {}, "insure decline"),
        ("8S 7H 8D KC", [], {"max_hands": 1, "surrender": False}, "hit stand double"),
        ("8S 7H 8D KC 8H", ["split"], {}, "hit stand double split"),
        ("8S 7H 8D KC 8H", ["split"], {"max_hands": 2, "double_after_split": False}, "hit stand"),
        ("9S 7H 9D KC 9H 9C 9S", ["split"] * 3, {}, "hit stand double"),
        ("AS 7H AD KC AH", ["split"], {"resplit_aces": True}, "stand split"),
        ("5S 7H 4D KC", [], {"double_on": "9-11"}, "hit stand double surrender"),
        ("5S 7H 4D KC", [], {"double_on": "10-11"}, "hit stand surrender"),
        ("AS 7H 9D KC", [], {"double_on": "9-11"}, "hit stand surrender"),
        ("2S 7H 4D KC 2H", ["hit"], {}, "hit stand"),
    ],
)
def test_casino_moves(cards, moves, rules, legal):
    assert " ".join(played("casino", cards, *moves, rules=rules).legal_moves) == legal


def test_insurance_is_offered_only_to_those_who_can_pay():
    assert played("casino", "10S AH 9D 7C", balance=140).legal_moves == (
        "hit",
        "stand",
        "surrender",
    )


def test_the_shoe_lasts_until_the_cut_card():
    game = Game("casino", rules={"decks": 2, "penetration": 0.5}, rng=Random(1))
    shuffles = 0
    for _ in range(60):
        before = game.shoe.dealt
        shuffled = game.deal(10)[0] == ev.Shuffled(discards_only=False)
        assert shuffled == (before >= 52)
        assert len(game.round.setup.seen) == (0 if shuffled else before)
        shuffles += shuffled
        while game.legal_moves:
            game.play("stand" if "stand" in game.legal_moves else "decline")
    assert shuffles > 3


def test_a_shoe_that_empties_plays_on_from_the_discards():
    last = parse_cards("2S 3H 2D 3C 2H 2C 3S 3D 4S 4H 4D 4C AS AH AD")
    seen = " ".join(card.rank for card in DECK if card not in last)
    game = played("casino", " ".join(map(str, last)), rules={"decks": 1}, seen=seen, rng=Random(2))
    while game.legal_moves:
        game.play("split" if "split" in game.legal_moves else "hit")
    events = game.round.events
    assert ev.Shuffled(discards_only=True) in events
    assert len(set(game.round.cards)) == len(game.round.cards) > 15
    assert RoundLog.of(game.round).replay()[0].events == events
    assert len(VisibleRound(game.round.setup, events).seen) == len(game.round.cards)
    assert game.deal(10)[0] == ev.Shuffled(discards_only=False)


def test_the_pool_gains_each_jackpot_bet_and_returns_to_its_start():
    assert played("hall", "10C 9S 7H 9D", bet=15, jackpot=True).pool == 250_008
    moves = ["hit", "hit", "hit", "stand"]
    won = played("hall", "10C AH 7H AH AH AH 6C", *moves, bet=10, jackpot=True, pool=300_000)
    assert (won.balance, won.pool) == (10_000 + 10 - 5 + 300_005, 250_000)


@pytest.mark.parametrize("options", PRESETS.values(), ids=list(PRESETS))
def test_options_survive_as_text(options):
    rules = table_rules("casino", options)
    assert table_rules("casino", parse_options(format_options(rules))) == rules


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        ("poker", None, "unknown table 'poker'"),
        ("hall", {"decks": 2}, "rules cannot be changed"),
        ("casino", ["decks"], "must map options to values, not be list"),
    ],
)
def test_rules_that_a_table_cannot_have_are_refused(table, options, cause):
    with pytest.raises(ValueError, match=cause):
        table_rules(table, options)


def test_a_stray_letter_in_packed_cards_or_moves_is_named():
    with pytest.raises(ValueError, match="unknown card '3'"):
        unpack_cards("Ab3")
    with pytest.raises(ValueError, match="unknown move 'x'"):
        unpack_moves("hx")


def test_a_log_with_a_card_too_many_is_refused():
    log = RoundLog.of(played("classic", "10S 9H 9D 9C", "stand").round)
    with pytest.raises(ValueError, match="do not match"):
        log._replace(cards=(*log.cards, DECK[0])).replay()


def test_a_split_ace_that_cannot_pay_for_a_resplit_stands():
    game = played("casino", "AS 7H AD KC AH 9S", "split", balance=250, rules={"resplit_aces": True})
    assert (game.legal_moves, game.balance) == ((), 250)


@pytest.mark.parametrize("balance", [8, 9, 10, 100, 149, 150, 151])
def test_the_largest_bet_leaves_just_enough_for_the_jackpot(balance):
    game = Game("hall", balance)
    most = largest_bet(game.rules, game.room, balance, ["jackpot"])
    with pytest.raises(IllegalMove):
        game.deal(most + 1, jackpot=True)
    game.deal(most, jackpot=True)


def test_the_largest_bet_is_one_that_the_table_takes():
    rules = table_rules("casino")
    assert largest_bet(rules, rules.rooms[0], 155) == 150


def test_the_discards_are_shuffled_before_the_shoe_can_run_into_them():
    shoe = Shoe(table_rules("casino", {"decks": 1}), list(DECK), dealt=20)
    assert not shoe.prepare(Random(1))
    assert shoe.cards[20:] == list(DECK[20:])
    assert shoe.cards[:20] != list(DECK[:20])
    assert set(shoe.cards) == set(DECK)
