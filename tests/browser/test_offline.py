"""The service worker: one visit keeps everything, and releases replace each other safely."""

import re
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.web.shell.test_screens import SCREENS, VALUES
from tools import catalogue
from tools.build import build, build_draft, odds
from tools.player import Player
from tools.project import ROOT
from tools.runtime import interpreter

pytestmark = pytest.mark.cold

NEW_WORD = "Deal anew"
OWN = "soft17 /games/soft17/ "
NEIGHBOURS = ["notes-v1", "soft17 /games/fork/ 0123456789", "soft17 /games/soft17/fork/ 0123456789"]
# Some screens lie many taps deep, so each gets a button of its own.
OPEN = """([action, value]) => {
  const button = document.body.appendChild(document.createElement("button"));
  Object.assign(button.dataset, { action, value });
  button.click();
  button.remove();
}"""
# Resolves with the state in which the next release's worker ends. Leave the page alone until then:
# a request restarts the old worker, and Chromium never stops an idle one while it is debugged.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((resolve) => (registration.onupdatefound = resolve));
  dispatchEvent(new Event("online"));
  await found;
  const worker = registration.installing;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => (worker.onstatechange = resolve));
  }
  return worker.state;
}"""


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


@pytest.fixture(scope="module")
def next_site(tmp_path_factory):
    """A release in which one text and the later styles have changed."""
    project, folder = tmp_path_factory.mktemp("project"), tmp_path_factory.mktemp("next")
    for name in ("page", "css", "py", "sounds"):
        shutil.copytree(ROOT / name, project / name)
    texts = project / "py/soft17/locales/en/table.toml"
    texts.write_text(texts.read_text("utf-8").replace('"Next round"', f'"{NEW_WORD}"'), "utf-8")
    (project / "css/screens/zz.css").write_text("#sheet { opacity: 0.99 }")
    build(folder, project)
    return folder


def kept(page):
    page.wait_for_selector("html[data-offline]", state="attached")


def release(page):
    return page.get_attribute("html", "data-release")


def cache_names(page):
    return page.evaluate("caches.keys()")


def cut_off(page, server):
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def files_of(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def offline_part(player):
    return player.screen("saves").locator("#offline-part")


def test_one_visit_fetches_each_file_once_and_then_needs_no_network(page, server, site):
    player = Player(page).open("./?table=classic")
    kept(page)
    expect(page.locator("#toast")).to_have_text("Ready to play offline")
    sent = Counter(file.path for file in server.sent)
    assert [path for path, times in sent.items() if times > 1] == []
    unsent = files_of(site) - set(sent)
    assert {path.split(".")[0] for path in unsent} == {"", "assets/preview"}

    cut_off(page, server)
    for address, lang, table in [
        ("ko/index.html?table=classic&utm_source=mail", "ko", "classic"),
        ("./?lang=zh-Hant&table=hall#help", "zh-Hant", "hall"),
        ("ko?table=casino", "ko", "casino"),
    ]:
        player.open(address)
        kept(page)
        assert page.locator("#toast").text_content() == ""
        assert page.get_attribute("html", "lang") == lang
        player.deal().finish()
        assert sum(map(int, player.record[:3])) == 1
        assert page.get_attribute("html", "data-table") == table

    player.open("zh-Hant/?table=casino&rules=spanish&cards=KS,9H,6D,7C").deal().press("hint")
    expect(page.locator("#advice")).to_contain_text(re.compile(r"\d"))
    player.finish()
    for kind in SCREENS:
        page.evaluate(OPEN, [kind.name, VALUES.get(kind.name, "")])
        expect(page.locator("#sheet[open]")).to_have_attribute("data-screen", kind.name)
        expect(page.locator("#sheet-body")).not_to_be_empty()
    sheets = page.evaluate("[...document.styleSheets].map(sheet => sheet.href)")
    assert len(list(filter(None, sheets))) == len(list(site.glob("assets/*.css")))
    assert "Pyodide" in page.evaluate("fetch('../notices.txt').then(file => file.text())")


def test_a_release_brings_only_what_changed_and_waits_for_the_next_deal(
    page, server, site, next_site
):
    player = Player(page).open()
    kept(page)
    page.evaluate("names => Promise.all(names.map(name => caches.open(name)))", NEIGHBOURS)
    old, old_styles = release(page), page.evaluate("soft17.config.assets['features.css']")
    page.check("#chips input[value='100']")
    while not player.deal().legal_moves:
        pass

    server.folder, server.sent = next_site, []
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert page.evaluate(UPDATE) == "activated"
    pages = {f"{catalogue.folder(lang)}index.html" for lang in catalogue.LANGUAGES}
    changed = files_of(next_site) - files_of(site)
    assert len(changed) == 2
    assert sorted(file.path for file in server.sent) == sorted({"worker.js", *pages, *changed})

    # The round, its result and an open screen all stay, and so do the old release's files.
    cut_off(page, server)
    player.finish()
    expect(offline_part(player)).to_contain_text("A new version is here")
    assert page.evaluate("path => fetch(path).then(response => response.ok)", old_styles)
    player.press("close-sheet")
    assert player.figure("result")
    assert release(page) == old

    before = player.stored("save")["tables"]["classic"]
    with page.expect_navigation():
        page.click("#deal")
    kept(page)
    assert release(page) != old
    dealt = player.stored("save")["tables"]["classic"]["round"]
    assert dealt["shoe"] != before["round"]["shoe"]
    assert (dealt["balance"], dealt["bet"]) == (before["balance"], 100)
    player.wait().finish()
    expect(page.locator("#deal-label")).to_have_text(NEW_WORD)
    assert cache_names(page) == [*NEIGHBOURS, OWN + release(page)]


def test_a_download_that_fails_leaves_the_old_release_working(
    page, server, site, next_site, tmp_path
):
    player = Player(page).open()
    kept(page)
    old = release(page)
    old_styles = page.evaluate("soft17.config.assets['features.css']")
    _, texts = sorted(files_of(next_site) - files_of(site))

    server.folder, server.broken = next_site, {texts}
    assert page.evaluate(UPDATE) == "redundant"
    server.folder, server.broken = shutil.copytree(next_site, tmp_path / "cut"), set()
    (server.folder / texts).write_bytes((next_site / texts).read_bytes()[:-100])
    assert page.evaluate(UPDATE) == "redundant"

    # A forced reload may even leave a bad interpreter in the HTTP cache.
    wasm = page.evaluate("soft17.config.assets['python.wasm']")
    (server.folder / wasm).write_bytes(b"cut")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.setBypassServiceWorker", {"bypass": True})
    refetch = "path => fetch(path, {cache: 'reload'}).then(response => response.text())"
    assert page.evaluate(refetch, wasm) == "cut"
    devtools.detach()

    server.stop()
    player.open("./?cards=10S,9H,10D,8C")
    kept(page)
    assert release(page) == old
    assert player.deal().play("stand").figure("balance") == "1,050"

    # The next try fetches only what is missing, past the bad copy in the HTTP cache.
    server.folder, server.sent = next_site, []
    server.start()
    assert page.evaluate(UPDATE) == "activated"
    expect(offline_part(player)).to_contain_text("A new version is here")
    assert {file.path for file in server.sent} == {"worker.js", texts}

    # A reload would lose a practice round's balance, so the release waits for the next visit.
    player.press("close-sheet").deal()
    assert release(page) == old

    # That visit does not take away the files of a tab that is still open.
    cut_off(page, server)
    tab = Player(page.context.new_page()).open().page
    kept(tab)
    assert release(tab) != old
    assert page.evaluate("path => fetch(path).then(response => response.ok)", old_styles)


def test_a_first_download_can_be_finished_and_an_emptied_cache_refills(page, server, axe):
    server.broken = {"texts/ko"}
    player = Player(page).open()
    part = offline_part(player)
    expect(part).to_contain_text("Finish the download")
    assert page.get_attribute("html", "data-offline") is None
    server.broken = set()
    player.press("retry-offline")
    expect(page.locator("#offline-status")).to_contain_text("Ready to play offline")
    expect(page.locator("#offline-status")).to_be_focused()
    axe(page, "#sheet")

    page.evaluate("name => caches.delete(name)", OWN + release(page))
    kept(player.reload().page)
    cut_off(page, server)
    assert player.open("ko/").figure("balance") == "1,000"


def test_an_offer_to_install_that_comes_before_python_is_kept(page, server):
    page.add_init_script("""
      window.asked = [];
      navigator.storage.persist = async () => asked.push("persist");
      addEventListener("DOMContentLoaded", () => dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), { prompt: async () => asked.push("install") })));
    """)
    player = Player(page).open("ko/")
    kept(page)
    part = offline_part(player)
    player.press("install")
    assert page.evaluate("asked") == ["persist", "install"]
    expect(part.locator("button")).to_have_count(0)

    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == server.url
    assert "블랙잭" in manifest["data"]
    objections = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in objections} <= {"in-incognito"}


def test_a_draft_plays_without_its_odds_is_never_stale_and_works_offline(
    page, server, site, tmp_path, monkeypatch
):
    server.folder, server.max_age = tmp_path, 0
    with monkeypatch.context() as patch:
        patch.setattr(odds, "known", lambda: odds.PENDING)
        patch.setattr(interpreter, "is_trimmed", lambda: False)
        build_draft(tmp_path)
    player = Player(page).open("./?cards=10S,9H,10D,7C,2D")
    assert player.deal().play("stand").figure("balance") == "1,050"
    kept(page)
    first = release(page)

    cut_off(page, server)
    assert release(player.reload().page) == first
    build_draft(tmp_path)
    server.start()
    assert release(player.reload().page) != first
