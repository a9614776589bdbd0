"""Charts, index plays, the beginner's lines and counting, and the data that carries them."""

import json
from random import Random

import pytest
from shared_cache import CACHE

from soft17 import Game, move_values
from soft17.counting import indexes
from soft17.engine.tables import CASINO, CLASSIC, HALL, table_rules
from soft17.odds import beginner, effects, fresh, stored
from soft17.odds.advice import advise
from soft17.odds.as_dealt import chart_edge
from soft17.odds.cache import OddsCache
from soft17.odds.charts import Cell, Kind, cell_of, chart_move
from soft17.odds.deals import blackjack_chance
from soft17.odds.search import finish
from soft17.odds.stored import install, install_entry
from soft17.odds.tables_file import pack_tables, read_tables
from tools.build.precompute import entry


@pytest.fixture(scope="module")
def tables():
    return json.loads(json.dumps({"tables": [entry(CLASSIC), entry(CASINO)]}))


@pytest.fixture(autouse=True)
def installed(tables, own_pins):
    CACHE.clear()
    install(CACHE, tables)


def at_once(search):
    with pytest.raises(StopIteration) as stop:
        next(search)
    return stop.value.value


def position_of(cards, moves="", table="casino", **options):
    game = Game(table, cards=cards, rng=Random(0), **options)
    game.deal(50)
    for move in moves.split():
        game.play(move)
    return game.round.position


@pytest.mark.parametrize(
    ("kind", "row", "published"),
    [
        (Kind.HARD, 9, "HDDDDHHHHH"),
        (Kind.HARD, 11, "DDDDDDDDDH"),
        (Kind.HARD, 12, "HHSSSHHHHH"),
        (Kind.HARD, 15, "SSSSSHHHRH"),
        (Kind.HARD, 16, "SSSSSHHRRR"),
        (Kind.SOFT, 15, "HHDDDHHHHH"),
        (Kind.SOFT, 18, "SDDDDSSHHH"),
        (Kind.PAIR, 4, "HHHPPHHHHH"),
        (Kind.PAIR, 8, "PPPPPPPPPP"),
        (Kind.PAIR, 9, "PPPPPSPPSS"),
    ],
)
def test_the_six_deck_chart_is_the_published_one(kind, row, published):
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    chart = at_once(fresh.chart(CACHE, CASINO))
    assert published == "".join(
        letters[chart[cell][0]] for cell in chart if cell[:2] == (kind, row)
    )


def test_the_chart_falls_back_where_a_move_is_not_open():
    chart = at_once(fresh.chart(CACHE, CASINO))
    assert chart_move(chart, position_of("AS 4H 7D 9C")) == "double"
    assert chart_move(chart, position_of("AS 4H 3D 9C 4C", "hit")) == "stand"
    assert chart_move(chart, position_of("9S AH 7D 9C")) == "decline"
    broke = position_of("8S 6H 8D 9C", balance=50)
    assert (cell_of(broke), chart_move(chart, broke)) == (Cell(Kind.HARD, 16, 6), "stand")


@pytest.mark.slow
def test_every_position_has_a_legal_move_by_chart_and_by_index():
    chart, plays = at_once(fresh.chart(CACHE, CASINO)), at_once(indexes.index_plays(CACHE, CASINO))
    rng = Random(5)
    game = Game("casino", 10**6, rules={"resplit_aces": True, "decks": 1}, rng=rng)
    for _ in range(2_000):
        game.deal(10)
        while legal := game.legal_moves:
            assert chart_move(chart, game.round.position) in legal
            assert indexes.index_move(chart, plays, game.round.position) in legal
            game.play(rng.choice(legal))


def test_index_plays_amend_the_chart_by_the_true_count():
    chart, plays = at_once(fresh.chart(CACHE, CASINO)), at_once(indexes.index_plays(CACHE, CASINO))

    def moves(cards, before=""):
        shoes = ("K Q J " * 10, "7", "2 3 4 5 6 " * 6)
        positions = [position_of(cards, before, seen=seen) for seen in shoes]
        return [indexes.index_move(chart, plays, position) for position in positions]

    assert moves("9S AH 7D 9C") == ["decline", "decline", "insure"]
    assert moves("10S 4H 2D 9C") == ["hit", "stand", "stand"]
    assert moves("10S KH 6D 9C") == ["hit", "surrender", "surrender"]
    assert moves("10S KH 2D 9C 3C", "hit") == ["hit", "hit", "stand"]
    assert moves("8S KH 8D 9C") == ["split", "split", "surrender"]
    assert moves("KS 6H KD 9C") == ["stand", "stand", "split"]


def test_installed_openings_are_the_computed_ones():
    advice = finish(advise(CACHE, position_of("3S 5H 2D 9C", table="classic")))
    assert advice.values == fresh.known_odds(CACHE, CLASSIC).openings[2, 3, 5]
    assert advice.values == pytest.approx(move_values("classic", "3 2", "5"), abs=1e-10)


def test_penetration_does_not_change_the_edge():
    deeper = table_rules("casino", {"penetration": 0.9})
    assert at_once(fresh.edge(CACHE, deeper)) == at_once(fresh.edge(CACHE, CASINO))


def test_a_survey_reports_its_progress():
    shares = []
    finish(fresh.edge(CACHE, table_rules("casino", {"decks": 1, "max_hands": 1}), shares.append))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == pytest.approx((0, 1), abs=0.01)


@pytest.mark.parametrize(
    "damage",
    [
        *({"chart": "h s"}, {"edge": None}, {"openings": [1]}, {"table": 3}),
        *({"margins": [1]}, {"cost": [0.01, 0.001, 0]}),
    ],
)
def test_damaged_figures_are_refused(tables, damage):
    before = fresh.known_odds(CACHE, CLASSIC)
    with pytest.raises(ValueError, match="damaged"):
        install_entry(CACHE, tables["tables"][0] | damage)
    assert fresh.known_odds(CACHE, CLASSIC) is before


def test_built_figures_are_read_when_they_are_looked_up_and_only_once(tables, monkeypatch):
    read, real = [], stored.read_removals
    monkeypatch.setattr(stored, "read_removals", lambda *data: read.append(1) or real(*data))
    install(cache := OddsCache(), tables)
    assert fresh.known_odds(cache, CASINO) and not read
    first, again = (cache[effects.derived].get(fresh.odds_key(CASINO)) for _ in range(2))
    assert first is again is not None and len(read) == 1


@pytest.mark.parametrize("damage", [{"chart": "h s"}, {"edge": None}, {"openings": [1]}])
def test_damaged_built_figures_are_left_to_the_solver(tables, damage):
    classic, casino = tables["tables"]
    install(cache := OddsCache(), {"tables": [classic | damage, casino]})
    assert fresh.known_odds(cache, CLASSIC) is None and fresh.known_odds(cache, CASINO)
    computed = cache[fresh.tables].keep(fresh.odds_key(CLASSIC), fresh.known_odds(CACHE, CLASSIC))
    assert fresh.known_odds(cache, CLASSIC) is computed


def test_the_page_s_file_holds_the_same_figures(tables):
    install(cache := OddsCache(), read_tables(json.dumps(pack_tables(tables))))
    assert fresh.known_odds(cache, CLASSIC) == fresh.known_odds(CACHE, CLASSIC)
    assert fresh.known_odds(cache, CLASSIC).openings and fresh.known_odds(cache, CASINO).margins
    key = fresh.odds_key(CASINO)
    assert cache[effects.derived].get(key) == CACHE[effects.derived].get(key) is not None


def test_the_beginner_has_few_lines_and_pays_for_them():
    simple = at_once(beginner.beginner(CACHE, CASINO))
    assert [line.move for line in simple.lines] == ["split", "surrender", "double", *["stand"] * 2]
    assert 0.2 < simple.cost < 1
    assert len(at_once(beginner.beginner(CACHE, CLASSIC)).lines) == 3


@pytest.mark.slow
def test_a_full_chart_costs_next_to_nothing():
    chart = at_once(fresh.chart(CACHE, CASINO))
    assert (
        0 < finish(chart_edge(CACHE, CASINO, chart)) - at_once(fresh.edge(CACHE, CASINO)) < 0.0001
    )


def test_blackjack_rates():
    assert blackjack_chance(CLASSIC) == pytest.approx(2 * 4 * 16 / 52 / 51)
    assert blackjack_chance(HALL) == pytest.approx(24 * 96 / 312 / 311)
