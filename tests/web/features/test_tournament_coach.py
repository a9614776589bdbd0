"""The coach for first place on the page: Hint, the review and the lessons."""

from functools import cache

import pytest
from entrants import finished, flat

from soft17.engine import Move
from soft17.tournament.career import Occasion
from soft17.tournament.coach.lessons import WINNING_LESSONS
from soft17.tournament.links import read_code
from soft17.web.shell.tournaments import Tournaments
from tests.web.arena import choose, go_on, last_bet, stored
from tools import catalogue


@cache
def by_the_chart(seed):
    """In its last round, seed 1 forces a double, seed 2 is all but lost, and seed 0 is won."""
    return finished(seed, seed, flat(50))


def at_last_bet(page, seed, language="en"):
    game = by_the_chart(seed)
    page.open("?screen=tournament", language, storage=stored(game, last_bet(game), "challenge"))
    return go_on(page.press("tournament-table", "challenge"))


def game_of(page):
    return page.part(Tournaments).career.games[Occasion.CHALLENGE]


def worths(page):
    return page.texts("[data-move] small")


@pytest.mark.slow
def test_before_the_last_round_a_hint_is_called_an_estimate_and_is_kept(page):
    page.open("?screen=tournament&seed=0").press("arena-accept")
    assert page.key("t").text("#arena-note").startswith("An estimate: Bet 10 It is early.")
    assert not page.all("#arena-curve")
    page.press("arena-bet")
    assert page.text("#arena-note strong") != "An estimate: Split"
    assert page.key("t").reload().text("#arena-note strong") == "An estimate: Split"
    assert not worths(page)
    assert read_code(page.stored("tournament")["games"]["challenge"]).log[2:] == ((10,), {0, 1})


@pytest.mark.slow
def test_the_last_bet_has_a_chance_and_a_reason_wherever_the_slider_is(page):
    at_last_bet(page, 0)
    assert "%" not in page.text() and not game_of(page).hinted
    best = "Bet 50: 88% to finish first"
    reason = "If everyone loses, you end 50 ahead. If everyone wins, 50 ahead."
    assert page.press("arena-hint").text("#arena-note") == f"{best} {reason}"
    assert page.text("#sheet-voice") == f"{best}. {reason}"
    assert len(page.all("#arena-curve i")) == len(game_of(page).legal_bets)

    # The player has 1,100. Ada has 1,050, and will bet 50.
    page.key("ArrowUp")
    chance = page.text("#arena-note").split()[1]
    assert int(chance.rstrip("%")) < 60
    assert page.text("#arena-note") == (
        f"500: {chance} · Best is 50: 88% If everyone wins, you end 500 ahead."
    )
    spoken = f"Bet 500: {chance} to finish first"
    assert page.find("#arena-slider")["aria-valuetext"] == page.text("#sheet-voice") == spoken
    page.key("t").press("arena-bet")
    assert (game_of(page).choices[-1], worths(page)) == (50, [])
    assert "no rival can finish above you" in page.key("t").text("#arena-note")


@pytest.mark.slow
def test_a_move_has_its_chance_on_its_button_and_stays_out_of_the_tables_records(page):
    at_last_bet(page, 1)
    before = dict(page.browser.storage)
    page.key("t").press("arena-bet").key("t")
    assert worths(page) == ["24%", "16%", "34%", "0%"]
    assert page.text("#arena-note") == (
        "Double: 34% to finish first If you win 1,000 and Rex wins 500, you end level with Rex."
        " The chart says Hit."
    )
    assert "Stand: 16% to finish first." in page.text("#sheet-voice")
    page.key("s")
    changed = {key for key, text in page.browser.storage.items() if before.get(key) != text}
    assert changed == {"soft17:tournament", "soft17:spare:tournament"}
    go_on(page).press("arena-share")
    assert "and 2 hints" in page.browser.clipboard


@pytest.mark.slow
def test_a_hint_that_is_late_arrives_and_one_that_is_overtaken_does_not(page):
    with page.without_work():
        assert at_last_bet(page, 1).key("t").text("#arena-note") == "Working it out…"
    assert page.rest().text("#sheet-voice").startswith("Bet 500: 30%")
    assert page.text("#arena-confirm").startswith("Bet 500")
    with page.without_work():
        page.reload().key("t")
        choose(page, 10)
    assert "%" not in page.rest().text()


@pytest.mark.slow
def test_the_review_sets_each_choice_against_the_best(page):
    choose(at_last_bet(page, 1), 500).key("s")
    go_on(page).press("tournament-review")
    assert page.text(".winning-verdict") == (
        "Stand cost you most: its chance of first place was 16%, and Double had 34%."
    )
    assert page.texts(".value-bars li") == [
        "Bet 500 Best · Yours 30%",
        *("Double Best 34%", "Hit 24%", "Stand Yours 16%", "Surrender 0%"),
    ]
    assert not game_of(page).hinted


@pytest.mark.slow
def test_an_unfinished_tournament_has_no_review_to_use_as_a_hint(page):
    at_last_bet(page, 1).screen("tournament-review", "challenge")
    assert page.shown("#sheet .empty")


@pytest.mark.slow
def test_the_lessons_run_from_the_start_screen_back_to_it(page):
    page.open("?screen=tournament").press("tournament-lessons").press("tournament-lesson", "low")
    before = dict(page.browser.storage)
    assert page.texts(".last-table li") == ["Rex 1,000 Bet 500", "You 900 To bet"]
    told = page.key("3").texts(".feedback p")
    assert told == ["Better: Bet 390", "If everyone loses, you end 10 ahead."]
    assert "Better: Bet 390." in page.text("#sheet-voice")
    verdicts = []
    for press in "1322d":
        assert page.key("n").text("#sheet-voice") == page.text("#winning-idea")
        verdicts.append(page.key(press).text(".feedback strong"))
    assert verdicts == [f"Right: Bet {bet}" for bet in (50, 300, 250, 400)] + ["Right: Double"]
    assert len(verdicts) + 1 == sum(map(len, WINNING_LESSONS.values()))
    assert page.key("n").showing == "tournament"
    assert page.browser.storage == before


@pytest.mark.slow
@pytest.mark.parametrize("language", [name for name in catalogue.LANGUAGES if name != "en"])
def test_hints_and_the_review_are_drawn_in_each_language(page, language):
    at_last_bet(page, 2, language).key("t").press("arena-bet")
    while game_of(page).legal_moves:
        assert "0%" in page.key("t").text("#arena-note")
        choose(page, Move.STAND)
    go_on(page).press("tournament-review")
    assert page.text(".winning-verdict") == catalogue.load(language)["winning.review.right"]
