"""The test shoe on the page, and how it is marked."""

from random import Random

import pytest
from shared_cache import CACHE

from soft17 import Game
from soft17.backup import file as backup
from soft17.engine import CASINO
from soft17.engine.cards import parse_cards
from soft17.odds import fresh
from soft17.odds.charts import by_chart
from soft17.odds.search import finish
from soft17.profile.profile import Profile
from soft17.profile.settings import Settings
from soft17.training.test_shoe.report import report
from soft17.training.test_shoe.trial import CountAnswer, new_trial
from soft17.web.features.test_shoe import view
from soft17.web.features.test_shoe.examiner import Examiner
from soft17.web.shell.seating import Seating
from soft17.web.ui import join
from tests.web.harness.page import Page
from tools import catalogue

EVERY_AID = {"coach": "always", "show_count": True, "check_count": True, "ramp": [100, 200]}
RICH, POOR = "2 3 4 5 6 " * 6, "10 " * 20
"""True counts of +5.5 and -3.6."""


def begun(page, others=0, **options):
    page.open("?table=casino", settings=EVERY_AID, **options)
    page.table.seat.others = others
    return page.screen("learn").press("test-shoe").press("test-begin")


def marked(*rounds, answers=()):
    """Each round is the cards seen, the bet, its cards and its moves."""
    trial = new_trial(CASINO, 0, Settings(), Random(1))
    for seen, bet, cards, moves in rounds:
        game = Game("casino", cards=cards, seen=seen)
        game.deal(bet)
        for move in moves.split():
            game.play(move)
        trial.rounds.append(game.round)
    trial.answers += answers
    return finish(report(CACHE, trial, lambda _: None))


def test_learn_lists_it_only_for_a_counter(page):
    page.open("?table=casino", settings={"show_count": False})
    assert not page.screen("learn").all('[data-action="test-shoe"]')
    assert page.open("?screen=test-shoe").shown('[data-action="test-begin"]')


def test_every_aid_is_off_until_it_ends(page):
    begun(page).press("bet-tool", "minimum").deal()
    assert not (page.toast or page.enabled("#hint") or page.text("#moves .worth"))
    assert "Running" not in page.text("#count")
    page.finish()
    assert not (page.enabled("#review") or page.text("#verdict"))
    page.press("test-end")
    assert "before the cut card" in page.text()
    assert "Running" in page.text("#count")
    assert (page.figure("balance"), page.record) == ("10,000", ["0"] * 4)


def test_a_new_player_is_not_offered_the_coach_in_it(page):
    page.open("?screen=test-shoe", settings={"offer_coach": True}).press("test-begin")
    page.table.seat.game.shoe.cards[:5] = parse_cards("10 6 10 10 10")
    page.deal().play("hit")
    assert (page.text("#verdict"), page.stored("settings")["offer_coach"]) == ("", True)


@pytest.mark.slow
@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_a_whole_shoe_ends_in_a_count_and_a_report(page, language):
    trial = begun(page, 6, language=language).part(Examiner).trial
    while page.showing != "test-report":
        if page.deal().showing == "test-count":
            page.press("test-step", "5").press("test-answer")
        else:
            page.finish()
    assert trial.game.shoe.spent
    assert sum(len(played.cards) for played in trial.rounds) == trial.game.shoe.dealt
    assert [answer.given for answer in trial.answers][:3] == [5, 10, 15]
    assert trial.answers[-1].after == len(trial.rounds)
    assert len(page.all(".marked")) == 4
    assert len(page.all('[data-part="play"] li')) > 1
    assert page.press("test-shoe").shown('[data-action="test-begin"]')


def test_new_rules_wait_for_its_end_and_a_fresh_shoe_every_round_has_none(page):
    assert "under way" in begun(page).deal().finish().screen("rules").text()
    page.press("test-end").screen("rules").press("rules-preset", "macau").press("rules-apply")
    assert not page.reload().table.seat.rules.penetration
    assert "nothing to count" in page.screen("test-shoe").text()


def test_moves_are_parted_into_play_and_index_plays(t):
    found = marked(
        (None, 50, "10 10 3 7", "stand"),
        (RICH, 400, "10 3 2 10 9 9", "hit"),
        (RICH, 400, "10 3 2 10 9", "stand"),
        (POOR, 50, "10 3 2 10 9", "stand"),
        (RICH, 400, "10 A 10 9", "decline stand"),
    )
    slips = {
        name: (part.asked, [slip.round for slip in part.slips]) for name, part in found.items()
    }
    assert slips == {
        "play": (2, [1]),
        "indexes": (4, [2, 4, 5]),
        "bets": (5, []),
        "checks": (0, []),
    }
    # Insuring for 200 pays 2 to 1 on 94 tens in 279 cards.
    assert found["indexes"].slips[-1].cost == pytest.approx(200 * (3 * 94 / 279 - 1))


def test_a_bet_is_priced_by_the_edge_at_its_count(t):
    bets = [(RICH, 50), (RICH, 900), (POOR, 250), (POOR, 10), ("2 " * 10, 100), ("2 " * 5, 100)]
    slips = marked(*((seen, bet, "10 10 10 10", "stand") for seen, bet in bets))["bets"].slips
    assert [slip.round for slip in slips] == [1, 2, 3, 6]
    # A true count is worth 0.5 to 0.6%, on a house edge of a third.
    assert [slip.cost for slip in slips[:3]] == pytest.approx([9.5, 0, 4.6], rel=0.1)


def test_a_miscount_is_one_mistake_however_long_it_is_carried(t):
    answers = [
        CountAnswer(1, 2, 2),
        CountAnswer(2, -9, 1),
        CountAnswer(3, -5, 5),
        CountAnswer(4, 0, 0),
    ]
    checks = marked((RICH, 400, "10 10 10 10", "stand"), answers=answers)["checks"]
    assert (checks.asked, [slip.round for slip in checks.slips]) == (4, [2])
    assert checks.cost == pytest.approx(200 * 0.027, rel=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chart", "board", "indexes", "counting", "course", "mastery"])
def test_no_screen_gives_the_answers_away(page, name):
    assert "under way" in begun(page).screen(name).text()
    assert page.press("test-end").screen(name).showing == name


@pytest.mark.slow
def test_only_a_whole_shoe_ticks_its_stage_of_the_course(page):
    tick = '[data-action="stage"][data-value="test_shoe"] [data-done]'
    begun(page, 6).deal().finish().press("test-end")
    assert not page.screen("counting-course").all(tick)
    page.screen("test-shoe").press("test-begin")
    while page.showing != "test-report":
        page.press("test-answer") if page.deal().showing == "test-count" else page.finish()
    assert page.reload().screen("counting-course").all(tick)


def test_the_invitation_puts_each_bet_beside_its_count(page):
    page.open("?screen=test-shoe", settings={"ramp": [10, 50, 200]})
    lines = ["True count", "Bet", "under +2", "10", "+2", "50", "+3 or more", "200"]
    assert page.texts("#sheet .figures :is(th, td)") == lines


def test_rules_with_no_count_offer_neither_it_nor_index_plays(page):
    page.open("?screen=rules", settings=EVERY_AID)
    page.press("rules-preset", "macau").press("rules-apply")
    assert not page.screen("learn").all('[data-action="test-shoe"]')
    assert not page.screen("chart").all('[data-change="set-overlay"]')


def played_a_while(page):
    """Past a count check and a round sat out, and into a round that waits for a move."""
    trial = begun(page, 2).part(Examiner).trial
    page.press("sit-out")
    while not (trial.answers and page.legal_moves):
        if page.finish().deal().showing == "test-count":
            page.press("test-step", "1").press("test-answer")
    return page


def state(page):
    trial = page.part(Examiner).trial
    assert page.table.seat is trial.seat
    assert page.root.hasAttribute("data-unaided")
    rounds = [(played.setup, played.cards, played.moves) for played in trial.rounds]
    shoe = list(trial.game.shoe.cards)
    return rounds, shoe, list(trial.answers), trial.next_check, page.cards("#cloth")


def through_a_backup(page):
    profile = page.part(Profile)
    file = backup.snapshot(profile.store, 0).file()
    page.screen("ask-erase").wait(2_000).press("erase")
    assert page.table.mode.scored
    assert profile.store.replace(finish(backup.read(file)).texts())
    page.do(page.part(Seating).reload)


def in_another_tab(page):
    Page(page.browser).open("?table=casino").close()
    page.press("take-over")


INTERRUPTIONS = {
    "reload": lambda page: page.reload(),
    "picker": lambda page: page.screen("play").press("enter", "casino"),
    "rules": lambda page: page.screen("rules").press("test-resume"),
    "another table": lambda page: (
        page.screen("play").press("enter", "hall").reload().screen("play").press("enter", "casino")
    ),
    "practice": lambda page: page.open("?table=casino&cards=9+9+9+9").press("enter", "casino"),
    "backup": through_a_backup,
    "another tab": in_another_tab,
}


@pytest.mark.slow
@pytest.mark.parametrize("name", INTERRUPTIONS)
def test_it_goes_on_where_it_was(page, name):
    before = state(played_a_while(page))
    INTERRUPTIONS[name](page)
    assert state(page) == before
    assert "before the cut card" in page.finish().press("test-end").text()
    assert (page.figure("balance"), page.record) == ("10,000", ["0"] * 4)


def test_the_picker_says_that_it_holds_casino(page):
    assert begun(page).screen("play").text("[aria-current=true] .venue-head") == "Casino Test shoe"
    assert "10,000" in page.screen("test-end").screen("play").text(
        "[aria-current=true] .venue-head"
    )


def test_deal_bets_no_real_points_while_the_test_is_still_loading(page):
    begun(page)
    with page.frozen():
        page.reload().press("deal")
    assert not page.rest().part(Profile).save.seat("casino").game.round
    assert page.table.seat is page.part(Examiner).trial.seat


def test_a_damaged_test_is_set_aside_and_frees_the_table(page):
    begun(page).deal()
    for key in ("soft17:test_shoe", "soft17:spare:test_shoe"):
        page.browser.storage[key] = page.browser.storage[key][:50]
    assert page.reload().table.mode.scored
    assert page.shown('[data-notice="damaged"]')


def test_the_last_report_stays_in_reach(page):
    said = begun(page).deal().finish().press("test-end").text()
    page.screen("test-shoe").press("test-begin").press("test-end")
    assert page.text("#test-verdict") == "No round was finished, so there is nothing to mark."
    page.screen("rules").press("rules-preset", "macau").press("rules-apply")
    assert page.reload().screen("learn").press("test-shoe").press("test-report").text() == said


def test_only_a_whole_shoe_is_called_clean(t):
    trial = new_trial(CASINO, 0, Settings(), Random(1))
    found = marked((None, 50, "10 10 10 10", "stand"))
    assert view.verdict(t, trial, found) == "No mistakes in the rounds that you played."


def test_what_is_let_pass_is_neither_right_nor_a_mistake(t):
    found = marked(
        (None, 50, "10 4 2 10 9 9", "hit"),  # The chart stands, and 10,2 is a near tie.
        ("2 " * 10, 100, "10 10 10 10", "stand"),  # A true count of 1.7 bets 50.
        (None, 50, "10 10 10 10", "stand"),
        answers=[CountAnswer(1, 3, 2), CountAnswer(2, 6, 5), CountAnswer(3, 0, 0)],
    )
    moves = found["play"].missed + found["indexes"].missed
    assert [slip.excused for slip in moves] == [True]
    assert [(part.right, len(part.slips)) for part in (found["bets"], found["checks"])] == [
        (2, 0),
        (1, 1),
    ]
    shown = join(view.report(t, new_trial(CASINO, 0, Settings(), Random(1)), found, 1))
    assert "2 of 3 right · 1 let pass" in shown
    assert "1 of 3 right · 1 let pass" in shown


def test_a_round_sat_out_on_a_good_count_is_not_a_bet_of_0(t):
    trial = new_trial(CASINO, 1, Settings(), Random(1))
    game = Game("casino", seen=RICH, rng=Random(1))
    game.deal(0, others=by_chart(1, finish(fresh.chart(CACHE, CASINO))))
    trial.rounds.append(game.round)
    shown = join(view.report(t, trial, finish(report(CACHE, trial, lambda _: None)), 1))
    assert "You sat out, and your ramp says 400" in shown
