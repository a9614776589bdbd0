"""Real files and real storage, read by the trimmed Python with its codecs and its small stack."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from saving import BACKUP, STORED, preset

from tools.player import Player

TEXT = BACKUP.decode()

FILL = """() => {
  let text = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("neighbour", text + "x".repeat(size));
      text += "x".repeat(size);
    } catch {}
  }
}"""


def arrive(page, texts, address="./"):
    """Open the game on a storage that holds these texts."""
    preset(page, texts)
    return Player(page).open(address)


@pytest.fixture
def mail(tmp_path):
    return tmp_path / "mail.txt"


def storage(page):
    return page.evaluate("({...localStorage})")


def notice(page, name="storage"):
    return page.locator(f'[data-notice="{name}"]')


def downloaded(player, action):
    with player.page.expect_download() as download:
        player.press(action)
    return json.loads(Path(download.value.path()).read_bytes())


def choose(player, file, data):
    sheet = player.screen("saves")
    with player.page.expect_file_chooser() as chooser:
        player.press("choose-backup")
    file.write_bytes(data)  # Playwright takes seconds to pass a large buffer.
    chooser.value.set_files(file)
    return sheet


def rounds(player):
    return sum(map(int, player.record[:3]))


def test_a_backup_file_carries_everything_to_another_browser_and_a_bad_one_nothing(
    new_page, axe, mail
):
    first = arrive(new_page(), STORED)
    first.screen("saves")
    axe(first.page, "#sheet")
    made = downloaded(first, "back-up")
    # The page scores the fixture's finished daily ten in the background.
    assert made == json.loads(BACKUP) | {name: made[name] for name in ("made", "daily")}

    second = Player(page := new_page()).open().deal().finish()
    before = second.stored("save")
    text = json.dumps(made, indent=4, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"):
        sheet = choose(second, mail, text.encode(encoding))
        expect(sheet.locator("tbody td:last-child b")).to_have_text(["525", "9,895", "9,700"])
    expect(sheet.get_by_role("button", name="Cancel")).to_be_focused()
    axe(page, "#sheet")
    assert second.stored("save") == before
    second.press("confirm-restore").wait()
    assert (second.figure("balance"), second.record) == ("525", ["6", "15", "1", "1"])
    second.screen("saves")
    assert downloaded(second, "back-up") | {"made": 0} == made | {"made": 0}

    before = storage(page)
    for text, cause in [
        (TEXT[:5_000], "cut short"),
        (TEXT.ljust(10_000_001), "over 10 MB"),
        ("[" * 1_000_000, "nested"),
    ]:
        expect(choose(second, mail, text.encode()).get_by_role("alert")).to_contain_text(cause)
    axe(page, "#sheet")
    second.screen("saves")
    second.press("ask-erase")
    expect(page.locator("#confirm-save")).to_be_enabled()
    axe(page, "#sheet")
    page.keyboard.press("Enter")
    assert storage(page) == before


def test_full_storage(page, mail):
    player = Player(page).open()
    page.evaluate(FILL)
    before = storage(page)
    player.deal().finish()
    expect(notice(page)).to_contain_text("Storage is full")
    sheet = choose(player, mail, BACKUP)
    player.press("confirm-restore")
    expect(sheet.get_by_role("alert")).to_contain_text("no room")
    assert storage(page) == before

    page.keyboard.press("Escape")
    page.evaluate("localStorage.removeItem('neighbour')")
    balance = player.deal().finish().figure("balance")
    expect(notice(page)).to_have_count(0)
    assert (player.reload().figure("balance"), rounds(player)) == (balance, 2)


def test_a_download_works_the_way_that_firefox_on_ios_takes_it(page):
    """It listens for the click on the document, and fetches the link from inside the page."""
    player = Player(page).open()
    page.evaluate("""document.addEventListener("click", ({target}) => {
      if (target.download) fetch(target.href).then(r => r.json()).then(file => window.got = file);
    })""")
    player.screen("saves")
    assert downloaded(player, "back-up") == page.wait_for_function("window.got").json_value()


def test_a_code_is_kept_in_its_box_and_a_restore_is_undone(new_page, axe):
    first = arrive(new_page(permissions=["clipboard-read", "clipboard-write"]), STORED)
    first.screen("saves")
    expect(first.press("copy-save-code").page.locator("#sheet .toast")).to_contain_text("Copied")
    code = first.page.evaluate("navigator.clipboard.readText()")

    second = Player(page := new_page()).open().deal().finish()
    before = second.stored("save")
    sheet = second.screen("saves")
    second.press("paste-save-code").page.fill("#save-code", code)
    page.get_by_role("button", name="Continue").click()
    sheet.get_by_role("button", name="Cancel").click()
    expect(page.locator("#save-code")).to_have_value(code)
    page.get_by_role("button", name="Continue").click()
    expect(sheet).to_contain_text("52 past rounds")
    assert second.press("confirm-restore").wait().figure("balance") == "525"
    axe(page, "#notices")
    second.press("undo-restore").press("confirm-restore").wait()
    assert second.stored("save") == before
