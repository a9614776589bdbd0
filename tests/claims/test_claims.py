"""The lessons, the help, the tips and the index plays are true at every table."""

import re
from functools import cache
from random import Random

import pytest
from shared_cache import CACHE

from soft17.counting.index_list import listed
from soft17.counting.indexes import amended, index_plays
from soft17.counting.systems import HI_LO, KO
from soft17.course.edge import ladder
from soft17.engine import Move, allowed_moves
from soft17.engine.tables import table_rules
from soft17.odds.beginner import moves_by, short_lines
from soft17.odds.charts import Kind, cell_hands, first_open
from soft17.odds.search import finish
from tests.claims import shown
from tests.claims.claims import CLAIMS, SAME_EVERYWHERE, VARYING
from tests.claims.table import EVERY_TABLE, Table
from tests.course.tables import BUILT
from tests.random_rules import some_game

pytestmark = pytest.mark.usefixtures("built_odds")
every_table = pytest.mark.parametrize("name", EVERY_TABLE)


@cache
def table_named(name):
    return Table(EVERY_TABLE[name])


@cache
def read_at(name):
    table = table_named(name)
    return sorted(shown.in_course(table.syllabus) | shown.in_help(table.rules))


def false_at(table, sentences):
    return [
        sentence
        for pattern, check in CLAIMS.items()
        for sentence in sentences
        if (match := re.search(pattern, sentence)) and not check(table, *match.groups())
    ]


def unproved(sentences):
    known = "|".join([*CLAIMS, *map(re.escape, SAME_EVERYWHERE)])
    statements = (sentence for sentence in sentences if sentence.endswith("."))
    return [s for s in statements if re.search(VARYING, s) and not re.search(known, s)]


@pytest.mark.slow
@every_table
def test_all_that_the_lessons_and_the_help_say_is_so(name):
    assert not false_at(table_named(name), read_at(name)), EVERY_TABLE[name]
    assert not unproved(read_at(name)), "add these to tests/claims/claims.py"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 124))
def test_the_help_is_true_of_any_mix_of_the_games(seed):
    table = Table(table_rules("casino", some_game(Random(seed))))
    said = sorted(shown.in_help(table.rules))
    assert not false_at(table, said), table.rules
    assert not unproved(said)


def test_every_claim_is_made_somewhere():
    everything = {sentence for name in EVERY_TABLE for sentence in read_at(name)}
    patterns = [*CLAIMS, *map(re.escape, SAME_EVERYWHERE)]
    assert not [p for p in patterns if not any(re.search(p, sentence) for sentence in everything)]


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("hits_soft_17", "The dealer must hit 16 or less, and stops at 17 or more."),
        ("six_to_five", "With a blackjack it is called “even money”."),
        ("hall", "It adds 0.7% to the house edge, and no skill wins that back."),
        ("classic", "An ace and then a ten or a picture is a blackjack."),
        ("classic", "You are ready for a real table."),
        ("macau", "With an ace or a ten up the dealer peeks, and a blackjack ends the round."),
        ("free_bet", "The higher total wins, and so do you if the dealer busts."),
        ("spanish", "In a fresh shoe 31% do: unless you are counting, decline."),
        ("spanish", "Starts at 0 after a shuffle, and a whole shoe adds up to 0 again."),
        ("pontoon", "It beats any other 21."),
        ("macau", "Played cards go to the discard tray and stay there."),
    ],
)
def test_a_false_sentence_is_caught(name, sentence):
    assert false_at(table_named(name), [sentence]) == [sentence]


def test_a_new_claim_is_caught():
    assert unproved(["Split them whenever you can.", "Press Hit."]) == [
        "Split them whenever you can."
    ]


@every_table
def test_the_short_version_never_contradicts_the_chart(name):
    chart = table_named(name).syllabus.chart
    lines = short_lines(EVERY_TABLE[name], chart)
    for cell, wanted in chart.items():
        said = moves_by(lines, cell)
        # It leaves out the splits of other pairs, some doubles, and the close calls that stand.
        if said[0] not in (Move.HIT, Move.STAND):
            assert said[0] is wanted[0] or (wanted[0] is Move.SPLIT and cell.row not in (1, 8)), (
                cell
            )
        elif said[0] is Move.STAND and wanted[0] is not Move.SPLIT:
            assert wanted[-1] is Move.STAND, cell
        if wanted[0] is Move.SURRENDER and cell.kind is Kind.HARD:
            assert said[0] is Move.SURRENDER, cell


@pytest.mark.parametrize("system", [HI_LO, KO], ids=lambda system: system.id)
@pytest.mark.parametrize("name", ["standard", "hits_soft_17", "double_deck", "european", "macau"])
def test_following_the_list_of_index_plays_is_never_a_mistake(name, system):
    rules, chart = BUILT[name], table_named(name).syllabus.chart
    every = finish(index_plays(CACHE, rules, system))
    for plays in (every[:5], every[:18], every):
        for play, first in listed(chart, plays):
            if not play.cell:
                continue
            # At its index, on two cards. The plays for a total leave a split alone.
            count, hand, up = play.at - play.below, cell_hands(play.cell)[0], play.cell.up
            legal = set(allowed_moves(rules, hand, up=up))
            legal -= {first, None if play.cell.kind is Kind.PAIR else Move.SPLIT}
            live = [other for other in plays if other.cell == play.cell and other.applies(count)]
            assert amended(first_open(chart[play.cell], legal), live, legal) is play.move, play


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "hall"])
def test_no_lesson_that_is_taken_in_order_raises_the_edge(name):
    rules, chart, _ = table_named(name).syllabus
    edges = list(finish(ladder(CACHE, rules, chart)).values())
    assert edges == sorted(edges, reverse=True)
