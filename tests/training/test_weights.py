"""What a drill's cells are weighed by."""

import pytest
from shared_cache import CACHE

from soft17 import move_values
from soft17.engine.tables import CASINO, CLASSIC, HALL
from soft17.odds.charts import Cell, Kind, cell_hands
from soft17.odds.search import finish
from soft17.training.weights import syllabus

pytestmark = pytest.mark.usefixtures("built_odds")


def test_a_pairs_cost_counts_doubling_after_the_split():
    weights = finish(syllabus(CACHE, CASINO)).weights
    assert weights[Cell(Kind.PAIR, 3, 4)].cost == pytest.approx(0.118, abs=0.001)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [CLASSIC, HALL, CASINO], ids=lambda rules: rules.table)
def test_every_cost_is_the_solvers(rules):
    weights = finish(syllabus(CACHE, rules)).weights
    # A soft or a pair cell stands for one hand, so it has that hand's values.
    cells = [cell for cell in weights if cell.up in (7, 10) and cell.kind is not Kind.HARD]
    assert len(cells) > 15
    for cell in cells:
        hand = " ".join("A" if value == 1 else str(value) for value in cell_hands(cell)[0])
        *_, second, best = sorted(move_values(rules.table, hand, str(cell.up)).values())
        assert weights[cell].cost == pytest.approx(best - second, abs=0.0006), cell


def test_every_round_but_a_blackjack_or_a_plain_total_begins_in_a_cell():
    assert (
        0.7
        < sum(weight.dealt for weight in finish(syllabus(CACHE, CASINO)).weights.values())
        < 0.95
    )
