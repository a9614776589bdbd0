"""What phones do to a page: web views, old browsers, calls, bad networks and the Back button."""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tools import catalogue
from tools.browser import chromium
from tools.player import Player

ANDROID = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"
REFUSE = "async () => { throw new DOMException('Refused', 'NotAllowedError') };"
SHARE = """navigator.canShare = () => true;
navigator.share = async ({files: [file]}) => { window.shared = await file.text() };"""
# Notes the state in which each sound starts. During a call, nothing can resume the audio.
AUDIO = """{
  window.started = [];
  const { start } = AudioBufferSourceNode.prototype, { resume } = AudioContext.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    started.push((window.audio = this.context).state);
    start.call(this);
  };
  AudioContext.prototype.resume = async function () { if (!window.call) await resume.call(this) };
}"""
SCROLLING_FOCUS = """{
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function () { focus.call(this) };
}"""
WIN = "?cards=10S,9H,10D,8C"


def standing(player):
    return player.figure("balance"), player.record


def restored(player, code):
    player.screen("saves")
    player.press("paste-save-code").page.fill("#save-code", code)
    player.page.get_by_role("button", name="Continue").click()
    player.press("confirm-restore")
    expect(player.page.locator("#sheet")).to_be_hidden()
    return player.wait()


def answer_with_a_page(server, part, times):
    """As a host or a hotel's network may, and for the browser to keep. Returns the requests."""
    asked, other_parts = [], server.web_page_for

    def web_page_for(path):
        if part not in path:
            return other_parts(path)
        asked.append(path)
        return len(asked) <= times

    server.web_page_for = web_page_for
    return asked


def test_a_return_from_the_back_forward_cache(server):
    def play():
        with chromium(back_forward_cache=True) as browser:
            context = browser.new_context(service_workers="block", reduced_motion="reduce")
            first = Player(context.new_page()).open(server.url).deal().finish()
            first.page.evaluate("addEventListener('pageshow', () => console.log('from the cache'))")
            first.page.goto(server.url + "notices.txt")
            second = Player(context.new_page()).open(server.url).deal().finish()
            with first.page.expect_console_message(lambda said: said.text == "from the cache"):
                first.page.evaluate("history.back()")
            expect(second.page.locator("#parked")).to_be_visible()
            # Playwright's locators lose a page that comes back this way.
            seen = first.page.context.new_cdp_session(first.page).send(
                "Runtime.evaluate",
                {
                    "expression": """[parked.open, document.querySelector('[data-testid=balance]')
                      .textContent, [...record.querySelectorAll('dd')].map(n => n.textContent)]""",
                    "returnByValue": True,
                },
            )
            assert seen["result"]["value"] == [False, *standing(second)]

    # The usual browser has that cache off, and one thread can run only one Playwright.
    with ThreadPoolExecutor() as thread:
        thread.submit(play).result()


def test_the_save_leaves_a_web_view_that_refuses_the_clipboard(new_page, server, axe):
    page = new_page(user_agent=f"{ANDROID} KAKAOTALK/11.0.0")
    page.add_init_script(f"navigator.clipboard.writeText = {REFUSE}{SHARE}")
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    player = Player(page).open().deal().finish()
    sheet = player.screen("saves")
    player.press("back-up")
    ways = [re.compile(way) for way in ("Share", "save code", "short code", "Open in", "anyway")]
    expect(sheet.get_by_role("button")).to_have_text(ways)
    axe(page, "#sheet")
    player.press("share-file")
    assert '"soft17"' in page.wait_for_function("window.shared").json_value()
    player.press("leave-steps").press("copy-save-code")
    code = sheet.get_by_role("textbox").input_value()
    expect(page.locator("#sheet")).not_to_contain_text("Copied")
    page.click("#sheet-back")
    way_out = "kakaotalk://web/openExternal?url=" + quote(f"{server.url}?lang=en", safe="")
    expect(sheet.get_by_role("link")).to_have_attribute("href", way_out)
    axe(page, "#sheet")
    assert standing(restored(Player(new_page()).open(), code)) == standing(player)
    assert not downloads


@pytest.mark.parametrize(
    ("lang", "lack"),
    [
        ("en", "CSS.supports = (style) => !style.includes(':has')"),
        ("ko", "CSS.supports = (style) => !style.includes('cqh')"),
        ("zh-Hant", "delete AbortSignal.timeout"),
        ("ko", "delete HTMLDialogElement.prototype.show; delete window.HTMLDialogElement"),
    ],
)
@pytest.mark.cold
def test_an_old_browser_is_told_so(new_page, server, lang, lack):
    page = new_page(locale=lang)
    page.add_init_script(lack)
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("alertdialog")).to_contain_text(
        catalogue.load(lang)["page.browser.title"]
    )
    assert not [file for file in server.sent if file.path.endswith(".wasm")]


def test_the_page_stays_put_where_focus_always_scrolls(new_page):
    page = new_page(reduced_motion="no-preference")
    page.add_init_script(SCROLLING_FOCUS)
    player = Player(page, speed="fast").open(WIN).deal()
    # The round ends, and the focus moves on, after the player has scrolled to the help.
    top = player.move("stand").evaluate("stand => (stand.click(), scrollTo(0, 1200), scrollY)")
    expect(page.locator("#deal")).to_be_focused()
    assert page.evaluate("scrollY") == top == 1200


def test_sounds_do_not_pile_up_during_a_call(page):
    page.add_init_script(AUDIO)
    player = Player(page).open(WIN)
    assert any(player.deal().finish().page.evaluate("started.length") for _ in range(50))
    page.evaluate("window.call = true; audio.suspend()")
    heard = page.evaluate("started.length")
    player.deal().finish().deal().finish()
    assert page.evaluate("started.length") == heard
    page.evaluate("window.call = false")
    player.deal().finish()
    page.wait_for_function(f"started.length > {heard}")
    assert set(page.evaluate("started")) == {"running"}


@pytest.mark.cold
def test_files_answered_once_with_a_web_page_are_fetched_again(page, server, faults):
    faults.allow("MIME type")
    parts = ["texts/en.*", "*.wasm", "game.*", "cards.*", "features.*.pack", "features.*.css"]
    parts += ["saves.*.pack", "saves.*.css", "texts/en-saves.*", "morph.*", "pyscript.*"]
    names = [next(server.folder.glob(f"assets/{part}")).name for part in parts]
    requests = [answer_with_a_page(server, name, times=1) for name in names]
    expect(Player(page).open().deal().finish().screen("saves")).to_be_visible()
    # The loader refreshes the HTTP cache and then reads it. A miss there is a third request.
    assert {len(asked) for asked in requests} <= {2, 3}


@pytest.mark.parametrize("part", ["texts/", "interpreter."])
@pytest.mark.cold
def test_a_file_that_stays_a_web_page_ends_in_a_reload_button(page, server, faults, part):
    faults.allow("MIME type", "not valid JSON", "did not load")
    asked = answer_with_a_page(server, part, times=2)
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_role("alertdialog")).to_contain_text("didn’t finish downloading")
    assert len(asked) == 2
    page.get_by_role("button", name="Reload").click()
    page.wait_for_selector("[data-ready]", state="attached")


@pytest.mark.parametrize("feature", ["features", "saves"])
@pytest.mark.cold
def test_a_deploy_removes_a_later_file(page, server, site, faults, visit, tmp_path, feature):
    faults.allow("404")
    deployed = shutil.copytree(site, tmp_path / "next")
    pack = next(deployed.glob(f"assets/{feature}.*.pack"))
    pack.rename(pack.with_name("next.pack"))
    html = (site / "index.html").read_text("utf-8").replace(pack.name, "next.pack")
    html = re.sub(r'data-release="\w+"', 'data-release="next"', html)
    (deployed / "index.html").write_text(html, "utf-8")

    def deploy(route):
        server.folder = deployed
        route.continue_()

    page.route(f"**/{pack.name}", deploy)
    player = Player(page)
    visit("?screen=saves")
    expect(page.locator("#notices")).to_contain_text("A new version")
    before = standing(player.deal().finish())
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    expect(page.locator("#sheet[data-screen=saves]")).to_be_visible()
    assert standing(player) == before


def test_the_steps_to_install_on_an_iphone(new_page, axe):
    page = new_page(has_touch=True)
    page.add_init_script("navigator.standalone = false; delete Navigator.prototype.serviceWorker")
    Player(page).open("?screen=saves").page.click("[data-action=install-steps]")
    expect(page.locator("#install-steps li")).to_have_count(4)
    axe(page, "#sheet")
