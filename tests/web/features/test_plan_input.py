"""What the planner makes of its fields and its link, and what it keeps of them."""

from urllib.parse import urlsplit

import pytest

from soft17.engine import CASINO
from soft17.engine.options import all_options
from soft17.engine.tables import PRESETS, options_text, table_rules
from soft17.web.features.plan.form import FIELDS, STEP_FIELDS, PlanForm

ANSWER = "[data-testid=plan-answer]"


@pytest.mark.slow
def test_amounts_are_said_back_and_shared_as_they_were_read(page, browser):
    page.open("?screen=plan").type("#plan-bankroll", "10만").type("#plan-bet", "2 000")
    said = "Read as: Bankroll 100,000 · Bet 2,000 · Hours 1.125 · Rounds an hour 70"
    assert said in page.type("#plan-hours", "1.125").text()
    assert said in page.reload().text()
    page.press("plan-share")
    assert said in page.open(f"?{urlsplit(browser.clipboard).query}").text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("query", "field", "message"),
    [
        ("bankroll=10.000", "bankroll", "“10.000” may be 10 or 10000."),
        ("bankroll=0,500", "bankroll", "“0,500” may be 0.5 or 500."),
        ("play=ramp&at3=1.500", "ramp", "“1.500” may be 1.5 or 1500."),
        ("bankroll=1m&bet=100+100", "bet", "Type one amount, with no space or plus sign"),
        (f"hours=1{'+' * 200}000", "hours", "That is too long"),
        ("risk=0.05", "risk", "“0.05” is not among the choices."),
        ("play=martingale", "play", "“martingale” is not among the choices."),
        ("ramp=2=20,2=30", "ramp", "Give each count one bet"),
        ("ramp=1000=20", "ramp", "Give each count one bet"),
        ("play=ramp&system=zed", "system", "Name a system"),
        ("play=indexes&indexes=lots", "indexes", "Give a number of plays"),
        ("play=ramp&spread=7", "spread", "“7” is not among the choices."),
    ],
    ids=range(12),
)
def test_a_value_that_cannot_be_read_stops_the_forecast(page, query, field, message):
    page.open(f"?screen=plan&{query}")
    assert message in page.text(f"#plan-{field}-error")
    assert page.shown(f"#plan-{field}-error") and not page.all(ANSWER)


@pytest.mark.parametrize("field", FIELDS)
def test_no_parameter_is_cut_or_replaced_in_silence(field):
    usual = PlanForm({"play": "ramp", "versus": "6D"}, CASINO, {})
    assert usual.plan and not usual.errors
    for text in ("nonsense", f"{usual.texts[field]}{' ' * 300}nonsense"):
        query = usual.link_parameters | {"ramp": ""} | {field: text}
        assert ("ramp" if field in STEP_FIELDS else field) in PlanForm(query, CASINO, {}).errors


def test_long_rules_are_read_to_their_end(page):
    rules = table_rules("casino", PRESETS["macau"])
    text = options_text(all_options(rules))
    assert len(text) > 200
    assert PlanForm({"rules": text}, CASINO, {}).plan.rules == rules
    assert not page.open(f"?screen=plan&rules={text}").all("[maxlength]")


def test_a_link_s_risk_and_play_are_read(page):
    page.open("?screen=plan&risk=2&play=Ramp")
    assert page.attributes("#plan-more [type=radio][checked]", "value") == ["2", "1", "ramp", "8"]
    assert PlanForm({"risk": "2%"}, CASINO, {}).risk == 0.02
    assert PlanForm({"at2": "30"}, CASINO, {}).plan.ramp.at(2).bet == 30
    assert not PlanForm({"at2": "30", "play": "flat"}, CASINO, {}).plan.ramp.steps


@pytest.mark.slow
def test_every_field_outlasts_a_look_at_another_screen(page):
    page.open("?screen=plan").choose("plan-pick-rules", "eight_decks").choose("plan-risk", "10")
    page.choose("plan-pick-versus", "hall").type("#plan-hours", "3")
    before, shown = page.query, page.text()
    assert page.screen("chart").screen("plan").query == before
    assert page.text() == shown


@pytest.mark.slow
def test_a_link_is_kept_too_unless_it_would_replace_what_was_typed(page):
    assert page.open("?screen=plan&rules=hall").screen("plan").query["rules"] == "hall"
    page.type("#plan-bet", "20").screen("plan", '{"bet": "25"}')
    assert page.screen("plan").query == {"screen": "plan", "rules": "hall", "bet": "20"}
