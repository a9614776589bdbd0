"""Six other players on a small phone."""

from tools.player import Player

# Against a 6: a pair split to three hands, a double, a blackjack, a long soft hand and two stands.
FULL = "./?others=6&cards=8S,5S,AS,2S,10S,9S,10H,6D,8H,6H,KH,2H,QH,10D,3C,10C"
FULL += ",8D,3D,KD,10S,2C,9H,4S,3H,AD,5D,JS"
BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON())"


def boxes(page, selector):
    return page.locator(selector).evaluate_all(BOXES)


def test_a_full_table_can_be_read_at_360_px_and_a_round_sat_out(new_page, axe):
    page = new_page(viewport={"width": 360, "height": 640})
    player = Player(page).open(FULL).deal()
    [dealer], [middle] = boxes(page, "#dealer"), boxes(page, "#middle")
    corners, ranks = boxes(page, "#others i"), boxes(page, "#others b")
    assert len(corners) >= 20
    for corner, rank in zip(corners, ranks, strict=True):
        assert 0 <= corner["left"] <= rank["left"] + 1 < rank["right"] - 1 <= corner["right"] <= 360
        assert dealer["bottom"] <= corner["top"] < corner["bottom"] <= middle["top"]
    assert page.eval_on_selector("#others b", "b => parseFloat(getComputedStyle(b).fontSize)") >= 16
    axe(page)

    own = boxes(page, "#hands .card")[0]["width"]
    toggle = "document.querySelector('#cloth').toggleAttribute('data-others')"
    page.evaluate(toggle)
    assert own == boxes(page, "#hands .card")[0]["width"]
    page.evaluate(toggle)

    balance, record = player.finish().figure("balance"), player.record
    left = page.get_attribute("#shoe", "aria-label")
    player.press("sit-out").wait()
    assert page.is_visible("#sitting-out")
    assert page.get_attribute("#shoe", "aria-label") != left
    assert (player.figure("balance"), player.record) == (balance, record)


def test_a_test_shoe_runs_to_its_report(new_page, axe):
    page = new_page(viewport={"width": 360, "height": 640})
    player = Player(page).open("./?rules=2D+H17+DAS+50%25&others=5&cards=2S&screen=test-shoe")
    player.press("test-begin").wait().deal()
    dealt = "[...document.querySelectorAll('#cloth [data-card]')].map(card => card.dataset.card)"
    cards = page.evaluate(dealt)
    player.reload()
    page.wait_for_selector("[data-action=test-end]")
    assert cards
    assert player.wait().page.evaluate(dealt) == cards
    player.finish()
    assert not page.is_visible("#count")
    while not page.is_visible("#sheet[data-screen=test-report]"):
        page.click("#deal")
        if page.is_visible("#test-count"):
            player.press("test-step", 1).press("test-answer")
        player.wait().finish()
    page.wait_for_selector("#test-verdict")
    assert page.locator(".marked").count() == 4
    axe(page)
