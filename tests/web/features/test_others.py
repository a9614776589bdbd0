"""Other players on the page."""

import pytest
from shared_cache import CACHE

from soft17.odds import fresh
from soft17.web.table.pacing import PACES

# Against a 7: 8 8 splits, 5 6 doubles and 10 6 busts. The player has 10 2.
FULL = "?others=3&cards=8S,5S,10S,10H,7D,8H,6H,6D,2C,KC,QS,10D,4H,KH,9C"


def hands(page, within="#others"):
    return [
        "/".join(" ".join(b.textContent for b in hand.querySelectorAll("b")) for hand in hands)
        for hands in (seat.querySelectorAll("span") for seat in page.all(f"{within} .other"))
    ]


def seated(page, count, **settings):
    page.open("?table=casino", settings=settings).screen("play").press("others")
    return page.choose("set-others", str(count)).press("close-sheet")


def test_a_link_seats_them_and_the_count_takes_in_their_cards(page):
    page.open(FULL, settings={"show_count": True}).deal()
    assert hands(page) == ["8 Q/8 10", "5 6 4", "10 6 K"]
    assert [hand["data-state"] for hand in page.all("#others span")][2:] == ["doubled", "bust"]
    assert "Player 3: King of hearts." in page.text("#announcer")
    assert len(page.table.seat.game.round.position.seen) == 10
    assert page.find("#shoe")["aria-label"] == "The shoe, with 298 cards left"


def test_the_review_shows_their_cards_and_deals_them_again(page):
    page.open(FULL).deal().play("hit").press("review")
    assert hands(page, "#review-felt") == ["8 Q/8 10", "5 6 4", "10 6 K"]
    page.press("review-step", -1)
    assert "The other players draw" in page.text("#review-caption")
    page.press("review-again")
    assert (page.query["others"], hands(page)) == ("3", ["", "", ""])


def test_a_link_with_too_many_says_so(page):
    page.open("?table=casino&rules=1D&others=6&cards=AS")
    assert "others, “6”" in page.text("#notices")


@pytest.mark.parametrize("speed", ["slow", "normal", "fast"])
def test_each_of_their_cards_comes_alone_and_in_time_to_be_counted(page, speed):
    page.open(FULL, settings={"speed": speed})
    times = {}
    with page.frozen():
        page.deal()
        while page.step(5_000) and not page.legal_moves:
            times.setdefault(len(page.all("#others i")), page.browser.now)
    assert list(times) == list(range(11))
    assert min(times[n + 1] - times[n] for n in range(1, 10)) >= 380 * PACES[speed]


@pytest.mark.slow
def test_sitting_out_moves_the_shoe_and_nothing_else(page):
    assert not page.open("?table=casino").shown("#sit-out")
    seated(page, 6, ramp=[100, 200], coach="always").press("sit-out")
    assert len(hands(page)) == 6
    assert page.table.seat.game.shoe.dealt == len(page.all("#others i, #dealer .card")) >= 14
    for _ in range(2):
        assert (page.figure("balance"), page.record) == ("10,000", ["0"] * 4)
        assert page.figure("dealer-total")
        assert not (page.text("#result") or page.toast or page.enabled("#review"))
        assert not [key for key in page.browser.storage if "history" in key]
        page.reload()
    assert not page.open("?screen=review").shown("#review-felt")
    page.key("Escape").deal().finish()
    assert page.stored("ledger")["through"] == 1


def test_a_round_reopens_as_it_was_whatever_the_chart_has_become(page):
    seated(page, 6).deal()
    before = hands(page)
    CACHE[fresh.tables].pinned.clear()
    with page.without_work():
        assert len(page.reload().table.visible.others) == 6
    assert hands(page.rest()) == before


def test_a_deal_waits_for_the_features_and_the_chart(page):
    seated(page, 2)
    CACHE[fresh.tables].pinned.clear()
    CACHE.clear()
    page.browser.slow.add("tables.json")
    page.reload().deal()
    assert (page.notes, page.table.visible) == ("Your cards are on their way…", None)
    assert all(hands(page.deliver()))


def test_a_deal_that_waited_for_the_features_in_vain_leaves_no_note(page):
    seated(page, 2).browser.slow.add("features")
    assert page.reload().deal().press("menu").notes == "Your cards are on their way…"
    assert (page.deliver().notes, page.table.visible) == ("", None)


@pytest.mark.slow
@pytest.mark.parametrize(
    "move_on",
    [
        lambda page: page.press("add-chip", 100),
        lambda page: page.press("menu"),
        lambda page: page.window.scrollTo(0, 700),
    ],
)
def test_a_deal_that_waits_is_off_once_the_player_moves_on(page, move_on):
    seated(page, 2)
    CACHE[fresh.tables].pinned.clear()
    CACHE.clear()
    page.browser.slow.add("tables.json")
    move_on(page.reload().deal())
    assert (page.deliver().notes, page.table.visible) == ("", None)
