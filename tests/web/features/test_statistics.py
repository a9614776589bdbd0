import json

import pytest
from saving import played

from soft17.engine.cards import DECK, pack_cards, parse_cards
from soft17.stats.tallies import NetBreakdown, Tally
from soft17.web.features.statistics import view
from soft17.web.ui import join
from tools import catalogue


def parts(page):
    """In hundredths of a point."""
    digits = str.maketrans("−", "-", ",.")
    rows = page.all("#sheet [data-part]")
    return {r["data-part"]: int(r.lastElementChild.textContent.translate(digits)) for r in rows}


def test_it_says_when_there_is_nothing_to_show(page):
    assert "Play a round at this table" in page.open().screen("statistics").text()


@pytest.mark.slow
@pytest.mark.parametrize("lang", catalogue.LANGUAGES)
def test_the_parts_of_an_ungraded_history_add_up_to_its_net(page, lang):
    page.open("?table=hall", lang, storage=played(24, "hall")).screen("statistics")
    shown, balance = parts(page), page.stored("save")["tables"]["hall"]["balance"]
    assert shown.pop("net") == sum(shown.values()) == 100 * (balance - 10_000)
    assert list(shown) == ["edge", "mistakes", "luck", "jackpot"]
    assert len(page.all(".plot [role=img]")) == 2
    assert page.choose("statistics-table", "casino").shown("#sheet .empty")

    shown = parts(page.screen("history").choose("history-filter", "mistakes").click(".past"))
    assert shown.pop("net") == sum(shown.values())


def test_there_is_no_second_score_after_a_refill(page):
    dealt = parse_cards("10S 10H 8D KC")
    shoe = pack_cards([*dealt, *(card for card in DECK if card not in dealt)])
    all_in = {"balance": 50, "bet": 50, "shoe": shoe, "discards": 0, "moves": ""}
    seat = dict.fromkeys(("balance", "wins", "losses", "pushes", "blackjacks"), 0)
    seat |= {"best": 1000, "bet": 50, "round": all_in}
    page.open(storage={"soft17:save": json.dumps({"version": 1, "tables": {"classic": seat}})})
    assert page.play("stand").figure("balance") == "1,000"
    assert page.screen("statistics").text(".keys .actual") == "Net result −50"


@pytest.mark.parametrize(
    ("split", "lead"),
    [
        (NetBreakdown(-275, -2.3, -171.0), "Mistakes are"),
        (NetBreakdown(300, -2.3, -171.0), "Luck is"),
    ],
)
def test_it_leads_with_what_mattered_most(t, split, lead):
    tally = Tally(rounds=14, split=split)
    assert join(view.figures(t, "classic", "all", tally, 0)).startswith(f"<p>{lead} the biggest")
