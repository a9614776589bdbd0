from datetime import datetime

import pytest
from shared_cache import CACHE

from soft17.engine.tables import CLASSIC
from soft17.odds import fresh
from soft17.odds.advice import advise
from soft17.odds.charts import chart_move
from soft17.odds.search import finish
from soft17.training.daily import Daily, decisions_in
from tests.web.harness.window import SITE

HOUR = 60 * 60
DAY = 24 * HOUR


@pytest.mark.slow
def test_a_whole_daily_ten(page):
    page.browser.began += 286 * DAY
    assert "2026-12-25" in page.open("?table=hall").screen("daily").text()
    page.press("daily-next")
    daily = Daily("2026-12-25")
    while not daily.finished:
        played = daily.rounds[-1]
        position = played.position
        if len(daily.moves) == 1:
            page.reload().screen("daily").press("daily-next")
        assert page.cards("#baize") == [str(card) for card in (position.up, *position.received)]
        move = finish(advise(CACHE, position)).best if daily.moves else "double"
        page.press("daily-move", move)
        daily.play(move)
        if played.result:
            assert len(page.all(".pips [data-right]")) == daily.settled
            assert len(page.cards("#baize")) == len(played.cards)
            if len(daily.moves) > 1:
                assert "Played right" in page.text(".feedback")
                page.press("daily-next")

    [slip] = finish(decisions_in(CACHE, daily.rounds[0], finish(fresh.chart(CACHE, CLASSIC))))
    for _visit in range(2):
        assert f"9 / 10Mistakes cost {slip.cost:.2f} points" in page.text(".score")
        assert not page.all("[data-action=daily-move]")
        page.screen("daily")
    assert page.press("daily-copy").toast == "Copied"
    link = f"{SITE}?screen=daily"
    assert page.browser.clipboard == f"Soft 17 daily ten, 2026-12-25: 9/10\n❌{'✅' * 9}\n{link}"
    assert (page.figure("balance"), page.record) == ("10,000", ["0"] * 4)

    page.browser.began += DAY
    assert "2026-12-26" in page.screen("daily").text()


def opened_on(page, day, hour=12, address="?table=classic"):
    """The clock is set by the machine's own zone, which the page reads too."""
    page.browser.began = datetime.fromisoformat(day).replace(hour=hour).timestamp()
    return page.open(address).screen("daily")


def stand_through(page, deals=10):
    for _ in range(deals):
        page.press("daily-move", "stand").press("daily-next")
    return page


def sleep(page, hours):
    """As a device does: the clock moves on, and no timer rings."""
    page.browser.began += hours * HOUR
    return page


@pytest.mark.slow
def test_the_charts_move_scores_where_the_very_cards_favour_another(page):
    opened_on(page, "2027-02-01").press("daily-next")
    daily, chart, said = Daily("2027-02-01"), finish(fresh.chart(CACHE, CLASSIC)), []
    while not daily.finished:
        played = daily.rounds[-1]
        page.press("daily-move", move := chart_move(chart, played.position))
        daily.play(move)
        if played.result:
            said.append(page.text(".feedback"))
            page.press("daily-next")
    assert "10 / 10" in page.text(".score")
    curiosity = "Hard 13 against 2 is a curiosity: the chart says Stand, but with these very cards"
    assert any(f"{curiosity} Hit is" in words for words in said)
    assert "No leaks" in page.screen("leaks").text()


@pytest.mark.slow
@pytest.mark.parametrize("deals", [None, 4, 10], ids=["unbegun", "half played", "finished"])
def test_left_open_overnight_it_turns_to_the_new_date(page, deals):
    opened_on(page, "2027-02-01", hour=22)
    if deals:
        stand_through(page.press("daily-next"), deals)
    assert "2027-02-02" in sleep(page, 10).wait(60_000).text(".daily-date")
    assert page.root.hasAttribute("data-daily-due")


def test_a_press_on_waking_never_plays_yesterdays_set(page):
    opened_on(page, "2027-02-01", hour=22).press("daily-next")
    assert "2027-02-02" in sleep(page, 10).press("daily-move", "stand").text(".daily-date")
    assert "soft17:training" not in page.browser.storage


def test_a_set_finished_after_midnight_leads_to_todays(page):
    stand_through(opened_on(page, "2027-02-01", hour=23).press("daily-next"), 9)
    stand_through(sleep(page, 2), 1).wait(60_000)
    assert "2027-02-01" in page.text()
    assert "midnight" not in page.text()
    assert "2027-02-02" in page.press("daily-today").text(".daily-date")


@pytest.mark.slow
def test_its_mistakes_reach_my_leaks_once(page):
    stand_through(opened_on(page, "2027-02-01").press("daily-next"))
    missed = set(page.texts(".listing li > span"))
    leaks = page.screen("leaks").texts("#sheet-body li")
    assert missed
    assert {leak.partition("Due now")[0] for leak in leaks} == missed
    assert page.reload().screen("daily").screen("leaks").texts("#sheet-body li") == leaks
