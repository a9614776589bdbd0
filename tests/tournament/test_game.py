"""The tournament's rules, its piles and its replay."""

import json
from collections import Counter
from zlib import crc32

import pytest
from entrants import erratic, finished, flat
from hypothesis import given, settings
from hypothesis import strategies as st
from saving import FIXTURES

from soft17.engine import DECK, Move
from soft17.engine.cards import pack_cards
from soft17.engine.moves import IllegalMove
from soft17.tournament.game import Tournament, TournamentLog
from soft17.tournament.leagues import LEAGUES
from soft17.tournament.links import read_result
from soft17.tournament.piles import Piles, _numbers, first_seat
from soft17.tournament.rules import SEATS, SEEDS
from soft17.tournament.standings import places

PINNED = json.loads((FIXTURES / "tournaments.json").read_text())
"""Links that players have sent depend on these. If they fail, the code is wrong, not the file."""


@st.composite
def games(draw):
    """A finished tournament with any seed, league, bets and moves."""
    game = Tournament(draw(st.integers(0, SEEDS[-1])), draw(st.integers(0, len(LEAGUES) - 1)))
    rng = draw(st.randoms(use_true_random=True))
    while not game.over:
        if rng.random() < 0.2:
            game.note_hint()
        game.choose(rng.choice(game.legal_moves or game.legal_bets))
    return game


def pile(seed, number, owner, size):
    piles = Piles(seed, number)
    return [piles.draw(owner) for _ in range(size)]


@pytest.mark.parametrize("pinned", PINNED["games"], ids=lambda pinned: pinned["code"][:12])
def test_a_pinned_tournament_has_the_same_cards_and_stacks(pinned):
    game = read_result(pinned["code"])
    assert " ".join(pack_cards(played.cards) for played in game.rounds) == pinned["cards"]
    assert [list(stacks) for stacks in game.history] == pinned["stacks"]


@pytest.mark.slow
@pytest.mark.parametrize("league", range(len(LEAGUES)))
def test_the_rivals_of_a_league_never_change(league):
    histories = [finished(seed, league).history for seed in range(100)]
    assert crc32(json.dumps(histories).encode()) == PINNED["checksums"][league]


def test_the_generator_is_splitmix64():
    numbers = _numbers(0, 0)
    assert [next(numbers), next(numbers)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_the_piles_are_six_whole_decks():
    sizes = {0: 63, 1: 63, 2: 62, 3: 62, None: 62}
    cards = [card for owner, size in sizes.items() for card in pile(5, 1, owner, size)]
    assert Counter(cards) == Counter(DECK * 6)


def test_no_pile_can_run_short():
    """Each hand holds at most 20 before its last card."""
    lowest = sorted(card.value for card in DECK * 6)
    before_the_last = max(n for n in range(len(lowest)) if sum(lowest[:n]) <= 4 * 20)
    assert before_the_last + 4 == 54 < len(lowest) // 5


def test_neighbouring_seeds_and_rounds_deal_evenly():
    tops = Counter(Piles(seed, n).draw(0) for seed in range(520) for n in range(1, 11))
    chi_squared = sum((tops[card] - 100) ** 2 / 100 for card in DECK)
    assert 25 < chi_squared < 88  # It has 51 degrees of freedom.
    assert all(200 < n < 300 for n in Counter(map(first_seat, range(1000))).values())


@settings(max_examples=60)
@given(games())
def test_no_choice_changes_any_pile(game):
    for number, played in enumerate(game.rounds, 1):
        held = {box.owner: box.received for box in played.visible.boxes}
        for owner, cards in (held | {None: played.visible.dealer}).items():
            assert cards == pile(game.seed, number, owner, len(cards))


def net_of(hand, dealer):
    """Settle a hand from the rules as written, without the engine's payoff."""
    total, theirs = hand.total.best, dealer.dealer_total.best
    blackjack = total == 21 and len(hand.cards) == 2 and not hand.from_split
    if blackjack or dealer.dealer_blackjack:
        return (hand.stake * 3 // 2 if blackjack else -hand.stake) * (
            blackjack != dealer.dealer_blackjack
        )
    if hand.surrendered:
        return -hand.stake // 2
    if total > 21 or total < theirs <= 21:
        return -hand.stake
    return 0 if total == theirs else hand.stake


@settings(max_examples=60)
@given(games())
def test_chips_move_only_between_a_seat_and_the_dealer(game):
    assert game.history[0] == (1000,) * 4
    for index, played in enumerate(game.rounds):
        expected = list(game.history[index])
        for box in played.visible.boxes:
            assert sum(hand.stake for hand in box.hands) <= expected[box.owner]
            expected[box.owner] += sum(net_of(hand, played.visible) for hand in box.hands)
        assert tuple(expected) == game.history[index + 1]


@settings(max_examples=60)
@given(games())
def test_seats_bet_and_play_in_turn_until_the_end(game):
    for index, (standings, played) in enumerate(zip(game.dealt_at, game.rounds, strict=True)):
        turn = [(first_seat(game.seed) + index + step) % 4 for step in SEATS]
        left = [seat for seat in turn if game.history[index][seat] >= 10]
        assert len(left) > 1
        assert [box.owner for box in played.visible.boxes] == left
        for box in played.visible.boxes:
            assert box.bet == standings.bets[box.owner] in range(10, 501, 10)
        assert Move.INSURE not in played.others_moves + played.moves
    assert len(game.rounds) == 10 or sum(stack >= 10 for stack in game.stacks) <= 1


@settings(max_examples=60)
@given(games())
def test_a_replay_is_the_game_that_was_played(game):
    again = game.log.replay()
    assert (again.log, again.history, again.over) == (game.log, game.history, True)
    assert [played.events for played in again.rounds] == [played.events for played in game.rounds]


def test_the_player_sees_only_the_bets_of_earlier_seats():
    for seed in range(8):
        standings = Tournament(seed, 0).standings
        earlier = standings.order[: standings.order.index(0)]
        assert {seat for seat in SEATS if standings.bets[seat]} == set(earlier)


def test_the_rivals_play_on_when_the_player_is_out():
    played = (finished(seed, 0, flat(500)) for seed in range(50))
    game = next(game for game in played if game.history[4][0] == 0)
    assert len(game.rounds) == 10
    assert game.round.result and game.rounds.index(game.round) < 4
    assert (game.legal_moves, list(game.legal_bets), game.won) == ((), [], False)


def test_the_last_seat_left_wins_at_once():
    game = Tournament(1, 0)
    game.history[0] = (1000, 0, 5, 0)
    game.standings = game.standings._replace(stacks=game.stacks, order=(0,))
    while not game.over:
        game.choose(flat(10)(game))
    assert (len(game.rounds), game.won, game.places) == (1, True, (1, 3, 2, 3))


def test_level_seats_share_a_place():
    assert places((900, 1200, 1200, 900)) == (3, 1, 1, 3)


@pytest.mark.parametrize(
    ("choice", "cause"),
    [(0, "minimum"), (510, "maximum"), (15, "multiple"), (1.5, "whole"), (Move.HIT, "bet first")],
)
def test_a_bad_choice_is_refused_and_changes_nothing(choice, cause):
    game = Tournament(1, 0)
    with pytest.raises(IllegalMove, match=cause):
        game.choose(choice)
    while not game.over:
        game.choose(erratic(game))
    assert game.log == finished(1).log


def test_nothing_can_be_chosen_out_of_turn():
    game = Tournament(1, 0)
    game.bet(50)
    with pytest.raises(IllegalMove, match="round is not over"):
        game.bet(50)
    for choice in (50, Move.STAND):
        with pytest.raises(IllegalMove, match="tournament is over"):
            finished(1).choose(choice)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (TournamentLog(-1, 0), "seed"),
        (TournamentLog(2**32, 0), "seed"),
        (TournamentLog(1, 5), "league"),
        (TournamentLog(1, 0, (), frozenset({1})), "hint"),
    ],
)
def test_an_impossible_log_is_refused(log, cause):
    with pytest.raises(ValueError, match=cause):
        log.replay()
