"""What an address opens."""

import re

import pytest

from soft17 import Game
from soft17.engine import CASINO
from soft17.profile.links import PRACTICE_PARAMETERS
from soft17.profile.profile import Profile
from tools.project import ROOT


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("cards=AS,<i>x", "unknown card, “<i>x”"),
        ("cards=AS,as", "too many of AS (the shoe holds 1)"),
        ("table=<b>poker&lang=<b>xx", "no table called “<b>poker”"),
    ],
)
def test_a_wrong_link_gets_a_message_and_a_normal_game(page, query, message):
    notices = page.open(f"?{query}").text("#notices")
    assert message in notices
    assert ("no language “<b>xx”" in notices) == ("lang" in query)
    assert not page.all("#notices :is(i, b)")
    seat = page.deal().finish().stored("save")["tables"]["classic"]
    assert seat["wins"] + seat["losses"] + seat["pushes"] == 1


@pytest.mark.parametrize("query", ["table=Casino", "table=카지노", "cards=A97K&rules=2D+H17"])
def test_a_link_is_read_as_people_type(page, query):
    assert page.open(f"?{query}").table.seat.rules.table == "casino"


def test_a_room_s_link_says_that_a_round_waits_and_is_not_applied_later(page):
    profile = page.open("?table=hall").part(Profile)
    seat = profile.save.seat("hall")
    seat.game = Game("hall", cards="9C 8S 9H 7D")
    page.do(lambda: profile.deal(seat))
    said = page.open("?table=hall&room=novice").text("#notices")
    assert "Starter" in said and "Novice" in said
    assert page.query == {"table": "hall"}
    assert page.finish().reload().table.seat.game.room.id == "starter"
    assert page.open("?table=hall&room=novice").table.seat.game.room.id == "novice"
    assert not page.text("#notices")


@pytest.mark.slow
@pytest.mark.parametrize("beside", ["", "&cards=AS", "&screen=settings"])
@pytest.mark.parametrize("parameter", ["table", "room", *PRACTICE_PARAMETERS])
def test_no_parameter_is_passed_over_in_silence(page, parameter, beside):
    said = page.open(f"?{parameter}=nonsense{beside}").text("#notices")
    assert parameter in said


def test_a_practice_link_holds_only_parameters_that_are_listed():
    listed = {"table", "room", "cards", *PRACTICE_PARAMETERS}
    documented = (
        (ROOT / "docs/scripting/links.md").read_text("utf-8").partition("## Practice links")[2]
    )
    rows = re.findall(r"^\| (`.*?) \|", documented.partition("## Keys")[0], re.MULTILINE)
    assert {"cards", *re.findall(r"\w+", " ".join(rows))} == listed


def test_what_needs_cards_is_left_out_and_the_table_is_kept(page):
    page.open("?table=casino&rules=2D&bet=100")
    assert "rules" in page.text("#notices") and "bet" in page.text("#notices")
    assert (page.table.seat.rules, page.query) == (CASINO, {"table": "casino"})


def test_a_table_is_read_beside_a_screen(page):
    page.open("?screen=settings&table=잭팟홀&room=novice")
    assert (page.showing, page.table.seat.game.room.id) == ("settings", "novice")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("balance=10.000", "“10.000”, may be 10 or 10000"),
        ("seen=one+5", "“one 5”, may be 5 or A 5"),
        ("bet=2+000", "bet, “2 000”"),
        ("bet=10&bet=500", "bet, “10 & 500”"),
        ("balance=10&balance=500", "balance, “10 & 500”"),
    ],
)
def test_a_value_with_two_readings_is_not_guessed_at(page, query, message):
    assert message in page.open(f"?table=casino&cards=AS&{query}").text("#notices")


def test_cards_and_rules_that_come_twice_add_up(page):
    page.open("?cards=AS&cards=9H&rules=2D&rules=H17&seen=5&seen=5&bet=20&bet=20")
    seat = page.table.seat
    assert (seat.rules.decks, seat.rules.hits_soft_17, seat.bet) == (2, True, 20)
    assert seat.game.shoe.seen.values[4] == 2
    assert page.deal().cards("#dealer")[0] == "9H"
