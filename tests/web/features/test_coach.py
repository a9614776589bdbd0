import re

import pytest

from soft17 import Game, move_values

RICH = "&seen=" + ",".join("23456" * 5)
MISTAKES, ALWAYS = {"coach": "mistakes"}, {"coach": "always"}


def hint(page):
    return page.press("hint").find("#moves [data-best]")["data-value"]


def choose(page, name, value):
    page.screen("settings").unfold().choose(f"set-{name}", value).key("Escape")


def test_a_hint_leads_to_the_values(page):
    page.open("?cards=10S,10H,6D,7C,2C", settings={"coach": "off"}).deal()
    assert page.texts("#advice, #verdict, #moves [data-value=hit] .worth") == [""] * 3
    assert not page.all("[data-best]")
    sentence = "Hit: a card busts you 59% of the time, but standing on 16 loses 77% of the time."
    assert page.key("t").text("#why") == sentence
    assert sentence in page.text("#announcer")

    assert page.key("t").text("#sheet-title") == "Hard 16 against 10"
    values = move_values("classic", hand="10 6", up="10").values()
    assert page.texts(".value-bars b") == [f"{50 * v:.2f}".replace("-", "−") for v in values]
    assert page.texts(".showdown li") == ["Win 23%", "Push 0%", "Loss 77%"]
    assert page.texts(".dealer-bars li")[-1] == "Bust 23%"
    assert not page.key("Escape").play("hit").text("#advice")
    assert hint(page) == "stand"


@pytest.mark.slow
def test_a_mistake_is_priced_once_the_cards_have_landed(page):
    page.open("?cards=10S,6H,4D,7C,2C,3D,10D", settings=MISTAKES | {"speed": "fast"}).deal()

    def play(move):
        with page.frozen():
            page.play(move)
            while page.step():
                assert not (page.text("#advice") and page.figure("player-total") == "14")
                assert page.figure("result") or not page.text("#verdict")

    values = move_values("classic", hand="10 4", up="6")
    cost = f"{50 * (values['stand'] - values['hit']):.2f}"
    play("hit")
    assert f"Hit cost {cost} points: Stand was better. Hard 14 against 6 · " in page.text("#why")
    assert page.press("show-values").texts(".value-bars small") == ["Best", "Yours"]
    page.key("Escape")
    play("hit")
    play("stand")
    assert re.fullmatch(r"2 mistakes cost \d+\.\d\d points\.", page.text("#verdict"))
    assert "mistakes" not in page.deal().text("#verdict")


@pytest.mark.slow
def test_a_near_tie_is_called_one_and_off_says_nothing(page):
    page.open("?table=casino&cards=10S,4H,2D,7C,10D", settings=MISTAKES).deal().play("stand")
    assert page.text("#verdict") == "Stand was a near tie with Hit."
    choose(page, "coach", "off")
    assert not page.text("#verdict")


@pytest.mark.slow
def test_values_on_the_buttons_follow_a_split_with_a_jackpot_run(page):
    page.open("?table=hall&jackpot=1&cards=9C,AS,6H,AS,5D,2C", settings=ALWAYS).deal()

    def worth(move):
        return page.text(f"#moves [data-value={move}] .worth")

    assert re.fullmatch(r"≈\s\+1,0\d\d", worth("split"))
    assert re.fullmatch(r"\+1,0\d\d", worth("hit"))
    assert hint(page) == "split"
    assert re.search("prize of 1,000 .* Not exact$", page.text("#why"))
    assert "the prize depends on both split hands" in page.press("show-values").text()
    page.key("Escape").play("split")
    assert "≈" in worth("stand")
    assert not worth("double")
    assert hint(page) == "hit"


def test_a_hint_never_names_a_move_that_the_balance_cannot_cover(page):
    assert hint(page.open("?cards=5S,6H,6D,7C&balance=70").deal()) == "hit"


def test_the_casino_shows_each_strategy_where_they_differ(page):
    page.open("?table=casino&cards=10S,3H,2D,7C,5C" + RICH, settings=MISTAKES)
    values = move_values("casino", hand="10 2", up="3", seen="2 3 4 5 6 " * 5)
    gain = f"{50 * (values['stand'] - values['hit']):.2f}"
    assert hint(page.deal()) == "stand"
    assert page.text("#why small") == f"Chart: Hit (−{gain})"
    page.press("show-values")
    assert page.texts(".standards td") == ["Hit", "", *["Stand", f"gains {gain}"] * 2]
    assert "true count of +4.7" in page.text(".standards")

    choose(page, "standard", "chart")
    assert page.attributes("#moves [data-best]", "data-value") == ["hit"]
    assert f"Stand gains {gain} points" in page.text("#why")
    assert "Hit cost" in page.play("hit", "hit").finish().text("#verdict")


def test_the_markup_is_the_same_whatever_the_hole_card(page):
    markup = []
    for hole in ("KC", "4C"):
        page.open(f"?table=casino&cards=10S,AH,6D,{hole}", settings=ALWAYS)
        assert hint(page.deal()) == "decline"
        assert "blackjack 30.7% of the time" in page.text("#why")
        markup.append(page.press("show-values").find("#game").innerHTML)
    assert markup[0] == markup[1]


def test_the_coach_and_the_strip_show_one_count(page):
    seen = ",".join("5" * 17 + "7" * 11)  # 2.96 with this deal
    page.open(f"?table=casino&cards=9S,AH,9D,7C&seen={seen}", settings={"standard": "indexes"})
    assert page.deal().press("hint").figure("true-count") == "+2.9"
    assert re.match(r"Decline: .* true count of \+2\.9,", page.text("#why"))


def test_the_summary_remembers_mistakes_from_before_a_reload(page):
    page.open(settings=MISTAKES)
    page.table.seat.game = Game("classic", cards="10S 6H 4D 10C 2S 2H 9D")
    page.deal().play("hit").reload().play("hit").play("stand")
    assert re.fullmatch(r"2 mistakes cost \d+\.\d\d points\.", page.text("#verdict"))


def test_the_charts_move_is_no_mistake_where_the_exact_cards_favour_another(page):
    values = move_values("classic", hand="10 3", up="2")
    assert values["hit"] - values["stand"] > 0.005
    page.open("?cards=10S,2H,3D,10C,9D", settings=MISTAKES).deal().play("stand")
    assert "cost" not in page.text("#verdict")
    assert "No mistake, but Hit gains" in page.press("review").text("#sheet")
