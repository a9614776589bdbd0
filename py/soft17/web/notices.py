"""Messages: bars that stay above the felt, toasts that pass, and words for screen readers."""

from pyscript import document

from soft17.web.dom import Element, find, focus
from soft17.web.markup import Html, el
from soft17.web.pacing import Timer
from soft17.web.words import icon, t

TOAST_MILLISECONDS = 3_500


class Notices:
    def __init__(self) -> None:
        self._bars = find("#notices")
        self._log = find("#announcer")
        self._toast: Element = None
        self._toast_timer = Timer(self._end_toast)

    def show(self, name: str, text: str, *buttons: Html, closable: bool = True) -> None:
        """A bar, in place of any other of that name."""
        self.hide(name)
        close = el(
            "button",
            icon("x"),
            type="button",
            data_action="dismiss",
            data_value=name,
            aria_label=t("table.close"),
        )
        content = (el("p", text), buttons, close if closable else None)
        self._bars.insertAdjacentHTML("beforeend", el("div", content, data_notice=name))

    def hide(self, name: str) -> None:
        if bar := find(f'[data-notice="{name}"]', self._bars):
            if bar.contains(document.activeElement):
                focus(find("#table-switch"))
            bar.remove()

    def toast(self, text: str) -> None:
        self._end_toast()
        # An open sheet hides the rest of the page from screen readers, so it has its own.
        self._toast = find("dialog[open] .toast") or find("#toast")
        self._toast.textContent = text
        self._toast_timer.start(TOAST_MILLISECONDS)

    def announce(self, text: str) -> None:
        self._log.insertAdjacentHTML("beforeend", el("p", text))

    def clear_announcements(self) -> None:
        self._log.textContent = ""

    def _end_toast(self) -> None:
        if self._toast:
            self._toast.textContent = ""


def notice_button(label: str, action: str, value: str | None = None) -> Html:
    return el("button", label, type="button", data_action=action, data_value=value)
