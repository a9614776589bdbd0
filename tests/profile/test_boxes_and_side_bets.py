"""Several boxes and side bets, from the bet to the save, the history and a link."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_rules import casino_rules

from soft17 import Game, IllegalMove
from soft17.engine import Bet, RoundLog, VisibleRound
from soft17.engine.game import Others
from soft17.engine.wagers.paytable_bets import PAYTABLE_BETS
from soft17.profile.entries import Entry
from soft17.profile.links import LinkError, linked_table, practice_query, practice_seat
from soft17.profile.save import read_seat, write_seat
from soft17.profile.seat import Seat, Spot
from soft17.storage.fields import Fields, SaveError

seeded = settings(derandomize=True, deadline=None, max_examples=25, database=None)
tables = st.tuples(casino_rules, st.sets(st.sampled_from(sorted(PAYTABLE_BETS)), max_size=2))


def hit_to_17(hand, _up, legal):
    return legal[legal.index("stand")] if sum(hand.values) >= 17 and "stand" in legal else legal[0]


def random_seat(table, rng, balance):
    options, names = table
    seat = Seat(Game("casino", balance, rules=options | {"side_bets": sorted(names)}, rng=rng))
    seat.others = rng.randint(0, min(2, seat.rules.most_others))
    seat.set_boxes(rng.randint(2, 3))
    return seat


def place_bets(seat, rng):
    """Tap chips onto every spot, as far as the seat takes them."""
    seat.bets = [Bet(10), *[Bet(0)] * (len(seat.bets) - 1)]
    for box in range(len(seat.bets)):
        for name in ("", *seat.rules.side_bets):
            seat.choose(Spot(box, name))
            if not seat.refusal(points := rng.choice((10, 10, 20, 50, 60))):
                seat.place(points)


def any_move(seat, rng):
    legal = seat.game.legal_moves
    return next((move for move in legal if move == "split"), None) or rng.choice(legal)


def reloaded(seat):
    return read_seat("casino", Fields(json.loads(json.dumps(write_seat(seat)))))


def owed(box, visible):
    """What a box won, from its stakes, its outcomes and the paytables."""
    rules, late = visible.setup.rules, visible.dealer_blackjack
    pays, per = map(int, rules.blackjack_pays.split(":"))
    shares = {"blackjack": pays / per, "win": 1, "push": 0, "surrender": -0.5, "returned": 0}
    outcomes = [box.settled[index].outcome for index in range(len(box.hands))]
    stakes = [box.bet if late and rules.original_bets_only else h.stake for h in box.hands]
    net = sum(stake * shares.get(word, -1) for stake, word in zip(stakes, outcomes, strict=True))
    net += box.stakes.get("insurance", 0) * (2 if late else -1)
    for name in box.side_bets:
        bet, line = PAYTABLE_BETS[name], box.settlements[name].line
        net += box.stakes[name] * (bet.pays(rules)[bet.lines.index(line)] if line else -1)
    return round(net)


@pytest.mark.slow
@seeded
@given(tables, st.integers(), st.integers(10, 700))
def test_points_are_conserved_and_a_round_counts_once(table, seed, balance):
    rng = Random(seed)
    seat = random_seat(table, rng, balance)
    for number in range(1, 16):
        before = seat.game.balance
        place_bets(seat, rng)
        seat.deal(Others(seat.others, hit_to_17))
        while seat.in_round:
            seat.play(any_move(seat, rng))
        visible = VisibleRound(seat.game.round.setup)
        for event in seat.game.round.events:
            visible.apply(event)
            assert visible.balance >= 0
        left = before + sum(owed(box, visible) for box in visible.own)
        assert seat.game.balance == (left if left >= 10 else 10_000)
        assert seat.record.rounds == number


@pytest.mark.slow
@settings(seeded, max_examples=15)
@given(tables, st.integers(), st.integers(10, 700))
def test_a_reload_at_any_move_resumes_and_pays_once(table, seed, balance):
    rng = Random(seed)
    seat = random_seat(table, rng, balance)
    for _ in range(4):
        place_bets(seat, rng)
        assert reloaded(seat).bets == seat.bets
        seat.deal(Others(seat.others, hit_to_17))
        again = reloaded(seat)
        while seat.in_round:
            assert again.game.round.position == seat.game.round.position
            seat.play(move := any_move(seat, rng))
            again.play(move)
            again = reloaded(again)
        assert again.game.round.events == seat.game.round.events
        assert write_seat(again) == write_seat(seat)
        assert again.last_bets == seat.last_bets
        log = RoundLog.of(seat.game.round)
        assert Entry.parse(Entry(1, 0, log).line()).log == log
        linked = practice_seat(practice_query(log), "casino")
        assert (tuple(linked.bets), linked.rules) == (log.setup.bets, seat.rules)
        assert linked.game.shoe.seen == log.setup.seen


@pytest.mark.slow
@settings(seeded, max_examples=150)
@given(tables, st.integers())
def test_a_side_bet_never_changes_the_main_hands_result(table, seed):
    options, names = table
    ends = []
    for stakes in ({}, dict.fromkeys(names, 10)):
        seat, rng = Seat(Game("casino", rules=options, rng=Random(seed))), Random(seed)
        seat.game.deal([100, 50][: seat.rules.most_boxes()], side_bets=stakes)
        while seat.in_round:
            seat.play(any_move(seat, rng))
        boxes = seat.game.round.visible.own
        ends.append([(box.hands, box.settled, box.settlements["main"]) for box in boxes])
    assert ends[0] == ends[1]


THREE = {"21+3": 10, "buster": 10, "any-pair": 10}


@pytest.mark.parametrize(
    ("table", "bets", "side_bets", "others", "cause"),
    [
        ("casino", [200, 110], {}, 0, "a balance of 300 does not cover bets of 310"),
        ("casino", [200, 90], {"21+3": 10}, 0, "does not cover bets of 310"),
        ("casino", [100, 10], {"21+3": 20}, 0, "more than its box's bet of 10"),
        ("casino", [100], THREE, 0, "at most 2 side bets"),
        ("casino", [100], {"21+3": 15}, 0, "multiple of 10"),
        ("casino", [100], {"21+3": "10"}, 0, "multiple of 10"),
        ("casino", [100], {"21+3": -10}, 0, "multiple of 10"),
        ("casino", [100], {"royal": 10}, 0, "this table has no royal"),
        ("casino", [100], ["21+3"], 0, "map names to stakes"),
        ("casino", [100, 0], {}, 0, "under the minimum"),
        ("casino", [100, "50"], {}, 0, "whole number"),
        ("casino", [], {}, 0, "at least one box"),
        ("casino", [10] * 4, {}, 0, "at most 3 boxes, not 4"),
        ("casino", [10] * 3, {}, 5, "at most 2 boxes beside 5 other players"),
        ("hall", [10, 10], {}, 0, "one box, not 2"),
        ("hall", [10], {"21+3": 10}, 0, r"this table has no 21\+3"),
    ],
)
def test_a_refused_deal_names_its_cause_and_changes_nothing(table, bets, side_bets, others, cause):
    game = Game(table, balance=300)
    before = game.balance, list(game.shoe.cards), game.shoe.dealt, game.round
    with pytest.raises(IllegalMove, match=cause):
        game.deal(bets, others=Others(others, hit_to_17), side_bets=side_bets)
    assert (game.balance, game.shoe.cards, game.shoe.dealt, game.round) == before


def test_blackjacks_in_a_lost_round_are_counted_and_can_be_read_back():
    seat = Seat(Game("casino", cards="A A 10 10 K K 7 9"))
    seat.bets = [Bet(10), Bet(10), Bet(100)]
    seat.deal()
    seat.play("stand")
    assert reloaded(seat).record == (0, 1, 0, 2)


def test_new_rules_take_back_the_chips_that_have_no_place():
    seat = Seat(Game("casino", rules={"side_bets": ["21+3", "buster"]}))
    seat.bets = [Bet(50, {"21+3": 10, "buster": 20}), Bet(20), Bet(30)]
    seat.change_rules({"decks": 1, "side_bets": ["buster"]})
    assert seat.bets == [Bet(50, {"buster": 20}), Bet(20)]


@pytest.mark.parametrize(
    "boxes",
    [
        [],
        [{"bet": 10}] * 4,
        [{"bet": 15}, {"bet": 10}],
        [{"bet": 10, "21+3": 20}],
        [{"bet": 10} | THREE],
    ],
)
def test_a_save_with_impossible_boxes_is_refused(boxes):
    data = write_seat(Seat(Game("casino"))) | {"bet": None, "boxes": boxes}
    with pytest.raises(SaveError, match="boxes"):
        read_seat("casino", Fields(data))


@pytest.mark.parametrize(
    ("query", "bets"),
    [
        ({"bet": "100 50"}, [Bet(100), Bet(50)]),
        ({"bet": "1,000+50"}, [Bet(1000), Bet(50)]),
        ({"bet": "1,000", "side": "21 3:1,000"}, [Bet(1000, {"21+3": 1000})]),
        ({"side": "21+3:10,Buster:20"}, [Bet(50, {"21+3": 10, "buster": 20})]),
        ({"bet": "20 20", "side": "21 3:0 20"}, [Bet(20), Bet(20, {"21+3": 20})]),
    ],
)
def test_a_link_places_boxes_and_side_bets(query, bets):
    query = query | {"cards": "AS"}
    assert practice_seat(query, linked_table(query)).bets == bets


@pytest.mark.parametrize(
    ("query", "parameter"),
    [
        ({"bet": "1 000"}, "bet"),
        ({"bet": "10 10 10 10"}, "bet"),
        ({"bet": "10 10", "others": "6"}, "bet"),
        ({"bet": "10 10", "table": "hall"}, "bet"),
        ({"side": "21+3"}, "side"),
        ({"side": "21+3:60"}, "side"),
        ({"side": "21+3:10 10"}, "side"),
        ({"side": "21+3:10 & 21+3:20"}, "side"),
        ({"side": "royal:10"}, "side"),
        ({"side": "21+3:10,buster:10,any-pair:10"}, "side"),
        ({"side": "21+3:10", "table": "classic"}, "side"),
    ],
)
def test_a_link_that_does_not_fit_names_its_parameter(query, parameter):
    query = query | {"cards": "AS"}
    with pytest.raises(LinkError) as refused:
        practice_seat(query, linked_table(query))
    assert refused.value.parameter == parameter


def test_the_cards_seen_leave_the_rest_of_the_shoe_evenly_shuffled():
    fives_next = 0
    for seed in range(400):
        shoe = Game("casino", rules={"decks": 1}, seen="5 5", rng=Random(seed)).shoe
        fives_next += sum(card.value == 5 for card in shoe.cards[2:27])
    assert 350 < fives_next < 450  # Half of the shoe holds half of the two fives that are left.
