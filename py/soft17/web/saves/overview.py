"""The screen "Your save", from which the others in this package are reached."""

from soft17.career.seat import Seat
from soft17.career.store import DAMAGED, Trouble
from soft17.engine.tables import TABLES
from soft17.web.app import App
from soft17.web.markup import Content, Html, el
from soft17.web.screens.widgets import aside, button, part, row, rows
from soft17.web.words import icon, t


def install(app: App) -> None:
    def show(_value: str) -> None:
        app.sheet.open("saves", t("menu.saves.name"), _body(app), back="menu")
        if fill := app.actions.get("fill-offline"):
            fill("")

    app.actions["saves"] = show


def _body(app: App) -> Content:
    # A newer release's save is left untouched, so nothing here may claim to replace it.
    locked = app.store.trouble is Trouble.NEWER

    def entry(picture: Html, name: str, action: str, *, off: bool = False) -> Html:
        return row(picture, t(f"saves.{name}.name"), t(f"saves.{name}.detail"), action, off=off)

    trouble = app.store.trouble
    damaged = entry(icon("file-warning"), "damaged", "download-damaged")
    seats = app.career.save.seats
    return (
        el("div", id="offline-part", cls="part"),
        el("p", t(f"table.storage.{trouble}"), cls="caution") if trouble else None,
        part(
            t("saves.file_heading"),
            rows(
                entry(icon("download"), "back_up", "back-up"),
                entry(icon("upload"), "restore", "choose-backup", off=locked),
                damaged if app.store.names(DAMAGED) else None,
            ),
            None if trouble else aside(t("saves.where")),
            # No `accept`: mail and editors rename files.
            el("input", id="backup-file", type="file", data_change="read-backup", hidden=True),
        ),
        part(
            t("saves.code_heading"),
            rows(
                entry(icon("copy"), "copy", "copy-save-code"),
                entry(icon("clipboard-paste"), "paste", "paste-save-code", off=locked),
            ),
        ),
        part(
            t("saves.start_over.heading"),
            rows(_start_over_row(seats[table]) for table in TABLES if table in seats),
        ),
        button((icon("trash-2"), t("saves.erase.name")), "ask-erase", kind="danger", off=locked),
    )


def _start_over_row(seat: Seat) -> Html:
    table = seat.rules.table
    change = t("saves.start_over.detail", balance=seat.game.balance, start=seat.rules.start)
    return row(
        icon("rotate-ccw"),
        t("saves.start_over.name", table=t(f"table.name.{table}")),
        t("saves.start_over.in_round") if seat.in_round else change,
        "ask-start-over",
        table,
        off=seat.in_round,
    )
