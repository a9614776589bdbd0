"""Side bets on the page: their screen, their place in the rules, and their statistics."""

import csv

import pytest

from soft17 import side_bet_edge
from soft17.engine import CASINO, Bet, Shoe
from soft17.engine.cards import parse_cards
from soft17.odds import fresh
from soft17.odds.search import finish
from soft17.profile.profile import Profile
from soft17.stats.spreadsheet import export
from soft17.training import weights

SCREEN = "?screen=side-bets"
EDGE = '[data-testid="side-edge"]'
PAIR_SPOT = '[data-side-cost="any-pair"]'
SEEN = "AS AH AD 2S 2H 2D 3S 3H 3D 4S"
RICH = f"?rules=1D,side_bets=over-13:any-pair&seen={SEEN.replace(' ', ',')}&cards=5S,9H,5D,9C"


def percent(share):
    return f"{share:.2%}".replace("-", "−")


def put_on(page, *names):
    for name in names:
        page.choose("side-side", name).press("side-put")
    return page


def test_it_leads_with_the_cost_of_an_hour(page):
    page.open(f"{SCREEN}&rules=macau")
    assert page.text("#side-lead") == (
        "At 10 a round, Any Pair costs 79 an hour. Your main bet of 50 costs 6."
    )
    assert page.texts("#side-ranking tbody th")[::6] == ["21+3", "Lucky Ladies"]
    assert page.texts("#side-decks tbody td")[0] == "29.41%"


def test_a_pay_changes_every_figure_and_outlasts_a_reload(page):
    page.open(SCREEN).type("#side-pay-0", "13 to 1")
    for _ in range(2):
        assert "wins you 25 an hour: these pays favour you" in page.text("#side-lead")
        assert page.text(EDGE) == "−3.54%"
        assert page.texts("#side-ranking tbody th")[0] == "Any Pair"
        page.wait(1_000).reload()
    assert page.press("side-usual").text(EDGE) == "11.25%"


def test_a_link_whose_plus_became_a_space_still_names_the_bet(page):
    page.open(f"{SCREEN}&side=21+3&pays=9,9,9,9,9&stake=25&pace=100")
    assert page.text("#side-lead").startswith("At 25 a round, 21+3 costs 81 an hour.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "error"),
    [
        ("side=21+3&pays=9,9", "one pay for each line: 5, not 2"),
        ("side=royal", "no side bet called “royal”"),
        ("stake=0", "above 0"),
        ("rules=9D", "“9D”"),
    ],
)
def test_a_bad_link_says_what_is_wrong(page, query, error):
    assert error in page.open(f"{SCREEN}&{query}").text(".side-error")


def test_a_bad_pay_changes_nothing_and_reaches_no_table(page):
    page.open(f"{SCREEN}&table=casino").type("#side-pay-0", "-2").press("side-put")
    assert "“-2” is not a pay" in page.text(".side-error")
    assert (page.text(EDGE), page.table.seat.rules) == ("11.25%", CASINO)


def test_the_table_takes_two_with_their_pays_and_refuses_a_third(page):
    page.open(SCREEN).type("#side-pay-0", "10")
    put_on(page, "any-pair", "buster", "21+3")
    assert "room for two" in page.text("#side-answer")
    rules = page.press("enter", "casino").reload().table.seat.rules
    assert (rules.side_bets, rules.side_pays) == (("any-pair", "buster"), (("any-pair", (10,)),))
    page.screen("side-bets").press("side-take", "any-pair")
    assert page.table.seat.rules.side_bets == ("buster",)


def test_usual_pays_outlast_a_reload_once_the_table_has_others(page):
    put_on(page.open(SCREEN).type("#side-pay-0", "10"), "any-pair").press("side-usual")
    assert page.wait(1_000).reload().text(EDGE) == "11.25%"


def test_the_table_does_not_change_during_a_round(page):
    page.open("?table=casino&cards=10S,9H,6D,9C").deal().screen("side-bets").press("side-put")
    assert "Finish the round" in page.text("#side-answer")
    assert page.table.seat.rules == CASINO


@pytest.mark.slow
def test_the_rules_screen_leads_there_and_a_named_set_keeps_them(page):
    page.open("?screen=rules").press("side-bets")
    put_on(page, "21+3").press("back").press("rules-preset", "macau")
    assert page.text('[data-testid="house-edge"]') == "0.16%"
    page.type("#rules-name", "Mine").key("Enter").press("rules-apply")
    assert page.table.seat.rules.side_bets == ("21+3",)
    assert page.stored("settings")["rule_sets"][0]["rules"]["side_bets"] == "21+3"
    assert page.reload().screen("rules").press("rules-own", "Mine").find("#rules-typed").value == (
        "6D S17 DAS ENHC OBO ES10 CSM side_bets=21+3"
    )


def test_a_third_side_bet_is_refused_where_rules_are_typed(page):
    page.open("?screen=rules").type("#rules-typed", "side_bets=buster:21+3:over-13")
    assert "2 side bets at most" in page.text("#rules-typed-answer")


@pytest.mark.slow
def test_the_screen_gives_the_edge_on_the_cards_left(page):
    page.open(RICH).screen("side-bets")
    assert percent(side_bet_edge("over-13", "1D", seen=SEEN)) in page.text("#side-live")


def test_the_coach_prices_each_spot_on_the_cards_left_and_says_when_one_is_good(page):
    page.open(RICH, settings={"coach": "mistakes"})
    gain = percent(-side_bet_edge("over-13", "1D", seen=SEEN))
    assert page.text('[data-side-cost="over-13"][data-good]') == f"+{gain}"
    assert page.text(PAIR_SPOT) == percent(-side_bet_edge("any-pair", "1D", seen=SEEN))
    assert page.text("#verdict") == f"On the cards left, Over 13 favours you by {gain}."
    assert not page.deal().text("#verdict")
    page.play("stand")
    seen = f"{SEEN} 5S 9H 5D 9C"
    assert page.text(PAIR_SPOT) == percent(-side_bet_edge("any-pair", "1D", seen=seen))
    assert "Over 13 favours you" in page.text("#verdict")


def test_without_the_coach_a_spot_shows_its_cost_on_a_fresh_shoe(page):
    page.open(RICH, settings={"coach": "off"})
    assert (page.text(PAIR_SPOT), page.text("#verdict")) == ("−29.41%", "")


def test_a_side_bet_shows_its_cost_as_soon_as_it_is_on_the_table(page):
    put_on(page.open(f"{SCREEN}&table=casino"), "any-pair")
    assert page.text(PAIR_SPOT) == "−11.25%"
    put_on(page, "buster")
    assert page.texts("[data-side-cost]") == ["−11.25%", "−8.25%"]


def test_the_statistics_and_the_csv_part_their_cost_from_their_luck(page):
    put_on(page.open(f"{SCREEN}&table=casino"), "any-pair").press("close-sheet")
    seat = page.table.seat
    seat.game.shoe = Shoe.stacked(seat.rules, None, parse_cards("KS 9H KD 9C"))
    seat.bets = [Bet(100, {"any-pair": 100})]
    page.deal().play("stand").wait(1_000).reload().screen("statistics")
    shown = {row["data-part"]: row.lastElementChild.textContent for row in page.all("[data-part]")}
    figures = [shown[part] for part in ("side_edge", "side_luck", "net")]
    assert figures == ["−11.25", "+1,111.25", "+1,200.00"]

    lines = page.part(Profile).history.lines()
    (row,) = csv.DictReader(finish(export(lines, str)).decode("utf-8-sig").splitlines())
    parts = {name.removeprefix("review.column."): cell for name, cell in row.items()}
    assert (parts["side_edge"], parts["side_luck"]) == ("-11.25", "1111.25")
    causes = ("edge", "mistakes", "luck", "side_edge", "side_luck")
    assert sum(float(parts[name]) for name in causes) == pytest.approx(1200)


@pytest.mark.slow
def test_the_table_keeps_its_name_and_its_odds_with_side_bets_on_it(page, monkeypatch):
    page.open("?screen=rules").press("rules-preset", "macau").press("rules-apply")
    put_on(page.screen("side-bets").type("#side-pay-0", "10"), "any-pair", "buster")
    for module in (fresh, weights):
        monkeypatch.setattr(module, "search_table", lambda *_: pytest.fail("searched again"))
    assert "Macau" in page.reload().screen("chart").text()
    assert "Macau" in page.screen("board").text('[data-change="board-table"] [selected]')
    for screen in ("mastery", "course", "rules"):
        assert page.screen(screen).showing == screen
    assert page.attributes('.presets [aria-pressed="true"]', "data-value") == ["macau"]


@pytest.mark.slow
def test_a_named_set_is_still_named_once_it_has_a_side_bet(page):
    page.open("?screen=rules").press("rules-preset", "macau")
    page.type("#rules-name", "Mine").key("Enter").press("rules-apply")
    assert "Mine" in put_on(page.screen("side-bets"), "buster").screen("chart").text()


def test_the_test_shoe_has_no_side_bets(page):
    put_on(page.open(f"{SCREEN}&table=casino"), "buster")
    page.screen("test-shoe").press("test-begin")
    assert page.table.seat.rules == CASINO


def test_halls_jackpot_says_that_real_side_bets_pay_less(page):
    assert "loses 11% of its stake" in page.open("?screen=paytable").text()
    assert "Any Pair costs" in page.press("side-bets").text("#side-lead")
