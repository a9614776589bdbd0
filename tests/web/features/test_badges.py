"""Badges as a player earns them, and the league on Progress."""

import json

import pytest
from entrants import finished, flat

from soft17.badges.cabinet import CABINET, Cabinet
from soft17.badges.conditions import BADGES
from soft17.stats.tallies import Streak
from soft17.web.features.coach.adviser import Adviser
from tests.web.arena import go_on, last_bet, play, stored
from tests.web.harness.page import Page

WON = finished(0, 0, flat(500))
ROW = '[data-action="badges"]'


def one_short(page):
    """Deal to a player whose next right decision is their 50th in a row."""
    cabinet = json.dumps(CABINET.dump(Cabinet(run=Streak(49, 49))))
    page.open(storage={"soft17:badges": cabinet})
    while not page.legal_moves:
        page.deal()
    return page


def play_best(page):
    while page.legal_moves:
        page.play(page.part(Adviser).advice.best)
    return page


@pytest.mark.slow
def test_a_new_player_is_shown_no_count_of_what_is_missing(page):
    assert not any(map(str.isdigit, page.open("?screen=progress").text(ROW)))
    assert page.press("badges").text(".crest h3") == "Bronze league"
    assert len(page.all(".badges:not([data-earned]) li")) == len(BADGES)
    assert page.press("tournament").showing == "tournament"


def test_the_fiftieth_right_decision_is_mentioned_once(page):
    assert play_best(one_short(page)).toast == "New badge: Steady hand"
    assert page.deal().toast == ""
    assert page.finish().reload().deal().finish().toast == ""
    assert page.screen("progress").text(ROW).endswith("1 badge")
    assert page.press("badges").text(".badges[data-earned]").startswith("Steady hand 50 right")


def test_a_mistake_ends_the_run(page):
    best = one_short(page).part(Adviser).advice.best
    assert page.play("hit" if best == "stand" else "stand").finish().toast == ""
    assert page.stored("badges")["run"] == [0, 49]


def test_a_hint_ends_the_run_even_across_a_reload(page):
    assert play_best(one_short(page).press("hint").reload()).toast == ""
    assert page.stored("badges")["run"] == [0, 49]


def test_reading_the_values_is_a_hint(page):
    play_best(one_short(page).screen("values").press("close-sheet"))
    assert page.stored("badges")["run"] == [0, 49]


@pytest.mark.slow
def test_a_win_shows_its_badge_on_the_podium_and_its_league_on_progress(page):
    page.open("?screen=tournament", storage=stored(WON, last_bet(WON))).press("arena-start")
    play(page, WON.choices[last_bet(WON) :])
    assert page.toast == ""
    assert "New badge: Top of the podium" in go_on(page).text(f".podium {ROW}")
    assert page.press("close-sheet").toast == ""
    assert page.screen("progress").text(ROW).endswith("Silver league · 1 badge")
    assert page.press("badges").texts(".league-places td") == ["1", *"0000000"]


def test_a_backup_carries_the_badges_the_league_and_the_daily_results(page):
    daily = {"version": 3, "tens": {"2026-03-01": "1" * 10}, "tournaments": {}}
    page.open(storage=stored(WON, None) | {"soft17:daily": json.dumps(daily)})
    before = page.screen("badges").text()
    page.screen("saves").press("back-up").close()
    page.browser.storage.clear()
    other = Page(page.browser).open().screen("saves").upload(page.browser.downloads[-1].data)
    assert other.press("confirm-restore").screen("badges").text() == before
    assert other.stored("badges")["earned"] == ["perfect_ten", "winner"]
    assert other.screen("daily").texts("#daily-past li") == ["2026-03-01 10/10"]
