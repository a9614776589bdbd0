"""Numbered steps to install the game or leave a web view. Both begin with copying the save."""

from collections.abc import Sequence

from soft17.web.ui import Content, Texts, el, icon
from soft17.web.ui.widgets import aside, button, rows


def install_steps(t: Texts) -> Content:
    share = el("p", t("offline.steps.share")), icon("share")
    add = el("p", t("offline.steps.add")), icon("square-plus")
    return _steps(t, (share, add), "offline.steps.paste", "offline.steps.why")


def leave_steps(t: Texts, address: str | None) -> Content:
    link = el("a", icon("external-link"), t("offline.leave.name"), href=address, cls="button")
    leave = el("p", t("offline.leave.open")), link if address else icon("ellipsis")
    return _steps(t, [leave], "offline.leave.paste", "offline.leave.apart")


def _steps(t: Texts, between: Sequence[Content], pasting: str, why: str) -> Content:
    copy = button((icon("copy"), t("saves.copy.name")), "copy-save-code", kind="primary")
    paste = el("p", t(pasting, saves=t("menu.saves.name"))), icon("clipboard-paste")
    steps = ((el("p", t("offline.steps.copy")), copy), *between, paste)
    return rows(el("ol", (el("li", step) for step in steps), id="install-steps")), aside(t(why))
