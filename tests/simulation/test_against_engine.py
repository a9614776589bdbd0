"""On the same shuffled shoes, the simulator and the engine pay the same, round by round."""

from random import Random

import pytest
from random_rules import some_game

from soft17.counting.indexes import IndexPlay, index_move
from soft17.counting.plan import counting_plan
from soft17.counting.systems import SYSTEMS
from soft17.engine import DECK, Bet, Move, Round, RoundSetup, Seen, Shoe
from soft17.engine.bonuses import Suiting
from soft17.engine.cards import parse_cards
from soft17.engine.reading.rules import read_rules
from soft17.odds.charts import Chart, Kind, Proviso, Traits, chart_cells, hand_move, rescue_cells
from soft17.simulation.arrays import game_arrays
from soft17.simulation.blocks import block_key, new_shoe
from soft17.simulation.loop import NO_TRIPS, play_rounds

pytestmark = pytest.mark.slow
RICH = 10**9


def any_chart(rng, rules):
    """A wild chart reaches hands that a sound one seldom does."""

    def ranking(cell):
        first = [move for move in (Move.DOUBLE, Move.SURRENDER) if rng.random() < 0.2]
        split = [Move.SPLIT] * (cell.kind is Kind.PAIR and rng.random() < 0.9)
        low = cell.kind is not Kind.HARD or cell.row < rng.choice((13, 17, 19))
        return (*split, *first, Move.HIT if low else Move.STAND)

    def traits():
        return rng.choice(
            [Traits(cards=rng.randint(3, 6)), Traits(free=True)]
            + [Traits(trio=suiting) for suiting in Suiting if rules.bonuses]
        )

    cells = {cell: ranking(cell) for cell in chart_cells(pairs=True)}
    provisos = {cell: (Proviso(traits(), ranking(cell)),) for cell in rng.sample(list(cells), 150)}
    rescue = {cell: (rng.choice((Move.STAND, Move.SURRENDER)),) for cell in rescue_cells()}
    return Chart(cells, provisos, rescue)


def any_plan(rng, rules):
    if not rules.penetration:
        return counting_plan(rules, 10, boxes=rng.randint(1, rules.most_boxes()))
    system = rng.choice([*SYSTEMS, "-2 1 2 2 2 2 1 0 0.5 -2"])
    ramp = {at: 10 * rng.randint(1, 9) for at in rng.sample(range(-6, 6), 4)}
    boxes = {at: rng.randint(1, rules.most_boxes()) for at in rng.sample(range(-9, 6), 3)}
    return counting_plan(rules, rng.choice((0, 10)), ramp, boxes, system)


def any_plays(rng, chart):
    plays = [IndexPlay(None, Move.INSURE, Move.DECLINE, rng.randint(-3, 3), False, 0, 0)]
    for cell in rng.sample(list(chart), 120):
        move = rng.choice((Move.HIT, Move.STAND, Move.DOUBLE, Move.SURRENDER))
        at, below = rng.randint(-4, 4), rng.random() < 0.5
        plays.append(IndexPlay(cell, move, rng.choice(chart[cell]), at, below, 0, 0))
    return plays


def engine_round(rules, plan, chart, plays, side_bets, shoe):
    step = plan.ramp.at(plan.system.count_after(shoe.seen, rules.decks))
    bets = (Bet(step.bet, side_bets),) * step.boxes if step.bet else ()
    setup = RoundSetup(rules, rules.room(None).id, bets, RICH, seen=shoe.seen, others=int(not bets))
    played = Round(setup, shoe, lambda *asked: hand_move(chart, *asked))
    while played.legal_moves:
        played.play(index_move(chart, plays, played.position, plan.system))
    return played.balance - RICH, step.bet * step.boxes


def compare(rules, plan, chart, plays, side_bets, rounds, only=""):
    """Return how many rounds emptied the shoe, which may hold `only` a few cards, many times over.

    The loop returns only sums. So it plays one round more each time, from the same shuffle.
    """
    arrays, emptied = game_arrays(rules, plan, chart, plays, side_bets), 0
    size = sum(rules.full_shoe)
    stock = ((parse_cards(only) if only else rules.deck) * size)[:size]
    numbers = [DECK.index(card) for card in stock]
    block = 0
    while rounds > 0:
        block += 1
        before, dealt, number = (0, 0), 0, 0
        while not number or dealt < rules.cut:
            number, dealing = number + 1, new_shoe(rules)
            if only:
                dealing.cards[:size] = numbers
            sums = play_rounds(*arrays, dealing, NO_TRIPS, block_key(1, block), number)
            cards = [DECK[card] for card in dealing.cards[:size]]
            assert Seen.of(cards) == Seen.of(stock)
            shoe = Shoe(rules, cards, dealt)
            net, staked = engine_round(rules, plan, chart, plays, side_bets, shoe)
            assert (sums[0] - before[0], sums[2] - before[1]) == (net, staked), (block, number)
            before, dealt = (sums[0], sums[2]), shoe.dealt
            emptied += dealt > size
            rounds -= 1
    return emptied


@pytest.mark.parametrize("seed", range(12))
def test_random_rules_plans_and_strategies(seed):
    rng = Random(seed)
    rules = read_rules("casino", some_game(rng))
    chart = any_chart(rng, rules)
    plays = any_plays(rng, chart) if rules.penetration else ()
    compare(rules, any_plan(rng, rules), chart, plays, {}, 400)


@pytest.mark.parametrize("table", ["classic", "hall"])
def test_the_tables_with_fixed_rules(table):
    rules = read_rules(table, None)
    compare(rules, counting_plan(rules, 10), any_chart(Random(1), rules), (), {}, 400)


@pytest.mark.parametrize("names", [("perfect-pairs", "buster"), ("any-pair", "over-13")])
def test_side_bets(names):
    rng, rules = Random(2), read_rules("casino", "4D H17")
    side_bets = dict.fromkeys(names, 10)
    compare(rules, any_plan(rng, rules), any_chart(rng, rules), (), side_bets, 400)


@pytest.mark.parametrize(
    ("typed", "only", "side_bets"),
    [
        ("spanish", "6S 7S 8S 7H 6H 8H 7S", {"21+3": 10}),
        ("pontoon", "AS 2H 3D 2C 4S AH 5D", {"buster": 10}),
        ("free bet", "AS AH 5D 5C 6S", {}),
        ("6D ENHC OBBO RSA", "QH QH AS 8D", {"lucky-ladies": 10, "under-13": 10}),
    ],
)
def test_rare_hands_from_a_shoe_of_few_cards(typed, only, side_bets):
    rng, rules = Random(4), read_rules("casino", typed)
    plan = counting_plan(rules, 10, boxes=2)
    compare(rules, plan, any_chart(rng, rules), (), side_bets, 200, only)


@pytest.mark.parametrize("typed", ["1D SP2 DAS RSA 90%", "1D SP2 ENHC 90%"])
def test_a_shoe_that_empties_goes_on_with_its_discards(typed, monkeypatch):
    monkeypatch.setattr("soft17.engine.rules.FEWEST_CARDS", 6)  # Or it would seldom empty.
    rng, rules = Random(3), read_rules("casino", typed)
    chart, plan = any_chart(rng, rules), counting_plan(rules, 10, boxes=3)
    assert compare(rules, plan, chart, any_plays(rng, chart), {}, 300) > 10
