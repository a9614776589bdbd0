import pytest


@pytest.mark.slow
@pytest.mark.parametrize(
    ("aces", "tiers", "prize"),
    [
        ("AS", ["1 ace"], 100),
        ("AS AD", ["2 aces"], 1_000),
        ("AS AS", ["2 suited aces"], 2_000),
        ("AS AD AS", ["2 aces", "3 aces"], 5_000),
        ("AS AS AD AC", ["2 suited aces", "3 aces", "4 aces"], 50_000),
        ("AS AS AS", ["2 suited aces", "3 suited aces"], 100_000),
        ("AH AH AH AH", ["2 suited aces", "3 suited aces", "4 suited aces"], 250_010),
    ],
)
def test_every_tier(page, aces, tiers, prize):
    first, second, *rest = [*aces.split(), "6C" if " " in aces else "8C"]
    cards = ",".join(["10C", first, "6H", second, *rest, "KD"])
    assert page.open(f"?table=hall&bet=20&jackpot=1&cards={cards}").text("#jackpot") == "Jackpot 10"
    page.deal()
    for index, tier in enumerate(tiers):
        if index:
            page.play("hit")
        assert page.texts("#ladder [data-lit] span") == [tier]
        assert page.shown("#ladder [data-lit]")
    if rest:
        page.play("hit")
    page.play("stand")
    assert page.texts("#ladder [data-lit] b") == [f"{prize:,}"]
    assert page.figure("balance") == f"{10_000 + 20 - 10 + prize:,}"
    assert page.text("#pool") == ("250,000" if prize > 250_000 else "250,010")
    assert page.texts("#celebration strong") == [f"+{prize:,}"] * (prize > 100)
    assert sum(button.shown for button in page.all("[data-action=review]")) == 1
    assert page.shown("#jackpot") == (prize <= 100)
    assert page.press("review").text("#sheet-title") == "Review"
    assert not page.key("Escape").deal().all("#celebration")


def test_a_lost_round_shows_no_prize(page):
    page.open("?table=hall&bet=10&jackpot=1&cards=10C,AS,KD,AS,AS,AS").deal().play("hit", "hit")
    assert len(page.all("#ladder [data-lit]")) == 1
    assert not page.play("stand").all("#ladder [data-lit]")


def test_the_paytable_is_for_the_bet_on_the_felt(page):
    page.open("?room=master").press("bet-tool", "minimum").press("add-chip", 5).press("paytable")
    assert page.texts(".paytable .tier")[-1] == "1 ace 525"
