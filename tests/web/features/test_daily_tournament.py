"""The daily tournament, and the one streak that it shares with the daily ten."""

from datetime import date

import pytest
from entrants import finished, flat

from soft17.tournament.career import Occasion, daily_seed
from soft17.tournament.leagues import DAILY_LEAGUE
from soft17.web.shell.tournaments import Tournaments
from tests.web.arena import go_on, last_bet, play, result_link, stored
from tests.web.harness.canvas import words_in

HOUR = 60 * 60
TODAY = "2026-03-14"
"""The harness's clock starts at noon on this date."""
GAME = finished(daily_seed(date.fromisoformat(TODAY)), DAILY_LEAGUE, flat(100))
LAST_ROUND = GAME.choices[last_bet(GAME) :]
PLACE = ("1st", "2nd", "3rd", "4th")[GAME.places[0] - 1]
RESULT = f"{PLACE} with {GAME.stacks[0]:,} chips"


def before_the_last_round(page):
    return page.open("?screen=daily", storage=stored(GAME, last_bet(GAME), Occasion.DAILY))


def finish_tournament(page):
    return go_on(play(page.press("daily-tournament"), LAST_ROUND)).press("daily")


def finish_ten(page):
    page.press("daily-next")
    for _ in range(10):
        page.press("daily-move", "stand").press("daily-next")
    return page


def later(page, hours):
    page.browser.began += hours * HOUR
    return page


def daily_game(page):
    return page.part(Tournaments).career.games[Occasion.DAILY]


def test_it_is_the_dates_seed_against_the_middle_league(page):
    page.open("?screen=tournament").press("daily")
    assert page.texts(".daily-game h4") == ["Daily ten", "Daily tournament"]
    assert page.press("daily-tournament").text("#sheet-title") == "Round 1 of 10"
    assert daily_game(page).log[:2] == (20260314, 2)


@pytest.mark.slow
def test_finishing_it_begins_the_streak_and_gives_one_try(page):
    assert before_the_last_round(page).root.hasAttribute("data-daily-due")
    assert "Continue: Round 10 of 10" in page.text()
    assert finish_tournament(page).text(".daily-placing") == RESULT
    assert (page.text(".streak"), page.root["data-daily-due"]) == ("1 day so far", None)
    assert page.reload().press("daily-tournament").shown(".podium")
    assert page.stored("tournament")["places"] == {}


def test_its_result_is_shared_as_text_or_as_a_picture(page):
    finish_tournament(before_the_last_round(page)).press("daily-copy")
    line, link = page.browser.clipboard.splitlines()
    assert line == f"Soft 17 daily tournament, {TODAY}: {RESULT}"
    assert link.endswith(result_link(GAME))
    words = words_in(page.press("picture").find(".poster img"))
    assert {TODAY, "Daily tournament", RESULT} <= set(words)


@pytest.mark.slow
def test_either_game_keeps_the_one_streak_and_both_count_once(page):
    finish_ten(finish_tournament(before_the_last_round(page)))
    assert page.text(".streak") == "1 day so far"
    assert {"Daily ten", RESULT} <= set(words_in(page.press("picture").find(".poster img")))
    assert finish_ten(later(page, 24).screen("daily")).text(".streak") == "2 days in a row"
    assert RESULT in page.text("#daily-past")
    assert not later(page, 48).screen("daily").all(".streak")


def test_a_game_that_runs_past_midnight_counts_for_its_own_date(page):
    play(before_the_last_round(later(page, 11.9)).press("daily-tournament"), LAST_ROUND[:1])
    assert not daily_game(page).over
    go_on(play(later(page, 0.2), LAST_ROUND[1:])).press("daily")
    assert (page.text(".daily-date h3"), page.text(".streak")) == ("2026-03-15", "1 day so far")
    assert page.texts("#daily-past li") == [f"{TODAY} {RESULT}"]


def test_an_old_game_can_be_finished_for_its_result_but_not_for_the_streak(page):
    before_the_last_round(later(page, 48)).press("daily-tournament")
    assert f"{TODAY} is not finished" in page.text()
    go_on(play(page.press("daily-finish"), LAST_ROUND)).press("daily")
    assert (page.texts("#daily-past li"), page.all(".streak")) == ([f"{TODAY} {RESULT}"], [])


def test_an_old_game_is_replaced_only_when_the_player_says_so(page):
    before_the_last_round(later(page, 24)).press("daily-tournament").press("daily-today")
    assert daily_game(page).seed == GAME.seed
    assert daily_game(page.press("daily-tournament").press("daily-replace")).seed == 20260315


@pytest.mark.slow
def test_a_friends_link_to_todays_tournament_counts_as_the_players_own_try(page):
    play(page.open(result_link(GAME)).press("arena-accept"), GAME.choices[:3])
    go_on(play(page.reload(), GAME.choices[3:]))
    assert page.screen("daily").text(".daily-placing") == RESULT
    assert page.text(".streak") == "1 day so far"
