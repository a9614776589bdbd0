"""Other players and sitting out: the order of the cards, and what holds in every round."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_rules import casino_rules
from saving import STORED_1, Storage, profile_in

from soft17 import Game, IllegalMove
from soft17.counting.systems import HI_LO
from soft17.engine import DECK, Move, RoundLog, VisibleRound
from soft17.engine import events as ev
from soft17.engine.game import Others
from soft17.engine.moves import scripted
from soft17.engine.tables import table_rules
from soft17.profile.entries import Entry


def saying(seated, moves):
    return Others(seated, scripted(map(Move, moves.split())))


def dealt(cards, theirs, seated=1, bet=50, moves="", **rules):
    game = Game("casino", cards=cards, rules=rules)
    game.deal(bet, others=saying(seated, theirs))
    for move in moves.split():
        game.play(move)
    return game, VisibleRound(game.round.setup, game.round.events)


def ranks(cards):
    return " ".join(card.rank if card else "?" for card in cards)


def theirs(visible):
    return ["/".join(ranks(hand.cards) for hand in hands) for hands in visible.others]


def test_they_are_dealt_to_and_play_before_the_player():
    cards = "8 5 10 7 8 6 9 K  3 Q 10 4"
    game, visible = dealt(cards, "split double stand double", seated=2)
    assert theirs(visible) == ["8 3 Q/8 10", "5 6 4"]
    assert (ranks(visible.box.received), ranks(visible.dealer)) == ("10 9", "7 ?")
    assert game.round.position.seen.values == (0, 0, 1, 1, 1, 1, 0, 2, 0, 2)


def test_insurance_is_offered_before_they_draw():
    game, visible = dealt("5 10 A 7 9 6 4", "hit stand")
    assert (theirs(visible), len(game.round.position.seen)) == (["5 7"], 2)
    kinds = [type(event) for event in game.play("decline")]
    assert kinds[:4] == [ev.MoveMade, ev.Peeked, ev.TurnBegan, ev.MoveMade]
    assert len(game.round.position.seen) == 3


@pytest.mark.parametrize(
    ("cards", "moves", "own", "dealer", "net"),
    [
        ("10 10 6 9 6 10 K 5", "stand", "hit", "6 10 5", -50),
        ("10 10 6 6 6 10 K Q 5", "hit", "hit", "6 10", -50),
        ("10 10 6 6 6 10 Q 5", "surrender", "hit", "6 10", -50),
        ("A 10 6 K 6 10 Q 5", "", "hit", "6 10", -50),
        ("10 A 6 9 K 10 5", "stand", "", "6 10 5", 75),
        ("5 10 K 6 9 A", "", "", "K A", -50),
        ("5 A K 6 K A", "", "", "K A", 0),
    ],
    ids=["live", "bust", "surrendered", "blackjack", "own blackjack", "peek", "both blackjacks"],
)
def test_the_dealer_draws_while_any_hand_is_live(cards, moves, own, dealer, net):
    game, visible = dealt(cards, moves, moves=own)
    assert (ranks(visible.dealer), game.balance) == (dealer, 10_000 + net)


def test_a_round_sat_out_offers_nothing():
    game, visible = dealt("10 A 9 5 2", "stand", bet=0)
    assert (theirs(visible), ranks(visible.dealer), visible.hands) == (["10 9"], "A 5 2", [])
    assert (game.legal_moves, game.balance, game.shoe.dealt) == ((), 10_000, 5)


def test_nobody_sits_out_alone_or_brings_more_than_fit():
    with pytest.raises(IllegalMove, match="under the minimum"):
        Game("casino").deal(0)
    with pytest.raises(IllegalMove, match="at most 0"):
        Game("hall").deal(10, others=saying(1, ""))
    sizes = [(1, 4), (1, 2), (1, 1), (2, 4), (4, 4)]
    fit = [table_rules("casino", {"decks": d, "max_hands": h}).most_others for d, h in sizes]
    assert fit == [1, 4, 6, 5, 6]


def eager(rng):
    """Takes as many cards as a chart ever could."""

    def choose(hand, _up, legal):
        if Move.SPLIT in legal:
            return Move.SPLIT
        return rng.choice(legal) if sum(hand.values) < 17 else Move.STAND

    return choose


@pytest.mark.slow
@settings(derandomize=True, deadline=None, max_examples=28, database=None)
@given(casino_rules, st.integers(0, 6), st.integers())
def test_cards_and_points_are_conserved_and_any_save_reopens(rules, seated, seed):
    rng, profile = Random(seed), profile_in(storage := Storage())
    seat = profile.save.seat("casino")
    seat.game = game = Game("casino", rules=rules, rng=rng)
    seat.others = min(seated, game.rules.most_others)
    others, counted = Others(seat.others, eager(rng)), 0
    for _ in range(14):
        before = game.balance, seat.record, seat.last_bets, profile.history.lines()
        events = profile.deal(seat, others, sit_out=bool(seat.others) and rng.random() < 0.3)
        played = game.round
        while True:
            again = profile_in(storage).save.seat("casino")
            assert again.game.round.events == played.events
            assert (again.others, again.last_bets) == (seat.others, seat.last_bets)
            if not seat.in_round:
                break
            visible, position = VisibleRound(played.setup, played.events), played.position
            assert position.shown == visible.seen
            move = rng.choice(game.legal_moves)
            assert again.play(move) == profile.play(seat, move)

        visible = VisibleRound(played.setup, played.events)
        assert Counter(visible.cards) == Counter(played.cards) <= Counter(DECK * game.rules.decks)
        assert Counter(game.shoe.cards) == Counter(DECK * game.rules.decks)
        if seat.sat_out:
            assert (game.balance, seat.record, seat.last_bets, profile.history.lines()) == before
        else:
            nets = sum(hand.net for hand in visible.box.settled.values())
            assert game.balance == before[0] + nets + played.result.net_of("insurance")
            entry = Entry.parse(profile.history.lines()[-1])
            assert entry.log == RoundLog.of(played)
            assert entry.log.replay()[0].events == played.events
        if isinstance(events[0], ev.Shuffled) or not game.rules.penetration:
            counted = 0
        counted += sum(map(HI_LO.tag, visible.cards))
        if game.shoe.dealt <= len(game.shoe.cards):
            assert counted + sum(map(HI_LO.tag, game.shoe.cards[game.shoe.dealt :])) == 0
            assert counted == HI_LO.running(visible.seen, game.rules.decks)


def test_format_1_opens_with_nobody_else_seated():
    seat = profile_in(Storage(STORED_1)).save.seats["casino"]
    assert (seat.others, seat.game.round.visible.others) == (0, [])


@pytest.mark.parametrize("moves", ["1:", "1:ss", "1:i", "7:s", "0:", "", "2:s", "s"])
def test_a_history_line_with_the_wrong_moves_is_refused(moves):
    game, _ = dealt("10 10 9 9 10 9", "stand", moves="stand")
    line = Entry(1, 0, RoundLog.of(game.round)).line()
    Entry.parse(line).check()
    with pytest.raises(ValueError, match=r"."):
        Entry.parse(line.replace(";n=1:s", f";n={moves}")).check()
