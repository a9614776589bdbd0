"""The index drill's questions."""

from random import Random

import pytest
from shared_cache import CACHE

from soft17.counting import indexes
from soft17.counting.index_drill import IndexDrill
from soft17.counting.indexes import play_code
from soft17.counting.records import Records
from soft17.counting.systems import HI_LO, SYSTEMS
from soft17.engine import Move
from soft17.engine.tables import PRESETS, table_rules
from soft17.odds import fresh, stored
from soft17.odds.search import finish
from tools.build import odds_tables


@pytest.fixture(autouse=True)
def built(own_pins):
    stored.install(CACHE, odds_tables())


def drill_of(missed=(), preset="standard", system=HI_LO, seed=0):
    rules = table_rules("casino", PRESETS[preset])
    plays = finish(indexes.index_plays(CACHE, rules, system))
    return IndexDrill(
        rules, fresh.known_odds(CACHE, rules).chart, plays, list(missed), Random(seed)
    )


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
def test_every_play_of_every_system_can_be_asked_on_both_sides(preset):
    rules = table_rules("casino", PRESETS[preset])
    for system in SYSTEMS.values():
        plays = finish(indexes.index_plays(CACHE, rules, system))
        # A set has five. One place is left for a play that shares its code with one of these.
        for start in range(0, len(plays), 4):
            chosen = plays[start : start + 4]
            questions = drill_of(map(play_code, chosen), preset, system).questions
            for play in chosen:
                asked = [question for question in questions if question.play == play]
                assert {one.wanted for one in asked} == {play.move, play.usual}, (system.id, play)
                assert all(one.wanted in one.position.legal for one in asked)
                assert all(play.applies(one.at) == (one.wanted is play.move) for one in asked)


def test_a_missed_play_returns_until_it_is_right_on_both_sides():
    records, drill = Records(), drill_of()
    first = drill.questions[0]
    assert not drill.answer(Move.HIT if first.wanted is Move.STAND else Move.STAND, records)
    assert (drill.questions[10].play, drill.questions[10].wanted) == (first.play, first.wanted)
    assert all(drill.answer(question.wanted, records) for question in drill.questions[1:])
    assert records.missed == [play_code(first.play)]

    drill, known = drill_of(records.missed, seed=1), []
    for question in drill.questions:
        drill.answer(question.wanted, records)
        known += [not records.missed] * (question.play == first.play)
    assert known == [False, True]
