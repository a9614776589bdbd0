"""Every screen by taps, keys and address, left by Back; and a screen beside the felt."""

import pytest
from playwright.sync_api import expect

from tools.player import Player

ROUND = "?table=casino&cards=10S,9H,2D,7C,3S,4S"
PLACES = ["play", "learn", "analyse", "progress", "settings"]
DESK = {"width": 1280, "height": 800}


def showing(page, name):
    expect(page.locator("#sheet[open]")).to_have_attribute("data-screen", name)


def at_the_table(player):
    expect(player.page.locator("#sheet")).to_be_hidden()
    assert player.wait().figure("player-total") == "12"
    assert "hit" in player.legal_moves


def listed(player):
    """Each place's tab, and the screens that it lists."""
    page, found = player.page, {}
    player.press("menu")
    for place in PLACES:
        tab = f"#places :is([data-value={place}], [data-action={place}])"
        if page.is_visible(tab):
            page.click(tab)
            rows = page.locator("#sheet button.row")
            found[place] = tab, rows.evaluate_all("rows => rows.map(row => row.dataset.action)")
    player.press("close-sheet")
    return found


@pytest.mark.parametrize("by", ["tap", "keyboard"])
def test_every_screen_is_three_presses_away_and_back_leaves_it(new_page, axe, by):
    page = new_page(has_touch=True)
    player = Player(page).open(ROUND).deal()
    places = listed(player)
    assert sum(len(screens) for _, screens in places.values()) >= 9

    def press(selector):
        if by == "tap":
            # Two quick taps on one spot would count as one.
            page.tap("#sheet-title" if page.is_visible("#sheet") else "#balance")
            page.tap(selector)
        else:
            page.focus(selector)
            page.keyboard.press("Enter")

    for place, (tab, screens) in places.items():
        press("#menu")
        press(tab)
        for name in [place, *screens]:
            if name != place:
                press(f"#sheet .row[data-action={name}]")
            showing(page, name)
            assert f"screen={name}" in page.url
            if by == "tap":
                axe(page, "#sheet")
            if name != place:
                page.go_back()
                showing(page, place)
        for _ in range(1 + (place == "settings")):
            page.go_back()
        at_the_table(player)
        assert "screen=" not in page.url


def test_a_screen_has_an_address_and_survives_a_reload(page):
    player = Player(page).open("?table=casino")
    while "hit" not in player.deal().legal_moves:
        player.finish()
    before = player.stored("save"), player.figure("player-total")
    player.open("?screen=chart")
    showing(page, "chart")
    page.go_back()
    expect(page.locator("#sheet")).to_be_hidden()
    assert (player.stored("save"), player.figure("player-total")) == before
    page.go_forward()
    showing(page, "chart")

    player.screen("history")
    player.reload()
    showing(page, "history")
    page.go_back()
    showing(page, "progress")


def test_a_round_is_played_with_the_chart_beside_it(new_page, axe):
    page = new_page(viewport=DESK)
    player = Player(page).open(ROUND)
    player.screen("chart")
    here = page.locator(".chart-here")
    assert page.locator("#felt").bounding_box()["x"] >= 0
    felt, panel = (page.locator(part).bounding_box() for part in ("#felt", "#sheet"))
    assert felt["x"] + felt["width"] < panel["x"]
    player.deal()
    expect(here).to_contain_text("Hard 12 against 9")
    page.keyboard.press("h")
    expect(here).to_contain_text("Hard 15 against 9")
    expect(page.locator("td[aria-current]")).to_be_in_viewport()
    axe(page)
    player.wait().play("stand")
    expect(here).to_have_count(0)
    assert player.figure("result") == "You lose −50"

    # A daily ten covers the table and the chart, and a narrow window has no room beside.
    player.screen("daily")
    expect(page.locator("#sheet:modal")).to_be_visible()
    expect(page.locator(".chart-grid")).to_have_count(0)
    page.go_back()
    expect(page.locator("#sheet[open]:not(:modal)")).to_be_visible()
    page.set_viewport_size({"width": 800, "height": 800})
    expect(page.locator("#sheet:modal")).to_be_visible()


@pytest.mark.parametrize("switch", ["#sheet", "#languages"])
def test_back_after_a_language_switch_meets_no_old_screen(page, server, switch):
    player = Player(page).open("?screen=board&hand=10,6&up=9").press("board-play")
    for _ in range(2):
        page.click("#foot a[href='#help']")
    for lang in ("ko", "zh-Hant"):
        if switch == "#sheet":
            player.screen("settings")
        page.click(f"{switch} a[hreflang={lang}]")
        page.wait_for_selector(f"html[lang={lang}][data-loaded]", state="attached")
    if switch == "#sheet":
        showing(page, "settings")
        page.go_back()
        expect(page.locator("#sheet")).to_be_hidden()
    expect(page).to_have_url(f"{server.url}zh-Hant/?lang=zh-Hant")
    page.go_back()
    expect(page).to_have_url("about:blank")


def test_a_browser_that_refuses_history_writes_gets_them_later(page):
    page.add_init_script("""for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...entry) => {
        if (!window.allowed) throw new DOMException("Too many writes", "SecurityError");
        write(...entry);
      };
    }""")
    Player(page).open().screen("chart")
    showing(page, "chart")
    page.evaluate("window.allowed = true")
    page.wait_for_url("**/?screen=chart")
    page.go_back()
    showing(page, "learn")
