"""The sentence behind a hint is true of the hand that it is said about."""

from random import Random

import pytest
from shared_cache import CACHE

from soft17 import Game
from soft17.coach.reasons import Reason, reason_for
from soft17.odds.advice import advise
from soft17.odds.search import finish
from tools import catalogue

CASES = [
    ("hit_risky", "classic", "10S 10H 6D 7C", {}),
    ("hit_safe", "classic", "2S 10H 5D 7C", {}),
    ("hit_soft", "classic", "AS 9H 7D 7C", {}),
    ("stand_stiff", "classic", "10S 6H 4D 7C", {}),
    ("stand_made", "classic", "10S 6H 9D 7C", {}),
    ("stand_safe", "classic", "AS 8H 8D 7C", {}),
    ("double", "classic", "5S 6H 6D 7C", {}),
    ("hit_safe", "classic", "5S 6H 6D 7C", {"balance": 150}),
    ("forced", "hall", "7C 2S 10H 5D", {}),
    ("split", "hall", "7C 8S 7H 8D", {}),
    ("prize", "hall", "7C AS 7H 5D", {"jackpot": True}),
    ("live_run", "hall", "7C AS 7H AD", {"jackpot": True}),
    ("surrender", "casino", "10S 10H 6D 7C", {}),
    ("surrender_unsure", "casino", "10S 10H 6D 7C", {"rules": {"peek": False}}),
    ("insurance", "casino", "10S AH 6D 7C", {}),
    ("keep_stake", "casino", "AS AH AD 7C", {"balance": 200, "seen": "2 3 4 5 6 " * 5}),
    ("free", "casino", "6S 9H 4D 7C", {"rules": "free bet"}),
    ("average", "casino", "2S 9H 5D 7C", {"rules": "P22"}),
    ("stand_made", "casino", "10S 6H 5D 7C", {"rules": "P22"}),
    ("free_hand", "casino", "8S 9H 8D 7C KS 6S", {"rules": "free bet", "moves": "split stand"}),
    ("bonus", "casino", "6S 4H 7S 7C", {"rules": "spanish"}),
    ("charlie", "casino", "2S 9H 3D 7C 4S 5S", {"rules": "5CC", "moves": "hit hit"}),
    ("rescue", "casino", "6S KH 5D 7C 2S", {"rules": "DDR", "moves": "double"}),
]


@pytest.mark.parametrize(("expected", "table", "cards", "options"), CASES)
def test_each_kind_of_hand_has_its_sentence(expected, table, cards, options):
    options = dict(options)
    jackpot = options.pop("jackpot", False)
    moves = options.pop("moves", "").split()
    game = Game(table, cards=cards, **options)
    game.deal(100, jackpot)
    for move in moves:
        game.play(move)
    position = game.round.position
    assert reason_for(position, finish(advise(CACHE, position))) == expected


@pytest.mark.parametrize("lang", catalogue.LANGUAGES)
def test_every_reason_is_covered_and_has_a_text(lang):
    texts = {key.split(".")[-1] for key in catalogue.load(lang) if key.startswith("coach.why.")}
    assert texts == set(Reason) == {case[0] for case in CASES}


def claims_hold(reason, position, advice):
    """What each sentence says beyond its figures."""
    total, soft = position.hand.total
    match reason:
        case "forced":
            return total < position.rules.stand_from and advice.bust_on_hit == 0
        case "hit_safe":
            return advice.bust_on_hit == 0 and advice.win == advice.dealer.bust
        case "hit_soft":
            return soft and advice.bust_on_hit == 0
        case "hit_risky" | "stand_stiff" | "stand_made":
            return not soft and reason.startswith(advice.best)
        case "insurance":
            return (advice.best == "insure") == (advice.dealer.blackjack > 1 / 3 + 1e-9)
        case "surrender":
            return advice.values[advice.best] == pytest.approx(-0.5)
        case "surrender_unsure":
            return advice.values[advice.best] == pytest.approx(-(1 + advice.dealer.blackjack) / 2)
        case "stand_safe":
            return advice.best == "stand" and advice.bust_on_hit == 0
        case "prize" | "live_run":
            all_aces = all(card.rank == "A" for card in position.received)
            live = all_aces and len(position.received) < 4
            opens = position.side_bets and position.received[0].rank == "A"
            return opens and advice.prize >= 5 * position.bet and live == (reason == "live_run")
        case "keep_stake":
            return advice.best == "decline" and advice.dealer.blackjack > 1 / 3
    return reason == advice.best and reason in position.legal


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "rules"),
    [
        ("classic", None),
        ("hall", None),
        ("casino", {"decks": 1, "penetration": 0.9, "resplit_aces": True}),
        ("casino", "macau"),
        ("casino", "2D H17 DAS LS ENHC 6:5"),
    ],
)
def test_the_sentence_is_true_throughout_random_play(table, rules):
    random = Random(17)
    game = Game(table, balance=10**6, rules=rules, rng=random)
    met = set()
    for _ in range(200):
        game.deal(10, jackpot=table == "hall")
        while game.legal_moves:
            position = game.round.position
            advice = finish(advise(CACHE, position))
            met.add(reason := reason_for(position, advice))
            assert claims_hold(reason, position, advice), (reason, position)
            game.play(random.choice(game.legal_moves))
    assert len(met) >= 7
