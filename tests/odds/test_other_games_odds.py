"""The odds and the charts of Charlie, Spanish 21, Pontoon, Free Bet and any mix of their rules."""

import json
from collections import Counter
from copy import copy
from functools import cache
from pathlib import Path
from random import Random

import pytest
from random_rules import some_game
from shared_cache import CACHE

from soft17 import Game, house_edge, move_values
from soft17.engine import ACE, TEN, VALUES, Bet, Hand, Move, Round, RoundLog, RoundSetup, Seen, Shoe
from soft17.engine.bonuses import Suiting
from soft17.engine.cards import parse_cards
from soft17.engine.reading.rules import read_rules
from soft17.engine.tables import table_rules
from soft17.odds import fresh
from soft17.odds.advice import advise
from soft17.odds.as_dealt import chart_edge, usual_chart_cost
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Cell, Chart, Kind, Traits, by_chart, chart_policy, hand_move
from soft17.odds.grading import grade
from soft17.odds.nets import mean
from soft17.odds.search import finish, no_progress
from soft17.odds.solver.backward import graph_search
from soft17.odds.solver.draws import Draws, EndlessDraws
from soft17.odds.solver.forward import ForwardPass, over_endings
from soft17.odds.solver.graph import graph_for
from soft17.odds.solver.payoffs import FREE_HAND, LATER_SPLIT_HAND, OPENING_BET
from soft17.odds.solver.shoes import ONE, pack
from soft17.odds.solver.sweep import sweep_for
from soft17.odds.solver.swept import Swept
from soft17.odds.solver.values import column
from soft17.odds.stored import export, install_entry

CASES = json.loads((Path(__file__).parents[1] / "reference" / "games.json").read_text("utf-8"))
SPANISH, PONTOON, FREE_BET = (read_rules("casino", n) for n in ("spanish", "pontoon", "free bet"))


@pytest.mark.slow
def test_reference_values():
    for case in CASES["values"]:
        values = move_values("casino", case["hand"], case["up"], rules=case["rules"])
        found = {move: values[move] for move in case["values"]}
        assert found == pytest.approx(case["values"], abs=1e-9), case


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES["edges"])
def test_reference_edges(case):
    within = case.get("within", 1e-9)
    assert house_edge("casino", case["rules"]) == pytest.approx(case["edge"], abs=within)


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES["published_edges"], ids=lambda case: case["rules"])
def test_published_edges(case, built_odds):
    found = finish(fresh.edge(CACHE, read_rules("casino", case["rules"])))
    assert found == pytest.approx(case["edge"], abs=case["within"])


def test_suits_that_are_left_out_are_mixed():
    def hit(hand, seen=None):
        return move_values("casino", hand, "K", seen, rules="spanish")["hit"]

    assert hit("6 7") == hit("6H 7") == hit("6S 7H") < hit("6H 7H") < hit("6S 7S")
    assert hit("6S 7S", "8S") < hit("6S 7S", "8") < hit("6S 7S", "8H")


class OutOfCardsError(Exception):
    pass


class KnownCards(Shoe):
    def draw(self, owner=None):
        if self.dealt == len(self.cards):
            raise OutOfCardsError
        return super().draw(owner)


class NaiveSearch:
    """Deals every card in turn through the real round, and names the hole card."""

    def __init__(self, rules, shoe, balance):
        self.rules, self.shoe = rules, Counter(shoe)
        seen = Counter(rules.deck * rules.decks) - self.shoe
        self.setup = RoundSetup(rules, "", (Bet(100),), balance, seen=Seen.of(seen.elements()))

    def play(self, cards, moves):
        """Return the round, or None if it needs another card."""
        try:
            played = Round(self.setup, KnownCards(self.rules, list(cards)))
            for move in moves:
                if move not in played.legal_moves:
                    break
                played.play(move)
        except OutOfCardsError:
            return None
        return played

    def draws(self, cards):
        left = self.shoe - Counter(cards)
        return [(card, count / left.total()) for card, count in left.items()]

    def net(self, worlds, moves):
        """`worlds` has the chance of each order of cards that looks the same to the player."""
        total, open_ = 0.0, {}
        while worlds:
            cards, chance = worlds.pop()
            if not (played := self.play(cards, moves)):
                worlds += [((*cards, card), chance * share) for card, share in self.draws(cards)]
            elif played.result:
                total += chance * played.result.net / 100
            else:
                position = played.position
                open_.setdefault((position.received, position.legal), []).append((cards, chance))
        for (_, legal), alike in open_.items():
            total += max(self.net(copy(alike), (*moves, move)) for move in legal)
        return total

    def values(self, dealt):
        worlds = [((*dealt, card), chance) for card, chance in self.draws(dealt)]
        worlds = worlds if self.rules.hole_card else [(tuple(dealt), 1.0)]
        worlds = [(cards, p) for cards, p in worlds if self.play(cards, ()).legal_moves]
        position, whole = self.play(worlds[0][0], ()).position, sum(p for _, p in worlds)
        return position, {m: self.net(copy(worlds), (m,)) / whole for m in position.legal}


SMALL_SHOES = [
    ("6S 7S", "8S 8H KD KD KD KD AC 2C 7H"),
    ("7H 7H", "7H 7S KD KD KD KD AC 5C 9H"),
    ("6D 4C", "KD KD KD KD AC 2C 2C 6H 9H"),
    ("AS 7D", "KD KD KD KD AC 3C 3C 6H 9H"),
    ("2S 3D", "KD KD KD KD 2C 2C 5H 9H 9H"),
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_any_mix_agrees_with_a_naive_search_through_the_engine(seed):
    rng = Random(seed)
    options = some_game(rng) | {"decks": 8, "max_hands": 1, "insurance": False}
    hand, others = map(parse_cards, SMALL_SHOES[seed % len(SMALL_SHOES)])
    up = parse_cards(rng.choice(["AD", "QH", "QH", "6C", "9C"]))[0]
    balance = rng.choice([1_000, 1_000, 1_000, 100])
    search = NaiveSearch(table_rules("casino", options), [*hand, up, *others], balance)
    position, wanted = search.values([hand[0], up, hand[1]])
    assert finish(advise(CACHE, position)).values == pytest.approx(wanted, abs=1e-9)


@pytest.mark.parametrize("seed", range(12))
def test_a_card_that_cannot_bust_a_low_hand_never_makes_it_worse(seed):
    """The search hits such hands without comparing. Standing after any card must be no worse."""
    graph = graph_for(CACHE, table_rules("casino", some_game(Random(seed))))
    payoffs = graph.payoffs
    steps = {(h.row, after.row) for h in graph.states if h.safe_to_hit for _, after in h.draws}
    for stake in (OPENING_BET, LATER_SPLIT_HAND, FREE_HAND):
        for step in steps:
            before, after = (stake.ending(*payoffs.standings[row]) for row in step)
            assert all(payoffs.net(after, d) >= payoffs.net(before, d) for d in payoffs.endings)


@cache
def small_mix(seed):
    rules = table_rules("casino", some_game(Random(seed)) | {"decks": 1, "max_hands": 2})
    return rules, finish(fresh.chart(CACHE, rules))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_the_sweep_the_search_and_the_forward_pass_agree_on_any_mix(seed):
    (rules, chart), up = small_mix(seed), (ACE, TEN, 9)[seed % 3]
    draws, shoe = Draws(CACHE, rules, up), pack(rules.full_shoe) - ONE[up]
    sweep = finish(sweep_for(CACHE, rules, no_progress))
    # Under a policy the sweep estimates what split hands lose.
    for policy, within in ((None, 1e-12), (chart_policy(chart, up), 3e-4)):
        search = finish(graph_search(draws, policy))
        searched, swept = (
            finish(column(rules, e, shoe)) for e in (search, Swept(draws, sweep, policy))
        )
        assert swept.value == pytest.approx(searched.value, abs=within)
        for cards, values in searched.openings.items():
            if Move.SPLIT not in values:
                assert swept.openings[cards] == pytest.approx(values, abs=1e-12)
    forward = ForwardPass(rules, Swept(draws, sweep), search.dealer)
    best = finish(column(rules, Swept(draws, sweep), shoe)).value
    assert mean(over_endings(finish(forward.round(shoe)))) == pytest.approx(10 * best, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_the_forward_pass_follows_a_chart_with_its_provisos(seed):
    rules, chart = small_mix(seed)
    for up in (ACE, 5):
        shoe, chances = 0, [count / sum(rules.full_shoe) for count in rules.full_shoe]
        draws = EndlessDraws(CACHE, rules, up, chances)
        search = finish(graph_search(draws, chart_policy(chart, up)))
        nets = over_endings(finish(ForwardPass(rules, search, search.dealer).round(shoe)))
        assert sum(nets.values()) == pytest.approx(1)
        assert mean(nets) / 10 == pytest.approx(finish(column(rules, search, shoe)).value, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_grades_add_up_on_any_mix(seed):
    (rules, chart), rng = small_mix(seed), Random(seed)
    options = some_game(Random(seed)) | {"decks": 1, "max_hands": 2}
    for top in ("7S 9H 7D", "8S AH 8D", "6S KH 4D", "2S 7H 3D", "6H 9H 7H"):
        game = Game("casino", rng.choice([100, 200, 900]), cards=top, rules=options, rng=rng)
        game.deal(100, others=by_chart(0, chart))
        while legal := game.legal_moves:
            game.play(rng.choice([*legal, *[m for m in legal if m in ("split", "double", "hit")]]))
        found = finish(grade(CACHE, RoundLog.of(game.round)))
        parts = found.edge + found.count_gain + found.mistakes + found.luck + found.side_bets
        assert parts == pytest.approx(found.net, abs=1e-9)
    assert game.rules == rules


def charted(rules, cards, up, legal="hit stand double", **stakes):
    hand = Hand(tuple(parse_cards(cards)), **{"stake": 100} | stakes)
    moves = tuple(map(Move, legal.split()))
    return hand_move(finish(fresh.chart(CACHE, rules)), hand, up, moves)


@pytest.mark.parametrize(
    ("rules", "cards", "up", "move"),
    [
        (SPANISH, "9 5", 4, "stand"),
        (SPANISH, "2 3 4 5", 4, "hit"),
        (SPANISH, "6S 8H", 4, "hit"),
        (SPANISH, "7H 8H", 4, "stand"),
        (SPANISH, "7S 8S", 4, "hit"),
        (SPANISH, "2 4 5", 2, "double"),
        (SPANISH, "2 2 3 4", 2, "hit"),
        (SPANISH, "2 2 3 3 3 4", 9, "hit"),
        (PONTOON, "A 7", 6, "stand"),
        (FREE_BET, "6 3", TEN, "double"),
    ],
)
def test_the_chart_goes_by_cards_and_suits(built_odds, rules, cards, up, move):
    assert charted(rules, cards, up) == move


def test_the_chart_knows_free_hands_and_the_rescue(built_odds):
    free = {"stake": 0, "free": 100, "on_house": True}
    assert [charted(FREE_BET, "K 7", 8), charted(FREE_BET, "K 7", 8, **free)] == ["stand", "hit"]
    assert charted(FREE_BET, "8 A", 6, **free) == "double"
    doubled = {"legal": "stand surrender", "stake": 200, "doubled": True}
    assert [charted(SPANISH, "6 5 2", up, **doubled) for up in (7, 8)] == ["stand", "surrender"]
    assert [charted(SPANISH, "6 5 6", up, **doubled) for up in (TEN, ACE)] == ["stand", "surrender"]


@pytest.mark.slow
def test_provisos_bring_the_chart_close_to_best_play_and_the_usual_chart_is_far(built_odds):
    odds = finish(fresh.table_odds(CACHE, SPANISH))
    whole, bare = (finish(chart_edge(CACHE, SPANISH, c)) for c in (odds.chart, Chart(odds.chart)))
    assert odds.edge < whole < odds.edge + 0.0001 < bare - 0.001
    assert finish(usual_chart_cost(CACHE, SPANISH)) > bare - whole


def test_a_stored_chart_keeps_its_provisos_and_rescue(built_odds):
    odds, other = finish(fresh.table_odds(CACHE, SPANISH)), OddsCache()
    install_entry(other, json.loads(json.dumps(export(SPANISH, odds))))
    chart = fresh.known_odds(other, SPANISH).chart
    assert chart == odds.chart != Chart(odds.chart)
    assert chart.moves(Cell(Kind.HARD, 15, 4), Traits(trio=Suiting.SPADES)) == (Move.HIT,)
    assert len(chart.rescue) == 3 * len(VALUES)
