"""The tournament on the page: its start, its felt, its podium and its links."""

import json

import pytest

from soft17.engine import Move
from soft17.tournament.career import Occasion
from soft17.tournament.links import read_code
from soft17.web.shell.tournaments import Tournaments
from tests.web.harness.page import Page
from tools.project import ROOT

PINNED = json.loads((ROOT / "tests/fixtures/tournaments.json").read_text("utf-8"))["games"]
SEED_0 = "?screen=tournament&seed=0"


def game_of(page, occasion=Occasion.CHALLENGE):
    return page.part(Tournaments).career.games[occasion]


def go_on(page):
    while page.shown('[data-action="arena-next"]'):
        page.press("arena-next")
    return page


def choose(page, choice):
    if isinstance(choice, Move):
        return page.press("arena-move", choice)
    return page.type("#arena-slider", str(choice)).press("arena-bet")


def play(page, choices):
    for choice in choices:
        choose(go_on(page), choice)
    return page


def stacks(page):
    seats = (page.text(f"#arena-seat-{seat} > .arena-plate:first-child b") for seat in range(4))
    return [int(chips.replace(",", "")) for chips in seats]


@pytest.mark.slow
def test_a_pinned_tournament_plays_to_its_podium(page):
    pinned = read_code(PINNED[0]["code"])
    page.open(SEED_0).press("arena-accept")
    play(page, pinned.choices)
    assert stacks(page) == PINNED[0]["stacks"][-1]
    go_on(page)
    assert page.texts(".podium li b") == ["1,000", "930", "745", "50"]
    assert page.text(".podium h3") == "You finish 4th"


def test_the_table_still_deals_for_a_player_with_a_saved_tournament(page):
    page.open(SEED_0).press("arena-accept").press("close-sheet")
    assert page.open("?cards=10S,9H,10D,7C").deal().cards("#hands") == ["10S", "10D"]


def test_a_tab_that_takes_over_goes_on_from_the_other_tabs_bet(page):
    page.open(SEED_0).press("arena-accept")
    other = Page(page.browser).open("?screen=tournament").press("tournament-table", "challenge")
    choose(other, 140)
    page.press("take-over").press("lobby").press("tournament")
    page.press("tournament-table", "challenge").press("arena-move", "stand")
    assert game_of(page).choices == [140, Move.STAND]
