"""The count at the table, the bet ramp, the counting drills, and remembered house edges."""

from dataclasses import replace
from fractions import Fraction
from math import floor
from operator import sub
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_rules import casino_rules
from saving import Storage, profile_in
from shared_cache import CACHE

from soft17.coach.edges import KEPT, SavedOdds
from soft17.counting.counts import cards_to_count, due_step, shown_true
from soft17.counting.drills import CHOICES, choices_around, deck_to_count, tray_to_read
from soft17.counting.plan import counting_plan
from soft17.counting.player_plan import FIRST_RAMP, switch_ramp
from soft17.counting.systems import HI_LO, KO
from soft17.engine import NONE_SEEN, Bet, Seen
from soft17.engine import events as ev
from soft17.engine.cards import DECK, count_values, parse_cards
from soft17.engine.game import Game
from soft17.engine.moves import Move
from soft17.engine.reading.rules import read_rules
from soft17.engine.round import RoundSetup
from soft17.engine.tables import CASINO, table_rules
from soft17.engine.visible import VisibleRound
from soft17.odds import fresh
from soft17.odds.charts import Chart, chart_cells
from soft17.odds.search import finish
from soft17.profile.seat import Seat
from soft17.storage.store import Store

FIVE, EIGHT = parse_cards("5 8")


def hi_lo(cards):
    """As a player would count, with no help from the game's own tables."""
    return sum((2 <= card.value <= 6) - (card.value in (1, 10)) for card in cards)


@pytest.mark.slow
@settings(max_examples=60)
@given(casino_rules, st.integers(0, 2**32))
def test_over_a_whole_shoe_the_count_follows_the_eye_and_ends_balanced(options, seed):
    rng = Random(seed)
    seat = Seat(Game("casino", 10**6, rules=options, rng=rng))
    decks, shoe, looked_at = seat.rules.decks, seat.game.shoe, []
    while not looked_at or not shoe.spent:
        events = seat.deal()
        visible, before = VisibleRound(seat.game.round.setup), len(looked_at)
        while events:
            for event in events:
                visible.apply(event)
                if isinstance(event, ev.Shuffled):
                    del looked_at[:before]
                elif getattr(event, "card", None):
                    looked_at.append(event.card)
                assert HI_LO.running(visible.seen, decks) == hi_lo(looked_at)
            if seat.in_round or not shoe.spent:
                assert cards_to_count(seat, visible) == Seen.of(looked_at)
            events = seat.in_round and seat.play(rng.choice(seat.game.legal_moves))

    assert cards_to_count(seat, visible) == NONE_SEEN
    unseen = list(map(sub, seat.rules.full_shoe, visible.seen.values))
    if shoe.dealt <= len(shoe.cards):
        assert tuple(unseen) == count_values(card.value for card in shoe.cards[shoe.dealt :])
    for system, end in ((HI_LO, 0), (KO, 4)):
        rest = sum(tag * count for tag, count in zip(system.tags, unseen, strict=True))
        assert system.running(visible.seen, decks) + rest == end


def test_the_hole_card_of_a_dealers_blackjack_counts_when_it_turns():
    seat = Seat(Game("casino", cards="8S AH 9D KC"))
    events = seat.deal()
    visible = VisibleRound(seat.game.round.setup, events)
    assert HI_LO.running(cards_to_count(seat, visible), 6) == -1
    counts = {}
    for event in seat.play(Move.DECLINE):
        visible.apply(event)
        counts[type(event)] = HI_LO.running(visible.seen, 6)
    assert (counts[ev.Peeked], counts[ev.HoleTurned]) == (-1, -2)
    assert HI_LO.running(cards_to_count(seat, visible), 6) == -2


@given(st.tuples(*[st.integers(0, 5)] * len(DECK)).map(Seen))
def test_the_true_count_is_rounded_down_exactly(seen):
    exact = Fraction(52 * round(HI_LO.running(seen, 6)), 312 - len(seen))
    assert shown_true(HI_LO, seen, 6) == floor(10 * exact) / 10


@pytest.mark.parametrize(
    ("low_cards", "balance", "bet"),
    [
        (0, 9_999, 10),
        (11, 9_999, 10),
        (12, 9_999, 50),
        (18, 9_999, 200),
        (24, 9_999, 200),
        (24, 75, 70),
    ],
)
def test_the_ramp_goes_by_the_whole_true_count(low_cards, balance, bet):
    setup = RoundSetup(CASINO, "", (Bet(10),), balance, seen=Seen.of([FIVE] * low_cards))
    assert due_step(counting_plan(CASINO, 10, {2: 55, 3: 200}), setup) == (bet, 1)


def test_questions_have_one_answer_that_may_stand_anywhere():
    rng = Random(3)
    assert {choices_around(-20, rng).index(-20) for _ in range(200)} == set(range(CHOICES))
    cards, held = deck_to_count(DECK, rng)
    assert (sorted(cards + held), len(held)) == (sorted(DECK), 4)


@pytest.mark.parametrize(
    ("rules", "step", "last", "size"),
    [
        ("6D", 0.5, 5.5, 52),
        ("2D", 0.25, 1.75, 52),
        ("1D", 0.25, 0.75, 52),
        ("spanish", 0.5, 5.5, 48),
    ],
)
def test_a_tray_holds_the_tables_decks_and_has_one_nearest_answer(rules, step, last, size):
    rng = Random(3)
    trays = [tray_to_read(read_rules("casino", rules), rng) for _ in range(300)]
    assert {decks for decks, _ in trays} == {n * step for n in range(1, int(last / step) + 1)}
    assert 0 < max(abs(cards / size - decks) for decks, cards in trays) <= step / 4


@pytest.fixture
def no_odds(own_pins):
    """A visit on which nothing has been computed. Call it for the next visit."""

    def forget():
        CACHE.clear()
        CACHE[fresh.tables].pinned.clear()

    forget()
    yield forget
    CACHE.clear()


def pretend_computed(rules, edge):
    chart = Chart(dict.fromkeys(chart_cells(rules.max_hands > 1), (Move.HIT,)))
    CACHE[fresh.tables].keep(
        fresh.odds_key(rules), fresh.TableOdds(edge, chart, dict.fromkeys(chart, 0.1), {})
    )


def test_the_last_rules_tried_are_remembered(no_odds):
    storage = Storage()
    edges = SavedOdds(CACHE, Store(storage))
    tried = [
        table_rules("casino", {"decks": decks, "blackjack_pays": pays})
        for decks in (1, 2, 4, 6, 8)
        for pays in ("3:2", "6:5", "1:1")
    ]
    for number, rules in enumerate(tried):
        pretend_computed(rules, number / 100)
        edges.keep(rules)
    assert len(CACHE[fresh.tables].pinned) == KEPT

    no_odds()
    edges = SavedOdds(CACHE, Store(storage))
    finish(edges.load())
    found = [table_odds and table_odds.edge for table_odds in map(edges.find, tried)]
    assert found == [None] * 3 + [number / 100 for number in range(3, 15)]
    assert edges.find(replace(tried[-1], insurance=False, penetration=0.5)).edge == 0.14


@pytest.mark.parametrize(
    ("old", "new"),
    [("0.02", "NaN"), ("0.02", '"x"'), ("decks=2", "decks=9"), ("h h", "h"), ("{", "[" * 99)],
)
def test_a_damaged_edge_is_dropped_and_costs_no_other(no_odds, old, new):
    storage = Storage()
    edges = SavedOdds(CACHE, Store(storage))
    damaged, whole = (table_rules("casino", {"decks": decks}) for decks in (2, 4))
    for rules in (damaged, whole):
        pretend_computed(rules, rules.decks / 100)
        edges.keep(rules)
    storage.texts["soft17:odds"] = storage.texts["soft17:odds"].replace(old, new, 1)

    no_odds()
    edges = SavedOdds(CACHE, Store(storage))
    finish(edges.load())
    assert (edges.find(damaged), edges.find(whole).edge) == (None, 0.04)


def test_a_count_exactly_on_an_index_has_reached_it():
    for lows in range(1, 97):
        for blanks in range(73):
            seen = Seen.of([FIVE] * lows + [EIGHT] * blanks)
            whole, rest = divmod(52 * lows, 312 - lows - blanks)
            assert rest or HI_LO.true(seen, 6) == shown_true(HI_LO, seen, 6) == whole


def test_the_ramp_keeps_its_bets_while_it_is_off():
    profile = profile_in(storage := Storage())
    assert switch_ramp(profile.settings, True)["ramp"] == FIRST_RAMP
    profile.change_settings(ramp=(ramp := counting_plan(CASINO, 0, {2: 20, 3: 80}, {3: 2}).ramp))
    for _ in range(2):
        profile.change_settings(**switch_ramp(profile.settings, False))
    settings = profile_in(storage).settings
    assert settings.ramp is None
    assert switch_ramp(settings, True)["ramp"] == ramp
