"""Backing up, restoring and erasing, and storage that is blocked, full, damaged or newer."""

import json
from types import SimpleNamespace

import pytest
from saving import BACKUP, STORED, STORED_1

from soft17.backup.file import DOCUMENTS

TEXT = BACKUP.decode()
SHOE = json.loads(BACKUP)["save"]["tables"]["classic"]["round"]["shoe"]
MARKUP = '<img src=x onerror="document.title=1">'


def notice(page, name="storage"):
    return "".join(page.texts(f'[data-notice="{name}"]'))


def downloaded(page, action):
    return json.loads(page.press(action).browser.downloads.pop().data)


def rounds(page):
    return sum(map(int, page.record[:3]))


def standing(page):
    return page.figure("balance"), page.record


def paste(page, code):
    page.screen("saves").press("paste-save-code").type("#save-code", code)
    return page.click("#sheet form button")


def fill(storage):
    storage.quota = sum(len(key + text) for key, text in storage.items())


def test_a_backup_file_carries_everything_to_another_browser(page):
    made = downloaded(page.open(storage=STORED).screen("saves"), "back-up")
    scored = made["daily"] | {"tens": {"2026-12-23": "0000111110"}}
    assert made == json.loads(BACKUP) | {"made": made["made"], "daily": scored}

    page.browser.storage.clear()
    before = page.open().deal().finish().stored("save")
    text = json.dumps(made, indent=4, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"):
        page.screen("saves").upload(text.encode(encoding))
        assert page.texts("#sheet tbody td:last-child b") == ["525", "9,895", "9,700"]
    assert page.stored("save") == before
    assert standing(page.press("confirm-restore")) == ("525", ["6", "15", "1", "1"])
    assert downloaded(page.screen("saves"), "back-up") | {"made": 0} == made | {"made": 0}
    assert page.open("?table=hall").figure("player-total") == "20"


def test_a_bad_file_is_refused_with_its_cause_and_its_text_stays_text(page):
    before = dict(page.open(storage=STORED).browser.storage)
    for text, cause in [
        (TEXT[:5_000], "cut short"),
        ('{"score": 2048}', "not a Soft 17 backup"),
        (TEXT.ljust(10_000_001), "over 10 MB"),
        ("[" * 1_000_000, "nested"),
        (TEXT.replace('"version": ', '"version": 9', 1), "newer version"),
        (TEXT.replace('"balance": 525', '"balance": -525'), "impossible score"),
        (TEXT.replace(SHOE, SHOE.replace("B", "A")), "whole decks"),
        (TEXT.replace("HkhJ;s", "HkhJ;h"), "(history.2)"),
        (TEXT.replace('"classic"', json.dumps(MARKUP), 1), "newer version"),
    ]:
        assert cause in page.screen("saves").upload(text.encode()).text("#sheet [role=alert]")
    assert not page.all("img")
    assert page.browser.storage == before


def test_a_code_carries_the_save_in_any_language(page):
    assert page.open(storage=STORED).screen("saves").press("copy-save-code").toast
    names, code = ("save", "settings", "ledger", "training"), page.browser.clipboard
    first = [page.stored(name) for name in names]

    page.browser.storage.clear()
    page.open(language="ko")
    assert "잘려 있어요" in paste(page, code[:-40]).text()
    assert "9,895" in paste(page, code).text()
    assert page.press("confirm-restore").figure("balance") == "525"
    assert [page.stored(name) for name in names] == first
    assert len(downloaded(page.screen("saves"), "back-up")["history"]) == 52


def test_a_short_code_says_that_it_brings_no_history(page):
    code = page.open(storage=STORED).screen("saves").press("copy-short-code").browser.clipboard
    assert "your history will be empty" in paste(page, code).text()


@pytest.mark.parametrize("cut", [0, 40], ids=["preview", "refusal"])
@pytest.mark.parametrize("way", ["#sheet-back", "#sheet-body [data-focus]", "the browser's"])
def test_going_back_from_a_checked_code_keeps_it_in_the_box(page, cut, way):
    code = page.open().screen("saves").press("copy-save-code").browser.clipboard[: -cut or None]
    assert paste(page, code).showing == "restore"
    page.click(way) if way.startswith("#") else page.back()
    assert page.find("#save-code").value == code


@pytest.mark.slow
def test_a_restore_can_be_undone_at_once_or_after_a_reload_and_then_redone(page):
    def everything():
        return downloaded(page.screen("saves"), "back-up") | {"made": 0}

    page.open().deal().finish().deal().finish()
    mine = everything()
    assert not page.all("#sheet [data-action=undo-restore]")
    page.upload(BACKUP).press("confirm-restore")
    assert "Your save is restored" in notice(page, "restored")
    assert "2 past rounds" in page.press("undo-restore").text()
    page.press("confirm-restore")
    assert everything() == mine

    page.reload().screen("saves").press("undo-restore").press("confirm-restore")
    assert not notice(page.deal(), "restored")
    assert len(everything()["history"]) >= 52


def test_an_undo_that_cannot_be_stored_says_how_long_it_lasts(page):
    page.browser.storage.blocked = True
    before = standing(page.open().deal().finish())
    page.screen("saves").upload(BACKUP).press("confirm-restore")
    assert "only until you leave" in notice(page, "restored")
    assert standing(page.press("undo-restore").press("confirm-restore")) == before


def test_erase_and_restore_name_all_that_they_replace(page):
    replaced = page.open(storage=STORED).screen("saves").upload(BACKUP).texts("#save-contents li")
    assert len(set(replaced)) == len(DOCUMENTS) + 1
    for thing in ("score", "Settings", "rule sets", "Statistics", "daily ten", "course", "history"):
        assert thing in " ".join(replaced)
    *same, undo, damaged = page.press("confirm-restore").screen("ask-erase").texts("#sheet li")
    assert (same, "last restore" in undo, "damaged" in damaged) == (replaced, True, True)


def test_starting_over_and_erasing_ask_first(page):
    page.open(storage=STORED | {"neighbour": "kept"}).screen("saves")
    assert not page.enabled('#sheet [data-value="hall"]')
    assert page.press("ask-start-over", "classic").figure("balance") == "525"
    assert standing(page.press("start-over")) == ("1,000", ["6", "15", "1", "1"])
    assert page.stored("save")["tables"]["classic"]["balance"] == 1_000

    before = dict(page.screen("saves").browser.storage)
    with page.frozen():
        page.press("ask-erase").do(page.find("[data-action=erase]").click)
    assert page.rest().enabled("#confirm-save")
    assert page.key("Enter").browser.storage == before
    assert rounds(page.press("ask-erase").press("erase")) == 0
    assert page.browser.storage == {"neighbour": "kept", "soft17:view": "classic"}
    assert rounds(page.deal().finish()) == 1


def test_a_format_1_player_is_told_of_dropped_history_and_of_a_shuffle(page):
    del page.open(storage=STORED_1).browser.storage["soft17:odds"]
    fill(page.browser.storage)
    assert "oldest rounds" in notice(page.deal().finish(), "history-dropped")
    assert not notice(page)
    assert (rounds(page), page.stored("save")["version"]) == (23, 3)
    for table, told in (("classic", False), ("casino", True)):
        question = page.screen("saves").press("ask-start-over", table).text()
        assert "Your score here goes" in question
        assert ("shoe is shuffled" in question) is told


def test_blocked_storage(page):
    page.browser.storage.blocked = True
    assert "blocks storage" in notice(page.open().deal().finish())
    assert len(downloaded(page.press("saves"), "back-up")["history"]) == rounds(page) == 1


@pytest.mark.parametrize(
    ("names", "message", "balance"),
    [(["save"], "last good copy", "525"), (["save", "spare:save"], "fresh start", "1,000")],
)
def test_a_damaged_save(page, names, message, balance):
    damage = {f"soft17:{name}": MARKUP + name for name in names}
    assert message in notice(page.open(storage=STORED | damage), "damaged")
    assert page.figure("balance") == balance
    kept = downloaded(page.deal().finish(), "download-damaged")
    assert set(kept.values()) == {STORED["soft17:damaged:0:save"], *damage.values()}


def test_a_newer_save(page):
    texts = STORED | {"soft17:save": '{"version": 99}'}
    assert "newer version" in notice(page.open(storage=texts).deal().finish())
    page.screen("saves")
    for action in ("choose-backup", "paste-save-code", "ask-erase"):
        assert not page.enabled(f'[data-action="{action}"]')
    assert (rounds(page), page.browser.storage) == (1, texts)


def test_a_web_view_shares_or_copies_every_file(page):
    browser, shared = page.browser, []

    async def share(given):
        shared.extend(file.data.decode() for file in given["files"])

    browser.navigator = SimpleNamespace(**vars(browser.navigator), share=share, canShare=bool)
    browser.navigator.userAgent += " Line/14.0.0"
    before = standing(page.open(storage={"soft17:save": "{oops"}).deal().finish())

    assert page.screen("saves").press("download-damaged").text("#sheet-title") == "Not saved yet"
    page.press("share-file")
    assert "{oops" in shared.pop()

    page.screen("history").press("history-export").press("copy-file")
    assert len(browser.clipboard.splitlines()) == 2
    browser.clipboard_refuses, browser.navigator.share = True, browser.navigator.clipboard.writeText
    assert "could not be shared" in page.press("share-file").toast
    browser.clipboard_refuses = False

    page.screen("ask-erase").press("back-up")
    assert "paste into a note" in page.text("[data-action=copy-short-code]")
    page.press("copy-save-code")
    assert standing(page.screen("ask-erase").press("erase")) != before
    assert standing(paste(page, browser.clipboard).press("confirm-restore")) == before
    assert len(page.screen("history").all(".past")) == 1
    assert not browser.downloads

    assert len(downloaded(page.screen("saves").press("back-up"), "download-file")["history"]) == 1
    assert "Check your downloads" in page.toast


@pytest.mark.slow
@pytest.mark.parametrize(
    ("screen", "action"),
    [
        ("saves", "back-up"),
        ("ask-erase", "back-up"),
        ("saves", "download-damaged"),
        ("history", "history-export"),
    ],
)
def test_the_installed_game_on_ios_shares_every_file(page, screen, action):
    browser, shared = page.browser, []

    async def share(given):
        shared.extend(given["files"])

    vars(browser.navigator).update(standalone=True, share=share, canShare=bool)
    page.open(storage=STORED).screen(screen).press(action)
    assert (page.text("#sheet-title"), page.toast, browser.downloads) == ("Not saved yet", "", [])
    assert "Save to Files" in page.text() and "Open in your browser" not in page.text()
    page.press("share-file").press("download-file")
    assert shared == browser.downloads != []
