"""Bringing a save in, from a file or a code: check it, show it, and ask."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from soft17.career.backup import LARGEST_FILE, Backup, check_size, read, restore
from soft17.career.codes import from_code
from soft17.career.fields import Fault, SaveError
from soft17.career.save import SAVE, Save
from soft17.career.seat import Seat
from soft17.career.store import Trouble
from soft17.engine.tables import TABLES
from soft17.odds.search import Search
from soft17.web import boot
from soft17.web.app import App
from soft17.web.dom import find, focus, js_object
from soft17.web.markup import Content, Html, el
from soft17.web.saves.asking import confirmation
from soft17.web.screens.widgets import aside, button, buttons
from soft17.web.words import icon, points, t

SCREEN = "restore"
# What a player would call the fields that are most often edited.
_SUBJECTS = {"balance": "score", "best": "score", "shoe": "cards"}


def install(app: App) -> None:
    restoring = _Restoring(app)
    app.actions |= {
        "choose-backup": lambda _: find("#backup-file").click(),
        "read-backup": restoring.read_file,
        "paste-save-code": restoring.ask_for_code,
        "read-save-code": restoring.read_code,
        "confirm-restore": restoring.confirm,
    }
    app.sheet.closed.connect(restoring.drop)


class _Restoring:
    def __init__(self, app: App) -> None:
        self._app = app
        self._offered: Backup | None = None

    def ask_for_code(self, _value: str) -> None:
        box = el(
            "textarea",
            id="save-code",
            cls="field",
            rows=4,
            required=True,
            autocomplete="off",
            autocapitalize="off",
            autocorrect="off",
            spellcheck="false",
            data_focus=True,
        )
        form = el(
            "form",
            el("label", t("saves.paste.label"), for_="save-code"),
            box,
            el("button", t("saves.paste.check"), cls="button primary"),
            cls="part",
            data_submit="read-save-code",
        )
        self._app.sheet.open("paste-code", t("saves.paste.name"), form, back="saves")

    def read_code(self, _value: str) -> None:
        text = find("#save-code").value
        self._begin()
        self._check(lambda: from_code(text))

    def read_file(self, _value: str) -> None:
        if file := find("#backup-file").files.item(0):
            self._begin()
            self._app.spawn(self._fetch(file))

    def confirm(self, _value: str) -> None:
        app = self._app
        if not self._offered:
            return
        if app.store.trouble is Trouble.NEWER:
            self._refuse(t("table.storage.newer"))
        elif restore(app.store, self._offered):
            app.sheet.close()
            app.reload_career()
            app.notices.toast(t("saves.restore.done"))
        else:
            self._refuse(t("saves.refused.no_room"))

    def drop(self) -> None:
        self._offered = None
        self._app.background.cancel(SCREEN)

    def _begin(self) -> None:
        self.drop()
        self._show(el("p", t("saves.restore.checking"), cls="empty", role="status"))

    async def _fetch(self, file: Any) -> None:
        try:
            check_size(file.size)
            data = (await file.arrayBuffer()).to_bytes()
        except SaveError as error:
            self._refuse(_cause(error))
        except JsException:
            self._refuse(t("saves.refused.unopened"))
        else:
            self._check(lambda: data)

    def _check(self, source: Callable[[], bytes]) -> None:
        def search() -> Search[None]:
            try:
                backup = yield from read(source())
            except SaveError as error:
                self._refuse(_cause(error))
            else:
                self._offered = backup
                self._answer(_preview(backup, self._app.career.save))

        self._app.background.start(SCREEN, search())

    def _refuse(self, cause: str) -> None:
        self._offered = None
        words = (el("h3", t("saves.refused.heading")), el("p", cause))
        alert = el("div", icon("circle-alert"), words, cls="refusal", role="alert")
        back = button(t("saves.refused.back"), "saves", data_focus=True)
        self._answer((alert, aside(t("saves.refused.kept")), buttons(back)))

    def _answer(self, body: Content) -> None:
        """Unless the player has left in the meantime."""
        if self._app.sheet.showing == SCREEN:
            self._show(body)
            focus(find("#sheet-body [data-focus]"))

    def _show(self, body: Content) -> None:
        self._app.sheet.open(SCREEN, t("saves.restore.title"), body, back="saves")


def _cause(error: SaveError) -> str:
    if error.fault is not Fault.IMPOSSIBLE:
        return t(f"saves.refused.{error.fault}", limit=LARGEST_FILE // 10**6)
    path = error.field.split(".")
    subject = "round" if path[0] == "history" else _SUBJECTS.get(path[-1], "value")
    return t(f"saves.impossible.{subject}", field=error.field)


def _preview(backup: Backup, present: Save) -> Content:
    saved = backup.value(SAVE)
    style = js_object(dateStyle="long", timeStyle="short")
    made = window.Date.new(backup.made * 1000).toLocaleString(boot.language(), style)
    heads = (el("th", t(f"saves.preview.{side}"), scope="col") for side in ("now", "after"))
    lines = (
        el(
            "tr",
            el("th", t(f"table.name.{table}"), scope="row"),
            (_figures(save.seats.get(table)) for save in (present, saved)),
        )
        for table in TABLES
        if table in present.seats or table in saved.seats
    )
    head = el("thead", el("tr", el("th", t("saves.preview.table"), scope="col"), heads))
    behind = present.rounds - saved.rounds
    kept = len(backup.history)
    return (
        el("p", t("saves.preview.made", date=made), id="backup-made"),
        el("table", head, el("tbody", lines), cls="restore-preview"),
        el("p", t("saves.preview.behind", n=behind), cls="caution") if behind > 0 else None,
        aside(t("saves.preview.history", n=kept) if kept else t("saves.preview.no_history")),
        confirmation(t("saves.preview.confirm"), "confirm-restore", kind="primary"),
    )


def _figures(seat: Seat | None) -> Html:
    if not seat:
        return el("td", el("small", t("saves.preview.unplayed")))
    return el(
        "td",
        el("b", points(seat.game.balance)),
        el("small", " ", t("saves.preview.best", best=seat.best)),
        el("small", " ", t("saves.preview.rounds", n=seat.record.rounds)),
    )
