"""Counting systems, index plays on the screens, and the timed drills."""

import json
import re
from pathlib import Path

import pytest
from shared_cache import CACHE

from soft17.counting import indexes
from soft17.counting.systems import SYSTEMS
from soft17.engine.cards import parse_cards
from soft17.engine.tables import table_rules
from soft17.odds import effects, fresh
from soft17.profile.settings import CHOICES

FIXTURES = Path(__file__).parents[2] / "fixtures"
CASINO = "?table=casino"
NEW = {"version": 2}
RICH = "2,3,4,5,6," * 6
OWN = f"{CASINO}&rules=decks=4,max_hands=1&cards=10S,3H,2D,7C&seen={RICH}"


def cards_in(page, selector="#countdown-card"):
    faces = page.all(f"{selector} [data-card]")
    return parse_cards(" ".join(face.getAttribute("data-card") for face in faces))


def number(text):
    return float(text.replace("−", "-"))


@pytest.mark.slow
def test_every_system_can_be_chosen_and_shows_its_figures(page):
    assert CHOICES["count_system"] == (*SYSTEMS, "own")
    page.open(CASINO, settings=NEW).screen("counting")
    assert "With Hi-Lo at this table, the edge is yours from a true count of +1." in page.text()
    for name in SYSTEMS:
        assert "…" not in page.choose("set-system", name).text()
    assert page.texts(".count-tags dd") == ["+1.5", "+1", "+0.5", "0", "−0.5", "−1"]
    assert page.choose("set-system", "red_seven").texts(".count-tags dt")[0] == "2 3 4 5 6 red 7"
    assert re.search(r"key count, −[45]\..*pivot is \+4", page.choose("set-system", "ko").text())


@pytest.mark.parametrize(("system", "count"), [("red_seven", "−11"), ("wong_halves", "+1.5")])
def test_the_strip_counts_colours_and_halves(page, system, count):
    settings = NEW | {"show_count": True, "count_system": system}
    page.open(f"{CASINO}&cards=7H,7S,7C,7D", settings=settings).deal()
    assert page.figure("running-count") == count


@pytest.mark.slow
def test_nothing_of_counting_shows_until_it_is_asked_for(page):
    page.open(f"{CASINO}&cards=10S,3H,2D,7C&seen={RICH}", settings=NEW).deal().press("hint")
    assert "Hi-Lo" not in page.text("#advice")
    assert "ndex" not in page.screen("learn").text() + page.screen("chart").text()
    page.screen("counting").switch("set-show-count")
    assert not page.screen("chart").all("td i")
    assert page.switch("set-overlay").all("td i")


@pytest.mark.slow
def test_own_rules_say_that_indexes_are_on_their_way_then_remember_them(page):
    CACHE.clear()
    page.open(CASINO, settings=NEW | {"standard": "indexes"})
    with page.without_work():
        page.open(OWN).deal()
    notes = set()
    with page.frozen():
        page.press("hint")
        while page.step():
            notes.add(page.text("#advice"))
    assert any(re.search(r"Index plays for these rules are [1-9]0% ready", note) for note in notes)
    assert re.match(r"Stand.*Chart: Hit", page.rest().text("#advice"))
    CACHE.clear()
    for kept in (CACHE[fresh.tables], CACHE[effects.derived]):
        kept.pinned.clear()
    page.open(CASINO)
    assert indexes.known_plays(
        CACHE, table_rules("casino", {"decks": 4, "max_hands": 1}), SYSTEMS["zen"]
    )


@pytest.mark.slow
def test_the_player_chooses_how_many_and_the_chart_shows_those(page):
    page.open("?screen=indexes", settings=NEW)
    assert page.texts(".plays tbody th")[0] == "Insurance"
    assert "These 18 Hi-Lo plays earn" in page.text()
    page.choose("set-plays", 2).switch("set-graded").press("chart")
    assert page.texts("td i") == ["S*≥0"]
    rule = "Stand if 0 or more and you cannot surrender"
    assert page.find("td:has(i)").getAttribute("aria-label").endswith(rule)
    assert page.text("p.chart-legend").endswith(rule)
    assert page.texts(".plays tbody th")[1] == "Hard 16 against 10 Stand, if you cannot surrender"
    assert len(page.all(".plays tbody tr")) == 2
    assert page.stored("settings").items() >= {"index_plays": 2, "standard": "indexes"}.items()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cards", "seen", "moves", "count", "rule"),
    [
        ("10S,3H,2D,7C,5D", RICH, "hit stand", "+5.7", "Stand if +2 or more"),
        ("10S,3H,2D,7C,5D", "10,10,10", "stand", "−0.4", "Stand if +2 or more"),
        ("10S,KH,6D,7C", "2,3,4", "stand", "+0.3", "Stand if 0 or more and you cannot surrender"),
        ("10S,AH,9D,7C", RICH, "decline stand", "+5.2", "Insure if +3 or more"),
        ("10S,AH,9D,7C", "2", "insure stand", "−0.2", "Insure if +3 or more"),
    ],
)
def test_a_missed_index_play_is_told_with_its_count(page, cards, seen, moves, count, rule):
    settings = NEW | {"standard": "indexes", "coach": "mistakes"}
    first, *rest = moves.split()
    page.open(f"{CASINO}&cards={cards}&seen={seen}", settings=settings).deal().play(first)
    note = f"Hi-Lo true count of {count}. Index play: {rule}."
    if rest:
        assert note in page.text("#advice")
    assert note in page.play(*rest).press("review").texts(".decision")[0]
    assert "Always decline" not in page.press("review-frame").text()


@pytest.mark.slow
def test_a_returning_player_keeps_thirty_plays(page):
    page.open("?screen=indexes", settings={"version": 1, "standard": "indexes"})
    assert "These 30 Hi-Lo plays" in page.text()


def count_down(page, drill, system, seconds):
    """At a set speed. Returns the cards of each showing."""
    page.screen("countdown", drill).choose("countdown-speed", seconds)
    shown = []
    with page.frozen():
        page.press("countdown-turn")
        while cards := cards_in(page):
            shown += [cards] * (cards not in shown)
            page.wait(50)
    count = sum(SYSTEMS[system].tag(card) for cards in shown for card in cards)
    page.wait(1_000).press("countdown-answer", f"{count:g}")
    return shown


@pytest.mark.slow
@pytest.mark.parametrize(
    ("drill", "system", "at_once"),
    [("", "hi_lo", 1), ("pairs", "wong_halves", 2), ("tables", "red_seven", 16)],
)
def test_a_timed_drill_deals_at_the_set_speed(page, drill, system, at_once):
    page.open(CASINO, settings=NEW | {"count_system": system})
    shown = count_down(page, drill, system, 15)
    assert [len(cards) for cards in shown] == [at_once] * (48 // at_once)
    assert "Right" in page.text(".feedback")
    assert page.stored("training")["counter"]["fastest"] == {
        f"{drill or 'deck'} {system} 15 52": 150
    }


@pytest.mark.slow
def test_times_make_a_trend_for_each_system_and_speed(page):
    page.open(CASINO, settings=NEW)
    for seconds in (20, 15):
        count_down(page, "tables", "hi_lo", seconds)
    assert not page.all(".trend")
    count_down(page, "tables", "hi_lo", 15)
    assert page.text(".trend") == "Holding steady"
    assert "Fastest so far: 15.0 s · Holding steady" in page.reload().screen("counting").text()
    assert "Fastest" not in page.choose("set-system", "zen").text()


@pytest.mark.slow
def test_a_returning_players_times_go_to_their_system(page):
    old = json.loads(
        json.loads((FIXTURES / "storage-2.json").read_text("utf-8"))["soft17:training"]
    )
    old["counter"]["times"] = {"deck": [462, 412]}
    storage = {"soft17:training": json.dumps(old)}
    page.open(CASINO, settings=NEW | {"count_system": "zen"}, storage=storage).screen("counting")
    record = "Fastest so far: 41.2 s · Lately 5.0 s faster"
    assert record in page.text() and record not in page.choose("set-system", "ko").text()
    assert record in page.reload().choose("set-system", "zen").text()


@pytest.mark.slow
def test_the_drills_use_48_card_decks_where_the_table_does(page):
    page.open(f"{CASINO}&rules=spanish&cards=9S,9H,9D,9C", settings=NEW)
    shown = [card for cards in count_down(page, "tables", "hi_lo", 15) for card in cards]
    assert len(shown) == 44 and all(card.rank != "10" for card in shown)
    assert "A whole deck counts +4" in page.text(".feedback")
    assert page.screen("quiz", "tray").find(".sample [role=img]")["aria-label"].endswith("48 cards")


@pytest.mark.slow
def test_the_index_drill_waits_for_its_plays_and_brings_back_a_miss(page):
    CACHE.clear()
    page.open(OWN, settings=NEW | {"index_plays": 1})
    with page.without_work():
        assert "Working out the index plays" in page.screen("index-drill").text()
    page.rest().wait(1_000)
    count = number(page.text("#index-count b"))
    page.press("index-move", "decline" if count >= 3 else "insure")
    assert "Insure if +3 or more" in page.text(".feedback")
    assert len(page.all(".pips i")) == 11
    assert page.stored("training")["counter"]["missed"] == ["insure"]


def test_counting_and_its_course_lead_to_each_other(page):
    page.open("?screen=counting")
    page.press("counting-course").press("stage", "ramp").press("ramp")
    assert page.shown("#ramp-editor")
