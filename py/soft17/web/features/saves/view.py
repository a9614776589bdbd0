"""The screen "Your save", and the questions that it leads to."""

from soft17.engine import TABLES
from soft17.profile.save import Save
from soft17.profile.seat import Seat
from soft17.storage.keys import DAMAGED, UNDO
from soft17.storage.store import Store
from soft17.storage.text_store import StorageProblem
from soft17.web.features.saves.previews import confirmation, contents
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.widgets import aside, button, caption, part, row, rows


def offline(t: Texts, state: str, update_ready: bool, installing: str | None) -> Html:
    """Draw the offline status. `installing` is the action that installs the game, if any."""
    leaving = installing == "leave-steps"
    why = "update" if update_ready else "web_view" if leaving and state == "unavailable" else state
    label, detail = t(f"offline.state.{state}"), t(f"offline.detail.{why}")
    pictures = {"ready": icon("circle-check"), "fetching": icon("cloud-download")}
    content = pictures.get(state) or icon("cloud-off"), caption(label, detail)
    status = el("p", content, cls="row", id="offline-status", tabindex=-1, data_focus=True)
    if state == "interrupted":
        status = row(icon("refresh-cw"), label, detail, "retry-offline")
    picture, way = (icon("external-link"), "leave") if leaving else (icon("smartphone"), "install")
    offer = installing and row(
        picture, t(f"offline.{way}.name"), t(f"offline.{way}.why"), installing
    )
    return el("div", part(t("offline.title"), rows(status, offer)), id="offline-part")


def saves(t: Texts, save: Save, store: Store, *, cleared_when_idle: bool) -> Content:
    problem, damaged = store.problem, store.names(DAMAGED)
    # A newer release's save is left untouched, so nothing here may claim to replace it.
    locked = problem is StorageProblem.NEWER

    def entry(picture: Html, name: str, action: str, *, off: bool = False) -> Html:
        return row(picture, t(f"saves.{name}.name"), t(f"saves.{name}.detail"), action, off=off)

    files = rows(
        entry(icon("download"), "back_up", "back-up"),
        entry(icon("upload"), "restore", "choose-backup", off=locked),
        entry(icon("undo-2"), "undo", "undo-restore", off=locked) if store.names(UNDO) else None,
        entry(icon("file-warning"), "damaged", "download-damaged") if damaged else None,
    )
    # The input has no `accept` filter, because mail apps and editors rename files.
    picker = el("input", id="backup-file", type="file", data_change="read-backup", hidden=True)
    copy = entry(icon("copy"), "copy", "copy-save-code")
    short = entry(icon("copy"), "short", "copy-short-code")
    paste = entry(icon("clipboard-paste"), "paste", "paste-save-code", off=locked)
    seats = rows(_start_over_row(t, save.seats[table]) for table in TABLES if table in save.seats)
    return (
        el("p", t(f"table.storage.{problem}"), cls="caution") if problem else None,
        el("p", t("offline.clearing"), cls="caution") if cleared_when_idle else None,
        part(t("saves.file_heading"), files, None if problem else aside(t("saves.where")), picker),
        part(t("saves.code_heading"), rows(copy, short, paste)),
        part(t("saves.start_over.heading"), seats),
        button((icon("trash-2"), t("saves.erase.name")), "ask-erase", kind="danger", off=locked),
    )


def start_over(t: Texts, seat: Seat) -> Content:
    return (
        el("p", t("saves.start_over.text", balance=seat.game.balance, start=seat.rules.start)),
        el("p", t("saves.start_over.shuffles")) if seat.rules.penetration else None,
        confirmation(t, t("saves.start_over.confirm"), "start-over", kind="primary"),
    )


def erase(t: Texts, store: Store) -> Content:
    set_aside = {"undo": store.names(UNDO), "damaged": store.names(DAMAGED)}
    return (
        contents(t, t("saves.erase.text"), *(name for name, kept in set_aside.items() if kept)),
        rows(row(icon("download"), t("saves.erase.back_up"), None, "back-up")),
        confirmation(t, t("saves.erase.name"), "erase", kind="danger"),
    )


def _start_over_row(t: Texts, seat: Seat) -> Html:
    table = seat.rules.table
    change = t("saves.start_over.detail", balance=seat.game.balance, start=seat.rules.start)
    name = t("saves.start_over.name", table=t.table(table))
    detail = t("saves.start_over.in_round") if seat.in_round else change
    return row(icon("rotate-ccw"), name, detail, "ask-start-over", table, off=seat.in_round)
