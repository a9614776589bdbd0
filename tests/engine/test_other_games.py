"""Charlie, Spanish decks, bonuses, the rescue and free bets, in the engine."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from random_rules import some_game

from soft17 import Game, IllegalMove, side_bet_edge
from soft17.engine import Bet, Move, RoundLog
from soft17.engine import events as ev
from soft17.engine.bonuses import Bonus
from soft17.engine.cards import parse_cards
from soft17.engine.options import after_choice
from soft17.engine.payoff import Special
from soft17.engine.reading.hands import read_hand
from soft17.engine.reading.rules import read_rules
from soft17.engine.reading.shorthand import write_rules
from soft17.engine.reading.text import ReadError
from soft17.engine.tables import PRESETS, format_options, table_rules
from soft17.profile.endings import is_even_money

CASES = json.loads((Path(__file__).parents[1] / "reference" / "games.json").read_text("utf-8"))


def played(rules, cards, moves="", balance=None, bets=100):
    game = Game("casino", balance, cards=cards, rules=rules)
    game.deal(bets)
    for move in moves.split():
        game.play(move)
    return game


@pytest.mark.parametrize("case", CASES["rounds"], ids=lambda case: case["about"])
def test_reference_rounds(case):
    game = played(case["rules"], case["cards"], " ".join(case["moves"]), bets=case["bets"])
    assert (game.round.result.net, game.balance) == (case["net"], 10_000 + case["net"])


@pytest.mark.parametrize(
    ("rules", "cards", "moves", "special", "net"),
    [
        ("5CC P22", "2 K 2 2 3 3 4", "hit hit hit", Special.CHARLIE, 100),
        ("spanish 5CC", "2 K 3 Q 4 5 7", "hit hit hit", Bonus.FIVE_CARDS, 150),
        ("5CC DAC DDR", "2 K 2 Q 3 3 4", "hit hit double", Special.CHARLIE, 200),
        ("spanish", "2 K 2 Q 3 3 4 7", "hit hit hit hit", Bonus.SIX_CARDS, 200),
        ("spanish", "2 K 2 Q 2 2 3 3 6 A", "hit " * 6, Bonus.SEVEN_CARDS, 300),
        ("spanish", "8H K 6H Q 7H", "hit", Bonus.SUITED_678, 200),
        ("spanish", "7S K 7S Q 7H", "hit", Bonus.MIXED_777, 150),
        ("pontoon", "K K 5 6 A", "hit", Special.TWENTY_ONE, 100),
        ("pontoon", "6 K 5 2 A", "double surrender", Special.RESCUE, -100),
        ("pontoon", "A 9 9 A K", "double", Special.TWENTY_ONE, 200),
        ("P22", "K K 2 2 K", "stand", Special.DEALER_22, 0),
        ("P22 7:5", "A K K 2", "", None, 140),
        ("2:1", "A K K 2", "", None, 200),
    ],
)
def test_a_settled_hand_names_the_rule_that_settled_it(rules, cards, moves, special, net):
    settled = played(rules, cards, moves).round.visible.box.settled[0]
    assert (settled.special, settled.net) == (special, net)


def test_free_moves_need_no_balance_and_paid_ones_do():
    game = played("free bet", "8 6 8 K 3 2 A", "split", balance=100)
    made = [event for event in game.round.events if isinstance(event, ev.MoveMade)]
    assert [(event.stake, event.free) for event in made] == [(0, 100)]
    assert game.round.position.is_free(Move.DOUBLE)
    game.play("double")
    first, second = game.round.position.hands
    assert (first.stake, first.free, second.stake, second.on_house) == (100, 100, 0, True)
    with pytest.raises(IllegalMove):
        game.play("double")


def test_aces_low_lets_a_soft_hand_double_as_a_hard_one():
    assert "double" in played("D9 double_aces_low=true", "A 6 8 K").legal_moves
    assert "double" not in played("D9", "A 6 8 K").legal_moves


def test_insurance_is_not_even_money_where_21_wins():
    assert is_even_money(played("standard", "A A K 5").round)
    assert not is_even_money(played("spanish", "A A K 5").round)


def test_spanish_decks_have_no_tens():
    deck = table_rules("casino", PRESETS["spanish"]).deck
    assert [card.rank for card in parse_cards("10 10 10", deck)] == ["J", "Q", "K"]
    for where in ("cards", "seen"):
        with pytest.raises(ReadError, match="no 10H"):
            Game("casino", rules="spanish", **{where: "10H"})
    # Of the 287 other cards, 23 match any first card.
    assert side_bet_edge("any-pair", "spanish") == pytest.approx(1 - 12 * 23 / 287)
    assert side_bet_edge("any-pair", "spanish", seen="10") == pytest.approx(1 - 12 * 23 / 287)


def test_a_suit_that_is_left_out_does_not_match():
    assert [len({card.suit for card in read_hand(text)}) for text in ("6H 7", "6H 7H")] == [2, 1]


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("Spanish 21", "6D S17 DAS LS RSA HSA DAC DDR spanish_decks=true bonuses=true"),
        ("free bet", "6D H17 DAS RSA P22 free_bets=true"),
        ("UK", "6D S17 DAS NHC"),
        (
            "pontoon",
            "8D H17 DAS LS RSA SPL2 ENHC OBBO DAC DDR CSM"
            " spanish_decks=true bonuses=true double_aces_low=true",
        ),
        ("스패니시 21 H17", "spanish H17"),
        ("西班牙21點", "spanish"),
        ("5-card Charlie, 3D, 4.5/6, 7 to 5", "5CC decks=3 75% 7:5"),
        ("2D 1.5/2 2/1", "2D 75% 2:1"),
        ("spanish -DDR", "spanish rescue=false"),
        ("macau OBBO", "macau original_bets_only=false busted_bets_too=true"),
        ("ES OBBO", "ES peek=false busted_bets_too=true"),
    ],
)
def test_shorthand(text, same):
    assert read_rules("casino", text) == read_rules("casino", same)


@pytest.mark.parametrize(
    ("text", "cause", "named"),
    [
        ("ENHC OBO OBBO", "contradiction", "'OBBO' contradicts 'OBO'"),
        ("spanish twenty_one_wins=no", "contradiction", "contradicts 'spanish'"),
        ("pontoon BB+1", "not_offered", "BB\\+1"),
        ("6D Double Exposure", "not_offered", "Double Exposure"),
        ("switch", "not_offered", "not offered"),
        ("8CC", "rule_value", "8CC"),
        ("9D", "rule_value", "9D"),
        ("5.5/6", "rule_value", "5.5/6"),
    ],
)
def test_refusals_name_their_cause(text, cause, named):
    with pytest.raises(ReadError, match=named) as refused:
        read_rules("casino", text)
    assert refused.value.cause == cause


def test_options_that_contradict_are_refused_by_name_and_give_way_in_the_form():
    with pytest.raises(ValueError, match="busted_bets_too cannot go with original_bets_only"):
        table_rules("casino", PRESETS["macau"] | {"busted_bets_too": True})
    with pytest.raises(ValueError, match="bonuses cannot go with twenty_one_wins"):
        table_rules("casino", {"bonuses": True, "twenty_one_wins": False})
    pontoon = read_rules("casino", "pontoon")
    assert not after_choice(pontoon, {"original_bets_only": True})["busted_bets_too"]
    assert not after_choice(pontoon, {"twenty_one_wins": False})["bonuses"]


def net_by_the_book(rules, hand, first, dealer, blackjack):
    """A hand's net, from the wording of the rules, for a bet of 100."""
    total, values, won = hand.total.best, sorted(hand.values), hand.stake + hand.free
    if hand.is_blackjack(rules):
        pays, per = map(int, rules.blackjack_pays.split(":"))
        return 100 * pays // per if rules.twenty_one_wins or not blackjack else 0
    if hand.surrendered and hand.doubled:
        return -min(100, hand.stake)
    if hand.surrendered:
        return -100 if blackjack and rules.surrender is True else -50
    if total == 21 and rules.twenty_one_wins:
        suits = {card.suit for card in hand.cards}
        step = len(values) - 4
        if values in ([6, 7, 8], [7, 7, 7]):
            step = 1 + (len(suits) == 1) + (suits == {"S"})
        bonus = rules.bonuses and step > 0 and not hand.doubled
        return won * ({1: 1.5, 2: 2}.get(step, 3) if bonus else 1)
    if blackjack and rules.original_bets_only:
        return -100 * first
    if blackjack and rules.busted_bets_too and total <= 21:
        return -100 * (not hand.on_house)
    if blackjack or total > 21:
        return -hand.stake
    if len(values) == rules.charlie:
        return won
    if dealer == total or (dealer == 22 and rules.dealer_22_pushes):
        return 0
    return -hand.stake if total < dealer <= 21 else won


@pytest.mark.parametrize("seed", range(30))
def test_any_mix_pays_by_the_book_replays_and_is_written_as_it_is_read(seed):
    rng = Random(seed)
    game = Game("casino", 400, rules=some_game(rng), rng=rng)
    rules = game.rules
    assert read_rules("casino", write_rules(rules)) == rules
    assert read_rules("casino", format_options(rules)) == rules
    for _ in range(25):
        if game.balance < 100:
            break
        game.deal_to([Bet(100)])
        while legal := game.legal_moves:
            eager = [move for move in legal if move in ("split", "decline")]
            low = "hit" in legal and sum(game.round.position.hand.values) < 14
            game.play(rng.choice(eager or [*legal, *["hit"] * 3 * low]))
            assert game.balance >= 0
        felt = game.round.visible
        nets = [
            net_by_the_book(rules, hand, at == 0, felt.dealer_total.best, felt.dealer_blackjack)
            for at, hand in enumerate(felt.hands)
        ]
        assert felt.result.net == sum(nets)
        assert RoundLog.of(game.round).replay()[0].events == game.round.events
    assert Counter(game.shoe.cards) == Counter(rules.deck * rules.decks)
