"""Taking a save out: as a file, as a code, or as the damaged text that was set aside."""

import json
import time

from soft17.career.backup import PROGRAM, Backup, gather, snapshot
from soft17.career.codes import to_code
from soft17.career.store import DAMAGED
from soft17.web.app import App
from soft17.web.saves.files import download
from soft17.web.screens.sharing import copy
from soft17.web.words import t

BACKING_UP = "back-up"


def install(app: App) -> None:
    def back_up(_value: str) -> None:
        app.notices.toast(t("saves.back_up.working"))
        app.background.start(BACKING_UP, gather(app.store, app.career.clock()), hand_over)

    def hand_over(backup: Backup) -> None:
        app.notices.toast(t("saves.back_up.done", name=_download(PROGRAM, backup.file())))

    def copy_code(_value: str) -> None:
        copy(app, to_code(snapshot(app.store, app.career.clock())), back="saves")

    def download_damaged(_value: str) -> None:
        texts = {name: app.store.get(name) for name in app.store.names(DAMAGED)}
        _download(f"{PROGRAM}-damaged", json.dumps(texts, indent=1).encode())

    app.actions |= {
        "back-up": back_up,
        "copy-save-code": copy_code,
        "download-damaged": download_damaged,
    }
    app.loaded.connect(lambda: app.background.cancel(BACKING_UP))


def _download(stem: str, data: bytes) -> str:
    name = f"{stem}-{time.strftime('%Y-%m-%d')}.json"
    download(name, data, "application/json")
    return name
