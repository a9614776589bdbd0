"""Hall's splits, forced hits and rooms."""

import pytest

from soft17.engine.tables import HALL


def hall(page, cards):
    return page.open(f"?table=hall&bet=20&cards={cards}").deal()


def test_a_forced_hit(page):
    hall(page, "10C,4S,6H,3D,4H,10S")
    assert page.legal_moves == ["hit", "double"]
    assert page.notes == "You cannot stand under 11 at this table."
    page.play("hit")
    assert (page.legal_moves, page.notes) == (["hit", "stand"], "")


@pytest.mark.parametrize(
    ("cards", "moves", "result", "note"),
    [
        ("9C,KD,8H,AS", [], "You win +20", "blackjack needs the ace first"),
        ("AC,6S,KH,5D,10S", ["double"], "You lose −40", "took your double"),
        (
            "10C,AS,10H,9D&jackpot=1",
            ["stand"],
            "Down overall −10",
            "1 ace, but only a win earns a prize",
        ),
    ],
)
def test_surprises_explain_themselves(page, cards, moves, result, note):
    hall(page, cards).play(*moves)
    assert page.figure("result") == result
    assert note in page.notes


@pytest.mark.slow
@pytest.mark.parametrize("room", HALL.rooms, ids=lambda room: room.id)
def test_each_room_has_its_limits(page, room):
    page.open("?table=hall").screen("play").unfold().press("enter", f"hall {room.id}")
    page.press("bet-tool", "maximum").press("add-chip", 1)
    assert page.notes == f"The maximum here is {room.maximum:,}."
    assert page.text("#bet-amount") == f"{room.maximum:,}"
    page.press("bet-tool", "clear").press("add-chip", 1)
    assert page.notes == f"Add chips: the minimum here is {room.minimum}."
    assert not page.enabled("#deal")
    page.press("bet-tool", "minimum").press("add-chip", 5).press("add-chip", 1).deal()
    assert page.stored("save")["tables"]["hall"]["round"]["bet"] == room.minimum + 6
    page.finish().press("bet-tool", "clear").press("bet-tool", "repeat")
    assert page.text("#bet-amount") == str(room.minimum + 6)


def test_a_room_out_of_reach_offers_one_within_it(page):
    page.open("?table=hall&room=master&balance=120&cards=10C,9S,10H,7D").press(
        "side-bet", "jackpot"
    )
    assert page.notes == "Your score does not cover 100 plus 50 for the jackpot."
    page.press("side-bet", "jackpot").deal().play("stand")
    assert not page.enabled("#deal")
    page.press_named("Go to Intermediate")
    assert (page.text("#room-name"), page.figure("balance")) == ("Intermediate", "20")
    assert page.enabled("#deal")


def test_a_step_down_sets_no_all_in_bet(page):
    page.open("?table=hall&room=master&bet=１００&balance=160&cards=10C,10S,9D,7S")
    page.deal().play("stand").press_named("Go to Advanced")
    assert page.text("#bet-amount") == "50"
