import random

import pytest
from shared_cache import CACHE

from soft17 import forecast
from soft17.engine.reading.rules import read_rules
from soft17.engine.tables import CASINO
from soft17.odds import fresh
from soft17.odds.solver.outlines import has_outline
from soft17.web.features.next_table.form import usual_currency
from soft17.web.features.next_table.questions import GAMES, QUESTIONS, Survey
from soft17.web.ui.advice import PRESET_RULES
from tools import catalogue

MACAU = {
    "soft17": "stands",
    "shuffle": "machine",
    "decks": "6",
    "pays": "3-2",
    "hole": "none",
    "takes": "first",
    "surrender": "not_ace",
    "double": "any",
    "split": "yes",
}
UK = MACAU | {"shuffle": "shoe", "takes": "all", "surrender": "no"}


def link(answers, **more):
    return "?screen=next-table&" + "&".join(f"{k}={v}" for k, v in (answers | more).items())


def without(answers, *questions):
    return {question: answer for question, answer in answers.items() if question not in questions}


def hourly(rules, bet):
    return -forecast("casino", 100 * bet, bet, 1, rules=rules).mean * 70


@pytest.mark.parametrize("game", GAMES)
def test_a_named_game_has_its_presets_rules(game):
    assert Survey(game, {}).rules == PRESET_RULES[game]


@pytest.mark.parametrize(
    ("answers", "shorthand"),
    [
        ({}, "6D S17 DAS"),
        (MACAU, "macau"),
        ({"shuffle": "hand", "decks": "8"}, "2D DAS"),
        ({"hole": "checked", "takes": "each"}, "6D DAS"),
        ({"hole": "checked", "surrender": "not_ace"}, "6D DAS ES10"),
        ({"hole": "unchecked", "surrender": "late", "pays": "6-5"}, "DAS LS 6:5 peek=false"),
        ({"hole": "none", "takes": "each", "double": "9-11", "split": "no"}, "ENHC OBBO D9"),
    ],
)
def test_the_answers_add_up_to_rules(answers, shorthand):
    assert Survey("", answers).rules == read_rules("casino", shorthand)


def test_any_answers_give_rules_and_each_alternative_changes_them():
    rng = random.Random(25)
    for _ in range(100):
        answers = {q: rng.choice([*own]) for q, own in QUESTIONS.items() if rng.random() < 0.6}
        survey = Survey(rng.choice(["", "", *GAMES]), answers)
        assert all(survey.answer(q) in survey.offered(q) for q in survey.asked)
        others = [rules for q in survey.unknown for rules in survey.alternatives(q)]
        assert len({survey.rules, *others}) == 1 + len(others)


@pytest.mark.slow
@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_the_questions_lead_to_the_cost(page, language):
    page.open("", language).screen("next-table")
    with page.without_work():
        page.press("next-game", "")
        for question, answer in MACAU.items():
            assert page.focused.id == f"next-{question}-heading"
            assert len(page.all(".table-answers .row")) == len(page.all(".felt-picture")) > 1
            page.press("next-answer", f"{question} {answer}")
    page.rest().choose("next-currency", "KRW").type("#next-bet", "5만원")
    assert page.figure("hourly-cost") == f"₩{hourly('macau', 50_000):,.0f}"
    assert page.figure("hourly-cost") in page.text("#sheet-voice")
    assert not page.all("#next-doubt")


@pytest.mark.slow
def test_a_question_is_asked_only_where_it_matters_and_can_be_gone_back_to(page):
    page.open("?screen=next-table&step=hole")
    with page.without_work():
        page.press("next-answer", "hole checked")
        assert page.focused.id == "next-surrender-heading"
        assert (
            page.click("#next-back")
            .text("[aria-current=true].row span")
            .startswith("Two, and checks under")
        )
        assert page.press("next-answer", "hole none").focused.id == "next-takes-heading"


def test_a_known_game_is_priced_and_ranked_with_no_search(page, monkeypatch):
    page.open("?screen=next-table")
    CACHE.clear()
    monkeypatch.delattr(fresh, "full_shoe_readers")
    page.press("next-game", "macau")
    assert not has_outline(CACHE, CASINO)
    assert page.figure("hourly-cost") == "$2.84"
    listed = page.texts("#next-rank li")
    assert page.text("#next-rank summary").startswith(f"Number 1 of {len(PRESET_RULES)} ")
    assert listed[0] == f"This table {page.figure('hourly-cost')}" and listed[-1].startswith(
        "6 to 5"
    )


@pytest.mark.slow
def test_the_unknown_rule_that_matters_most_is_computed_and_can_be_answered(page):
    page.open(link(without(UK, "surrender", "split"), bet=100))
    swing = hourly("uk", 100) - hourly("uk ES", 100)
    assert "May I surrender" in page.text("#next-doubt q")
    assert f"up to ${swing:.2f} an hour" in page.text("#next-doubt")
    assert page.text("#next-rank summary").startswith(f"Number 7 of {len(PRESET_RULES)} ")
    page.press("next-change", "surrender").press("next-answer", "surrender no")
    assert "after a split" in page.text("#next-doubt q")


def test_changing_one_answer_returns_to_the_result_by_way_of_any_new_question(page):
    page.open("?screen=next-table&game=free_bet").click("#next-answers summary")
    with page.without_work():
        page.press("next-change", "hole").press("next-answer", "hole none")
        assert page.press("next-answer", "takes first").focused.id == "next-result-heading"
        assert not page.all("[data-testid=hourly-cost]")
        page.press("close-sheet")


def test_a_bad_bet_or_link_is_named_and_nothing_is_lost(page):
    page.open(link(MACAU, currency="<b>", game="switch"))
    assert page.texts("#sheet [role=alert]") == [
        f"“{text}” is not among the choices. Pick one." for text in ("game=switch", "currency=<b>")
    ]
    cost = page.figure("hourly-cost")
    for typed, said in (("lots", "Type a number."), ("0", "above 0"), ("10.000", "may be 10 or")):
        assert said in page.type("#next-bet", typed).text("#next-bet-error")
    assert not page.all("#sheet [role=alert]")
    page.type("#next-bet", "25").press("close-sheet").screen("next-table")
    assert page.figure("hourly-cost") == cost == page.wait(600).reload().figure("hourly-cost")
    assert page.press("next-again").wait(600).query.keys().isdisjoint(QUESTIONS)


def test_it_can_be_kept_planned_and_practised(page):
    page.open(link(MACAU, bet=300)).press("next-keep")
    assert [own["name"] for own in page.stored("settings")["rule_sets"]] == ["My table 1"]
    assert not page.enabled("[data-action=next-keep]")
    with page.without_work():
        page.press("plan")
        assert (page.query["bet"], page.query["bankroll"]) == ("300", "15000")
        assert read_rules("casino", page.query["rules"]) == PRESET_RULES["macau"]
        page.press("back").press("next-practise")
    assert not page.showing
    assert page.table.seat.rules == page.reload().table.seat.rules == PRESET_RULES["macau"]


@pytest.mark.slow
def test_the_card_is_for_the_table_that_was_described(page):
    page.open(link(MACAU)).press("card")
    assert page.showing == "card"
    assert read_rules("casino", page.query["rules"]) == PRESET_RULES["macau"]


def test_a_round_at_casino_is_not_dropped_to_practise(page):
    page.open("?table=casino")
    while not page.deal().legal_moves:
        pass
    page.screen("next-table").press("next-game", "macau").press("next-practise")
    assert page.text("#next-note") == "Finish your round at Casino first."
    assert page.table.seat.rules == CASINO and page.table.seat.in_round


@pytest.mark.parametrize(
    ("page_language", "browser_language", "currency"),
    [
        ("ko", "en-US", "KRW"),
        ("zh-Hant", "zh-HK", "HKD"),
        ("zh-Hans", "zh-Hans-SG", "SGD"),
        ("zh-Hant", "zh", "TWD"),
        ("en", "de-DE", "EUR"),
        ("en", "en", "USD"),
    ],
)
def test_the_currency_follows_the_reader(page_language, browser_language, currency):
    assert usual_currency(page_language, browser_language) == currency
