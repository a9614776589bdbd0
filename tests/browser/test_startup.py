"""Everything before the table is playable, and every way of not getting there."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools import catalogue
from tools.browser import wait_ready
from tools.build import build
from tools.player import Player
from tools.project import ROOT

pytestmark = pytest.mark.cold

LANGUAGES = list(catalogue.LANGUAGES)
WASM = "**/python.*.wasm"
BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(
  window, name, {get() { throw new DOMException("Blocked", "SecurityError") }})"""

# A game that fails in the way that the address names.
FAILING_GAME = """
import asyncio
from pyscript import document, ffi, window
from soft17.web.platform import boot

def fail(*_):
    raise LookupError("<b>no such card</b>")

async def fail_later():
    await asyncio.sleep(0)
    fail()

def start():
    where = window.location.search
    if "start" in where:
        fail()
    if "refusal" in where:
        window.Promise.reject(window.Error.new("Not allowed"))
    press = fail if "listener" in where else lambda _: asyncio.ensure_future(fail_later()) and None
    document.addEventListener("click", ffi.create_proxy(press))
    boot.ready()
"""


def hold(page, pattern=WASM):
    """Keep a download waiting. The function that this returns lets it go."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        while not held:
            page.evaluate("0")  # Playwright delivers routes only during a call.
        held[0].continue_()

    return release


def expect_message(page, kind, lang):
    texts = catalogue.load(lang)
    message = page.locator(".failure:visible")
    expect(message).to_contain_text(texts[f"page.{kind}.title"])
    expect(message).to_contain_text(texts[f"page.{kind}.advice"])
    assert page.get_attribute("html", "data-ready") is None
    return message


def without_python(page, storage=None):
    """For what the loader decides by itself."""
    page.route("**/assets/**", lambda route: None)
    page.add_init_script(f"if (!localStorage.length) Object.assign(localStorage, {storage or {}})")
    return page


@pytest.mark.parametrize(
    ("locale", "saved", "path", "lang", "ends_at"),
    [
        ("fr-FR", "", "", "en", ""),
        ("ko-KR", "", "?table=hall#help", "ko", "ko/?table=hall#help"),
        ("zh-CN", "", "", "zh-Hans", "zh-Hans/"),
        ("zh-TW", "", "", "zh-Hant", "zh-Hant/"),
        ("zh-CN", "zh-Hant", "", "zh-Hant", "zh-Hant/"),
        ("zh-CN", "", "zh-Hant/", "zh-Hant", "zh-Hant/"),
        ("zh-TW", "", "?lang=zh-Hans", "zh-Hans", "zh-Hans/?lang=zh-Hans"),
        ("ko-KR", "en", "", "en", ""),
        ("ko-KR", "nonsense", "", "ko", "ko/"),
        ("en-US", "en", "ko/", "ko", "ko/"),
        ("ko-KR", "ko", "ko/?lang=en", "en", "?lang=en"),
        ("en-US", "ko", "?lang=zh-hant", "zh-Hant", "zh-Hant/?lang=zh-hant"),
        ("ko-KR", "", "?lang=constructor", "ko", "ko/?lang=constructor"),
    ],
)
def test_language(new_page, server, locale, saved, path, lang, ends_at):
    page = without_python(new_page(locale=locale), {"soft17:lang": saved})
    page.goto(server.url + path, wait_until="commit")
    expect(page.locator("html")).to_have_attribute("lang", lang)
    expect(page).to_have_title(catalogue.load(lang)["page.title"])
    assert page.url == server.url + ends_at
    assert page.evaluate("localStorage['soft17:lang']") == saved


def test_chinese_is_chosen_by_script_and_region(page, server):
    wanted = {
        **dict.fromkeys(["zh", "zh-SG", "zh-Hans-HK", "fr,zh-cn,zh-TW"], "zh-Hans"),
        **dict.fromkeys(["zh-HK", "zh-MO", "zh-Hant-CN", "fr-FR@euro,zh-TW,zh"], "zh-Hant"),
        "ko-KR@posix,zh-TW": "ko",
    }
    without_python(page).add_init_script(
        "const value = location.search.slice(1).split(',');"
        "Object.defineProperty(navigator, 'languages', {value})"
    )
    for tags, lang in wanted.items():
        page.goto(f"{server.url}?{tags}", wait_until="commit")
        expect(page).to_have_url(f"{server.url}{lang}/?{tags}")


def test_a_language_link_is_remembered_before_python_is_up(page, server):
    without_python(page).goto(server.url, wait_until="commit")
    page.locator("a[hreflang=ko]").first.dispatch_event("click")
    page.wait_for_url("**/ko/?lang=ko", wait_until="commit")
    page.goto(server.url, wait_until="commit")
    expect(page).to_have_url(server.url + "ko/")


@pytest.mark.parametrize(
    ("path", "saved", "felt"),
    [
        ("", "", ["classic", None]),
        ("zh-Hant/", "", ["hall", "starter"]),
        ("zh-Hans/", "", ["hall", "starter"]),
        ("zh-Hant/", "casino", ["casino", None]),
        ("?table=poker", "hall novice", ["hall", "novice"]),
        ("?table=hall&room=master", "classic", ["hall", "master"]),
        ("?table=classic", "hall novice", ["classic", None]),
    ],
)
def test_the_felt_is_chosen_before_python_is_up(page, server, path, saved, felt):
    without_python(page, {"soft17:view": saved}).goto(server.url + path, wait_until="commit")
    expect(page.locator("#deal")).to_be_visible()
    assert [page.get_attribute("html", f"data-{name}") for name in ("table", "room")] == felt


@pytest.mark.parametrize("how", ["click", "Space"])
def test_an_early_deal_is_kept(page, server, how):
    release = hold(page)
    page.goto(server.url + "?cards=9C,8S,6H,8D", wait_until="domcontentloaded")
    page.click("#deal") if how == "click" else page.keyboard.press(how)
    expect(page.locator("html")).to_have_attribute("data-waiting", "")
    # All but the interpreter arrives, and that is most of the bytes.
    page.wait_for_function("document.getElementById('loading').value > 0.2")
    assert page.evaluate("document.getElementById('loading').value") < 0.5
    release()
    expect(page.get_by_test_id("player-total")).to_have_text("15")
    assert page.evaluate("document.getElementById('loading').value") > 0.99
    assert page.get_attribute("html", "data-waiting") is None


def test_a_screen_is_downloaded_when_it_is_tapped_and_the_tap_is_kept(page, server):
    release = hold(page, "**/course.*.pack")
    player = Player(page).open().deal().finish().press("menu")
    packs = {Path(file.path).name.split(".")[0] for file in server.sent if ".pack" in file.path}
    assert packs == {"python", "stdlib", "game", "features"}
    page.click("#sheet [data-action=course]")
    expect(page.locator("html")).to_have_attribute("data-fetching", "")
    release()
    expect(page.locator("#sheet .badge").first).to_have_css("display", "grid")
    assert player.press("back").page.get_attribute("#sheet", "data-screen") == "learn"


def test_ready_waits_for_the_card_faces(page, server):
    release = hold(page, "**/cards.*.css")
    page.goto(server.url, wait_until="commit")
    page.wait_for_function("performance.getEntriesByName('soft17:python').length")
    expect(page.locator("#deal")).to_be_visible()
    assert page.evaluate("performance.getEntriesByName('soft17:pyscript').length") == 0
    release()
    wait_ready(page)


def test_starts_with_storage_blocked_on_a_host_that_knows_no_wasm(page, visit):
    page.add_init_script(BLOCK_STORAGE)
    page.route(WASM, lambda r: r.fulfill(body=r.fetch().body(), content_type="text/plain"))
    visit()
    expect(page.get_by_test_id("balance")).to_have_text("1,000")


@pytest.mark.parametrize(
    ("lang", "file"),
    [
        ("en", ".wasm"),
        ("ko", "stdlib."),
        ("zh-Hant", "interpreter."),
        ("en", "pyscript."),
        ("en", "cards."),
    ],
)
def test_a_failed_download(page, server, faults, lang, file):
    faults.allow("503", "did not load")
    server.broken = {file}
    page.goto(server.url + catalogue.folder(lang))
    message = expect_message(page, "download", lang)
    if file == ".wasm":
        server.broken = set()
        with page.expect_navigation():
            message.get_by_role("button", name="Reload").click()
        wait_ready(page)


def test_a_download_cut_short_does_not_blame_the_browser(page, server, faults):
    faults.allow("CompileError")
    page.route(WASM, lambda r: r.fulfill(body=r.fetch().body()[:999_999]))
    page.goto(server.url)
    expect_message(page, "download", "en")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_webassembly(page, server, axe, lang):
    page.add_init_script("delete window.WebAssembly")
    page.goto(server.url + catalogue.folder(lang))
    expect_message(page, "browser", lang)
    axe(page, ".failure[open]")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_javascript(new_page, server, lang):
    page = new_page(java_script_enabled=False)
    page.goto(server.url + catalogue.folder(lang))
    assert page.locator(".failure h2").first.is_visible()
    assert (
        page.locator(".failure h2").first.inner_text() == catalogue.load(lang)["page.script.title"]
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_opened_as_a_file(new_page, site, lang):
    page = new_page(locale=lang)
    page.goto((site / "index.html").as_uri())
    expect(expect_message(page, "file", lang)).to_contain_text("python3 tasks.py run")


def test_the_checkout_served_unbuilt(page, server, axe):
    server.folder = ROOT
    page.goto(server.url)
    expect(page.get_by_text("python3 tasks.py run")).to_be_in_viewport()
    for lang in LANGUAGES:
        expect(page.locator(f"p:lang({lang})")).to_contain_text("GitHub Actions")
    axe(page)


@pytest.fixture(scope="module")
def failing_site(tmp_path_factory):
    project = tmp_path_factory.mktemp("failing")
    for name in ("page", "css", "py"):
        shutil.copytree(ROOT / name, project / name)
    (project / "py/soft17/web/main.py").write_text(FAILING_GAME)
    build(project / "dist", project)
    return project / "dist"


@pytest.mark.parametrize(
    ("lang", "where"), [("en", "start"), ("ko", "listener"), ("zh-Hant", "task")]
)
def test_a_python_error(page, server, failing_site, faults, axe, lang, where):
    faults.allow("no such card")
    server.folder = failing_site
    page.goto(f"{server.url}{catalogue.folder(lang)}?{where}")
    if where != "start":
        wait_ready(page)
        page.mouse.click(5, 400)
    message = expect_message(page, "crash", lang)
    expect(message.get_by_role("button")).to_be_focused()
    expect(message.locator("pre")).to_contain_text(
        re.compile(r'soft17/web/main\.py", line 7, in fail\s+LookupError: <b>no such card</b>')
    )
    page.keyboard.press("Escape")
    expect(message).to_be_visible()
    axe(page, ".failure[open]")


def test_a_refusal_that_nothing_waits_for_does_not_stop_the_game(page, server, failing_site):
    server.folder = failing_site
    with page.expect_console_message(lambda message: "Not allowed" in message.text) as logged:
        page.goto(server.url + "?refusal")
    assert logged.value.type == "warning"
    wait_ready(page)
