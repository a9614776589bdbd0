"""The planner's screen, and the same figures in the table's ramp editor."""

import re
from urllib.parse import urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shared_cache import CACHE

from soft17 import forecast
from soft17.engine import CASINO
from soft17.odds.search import finish
from soft17.planning.mistakes import own_mistakes
from soft17.profile.entries import GRADE, VERSION_MARK
from soft17.stats.marks import Marks
from soft17.web.features.plan.form import FIELDS, PlanForm

RAMP = {2: 20, 3: 40, 4: 60, 5: 80}
TYPED = [
    "",
    "0.001",
    "7.5",
    "1,000",
    "9" * 13,
    "ramp",
    "hall",
    "CSM",
    "ENHC peek=true",
    "surrender=early",
]


def figures(page, within):
    rows = page.all(f"{within} tbody tr")
    cells = ([cell.textContent for cell in row.querySelectorAll("th, td")] for row in rows)
    return {name: rest for name, *rest in cells}


def number(text):
    return float(re.sub("[,%±]", "", text).replace("−", "-"))


@pytest.mark.slow
def test_it_leads_with_the_forecast_and_reopens_from_its_link(page, browser):
    page.open("?screen=analyse").press("plan")
    page.type("#plan-bankroll", "１，０００").type("#plan-bet", "25").type("#plan-hours", "7.5")
    page.choose("plan-pick-rules", "six_to_five")
    wanted = forecast("casino", 1000, 25, 525, rules="six_to_five")
    answer = page.figure("plan-answer")
    assert re.fullmatch(
        r"In 525 rounds you lose 2\d\d on average. Nine trips in ten end between −1,000 and"
        rf" \+\d\d\d, and the chance of going broke is {wanted.ruin:.0%}.",
        answer,
    )
    assert page.text("#sheet-voice") == answer
    last = list(figures(page, "#plan-fan").items())[-1]
    assert (last[0], last[1][0], last[1][-1]) == ("7.5 h", "0", f"{wanted.ruin:.0%}")
    page.press("plan-share")
    link = urlsplit(browser.clipboard).query
    assert "pace=70" in link
    browser.storage.clear()
    assert page.open(f"?{link}").figure("plan-answer") == answer


@pytest.mark.slow
def test_the_reverse_questions_hold_the_risk(page):
    page.open("?screen=plan&bankroll=2000").choose("plan-risk", "10")
    bet, needed, held, largest = map(number, re.findall(r"\d[\d,]*", page.text("#plan-means")))
    assert (bet, held) == (10, 2000)
    ruins = [
        forecast("casino", *amounts, 700).ruin
        for amounts in ((needed, 10), (2000, largest), (needed - 1, 10), (2000, largest + 1))
    ]
    assert max(ruins[:2]) <= 0.1 < min(ruins[2:])


@pytest.mark.slow
def test_two_rule_sets_stand_side_by_side(page):
    page.open("?screen=plan&rules=hall").choose("plan-pick-versus", "other")
    page.type("#plan-versus", "6d, h17, das, ls")
    assert "Read as: 6 decks · Dealer hits soft 17" in page.text()
    assert page.texts("#plan-figures thead th") == ["Hall", "Dealer hits soft 17"]
    assert figures(page, "#plan-figures")["Your edge"] == ["−0.44%", "−0.55%"]
    page.choose("plan-pick-versus", "")
    assert figures(page, "#plan-figures")["Your edge"] == ["−0.44%"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("bankroll=0", "bankroll", "Bankroll: Type a number above 0."),
        ("bet=-5", "bet", "Bet: Type a number above 0."),
        ("bet=0.0005", "bet", "Bet: The least is 0.001."),
        ("hours=<b>", "hours", "Hours: Type a number above 0."),
        ("pace=", "pace", "Rounds an hour: Type a number above 0."),
        ("pace=5000", "pace", "Rounds an hour: The most is 1,000."),
        ("bet=501", "bet", "Bet: This is more than the bankroll."),
        (f"bet={'9' * 40}", "bet", "Bet: The most is"),
        ("hours=20000", "hours", "Hours: That comes to over 1,000,000 rounds"),
        ("bankroll=20000000", "bankroll", "Bankroll: The most is 1,000,000 times the bet."),
        ("rules=6D+XX", "rules", "Rules: “XX” is not a rule."),
        ("rules=macau&play=ramp", "play", "Bets and play: These rules shuffle for every round"),
        ("play=ramp&at4=600", "ramp", "Bet ramp: One of its bets is more than the bankroll."),
        ("play=ramp&boxes=4", "boxes", "Boxes, each with that bet: The most is 3."),
        ("bet=0&ramp=2=0", "ramp", "Bet ramp: A ramp must bet at some count."),
        ("play=ramp&system=1+2+3", "system", "System: Give ten tags, from A to 10."),
        ("play=ramp&system=KO@x", "system", "System: Give one starting count"),
    ],
)
def test_an_error_names_its_field(page, query, field, message):
    page.open(f"?screen=plan&{query}")
    assert page.text(f"#plan-{field}-error").startswith(message)
    assert message.partition(":")[0] in page.text("#plan-lead")
    assert not page.all("#plan-fan") and not page.enabled("[data-action=plan-share]")


def test_an_error_fades_the_old_answer_until_it_is_mended(page):
    answer = page.open("?screen=plan").figure("plan-answer")
    assert not page.all("#sheet-body [inert]")
    assert page.type("#plan-bet", "ten").all("[inert] > #plan-fan")
    assert not page.all("[data-testid=plan-answer]")
    assert page.find("#plan-bet")["aria-invalid"] == "true"
    assert page.type("#plan-bet", "10").figure("plan-answer") == answer


@pytest.mark.slow
def test_other_rules_go_behind_a_bar_that_can_be_cancelled(page):
    page.open("?screen=plan").choose("plan-pick-rules", "other")
    CACHE.clear()
    with page.frozen():
        page.type("#plan-rules", "1D SP1 H17")
        while not page.all("#plan-lead progress"):
            assert page.step()
        page.press("plan-cancel")
    page.rest()
    assert not page.all("#plan-lead progress, :not([inert]) > #plan-fan")
    assert "In 700 rounds you lose" in page.press("plan-work").figure("plan-answer")


@pytest.mark.slow
def test_a_plan_is_made_without_the_built_rounds(page, browser):
    browser.unreachable.add("rounds.json")
    assert "you lose 23" in page.open("?screen=plan&rules=classic").figure("plan-answer")


@pytest.mark.slow
def test_a_counter_gets_figures_and_a_ramp_that_holds_the_risk(page):
    page.open("?screen=plan&bankroll=10000&pace=100&play=indexes")
    wanted, shown = (
        forecast("casino", 10_000, 10, 1000, RAMP, True),
        figures(page, "#plan-earnings"),
    )
    gain = number(shown["Gain an hour"][0])
    assert gain == pytest.approx(100 * wanted.mean, rel=0.05)
    assert number(shown["Its deviation"][0]) == round(10 * wanted.deviation)
    long_run = number(shown["Rounds for the gain to outweigh one deviation (N0)"][0])
    assert long_run == pytest.approx((wanted.deviation / wanted.mean) ** 2, rel=0.05)
    assert number(shown["−1"][1]) > gain
    page.choose("plan-spread", "12").press("plan-adopt")
    bet, ramp = float(page.find("#plan-bet").value), typed_ramp(page)
    assert max(ramp.values()) <= 12 * bet and not any(each % 10 for each in (bet, *ramp.values()))
    assert 0.02 < forecast("casino", 10_000, bet, 10**6, ramp, True).ruin <= 0.05
    assert typed_ramp(page.type(f"#ramp-bet-{len(ramp)}", "90")) == ramp | {max(ramp): 90}
    page.choose("plan-pick-rules", "six_to_five")
    assert page.text("#plan-suggestion").startswith("No ramp")
    assert "never" in page.text("#plan-earnings")


def test_the_ramp_editor_shows_the_planners_figures_as_it_is_edited(page):
    page.open("?table=casino").screen("ramp")
    before = figures(page, "#ramp-figures")
    after = figures(page.type("#ramp-bet-4", "800"), "#ramp-figures")
    assert number(after["Gain an hour"][0]) > number(before["Gain an hour"][0])
    assert figures(page.press("plan"), "#plan-earnings") == after


def typed_ramp(page):
    counts = (field.value for field in page.all("[id^=ramp-count]"))
    bets = [float(field.value) for field in page.all("[id^=ramp-bet]")][1:]
    return dict(zip(map(int, counts), bets, strict=True))


@pytest.mark.slow
def test_the_table_the_planner_and_python_follow_the_players_system(page):
    page.open("?table=casino", settings={"ramp": [10, 20, 80]}).screen("ramp")
    by_hi_lo = figures(page, "#ramp-figures")
    by_ko = figures(
        page.screen("counting").choose("set-system", "ko").press("ramp"), "#ramp-figures"
    )
    assert by_ko != by_hi_lo and "under −3" in page.text("#sheet")
    wanted = forecast("casino", 10_000, 10, 700, {-3: 20, 1: 80}, system="ko")
    assert number(by_ko["Its deviation"][0]) == round(wanted.hourly_deviation)
    assert figures(page.press("plan"), "#plan-earnings") == by_ko
    assert typed_ramp(page) == {-3: 20, 1: 80}


@pytest.mark.slow
def test_the_planner_counts_by_the_players_system_and_an_old_link_by_hi_lo(page):
    page.open("?screen=plan", settings={"count_system": "zen"}).unfold()
    page.choose("plan-play", "ramp")
    assert page.find("[data-change=plan-pick-system]").value == "zen"
    assert page.open("?screen=plan&at2=30").find("[data-change=plan-pick-system]").value == "hi_lo"
    assert typed_ramp(page) == RAMP | {2: 30}


def line(number, bet, cost):
    marks = Marks("exact", 0, -cost, 0, cost, 2, int(cost > 0)).text()
    return f"{VERSION_MARK};{number};1;classic;{bet};1000;;;{GRADE}={marks}"


def test_own_mistakes_are_weighed_by_their_bets():
    lines = [line(n, *((10, 1), (200, 20), (50, 0), (50, 0))[n % 4]) for n in range(1, 401)]
    few, many = (finish(own_mistakes([*lines[:n], "damaged"])) for n in (40, 400))
    assert (few.enough, many.enough, many.decisions) == (False, True, 800)
    assert few.cost == pytest.approx(0.05) == many.cost
    assert few.low < many.low < 0.05 < many.high < few.high
    assert finish(own_mistakes([line(1, 10, 0)] * 100)).high > 0


def test_a_chip_larger_than_the_balance_weighs_what_was_staked():
    last_points = line(1, 200, 3).replace(";1000;", ";30;")
    assert finish(own_mistakes([last_points])).cost == pytest.approx(0.1)


def test_own_play_stands_beside_perfect_play(page, monkeypatch):
    page.open("?screen=plan")
    assert "You have made 0." in page.text("#plan-own")
    lines = [line(n, 10, n % 2) for n in range(1, 101)]
    monkeypatch.setattr("soft17.profile.history.History.lines", lambda _: lines)
    page.screen("plan")
    assert "another 35 an hour" in page.text("#plan-own")
    shown = figures(page, "#plan-own")
    assert shown["Your edge"] == ["−0.36%", "−5.36%"]
    assert number(shown["Going broke"][1]) > 3 * number(shown["Going broke"][0])


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ko", "zh-Hans", "zh-Hant"])
def test_every_part_is_drawn_in_each_language(page, language):
    page.open("?screen=plan&play=ramp&versus=eight_decks", language)
    assert "700" in page.figure("plan-answer") and len(page.all(".figures")) == 5


@pytest.mark.slow
@settings(max_examples=60)
@given(st.dictionaries(st.sampled_from(FIELDS), st.sampled_from(TYPED) | st.text(max_size=6)))
def test_any_link_gives_a_plan_or_names_a_field(query):
    form = PlanForm(query, CASINO, {})
    assert form.plan or form.errors
    assert form.errors.keys() <= set(FIELDS) and all(e.cause for e in form.errors.values())


@pytest.mark.slow
def test_typed_amounts_outlast_the_screen_but_stay_out_of_a_link(page):
    page.open("?screen=plan").type("#plan-bankroll", "20,000").type("#plan-bet", "300")
    answer = page.figure("plan-answer")
    page.type("#plan-bet", "lots").screen("chart")
    assert page.screen("plan").figure("plan-answer") == answer
    assert page.screen("plan", '{"bet": "25"}').find("#plan-bankroll").value == "500"


@pytest.mark.slow
def test_each_box_and_side_bet_shows_what_it_adds(page):
    page.open("?screen=plan&rules=macau&bankroll=2000&bet=50")
    assert not page.all("#plan-additions tr") and not page.all("#plan-boxes[open]")
    page.open("?screen=plan&rules=macau&bankroll=2000&bet=50&boxes=2&side=21+3:10")
    page.choose("plan-side-1", "any-pair").type("#plan-stake-1", "20")
    shown = figures(page, "#plan-additions")
    assert [*shown] == ["One box", "2 boxes", "+ 21+3", "+ Any Pair"]
    sides = {"21+3": 10, "any-pair": 20}
    whole = forecast("casino", 2000, 50, 700, rules="macau", boxes=2, side_bets=sides)
    hourly, ruins = ([number(row[at]) for row in shown.values()] for at in (0, 1))
    assert hourly[-1] == pytest.approx(70 * whole.mean, abs=1)
    assert hourly == sorted(set(hourly), reverse=True) and ruins == sorted(set(ruins))

    page.type("#plan-stake-1", "60")
    assert "may not be larger than the bet" in page.text("#plan-side-error")
    page.choose("plan-side-1", "")
    assert [*figures(page, "#plan-additions")] == ["One box", "2 boxes", "+ 21+3"]
