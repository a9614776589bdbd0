"""The help and the count follow Casino's rules. tests/claims checks what the help says."""

import pytest

from soft17.engine import CASINO
from tests.claims.shown import help_markup


def steps(page):
    shown = page.screen("help").all('#sheet [data-for="casino"] li span:not([hidden])')
    return " ".join(span.textContent for span in shown)


def play_by(page, preset):
    page.screen("rules").press("rules-preset", preset).press("rules-apply")


@pytest.mark.slow
def test_the_help_s_steps_change_with_the_rules(page):
    page.open("?table=casino").find("#help").innerHTML = help_markup(CASINO)
    standard = steps(page)
    assert "the dealer peeks" in standard
    play_by(page, "macau")
    assert "peek" not in steps(page)
    assert "takes your original bet only" in steps(page)
    assert not page.shown("#sheet .help-warning")
    play_by(page, "standard")
    assert steps(page) == standard
    assert page.shown("#sheet .help-warning")


def test_the_help_explains_another_game_only_at_its_table(page):
    page.open("?table=casino").find("#help").innerHTML = help_markup(CASINO)
    play_by(page, "free_bet")
    assert "If the dealer ends on 22" in page.screen("help").text("#sheet .help-game")
    assert page.all('#sheet [data-if="!dealer_22_pushes"][hidden]')
    page.press("close-sheet").press("lobby").press("enter", "classic").screen("help")
    assert not page.all('#sheet :is(.help-game *, [data-if="!dealer_22_pushes"][hidden])')


def test_no_count_is_offered_where_every_round_is_shuffled(page):
    page.open(
        "?table=casino&rules=macau&cards=9S,8S,9D,8D",
        settings={"show_count": True, "check_count": True},
    )
    assert page.deal().key("c").text("#count > p") == "Shuffled every round"
    assert not page.all("[data-action=count], [data-testid=running-count]")
    assert "nothing to count" in page.screen("counting").text()
    assert "Show the count" not in page.text()
    assert "Learn to count" not in page.screen("course").text()
