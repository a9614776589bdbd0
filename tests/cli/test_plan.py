"""`soft17 plan`, and a plan's amounts as people type them."""

import json

import pytest

from soft17 import cli, forecast
from soft17.counting.checks import PlanError
from soft17.counting.typed import read_amount, read_ramp

pytestmark = pytest.mark.usefixtures("built_odds")
TRIP = "plan --bankroll 1,000 --bet １０ --rounds 1000"


def test_json_is_the_forecast(capsys):
    assert cli.main(f"{TRIP} --ramp 2=20,3=40 --indexes --json".split()) == 0
    printed = json.loads(capsys.readouterr().out)
    wanted = vars(forecast("casino", 1000, 10, 1000, {2: 20, 3: 40}, indexes=True))
    assert {name: printed[name] for name in wanted} == wanted
    assert printed["low"] < printed["expected"] < printed["high"]


@pytest.mark.slow
def test_it_takes_any_counters_plan(capsys):
    flags = "plan --bankroll 5000 --rounds 500 --bet 0 --ramp -4=10,2=50 --boxes 1,2=2 --json"
    tags = "-1,1,1,1,1,1,1,0,0,-1 from -20"
    assert cli.main([*flags.split(), "--system", tags, "--suggest", "6", "--compare", "zen"]) == 0
    printed = json.loads(capsys.readouterr().out)
    wanted = vars(forecast("casino", 5000, 0, 500, {-4: 10, 2: 50}, system="ko", boxes={2: 2}))
    assert {name: printed[name] for name in wanted} == pytest.approx(wanted)
    own, zen = printed["suggestions"]
    assert own["correlations"]["insurance"] < zen["correlations"]["insurance"]
    ramp = {int(count): bet for count, bet in zen["ramp"].items()}
    again = forecast("casino", 5000, zen["bet"], 500, ramp, system="zen")
    assert (zen["bet"], zen["score"], zen["risk"]) == (0, again.score, again.risk)


def test_it_leads_with_the_answer_and_says_what_it_read(capsys):
    assert cli.main([*TRIP.split(), "--rules", "6d, h17, das, ls"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("On average this trip costs 55.\nNine trips in ten end between -")
    assert "6D H17 DAS LS" in printed


def test_it_says_back_the_amounts_and_adds_up_a_ramp(capsys):
    amounts = ["--bankroll", "$2 000", "--bet", "7,5", "--rounds", "1k"]
    assert cli.main(["plan", *amounts, "--ramp", "2=22,5", "--ramp", "3=$30"]) == 0
    printed = capsys.readouterr().out
    assert "Read as a bankroll of 2,000, a bet of 7.5 and 1,000 rounds." in printed
    assert "22.5 from +2, 30 from +3" in printed


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--bet -5", "bet must be a number above 0, not '-5'"),
        ("--bankroll lots", "bankroll must be a number"),
        ("--bankroll 10.000", "bankroll '10.000' may be 10 or 10000"),
        ("--ramp 2=0,500", "ramp bet '0,500' may be 0.5 or 500"),
        (f"--bet {'9' * 101}", "bet is too long"),
        ("--rounds 1.5", "rounds must be a whole number"),
        ("--rounds 1,000,001", "rounds must be at most 1,000,000"),
        ("--ramp 20,40", "ramp must give each count one bet"),
        ("--ramp 2=20,2=40", "ramp must give each count one bet"),
        ("--system zed", "system must be ten tags or one of"),
        ("--suggest 0.5", "suggest must be a spread from 1 to 200"),
        ("--suggest 8 --risk 60", "risk must be at most 50"),
        ("--compare zen --table hall", "compare needs a shoe that lasts"),
        ("--ramp 2=x", "ramp bet must be a number"),
        ("--ramp 2=20 --table classic", "ramp needs a shoe that lasts"),
    ],
)
def test_an_error_names_its_field(capsys, flags, message):
    words = f"{TRIP} {flags}".split()[1:]
    given = dict(zip(words[::2], words[1::2], strict=True))
    assert cli.main(["plan", *(f"{flag}={value}" for flag, value in given.items())]) == 1
    assert capsys.readouterr().err.startswith(f"soft17: {message}")


def test_amounts_and_ramps_as_typed():
    typed = [" 1,000 ", "１，０００", "7.50", "７．５", ".5", "10.0"]
    assert [str(read_amount("bet", text)) for text in typed] == [
        "1000",
        "1000",
        "7.5",
        "7.5",
        "0.5",
        "10",
    ]
    assert read_ramp("-1=5,+2=1,000, 3 = 1,500,4:2000") == {-1: 5, 2: 1000, 3: 1500, 4: 2000}


@pytest.mark.parametrize("text", ["", ".", "0", "0.0", "-1", "1e3", "nan", "1.2.3"])
def test_what_is_no_amount(text):
    with pytest.raises(PlanError, match="bet must be a number above 0"):
        read_amount("bet", text)


@pytest.mark.slow
def test_it_takes_boxes_and_side_bets_and_says_them_back(capsys):
    flags = [*TRIP.split(), "--boxes", "2", "--side-bets", "21+3:5", "--side-bets", "Any Pair=5"]
    assert cli.main(flags) == 0
    said = "Each of 2 boxes carries the bet and 5 on 21+3 and 5 on any-pair."
    assert said in capsys.readouterr().out
    assert cli.main([*flags, "--json"]) == 0
    wanted = forecast("casino", 1000, 10, 1000, boxes=2, side_bets={"21+3": 5, "any-pair": 5})
    assert json.loads(capsys.readouterr().out)["mean"] == wanted.mean


@pytest.mark.slow
def test_the_chart_lists_own_indexes_and_what_the_changes_cost(capsys):
    own = ["chart", "--system", "ko", "--index-plays", "10, insurance=9, 16v10=off"]
    assert cli.main(own) == 0
    printed = capsys.readouterr().out
    assert "running count, starting at -20" in printed and "+9 or more" in printed
    assert "against 10: leaving it out costs" in printed
    assert cli.main([*own, "--bet", "10", "--ramp", "-4=20,2=80", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert {play["move"]: play["at"] for play in found["indexes"]}["insure"] == 9
    usual, changed = (
        forecast("casino", 1000, 10, 1, {-4: 20, 2: 80}, plays, system="ko").mean
        for plays in (10, own[-1])
    )
    assert found["changes_cost"] == pytest.approx(usual - changed)
