"""What the rivals know, how they bet and play, and how strong the leagues are."""

from itertools import combinations_with_replacement, pairwise

import pytest
from entrants import finished, flat
from shared_cache import CACHE

from soft17.engine import CASINO, VALUES, Move, Shoe, allowed_moves
from soft17.engine.cards import parse_cards
from soft17.odds import fresh
from soft17.odds.charts import first_open, hand_cell
from soft17.odds.search import finish
from soft17.tournament import game as game_module
from soft17.tournament.book import book_move
from soft17.tournament.game import deal_round
from soft17.tournament.leagues import LEAGUES, League
from soft17.tournament.reactions import Reaction, bet_reactions, round_reactions
from soft17.tournament.rivals import ADA, KIT, OTTO, PIP, REX, VERA
from soft17.tournament.rules import RULES
from soft17.tournament.standings import Standings, seats_in


def standings(number, stacks, bets):
    """Seat 3 is the last to bet."""
    return Standings(number, stacks, seats_in(stacks), bets)


def test_the_book_is_the_solvers_chart():
    chart = finish(fresh.chart(CACHE, CASINO))
    for size, hands in ((2, 1), (2, 2), (2, 4), (3, 1)):
        for values in combinations_with_replacement(VALUES, size):
            for up in VALUES:
                if legal := allowed_moves(RULES, values, hands, up=up):
                    moves = chart[hand_cell(values, up, Move.SPLIT in legal)]
                    assert book_move(values, up, legal) == first_open(moves, legal), (values, up)


def test_a_rival_is_handed_only_what_the_player_can_see(monkeypatch):
    bets, moves = [], []

    def spy(rival):
        def wants(*given):
            bets.append(given)
            return rival.wants(*given)

        def move(*given):
            moves.append(given)
            return rival.move(*given)

        return rival._replace(wants=wants, move=move)

    monkeypatch.setattr(
        game_module, "LEAGUES", [League("spied", tuple(map(spy, (KIT, VERA, OTTO))))]
    )
    game = finished(4)
    assert len(bets) == 30 and len(moves) > 20
    for seen, seat in bets:
        dealt = game.dealt_at[seen.number - 1]
        earlier = dealt.order[: dealt.order.index(seat)]
        placed = tuple(bet * (other in earlier) for other, bet in enumerate(dealt.bets))
        assert seen == (dealt.number, game.history[seen.number - 1], dealt.order, placed)
    for seen, seat, values, up, legal in moves:
        felt = game.rounds[seen.number - 1].visible
        (box,) = [box for box in felt.boxes if box.owner == seat]
        assert seen == game.dealt_at[seen.number - 1]
        assert up == felt.up.value
        assert set(values) <= {card.value for card in box.received}
        assert set(legal) <= set(Move)


@pytest.mark.parametrize("league", LEAGUES, ids=lambda league: league.name)
def test_the_hole_card_changes_no_rivals_move(league):
    table = Standings(10, (1000, 900, 1100, 800), (1, 2, 3, 0), (100, 100, 100, 400))

    def moves(hole):
        cards = parse_cards(f"10 5 9 10 10 6 6 3 10 {hole} 2 3 4 5 6 7 8")
        return deal_round(league, table, Shoe.stacked(RULES, None, cards)).others_moves

    assert moves("2") and moves("2") == moves("6") == moves("K")


@pytest.mark.parametrize(
    ("rival", "number", "stacks", "bets", "bet"),
    [
        (PIP, 3, (1000, 1000, 1000, 1000), (500, 10, 10, 0), 20),
        (PIP, 3, (1000, 1000, 1000, 995), (500, 10, 10, 0), 10),
        (REX, 3, (1000, 1000, 1000, 750), (10, 10, 10, 0), 370),
        (REX, 3, (1000, 1000, 1000, 1500), (10, 10, 10, 0), 500),
        (ADA, 10, (2000, 1000, 1000, 35), (10, 10, 10, 0), 30),
        (KIT, 3, (1100, 1000, 1000, 1000), (10, 10, 10, 0), 120),
        (KIT, 3, (1900, 1000, 1000, 1000), (10, 10, 10, 0), 200),
        (VERA, 7, (1200, 500, 500, 1000), (100, 10, 10, 0), 10),
        (VERA, 8, (1200, 500, 500, 1000), (100, 10, 10, 0), 310),  # She takes the high.
        (VERA, 10, (1000, 500, 500, 1100), (300, 10, 10, 0), 210),  # She covers from ahead.
        (VERA, 10, (1200, 500, 500, 1000), (500, 10, 10, 0), 290),  # She takes the low.
        (VERA, 10, (1400, 500, 500, 900), (200, 10, 10, 0), 450),  # She can still double.
        (VERA, 10, (1400, 500, 500, 300), (200, 10, 10, 0), 290),  # She holds back a chip.
        (VERA, 10, (1400, 500, 500, 10), (200, 10, 10, 0), 10),
        (OTTO, 1, (1000, 1000, 1000, 1000), (300, 200, 100, 0), 10),
        (OTTO, 1, (1000, 1000, 1000, 1000), (10, 50, 20, 0), 60),
        (OTTO, 10, (1000, 1000, 1000, 1000), (300, 200, 100, 0), 310),
    ],
)
def test_a_rival_bets_in_its_style(rival, number, stacks, bets, bet):
    assert rival.bet(standings(number, stacks, bets), 3) == bet


@pytest.mark.parametrize(
    ("rival", "number", "values", "up", "move"),
    [
        (PIP, 1, (10, 2), 10, "stand"),
        (PIP, 1, (6, 5), 6, "hit"),
        (PIP, 1, (1, 1), 6, "hit"),
        (REX, 1, (10, 10), 6, "split"),
        (REX, 1, (10, 2), 10, "double"),
        (REX, 1, (10, 6), 6, "hit"),
        (ADA, 10, (10, 6), 10, "surrender"),
        (VERA, 9, (10, 3), 10, "hit"),
        (VERA, 10, (10, 3), 10, "double"),
        (VERA, 10, (10, 8), 10, "stand"),
        (OTTO, 10, (8, 8), 10, "split"),
    ],
)
def test_a_rival_plays_in_its_style(rival, number, values, up, move):
    behind = standings(number, (1400, 500, 500, 900), (200, 10, 10, 450))
    assert rival.move(behind, 3, values, up, allowed_moves(RULES, values, up=up)) == move


@pytest.mark.slow
def test_a_chart_player_at_a_flat_bet_wins_less_in_each_league():
    leagues = range(len(LEAGUES))
    wins = [sum(finished(seed, n, flat(50)).won for seed in range(600)) for n in leagues]
    assert all(easier > harder for easier, harder in pairwise(wins)), wins


def test_every_reaction_comes_up_and_is_true():
    shown = set()
    for seed in range(40):
        game = finished(seed, 2)
        for number, dealt in enumerate(game.dealt_at, 1):
            before, after = game.history[number - 1 : number + 1]
            boxes = {box.owner: box for box in game.rounds[number - 1].visible.boxes}
            reactions = [*bet_reactions(dealt).items(), *round_reactions(game, number).items()]
            for seat, reaction in reactions:
                shown.add(reaction)
                assert seat != 0
                assert {
                    Reaction.CHAMPION: after == game.stacks and after[seat] == max(after),
                    Reaction.OUT: after[seat] < 10 <= before[seat],
                    Reaction.TOOK_LEAD: after[seat] > sorted(after)[-2],
                    Reaction.LOST_LEAD: before[seat] == max(before) and after[seat] < max(after),
                    Reaction.BLACKJACK: boxes[seat].has_blackjack(RULES),
                    Reaction.BIG_WIN: after[seat] - before[seat] >= 200,
                    Reaction.BIG_LOSS: before[seat] - after[seat] >= 200,
                    Reaction.BUST: all(hand.total.best > 21 for hand in boxes[seat].hands),
                    Reaction.BIG_BET: boxes[seat].bet >= 200,
                }[reaction]
    assert shown == set(Reaction)
