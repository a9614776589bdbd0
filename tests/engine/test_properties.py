"""What must hold in every round, at every table, under any rules."""

import os
from collections import Counter
from random import Random, SystemRandom

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_rules import casino_rules

from soft17 import Game, IllegalMove
from soft17.engine import POOL_START
from soft17.engine import events as ev
from soft17.engine.bets import largest_bet
from soft17.engine.cards import DECK
from soft17.engine.moves import Move
from soft17.engine.round_log import RoundLog
from soft17.engine.visible import VisibleRound
from soft17.engine.wagers.jackpot import TOP_TIER, tier_reached

# Aces and pairs on top, so that splits and jackpot runs are common.
stacked = st.permutations(["AS"] * 5 + ["AH", "8S", "8H", "KD"]).map(" ".join)
games = st.one_of(
    st.fixed_dictionaries({"table": st.just("classic"), "balance": st.integers(1, 400)}),
    st.fixed_dictionaries(
        {"table": st.just("hall"), "balance": st.integers(5, 400), "cards": stacked}
    ),
    st.fixed_dictionaries(
        {"table": st.just("casino"), "balance": st.integers(10, 900), "rules": casino_rules}
    ),
)
seeded = settings(derandomize=True, deadline=None, max_examples=120, database=None)


def rounds(arguments, seed, at_decision=lambda game: None):
    """Random legal play, through a whole shoe where one lasts. Yields each round's start."""
    rng = Random(seed)
    game = Game(**arguments, rng=rng)
    rules = game.rules
    for _ in range(12 * rules.decks if rules.penetration else 6):
        before = game.balance, game.pool
        jackpot = rules.jackpot and game.balance >= 8 and rng.random() < 0.7
        most = largest_bet(rules, game.room, game.balance, ["jackpot"] * jackpot)
        bets = rules.chips if rules.one_chip else range(game.room.minimum, most + 1, rules.bet_step)
        game.deal(rng.choice(bets), jackpot)
        while game.legal_moves:
            at_decision(game)
            eager = "split" in game.legal_moves and rng.random() < 0.7
            game.play("split" if eager else rng.choice(game.legal_moves))
        yield game, *before


@pytest.mark.slow
@seeded
@given(games, st.integers())
def test_points_are_conserved(arguments, seed):
    for game, balance, pool in rounds(arguments, seed):
        visible = VisibleRound(game.round.setup)
        for event in game.round.events:
            visible.apply(event)
            assert visible.balance >= 0
        result = visible.result
        # From the stakes on the felt and each hand's outcome, not from the engine's own sums.
        pays, per = map(int, game.rules.blackjack_pays.split(":"))
        shares = {"blackjack": pays / per, "win": 1, "push": 0, "surrender": -0.5}
        main = sum(
            -(-round(hand.stake * shares.get(visible.box.settled[index].outcome, -1), 6) // 1)
            for index, hand in enumerate(visible.hands)
        )
        if result.dealer_blackjack and not result.blackjacks:
            if "surrender" in game.round.moves:
                early = game.rules.surrender is not True
                assert main == -visible.setup.stake // (2 if early else 1)
            elif game.rules.original_bets_only:
                main = -visible.setup.stake
        insurance = visible.box.stakes.get("insurance", 0) * (2 if result.dealer_blackjack else -1)
        price = -(-visible.setup.stake // 2) if visible.setup.side_bets else 0
        left = balance + main + insurance - price + result.prize
        assert game.balance == (left if left >= game.rules.refill_under else game.rules.start)
        assert visible.balance == game.balance
        assert bool(result.prize) == bool(
            price and main > 0 and visible.box.received[0].rank == "A"
        )
        emptied = result.prize and tier_reached(visible.box.received) == TOP_TIER
        assert game.pool == (POOL_START if emptied else pool + price)


@seeded
@given(games, st.integers())
def test_cards_are_conserved_and_none_comes_twice(arguments, seed):
    dealt = Counter()
    for game, *_ in rounds(arguments, seed):
        played = game.round
        if not len(played.setup.seen) or ev.Shuffled(True) in played.events:
            dealt.clear()
        dealt.update(played.cards)
        assert max(dealt.values()) <= game.rules.decks
        assert Counter(game.shoe.cards) == Counter(DECK * game.rules.decks)
        visible = VisibleRound(played.setup, played.events)
        on_felt = [*visible.dealer, *(card for hand in visible.hands for card in hand.cards)]
        assert Counter(on_felt) == Counter(played.cards)
        assert len(game.shoe.cards) - len(played.setup.seen) >= 15


@settings(seeded, max_examples=40)
@given(games, st.integers())
def test_only_legal_moves_are_accepted(arguments, seed):
    def try_the_others(game):
        before = (game.balance, game.shoe.dealt, game.legal_moves, len(game.round.events))
        for move in set(Move) - set(game.legal_moves):
            with pytest.raises(IllegalMove):
                game.play(move)
        assert (game.balance, game.shoe.dealt, game.legal_moves, len(game.round.events)) == before

    for game, *_ in rounds(arguments, seed, try_the_others):
        try_the_others(game)


@settings(seeded, max_examples=40)
@given(games, st.integers())
def test_a_script_replays_its_round(arguments, seed):
    for game, *_ in rounds(arguments, seed):
        assert RoundLog.of(game.round).replay()[0].events == game.round.events


def test_the_shuffle_puts_every_card_in_every_place_evenly():
    game, shuffles = Game("classic", rng=Random(17)), 5_200
    counts = Counter()
    for _ in range(shuffles):
        # From the same order each time, or many poor shuffles would add up to a good one.
        game.shoe.cards[:] = DECK
        game.shoe.prepare(Random(sum(counts.values())))
        counts.update(enumerate(game.shoe.cards))
    expected = shuffles / 52
    chi_square = sum(
        (counts[place, card] - expected) ** 2 / expected for place in range(52) for card in DECK
    )
    # 51 * 51 degrees of freedom, scaled by 52 / 51: a mean of 2,652 and a deviation of 74.
    assert 2_652 - 4 * 74 < chi_square < 2_652 + 4 * 74


def test_the_shuffle_draws_on_secure_randomness(monkeypatch):
    calls = []

    def getrandbits(_self, bits):
        calls.append(bits)
        return int.from_bytes(os.urandom(2)) % 2**bits

    monkeypatch.setattr(SystemRandom, "getrandbits", getrandbits)
    Game("classic")
    assert len(calls) >= 51
