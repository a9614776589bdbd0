"""The test shoe on the page, and how it is marked."""

from random import Random

import pytest

from soft17 import Game
from soft17.engine import CASINO
from soft17.engine.cards import parse_cards
from soft17.odds.search import finish
from soft17.profile.settings import Settings
from soft17.training.test_shoe.report import report
from soft17.training.test_shoe.trial import Answer, new_trial
from soft17.web.features.test_shoe.examiner import Examiner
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
    return finish(report(trial, lambda _: None))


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
    answers = [Answer(1, 2, 2), Answer(2, -9, 1), Answer(3, -5, 5), Answer(4, 0, 0)]
    checks = marked((RICH, 400, "10 10 10 10", "stand"), answers=answers)["checks"]
    assert (checks.asked, [slip.round for slip in checks.slips]) == (4, [2])
    assert checks.cost == pytest.approx(200 * 0.027, rel=0.1)


@pytest.mark.parametrize("name", ["chart", "board", "indexes", "counting", "course", "mastery"])
def test_no_screen_gives_the_answers_away(page, name):
    assert "under way" in begun(page).screen(name).text()
    assert page.press("test-end").screen(name).showing == name


def test_only_a_whole_shoe_ticks_its_stage_of_the_course(page):
    tick = '[data-action="stage"][data-value="test_shoe"] [data-done]'
    begun(page, 6).deal().finish().press("test-end")
    assert not page.screen("counting-course").all(tick)
    page.screen("test-shoe").press("test-begin")
    while page.showing != "test-report":
        page.press("test-answer") if page.deal().showing == "test-count" else page.finish()
    assert page.reload().screen("counting-course").all(tick)


def test_the_invitation_puts_each_bet_under_its_count(page):
    page.open("?screen=test-shoe", settings={"ramp": [10, 50, 200]})
    assert page.texts("#sheet .figures :is(th, td)") == [
        "True count",
        "≤+1",
        "+2",
        "≥+3",
        "Bet",
        "10",
        "50",
        "200",
    ]


def test_rules_with_no_count_offer_neither_it_nor_index_plays(page):
    page.open("?screen=rules", settings=EVERY_AID)
    page.press("rules-preset", "macau").press("rules-apply")
    assert not page.screen("learn").all('[data-action="test-shoe"]')
    assert not page.screen("chart").all('[data-change="set-overlay"]')
