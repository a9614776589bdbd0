import json

import pytest
from saving import STORED_1, played

from soft17 import move_values
from soft17.engine.cards import parse_cards


def values_on_show(page):
    """The dealer's up card, then the player's cards."""
    return [card.value for card in parse_cards(" ".join(page.cards("#baize")))]


def best_move(page, table):
    up, *hand = page.cards("#baize")
    values = move_values(table, " ".join(hand), up)
    return max(values, key=values.get)


def answered(page):
    return len(page.all(".pips [data-right]"))


@pytest.mark.slow
def test_a_mistake_at_the_table_comes_back_as_a_leak(page):
    page.open(storage=played(waiting="10S 10H 3D 9C")).screen("drills").press("leaks")
    assert "No leaks at the Classic table yet" in page.text()
    balance = page.press("close-sheet").play("stand").figure("balance")

    assert "1 hand is due" in page.screen("drills").text()
    values = move_values("classic", "10 3", "10")
    lost = 50 * (values["hit"] - values["stand"])
    assert page.press("leaks").texts("#sheet-body li") == [f"Hard 13 against 10Due now −{lost:.2f}"]
    up, *hand = values_on_show(page.screen("drills").press("drill"))
    assert (up, sum(hand)) == (10, 13)
    assert "Stand costs" in page.key("s").text(".feedback")
    assert "Hit is the move. Hit hard 12" in page.text("#sheet-voice")

    # A miss is asked again before the set ends.
    page.key("Enter")
    for _ in range(10):
        up, *hand = values_on_show(page)
        page.press("drill-move", best_move(page, "classic"))
    assert (up, sum(hand)) == (10, 13)
    assert "10 / 11" in page.text(".score")
    assert "Back in 10 minutes" in page.reload().screen("leaks").text("#sheet-body li")
    assert (page.figure("balance"), page.record[1]) == (balance, "1")


@pytest.mark.slow
def test_ten_hands_at_the_tables_rules_and_a_burst_answers_one(page):
    page.open("?table=hall").screen("drills").press("drill")
    for number in range(10):
        button = page.find(f"[data-move={best_move(page, 'hall')}]")
        page.do(lambda button=button: [button.click() for _ in range(5)])
        assert number == 9 or answered(page) == number + 1
    assert "10 / 10" in page.text(".score")
    assert page.screen("mastery").text().startswith("10 of 280 hands are solid")
    assert sum(tally[0] for tally in page.stored("training")["tallies"].values()) == 10


def test_presses_that_keep_coming_never_answer_the_next_hand(page):
    page.open().screen("drill")
    with page.frozen():
        page.key(best_move(page, "classic")[0])
        for _ in range(15):
            page.wait(100).key("h")
        assert (answered(page), page.text(".feedback")) == (1, "Your move?")
        assert answered(page.wait(300).key("h").wait(0)) == 2
    assert sum(tally[0] for tally in page.stored("training")["tallies"].values()) == 2


def test_the_tallies_of_format_1_show_on_the_map(page):
    asked, right, _, best = json.loads(STORED_1["soft17:training"])["tallies"]["hard"]
    tally = f"{right / asked:.0%} right of {asked}, best run {best}"
    assert tally in page.open(storage=STORED_1).screen("mastery").text()


def test_my_leaks_deals_the_listed_hands_even_while_they_rest(page):
    page.open(storage=played(waiting="10S 10H 3D 9C")).play("stand")
    for listed in ("Due now", "Back in 10 minutes"):
        assert listed in page.screen("leaks").text("#sheet-body li")
        page.press("drill")
        for _again in range(2):
            up, *hand = values_on_show(page)
            assert (up, sum(hand)) == (10, 13)
            assert "1 / 1" in page.press("drill-move", "hit").text(".score")
            page.press("drill")
