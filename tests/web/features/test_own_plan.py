"""One plan for the table, the drills, the test shoe and the planner: tags, indexes and ramp."""

import json
import re
from random import Random

import pytest
from shared_cache import CACHE

from soft17 import cli
from soft17.counting.plan import counting_plan
from soft17.counting.player_plan import choose_plan, plan_of
from soft17.engine import CASINO, Game
from soft17.engine.reading.rules import read_rules
from soft17.odds import fresh
from soft17.odds.charts import by_chart
from soft17.odds.search import finish
from soft17.planning.by_count import by_count
from soft17.profile.counter import Ramp, Step, dump_ramp
from soft17.profile.settings import Settings
from soft17.training.test_shoe.report import report
from soft17.training.test_shoe.trial import new_trial

TABLE = "?table=casino"
RICH = "2 3 4 5 6 " * 6
"""A true count of +5.5."""
BACK_COUNTING = Ramp(Step(0), ((1, Step(50)), (3, Step(100, 2))))


def figures(page, within):
    rows = page.all(f"{within} tbody tr")
    cells = ([cell.textContent for cell in row.querySelectorAll("th, td")] for row in rows)
    return {name: rest for name, *rest in cells}


def number(text):
    return float(re.sub("[,%±]", "", text).replace("−", "-"))


def bets(page):
    return [field.value for field in page.all("[id^=ramp-bet]")]


@pytest.mark.slow
def test_a_suggested_zen_ramp_is_set_in_one_press_and_all_give_its_figures(page, capsys):
    page.open("?screen=plan&rules=2D,H17,DAS&bankroll=10000&system=zen&play=ramp")
    promised = page.text("#plan-suggestion p")
    page.press("plan-set", "suggested")
    rules, at_table = read_rules("casino", "2D H17 DAS"), figures(page, "#ramp-figures")
    assert (page.showing, page.table.seat.rules) == ("ramp", rules)
    gain, risk = at_table["Gain an hour"][0], at_table["Ever going broke with 10,000"][0]
    assert f"gains {gain[1:]} an hour" in promised and promised.endswith(f" {risk}.")
    assert figures(page.back(), "#plan-earnings") == at_table
    assert figures(page.reload().screen("ramp"), "#ramp-figures") == at_table

    stored = page.stored("settings")
    steps = ",".join(f"{step['count']}={step['bet']}" for step in stored["ramp"]["steps"])
    flags = f"--bet {stored['ramp']['bet']} --ramp {steps} --system {stored['count_system']}"
    cli.main(f"plan --rules 2D,H17,DAS --bankroll 10000 --rounds 700 {flags} --json".split())
    printed = json.loads(capsys.readouterr().out)
    assert stored["count_system"] == "zen"
    assert number(gain) == pytest.approx(70 * printed["mean"], abs=0.5)
    assert number(at_table["Its deviation"][0]) == round(70**0.5 * printed["deviation"])
    assert number(at_table["Gain for the risk (SCORE)"][0]) == round(printed["score"], 1)


@pytest.mark.slow
def test_a_plan_is_not_set_with_bets_that_the_table_refuses_or_during_a_round(page):
    page.open("?screen=plan&bet=7.5&play=ramp").press("plan-set")
    assert "The table takes multiples of 10, from 10 to 2,000." in page.text("#sheet")
    page.open(TABLE)
    while not page.deal().legal_moves:
        pass
    page.screen("plan", '{"rules": "eight_decks", "play": "ramp"}').press("plan-set")
    assert "Finish the round at Casino first" in page.text("#sheet")
    assert page.table.seat.rules == CASINO and page.showing == "plan"


def test_a_built_in_system_from_another_start_keeps_its_meaning_at_the_table():
    plan = counting_plan(CASINO, 10, {20: 40}, system="KO from 0", indexes="5, insurance=23")
    kept = plan_of(Settings(**choose_plan(Settings(), plan, CASINO)), CASINO)
    assert (kept.ramp.steps, kept.indexes.own) == (((0, Step(40)),), (("insure", 3),))


@pytest.mark.slow
@pytest.mark.parametrize(
    "address", ["?screen=ramp", "?screen=plan&bankroll=10000&bet=50&play=ramp"]
)
def test_both_screens_edit_a_ramp_in_the_same_way(page, address):
    page.open(address)
    assert bets(page.type("#ramp-bet-0", "100")) == ["100", "200", "400", "600", "800"]
    assert bets(page.type("#ramp-bet-1", "150")) == ["100", "150", "400", "600", "800"]
    page.choose("ramp-boxes-0", 0).choose("ramp-boxes-4", 2).press("ramp-drop-2")
    page.choose("ramp-count-2", 3).choose("ramp-add", 8).type("#ramp-bet-1", "300")
    assert bets(page.reload()) == ["300", "1200", "1600", "1600"]
    assert [field.value for field in page.all("[id^=ramp-count]")] == ["2", "3", "5", "8"]
    assert [field.value for field in page.all("[id^=ramp-boxes]")] == ["0", "1", "1", "2", "2"]
    shares = [number(note.split()[0]) for note in page.texts(".ramp-step small")]
    assert sum(shares) == pytest.approx(100, abs=1)
    assert number(figures(page, "#sheet-body")["Gain an hour"][0]) > 0
    assert f"Rounds played{100 - shares[0]:.0f}%" in page.text().replace("played ", "played")

    page.type("#ramp-bet-2", "lots")
    assert page.text("#ramp-error") == page.text("#sheet-voice") == "Type a bet, or 0 to sit out."
    for place in (4, 3, 2, 1):
        page.choose(f"ramp-boxes-{place}", 0)
    assert page.text("#ramp-error") == "A ramp must bet at some count."


@pytest.mark.slow
def test_the_table_takes_only_its_own_bets_and_says_what_the_ramp_needs(page):
    page.open("?screen=ramp").type("#ramp-bet-2", "205")
    assert "multiples of 10" in page.text("#ramp-error")
    assert bets(page.type("#ramp-bet-0", "500")) == ["500", "1000", "2000", "2000", "2000"]
    page.choose("ramp-boxes-0", 0).choose("ramp-boxes-4", 3)
    assert "Open 3 boxes" in page.text() and page.press("others").showing == "others"


@pytest.mark.slow
def test_the_planners_bet_scales_its_ramp_and_a_new_system_converts_it(page):
    page.open("?screen=plan&bankroll=9000&bet=0&ramp=2=20,4=80")
    assert page.find("#plan-bet").value == "20"
    page.type("#plan-bet", "x").type("#plan-bet", "30")
    assert (page.query["bet"], page.query["ramp"]) == ("0", "2=30,4=120")
    assert page.choose("plan-pick-system", "ko").query["ramp"] == "-3=30,4=120"
    assert page.choose("plan-play", "flat").find("#plan-bet").value == "30"
    assert "you lose" in page.figure("plan-answer")
    page.unfold().choose("plan-boxes", 2).type("#plan-bet", "60")
    assert (page.query["boxes"], page.query["ramp"]) == ("2", "-3=60,4=240")


def test_a_presets_first_ramp_is_prepared_while_the_planner_is_idle(page):
    CACHE.clear()
    page.open("?screen=plan")
    plan = counting_plan(CASINO, 10, {2: 20})
    assert not list(by_count(CACHE, CASINO, plan))


def test_a_visitor_who_does_not_count_sees_none_of_it(page):
    page.open("?screen=plan")
    assert not page.all("#plan-counters[open], #ramp-editor, [data-change=plan-pick-system]")


@pytest.mark.slow
def test_two_systems_stand_side_by_side(page):
    page.open("?screen=plan&bankroll=10000&play=ramp&spread=12")
    page.choose("plan-pick-versus_system", "hi_opt_1")
    assert page.texts("#plan-systems thead th") == ["Hi-Lo", "Hi-Opt I"]
    shown = figures(page, "#plan-systems")
    for name in ("Gain for the risk (SCORE)", "Betting correlation"):
        assert number(shown[name][0]) > number(shown[name][1]) > 0
    assert f"gains {shown['Gain an hour'][0][1:]} an hour" in page.text("#plan-suggestion")


@pytest.mark.slow
def test_own_tags_are_rated_and_counted_by(page):
    page.open(TABLE, settings={"show_count": True}).screen("counting")
    hi_lo = page.texts("#correlations dd")
    assert page.choose("set-system", "own").texts("#correlations dd") == hi_lo
    assert [number(figure) for figure in hi_lo] == pytest.approx([0.97, 0.51, 0.76], abs=0.04)
    page.choose("tag-7", "0.5")
    assert "Start at −12 in this shoe, and never divide" in page.text()
    assert page.texts("#correlations dd") != hi_lo
    page.type("#tags-start", "1.25")
    assert page.text("#tags-error").startswith("Type a whole or half count")
    page.type("#tags-start", "−3.5").choose("set-system", "zen").choose("set-system", "own")
    assert page.open(f"{TABLE}&cards=7H,7S,7C,7D").deal().figure("running-count") == "−2"


def test_ten_equal_tags_are_refused(page):
    own = {"version": 3, "count_system": "own", "own_tags": [0] * 9 + [-1]}
    page.open("?screen=counting", settings=own).choose("tag-10", "0.0")
    assert page.text("#tags-error").startswith("Ten equal tags")
    assert page.stored("settings")["own_tags"] == own["own_tags"]


@pytest.mark.slow
def test_own_indexes_are_priced_graded_by_and_undone(page):
    page.open("?screen=indexes", settings={"version": 3, "standard": "indexes"})
    page.type("#play-at-0", "9").switch("play-on-1", False)
    costs = [number(re.search(r"Costs (\S+)", note)[1]) for note in page.texts(".changed")]
    total = re.fullmatch(
        r"You make 17 Hi-Lo .* cost (\S+) points an hour.", page.text("#plays-lead")
    )
    assert min(costs) > 0 and number(total[1]) == pytest.approx(sum(costs), rel=0.06)
    assert "Derived: +3" in page.text(".changed")
    assert page.type("#play-at-2", "2.5").text("#play-error").startswith("Type a whole count")
    page.open(f"{TABLE}&cards=10S,AH,9D,7C&seen={RICH}").deal().press("hint")
    assert page.find("#moves [data-best]")["data-value"] == "decline"
    page.screen("indexes").type("#play-at-0", "").switch("play-on-1")
    assert "own_indexes" not in page.stored("settings")
    page.choose("set-plays", 1).unfold().switch("play-on-1")
    assert "your changes gain" in page.text("#plays-lead")
    assert page.press("plays-undo").text("#plays-lead").startswith("This one Hi-Lo play")
    assert "nothing to drill" in page.switch("play-on-0", False).screen("index-drill").text()
    page.open(f"{TABLE}&cards=10S,AH,9D,7C&seen={RICH}").deal().press("hint")
    assert page.find("#moves [data-best]")["data-value"] == "decline"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "said"),
    [
        (f"bet=100&seen={RICH}", "Your ramp says 2 × 100 here, not 100"),
        (f"bet=100+50&seen={RICH}", "Your ramp says 2 × 100 here, not 100 + 50"),
        (f"bet=100+100&seen={RICH}", ""),
        ("bet=50&others=1", "Your ramp says to sit out here, not to bet 50"),
        ("bet=50", ""),  # Alone, the player cannot sit out.
    ],
    ids=range(5),
)
def test_the_reminder_follows_boxes_and_sitting_out(page, link, said):
    settings = {"version": 3, "ramp": dump_ramp(BACK_COUNTING)}
    assert (page.open(f"{TABLE}&cards=9S,9H&{link}", settings=settings).deal().toast or "") == said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seen", "made", "right", "costs"),
    [
        ("", 0, True, False),
        ("", 50, False, True),
        (RICH, [100, 100], True, False),
        (RICH, 100, False, True),
        (RICH, [100, 100, 100], False, False),
    ],
    ids=range(5),
)
def test_the_test_shoe_marks_boxes_and_sitting_out(seen, made, right, costs):
    trial = new_trial(CASINO, 0, Settings(ramp=BACK_COUNTING), Random(1))
    assert (trial.seat.others, [bet.points for bet in trial.seat.bets]) == (1, [50, 0])
    game = Game("casino", seen=seen or None, rng=Random(1))
    game.deal(made, others=by_chart(1, finish(fresh.chart(CACHE, CASINO))))
    while game.legal_moves:
        game.play("stand" if "stand" in game.legal_moves else "decline")
    trial.rounds.append(game.round)
    marked = finish(report(CACHE, trial, lambda _: None))["bets"]
    assert (not marked.slips, marked.cost > 0) == (right, costs)
