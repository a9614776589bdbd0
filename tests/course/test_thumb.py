"""The rules of thumb give exactly the chart, at any table."""

from itertools import combinations
from random import Random

import pytest
from shared_cache import CACHE

from soft17.course.lessons import CHART_LESSONS, USUAL_LESSONS, lessons_for, plan
from soft17.course.thumb import NO_INSURANCE, rule_for, rules_of_thumb, thumb_move
from soft17.engine import CASINO, Move
from soft17.engine.tables import table_rules
from soft17.odds import fresh
from soft17.odds.charts import Cell, Chart, Kind, cell_hands, chart_cells, first_open, ranked
from soft17.odds.search import finish
from soft17.training.weights import syllabus
from soft17.web.ui.advice import rule_text
from tests.course.tables import BUILT, english
from tests.random_rules import some_rules
from tests.reader import Reader

EXTRAS = [extra for n in range(3) for extra in combinations((Move.DOUBLE, Move.SURRENDER), n)]


def assert_exact(chart):
    """In every cell, with and without double and surrender: as rules, and as sentences."""
    thumbs = rules_of_thumb(chart)
    reader = Reader(rule_text(english(), rule) for rule in thumbs)
    for cell, moves in chart.items():
        for extra in EXTRAS:
            legal = (Move.HIT, Move.STAND, *extra, *[Move.SPLIT] * (cell.kind is Kind.PAIR))
            wanted = first_open(moves, legal)
            assert thumb_move(thumbs, cell, legal) is wanted, (cell, legal)
            assert reader.move(cell_hands(cell)[0], cell.up, legal) == wanted, (cell, legal)
    lessons = [rule.lesson for rule in thumbs]
    assert lessons == sorted(lessons, key=CHART_LESSONS.index)


@pytest.mark.parametrize("rules", BUILT.values(), ids=BUILT)
def test_every_table_and_preset(rules):
    chart = finish(fresh.chart(CACHE, rules))
    assert_exact(chart)
    assert len(rules_of_thumb(chart)) <= (60 if rules.other_game else 30)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_seeded_rules(seed):
    """One deck has the most exceptions."""
    rules = table_rules("casino", some_rules(Random(seed)) | {"decks": 1})
    studied = finish(syllabus(CACHE, rules))
    assert_exact(studied.chart)
    for name in lessons_for(studied.chart):
        assert plan(name, studied, Random(seed)).check, name


@pytest.mark.parametrize("seed", range(3))
def test_any_chart_at_all(seed):
    """Cells whose moves are ranked at random stand in for rules that nobody has thought of."""
    rng, chart = Random(seed), Chart(finish(fresh.chart(CACHE, CASINO)))
    for cell in rng.sample(chart_cells(pairs=True), 40):
        moves = list(Move)[:5]
        chart[cell] = ranked(
            {m: rng.random() for m in moves if m is not Move.SPLIT or cell.kind is Kind.PAIR}
        )
    assert_exact(chart)


def test_the_sentences_of_six_decks():
    thumbs = rules_of_thumb(finish(fresh.chart(CACHE, CASINO)))
    assert [rule_text(english(), rule).replace("\u2060", "") for rule in thumbs] == [
        "Hit hard 11 or less.",
        "Stand on hard 17 or more.",
        "Stand on hard 12–16 against 2–6.",
        "Hit hard 12–16 against 7–10 and A.",
        "But hit hard 12 against 2 and 3.",
        "Double hard 11 against 2–10.",
        "Double hard 10 against 2–9.",
        "Double hard 9 against 3–6.",
        "Hit soft 17 or less.",
        "Stand on soft 18 or more.",
        "But hit soft 18 against 9, 10 and A.",
        "Double soft 17 and 18 against 3–6.",
        "Double soft 15 and 16 against 4–6.",
        "Double soft 13 and 14 against 5 and 6.",
        "Double soft 12 against 6.",
        "Split aces and 8s against any card.",
        "Never split 5s and 10s.",
        "Split 9s against 2–6, 8 and 9.",
        "Split 2s, 3s and 7s against 2–7.",
        "Split 6s against 2–6.",
        "Split 4s against 5 and 6.",
        "Surrender hard 16 against 9, 10 and A.",
        "Surrender hard 15 against 10.",
        "But split 8s against 9, 10 and A.",
        "Always decline insurance.",
    ]


def test_a_table_has_lessons_only_for_its_moves():
    lacking = {
        name: set(USUAL_LESSONS) - set(lessons_for(finish(fresh.chart(CACHE, BUILT[name]))))
        for name in ("classic", "european", "standard")
    }
    assert lacking == {
        "classic": {"aces_eights", "pairs", "surrender"},
        "european": {"soft_doubles", "surrender"},
        "standard": set(),
    }


@pytest.mark.parametrize(
    ("cell", "made", "code"),
    [
        (Cell(Kind.HARD, 9, 2), Move.DOUBLE, "double h9v3,4,5,6"),
        (Cell(Kind.HARD, 9, 3), Move.HIT, "double h9v3,4,5,6"),
        (Cell(Kind.PAIR, 10, 6), Move.SPLIT, "split p5,10v"),
        (Cell(Kind.HARD, 12, 2), Move.STAND, "hit h12v2,3"),
        (Cell(Kind.HARD, 14, 10), Move.SURRENDER, "hit h12,13,14,15,16v7,8,9,10,1"),
    ],
)
def test_a_mistake_is_met_with_the_rule_that_it_broke(cell, made, code):
    chart = finish(fresh.chart(CACHE, CASINO))
    assert rule_for(chart, cell, list(Move)[:5], made).code == code
    assert rule_for(chart, cell, (Move.INSURE, Move.DECLINE), Move.INSURE) is NO_INSURANCE
