"""Counting systems, and the index plays that are derived for them."""

from dataclasses import replace
from random import Random

import pytest
from saving import Storage
from shared_cache import CACHE

from soft17 import Game
from soft17.coach.edges import SavedOdds
from soft17.coach.strategy import strategy_for
from soft17.counting import indexes
from soft17.counting.systems import HI_LO, KO, SYSTEMS
from soft17.engine import CASINO, DECK, NONE_SEEN, Move, RoundLog, Seen, VisibleRound
from soft17.engine.cards import parse_cards
from soft17.engine.tables import table_rules
from soft17.odds import effects, fresh, stored
from soft17.odds.charts import Cell, Kind
from soft17.odds.search import finish
from soft17.odds.solver.backward import exact_search
from soft17.odds.solver.shoes import ONE, pack, without
from soft17.odds.solver.values import hand_values
from soft17.profile.entries import Entry
from soft17.profile.settings import MOST_INDEX_PLAYS, Settings
from soft17.storage.store import Store
from tools.build import odds_tables

OWN_RULES = table_rules("casino", {"decks": 4, "surrender": False, "max_hands": 2})
RED_SEVEN, HALVES = SYSTEMS["red_seven"], SYSTEMS["wong_halves"]

# Don Schlesinger's Illustrious 18, for a shoe in which the dealer stands on soft 17.
ILLUSTRIOUS = {
    (None, "insure"): 3,
    (Cell(Kind.HARD, 16, 10), "stand"): 0,
    (Cell(Kind.HARD, 15, 10), "stand"): 4,
    (Cell(Kind.PAIR, 10, 5), "split"): 5,
    (Cell(Kind.PAIR, 10, 6), "split"): 4,
    (Cell(Kind.HARD, 10, 10), "double"): 4,
    (Cell(Kind.HARD, 12, 3), "stand"): 2,
    (Cell(Kind.HARD, 12, 2), "stand"): 3,
    (Cell(Kind.HARD, 11, 1), "double"): 1,
    (Cell(Kind.HARD, 9, 2), "double"): 1,
    (Cell(Kind.HARD, 10, 1), "double"): 4,
    (Cell(Kind.HARD, 9, 7), "double"): 3,
    (Cell(Kind.HARD, 16, 9), "stand"): 5,
    (Cell(Kind.HARD, 13, 2), "hit"): -1,
    (Cell(Kind.HARD, 12, 4), "hit"): 0,
    (Cell(Kind.HARD, 12, 5), "hit"): -2,
    (Cell(Kind.HARD, 12, 6), "hit"): -1,
    (Cell(Kind.HARD, 13, 3), "hit"): -2,
}


@pytest.fixture(autouse=True)
def built(own_pins):
    stored.install(CACHE, odds_tables())


def by_choice(rules, system=HI_LO):
    return {
        (play.cell, play.move): play for play in finish(indexes.index_plays(CACHE, rules, system))
    }


@pytest.mark.slow
def test_other_rules_are_derived_with_progress_the_most_valuable_first():
    CACHE.clear()
    shares, work = [], indexes.derivation(CACHE, OWN_RULES)
    # A search that is dropped half way loses nothing.
    dropped = indexes.removals(CACHE, OWN_RULES, shares.append)
    while len(work.found) < 24:
        next(dropped)
    early = {(play.cell, play.move) for play in indexes.rank(OWN_RULES, HI_LO, work.found)}
    assert not indexes.known_plays(CACHE, OWN_RULES, HI_LO)
    finish(indexes.removals(CACHE, OWN_RULES, shares.append))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == pytest.approx((0, 1), abs=0.01)
    assert set(list(by_choice(OWN_RULES))[:4]) <= early


@pytest.mark.parametrize("rules", [CASINO, OWN_RULES], ids=["preset", "own"])
def test_hi_lo_indexes_are_the_published_ones(rules):
    plays = by_choice(rules)
    for choice, published in ILLUSTRIOUS.items():
        assert abs(plays[choice].even - published) <= 1, choice
        assert plays[choice].below == (choice[1] == "hit")
    assert list(plays)[:2] == list(ILLUSTRIOUS)[:2]
    earnings = [play.earns for play in plays.values()]
    assert earnings == sorted(earnings, reverse=True)
    assert len(plays) == MOST_INDEX_PLAYS


def test_derived_plays_are_remembered_and_never_give_way_to_the_chart():
    settings, storage = Settings(standard="indexes", count_system="zen"), Storage()
    edges = SavedOdds(CACHE, Store(storage))
    derived = finish(strategy_for(CACHE, OWN_RULES, settings))
    edges.keep(OWN_RULES)
    CACHE.clear()
    for cache in (CACHE[fresh.tables], CACHE[effects.derived]):
        del cache.pinned[fresh.odds_key(OWN_RULES)]
    assert next(strategy_for(CACHE, OWN_RULES, settings)) is None

    finish(SavedOdds(CACHE, Store(storage)).load())
    with pytest.raises(StopIteration) as at_once:
        next(strategy_for(CACHE, OWN_RULES, settings))
    kept = at_once.value.value
    assert (kept.name, len(kept.plays)) == ("indexes", 18)
    evens = {play[:3]: play.even for play in derived.plays}
    assert {play[:3]: play.even for play in kept.plays} == pytest.approx(evens, abs=0.1)


@pytest.mark.parametrize(
    "damage", [[[1] * 10], [[0]], [[-9] + [9] * 9, [999, "sh", *[1] * 22]], [[10**400] * 10], "x"]
)
def test_damaged_removals_are_refused(damage):
    entry = stored.export(CASINO, fresh.known_odds(CACHE, CASINO)) | {"removals": damage}
    with pytest.raises(ValueError, match="damaged"):
        stored.install_entry(CACHE, entry)


@pytest.mark.parametrize("system", ["hi_lo", "hi_opt_1", "zen", "omega_2"])
@pytest.mark.parametrize(("hand", "up", "move"), [((2, 10), 3, "stand"), ((4, 6), 10, "double")])
def test_the_exact_solver_changes_its_move_at_the_index(system, hand, up, move):
    """On a shoe that holds fewer cards of each value in proportion to its tag."""
    system, move = SYSTEMS[system], Move(move)
    even = by_choice(CASINO, system)[Cell(Kind.HARD, sum(hand), up), move].even
    trade = sum(int(system.tag(card)) * ONE[card.value] for card in DECK[:13])
    points = []
    for trades in (1, 3):
        shoe = without(pack(CASINO.full_shoe) - trades * trade, (up, *hand))
        play = finish(exact_search(CACHE, CASINO, up))
        values = finish(hand_values(CASINO, play, shoe, hand, (move, Move.HIT)))
        running = trades * system.squares() / 4 + sum(system.tags[v - 1] for v in (up, *hand))
        points.append((running * 52 / 309, values[move] - values[Move.HIT]))
    (low, start), (high, end) = points
    assert even == pytest.approx(low + (high - low) * start / (start - end), rel=0.25, abs=0.5)


@pytest.mark.slow
def test_betting_correlations_are_the_published_ones():
    published = {
        "hi_lo": 0.97,
        "ko": 0.98,
        "red_seven": 0.98,
        "hi_opt_1": 0.88,
        "hi_opt_2": 0.91,
        "omega_2": 0.92,
        "zen": 0.96,
        "wong_halves": 0.99,
    }
    in_the_books = replace(CASINO, decks=1, surrender=False, double_after_split=False)
    removal = finish(indexes.removals(CACHE, in_the_books)).round
    found = {name: system.correlation(removal) for name, system in SYSTEMS.items()}
    assert found == pytest.approx(published, abs=0.02)


def test_ko_goes_by_the_running_count():
    """Its authors give a key count of -4 for six decks, and insure from +3."""
    plays = by_choice(CASINO, KO)
    assert abs(indexes.key_count(CACHE, CASINO, KO) + 4) <= 1
    assert abs(plays[None, "insure"].at - 3) <= 1
    assert (
        plays[Cell(Kind.HARD, 16, 10), "stand"].at < 0 < plays[Cell(Kind.HARD, 15, 10), "stand"].at
    )
    game = Game("casino", cards="9S AH 9D 7C", seen="2 3 4 5 6 7 " * 4)
    game.deal(10)
    assert KO.count_at(game.round.position) == -20 + 24 - 1


def test_insurance_is_listed_only_where_it_is_offered():
    choices = finish(indexes.removals(CACHE, CASINO)).choices
    assert all(play.cell for play in indexes.rank(replace(CASINO, insurance=False), HI_LO, choices))


def test_counts():
    assert [name for name, system in SYSTEMS.items() if not system.balanced] == ["ko", "red_seven"]
    assert [system.running(NONE_SEEN, 6) for system in (HI_LO, KO, RED_SEVEN)] == [0, -20, -12]
    assert all(
        system.running(Seen.of(DECK * 6), 6) == system.pivot(6) for system in SYSTEMS.values()
    )
    seen = Seen.of(parse_cards("2 3 4 5 6 " * 4 + "7 8 9 10 K A"))
    assert (HI_LO.running(seen, 2), KO.running(seen, 2)) == (17, 14)
    assert HI_LO.true(seen, 2) == pytest.approx(17 / 1.5)
    assert HI_LO.true(Seen.of(DECK * 6), 6) == 0
    assert HALVES.running(Seen.of(parse_cards("2 5 9")), 6) == 1.5


def test_red_sevens_are_counted_by_colour_in_play_and_in_the_history():
    rng = Random(3)
    game, count = Game("casino", 10**6, rules={"decks": 2}, rng=rng), -4
    for _ in range(150):
        count = -4 if game.shoe.spent else count
        game.deal(10)
        asked = []
        while game.legal_moves:
            shown = count + sum(map(RED_SEVEN.tag, face_up(game.round.events)))
            asked.append(shown)
            game.play(rng.choice(game.legal_moves))
        count += sum(map(RED_SEVEN.tag, game.round.cards))
        visible = VisibleRound(game.round.setup, game.round.events)
        assert RED_SEVEN.running(visible.seen, 2) == count
        log = Entry.parse(Entry(1, 0, RoundLog.of(game.round)).line()).log
        assert [RED_SEVEN.count_at(position) for position in log.replay()[1]] == asked


def face_up(happened):
    return [event.card for event in happened if getattr(event, "card", None)]
