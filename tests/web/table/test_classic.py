"""Classic, as it is seen and heard."""

import pytest


@pytest.mark.parametrize(
    ("cards", "moves", "result", "balance", "record"),
    [
        ("10S,9H,10D,8C", ["stand"], "You win +50", "1,050", "1000"),
        ("10S,9H,7D,10C", ["stand"], "You lose −50", "950", "0100"),
        ("10S,9H,9D,10C", ["stand"], "Push ±0", "1,000", "0010"),
        ("10S,6H,6D,10C,KS", ["hit"], "Bust −50", "950", "0100"),
        ("KS,9H,AD,7C", [], "Blackjack! +75", "1,075", "1001"),
        ("6S,KH,5D,AC", [], "You lose −50", "950", "0100"),
        ("6S,10H,5D,8C,9S", ["double"], "You win +100", "1,100", "1000"),
        ("10S,10H,7D,9C&balance=30", ["stand"], "You lose −30", "1,000", "0100"),
    ],
    ids=["win", "loss", "push", "bust", "blackjack", "dealer's blackjack", "double", "refill"],
)
def test_each_kind_of_result(page, cards, moves, result, balance, record):
    page.open(f"?cards={cards}").deal().play(*moves)
    assert page.figure("result") == result
    assert page.figure("balance") == balance
    assert page.figure("best") == max(balance, "1,000", key=lambda n: int(n.replace(",", "")))
    assert page.record == list(record)
    assert ("fresh 1,000" in page.notes) == ("balance=" in cards)
    assert (page.text("#deal"), page.enabled("#deal")) == ("Next round", True)
    assert "soft17:save" not in page.browser.storage


def test_the_hole_card_leaves_no_trace(page):
    markup = []
    for hole in ("7C", "KD"):
        page.open(f"?cards=10S,9H,2D,{hole},3S").deal().play("hit")
        markup.append(page.find("main").innerHTML)
    assert markup[0] == markup[1]


def test_score_record_and_settings_survive_a_reload(page):
    page.open().choose("choose-chip", 200).key("m")
    while not page.deal().legal_moves:
        pass

    def seen():
        figures = [page.figure(name) for name in ("balance", "best", "player-total", "result")]
        return page.attributes("#cloth .card", "aria-label"), figures, page.record, page.legal_moves

    for _ in ("mid-round", "settled"):
        before = seen()
        page.reload()
        assert seen() == before
        page.finish()
    assert page.find("#chips input:checked").value == "200"
    assert page.stored("settings")["muted"]


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_burst_or_a_held_key_counts_once(page, speed):
    page.open("?cards=2S,9H,3D,8C,4S", settings={"speed": speed})

    def burst(press):
        """Far longer than any animation."""
        for _ in range(30):
            press()
            page.wait(150)
        page.wait(2_000)

    def tap(move):
        """Deal and the moves take turns in one place."""
        return lambda: page.click(f"#deal, #moves [data-value={move}]")

    with page.frozen():
        burst(tap("hit"))
        assert page.figure("player-total") == "5"
        page.key("h").wait(2_000)
        burst(lambda: page.key("h", repeat=True))
        assert page.figure("player-total") == "9"
        burst(tap("stand"))
    assert (page.figure("result"), page.record) == ("You lose −50", list("0100"))
    assert page.enabled("#deal")


def test_a_move_is_saved_and_its_card_starts_with_no_pause(page):
    page.open(settings={"speed": "normal"}).deal()
    while not page.legal_moves:
        page.deal()
    with page.frozen():
        page.play("hit")
        assert not page.legal_moves
        assert page.stored("save")["tables"]["classic"]["round"]["moves"]
        assert len(page.cards("#hands")) == 3


def test_at_instant_speed_a_deal_is_saved_in_one_task_and_drawn_in_the_next(page):
    with page.open().frozen():
        page.deal()
        assert page.stored("save")["tables"]["classic"]["round"] and not page.cards("#hands")
        assert len(page.wait(1).cards("#hands")) == 2


def test_no_figure_runs_ahead_of_its_card(page):
    page.browser.media.clear()
    page.open("?cards=10S,6H,9D,10C,KS", settings={"speed": "normal"}).deal()
    states = []
    with page.frozen():
        page.play("stand")
        while page.step(5_000):
            figures = map(page.figure, ("dealer-total", "result", "balance", "best"))
            if (state := [len(page.cards("#dealer")), *figures]) not in states:
                states.append(state)
    assert states[:4] == [
        [2, "6", "", "950", "1,000"],
        [2, "16", "", "950", "1,000"],
        [3, "16", "", "950", "1,000"],
        [3, "26", "", "950", "1,000"],
    ]
    assert {state[2] for state in states[4:]} == {"You win +50"}
    assert len(states) > 8, "the balance counts up"
    assert states[-1][3:] == ["1,050", "1,050"]


def test_the_key_that_deals_makes_no_move(page):
    page.open("?table=casino&cards=KS,AH,QD,7C,5S")
    for first, move in [("Enter", "insure"), ("x", "hit")]:
        for key in (first, "Enter", " ", "n"):
            assert move in page.key(key).legal_moves
    assert page.figure("player-total") == "20"
