"""Draws the preview of a backup, or the reason why it cannot be restored."""

from soft17.backup.file import DOCUMENTS, LARGEST_FILE, Backup
from soft17.engine import TABLES
from soft17.profile.save import SAVE, Save
from soft17.profile.seat import Seat
from soft17.storage.fields import Fault, SaveError
from soft17.web.ui import Content, Html, Texts, el, icon
from soft17.web.ui.widgets import aside, button, buttons, text_box

# Error messages use these words for the save's fields that are most often edited by hand.
_SUBJECTS = {"balance": "score", "best": "score", "shoe": "cards"}


def confirmation(t: Texts, label: str, action: str, *, kind: str) -> Html:
    confirm = button(label, action, kind=kind, off=True, id="confirm-save", data_answer=True)
    return buttons(button(t("saves.cancel"), "back", data_focus=True), confirm)


def contents(t: Texts, lead: str, *more: str) -> Html:
    """List everything that a save holds, followed by `more`, under the sentence `lead`."""
    names = (*(document.name for document in DOCUMENTS), "history", *more)
    items = (el("li", t(f"saves.holds.{name}")) for name in names)
    return el("div", el("p", lead), el("ul", items), id="save-contents")


def code_form(t: Texts, code: str) -> Html:
    verbatim = dict.fromkeys(("autocomplete", "autocapitalize", "autocorrect"), "off")
    box = text_box("save-code", code, required=True, spellcheck="false", **verbatim)
    label = el("label", t("saves.paste.label"), for_="save-code")
    submit = el("button", t("saves.paste.check"), cls="button primary")
    return el("form", label, box, submit, cls="part", data_submit="read-save-code")


def refusal(t: Texts, why: str) -> Content:
    words = (el("h3", t("saves.refused.heading")), el("p", why))
    alert = el("div", icon("circle-alert"), words, cls="refusal", role="alert")
    back = button(t("saves.refused.back"), "back", data_focus=True)
    return alert, aside(t("saves.refused.kept")), buttons(back)


def cause(t: Texts, error: SaveError) -> str:
    if error.fault is not Fault.IMPOSSIBLE:
        return t(f"saves.refused.{error.fault}", limit=LARGEST_FILE // 10**6)
    path = error.field.split(".")
    subject = "round" if path[0] == "history" else _SUBJECTS.get(path[-1], "value")
    return t(f"saves.impossible.{subject}", field=error.field)


def preview(t: Texts, backup: Backup, present: Save) -> Content:
    saved = backup.value(SAVE)
    made = t.date(backup.made, dateStyle="long", timeStyle="short")
    heads = (el("th", t(f"saves.preview.{side}"), scope="col") for side in ("now", "after"))
    lines = []
    for table in TABLES:
        seats = present.seats.get(table), saved.seats.get(table)
        if any(seats):
            name = el("th", t.table(table), scope="row")
            lines.append(el("tr", name, (_figures(t, seat) for seat in seats)))
    head = el("thead", el("tr", el("th", t("saves.preview.table"), scope="col"), heads))
    behind = present.rounds - saved.rounds
    kept = len(backup.history)
    return (
        el("p", t("saves.preview.made", date=made), id="backup-made"),
        el("table", head, el("tbody", lines), cls="restore-preview"),
        el("p", t("saves.preview.behind", n=behind), cls="caution") if behind > 0 else None,
        contents(t, t("saves.preview.replaces")),
        aside(t("saves.preview.history", n=kept) if kept else t("saves.preview.no_history")),
        confirmation(t, t("saves.preview.confirm"), "confirm-restore", kind="primary"),
    )


def _figures(t: Texts, seat: Seat | None) -> Html:
    if not seat:
        return el("td", el("small", t("saves.preview.unplayed")))
    return el(
        "td",
        el("b", t.points(seat.game.balance)),
        el("small", " ", t("saves.preview.best", best=seat.best)),
        el("small", " ", t("saves.preview.rounds", n=seat.record.rounds)),
    )
